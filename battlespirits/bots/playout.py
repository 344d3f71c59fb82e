"""Playing on in an imagined game, quickly."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from battlespirits.bots import combat, layout, script
from battlespirits.bots.answers import given_up
from battlespirits.bots.plans import Deed, Plan, burst_to_set, deeds
from battlespirits.bots.race import slack
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import Budget, Care, tried
from battlespirits.bots.worth import trigger_worth, worth
from battlespirits.engine import piles
from battlespirits.engine.actions import END, Action, Play
from battlespirits.engine.machine import advance, question
from battlespirits.engine.state import State

_RENT = 6  # what a core would gain on a level this turn
_IN_HAND = 45  # a card that is not played now can still be played later
_URGENT_BODY = 100  # with a win near
_WORK = 5000


class Line(NamedTuple):
    """A way to go on: one move, or a plan for the main step."""

    start: Action | Plan
    attacks: Literal["as usual", "all out", "no more"] = "as usual"  # for the rest of this turn
    then: Plan | None = None  # after a move in the main step


def play_out(state: State, line: Line | None, budget: Budget) -> Iterator[State]:
    """Follow any line and play on, pausing as each later main step begins.

    It ends when the game does or the budget runs out.
    """
    turn = reached = state.turn
    start, attacks, plan = line or (None, "as usual", None)
    if isinstance(start, Plan):
        plan = start
    elif start is not None:
        advance(state, start)
    while state.result is None:
        asked = question(state)
        kind = asked.kind
        if kind == "main" and state.turn > reached:
            reached = state.turn
            yield state
        if not budget.spend(state):
            return
        action: Action
        if kind == "main" and plan and state.turn == turn:
            action, plan = _follow(state, plan)
        elif kind == "main":
            action = quick_main(state, budget)
        elif kind == "attack" and attacks != "as usual" and state.turn == turn:
            action = combat.all_out(state) if attacks == "all out" else combat.hold_back(state)
        else:
            action = script.answer(state, asked, budget)
        advance(state, action)


def quick_main(state: State, budget: Budget | None = None) -> Action:
    """Play whichever spirit or nexus seems to give most for its cores, then any magic that proves good."""
    side = state.sides[state.active]
    best, best_rate = None, 0
    others: dict[object, Deed] = {}
    for option in deeds(state).values():
        card = piles.named(side.hand, option.card) if isinstance(option, Play) else None
        if not (isinstance(option, Play) and card and card.levels):
            if not (isinstance(option, Play) and given_up(state, option)):
                others.setdefault((option.card, option.effect), option)
            continue
        assert option.pay is not None
        cores = option.pay.total + card.min_cores
        value = worth(card) - _IN_HAND + trigger_worth(card, "summoned") * 2 // 3
        if option.losses and (lost := given_up(state, option)):
            value -= lost if option.ascend else 2 * lost
        elif card.type == "spirit" and slack(state) <= 2:
            value += _URGENT_BODY
        if value > _RENT * cores and (rate := 10 * value // (cores + 2)) > best_rate:
            best, best_rate = option, rate
    return (
        best
        or _best_effect(state, list(others.values()), budget or Budget(_WORK))
        or finish_main(state, Plan())
    )


def _best_effect(state: State, options: list[Deed], budget: Budget) -> Deed | None:
    best, most = None, tally(state, state.active) + _RENT if options else 0
    for option in options:
        value = tally(tried(state, option, budget, Care()), state.active)
        if isinstance(option, Play) and option.pay:
            value -= _RENT // 2 * option.pay.total
        if value > most:
            best, most = option, value
    return best


def _follow(state: State, plan: Plan) -> tuple[Action, Plan]:
    """The plan's next move and the rest of it. An effect may have put a card out of reach."""
    possible = deeds(state) if plan.deeds else {}
    for index, deed in enumerate(plan.deeds):
        if deed in possible:
            return possible[deed], plan._replace(deeds=plan.deeds[index + 1 :])
    return finish_main(state, plan), plan._replace(deeds=())


def finish_main(state: State, plan: Plan) -> Action:
    if burst := burst_to_set(state):
        return burst
    layout.impose(state.sides[state.active], layout.lay_out(state, state.active, plan.focus))
    return END
