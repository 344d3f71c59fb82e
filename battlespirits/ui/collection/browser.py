"""Looking through all the cards."""

from functools import partial

from rich.text import Text

from battlespirits.text import collection as say
from battlespirits.text.faces import Face
from battlespirits.text.menus import BACK, MOVE
from battlespirits.ui import look
from battlespirits.ui.board.detail import card_detail
from battlespirits.ui.collection.card_list import CardList
from battlespirits.ui.screen import Shell
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside, fit
from battlespirits.ui.widgets.pager import KeyHelp, Reader


def open_card(shell: Shell, face: Face) -> None:
    """The whole card, on a screen of its own."""
    lang, ascii = shell.settings.lang, shell.settings.ascii
    shell.open(Reader(face.title(lang), lambda width: card_detail(face, lang, min(width, 76), ascii)))


def card_beside(shell: Shell, face: Face | None, width: int, height: int, key: str) -> list[Text]:
    """As much of the card as fits. If that is not all, its border names the `key` that opens it."""
    settings = shell.settings
    lines = card_detail(face, settings.lang, width, settings.ascii) if face else []
    if len(lines) <= height:
        return lines
    more = Text(f" {say.MORE_WITH(settings.lang, key=key)} ", look.ACCENT)
    border = Text.assemble(lines[-1][: width - more.cell_len - 2], more, lines[-1][width - 2 :])
    return [*lines[: height - 1], fit(border, width)]


class CardBrowser(Page):
    leaves_on_q = False  # any letter begins a search

    def opened(self) -> None:
        self._list = CardList(self.lang)

    @property
    def typing(self) -> bool:
        return self._list.typing

    def title(self) -> str:
        return say.CARDS(self.lang)

    def aside(self) -> str:
        return self._list.heading()

    def body(self, width: int, height: int) -> list[Text]:
        lang, roomy, bar = self.lang, width >= 100, self._list.bar
        left = min(width // 2 + 6, 72) if roomy else 36 + 2 * (lang == "zh")
        right = min(width - left - 2, 70)
        top = [*bar.draw(width), *[Text()] * (height > 24)]
        height -= len(top)

        rows = self._list.draw(partial(self._list.row, number=roomy, kind=roomy), left, height, self.marks)
        values = bar.draw_values(min(right, 34), height, self.marks)
        card = values or card_beside(self.shell, self._list.face, right, height, "Enter")
        return [*top, *beside((rows, left), (card, right))]

    def keys(self) -> Keys:
        lang, marks = self.lang, self.marks
        if self._list.searching:
            return self._list.bar.keys(marks)
        on_card = [(f"{self._list.picker.digits}/Enter", say.KEY_OPEN), ("*", say.KEY_GOES_WITH)]
        keys = [
            ("/", say.KEY_SEARCH),
            *(on_card if self._list.shown else []),
            ("Esc", say.KEY_CLEAR if self._list.narrowed else BACK),
            (marks.left_right, say.KEY_COLOR),
            (marks.up_down, MOVE),
            ("?", say.KEY_HELP),
        ]
        return [(key, meaning(lang)) for key, meaning in keys]

    def key(self, key: str) -> None:
        if not self._list.search_key("/" if key == "tab" and not self._list.searching else key):
            self._list_key(key)
        self.notice = self._list.notice()

    def paste(self, text: str) -> None:
        self._list.paste(text)
        self.notice = self._list.notice()

    def _list_key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif key == "?":
            self.shell.open(KeyHelp(say.KEYS_TITLE, say.BROWSER_KEYS, self.lang))
        elif key in ("left", "right"):
            self._list.turn("color", -1 if key == "left" else 1)
        elif key == "*" and self._list.face:
            self._list.go_with(self._list.face)
        elif (self._list.picker.key(key) or key == ".") and self._list.face:
            open_card(self.shell, self._list.face)
