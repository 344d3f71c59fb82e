"""The ways in which a card can be played, by its owner's choice or by an effect, and checking a named one."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

from battlespirits.cards.language.effects import Triggered
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Symbol, Timing
from battlespirits.engine import cores, piles
from battlespirits.engine.actions import Action, Play
from battlespirits.engine.derived.in_force import working
from battlespirits.engine.derived.patterns import forbidder
from battlespirits.engine.keywords import ascend
from battlespirits.engine.keywords.swift import is_swift
from battlespirits.engine.payment import (
    BEAR_ON_LOSSES,
    Bill,
    Purse,
    available,
    default_payment,
    exact_payment,
    from_reserve,
    soul_payment,
)
from battlespirits.engine.playing import PLAYED, additional_costs
from battlespirits.engine.price import field_symbols, is_changed, price, reduced, repricing
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import RESERVE, RuleSet, State, Unit, in_hand
from battlespirits.engine.tolls import can_pay

_BEAR_ON_ANY_PLAY = frozenset(
    {
        "cost",
        "gain keyword swift",
        *(f"{word} {event}" for word in ("forbid", "tax") for event in PLAYED.values()),
    }
)
_BEAR_ON_PLAYS = _BEAR_ON_ANY_PLAY | {"playing", "symbols", "soul"}


def uses(state: State, player: int, card: Card, timing: Timing) -> list[int]:
    """The magic effects allowed now, counted from 1 among non-burst ones; [0] for a card that may enter."""
    if by_swift(card, timing) and not is_swift(state, player, card):
        return []
    return _uses(card, timing, state.rules)


def by_swift(card: Card, timing: Timing) -> bool:
    """Whether playing the card now would be a use of Swift."""
    return timing == "flash" and card.type != "magic"


def _uses(card: Card, timing: Timing, rules: RuleSet) -> list[int]:
    """The same for a card that has Swift if it needs it."""
    if card.type != "magic":
        return [0]
    if timing == "main" and rules == "casual":  # the guide counts the main step as a flash timing (1)
        return list(range(1, len(card.magic) + 1))
    return [n for n, (_, effect) in enumerate(card.magic, 1) if timing in effect.timing]


@dataclass(frozen=True, slots=True, eq=False)
class _Printed:
    """How a card is played at one cost, where no effect bears on it otherwise."""

    card: Card
    cost: int
    needed: int  # cores, without which it surely cannot be played
    swift: bool
    plays: tuple[Play, ...]  # paid from the reserve
    is_special: bool  # it has an effect on its own play


@cache
def _printed(card: Card, cost: int, timing: Timing, rules: RuleSet) -> _Printed | None:
    """None if it cannot be played at this timing."""
    swift, swift_line = by_swift(card, timing), card.keywords.get("swift")
    allowed = [] if swift and not swift_line else _uses(card, timing, rules)
    payment = from_reserve(cost, card.min_cores)
    plays = tuple([Play(card.id, number if len(allowed) > 1 else None, *payment) for number in allowed])
    if (swift_line and swift_line.if_) or any(not key.startswith("when") for key in card.off_field):
        may_be_played = plays or swift_line or "gain" in card.off_field
        return _Printed(card, cost, 0, swift, plays, True) if may_be_played else None
    ascends = "ascend" in card.keywords
    needed = cost + card.min_cores * (not ascends)
    return _Printed(card, cost, needed, swift, plays, ascends or card.wants_soul) if plays else None


class _PriceList(dict[Card, _Printed | None]):
    """The same for each card that is looked up, beside these symbols."""

    __slots__ = ("_rules", "_symbols", "_timing")

    def __init__(self, symbols: tuple[Symbol, ...], timing: Timing, rules: RuleSet) -> None:
        self._symbols, self._timing, self._rules = symbols, timing, rules

    def __missing__(self, card: Card) -> _Printed | None:
        cost = reduced(card, card.cost, self._symbols)
        # If two threads miss at once, both end with the same one.
        return self.setdefault(card, _printed(card, cost, self._timing, self._rules))


@lru_cache(maxsize=1024)
def _price_list(symbols: tuple[Symbol, ...], timing: Timing, rules: RuleSet) -> _PriceList:
    """The same symbols in any order share one."""
    in_order = tuple(sorted(symbols))
    return _PriceList(symbols, timing, rules) if symbols == in_order else _price_list(in_order, timing, rules)


@lru_cache(maxsize=32)  # a hand and a field stay as they are for several decisions
def _printed_hand(
    cards: tuple[Card, ...], symbols: tuple[Symbol, ...], timing: Timing, rules: RuleSet
) -> Collection[_Printed]:
    return dict.fromkeys(filter(None, map(_price_list(symbols, timing, rules).__getitem__, cards)))


def from_hand(state: State, player: int, cards: tuple[Card, ...], timing: Timing) -> list[Action]:
    """Each way to play one of these cards from the hand, with its default payment."""
    options: list[Action] = []
    side, purse = state.sides[player], None
    usual = state.keys.isdisjoint(_BEAR_ON_PLAYS)
    if not (usual or state.keys.isdisjoint(_BEAR_ON_ANY_PLAY)):
        for card in dict.fromkeys(cards):
            options += _in_full(state, player, card, timing)
        return options
    symbols = side.symbols if usual else field_symbols(state, player)
    if not (listed := _printed_hand(cards, symbols, timing, state.rules)):
        return options
    changers, soul_is_heard = ([], False) if usual else (repricing(state), "soul" in state.keys)
    have, ordinary = available(side, reserve_only=False), side.reserve - (side.soul == RESERVE)
    for printed in listed:
        card = printed.card
        if changers and is_changed(state, unit := in_hand(player, card), changers):
            printed = _printed(card, price(state, unit).cost, timing, state.rules) or printed
        if printed.needed > have:
            continue
        if printed.is_special or (soul_is_heard and _soul_matters(state, player, card)):
            options += _in_full(state, player, card, timing)
        elif printed.needed <= ordinary:
            options += printed.plays
        elif not printed.swift or printed.needed <= side.reserve:
            purse = purse or Purse(state if state.keys.isdisjoint(BEAR_ON_LOSSES) else state.copy(), player)
            find = partial(purse.take, printed.cost, card.min_cores, printed.swift)
            for play in printed.plays:
                options.append(Play.deferred(card.id, play.effect, find))
    return options


def _in_full(state: State, player: int, card: Card, timing: Timing) -> list[Play]:
    if not (allowed := uses(state, player, card, timing)):
        return []
    needed = bill(state, in_hand(player, card), by_swift(card, timing))
    return (
        ways(state, needed, allowed)
        if needed.cost <= available(state.sides[player], reserve_only=False)
        else []
    )


def _soul_matters(state: State, player: int, card: Card) -> bool:
    """Whether paying for this card with the soul core would make a difference (14.5)."""
    if card.wants_soul:
        return True
    if "soul" not in state.keys or "when " + PLAYED[card.type] not in state.keys:
        return False
    listeners = working(state, "when " + PLAYED[card.type], state.sides[player].field)
    return any(isinstance(each.effect, Triggered) and "soul" in each.effect.when[0].how for each in listeners)


def bill(state: State, unit: Unit, reserve_only: bool) -> Bill:
    _, cost, declined = price(state, unit)
    return Bill(unit, cost, reserve_only, declined)


def ways(state: State, needed: Bill, allowed: list[int]) -> list[Play]:
    """The plays of one card to list: for each Ascend and effect, and with the soul core if it matters."""
    if forbidder(state, PLAYED[needed.unit.card.type], needed.unit):
        return []
    payments = list(_payments(state, needed))
    return [
        replace(play, effect=number) if len(allowed) > 1 else play
        for number in allowed
        for play in payments
        if _can_pay_extra(state, needed.unit, play, number)
    ]


def _payments(state: State, needed: Bill) -> Iterator[Play]:
    card, player = needed.unit.card, needed.unit.owner
    with_soul = soul_payment(state, player, needed) if _soul_matters(state, player, card) else None
    if "ascend" not in card.keywords:
        if usual := default_payment(state, player, needed):
            yield Play(card.id, None, *usual)
        if with_soul and with_soul != usual:
            yield Play(card.id, None, *with_soul)
        return
    for default in ascend.defaults(state, needed):
        yield default
        if with_soul and default.pay and not default.pay.soul:
            with suppress(Refusal):
                yield ascend.exact(state, needed, Play(card.id, pay=with_soul.pay, ascend=default.ascend))


def _can_pay_extra(state: State, unit: Unit, play: Play, effect: int) -> bool:
    """Whether the additional costs can be paid once the card has left its area and its price is paid."""
    if not (costs := additional_costs(state, unit, effect)):
        return True
    after = state.copy()
    piles.lift(after.sides[unit.owner], unit)
    assert play.pay is not None
    cores.move(after, unit.owner, play.pay, "spent")
    return can_pay(after, costs)


def exact(state: State, needed: Bill, play: Play, allowed: list[int]) -> Play:
    """The play with its defaults filled in. Raises Refusal."""
    unit = needed.unit
    if source := forbidder(state, PLAYED[unit.card.type], unit):
        raise Refusal("cannot_play", card=play.card, source=source.card.id)
    if "ascend" in unit.card.keywords:
        found = ascend.exact(state, needed, play)
    elif play.ascend:
        raise Refusal("no_ascend", card=play.card)
    else:
        payment = exact_payment(state, unit.owner, needed, play.pay, play.place)
        found = Play(play.card, play.effect if len(allowed) > 1 else None, *payment)
    if len(allowed) > 1 and play.effect is None:
        raise Refusal("which_effect", card=play.card, number=play.card)
    if not _can_pay_extra(state, unit, found, effect := play.effect or allowed[0]):
        asking = additional_costs(state, unit, effect)[0].source
        raise Refusal("cannot_pay_extra", card=play.card, source=asking.card.id)
    return found


def check_effect(card: Card, play: Play, allowed: list[int], timing: Timing) -> None:
    """Refuse a card, or one of its effects, that this is not the time for."""
    if play.effect is not None and not 1 <= play.effect <= len(card.magic):
        raise Refusal("no_such_effect", card=card.id, effect=play.effect)
    if not allowed or (play.effect is not None and play.effect not in allowed):
        raise Refusal("flash_only" if timing == "main" else "main_step_only", card=card.id)
