"""Losing life, by an attack or an effect (15.3, 15.4)."""

from battlespirits.engine import cores
from battlespirits.engine.derived.patterns import concerning
from battlespirits.engine.events import Event
from battlespirits.engine.source import Happening, Source
from battlespirits.engine.state import State, Unit
from battlespirits.engine.triggers import announce, cue_burst

_BY_ATTACK = frozenset({"attack"})


def lose_life(state: State, player: int, count: int, to: Unit | cores.Pile, by: Source | Unit) -> int:
    """One reduction, however many cores. `by` is the effect, or the attacker. Returns how many went."""
    side = state.sides[player]
    cause, how = (by.cause, by.how) if isinstance(by, Source) else (by.ident, _BY_ATTACK)
    loss = Happening("life_lost", player, None, cause, how, "life", "field" if isinstance(to, Unit) else to)
    count = capped(state, loss, min(count, side.life), side.life)
    if count <= 0 or concerning(state, "forbid", loss):
        return 0
    for source, divert in concerning(state, "divert", loss)[:1]:
        to = "void" if divert.to == "void" else state.unit(source.this.uid) or to
    side.life -= count
    state.shaken = True
    where = "field" if isinstance(to, Unit) else to
    state.events.append(Event("life_lost", player, (), count, where, side.life))
    cores.put(state, player, count, to, "life", by if isinstance(by, Source) else None)
    announce(state, [loss])
    cue_burst(state, side, "life_lost")
    return count


def capped(state: State, happening: Happening, count: int, held: int) -> int:
    """How many of `count` may go, of the `held` life or cards."""
    for _, cap in concerning(state, "cap", happening):
        count = min(count, held - cap.leave if cap.at is None else cap.at)
    return max(0, count)
