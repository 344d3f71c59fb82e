"""What is known of a game so far. A review never changes: more work gives another."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from battlespirits.bots.outlook import WON
from battlespirits.bots.plans import Deed
from battlespirits.coach.reasons import Reason
from battlespirits.coach.review.course import Course
from battlespirits.engine.actions import Action, Play
from battlespirits.engine.events import Event
from battlespirits.live.verify import Difference
from battlespirits.records import Record

WORST = 3  # of each player's mistakes, shown at first
_SWINGS = 3
_LARGE_SWING = 80


class Mistake(NamedTuple):
    n: int
    turn: int  # in which it was decided
    player: int
    played: Action
    better: Action
    then: tuple[Deed, ...]  # the cards that would have followed it in the main step, without their cores
    chances: int  # the player's own after the better move, for all that they knew
    loss: int
    missed_win: bool
    reason: Reason


class Swing(NamedTuple):
    """What cards from a deck changed, beyond what was to be expected of them."""

    n: int
    turn: int
    player: int  # whose cards they were
    gain: int  # in that player's chances
    event: Event


@dataclass(frozen=True)
class Review:
    record: Record
    course: Course
    difference: Difference | None  # where today's rules part from the log
    players: tuple[int, ...]  # whose decisions are judged
    # Each by the move's `n`. Chances are player 1's, with both hands open.
    chances: Mapping[int, int] = field(default_factory=dict)
    expected: Mapping[int, int] = field(default_factory=dict)  # before the move's draws are seen
    verdicts: Mapping[int, Mistake | None] = field(default_factory=dict)

    @classmethod
    def begun(cls, record: Record, player: int | None = None) -> Review:
        return cls(record, *Course.of(record), (player,) if player else (1, 2))

    @property
    def moves(self) -> range:
        """Each `n` that can be reviewed, with 0 for the start."""
        return range(self.difference.step if self.difference else len(self.record.steps))

    @cached_property
    def seats(self) -> tuple[int, int]:
        """First the player whom the review is for."""
        people = [player for player in self.players if self.is_person(player)]
        return (1, 2) if (people or self.players)[0] == 1 else (2, 1)

    def is_person(self, player: int) -> bool:
        return self.record.header.players[player - 1].who == "human"

    # The chances

    @cached_property
    def points(self) -> list[int]:
        """Where the chances are worked out. A forced pass after which nothing happens cannot change them."""
        return sorted(
            {*(n for n in self.moves if not n or self.record.steps[n].events), *self.course.choices}
        )

    @property
    def graphed(self) -> bool:
        return len(self.chances) == len(self.points)

    @cached_property
    def _known(self) -> list[int]:
        return sorted(self.chances)

    def chance(self, n: int, player: int = 1) -> int | None:
        """After that move, or the nearest before it that has been worked out."""
        place = bisect_right(self._known, n)
        return own(self.chances[self._known[place - 1]], player) if place and n in self.moves else None

    # Luck

    @cached_property
    def _luck(self) -> list[Swing]:
        swings = []
        for n, expected in sorted(self.expected.items()):
            step = self.record.steps[n]
            event = next(filter(from_a_deck, step.events))
            gain = own(self.chances[n], event.player) - own(expected, event.player)
            swings.append(Swing(n, step.turn, event.player, gain, event))
        return swings

    def luck(self, player: int) -> int:
        """What the player's own cards gave them over the game, beyond what was to be expected."""
        return sum(swing.gain for swing in self._luck if swing.player == player)

    @cached_property
    def swings(self) -> list[Swing]:
        """The few large ones, the largest first."""
        large = (swing for swing in self._luck if abs(swing.gain) >= _LARGE_SWING)
        return sorted(large, key=lambda swing: -abs(swing.gain))[:_SWINGS]

    # Mistakes

    @cached_property
    def decisions(self) -> list[int]:
        """The moves that are to be judged."""
        return [n for n in self.course.choices if self.course.mover(n) in self.players]

    def unjudged(self, player: int | None = None) -> list[int]:
        waiting = (n for n in self.decisions if n not in self.verdicts)
        return [n for n in waiting if player in (None, self.course.mover(n))]

    @property
    def progress(self) -> tuple[int, int]:
        """How many decisions are judged, of how many."""
        return len(self.decisions) - len(self.unjudged()), len(self.decisions)

    @property
    def complete(self) -> bool:
        return self.graphed and not self.unjudged()

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """The worst first. One error is listed once, at however many decisions of a turn it was made."""
        errors: dict[object, list[Mistake]] = {}
        for mistake in filter(None, map(self.verdicts.get, self.decisions)):
            errors.setdefault(_error(mistake), []).append(mistake)
        # A win that is still there at the next decision has not been thrown away yet.
        once = (
            alike[-1] if alike[0].missed_win else min(alike, key=_worst_first) for alike in errors.values()
        )
        by_move: dict[object, Mistake] = {}
        for mistake in sorted(once, key=_worst_first):
            by_move.setdefault((self.course.begun_by(mistake.n), mistake.missed_win), mistake)
        return list(by_move.values())

    def worst(self, player: int, count: int | None = WORST) -> list[Mistake]:
        """So many of the player's, worst first. No other mistake takes the place of a missed win."""
        all_own = [mistake for mistake in self.mistakes if mistake.player == player]
        return sorted(sorted(all_own, key=lambda mistake: not mistake.missed_win)[:count], key=_worst_first)


def own(chance: int, player: int) -> int:
    """Player 1's chance as this player's."""
    return chance if player == 1 else WON - chance


def from_a_deck(event: Event) -> bool:
    """Whether it brought to light cards that nobody could have known."""
    return event.kind in ("drew", "viewed", "revealed", "discarded") and event.detail != "hand"


def _error(mistake: Mistake) -> object:
    """What two mistakes share if they are one and the same: the turn, and what was left undone."""
    better = mistake.better.card if isinstance(mistake.better, Play) else mistake.better
    return mistake.turn, mistake.player, mistake.missed_win or better


def _worst_first(mistake: Mistake) -> tuple[int, int]:
    return -mistake.loss, mistake.n
