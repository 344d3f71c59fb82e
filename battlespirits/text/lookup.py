"""Finding cards by what a player remembers of them, in either language."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from heapq import nlargest
from typing import Any, NamedTuple

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.text.collection import RARITIES
from battlespirits.text.faces import Face, faces
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.terms import CARD_TYPES, COLORS, KEYWORDS, TIMINGS

Value = str | int  # of a filter

# What a card has, for each filter.
FILTERS: dict[str, Callable[[Face], Sequence[Value]]] = {
    "color": lambda face: face.colors,
    "type": lambda face: (face.type,),
    "cost": lambda face: (face.cost,),
    "set": lambda face: (face.set,),
    "rarity": lambda face: (face.rarity,) if face.rarity else (),
    "family": lambda face: face.families,
    "keyword": lambda face: (*face.keywords, "burst") if face.has_burst else face.keywords,
}

_ORDERS: dict[str, Callable[[Face, Lang], Any]] = {
    "number": lambda face, _: face.id,
    "name": lambda face, lang: _alphabetical(face.title(lang)),
    "cost": lambda face, _: face.cost,
    "bp": lambda face, _: -max((level.bp or 0 for level in face.levels), default=0),
    "color": lambda face, _: (len(face.colors), [list(COLORS).index(color) for color in face.colors]),
    "rarity": lambda face, _: -[*RARITIES, face.rarity].index(face.rarity),
}

_TERMS: dict[str, Mapping[str, Phrase]] = {
    "color": COLORS,
    "type": CARD_TYPES,
    "rarity": RARITIES,
    "keyword": {**KEYWORDS, "burst": TIMINGS["burst"]},
}

# ST01-001 as people type it: st01001, ST1-1, or with an alternate printing's -p1 or _p1. PR has no digits.
_NUMBER = re.compile(r"(?:pr|([a-z]+)(\d{1,2}))(?:[-_ ](\d{1,3})|(\d{3}))(?:[-_ ]?p\d+)?", re.ASCII)

_MOST_SUGGESTIONS = 5
_SHORTLIST = 12  # names that are compared closely, which is slow


class _Entry(NamedTuple):
    """A face and its words, folded."""

    face: Face
    names: tuple[str, ...]  # English, Chinese, number
    labels: tuple[str, ...]  # families, keywords, colours, type
    text: str
    everything: str


def search(query: str, **filters: Value | None) -> list[Face]:
    """The cards that match every word of `query` and each of the FILTERS given, best first.

    A whole number or name finds that card alone, and an empty query finds all.
    """
    exact = named(query)
    return narrowed([exact] if exact else matches(query), filters)


def named(query: str) -> Face | None:
    """The card with this whole name or number."""
    card = catalogue().find(query) or catalogue().find(_number(fold(query)))
    return faces()[card.id] if card else None


def matches(query: str) -> list[Face]:
    """The cards that match every word of `query`: the one that it names, then the best, then in order."""
    query, exact = fold(query), named(query)
    if not query:
        return list(faces().values())
    words, entries = query.split(), _entries()
    for word in set(words):
        entries = tuple(entry for entry in entries if word in entry.everything)
    whole, *apart = map(_placer, (query, *dict.fromkeys(words)))
    ranked = []
    for entry in entries:
        # The query as one phrase beats its words found apart.
        if (place := whole(entry)) is not None:
            ranked.append(((0, place), entry.face))
        elif len(words) > 1 and None not in (places := [placer(entry) for placer in apart]):
            ranked.append(((1, sum(filter(None, places))), entry.face))
    found = [face for _, face in sorted(ranked, key=lambda pair: pair[0])]
    return [exact, *(face for face in found if face.id != exact.id)] if exact else found


def narrowed(cards: Iterable[Face], filters: Mapping[str, Value | None]) -> list[Face]:
    """Those that pass each filter that has a value."""
    for name, value in filters.items():
        if value is not None:
            cards = [face for face in cards if value in FILTERS[name](face)]
    return list(cards)


def ordered(cards: Iterable[Face], order: str | None, lang: Lang) -> list[Face]:
    """The highest BP and the rarest come first. Cards that tie keep their order, as all do with None."""
    return sorted(cards, key=lambda face: _ORDERS[order](face, lang)) if order else list(cards)


@cache
def choices(name: str, lang: Lang) -> Mapping[Value, str]:
    """The values of a filter that some card has, each with its word, in the order to offer them."""
    words: dict[Value, str]
    if name == "family":
        words = {
            family: word
            for face in faces().values()
            for family, word in zip(face.families, face.family_names(lang), strict=True)
        }
    else:
        had = {value for face in faces().values() for value in FILTERS[name](face)}
        words = {value: term(lang) for value, term in _TERMS.get(name, {}).items() if value in had}
        words |= {value: str(value) for value in sorted(had - words.keys())}
    if name in ("family", "keyword"):
        return dict(sorted(words.items(), key=lambda pair: _alphabetical(pair[1])))
    return words


def choice(name: str, typed: str) -> Value | None:
    """The value of a filter that a player means by this word, in either language."""
    for lang in ("en", "zh"):
        for value, word in choices(name, lang).items():
            if _letters(typed) in (_letters(word), _letters(str(value))):
                return value
    return None


def suggest(query: str) -> list[Face]:
    """A few cards whose name or number is nearly `query`, nearest first; none if nothing is near."""
    query = _number(fold(query))
    if not query:
        return []
    pieces = _pieces(query)
    shortlist = nlargest(_SHORTLIST, _names(), key=lambda name: len(pieces & name[2]) - len(name[1]) / 100)
    scored = sorted(
        ((_likeness(query, name), face) for face, name, _ in shortlist), key=lambda pair: -pair[0]
    )
    near = 0.65 if query.isascii() else 0.5  # a Chinese name may have only two characters
    least = max(near, scored[0][0] - 0.1)  # beside a good match, a poor one is only noise
    return list({face.id: face for score, face in scored if score >= least}.values())[:_MOST_SUGGESTIONS]


def prepare() -> None:
    """Build what searching needs now, so that no key has to wait for it."""
    _names()
    named("?")  # a miss opens every index of names


def _alphabetical(word: str) -> bytes:
    """GB18030 has the common Chinese characters in pinyin order."""
    return word.casefold().encode("gb18030")


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, fold(word)))


def _number(query: str) -> str:
    """A card number in its usual form; anything else as it is."""
    match = _NUMBER.fullmatch(query)
    if not match:
        return query
    prefix = f"{match[1]}{int(match[2]):02}" if match[1] else "pr"
    return f"{prefix}-{int(match[3] or match[4]):03}"


@cache
def _entries() -> tuple[_Entry, ...]:
    return tuple(map(_entry, faces().values()))


def _entry(face: Face) -> _Entry:
    terms = [*map(KEYWORDS.__getitem__, face.keywords), *map(COLORS.__getitem__, face.colors)]
    words = (*face.families, *face.families_zh, *CARD_TYPES[face.type], *(w for term in terms for w in term))
    names, labels = tuple(map(fold, (face.name, face.name_zh, face.id))), tuple(map(_fold_label, words))
    text = f"{fold(face.text('en'))} {fold(face.text('zh'))}"
    return _Entry(face, names, labels, text, " ".join((*names, *labels, text)))


_fold_label = cache(fold)


def _placer(words: str) -> Callable[[_Entry], int | None]:
    """What finds the best of the places where an entry has `words`, counted from 0."""
    # "red" is not in "triggered", nor "2" in "12". Chinese has no spaces, so it matches anywhere.
    literal = re.escape(words)
    starts = re.compile(f"{literal}(?<![a-z0-9]{literal})" if words[:1].isascii() else literal).search

    def place(entry: _Entry) -> int | None:
        if words in entry.labels:
            return 0
        if any(map(starts, entry.names)):
            return 1
        if any(map(starts, entry.labels)):
            return 2
        if words in entry.names[0] or words in entry.names[1]:
            return 3
        return 4 if starts(entry.text) else None

    return place


@cache
def _names() -> tuple[tuple[Face, str, frozenset[str]], ...]:
    return tuple((entry.face, name, _pieces(name)) for entry in _entries() for name in entry.names)


def _pieces(name: str) -> frozenset[str]:
    """Its pairs of characters, and each Chinese one: a name that is near shares many of them."""
    pairs = map(str.__add__, f" {name}", f"{name} ")
    return frozenset(map(sys.intern, pairs if name.isascii() else (*pairs, *name)))


def _likeness(query: str, name: str) -> float:
    """From 0 to 1: how like `query` is to the name, or to the likest part of it."""
    if len(query) > 2 * len(name):
        return 0
    units, glue = (name.split(), " ") if name.isascii() else (list(name), "")
    size = len(query.split()) if name.isascii() else len(query)
    parts = {name, *(glue.join(units[start : start + size]) for start in range(len(units) - size + 1))}
    return max(SequenceMatcher(None, query, part).ratio() for part in parts)
