"""The short marks on field cards, and the colours' letters."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.terms import KEYWORDS, KeywordWords

LETTERS: dict[str, Phrase] = {
    "red": Phrase("R", "红"),
    "purple": Phrase("P", "紫"),
    "white": Phrase("W", "白"),
    "yellow": Phrase("Y", "黄"),
    "green": Phrase("G", "绿"),
    "blue": Phrase("B", "蓝"),
}
MANY_COLORS = Phrase("M", "多")
EXHAUSTED = Phrase("z", "疲")
STAYS_EXHAUSTED = Phrase("Z", "滞")

# What is true of a card besides its keywords.
STATES: dict[str, Phrase] = {
    "linked": Phrase("Linked", "链接中"),
    "token": Phrase("Token", "衍生物"),
}

MARKS: Mapping[str, Phrase] = KeywordWords("mark", linked=Phrase("&", "&"), token=Phrase("Tkn", "衍"))
_STATE_RANKS = {"linked": 0, "token": 14}  # among the keywords' ranks


class Badge(NamedTuple):
    name: str
    mark: str


def badge(word: str, lang: Lang) -> Badge:
    """One that this version does not know, from a later one's log, goes by its own spelling."""
    known = KEYWORDS.get(word) or STATES.get(word)
    name = (
        known(lang) if known else " ".join("".join(c if c.isalnum() else " " for c in word).split()).title()
    )
    return Badge(name, MARKS[word](lang) if word in MARKS else name[:3])


@cache
def _ranks() -> dict[str, int]:
    from battlespirits.cards.reading.keywords import keywords  # the menu does not wait for YAML

    return {word: definition.rank for word, definition in keywords().items()} | _STATE_RANKS


def in_order(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: _ranks().get(word, len(_ranks())))
