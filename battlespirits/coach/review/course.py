"""A recorded game played again, so that there is a view at each of its decisions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from battlespirits.engine.actions import CONCEDE, Action
from battlespirits.game import Game
from battlespirits.live.setup import Setup
from battlespirits.live.verify import Difference, setup_of, verify
from battlespirits.records import Record

FREE_CHOICES = ("first", "mulligan", "main", "attack", "flash", "block", "burst")  # that no effect asks for


@dataclass(frozen=True)
class Course:
    """Move `n` is the log's, counted from 1. It leads from `games[n - 1]` to `games[n]`."""

    setup: Setup
    moves: tuple[tuple[int, str], ...]  # who, and what

    @classmethod
    def of(cls, record: Record) -> tuple[Course, Difference | None]:
        """As far as today's rules repeat the record, and why no further."""
        difference = verify(record)
        steps = record.steps[1 : difference.step if difference else None]
        return cls(setup_of(record), tuple((step.player, step.move) for step in steps)), difference

    @cached_property
    def games(self) -> list[Game]:
        """Never play on in one of them."""
        games = [self.setup.new_game()]
        for player, move in self.moves:
            games.append(game := games[-1].copy())
            game.concede(player) if move == str(CONCEDE) else game.apply(move)
        return games

    def mover(self, n: int) -> int:
        return self.moves[n - 1][0]

    def action(self, n: int) -> Action:
        return self.games[n - 1].exact(self.moves[n - 1][1])

    def begun_by(self, n: int) -> int:
        """The player's own move whose effect asked this question of them. Else this move."""
        while n > 1 and self.mover(n - 1) == self.mover(n):
            if (asked := self.games[n - 1].decision) is None or asked.kind in FREE_CHOICES:
                break
            n -= 1
        return n

    def is_won_in_that_turn(self, n: int) -> bool:
        """By the player who made this move. An empty deck loses only as the next turn starts."""
        before, last = (self.games[at].view("all") for at in (n - 1, -1))
        if last.result is None or last.result.winner != self.mover(n):
            return False
        return last.board()["turn"] <= before.board()["turn"] + (last.result.reason == "deck")

    @cached_property
    def choices(self) -> list[int]:
        """The moves for which the mover was asked, and had a choice. A main step does not list every move."""
        return [
            n
            for n in range(1, len(self.moves) + 1)
            if (asked := self.games[n - 1].decision)
            and asked.player == self.mover(n)
            and (asked.kind == "main" or asked.options != [self.action(n)])
        ]

    def __reduce__(self) -> tuple[object, ...]:
        """A worker plays the moves again, which is quicker than sending it the games."""
        return Course, (self.setup, self.moves)
