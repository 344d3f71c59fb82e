"""The replay screen."""

from collections.abc import Callable, Iterable
from functools import partial

from rich.text import Text

from battlespirits.engine.board import hide
from battlespirits.engine.events import Viewer
from battlespirits.records import Record
from battlespirits.text import menus, records
from battlespirits.text import replay as say
from battlespirits.text.phrase import Phrase
from battlespirits.text.review import REVIEW_KEY
from battlespirits.text.table import SPACE
from battlespirits.ui import look, places
from battlespirits.ui.board import Scene, Spot, draw_board, log_lines
from battlespirits.ui.board.log import faded, in_action
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.cardview.seen import Seen, SeenCards, in_sight, in_trashes, place_of
from battlespirits.ui.replay.reel import Reel
from battlespirits.ui.screen import Screen
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.dialog import Dialog, confirm
from battlespirits.ui.widgets.frame import Keys, key_line
from battlespirits.ui.widgets.lines import fit
from battlespirits.ui.widgets.pager import KeyHelp, Reader
from battlespirits.ui.widgets.text_input import TextInput

_VIEWPOINTS: tuple[Viewer, ...] = ("table", 1, 2, "all")
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_SECONDS_PER_STEP = 1.2
_LOGGED_STEPS = 60  # more than fill the log of any window


