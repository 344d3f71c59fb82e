"""How a price is paid, and where a card's cores come from (5.2, 5.3)."""

from collections.abc import Collection
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from battlespirits.cards.model import Card
from battlespirits.engine import cores
from battlespirits.engine.actions import NO_CORES, SOUL, Cores, Loss
from battlespirits.engine.refusal import Code, Refusal
from battlespirits.engine.state import RESERVE, Side, State, Unit


class Bill(NamedTuple):
    """What one play needs."""

    unit: Unit  # the card, where it is now
    cost: int
    reserve_only: bool = False
    may_pay: int = 0  # a higher price that may be paid instead, by declining what lowers it
    barred: Cores = NO_CORES  # cores that it cannot have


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
    return Purse(state, player, bill.barred).payment(bill.cost, bill.unit.card.min_cores, bill.reserve_only)


def soul_payment(state: State, player: int, bill: Bill) -> Payment | None:
    """The same with the soul core in the price, if it can be (14.5)."""
    try:
        cores.require(state, player, SOUL, reserve_only=bill.reserve_only)
    except Refusal:
        return None
    price = bill.cost or bill.may_pay
    purse = Purse(state, player, SOUL)
    rest = price and purse.payment(price - 1, bill.unit.card.min_cores, bill.reserve_only)
    if not rest:
        return None
    pay = rest.pay._replace(soul=True)
    return Payment(pay, rest.place, purse.losses(pay, rest.place))


def check_amounts(bill: Bill, have: int, pay: Cores | None, place: Cores | None) -> int:
    """Refuse a payment of the wrong size. Returns the price that is being paid."""
    card = bill.unit.card
    price = pay.total if pay and pay.total == bill.may_pay > 0 else bill.cost
    needed = price + max(card.min_cores, place.total if place else 0)
    if needed > have:
        code: Code = "too_expensive_from_reserve" if bill.reserve_only else "too_expensive"
        raise Refusal(code, card=card.id, need=needed, have=have)
    if pay is not None and pay.total != price:
        raise Refusal("wrong_payment", card=card.id, need=price, given=pay.total)
    if place is not None and card.type == "magic" and place.total:
        raise Refusal("nothing_to_place")
    if place is not None and place.total < card.min_cores:
        raise Refusal("too_few_to_place", card=card.id, need=card.min_cores)
    return price


def exact_payment(state: State, player: int, bill: Bill, pay: Cores | None, place: Cores | None) -> Payment:
    """The payment that a player named, with the default for a part left out. Raises Refusal."""
    have = available(state.sides[player], reserve_only=bill.reserve_only) - bill.barred.total
    price = check_amounts(bill, have, pay, place)
    named = cores.combined(pay or NO_CORES, place or NO_CORES, bill.barred)
    cores.require(state, player, named, reserve_only=bill.reserve_only)
    unnamed = (price if pay is None else 0, bill.unit.card.min_cores if place is None else 0)
    purse = Purse(state, player, named)
    rest = purse.take(*unnamed, bill.reserve_only)
    pay = rest.pay if pay is None else cores.combined(pay)
    place = rest.place if place is None else cores.combined(place)
    return Payment(pay, place, purse.losses(pay, place))


# In a purse, a core is the field index of the unit that holds it, or one of these.
_IN_RESERVE, _SOUL = -1, -2
BEAR_ON_LOSSES = frozenset({"level", "lowers", "spirit"})
_as_it_is = attrgetter("uid", "card", "cores")


