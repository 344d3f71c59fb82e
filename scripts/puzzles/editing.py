"""Positions and cards with something taken away, to see whether it mattered."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cache
from typing import Any, TypeVar

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Activated, Burst, KeywordEffect
from battlespirits.cards.language.parts import Part
from battlespirits.cards.model import Card
from battlespirits.cards.position import Position, PositionSide

T = TypeVar("T")


def side(position: Position, player: int) -> PositionSide:
    return position.sides[player - 1]


def edited(position: Position, player: int, **changes: Any) -> Position:
    one, two = position.sides
    return position._replace(
        sides=(one._replace(**changes), two) if player == 1 else (one, two._replace(**changes))
    )


def dropped(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


def cards_of(mine: PositionSide) -> list[Card]:
    """All but the deck."""
    return [*(placed.card for placed in mine.field), *mine.hand, *filter(None, [mine.burst]), *mine.trash]


def without_placed(position: Position, player: int, index: int) -> Position:
    """The card leaves the field with its cores. The soul core, if it was one of them, is spent."""
    mine = side(position, player)
    position = edited(position, player, field=dropped(mine.field, index))
    if isinstance(mine.soul, str) or mine.soul < index:
        return position
    if mine.soul == index:
        return edited(position, player, soul="spent", spent=mine.spent + 1)
    return edited(position, player, soul=mine.soul - 1)


def without(position: Position, player: int, theme: str) -> Position:
    """The player's cards lack reductions (`costs`), all `effects`, `flash` or `burst` ones, or a keyword."""
    if theme == "soul":  # an ordinary core lies in its place
        return edited(position, player, soul="void")
    mine = side(position, player)
    # Ascend is a price and not a power, so it is the card that goes.
    hand = [card for card in mine.hand if theme != "ascend" or theme not in card.keywords]
    if theme == "ascend":
        return edited(position, player, hand=tuple(hand))
    burst = mine.burst and lacking(mine.burst, theme)
    return edited(
        position,
        player,
        hand=tuple(lacking(card, theme) for card in hand),
        trash=tuple(lacking(card, theme) for card in mine.trash),
        burst=burst if burst and burst.burst else None,
        field=tuple(placed._replace(card=lacking(placed.card, theme)) for placed in mine.field),
    )


@cache
def lacking(card: Card, theme: str) -> Card:
    if theme == "costs":
        return replace(card, reductions=())
    if theme == "effects":
        return replace(card, effects=()) if card.effects else card

    def change(part: Part) -> Part | None:
        match part:
            case Activated() if theme == "flash":
                return replace(part, timing=("main",)) if "main" in part.timing else None
            case Burst() if theme == "burst":
                return None
            case Burst(then="flash") if theme == "flash":
                return replace(part, then=None)
            case KeywordEffect() if part.keyword == theme:
                return KeywordEffect(keyword="none")  # in its place, so that effects keep their numbers
            case steps.If() if part.chain and theme == "chain":
                return None
            case steps.Activate(effect="feast") if theme == "feast":
                return None
        return part

    effects = _rewritten(card.effects, change)
    return card if effects == card.effects else replace(card, effects=effects)


def _rewritten(value: Any, change: Callable[[Part], Part | None]) -> Any:
    """With every part, at any depth, changed or left out."""
    if isinstance(value, Part):
        value = change(value)
        return value and replace(
            value, **{each.name: _rewritten(getattr(value, each.name), change) for each in fields(value)}
        )
    if type(value) is tuple and value and isinstance(value[0], Part):
        return tuple(filter(None, (_rewritten(part, change) for part in value)))
    return value
