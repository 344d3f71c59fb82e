"""From Rich's styled lines to prompt_toolkit's, without a round trip through escape codes."""

from functools import lru_cache

from rich.color import Color, ColorType
from rich.style import Style, StyleType
from rich.text import Text

CARET_CLASS = "class:caret"

_HUES = ("red", "green", "yellow", "blue", "magenta", "cyan")
_ANSI = ("black", *_HUES, "gray", "brightblack", *(f"bright{hue}" for hue in _HUES), "white")
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")


def fragments(line: Text) -> list[tuple[str, str]]:
    """The line as (style, text) runs. Later spans win, as they do in Rich."""
    text, size = line.plain, len(line)
    spans = [(span.start, min(span.end, size), span.style) for span in line.spans if span.start < size]
    cuts = sorted({0, size, *(edge for start, end, _ in spans for edge in (start, end))})
    place = {cut: index for index, cut in enumerate(cuts)}
    styles = [_style(line.style)] * (len(cuts) - 1)
    for start, end, style in spans:
        added = _style(style)
        for index in range(place[start], place[end]):
            styles[index] += added
    return [(style, text[cuts[index] : cuts[index + 1]]) for index, style in enumerate(styles)]


@lru_cache(maxsize=1024)
def _style(given: StyleType) -> str:
    style = Style.parse(given) if isinstance(given, str) else given
    words = [
        name if wanted else f"no{name}"
        for name in _ATTRIBUTES
        if (wanted := getattr(style, name)) is not None
    ]
    if style.color:
        words.append(f"fg:{_color(style.color)}")
    if style.bgcolor:
        words.append(f"bg:{_color(style.bgcolor)}")
    if style.meta.get("caret"):
        words.append(CARET_CLASS)
    return "".join(f" {word}" for word in words)


def _color(color: Color) -> str:
    if color.type == ColorType.DEFAULT:
        return "ansidefault"
    if color.number is not None and color.number < len(_ANSI):
        return f"ansi{_ANSI[color.number]}"  # left to the player's own palette
    return color.get_truecolor().hex
