"""The page of results: everyone's, one player's, or those between two."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text

from battlespirits.records.results import Damaged, Index
from battlespirits.records.saved import games_trouble
from battlespirits.records.standings import Standings, by
from battlespirits.text import results as say
from battlespirits.text.menus import BACK, SCROLL
from battlespirits.ui import look, places
from battlespirits.ui.results.report import report, title
from battlespirits.ui.widgets.dialog import Answer, Dialog
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import middle, wrap
from battlespirits.ui.widgets.pager import Pager

_LOGS_AT_A_TIME = 20  # between two frames


class ResultsPage(Page):
    def __init__(self) -> None:
        self._index = Index()
        self._standings: Standings | None = None
        self._damaged: list[Damaged] = []
        self._open = True
        self._show(None, None)

    def opened(self) -> None:
        self._read_on()

    def closed(self) -> None:
        self._open = False
        self._index.save()

    def _read_on(self, _: None = None) -> None:
        if not self._open:
            return
        if self._index.unread:
            self.shell.host.work(self._read_some, self._read_on)
            return
        self._index.save()
        results = self._index.results()
        self._standings, self._damaged = Standings(results.games, self.lang), list(results.damaged)
        if trouble := games_trouble():
            self.notice = trouble.word(self.lang)
        elif self._damaged:
            self.notice = say.SKIPPED(self.lang, count=len(self._damaged))

    def _read_some(self) -> None:
        for _ in range(min(len(self._index.unread), _LOGS_AT_A_TIME)):
            self._index.read_next()

    def _show(self, player: str | None, opponent: str | None) -> None:
        self._player, self._opponent = player, opponent
        self._pager = Pager()
        self._lines: dict[int, list[Text]] = {}  # by width

    def title(self) -> str:
        return title(self._player, self._opponent, self.lang)

    def aside(self) -> str:
        if self._standings is None:
            return ""
        sides = len(self._standings.of(self._player, self._opponent))
        return say.FINISHED(self.lang, count=sides if self._player else sides // 2)

    def body(self, width: int, height: int) -> list[Text]:
        lang = self.lang
        if self._standings is None:
            return middle(wrap(say.STILL_TO_READ(lang, count=len(self._index.unread)), width), width, height)
        if width not in self._lines:
            self._lines[width] = report(self._standings, self._player, self._opponent, lang, width - 2)
            if self._damaged:
                self._lines[width] += [Text(), Text(say.SKIPPED(lang, count=len(self._damaged)), look.WARN)]
                self._lines[width] += [Text(log.word(lang)) for log in self._damaged]
        return self._pager.draw(self._lines[width], width, height, self.marks)

    def keys(self) -> Keys:
        lang = self.lang
        return [
            *[("1", say.KEY_PLAYER(lang))] * bool(self._standings and self._standings.showings),
            *[("2", say.KEY_OPPONENT(lang))] * bool(self._player),
            *[(self.marks.up_down, SCROLL(lang))] * self._pager.scrolls,
            ("Tab", say.KEY_REPLAYS(lang)),
            ("Esc", BACK(lang)),
        ]

    def key(self, key: str) -> None:
        standings, player = self._standings, self._player
        if key in ("escape", "0"):
            self.shell.close()
        elif key in ("tab", "backtab"):
            self.shell.replace(places.SavedGames(resuming=False))
        elif key in ("1", "enter") and standings and standings.showings:
            players = by(lambda game: game.player, standings.showings)
            self._ask(say.WHOSE(self.lang), players, partial(self._show, opponent=None))
        elif key == "2" and standings and player:
            opponents = by(lambda game: game.opponent, standings.of(player))
            self._ask(say.AGAINST_WHOM(self.lang, name=player), opponents, partial(self._show, player))
        else:
            self._pager.key(key)

    def _ask(self, question: str, names: Iterable[str], show: partial[None]) -> None:
        answers: list[Answer] = [
            (name or say.EVERYONE(self.lang), partial(show, name)) for name in (None, *names)
        ]
        self.shell.open(Dialog(say.RESULTS(self.lang), question, answers))
