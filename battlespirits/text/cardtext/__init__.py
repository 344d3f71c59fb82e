"""Card text, generated from the same effect data that the engine runs."""

from collections.abc import Mapping

from battlespirits.cards.effects import Effect
from battlespirits.cards.terms import CardType
from battlespirits.text.phrase import Phrase


def describe(effect: Effect, source: CardType, families_zh: Mapping[str, str]) -> Phrase:
    return Phrase(type(effect).__name__, type(effect).__name__)
