"""The game's fixed words. They are plain strings, so they read the same in YAML, JSON and code."""

from typing import Annotated, Literal

from pydantic import Field

Color = Literal["red", "purple", "white", "yellow", "green", "blue"]
CardType = Literal["spirit", "nexus", "magic"]
Keyword = Literal["armor", "awaken", "confront", "crush", "curse", "luster", "raid", "swift"]
Timing = Literal["main", "flash"]
Whose = Literal["yours", "opposing", "either"]

During = Literal[
    "your_turn",
    "opposing_turn",
    "your_attack_step",
    "opposing_attack_step",
    "either_attack_step",
    "your_end_step",
    "opposing_end_step",
    "attacking",  # while this spirit attacks
    "battling",  # while this spirit attacks or blocks
]

# Things that happen to a field card. A triggered effect's `who` says to which.
CardEvent = Literal[
    "summoned",
    "placed",
    "attacks",
    "blocks",
    "blocked",
    "wins",  # destroys the opposing spirit by comparing BP
    "wins_alone",  # ... and survives
    "battle_ends",
    "destroyed",  # never by self-destruction
    "destroyed_by_opponent",
    "destroyed_in_battle",
    "drained",  # left short of cores by your effect, in either rule set
    "returned",  # from the field to the hand
    "exhausted",
]
PlayerEvent = Literal[
    "step_begins",
    "you_take_life",
    "opponent_takes_life",
    "opponent_draws",  # outside the draw step
    "soul_paid_for_magic",
    "crush_hits_spirit",
]
When = Literal[CardEvent, PlayerEvent]

BurstCondition = Literal["spirit_destroyed", "life_lost", "summon_effect_resolved"]

Count = Annotated[int, Field(strict=True, ge=1)]
Amount = Annotated[int, Field(strict=True, ge=0)]


class Data:
    """Base of all effect data: a misspelt key in a card file is an error, never ignored."""

    __slots__ = ()
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012
