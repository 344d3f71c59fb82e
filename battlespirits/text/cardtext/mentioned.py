"""What a card's effects name, for finding the cards that go with a family, keyword, colour or card."""

from collections.abc import Iterator

from battlespirits.cards.language import modifiers, steps, values
from battlespirits.cards.language.effects import KeywordEffect
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Part, parts_of
from battlespirits.cards.model import Card
from battlespirits.text.terms import COLORS, KEYWORDS


def mentions(card: Card) -> tuple[str, ...]:
    """Families, keywords, colours and card numbers. Having a keyword is not naming it."""
    parts = parts_of(*card.effects, meanings=False)
    return tuple(dict.fromkeys([*(word for part in parts for word in _named(part)), *card.tokens]))


def _named(part: Part) -> Iterator[str]:
    match part:
        case Filter():
            yield from (*part.family, *part.keyword, *part.color, *part.card)
        case Pattern():
            yield from (way for way in part.how if way in KEYWORDS)
        case KeywordEffect():
            yield from part.colors
        case modifiers.Gain(effect=KeywordEffect(keyword=keyword)):
            yield keyword
        case modifiers.Treat():
            yield from (*part.families, *part.colors, *part.symbol_colors)
        case values.Measure():
            yield from (
                word for word in (part.color, part.stat) if word and (word in COLORS or word in KEYWORDS)
            )
        case steps.Activate() if part.effect in KEYWORDS:
            yield part.effect
