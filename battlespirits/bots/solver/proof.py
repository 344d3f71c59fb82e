"""Winning this turn with all cards open, and defending against it."""

import sys
from typing import NamedTuple

from battlespirits.bots.solver.search import FAILS, Search, SpentError
from battlespirits.bots.solver.steering import next_action
from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.machine import advance, question
from battlespirits.engine.state import State

WORK = 200_000  # moves made or checked, of which a second holds about 15,000

_TIDYING = 2_000  # for each move of a solution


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
    except SpentError:
        return Proof(None)
    if value < 0:
        return Proof(False if value == FAILS else None)
    state, line = state.copy(), []
    while state.result is None:
        search.work = sys.maxsize  # it only retraces the proof
        value, move = search.settle(state)
        assert move is not None and value >= 0
        search.work = _TIDYING
        line.append(next_action(search, state, move, value))
        advance(state, line[-1])
    return Proof(True, tuple(line))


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
