"""Reads a deck list of any shape."""

from dataclasses import replace
from pathlib import Path

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.draft import DeckList, Draft
from battlespirits.decklists.lines import read_lines
from battlespirits.decklists.structured import is_structured, read_structured
from battlespirits.decklists.table import find_header, read_table
from battlespirits.files.problems import Problem, Problems, about
from battlespirits.files.textfile import read_text


def read_list(path: Path) -> DeckList:
    """The list in a file, which gives it its name if it has none. Raises Problems if it cannot be read."""
    with about(path):
        return replace(parse_list(read_text(path), path.stem), file=str(path))


def parse_list(text: str, default_name: str = "") -> DeckList:
    """The same for decoded text. The shape is told from the content."""
    if not text.strip():
        raise Problems([Problem("file_empty")])
    draft = Draft(catalogue())
    lines = text.split("\n")
    if is_structured(text):
        read_structured(text, draft)
    elif header := find_header(lines):
        read_table(lines, header, draft)
    else:
        read_lines(text, draft)
    found = draft.finish(default_name)
    starter = catalogue().starter_like(found.deck)
    if starter and not found.deck.sideboard:
        return DeckList(starter)
    return found
