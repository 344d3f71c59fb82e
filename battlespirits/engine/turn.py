"""The seven steps of a turn (4)."""

from dataclasses import dataclass

from battlespirits.engine import cores, field, piles
from battlespirits.engine.battle import AttackStep
from battlespirits.engine.destruction import check
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Task
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.state import RESERVE, SPENT, Side, State, TurnStep, opponent
from battlespirits.engine.triggers import tell

STEPS: tuple[TurnStep, ...] = ("start", "core", "draw", "refresh", "main", "attack", "end")
_NOT_IN_FIRST_TURN = ("core", "attack")


def schedule_rest(state: State, after: TurnStep | None = None) -> None:
    """Schedule this turn's steps that follow `after`, and the next turn."""
    remaining = STEPS[STEPS.index(after) + 1 :] if after else STEPS
    steps = (_BEGIN[step] for step in remaining if state.turn > 1 or step not in _NOT_IN_FIRST_TURN)
    state.next(*steps, Expire(), BeginTurn(opponent(state.active)))


@dataclass(frozen=True, slots=True)
class BeginTurn(Task):
    player: int

    def run(self, state: State) -> None:
        state.turn += 1
        state.active = self.player
        state.attacks = 0
        state.departed.clear()
        for side in state.sides.values():
            side.burst_set = side.life_lost = False
        state.events.append(Event("turn", self.player, amount=state.turn))
        schedule_rest(state)


@dataclass(frozen=True, slots=True)
class BeginStep(Task):
    step: TurnStep

    def run(self, state: State) -> None:
        player, side = state.active, state.sides[state.active]
        state.step = self.step
        state.events.append(Event("step", player, detail=self.step))
        match self.step:
            case "start" if not side.deck:
                state.finish(opponent(player), "deck")
            case "core":
                cores.gain(state, player, 1, "reserve")
            case "draw":
                piles.draw(state, side)
            case "refresh":
                _refresh(state, side)
            case "main":
                state.next(MainStep(player))
            case "attack":
                state.next(AttackStep(player))
                _open(state)
            case "end":
                _open(state)


def _open(state: State) -> None:
    """Begin a step that cards name. The last step's effects have ended, which a spirit may not survive."""
    state.next(SETTLE)
    check(state)
    tell(state, state.active, "step_begins")
    tell(state, opponent(state.active), "step_begins")


def _refresh(state: State, side: Side) -> None:
    field.refresh(state, [unit for unit in side.field if not unit.skip_refresh])
    for unit in side.field:
        unit.skip_refresh = False
    if side.spent:
        state.events.append(Event("cores_recovered", side.player, amount=side.spent))
        side.reserve, side.spent = side.reserve + side.spent, 0
        if side.soul == SPENT:
            side.soul = RESERVE


@dataclass(frozen=True, slots=True)
class Expire(Task):
    """All "this turn" effects end at one moment. Printed BP is positive, so no spirit can die of it."""

    def run(self, state: State) -> None:
        state.turn_rules = ()
        for unit in state.units():
            unit.marks = ()


_BEGIN = {step: BeginStep(step) for step in STEPS}
