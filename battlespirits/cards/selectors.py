"""How an effect says which cards it means, and what must be true for it to work."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator, Tag

from battlespirits.cards.terms import Amount, CardType, Color, Count, Data, Keyword, Whose


@dataclass(frozen=True, slots=True, kw_only=True)
class CardFilter(Data):
    """Cards by what is printed on them. Every field that is given must match."""

    type: CardType | Literal["any"] = "spirit"
    color: Color | None = None
    families: tuple[str, ...] = ()  # any one of them
    cost: Amount | None = None
    max_cost: Amount | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Filter(CardFilter):
    """Field cards, also by their owner and present state."""

    side: Whose = "either"
    this: bool | None = None  # true: only the effect's own card; false: only others
    max_bp: Amount | None = None
    cores: Amount | None = None
    min_cores: Count | None = None
    exhausted: bool | None = None
    soul: bool | None = None
    keyword: Keyword | None = None
    has: Literal["when_summoned", "when_blocks", "no_effects"] | None = None
    first_attacker: bool = False  # attacking in the turn's first battle
    or_else: Filter | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Selection(Filter):
    """A number of matching cards that the player selects, `any` number of them, or `all` unselected."""

    select: Count | Literal["any", "all"]
    total_cost: Amount | None = None

    def __post_init__(self) -> None:
        if self.total_cost is not None and self.select != "any":
            raise ValueError("total_cost goes with 'select: any'")


# `this` is the effect's own card; `it` is the card whose event triggered the effect.
Target = Annotated[
    Annotated[Literal["this", "it"], Tag("<pronoun>")] | Annotated[Selection, Tag("<selection>")],
    Discriminator(lambda value: "<pronoun>" if isinstance(value, str) else "<selection>"),
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition(Data):
    """An effect's "if". Every field that is given must hold."""

    holds_soul: bool = False  # the soul core is on this card
    exists: Filter | None = None
    no_life_lost: bool = False  # this turn
    opposing_trash: Count | None = None  # at least this many cards
