"""Playing on in an imagined game by rules of thumb, at tens of microseconds a move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from battlespirits.bots import combat, layout, script
from battlespirits.bots.plans import Plan, Use, best_use, burst_to_set, price
from battlespirits.bots.race import slack
from battlespirits.engine.actions import END, PASS, Action, Play
from battlespirits.engine.cost import Bill, default_payment, reduced_cost
from battlespirits.engine.machine import advance, question
from battlespirits.engine.state import State

_RENT = 6  # what a core would gain on a level this turn


class Line(NamedTuple):
    """A way to go on: one move, or a plan for the main step."""

    start: Action | Plan
    attacks: Literal["as usual", "all out", "no more"] = "as usual"  # for the rest of this turn


@dataclass(slots=True)
class Budget:
    """Work left. It is counted, never timed, so that a seed gives the same game on any machine."""

    left: int

    def spend(self, state: State) -> bool:
        """Charge for one move, which takes longer the more cards are in play. False when none is left."""
        one, two = state.sides[1], state.sides[2]
        size = len(one.field) + len(two.field)
        self.left -= 10 + size + size * size // 8 + (len(one.hand) + len(two.hand)) // 4
        return self.left > 0


def play_out(state: State, line: Line, budget: Budget, quiet: int = 0) -> Iterator[State]:
    """Follow the line and play on, pausing as each later main step begins.

    It ends when the game does or the budget runs out. The player `quiet` uses no flash and no burst.
    """
    turn = reached = state.turn
    plan = None
    if isinstance(line.start, Plan):
        plan = line.start
    else:
        advance(state, line.start)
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
            action = quick_main(state)
        elif kind == "attack" and line.attacks != "as usual" and state.turn == turn:
            action = combat.all_out(state) if line.attacks == "all out" else END
        elif asked.player == quiet and kind in ("flash", "burst"):
            action = PASS
        else:
            action = script.answer(state, asked)
        advance(state, action)


def quick_main(state: State) -> Action:
    """Play whichever card gains most for its cores, until none is worth them."""
    player = state.active
    side = state.sides[player]
    spare, best, best_rate = layout.spare(side), None, 0
    urge = 100 if side.hand and slack(state) <= 2 else 0
    for card in side.hand:
        if (cores := price(state, player, card)) <= spare and (use := best_use(state, player, card)):
            value = use.gain + urge * use.bodies
            if value > _RENT * cores and (rate := 10 * value // (cores + 2)) > best_rate:
                best, best_rate = use, rate
    return _play(state, best) if best else _finish(state, Plan())


def _follow(state: State, plan: Plan) -> tuple[Action, Plan]:
    """The plan's next move and the rest of it. An effect may have put a card out of reach."""
    side = state.sides[state.active]
    for index, use in enumerate(plan.uses):
        if use.card in side.hand and price(state, side.player, use.card) <= layout.spare(side):
            return _play(state, use), plan._replace(uses=plan.uses[index + 1 :])
    return _finish(state, plan), plan._replace(uses=())


def _play(state: State, use: Use) -> Play:
    card, player = use.card, state.active
    paid = default_payment(state, player, Bill(card, reduced_cost(state, player, card, in_hand=True)))
    assert paid is not None
    return Play(card.id, use.effect, *paid)


def _finish(state: State, plan: Plan) -> Action:
    side = state.sides[state.active]
    if burst := burst_to_set(state):
        return burst
    layout.impose(side, layout.lay_out(state, side.player, layout.spare(side), plan.focus))
    return END
