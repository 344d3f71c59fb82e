"""A list of any length, picked from by digits and arrows."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import scrolled
from battlespirits.ui.widgets.lines import Line, fit, styled

DIGITS = tuple("123456789")
INDENT = 4  # the cells before each row, for the cursor and the digit


class Picker:
    """Keeps the cursor and the scroll; the rows are given at each draw.

    Past nine rows, the digits go with the cursor, nine rows at a time.
    """

    def __init__(self, count: int = 0, cursor: int = 0) -> None:
        self.count = count
        self.cursor = cursor
        self._top = 0
        self._height = len(DIGITS)

    @property
    def digits(self) -> str:
        """The digits that work now, for the key line."""
        last = min(self.count - self._first, len(DIGITS))
        return f"1-{last}" if last > 1 else "1"

    @property
    def _first(self) -> int:
        return self.cursor - self.cursor % len(DIGITS)

    def key(self, key: str) -> bool:
        """Move the cursor. True if the key picked the row that it is now on: Enter, or that row's digit."""
        if not self.count:
            return False
        if key in DIGITS and (row := self._first + DIGITS.index(key)) < self.count:
            self.cursor = row
            return True
        if key in ("up", "down"):
            self.cursor = (self.cursor + (1 if key == "down" else -1)) % self.count
        leaps = {"pageup": -self._height, "pagedown": self._height, "home": -self.count, "end": self.count}
        self.cursor = max(0, min(self.cursor + leaps.get(key, 0), self.count - 1))
        return key == "enter"

    def draw(
        self, rows: Sequence[Line], width: int, height: int, marks: theme.Marks, focused: bool = True
    ) -> list[Text]:
        """At most `height` lines. A row has `width - INDENT` cells, and two fewer in a list that scrolls."""
        self.count, self._height = len(rows), height
        self.cursor = max(0, min(self.cursor, self.count - 1))
        self._top = max(0, self.cursor - height + 1, min(self._top, self.cursor, self.count - height))
        room = width - INDENT - (2 if self.count > height else 0)
        lines = []
        for index in range(self._top, min(self._top + height, self.count)):
            place = index - self._first
            digit = DIGITS[place] if focused and 0 <= place < len(DIGITS) else " "
            if focused and index == self.cursor:
                row = fit(_for_highlight(styled(rows[index])), room)
                lines.append(Text.assemble(f"{marks.cursor} {digit} ", row, style=theme.SELECTED))
            else:
                lines.append(Text.assemble("  ", (digit, theme.KEY), " ", fit(rows[index], room)))
        return scrolled(lines, self._top, self.count, width, marks)


def _for_highlight(row: Text) -> Text:
    """Without the colours that might not show on the highlight. A chip, which sets both of its own, stays."""
    return Text(row.plain, spans=[span for span in row.spans if " on " in f" {span.style}"])
