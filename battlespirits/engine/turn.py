"""The seven steps of a turn (4)."""

from dataclasses import dataclass
from functools import cache

from battlespirits.engine import cores, field, lasting, piles
from battlespirits.engine.attack_step import AttackStep
from battlespirits.engine.derived.in_force import InForce, rules
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Task
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.running import Resolve
from battlespirits.engine.settle import SETTLE, is_pending
from battlespirits.engine.source import Happening
from battlespirits.engine.state import RESERVE, SPENT, Side, State, TurnStep, opponent
from battlespirits.engine.triggers import announce, index_effects

STEPS: tuple[TurnStep, ...] = ("start", "core", "draw", "refresh", "main", "attack", "end")
_NOT_IN_FIRST_TURN = ("core", "attack")
_ACTING = ("core", "draw", "refresh")
_IN_STEP = frozenset({"step"})


def schedule_rest(state: State, after: TurnStep | None = None) -> None:
    """Schedule this turn's steps that follow `after`, and the next turn."""
    state.next(*_rest(after, state.turn == 1, state.active))


@cache
def _rest(after: TurnStep | None, first_turn: bool, player: int) -> tuple[Task, ...]:
    remaining = STEPS[STEPS.index(after) + 1 :] if after else STEPS
    steps = [_BEGIN[step] for step in remaining if not (first_turn and step in _NOT_IN_FIRST_TURN)]
    return *steps, BeginTurn(opponent(player))


@dataclass(frozen=True, slots=True)
class BeginTurn(Task):
    """All "this turn" effects of the last one end at one moment."""

    player: int

    def run(self, state: State) -> None:
        if state.lasting or state.departed:
            lasting.end(state, lambda each: each.last_turn <= state.turn)
            index_effects(state)
        state.turn += 1
        state.active = self.player
        state.attacks, state.departed, state.history = 0, {}, ()
        for side in state.sides.values():
            side.burst_set, side.starting_life = False, side.life
        state.events.append(Event("turn", self.player, (), state.turn))
        schedule_rest(state)


@dataclass(frozen=True, slots=True)
class BeginStep(Task):
    step: TurnStep

    def run(self, state: State) -> None:
        player, side = state.active, state.sides[state.active]
        state.step = step = self.step
        state.events.append(_STEP_EVENTS[player][step])
        if state.lasting:
            lasting.end(state, lambda each: each.until == "step")
        if step == "start" and not side.deck:
            state.finish(opponent(player), "deck")
        elif step == "main":
            state.stack.append(_MAIN[player])
        elif step == "attack":
            state.next(_ATTACK[player], _AFTER_ATTACKS)
        if _BEGINS[step] in state.keys:
            # The last step's effects have ended, which a spirit may not survive.
            state.next(CHECK, _Open(), SETTLE, _ACT[step])
        elif step in _ACTING or "lowers" in state.keys:
            _ACT[step].run(state)


@dataclass(frozen=True, slots=True)
class _Open(Task):
    def run(self, state: State) -> None:
        announce(state, [Happening("step_begins", state.active, how=frozenset({state.step}))])


@dataclass(frozen=True, slots=True)
class _Act(Task):
    """What the rules themselves do in a step."""

    step: TurnStep

    def run(self, state: State) -> None:
        side = state.sides[state.active]
        after: list[Resolve] = []
        if self.step == "refresh":
            _refresh(state, side)
        elif self.step == "core":
            extra = "extra core" in state.keys
            cores.put_and_report(
                state, side.player, _count(_extras(state, "extra core")) if extra else 1, "reserve"
            )
        elif self.step == "draw":
            extras = _extras(state, "extra draw") if "extra draw" in state.keys else []
            after = (
                [Resolve(source, extra.then) for source, extra in extras if extra.then] if extras else after
            )
            piles.draw(state, side, _count(extras) if extras else 1)
        if after or "lowers" in state.keys or is_pending(state):
            state.next(*after, SETTLE)


def _extras(state: State, key: str) -> InForce:
    return [each for each in rules(state, key) if each[0].player == state.active]


def _count(extras: InForce) -> int:
    """Two "instead of one" effects do not add up (18.9)."""
    instead = [extra.instead for _, extra in extras]
    return 1 + instead.count(False) + any(instead)


def _refresh(state: State, side: Side) -> None:
    if tired := [unit for unit in side.field if unit.exhausted and not unit.skip_refresh]:
        field.refresh(state, tired, None, _IN_STEP)
    for unit in side.field:
        unit.skip_refresh = False
    if side.spent:
        state.events.append(Event("cores_recovered", side.player, (), side.spent))
        count, side.spent = side.spent, 0
        side.soul = RESERVE if side.soul == SPENT else side.soul
        cores.put(state, side.player, count, "reserve", "spent")


@dataclass(frozen=True, slots=True)
class _AfterAttacks(Task):
    def run(self, state: State) -> None:
        if "extra refresh_step" in state.keys:
            state.next(*(_BEGIN["refresh"] for _ in _extras(state, "extra refresh_step")))


_BEGINS = {step: f"when step_begins {step}" for step in STEPS}
_STEP_EVENTS = {player: {step: Event("step", player, detail=step) for step in STEPS} for player in (1, 2)}
_MAIN = {player: MainStep(player) for player in (1, 2)}
_ATTACK = {player: AttackStep(player) for player in (1, 2)}
_BEGIN = {step: BeginStep(step) for step in STEPS}
_ACT = {step: _Act(step) for step in STEPS}
_AFTER_ATTACKS = _AfterAttacks()
