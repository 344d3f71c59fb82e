"""Choosing an attacker and a blocker."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from battlespirits.engine.actions import END, TAKE, Action, Attack, Block, FieldRef
from battlespirits.engine.preview import Preview
from battlespirits.text import table as say
from battlespirits.text.phrase import Phrase
from battlespirits.ui import look
from battlespirits.ui.board import Mark, Spot
from battlespirits.ui.board.scene import BARRED, NO_MARK
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class _Fighter(Mode):
    """The cursor starts on no card, so an Enter too many, meant for a flash window, commits nobody."""

    numbered = True

    def __init__(self, table: Table, send: Callable[[FieldRef], Action], decline: Action) -> None:
        super().__init__(table)
        self._decline = decline
        self.previews = {
            Spot(self.own, place): self.preview(send(card.ref))
            for place, card in enumerate(self.scene.fields[self.own])
        }
        self.able = [spot for spot, preview in self.previews.items() if preview.legal]
        self.cursor = Spot(self.own, -1) if self.able else None

    @property
    def chosen(self) -> Preview | None:
        return self.previews.get(self.cursor) if self.cursor else None

    def mark(self, preview: Preview) -> Mark:
        return NO_MARK

    def marks(self) -> Mapping[Spot, Mark]:
        spirits = [card.face.type == "spirit" for card in self.scene.fields[self.own]]
        return {
            spot: self.mark(preview) if preview.legal else BARRED
            for spot, preview in self.previews.items()
            if spirits[spot.place]
        }

    def sending(self, verb: Phrase) -> KeyList:
        return [*self.digits(), ("Enter", verb)] if self.able else []

    def key(self, key: str) -> bool:
        if key == "0":
            self.table.play(self._decline)
        elif key == "enter" and self.chosen and self.chosen.legal:
            self.table.play(self.chosen.action)
        elif key == "enter" and self.able:
            self.cursor = self.able[0]
        else:
            return super().key(key)
        return True


class AttackStep(_Fighter):
    def __init__(self, table: Table) -> None:
        super().__init__(table, Attack, END)

    def remarks(self, width: int) -> Sequence[Line]:
        if self.chosen is None:
            return [Text((say.PICK_ATTACKER if self.able else say.NO_ATTACKER)(self.lang), look.FAINT)]
        if not self.chosen.legal:
            return [self.described(self.chosen)]
        what = self.words.option(self.chosen.action, self.decision.prompt)
        return [say.SUMMARY(self.lang, what=what, result=self.words.preview(self.chosen))]

    def keys(self) -> KeyList:
        return [*self.sending(say.ATTACK), ("0", say.END_TURN)]


class Blocking(_Fighter):
    def __init__(self, table: Table) -> None:
        super().__init__(table, Block, TAKE)
        self._unblocked = self.preview(TAKE)

    def mark(self, preview: Preview) -> Mark:
        assert preview.outcome is not None
        if preview.cursed:
            return Mark(tag=say.CURSED(self.lang), style=look.WARN)
        style = {"loses": look.BAD, "both": look.WARN}.get(preview.outcome, look.GOOD)
        return Mark(tag=say.OUTCOMES[preview.outcome](self.lang), style=style)

    def remarks(self, width: int) -> Sequence[Line]:
        if self.chosen and self.chosen.legal:
            return [say.AS_THINGS_STAND(self.lang, result=self.words.preview(self.chosen))]
        if self.chosen:
            return [self.described(self.chosen)]
        if not self._unblocked.legal:
            return [Text(say.PICK_ATTACKER(self.lang), look.FAINT)]
        hit = say.IF_UNBLOCKED(self.lang, result=self.words.preview(self._unblocked))
        style = "" if self._unblocked.life_after else look.BAD
        return [look.join(["" if self.able else say.NO_BLOCKER(self.lang), Text(hit, style)], " ")]

    def keys(self) -> KeyList:
        take: KeyList = [("0", say.TAKE)] if self._unblocked.legal else []
        return [*self.sending(say.BLOCK), *take]
