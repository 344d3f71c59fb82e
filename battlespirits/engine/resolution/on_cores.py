"""Steps that move cores."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards import steps
from battlespirits.engine import cores
from battlespirits.engine.actions import NO, Action, Choose, Cores, Yes
from battlespirits.engine.choices import ChooseCores
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived import report
from battlespirits.engine.events import Event
from battlespirits.engine.field import name_units
from battlespirits.engine.frames import EffectQuestion, Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.runner import handles
from battlespirits.engine.state import Mark, Source, State, Unit


def _present(state: State, uid: int) -> Unit:
    """A unit that cannot have left, since no check runs inside an effect."""
    unit = state.unit(uid)
    assert unit is not None
    return unit


@handles(steps.AddCores)
def _add_cores(state: State, source: Source, step: steps.AddCores, units: list[Unit]) -> None:
    for unit in units:
        unit.cores += step.count
        report(state, "cores_added", unit, step.count)


@handles(steps.GainCores)
def _gain_cores(state: State, source: Source, step: steps.GainCores) -> None:
    cores.gain(state, source.player, step.count, step.to)


@handles(steps.TakeLife)
def _take_life(state: State, source: Source, step: steps.TakeLife) -> None:
    cores.take_life(state, source.player, step.count, "spent")


@handles(steps.InheritCores)
def _inherit_cores(state: State, source: Source, step: steps.InheritCores, units: list[Unit]) -> None:
    """The cores reached the reserve first. As many as are still there move on, and only once."""
    heir = units[0]
    for uid in source.subjects:
        last, reserve = state.departed[uid], cores.lying(state, source.player, "reserve")
        state.departed[uid] = last._replace(cores=0)
        if last.cores:
            moved = Cores(min(last.cores - last.soul, reserve.reserve), soul=last.soul and reserve.soul)
            cores.move_and_report(state, source.player, moved, heir)


@handles(steps.RecoverCores)
def _recover_cores(state: State, source: Source, step: steps.RecoverCores) -> None:
    if count := min(step.count, state.sides[source.player].spent):
        ChooseRecovered(source.player, source, step.do, count).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseRecovered(ChooseCores):
    def pool(self, state: State) -> Cores:
        return cores.lying(state, self.player, "spent")

    def chosen(self, state: State, chosen: Cores) -> None:
        cores.move(state, self.player, chosen, "reserve")
        state.events.append(Event("cores_recovered", self.player, amount=self.count))


@handles(steps.RemoveCores)
def _remove_cores(state: State, source: Source, step: steps.RemoveCores, units: list[Unit]) -> None:
    state.next(*(RemoveFrom(source, step, unit.uid) for unit in units))


@dataclass(frozen=True, slots=True)
class RemoveFrom(Task):
    source: Source
    step: steps.RemoveCores
    uid: int

    def run(self, state: State) -> None:
        source, step, unit = self.source, self.step, _present(state, self.uid)
        count = unit.cores - step.count if step.limit == "all_but" else min(step.count, unit.cores)
        if unit.owner != source.player and unit.marked("protected"):
            name_units(state, "survived", [unit])
        elif step.limit == "up_to":
            ChooseAmount(source.player, source, step.do, self, count).ask(state)
        else:
            self.remove(state, count)

    def remove(self, state: State, count: int) -> None:
        if count > 0:
            owner = _present(state, self.uid).owner
            ChooseRemoved(owner, self.source, self.step.do, count, self.uid, self.step.to).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseAmount(EffectQuestion):
    kind: ClassVar[Kind] = "amount"

    removal: RemoveFrom
    most: int

    def limits(self, state: State) -> Limits:
        return Limits((state.ref(_present(state, self.removal.uid)),), 0, self.most)

    def options(self, state: State) -> list[Action]:
        return [Choose(amount=amount) for amount in range(self.most, -1, -1)]

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action != Choose(amount=action.amount):
            raise self.not_asked()
        amount = action.amount or 0
        if not 0 <= amount <= self.most:
            raise cores.wrong_number(amount, 0, self.most)
        return Choose(amount=amount)

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        self.removal.remove(state, action.amount or 0)


@dataclass(frozen=True, slots=True)
class ChooseRemoved(ChooseCores):
    """Cores leave a unit, by an effect or as the cost of its attack."""

    uid: int
    to: cores.Pile

    def pool(self, state: State) -> Cores:
        return cores.lying(state, self.player, _present(state, self.uid))

    def chosen(self, state: State, chosen: Cores) -> None:
        unit = _present(state, self.uid)
        cores.move(state, self.player, chosen, self.to)
        by_opponent = self.source.player != unit.owner and self.purpose != "tax_attacks"
        if by_opponent and unit.cores < unit.card.min_cores:
            unit.marks += (Mark("drained", self.source),)
        report(state, "cores_removed", unit, self.count, self.to)


@handles(steps.PlaceSpentCores)
def _place_spent(state: State, source: Source, step: steps.PlaceSpentCores, units: list[Unit]) -> None:
    most = min(step.count, state.sides[source.player].spent)
    if most and units[0].owner == source.player:
        OfferSpentCores(source.player, source, step.do, units[0].uid, most).ask(state)


@dataclass(frozen=True, slots=True)
class OfferSpentCores(EffectQuestion):
    kind: ClassVar[Kind] = "place_cores"

    uid: int
    most: int

    def limits(self, state: State) -> Limits:
        onto = state.ref(_present(state, self.uid))
        return Limits((onto,), 1, self.most, cores=cores.lying(state, self.player, "spent"))

    def options(self, state: State) -> list[Action]:
        pool = cores.lying(state, self.player, "spent")
        return [*(Yes(place=part) for n in range(self.most, 0, -1) for part in cores.parts(pool, n)), NO]

    def exact(self, state: State, action: Action) -> Action:
        if action in (NO, Choose()):
            return NO
        if isinstance(action, Choose) and action.cores:
            action = Yes(place=action.cores)
        if not isinstance(action, Yes):
            raise self.not_asked()
        if action.pay and action.pay.total:
            raise Refusal("nothing_to_pay")
        if action.place is None:
            return self.options(state)[0]
        return Yes(
            place=cores.require_part(cores.lying(state, self.player, "spent"), action.place, 1, self.most)
        )

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Yes) and action.place:
            cores.move_and_report(state, self.player, action.place, _present(state, self.uid))
