"""The end of a lesson or a puzzle, which offers the next thing."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from battlespirits.live.game import LiveGame
from battlespirits.live.setup import beginners_game
from battlespirits.text import table as say
from battlespirits.ui import look, places
from battlespirits.ui.board import Panel
from battlespirits.ui.clicks import clickable
from battlespirits.ui.screen import Shell
from battlespirits.ui.table.coach import Offer
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class Onward(Mode):
    """Enter does nothing here, since it may have been meant for the last battle."""

    doing = "over"

    def __init__(self, table: Table, outcome: Panel, offers: Sequence[Offer]) -> None:
        super().__init__(table)
        self._outcome, self._offers = outcome, offers

    def over(self) -> Panel:
        return self._outcome

    def question(self) -> str:
        return say.WHAT_NEXT(self.lang)

    def remarks(self, width: int) -> Sequence[Line]:
        return [
            clickable(Text.assemble((offer.key, look.ACCENT), " ", offer.label(self.lang)), offer.key)
            for offer in self._offers
        ]

    def keys(self) -> KeyList:
        return [*((offer.key, offer.word) for offer in self._offers), ("0", say.LEAVE)]

    def key(self, key: str) -> bool:
        actions = {offer.key: offer.take for offer in self._offers} | {"0": self.table.shell.close}
        if key not in actions:
            return super().key(key)
        actions[key]()
        return True


def easy_game(key: str, shell: Shell) -> Offer:
    """A game that takes the place of the top screen, with nothing left to set up."""

    def start() -> None:
        shell.replace(places.Table(LiveGame.start(beginners_game(secrets.randbits(32)))))

    return Offer(key, say.EASY_GAME, say.PLAY_EASY, start)
