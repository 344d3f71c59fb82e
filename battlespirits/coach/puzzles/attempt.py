"""One player's tries at one puzzle. The table and the line mode both play through it."""

from collections.abc import Callable, Iterable
from functools import partial
from threading import Lock
from typing import NamedTuple

from battlespirits.bots.solver import WORK, Proof, best_defence, solve
from battlespirits.coach.puzzles.book import SEED, Puzzle, open_state
from battlespirits.coach.puzzles.progress import Help, Progress
from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.board import SEATS
from battlespirits.engine.decision import Prompt
from battlespirits.engine.events import Event
from battlespirits.engine.state import State, opponent
from battlespirits.game import Game
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.text import puzzles as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.words import Words

Line = tuple[Action, ...]

FEW = 3
_HASTY = WORK // 10  # for each defence in a position that a whole budget did not decide


class Lead(NamedTuple):
    """The next move of a win, or why there is none."""

    move: Action | None = None
    why_not: Phrase = say.WIN_GONE


class Attempt(LiveGame):
    """A game that nothing more is asked of once its turn is over. It is not saved."""

    open_cards = True

    def __init__(self, puzzle: Puzzle, progress: Progress) -> None:
        self.puzzle, self.progress, self.player = puzzle, progress, puzzle.player
        one, two = (Seat("human" if player == self.player else "hard") for player in SEATS)
        super().__init__(Setup((one, two), SEED, position=puzzle.position))
        self.nudged = False  # whether the written hint has been given
        self._made: list[Action] = []
        # By the moves so far. One proof serves its whole line, so hints never lead in a circle, and
        # whoever follows the solution meets the defence that it shows.
        self._proofs: dict[Line, Proof] = {}
        self._proving = Lock()
        if puzzle.solution:
            self._keep((), Proof(True, _exactly(puzzle.game(), puzzle.solution)))

    def words(self, lang: Lang) -> Words:
        names = {self.player: say.CHALLENGER(lang), opponent(self.player): say.DEFENDER(lang)}
        return Words(lang, self.faces, names)

    @property
    def prompt(self) -> Prompt | None:
        return None if any(event.kind == "turn" for event in self.events) else super().prompt

    @property
    def solved(self) -> bool:
        """Leaving the defender no deck counts: they lose before anything is asked in their turn."""
        return self.result is not None and self.result.winner == self.player

    def forced(self) -> Action | None:
        """For the defender too: with open cards, a quick pass gives nothing away."""
        decision = self._game.decision
        return PASS if self.prompt and decision and decision.options == [PASS] else None

    def play(self, action: Action | str) -> list[Event]:
        action = self._game.exact(action)
        events = super().play(action)
        self._made.append(action)
        if self.solved:
            self.progress.note_solved(self.puzzle)
        return events

    def undo(self) -> None:
        super().undo()
        del self._made[self._moves :]

    def restart(self) -> None:
        """Back to the position. What the hints have said and found is kept."""
        super().__init__(self.setup)
        self._made.clear()

    def outcome(self, lang: Lang) -> str:
        """Why it is solved or not, once it is over."""
        return self.words(lang).result(*self.result) if self.result else say.TURN_OVER(lang)

    @property
    def following(self) -> Puzzle | None:
        """The puzzle to go on to, once one of the book's is solved."""
        return self.progress.next_unsolved(self.puzzle) if self.solved and self.puzzle.number else None

    @property
    def completes_the_book(self) -> bool:
        return self.solved and bool(self.puzzle.number) and self.following is None

    @property
    def leads_to_a_game(self) -> bool:
        """Once a few are solved, a whole game is the next step."""
        return self.solved and bool(self.puzzle.number) and self.progress.count >= FEW

    def note_help(self, seen: Help) -> None:
        self.progress.note_help(self.puzzle, seen)

    def take_notices(self, lang: Lang) -> list[str]:
        return self.progress.take_notices(lang)

    # Each of these gives a job. It works on a snapshot, so in any thread.

    def think(self) -> Callable[[], Action]:
        known, at_start = self._proofs.get(tuple(self._made)), self._proofs.get(())
        if known and known.wins:
            return lambda: known.line[0]
        work = _HASTY if at_start and at_start.wins is None else WORK
        return partial(best_defence, open_state(self._game), work)

    def solution(self) -> Callable[[], Proof]:
        """From the puzzle's start."""
        return partial(self._prove, (), open_state(self.puzzle.game()))

    def lead(self) -> Callable[[], Lead]:
        """From where the player stands, while they are asked."""
        made, state = tuple(self._made), open_state(self._game)
        self.note_help("hint")

        def find() -> Lead:
            proof, at_start = self._prove(made, state), self._proofs.get(())
            if proof.wins:
                return Lead(proof.line[0])
            if proof.wins is None:
                return Lead(why_not=say.WIN_UNKNOWN)
            return Lead(why_not=say.WIN_GONE if at_start and at_start.wins else say.NO_WIN_HERE)

        return find

    def nudge(self) -> Phrase | None:
        """The written hint, the first time that a hint is wanted."""
        if self.nudged or self.puzzle.hint is None:
            return None
        self.nudged = True
        self.note_help("hint")
        return self.puzzle.hint

    def _prove(self, made: Line, state: State) -> Proof:
        with self._proving:  # a second job may want the very same proof
            if made not in self._proofs:
                self._keep(made, solve(state))
            return self._proofs[made]

    def _keep(self, made: Line, proof: Proof) -> None:
        for done in range(len(proof.line) or 1):
            self._proofs.setdefault(made + proof.line[:done], proof._replace(line=proof.line[done:]))


def _exactly(game: Game, moves: Iterable[str]) -> Line:
    line = []
    for move in moves:
        line.append(game.exact(move))
        game.apply(line[-1])
    return tuple(line)
