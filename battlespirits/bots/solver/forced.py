"""Wins that a player can be sure of, from their own view."""

from functools import cache

from battlespirits.bots.solver.hope import could_make_up, shortfall
from battlespirits.bots.solver.keys import RESTS
from battlespirits.bots.solver.moves import Move
from battlespirits.bots.solver.search import Search, SpentError
from battlespirits.bots.solver.steering import next_action
from battlespirits.bots.solver.unseen import Blind, Wary, blanked, expect_tricks
from battlespirits.bots.solver.value import verdict
from battlespirits.cards.language import steps
from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.model import Card
from battlespirits.engine.actions import CONCEDE, Action
from battlespirits.engine.machine import question
from battlespirits.engine.state import State, opponent
from battlespirits.game import View

_BURNS = 2  # the most lives that a defender is looked at for taking
_UNLIKELY = 10  # one part in so many of the work is spent against the guess


def forced_win(view: View, seed: int, work: int, *, tricks: bool = True, hasty: bool = True) -> Action | None:
    """The asked player's next move of a win this turn, or None if `work` finds none.

    The win rests on no unseen card of a deck. It holds against every card that could be in the opponent's
    hand or burst area; without `tricks`, only if they use none of those. Asked again at each later decision,
    this finishes the win. No seed changes the answer.

    A unit of work is a move that is made or checked. Most calls use none, since counting rules a win out.
    A `hasty` one uses little where a guess says that no win is near.
    """
    hero, state = _seen(view, seed)
    if state.step == "setup" or (hero != state.active and not _could_burn(state, hero)):
        return None
    if hasty and hero == state.active and not _is_near(state):
        work, hasty = work // _UNLIKELY, False
    try:
        search: Search = Blind(state, hero, work, is_hasty=hasty)
        value, move = search.settle(state)
        if value >= 0 and tricks:
            search = _wary(state, hero, search.work, is_hasty=hasty)
            value, move = search.settle(state)
    except SpentError:
        return None
    return next_action(search, state, move, value) if move else None


def keeps_win(view: View, move: Action, seed: int, work: int, *, tricks: bool = True) -> bool | None:
    """Whether there is such a win after this exact move; None if `work` does not tell."""
    hero, state = _seen(view, seed)
    if move == CONCEDE:
        return False
    try:
        search = _wary(state, hero, work) if tricks else Blind(state, hero, work)
        value = search.settle_after(Move(state, move))
    except SpentError:
        return None
    return verdict(value)


def _seen(view: View, seed: int) -> tuple[int, State]:
    if view.decision is None or view.viewer != view.decision.player:
        raise ValueError("a forced win needs the view of the player who is asked")
    return view.decision.player, blanked(view.sample_state(seed), view.decision.player)


def _wary(state: State, hero: int, work: int, *, is_hasty: bool = False) -> Search:
    expect_tricks(state, opponent(hero))
    return Wary(state, hero, work, is_hasty=is_hasty)


def _is_near(state: State) -> bool:
    return question(state).kind not in RESTS or could_make_up(state, shortfall(state), playing=True)


def _could_burn(state: State, hero: int) -> bool:
    """A defender can win only by an effect that takes life."""
    side = state.sides[hero]
    cards = (*side.hand, *side.resolving, *filter(None, [side.burst]), *(unit.card for unit in side.field))
    return state.sides[state.active].life <= _BURNS and any(map(_takes_life, cards))


@cache
def _takes_life(card: Card) -> bool:
    moves = (each for each in parts_of(*card.effects) if isinstance(each, steps.Cores))
    return any("life" in each.from_ and each.of == "opponent" for each in moves)
