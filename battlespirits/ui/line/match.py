"""Plays on in the line mode: a game, and in a match the sideboarding and the games that follow."""

import re

from prompt_toolkit.completion import WordCompleter
from rich.console import Console
from rich.text import Text

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.engine.state import opponent
from battlespirits.live.game import LiveGame
from battlespirits.matches.match import Match, goes_on
from battlespirits.text import matches as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.plain import for_the_shell, plain
from battlespirits.text.table import LOOK_AWAY
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.cardview.sideboarding import Sheet
from battlespirits.ui.line.loop import LineGame
from battlespirits.ui.line.printer import Printer
from battlespirits.ui.line.privacy import PrivateScreen, exiting_on_signals
from battlespirits.ui.line.reader import Reader, Suspended
from battlespirits.ui.settings import Settings
from battlespirits.ui.widgets.lines import beside

_COMMANDS = ("in", "out", "done", "reset", "list", "seen", "card", "help", "quit")
_MOVE = re.compile(r"(in |out |\+|-) ?(.+?)(?: x([1-9]))?")
_COLUMN = 38
_AROUND_THE_LIST = 7  # lines, with the prompt


def play_lines(start: LiveGame | Match, out: Console, reader: Reader, settings: Settings) -> None:
    """Until the game or match ends, the players quit, or input ends. Everything is saved, and closed."""
    stage: LiveGame | Match | None = start
    while stage:
        current = stage
        try:
            if isinstance(current, Match):
                stage = current.next_game() if _Sideboarding(current, out, reader, settings).play() else None
            else:
                LineGame(current, out, reader, settings).play()
                stage = Match.after(current) if goes_on(current) else None
        finally:
            current.close()


class _Sideboarding:
    """Two people at a terminal get the private screen. Through a pipe, each reads lines up to `done`."""

    def __init__(self, match: Match, out: Console, reader: Reader, settings: Settings) -> None:
        self.match, self.reader, self.lang = match, reader, settings.lang
        self.names = match.names(self.lang)
        self.words = Words(self.lang, faces(), self.names)
        self.print = Printer(out, self.words, settings)
        self.private = PrivateScreen(out)
        self.guarded = reader.on_terminal and len(match.humans) == 2
        self._out = out
        self._listed = 0  # the row at which the next page begins

    def play(self) -> bool:
        """False if the players left."""
        match, ready = self.match, False
        self.print.say(
            f"\n{say.CHOOSES(self.lang, name=self.names[match.chooser], game=match.standing.game)}"
        )
        self._tell()
        try:
            with exiting_on_signals():
                while player := match.sideboarding:
                    try:
                        self._sideboard(player)
                    except Suspended as suspended:
                        self.private.close()
                        suspended.wait()
            ready = True
        except EOFError:
            pass
        finally:
            self.private.close()
            if not ready and match.path:
                self.print.say(say.SAVED(self.lang, path=for_the_shell(match.path)), look.FAINT)
        return ready

    def _tell(self) -> None:
        for notice in self.match.take_notices(self.lang):
            self.print.say(notice, look.WARN)

    def _sideboard(self, player: int) -> None:
        if self.guarded:
            self._look_away(player)
        sheet = Sheet(self.match.sideboards[player], self.lang)
        titles = [face.title(self.lang) for face in sheet.cards]
        moves = [f"{verb} {title}" for verb in ("in", "out") for title in titles]
        completer = WordCompleter([*_COMMANDS, *moves], ignore_case=True, sentence=True)
        self._listed = 0
        self._list(player, sheet)
        while not sheet.sideboard.ready:
            self._command(fold(self.reader.read(completer)), player, sheet)
            self._tell()
        self.private.close()

    def _look_away(self, player: int) -> None:
        away = LOOK_AWAY(self.lang, name=self.names[opponent(player)])
        self.reader.drop_typeahead()
        while True:
            self.print.say(f"{away}\n{say.THEN_TAB(self.lang, name=self.names[player])}", look.WARN)
            line = fold(self.reader.read(tab_enters=True))
            if line in ("quit", "exit"):
                raise EOFError
            if not line:
                return self.private.open(player)

    def _command(self, line: str, player: int, sheet: Sheet) -> None:
        if line in ("quit", "exit"):
            raise EOFError
        if line in ("done", "1") and sheet.fault():
            self.print.say(sheet.fault(), look.BAD)
        elif line in ("done", "1"):
            self.match.finish(player)
        elif line == "reset":
            self.match.reset(player)
            self._list(player, sheet)
        elif line == "list":
            self._list(player, sheet)
        elif line == "seen":
            name, seen = self.names[opponent(player)], self.match.seen_by(player)
            self.print.say((say.SEEN if seen else say.NONE_SEEN)(self.lang, name=name), look.ACCENT)
            self.print.lines(Text(f"{number} {self.words.card(number)}") for number in seen)
        elif line.startswith("card "):
            query = line.removeprefix("card ")
            self.print.card(face.id if (face := self._card(query, sheet)) else query)
        elif move := _MOVE.fullmatch(line):
            self._move(player, sheet, move[2], int(move[3] or 1) * (1 if move[1] in ("in ", "+") else -1))
        else:
            self.print.say(say.LINE_HELP(self.lang))

    def _list(self, player: int, sheet: Sheet) -> None:
        """In two columns at a terminal, and a page at a time on the private screen, which cannot scroll."""
        lang, title = self.lang, say.TITLE(self.lang, game=self.match.standing.game)
        self.print.say(f"{title}: {say.SHOWING(lang, name=self.names[player])}", look.ACCENT)
        width = _COLUMN if self.reader.on_terminal else 2 * _COLUMN
        rows = [Text.assemble(f"{n + 1:2} ", sheet.row(n, width - 3)) for n in range(len(sheet.cards))]
        heading, more = Text(f"   {say.COLUMNS(lang)}", look.FAINT), ""
        if self.private.player and len(rows) > (room := 2 * max(self._out.height - _AROUND_THE_LIST, 1)):
            start = self._listed if self._listed < len(rows) else 0
            rows, self._listed, more = rows[start : start + room], start + room, say.MORE_ROWS(lang)
        if self.reader.on_terminal:
            half = (len(rows) + 1) // 2
            self.print.lines(beside(([heading, *rows[:half]], width), ([heading, *rows[half:]], width)))
        else:
            self.print.lines([heading, *rows])
        self.print.lines([look.join([sheet.sizes(), Text(more, look.WARN)])])
        self.print.say(say.LINE_HELP(lang), look.FAINT)

    def _card(self, word: str, sheet: Sheet) -> Face | None:
        """By its row, its number, its name, or a part of a name that only it has."""
        rows = {str(row): face for row, face in enumerate(sheet.cards, 1)}
        if word.isdecimal():
            return rows.get(word)
        exact = catalogue().find(word)
        found = [
            face
            for face in sheet.cards
            if (face.id == exact.id if exact else word in fold(face.name) or word in fold(face.name_zh))
        ]
        return found[0] if len(found) == 1 else None

    def _move(self, player: int, sheet: Sheet, word: str, copies: int) -> None:
        face = self._card(word, sheet)
        if face is None:
            self.print.say(say.NOT_YOURS(self.lang, word=plain(word)), look.BAD)
        elif not self.match.move(player, face.id, copies):
            self.print.say(sheet.too_few(face, copies), look.BAD)
        else:
            playing = sheet.sideboard.deck.cards.get(face.id, 0)
            moved = say.MOVED(self.lang, card=face.title(self.lang), deck=playing)
            self.print.lines([look.join([moved, sheet.sizes()])])
