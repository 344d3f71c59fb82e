"""What a sentence knows as it is written: who is meant by "you", and what has been spoken of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatch
from typing import NamedTuple, TypeVar

from battlespirits.cards.language.parts import Part
from battlespirits.cards.model import Card
from battlespirits.text.cardtext.grammar import agree, join, plural, say
from battlespirits.text.phrase import Phrase

T = TypeVar("T")


class Player(NamedTuple):
    subject: Phrase
    possessive: Phrase
    absolute: str = ""  # "yours"; without one, the cards are "opposing"
    many: bool = True  # takes a plural verb

    @property
    def own(self) -> Phrase:
        """`yours`, `the opponent's`."""
        return Phrase(self.absolute or self.possessive.en, self.possessive.zh)

    def does(self, verb: Phrase) -> Phrase:
        return say("{} {}", "{}{}", self.subject, agree(verb, self.many))


YOU = Player(Phrase("you", "你"), Phrase("your", "己方"), "yours")
OPPONENT = Player(Phrase("the opponent", "对手"), Phrase("the opponent's", "对手"), many=False)
THEY = Player(Phrase("they", "其"), Phrase("their", "自己"), "theirs")  # the subject of this clause, again

KINDS = {
    "spirit": Phrase("spirit", "战魂"),
    "nexus": Phrase("nexus", "核心"),
    "magic": Phrase("magic card", "魔法卡"),
    "card": Phrase("card", "卡"),
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


@dataclass(eq=False)
class Referent:
    """Cards that have a name."""

    kind: str = "card"
    many: bool = False
    side: str | None = None
    area: str = "field"
    title: Phrase | None = None  # what they are called when "that spirit" would not be clear
    fixed: bool = False  # always called by the title
    target: int = 0  # which of the effect's selections, from 1
    done: Phrase | None = None  # what was done to them: "destroyed this way"
    fatal: Phrase | None = None  # the same, of those that it destroyed
    cores: bool = False  # the step moved cores
    lies: str | None = None  # where an event has put them, though they are spoken of as they were

    @property
    def noun(self) -> Phrase:
        en, zh = KINDS[self.kind]
        return Phrase(plural(en) if self.many else en, zh)


def titled(en: str, zh: str, kind: str = "spirit", side: str | None = None, many: bool = False) -> Referent:
    return Referent(kind, many, side, title=Phrase(en, zh), fixed=True)


@dataclass
class Said:
    """What has been said so far. All the scopes of one effect share it."""

    latest: dict[str, Referent] = field(default_factory=dict)  # whom "that spirit" would mean, by kind
    targets: int = 0
    some_taken: bool = False  # of the cards looked at, so that the others are "the rest"
    revealed: bool = False  # they were revealed, not only looked at
    before: list[Phrase] = field(default_factory=list)  # to stand before the clause that is being written
    per: list[Phrase] = field(default_factory=list)  # between those and the clause, whose number they repeat
    after: list[Phrase] = field(default_factory=list)
    unknowns: int = 0  # how many numbers have been given a letter

    def mention(self, cards: Referent) -> Referent:
        self.latest[cards.kind] = cards
        return cards

    def around(self, write: Callable[[], T]) -> tuple[Phrase, T, Phrase]:
        """What is written, between the words that it leaves to stand before and after it."""
        outer = self.before, self.per, self.after
        self.before, self.per, self.after = [], [], []
        found = write()
        before, after = join([*self.before, *self.per], "", ""), join(self.after, "", "")
        self.before, self.per, self.after = outer
        return before, found, after


@dataclass(frozen=True)
class Scope:
    card: Card
    families: Mapping[str, str]  # in Chinese
    names: dict[str, Referent]
    said: Said = field(default_factory=Said)
    you: Player = YOU
    opponent: Player = OPPONENT
    nested: bool = False  # within a sentence, which must not be ended
    governed: bool = False  # under an "if", to which an "otherwise" might seem to belong
    offered: bool = False  # after "may" or "must"
    granted: tuple[tuple[str, Phrase], ...] = ()  # what an "if" has already asked of the card with each name
    it_is_this: bool = False  # English may call this card "it"
    standing: bool = False  # in a continuous effect, where cards have what a step would make them gain

    @classmethod
    def of(cls, card: Card, families: Mapping[str, str]) -> Scope:
        kind = "card" if card.type == "magic" else card.type
        this = titled(*say("this {}", "此{}", KINDS[kind]), kind, "yours")
        names = {
            "this": this,
            "source": this,
            "it": Referent("spirit"),
            "cause": Referent(),
            "ascended": titled(
                "the spirits used for its Ascend", "用于【转召】的战魂", side="yours", many=True
            ),
            "attacker": titled("the attacker", "攻击中的战魂"),
            "blocker": titled("the blocker", "防御中的战魂"),
            "foe": titled("the opposing spirit in the battle", "对手参战的战魂", side="opposing"),
            "linked": titled("the linked spirit", "被链接的战魂", side="yours"),
        }
        names["ascended"].done = Phrase("used for its Ascend", "用于【转召】")
        return cls(card, families, names)

    def player(self, who: str | None) -> Player:
        return self.opponent if who in ("opponent", "opposing") else self.you

    def naming(self, **names: Referent) -> Scope:
        return replace(self, names=self.names | names)

    def asked_of(self, who: str | None) -> Scope:
        """For a cost, in which "you" is the one who pays, and is already the sentence's subject."""
        if who in ("you", "yours"):
            return self
        return replace(self, you=THEY, opponent=self.you if who else OPPONENT)

    def referent(self, name: str) -> Referent:
        return self.names.get(name) or Referent(many=True)

    def called(self, cards: Referent) -> Phrase:
        if cards.title and (cards.fixed or cards is not self.said.latest.get(cards.kind)):
            return cards.title
        if cards.target and cards is not self.said.latest.get(cards.kind):
            alone = self.said.targets == 1
            place = _ORDINALS[min(cards.target, len(_ORDINALS)) - 1]
            order = None if alone else say(f"{place} ", "第{}次", cards.target)
            return say("the {0}target" + "s" * cards.many, "{0}所选的{1}", order, cards.noun)
        return say(*(("those {}", "这些{}") if cards.many else ("that {}", "该{}")), cards.noun)

    def family(self, name: str) -> Phrase:
        return Phrase(name, f"「{self.families.get(name, name)}」")


@singledispatch
def words(part: Part, scope: Scope) -> Phrase:
    """A filter, value or effect within another part. They hold each other, so modules register theirs."""
    raise NotImplementedError(f"no words for {type(part).__name__}")