class Purse:
    """A player's cores, less any that are `taken`, from which default payments are made.

    Those on the units that are `given_up` anyway cost no level. Unless an effect bears on what is lost,
    a purse stays as it is when the game goes on. Most are never opened, so making one works nothing out.
    """

    __slots__ = ("_field", "_given_up", "_order", "_refs", "_reserve", "_soul", "_state", "_taken")

    def __init__(
        self, state: State, player: int, taken: Cores = NO_CORES, given_up: Collection[Unit] = ()
    ) -> None:
        side = state.sides[player]
        self._state = None if state.keys.isdisjoint(BEAR_ON_LOSSES) else (state, player)
        self._field: list[tuple[int, Card, int]] = [*map(_as_it_is, side.field)]
        self._refs, self._soul = side.names, side.soul
        self._taken, self._given_up = taken, given_up
        self._reserve = side.reserve - (side.soul == RESERVE) - taken.reserve
        self._order: list[int] | None = None

    def payment(self, cost: int, place: int, reserve_only: bool) -> Payment | None:
        """The least missed cores, if there are enough. The soul core is placed rather than paid."""
        if cost + place <= self._reserve:
            return from_reserve(cost, place)
        if cost + place > len(self._least_missed_first(reserve_only)):
            return None
        return self.take(cost, place, reserve_only)

    def take(self, cost: int, place: int, reserve_only: bool) -> Payment:
        """The same, where the cores are known to be there."""
        chosen = self._least_missed_first(reserve_only)[: cost + place]
        if _SOUL in chosen:
            chosen.remove(_SOUL)
            chosen.insert(0, _SOUL)
        paid, placed = self._bundle(chosen[place:]), self._bundle(chosen[:place])
        return Payment(paid, placed, self.losses(paid, placed))

    def losses(self, *bundles: Cores) -> tuple[Loss, ...]:
        """What `cores.losses` finds, but with no copy of the game where levels follow from cores alone."""
        if self._state:
            return cores.losses(*self._state, *bundles)
        given, soul = [0] * len(self._field), False
        for bundle in bundles:
            soul |= bundle.soul
            for ref, count in bundle.field:
                given[self._refs.index(ref)] += count
        found = []
        for index, (uid, card, had) in enumerate(self._field):
            if count := given[index] + (soul and uid == self._soul):
                before, after = card.level_with(had), card.level_with(had - count)
                if after < before:
                    found.append(Loss(self._refs[index], before, after))
        return tuple(found)

    def _bundle(self, chosen: list[int]) -> Cores:
        field = []
        for index, ref in enumerate(self._refs):
            if index in chosen:
                field.append((ref, chosen.count(index)))
        return Cores(chosen.count(_IN_RESERVE), 0, tuple(field), _SOUL in chosen)

    def _least_missed_first(self, reserve_only: bool) -> list[int]:
        """Ordinary reserve cores, field cores that cost no level, the soul core if it costs none, cores
        that cost a level (from as few cards as can be), and last those that keep the cheapest spirits alive.
        """
        if self._order is not None and not reserve_only:
            return self._order
        order, soul_is_spare = [_IN_RESERVE] * self._reserve, self._soul == RESERVE and not self._taken.soul
        if reserve_only:
            return order + [_SOUL] * soul_is_spare
        taken = dict(self._taken.field)
        missed: list[tuple[int, int, int, list[int]]] = []  # levels before lives, then by what they cost
        given_up = [unit.uid for unit in self._given_up] if self._given_up else ()
        for index, (uid, card, held) in enumerate(self._field):
            pile = [index] * (held - (uid == self._soul) - taken.get(self._refs[index], 0))  # from the top
            has_soul = uid == self._soul and not self._taken.soul
            if not (held := len(pile) + has_soul):
                continue
            level = card.level_with(held)
            free = held - card.thresholds[level - 1] if level and uid not in given_up else held
            safe = max(free, held - card.min_cores)
            order += pile[:free]
            if has_soul and free == held:
                soul_is_spare = True
            elif has_soul:
                pile.append(_SOUL)  # a unit keeps it to the last
            missed += (0, free - safe, index, pile[free:safe]), (1, card.cost, index, pile[safe:])
        order += [_SOUL] * soul_is_spare
        for _, _, _, pile in sorted(missed):
            order += pile
        self._order = order
        return order


@cache
def from_reserve(cost: int, place: int) -> Payment:
    return Payment(Cores(cost), Cores(place))
