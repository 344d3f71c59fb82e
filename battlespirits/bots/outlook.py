"""How likely a player is to win, judged at the start of a main step by a small network.

Its inputs are the counts of counts.py, and a few numbers for each card that say what the counts miss.
benchmarks/fit_outlook.py fits both on self-play, and writes weights.json. All of it is in whole numbers.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct

from battlespirits.bots.counts import counts
from battlespirits.cards.model import Card
from battlespirits.engine.state import Side, State, opponent

WON = 1000

WEIGHTS = Path(__file__).with_name("weights.json")
ONE = 1 << 16  # in weights and log-odds
_LANE = 64  # bits
_ZERO = 1 << _LANE - 1
_SUREST = 8 * ONE


def chances(state: State, player: int) -> int:
    """From 0 for a lost game to WON."""
    if state.result:
        return WON // 2 if state.result.winner is None else WON * (state.result.winner == player)
    movers = _logistic(network().odds(state))
    return movers if player == state.active else WON - movers


class Network:
    """One hidden layer. An input's weights lie side by side in one integer, so one product serves all."""

    def __init__(self, text: str) -> None:
        weights = json.loads(text)
        self.inputs: list[str] = list(weights["inputs"])
        self._rows = [_packed(row) for row in weights["inputs"].values()]
        self._bias = _packed([_ZERO + bias for bias in weights["bias"]])
        self._out: list[int] = weights["out"]
        self._lanes = Struct(f"<{len(weights['bias'])}Q")
        self._cards: dict[str, list[int]] = weights["cards"]
        self._traits = len(next(iter(self._cards.values()))) // 2
        self._plain = [0] * (2 * self._traits + 1)  # a token, or a card that is newer than the weights

    def odds(self, state: State) -> int:
        """The turn player's log-odds."""
        mover, waiter = state.sides[state.active], state.sides[opponent(state.active)]
        inputs = [*counts(state, mover).values(), *counts(state, waiter).values()]
        inputs += self._learnt(mover) + self._learnt(waiter)
        sums = sum(map(mul, inputs, self._rows), self._bias)
        direct, *hidden = self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))
        excited = [
            weight * (each - _ZERO) for weight, each in zip(self._out, hidden, strict=True) if each > _ZERO
        ]
        return int(direct) - _ZERO + sum(excited) // ONE

    def _learnt(self, side: Side) -> list[int]:
        """The cards' own numbers: summed over the field, summed over the hand, and the deck's mean."""
        field = self._summed(unit.card for unit in side.field)
        hand = self._summed((*side.hand, side.burst) if side.burst else side.hand)
        deck = sum([self._cards.get(card.id, self._plain)[-1] for card in side.deck])
        return [*field[: self._traits], *hand[self._traits : -1], deck // max(1, len(side.deck))]

    def _summed(self, cards: Iterable[Card]) -> list[int]:
        rows = [self._cards.get(card.id, self._plain) for card in cards]
        return [*map(sum, zip(self._plain, *rows, strict=True))]


@cache
def network() -> Network:
    return Network(WEIGHTS.read_text(encoding="utf-8"))


def _packed(row: Sequence[int]) -> int:
    return sum(weight << _LANE * lane for lane, weight in enumerate(row))


def _logistic(odds: int) -> int:
    power = ONE * ONE + max(-_SUREST, min(odds, _SUREST)) * ONE // 1024
    for _ in range(10):  # e to the x is nearly (1 + x/1024) to the 1024
        power = power * power // (ONE * ONE)
    return (WON * power + (power + ONE * ONE) // 2) // (power + ONE * ONE)
