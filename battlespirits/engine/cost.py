"""What a card costs, and how it is paid (5.1 to 5.3)."""

from functools import cache, lru_cache
from typing import NamedTuple

from battlespirits.cards.effects import CostInHand, DoubleSymbols
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Color
from battlespirits.engine import cores
from battlespirits.engine.actions import NO_CORES, Cores, FieldRef, Loss
from battlespirits.engine.derived import holds, in_force
from battlespirits.engine.refusal import Code, Refusal
from battlespirits.engine.state import RESERVE, Side, State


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
    return Purse(state, player).payment(bill.cost, bill.card.min_cores, bill.reserve_only)


def exact_payment(state: State, player: int, bill: Bill, pay: Cores | None, place: Cores | None) -> Payment:
    """The payment that a player named, with the default for a part left out. Raises Refusal."""
    card, side = bill.card, state.sides[player]
    have = available(side, reserve_only=bill.reserve_only)
    needed = bill.cost + max(card.min_cores, place.total if place else 0)
    if needed > have:
        code: Code = "too_expensive_from_reserve" if bill.reserve_only else "too_expensive"
        raise Refusal(code, card=card.id, need=needed, have=have)
    if pay is not None and pay.total != bill.cost:
        raise Refusal("wrong_payment", card=card.id, need=bill.cost, given=pay.total)
    if place is not None and card.type == "magic" and place.total:
        raise Refusal("nothing_to_place")
    if place is not None and place.total < card.min_cores:
        raise Refusal("too_few_to_place", card=card.id, need=card.min_cores)
    named = cores.combined(pay or NO_CORES, place or NO_CORES)
    cores.require(state, player, named, reserve_only=bill.reserve_only)
    unnamed = (bill.cost if pay is None else 0, card.min_cores if place is None else 0)
    rest = Purse(state, player, named).take(*unnamed, reserve_only=bill.reserve_only)
    pay = rest.pay if pay is None else cores.combined(pay)
    place = rest.place if place is None else cores.combined(place)
    return Payment(pay, place, cores.losses(state, player, pay, place))


# In a purse, a core is the field index of the unit that holds it, or one of these.
_IN_RESERVE, _SOUL = -1, -2


class Purse:
    """A player's cores, less any that are `taken`, from which default payments are made."""

    __slots__ = ("_held", "_made", "_order", "_reserve", "_side", "_soul_at", "_state")

    def __init__(self, state: State, player: int, taken: Cores = NO_CORES) -> None:
        self._state = state
        side = self._side = state.sides[player]
        self._reserve = side.reserve - (side.soul == RESERVE) - taken.reserve
        self._held = [unit.cores for unit in side.field]
        self._soul_at = _IN_RESERVE if side.soul == RESERVE else None
        if side.soul > 0:
            self._soul_at = [unit.uid for unit in side.field].index(side.soul)
        for ref, count in taken.field:
            self._held[side.refs().index(ref)] -= count
        if taken.soul:
            if self._soul_at is not None and self._soul_at >= 0:
                self._held[self._soul_at] -= 1
            self._soul_at = None
        self._order: list[int] = []
        self._made: dict[tuple[int, int, bool], Payment] = {}

    def payment(self, cost: int, place: int, reserve_only: bool) -> Payment | None:
        """The least missed cores, if there are enough. The soul core is placed rather than paid."""
        needed = cost + place
        if needed <= self._reserve:
            return _from_reserve(cost, place)
        if needed > self._reserve + (self._soul_at == _IN_RESERVE) + (0 if reserve_only else sum(self._held)):
            return None
        if (key := (cost, place, reserve_only)) not in self._made:
            self._made[key] = self.take(cost, place, reserve_only=reserve_only)
        return self._made[key]

    def take(self, cost: int, place: int, *, reserve_only: bool) -> Payment:
        """The same, where the cores are known to be there."""
        order = [_IN_RESERVE] * self._reserve + [_SOUL] if reserve_only else self._least_missed_first()
        chosen = order[: cost + place]
        if _SOUL in chosen:
            chosen.remove(_SOUL)
            chosen.insert(0, _SOUL)
        refs = self._side.refs()
        paid, placed = _bundle(refs, tuple(chosen[place:])), _bundle(refs, tuple(chosen[:place]))
        # What `cores.losses` finds, but quicker while no effect of this turn bears on a level or a BP.
        losses = []
        for index, unit in enumerate(self._side.field):
            if unit.marks:
                return Payment(paid, placed, cores.losses(self._state, unit.owner, paid, placed))
            if count := chosen.count(index) + (index == self._soul_at and _SOUL in chosen):
                before, after = unit.card.level_with(unit.cores), unit.card.level_with(unit.cores - count)
                if after < before:
                    losses.append(Loss(refs[index], before, after))
        return Payment(paid, placed, tuple(losses))

    def _least_missed_first(self) -> list[int]:
        """Ordinary reserve cores, field cores that cost no level, the soul core if it costs none, cores
        that cost a level (from as few cards as can be), and last those that keep the cheapest spirits alive.
        """
        if self._order:
            return self._order
        spare: list[int] = []
        levels, lives = [], []
        for index, (unit, held) in enumerate(zip(self._side.field, self._held, strict=True)):
            if held:
                card = unit.card
                pile = [index] * held  # from the top; a unit keeps the soul core to the last
                if index == self._soul_at:
                    pile[-1] = _SOUL
                level = card.level_with(held)
                free = held - card.levels[level - 1].cores if level else held
                safe = max(free, held - card.min_cores)
                spare += pile[:free]
                levels.append((free - safe, index, pile[free:safe]))
                lives.append((card.cost, index, pile[safe:]))
        order = self._order = [_IN_RESERVE] * self._reserve + [core for core in spare if core != _SOUL]
        if self._soul_at == _IN_RESERVE or _SOUL in spare:
            order.append(_SOUL)
        for _, _, pile in sorted(levels) + sorted(lives):
            order += pile
        return order


@cache
def _from_reserve(cost: int, place: int) -> Payment:
    return Payment(Cores(cost), Cores(place))


@lru_cache(maxsize=4096)
def _bundle(refs: tuple[FieldRef, ...], chosen: tuple[int, ...]) -> Cores:
    field = tuple([(ref, chosen.count(index)) for index, ref in enumerate(refs) if index in chosen])
    return Cores(chosen.count(_IN_RESERVE), 0, field, _SOUL in chosen)
