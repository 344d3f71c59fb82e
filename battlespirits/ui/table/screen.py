"""The table as a screen: it draws the top mode over the board, and has the keys that work everywhere."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text

from battlespirits.live.game import LiveGame
from battlespirits.text import table as say
from battlespirits.text import table_help
from battlespirits.text.matches import scores
from battlespirits.ui import look
from battlespirits.ui.board import Scene, draw_board, is_large
from battlespirits.ui.screen import Question, Screen
from battlespirits.ui.table.bot import Advice, BotTurn, change_pace
from battlespirits.ui.table.browsing import open_cards, open_trashes
from battlespirits.ui.table.coach import Coach, Offer
from battlespirits.ui.table.cursor import leads_to_a_card
from battlespirits.ui.table.ending import Ending, farewell
from battlespirits.ui.table.footer import footer
from battlespirits.ui.table.game_menu import open_game_menu
from battlespirits.ui.table.help import Help, rules_now
from battlespirits.ui.table.mode import Mode
from battlespirits.ui.table.secrecy import Gate, OpenCards, Peek
from battlespirits.ui.table.table import Table
from battlespirits.ui.widgets.pager import Reader

# Keys that share a keycap with one of ours, so that Shift does not matter.
_SAME_KEY = {"=": "+", "_": "-", "{": "[", "}": "]"}


class TableScreen(Screen):
    """Plays a game to its end. It closes the game when it closes."""

    table: Table  # once it is opened
    may_concede = True

    def __init__(self, live: LiveGame, coach: Coach | None = None) -> None:
        self.live = live
        self._coach = coach

    def opened(self) -> None:
        self.shell.farewell.clear()
        self.table = Table(self, self.live, self._coach)
        self.table.carry_on()

    def resumed(self) -> None:
        # Not at once: the menu that has just closed may be about to open another page, or to leave.
        self.shell.host.later(0, self._let_bot_move)

    @property
    def question(self) -> Question:
        mode = self.table.mode
        return Question(mode.speaks_to if self.table.hot_seat else None, mode.asking)

    def repeated(self) -> None:
        notice = say.REPEATED(self.lang)
        if self.table.asks_a_person and all(told.plain != notice for told in self.table.notices):
            self.table.tell(notice, look.FAINT)

    def conceal(self) -> None:
        if self.table.hot_seat and self.live.result is None:
            while self.shell.top is not self:  # a card from the hand may be open
                self.shell.close()
            self.table.hide()

    def closed(self) -> None:
        # Ahead of the lines of a game that was played on from this one's replay, which is the later.
        self.shell.farewell[:0] = farewell(self.table)
        self.live.close()

    def play_another(self, live: LiveGame) -> None:
        self.shell.replace(TableScreen(live))

    def ending(self) -> Mode:
        """What has the keys once nothing more is asked."""
        return Ending(self.table)

    def offers(self) -> Sequence[Offer]:
        """Further keys that work everywhere. The help and the menu list them."""
        return ()

    def draw(self, width: int, height: int) -> list[Text]:
        self.table.large = is_large(width, height)
        return draw_board(replace(self._scene(), footer=footer(self.table, width)), width, height)

    def _scene(self) -> Scene:
        table, mode = self.table, self.table.mode
        return replace(
            mode.scene,
            log=table.news.recent(),
            headline=table.news.headline(),
            banner=self._banner(),
            score=self._score(),
            cursor=mode.cursor,
            numbered=mode.numbered,
            marks=mode.marks(),
            over=mode.over(),
            subject=mode.subject(),
            aside=(table_help.NOW(self.lang), rules_now(table)) if table.prompt else ("", ""),
        )

    def _score(self) -> tuple[str, ...]:
        table, match = self.table, self.live.setup.match
        if match is None:
            return ()
        names = {player: table.name(player, 12) for player in (1, 2)}
        return scores(match.after(self.live.result), match.game, names, self.lang, table.near)

    def _banner(self) -> Text:
        table, viewer = self.table, self.table.mode.viewer
        if not table.hot_seat:
            return Text()
        if isinstance(viewer, int):
            showing = say.HAND_SHOWING(self.lang, name=table.name(viewer, 12))
            return Text(f" {showing.upper() if self.lang == 'en' else showing} ", look.ALERT_CHIP)
        return Text("" if isinstance(table.mode, Gate) else say.BOTH_WATCH(self.lang), look.FAINT)

    def key(self, key: str) -> None:
        key = _SAME_KEY.get(key, key)
        self.table.notices.clear()
        if not self.table.mode.key(key):
            self._general(key)
        self._let_bot_move()

    def _let_bot_move(self) -> None:
        if isinstance(self.table.mode, BotTurn):
            self.table.mode.go_on()

    def _general(self, key: str) -> None:
        table, shell = self.table, self.shell
        if key in ("?", ",", "/") or (key == "escape" and len(table.modes) == 1):
            table.hide()  # both players may read these pages, so the way back leads through the gate
        match key:
            case _ if leads_to_a_card(key) and len(table.modes) > 1 and table.mode.doing != "looking":
                table.back()
                self.key(key)
            case "escape" if len(table.modes) > 1:
                table.back()
            case "escape":
                open_game_menu(table)
            case "backspace" if self.live.humans:
                table.undo()
            case "tab" if self.live.open_cards and table.asks_a_person:
                table.push(OpenCards(table))
            case "tab" if table.asks_a_person:
                self._tab()
            case "?":
                shell.open(Help(table))
            case ".":
                open_cards(table, self._scene())
            case ",":
                open_trashes(table, self._scene())
            case "/":
                shell.open(Reader(say.WHOLE_LOG(self.lang), table.news.whole(), at_end=True))
            case "!" if table.offers_hint:
                table.push(Advice(table))
            case "[" | "]" if not table.hot_seat:
                change_pace(table, 1 if key == "]" else -1)
            case _ if offer := next((offer for offer in self.offers() if offer.key == key), None):
                offer.take()

    def _tab(self) -> None:
        """Toward one's own hand: through the gate, or from under a tray. If it is in sight, hide it."""
        table, mode = self.table, self.table.mode
        assert table.prompt is not None
        if not isinstance(mode.viewer, int):
            table.push(Gate(table, table.prompt))
        elif mode.tray:
            table.push(Peek(table, mode.viewer))
        else:
            table.hide()
