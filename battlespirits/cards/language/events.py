"""Patterns for things that happen. The same pattern triggers an effect, or says what is forbidden."""

from typing import Literal

from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Part, part

EventName = Literal[
    "summoned",
    "placed",
    "used",  # a magic card
    "burst",  # a burst is activated
    "attacks",
    "blocks",  # by: the attacker
    "blocked",  # by: the blocker
    "links",  # the lender
    "linked",  # the lender and the spirit that it lends to
    "battle_resolves",  # to each spirit in the battle, just before BP is compared or life is taken
    "battle_ends",
    "destroyed",
    "exhausted",
    "refreshed",
    "moved",  # from one area to another, other than by a draw or a play
    "selected",
    "triggers",  # one of the card's effects
    "cores_removed",
    "cores_placed",  # on a card, or in one of a player's areas
    "life_lost",
    "draws",
    "step_begins",
    "step_ended",  # the attack step, by an effect
]

# Those that `first` and `happened` can ask about.
REMEMBERED = ("summoned", "placed", "used", "destroyed", "moved", "life_lost", "draws")
PLAYER_EVENTS = ("life_lost", "draws", "step_begins", "step_ended")

Place = Literal["field", "hand", "deck", "trash", "burst", "void", "reserve", "spent", "life"]

# What `how` can say of each event. A keyword's name may be added wherever `effect` is allowed.
HOW: dict[str, tuple[str, ...]] = {
    "summoned": ("effect", "soul", "swift"),
    "placed": ("effect", "soul"),
    "used": ("effect", "soul", "main", "flash"),
    "attacks": ("first",),
    # battle: by any comparison. comparison: of BP. alone: by a spirit that survived it. destroy: by an
    # effect that says so. bp, cores: for want of them. ascend, awaken: by giving its cores to that.
    "destroyed": ("battle", "comparison", "alone", "effect", "destroy", "bp", "cores", "ascend", "awaken"),
    "exhausted": ("effect",),
    "refreshed": ("effect", "step"),
    "moved": ("effect",),
    "selected": ("effect",),
    "triggers": ("summoned", "blocks", "destroyed"),
    "cores_removed": ("effect",),
    "cores_placed": ("effect",),
    "life_lost": ("attack", "effect"),
    "draws": ("effect", "step"),
    "step_begins": ("start", "core", "draw", "refresh", "main", "attack", "end"),
    "step_ended": ("effect",),
}


@part
class Pattern(Part):
    """An event, narrowed. Every field that is given must match, and of a list any one item."""

    event: EventName
    who: Filter | None = None  # to which card it happens
    player: Literal["you", "opponent"] | None = None  # or to which player
    by: Filter | None = None  # the card that makes it happen
    how: tuple[str, ...] = ()
    from_: tuple[Place, ...] = ()
    to: tuple[Place, ...] = ()
    first: bool = False  # for the first time this turn
    at_least: int = 1  # to so many cards at once

    @property
    def about_itself(self) -> bool:
        """True for "When Summoned", false for "when one of your spirits is summoned"."""
        return self.who is not None and self.who.in_ == ("this",)
