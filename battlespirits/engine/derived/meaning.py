"""Which cards a filter means, what a value is, and whether a condition holds."""

from collections.abc import Callable, Iterable
from itertools import chain, repeat
from typing import Any

from battlespirits.cards.language.filters import AREAS, Filter, Range
from battlespirits.cards.language.parts import Condition, Value
from battlespirits.cards.terms import During
from battlespirits.engine.source import Area, Ident, Source
from battlespirits.engine.state import Side, State, Unit, in_trash, opponent, unit_in

TESTS: dict[str, Callable[[State, Source, Unit, Any], bool]] = {}  # by the filter's field
STATS: dict[str, Callable[[State, Unit], int]] = {}
READERS: dict[type, Callable[[State, Source, Any], int]] = {}  # for values and conditions


def number(state: State, source: Source, value: Value) -> int:
    return value if isinstance(value, int) else READERS[type(value)](state, source, value)


def holds(state: State, source: Source, condition: Condition | None) -> bool:
    return condition is None or bool(READERS[type(condition)](state, source, condition))


def within(state: State, source: Source, found: int, wanted: Range) -> bool:
    return (
        (wanted.max is None or found <= number(state, source, wanted.max))
        and (wanted.min is None or found >= number(state, source, wanted.min))
        and (wanted.below is None or found < number(state, source, wanted.below))
        and (wanted.above is None or found > number(state, source, wanted.above))
        and (not wanted.one_of or found in [number(state, source, each) for each in wanted.one_of])
    )


def is_during(state: State, during: During, player: int, uid: int) -> bool:
    whose, _, when = during.partition("_")
    if when:
        in_turn = whose == "either" or (whose == "your") == (state.active == player)
        return in_turn and (when == "turn" or when[:-5] == state.step)
    if (battle := state.battle) is None or not uid:
        return False
    if during == "linked":
        return uid in chain(*battle.links)
    return (during != "blocking" and uid == battle.attacker) or (
        during != "attacking" and uid == battle.blocker
    )


def player_of(source: Source, who: str | None) -> int:
    """The player that `you`, `opponent`, `yours` or `opposing` means to this effect."""
    return opponent(source.player) if who in ("opponent", "opposing") else source.player


def passes(state: State, source: Source, wanted: Filter, unit: Unit) -> bool:
    """Whether the card fits the filter, wherever it is."""
    for key, value in wanted.tests:  # noqa: SIM110 (a generator takes twice as long)
        if not TESTS[key](state, source, unit, value):
            return False
    return True


def matches(state: State, source: Source, wanted: Filter, unit: Unit) -> bool:
    """The same, and it must be in one of the places that the filter names, if it names any."""
    if wanted.is_this:
        return same(source.this, unit.ident)
    if wanted.lowest or wanted.highest:
        return _is_among(unit.ident, [each.ident for each in matching(state, source, wanted)])
    if wanted.in_ and not _is_in(state, source, wanted, unit):
        return False
    return passes(state, source, wanted, unit)


def same(one: Ident, other: Ident) -> bool:
    return one.uid == other.uid and one.card is other.card and one.owner == other.owner


def _is_among(ident: Ident, others: Iterable[Ident]) -> bool:
    return any(same(each, ident) for each in others)


def _is_in(state: State, source: Source, wanted: Filter, unit: Unit) -> bool:
    for place in wanted.in_:
        if place not in AREAS:
            if _is_among(unit.ident, named(state, source, place)):
                return True
        elif unit.area == place and (place == "field" or wanted.side or unit.owner == source.player):
            return True
    return False


def matching(state: State, source: Source, wanted: Filter) -> list[Unit]:
    """All the cards that the filter means, before any selecting. Those on the field come in field order."""
    if wanted.is_this:
        return [find(state, source.this)]
    if not wanted.in_:
        found = (
            state.units()
            if wanted.side in (None, "either")
            else state.sides[player_of(source, wanted.side)].field.copy()
        )
    else:
        found = []
        for place in wanted.in_:
            found += _cards_in(state, source, wanted, place)
        if len(wanted.in_) > 1:
            found = list({unit.uid or -index: unit for index, unit in enumerate(found)}.values())
    if wanted.tests:
        every, found = found, []
        for unit in every:
            if passes(state, source, wanted, unit):
                found.append(unit)
    if found and (stat := wanted.lowest or wanted.highest):
        return _extreme(state, found, stat, min if wanted.lowest else max)
    return found


def _extreme(state: State, units: list[Unit], stat: str, pick: Callable[[list[int]], int]) -> list[Unit]:
    numbers = [STATS[stat](state, unit) for unit in units]
    best = pick(numbers)
    return [unit for unit, each in zip(units, numbers, strict=True) if each == best]


def _cards_in(state: State, source: Source, wanted: Filter, place: str) -> list[Unit]:
    if place == "field":
        return state.units()
    if place not in AREAS:
        return [find(state, ident) for ident in named(state, source, place)]
    top = max(0, number(state, source, wanted.top)) if wanted.top else 0
    if wanted.side == "either":
        return pile(state, state.sides[1], place, top) + pile(state, state.sides[2], place, top)
    return pile(state, state.sides[player_of(source, wanted.side)], place, top)


def pile(state: State, side: Side, place: str, top: int = 0) -> list[Unit]:
    """The cards in one of a player's areas off the field."""
    match place:
        case "hand":
            return [unit_in("hand", side.player, card) for card in side.hand]
        case "deck":
            return [unit_in("deck", side.player, card) for card in side.deck[:top]]
        case "looked":
            return [unit_in("looked", side.player, card) for card in side.deck[: side.looking]]
        case "burst":
            return [unit_in("burst", side.player, side.burst)] if side.burst else []
    trash = [*map(in_trash, repeat(side.player), side.trash, side.trash_uids)]
    if place == "trash":
        return trash
    used = []
    for card in state.battle.magic if state.battle and side.player == state.active else ():
        used += [unit for unit in trash if unit.card is card and unit not in used][:1]
    return used


def named(state: State, source: Source, name: str) -> tuple[Ident, ...]:
    if name == "this":
        return (source.this,)
    if name in source.names:
        return source.names[name].cards
    if name == "source":
        return (source.ident,)
    if (battle := state.battle) is None:
        return ()
    uid = 0
    if name == "linked":
        uid = next((link[1] for link in battle.links if source.this.uid in link), 0)
    elif name in ("attacker", "blocker", "foe"):
        attacks = name == "attacker" or (name == "foe" and source.player != state.active)
        uid = battle.attacker if attacks else battle.blocker
    unit = state.unit(uid)
    return (unit.ident,) if unit else ()


def find(state: State, ident: Ident) -> Unit:
    """The card as it is, or as it last was. Once it has moved on, its area is `gone`."""
    uid, owner, card, area = ident
    if area in ("field", "destroyed"):
        if unit := state.unit(uid):
            return unit
        if departed := state.departed.get(uid):
            unit = departed.copy()
            unit.ident, unit.area = ident, _where(state.sides[owner], ident)
            return unit
    return Unit(uid, owner, card, ident, _where(state.sides[owner], ident))


def _where(side: Side, ident: Ident) -> Area:
    match ident.area:
        case "trash" | "destroyed" if ident.uid in side.trash_uids:
            return "trash"
        case "hand" if ident.card in side.hand:
            return "hand"
        case "resolving" if ident.card in side.resolving:
            return "resolving"
        case "burst" if ident.card is side.burst:
            return "burst"
        case "looked" if ident.card in side.deck[: side.looking]:
            return "looked"
    return "gone"
