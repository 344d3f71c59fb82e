"""Playing a card from the hand, in the main step or in a flash window (5)."""

from functools import lru_cache

from battlespirits.cards.model import Card
from battlespirits.cards.terms import Timing
from battlespirits.engine import magic, piles
from battlespirits.engine.actions import Action, Play
from battlespirits.engine.cost import Bill, Payment, Purse, available, exact_payment, reduced_cost
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import Source, State
from battlespirits.engine.summoning import summon


def uses(state: State, card: Card, timing: Timing) -> list[int]:
    """The magic effects allowed now, counted from 1 among non-burst ones; [0] for a card that may enter."""
    if card.type != "magic":
        return [0] if timing == "main" or "swift" in card.keywords else []
    if timing == "main" and state.rules == "casual":  # the guide counts the main step as a flash timing (1)
        return list(range(1, len(card.magic) + 1))
    return [n for n, (_, effect) in enumerate(card.magic, 1) if timing in effect.timing]


def _is_swift(card: Card, timing: Timing) -> bool:
    """A Swift summon takes all its cores from the reserve."""
    return timing == "flash" and card.type != "magic"


def plays(state: State, player: int, cards: tuple[Card, ...], timing: Timing) -> list[Action]:
    """Each way to play one of these cards from the hand, with its default payment."""
    options: list[Action] = []
    purse = None
    have = available(state.sides[player], reserve_only=False)
    for card in dict.fromkeys(cards):
        if card.cost - len(card.reductions) + card.min_cores > have and not card.rules:
            continue  # out of reach with every reduction, which is quicker to see than its price
        if allowed := uses(state, card, timing):
            purse = purse or Purse(state, player)
            cost = reduced_cost(state, player, card, in_hand=True)
            if payment := purse.payment(cost, card.min_cores, _is_swift(card, timing)):
                for number in allowed:
                    options.append(_play(card.id, number if len(allowed) > 1 else None, payment))
    return options


@lru_cache(maxsize=4096)  # the same few recur, and looking one up is quicker than building it
def _play(card: str, effect: int | None, payment: Payment) -> Play:
    return Play(card, effect, *payment)


def bill(state: State, player: int, play: Play, timing: Timing) -> Bill:
    """What the play needs. Raises Refusal if the card cannot be played now at any price."""
    card = piles.named(state.sides[player].hand, play.card)
    if card is None:
        raise Refusal("not_in_hand", card=play.card)
    if play.effect is not None and not 1 <= play.effect <= len(card.magic):
        raise Refusal("no_such_effect", card=card.id, effect=play.effect)
    allowed = uses(state, card, timing)
    if not allowed or (play.effect is not None and play.effect not in allowed):
        raise Refusal("flash_only" if timing == "main" else "main_step_only", card=card.id)
    return Bill(card, reduced_cost(state, player, card, in_hand=True), _is_swift(card, timing))


def exact(state: State, player: int, play: Play, timing: Timing) -> Play:
    needed = bill(state, player, play, timing)
    payment = exact_payment(state, player, needed, play.pay, play.place)
    several = len(uses(state, needed.card, timing)) > 1
    if several and play.effect is None:
        raise Refusal("which_effect", card=play.card, number=play.card)
    return Play(play.card, play.effect if several else None, *payment)


def magic_source(state: State, player: int, card: Card, play: Play, timing: Timing) -> Source:
    """The effect that an exact play of a magic card uses."""
    number, _ = card.magic[(play.effect or uses(state, card, timing)[0]) - 1]
    return Source(player, card, number)


def play_card(state: State, player: int, play: Play, timing: Timing) -> None:
    side = state.sides[player]
    card = piles.named(side.hand, play.card)
    assert card is not None and play.pay is not None
    piles.play_from_hand(side, card)
    if card.type != "magic":
        summon(state, player, card, play)
        return
    side.resolving = card
    if state.battle and player == state.active:
        state.battle = state.battle._replace(magic=(*state.battle.magic, card))
    state.next(magic.TrashMagic(player))
    magic.use(state, magic_source(state, player, card, play, timing), play.pay, "hand")
