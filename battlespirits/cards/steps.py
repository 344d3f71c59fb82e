"""The steps that an effect takes when it resolves, each named in YAML by its `do`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from battlespirits.cards.selectors import CardFilter, Target
from battlespirits.cards.terms import Amount, Count, Data


@dataclass(frozen=True, slots=True, kw_only=True)
class Targeted(Data):
    """A step done to field cards, which are found or selected just before it."""

    target: Target


# Field cards


@dataclass(frozen=True, slots=True, kw_only=True)
class Destroy(Targeted):
    do: Literal["destroy"] = "destroy"


@dataclass(frozen=True, slots=True, kw_only=True)
class ReturnToHand(Targeted):
    do: Literal["return_to_hand"] = "return_to_hand"


@dataclass(frozen=True, slots=True, kw_only=True)
class Exhaust(Targeted):
    do: Literal["exhaust"] = "exhaust"


@dataclass(frozen=True, slots=True, kw_only=True)
class Refresh(Targeted):
    do: Literal["refresh"] = "refresh"
    cannot_attack: bool = False  # this turn, for those that it really refreshed


@dataclass(frozen=True, slots=True, kw_only=True)
class SkipRefresh(Targeted):
    """The target does not refresh in its owner's next refresh step."""

    do: Literal["skip_refresh"] = "skip_refresh"


# For the rest of the turn


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangeBP(Targeted):
    do: Literal["change_bp"] = "change_bp"
    amount: Annotated[int, Field(strict=True)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Protect(Targeted):
    """Battle and opposing effects cannot destroy the target, nor opposing effects remove its cores."""

    do: Literal["protect"] = "protect"


@dataclass(frozen=True, slots=True, kw_only=True)
class ForbidBlock(Targeted):
    do: Literal["forbid_block"] = "forbid_block"


@dataclass(frozen=True, slots=True, kw_only=True)
class TopLevel(Targeted):
    """The target is treated as being at its highest level."""

    do: Literal["top_level"] = "top_level"


@dataclass(frozen=True, slots=True, kw_only=True)
class ForbidAttacks(Data):
    """No spirit at or under `max_bp` can attack, whenever it arrived."""

    do: Literal["forbid_attacks"] = "forbid_attacks"
    max_bp: Count


@dataclass(frozen=True, slots=True, kw_only=True)
class TaxAttacks(Data):
    """An opposing spirit can attack only by moving cores from itself to the reserve."""

    do: Literal["tax_attacks"] = "tax_attacks"
    count: Count = 1


# Cores


@dataclass(frozen=True, slots=True, kw_only=True)
class AddCores(Targeted):
    """From the void onto each target."""

    do: Literal["add_cores"] = "add_cores"
    count: Count = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class RemoveCores(Targeted):
    """From each target to its owner's reserve or trash: `count`, `up_to` that many, or `all_but` so many."""

    do: Literal["remove_cores"] = "remove_cores"
    count: Count = 1
    limit: Literal["exactly", "up_to", "all_but"] = "exactly"
    to: Literal["reserve", "spent"] = "reserve"


@dataclass(frozen=True, slots=True, kw_only=True)
class InheritCores(Targeted):
    """The cores of the destroyed spirit that triggered the effect move on to the target."""

    do: Literal["inherit_cores"] = "inherit_cores"


@dataclass(frozen=True, slots=True, kw_only=True)
class PlaceSpentCores(Targeted):
    """You may move up to `count` of your spent cores onto the target."""

    do: Literal["place_spent_cores"] = "place_spent_cores"
    count: Count


@dataclass(frozen=True, slots=True, kw_only=True)
class GainCores(Data):
    """From the void to your reserve or trash."""

    do: Literal["gain_cores"] = "gain_cores"
    count: Count = 1
    to: Literal["reserve", "spent"] = "reserve"


@dataclass(frozen=True, slots=True, kw_only=True)
class RecoverCores(Data):
    """From your trash to your reserve."""

    do: Literal["recover_cores"] = "recover_cores"
    count: Count = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class TakeLife(Data):
    """From the opponent's life to their trash."""

    do: Literal["take_life"] = "take_life"
    count: Count = 1


# Decks, hands and trashes


@dataclass(frozen=True, slots=True, kw_only=True)
class Draw(Data):
    do: Literal["draw"] = "draw"
    count: Count = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Discard(Data):
    """From the top of a deck."""

    do: Literal["discard"] = "discard"
    side: Literal["yours", "opposing"]
    count: Count


@dataclass(frozen=True, slots=True, kw_only=True)
class Search(Data):
    """Look at your top cards, add one that matches to your hand, and order the rest under the deck."""

    do: Literal["search"] = "search"
    count: Count
    cards: CardFilter
    look: Literal["reveal", "view"]  # of viewed cards, only the one taken is shown


@dataclass(frozen=True, slots=True, kw_only=True)
class Sift(Data):
    """Reveal your top cards, add those of one cost to your hand, and discard the rest."""

    do: Literal["sift"] = "sift"
    count: Count = 1
    cost: Amount | Literal["same"]  # `same`: as a card that triggered the effect


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrange(Data):
    """View your top cards, and put each back on top or underneath, in any order."""

    do: Literal["arrange"] = "arrange"
    count: Count


@dataclass(frozen=True, slots=True, kw_only=True)
class Retrieve(Data):
    """From your trash to your hand."""

    do: Literal["retrieve"] = "retrieve"
    cards: CardFilter
    count: Count = 1
    up_to: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Summon(Data):
    """You may summon a matching spirit card. `reserve` takes its cost and cores from the reserve alone."""

    do: Literal["summon"] = "summon"
    source: Literal["hand", "trash"]
    cards: CardFilter
    payment: Literal["usual", "free", "reserve"] = "usual"

    def __post_init__(self) -> None:
        if self.cards.type != "spirit":
            raise ValueError("only a spirit can be summoned")


# "You may X to Y"


@dataclass(frozen=True, slots=True, kw_only=True)
class PaySoul(Data):
    """A cost: the soul core goes to the trash, from this card or from `anywhere` in reserve or field."""

    do: Literal["pay_soul"] = "pay_soul"
    source: Literal["this", "anywhere"] = "anywhere"


@dataclass(frozen=True, slots=True, kw_only=True)
class ReleaseCores(Data):
    """A cost: cores go from this card to your reserve."""

    do: Literal["release_cores"] = "release_cores"
    count: Count


Cost = Annotated[Exhaust | PaySoul | ReleaseCores, Field(discriminator="do")]


@dataclass(frozen=True, slots=True, kw_only=True)
class May(Data):
    do: Literal["may"] = "may"
    cost: Cost
    steps: Steps


Step = (
    Destroy
    | ReturnToHand
    | Exhaust
    | Refresh
    | SkipRefresh
    | ChangeBP
    | Protect
    | ForbidBlock
    | TopLevel
    | ForbidAttacks
    | TaxAttacks
    | AddCores
    | RemoveCores
    | InheritCores
    | PlaceSpentCores
    | GainCores
    | RecoverCores
    | TakeLife
    | Draw
    | Discard
    | Search
    | Sift
    | Arrange
    | Retrieve
    | Summon
    | May
)
Steps = Annotated[tuple[Annotated[Step, Field(discriminator="do")], ...], Field(min_length=1)]
