"""One small mode for each kind of decision. What is legal, and what a move would do, they ask the engine."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from battlespirits.engine.decision import Kind
from battlespirits.ui.table.decisions.battle import AttackStep, Blocking
from battlespirits.ui.table.decisions.choosing import ChooseCards, ChooseTargets
from battlespirits.ui.table.decisions.hand import FlashWindow, MainStep, Mulligan, WhoStarts, effect_play
from battlespirits.ui.table.decisions.listed import Listed, burst_offer
from battlespirits.ui.table.decisions.payment import PaidEffect
from battlespirits.ui.table.mode import Mode

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

_MODES: dict[Kind, Callable[[Table], Mode]] = {
    "first": WhoStarts,
    "mulligan": Mulligan,
    "main": MainStep,
    "attack": AttackStep,
    "flash": FlashWindow,
    "block": Blocking,
    "burst": burst_offer,
    "burst_cost": PaidEffect,
    "summon": effect_play,
    "targets": ChooseTargets,
    "cards": ChooseCards,
    "order": ChooseCards,
}


def mode_for(table: Table, kind: Kind) -> Mode:
    """The other kinds have few answers, which are listed."""
    return _MODES.get(kind, Listed)(table)
