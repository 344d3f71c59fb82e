"""An answer by rule of thumb to every question outside the main step.

It reads only what the asked player may know, and takes microseconds, so it also plays out imagined games.
"""

from battlespirits.bots import combat, tricks
from battlespirits.bots.effects import best_targets, gain
from battlespirits.bots.plans import best_use, price
from battlespirits.bots.race import all_cores, danger, ready
from battlespirits.bots.worth import worth
from battlespirits.cards import steps
from battlespirits.cards.model import Card
from battlespirits.engine import cores, piles
from battlespirits.engine.actions import BURST, KEEP, MULLIGAN, NO, PASS, Action, Choose, Play, Yes
from battlespirits.engine.burst import OfferBurst, OfferPaidEffect
from battlespirits.engine.choices import ChooseCards
from battlespirits.engine.cost import reduced_cost
from battlespirits.engine.frames import Question
from battlespirits.engine.resolution.on_cores import ChooseAmount
from battlespirits.engine.resolution.optional import Offer, OfferSummon
from battlespirits.engine.resolution.runner import Select
from battlespirits.engine.state import Source, State

_OPENING_COST = 4  # the most that the first two turns can pay
_WORTH_A_BURST = 30  # for less, it stays set
_WORTH_DRAWING = 90


def answer(state: State, asked: Question) -> Action:
    """An exact, legal move. A question that no rule knows gets its first option."""
    player, kind = asked.player, asked.kind
    if kind == "flash":
        return tricks.choose_flash(state, player)
    if kind == "attack":
        return combat.choose_attack(state)
    if kind == "block":
        return combat.choose_block(state, tricks.boost(state, player))
    if kind == "mulligan":
        return KEEP if keeps(state.sides[player].hand) else MULLIGAN
    match asked:
        case Select():
            return Choose(tuple(state.ref(unit) for _, unit in best_targets(state, asked.source, asked.step)))
        case OfferBurst():
            return BURST if _fires(state, asked) else PASS
        case OfferPaidEffect():
            return _paid_effect(state, asked.source)[1]
        case Offer():
            return _may(state, asked)
        case OfferSummon():
            return _summon(state, asked)
        case ChooseCards():
            return _cards(state, asked)
        case ChooseAmount() if any(unit.uid == asked.removal.uid for unit in state.sides[player].field):
            return Choose(amount=0)
    return asked.options(state)[0]


def keeps(hand: tuple[Card, ...]) -> bool:
    """A mulligan costs a card, so any hand with an early spirit, or a symbol and a later spirit, stays."""
    early = [card for card in hand if card.type != "magic" and card.cost <= _OPENING_COST]
    return bool(early) and any(card.type == "spirit" for card in hand)


def _fires(state: State, asked: OfferBurst) -> bool:
    side = state.sides[asked.player]
    card = side.burst
    if card is None or card.burst is None or not asked.is_due(card):
        return False
    number, effect = card.burst
    paid = next(number for number, other in card.magic if effect.then in other.timing)
    value = gain(state, Source(side.player, card, number), effect.steps)
    value += _paid_effect(state, Source(side.player, card, paid))[0]
    # With another burst waiting in the hand, any gain will do.
    return value >= (1 if any(other.burst for other in side.hand) else _WORTH_A_BURST)


def _paid_effect(state: State, source: Source) -> tuple[int, Action]:
    player = source.player
    pay = tricks.payment(state, player, reduced_cost(state, player, source.card, in_hand=False))
    if pay is not None:
        losses = cores.losses(state, player, pay)
        if (value := tricks.magic_gain(state, source) - tricks.harm(state, losses)) > 0:
            return value, Yes(pay, None, losses)
    return 0, NO


def _may(state: State, asked: Offer) -> Action:
    first = asked.options(state)[0]
    if not isinstance(first, Yes):
        return NO
    value = gain(state, asked.source, asked.step.steps) - tricks.harm(state, first.losses)
    cost = asked.step.cost
    if isinstance(cost, steps.Exhaust) and cost.target == "this" and asked.source.card.type == "spirit":
        home = len(ready(state.sides[asked.player]))
        value -= danger(state, asked.player, home - 1) - danger(state, asked.player, home)
    return first if value > 0 else NO


def _summon(state: State, asked: OfferSummon) -> Action:
    best: Action = NO
    most = 0
    for option in asked.options(state):
        if isinstance(option, Play) and all(loss.after for loss in option.losses):
            card = piles.named(asked.offered(state), option.card)
            use = best_use(state, asked.player, card) if card else None
            if use and (value := use.gain - tricks.harm(state, option.losses)) > most:
                best, most = option, value
    return best


def _cards(state: State, asked: ChooseCards) -> Action:
    """Take or keep on top the most wanted cards, and bury those that cannot be played soon."""
    player = asked.player
    reach = all_cores(state.sides[player]) + 1

    def want(card: Card) -> int:
        return worth(card) - 30 * max(0, price(state, player, card) - reach)

    offered = sorted(asked.offered(state), key=lambda card: (-want(card), card.id))
    least, most = asked.how_many(len(offered))
    if asked.kind == "order" and least < most:
        return Choose(piles.numbers([card for card in offered if want(card) < _WORTH_DRAWING]))
    return Choose(piles.numbers(offered[:most]))
