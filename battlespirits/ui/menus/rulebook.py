"""The rules, a chapter at a time; from the menu, the guided game heads the list."""

from rich.text import Text

from battlespirits.text import menus as say
from battlespirits.text.phrase import Phrase
from battlespirits.text.rulebook import CHAPTERS
from battlespirits.text.table import SPACE
from battlespirits.ui import places
from battlespirits.ui.clicks import WHEEL, click
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside
from battlespirits.ui.widgets.pager import Pager
from battlespirits.ui.widgets.picker import DIGITS, Picker

_CONTENTS, _GAP, _WIDEST_TEXT = 25, 3, 78


class Rulebook(Page):
    chapters: tuple[tuple[Phrase, Phrase], ...] = CHAPTERS
    numbers = DIGITS

    def __init__(self, chapter: int = 0) -> None:
        self._picker = Picker(len(self.chapters), chapter, self.numbers)
        self._pager = Pager()

    def title(self) -> str:
        return say.RULES(self.lang)

    def body(self, width: int, height: int) -> list[Text]:
        contents = self._picker.draw(
            [name(self.lang) for name, _ in self.chapters], _CONTENTS, height, self.marks
        )
        name, text = self.chapters[self._picker.cursor]
        room = min(width - _CONTENTS - _GAP, _WIDEST_TEXT)
        page = self._pager.draw([text(self.lang)], room, height - 2, self.marks)
        heading = [Text(name(self.lang), theme.HEADING), Text()]
        return beside((contents, _CONTENTS), ([*heading, *page], room), gap=" " * _GAP)

    def keys(self) -> Keys:
        lang = self.lang
        return [
            (f"{self.marks.up_down}/{self._picker.digits}", say.CHAPTER(lang)),
            (SPACE(lang), say.PAGE(lang)),
            *([(self.marks.left_right, say.SCROLL(lang))] if self._pager.scrolls else []),
            ("Esc", say.BACK(lang)),
        ]

    def key(self, key: str) -> None:
        chapter = self._picker.cursor
        if key == "escape":
            self.shell.close()
        elif key in (" ", "enter", "pagedown"):
            if self._pager.at_end:
                self._picker.key("down")
            else:
                self._pager.key("pagedown")
        elif key in ("left", "right", "pageup", *WHEEL):
            self._pager.key({"left": "up", "right": "down"}.get(key, key))
        else:
            self._picker.key(key)
        if self._picker.cursor != chapter:
            self._pager.top = 0


class HowToPlay(Rulebook):
    chapters = ((say.GUIDED_GAME, say.GUIDED_GAME_HELP), *CHAPTERS)
    numbers = ("0", *DIGITS)  # so that a chapter has the same number here as in a game

    def title(self) -> str:
        return say.HOW_TO_PLAY(self.lang)

    def keys(self) -> Keys:
        return [*([] if self._picker.cursor else [("Enter", say.BEGIN(self.lang))]), *super().keys()]

    def key(self, key: str) -> None:
        if key in ("enter", "0", click("item", 0)) and not self._picker.cursor:
            self.shell.open(places.GuidedGame())
        else:
            super().key(key)
