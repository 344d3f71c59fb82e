"""A card as the engine sees it: its printed facts, and its effects indexed by what asks for them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from battlespirits.cards.effects import (
    Burst,
    Continuous,
    Effect,
    KeywordEffect,
    Magic,
    Rescue,
    Triggered,
)
from battlespirits.cards.selectors import CardFilter
from battlespirits.cards.terms import CardType, Color, Keyword, When


class Level(NamedTuple):
    cores: int
    bp: int | None = None  # a nexus has none


@dataclass(slots=True, eq=False, repr=False, kw_only=True)
class Card:
    """One card's definition, shared by all its copies and never changed. Effects are numbered from 1."""

    id: str
    name: str
    name_zh: str
    type: CardType
    colors: tuple[Color, ...]
    cost: int
    reductions: tuple[Color, ...] = ()
    symbols: tuple[Color, ...] = ()
    families: tuple[str, ...] = ()
    levels: tuple[Level, ...] = ()
    effects: tuple[Effect, ...] = ()

    triggers: dict[When, list[tuple[int, Triggered]]] = field(init=False)
    keywords: dict[Keyword, tuple[int, KeywordEffect]] = field(init=False)
    rules: dict[str, list[Continuous]] = field(init=False)  # by the rule's `do`
    rescues: list[tuple[int, Rescue]] = field(init=False)
    magic: list[tuple[int, Magic]] = field(init=False)
    burst: tuple[int, Burst] | None = field(init=False)
    min_cores: int = field(init=False)  # what level 1 needs

    def __post_init__(self) -> None:
        self.triggers, self.keywords, self.rules = {}, {}, {}
        self.rescues, self.magic, self.burst = [], [], None
        self.min_cores = self.levels[0].cores if self.levels else 0
        for number, effect in enumerate(self.effects, 1):
            match effect:
                case Triggered():
                    self.triggers.setdefault(effect.when, []).append((number, effect))
                case KeywordEffect():
                    self.keywords[effect.keyword] = (number, effect)
                case Continuous():
                    self.rules.setdefault(effect.rule.do, []).append(effect)
                case Rescue():
                    self.rescues.append((number, effect))
                case Magic():
                    self.magic.append((number, effect))
                case Burst():
                    self.burst = (number, effect)

    def __repr__(self) -> str:
        return f"<Card {self.id} {self.name}>"

    def level_with(self, cores: int) -> int:
        """The level that so many cores give: 0 when they are too few for level 1."""
        level = 0
        for needed, _ in self.levels:
            if cores < needed:
                break
            level += 1
        return level

    def fits(self, wanted: CardFilter) -> bool:
        """Whether the printed facts match."""
        return (
            (wanted.type == self.type or wanted.type == "any")
            and (wanted.color is None or wanted.color in self.colors)
            and (wanted.cost is None or self.cost == wanted.cost)
            and (wanted.max_cost is None or self.cost <= wanted.max_cost)
            and (not wanted.families or any(family in self.families for family in wanted.families))
        )
