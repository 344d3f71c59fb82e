"""Changes to cards and rules. The same modifier serves a continuous effect, and one that a step applies."""

from functools import cached_property
from typing import Literal

from battlespirits.cards.language.effects import Ability, Effect, abilities
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import THIS, Filter, Permit
from battlespirits.cards.language.parts import Modifier, Step, Value, part
from battlespirits.cards.language.values import Arithmetic
from battlespirits.cards.terms import Color, Symbol


@part
class OnCards(Modifier):
    who: Filter = THIS

    @property
    def about_itself(self) -> bool:
        return self.who.is_this


@part
class BP(OnCards):
    word, head = "bp", "amount"

    amount: Value

    def keys(self) -> tuple[str, ...]:
        """`lowers` tells the check that it must look for spirits at 0 BP."""
        return ("bp", "lowers") if _may_be_negative(self.amount) else ("bp",)


def _may_be_negative(value: Value) -> bool:
    if isinstance(value, Arithmetic):
        return any(map(_may_be_negative, value.of))
    return isinstance(value, int) and value < 0


@part
class Treat(OnCards):
    """Sets or adds to what is printed on the cards."""

    word = "treat"

    level: Value | Literal["highest"] | None = None
    bp: int | None = None  # in place of its level's
    cost: Value | None = None
    ascend_cost: int | None = None  # its cost, only for being used for Ascend
    spirit: bool = False  # a nexus is a spirit as well
    colors: tuple[Color, ...] = ()  # as well
    families: tuple[str, ...] = ()  # as well
    all_families: bool = False
    symbols: tuple[Symbol, ...] = ()  # in place of its own
    symbol_colors: tuple[Color, ...] = ()  # each of its symbols has these as well
    symbols_times: int | None = None  # each of its symbols counts so many times
    extra_symbol: Symbol | None = None
    extra_symbols: Value = 1  # how many of that

    def keys(self) -> tuple[str, ...]:
        given = {
            "level": self.level is not None,
            "base_bp": self.bp is not None,
            "cost": self.cost is not None,
            "ascend_cost": self.ascend_cost is not None,
            "spirit": self.spirit,
            "colors": self.colors,
            "families": self.families or self.all_families,
            "symbols": self.symbols or self.symbol_colors or self.symbols_times or self.extra_symbol,
        }
        return tuple(key for key, value in given.items() if value)


@part
class Gain(OnCards):
    """The cards have this effect as if it were printed on them."""

    word, head = "gain", "effect"

    effect: Effect

    @cached_property
    def abilities(self) -> tuple[tuple[str, Ability], ...]:
        return tuple(abilities(0, self.effect))

    def keys(self) -> tuple[str, ...]:
        inner = dict.fromkeys(key for key, _ in self.abilities)
        return ("gain", *(f"gain {key}" for key in inner))


@part
class Lose(OnCards):
    """The cards lose all their effects, or all that list level 1, and cannot regain them."""

    word, head = "lose", "effects"

    effects: Literal["all", "level_1"]


@part
class Allow(OnCards):
    word, head = "allow", "permit"

    permit: Permit
    against: Filter | None = None  # for `block_exhausted`, which attackers

    def keys(self) -> tuple[str, ...]:
        return (f"allow {self.permit}",)


@part
class Price(Modifier):
    """Changes the price of the card that the heading's `playing` names (14.1)."""

    word = "price"

    cost: Value | None = None
    less: Value | None = None
    reductions: tuple[Color, ...] = ()  # gained
    all_reductions: bool = False  # are met
    count_also: Filter | None = None  # the symbols of these cards count too
    count_only: Filter | None = None
    free: bool = False


@part
class OnEvents(Modifier):
    head = "events"

    events: tuple[Pattern, ...]

    def keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(f"{self.word} {pattern.event}" for pattern in self.events))

    @property
    def about_itself(self) -> bool:
        return all(pattern.about_itself for pattern in self.events)


@part
class Forbid(OnEvents):
    word = "forbid"


@part
class Require(OnEvents):
    """It must happen if it can."""

    word = "require"


@part
class Tax(OnEvents):
    """It happens only if its player pays. In `pay`, "you" is that player."""

    word = "tax"

    pay: tuple[Step, ...]


@part
class Cap(OnEvents):
    """At most `at` life or cards go at a time, or `leave` of them stay."""

    word = "cap"

    at: int | None = None
    leave: int | None = None


@part
class Divert(OnEvents):
    """The cores go to the void, or onto this card, in place of where they were going."""

    word = "divert"

    to: Literal["void", "this"]


@part
class TakeOver(OnEvents):
    """You make these selections of field cards, whoever would have."""

    word = "take_over"


@part
class Extra(Modifier):
    """One more core or card in that step of yours, or one more refresh step after your attack step."""

    word, head = "extra", "what"

    what: Literal["core", "draw", "refresh_step"]
    instead: bool = False  # "two instead of one": several do not add up
    then: tuple[Step, ...] = ()  # after the draw

    def keys(self) -> tuple[str, ...]:
        return (f"extra {self.what}",)
