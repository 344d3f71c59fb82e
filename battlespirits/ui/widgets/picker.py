"""A list of any length, picked from by digits and arrows."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence

from rich.text import Text

from battlespirits.ui.clicks import WHEEL, click, clickable, clicked
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import scrolled
from battlespirits.ui.widgets.lines import Line, chain, fit, styled

DIGITS = tuple("123456789")
INDENT = 4  # the cells before each row, for the cursor and the digit


class Picker:
    """Keeps the cursor and the scroll; the rows are given at each draw.

    `numbers` are the digits of the first rows, for a list whose numbers are worth learning. Without them the
    digits go with the cursor, nine rows at a time. In a list for `browsing`, which shows more about the
    cursor's row, a click only goes to a row, and a second picks it.
    """

    def __init__(
        self, count: int = 0, cursor: int = 0, numbers: Sequence[str] | None = None, *, browsing: bool = False
    ) -> None:
        self.count = count
        self.cursor = cursor
        self.headings: Mapping[int, str] = {}  # by the row that begins a group
        self._numbers = numbers
        self._browsing = browsing
        self._top = 0
        self._height = len(DIGITS)

    @property
    def digits(self) -> str:
        """The digits that work now, for the key line."""
        digits = list(self._numbered.values()) or ["1"]
        return f"{digits[0]}-{digits[-1]}" if len(digits) > 1 else digits[0]

    @property
    def _numbered(self) -> dict[int, str]:
        first = 0 if self._numbers else self.cursor - self.cursor % len(DIGITS)
        return dict(zip(range(first, self.count), self._numbers or DIGITS, strict=False))

    def key(self, key: str) -> bool:
        """Move the cursor. True if the key picked the row that it is now on: Enter, its digit or a click."""
        if not self.count:
            return False
        if (pointed := clicked(key, "item")) is not None and pointed < self.count:
            picked, self.cursor = pointed == self.cursor or not self._browsing, pointed
            return picked
        for row, digit in self._numbered.items():
            if key == digit:
                self.cursor = row
                return True
        if key in ("up", "down"):
            self.cursor = (self.cursor + (1 if key == "down" else -1)) % self.count
        elif key in ("left", "right") and self.headings:
            starts = sorted({0, *self.headings})
            group = bisect_right(starts, self.cursor) - 1
            self.cursor = starts[(group + (1 if key == "right" else -1)) % len(starts)]
        leaps = {"pageup": -self._height, "pagedown": self._height, "home": -self.count, "end": self.count}
        self.cursor = max(0, min(self.cursor + (leaps | WHEEL).get(key, 0), self.count - 1))
        return key == "enter"

    def room(self, width: int, height: int) -> int:
        """The cells that a row has."""
        return width - INDENT - (2 if self.count + len(self.headings) > height else 0)

    def draw(
        self, rows: Sequence[Line], width: int, height: int, marks: theme.Marks, focused: bool = True
    ) -> list[Text]:
        """At most `height` lines."""
        self.count = len(rows)
        return self.draw_each(lambda index, _: rows[index], width, height, marks, focused)

    def draw_each(
        self,
        row: Callable[[int, int], Line],
        width: int,
        height: int,
        marks: theme.Marks,
        focused: bool = True,
    ) -> list[Text]:
        """The same for `count` rows, of which `row` draws those in sight, given an index and its cells."""
        self._height = height
        self.cursor = max(0, min(self.cursor, self.count - 1))
        entries: list[int | str] = list(range(self.count))
        for index in sorted(self.headings, reverse=True):
            entries.insert(index, self.headings[index])
        here = entries.index(self.cursor) if self.count else 0
        with_heading = here - (self.cursor in self.headings)
        self._top = max(0, here - height + 1, min(self._top, with_heading, len(entries) - height))
        room, digits = self.room(width, height), self._numbered if focused else {}
        lines = []
        for entry in entries[self._top : self._top + height]:
            if isinstance(entry, str):
                lines.append(Text(entry, theme.HEADING))
                continue
            digit, line = digits.get(entry, " "), styled(row(entry, room))
            if focused and entry == self.cursor:
                line = fit(_for_highlight(line), room)
                line = Text.assemble(f"{marks.cursor} {digit} ", line, style=theme.SELECTED)
            else:
                line = chain("  ", Text(digit, theme.KEY), " ", fit(line, room))
            lines.append(clickable(line, click("item", entry)))
        return scrolled(lines, self._top, len(entries), width, marks)


def _for_highlight(row: Text) -> Text:
    """Without the colours that might not show on the highlight. A chip, which sets both of its own, stays."""
    return Text(row.plain, spans=[span for span in row.spans if " on " in f" {span.style}"])
