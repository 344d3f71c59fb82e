"""Checking and moving cores. They enter and leave the game only through the void (3.2)."""

from typing import Literal

from battlespirits.engine.actions import Cores, FieldRef, Loss
from battlespirits.engine.derived import bp, level, report
from battlespirits.engine.events import Event
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import RESERVE, SPENT, Side, State, Unit, opponent
from battlespirits.engine.triggers import cue_burst, tell

Pile = Literal["reserve", "spent"]


def own_unit(state: State, player: int, ref: FieldRef) -> Unit:
    unit = state.find(ref)
    if unit is None:
        raise Refusal("not_on_field", card=ref.card, ref=str(ref))
    if unit.owner != player:
        raise Refusal("not_yours", card=ref.card)
    return unit


def lying(state: State, player: int, place: Unit | Pile) -> Cores:
    """All the cores in one place."""
    side = state.sides[player]
    if isinstance(place, Unit):
        soul = side.soul == place.uid
        return Cores(field=((state.ref(place), place.cores - soul),), soul=soul)
    if place == "reserve":
        return Cores(reserve=side.reserve - (side.soul == RESERVE), soul=side.soul == RESERVE)
    return Cores(spent=side.spent - (side.soul == SPENT), soul=side.soul == SPENT)


def parts(pool: Cores, count: int) -> list[Cores]:
    """The ways to take `count` of the cores that lie in one place: without the soul core, then with it."""
    ways = []
    for soul in (False, True) if pool.soul else (False,):
        ordinary = count - soul
        if 0 <= ordinary <= pool.total - pool.soul:
            field = tuple((ref, ordinary) for ref, _ in pool.field if ordinary)
            ways.append(Cores(min(ordinary, pool.reserve), min(ordinary, pool.spent), field, soul))
    return ways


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
    if cores.soul and side.soul == SPENT:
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
    if cores not in parts(pool, cores.total):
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
    found = []
    for old, new, ref in zip(side.field, after.sides[player].field, side.refs(), strict=False):
        withered = bool(new.marks) and new.card.type == "spirit" and bp(after, new) <= 0
        if withered or level(new) < level(old):
            found.append(Loss(ref, level(old), 0 if withered else level(new)))
    return tuple(found)


def move(state: State, player: int, cores: Cores, to: Unit | Pile) -> None:
    """Move cores that are known to be there."""
    side = state.sides[player]
    side.reserve -= cores.reserve
    side.spent -= cores.spent
    for ref, count in cores.field:
        unit = state.find(ref)
        assert unit is not None
        unit.cores -= count
    if cores.soul:
        _lift_soul(side)
        side.soul = to.uid if isinstance(to, Unit) else RESERVE if to == "reserve" else SPENT
    add(side, cores.total, to)


def move_and_report(state: State, player: int, cores: Cores, to: Unit | None) -> None:
    """Move cores onto a unit, or with None to the reserve, and record it if there are any."""
    if cores.total:
        move(state, player, cores, to or "reserve")
        soul = "soul" if cores.soul else ""
        if to:
            report(state, "cores_moved", to, cores.total, soul)
        else:
            state.events.append(Event("cores_moved", player, (), cores.total, soul))


def _lift_soul(side: Side) -> None:
    if side.soul == RESERVE:
        side.reserve -= 1
    elif side.soul == SPENT:
        side.spent -= 1
    else:
        next(unit for unit in side.field if unit.uid == side.soul).cores -= 1


def add(side: Side, count: int, to: Unit | Pile) -> None:
    if isinstance(to, Unit):
        to.cores += count
    elif to == "reserve":
        side.reserve += count
    else:
        side.spent += count


def gain(state: State, player: int, count: int, to: Pile) -> None:
    """From the void."""
    add(state.sides[player], count, to)
    state.events.append(Event("cores_gained", player, amount=count, detail=to))


def pay(state: State, player: int, cores: Cores) -> None:
    move(state, player, cores, "spent")
    if cores.soul:
        state.events.append(Event("soul_paid", player))


def take_life(state: State, player: int, count: int, to: Pile) -> None:
    """`player` takes cores from the opponent's life: one reduction, however many."""
    side = state.sides[opponent(player)]
    if count := min(count, side.life):
        side.life -= count
        side.life_lost = True
        add(side, count, to)
        state.events.append(Event("life_lost", side.player, amount=count, detail=to, level=side.life))
        tell(state, player, "you_take_life")
        tell(state, side.player, "opponent_takes_life")
        cue_burst(state, side.player, "life_lost")
