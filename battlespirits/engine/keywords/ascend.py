"""Ascend: every summon also costs a spirit, whose cores go to the reserve after the price (13, 14.2)."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from battlespirits.cards.language.modifiers import Treat
from battlespirits.engine import cores, field, lasting
from battlespirits.engine.actions import NO_CORES, Cores, FieldRef, Play
from battlespirits.engine.choices import LISTED, some_subsets
from battlespirits.engine.derived.meaning import matching
from battlespirits.engine.derived.patterns import forbidder
from battlespirits.engine.derived.traits import cost, is_allowed
from battlespirits.engine.payment import Bill, Purse, available, check_amounts, exact_payment
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.source import Ident, Lasting, Source
from battlespirits.engine.state import State, Unit
from battlespirits.engine.telling import name_units


def _source(card: Unit) -> Source:
    line = card.card.keywords["ascend"]
    assert line is not None
    return Source(card.owner, card.ident, card.ident, card.card.effects.index(line) + 1, line, line)


def _ascending(state: State) -> State:
    if "ascend_cost" not in state.keys:
        return state
    inner = state.supposing()
    inner.ascending = True
    return inner


def _candidates(state: State, card: Unit) -> tuple[list[Unit], int]:
    """The spirits that could be used, cheapest first, and how many must be."""
    line, source = card.card.keywords["ascend"], _source(card)
    assert line is not None and line.cards is not None
    found = [
        unit
        for unit in matching(_ascending(state), source, line.cards)
        if unit.cores and (unit.owner == card.owner or (line.cards.side and _can_take(state, source, unit)))
    ]
    return sorted(found, key=lambda unit: (unit.owner == card.owner, unit.card.cost)), line.amount or 1


def _can_take(state: State, source: Source, unit: Unit) -> bool:
    """Taking the opponent's spirit is a selection, and an effect that removes its cores (24)."""
    return not (forbidder(state, "selected", unit, source) or forbidder(state, "cores_removed", unit, source))


def _stand_ins(state: State, card: Unit) -> list[Unit]:
    """The cards that may be exhausted instead."""
    own = state.sides[card.owner].field if card.area == "hand" and "allow pay_ascend" in state.keys else []
    return [unit for unit in own if not unit.exhausted and is_allowed(state, unit, "pay_ascend")]


def ways(state: State, card: Unit) -> list[Sequence[Unit]]:
    """What could be named after `ascend`."""
    found, count = _candidates(state, card)
    chosen = islice(some_subsets(found, count, count), 2 * LISTED) if len(found) >= count else ()
    return [*([unit] for unit in _stand_ins(state, card)), *chosen]


def defaults(state: State, bill: Bill) -> Iterator[Play]:
    """A play for each way that can be paid for. Its cores are worked out, on a copy, when read."""
    card, possible = bill.unit, ways(state, bill.unit)
    have = available(state.sides[card.owner], reserve_only=bill.reserve_only)
    kept = state.copy() if possible and have >= bill.cost else state
    for used in possible:
        own = _given_up(state, card, used)
        if bill.cost + (len(own) * (not bill.reserve_only) if own else card.card.min_cores) <= have:
            refs = tuple(sorted(state.ref(unit) for unit in used))
            yield Play.deferred(card.card.id, None, partial(_default_cores, kept, bill, refs), refs)


def _default_cores(state: State, bill: Bill, refs: tuple[FieldRef, ...]) -> tuple[object, ...]:
    play = exact(state, bill, Play(bill.unit.card.id, ascend=refs))
    return play.pay, play.place, play.losses


def _given_up(state: State, card: Unit, used: Sequence[Unit]) -> list[Unit]:
    stand_ins = _stand_ins(state, card)
    return [unit for unit in used if unit.owner == card.owner and unit not in stand_ins]


def exact(state: State, bill: Bill, play: Play) -> Play:
    """The play with its Ascend and its cores filled in. Raises Refusal."""
    card = bill.unit
    if play.ascend:
        return paying(state, bill, play, _named(state, card, play.ascend))
    if not (possible := ways(state, card)):
        raise Refusal("needs_ascend", card=card.card.id)
    for used in possible:
        with suppress(Refusal):
            return paying(state, bill, play, used)
    return paying(state, bill, play, possible[0])


