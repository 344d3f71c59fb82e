"""Dealing two lists as nearly the same cards as their differences allow.

The lists are laid side by side in slots, and it is the slots that are shuffled. Each list alone still gets a
fair shuffle.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.engine import machine
from battlespirits.engine.actions import MULLIGAN, Action
from battlespirits.engine.chance import mix, shuffled
from battlespirits.engine.setup import OPENING_HAND, deal
from battlespirits.engine.stacking import stack
from battlespirits.engine.state import RuleSet
from battlespirits.game import Game, View

Slots = Sequence[str | None]  # card numbers, with gaps where the other list is longer

_DEAL, _MULLIGAN, _GAME = range(3)  # a seed for each, so that none depends on what another used up


def in_slots(lists: Sequence[Deck]) -> list[Slots]:
    """A copy that all have is in the same slot of each. The rest face each other by type and cost."""
    copies = [Counter(deck.cards) for deck in lists]
    shared = copies[0]
    for other in copies[1:]:
        shared = shared & other
    cards = catalogue().cards
    own = [
        sorted(
            (each - shared).elements(), key=lambda number: (cards[number].type, cards[number].cost, number)
        )
        for each in copies
    ]
    rows = [*([number] * len(lists) for number in sorted(shared.elements())), *zip_longest(*own)]
    return [[row[index] for row in rows] for index in range(len(lists))]


def after_mulligans(
    slots: Slots, opponent: Deck, seed: int, first: int, rules: RuleSet, choose: Callable[[View], Action]
) -> Game:
    """A game in its first turn, with the list in `slots` as player 1. `choose` decides both mulligans."""
    cards = catalogue()
    sides = {1: slots, 2: in_slots([opponent])[0]}
    lists = {player: Counter(filter(None, side)) for player, side in sides.items()}
    state = deal(lists, cards, seed, first, rules, open_lists=False)
    # Or the opponent would know a ready-made list by heart, and not the one that is compared with it.
    state.sides[1].list_is_public = False
    state.seed = mix(seed, _GAME)
    orders = {player: _order(side, mix(seed, _DEAL, player)) for player, side in sides.items()}
    for player, order in orders.items():
        stack(state, player, [number for _, number in order])
    for player in (first, 3 - first):
        action = choose(Game(state.copy(), cards).view(player))
        machine.advance(state, action)
        if action == MULLIGAN:
            hand = orders[player][OPENING_HAND : 2 * OPENING_HAND]
            deck = [card for card in _order(sides[player], mix(seed, _MULLIGAN, player)) if card not in hand]
            stack(state, player, [number for _, number in hand + deck])
            state.seed = mix(seed, _GAME)
    return Game(state, cards)


def _order(slots: Slots, seed: int) -> list[tuple[int, str]]:
    return [(slot, number) for slot, number in shuffled(seed, enumerate(slots))[1] if number]
