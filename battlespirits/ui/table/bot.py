"""The bot's moves, one at a time, and the hint that a bot gives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, get_args

from rich.text import Text

from battlespirits.bots import make_bot
from battlespirits.coach.hint import Hint, hint
from battlespirits.coach.naming import named
from battlespirits.engine.actions import PASS, Action
from battlespirits.game import View
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.ui import look
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.settings import SECONDS_PER_MOVE, Pace
from battlespirits.ui.table.mode import KeyList, Mode, subject_of
from battlespirits.ui.widgets.lines import Line

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

WINDOW_SHARE = 0.5  # of a move's pause, for a flash window or a burst, where most moves are passes
DECOY_DEALS = 12


class BotTurn(Mode):
    """The move is made once both the pause and the thinking are over, and the player is watching the board.

    The pause depends on public facts alone.
    """

    doing = "waiting"

    def __init__(self, table: Table, before: Mode | None) -> None:
        super().__init__(table)
        self.cursor = before.cursor if isinstance(before, BotTurn) else None
        self._action: Action | None = None
        self._waited = False
        live, host, public = table.live, table.shell.host, table.live.view("table")
        seconds, job = SECONDS_PER_MOVE[table.shell.settings.pace], live.think()
        if self.decision.kind in ("flash", "burst", "hand"):
            battle = table.board("table")["battle"]
            if not (battle and battle["blocker"]):  # a block deserves a look before it is decided
                seconds *= WINDOW_SHARE if public.could_act() else 0
            if table.solo and public.could_act() and self.decision.options == [PASS]:
                job = partial(_after_decoy, job, public, live.setup.seats[self.decision.player - 1].who)
        host.later(seconds, self._pause_over)
        host.work(job, self._decided)

    @property
    def asking(self) -> object:
        return None  # nothing is asked, however many moves go by

    def _pause_over(self) -> None:
        self._waited = True
        self.go_on()

    def _decided(self, action: Action) -> None:
        self._action = action
        self.go_on()

    def go_on(self) -> None:
        table = self.table
        watched = table.mode is self and table.shell.screens[-1:] == [table.screen] and not table.paused
        if watched and self._waited and self._action is not None:
            table.play_for_bot(self._action)

    def question(self) -> Line:
        return Text((say.PAUSED if self.table.paused else say.THINKING)(self.lang), look.FAINT)

    def remarks(self, width: int) -> Sequence[Line]:
        autopilot = self.table.autopilot
        order = say.CHARGING if autopilot.charging else say.PASSING if autopilot.passing else None
        return [Text(order(self.lang), look.FAINT)] if order else []

    def subject(self) -> InPlay | str | None:
        return None if self.scene.at(self.cursor) else self.table.news.latest_card()

    def keys(self) -> KeyList:
        table = self.table
        if not table.solo:
            return [
                (say.SPACE, say.GO_ON if table.paused else say.PAUSE),
                ("[ ]", say.PACE),
                ("Tab", say.HANDS),
            ]
        if table.autopilot.charging:
            return [(say.SPACE, say.STOP_CHARGING), ("[ ]", say.PACE)]
        passing = say.STOP_PASSING if table.autopilot.passing else say.PASS_TURN
        return [(say.SPACE, passing), ("[ ]", say.PACE)] if table.offers_passing else [("[ ]", say.PACE)]

    def key(self, key: str) -> bool:
        table = self.table
        if key in (" ", "*") and table.autopilot.charging:
            table.autopilot.stop()
        elif key == " " and table.solo and table.offers_passing:
            table.autopilot.passing = not table.autopilot.passing
        elif key == " " and not table.solo:
            table.paused = not table.paused
        elif key == "tab" and not table.solo:
            table.viewer = "all" if table.viewer == "table" else "table"
            self.scene = table.scene(table.viewer)
        else:
            return super().key(key)
        return True


def _after_decoy(job: Callable[[], Action], public: View, who: str) -> Action:
    """A bot with nothing to use would pass at once, and so betray its hand. It first thinks about another."""
    for seed in range(DECOY_DEALS):
        game = public.sample(seed + DECOY_DEALS * public.moves)
        if game.decision and len(game.decision.options) > 1:
            make_bot(who, seed).choose(game.view(game.decision.player))
            break
    return job()


def change_pace(table: Table, step: int, *, around: bool = False) -> None:
    """One step slower or faster, for this game and the next."""
    settings, paces = table.shell.settings, get_args(Pace)
    place = paces.index(settings.pace) + step
    settings.pace = paces[place % len(paces) if around else max(0, min(place, len(paces) - 1))]
    with suppress(OSError):  # it still holds for this run
        settings.save("pace")
    table.tell(pace_label(table), look.ACCENT)


def pace_label(table: Table) -> str:
    lang = table.words.lang
    return say.PACE_NOW(lang, pace=menus.PACES[table.shell.settings.pace](lang))


class Advice(Mode):
    """A strong move, found from the player's own view."""

    doing = "looking"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.tray = table.modes[0].tray
        self._hint: Hint | None = None
        table.shell.host.work(partial(hint, table.deciders_view, table.live.setup.seed), self._found)

    def _found(self, found: Hint) -> None:
        self._hint = found

    def question(self) -> Line:
        if self._hint is None:
            return Text(say.HINT_COMING(self.lang), look.FAINT)
        move = named(self._hint.action, self.table.deciders_view, self.words)
        return Text(say.HINT_IS(self.lang, move=move), look.GOOD)

    def remarks(self, width: int) -> Sequence[Line]:
        if self._hint is None:
            return []
        return [self._hint.reason(self.words), self.described(self.preview(self._hint.action))]

    def subject(self) -> InPlay | str | None:
        return subject_of(self._hint.action, self.scene) if self._hint and not self.cursor else None

    def keys(self) -> KeyList:
        return [("Enter", say.FOLLOW)] if self._hint else []

    def key(self, key: str) -> bool:
        if key == "enter" and self._hint:
            self.table.play(self._hint.action)
        return key == "enter" or super().key(key)
