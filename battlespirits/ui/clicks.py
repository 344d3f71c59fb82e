"""The mouse. Text says which key a click on it stands for, so no screen has to know where it drew what."""

from functools import lru_cache

from rich.style import Style
from rich.text import Text

WHEEL = {"wheelup": -1, "wheeldown": 1}


@lru_cache(maxsize=1024)
def clicks(key: str) -> Style:
    """The style of text that stands for `key`: one from the keyboard, or one that `click` has made."""
    return Style(meta={"key": key})


def clickable(line: Text, key: str) -> Text:
    return Text.assemble(line, style=clicks(key))


def click(what: str, number: int) -> str:
    """The key for one of several things, such as a list's rows."""
    return f"click {what} {number}"


def is_click(key: str) -> bool:
    return key.startswith("click ")


def clicked(key: str, what: str) -> int | None:
    """Which of those things the key stands for, if any."""
    start, _, number = key.rpartition(" ")
    return int(number) if start == f"click {what}" else None


def key_at(line: Text, place: int) -> str | None:
    """What a click on this character stands for. The innermost span wins."""
    styles = [line.style] * (place < len(line))
    styles += [span.style for span in line.spans if span.start <= place < span.end]
    keys = (style.meta.get("key") for style in reversed(styles) if isinstance(style, Style))
    return next(filter(None, keys), None)
