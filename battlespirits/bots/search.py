"""Comparing lines of play by trying each in the same imagined deals."""

from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from battlespirits.bots.outlook import chances
from battlespirits.bots.playout import Line, play_out
from battlespirits.bots.trying import Budget
from battlespirits.engine.state import State

_TRUST = 100  # in the first line, shared among the deals: a lead in only a few is mostly luck
_SOONER = 10
_FIRST_CUT = 4  # deals before any line is dropped


class Effort(NamedTuple):
    turns: range  # a line is judged so many turns on, at the mean of these
    deals: int  # at most
    margin: int  # by how much a line must beat `normal`'s, in chances
    work: int  # at most; see Budget


def best_line(deal: Callable[[int], State], player: int, lines: Sequence[Line], effort: Effort) -> Line:
    """The line that fares best. The first is `normal`'s, and stands unless another does better."""
    budget = Budget(effort.work)
    results: dict[int, list[int]] = {index: [] for index in range(len(lines))}
    for number in range(effort.deals):
        if len(results) == 1:
            break
        dealt = deal(number)
        values = {index: _value(dealt, player, lines[index], effort, budget) for index in results}
        if budget.left <= 0:
            break
        for index, value in values.items():
            results[index].append(value + (0 if index else effort.margin))
        if number + 1 >= _FIRST_CUT:
            best = _leader(results)
            results = {i: own for i, own in results.items() if i == best or _may_catch_up(own, results[best])}
    if results.get(0):
        results[0][0] += _TRUST
    return lines[_leader(results)]


def _value(dealt: State, player: int, line: Line, effort: Effort, budget: Budget) -> int:
    """The player's chances after this line in this deal. It means nothing if the budget has run out."""
    state = dealt.copy()
    turns = play_out(state, line, budget)
    total = 0
    for ahead in range(1, effort.turns.stop):
        next(turns, None)
        if ahead in effort.turns:
            total += chances(state, player)
    value = total // len(effort.turns)
    if state.result:  # win soon, and lose late
        early = _SOONER * (dealt.turn + effort.turns.stop - state.turn)
        value += early if state.result.winner == player else -early
    return value


def _leader(results: dict[int, list[int]]) -> int:
    return max(results, key=lambda index: sum(results[index]))


def _may_catch_up(own: list[int], best: list[int]) -> bool:
    """Whether the gap to the leader, deal by deal, is small enough to be luck."""
    gaps = [ahead - behind for ahead, behind in zip(best, own, strict=True)]
    count, total = len(gaps), sum(gaps)
    spread = isqrt(sum((count * gap - total) ** 2 for gap in gaps) // (count * (count - 1)))
    # A few deals can all miss the one card that matters, so early on a narrow gap is never enough.
    return 2 * total < 3 * spread + 600 // count
