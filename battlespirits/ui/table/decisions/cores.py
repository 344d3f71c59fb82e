"""Moving cores on and off one's own card in the main step. Each key is a move, made at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from battlespirits.engine.actions import SOUL, Cores, MoveCores
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.ui.board import Spot
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.table.decisions.sources import Column, Sources
from battlespirits.ui.table.menu import Confirm
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class CoreEditor(Mode):
    doing = "cores"
    numbered = True

    def __init__(self, table: Table, card: InPlay) -> None:
        super().__init__(table)
        self._card = card
        self._held = card.state["cores"]
        self._counts = [level.cores for level in card.face.levels]
        self._next = next((count for count in self._counts if count > self._held), None)
        areas = self.scene.areas(card.ref.player)
        self._soul_in_reserve = areas["soul"] == "reserve"
        self._ordinary = areas["reserve"] - self._soul_in_reserve
        self._soul_holder = self.scene.in_play(areas["soul"])
        self.cursor = table.modes[0].cursor = self.scene.spot_of(card.ref)

    def question(self) -> str:
        name, cores = (
            self.words.field_card(self._card.ref),
            self.words.core_count(self._held, soul=self._card.soul),
        )
        return say.CORES_ON(self.lang, card=name, cores=cores, level=self._card.state["level"])

    def remarks(self, width: int) -> Sequence[Line]:
        if self._next is None:
            return []
        level = self._counts.index(self._next) + 1
        return [say.NEXT_LEVEL(self.lang, level=level, cores=self.words.core_count(self._next))]

    def keys(self) -> KeyList:
        return [
            (self.table.marks.left_right, say.LEVEL),
            ("+/-", say.ONE_CORE),
            ("*", say.SOUL),
            (say.SPACE, say.SOURCES),
            ("Enter", menus.DONE),
        ]

    def key(self, key: str) -> bool:
        assert self.cursor is not None
        match key:
            case "enter" | "0":
                self.table.back()
            case "right" if self._next is None:
                self.table.tell(say.TOP_LEVEL(self.lang))
            case "right" | "+":
                self._gain(self._next - self._held if key == "right" and self._next else 1)
            case "left":
                self._lower()
            case "-":
                self._give_up(1)
            case "*":
                self._move_soul()
            case " ":
                self._choose_sources(Cores())
            case "up" | "down":
                place = self.cursor.place + (1 if key == "down" else -1)
                self.picked(Spot(self.own, place % self.scene.count(self.own)))
            case _:
                return key.isdecimal() and super().key(key)
        return True

    def picked(self, spot: Spot) -> None:
        self.table.back()
        self.table.push(CoreEditor(self.table, self.scene.fields[spot.area][spot.place]))

    def _gain(self, count: int) -> None:
        """From the reserve, the soul core last. If that is too little, the player names the rest."""
        cores = Cores(min(count, self._ordinary), soul=self._soul_in_reserve and count > self._ordinary)
        if cores.total == count:
            self._move(MoveCores(cores, self._card.ref))
        elif self._choose_sources(cores):
            self.table.tell(say.RESERVE_SHORT(self.lang, cores=self.words.core_count(count - cores.total)))

    def _choose_sources(self, cores: Cores) -> bool:
        title = say.MOVE_ONTO(self.lang, card=self.words.field_card(self._card.ref))
        sources = Sources(self.table, title, [Column("move", cores)], partial(MoveCores, to=self._card.ref))
        if sources.is_empty:
            self.table.tell(say.NO_MORE_CORES(self.lang))
        else:
            self.table.push(sources)
        return not sources.is_empty

    def _lower(self) -> None:
        """Down to what the level below needs; at level 1, give up the spare cores."""
        reached = [count for count in self._counts if count <= self._held]
        if spare := self._held - reached[max(0, len(reached) - 2)]:
            self._give_up(spare)
        else:
            self.table.tell(say.LOWEST_LEVEL(self.lang))

    def _give_up(self, count: int) -> None:
        ordinary = min(count, self._held - self._card.soul)
        if self._held:
            self._move(MoveCores(Cores(field=((self._card.ref, ordinary),), soul=ordinary < count), None))
        else:
            self.table.tell(say.NO_CORES_LEFT(self.lang))

    def _move_soul(self) -> None:
        """Onto this card, or off it. Where that would cost a level, an ordinary core takes its place."""
        move = MoveCores(SOUL, None if self._card.soul else self._card.ref)
        if self._soul_holder and self._ordinary and self.preview(move).losses:
            self._move(MoveCores(Cores(1), self._soul_holder.ref), move)
        else:
            self._move(move)

    def _move(self, *moves: MoveCores) -> None:
        lost = [loss for loss in self.preview(moves[0]).losses if not loss.after]
        if lost:
            question = say.SURE(self.lang, losses=self.words.losses(lost))
            self.table.push(Confirm(self.table, question, partial(self.table.play, moves[0])))
            return
        table = self.table
        if table.play(moves[0]):
            for move in moves[1:]:
                table.play(move)
            main = table.prompt is not None and table.prompt.kind == "main"
            if main and (card := table.mode.scene.in_play(self._card.ref)):
                table.push(CoreEditor(table, card))
