"""Comparing lines of play by trying each in the same imagined deals."""

from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from battlespirits.bots import combat, tricks
from battlespirits.bots.outlook import chances
from battlespirits.bots.playout import Budget, Line, play_out
from battlespirits.engine.actions import END, PASS, Action, Attack, Block
from battlespirits.engine.burst import OfferPaidEffect
from battlespirits.engine.frames import Question
from battlespirits.engine.state import State, opponent

_MOST_LINES = 8
_SOONER = 10
_FIRST_CUT = 4  # deals before any line is dropped


class Effort(NamedTuple):
    turns: range  # a line is judged so many turns on, at the mean of these
    deals: int  # at most
    margin: int  # by how much a line must beat the rule of thumb's, in chances
    work: int  # at most; see Budget
    quiet: bool = False  # the opponent is imagined to use no flash and no burst


def best_line(deal: Callable[[int], State], player: int, lines: Sequence[Line], effort: Effort) -> Line:
    """The line that fares best. The first is the rule of thumb's, and stands unless another does better."""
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
    return lines[_leader(results)]


def _value(dealt: State, player: int, line: Line, effort: Effort, budget: Budget) -> int:
    """The player's chances after this line in this deal. It means nothing if the budget has run out."""
    state = dealt.copy()
    turns = play_out(state, line, budget, opponent(player) if effort.quiet else 0)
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


def alternatives(state: State, asked: Question, first: Action) -> list[Line]:
    """The answers worth comparing, `first` first. Spirits that are alike count once."""
    actions: list[Action]
    if asked.kind == "attack":
        actions = [END, *(Attack(state.ref(unit)) for unit in combat.attackers(state))]
    elif asked.kind == "flash":
        actions = [PASS, *tricks.awakenings(state, asked.player), *tricks.flash_plays(state, asked.player)]
    elif isinstance(asked, OfferPaidEffect) and tricks.magic_gain(state, asked.source) <= 0:
        actions = []
    elif asked.kind in ("block", "burst", "burst_cost", "may", "summon", "targets", "place_cores", "cores"):
        actions = asked.options(state)
        actions = actions[-1:] + actions[:-1]  # declining is last, and must not be cut off
    else:
        actions = []
    distinct: dict[object, Line] = {}
    for action in (first, *actions):
        distinct.setdefault(_likeness(state, action), Line(action))
    return list(distinct.values())[:_MOST_LINES]


def _likeness(state: State, action: Action) -> object:
    if isinstance(action, Attack | Block) and (unit := state.find(action.spirit)):
        return unit.card, unit.cores, unit.marks, state.holds_soul(unit)
    return action