class ReplayViewer(Screen):
    leaves_on_q = True
    title = say.REPLAY
    banners = (say.AS_TABLE, say.AS_PLAYER, say.AS_ALL)

    def __init__(self, record: Record, viewpoint: Viewer = "table") -> None:
        self._record = record
        self._wanted = viewpoint
        self._chosen: Viewer = "table"
        self._may_show_secrets = record.finished
        self._reel = Reel(record)
        self._speed = _SPEEDS.index(1)
        self._run: object | None = None  # while playing, what tells its timer from those of earlier runs
        self._turn: TextInput | None = None  # while a turn's number is being typed
        self._notice = ""

    def opened(self) -> None:
        self._view(self._wanted)
        self._tell(self._record.notices(self.lang))

    def _tell(self, notices: list[str]) -> None:
        if notices:
            self._open(Dialog(self.title(self.lang), "\n".join(notices), [(menus.CARRY_ON(self.lang), None)]))

    def conceal(self) -> None:
        self._chosen, self._run = "table", None
        while self in self.shell.screens[:-1] and isinstance(self.shell.top, SeenCards | Reader):
            self.shell.close()

    def closed(self) -> None:
        self._run = None

    @property
    def _viewer(self) -> Viewer:
        return self._chosen

    # Drawing

    def draw(self, width: int, height: int) -> list[Text]:
        scene = self._scene()
        scene.log = self._log(max(0, self._reel.step - _LOGGED_STEPS), fade=True)
        scene.subject = self._subject(scene)
        scene.banner = self._banner()
        scene.footer = self._footer(width, height)
        return draw_board(scene, width, height)

    def _footer(self, width: int, height: int) -> list[Text]:
        return [*self._status(width), self._track(width), key_line(self._keys(), width)]

    def _scene(self) -> Scene:
        board = hide(self._record.board(self._reel.step), self._viewer)
        return Scene(board, self._record.words(self.lang), self._viewer, self.shell.settings.ascii)

    def _log(self, start: int, *, fade: bool) -> list[Text]:
        """From step `start` to the present one; `fade` leaves only that one's lines bright."""
        words, steps, now = self._record.words(self.lang), self._record.steps, self._reel.step
        past = log_lines((event for step in steps[start:now] for event in step.events), words, self._viewer)
        if fade:
            past = [faded(line) for line in past]
        return past + log_lines(steps[now].events, words, self._viewer)

    def _banner(self) -> Text:
        as_table, as_player, as_all = self.banners
        if self._viewer == "table":
            return Text(f" {as_table(self.lang)} ", look.MUTED_CHIP)
        if self._viewer == "all":
            return Text(f" {as_all(self.lang)} ", look.WARN_CHIP)
        name = look.cut(self._record.words(self.lang).player(self._viewer), 16)
        return Text(f" {as_player(self.lang, name=name)} ", look.WARN_CHIP)

    @property
    def _turns(self) -> dict[str, int]:
        turns = self._record.turn_starts
        return {"first": min(turns), "last": max(turns)}

    def _status(self, width: int) -> list[Text]:
        """What is being typed, a notice, or how the record ends."""
        if self._turn:
            line = Text.assemble((say.GO_TO_TURN(self.lang, **self._turns), look.STRONG), self._turn.draw(6))
        elif self._notice:
            line = Text(self._notice, look.WARN)
        elif self._reel.at_end:
            line = self._ending()
        else:
            return []
        return [fit(Text.assemble(" ", line), width)]

    def _ending(self) -> Text:
        words, result = self._record.words(self.lang), self._record.result
        return Text(words.result(*result) if result else say.UNFINISHED(self.lang), theme.HEADING)

    def _subject(self, scene: Scene) -> InPlay | str | None:
        """The card that the present step is about."""
        seen = (event.seen_by(self._viewer) for event in self._record.steps[self._reel.step].events)
        return in_action(seen)

    def _track(self, width: int) -> Text:
        done, total = self._reel.progress
        state = (say.PLAYING if self._run else say.PAUSED)(self.lang, speed=_SPEEDS[self._speed])
        label = Text.assemble(f" {done:>{len(str(total))}}/{total}  ", fit(state, 17))
        marks, length = look.glyphs(self.shell.settings.ascii), width - label.cell_len - 2
        behind = length * done // total if total else length
        return Text.assemble(
            " ",
            (marks.heavy.across * behind + marks.core, look.ACCENT),
            (marks.square.across * (length - behind), look.FAINT),
            label,
        )

    def _keys(self) -> Keys:
        marks = theme.marks(self.shell.settings.ascii)
        keys = [
            (marks.left_right, say.STEP),
            (marks.up_down, say.TURN),
            (SPACE(self.lang), say.PAUSE if self._run else say.PLAY),
            ("Tab", say.VIEW),
            ("Esc", menus.BACK),
            ("+/-", say.SPEED) if self._run else ("Enter", say.PLAY_ON_KEY),
            ("!", REVIEW_KEY),
            (".", say.CARDS_KEY),
            (",", say.TRASH_KEY),
            ("/", say.LOG_KEY),
            ("?", say.MORE_KEYS),
        ]
        if self._turn:
            keys = [("Enter", say.GO), ("Esc", menus.CANCEL)]
        return [(key, meaning(self.lang)) for key, meaning in keys]

    # Keys

    def key(self, key: str) -> None:
        self._notice = ""
        key = {"wheelup": "left", "wheeldown": "right"}.get(key, key)
        if self._turn or key in "0123456789":
            self._type_turn(key)
        elif key in ("left", "right", "up", "down", "pageup", "pagedown"):
            self._run = None
            self._reel.move(key in ("right", "down", "pagedown"), by_turn=key not in ("left", "right"))
        elif key in ("home", "end"):
            self._run = None
            self._reel.wind(key == "end")
        elif key in ("+", "=", "-"):
            self._speed = max(0, min(self._speed + (-1 if key == "-" else 1), len(_SPEEDS) - 1))
            if self._run:
                self._play()
        elif key in ("tab", "backtab"):
            place = _VIEWPOINTS.index(self._viewer) + (1 if key == "tab" else -1)
            self._view(_VIEWPOINTS[place % len(_VIEWPOINTS)])
        elif spot := Spot.clicked(key):
            self._read(say.CARDS, in_sight, self._scene().at(spot))
        elif action := self._actions().get(key):
            action()

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            " ": self._play_or_pause,
            ".": lambda: self._read(say.CARDS, in_sight),
            ",": lambda: self._read(say.TRASHES, in_trashes),
            "/": self._read_log,
            "?": self._help,
            "!": lambda: self._open(places.Review(self._record)),
            "enter": self._play_on,
            "escape": self.shell.close,
        }

    def _open(self, where: Screen | places.Place) -> None:
        self._run = None
        self.shell.open(where)

    def _type_turn(self, key: str) -> None:
        typed = self._turn = self._turn or TextInput(limit=5)
        self._run = None
        if key in "0123456789" or key == "backspace":
            typed.key(key)
        if key == "enter" and not self._reel.go_to_turn(int(typed.text)):
            self._notice = say.NO_SUCH_TURN(self.lang, **self._turns)
        if key in ("enter", "escape") or not typed.text:
            self._turn = None

    def _play_or_pause(self) -> None:
        if self._run:
            self._run = None
            return
        if self._reel.at_end:
            self._reel.wind(to_end=False)
        self._play()

    def _play(self) -> None:
        run = self._run = object()

        def advance() -> None:
            if self._run is run:
                self._reel.move(forward=True)
                self._run = None
                if not self._reel.at_end:
                    self._play()

        self.shell.host.later(_SECONDS_PER_STEP / _SPEEDS[self._speed], advance)

    def _view(self, viewer: Viewer) -> None:
        if viewer == "table" or self._may_show_secrets:
            self._chosen = viewer
        else:
            question = f"{records.SECRETS_AHEAD(self.lang)}\n{records.SHOW_THEM(self.lang)}"
            self._warn(question, partial(self._view, viewer))

    def _warn(self, question: str, then: Callable[[], None]) -> None:
        def agreed() -> None:
            self._may_show_secrets = True
            then()

        self._open(confirm(self.title(self.lang), question, self.lang, agreed))

    def _play_on(self) -> None:
        if self._record.board(self._reel.step)["result"]:
            self._notice = say.OVER_HERE(self.lang)
        elif self._may_show_secrets:
            self._open(places.PlayOn(self._record, self._reel.step))
        else:
            self._warn(say.PLAY_ON_SHOWS(self.lang), self._play_on)

    def _read(
        self, title: Phrase, find: Callable[[Scene], Iterable[Seen]], wanted: InPlay | str | None = None
    ) -> None:
        scene = self._scene()
        if cards := list(find(scene)):
            self._open(SeenCards(title(self.lang), scene, cards, place_of(wanted, cards)))
        else:
            self._notice = say.NOTHING_HERE(self.lang)

    def _read_log(self) -> None:
        log = self._log(0, fade=False)
        if self._reel.at_end:
            log.append(self._ending())
        self._open(Reader(say.LOG(self.lang), log, at_end=True))

    def _help(self) -> None:
        self._open(KeyHelp(say.KEYS_TITLE, say.KEYS, self.lang))
