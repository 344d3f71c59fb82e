"""A reason as plain data, and its sentence. It never says "you", so a review can use it for either player."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from battlespirits.text import hints as say
from battlespirits.text.phrase import Phrase
from battlespirits.text.words import Words


@dataclass(frozen=True, slots=True)
class Claim:
    """One fact that can be checked."""

    kind: str  # a key of GROUNDS, DEEDS or COSTS in text/hints.py
    cards: tuple[str, ...] = ()  # numbers, or field cards in notation
    numbers: Mapping[str, int] = field(default_factory=dict)

    def word(self, words: Words, phrases: Mapping[str, Phrase], **more: str) -> str:
        lang, numbers = words.lang, self.numbers
        counts = {
            name: say.COUNTS[name][count != 1](lang, count=count)
            for name, count in numbers.items()
            if name in say.COUNTS
        }
        text = phrases[self.kind](lang, **{"card": _listed(words, self.cards), **numbers, **counts, **more})
        return say.IN_BATTLE(lang, fact=text, **numbers) if "opposing" in numbers else text


@dataclass(frozen=True, slots=True)
class Move:
    """Enough of a move to name it."""

    kind: str  # a key of MOVES in text/hints.py
    cards: tuple[str, ...] = ()
    amount: int = 0

    def word(self, words: Words) -> str:
        return say.MOVES[self.kind](words.lang, card=_listed(words, self.cards), amount=self.amount)


@dataclass(frozen=True, slots=True)
class Reason:
    ground: Claim | None = None  # a fact on the board
    deeds: tuple[Claim, ...] = ()  # what the move does, against any open answer
    then: tuple[str, ...] = ()  # the player's cards that must follow for that
    other: Move | None = None  # where the sentence names it
    cost: Claim | None = None  # what the opponent can make of the other move
    mood: str = "would"  # of the cost: a key of MOODS
    close: bool = False  # the other move is about as good
    forced: bool = False
    hidden: bool = False  # a hidden card could change what is claimed
    deals: tuple[int, ...] = ()  # where luck has a say: the deeds were done in so many deals, of so many
    chances: tuple[int, ...] = ()  # where nothing else can be said: the search's, in percent

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for claim in (self.ground, *self.deeds, self.cost) if claim)

    def word(self, words: Words) -> str:
        """One sentence."""
        lang, other = words.lang, self.other.word(words) if self.other else ""
        clauses = [clause] if (clause := self._own_clause(words)) else []
        if self.cost:
            same = {"card": say.IT(lang)} if self._costs_its_own_card() else {}
            cost = self.cost.word(words, say.COSTS, would=say.MOODS[self.mood](lang), **same)
            clauses.append(say.OTHER(lang, move=other, cost=cost))
        text = say.SEMICOLON(lang).join(clauses)
        if self.forced:
            text = say.FORCED(lang, fact=text) if text else say.STARTS_FORCED(lang)
        if self.hidden:
            text = say.BARRING(lang, fact=text)
        if len(self.chances) == 2:
            text = say.FARED_BETTER(lang, chances=self.chances[0], other=self.chances[1], move=other)
        elif self.chances:
            text = say.FARED(lang, chances=self.chances[0])
        if self.close:
            text = say.CLOSE(lang, fact=text, move=other)
        return say.SENTENCE(lang, text=text[:1].upper() + text[1:])

    def _costs_its_own_card(self) -> bool:
        battles = self.other and self.other.kind in ("attack", "block")
        return bool(
            battles and self.cost and self.other and self.cost.cards == (number_of(self.other.cards[0]),)
        )

    def _own_clause(self, words: Words) -> str:
        lang = words.lang
        ground = self.ground.word(words, say.GROUNDS) if self.ground else ""
        if not self.deeds:
            return ground
        deeds = say.ALSO(lang).join(deed.word(words, say.DEEDS) for deed in self.deeds)
        text = say.THIS(lang, deeds=deeds)
        if self.then:
            text = say.THEN(lang, card=_listed(words, self.then), fact=text)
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
            given = {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}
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
    return Claim(data["kind"], tuple(data["cards"]), dict(data["numbers"]))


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
