"""Every way to pay for a play, or to pick some cores. The engine lists only a few."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice

from battlespirits.bots.solver.notice import PLAYS, Noticed, Scope, counts
from battlespirits.cards.model import Card
from battlespirits.engine import cores
from battlespirits.engine.acting import Acting
from battlespirits.engine.actions import NO_CORES, Cores, FieldRef, Play
from battlespirits.engine.payment import Bill, available
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.plays import OfferToPlay
from battlespirits.engine.state import RESERVE, SPENT, State, Unit

TAXES = frozenset("tax " + event for event in PLAYS)


def is_taxed(state: State, cards: Iterable[Card]) -> bool:
    """An additional cost may be payable after one payment and not after the listed one."""
    return not TAXES.isdisjoint(state.keys) or any(not TAXES.isdisjoint(card.off_field) for card in cards)


def parts(pool: Cores, count: int) -> Iterator[Cores]:
    """Each way to take `count` of these cores."""
    for soul in range(pool.soul + 1):
        yield from _ordinary_parts(pool, count - soul, bool(soul))


def _ordinary_parts(pool: Cores, count: int, soul: bool) -> Iterator[Cores]:
    if not pool.field:
        for spent in range(max(0, count - pool.reserve), min(pool.spent, count) + 1):
            yield Cores(count - spent, spent, (), soul)
        return
    (ref, held), rest = pool.field[-1], Cores(pool.reserve, pool.spent, pool.field[:-1])
    for taken in range(max(0, count - rest.total), min(held, count) + 1):
        for part in _ordinary_parts(rest, count - taken, soul):
            yield part._replace(field=(*part.field, (ref, taken))) if taken else part


def lying_on(state: State, units: Sequence[Unit]) -> Cores:
    return cores.combined(*(cores.lying(state, unit.owner, unit) for unit in units))


def is_twin(state: State, player: int, taken: Cores, seen: Noticed) -> bool:
    """Whether this takes a soul core that nothing notices, in place of an ordinary core beside it."""
    if not taken.soul or (player, "soul") in seen:
        return False
    side = state.sides[player]
    if holder := state.unit(side.soul):
        return dict(taken.field).get(state.ref(holder), 0) < holder.cores - 1
    return taken.spent < side.spent - 1 if side.soul == SPENT else taken.reserve < side.reserve - 1


def plays(
    state: State,
    asked: Acting | OfferToPlay,
    number: str,
    givers: Sequence[Unit],
    seen: Noticed,
    scope: Scope,
    *,
    sparing: bool = False,
) -> Iterator[Play]:
    """One card with each effect, Ascend and payment. Some may be illegal."""
    for play, bill in _bills(state, asked, number):
        used = [unit for unit in state.sides[asked.player].field if state.ref(unit) in play.ascend]
        giving = used if bill.reserve_only else list(dict.fromkeys([*used, *givers]))
        yield from _payments(state, bill, play, giving, seen, scope, sparing)


def _bills(state: State, asked: Acting | OfferToPlay, number: str) -> Iterator[tuple[Play, Bill]]:
    """Each effect and Ascend with which the card might be played, and what it then needs."""
    card = state.pool.card(number)
    for effect in range(1, len(card.magic) + 1) if card and card.magic else [None] * bool(card):
        play = Play(number, effect)
        try:
            bill = asked.bill(state, play)
        except Refusal:
            continue
        for used in _ascents(state, bill):
            ascending = replace(play, ascend=used)
            try:
                if used:
                    asked.exact(state, ascending)
            except Refusal as refusal:
                if refusal.code != "cannot_pay_extra":
                    continue
            yield ascending, bill


def _ascents(state: State, bill: Bill) -> list[tuple[FieldRef, ...]]:
    """All that might be named after `ascend`. The engine refuses those that will not do."""
    if (line := bill.unit.card.keywords.get("ascend")) is None:
        return [()]
    refs = sorted(state.sides[1].names + state.sides[2].names)
    return [used for size in sorted({1, line.amount or 1}) for used in combinations(refs, size)]


def _payments(
    state: State, bill: Bill, play: Play, givers: Sequence[Unit], seen: Noticed, scope: Scope, sparing: bool
) -> Iterator[Play]:
    """The play with each payment from the reserve and `givers`, fewest from the field first.

    With `sparing`, the field gives no more than it must.
    """
    card, player = bill.unit.card, bill.unit.owner
    staged = bool(play.ascend) or is_taxed(state, [card])  # something happens between paying and placing
    side = state.sides[player]
    on_field = lying_on(state, givers)
    reserve = Cores(side.reserve - (side.soul == RESERVE), soul=side.soul == RESERVE)
    for price in filter(lambda price: price >= bill.cost, dict.fromkeys((bill.cost, bill.may_pay))):
        most = available(side, reserve_only=False) - price
        levels = counts(card, player, seen, scope, most) if card.levels else [0]
        least = max(0, price + card.min_cores - side.reserve)
        for given in range(least, (least if sparing else on_field.total) + 1):
            # More cores than a level needs are placed only to be rid of them where they lie.
            beyond = [given - price] if card.levels and given - price > card.min_cores else []
            for placed in dict.fromkeys([*levels, *beyond]):
                for from_reserve in parts(reserve, price + placed - given):
                    for from_field in parts(on_field, given):
                        taken = cores.combined(from_reserve, from_field)
                        if not is_twin(state, player, taken, seen):
                            for place in _placings(taken, placed, staged, (player, "soul") in seen):
                                pay = _less(taken, place)
                                yield Play(play.card, play.effect, pay, place, ascend=play.ascend)


def _placings(taken: Cores, count: int, staged: bool, soul_matters: bool) -> list[Cores]:
    """Which of the cores are placed, and not paid."""
    if staged:
        return list(parts(taken, count))
    souls = range(taken.soul + 1)
    found = [way for soul in souls for way in islice(_ordinary_parts(taken, count - soul, bool(soul)), 1)]
    return found if soul_matters else found[-1:]


def _less(whole: Cores, part: Cores) -> Cores:
    if part == NO_CORES:
        return whole
    gone = dict(part.field)
    field = tuple((ref, left) for ref, count in whole.field if (left := count - gone.get(ref, 0)))
    return Cores(whole.reserve - part.reserve, 0, field, whole.soul > part.soul)
