"""What is printed on a card, in both languages, as plain data. Screens draw faces, and logs store them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, NamedTuple

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language.effects import Activated
from battlespirits.cards.model import TOKENS, Card, Level, set_of
from battlespirits.cards.terms import CardType, Color, Keyword, Symbol, Timing
from battlespirits.text.cardtext import describe, mentions
from battlespirits.text.phrase import Lang


class EffectText(NamedTuple):
    """One effect in words, and the levels at which it is active: none if it needs no level."""

    levels: tuple[int, ...]
    en: str
    zh: str

    def text(self, lang: Lang) -> str:
        return self.zh if lang == "zh" else self.en

    @property
    def prefix(self) -> str:
        """`Lv2`, `Lv1-3` or `Lv1,3` in either language; empty if the effect needs no level."""
        levels = self.levels
        if len(levels) > 1 and levels == tuple(range(levels[0], levels[0] + len(levels))):
            return f"Lv{levels[0]}-{levels[-1]}"
        return "Lv" + ",".join(map(str, levels)) if levels else ""

    def line(self, lang: Lang) -> str:
        """The text after its level prefix."""
        return f"{self.prefix} {self.text(lang)}".lstrip()


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    id: str
    name: str
    name_zh: str
    type: CardType
    colors: tuple[Color, ...]
    cost: int
    reductions: tuple[Color, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    families: tuple[str, ...] = ()
    families_zh: tuple[str, ...] = ()  # in the order of `families`
    levels: tuple[Level, ...] = ()
    effects: tuple[EffectText, ...] = ()  # effect number n is effects[n - 1]
    keywords: tuple[Keyword, ...] = ()  # its own, at any level
    has_burst: bool = False
    timings: tuple[Timing, ...] = ()  # those that any effect that its owner starts has
    # For finding cards in the catalogue. Logs do not store these, so they play no part in comparing faces.
    set: str = field(default="", compare=False)  # the prefix of its number
    rarity: str = field(default="", compare=False)
    # The families, keywords, colours and card numbers that its effects name.
    mentions: tuple[str, ...] = field(default=(), compare=False)

    def title(self, lang: Lang) -> str:
        return self.name_zh if lang == "zh" else self.name

    def short_title(self, lang: Lang) -> str:
        """For the board, where a mark says that it is a token and a long name loses its start."""
        title = self.title(lang)
        return title.removesuffix(" Token").removesuffix("衍生物") if set_of(self.id) == TOKENS else title

    def family_names(self, lang: Lang) -> tuple[str, ...]:
        return self.families_zh if lang == "zh" else self.families

    def text(self, lang: Lang) -> str:
        """One line for each effect, with its level prefix. Empty for a card without effects."""
        return "\n".join(effect.line(lang) for effect in self.effects)

    def to_json(self) -> dict[str, Any]:
        """The stored form, which old logs rely on.

        A field at its default is left out. A level is `[cores, bp]`, and an effect `[levels, en, zh]`.
        """
        values = ((fact, getattr(self, fact.name)) for fact in fields(self) if fact.compare)
        return {fact.name: _listed(value) for fact, value in values if value != fact.default}

    @classmethod
    def from_json(cls, data: object) -> Face:
        """The inverse of `to_json`. Raises ValueError, naming the field, on anything else."""
        from battlespirits.text.stored_faces import checked  # looking a card up need not wait for pydantic

        stored = checked(data)
        stored["levels"] = tuple(Level(*level) for level in stored["levels"])
        stored["effects"] = tuple(EffectText(*effect) for effect in stored["effects"])
        face = cls(**stored)
        if len(face.families) != len(face.families_zh):
            raise ValueError("card face: families_zh: expected one name for each family")
        lacks_bp = face.type == "spirit" and any(level.bp is None for level in face.levels)
        if lacks_bp or bool(face.levels) == (face.type == "magic"):
            raise ValueError(f"card face: levels: these are not the levels of a {face.type} card")
        return face


Faces = Mapping[str, Face]  # by card number


def face_of(card: Card, families_zh: Mapping[str, str] | None = None) -> Face:
    """A card's face. Chinese family names are the catalogue's unless given; one without stays English."""
    chinese = catalogue().families_zh if families_zh is None else families_zh
    timings = {timing for each in card.effects if isinstance(each, Activated) for timing in each.timing}
    return Face(
        id=card.id,
        name=card.name,
        name_zh=card.name_zh,
        type=card.type,
        colors=card.colors,
        cost=card.cost,
        reductions=card.reductions,
        symbols=card.symbols,
        families=card.families,
        families_zh=tuple(chinese.get(family, family) for family in card.families),
        levels=card.levels,
        effects=tuple(EffectText(effect.levels, *describe(effect, card, chinese)) for effect in card.effects),
        keywords=tuple(card.keywords),
        has_burst=card.burst is not None,
        timings=tuple(sorted(timings, reverse=True)),  # main, then flash
        set=card.set,
        rarity=card.rarity,
        mentions=mentions(card),
    )


class _Faces(Mapping[str, Face]):
    """A set's faces are made when one is first looked up. Tokens can be looked up, but are not listed."""

    def __init__(self) -> None:
        self._sets: dict[str, dict[str, Face]] = {}

    def _set(self, code: str) -> dict[str, Face]:
        if code not in self._sets:
            known = catalogue()
            if code != TOKENS and code not in known.sets:
                return {}

            def make() -> dict[str, Face]:
                return {number: face_of(card) for number, card in known.set(code).items()}

            self._sets.setdefault(code, known.cache.get(f"faces-{code}", make, Face, Level, EffectText))
        return self._sets[code]

    def __getitem__(self, number: str) -> Face:
        if not isinstance(number, str):
            raise KeyError(number)
        return self._set(set_of(number))[number]

    def __iter__(self) -> Iterator[str]:
        return (number for code in catalogue().sets for number in self._set(code))

    def __len__(self) -> int:
        return sum(len(self._set(code)) for code in catalogue().sets)

    def __bool__(self) -> bool:
        return True  # without reading every set to count it


@cache
def faces() -> Faces:
    """The faces of the cards that ship with the program, in order."""
    return _Faces()


def _listed(value: object) -> object:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value
