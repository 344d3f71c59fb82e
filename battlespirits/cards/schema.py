"""The shape of a file in decks/, and errors that name the file, the card, the field and the cause."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from battlespirits.cards.deck import MAX_CARDS, MAX_COPIES, MIN_CARDS
from battlespirits.cards.effects import Burst, FieldEffect, KeywordEffect, Magic, TaggedEffect, Triggered
from battlespirits.cards.model import Card, Level
from battlespirits.cards.steps import InheritCores, Sift, Targeted
from battlespirits.cards.terms import Amount, CardType, Color, Count


def _one_line(name: str) -> str:
    if not name.strip() or not name.isprintable():
        raise ValueError("must be one line of text, and not blank")
    return name


Name = Annotated[str, Field(strict=True), AfterValidator(_one_line)]

_CAUSES = {
    "missing": "missing",
    "too_short": "should not be empty",
    "tuple_type": "should be a list",
    "union_tag_not_found": "needs a 'do'",
    **dict.fromkeys(
        ("model_type", "model_attributes_type", "dataclass_type", "dict_type"), "should be keys with values"
    ),
}


class CardFileError(ValueError):
    """A mistake in a file that defines cards."""


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class LevelEntry(_Strict):
    cores: Amount
    bp: Count | None = None


class CardEntry(_Strict):
    id: Annotated[str, Field(pattern=r"^[A-Z]+\d*-\d{3}$")]
    name: Name
    name_zh: Name
    copies: Annotated[Count, Field(le=MAX_COPIES)]
    type: CardType
    colors: Annotated[tuple[Color, ...], Field(min_length=1)]
    cost: Amount
    reductions: tuple[Color, ...] = ()
    symbols: tuple[Color, ...] = ()
    families: tuple[Name, ...] = ()
    levels: tuple[LevelEntry, ...] = ()
    effects: tuple[TaggedEffect, ...] = ()

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for mistake in (*self._level_mistakes(), *self._effect_mistakes()):
            raise ValueError(mistake)
        return self

    def _level_mistakes(self) -> Iterator[str]:
        if bool(self.levels) == (self.type == "magic"):
            yield "levels: a spirit or nexus needs levels, and a magic card has none"
        if any((level.bp is None) == (self.type == "spirit") for level in self.levels):
            yield "levels: each level of a spirit needs bp, and a nexus has none"
        if any(low.cores >= high.cores for low, high in pairwise(self.levels)):
            yield "levels: each level must need more cores than the one before"

    def _effect_mistakes(self) -> Iterator[str]:
        timings = {timing for effect in self.effects if isinstance(effect, Magic) for timing in effect.timing}
        single: set[str] = set()  # a card holds these by name, so a second would replace the first
        for number, effect in enumerate(self.effects, 1):
            if isinstance(effect, KeywordEffect | Burst):
                name = effect.keyword if isinstance(effect, KeywordEffect) else "a burst"
                if name in single:
                    yield f"effects.{number}: the card already has {name}"
                single.add(name)
            if isinstance(effect, FieldEffect) and any(low >= high for low, high in pairwise(effect.levels)):
                yield f"effects.{number}.levels: list each level once, in rising order"
            if isinstance(effect, FieldEffect) == (self.type == "magic"):
                yield f"effects.{number}: a {self.type} card cannot have this kind of effect"
            if isinstance(effect, FieldEffect) and max(effect.levels, default=0) > len(self.levels):
                yield f"effects.{number}.levels: the card has no level {max(effect.levels)}"
            if isinstance(effect, Burst) and not isinstance(self.effects[0], Burst):
                yield f"effects.{number}: a burst must be the card's first effect"
            if isinstance(effect, Burst) and effect.then not in timings:
                yield f"effects.{number}.then: the card has no {effect.then} effect"
            if not isinstance(effect, Triggered) and any(map(_needs_trigger, parts_of(effect))):
                yield f"effects.{number}.steps: only a triggered effect can speak of a triggering card"

    def card(self) -> Card:
        facts = {name: value for name, value in self if name not in ("copies", "levels")}
        return Card(**facts, levels=tuple(Level(level.cores, level.bp) for level in self.levels))


class StarterFile(_Strict):
    code: Annotated[str, Field(pattern=r"^[A-Z]+\d+$")]
    name: Name
    name_zh: Name
    color: Color
    motto: Name
    motto_zh: Name
    families_zh: dict[Name, Name]
    cards: tuple[CardEntry, ...]

    @model_validator(mode="after")
    def _cards_agree(self) -> Self:
        for entry in self.cards:
            named = [("families", family) for family in entry.families]
            for number, effect in enumerate(entry.effects, 1):
                for part in parts_of(effect):
                    named += [(f"effects.{number}", family) for family in getattr(part, "families", ())]
            for place, family in named:
                if family not in self.families_zh:
                    raise ValueError(
                        f"{entry.id}: {place}: the family '{family}' is not listed in families_zh"
                    )
        size = sum(entry.copies for entry in self.cards)
        if not MIN_CARDS <= size <= MAX_CARDS:
            raise ValueError(f"cards: the copies add up to {size}, not {MIN_CARDS} to {MAX_CARDS}")
        return self


def parts_of(data: object) -> Iterator[object]:
    """Every step, rule, filter and condition in some effect data, at any depth."""
    if isinstance(data, tuple):
        for item in data:
            yield from parts_of(item)
    elif is_dataclass(data):
        yield data
        for field in fields(data):
            yield from parts_of(getattr(data, field.name))


def _needs_trigger(part: object) -> bool:
    return (
        isinstance(part, InheritCores)
        or (isinstance(part, Targeted) and part.target == "it")
        or (isinstance(part, Sift) and part.cost == "same")
    )


def validate(data: object, file: str) -> StarterFile:
    """Check the loaded YAML of `file`. Raises CardFileError with one line for each mistake."""
    try:
        return StarterFile.model_validate(data)
    except ValidationError as error:
        causes: dict[str, list[str]] = {}  # a field with several allowed forms fails once for each
        for detail in error.errors():
            if detail["type"] == "too_short" and detail["input"]:
                continue  # its only item was refused, which has a line of its own
            causes.setdefault(": ".join([file, *_place(data, detail["loc"])]), []).append(_cause(detail))
        lines = (f"{place}: {'; or '.join(found)}" for place, found in causes.items())
        raise CardFileError("\n".join(lines)) from None


def _cause(detail: Mapping[str, Any]) -> str:
    """Pydantic's complaint, in the words of YAML rather than Python."""
    kind, found = detail["type"], detail["input"]
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        return "unknown key"
    if kind == "union_tag_invalid":
        context = detail["ctx"]
        return f"unknown 'do' (found {context['tag']!r}); expected one of {context['expected_tags']}"
    cause = _CAUSES.get(kind) or str(detail["msg"]).removeprefix("Value error, ").removeprefix("Input ")
    if found is None:
        return f"{cause} (found nothing)"
    return f"{cause} (found {found!r})" if isinstance(found, str | int | float) else cause


def _place(data: Any, location: tuple[int | str, ...]) -> list[str]:
    """The card and the field at pydantic's `location`, without the union tags that it puts between them."""
    card: list[str] = []
    path: list[str] = []
    for depth, key in enumerate(location):
        if isinstance(key, int) and isinstance(data, list):
            data = data[key]
            if path == ["cards"] and isinstance(data, dict):
                card, path = [str(data.get("id", f"card {key + 1}"))], []
            else:
                path.append(str(key + 1))
        elif isinstance(data, dict) and key in data:
            data = data[key]
            path.append(str(key))
        elif isinstance(data, dict) and depth == len(location) - 1:
            is_tag = key == data.get("do") or str(key).startswith("<")
            path += [] if is_tag else [str(key)]  # a missing key
    return card + ([".".join(path)] if path else [])
