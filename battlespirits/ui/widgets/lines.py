"""Measuring, cutting, wrapping and arranging styled lines, in terminal cells. Arguments are never changed."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Literal

from rich.cells import cell_len
from rich.text import Span, Text

from battlespirits.ui.cells import CUT, graphemes, head

Line = str | Text  # a str is plain text, never markup

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "（【「『《“‘"
_CLOSING = "，。、；：？！）】」』》”’…"
# A line may break after a run of spaces or around a Chinese character, but not inside its punctuation.
_UNBREAKABLE = re.compile(
    rf"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}{_OPENING}]+)[{_CLOSING}]* *| +|[{_OPENING}]+"
)


def styled(line: Line) -> Text:
    return Text(line) if isinstance(line, str) else line


def chain(*parts: Line) -> Text:
    """The parts end to end, as `Text.assemble` gives them but in half the time: a frame needs thousands."""
    plain, spans = "", []
    for part in parts:
        if not isinstance(part, str):
            at, words = len(plain), part.plain
            if part.style and words:
                spans.append(Span(at, at + len(words), part.style))
            spans += (
                [Span(start + at, end + at, style) for start, end, style in part.spans] if at else part.spans
            )
            part = words
        plain += part
    return Text(plain, spans=spans)


def fit(line: Line, width: int, align: Literal["left", "center", "right"] = "left") -> Text:
    """Exactly `width` cells: padded with unstyled spaces, or cut and marked as cut."""
    text = styled(line)
    spare = width - text.cell_len
    if spare < 0:
        kept = head(text.plain, width - 1)
        text = text[: len(kept)] + CUT if width > 0 else Text()
        spare, align = width - text.cell_len, "left"
    before = {"left": 0, "center": spare // 2, "right": spare}[align]
    return chain(" " * before, text, " " * (spare - before))


def spread(left: Line, right: Line, width: int) -> Text:
    """One line with `right` at its far end. If both do not fit, `left` is cut."""
    room = max(width - styled(right).cell_len, 0)
    return fit(Text.assemble(fit(left, max(room - 1, 0)), " " if room else "", right), width)


def wrap(line: Line, width: int, hang: int = 0) -> list[Text]:
    """Break English between words and Chinese between characters; a newline starts a paragraph.

    Every line of a paragraph but its first is indented by `hang`.
    """
    text = styled(line)
    lines: list[Text] = []
    for paragraph in text.split("\n", allow_blank=True) if "\n" in text.plain else [text]:
        for index, part in enumerate(paragraph.divide(_breaks(paragraph.plain, width, hang))):
            part.rstrip()
            lines.append(Text.assemble(" " * hang, part) if index and hang else part)
    return lines


def _breaks(text: str, width: int, hang: int) -> Iterator[int]:
    used = 0
    for word in _UNBREAKABLE.finditer(text):
        too_long = cell_len(word[0].rstrip()) > width - hang
        offset = word.start()
        for piece in graphemes(word[0]) if too_long else [word[0]]:
            if used and piece.strip() and used + cell_len(piece.rstrip()) > width:
                yield offset
                used = hang
            used += cell_len(piece)
            offset += len(piece)


def beside(*columns: tuple[Sequence[Line], int], gap: Line = "  ") -> list[Text]:
    """Columns side by side, each given as its lines and its width."""
    rows = zip_longest(*(lines for lines, _ in columns), fillvalue="")
    return [
        chain(
            *[
                part
                for cell, (_, width) in zip(row, columns, strict=True)
                for part in (gap, _exactly(cell, width))
            ][1:]
        )
        for row in rows
    ]


def _exactly(line: Line, width: int) -> Line:
    """As `fit`, without a copy where none is needed."""
    if not line:
        return " " * width
    return line if styled(line).cell_len == width else fit(line, width)


def fill(lines: Sequence[Line], height: int) -> list[Text]:
    """Exactly `height` lines: cut, or with blank ones added."""
    return [styled(line) for line in lines[:height]] + [Text() for _ in range(height - len(lines))]


def middle(lines: Sequence[Line], width: int, height: int) -> list[Text]:
    """The lines as one block, centred across and a little above the middle."""
    block = max((styled(line).cell_len for line in lines), default=0)
    margin = " " * ((width - block) // 2)
    above = [""] * ((height - len(lines)) * 2 // 5)
    return fill([*above, *(Text.assemble(margin, line) for line in lines)], height)
