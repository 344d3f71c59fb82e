"""The deck list in whatever a player typed, pasted or dropped on the terminal."""

import os
import re

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.draft import DeckList, Draft
from battlespirits.decklists.lines import names_a_card
from battlespirits.decklists.links import has_link, is_link
from battlespirits.decklists.reading import parse_list, read_list
from battlespirits.files.paths import existing_path
from battlespirits.files.problems import Problem, Problems
from battlespirits.files.textfile import MAX_BYTES, tidied

_LIKE_A_FILE = re.compile(r"""^\W?(?:[/~.]|file:|[A-Za-z]:\\)|\.[A-Za-z]{2,4}\W?$""")


def read_given(given: str, default_name: str = "") -> DeckList:
    """A whole list, a bssdb link or its code, a `file://` address, or a path, quoted or escaped.

    `default_name` is for a pasted list without one. It never waits on a pipe. Raises Problems.
    """
    if len(given) > MAX_BYTES:
        raise Problems([Problem("file_too_large")])
    if path := existing_path(given):
        if not (path.is_file() or path.is_dir()):
            raise Problems([Problem("file_not_text")], os.fspath(path))
        return read_list(path)
    text = tidied(given).strip()
    if is_link(text) or has_link(text) or "\n" in text or _is_list_in_a_line(text):
        return parse_list(tidied(given), default_name)
    raise Problems([Problem("deck_given_unknown")])


def _is_list_in_a_line(text: str) -> bool:
    if _LIKE_A_FILE.search(text):
        return False
    return text.startswith("{") or names_a_card([text], Draft(catalogue()))
