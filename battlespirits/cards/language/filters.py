"""How an effect says which cards it means, in any area."""

from __future__ import annotations

from dataclasses import fields
from functools import cached_property
from typing import Any, Literal

from battlespirits.cards.language.parts import Part, Value, part
from battlespirits.cards.terms import CardType, Color, Keyword, Who, Whose

# `looked` is the cards of a deck that are being viewed or revealed. `battle_magic` is those in your
# trash that you used in this battle.
AREAS = ("field", "hand", "trash", "deck", "looked", "burst", "battle_magic")

NAMES = (
    "this",  # the card that has the effect
    "source",  # in a modifier given to other cards, the card that gave it
    "it",  # the cards to which the event happened
    "cause",  # the card that made it happen
    "ascended",  # the spirits used for this summon's Ascend
    "attacker",
    "blocker",
    "foe",  # the opposing spirit in the battle
    "linked",  # the spirit that this one lends to, or this one while it borrows
)

Stat = Literal["bp", "cost", "level", "cores", "symbols", "colors"]

Permit = Literal[
    "block_exhausted",  # may block while exhausted
    "block_effects_on_attack",  # its When Blocks effects also trigger when it attacks
    "link_twice",  # two spirits may link to it
    "link_blocking",  # spirits may link to it when it blocks
    "link_freely",  # links whatever its Link's condition
    "pay_ascend",  # may be exhausted in place of the Ascend of a card summoned from the hand
    "compare_costs",  # costs are compared in place of BP, and the higher is destroyed
]


@part
class Range(Part):
    """Which numbers will do. Every field that is given must hold."""

    one_of: tuple[Value, ...] = ()
    min: Value | None = None
    max: Value | None = None
    above: Value | None = None
    below: Value | None = None


@part
class Shares(Part):
    """Has something in common with any of some other cards.

    `symbol` and `armor` compare this card's colours with those cards' symbols, or their Armor.
    """

    trait: Literal["cost", "bp", "color", "family", "symbol", "armor"]
    with_: Filter


@part
class Total(Part):
    stat: Literal["bp", "cost"]
    max: Value


@part
class Filter(Part):
    """Some cards. Every field that is given must match, and of a list any one item."""

    in_: tuple[str, ...] = ()  # areas or names; by default the field
    top: Value | None = None  # so many from the top of the deck
    side: Whose | None = None  # by default either on the field, and yours off it
    other: bool | None = None  # not this card
    type: tuple[CardType, ...] = ()
    card: tuple[str, ...] = ()  # by number
    name: tuple[str, ...] = ()  # has these words in its name
    token: bool | None = None
    exhausted: bool | None = None
    soul: bool | None = None  # holds the soul core
    attacking: bool | None = None
    blocking: bool | None = None
    blocked: bool | None = None
    linked: bool | None = None
    first_attacker: bool | None = None  # attacks in the turn's first battle
    present: bool | None = None  # a named card is still where it was
    destroyed: bool | None = None  # a named card has been destroyed since, in any way
    cores: Range | None = None
    color: tuple[Color, ...] = ()
    family: tuple[str, ...] = ()
    cost: Range | None = None
    colors: Range | None = None  # how many
    symbols: Range | None = None  # how many
    level: Range | None = None
    keyword: tuple[Keyword, ...] = ()
    has: Literal["when_summoned", "when_blocks", "effects", "no_effects"] | None = None
    allowed: Permit | None = None
    bp: Range | None = None
    shares: Shares | None = None
    any: tuple[Filter, ...] = ()
    not_: tuple[Filter, ...] = ()  # matches none of these
    lowest: Stat | None = None  # of those that match the rest
    highest: Stat | None = None

    # Without `select` a filter means all that match, and Armor is no defence.
    select: Value | Literal["any"] | None = None
    up_to: bool = False
    pick: bool = False  # the card does not say "select", so Armor is no defence (17.4)
    by: Who = "you"  # who selects
    total: Total | None = None
    distinct: bool = False  # with different names
    random: bool = False
    as_: str | None = None  # a name for what was selected

    @cached_property
    def tests(self) -> tuple[tuple[str, Any], ...]:
        """The fields that one card must pass, cheapest first."""
        given = ((each.name, getattr(self, each.name)) for each in fields(self))
        return tuple((key, value) for key, value in given if key not in _NO_TEST and value not in (None, ()))

    def own_reads(self) -> tuple[str, ...]:
        return (*self.in_, *(key for key, _ in self.tests))

    @cached_property
    def is_simple(self) -> bool:
        """Whether it asks only what is printed on a field card, or plain to see."""
        return not (self.lowest or self.highest) and self.reads <= _SIMPLE

    @cached_property
    def is_this(self) -> bool:
        return self.in_ == ("this",) and not self.tests


_NO_TEST = (
    "in_",
    "top",
    "lowest",
    "highest",
    "select",
    "up_to",
    "pick",
    "by",
    "total",
    "distinct",
    "random",
    "as_",
)

_SIMPLE = frozenset({"side", "other", "type", "color", "family", "exhausted", "soul", "first_attacker"})

THIS = Filter(in_=("this",))
IT = Filter(in_=("it",))
