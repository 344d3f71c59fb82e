"""All known cards and starter decks, loaded from decks/."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.cards.model import Card
from battlespirits.cards.schema import CardFileError, validate
from battlespirits.cards.yamlfile import read_yaml

_APOSTROPHES = str.maketrans("‘’ʼ`‐‑–—−", "''''-----")
_PIECE = 200


def narrow(text: str) -> str:
    """Without full-width and other compatibility forms."""
    if len(text) <= _PIECE:
        return unicodedata.normalize("NFKC", text)
    # In pieces, since a long run of accents takes quadratic time to put in order.
    return "".join(narrow(text[start : start + _PIECE]) for start in range(0, len(text), _PIECE))


def fold(text: str) -> str:
    """Text as it is compared: no letter case, full-width forms, curly apostrophes or extra spaces."""
    return " ".join(narrow(text).translate(_APOSTROPHES).casefold().split())


@dataclass(frozen=True, slots=True, eq=False)
class Catalogue:
    cards: Mapping[str, Card]  # by number, in order
    starters: Mapping[str, Starter]  # by code, in order
    families_zh: Mapping[str, str]
    names: Mapping[str, str]  # the card number for each folded number, English name and Chinese name
    ready: Mapping[str, ReadyDeck] = field(default_factory=dict)  # by name, in order
    limits: Mapping[str, int] = field(default_factory=dict)  # copies allowed in a tournament: 0 or 1 (22.4)

    def find(self, name: str) -> Card | None:
        """The card with exactly this number or name, however it is cased."""
        number = self.names.get(fold(name))
        return self.cards[number] if number else None

    def starter_like(self, deck: Deck) -> Starter | None:
        """The starter with the very same name and list, if there is one."""
        alike = (starter for starter in self.starters.values() if starter.cards == deck.cards)
        return next((starter for starter in alike if starter.name == deck.name), None)


def decks_folder() -> Path:
    """Beside the package in a checkout, inside it in a wheel."""
    package = Path(__file__).resolve().parent.parent
    return package / "decks" if (package / "decks").is_dir() else package.parent / "decks"


@cache
def catalogue() -> Catalogue:
    """The cards that ship with the program."""
    return load_catalogue(decks_folder())


def load_catalogue(folder: Path) -> Catalogue:
    """Read each starter file in `folder`. Raises CardFileError at the first file with a mistake."""
    cards: dict[str, Card] = {}
    starters: dict[str, Starter] = {}
    families: dict[str, str] = {}
    names: dict[str, str] = {}
    for path in sorted(folder.glob("*.yaml")):
        file = validate(read_yaml(path), str(path))
        if file.code in starters:
            raise CardFileError(f"{path}: code: {file.code} is already used by another file")
        for entry in file.cards:
            for key in ("id", "name", "name_zh"):
                name = fold(getattr(entry, key))
                if name in names:
                    raise CardFileError(f"{path}: {entry.id}: {key}: already used by {names[name]}")
                names[name] = entry.id
            cards[entry.id] = entry.card()
        for family, chinese in file.families_zh.items():
            if families.setdefault(family, chinese) != chinese:
                raise CardFileError(f"{path}: families_zh.{family}: another file calls it {families[family]}")
        copies = {entry.id: entry.copies for entry in file.cards}
        facts = {key: value for key, value in file if key not in ("cards", "families_zh")}
        starters[file.code] = Starter(cards=copies, **facts)
    if not starters:
        raise CardFileError(f"{folder}: no deck files here")
    return Catalogue(cards, starters, families, names)
