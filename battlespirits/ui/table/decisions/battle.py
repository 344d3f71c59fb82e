"""Choosing an attacker and a blocker."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from battlespirits.engine.actions import END, TAKE, Action, Attack, Block, FieldRef
from battlespirits.engine.board import SEATS
from battlespirits.engine.preview import Preview
from battlespirits.engine.state import opponent
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.board import Mark, Spot
from battlespirits.ui.board.scene import BARRED, NO_MARK
from battlespirits.ui.table.autopilot import done_this_step, free_attacks
from battlespirits.ui.table.menu import Confirm
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class _Fighter(Mode):
    """Between two people the cursor starts on no card, so an Enter meant for a window commits nobody."""

    numbered = True

    def __init__(self, table: Table, send: Callable[[FieldRef], Action]) -> None:
        super().__init__(table)
        self.previews = {
            Spot(self.own, place): self.preview(send(card.ref))
            for place, card in enumerate(self.scene.fields[self.own])
        }
        self.able = [spot for spot, preview in self.previews.items() if preview.legal]
        self.cursor = Spot(self.own, -1) if self.able else None

    @property
    def chosen(self) -> Preview | None:
        return self.previews.get(self.cursor) if self.cursor else None

    @property
    def asking(self) -> object:
        return self, bool(self.chosen and self.chosen.legal)

    def clicked(self, spot: Spot) -> None:
        if spot == self.cursor and spot in self.able:
            self.key("enter")
        else:
            self.cursor = spot

    def suggest(self, safe: Sequence[Spot]) -> None:
        """Against a bot, start on a spirit that has nothing to fear as things stand."""
        if safe and self.table.solo and not self.table.coach:
            self.cursor = safe[0]

    def decline(self) -> None:
        raise NotImplementedError

    def mark(self, preview: Preview) -> Mark:
        return NO_MARK

    def marks(self) -> Mapping[Spot, Mark]:
        spirits = [card.is_spirit for card in self.scene.fields[self.own]]
        return {
            spot: self.mark(preview) if preview.legal else BARRED
            for spot, preview in self.previews.items()
            if spirits[spot.place]
        }

    def sending(self, verb: Phrase) -> KeyList:
        return [*self.digits(), ("Enter", verb)] if self.able else []

    def key(self, key: str) -> bool:
        if key == "0":
            self.decline()
        elif key == "enter" and self.chosen and self.chosen.legal:
            self.table.play(self.chosen.action)
        elif key == "enter" and self.able:
            self.cursor = self.able[0]
        else:
            return super().key(key)
        return True


class AttackStep(_Fighter):
    def __init__(self, table: Table) -> None:
        super().__init__(table, Attack)
        self._free = [] if table.coach else free_attacks(table.deciders_view)  # a coach has its own checks
        theirs = (card.state for card in self.scene.fields[SEATS[opponent(self.decision.player)]])
        wall = max((card["bp"] or 0 for card in theirs if not card["exhausted"]), default=0)
        previews = self.previews.items()
        self._safe = [
            spot for spot, shown in previews if shown.action in self._free and (shown.bp or 0) > wall
        ]
        self.suggest(self._safe)

    def decline(self) -> None:
        table = self.table
        if (
            self._safe
            and not self.decision.limits.least
            and not done_this_step(table.live.events, "attacked")
        ):
            table.push(Confirm(table, say.NO_ATTACK_YET(self.lang), partial(table.play, END)))
        else:
            table.play(END)

    def key(self, key: str) -> bool:
        if key != "*" or not self._free:
            return super().key(key)
        names = self.words.listed(self.words.field_card(attack.spirit) for attack in self._free)
        question = say.ATTACK_WITH_ALL(self.lang, count=len(self._free), cards=names)
        self.table.push(Confirm(self.table, question, self._charge))
        return True

    def _charge(self) -> None:
        self.table.autopilot.charging = True
        self.table.play(self._free[0])

    def remarks(self, width: int) -> Sequence[Line]:
        if self.chosen is None:
            return [Text((say.PICK_ATTACKER if self.able else say.NO_ATTACKER)(self.lang), look.FAINT)]
        if not self.chosen.legal:
            return [self.described(self.chosen)]
        what = self.words.option(self.chosen.action, self.decision)
        return [say.SUMMARY(self.lang, what=what, result=self.words.preview(self.chosen))]

    def keys(self) -> KeyList:
        everyone: KeyList = [("*", say.WITH_ALL)] if len(self._free) > 1 else []
        end: KeyList = [] if self.decision.limits.least else [("0", say.END_TURN)]
        return [*self.sending(say.ATTACK), *everyone, *end]


class Blocking(_Fighter):
    def __init__(self, table: Table) -> None:
        super().__init__(table, Block)
        self._unblocked = self.preview(TAKE)
        unharmed = [(spot, shown.outcome) for spot, shown in self.previews.items() if not shown.cursed]
        self.suggest(
            [spot for wanted in ("wins", "neither") for spot, outcome in unharmed if outcome == wanted]
        )

    def decline(self) -> None:
        self.table.play(TAKE)

    def mark(self, preview: Preview) -> Mark:
        assert preview.outcome is not None
        if preview.cursed:
            return Mark(tag=say.CURSED(self.lang), style=look.WARN)
        style = {"loses": look.BAD, "both": look.WARN}.get(preview.outcome, look.GOOD)
        return Mark(tag=say.OUTCOMES[preview.outcome](self.lang), style=style)

    def remarks(self, width: int) -> Sequence[Line]:
        said: list[Line] = []
        if self.chosen and self.chosen.legal:
            said.append(say.AS_THINGS_STAND(self.lang, result=self.words.preview(self.chosen)))
        elif self.chosen:
            said.append(self.described(self.chosen))
        if not self._unblocked.legal:
            return said or [Text(say.PICK_ATTACKER(self.lang), look.FAINT)]
        hit = say.IF_UNBLOCKED(self.lang, result=self.words.preview(self._unblocked))
        style = "" if self._unblocked.life_after else look.BAD
        return [*said, look.join(["" if self.able else say.NO_BLOCKER(self.lang), Text(hit, style)], " ")]

    def keys(self) -> KeyList:
        take: KeyList = [("0", say.TAKE)] if self._unblocked.legal else []
        return [*self.sending(say.BLOCK), *take]
