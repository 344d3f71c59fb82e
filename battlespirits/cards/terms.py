"""The game's fixed words. They are plain strings, so they read the same in YAML, JSON and code."""

from typing import Literal, get_args

Color = Literal["red", "purple", "white", "yellow", "green", "blue"]
COLORS: tuple[Color, ...] = get_args(Color)
Symbol = str  # a colour, or for a split symbol several with "/" between them
CardType = Literal["spirit", "nexus", "magic"]
Keyword = str  # a key of data/keywords.yaml
Timing = Literal["main", "flash"]
Whose = Literal["yours", "opposing", "either"]
Who = Literal["you", "opponent"]

During = Literal[
    "your_turn",
    "opposing_turn",
    "your_start_step",
    "opposing_start_step",
    "your_core_step",
    "your_draw_step",
    "your_main_step",
    "opposing_main_step",
    "either_main_step",
    "your_attack_step",
    "opposing_attack_step",
    "either_attack_step",
    "your_end_step",
    "opposing_end_step",
    "either_end_step",
    "attacking",  # while this spirit attacks
    "blocking",
    "battling",  # while this spirit attacks or blocks
    "linked",  # while this spirit lends or borrows through Link
]

BurstCondition = Literal["spirit_destroyed", "life_lost", "summon_effect_resolved"]
