"""What a card costs, and how it is paid (5.1 to 5.3)."""

from functools import cache
from typing import NamedTuple

from battlespirits.cards.effects import CostInHand, DoubleSymbols
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Color
from battlespirits.engine import cores
from battlespirits.engine.actions import NO_CORES, Cores, FieldRef, Loss
from battlespirits.engine.derived import holds, in_force
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import RESERVE, SPENT, Side, State


def symbols(side: Side) -> list[Color]:
    return [symbol for unit in side.field for symbol in unit.card.symbols]


def base_cost(state: State, player: int, card: Card, *, in_hand: bool) -> int:
    if in_hand and card.rules:
        for effect in card.rules.get("cost_in_hand", ()):
            if isinstance(effect.rule, CostInHand) and holds(state, effect.only_if, player):
                return effect.rule.cost
    return card.cost


def reduced_cost(state: State, player: int, card: Card, *, in_hand: bool) -> int:
    """Each reduction symbol that a symbol on the field matches takes one off; each symbol matches once."""
    unmatched = list(card.reductions)
    for unit in state.sides[player].field:
        offered = unit.card.symbols
        if "double_symbols" in unit.card.rules and any(
            isinstance(effect.rule, DoubleSymbols)
            and card.fits(effect.rule.cards)
            and in_force(state, unit, effect)
            for effect in unit.card.rules["double_symbols"]
        ):
            offered *= 2
        for symbol in offered:
            if symbol in unmatched:
                unmatched.remove(symbol)
        if not unmatched:
            break
    return max(0, base_cost(state, player, card, in_hand=in_hand) - len(card.reductions) + len(unmatched))


class Bill(NamedTuple):
    """What one play needs."""

    card: Card
    cost: int
    reserve_only: bool = False

    @property
    def needed(self) -> int:
        return self.cost + self.card.min_cores


class Payment(NamedTuple):
    pay: Cores
    place: Cores
    losses: tuple[Loss, ...] = ()


def available(side: Side, *, reserve_only: bool) -> int:
    total = side.reserve
    if not reserve_only:
        for unit in side.field:
            total += unit.cores
    return total


def default_payment(state: State, player: int, bill: Bill) -> Payment | None:
    """The least harmful way to pay and enter at level 1, or None if there is no way."""
    side, needed = state.sides[player], bill.needed
    if needed <= side.reserve - (side.soul == RESERVE):
        return _from_reserve(bill.cost, bill.card.min_cores)
    if needed > available(side, reserve_only=bill.reserve_only):
        return None
    pay, place = _split(gather(side, needed, reserve_only=bill.reserve_only), bill.card.min_cores)
    return Payment(pay, place, cores.losses(state, player, pay, place))


@cache
def _from_reserve(cost: int, place: int) -> Payment:
    return Payment(Cores(cost), Cores(place))


def exact_payment(state: State, player: int, bill: Bill, pay: Cores | None, place: Cores | None) -> Payment:
    """The payment that a player named, with the default for a part left out. Raises Refusal."""
    card, side = bill.card, state.sides[player]
    have = available(side, reserve_only=bill.reserve_only)
    needed = bill.cost + max(card.min_cores, place.total if place else 0)
    if needed > have:
        code = "too_expensive_from_reserve" if bill.reserve_only else "too_expensive"
        raise Refusal(code, card=card.id, need=needed, have=have)  # type: ignore[arg-type]
    if pay is not None and pay.total != bill.cost:
        raise Refusal("wrong_payment", card=card.id, need=bill.cost, given=pay.total)
    if place is not None and card.type == "magic" and place.total:
        raise Refusal("nothing_to_place")
    if place is not None and place.total < card.min_cores:
        raise Refusal("too_few_to_place", card=card.id, need=card.min_cores)
    named = cores.combined(pay or NO_CORES, place or NO_CORES)
    cores.require(state, player, named, reserve_only=bill.reserve_only)
    rest = gather(side, needed - named.total, named, reserve_only=bill.reserve_only)
    default_pay, default_place = _split(rest, card.min_cores if place is None else 0)
    pay = default_pay if pay is None else cores.combined(pay)
    place = default_place if place is None else cores.combined(place)
    return Payment(pay, place, cores.losses(state, player, pay, place))


def gather(side: Side, count: int, taken: Cores = NO_CORES, *, reserve_only: bool = False) -> Cores:
    """Find `count` cores besides those `taken`, the least missed first.

    That is: ordinary reserve cores, field cores that cost no level, the soul core where it costs no level,
    cores that cost a level, and last those that keep a spirit alive.
    """
    reserve = min(count, side.reserve - (side.soul == RESERVE) - taken.reserve)
    count -= reserve
    soul_free = not taken.soul and side.soul != SPENT
    if reserve_only or not count:
        return Cores(reserve, soul=count > 0)

    refs = side.refs()
    gone = dict(taken.field)
    held = [
        u.cores - gone.get(r, 0) - (taken.soul and side.soul == u.uid)
        for u, r in zip(side.field, refs, strict=True)
    ]
    soul_on = (
        next((i for i, unit in enumerate(side.field) if unit.uid == side.soul), None) if soul_free else None
    )
    cards = [unit.card for unit in side.field]
    floors = [
        card.levels[n - 1].cores if (n := card.level_with(left)) else 0
        for card, left in zip(cards, held, strict=True)
    ]
    field: dict[FieldRef, int] = {}
    soul = False

    def strip(index: int, down_to: int, *, with_soul: bool) -> None:
        nonlocal count, soul
        has_soul = index == soul_on and not soul
        ordinary = min(count, held[index] - down_to, held[index] - has_soul)
        if ordinary > 0:
            field[refs[index]] = field.get(refs[index], 0) + ordinary
            held[index] -= ordinary
            count -= ordinary
        if with_soul and has_soul and count and held[index] > down_to:
            soul = True
            held[index] -= 1
            count -= 1

    units = range(len(cards))
    for index in units:
        strip(index, floors[index], with_soul=False)
    if count and soul_free and side.soul == RESERVE:
        soul, count = True, count - 1
    elif soul_on is not None:
        strip(soul_on, floors[soul_on], with_soul=True)
    if count:
        for index in sorted(units, key=lambda i: cards[i].min_cores - held[i]):
            strip(index, cards[index].min_cores, with_soul=True)
    if count:
        for index in sorted(units, key=lambda i: cards[i].cost):
            strip(index, 0, with_soul=True)
    return Cores(reserve, 0, tuple(field.items()), soul)


def _split(gathered: Cores, placed: int) -> tuple[Cores, Cores]:
    """Part gathered cores into those paid and `placed` for the card, the soul core first among these."""
    if not placed:
        return gathered, NO_CORES
    placed -= gathered.soul
    from_reserve = min(placed, gathered.reserve)
    placed -= from_reserve
    pay, place = [], []
    for ref, count in gathered.field:
        moved = min(placed, count)
        placed -= moved
        if moved:
            place.append((ref, moved))
        if count > moved:
            pay.append((ref, count - moved))
    return (
        Cores(gathered.reserve - from_reserve, 0, tuple(pay)),
        Cores(from_reserve, 0, tuple(place), gathered.soul),
    )
