"""A puzzle's solution, stepped through on the board. The attempt stays as it was."""

from collections.abc import Callable

from rich.text import Text

from battlespirits.bots.solver import Proof
from battlespirits.coach.puzzles.attempt import Attempt
from battlespirits.coach.puzzles.solution import Step, steps, told
from battlespirits.text import menus, replay
from battlespirits.text import puzzles as say
from battlespirits.ui import look
from battlespirits.ui.board import Scene, Spot, draw_board, log_lines
from battlespirits.ui.board.log import faded, in_action
from battlespirits.ui.board.status import shortened
from battlespirits.ui.cardview.seen import SeenCards, in_sight, place_of
from battlespirits.ui.clicks import WHEEL
from battlespirits.ui.screen import Screen
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, key_line
from battlespirits.ui.widgets.lines import fill, wrap

_TOLD_ROWS = 6
_STEPS = {"right": 1, "down": 1, " ": 1, "left": -1, "up": -1, "backspace": -1, **WHEEL}


class SolutionViewer(Screen):
    """It opens on the position, so the solution counts as seen only from its first move."""

    leaves_on_q = True

    def __init__(self, attempt: Attempt, retry: Callable[[], None]) -> None:
        self._attempt, self._retry = attempt, retry
        self._start = attempt.puzzle.game().view("all")
        self._opening = say.SEARCHING
        self._steps: list[Step] = []
        self._made = 0

    def opened(self) -> None:
        self._words = self._attempt.words(self.lang)
        self.shell.host.work(self._attempt.solution(), self._found)

    def _found(self, proof: Proof) -> None:
        self._opening = say.SOLUTION_START if proof.wins else say.VERDICTS[proof.wins]
        self._steps = steps(self._attempt.puzzle, proof.line if proof.wins else ())

    def _scene(self) -> Scene:
        made, words = self._steps[: self._made], self._words
        past = log_lines((event for step in made[:-1] for event in step.events), words, "all")
        now = made[-1].events if made else []
        return Scene(
            (made[-1].after if made else self._start).board(),
            words,
            "all",
            self.shell.settings.ascii,
            log=[*map(faded, past), *log_lines(now, words, "all")],
            banner=Text(f" {say.SOLUTION_TITLE(self.lang)} ", look.WARN_CHIP),
            near=self._attempt.player,
            subject=in_action(now),
        )

    def draw(self, width: int, height: int) -> list[Text]:
        scene = self._scene()
        lines = [line for paragraph in self._told() for line in wrap(paragraph, width, hang=2)]
        lines = shortened(lines, _TOLD_ROWS, width)
        scene.footer = [*fill(lines, max(2, len(lines))), key_line(self._keys(), width)]
        return draw_board(scene, width, height)

    def _told(self) -> list[Text]:
        if not self._made:
            return [Text(self._opening(self.lang), look.STRONG)]
        step, words, idea = self._steps[self._made - 1], self._words, self._attempt.puzzle.idea
        chip = look.ACCENT_CHIP if step.player == self._attempt.player else look.MUTED_CHIP
        move = Text.assemble(
            (f"{self._made}/{len(self._steps)} ", look.FAINT),
            (f" {words.player(step.player)} ", chip),
            (f" {told(step.move, step.before, words)}", look.STRONG),
        )
        return [move, Text(idea.text(self.lang), look.GOOD)] if idea and step.after.result else [move]

    def _keys(self) -> Keys:
        stepping = [(theme.marks(self.shell.settings.ascii).left_right, replay.STEP)] if self._steps else []
        keys = [*stepping, ("@", say.TRY_IT), (".", replay.CARDS_KEY), ("Esc", menus.BACK)]
        return [(key, meaning(self.lang)) for key, meaning in keys]

    def key(self, key: str) -> None:
        count = len(self._steps)
        if key in (leaps := _STEPS | {"enter": 1, "home": -count, "end": count}):
            self._made = max(0, min(self._made + leaps[key], count))
            if self._made:
                self._attempt.note_help("solution")
        elif key == "." or Spot.clicked(key):
            scene = self._scene()
            if cards := list(in_sight(scene)):
                wanted = scene.at(Spot.clicked(key)) or scene.explained()
                self.shell.open(SeenCards(replay.CARDS(self.lang), scene, cards, place_of(wanted, cards)))
        elif key in ("escape", "@"):
            self.shell.close()
            if key == "@":
                self._retry()
