"""A main step in an imagined game: each card is tried once, and the cores buy the best set of them."""

from typing import NamedTuple

from battlespirits.bots import layout
from battlespirits.bots.answers import given_up
from battlespirits.bots.plans import Deed, Plan, burst_to_set, deeds
from battlespirits.bots.race import slack
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import Budget, Care, tried
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Symbol
from battlespirits.engine.actions import END, Action, Play
from battlespirits.engine.price import reduced
from battlespirits.engine.state import State

_RENT = 6  # what a core would gain on a level this turn
_IN_PLAY = 45  # a card is at work a turn sooner than if it were kept
_WORTH_USING = 6  # so that an effect which costs nothing is not used for nothing
_MOST_OFFERS = 5  # that are combined


class _Offer(NamedTuple):
    deed: Deed
    card: Card | None  # that is played
    gain: int
    cores: int  # that it takes, besides the card's printed price


def quick_main(state: State, budget: Budget) -> Action:
    if rushing := _rush(state):
        return rushing
    offers = _offers(state, budget)
    first = _best(offers, state.sides[state.active].symbols, layout.spare(state, state.active))[1]
    # The sum does not know what a card that is given up sets free.
    first = first or next((each for each in offers if each.gain > _RENT * _price(each, ())), None)
    return first.deed if first else finish_main(state, Plan())


def _rush(state: State) -> Play | None:
    """The first of the cheapest spirits, if the cores buy as many as a win is short of."""
    side, short = state.sides[state.active], slack(state)
    held = [card for card in side.hand if card.type == "spirit"]
    if state.turn == 1 or not 0 < short <= len(held):
        return None
    cores, symbols, bought = layout.spare(state, state.active), side.symbols, list[str]()
    for _ in range(short):
        prices = [reduced(card, card.cost, symbols) + card.min_cores for card in held]
        if (cores := cores - min(prices)) < 0:
            return None
        card = held.pop(prices.index(min(prices)))
        bought.append(card.id)
        symbols += card.symbols
    plays = (deed for deed in deeds(state).values() if isinstance(deed, Play))
    return next((play for play in plays if play.card == bought[0] and not given_up(state, play)), None)


def _offers(state: State, budget: Budget) -> list[_Offer]:
    """What gains anything, the most first."""
    side, now, found = state.sides[state.active], None, list[_Offer]()
    for deed in {(each.card, each.effect): each for each in reversed(deeds(state).values())}.values():
        card = state.pool.card(deed.card) if isinstance(deed, Play) else None
        if isinstance(deed, Play) and not deed.ascend and given_up(state, deed) and slack(state) != 1:
            continue
        now = tally(state, state.active) if now is None else now
        gain = tally(tried(state, deed, budget, Care()), state.active) - now - _WORTH_USING
        if card and isinstance(deed, Play) and deed.pay:
            cores = (
                deed.pay.total - reduced(card, card.cost, side.symbols) + card.min_cores * (not deed.ascend)
            )
            copies = side.hand.count(card) if card.levels and not deed.ascend else 1
            found += [_Offer(deed, card, gain + _IN_PLAY * bool(card.levels), cores)] * copies
        else:
            found.append(_Offer(deed, None, gain, 0))
    return sorted((each for each in found if each.gain > 0), key=lambda each: -each.gain)[:_MOST_OFFERS]


def _price(offer: _Offer, symbols: tuple[Symbol, ...]) -> int:
    return offer.cores + (reduced(offer.card, offer.card.cost, symbols) if offer.card else 0)


def _best(offers: list[_Offer], symbols: tuple[Symbol, ...], cores: int) -> tuple[int, _Offer | None]:
    """The most that these cores can gain, and what comes first. A card's symbols cheapen later ones."""
    most, first = 0, None
    for index, offer in enumerate(offers):
        price = _price(offer, symbols)
        if price > cores or (gain := offer.gain - _RENT * price) <= 0 or offer in offers[:index]:
            continue
        more = offer.card.symbols if offer.card else ()
        gain += _best(offers[:index] + offers[index + 1 :], symbols + more, cores - price)[0]
        if gain > most:
            most, first = gain, offer
    return most, first


def finish_main(state: State, plan: Plan) -> Action:
    """Set a burst; or put the cores in place, at once, and end the step."""
    if burst := burst_to_set(state):
        return burst
    layout.impose(state.sides[state.active], layout.lay_out(state, state.active, plan.focus))
    return END
