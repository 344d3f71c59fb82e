"""Playing on in an imagined game, quickly."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from battlespirits.bots import combat, script
from battlespirits.bots.outlook import chances
from battlespirits.bots.plans import Plan, deeds
from battlespirits.bots.quick import finish_main, quick_main
from battlespirits.bots.trying import Budget, Care, tried
from battlespirits.engine.actions import END, PASS, Action
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance, exact, question, run
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State

_MAIN_STEP = 6  # a move there takes as long as so many others
_JUDGING = 45  # the work of judging a position
_HOPELESS = -40  # an attack that seems to gain no more is not tried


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
        elif kind == "main":
            action = quick_main(state, budget)
        elif kind == "attack" and attacks != "as usual" and state.turn == turn:
            action = combat.all_out(state) if attacks == "all out" else combat.hold_back(state)
        elif kind == "attack":
            action = _judged_attack(state, budget)
        else:
            action = script.answer(state, asked, budget)
        advance(state, action)


def _judged_attack(state: State, budget: Budget) -> Action:
    """The likeliest attack, if the next turn would look better after it.

    By a glance alone, one attack too many loses so many imagined games that it drowns what a line is worth.
    """
    attack, gain = combat.best_attack(state)
    if gain is None:
        return attack
    if gain > _HOPELESS:
        after = tried(state, attack, budget, Care())
        if _chances_overnight(after, state, budget) > _chances_overnight(state.copy(), state, budget):
            return attack
    return combat.hold_back(state)


def _chances_overnight(state: State, now: State, budget: Budget) -> int:
    """Those of the turn player of `now`, with no more attacks. `state` is used up."""
    run(state)
    while state.result is None:
        asked = question(state)
        if not budget.spend(state) or (asked.kind == "main" and state.turn > now.turn):
            break
        if asked.kind == "main":
            advance(state, END)
        else:
            advance(
                state,
                combat.hold_back(state) if asked.kind == "attack" else script.answer(state, asked, budget),
            )
    budget.left -= _JUDGING
    return chances(state, now.active)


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
