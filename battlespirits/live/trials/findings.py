"""What a trial's games have shown so far. Only counts are kept, so it can run for as long as is wanted."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from battlespirits.cards.deck import Deck
from battlespirits.live.simulation import Rate
from battlespirits.live.trials.games import Run, Trial, play_deal
from battlespirits.live.trials.ranges import Difference, paired, unpaired
from battlespirits.live.workers import in_parallel, uninterrupted


@dataclass
class CardCount:
    """Games in which at least one copy was..."""

    drawn: int = 0
    drawn_and_won: int = 0
    played: int = 0
    turns: int = 0  # the sum of those in which it was first played

    @property
    def mean_turn(self) -> float | None:
        return self.turns / self.played if self.played else None


class ListFindings:
    def __init__(self, deck: Deck, opponents: int) -> None:
        self.deck = deck
        self.against = [Rate(0, 0)] * opponents
        self.cards = {number: CardCount() for number in sorted(deck.cards)}

    @property
    def overall(self) -> Rate:
        return Rate(sum(rate.wins for rate in self.against), sum(rate.games for rate in self.against))

    def add(self, opponent: int, run: Run) -> None:
        won, before = run.winner == 1, self.against[opponent]
        self.against[opponent] = Rate(before.wins + won, before.games + 1)
        for number, count in self.cards.items():
            count.drawn += number in run.drawn
            count.drawn_and_won += won and number in run.drawn
            count.played += number in run.played
            count.turns += run.played.get(number, 0)

    def wins_with(self, number: str) -> tuple[Rate, Rate]:
        """In the games in which the card was drawn, and in the others."""
        count, overall = self.cards[number], self.overall
        others = Rate(overall.wins - count.drawn_and_won, overall.games - count.drawn)
        return Rate(count.drawn_and_won, count.drawn), others

    def gain(self, number: str) -> Difference | None:
        """None until there are games of both kinds."""
        drawn, not_drawn = self.wins_with(number)
        return unpaired(drawn, not_drawn) if drawn.games and not_drawn.games else None


class Findings:
    """Of the trial's first `deals` deals, so the same however they were played, stopped and gone on with."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.deals = 0
        self.lists = [ListFindings(deck, len(trial.opponents)) for deck in trial.lists]
        self.only_a = self.only_b = 0  # deals that the first list won and the last did not, and the reverse

    @property
    def difference(self) -> Difference:
        """The first list's share of wins, less the second's."""
        return paired(self.only_a, self.only_b, self.deals)

    def add(self, runs: Sequence[Run]) -> None:
        """The next deal's games."""
        for findings, run in zip(self.lists, runs, strict=True):
            findings.add(self.deals % len(self.trial.opponents), run)
        a_won, b_won = runs[0].winner == 1, runs[-1].winner == 1
        self.only_a += a_won and not b_won
        self.only_b += b_won and not a_won
        self.deals += 1

    def play_until(self, deals: int, jobs: int = 1, go_on: Callable[[], bool] = lambda: True) -> None:
        """`go_on` is asked after each deal."""
        early: dict[int, list[Run]] = {}  # or stopping would favour the short games
        job = partial(_numbered, self.trial, self.deals)
        with closing(in_parallel(job, deals - self.deals, jobs)) as finished:
            for number, runs in finished:
                early[number] = runs
                with uninterrupted():
                    while self.deals in early:
                        self.add(early.pop(self.deals))
                if not go_on():
                    return


def _numbered(trial: Trial, start: int, offset: int) -> tuple[int, list[Run]]:
    return start + offset, play_deal(trial, start + offset)
