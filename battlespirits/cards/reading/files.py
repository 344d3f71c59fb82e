"""The shapes of the shipped files: a set of cards, a deck list, the glossary and the bans."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from battlespirits.cards.deck import MAX_CARDS, MIN_CARDS, ReadyDeck, Starter
from battlespirits.cards.language.effects import Effect
from battlespirits.cards.language.parts import Part, part
from battlespirits.cards.model import Card, Level, set_of
from battlespirits.cards.reading.checks import Glossary, check_card
from battlespirits.cards.reading.mistakes import CardFileError, Mistake
from battlespirits.cards.reading.reader import read
from battlespirits.cards.reading.yamlfile import read_yaml
from battlespirits.cards.terms import CardType, Color, Symbol


@part
class _Level(Part):
    cores: int
    bp: int | None = None


@part
class _Card(Part):
    id: str
    name: str
    name_zh: str
    rarity: str = ""
    type: CardType
    colors: tuple[Color, ...]
    cost: int
    reductions: tuple[Color, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    families: tuple[str, ...] = ()
    levels: tuple[_Level, ...] = ()
    effects: tuple[Effect, ...] = ()


@part
class _Starter(Part):
    code: str
    name: str
    name_zh: str
    color: Color
    motto: str
    motto_zh: str


@part
class _Ready(Part):
    name: str
    name_zh: str
    colors: tuple[Color, ...]
    plan: str
    plan_zh: str


def read_card(raw: object, glossary: Glossary) -> Card:
    """One entry of a set. Raises Mistake."""
    facts = dict(vars(read(_Card, raw)))
    levels = tuple(Level(level.cores, level.bp) for level in facts["levels"])
    facts["levels"] = levels
    card = Card(**facts)
    check_card(card, glossary)
    return card


def read_set(path: Path, glossary: Glossary) -> dict[str, Card]:
    """The file's cards by number. Raises CardFileError with a line for each card that has a mistake."""
    cards: dict[str, Card] = {}
    mistakes = []
    for label, raw in _entries(path):
        try:
            card = read_card(raw, glossary)
            if set_of(card.id) != path.stem or card.id != card.id.upper():
                raise Mistake(f"should begin with {path.stem}-, in capitals", "id")
            if cards.setdefault(card.id, card) is not card:
                raise Mistake("already used by another card", "id")
        except Mistake as mistake:
            mistakes.append(f"{path}: {label}: {mistake}")
    if mistakes:
        raise CardFileError("\n".join(mistakes))
    return cards


def _entries(path: Path) -> Iterator[tuple[str, object]]:
    data = read_mapping(path)
    if list(data) != ["cards"] or not isinstance(data["cards"], list):
        raise CardFileError(f"{path}: should have the one key 'cards', with a list")
    for place, raw in enumerate(data["cards"], 1):
        number = raw.get("id") if isinstance(raw, dict) else None
        yield str(number or f"card {place}"), raw


def read_mapping(path: Path) -> dict[str, Any]:
    data = read_yaml(path)
    if not isinstance(data, dict):
        raise CardFileError(f"{path}: should be keys with values")
    return data


def read_deck(path: Path) -> Starter | ReadyDeck:
    """A shipped list: a starter if it has a `code`. Raises CardFileError."""
    data = read_mapping(path)
    try:
        cards, sideboard = (
            _copies(data.pop("cards", None), "cards"),
            _copies(data.pop("sideboard", {}), "sideboard"),
        )
        if not MIN_CARDS <= sum(cards.values()) <= MAX_CARDS:
            raise Mistake(f"add up to {sum(cards.values())}, not {MIN_CARDS} to {MAX_CARDS}", "cards")
        if "code" in data:
            return Starter(cards=cards, sideboard=sideboard, **vars(read(_Starter, data)))
        return ReadyDeck(cards=cards, sideboard=sideboard, **vars(read(_Ready, data)))
    except Mistake as mistake:
        raise CardFileError(f"{path}: {mistake}") from None


def _copies(raw: object, key: str) -> Mapping[str, int]:
    if not isinstance(raw, dict) or not all(type(count) is int and count > 0 for count in raw.values()):
        raise Mistake("should be copies by card number", key)
    return raw
