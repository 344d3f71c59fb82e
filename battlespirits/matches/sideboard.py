"""One player's lists while cards pass between deck and sideboard (22.2)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import MIN_CARDS, Deck
from battlespirits.decklists.legality import deck_problems
from battlespirits.decklists.shipped import as_shipped
from battlespirits.files.problems import Problem


def all_cards(deck: Deck) -> Counter[str]:
    return Counter(deck.cards) + Counter(deck.sideboard)


def with_cards(deck: Deck, cards: Mapping[str, int]) -> Deck:
    """The deck with those of its copies in play, and the rest in its sideboard."""
    owned = all_cards(deck)
    playing = owned & Counter(cards)
    return replace(deck, cards=dict(playing), sideboard=dict(owned - playing))


def as_registered(deck: Deck, cards: Mapping[str, int]) -> Deck:
    """The same for the cards that it began the match with, which may make it a shipped deck again."""
    return as_shipped(with_cards(deck, cards))


def can_change(deck: Deck) -> bool:
    return all_cards(deck).total() > MIN_CARDS


class Sideboard:
    def __init__(self, registered: Deck, cards: Mapping[str, int]) -> None:
        self.registered = registered
        self.deck = with_cards(registered, cards)
        self.ready = not can_change(registered)

    def move(self, card: str, copies: int) -> bool:
        """Into the deck, or out of it for fewer than 0. False, with nothing moved, if there are too few."""
        playing = self.deck.cards.get(card, 0) + copies
        if not 0 <= playing <= all_cards(self.deck)[card]:
            return False
        self.deck = with_cards(self.deck, {**self.deck.cards, card: playing})
        return True

    def reset(self) -> None:
        self.deck = self.registered

    def change(self, card: str) -> int:
        """How many more copies the deck has than it began the match with."""
        return self.deck.cards.get(card, 0) - self.registered.cards.get(card, 0)

    @property
    def problems(self) -> list[Problem]:
        """Bans count both lists together, so no exchange can break one."""
        return deck_problems(self.deck, catalogue())
