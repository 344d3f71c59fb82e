"""A card as the engine sees it: its printed facts, and its effects indexed by what asks for them."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import (
    Ability,
    Activated,
    Burst,
    Continuous,
    Effect,
    KeywordEffect,
    abilities,
    with_gained,
)
from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.language.values import Fact
from battlespirits.cards.terms import CardType, Color, Keyword, Symbol

_FOR_A_PRICE = frozenset({"symbols", "colors", "cost"})  # keys that `playing` can narrow to a price
TOKENS = "TOKEN"  # the set that holds them


class Level(NamedTuple):
    cores: int
    bp: int | None = None  # a nexus has none


def set_of(number: str) -> str:
    return number.partition("-")[0]


@dataclass(slots=True, eq=False, repr=False, kw_only=True)
class Card:
    """One card's definition, shared by all its copies and never changed. Effects are numbered from 1."""

    id: str
    name: str
    name_zh: str
    type: CardType
    colors: tuple[Color, ...]
    cost: int
    rarity: str = ""
    reductions: tuple[Color, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    families: tuple[str, ...] = ()
    levels: tuple[Level, ...] = ()
    effects: tuple[Effect, ...] = ()

    abilities: dict[str, list[Ability]] = field(init=False)  # those that work on the field
    off_field: dict[str, list[Ability]] = field(init=False)  # in a hand or trash, or as it is played
    keys: frozenset[str] = field(init=False)  # of `abilities`, less those that are only for a price
    outward: frozenset[str] = field(init=False)  # of `abilities`, less those that are only about this card
    keywords: dict[Keyword, KeywordEffect | None] = field(init=False)  # at any level; None within a step
    magic: list[tuple[int, Activated]] = field(init=False)
    burst: tuple[int, Burst] | None = field(init=False)
    min_cores: int = field(init=False)  # what level 1 needs
    thresholds: tuple[int, ...] = field(init=False)  # what each level needs
    is_token: bool = field(init=False)
    tokens: tuple[str, ...] = field(init=False)  # those that it can make
    wants_soul: bool = field(init=False)  # paying for it with the soul core makes a difference

    def __post_init__(self) -> None:
        self.abilities, self.off_field, self.keywords = {}, {}, {}
        self.magic, self.burst = [], None
        self.min_cores = self.levels[0].cores if self.levels else 0
        self.thresholds = tuple(level.cores for level in self.levels)
        self.is_token = set_of(self.id) == TOKENS
        for number, line in enumerate(self.effects, 1):
            self._index(number, line)
        self.keys = with_gained(
            key for key, pieces in self.abilities.items() if not _only_prices(key, pieces)
        )
        self.outward = frozenset(
            key
            for key, pieces in self.abilities.items()
            if not all(piece.rule and piece.rule.about_itself for piece in pieces)
        )
        parts = list(parts_of(*self.effects))
        made = (each.token for each in parts if isinstance(each, steps.Token))
        self.tokens = tuple(sorted({number for number in made if set_of(number) == TOKENS}))
        self.wants_soul = Fact(fact="paid_soul") in parts
        for each in parts:
            if isinstance(each, steps.If) and each.chain:
                self.keywords["chain"] = None
            elif isinstance(each, steps.Activate) and each.effect == "feast":
                self.keywords["feast"] = None

    def _index(self, number: int, line: Effect) -> None:
        if isinstance(line, Burst):
            self.burst = (number, line)
        elif isinstance(line, Activated) and self.type == "magic":
            self.magic.append((number, line))
        else:
            if isinstance(line, KeywordEffect):
                self.keywords.setdefault(line.keyword, line)
            for key, ability in abilities(number, line):
                index = self.off_field if _works_off_field(ability.effect) else self.abilities
                index.setdefault(key, []).append(ability)

    def __repr__(self) -> str:
        return f"<Card {self.id} {self.name}>"

    @property
    def set(self) -> str:
        return set_of(self.id)

    def level_with(self, cores: int) -> int:
        """The level that so many cores give: 0 when they are too few for level 1."""
        return bisect_right(self.thresholds, cores)


def _only_prices(key: str, pieces: list[Ability]) -> bool:
    effects = [piece.effect for piece in pieces]
    return key in _FOR_A_PRICE and all(
        isinstance(effect, Continuous) and effect.playing for effect in effects
    )


def _works_off_field(effect: Effect) -> bool:
    playing = effect.playing if isinstance(effect, Continuous) else None
    return bool(effect.from_) or (playing is not None and playing.in_ == ("this",))
