"""Wins this turn that a player can see, as lines for the search and the coach."""

from typing import NamedTuple

from battlespirits.bots.playout import Line
from battlespirits.bots.solver import forced_win, solve
from battlespirits.bots.solver.unseen import blanked
from battlespirits.engine.actions import Action
from battlespirits.engine.machine import advance, question
from battlespirits.engine.state import State
from battlespirits.game import View


class Win(NamedTuple):
    move: Action  # its next
    sure: bool  # else a card that the player cannot see might stop it


def win_in_sight(view: View, work: int, *, hasty: bool = True) -> Win | None:
    if (move := forced_win(view, 0, work, tricks=False, hasty=hasty)) is None:
        return None
    # Trying every card that could be in a hand seldom ends in time, unless it ends soon.
    sure = forced_win(view, 0, work // 2 if hasty else work, hasty=hasty)
    return Win(sure or move, sure is not None)


def winning_line(view: View, move: Action, work: int) -> Line:
    """A win's next move, and the player's further moves if no unseen card is used."""
    assert view.decision is not None
    state, player = view.sample_state(0), view.decision.player
    if player != state.active:
        return Line(move)
    advance(state := blanked(state, player), move)
    return Line(move, "all out", sequel=winning_moves(state, work))


def winning_moves(blank: State, work: int) -> tuple[Action, ...]:
    """The turn player's part of a win, in a game that is `blanked`; none if `work` finds no win."""
    state, own = blank.copy(), []
    for move in solve(blank, work).line:
        if question(state).player == blank.active:
            own.append(move)
        advance(state, move)
    return tuple(own)
