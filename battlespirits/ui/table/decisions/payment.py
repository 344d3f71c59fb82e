"""The preview before a card is paid for, where its level, its Ascend and its cores can be changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, get_args

from rich.text import Text

from battlespirits.engine.actions import NO, NO_CORES, Cores, Play, Yes
from battlespirits.engine.cores import combined
from battlespirits.engine.decision import Decision
from battlespirits.engine.preview import Preview
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.board import Mark, Spot
from battlespirits.ui.table.decisions.sources import Column, Sources
from battlespirits.ui.table.menu import play_with_care
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

Soul = Literal["kept", "placed", "paid"]


def plays_like(play: Play, decision: Decision) -> list[Play]:
    """The options that play this card for this effect. They differ in their Ascend or in the soul core."""
    plays = (option for option in decision.options if isinstance(option, Play))
    return [other for other in plays if (other.card, other.effect) == (play.card, play.effect)]


class Payment(Mode):
    doing = "paying"

    def __init__(self, table: Table, action: Play | Yes) -> None:
        super().__init__(table)
        self._action = action
        self._now = self.preview(action)
        self._face = self.words.faces[action.card if isinstance(action, Play) else self.decision.card or ""]
        self._soul: Soul | None = None  # until the player says
        alike = plays_like(action, self.decision) if isinstance(action, Play) else self.decision.options
        ways = [way for way in alike if isinstance(way, Play | Yes)]
        self._soul_matters = len({bool(way.pay and way.pay.soul) for way in ways}) > 1
        plays = [way for way in ways if isinstance(way, Play) and way.ascend]
        self._ascends = list({play.ascend: play for play in reversed(plays)}.values())
        self._ascends.sort(key=plays.index)
        self._prices = self._possible_prices()
        if isinstance(action, Play) and self.decision.prompt.purpose != "token":
            self.cursor, self.tray = table.modes[0].cursor, table.modes[0].tray

    def _possible_prices(self) -> list[int]:
        """The price, and the higher one that is left where a reduction may be declined."""
        price, level = self._paid.total, self._placed.total
        higher = range(price + 1, (self._now.base_cost or 0) + 1)
        return [price, *(each for each in higher if self._arranged(level, None, each))]

    @property
    def _paid(self) -> Cores:
        return self._now.pay or NO_CORES

    @property
    def _placed(self) -> Cores:
        return self._now.place or NO_CORES

    def subject(self) -> str:
        return self._face.id

    def question(self) -> Line:
        assert isinstance(self._action, Play)
        return self.words.play(self._action)

    def marks(self) -> Mapping[Spot, Mark]:
        used = self._action.ascend if isinstance(self._action, Play) else ()
        mark = Mark("!", say.ASCEND(self.lang), look.WARN)
        return {**super().marks(), **dict.fromkeys(filter(None, map(self.scene.spot_of, used)), mark)}

    def remarks(self, width: int) -> Sequence[Line]:
        taken = combined(self._paid, self._placed)
        from_field = say.FROM_FIELD(self.lang, cores=self.words.cores(Cores(field=taken.field)))
        return [
            self._ascending(),
            self.described(self._now),
            Text(from_field if taken.field else "", look.FAINT),
            Text(
                say.SOUL_MATTERS(self.lang) if self._soul_matters and not self._paid.soul else "", look.FAINT
            ),
        ]

    def _ascending(self) -> str:
        if not (isinstance(play := self._action, Play) and play in self._ascends):
            return ""
        return (say.ASCEND_CHOICE if len(self._ascends) > 1 else say.ASCEND_WITH)(
            self.lang,
            cards=self.words.ascended(play, self.decision.player),
            place=self._ascends.index(play) + 1,
            count=len(self._ascends),
        )

    def keys(self) -> KeyList:
        does = say.PLAYS[self._face.type] if isinstance(self._action, Play) else say.PAY
        level: KeyList = [(self.table.marks.left_right, say.LEVEL)] if len(self._face.levels) > 1 else []
        ascend: KeyList = [(self.table.marks.up_down, say.ASCEND)] if len(self._ascends) > 1 else []
        price: KeyList = [("0", say.OTHER_PRICE)] if len(self._prices) > 1 else []
        return [("Enter", does), *ascend, *level, ("*", say.SOUL), *price, (say.SPACE, say.SOURCES)]

    def key(self, key: str) -> bool:
        counts, held = [level.cores for level in self._face.levels], self._placed.total
        if key == "enter" or (self.cursor and key == self.cursor.click):
            play_with_care(self.table, self._now.action)
        elif key == "*":
            self._next_soul()
        elif key in ("up", "down") and len(self._ascends) > 1:
            self._next_ascend(1 if key == "down" else -1)
        elif key == "0" and len(self._prices) > 1:
            price = next((each for each in self._prices if each > self._paid.total), self._prices[0])
            found = self._arranged(held, None, price)
            if found is None:
                self.table.tell(say.NO_MORE_CORES(self.lang))
            self._now, self._soul = found or self._now, None
        elif key == " ":
            placed = Column("place", self._where_they_lie(self._placed))
            columns = [Column("pay", self._paid, exact=True), *([placed] if counts else [])]
            title = say.PAY_FOR(self.lang, card=self._face.title(self.lang))
            self.table.push(
                Sources(
                    self.table,
                    title,
                    columns,
                    self._with,
                    reserve_only=self._now.reserve_only,
                    barred=self._now.barred,
                )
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

    def _next_ascend(self, step: int) -> None:
        assert isinstance(self._action, Play)
        self._action = self._ascends[(self._ascends.index(self._action) + step) % len(self._ascends)]
        self._now, self._soul = self.preview(self._action), None
        self._prices = self._possible_prices()

    def _freed(self, most: int) -> Cores:
        """Up to so many of the ordinary cores that Ascend leaves over for placing, where they lie now."""
        used = self._action.ascend if isinstance(self._action, Play) else ()
        dying, paid, found = (
            {loss.card for loss in self._now.losses if not loss.after},
            dict(self._paid.field),
            [],
        )
        for card in self.scene.fields[self.own]:
            spare = min(most, card.state["cores"] - card.soul - paid.get(card.ref, 0))
            if card.ref in used and card.ref in dying and spare > 0:
                found.append((card.ref, spare))
                most -= spare
        return Cores(field=tuple(found))

    def _where_they_lie(self, placed: Cores) -> Cores:
        """The engine counts the cores that Ascend frees as the reserve's."""
        freed = self._freed(placed.reserve)
        return combined(placed._replace(reserve=placed.reserve - freed.total), freed)

    def _with(self, pay: Cores, place: Cores | None = None) -> Play | Yes:
        return replace(self._action, pay=pay, place=place, losses=())

    def _place(self, count: int | None, otherwise: Phrase) -> None:
        """Enter with so many cores. The soul core is used as the player said, or else as little as may be."""
        if count is None:
            self.table.tell(otherwise(self.lang))
            return
        uses: list[Soul | None] = [self._soul, None, "placed", "kept"]  # Ascend's spirit may hold it
        found = next(filter(None, (self._arranged(count, use) for use in uses)), None)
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

    def _arranged(self, count: int, use: Soul | None, price: int | None = None) -> Preview | None:
        """The least harmful payment that places `count` cores and uses the soul core so, if there is one."""
        to_pay = (self._paid.total if price is None else price) - (use == "paid")
        to_place = count - (use == "placed")
        if min(to_pay, to_place) < 0:
            return None
        freed, settled, barred = self._freed(to_place), NO_CORES, self._now.barred
        if self._ascends and price is None and self._paid.soul == (use == "paid"):
            # The default would not know that a spirit's last core can be placed, but cannot pay.
            to_pay, settled = 0, self._paid._replace(soul=False)
        found = self.table.deciders_view.default_cores(
            to_pay,
            to_place - freed.total,
            reserve_only=self._now.reserve_only,
            taken=combined(freed, settled, barred)._replace(soul=bool(use) or barred.soul),
        )
        if found is None:
            return None
        pay = combined(found.pay, settled, Cores(soul=use == "paid"))
        place = combined(found.place, freed, Cores(soul=use == "placed"))
        preview = self.preview(self._with(pay, place if self._face.levels or count else None))
        return preview if preview.legal else None


class TokenPayment(Payment):
    """The cores for a token, which cannot be declined."""

    def __init__(self, table: Table, decision: Decision) -> None:
        super().__init__(table, next(option for option in decision.options if isinstance(option, Play)))

    def question(self) -> Line:
        return Mode.question(self)

    def remarks(self, width: int) -> Sequence[Line]:
        return [self.asking_effect(width, 2), *super().remarks(width)]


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
