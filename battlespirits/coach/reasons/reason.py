"""A reason as plain data, and its sentence. It never says "you", so a review can use it for either player."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any, Literal

from battlespirits.text import hints as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.words import Words

Surprise = Literal["awaken", "hidden"]  # what a claim may leave out: a use of Awaken, or of a hidden card


# Claims about the player's own card, which the next part of the sentence can call "it".
_OWN = ("keeps", "flash", "sets", "soul", "level", "summons", "places", "affords", "nears")
# A second deed about a card of the same name means the same card, or else another copy.
_SAME_CARD = ("level", "soul", "frees_soul", "boosts", "nears")
_OTHER_COPY = ("affords", "cheapens", "forces")


@dataclass(frozen=True, slots=True)
class Claim:
    """One fact that can be checked."""

    kind: str  # a key of GROUNDS, DEEDS or COSTS in text/hints.py
    cards: tuple[str, ...] = ()  # numbers, or field cards in notation
    numbers: Mapping[str, int] = field(default_factory=dict)
    still: bool = False  # it comes about although the player does nothing

    def word(self, words: Words, phrases: Mapping[str, Phrase], card: str = "", would: str = "") -> str:
        """`card` is said in place of the cards' names."""
        lang, numbers = words.lang, self.numbers
        counts = {
            name: say.COUNTS[name][count != 1](lang, count=count)
            for name, count in numbers.items()
            if name in say.COUNTS
        }
        card = card or _listed(words, self.cards)
        text = phrases[self.kind](lang, **{**numbers, **counts}, card=card, would=would)
        text = say.STILL(lang, fact=text) if self.still else text
        return say.IN_BATTLE(lang, fact=text, **numbers) if "opposing" in numbers else text

    def it(self, cards: tuple[str, ...], lang: Lang) -> str:
        """The pronoun, if it would mean these cards after this claim."""
        is_same = len(cards) == 1 and self.cards in (cards, (number_of(cards[0]),))
        return say.IT(lang) if is_same and self.kind.startswith(_OWN) else ""


@dataclass(frozen=True, slots=True)
class Move:
    """Enough of a move to name it."""

    kind: str  # a key of MOVES in text/hints.py
    cards: tuple[str, ...] = ()
    amount: int = 0

    def word(self, words: Words, card: str = "") -> str:
        return say.MOVES[self.kind](words.lang, card=card or _listed(words, self.cards), amount=self.amount)


@dataclass(frozen=True, slots=True)
class Reason:
    ground: Claim | None = None  # a fact on the board
    deeds: tuple[Claim, ...] = ()  # what the move does, against any open answer
    then: tuple[str, ...] = ()  # the rest of the main step's plan, where the deeds need it
    aid: tuple[str, ...] = ()  # the player's flashes and burst, where they need those
    other: Move | None = None  # where the sentence names it
    cost: Claim | None = None  # what the opponent can make of the other move
    mood: str = "would"  # of the cost: a key of MOODS
    close: str = ""  # if the other move is about as good: a key of CLOSE
    barring: tuple[Surprise, ...] = ()  # what could change the deeds or the cost
    deals: tuple[int, ...] = ()  # where luck has a say: the deeds were done in so many deals, of so many
    chances: tuple[int, ...] = ()  # where little else can be said: the search's, in percent

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for claim in (self.ground, *self.deeds, self.cost) if claim)

    @property
    def wins(self) -> bool:
        return any(deed.kind.startswith(("last_life", "all_out", "forces")) for deed in self.deeds)

    def word(self, words: Words) -> str:
        """One sentence."""
        lang, last, other = words.lang, self.deeds[-1] if self.deeds else Claim(""), ""
        if self.other:
            is_unused = last.kind.startswith(("keeps", "flash", "sets"))
            other = self.other.word(words, last.it(self.other.cards, lang) * is_unused)
        clauses = [clause] if (clause := self._own_clause(words)) else []
        if self.cost and self.other:
            card = last.it(self.cost.cards, lang) * (self.cost.kind != "pays.level")  # not "the level of it"
            if self.other.kind in ("attack", "block") and self.cost.cards == (number_of(*self.other.cards),):
                card = say.THAT_SPIRIT(lang)
            cost = self.cost.word(words, say.COSTS, card, say.MOODS[self.mood](lang))
            clauses.append(say.OTHER(lang, move=other, cost=cost))
        text = say.SEMICOLON(lang).join(clauses)
        if self.barring or last.kind.startswith("forces"):  # only the solver's word makes a win sure
            text = (say.WIN_BARRING if self.wins else say.BARRING)[" ".join(self.barring)](lang, fact=text)
        if len(self.chances) == 2:
            fared = say.FARED_BETTER(lang, chances=self.chances[0], other=self.chances[1], move=other)
            text = say.SEMICOLON(lang).join(filter(None, (text, fared)))
        elif self.chances:
            text = say.FARED(lang, chances=self.chances[0])
        if self.close:
            text = say.CLOSE[self.close](lang, fact=text, move=other)
        return say.SENTENCE(lang, text=text[:1].upper() + text[1:])

    def _own_clause(self, words: Words) -> str:
        lang = words.lang
        ground = self.ground.word(words, say.GROUNDS) if self.ground else ""
        if not self.deeds:
            return ground
        deeds = []
        for before, deed in pairwise((Claim(""), *self.deeds)):
            it = before.it(deed.cards, lang) if before.cards == deed.cards else ""
            card = say.ANOTHER(lang) if it and deed.kind.startswith(_OTHER_COPY) else ""
            deeds.append(deed.word(words, say.DEEDS, it if deed.kind.startswith(_SAME_CARD) else card))
        text = say.THIS(lang, deeds=(say.AND if ground else say.ALSO)(lang).join(deeds))
        if needed := self.then or self.aid:
            text = (say.THEN if self.then else say.AID)(lang, card=_listed(words, needed), fact=text)
        if self.deals:
            text = say.IN_DEALS(lang, fact=text, count=self.deals[0], deals=self.deals[1])
        return say.GROUNDED(lang, ground=ground, fact=text) if ground else text

    def to_json(self) -> dict[str, Any]:
        """Plain data, in no language."""
        return asdict(self)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Reason:
        """Raises ValueError for anything but what `to_json` gives."""
        try:
            given: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in data.items()}
            parts: dict[str, Any] = {
                "ground": data["ground"] and _claim(data["ground"]),
                "deeds": tuple(_claim(deed) for deed in data["deeds"]),
                "cost": data["cost"] and _claim(data["cost"]),
                "other": (move := data["other"]) and Move(move["kind"], tuple(move["cards"]), move["amount"]),
            }
            reason = cls(**given | parts)
            reason.word(Words("en", {}, {}))  # whatever is missing or unknown shows here
        except (AttributeError, LookupError, TypeError) as error:
            raise ValueError(f"not a reason: {error!r}") from None
        return reason


def number_of(card: str) -> str:
    """The card number in what the notation calls a field card."""
    return card.rpartition(":")[2].partition("/")[0]


def _claim(data: Mapping[str, Any]) -> Claim:
    return Claim(data["kind"], tuple(data["cards"]), dict(data["numbers"]), data["still"])


def _listed(words: Words, cards: tuple[str, ...]) -> str:
    """Such as "A, B and 2 of C"."""
    names = [
        say.COPIES(words.lang, card=words.field_card(card), count=count)
        if count > 1
        else words.field_card(card)
        for card in dict.fromkeys(cards)
        if (count := cards.count(card))
    ]
    if len(names) < 2:
        return "".join(names)
    return say.PAIR(words.lang, first=words.listed(names[:-1]), last=names[-1])
