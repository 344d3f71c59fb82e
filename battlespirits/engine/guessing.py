"""The unseen rest of a list. A private one is guessed from the cards seen and the published lists."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle

from battlespirits.cards.deck import MAX_COPIES
from battlespirits.cards.model import Card
from battlespirits.engine.chance import roll
from battlespirits.engine.state import Pool, State

_COPIES = 3  # of a card that a list has at all, as a rule
_CHEAP = 3
_SHAPE = ("cheap", "dear", "magic", "cheap", "dear", "nexus", "cheap", "magic", "dear")
_FAMILY, _SET, _LISTED_TOGETHER = 4, 2, 6  # so many times as likely, or that much more
_TRIES = 200  # after which a card may have more copies than a deck allows


def listed(pool: Pool, copies: Mapping[str, int]) -> tuple[Card, ...]:
    """A list's cards, sorted by number."""
    cards: list[Card] = []
    for number in sorted(copies):
        cards += [pool.cards[number]] * copies[number]
    return tuple(cards)


# A search deals one position many times, so what follows from the cards seen alone is kept for a while.


@lru_cache(maxsize=16)
def rest_of(cards: tuple[Card, ...], seen: tuple[Card, ...]) -> tuple[Card, ...]:
    """A list's cards, less those seen."""
    return tuple((Counter(cards) - Counter(seen)).elements())


def guess(state: State, seen: tuple[Card, ...], needed: int) -> Sequence[Card]:
    """At least so many cards that would go with those seen. It uses up the state's seed."""
    return _rest_of_published(state, seen, needed) or _from_pool(state, Counter(seen), needed)


def _rest_of_published(state: State, seen: tuple[Card, ...], needed: int) -> Sequence[Card]:
    """The rest of a list that has all the cards seen. No other list's sets are read."""
    if not (fitting := _fitting(state.pool, seen, needed)):  # type: ignore[arg-type]  # a pool hashes by identity
        return ()
    state.seed, value = roll(state.seed)
    return rest_of(listed(state.pool, fitting[value % len(fitting)]), seen)


@lru_cache(maxsize=16)
def _fitting(pool: Pool, seen: tuple[Card, ...], needed: int) -> list[Mapping[str, int]]:
    counts = Counter(card.id for card in seen)
    return [
        copies
        for copies in pool.published
        if all(copies.get(number, 0) >= count for number, count in counts.items())
        and sum(copies.values()) - len(seen) >= needed
    ]


def _from_pool(state: State, seen: Counter[Card], needed: int) -> list[Card]:
    """More copies of the cards seen, and then others in a usual deck's shape."""
    known = tuple(sorted(seen, key=lambda card: card.id))
    rest = Counter({card: _COPIES - seen[card] for card in known if seen[card] < _COPIES})
    tickets = _tickets(state.pool, known)  # type: ignore[arg-type]
    for tries, role in enumerate(cycle(_SHAPE)):
        if rest.total() >= needed:
            break
        state.seed, value = roll(state.seed)
        card = tickets[role][value % len(tickets[role])]
        if seen[card] + rest[card] + _COPIES <= MAX_COPIES or tries > _TRIES:
            rest[card] += _COPIES
    return list(rest.elements())


@lru_cache(maxsize=16)
def _tickets(pool: Pool, seen: tuple[Card, ...]) -> dict[str, list[Card]]:
    """For each role, the cards of the colours seen, each as many times as it is likely."""
    colors = Counter(color for card in seen for color in card.colors)
    families = {family for card in seen for family in card.families}
    sets = {card.set for card in seen}
    together = {n for copies in pool.published if any(card.id in copies for card in seen) for n in copies}
    tickets: dict[str, list[Card]] = {role: [] for role in _SHAPE}
    for card, role, code in _roles(pool):  # type: ignore[arg-type]
        if share := min([colors[color] for color in card.colors], default=0) if colors else 1:
            likeness = 1 + _FAMILY * (not families.isdisjoint(card.families)) + _SET * (code in sets)
            likeness += _LISTED_TOGETHER * (card.id in together)
            tickets[role] += [card] * (likeness * (1 + 3 * share // max(1, len(seen))))
    return {role: cards or list(pool.cards.values()) for role, cards in tickets.items()}


@lru_cache(maxsize=2)
def _roles(pool: Pool) -> list[tuple[Card, str, str]]:
    return [
        (card, card.type if card.type != "spirit" else "cheap" if card.cost <= _CHEAP else "dear", card.set)
        for card in pool.cards.values()
    ]
