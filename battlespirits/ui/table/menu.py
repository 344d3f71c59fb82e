"""Small questions that any decision may raise: a short list of answers, and "are you sure"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from battlespirits.engine.actions import Action
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.ui import look
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.board.status import shortened
from battlespirits.ui.clicks import WHEEL, click, clicked, clicks
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line, fit, wrap

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

ROWS = 4
LONGEST = 3  # lines for one answer


class Answer(NamedTuple):
    digit: str  # empty past nine
    label: str
    give: Callable[[], object]
    subject: InPlay | str | None = None
    barred: bool = False
    wasteful: bool = False  # it would do nothing, or throw a card away, so the cursor does not start on it


class Menu(Mode):
    """A few answers, listed under the question."""

    doing = "listing"

    def __init__(self, table: Table, answers: Sequence[Answer], question: str = "") -> None:
        super().__init__(table)
        self.answers = answers
        self._question = question
        self._row = min(range(len(answers)), key=lambda row: (answers[row].barred, answers[row].wasteful))

    @property
    def row(self) -> int:
        return self._row

    def question(self) -> Line:
        return self._question or super().question()

    def subject(self) -> InPlay | str | None:
        return self.answers[self._row].subject

    def remarks(self, width: int) -> list[Text]:
        marks, count = self.scene.glyphs, len(self.answers)
        shown = look.window(count, ROWS, self._row)
        lines = (
            [self.asking_effect(width, 2 if count > 2 else 3)]
            if self.table.modes[0] is self and count < ROWS
            else []
        )
        for row in shown:
            answer = self.answers[row]
            more = (
                marks.up if 0 < row == shown.start else marks.down if row + 1 == shown.stop < count else " "
            )
            here = row == self._row
            label = f"x {answer.label}" if answer.barred else answer.label
            parts = [look.cut(label, width - 5, marks.cut)]
            if here and parts != [label]:  # the answer under the cursor may be read further
                parts = [line.plain for line in shortened(wrap(label, width - 5), LONGEST, width - 5)]
                del lines[: len(lines) - (row - shown.start)]  # in place of the effect's text
            lead = Text.assemble(marks.cursor if here else more, " ", fit(Text(answer.digit, look.ACCENT), 2))
            style = look.SELECTED if here else look.FAINT if answer.barred else ""
            lines += [
                Text.assemble(" " * 4 if place else lead, (part, style), style=clicks(click("answer", row)))
                for place, part in enumerate(parts)
            ]
        return lines

    def keys(self) -> KeyList:
        digits = sorted(answer.digit for answer in self.answers if answer.digit)
        named = digits[0] if len(digits) == 1 else f"{digits[0]}-{digits[-1]}"
        moving: KeyList = [(self.table.marks.up_down, menus.MOVE)] if len(self.answers) > 1 else []
        return [(f"{named}/Enter", menus.CHOOSE), *moving]

    def key(self, key: str) -> bool:
        steps = {"up": -1, "left": -1, "down": 1, "right": 1}
        digits = [answer.digit for answer in self.answers]
        if key in steps:
            self._row = (self._row + steps[key]) % len(self.answers)
        elif key in WHEEL:
            self._row = max(0, min(self._row + WHEEL[key], len(self.answers) - 1))
        elif (row := clicked(key, "answer")) is not None:
            self._row = row
            self.answers[row].give()
        elif key == "enter" or key in digits:
            self._row = self._row if key == "enter" else digits.index(key)
            self.answers[self._row].give()
        else:
            return False
        return True


class Confirm(Mode):
    """Enter goes ahead. The board stays as the mode beneath had it."""

    doing = "confirming"

    def __init__(self, table: Table, question: str, then: Callable[[], object]) -> None:
        super().__init__(table)
        self._question, self._then = question, then
        beneath = table.mode
        self.cursor, self.tray, self._subject = beneath.cursor, beneath.tray, beneath.subject()

    def question(self) -> Line:
        return Text(self._question, look.WARN)

    def subject(self) -> InPlay | str | None:
        return self._subject

    def keys(self) -> KeyList:
        return [("Enter", say.GO_AHEAD)]

    def key(self, key: str) -> bool:
        if key == "enter":
            self.table.back()
            self._then()
        return key == "enter"


def play_with_care(table: Table, action: Action) -> None:
    """Make the move, but ask first if it costs a level or a card, or would do nothing."""
    if losses := table.words.warning(table.deciders_view.preview(action)):
        table.push(Confirm(table, say.SURE(table.words.lang, losses=losses), lambda: table.play(action)))
    else:
        table.play(action)
