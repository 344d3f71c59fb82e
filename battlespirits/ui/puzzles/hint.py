"""The next move of a win from where the player stands, or the news that there is none."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.coach.puzzles.attempt import Attempt, Lead
from battlespirits.coach.puzzles.solution import told
from battlespirits.text import puzzles as say
from battlespirits.text.table import FOLLOW, HINT_IS
from battlespirits.ui import look
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.table.mode import KeyList, Mode, subject_of
from battlespirits.ui.table.table import Table
from battlespirits.ui.widgets.lines import Line


class NextMove(Mode):
    doing = "looking"

    def __init__(self, table: Table, attempt: Attempt) -> None:
        super().__init__(table)
        self.tray = table.mode.tray
        self._lead = Lead(why_not=say.SEARCHING)
        table.shell.host.work(attempt.lead(), self._found)

    def _found(self, lead: Lead) -> None:
        self._lead = lead

    def question(self) -> Line:
        move, why_not = self._lead
        if move is None:
            return Text(why_not(self.lang), look.FAINT if why_not == say.SEARCHING else look.WARN)
        return Text(HINT_IS(self.lang, move=told(move, self.table.deciders_view, self.words)), look.GOOD)

    def remarks(self, width: int) -> Sequence[Line]:
        return [say.GO_BACK(self.lang)] if self._lead == Lead(why_not=say.WIN_GONE) else []

    def subject(self) -> InPlay | str | None:
        return None if self.cursor else subject_of(self._lead.move, self.scene)

    def keys(self) -> KeyList:
        return [("Enter", FOLLOW)] if self._lead.move else []

    def key(self, key: str) -> bool:
        if key == "enter" and self._lead.move:
            self.table.play(self._lead.move)
        return key == "enter" or super().key(key)
