"""Reads a position from a YAML or JSON file, as people type and save them."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from battlespirits.cards.catalogue import catalogue, fold, narrow
from battlespirits.cards.position import Position, PositionSide
from battlespirits.decklists.lines import split_entry
from battlespirits.decklists.spelling import TRUTHS, whole_number
from battlespirits.engine.actions import numbered
from battlespirits.files.problems import Findings, Problem, Problems, about, by_line
from battlespirits.files.textfile import MAX_BYTES, read_text
from battlespirits.files.tree import Node, read_tree, squeeze
from battlespirits.positions.check import KEYS, MAX_NUMBER, PILES, check_position

_KEYS = {squeeze(key): key for key in KEYS}
_NUMBERS = ("turn", "active", "life", "reserve", "spent", "cores")
_LONGEST_VALUE = 300
_FLAGS = ("exhausted", "skip_refresh", "burst_set")
_PUNCTUATION = str.maketrans({"、": ",", ";": ",", "【": "[", "】": "]", "“": '"', "”": '"'})
_TIGHT_COLON = re.compile(
    rf"\b(?=\w++:\S)({'|'.join(key for key in KEYS if key not in ('p1', 'p2'))}|p[12](?=:\{{)):", re.I
)
_TITLE = re.compile(r"\A(\s*+)[\w=][^\n:{\[]*+(?=\n\s*+(?:[#{]|\w++:))")


def read_position(path: str | os.PathLike[str]) -> dict[str, Any]:
    """A checked position for `Game.from_position`: plain data, with every card by its number.

    Raises Problems, with the file and the lines.
    """
    with about(os.fspath(path)):
        return parse_position(read_text(Path(os.path.expanduser(path))))  # noqa: PTH111 (never raises)


def parse_position(text: str) -> dict[str, Any]:
    problems = Findings()
    # A position holds no free text, so all of it can be put into the forms that YAML knows.
    text = narrow(text.replace("\u3000", "  "))
    if len(text) > MAX_BYTES:
        raise Problems([Problem("file_too_many_values")])
    text = _TITLE.sub(r"\1", text.translate(_PUNCTUATION))
    root = read_tree(_TIGHT_COLON.sub(r"\1: ", text), problems)
    if root.kind == "null":
        raise Problems([Problem("file_empty")])
    lines = {"": root.line}
    try:
        position = check_position(_plain(root, "", lines), catalogue())
    except Problems as error:
        located = [replace(problem, line=_line(problem.place, lines)) for problem in error.problems]
        raise Problems(by_line([*problems, *located])) from None
    if problems:
        raise Problems(problems)
    return as_data(position)


def _plain(node: Node, place: str, lines: dict[str, int]) -> object:
    """The node's data, each value of the type that its key calls for. Notes the line of every place."""

    def below(key: object, line: int, child: Node) -> object:
        path = f"{place}.{key}" if place else str(key)
        lines[path] = line
        return _plain(child, path, lines)

    key = place.rpartition(".")[2]
    if node.kind == "list" or (key in PILES and node.kind == "text"):
        items = islice(_each_copy(node), MAX_NUMBER + 1) if key in PILES else node.items
        return [below(index, item.line, item) for index, item in enumerate(items, 1)]
    if node.kind == "map":
        named = [(_KEYS.get(name.key, name.text), name.line, value) for name, value in node.pairs]
        return {name: below(name, line, value) for name, line, value in named}
    word = fold(node.text[:_LONGEST_VALUE])
    if node.kind == "null" or (key == "burst" and word in ("", "none")):
        return None
    if key in _NUMBERS:
        number = whole_number(word.removeprefix("p") if key == "active" else word)
        return word if number is None else number
    return TRUTHS.get(word, word) if key in _FLAGS else node.text


def _each_copy(pile: Node) -> Iterator[Node]:
    """The cards of a pile that may lack its brackets, or give counts as a deck list does."""
    bare = (Node("text", pile.line, name.strip()) for name in pile.text.split(",") if name.strip())
    for item in pile.items or bare:
        count, number, name = split_entry(item.text[:_LONGEST_VALUE])
        if count.isdecimal() and len(count) < 4 and int(count) and bool(number) != bool(name):
            yield from [replace(item, text=number or name)] * int(count)
        else:
            yield item


def _line(place: str, lines: dict[str, int]) -> int:
    """A missing key is reported at the mapping that lacks it."""
    while place not in lines:
        place = place.rpartition(".")[0]
    return lines[place]


def as_data(position: Position) -> dict[str, Any]:
    """What `check_position` would read as this position."""
    sides = {f"p{player}": _side(side, player) for player, side in enumerate(position.sides, 1)}
    return {"turn": position.turn, "active": position.active, "step": "main", **sides}


def _side(side: PositionSide, player: int) -> dict[str, Any]:
    soul: str | int = side.soul
    if isinstance(soul, int):
        soul = str(numbered(player, tuple(placed.card.id for placed in side.field))[soul])
    return {
        **side._asdict(),
        "soul": soul,
        **{pile: [card.id for card in getattr(side, pile)] for pile in PILES},
        "burst": side.burst and side.burst.id,
        "field": [{**placed._asdict(), "card": placed.card.id} for placed in side.field],
    }
