"""Text from outside goes to a terminal, which would obey the control characters in it."""

import unicodedata


def without_controls(text: str) -> str:
    """Without line breaks, escapes, marks of direction, and whatever else is not drawn."""
    if text.isprintable():
        return text
    return "".join(char for char in text if char.isprintable() or unicodedata.category(char) == "Zs")


def one_line(text: str) -> str:
    """The same, with one space for each run of spaces and line breaks."""
    return " ".join(filter(None, map(without_controls, text.split())))
