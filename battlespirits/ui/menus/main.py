"""The first screen. What needs the engine is imported only when it is chosen, so this opens at once."""

from collections.abc import Callable

from rich.text import Text

from battlespirits.home import home
from battlespirits.text import menus as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.ui import places
from battlespirits.ui.menus.logo import logo
from battlespirits.ui.menus.preferences import Preferences, keep
from battlespirits.ui.screen import Screen
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import box, key_line
from battlespirits.ui.widgets.lines import fill, fit, middle
from battlespirits.ui.widgets.picker import DIGITS, Picker
from battlespirits.version import __version__

_WIDTH, _LABEL = 68, 18


def _how_to_play() -> Screen:
    from battlespirits.ui.menus.rulebook import HowToPlay  # its chapter on keywords reads keywords.yaml

    return HowToPlay()


_DOORS: dict[Phrase, Callable[[], Screen | places.Place]] = {
    say.PUZZLES: places.Puzzles,
    say.TWO_PLAYERS: lambda: places.NewGame(against_bot=False),
    say.AGAINST_BOT: lambda: places.NewGame(against_bot=True),
    say.RESUME: lambda: places.SavedGames(resuming=True),
    say.REPLAYS: lambda: places.SavedGames(resuming=False),
    say.COLLECTION: places.Collection,
    say.HOW_TO_PLAY: _how_to_play,
    say.SETTINGS: Preferences,
}
_LANGUAGE, _QUIT = len(_DOORS), len(_DOORS) + 1  # the two rows after them
_NUMBERS = ("0", *DIGITS)


class MainMenu(Screen):
    def __init__(self) -> None:
        self._picker = Picker(_QUIT + 1, list(_DOORS).index(say.TWO_PLAYERS), _NUMBERS)
        self._notice = ""
        self._newcomer = _never_played()

    def resumed(self) -> None:
        self._newcomer = _never_played()

    @property
    def _other_language(self) -> Lang:
        return "en" if self.lang == "zh" else "zh"

    def draw(self, width: int, height: int) -> list[Text]:
        lang, ascii, other = self.lang, self.shell.settings.ascii, self._other_language
        marks, tall = theme.marks(ascii), height >= 28
        items = [(door(lang), say.BLURBS[door](lang)) for door in _DOORS]
        items += [(say.LANGUAGES[other], say.SWITCH_TO[other]), (say.LEAVE(lang), "")]
        rows = [Text.assemble(fit(Text(name, "bold"), _LABEL), (blurb, theme.QUIET)) for name, blurb in items]
        menu = self._picker.draw(rows, _WIDTH - 4, len(rows), marks)
        guided = _NUMBERS[list(_DOORS).index(say.HOW_TO_PLAY)]
        hint = say.NEWCOMER(lang, key=guided) if self._newcomer else ""
        lines = [
            *logo(ascii),
            *[Text()] * tall,
            Text.assemble(("S A G A", "bold"), "   ", (say.TAGLINE(lang), theme.QUIET)),
            Text(),
            *box(["", *menu, ""], _WIDTH, marks),
            Text(self._notice, theme.WARNING) if self._notice else Text(hint, theme.HEADING),
            *[Text()] * tall,
            Text(say.UNOFFICIAL(lang, version=__version__), theme.QUIET),
        ]
        keys = [
            (marks.up_down, say.MOVE(lang)),
            (f"{self._picker.digits}/Enter", say.CHOOSE(lang)),
            (_NUMBERS[_QUIT], say.QUIT(lang)),
        ]
        body = middle([fit(line, width, "center") for line in lines], width, height - 1)
        return [*fill(body, height - 1), key_line(keys, width)]

    def key(self, key: str) -> None:
        self._notice = ""
        if key == "escape":  # not an exit, since it is easy to press once too often on the way back here
            self._picker.cursor = _QUIT
        elif key in ("q", "Q"):
            self.shell.close()
        elif self._picker.key(key):
            self._enter(self._picker.cursor)

    def _enter(self, row: int) -> None:
        if row == _QUIT:
            self.shell.close()
        elif row == _LANGUAGE:
            self._notice = keep(self.shell.settings, "lang", self._other_language)
        else:
            self.shell.open(list(_DOORS.values())[row]())


def _never_played() -> bool:
    try:
        return not any(home().glob("games/*"))
    except OSError:
        return True
