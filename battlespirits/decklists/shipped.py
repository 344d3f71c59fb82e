"""The decks that ship with the program, as players name them."""

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.cards.terms import Color

_COLORS_ZH: dict[Color, str] = {
    "red": "红",
    "purple": "紫",
    "white": "白",
    "yellow": "黄",
    "green": "绿",
    "blue": "蓝",
}


def color_starters() -> list[Starter]:
    """The first starter of each colour: what a colour's name, `all` and a random starter mean."""
    first: dict[Color, Starter] = {}
    for starter in catalogue().starters.values():
        first.setdefault(starter.color, starter)
    return list(first.values())


def shipped_names() -> dict[str, Starter | ReadyDeck]:
    """Each deck under every folded name that it has."""
    names: dict[str, Starter | ReadyDeck] = {}
    for starter in catalogue().starters.values():
        color_zh = _COLORS_ZH[starter.color]
        for name in (starter.code, starter.color, color_zh, f"{color_zh}色", starter.name, starter.name_zh):
            names.setdefault(fold(name), starter)
    for deck in catalogue().ready.values():
        for name in (deck.name, deck.name_zh):
            names.setdefault(fold(name), deck)
    return names


def as_shipped(deck: Deck) -> Deck:
    """The shipped deck with the very same name and lists, or else this one."""
    like = catalogue().starter_like(deck) or catalogue().ready.get(deck.name)
    return like if like and (like.cards, like.sideboard) == (deck.cards, deck.sideboard) else deck
