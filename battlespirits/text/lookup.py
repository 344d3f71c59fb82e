"""Finding cards by what a player remembers of them, in either language."""

import re
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.text.faces import Face, faces
from battlespirits.text.terms import CARD_TYPES, COLORS, KEYWORDS

# ST01-001 as people type it: st01001, ST1-1, or with an alternate printing's -p1 or _p1.
_NUMBER = re.compile(r"([a-z]+)(\d{1,2})(?:[-_ ](\d{1,3})|(\d{3}))(?:[-_ ]?p\d+)?", re.ASCII)

_MOST_SUGGESTIONS = 5


class _Entry(NamedTuple):
    """A face and its words, folded."""

    face: Face
    names: tuple[str, ...]  # English, Chinese, number
    labels: tuple[str, ...]  # families, keywords, colours, type
    text: str


def search(
    query: str, *, color: str | None = None, type: str | None = None, cost: int | None = None
) -> list[Face]:
    """The cards that match every word of `query` and every filter given: best first, then by number.

    A whole number or name finds that card alone, and an empty query finds all.
    """
    query = fold(query)
    if card := catalogue().find(query) or catalogue().find(_number(query)):
        found = [faces()[card.id]]
    else:
        ranked = ((_rank(entry, query), entry.face.id) for entry in _entries())
        found = [faces()[number] for _, number in sorted(pair for pair in ranked if pair[0] is not None)]
    return [
        face
        for face in found
        if color in (None, *face.colors) and type in (None, face.type) and cost in (None, face.cost)
    ]


def suggest(query: str) -> list[Face]:
    """A few cards whose name or number is nearly `query`, nearest first; none if nothing is near."""
    query = _number(fold(query))
    if not query:
        return []
    scored = [(max(_likeness(query, name) for name in entry.names), entry.face) for entry in _entries()]
    scored.sort(key=lambda pair: -pair[0])
    near = 0.65 if query.isascii() else 0.5  # a Chinese name may have only two characters
    least = max(near, scored[0][0] - 0.1)  # beside a good match, a poor one is only noise
    return [face for score, face in scored[:_MOST_SUGGESTIONS] if score >= least]


def _number(query: str) -> str:
    """A card number in its usual form; anything else as it is."""
    match = _NUMBER.fullmatch(query)
    return f"{match[1]}{int(match[2]):02}-{int(match[3] or match[4]):03}" if match else query


@cache
def _entries() -> tuple[_Entry, ...]:
    return tuple(map(_entry, faces().values()))


def _entry(face: Face) -> _Entry:
    terms = [*map(KEYWORDS.__getitem__, face.keywords), *map(COLORS.__getitem__, face.colors)]
    labels = (*face.families, *face.families_zh, *CARD_TYPES[face.type], *(w for term in terms for w in term))
    return _Entry(
        face,
        names=tuple(map(fold, (face.name, face.name_zh, face.id))),
        labels=tuple(map(fold, labels)),
        text=fold(f"{face.text('en')} {face.text('zh')}"),
    )


def _rank(entry: _Entry, query: str) -> tuple[int, int] | None:
    """Lower is better. The query as one phrase beats its words found apart."""
    if (whole := _place(entry, query)) is not None:
        return 0, whole
    places = [_place(entry, word) for word in query.split()]
    return None if None in places else (1, sum(place or 0 for place in places))


def _place(entry: _Entry, words: str) -> int | None:
    """The best of the places where `words` are found, counted from 0."""
    # "red" is not in "triggered", nor "2" in "12". Chinese has no spaces, so it matches anywhere.
    start = re.compile(("(?<![a-z0-9])" if words[:1].isascii() else "") + re.escape(words))
    places = (
        not words or words in entry.labels,
        any(map(start.search, entry.names)),
        any(map(start.search, entry.labels)),
        any(words in name for name in entry.names[:2]),
        bool(start.search(entry.text)),
    )
    return places.index(True) if any(places) else None


def _likeness(query: str, name: str) -> float:
    """From 0 to 1: how like `query` is to the name, or to the likest part of it."""
    if len(query) > 2 * len(name):
        return 0
    units, glue = (name.split(), " ") if name.isascii() else (list(name), "")
    size = len(query.split()) if name.isascii() else len(query)
    parts = {name, *(glue.join(units[start : start + size]) for start in range(len(units) - size + 1))}
    return max(SequenceMatcher(None, query, part).ratio() for part in parts)
