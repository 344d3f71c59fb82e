"""Lists in YAML or JSON: our own, `deck show --json`, the Companion app's, and a starter's card file."""

import re

from battlespirits.decklists.draft import ROLES, SECTIONS, Draft, Pile
from battlespirits.decklists.lines import add_entry, split_entry
from battlespirits.decklists.spelling import NUMBER, find_card, nearest_word, whole_number
from battlespirits.files.problems import Problem, Problems
from battlespirits.files.tree import Node, read_tree

FORMAT = 1  # of our own lists; every earlier one must stay readable

_OWN_KEYS = ("format", "name", "cards", "sideboard")
_NAME_KEYS = ("name", "deckname", "title", "名称")
_NO_CARDS_INSIDE = ("familieszh", "tags", "colors", "meta", "metadata", "author", "notes", "stats")

_OPENING = re.compile(r"""(?:\s*+(?:(?:#|//)[^\n]*+|---))*+\s*+(?:\{|\[\s*+[\[{])""")
_SIGNS = re.compile(
    r"""^[ \t]*+["']?(?:
        format["']?[ \t]*+[:：][ \t]*+["']?\d
      | cards["']?[ \t]*+[:：](?: [ \t]*+[\[{&*!] | (?:\s*+\#[^\n]*+)*+\s*+(?:-\s|[^\d\s][^\n:：]*+[:：]) )
    ) | ^\w++:[ \t]++&\w++[ \t]*+(?:[\[{"]|$)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def is_structured(text: str) -> bool:
    return bool(_OPENING.match(text) or _SIGNS.search(text))


def read_structured(text: str, draft: Draft) -> None:
    read_root(read_tree(text, draft.problems), draft)


def read_root(root: Node, draft: Draft) -> None:
    if root.kind != "map":
        _read_section(root, "cards", draft)
        return
    keys = {key.key for key, _ in root.pairs}
    for key, value in root.pairs:
        if key.key == "format" and "version" not in keys:  # in another tool's file it means something else
            _check_format(value)
        elif key.key in _NAME_KEYS:
            if value.kind in ("list", "map"):
                draft.fault("deck_name_not_text", key.line)
            draft.name = value.text if value.kind == "text" else ""
        elif key.key in SECTIONS:
            draft.is_list = True
            _read_section(value, SECTIONS[key.key], draft)
        elif key.key not in _NO_CARDS_INSIDE:
            _check_other(key, value, draft)


def _check_format(value: Node) -> None:
    version = whole_number(value.text)
    if version is None or not 1 <= version <= FORMAT:
        code = "deck_format_newer" if version and version > FORMAT else "deck_format_unknown"
        raise Problems([Problem(code, {"format": value.text, "known": FORMAT}, value.line)])


def _check_other(key: Node, value: Node, draft: Draft) -> None:
    """A date or a motto is passed over, but nothing that might be cards."""
    draft.weigh(key.line, key.text)
    like = nearest_word(key.text, _OWN_KEYS, 0.75)
    if NUMBER.search(key.text.lower()) or find_card(key.text, draft.catalogue):
        draft.skip("deck_card_outside_list", key.line, name=key.text)
    elif value.items or value.pairs or (like and key.key not in ("namezh", "format")):
        draft.skip("deck_unknown_key", key.line, key=key.text, like=like)


def _read_section(node: Node, section: Pile, draft: Draft) -> None:
    if node.kind == "text":
        draft.skip("deck_not_a_list", node.line)
    for key, value in node.pairs:
        _read_pair(key, value, section, draft)
    for item in node.items:
        if item.kind == "text":
            draft.weigh(item.line, item.text)
            add_entry(draft, item.line, section, item.text)
        elif any(key.key in ROLES for key, _ in item.pairs):
            _read_record(item, section, draft)
        elif item.pairs:
            _read_section(item, section, draft)
        else:
            draft.skip("deck_card_missing", item.line)


def _read_pair(key: Node, value: Node, section: Pile, draft: Draft) -> None:
    """`ST01-004: 4`, with a name instead of the number or beside it."""
    if key.key in SECTIONS:  # indented too far, or grouped under "deck"
        _read_section(value, SECTIONS[key.key], draft)
        return
    count, number, name = split_entry(key.text[:300])
    if count and number and find_card(value.text, draft.catalogue):  # `- 4x ST01-004: Raineedle`
        draft.add(key.line, section, count, number, value.text)
    else:
        written = "" if value.kind == "null" else value.text
        draft.add(key.line, section, written, *((number, name) if number and not count else ("", key.text)))


def _read_record(item: Node, section: Pile, draft: Draft) -> None:
    fields: dict[str, str] = {}
    for key, value in item.pairs:
        role = ROLES.get(key.key)
        if role and value.kind == "text" and fields.setdefault(role, value.text) != value.text:
            draft.skip("deck_columns_disagree", key.line, one=fields[role], other=value.text)
            return
    line = next((key.line for key, _ in item.pairs if key.key in ROLES), item.line)
    others = [value.text for key, value in item.pairs if key.key not in ROLES]
    draft.add_record(line, section, fields, others)
