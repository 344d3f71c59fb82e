"""Puzzles in the line mode."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from rich.console import Console
from rich.text import Text

from battlespirits.bots.solver import Proof
from battlespirits.cards.catalogue import fold
from battlespirits.coach.puzzles.attempt import Attempt
from battlespirits.coach.puzzles.book import Puzzle, book
from battlespirits.coach.puzzles.progress import Progress
from battlespirits.coach.puzzles.solution import steps, told
from battlespirits.engine.decision import Decision
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import beginners_game
from battlespirits.text import puzzles as say
from battlespirits.text.phrase import Phrase
from battlespirits.text.table import HINT_IS, PLAY_EASY
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.line.completion import MoveCompleter
from battlespirits.ui.line.loop import COMMANDS, LineGame, Superseded
from battlespirits.ui.line.match import play_lines
from battlespirits.ui.line.reader import Reader
from battlespirits.ui.settings import Settings

# Elsewhere a lone option may not be the only legal move: a spirit's last core can be moved, for one.
_FULLY_LISTED = ("attack", "flash", "burst", "hand")


def play_puzzles(first: Puzzle, progress: Progress, out: Console, reader: Reader, settings: Settings) -> None:
    """That puzzle, and whatever the player goes on to, until they quit or input ends."""
    stage: Puzzle | LiveGame | None = first
    while isinstance(stage, Puzzle):
        lines = _PuzzleLines(Attempt(stage, progress), out, reader, settings)
        lines.play()
        stage = lines.onward
    if stage:
        play_lines(stage, out, reader, settings)


def answer_lines(puzzle: Puzzle, proof: Proof, words: Words) -> list[Text]:
    """Whether there is a win, and its moves in words and in notation."""
    lines = [Text(say.ANSWERS[proof.wins](words.lang, player=words.player(puzzle.player)), look.STRONG)]
    for number, step in enumerate(steps(puzzle, proof.line if proof.wins else ()), 1):
        who = Text(words.player(step.player), look.ACCENT if step.player == puzzle.player else look.FAINT)
        move = told(step.move, step.before, words)
        lines.append(look.join([f"{number:3}", who, move, Text(f"[{step.move}]", look.FAINT)]))
    return [*lines, Text(puzzle.idea.text(words.lang), look.GOOD)] if proof.wins and puzzle.idea else lines


class _PuzzleLines(LineGame):
    live: Attempt
    commands = (*COMMANDS, "retry", "solution")
    help = (*LineGame.help, say.HELP)
    onward: Puzzle | LiveGame | None = None

    @property
    def _goes_on(self) -> bool:
        return self.onward is None

    def _open(self) -> None:
        puzzle, lang = self.live.puzzle, self.lang
        self.print.say(puzzle.heading(lang), look.STRONG)
        self.print.say(say.GOAL_IN_FULL(lang), look.GOOD)
        if not puzzle.solution:
            self.print.say(say.CHECKING(lang), look.FAINT)
            self.print.say(say.VERDICTS[self.live.solution()().wins](lang))
        self.print.say(say.PROMPT_HINT(lang), look.FAINT)

    def _close(self) -> None:
        self._tell()

    def _is_unasked(self, decision: Decision) -> bool:
        return len(decision.options) == 1 and decision.kind in _FULLY_LISTED

    def _step(self) -> None:
        if self.live.prompt is None:
            self._end()
        elif forced := self.live.forced():
            self.live.play(forced)
        else:
            super()._step()

    def _end(self) -> None:
        attempt, lang = self.live, self.lang
        self._tell()
        title, style = (say.SOLVED, look.GOOD) if attempt.solved else (say.NOT_SOLVED, look.BAD)
        self.print.lines([look.join([Text(title(lang), style), attempt.outcome(lang)])])
        if attempt.solved and attempt.puzzle.idea:
            self.print.say(attempt.puzzle.idea.text(lang), look.GOOD)
        if attempt.completes_the_book:
            self.print.say(say.ALL_SOLVED(lang, count=len(book())), look.GOOD)
        offers = self._offers()
        while self.onward is None:
            self.print.say(say.TYPE_ONE(lang), look.ACCENT)
            for number, (word, label, _) in enumerate(offers, 1):
                self.print.say(f"{number:3}  {word:9} {label(lang)}")
            names = [word for word, _, _ in offers]
            word, _, rest = fold(self.reader.read(MoveCompleter(self.words, names, (), ()))).partition(" ")
            for number, (name, _, take) in enumerate(offers, 1):
                if word in (name, str(number)):
                    take()
                    break
            else:
                self._general(word, rest)

    def _offers(self) -> Sequence[tuple[str, Phrase, Callable[[], object]]]:
        attempt, offers = self.live, list[tuple[str, Phrase, Callable[[], object]]]()
        if attempt.following:
            offers.append(("next", say.NEXT_PUZZLE, partial(setattr, self, "onward", attempt.following)))
        if attempt.leads_to_a_game:
            offers.append(("game", PLAY_EASY, self._start_game))
        offers.append(("retry", say.START_AGAIN, self._retry))
        if not attempt.solved:
            offers.append(("hint", say.HINT_AND_RETRY, partial(self._retry, hinted=True)))
        return [
            *offers,
            ("solution", say.SEE_SOLUTION, self._solution),
            ("quit", say.LEAVE, partial(self._general, "quit", "")),
        ]

    def _start_game(self) -> None:
        self.onward = LiveGame.start(beginners_game(secrets.randbits(32)))

    def _general(self, word: str, rest: str) -> bool:
        if word in (own := {"retry": self._retry, "solution": self._solution}) and not rest:
            own[word]()
            return True
        return super()._general(word, rest)

    def _retry(self, *, hinted: bool = False) -> NoReturn:
        self.live.restart()
        self._told = len(self.live.events)
        self.print.say(say.RESTARTED(self.lang))
        if hinted:
            self._hint()
        raise Superseded

    def _solution(self) -> None:
        self.print.lines(answer_lines(self.live.puzzle, self.live.solution()(), self.words))
        self.live.note_help("solution")

    def _hint(self, decision: Decision | None = None) -> None:
        lang = self.lang
        if nudge := self.live.nudge():
            self.print.say(say.NUDGE(lang, hint=nudge.text(lang)), look.GOOD)
            self.print.say(say.MORE_HINT(lang), look.FAINT)
            return
        move, why_not = self.live.lead()()
        if move:
            hint = HINT_IS(lang, move=told(move, self.live.view("all"), self.words))
            self.print.say(f"{hint}  [{move}]", look.GOOD)
        else:
            self.print.say(why_not(lang), look.WARN)
            if why_not == say.WIN_GONE:
                self.print.say(say.UNDO_OR_RETRY(lang))
