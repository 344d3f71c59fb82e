"""From Rich's styled lines to prompt_toolkit's, without a round trip through escape codes."""

import re
from functools import lru_cache

from prompt_toolkit.utils import get_cwidth
from rich.cells import cell_len
from rich.color import Color, ColorType
from rich.style import Style, StyleType
from rich.text import Text

from battlespirits.ui.cells import graphemes

CARET_CLASS = "class:caret"

# Beyond Latin letters, punctuation, lines, shapes and Chinese, whose widths everyone agrees on.
_UNUSUAL = re.compile(
    "[^ -\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u21ff\u2500-\u25fc\u2605\u2713"
    "\u3000-\u3029\u4e00-\u9fff\uff01-\uff60]"
)

_HUES = ("red", "green", "yellow", "blue", "magenta", "cyan")
_ANSI = ("black", *_HUES, "gray", "brightblack", *(f"bright{hue}" for hue in _HUES), "white")
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse", "strike")


def fragments(line: Text) -> list[tuple[str, str]]:
    """The line as (style, text) runs. Later spans win, as they do in Rich."""
    text, size = line.plain, len(line)
    if not line.style:  # bare padding at the end costs as much to send as any other cell
        size = min(size, max([len(text.rstrip(" ")), *(span.end for span in line.spans)]))
    spans = [(span.start, min(span.end, size), span.style) for span in line.spans if span.start < size]
    cuts = sorted({0, size, *(edge for start, end, _ in spans for edge in (start, end))})
    place = {cut: index for index, cut in enumerate(cuts)}
    styles = [_style(line.style)] * (len(cuts) - 1)
    for start, end, style in spans:
        added = _style(style)
        for index in range(place[start], place[end]):
            styles[index] += added
    runs = [(style, text[cuts[index] : cuts[index + 1]]) for index, style in enumerate(styles)]
    if _UNUSUAL.search(text):
        return [(style, "".join(map(_steady, graphemes(run)))) for style, run in runs]
    return runs


def _steady(grapheme: str) -> str:
    """Where the libraries disagree on an emoji's width, so do terminals: draw its plain form, padded."""
    width = cell_len(grapheme)
    form = next(form for form in (grapheme, grapheme[0], "?", "") if _agreed(form, width))
    return form + " " * (width - cell_len(form))


def _agreed(form: str, room: int) -> bool:
    return get_cwidth(form) == cell_len(form) <= room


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
