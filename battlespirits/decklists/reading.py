"""Reads a deck list of any shape."""

from dataclasses import replace
from pathlib import Path

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.draft import DeckList, Draft
from battlespirits.decklists.lines import names_a_card, read_lines
from battlespirits.decklists.links import SITE, has_link, is_link, read_link
from battlespirits.decklists.shipped import as_shipped
from battlespirits.decklists.structured import is_structured, read_structured
from battlespirits.decklists.table import find_header, read_table
from battlespirits.files.problems import Problem, Problems, about
from battlespirits.files.textfile import decoded, doubt, read_bytes


def read_list(path: Path) -> DeckList:
    """The list in a file, which gives it its name if it has none. Raises Problems if it cannot be read."""
    with about(path):
        return decode_list(read_bytes(path), path.stem, str(path))


def decode_list(data: bytes, default_name: str, file: str) -> DeckList:
    """The same for a file's bytes."""
    with about(file):
        reading = decoded(data)
        found = parse_list(reading.text, default_name)
    return replace(found, file=file, notices=(*doubt(reading), *found.notices))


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
    elif (is_link(text) or has_link(text)) and not names_a_card(
        lines, draft
    ):  # or it says where they are from
        return _linked(text, default_name or SITE)
    else:
        read_lines(text, draft)
    return _finished(draft, default_name)


def _linked(text: str, default_name: str) -> DeckList:
    """A link has no lines to point to."""
    draft = Draft(catalogue())
    try:
        read_link(text, draft)
        found = _finished(draft, default_name)
    except Problems as error:
        raise Problems(replace(problem, line=None) for problem in error.problems) from None
    problems, notices = ([replace(p, line=None) for p in told] for told in (found.problems, found.notices))
    return replace(found, problems=tuple(problems), notices=tuple(notices))


def _finished(draft: Draft, default_name: str) -> DeckList:
    found = draft.finish(default_name)
    return replace(found, deck=as_shipped(found.deck))
