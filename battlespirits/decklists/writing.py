"""Writes a deck list in a shape that reads back the same, its name included."""

import json
import re
from collections.abc import Callable, Iterator, Mapping

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.cards.model import Card
from battlespirits.decklists.links import write_link
from battlespirits.decklists.structured import FORMAT
from battlespirits.decklists.table import BEFORE_A_FORMULA
from battlespirits.files.encodings import likeliest

# What a spreadsheet would take for a truth value or a date, though it begins with a letter.
_NOT_TEXT = re.compile(
    r"true|false|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-./, \d]+", re.I
)


def write_list(deck: Deck, format: str = "yaml") -> bytes:
    """The contents of a file in one of FORMATS."""
    text = FORMATS[format](deck)
    # Without the mark, Excel reads UTF-8 in the system's own encoding, and we might misread an odd name.
    plain = text.isascii() or (format != "csv" and likeliest(text.encode()) == (text, "UTF-8", None))
    return text.encode("utf-8" if plain else "utf-8-sig")


def _entries(pile: Mapping[str, int]) -> Iterator[tuple[Card, int]]:
    return ((catalogue().cards[number], count) for number, count in sorted(pile.items()))


def _yaml(deck: Deck) -> str:
    lines = [f"format: {FORMAT}", f"name: {json.dumps(deck.name, ensure_ascii=False)}"]
    for key, pile in (("cards", deck.cards), ("sideboard", deck.sideboard)):
        lines.append(f"{key}:" if pile else f"{key}: {{}}")
        lines += [f"  {card.id}: {count}  # {card.name}" for card, count in _entries(pile)]
    return "\n".join(lines) + "\n"


def _bssdb(deck: Deck) -> str:
    blocks = [
        [f"=== {title} ===", *(f"{count}x {card.id}: {card.name}" for card, count in _entries(pile))]
        for title, pile in (("Main Deck", deck.cards), ("Sideboard", deck.sideboard))
        if pile or pile is deck.cards
    ]
    # The shape has no place for a name, so it goes last, in a comment.
    return "\n\n".join(map("\n".join, [*blocks, [f"# Name: {deck.name}"]])) + "\n"


def _csv(deck: Deck) -> str:
    rows = ["Count,CardID,Name,Type,Color,Cost,Section,Deck"]
    for section, pile in (("main", deck.cards), ("sideboard", deck.sideboard)):
        for card, count in _entries(pile):
            facts = (card.type.upper(), "/".join(card.colors).title(), card.cost)
            cells = (count, card.id, _as_text(card.name), *facts, section, _as_text(deck.name))
            rows.append(",".join(map(str, cells)))
    return "".join(f"{row}\r\n" for row in rows)


def _as_text(cell: str) -> str:
    """After an apostrophe if a spreadsheet might take it for a formula, a number or a date."""
    cell = cell if cell[:1].isalpha() and not _NOT_TEXT.fullmatch(cell) else f"'{cell}"
    # One that splits on semicolons ignores quotes in mid-row, so what follows a semicolon is guarded too.
    cell = re.sub(f";{BEFORE_A_FORMULA}", ";'", cell)
    return '"{}"'.format(cell.replace('"', '""')) if re.search('[,;"|]', cell) else cell


FORMATS: dict[str, Callable[[Deck], str]] = {"yaml": _yaml, "bssdb": _bssdb, "csv": _csv, "link": write_link}
