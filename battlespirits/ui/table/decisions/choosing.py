"""Choosing targets on the field, or cards that an effect lays out, in order where that counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from rich.text import Text

from battlespirits.engine.actions import Choose, FieldRef
from battlespirits.engine.board import SEATS
from battlespirits.live.aiming import aims
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.ui import look
from battlespirits.ui.board import Mark, Spot, Tray
from battlespirits.ui.board.scene import BARRED, InPlay
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


def laid_out(mode: Mode) -> Tray | None:
    """The cards that the decision is about; None where they are in the hand."""
    decision, scene = mode.decision, mode.scene
    cards = [str(card) for card in decision.limits.shown or decision.candidates]
    pile: Literal["deck", "trash", "hand"] = "hand"
    if decision.limits.shown:
        pile = "deck"
    elif decision.prompt.hidden:
        if Counter(cards) <= Counter(scene.areas(decision.player)["hand"]):
            return None
    elif any(Counter(cards) <= Counter(scene.areas(player)["trash"]) for player in SEATS):
        pile = "trash"
    return Tray(say.TRAYS[pile](mode.lang), cards, pile)


class _Choosing(Mode):
    """Enter picks the card under the cursor until enough are picked, and then confirms."""

    numbered = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.limits = self.decision.limits
        self.names: dict[Spot, FieldRef | str] = {}  # of every card in question, candidate or not
        self.picks: list[Spot] = []

    @property
    def candidates(self) -> list[Spot]:
        return [spot for spot, name in self.names.items() if name in self.limits.candidates]

    @property
    def _several(self) -> bool:
        return self.limits.most > 1

    @property
    def _ready(self) -> bool:
        return len(self.picks) >= max(1, self.limits.least)

    @property
    def asking(self) -> object:
        return self, self._ready, self.cursor in self.candidates

    def marks(self) -> Mapping[Spot, Mark]:
        candidates = self.candidates
        areas = {"row", *(spot.area for spot in candidates)}
        marks = {spot: BARRED for spot in self.names if spot.area in areas and spot not in candidates}
        for number, spot in enumerate(self.picks, 1):
            sign, ordered = self.scene.glyphs.picked, self.decision.kind == "order"
            marks[spot] = (
                Mark(tag=f"{sign}{number}", style=look.GOOD) if ordered else Mark(sign, style=look.GOOD)
            )
        return marks

    def remarks(self, width: int) -> Sequence[Line]:
        limits, faces = self.limits, self.words.faces
        picked = list(filter(None, map(self.scene.at, self.picks)))
        if self.cursor in self.names and self.cursor not in self.candidates and limits.most:
            state: Line = self.described(self.preview(Choose((self.names[self.cursor],))))
        elif limits.total_cost is not None:
            cost = sum(card.face.cost if isinstance(card, InPlay) else faces[card].cost for card in picked)
            state = say.PICKED_COST(self.lang, count=len(self.picks), cost=cost, most=limits.total_cost)
        elif limits.total_bp is not None:
            bp = sum(card.state["bp"] or 0 for card in picked if isinstance(card, InPlay))
            state = say.PICKED_BP(self.lang, count=len(self.picks), bp=bp, most=limits.total_bp)
        else:
            state = say.PICKED(self.lang, count=len(self.picks), most=limits.most) if self._several else ""
        wasted = self.cursor in self.candidates and self.wasted(self.cursor)
        return [self.asking_effect(width), state, Text(say.WASTED(self.lang) if wasted else "", look.WARN)]

    def wasted(self, spot: Spot) -> bool:
        """Whether choosing this candidate would change nothing."""
        return False

    def reluctance(self, spot: Spot) -> tuple[bool, ...]:
        """The cursor goes to the candidate that has least."""
        return ()

    def clicked(self, spot: Spot) -> None:
        if spot == self.cursor and spot in self.candidates and not self._several:
            self.key("enter")
        else:
            super().clicked(spot)

    def keys(self) -> KeyList:
        if not self.limits.most:
            return [("Enter", say.GO_ON)]
        none: KeyList = [] if self.limits.least else [("0", say.NONE)]
        enter = ("Enter", say.CONFIRM if self._ready else say.PICK if self._several else menus.CHOOSE)
        toggle: KeyList = [(say.SPACE, say.TOGGLE)] if self._several else []
        return [*self.digits(), (say.ARROWS, menus.MOVE), enter, *toggle, *none]

    def key(self, key: str) -> bool:
        if key == "0" or (key == "enter" and not self.limits.most):
            self._choose([])
        elif key == "enter" and self._ready:
            self._choose(self.picks)
        elif key not in ("enter", " "):
            return super().key(key)
        elif self.cursor is None or self.cursor not in self.candidates:
            self._advance()
        elif not self._several:
            self._choose([self.cursor])
        elif key == " ":
            self.picked(self.cursor)
        else:
            if self.cursor not in self.picks:
                self.picked(self.cursor)
            self._advance()
        return True

    def _advance(self) -> None:
        left = [spot for spot in self.candidates if spot not in self.picks]
        self.cursor = min(left, key=self.reluctance, default=self.cursor)

    def picked(self, spot: Spot) -> None:
        if spot in self.picks:
            self.picks.remove(spot)
        elif self._several and spot in self.candidates:
            picks = [*self.picks, spot]
            preview = self.preview(self._choice(picks))
            if preview.legal or len(picks) < self.limits.least:
                self.picks = picks
            else:
                self.table.tell(self.words.preview(preview))

    def _choice(self, picks: list[Spot]) -> Choose:
        return Choose(tuple(self.names[spot] for spot in picks))

    def _choose(self, picks: list[Spot]) -> None:
        self.table.play(self._choice(picks))


class ChooseTargets(_Choosing):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        fields = self.scene.fields
        self.names = {spot: fields[area][spot.place].ref for area in fields for spot in self.spots(area)}
        # Both players watch, so the trials are dealt from what the table knows.
        self._aims = aims(table.live.view("table").sample(0))
        self._advance()

    def wasted(self, spot: Spot) -> bool:
        return self._aims.get(self.scene.fields[spot.area][spot.place].ref) == "wasted"

    def reluctance(self, spot: Spot) -> tuple[bool, ...]:
        """A wasted effect is better than one that serves the opponent."""
        card, own = self.scene.fields[spot.area][spot.place], spot.area == self.own
        backfires = self._aims.get(card.ref) == ("harms" if own else "helps")
        return backfires, self.wasted(spot), own != ("helps" in self._aims.values()), not card.role


class ChooseCards(_Choosing):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.tray = laid_out(Mode(table))
        self.names = dict(zip(self.spots("row"), self.scene.row, strict=True))
        self.cursor = next(iter(self.candidates), Spot("row", 0))

    @property
    def _orders_all(self) -> bool:
        return self.decision.kind == "order" and self.limits.least == len(self.limits.candidates) > 1

    def keys(self) -> KeyList:
        return [*([("*", say.AS_THEY_LIE)] if self._orders_all else []), *super().keys()]

    def key(self, key: str) -> bool:
        if key != "*" or not self._orders_all:
            return super().key(key)
        left = Counter(self.limits.candidates) - Counter(self._choice(self.picks).cards)
        rest = []
        for name in (name for spot, name in self.names.items() if spot not in self.picks):
            if left[name]:
                left[name] -= 1
                rest.append(name)
        self.table.play(Choose((*self._choice(self.picks).cards, *rest)))
        return True