def _named(state: State, card: Unit, refs: Sequence[FieldRef]) -> list[Unit]:
    found, count = _candidates(state, card)
    used: list[Unit] = []
    for ref in refs:
        if (unit := state.find(ref)) is None:
            raise Refusal("not_on_field", card=ref.card, ref=str(ref))
        if len(refs) == 1 and unit in _stand_ins(state, card):
            return [unit]
        if unit not in found:
            raise Refusal("cannot_ascend", card=ref.card)
        if unit in used:
            raise Refusal("chosen_twice", card=ref.card)
        used.append(unit)
    if len(used) != count:
        raise cores.wrong_number(len(used), count, count)
    return used


def paying(state: State, bill: Bill, play: Play, used: Sequence[Unit]) -> Play:
    """The play that uses these cards. Raises Refusal."""
    card, player = bill.unit, bill.unit.owner
    refs = tuple(sorted(state.ref(unit) for unit in used))
    own = _given_up(state, card, used)
    if not own:
        payment = exact_payment(state, player, bill, play.pay, play.place)
        return Play(play.card, None, *payment, ascend=refs)
    have = available(state.sides[player], reserve_only=bill.reserve_only)
    price = check_amounts(
        bill, have + sum(unit.cores for unit in own) * bill.reserve_only, play.pay, play.place
    )
    pay = _price(state, bill, own, price, play)
    after = state.copy()
    cores.move(after, player, pay, "spent")
    perform(after, card, refs)
    place = play.place and _from_reserve(play.place, refs)
    place = exact_payment(after, player, Bill(card, 0, bill.reserve_only), None, place).place
    cores.move(after, player, place, "spent")
    return Play(play.card, None, pay, place, cores.losses_between(state, after, player), refs)


def _price(state: State, bill: Bill, own: Sequence[Unit], price: int, play: Play) -> Cores:
    """The cores for the price, which must leave one on each spirit that is used."""
    player = bill.unit.owner
    if play.pay is not None and play.pay.total == price:
        pay = cores.combined(play.pay)
        cores.require(state, player, pay, reserve_only=bill.reserve_only)
        paying = cores.holders(state, player, pay)
        if emptied := [unit for unit in own if paying.get(unit, 0) >= unit.cores]:
            raise Refusal("cannot_ascend", card=emptied[0].card.id)
        return pay
    kept = cores.combined(*(cores.parts(cores.lying(state, player, unit), 1)[-1] for unit in own))
    payment = Purse(state, player, kept, own).payment(price, 0, bill.reserve_only)
    if payment is None:
        have = available(state.sides[player], reserve_only=bill.reserve_only) - len(own) * (
            not bill.reserve_only
        )
        raise Refusal("too_expensive", card=play.card, need=price, have=have)
    return payment.pay if price else NO_CORES


def _from_reserve(place: Cores, used: Sequence[FieldRef]) -> Cores:
    """Cores named on a spirit that is used are in the reserve by the time that they are placed."""
    moved = sum(count for ref, count in place.field if ref in used)
    return place._replace(
        reserve=place.reserve + moved, field=tuple(each for each in place.field if each[0] not in used)
    )


def perform(state: State, card: Unit, refs: Sequence[FieldRef]) -> tuple[Ident, ...]:
    """Returns the spirits that were used."""
    used = [unit for ref in refs if (unit := state.find(ref))]
    if len(used) == 1 and used[0] in _stand_ins(state, card):
        field.exhaust(state, used, None)
        return ()
    name_units(state, "ascended", used)
    for unit in used:
        _keep_cost(state, card, unit)
        cores.move(state, unit.owner, cores.lying(state, unit.owner, unit), "reserve")
        cores.blame(state, [unit], card.ident, "ascend" if unit.owner == card.owner else "cores")
    return tuple(unit.ident for unit in used)


def _keep_cost(state: State, card: Unit, unit: Unit) -> None:
    """What it counted as costing outlasts its level, for the new spirit's When Summoned effect to read."""
    if (counted := cost(_ascending(state), unit)) != cost(state, unit):
        source, rule = _source(card)._replace(this=unit.ident), Treat(cost=counted)
        lasting.add(state, Lasting(source, rule, rule.keys(), unit.uid, "turn", state.turn))
