"""What is printed on a card, in both languages, as plain data. Screens draw faces, and logs store them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.model import Card, Level
from battlespirits.cards.terms import Amount, CardType, Color, Count, Keyword, Timing
from battlespirits.files.controls import without_controls
from battlespirits.text.cardtext import describe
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
    symbols: tuple[Color, ...] = ()
    families: tuple[str, ...] = ()
    families_zh: tuple[str, ...] = ()  # in the order of `families`
    levels: tuple[Level, ...] = ()
    effects: tuple[EffectText, ...] = ()  # effect number n is effects[n - 1]
    keywords: tuple[Keyword, ...] = ()  # its own, at any level
    has_burst: bool = False
    timings: tuple[Timing, ...] = ()  # those that any of its magic effects has
    # For finding cards in the catalogue. Logs do not store these, so they play no part in comparing faces.
    set: str = field(default="", compare=False)  # the prefix of its number
    rarity: str = field(default="", compare=False)
    # The families, keywords, colours and card numbers that its effects name.
    mentions: tuple[str, ...] = field(default=(), compare=False)

    def title(self, lang: Lang) -> str:
        return self.name_zh if lang == "zh" else self.name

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
        if not isinstance(data, dict):
            raise ValueError("card face: expected an object")
        try:
            stored = dict(_Stored.model_validate(data))
        except ValidationError as error:
            first = error.errors()[0]
            place = ascii(".".join(map(str, first["loc"])))[1:-1]
            raise ValueError(f"card face: {place}: {first['msg'].removeprefix('Value error, ')}") from None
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
    timings = {timing for _, magic in card.magic for timing in magic.timing}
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
        effects=tuple(
            EffectText(getattr(effect, "levels", ()), *describe(effect, card.type, chinese))
            for effect in card.effects
        ),
        keywords=tuple(card.keywords),
        has_burst=card.burst is not None,
        timings=tuple(sorted(timings, reverse=True)),  # main, then flash
        set=card.id.partition("-")[0],
    )


@cache
def faces() -> Faces:
    """The faces of the cards that ship with the program, in order."""
    return MappingProxyType({number: face_of(card) for number, card in catalogue().cards.items()})


def is_symbol(word: str) -> bool:
    """A colour, or a split symbol such as `red/purple`."""
    colors = word.split("/")
    return len(colors) == len(set(colors) & set(get_args(Color)))


def _symbol(word: str) -> str:
    if not is_symbol(word):
        raise ValueError("expected a colour, or colours with slashes between them")
    return word


def _listed(value: object) -> object:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value


def _printable(text: str) -> str:
    # A log may come from anyone, and its words go straight to the terminal.
    if without_controls(text) != text:
        raise ValueError("holds a control character")
    return text


_Words = Annotated[str, Field(strict=True, min_length=1), AfterValidator(_printable)]
_Symbol = Annotated[str, Field(strict=True), AfterValidator(_symbol)]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: _Words
    name: _Words
    name_zh: _Words
    type: CardType
    colors: Annotated[tuple[Color, ...], Field(min_length=1)]
    cost: Amount
    reductions: tuple[_Symbol, ...] = ()
    symbols: tuple[_Symbol, ...] = ()
    families: tuple[_Words, ...] = ()
    families_zh: tuple[_Words, ...] = ()
    levels: tuple[tuple[Amount, Amount | None], ...] = ()
    effects: tuple[tuple[tuple[Count, ...], _Words, _Words], ...] = ()
    keywords: tuple[Keyword, ...] = ()
    has_burst: Annotated[bool, Field(strict=True)] = False
    timings: tuple[Timing, ...] = ()
