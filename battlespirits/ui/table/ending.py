"""The end of a game: who won and why, what can follow it, and the last words."""

from __future__ import annotations

import secrets
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.text import Text

from battlespirits.errors import WordedError
from battlespirits.live.game import LiveGame
from battlespirits.matches.match import Match, goes_on, rematch, standing_of
from battlespirits.records.reader import read_record
from battlespirits.text import line, matches
from battlespirits.text import table as say
from battlespirits.text.plain import for_the_shell
from battlespirits.text.review import REVIEW_KEY
from battlespirits.ui import look, places
from battlespirits.ui.board import Panel
from battlespirits.ui.table.mode import KeyList, Mode

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table


class Ending(Mode):
    """Enter does nothing here, since it may have been meant for the last battle."""

    doing = "over"

    def question(self) -> str:
        if verdict := _verdict(self.table):
            return verdict[0]
        return (
            say.ANOTHER(self.lang)
            if self._offers_rematch
            else say.AFTER_TURNS(self.lang, turn=self.table.turn)
        )

    @property
    def _offers_rematch(self) -> bool:
        return self.table.coach is None

    def over(self) -> Panel:
        table, result = self.table, self.table.live.result
        assert result is not None
        title = (
            say.WINS(self.lang, name=table.name(result.winner, 40))
            if result.winner
            else say.A_DRAW(self.lang)
        )
        beaten = table.solo and result.winner != table.near
        stars = " ".join(self.scene.glyphs.soul * 3)
        banner = Text.assemble(
            (f"   {stars}   {title}   {stars}   ", look.ALERT_CHIP if beaten else look.GOOD_CHIP)
        )
        told = [Text(each, look.STRONG) for each in (self.words.result(*result), *_verdict(table))]
        return Panel("", [banner, Text(), *told], centered=True)

    def keys(self) -> KeyList:
        live = self.table.live
        replay: KeyList = [("2", say.REPLAY), ("3", REVIEW_KEY)] if live.path else []
        if live.setup.match and goes_on(live):
            onward = matches.NEXT_GAME(self.lang, game=live.setup.match.game + 1)
            return [("1", onward), *replay, ("0", matches.SAVE_AND_LEAVE if live.path else say.LEAVE)]
        again = matches.NEW_MATCH if live.setup.match else say.REMATCH
        another: KeyList = [("1", again)] if self._offers_rematch else []
        return [*another, *replay, ("0", say.LEAVE)]

    def key(self, key: str) -> bool:
        shell, live = self.table.shell, self.table.live
        try:
            if key == "1" and goes_on(live):
                shell.replace(places.Sideboarding(Match.after(live)))
            elif key == "1" and self._offers_rematch:
                # A position says who is to move; otherwise the lot is drawn again.
                seed = secrets.randbits(32)
                setup = replace(live.setup, seed=seed, first=None, chooser=None)
                setup = rematch(setup, seed) if setup.match else setup
                self.table.screen.play_another(LiveGame.start(setup, save=live.path is not None))
            elif key == "2" and live.path:
                shell.open(places.Replay(read_record(live.path)))
            elif key == "3" and live.path:
                shell.open(places.Review(read_record(live.path)))
            elif key == "0":
                shell.close()
            else:
                return super().key(key)
        except WordedError as error:
            self.table.tell(error.word(self.lang))
        return True


def _verdict(table: Table) -> list[str]:
    """Who leads or has won the match, if there is one."""
    standing, names = standing_of(table.live), {player: table.name(player, 40) for player in (1, 2)}
    return [matches.verdict(standing, names, table.words.lang)] if standing else []


def farewell(table: Table) -> list[str]:
    """Where the game is saved, and then its result or how to go on with it."""
    live, lang = table.live, table.words.lang
    result = [table.words.result(*live.result), *_verdict(table)] if live.result else []
    if not live.saved:
        return result or [say.NOT_SAVED(lang)] * (table.coach is None)
    path = for_the_shell(live.path)
    kept = matches.SAVED if goes_on(live) else line.KEPT if result else line.SAVED
    return [kept(lang, path=path), *result]
