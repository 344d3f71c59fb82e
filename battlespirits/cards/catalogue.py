"""All known cards and shipped decks. Each file is read when something first needs it, or cached."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

from battlespirits.cache import Cache
from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.cards.language.effects import Ability
from battlespirits.cards.language.parts import Part
from battlespirits.cards.model import TOKENS, Card, Level, set_of
from battlespirits.cards.reading.checks import Glossary
from battlespirits.cards.reading.files import read_deck, read_mapping, read_set
from battlespirits.cards.reading.mistakes import CardFileError
from battlespirits.cards.reading.yamlfile import DATA

_APOSTROPHES = str.maketrans("‘’ʼ`‐‑–—−", "''''-----")
_PIECE = 200
_PACKAGE = Path(__file__).resolve().parent.parent


def narrow(text: str) -> str:
    """Without full-width and other compatibility forms."""
    if len(text) <= _PIECE:
        return unicodedata.normalize("NFKC", text)
    # In pieces, since a long run of accents takes quadratic time to put in order.
    return "".join(narrow(text[start : start + _PIECE]) for start in range(0, len(text), _PIECE))


def fold(text: str) -> str:
    """Text as it is compared: no letter case, full-width forms, curly apostrophes or extra spaces."""
    return " ".join(narrow(text).translate(_APOSTROPHES).casefold().split())


def _files(folder: Path) -> list[Path]:
    """Without hidden ones, such as the `._ST01.yaml` that macOS leaves beside a file."""
    return sorted(path for path in folder.glob("*.yaml") if not path.name.startswith("."))


class _Cards(Mapping[str, Card]):
    """The cards that a deck may hold, by number and in order. Looking one up reads its set alone."""

    def __init__(self, owner: "Catalogue") -> None:
        self._owner = owner
        self._found: dict[str, Card] = {}

    def __getitem__(self, number: str) -> Card:
        if isinstance(number, str) and number in self._found:
            return self._found[number]
        if not isinstance(number, str) or set_of(number) not in self._owner.sets:
            raise KeyError(number)
        return self._found.setdefault(number, self._owner.set(set_of(number))[number])

    def __iter__(self) -> Iterator[str]:
        return (number for code in self._owner.sets for number in self._owner.set(code))

    def __len__(self) -> int:
        return sum(len(self._owner.set(code)) for code in self._owner.sets)


class Catalogue:
    """Any member raises CardFileError if a file that it needs has a mistake."""

    def __init__(self, data: Path, decks: Path, cache: Cache | None = None) -> None:
        self._data, self._decks = data, decks
        self.cache = cache or Cache()  # for whatever follows from these files alone
        self._read: dict[str, dict[str, Card]] = {}
        self.cards: Mapping[str, Card] = _Cards(self)

    @cached_property
    def sets(self) -> tuple[str, ...]:
        """Their codes, the starters' first."""
        codes = [path.stem for path in _files(self._data / "sets") if path.stem != TOKENS]
        return tuple(sorted(codes, key=lambda code: not code.startswith("ST")))

    def set(self, code: str) -> Mapping[str, Card]:
        if code not in self._read:
            cards = self.cache.get(f"cards-{code}", lambda: self._read_set(code), Card, Level, Ability, Part)
            self._read.setdefault(code, cards)  # if two threads read it at once, both end with the same cards
        return self._read[code]

    def _read_set(self, code: str) -> dict[str, Card]:
        glossary = Glossary(self.families_zh, self.names_zh, () if code == TOKENS else self.tokens)
        return read_set(self._data / "sets" / f"{code}.yaml", glossary)

    @property
    def tokens(self) -> Mapping[str, Card]:
        return self.set(TOKENS)

    def card(self, number: str) -> Card | None:
        """The card or token with exactly this number."""
        return (self.tokens if set_of(number) == TOKENS else self.cards).get(number)

    @cached_property
    def _glossary(self) -> Mapping[str, Mapping[str, str]]:
        return read_mapping(self._data / "glossary.yaml")

    @property
    def families_zh(self) -> Mapping[str, str]:
        return self._glossary["families"]

    @property
    def names_zh(self) -> Mapping[str, str]:
        """The Chinese for the parts of card names that effects look for."""
        return self._glossary["names"]

    @cached_property
    def limits(self) -> Mapping[str, int]:
        """The copies that a tournament allows of a banned or limited card: 0 or 1 (22.4)."""
        return read_mapping(self._data / "bans.yaml")

    @cached_property
    def _shipped(self) -> list[Starter | ReadyDeck]:
        if not (paths := _files(self._decks)):
            raise CardFileError(f"{self._decks}: no deck files here")
        return self.cache.get("decks", lambda: [read_deck(path) for path in paths], Deck)

    @cached_property
    def starters(self) -> Mapping[str, Starter]:
        """By code, in order."""
        return {deck.code: deck for deck in self._shipped if isinstance(deck, Starter)}

    @cached_property
    def ready(self) -> Mapping[str, ReadyDeck]:
        """By name, in order."""
        return {deck.name: deck for deck in self._shipped if isinstance(deck, ReadyDeck)}

    @cached_property
    def published(self) -> tuple[Mapping[str, int], ...]:
        """The lists that everyone knows, as copies by card number."""
        return tuple(deck.cards for deck in (*self.starters.values(), *self.ready.values()))

    @cached_property
    def names(self) -> Mapping[str, str]:
        """The number of each card and token, by its folded number, English name and Chinese name."""
        return self.cache.get("names", self._index_names)

    def _index_names(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for card in (*self.cards.values(), *self.tokens.values()):
            for key in ("id", "name", "name_zh"):
                if (holder := names.setdefault(fold(getattr(card, key)), card.id)) != card.id:
                    path = self._data / "sets" / f"{card.set}.yaml"
                    raise CardFileError(f"{path}: {card.id}: {key}: already used by {holder}")
        return names

    def find(self, name: str, *, tokens: bool = False) -> Card | None:
        """The card with exactly this number or name, however it is cased."""
        folded = fold(name)
        # A starter's card is the likeliest, and spares reading every set.
        card = (
            self.card(folded.upper())
            or self._starter_cards.get(folded)
            or self.card(self.names.get(folded, ""))
        )
        return card if card and (tokens or not card.is_token) else None

    @cached_property
    def _starter_cards(self) -> Mapping[str, Card]:
        cards = [card for code in self.starters if code in self.sets for card in self.set(code).values()]
        return {fold(name): card for card in cards for name in (card.name, card.name_zh)}

    def starter_like(self, deck: Deck) -> Starter | None:
        """The starter with the very same name and list, if there is one."""
        alike = (starter for starter in self.starters.values() if starter.cards == deck.cards)
        return next((starter for starter in alike if starter.name == deck.name), None)


def decks_folder() -> Path:
    """Beside the package in a checkout, inside it in a wheel."""
    return _PACKAGE / "decks" if (_PACKAGE / "decks").is_dir() else _PACKAGE.parent / "decks"


@cache
def catalogue() -> Catalogue:
    """The cards and decks that ship with the program."""
    return Catalogue(DATA, decks_folder(), Cache(_PACKAGE, DATA, decks_folder()))
