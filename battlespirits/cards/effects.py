"""The six kinds of effect. In YAML each is told by one key, which `KINDS` lists."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Discriminator, Field, Tag

from battlespirits.cards.selectors import CardFilter, Condition, Filter
from battlespirits.cards.steps import Steps
from battlespirits.cards.terms import (
    Amount,
    BurstCondition,
    Color,
    Count,
    Data,
    During,
    Keyword,
    PlayerEvent,
    Timing,
    When,
)

THIS = Filter(this=True, type="any")


# What a continuous effect can do


@dataclass(frozen=True, slots=True, kw_only=True)
class BonusBP(Data):
    do: Literal["bonus_bp"] = "bonus_bp"
    who: Filter = THIS
    amount: Count
    for_each: Filter | None = None

    def __post_init__(self) -> None:
        if any(part and part.max_bp is not None for part in (self.who, self.for_each)):
            raise ValueError("a BP bonus cannot itself depend on BP")


@dataclass(frozen=True, slots=True, kw_only=True)
class Grant(Data):
    do: Literal["grant"] = "grant"
    who: Filter
    keyword: Literal["confront"]

    def __post_init__(self) -> None:
        if self.who.keyword == self.keyword or self.who.has == "no_effects":
            raise ValueError("a granted keyword cannot itself decide who gains it")


@dataclass(frozen=True, slots=True, kw_only=True)
class Unblockable(Data):
    do: Literal["unblockable"] = "unblockable"
    who: Filter = THIS
    by: Filter


@dataclass(frozen=True, slots=True, kw_only=True)
class BlockEffectsOnAttack(Data):
    """When Blocks effects also trigger when the spirit attacks."""

    do: Literal["block_effects_on_attack"] = "block_effects_on_attack"
    who: Filter


@dataclass(frozen=True, slots=True, kw_only=True)
class DoubleSymbols(Data):
    """This card's symbols count twice towards the reduction of matching cards."""

    do: Literal["double_symbols"] = "double_symbols"
    cards: CardFilter


@dataclass(frozen=True, slots=True, kw_only=True)
class CostInHand(Data):
    do: Literal["cost_in_hand"] = "cost_in_hand"
    cost: Amount


Rule = BonusBP | Grant | Unblockable | BlockEffectsOnAttack | DoubleSymbols | CostInHand


# Effects of spirits and nexuses


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldEffect(Data):
    levels: tuple[Count, ...] = ()  # empty: it needs no level
    during: During | None = None
    only_if: Condition | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class KeywordEffect(FieldEffect):
    """A keyword brings its own timing. `only_if` says while what the spirit has it."""

    keyword: Keyword
    amount: Amount | None = None
    colors: tuple[Color, ...] = ()

    def __post_init__(self) -> None:
        if (self.amount is not None) != (self.keyword in ("crush", "raid")):
            raise ValueError("crush and raid need an amount, and no other keyword takes one")
        if bool(self.colors) != (self.keyword == "armor"):
            raise ValueError("armor needs colors, and no other keyword takes them")


@dataclass(frozen=True, slots=True, kw_only=True)
class Triggered(FieldEffect):
    """Triggers `when` something happens to `who`. `only_if` is read on resolution."""

    when: When
    who: Filter = THIS
    steps: Steps

    def __post_init__(self) -> None:
        if self.when in get_args(PlayerEvent) and self.who != THIS:
            raise ValueError(f"'{self.when}' does not happen to a card, so it takes no 'who'")
        if self.when == "step_begins" and not (self.during or "").endswith("_step"):
            raise ValueError("'step_begins' needs 'during' to name the step")

    @property
    def about_itself(self) -> bool:
        """True for "When Summoned", false for "when one of your spirits is summoned"."""
        return self.who.this is True and self.who.or_else is None


@dataclass(frozen=True, slots=True, kw_only=True)
class Continuous(FieldEffect):
    rule: Annotated[Rule, Field(discriminator="do")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rescue(FieldEffect):
    """You may exhaust this card to send one destroyed spirit to your hand instead of the trash."""

    rescue: Filter


# Effects of magic cards


@dataclass(frozen=True, slots=True, kw_only=True)
class Magic(Data):
    timing: Annotated[tuple[Timing, ...], Field(min_length=1)]
    only_if: Condition | None = None
    during: During | None = None  # like `only_if`, read on resolution
    steps: Steps


@dataclass(frozen=True, slots=True, kw_only=True)
class Burst(Data):
    """After its steps, the owner may pay the card's cost for its effect with the timing `then`."""

    burst: BurstCondition
    steps: Steps
    then: Timing


Effect = KeywordEffect | Triggered | Continuous | Rescue | Magic | Burst

KINDS = ("keyword", "when", "rule", "rescue", "timing", "burst")


def _kind(value: object) -> str | None:
    keys = [key for key in KINDS if key in value] if isinstance(value, dict) else []
    return f"<{keys[0]}>" if len(keys) == 1 else None


TaggedEffect = Annotated[
    Annotated[KeywordEffect, Tag("<keyword>")]
    | Annotated[Triggered, Tag("<when>")]
    | Annotated[Continuous, Tag("<rule>")]
    | Annotated[Rescue, Tag("<rescue>")]
    | Annotated[Magic, Tag("<timing>")]
    | Annotated[Burst, Tag("<burst>")],
    Discriminator(
        _kind,
        custom_error_type="effect_kind",
        custom_error_message=f"an effect needs exactly one of the keys {', '.join(KINDS)}",
    ),
]
