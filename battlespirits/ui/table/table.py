"""A game at the table: whose hand is showing, which mode has the keys, and what comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from rich.text import Text

from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.board import Board
from battlespirits.engine.decision import Prompt
from battlespirits.engine.events import Viewer
from battlespirits.errors import IllegalAction
from battlespirits.game import View
from battlespirits.live.game import LiveGame
from battlespirits.text import table as say
from battlespirits.ui import look
from battlespirits.ui.board import Scene, Tray
from battlespirits.ui.board.scene import NAME_WIDTH
from battlespirits.ui.table.autopilot import Autopilot
from battlespirits.ui.table.bot import BotTurn
from battlespirits.ui.table.coach import Coach
from battlespirits.ui.table.decisions import mode_for
from battlespirits.ui.table.mode import Mode
from battlespirits.ui.table.news import News
from battlespirits.ui.table.secrecy import Gate, SharedFlash, SharedOffer
from battlespirits.ui.widgets import theme

if TYPE_CHECKING:
    from battlespirits.ui.table.screen import TableScreen


class Table:
    def __init__(self, screen: TableScreen, live: LiveGame, coach: Coach | None) -> None:
        self.screen, self.shell, self.live, self.coach = screen, screen.shell, live, coach
        self.words = live.words(screen.lang)
        self.hot_seat = len(live.humans) == 2
        self.solo = len(live.humans) == 1
        self.near = live.humans[0] if live.humans else 1
        self.viewer = cast(Viewer, self.near if self.solo else "table")
        self.large = False  # the layout last drawn, which the arrows follow
        self.news = News(self.words, "all" if live.open_cards else self.viewer)
        self.notices: list[Text] = []  # shown until the next key
        self.autopilot = Autopilot(self)
        self.paused = False
        self.modes: list[Mode] = []
        self._boards: dict[Viewer, Board] = {}
        self._asked: tuple[int, str] | None = None

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def prompt(self) -> Prompt | None:
        return self.live.prompt

    @property
    def asks_a_person(self) -> bool:
        return self.prompt is not None and not self.live.bot_to_move

    @property
    def offers_hint(self) -> bool:
        return self.solo and self.coach is None and self.asks_a_person and len(self.modes) == 1

    @property
    def offers_passing(self) -> bool:
        """Whether one key passes the rest of the turn's flash windows."""
        return self.solo and self.coach is None

    @property
    def deciders_view(self) -> View:
        assert self.prompt is not None
        return self.live.view(self.prompt.player)

    @property
    def ascii(self) -> bool:
        return self.shell.settings.ascii

    @property
    def marks(self) -> theme.Marks:
        return theme.marks(self.ascii)

    @property
    def turn(self) -> int:
        return self.board("table")["turn"]

    def board(self, viewer: Viewer) -> Board:
        if viewer not in self._boards:
            self._boards[viewer] = self.live.view("all" if self.live.open_cards else viewer).board()
        return self._boards[viewer]

    def scene(self, viewer: Viewer, tray: Tray | None = None) -> Scene:
        return Scene(self.board(viewer), self.words, viewer, self.ascii, near=self.near, over=tray)

    def name(self, player: int, room: int = NAME_WIDTH) -> str:
        return look.cut(self.words.player(player), room)

    def tell(self, notice: str, style: str = look.WARN) -> None:
        self.notices.append(Text(notice, style))

    # Modes

    def push(self, mode: Mode) -> None:
        self.modes.append(mode)
        if isinstance(mode, Gate):
            self.shell.host.drop_typeahead()

    def back(self) -> None:
        """Leave the top mode, unless it is the decision itself."""
        if len(self.modes) > 1:
            self.modes.pop()

    def show(self, player: int) -> None:
        """Open the asked player's hand. Only a gate does this."""
        self.viewer = cast(Viewer, player)
        self._ask()

    def hide(self) -> None:
        """Between two people, put away whatever only one of them may see."""
        if self.hot_seat and any(mode.viewer != "table" for mode in self.modes):
            self.viewer = "table"
            self.notices.clear()
            self._ask()

    # Moves

    def play(self, action: Action) -> bool:
        """Make a person's move, or tell them why not."""
        assert self.prompt is not None
        player, before = self.prompt.player, len(self.live.events)
        try:
            exact = self.deciders_view.preview(action)
            if exact.legal and (veto := self.veto(exact.action)):
                self.tell(veto)
                return False
            self._make(action)
        except IllegalAction as error:
            self.tell(error.word(self.words.lang))
            return False
        self.news.decided[player] = before
        # News outlasts a pass, and what was done while the other player looked away is news to them.
        if action != PASS and not (self.hot_seat and self.viewer != "table"):
            self.news.read()
        self.carry_on()
        return True

    def play_for_bot(self, action: Action) -> None:
        self._make(action)
        self.carry_on()

    def _make(self, action: Action) -> None:
        prompt, events = self.prompt, self.live.play(action)
        assert prompt is not None
        self._boards.clear()
        self.autopilot.follow(prompt, action, events)

    def concede(self, player: int) -> None:
        self.live.concede(player)
        self.carry_on()

    def undo(self) -> None:
        if not self.live.can_undo:
            self.tell(say.NO_UNDO(self.words.lang))
            return
        self.live.undo()
        self.autopilot.stop()
        self.tell(say.UNDONE(self.words.lang), look.ACCENT)
        self.carry_on(undone=True)

    def carry_on(self, *, undone: bool = False) -> None:
        """The game has changed: make the moves that need no asking, and put the next question."""
        self._boards.clear()
        while action := self.live.forced() or (None if undone else self.autopilot.move()):
            self._make(action)
        self.news.follow(self.live.events)
        for notice in self.live.take_notices(self.words.lang):
            self.tell(notice)
        if self.hot_seat and not self._hand_stays():
            self.viewer = "table"
        asked = self.prompt[:2] if self.prompt else None
        if asked != self._asked and not self.live.bot_to_move:
            self.shell.host.drop_typeahead()
        self._asked = asked
        self._ask()

    def veto(self, action: Action) -> str | None:
        return self.coach.veto(self.live, action, self.words.lang) if self.coach else None

    def _hand_stays(self) -> bool:
        """A hand stays open through its owner's main step, and from one hidden choice to the next."""
        prompt, board = self.prompt, self.board("table")
        if prompt is None or prompt.player != self.viewer or prompt.kind in ("flash", "burst"):
            return False
        return prompt.hidden or (board["step"] == "main" and board["active"] == prompt.player)

    def _ask(self) -> None:
        prompt = self.prompt
        mode: Mode
        if prompt is None:
            mode = self.screen.ending()
        elif self.live.bot_to_move:
            mode = BotTurn(self, self.modes[0] if self.modes else None)
        elif not prompt.hidden or self.viewer == prompt.player:
            mode = mode_for(self, prompt.kind)
        elif prompt.kind == "flash":
            mode = SharedFlash(self, prompt)
        else:
            mode = SharedOffer(self, prompt) if prompt.kind in ("burst", "hand") else Gate(self, prompt)
        self.modes = [mode]
