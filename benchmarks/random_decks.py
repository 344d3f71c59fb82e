"""Random decks that a person might have thrown together, for the benchmarks of the bots."""

import random

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import MAX_COPIES, MIN_CARDS, Deck

# Copies, of the type and the costs.
SHAPE = (
    (16, "spirit", range(4)),
    (12, "spirit", range(4, 6)),
    (6, "spirit", range(6, 99)),
    (6, "nexus", range(99)),
    (10, "magic", range(99)),
)


def random_deck(seed, featured=()):
    """One colour, or that of the first of the `featured` cards, which get all their copies."""
    rng, cards = random.Random(seed), list(catalogue().cards.values())
    colors = featured[0].colors if featured else rng.choice(cards).colors
    chosen = {card.id: MAX_COPIES for card in featured}
    slots = []
    for copies, type_, costs in SHAPE:
        fitting = [
            card for card in cards if card.type == type_ and card.cost in costs and card.id not in chosen
        ]
        slots += rng.sample([card for card in fitting if set(colors) & set(card.colors)], copies // 2)
    for card in rng.sample(slots, (MIN_CARDS - sum(chosen.values())) // 2):
        chosen[card.id] = 2
    return Deck(f"Random {seed}", chosen)
