"""Which cards go together, judged by their families, keywords and symbols, and by what their effects name."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from battlespirits.text import collection as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.lookup import choices
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import COLORS

_MOST = 40  # more than this is no longer a recommendation
_PLENTY = 12  # copies in a deck, with which a theme can be relied on
_WEIGHTS = {"card": 8, "named": 3, "family": 1.5, "keyword": 1, "pays": 0.5}
_OFF_COLOR = 0.3  # what is left of a tie between cards that share no colour


class Tie(NamedTuple):
    """One reason for a card to go with others."""

    weight: float
    kind: Literal["names", "named", "shares", "pays"]
    term: str = ""  # a card number, a family or a keyword

    def word(self, lang: Lang) -> str:
        known = choices("family", lang).get(self.term) or choices("keyword", lang).get(self.term)
        term = known or (faces()[self.term].title(lang) if self.term in faces() else self.term)
        return say.TIES[self.kind](lang, term=term)


def colors_in(symbols: Iterable[str]) -> set[str]:
    """A split symbol, such as "red/purple", counts as each."""
    return {color for symbol in symbols for color in symbol.split("/")}


def traits(face: Face) -> tuple[str, ...]:
    """What an effect may name it by. Colours are left out, since effects name the opponent's as often."""
    return (face.id, *face.families, *face.keywords)


def wants(face: Face) -> list[str]:
    """What its effects name, but for colours and its own keywords and number."""
    return [term for term in face.mentions if term not in COLORS and term not in (face.id, *face.keywords)]


class Theme:
    """What some cards have and ask for, counted in copies."""

    def __init__(self, cards: Iterable[tuple[Face, int]]) -> None:
        self.size = 0
        self.has: Counter[str] = Counter()
        self._wants: Counter[str] = Counter()
        self._reductions: Counter[str] = Counter()
        for face, copies in cards:
            self.add(face, copies)

    def add(self, face: Face, copies: int) -> None:
        self.size += copies
        self.has.update(dict.fromkeys(traits(face), copies))
        self._wants.update(dict.fromkeys(wants(face), copies))
        self._reductions.update(dict.fromkeys(colors_in(face.reductions), copies))

    def ties(self, face: Face) -> Iterator[Tie]:
        """Its reasons to join these cards. Each counts for more as more of them give it."""
        plenty = min(self.size, _PLENTY)

        def weight(name: str, copies: int) -> float:
            return _WEIGHTS[name] * min(copies / plenty, 1)

        for term in wants(face):
            if copies := self.has[term]:
                yield Tie(weight("card" if term in faces() else "named", copies), "names", term)
        for term in traits(face):
            if copies := self._wants[term]:
                yield Tie(weight("card" if term == face.id else "named", copies), "named", term)
            if term != face.id and (copies := self.has[term]):
                yield Tie(weight("family" if term in face.families else "keyword", copies), "shares", term)
        if copies := max((self._reductions[color] for color in colors_in(face.symbols)), default=0):
            yield Tie(weight("pays", copies), "pays")


def goes_with(card: Face, cards: Iterable[Face]) -> dict[str, Tie]:
    """The numbers of those that go best with `card`, the best first, each with its chief reason."""
    theme, colors = Theme([(card, 1)]), {*card.colors, *colors_in(card.reductions)}
    scored = []
    for face in cards:
        if face.id != card.id and (ties := list(theme.ties(face))):
            share = _OFF_COLOR if colors.isdisjoint(face.colors) else 1
            # Among equals the cheaper leads, since it reaches the field in time to help.
            scored.append((-share * sum(tie.weight for tie in ties), face.cost, face.id, max(ties)))
    return {number: tie for _, _, number, tie in sorted(scored)[:_MOST]}
