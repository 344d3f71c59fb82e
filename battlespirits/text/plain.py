"""Text from players and files is only ever text."""

import re
import shlex
import sys
from pathlib import Path

from battlespirits.files.controls import one_line


def plain(text: object, limit: int = 80) -> str:
    """One line of at most `limit` characters, with nothing in it that a terminal would obey."""
    line = one_line(str(text)[: limit * 8])
    return line if len(line) <= limit else line[: limit - 3] + "..."


def for_the_shell(path: Path | None) -> str:
    """As it must be typed after `battlespirits resume`."""
    text = "".join(char if char.isprintable() or char == "\u3000" else "?" for char in str(path))
    text = f"./{text}" if text.startswith("-") else text
    if sys.platform == "win32":  # cmd knows no single quotes
        return text if re.fullmatch(r"[\w\\/:.-]+", text) else f'"{text}"'
    return shlex.quote(text)
