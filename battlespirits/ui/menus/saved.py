"""The saved games, to resume or to watch."""

from pathlib import Path

from rich.text import Text

from battlespirits.errors import WordedError
from battlespirits.matches.resume import go_on
from battlespirits.records import Summary, read_record, saved_games
from battlespirits.records.saved import games_trouble
from battlespirits.text import matches
from battlespirits.text import menus as say
from battlespirits.text.plain import plain
from battlespirits.text.results import KEY_RESULTS
from battlespirits.text.review import REVIEW_KEY
from battlespirits.text.terms import RULE_SETS
from battlespirits.text.words import Words
from battlespirits.ui import look, places
from battlespirits.ui.menus.seating import apologise, sit_down
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import Line, beside, fill, middle, spread, wrap
from battlespirits.ui.widgets.picker import INDENT, Picker

_DATE, _RESULT = 16, 16
_WIDE = 100  # from here, there is room for a column of decks
# Only a log's two ends have been read, and a value there that makes no sense must spoil just its own row.
_ODD_VALUE = (ArithmeticError, LookupError, OSError, ValueError)


class SavedGames(Page):
    def __init__(self, resuming: bool) -> None:
        self._resuming = resuming
        self._games: list[Summary] = []
        self._picker = Picker(browsing=True)

    def opened(self) -> None:
        chosen = self._path if self._games else None
        self._games = [game for game in saved_games() if game.resumable or not self._resuming]
        groups = _by_match(self._games)
        self._games = [game for group in groups for game in group]
        cursor = next((index for index, game in enumerate(self._games) if game.path == chosen), 0)
        self._picker = Picker(len(self._games), cursor, browsing=True)
        self._picker.headings = self._headings(groups)

    resumed = opened

    def _headings(self, groups: list[list[Summary]]) -> dict[int, str]:
        """A match's score above its games, and a word above the single games that follow one."""
        headings, row, after_match = {}, 0, False
        for latest, *earlier in groups:
            if match := latest.header.match:
                score = matches.score(match.after(latest.result), latest.header.names(self.lang), self.lang)
                headings[row] = matches.MATCH(self.lang, score=score)
            elif after_match:
                headings[row] = matches.SINGLE_GAMES(self.lang)
            row, after_match = row + 1 + len(earlier), match is not None
        return headings

    def title(self) -> str:
        return (say.RESUME if self._resuming else say.REPLAYS)(self.lang)

    def aside(self) -> str:
        return say.GAME_COUNT(self.lang, count=len(self._games))

    def body(self, width: int, height: int) -> list[Text]:
        if not self._games:
            trouble, none = games_trouble(), say.NO_UNFINISHED if self._resuming else say.NO_GAMES
            return middle(wrap(trouble.word(self.lang) if trouble else none(self.lang), width), width, height)
        details = box(self._details(self._games[self._picker.cursor], width - 4), width, self.marks)
        room = height - len(details) - 1
        rows = self._picker.draw_each(
            lambda index, _: self._row(self._cells(self._games[index]), width), width, room, self.marks
        )
        heading = self._row([name(self.lang) for name in say.COLUMNS], width)
        return [
            Text.assemble(" " * INDENT, heading, style=theme.HEADING),
            *fill(rows, room),
            *details,
        ]

    @staticmethod
    def _row(cells: list[str], width: int) -> Text:
        date, players, decks, result = cells
        room = width - INDENT - _DATE - _RESULT - 6
        between = (
            [(players, room * 2 // 5), (decks, room * 3 // 5 - 2)] if width >= _WIDE else [(players, room)]
        )
        columns = [(date, _DATE), *between, (result, _RESULT)]
        return beside(*(([cell], size) for cell, size in columns))[0]

    def _cells(self, game: Summary) -> list[str]:
        try:
            return self._facts(game)
        except _ODD_VALUE:
            return ["", plain(game.path.name), "", say.ODD_LOG(self.lang)]

    def _facts(self, game: Summary) -> list[str]:
        lang, header = self.lang, game.header
        names = header.names(lang)
        one, two = (player.deck_name(lang) for player in header.players)
        players = say.VERSUS(lang, one=names[1], two=names[2])
        if header.match:
            players = matches.GAME_AND_SCORE(lang, game=header.match.game, score=players)
        if header.match and game.result and self._resuming:
            result = matches.BEFORE_GAME(lang, game=header.match.game + 1)
        elif game.result is None:
            result = say.AT_TURN(lang, turn=game.turn) if game.turn else say.NOT_BEGUN(lang)
        elif game.result.winner:
            result = say.WON(lang, name=look.cut(names[game.result.winner], _RESULT - 4))
        else:
            result = say.DRAWN(lang)
        return [
            header.date.astimezone().strftime("%Y-%m-%d %H:%M"),
            players,
            say.VERSUS(lang, one=one, two=two) if one else say.FROM_POSITION(lang),
            result,
        ]

    def _details(self, game: Summary, width: int) -> list[Line]:
        path = Text(look.cut_left(plain(game.path, 1000), width), theme.QUIET)
        try:
            return [*self._outcome(game, width), path]
        except _ODD_VALUE:
            return [say.ODD_LOG(self.lang), "", path]

    def _outcome(self, game: Summary, width: int) -> list[Line]:
        lang, result = self.lang, game.result
        _, _, decks, state = self._facts(game)
        words = Words(lang, {}, game.header.names(lang))
        facts = say.RULES_USED(lang, rules=RULE_SETS[game.header.rules](lang))
        return [
            spread(Text(decks, "bold"), facts, width),
            spread(words.result(*result), say.ENDED_IN(lang, turn=game.turn), width) if result else state,
        ]

    def keys(self) -> Keys:
        lang = self.lang
        back = ("Esc", say.BACK(lang))
        results = [] if self._resuming else [("Tab", KEY_RESULTS(lang))]
        if not self._games:
            return [*results, back]
        pick = (f"{self._picker.digits}/Enter", (say.GO_ON if self._resuming else say.WATCH)(lang))
        review = [] if self._resuming else [("!", REVIEW_KEY(lang))]
        return [(self.marks.up_down, say.MOVE(lang)), pick, *review, *results, back]

    def key(self, key: str) -> None:
        if key == "escape" or (key == "enter" and not self._games):
            self.shell.close()
        elif key in ("tab", "backtab") and not self._resuming:
            self.shell.replace(places.Results())
        elif key == "!" and self._games and not self._resuming:
            self._open(places.Review)
        elif self._picker.key(key):
            if self._resuming:
                sit_down(self.shell, lambda: go_on(self._path))
            else:
                self._open(places.Replay)

    @property
    def _path(self) -> Path:
        return self._games[self._picker.cursor].path

    def _open(self, place: type[places.Replay | places.Review]) -> None:
        try:
            self.shell.open(place(read_record(self._path)))
        except WordedError as error:
            apologise(self.shell, error)


def _by_match(games: list[Summary]) -> list[list[Summary]]:
    """A match's games together, the last first, where the latest of them stood. Any other game is alone."""
    groups: dict[object, list[Summary]] = {}
    for game in games:
        groups.setdefault(game.header.match.id if game.header.match else game.path, []).append(game)
    return [
        sorted(group, key=lambda game: -game.header.match.game if game.header.match else 0)
        for group in groups.values()
    ]
