"""A puzzle at the table: the goal, the hint, a retry, the solution, and what comes after."""

from dataclasses import replace
from functools import partial

from rich.text import Text

from battlespirits.bots.solver import Proof
from battlespirits.coach.puzzles.attempt import Attempt
from battlespirits.coach.puzzles.book import Puzzle, book
from battlespirits.coach.puzzles.progress import Progress
from battlespirits.engine.actions import Action
from battlespirits.live.game import LiveGame
from battlespirits.text import puzzles as say
from battlespirits.text.phrase import Lang
from battlespirits.text.table import HINT, THEIR_CARDS
from battlespirits.ui import look
from battlespirits.ui.board import Panel, Scene
from battlespirits.ui.puzzles.hint import NextMove
from battlespirits.ui.puzzles.solution import SolutionViewer
from battlespirits.ui.table import Moment, Offer, TableScreen
from battlespirits.ui.table.mode import Mode
from battlespirits.ui.table.onward import Onward, easy_game
from battlespirits.ui.widgets.frame import named_key
from battlespirits.ui.widgets.lines import Line

_HEADING = 40  # cells


class PuzzleTable(TableScreen):
    """It is its own coach, one that forbids nothing."""

    live: Attempt
    may_concede = False

    def __init__(self, puzzle: Puzzle, progress: Progress) -> None:
        super().__init__(Attempt(puzzle, progress), coach=self)
        self._puzzle = puzzle
        self._verdict = None if puzzle.solution else say.CHECKING  # on a user's own position

    def opened(self) -> None:
        super().opened()
        if self._verdict:
            self.shell.host.work(self.live.solution(), self._checked)

    def _checked(self, proof: Proof) -> None:
        self._verdict = say.VERDICTS[proof.wins]

    def closed(self) -> None:
        """Nothing was saved, so there are no last words."""

    def _scene(self) -> Scene:
        heading = look.cut(self._puzzle.heading(self.lang), _HEADING)
        return replace(super()._scene(), banner=Text(f" {heading} ", look.GOOD_CHIP))

    def veto(self, live: LiveGame, action: Action, lang: Lang) -> None:
        return None

    def guidance(self, live: LiveGame, moment: Moment, lang: Lang) -> list[Line]:
        puzzle = self._puzzle
        if moment.doing == "over":
            return [Text(puzzle.idea.text(lang), "not bold")] if self.live.solved and puzzle.idea else []
        said = [self._verdict(lang)] if self._verdict else []
        if self.live.nudged and puzzle.hint and not isinstance(self.table.mode, NextMove):
            said.append(say.NUDGE(lang, hint=puzzle.hint.text(lang)))
        keys = [*((offer.key, offer.word) for offer in self.offers()), ("Tab", THEIR_CARDS)]
        named = (named_key(key, word(lang)) for key, word in keys)
        return [*said, look.join([say.GOAL(lang), Text.assemble(look.join(named), style="not bold default")])]

    def offers(self) -> list[Offer]:
        return [
            Offer("!", say.NEXT_MOVE if self.live.nudged else HINT, say.GET_HINT, self._hint),
            Offer("@", say.RETRY, say.START_AGAIN, self._retry),
            Offer("#", say.SOLUTION, say.SEE_SOLUTION, self._show_solution),
        ]

    def _hint(self) -> None:
        table = self.table
        if table.prompt is None:
            self._retry()
        if self.live.nudge() or not table.asks_a_person or isinstance(table.mode, NextMove):
            return
        del table.modes[1:]
        table.push(NextMove(table, self.live))

    def _retry(self) -> None:
        self.live.restart()
        self.table.tell(say.RESTARTED(self.lang), look.ACCENT)
        self.table.carry_on()

    def _show_solution(self) -> None:
        self.shell.open(SolutionViewer(self.live, self._retry))

    def ending(self) -> Mode:
        lang, solved = self.lang, self.live.solved
        title, chip = (say.SOLVED, look.GOOD_CHIP) if solved else (say.NOT_SOLVED, look.ALERT_CHIP)
        lines = [Text.assemble((f"   {title(lang)}   ", chip)), Text(self.live.outcome(lang), look.STRONG)]
        if self.live.completes_the_book:
            lines.append(Text(say.ALL_SOLVED(lang, count=len(book())), look.GOOD))
        offers = [offer._replace(key=str(key)) for key, offer in enumerate(self._afterwards(), 1)]
        return Onward(self.table, Panel("", lines, centered=True), offers)

    def _afterwards(self) -> list[Offer]:
        hint, retry, solution = self.offers()
        if not self.live.solved:
            return [retry, hint._replace(word=HINT, label=say.HINT_AND_RETRY), solution]
        offers = []
        if following := self.live.following:
            offers.append(Offer("", say.NEXT, say.NEXT_PUZZLE, partial(self._go_on_to, following)))
        if self.live.leads_to_a_game:
            offers.append(easy_game("", self.shell))
        return [*(offers or [retry]), solution]

    def _go_on_to(self, puzzle: Puzzle) -> None:
        self.shell.replace(PuzzleTable(puzzle, self.live.progress))
