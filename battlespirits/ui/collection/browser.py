"""Looking through all the cards."""

from rich.text import Text

from battlespirits.text import collection as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.menus import BACK, MOVE
from battlespirits.ui import look
from battlespirits.ui.board.detail import card_detail
from battlespirits.ui.cardview.rows import card_row
from battlespirits.ui.collection.card_list import CardList
from battlespirits.ui.screen import Shell
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside, fit
from battlespirits.ui.widgets.pager import Reader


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

    def __init__(self) -> None:
        self._list = CardList()

    @property
    def typing(self) -> bool:
        return self._list.typing

    def title(self) -> str:
        return say.CARDS(self.lang)

    def aside(self) -> str:
        matches = 0 if self._list.nearest else len(self._list.shown)
        return say.SHOWN_OF(self.lang, count=matches, total=len(faces()))

    def body(self, width: int, height: int) -> list[Text]:
        lang, roomy = self.lang, width >= 100
        left = min(width // 2 + 6, 64) if roomy else 34
        right = min(width - left - 2, 70)

        def row(face: Face, room: int) -> Text:
            return card_row(face, lang, room, number=roomy, kind=roomy or lang == "zh")

        rows = self._list.draw(row, lang, left, height - 2, self.marks)
        card = card_beside(self.shell, self._list.face, right, height - 2, "Enter")
        return [self._list.draw_search(lang, width), Text(), *beside((rows, left), (card, right))]

    def keys(self) -> Keys:
        lang, marks = self.lang, self.marks
        if self._list.searching:
            return self._list.search_keys(lang, marks)
        return [
            ("/", say.KEY_SEARCH(lang)),
            (marks.left_right, say.KEY_COLOR(lang)),
            *([(f"{self._list.picker.digits}/Enter", say.KEY_OPEN(lang))] if self._list.shown else []),
            (marks.up_down, MOVE(lang)),
            ("Esc", (say.KEY_CLEAR if self._list.narrowed else BACK)(lang)),
        ]

    def key(self, key: str) -> None:
        if not self._list.search_key("/" if key == "tab" and not self._list.searching else key):
            self._list_key(key)
        self.notice = self._list.notice(self.lang)

    def paste(self, text: str) -> None:
        self._list.paste(text)
        self.notice = self._list.notice(self.lang)

    def _list_key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif key in ("left", "right"):
            self._list.turn("color", -1 if key == "left" else 1)
        elif self._list.picker.key(key) and self._list.face:
            open_card(self.shell, self._list.face)
