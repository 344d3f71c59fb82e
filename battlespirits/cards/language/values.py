"""Numbers that are read from the game, and conditions on it."""

from typing import Literal

from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter, Range, Stat
from battlespirits.cards.language.parts import Condition, Number, Value, part
from battlespirits.cards.terms import Color, During, Who


@part
class Count(Number):
    word, head = "count", "cards"

    cards: Filter
    distinct: Literal["name", "symbol"] | None = None  # count only cards that differ in this


@part
class Measure(Number):
    """A number on some cards: `bp: this`. `gale` is the number beside that keyword."""

    word, head = "measure", "stat"

    stat: Stat | Literal["gale"]
    of: Filter
    take: Literal["sum", "highest", "lowest"] = "sum"
    color: Color | None = None  # only symbols of this colour


@part
class Life(Number):
    word, head = "life", "player"

    player: Who
    at_start: bool = False  # of this turn


@part
class Happened(Number):
    """How often, this turn."""

    word, head = "happened", "pattern"

    pattern: Pattern


@part
class Amount(Number):
    """How many cores or cards a named step really moved; with `soul`, 1 if the soul core was one."""

    word, head = "amount", "name"

    name: str
    soul: bool = False


@part
class Arithmetic(Number):
    """`minus` never goes below 0, and `divide` rounds down."""

    word, head = "arithmetic", "op"

    op: Literal["sum", "times", "minus", "divide", "least"]
    of: tuple[Value, ...]


@part
class Fact(Condition):
    """A timing, or how the card that has the effect was played."""

    word, head = "fact", "fact"

    fact: During | Literal["paid_soul", "from_hand", "from_trash"]


@part
class Exists(Condition):
    word, head = "exists", "cards"

    cards: Filter


@part
class Compare(Condition):
    word, head = "value", "value"

    value: Value
    is_: Range


@part
class Not(Condition):
    word, head = "not", "condition"

    condition: Condition


@part
class AnyOf(Condition):
    word, head = "any", "conditions"

    conditions: tuple[Condition, ...]


@part
class AllOf(Condition):
    word, head = "all", "conditions"

    conditions: tuple[Condition, ...]
