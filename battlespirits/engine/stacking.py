"""Decks in an order that the caller gives, so that two lists can be dealt alike. No normal game uses this."""

from collections.abc import Sequence

from battlespirits.engine.state import State


def stack(state: State, player: int, order: Sequence[str]) -> None:
    """Before the player's first turn: their hand and then their deck become these cards, by number."""
    side = state.sides[player]
    assert sorted(order) == [card.id for card in side.deck_list]
    cards = tuple(state.pool.cards[number] for number in order)
    side.hand, side.deck = cards[: len(side.hand)], cards[len(side.hand) :]
