"""Many games between two bots, counted as they finish. The result is the same for any number of processes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.decklists.legality import deck_problems
from battlespirits.engine.chance import mix
from battlespirits.engine.state import Reason, RuleSet
from battlespirits.errors import DeckError
from battlespirits.files.problems import Problems
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup, Who
from battlespirits.live.workers import in_parallel, uninterrupted
from battlespirits.records.logfile import SUFFIX

Z = 1.96  # 95% of a normal distribution


@dataclass(frozen=True)
class Series:
    """`games` games for each pairing of one of `decks1` with one of `decks2`, the first move alternating."""

    bots: tuple[Who, Who]
    decks1: Sequence[Deck]
    decks2: Sequence[Deck]
    games: int
    seed: int = 0
    rules: RuleSet = "casual"
    log_dir: Path | None = None

    @property
    def total(self) -> int:
        return self.games * len(self.decks1) * len(self.decks2)

    def place(self, number: int) -> tuple[int, int, int]:
        """A game's two decks, by index, and its round. A round has one game of each pairing."""
        round_, pairing = divmod(number, len(self.decks1) * len(self.decks2))
        return *divmod(pairing, len(self.decks2)), round_

    def setup(self, number: int) -> Setup:
        row, column, round_ = self.place(number)
        seats = Seat(self.bots[0], self.decks1[row]), Seat(self.bots[1], self.decks2[column])
        # Pairings begin with either player in turn, so an odd number of games favours neither.
        first = 1 + (round_ + row + column) % 2
        return Setup(seats, mix(self.seed, row, column, round_) >> 16, first, self.rules)

    @property
    def log_prefix(self) -> str:
        return f"game-{self.seed}-"

    def log(self, number: int) -> Path | None:
        if self.log_dir is None:
            return None
        return self.log_dir / f"{self.log_prefix}{number + 1:0{len(str(self.total))}}{SUFFIX}"


class Outcome(NamedTuple):
    number: int
    first: int | None
    winner: int | None
    reason: Reason
    turns: int
    saved: bool


class Rate(NamedTuple):
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval, which holds for few games and lopsided results too."""
        if not self.games:
            return 0.0, 1.0
        middle = self.wins + Z * Z / 2
        reach = Z * sqrt(self.wins * (self.games - self.wins) / self.games + Z * Z / 4)
        whole = self.games + Z * Z
        return max(0.0, (middle - reach) / whole), min(1.0, (middle + reach) / whole)


@dataclass
class Score:
    p1_wins: int = 0
    p2_wins: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.p1_wins + self.p2_wins + self.draws

    def rate(self, player: int = 1) -> Rate:
        return Rate(self.p1_wins if player == 1 else self.p2_wins, self.games)

    @classmethod
    def total(cls, scores: Iterable["Score"]) -> "Score":
        parts = [(score.p1_wins, score.p2_wins, score.draws) for score in scores]
        return cls(*map(sum, zip(*parts, strict=True)))


@dataclass
class Tally:
    """Counts only, so its size does not depend on the number of games."""

    table: list[list[Score]]  # a row for each of player 1's decks, a column for each of player 2's
    first_player_wins: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # games by their number of turns
    endings: Counter[Reason] = field(default_factory=Counter)
    unsaved: int = 0  # logs that could not be written
    interrupted: bool = False

    @property
    def score(self) -> Score:
        return Score.total(score for row in self.table for score in row)

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def first_player(self) -> Rate:
        return Rate(self.first_player_wins, self.games)

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / max(1, self.games)

    def add(self, series: Series, outcome: Outcome) -> None:
        row, column, _ = series.place(outcome.number)
        score = self.table[row][column]
        score.p1_wins += outcome.winner == 1
        score.p2_wins += outcome.winner == 2
        score.draws += outcome.winner is None
        self.first_player_wins += outcome.winner == outcome.first
        self.lengths[outcome.turns] += 1
        self.endings[outcome.reason] += 1
        self.unsaved += series.log_dir is not None and not outcome.saved


def play_game(series: Series, number: int) -> Outcome:
    """Raises DeckError for an illegal deck, and LogError if the game's log exists."""
    setup, log = series.setup(number), series.log(number)
    with closing(LiveGame.start(setup, log, save=log is not None, durable=False)) as live:
        while (result := live.result) is None:
            live.play(live.think()())
        turns = sum(event.kind == "turn" for event in live.events)
        return Outcome(number, setup.first, result.winner, result.reason, turns, live.saved)


def check_legal(decks: Iterable[Deck], rules: RuleSet) -> None:
    """Raises DeckError."""
    for deck in decks:
        if problems := deck_problems(deck, catalogue(), tournament=rules == "tournament"):
            raise DeckError(Problems(problems, deck.name))


def simulate(series: Series, jobs: int = 1, progress: Callable[[Tally], bool | None] | None = None) -> Tally:
    """Play the series, in this process if `jobs` is 1. Raises as `play_game` does.

    `progress` gets the tally after each game. If it returns False, or at Ctrl-C, the games finished so far
    are returned as `interrupted`.
    """
    check_legal((*series.decks1, *series.decks2), series.rules)
    tally = Tally([[Score() for _ in series.decks2] for _ in series.decks1])
    try:
        with closing(in_parallel(partial(play_game, series), series.total, jobs)) as outcomes:
            for outcome in outcomes:
                with uninterrupted():
                    tally.add(series, outcome)
                if progress and progress(tally) is False:
                    break
    except KeyboardInterrupt:
        tally.interrupted = True
    tally.interrupted |= tally.games < series.total
    return tally
