"""A position once it has been read and found possible: an idle main step with every card known."""

from typing import Literal, NamedTuple

from battlespirits.cards.model import Card


class Placed(NamedTuple):
    card: Card
    cores: int
    exhausted: bool
    skip_refresh: bool


class PositionSide(NamedTuple):
    life: int
    reserve: int
    spent: int
    soul: Literal["reserve", "spent", "void"] | int  # or an index into `field`
    hand: tuple[Card, ...]
    deck: tuple[Card, ...]
    trash: tuple[Card, ...]
    burst: Card | None
    burst_set: bool
    field: tuple[Placed, ...]


class Position(NamedTuple):
    turn: int
    active: int
    sides: tuple[PositionSide, PositionSide]
