"""A deck list, and the limits on building one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from battlespirits.cards.terms import Color

MIN_CARDS = 50
MAX_CARDS = 60
MAX_COPIES = 4
MAX_SIDEBOARD = 10


@dataclass(frozen=True, slots=True)
class Deck:
    """Copies by card number. The sideboard is for exchanges between the games of a match."""

    name: str
    cards: Mapping[str, int]
    sideboard: Mapping[str, int] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return sum(self.cards.values())


@dataclass(frozen=True, slots=True, kw_only=True)
class Starter(Deck):
    """One of the published starter decks. Its list is public knowledge in a game."""

    code: str
    color: Color
    name_zh: str
    motto: str
    motto_zh: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadyDeck(Deck):
    """A ready-made deck that ships with the program. Its list is public knowledge in a game."""

    name_zh: str
    colors: tuple[Color, ...]
    plan: str
    plan_zh: str
