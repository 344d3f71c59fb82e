"""How a price is paid, and where a card's cores come from (5.2, 5.3)."""

from collections.abc import Collection
from functools import cache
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
    rest = price and Purse(state, player, SOUL).payment(
        price - 1, bill.unit.card.min_cores, bill.reserve_only
    )
    if not rest:
        return None
    pay = rest.pay._replace(soul=True)
    return Payment(pay, rest.place, cores.losses(state, player, pay, rest.place))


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
    rest = Purse(state, player, named).take(*unnamed, bill.reserve_only)
    pay = rest.pay if pay is None else cores.combined(pay)
    place = rest.place if place is None else cores.combined(place)
    return Payment(pay, place, cores.losses(state, player, pay, place))


# In a purse, a core is the field index of the unit that holds it, or one of these.
_IN_RESERVE, _SOUL = -1, -2
BEAR_ON_LOSSES = frozenset({"level", "lowers", "spirit"})


class Purse:
    """A player's cores, less any that are `taken`, from which default payments are made.

    Those on the units that are `given_up` anyway cost no level. Unless an effect bears on what is lost,
    a purse stays as it is when the game goes on.
    """

    __slots__ = ("_cards", "_given_up", "_had", "_held", "_order", "_refs", "_reserve", "_soul_at", "_state")

    def __init__(
        self, state: State, player: int, taken: Cores = NO_CORES, given_up: Collection[Unit] = ()
    ) -> None:
        side = state.sides[player]
        self._state = None if state.keys.isdisjoint(BEAR_ON_LOSSES) else (state, player)
        self._refs = side.names
        self._reserve = side.reserve - (side.soul == RESERVE) - taken.reserve
        self._soul_at = _IN_RESERVE if side.soul == RESERVE else None
        self._cards: list[Card] = []
        self._had: list[int] = []
        for unit in side.field:
            if unit.uid == side.soul:
                self._soul_at = len(self._had)
            self._cards.append(unit.card)
            self._had.append(unit.cores)
        self._held = self._had.copy()
        self._given_up = [side.field.index(unit) for unit in given_up] if given_up else ()
        for ref, count in taken.field:
            self._held[self._refs.index(ref)] -= count
        if taken.soul:
            if self._soul_at is not None and self._soul_at >= 0:
                self._held[self._soul_at] -= 1
            self._soul_at = None
        self._order: list[int] = []

    def payment(self, cost: int, place: int, reserve_only: bool) -> Payment | None:
        """The least missed cores, if there are enough. The soul core is placed rather than paid."""
        needed = cost + place
        if needed <= self._reserve:
            return from_reserve(cost, place)
        if needed > self._reserve + (self._soul_at == _IN_RESERVE) + (0 if reserve_only else sum(self._held)):
            return None
        return self.take(cost, place, reserve_only)

    def take(self, cost: int, place: int, reserve_only: bool) -> Payment:
        """The same, where the cores are known to be there."""
        order = [_IN_RESERVE] * self._reserve + [_SOUL] if reserve_only else self._least_missed_first()
        chosen = order[: cost + place]
        if _SOUL in chosen:
            chosen.remove(_SOUL)
            chosen.insert(0, _SOUL)
        paid, placed = self._bundle(chosen[place:]), self._bundle(chosen[:place])
        if self._state:
            return Payment(paid, placed, cores.losses(*self._state, paid, placed))
        # What `cores.losses` finds, but quicker.
        losses = []
        if _SOUL in chosen and self._soul_at is not None:
            chosen.append(self._soul_at)
        for index, had in enumerate(self._had):
            if index in chosen:
                card = self._cards[index]
                before, after = card.level_with(had), card.level_with(had - chosen.count(index))
                if after < before:
                    losses.append(Loss(self._refs[index], before, after))
        return Payment(paid, placed, tuple(losses))

    def _bundle(self, chosen: list[int]) -> Cores:
        field = []
        for index in sorted(set(chosen)):
            if index >= 0:
                field.append((self._refs[index], chosen.count(index)))
        return Cores(chosen.count(_IN_RESERVE), 0, tuple(field), _SOUL in chosen)

    def _least_missed_first(self) -> list[int]:
        """Ordinary reserve cores, field cores that cost no level, the soul core if it costs none, cores
        that cost a level (from as few cards as can be), and last those that keep the cheapest spirits alive.
        """
        if self._order:
            return self._order
        order = self._order = [_IN_RESERVE] * self._reserve
        soul_is_spare = self._soul_at == _IN_RESERVE
        missed = []
        for index, held in enumerate(self._held):
            if held:
                card, pile = self._cards[index], [index] * held  # from the top
                level = card.level_with(held)
                free = held - card.thresholds[level - 1] if level and index not in self._given_up else held
                if index == self._soul_at and free == held:  # a unit keeps the soul core to the last
                    soul_is_spare, pile = True, pile[1:]
                elif index == self._soul_at:
                    pile[-1] = _SOUL
                order += pile[:free]
                if (safe := held - card.min_cores) > free:
                    missed.append((0, free - safe, index, pile[free:safe]))
                else:
                    safe = free
                missed.append((1, card.cost, index, pile[safe:]))
        if soul_is_spare:
            order.append(_SOUL)
        for _, _, _, pile in sorted(missed):
            order += pile
        return order


@cache
def from_reserve(cost: int, place: int) -> Payment:
    return Payment(Cores(cost), Cores(place))
