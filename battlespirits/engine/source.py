"""Who is doing what: a card's identity, an effect at work, and the record of something that happened."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Literal, NamedTuple

from battlespirits.cards.language.effects import Effect, KeywordEffect, Triggered
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Condition, Modifier
from battlespirits.cards.language.steps import Until
from battlespirits.cards.model import Card

# `resolving` is a card that is being played. `destroyed` is one that is read as it last was on the field,
# and lies in the trash.
Area = Literal["field", "hand", "trash", "deck", "looked", "burst", "resolving", "destroyed", "gone"]
Tags = frozenset[str]

NO_TAGS: Tags = frozenset()


class Ident(NamedTuple):
    """One card during one stay in one area (3.6). Only a card that both players have seen is given one.

    Like cards in a hand or deck cannot be told apart, so there the `uid` is 0.
    """

    uid: int
    owner: int
    card: Card
    area: Area


class Named(NamedTuple):
    """What an effect keeps under a name."""

    cards: tuple[Ident, ...] = ()
    amount: int = 0
    soul: bool = False


NOTHING = Named()
NO_NAMES: Mapping[str, Named] = MappingProxyType({})


class Source(NamedTuple):
    """One effect that is in force, waiting or resolving."""

    player: int
    ident: Ident  # the card that has it
    this: Ident  # the same, unless a modifier was given to another card
    number: int  # which of the card's effects, from 1
    line: Effect
    effect: Effect  # the same, but for a keyword the part of its definition
    names: Mapping[str, Named] = NO_NAMES
    facts: Tags = NO_TAGS  # about the event or the play that started it
    since: int = 0  # orders modifiers by age

    @property
    def card(self) -> Card:
        return self.ident.card

    @property
    def keyword(self) -> str:
        return self.line.keyword if isinstance(self.line, KeywordEffect) else ""

    @property
    def cause(self) -> Ident | None:
        """The card to blame for what it does: none, where a player is paying what another's card asks."""
        return None if "toll" in self.facts else self.ident

    @property
    def how(self) -> Tags:
        return NO_TAGS if "toll" in self.facts else _by_effect(self.keyword)

    def having(self, names: Mapping[str, Named], facts: Tags) -> Source:
        return Source(
            self.player, self.ident, self.this, self.number, self.line, self.effect, names, facts, self.since
        )

    def naming(self, name: str, *cards: Ident) -> Source:
        return self.having({**self.names, name: Named(cards, len(cards))}, self.facts)

    def knowing(self, *facts: str) -> Source:
        return self.having(self.names, self.facts.union(facts))


@cache
def _by_effect(keyword: str) -> Tags:
    return frozenset(("effect", keyword))


def source_of(ident: Ident, number: int) -> Source:
    """A card's printed effect."""
    effect = ident.card.effects[number - 1]
    return Source(ident.owner, ident, ident, number, effect, effect)


class Happening(NamedTuple):
    """One thing that happens, or is about to, as patterns see it."""

    event: str
    player: int
    subject: Ident | None = None
    cause: Ident | None = None
    how: Tags = NO_TAGS
    origin: str = ""
    to: str = ""
    ascended: tuple[Ident, ...] = ()


class Lasting(NamedTuple):
    """What a resolved effect left behind: a modifier, a trigger, or one use of a limited effect."""

    source: Source
    rule: Modifier | Triggered | None
    keys: tuple[str, ...]
    uid: int  # the unit that was given it; 0 for a rule that covers all
    until: Until
    last_turn: int
    while_: Condition | None = None
    playing: Filter | None = None
    once: bool = False
