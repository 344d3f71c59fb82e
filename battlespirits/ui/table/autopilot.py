"""The moves that are made for a person: by their stop setting, "pass all turn" and "attack with all"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from battlespirits.engine.actions import END, PASS, TAKE, Action, Attack
from battlespirits.engine.decision import Prompt
from battlespirits.engine.events import Event
from battlespirits.game import View
from battlespirits.live.stops import could_matter

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

PLAYS = ("summoned", "placed", "used", "activated", "burst_set", "cores_moved")


def free_attacks(view: View) -> list[Attack]:
    """The attacks that cost no level and no card, from left to right."""
    options = view.decision.options if view.decision else []
    return [option for option in options if isinstance(option, Attack) and not view.preview(option).losses]


def done_this_step(events: Sequence[Event], *kinds: str) -> bool:
    this_step = takewhile(lambda event: event.kind != "step", reversed(events))
    return any(event.kind in kinds for event in this_step)


class Autopilot:
    """Each order lasts for one turn at most, and ends when the opponent does something about it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.passing = False  # this turn's flash windows
        self.charging = False  # attacking with all

    def stop(self) -> None:
        self.passing = self.charging = False

    def follow(self, prompt: Prompt, action: Action, events: Sequence[Event]) -> None:
        """A move has been made, by anyone."""
        table, active = self._table, self._table.board("table")["active"]
        if prompt.player not in table.live.humans and action != PASS and prompt.kind in ("flash", "burst"):
            self.passing = False
        answered = prompt.player != active and action not in (PASS, TAKE)
        if answered or any(event.kind == "triggered" and event.player != active for event in events):
            self.charging = False
        if any(event.kind == "turn" for event in events):
            self.stop()

    def move(self) -> Action | None:
        """What to answer without asking, if anything."""
        table = self._table
        if not table.asks_a_person or table.coach:
            return None
        view = table.deciders_view
        assert view.decision is not None
        kind, options = view.decision.kind, view.decision.options
        if kind == "attack" and self.charging:
            if attacks := free_attacks(view):
                return attacks[0]
            self.charging = False
        if not table.solo:
            return None  # between two people, a question left out could betray a card
        if kind == "flash" and (self.passing or self.charging):
            return PASS
        stops = table.shell.settings.stops
        if stops == "always":
            return None
        if kind == "flash":
            own_attack = table.board("table")["active"] == view.decision.player
            unwanted = (stops == "defending" and own_attack) or not could_matter(view, table.words.faces)
            return PASS if unwanted else None
        # Until the first attack, the way back to the main step stays open.
        over = kind == "attack" and options == [END] and done_this_step(table.live.events, "attacked")
        return END if over else TAKE if options == [TAKE] else None
