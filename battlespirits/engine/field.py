"""Units being exhausted and refreshed, and entering and leaving the field."""

from collections.abc import Sequence

from battlespirits.engine import cores, lasting
from battlespirits.engine.derived.patterns import forbidder
from battlespirits.engine.derived.traits import last_state
from battlespirits.engine.source import NO_TAGS, Source, Tags
from battlespirits.engine.state import RESERVE, State, Unit
from battlespirits.engine.telling import name_units
from battlespirits.engine.triggers import tell


def can_exhaust(state: State, unit: Unit, by: Source | None) -> bool:
    return not unit.exhausted and not forbidder(state, "exhausted", unit, by)


def exhaust(state: State, units: Sequence[Unit], by: Source | None) -> list[Unit]:
    """Returns those that really were exhausted."""
    turned = [unit for unit in units if can_exhaust(state, unit, by)]
    for unit in turned:
        unit.exhausted = True
    name_units(state, "exhausted", turned)
    tell(state, "exhausted", turned, by)
    return turned


def refresh(state: State, units: Sequence[Unit], by: Source | None, how: Tags = NO_TAGS) -> list[Unit]:
    """Returns those that really were refreshed."""
    turned = [unit for unit in units if unit.exhausted]
    for unit in turned:
        unit.exhausted = False
    name_units(state, "refreshed", turned)
    tell(state, "refreshed", turned, by, how)
    return turned


def enter(state: State, unit: Unit) -> None:
    state.sides[unit.owner].add(unit)
    if not unit.card.keys <= state.keys:
        state.keys |= unit.card.keys
    state.shaken |= unit.cores < unit.card.min_cores


def leave(state: State, units: Sequence[Unit], *, destroyed: bool) -> None:
    """Take units off the field at one moment; their cores go to their owners' reserves (3.6)."""
    departed = dict(state.departed)
    for unit in units:
        gone = departed[unit.uid] = unit.copy()
        gone.area, gone.last = "gone", last_state(state, unit, destroyed=destroyed)
    state.departed = departed
    for unit in units:
        side = state.sides[unit.owner]
        side.remove(unit)
        if side.soul == unit.uid:
            side.soul = RESERVE
    if state.lasting:
        lasting.end(state, lambda each: each.uid in departed)
    if state.battle and state.battle.links:
        links = tuple(link for link in state.battle.links if departed.keys().isdisjoint(link))
        state.battle = state.battle._replace(links=links)
    freed = {1: 0, 2: 0}
    for unit in units:
        freed[unit.owner] += unit.cores
    for player, count in freed.items():
        cores.put(state, player, count, "reserve", "field")
