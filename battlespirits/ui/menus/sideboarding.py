"""Between two games of a match: each person in turn swaps cards with their sideboard."""

from rich.text import Text

from battlespirits.engine.state import opponent
from battlespirits.matches.match import Match
from battlespirits.text import matches as say
from battlespirits.text import menus, table
from battlespirits.text.faces import Face, faces
from battlespirits.text.plain import for_the_shell
from battlespirits.ui import look, places
from battlespirits.ui.board import card_detail
from battlespirits.ui.cardview.rows import card_row
from battlespirits.ui.cardview.sideboarding import Sheet
from battlespirits.ui.screen import Question
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.card_reader import WIDEST_CARD, CardReader
from battlespirits.ui.widgets.dialog import Dialog
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import Line, beside, fit, middle, spread, wrap
from battlespirits.ui.widgets.pager import Pager
from battlespirits.ui.widgets.picker import INDENT, Picker

_MOVES = {"left": 1, "+": 1, "=": 1, "right": -1, "-": -1, "_": -1}  # copies into the deck
_NAME = 12


class Sideboarding(Page):
    """It gives its place to the table once everyone is ready, at once if nobody has a card to swap."""

    _sheet: Sheet  # of `_player`, once it is opened

    def __init__(self, match: Match) -> None:
        self._match = match
        self._hot_seat = len(match.humans) == 2
        self._player = 1
        self._hidden = self._hot_seat
        self._dealt = False
        self._picker, self._pager = Picker(), Pager()

    def opened(self) -> None:
        self.shell.farewell.clear()
        self._next_player()

    def _next_player(self) -> None:
        self.shell.host.drop_typeahead()
        if (player := self._match.sideboarding) is None:
            live, self._dealt = self._match.next_game(), True
            self.shell.replace(places.Table(live))
            return
        self._player, self._hidden = player, self._hot_seat
        self._sheet = Sheet(self._match.sideboards[player], self.lang)
        self._picker, self._pager = Picker(len(self._sheet.cards), browsing=True), Pager()
        self._picker.headings = self._sheet.headings
        self._take_notices()

    def _take_notices(self) -> None:
        for notice in self._match.take_notices(self.lang):
            self.shell.open(Dialog(self.title(), notice, [(menus.CARRY_ON(self.lang), None)]))

    def closed(self) -> None:
        self._match.close()
        if not self._dealt and self._match.path:
            self.shell.farewell[:0] = [say.SAVED(self.lang, path=for_the_shell(self._match.path))]

    def conceal(self) -> None:
        self._hidden = self._hot_seat

    @property
    def question(self) -> Question:
        return Question(self._player if self._hot_seat else None, (self._player, self._hidden))

    @property
    def _names(self) -> dict[int, str]:
        return {player: look.cut(name, _NAME) for player, name in self._match.names(self.lang).items()}

    def title(self) -> str:
        return say.TITLE(self.lang, game=self._match.standing.game)

    def aside(self) -> str:
        return say.score(self._match.standing, self._names, self.lang)

    def body(self, width: int, height: int) -> list[Text]:
        lang, match, names = self.lang, self._match, self._names
        chooses = say.CHOOSES(lang, name=names[match.chooser], game=match.standing.game)
        if self._hidden:
            away = table.LOOK_AWAY(lang, name=names[opponent(self._player)])
            gate: list[Line] = [
                Text.assemble((f"   {away}   ", look.WARN_CHIP)),
                say.THEN_TAB(lang, name=names[self._player]),
                "",
                Text(chooses, theme.QUIET),
            ]
            return middle([fit(line, width, "center") for line in gate], width, height)
        whose = f" {say.SHOWING(lang, name=names[self._player])} "
        chip = Text.assemble((whose, look.ALERT_CHIP if self._hot_seat else look.ACCENT_CHIP))
        fault = self._sheet.fault()
        top = [
            spread(self._sheet.sizes(), chip, width),
            *wrap(Text(fault, look.BAD) if fault else Text(chooses, theme.QUIET), width),
        ]
        height -= len(top)
        left = min(width * 11 // 20, 64)
        right = min(width - left - 1, WIDEST_CARD)
        rows = self._picker.draw_each(self._sheet.row, left, height - 1, self.marks)
        columns = Text(" " * INDENT + say.COLUMNS(lang), theme.QUIET)
        card = card_detail(self._card, lang, right - 2, self.shell.settings.ascii)
        shown = self._pager.draw(card, right, height, self.marks)
        return [*top, *beside(([columns, *rows], left), (shown, right), gap=" ")]

    @property
    def _card(self) -> Face:
        return self._sheet.cards[self._picker.cursor]

    def keys(self) -> Keys:
        lang, leave = self.lang, ("Esc", say.SAVE_AND_LEAVE(self.lang))
        if self._hidden:
            return [("Tab", say.KEY_SHOW(lang, name=self._names[self._player])), leave]
        into, out = ("Left", "Right") if self.shell.settings.ascii else ("←", "→")
        return [
            ("0", say.KEY_READY(lang)),
            (into, say.KEY_IN(lang)),
            (out, say.KEY_OUT(lang)),
            (self.marks.up_down, menus.MOVE(lang)),
            leave,
        ]

    def more_keys(self) -> Keys:
        lang = self.lang
        if self._hidden:
            return ()
        return [
            (",", say.KEY_SEEN(lang)),
            ("*", say.KEY_RESET(lang)),
            *[("PgUp/PgDn", menus.SCROLL(lang))] * self._pager.scrolls,
            *[("Tab", table.HIDE(lang))] * self._hot_seat,
        ]

    def key(self, key: str) -> None:
        self.notice = ""
        if key == "escape":
            self.shell.close()
        elif key == "tab":
            self._hidden = self._hot_seat and not self._hidden
        elif not self._hidden:
            self._work(key)

    def _work(self, key: str) -> None:
        if key in _MOVES:
            self._move(_MOVES[key])
        elif key in ("enter", " "):  # away from where the card was brought
            self._move(1 if self._card.id in self._sheet.sideboard.registered.sideboard else -1)
        elif key == "*":
            self._match.reset(self._player)
        elif key == ",":
            self._show_seen()
        elif key == "0" and self._sheet.fault():
            self.notice = self._sheet.fault()
        elif key == "0":
            self._match.finish(self._player)
            self._next_player()
        elif key in ("pageup", "pagedown") and self._pager.scrolls:
            self._pager.key(key)
        else:
            self._picker.key(key)
            self._pager.top = 0
        self._take_notices()

    def _move(self, copies: int) -> None:
        if not self._match.move(self._player, self._card.id, copies):
            self.notice = self._sheet.too_few(self._card, copies)

    def _show_seen(self) -> None:
        name = self._names[opponent(self._player)]
        if seen := [faces()[number] for number in self._match.seen_by(self._player)]:
            self.shell.open(_Seen(say.SEEN(self.lang, name=name), seen))
        else:
            self.notice = say.NONE_SEEN(self.lang, name=name)


class _Seen(CardReader):
    def __init__(self, title: str, cards: list[Face]) -> None:
        super().__init__(len(cards))
        self._title, self._cards = title, cards

    def title(self) -> str:
        return self._title

    def row(self, index: int, width: int) -> Text:
        among = (face.title(self.lang) for face in self._cards)
        return card_row(self._cards[index], self.lang, width, kind=width >= 40, among=among)

    def detail(self, index: int, width: int) -> list[Text]:
        return card_detail(self._cards[index], self.lang, width, self.shell.settings.ascii)
