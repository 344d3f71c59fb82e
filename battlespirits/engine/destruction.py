"""Destruction, with what prevents or replaces it, and the check that runs between effects (6, 17)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from battlespirits.engine import field, piles
from battlespirits.engine.cores import failing
from battlespirits.engine.derived.in_force import working
from battlespirits.engine.derived.meaning import holds
from battlespirits.engine.derived.patterns import concerning, fits
from battlespirits.engine.derived.traits import bp_changes, is_spirit
from battlespirits.engine.frames import Task
from battlespirits.engine.replacement import Offer, Replace
from battlespirits.engine.running import URGENT
from battlespirits.engine.source import NO_TAGS, Happening, Ident, Source, Tags
from battlespirits.engine.state import State, Unit
from battlespirits.engine.telling import name_units, report
from battlespirits.engine.triggers import announce, cue_burst, informed, is_used_up, seal

WITHERING = frozenset({"lowers", "spirit"})  # with these, a unit can fail the check though it lost no core


class Death(NamedTuple):
    ident: Ident
    detail: Literal["battle", "effect", "bp", "cores", "self"]
    cause: Ident | None
    how: Tags

    def happening(self) -> Happening:
        return Happening("destroyed", self.ident.owner, self.ident, self.cause, self.how)


@dataclass(frozen=True, slots=True)
class Check(Task):
    """The check (6.1). Whatever it destroys dies at a moment of its own."""

    def run(self, state: State) -> None:
        check(state)


CHECK = Check()


def is_unsteady(state: State) -> bool:
    """False where the check could find nothing."""
    return state.shaken or not state.keys.isdisjoint(WITHERING)


def check(state: State) -> None:
    """A player at 0 life loses; units short of cores or BP are destroyed, and then it runs again."""
    one, two = state.sides[1], state.sides[2]
    if not (one.life and two.life):
        state.finish(1 if one.life else 2 if two.life else None, "life")
        return
    if not is_unsteady(state):
        return
    state.shaken = False
    units, deaths = state.units(), []
    lacking = failing(state, units)
    for unit in units:
        if unit not in lacking:
            unit.emptied = None
        elif lacking[unit] == "cores":
            deaths.append(_for_want_of_cores(state, unit))
        else:
            deaths.append(_for_want_of_bp(state, unit))
    if deaths:
        seal(state)
        # Rescues wait until no more die.
        state.next(_AGAIN, URGENT)
        _replace_or_bury(state, deaths)


@dataclass(frozen=True, slots=True)
class _CheckAgain(Task):
    def run(self, state: State) -> None:
        seal(state)
        check(state)


_AGAIN = _CheckAgain()


def _for_want_of_cores(state: State, unit: Unit) -> Death:
    cause, how = unit.emptied or (None, "self")
    if state.rules == "tournament" and cause and cause.owner != unit.owner:
        return Death(unit.ident, "cores", cause, frozenset({"cores", "effect"}))
    return Death(unit.ident, "self", cause, frozenset({"self", how}))


def _for_want_of_bp(state: State, unit: Unit) -> Death:
    """The blame is the opponent's if they lowered it at all (6.4)."""
    lowering = [by.ident for by, amount in bp_changes(state, unit) if amount < 0]
    blamed = [ident for ident in lowering if ident.owner != unit.owner] or lowering
    return Death(unit.ident, "bp", blamed[-1] if blamed else None, frozenset({"bp", "effect"}))


def by_effect(source: Source, unit: Unit, *, silent: bool = False) -> Death:
    return Death(unit.ident, "effect", source.cause, source.how | {"destroy", "silent" if silent else ""})


def is_prevented(state: State, death: Death) -> bool:
    return bool(concerning(state, "forbid", death.happening()))


def destroy(state: State, deaths: Sequence[Death]) -> None:
    """By battle or by an effect, at one moment. This may pause, so schedule what follows first."""
    if "forbid destroyed" in state.keys:
        spared = [death for death in deaths if is_prevented(state, death)]
        name_units(state, "survived", _units(state, spared))
        deaths = [death for death in deaths if death not in spared]
    state.next(URGENT)
    _replace_or_bury(state, deaths)


def _replace_or_bury(state: State, deaths: Sequence[Death]) -> None:
    offers = _offers(state, deaths) if "would destroyed" in state.keys else []
    if offers:
        state.next(*map(Replace, offers), _Bury(tuple(deaths)))
    else:
        _bury(state, deaths)


def _offers(state: State, deaths: Sequence[Death]) -> list[Offer]:
    """The replacements for each death, all read before any card leaves (17.1)."""
    listeners = working(state, "would destroyed", state.units())
    offers = []
    for death in deaths:
        happening = death.happening()
        fitting = [
            informed(source, [happening])
            for source in listeners
            if fits(state, source, source.effect.would, happening)  # type: ignore[attr-defined]
        ]
        ready = [
            each for each in fitting if holds(state, each, each.effect.if_) and not is_used_up(state, each)
        ]
        if ready:
            offers.append(Offer(death.ident, tuple(ready)))
    return offers


@dataclass(frozen=True, slots=True)
class _Bury(Task):
    """After the replacements. A spirit that was spared and still fails the check dies all the same (17.3)."""

    deaths: tuple[Death, ...]

    def run(self, state: State) -> None:
        present = [(death, unit) for death in self.deaths if (unit := state.unit(death.ident.uid))]
        dying = [death for death, unit in present if unit.uid not in state.spared or failing(state, [unit])]
        state.spared = tuple(
            uid for uid in state.spared if all(uid != each.ident.uid for each in self.deaths)
        )
        _bury(state, dying)


def _units(state: State, deaths: Sequence[Death]) -> list[Unit]:
    return [unit for death in deaths if (unit := state.unit(death.ident.uid))]


def _bury(state: State, deaths: Sequence[Death]) -> None:
    if not deaths:
        return
    units = _units(state, deaths)
    fallen = []
    for (uid, owner, card, _), _, cause, how in deaths:
        how = how | {"alone"} if "comparison" in how and len(deaths) == 1 else how
        fallen.append(Happening("destroyed", owner, Ident(uid, owner, card, "destroyed"), cause, how))
    announce(state, fallen)
    trashed = []
    for unit, death, happening in zip(units, deaths, fallen, strict=True):
        report(state, "destroyed", unit, detail=death.detail)
        if death.detail == "self":
            continue
        if not unit.card.is_token:
            trashed.append(
                Happening("moved", unit.owner, happening.subject, death.cause, NO_TAGS, "field", "trash")
            )
        side = state.sides[unit.owner]
        by_opponent = death.cause is not None and death.cause.owner != unit.owner
        if side.burst and by_opponent and "silent" not in death.how and is_spirit(state, unit):
            cue_burst(state, side, "spirit_destroyed")
            side.fallen += (unit.ident._replace(area="destroyed"),)
    announce(state, trashed)
    field.leave(state, units, destroyed=True)
    for unit in units:
        if not unit.card.is_token:
            piles.into_trash(state, state.sides[unit.owner], unit.card, unit.uid)
