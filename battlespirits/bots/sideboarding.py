"""How a bot changes its deck between games, from the opposing cards that it has seen and nothing else.

A card is judged by the opposing cards that its effects name, such as nexuses, or red cards for Armor: it is
wanted as far as they were commoner among those seen than they are in the published decks.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from battlespirits.bots.worth import hand_worth
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.cards.language.filters import Filter, Range
from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.model import Card

_MOST_SWAPS = 6  # a deck has to keep its plan
_WORTH_A_SWAP = 20  # of `_edge`
_DOUBT = 4  # so many usual cards are counted beside those seen, so that one or two decide nothing
_MID_GAME_CORES = 6


def swaps(deck: Deck, shown: Iterable[str]) -> list[tuple[str, str]]:
    """Each is a copy to take out and one to bring in. A spirit gives way only to a spirit."""
    cards = catalogue().cards
    seen = [cards[number] for number in shown if number in cards]

    def ranked(copies: Counter[str]) -> list[tuple[int, int, str]]:
        return sorted(
            (_edge(cards[number], seen), hand_worth(cards[number], _MID_GAME_CORES), number)
            for number in copies.elements()
        )

    playing, found = ranked(Counter(deck.cards)), []
    for edge, _, coming in reversed(ranked(Counter(deck.sideboard))):
        is_spirit = cards[coming].type == "spirit"
        going = next((each for each in playing if (cards[each[2]].type == "spirit") == is_spirit), None)
        if going and edge - going[0] >= _WORTH_A_SWAP:
            playing.remove(going)
            found.append((going[2], coming))
    return found[:_MOST_SWAPS]


def _edge(card: Card, seen: Sequence[Card]) -> int:
    """How much more the card has to work on than usual: from -100 to 100 for each kind that it names."""
    edge = 0
    for wanted, usual in _named(card):
        here = (1000 * sum(_could_be(wanted, each) for each in seen) + usual * _DOUBT) // (len(seen) + _DOUBT)
        edge += 100 * (here - usual) // max(here + usual, 1)
    return edge


@cache
def _named(card: Card) -> list[tuple[Filter, int]]:
    """The kinds of opposing card that its effects name, each with its usual share in thousandths."""
    met = [catalogue().cards[number] for copies in catalogue().published for number in copies]
    kinds = {
        tuple(_could_be(part, each) for each in met): part
        for part in parts_of(*card.effects)
        if isinstance(part, Filter) and (part.side == "opposing" or not (part.side or part.in_))
    }
    return [(wanted, 1000 * sum(hits) // len(hits)) for hits, wanted in kinds.items()]


def _could_be(wanted: Filter, card: Card) -> bool:
    """By what is printed. Whatever depends on the moment may hold."""
    listed = (
        (wanted.type, (card.type,)),
        (wanted.color, card.colors),
        (wanted.family, card.families),
        (wanted.keyword, card.keywords),
    )
    return (
        all(not named or any(each in has for each in named) for named, has in listed)
        and _within(wanted.cost, card.cost)
        and _within(wanted.bp, (card.levels[0].bp or 0) if card.levels else 0)
    )


def _within(limits: Range | None, number: int) -> bool:
    if limits is None:
        return True
    too_low = isinstance(limits.min, int) and number < limits.min
    too_high = isinstance(limits.max, int) and number > limits.max
    named = not limits.one_of or any(each == number or not isinstance(each, int) for each in limits.one_of)
    return named and not (too_low or too_high)
