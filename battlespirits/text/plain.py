"""Text from players and files is only ever text."""

import unicodedata


def plain(text: object, limit: int = 80) -> str:
    """One line of at most `limit` characters, with nothing in it that a terminal would obey."""
    kept = "".join(
        " " if char.isspace() else char
        for char in str(text)[: limit * 8]
        if char.isspace() or not unicodedata.category(char).startswith("C")
    )
    line = " ".join(kept.split())
    return line if len(line) <= limit else line[: limit - 3] + "..."
