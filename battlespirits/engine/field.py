"""Units being exhausted, refreshed and marked, and leaving the field."""

from collections.abc import Sequence

from battlespirits.engine.derived import level, report
from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.piles import show_into_hand
from battlespirits.engine.state import RESERVE, LastState, Mark, MarkKind, Source, State, Unit, opponent
from battlespirits.engine.triggers import announce


def name_units(state: State, kind: EventKind, units: Sequence[Unit], detail: str = "") -> None:
    """Record one event for each owner's share of `units`."""
    for player in (state.active, opponent(state.active)):
        if cards := tuple([unit.card.id for unit in units if unit.owner == player]):
            state.events.append(Event(kind, player, cards, detail=detail))


def exhaust(state: State, units: Sequence[Unit]) -> None:
    turned = [unit for unit in units if not unit.exhausted]
    for unit in turned:
        unit.exhausted = True
    name_units(state, "exhausted", turned)
    announce(state, "exhausted", turned)


def refresh(state: State, units: Sequence[Unit]) -> list[Unit]:
    """Returns those that really were refreshed."""
    turned = [unit for unit in units if unit.exhausted]
    for unit in turned:
        unit.exhausted = False
    name_units(state, "refreshed", turned)
    return turned


def mark(state: State, units: Sequence[Unit], kind: MarkKind, source: Source) -> None:
    for unit in units:
        unit.marks += (Mark(kind, source),)
    name_units(state, "marked", units, kind)


def leave(state: State, unit: Unit) -> None:
    """Take a unit off the field; its cores go to its owner's reserve (3.6)."""
    side = state.sides[unit.owner]
    soul = side.soul == unit.uid
    state.departed[unit.uid] = LastState(unit.card, level(unit), unit.cores, soul)
    side.field.remove(unit)
    side.reserve += unit.cores
    if soul:
        side.soul = RESERVE


def return_to_hand(state: State, units: Sequence[Unit]) -> None:
    announce(state, "returned", units)
    for unit in units:
        report(state, "returned", unit)
    for unit in units:
        leave(state, unit)
        show_into_hand(state.sides[unit.owner], [unit.card])
