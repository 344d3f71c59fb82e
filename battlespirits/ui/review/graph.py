"""The chance to win over a game: columns that rise from the middle for one player, and hang for the other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from rich.style import Style
from rich.text import Span, Text

from battlespirits.bots.outlook import WON
from battlespirits.coach.review import Mistake, Review, Swing
from battlespirits.text import review as say
from battlespirits.text.phrase import Lang
from battlespirits.ui import clicks, look
from battlespirits.ui.review import wording
from battlespirits.ui.widgets.lines import chain, fit

STEP = "step"  # what a click on the graph names
COLORS = ("color(32)", "color(137)")  # of the player above, and of the one below
_CURSOR = "color(197)"


class Pen(NamedTuple):
    """The glyphs for a cell that is ever fuller."""

    rising: str
    hanging: str
    reverses: bool  # blocks that hang are rising ones in reverse video, since only those come in eighths
    marks: look.Glyphs


FINE = Pen("▁▂▃▄▅▆▇█", "▇▆▅▄▃▂▁█", True, look.UNICODE)
PLAIN = Pen("▄█", "▀█", False, look.UNICODE)  # for text, which may lose its styles
ASCII = Pen(".:#", "':#", False, look.ASCII)


class _Cell(NamedTuple):
    glyph: str
    style: str = ""
    key: str = ""  # what a click on it stands for, if not the column's own step


@dataclass(frozen=True)
class Graph:
    review: Review
    lang: Lang
    pen: Pen
    width: int
    cursor: int | None = None  # a step

    @cached_property
    def _gutter(self) -> int:
        return 18 if self.width >= 100 else 14

    @cached_property
    def _columns(self) -> int:
        return self.width - self._gutter - 1

    def _column_of(self, step: int) -> int:
        """The middle one of those that stand for it."""
        return (2 * step + 1) * self._columns // (2 * len(self.review.record.steps))

    @cached_property
    def _steps(self) -> list[int]:
        """The one that each column stands for: its last, or the cursor's, to agree with the figures."""
        count = len(self.review.record.steps)
        steps = [((column + 1) * count - 1) // self._columns for column in range(self._columns)]
        if self.cursor is not None:
            steps[self._column_of(self.cursor)] = self.cursor
        return steps

    def plot(self, half: int, findings: Iterable[Mistake | Swing]) -> list[Text]:
        """So many rows for each player, with each finding marked at the edge of its player's half."""
        rows = [
            list(row)
            for row in zip(*(self._column(each, half) for each in range(self._columns)), strict=True)
        ]
        findings = list(findings)
        for row, player in zip((rows[0], rows[-1]), self.review.seats, strict=True):
            self._mark(row, [finding for finding in findings if finding.player == player])
        labels = [*self._labels(0, half), *reversed(self._labels(1, half))]
        return [self._line(label, row) for label, row in zip(labels, rows, strict=True)]

    def axis(self) -> Text:
        """The turns' numbers, as many as there is room for, and the cursor."""
        row, free = [_Cell(self.pen.marks.square.across, look.FAINT)] * self._columns, 0
        for turn, step in self.review.record.turn_starts.items():
            start = step * self._columns // len(self.review.record.steps)
            end = start + len(str(turn))
            if turn and free <= start and end <= self._columns:
                row[start:end], free = [_Cell(digit, look.FAINT) for digit in str(turn)], end + 1
        if self.cursor is not None:
            here = self._column_of(self.cursor)
            for beside in (here - 1, here + 1):  # half a number would mislead
                if 0 <= beside < self._columns and row[here].glyph.isdigit() and row[beside].glyph.isdigit():
                    row[beside] = _Cell(self.pen.marks.square.across, look.FAINT)
            row[here] = _Cell(self.pen.marks.up, _CURSOR)
        return self._line(Text(say.TURN_AXIS(self.lang), look.FAINT), row)

    def marks(self, name: str, findings: Iterable[Mistake | Swing]) -> Text:
        """The findings in a line of their own."""
        row = [_Cell(" ")] * self._columns
        self._mark(row, findings)
        return self._line(Text(name, look.FAINT), row)

    def _column(self, column: int, half: int) -> list[_Cell]:
        step, pen = self._steps[column], self.pen
        chance = self.review.chance(step, self.review.seats[0])
        here = step == self.cursor and column == self._column_of(step)
        empty = _Cell(pen.marks.square.down, _CURSOR) if here else _Cell(" ")
        if chance is None:
            return [empty] * 2 * half
        below = 2 * chance < WON
        glyphs, color = pen.hanging if below else pen.rising, _CURSOR if here else COLORS[below]
        height = max(1, (abs(2 * chance - WON) * half * len(glyphs) + WON // 2) // WON)
        whole, part = divmod(height, len(glyphs))
        filled = [_Cell(glyphs[-1], color)] * whole
        filled += [_Cell(glyphs[part - 1], color + " reverse" * (below and pen.reverses))] * bool(part)
        cells = [empty] * half + filled + [empty] * (half - len(filled))
        return cells if below else cells[::-1]

    def _mark(self, row: list[_Cell], findings: Iterable[Mistake | Swing]) -> None:
        """Where two would share a column, the later takes the nearest that is free."""
        free = set(range(self._columns))
        for finding in findings:
            wanted, sign = self._column_of(step_of(finding)), wording.sign(finding)
            if free:
                column = min(free, key=lambda column: (abs(column - wanted), column))
                free.remove(column)
                row[column] = _Cell(sign.plain, str(sign.style), key_for(finding))

    def _labels(self, side: int, half: int) -> list[Text]:
        """From the edge to the middle: the name, and the chance at the cursor or else the scale."""
        player, room = self.review.seats[side], self._gutter - 2
        name = Text(
            look.cut(self.review.record.words(self.lang).player(player), room), f"bold {COLORS[side]}"
        )
        if self.cursor is None:
            scale = [Text("100%", look.FAINT), *[Text()] * (half - 2), Text("50%" * (not side), look.FAINT)]
            return [scale[0], name, *scale[2:]]
        chance = self.review.chance(self.cursor, player)
        figure = Text("" if chance is None else f"{wording.percent(chance)}%", look.STRONG)
        return [*[Text()] * (half - 2), name, figure][:half]

    def _line(self, label: Text, row: list[_Cell]) -> Text:
        keys = [cell.key or clicks.click(STEP, step) for step, cell in zip(self._steps, row, strict=True)]
        spans = [*_runs([cell.style for cell in row]), *_runs([clicks.clicks(key) for key in keys])]
        drawn = Text("".join(cell.glyph for cell in row), spans=spans)
        return chain(" ", fit(label, self._gutter - 2, "right"), " ", drawn)


def step_of(finding: Mistake | Swing) -> int:
    """A mistake is shown on the board before it, and luck on the board after."""
    return finding.n - isinstance(finding, Mistake)


def key_for(finding: Mistake | Swing) -> str:
    """What a click on it stands for. Its step would not do: a mistake often comes straight after a draw."""
    return clicks.click(type(finding).__name__, finding.n)


def _runs(styles: Sequence[str | Style]) -> Iterator[Span]:
    start = 0
    for style, alike in groupby(styles):
        end = start + len(list(alike))
        if style:
            yield Span(start, end, style)
        start = end
