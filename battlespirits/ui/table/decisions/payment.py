"""The preview before a card is paid for, where its entry level and the soul core's part can be changed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, get_args

from rich.text import Text

from battlespirits.engine.actions import NO, NO_CORES, SOUL, Cores, Play, Yes
from battlespirits.engine.cores import combined
from battlespirits.engine.preview import Preview
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.table.decisions.sources import Column, Sources
from battlespirits.ui.table.menu import play_with_care
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

Soul = Literal["kept", "placed", "paid"]


class Payment(Mode):
    doing = "paying"

    def __init__(self, table: Table, action: Play | Yes) -> None:
        super().__init__(table)
        self._action = action
        self._now = self.preview(action)
        self._face = self.words.faces[action.card if isinstance(action, Play) else self.decision.card or ""]
        self._soul: Soul | None = None  # until the player says
        if isinstance(action, Play):
            self.cursor, self.tray = table.modes[0].cursor, table.modes[0].tray

    @property
    def _paid(self) -> Cores:
        return self._now.pay or NO_CORES

    @property
    def _placed(self) -> Cores:
        return self._now.place or NO_CORES

    def subject(self) -> str:
        return self._face.id

    def question(self) -> Line:
        return self.words.option(self._action, self.decision.prompt)

    def remarks(self, width: int) -> Sequence[Line]:
        taken = combined(self._paid, self._placed)
        from_field = say.FROM_FIELD(self.lang, cores=self.words.cores(Cores(field=taken.field)))
        return [self.described(self._now), Text(from_field if taken.field else "", look.FAINT)]

    def keys(self) -> KeyList:
        does = say.PLAYS[self._face.type] if isinstance(self._action, Play) else say.PAY
        level: KeyList = [(self.table.marks.left_right, say.LEVEL)] if self._face.levels else []
        return [("Enter", does), *level, ("*", say.SOUL), (say.SPACE, say.SOURCES)]

    def key(self, key: str) -> bool:
        counts, held = [level.cores for level in self._face.levels], self._placed.total
        if key == "enter" or (self.cursor and key == self.cursor.click):
            play_with_care(self.table, self._now.action)
        elif key == "*":
            self._next_soul()
        elif key == " ":
            columns = [Column("pay", self._paid, exact=True), Column("place", self._placed)][
                : 1 + bool(counts)
            ]
            title = say.PAY_FOR(self.lang, card=self._face.title(self.lang))
            self.table.push(
                Sources(self.table, title, columns, self._with, reserve_only=self._now.reserve_only)
            )
        elif counts and key in ("right", "up", "+"):
            self._place(
                held + 1 if key == "+" else next((n for n in counts if n > held), None), say.TOP_LEVEL
            )
        elif counts and key in ("left", "down", "-"):
            lower = max((n for n in counts if n < held), default=None)
            self._place(held - 1 if key == "-" and lower is not None else lower, say.LOWEST_LEVEL)
        else:
            return False
        return True

    def _with(self, pay: Cores, place: Cores | None = None) -> Play | Yes:
        return replace(self._action, pay=pay, place=place, losses=())

    def _place(self, count: int | None, otherwise: Phrase) -> None:
        """Enter with so many cores. The soul core is used as the player said, or else as little as may be."""
        if count is None:
            self.table.tell(otherwise(self.lang))
            return
        found = (self._soul and self._arranged(count, self._soul)) or self._arranged(count, None)
        if found is None:
            self.table.tell(say.NO_MORE_CORES(self.lang))
        self._now = found or self._now

    def _next_soul(self) -> None:
        uses: tuple[Soul, ...] = get_args(Soul)
        now = uses.index("paid" if self._paid.soul else "placed" if self._placed.soul else "kept")
        for use in uses[now + 1 :] + uses[:now]:
            # A nexus that enters with no core can still be given this one.
            count = max(self._placed.total, use == "placed")
            if found := self._arranged(count, use):
                self._now, self._soul = found, use
                return
        self.table.tell(say.SOUL_STAYS(self.lang))

    def _arranged(self, count: int, use: Soul | None) -> Preview | None:
        """The least harmful payment that places `count` cores and uses the soul core so, if there is one."""
        to_pay, to_place = self._paid.total - (use == "paid"), count - (use == "placed")
        if min(to_pay, to_place) < 0:
            return None
        found = self.table.deciders_view.default_cores(
            to_pay, to_place, reserve_only=self._now.reserve_only, taken=SOUL if use else NO_CORES
        )
        if found is None:
            return None
        pay = combined(found.pay, Cores(soul=use == "paid"))
        place = combined(found.place, Cores(soul=use == "placed"))
        preview = self.preview(self._with(pay, place if self._face.levels or count else None))
        return preview if preview.legal else None


class PaidEffect(Payment):
    """After a burst: pay the card's cost for its other effect, or not."""

    def __init__(self, table: Table) -> None:
        super().__init__(table, Yes())

    def question(self) -> Line:
        return Mode.question(self)

    def remarks(self, width: int) -> Sequence[Line]:
        return [self.words.effect(self._face.id, self.decision.prompt.effect), *super().remarks(width)]

    def keys(self) -> KeyList:
        pay, *others = super().keys()
        return [pay, ("0", say.DECLINE), *others]

    def key(self, key: str) -> bool:
        if key == "0":
            self.table.play(NO)
        return key == "0" or super().key(key)
