"""Playing on in an imagined game, quickly."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from battlespirits.bots import combat
from battlespirits.bots.imagined import usual_move
from battlespirits.bots.plans import Plan, deeds
from battlespirits.bots.quick import finish_main
from battlespirits.bots.trying import Budget
from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance, exact, question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State

_MAIN_STEP = 6  # a move there takes as long as so many others


class Line(NamedTuple):
    """A way to go on: one move, or a plan for the main step."""

    start: Action | Plan
    attacks: Literal["as usual", "all out", "no more"] = "as usual"  # for the rest of this turn
    then: Plan | None = None  # after a move in the main step
    sequel: tuple[Action, ...] = ()  # the turn player's next moves, for as long as they can be made


def play_out(state: State, line: Line | None, budget: Budget) -> Iterator[State]:
    """Follow any line and play on, pausing as each later main step begins.

    It ends when the game does or the budget runs out.
    """
    turn = reached = state.turn
    start, attacks, plan, sequel = line or (None, "as usual", None, ())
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
        if not all(budget.spend(state) for _ in range(_MAIN_STEP if kind == "main" else 1)):
            return
        action = None
        if sequel and state.turn == turn and asked.player == state.active:
            action, sequel = _next_of(state, asked, sequel)
        if action:
            pass
        elif kind == "main" and plan and state.turn == turn:
            action, plan = _follow(state, plan)
        elif kind == "attack" and attacks != "as usual" and state.turn == turn:
            action = combat.all_out(state) if attacks == "all out" else combat.hold_back(state)
        else:
            action = usual_move(state, asked, budget)
        advance(state, action)


def _next_of(
    state: State, asked: Question, sequel: tuple[Action, ...]
) -> tuple[Action | None, tuple[Action, ...]]:
    """The next move and the rest. A battle may have had fewer windows than was foreseen, or more."""
    while asked.kind == "attack" and sequel[:1] == (PASS,):
        sequel = sequel[1:]
    with suppress(Refusal, IndexError):
        return exact(state, sequel[0]), sequel[1:]
    return None, () if asked.kind in ("main", "attack") else sequel


def _follow(state: State, plan: Plan) -> tuple[Action, Plan]:
    """The plan's next move and the rest of it. An effect may have put a card out of reach."""
    possible = deeds(state) if plan.deeds else {}
    for index, deed in enumerate(plan.deeds):
        if deed in possible:
            return possible[deed], plan._replace(deeds=plan.deeds[index + 1 :])
    return finish_main(state, plan), plan._replace(deeds=())
