"""bssdb.dev links, which carry a whole list in their address."""

import json
import re
from dataclasses import replace
from urllib.parse import unquote

from battlespirits.cards.deck import Deck
from battlespirits.decklists import lzstring
from battlespirits.decklists.draft import Draft
from battlespirits.decklists.structured import read_root
from battlespirits.files.problems import Problem, Problems
from battlespirits.files.textfile import MAX_BYTES
from battlespirits.files.tree import Node, read_tree

SITE = "bssdb.dev"

_GAME = "bss"
_ADDRESS = re.compile(r"(?<![\w.-])(?:www\.)?bssdb\.dev(?:/[\w/]{0,40}+)?+(\?)?", re.I)
_BARE = re.compile(r"""\s*+["'<]?(N4I[\w+$%-]{16}.*)""", re.S | re.A)  # as every JSON object begins
_CODE = re.compile(f"[{re.escape(lzstring.ALPHABET)}]*")
_BREAKS = re.compile(r"[ \t]*+\n\s*+")


def write_link(deck: Deck) -> str:
    piles = {"deck": dict(sorted(deck.cards.items())), "sideboard": dict(sorted(deck.sideboard.items()))}
    data = {"g": _GAME, "n": deck.name, "a": "", "d": piles}
    code = lzstring.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")))
    return f"https://{SITE}/db/deckview?{code}\n"


def has_link(text: str) -> bool:
    return bool(_BARE.match(text) or any(address[1] for address in _ADDRESS.finditer(text)))


def is_link(text: str) -> bool:
    """Whether it begins as a link or a bare code does."""
    return bool(_BARE.match(text) or _ADDRESS.match(re.sub(r"""(?i)^[\s"'<]*(?:https?://)?""", "", text)))


def read_link(text: str, draft: Draft) -> None:
    """The one link in `text`. Raises Problems."""
    bare = _BARE.match(text)
    starts = [bare.start(1)] if bare else [address.end() for address in _ADDRESS.finditer(text) if address[1]]
    # A chat's [text](address) gives the same link twice.
    if len(starts) > 2 or len({_code(text[start:].partition("\n")[0]).rstrip("+") for start in starts}) > 1:
        raise Problems([Problem("deck_several_links")])
    try:
        expanded = lzstring.decompress(_code(text[starts[0] :]) if starts else "", MAX_BYTES)
        if len(expanded.encode()) > MAX_BYTES:
            raise lzstring.TooLarge
        parts = {key.text: value for key, value in read_tree(expanded, draft.problems).pairs}
    except lzstring.TooLarge:
        raise Problems([Problem("deck_link_too_large")]) from None
    except ValueError:
        parts = {}
    if "g" in parts and parts["g"].text != _GAME:
        raise Problems([Problem("deck_link_of_another_game", {"game": parts["g"].text})])
    if "d" not in parts or parts["d"].kind != "map":
        raise Problems([Problem("deck_link_broken")])
    name = [(Node("text", 1, "name"), parts["n"])] if "n" in parts else []
    read_root(replace(parts["d"], pairs=[*name, *parts["d"].pairs]), draft)


def _code(text: str) -> str:
    """Mail breaks a long line, and a browser escapes a plus sign or makes a space of it.

    A code marks its own end, so words after it do no harm.
    """
    found = _CODE.match(unquote(_BREAKS.sub("", text)).replace(" ", "+"))
    return found[0] if found else ""
