"""Recording events about field cards, for the screen and the log."""

from collections.abc import Sequence
from itertools import repeat

from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.traits import bp
from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.state import State, Unit, opponent


def _copy(state: State, unit: Unit) -> int:
    side = state.sides[unit.owner]
    if (unit.owner, unit.card.id, 2) not in side.names or unit not in side.field:
        return 0
    return side.names[side.field.index(unit)].copy


def copies(state: State, units: Sequence[Unit]) -> tuple[int, ...]:
    """Which of like field cards each one is; nothing where none has a like."""
    for unit in units:
        if _copy(state, unit):
            return tuple(map(_copy, repeat(state), units))
    return ()


def report(state: State, kind: EventKind, unit: Unit, amount: int = 0, detail: str = "") -> None:
    """Record an event that carries the unit's present level and BP."""
    reached, copy = level(state, unit), _copy(state, unit)
    now, which = bp(state, unit, reached), (copy,) if copy else ()
    state.events.append(Event(kind, unit.owner, (unit.card.id,), amount, detail, reached, now, False, which))


def name_units(
    state: State, kind: EventKind, units: Sequence[Unit], detail: str = "", until: str = ""
) -> None:
    """Record one event for each owner's share of `units`."""
    for player in (state.active, opponent(state.active)) if units else ():
        if share := [unit for unit in units if unit.owner == player]:
            cards = tuple([unit.card.id for unit in share])
            state.events.append(
                Event(kind, player, cards, detail=detail, copies=copies(state, share), until=until)
            )
