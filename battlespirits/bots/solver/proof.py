"""Winning this turn with all cards open, and defending against it."""

from typing import NamedTuple

from battlespirits.bots.solver.search import Search, SpentError
from battlespirits.bots.solver.steering import next_action
from battlespirits.bots.solver.value import verdict
from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.machine import advance, question
from battlespirits.engine.state import State

WORK = 100_000  # moves made or checked

_RETRACING = 2000  # at least, for the whole of a solution
_TIDYING = 50  # each move of a solution gets one part in so many of the work


class Proof(NamedTuple):
    wins: bool | None  # None: cut short, or moves that could matter were left out
    line: tuple[Action, ...] = ()  # of a win: exact moves of both players, against the stubbornest defence


def solve(state: State, work: int = WORK) -> Proof:
    """Can the turn player win this turn, against every defence? It may be at any question.

    Leaving the opponent no deck counts, though the game ends only as their turn starts.
    """
    if state.result:
        return Proof(state.result.winner == state.active)
    search = Search(state, state.active, work)
    try:
        value, _ = search.settle(state)
        if value >= 0:
            return Proof(True, _retraced(search, state.copy(), work))
    except SpentError:
        return Proof(None)
    return Proof(verdict(value))


def is_won(state: State, work: int) -> bool:
    """Whether a hasty search proves such a win. It is much cheaper than `solve`, as it gives no line."""
    try:
        return Search(state, state.active, work, is_hasty=True).settle(state)[0] >= 0
    except SpentError:
        return False


def _retraced(search: Search, state: State, work: int) -> tuple[Action, ...]:
    """The line of a win that the search has proved. Raises SpentError if it will not end."""
    line, left, tidying = [], max(work, _RETRACING), work // _TIDYING
    while state.result is None:
        search.work, search.stage = left, 0
        value, move = search.settle(state)
        if move is None or value < 0:
            raise SpentError
        left, search.work = search.work - tidying // 10 - 1, tidying
        line.append(next_action(search, state, move, value))
        advance(state, line[-1])
    return tuple(line)


def best_defence(state: State, work: int = WORK) -> Action:
    """For the asked defender: a move that stops a win this turn, or else puts it off longest.

    If the work runs out, it is the first move against which no win has been found.
    """
    asked = question(state)
    search, options = Search(state, state.active, work), asked.options(state)
    if search.moves.only(state, asked, options):
        return options[0]
    try:
        value, move = search.settle(state)
    except SpentError:
        value, move = 0, search.trying
    if move:
        return next_action(search, state, move, value)
    # The ceiling says that it is enough to block, and to do nothing else.
    return PASS if PASS in options else options[-1 if asked.kind != "block" else 0]
