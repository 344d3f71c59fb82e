"""Checking and moving cores. They enter and leave the game only through the void (3.2)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from battlespirits.engine.actions import Cores, FieldRef, Loss
from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.patterns import concerning
from battlespirits.engine.derived.traits import bp, is_spirit, least_cores
from battlespirits.engine.events import Event
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.source import NO_TAGS, Happening, Ident, Source
from battlespirits.engine.state import RESERVE, SPENT, VOID, Side, State, Unit
from battlespirits.engine.telling import report
from battlespirits.engine.triggers import announce

Pile = Literal["reserve", "spent", "void", "life"]

_SOUL_AT = {"reserve": RESERVE, "spent": SPENT, "void": VOID}
_WAYS = 6  # listed with the soul core, and without it


def own_unit(state: State, player: int, ref: FieldRef) -> Unit:
    unit = state.find(ref)
    if unit is None:
        raise Refusal("not_on_field", card=ref.card, ref=str(ref))
    if unit.owner != player:
        raise Refusal("not_yours", card=ref.card)
    return unit


def lying(state: State, player: int, place: Unit | str) -> Cores:
    """All the cores in one place."""
    side = state.sides[player]
    if isinstance(place, Unit):
        soul = side.soul == place.uid
        return Cores(field=((state.ref(place), place.cores - soul),), soul=soul)
    if place == "reserve":
        return Cores(reserve=side.reserve - (side.soul == RESERVE), soul=side.soul == RESERVE)
    return Cores(spent=side.spent - (side.soul == SPENT), soul=side.soul == SPENT)


def parts(pool: Cores, count: int) -> list[Cores]:
    """Ways to take `count` of these cores: without the soul core, then with it. All, from one place."""
    held = [pool.reserve, pool.spent, *(count for _, count in pool.field)]
    ways = []
    for soul in (False, True) if pool.soul else (False,):
        for reserve, spent, *on_cards in islice(_shares(held, count - soul), _WAYS):
            field = tuple((ref, n) for (ref, _), n in zip(pool.field, on_cards, strict=True) if n)
            ways.append(Cores(reserve, spent, field, soul))
    return ways


def _shares(held: Sequence[int], count: int) -> Iterator[tuple[int, ...]]:
    """Each way to take `count` from these heaps, most from the first ones first."""
    if not held:
        yield from [()] * (count == 0)
        return
    for taken in range(min(held[0], count), max(0, count - sum(held[1:])) - 1, -1):
        for rest in _shares(held[1:], count - taken):
            yield (taken, *rest)


def combined(*bundles: Cores) -> Cores:
    """The bundles as one, each place named once and none with no cores."""
    if sum(bundle.soul for bundle in bundles) > 1:
        raise Refusal("soul_twice")
    field: dict[FieldRef, int] = {}
    for bundle in bundles:
        if min([bundle.reserve, bundle.spent, *(count for _, count in bundle.field)]) < 0:
            raise Refusal("no_cores_named")
        for ref, count in bundle.field:
            if count:
                field[ref] = field.get(ref, 0) + count
    return Cores(
        sum(bundle.reserve for bundle in bundles),
        sum(bundle.spent for bundle in bundles),
        tuple(field.items()),
        any(bundle.soul for bundle in bundles),
    )


def require(state: State, player: int, cores: Cores, *, reserve_only: bool = False) -> None:
    """Refuse unless the player has all of these combined cores in reserve and field."""
    side = state.sides[player]
    if cores.spent:
        raise Refusal("cores_are_spent")
    if cores.soul and side.soul in (SPENT, VOID):
        raise Refusal("soul_is_spent")
    if reserve_only and (cores.field or (cores.soul and side.soul != RESERVE)):
        raise Refusal("reserve_only")
    if cores.reserve > (have := side.reserve - (side.soul == RESERVE)):
        raise Refusal("short_in_reserve", have=have, need=cores.reserve)
    for ref, count in cores.field:
        unit = own_unit(state, player, ref)
        if count > (have := unit.cores - (side.soul == unit.uid)):
            raise Refusal("short_on_card", card=ref.card, have=have, need=count)


def require_part(pool: Cores, cores: Cores, least: int, most: int) -> Cores:
    """Refuse unless `cores` is between `least` and `most` of those in `pool`. Returns them combined."""
    cores = combined(cores)
    if not least <= cores.total <= most:
        raise wrong_number(cores.total, least, most)
    held = dict(pool.field)
    if (
        cores.reserve > pool.reserve
        or cores.spent > pool.spent
        or cores.soul > pool.soul
        or any(count > held.get(ref, 0) for ref, count in cores.field)
    ):
        raise Refusal("wrong_source", cores=str(pool))
    return cores


def wrong_number(given: int, least: int, most: int) -> Refusal:
    if least == most:
        return Refusal("wrong_count", given=given, need=least)
    return Refusal("wrong_range", given=given, least=least, most=most)


def losses(state: State, player: int, *bundles: Cores) -> tuple[Loss, ...]:
    """The levels and units that the player loses when these cores are taken."""
    after = state.copy()
    for bundle in bundles:
        move(after, player, bundle, "spent")
    return losses_between(state, after, player)


def losses_between(before: State, after: State, player: int) -> tuple[Loss, ...]:
    """Compare a state with a copy in which cores have moved, and which has not been checked yet."""
    side = before.sides[player]
    found, doomed = [], failing(after, after.sides[player].field)
    for old, ref in zip(side.field, side.refs(), strict=True):
        new = after.unit(old.uid)
        was, now = level(before, old), 0 if new is None or new in doomed else level(after, new)
        if now < was:
            found.append(Loss(ref, was, now))
    return tuple(found)


def failing(state: State, units: Iterable[Unit]) -> dict[Unit, Literal["cores", "bp"]]:
    """What these units lack to stay on the field (6.1). One with no cores dies of that, not of its BP."""
    found: dict[Unit, Literal["cores", "bp"]] = {}
    lowered = _lowered(state) if "lowers" in state.keys else ()
    for unit in units:
        if unit.cores < (least_cores(state, unit) if "spirit" in state.keys else unit.card.min_cores):
            found[unit] = "cores"
        elif (0 in lowered or unit.uid in lowered) and is_spirit(state, unit) and bp(state, unit) <= 0:
            found[unit] = "bp"
    return found


def _lowered(state: State) -> list[int]:
    """The uid of each unit whose BP an effect may be lowering; 0 stands for all."""
    for unit in state.units():
        if "lowers" in unit.card.keys:
            return [0]
    return (
        [0] if "gain lowers" in state.keys else [each.uid for each in state.lasting if "lowers" in each.keys]
    )


def holders(state: State, player: int, cores: Cores) -> dict[Unit, int]:
    """The units on which some of these cores lie, with how many."""
    found = {}
    for ref, count in cores.field:
        if count and (unit := state.find(ref)):
            found[unit] = count
    if cores.soul and (unit := state.unit(state.sides[player].soul)):
        found[unit] = found.get(unit, 0) + 1
    return found


def move(state: State, player: int, cores: Cores, to: Unit | Pile, by: Source | None = None) -> None:
    """Move cores that are known to be there."""
    side = state.sides[player]
    total, spent, field, soul = cores
    origin = "reserve" if total else "spent"
    side.reserve -= total
    side.spent -= spent
    for ref, count in field:
        unit = state.find(ref)
        assert unit is not None
        unit.cores -= count
        state.shaken |= unit.cores < unit.card.min_cores
        total, origin = total + count, "field"
    if soul:
        origin = _lift_soul(state, side)
        side.soul = to.uid if isinstance(to, Unit) else _SOUL_AT[to]
    put(state, player, total + spent + soul, to, origin, by)


def _lift_soul(state: State, side: Side) -> str:
    """Returns where it was."""
    if side.soul == RESERVE:
        side.reserve -= 1
        return "reserve"
    if side.soul == SPENT:
        side.spent -= 1
        return "spent"
    for unit in side.field:
        if unit.uid == side.soul:
            unit.cores -= 1
            state.shaken |= unit.cores < unit.card.min_cores
    return "field"


def take(
    state: State, player: int, cores: Cores, to: Unit | Pile, by: Source | None = None, *, paid: bool = True
) -> None:
    """Move cores, and record what each field card gave: unless they are `paid`, only for a lost level."""
    if not (cores.field or (cores.soul and state.sides[player].soul > 0)):
        return move(state, player, cores, to, by)
    giving = []
    for unit, count in holders(state, player, cores).items():
        giving.append((unit, count, level(state, unit)))
    move(state, player, cores, to, by)
    for unit, count, was in giving:
        if paid or level(state, unit) < was:
            report(state, "cores_taken", unit, count, str(was))
    return None


def blame(state: State, units: Iterable[Unit], cause: Ident | None, how: str) -> None:
    """Note what left some of these short of cores, for the check."""
    for unit in units:
        if unit.emptied is None and unit.cores < least_cores(state, unit):
            unit.emptied = cause, how


def pay(state: State, player: int, cores: Cores) -> None:
    take(state, player, cores, "spent")
    if cores.soul:
        state.events.append(Event("soul_paid", player))


def move_and_report(
    state: State, player: int, cores: Cores, to: Unit | None, by: Source | None = None
) -> None:
    """Move cores onto a unit, or with None to the reserve, and record it if there are any."""
    if total := cores.total:
        take(state, player, cores, to or "reserve", by, paid=False)
        soul = "soul" if cores.soul else ""
        if to:
            report(state, "cores_moved", to, total, soul)
        else:
            state.events.append(Event("cores_moved", player, (), total, soul))


def put(
    state: State, player: int, count: int, to: Unit | Pile, origin: str, by: Source | None = None
) -> None:
    """Cores that have left `origin` arrive."""
    if not count:
        return None
    side = state.sides[player]
    if isinstance(to, Unit):
        to.cores += count
    elif to == "reserve":
        side.reserve += count
    elif to == "spent":
        side.spent += count
    elif to == "life":
        for source, divert in concerning(state, "divert", _arrival(player, to, origin, by)):
            onto = state.unit(source.this.uid) if divert.to == "this" else None
            return put_and_report(state, player, count, onto or "void", origin, by)
        side.life += count
        state.events.append(Event("life_gained", player, amount=count, level=side.life))
    if "when cores_placed" in state.keys:
        announce(state, [_arrival(player, to, origin, by)])
    return None


def _arrival(player: int, to: Unit | Pile, origin: str, by: Source | None) -> Happening:
    cause, how = (by.cause, by.how) if by else (None, NO_TAGS)
    if isinstance(to, Unit):
        return Happening("cores_placed", to.owner, to.ident, cause, how, origin, "field")
    return Happening("cores_placed", player, None, cause, how, origin, to)


def put_and_report(
    state: State, player: int, count: int, to: Unit | Pile, origin: str = "void", by: Source | None = None
) -> None:
    """The same, for cores that are new to that place's player."""
    put(state, player, count, to, origin, by)
    if count and isinstance(to, Unit):
        report(state, "cores_added", to, count)
    elif count and to in ("reserve", "spent"):
        state.events.append(Event("cores_gained", player, (), count, str(to)))
