"""Text from players and files is only ever text."""

import re
import shlex
import sys
from pathlib import Path

from rich.cells import split_graphemes

from battlespirits.files.controls import one_line

CUT = "…"  # on a screen, it stands for the part of a text that is left out

_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def plain(text: object, limit: int = 80, mark: str = "...") -> str:
    """One line of at most `limit` characters, with nothing in it that a terminal would obey."""
    line = one_line(str(text)[: limit * 8])
    if len(line) <= limit:
        return line
    return "".join(graphemes(line[: limit - len(mark) + 1])[:-1]) + mark


def graphemes(text: str) -> list[str]:
    """The text as it is drawn: a letter with its accents, an emoji with its modifiers, a flag."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for start, end, _ in split_graphemes(text)[0]:
        if found and _FLAG.fullmatch(found[-1] + text[start]):
            found[-1] += text[start:end]
        else:
            found.append(text[start:end])
    return found


def for_the_shell(path: Path | None) -> str:
    """As it must be typed after `battlespirits resume`."""
    text = "".join(char if char.isprintable() or char == "\u3000" else "?" for char in str(path))
    text = f"./{text}" if text.startswith("-") else text
    if sys.platform == "win32":  # cmd knows no single quotes
        return text if re.fullmatch(r"[\w\\/:.-]+", text) else f'"{text}"'
    return shlex.quote(text)
