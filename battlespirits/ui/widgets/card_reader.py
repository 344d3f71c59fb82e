"""Cards listed on the left, and the one under the cursor in full on the right."""

from rich.text import Text

from battlespirits.text import menus as say
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside
from battlespirits.ui.widgets.pager import Pager
from battlespirits.ui.widgets.picker import Picker

WIDEST_CARD = 62


class CardReader(Page):
    def __init__(self, count: int, cursor: int = 0) -> None:
        self._picker = Picker(count, cursor)
        self._pager = Pager()

    def row(self, index: int, width: int) -> Text:
        raise NotImplementedError

    def detail(self, index: int, width: int) -> list[Text]:
        raise NotImplementedError

    def body(self, width: int, height: int) -> list[Text]:
        left = min(width // 2, 56)
        right = min(width - left - 1, WIDEST_CARD)
        listed = self._picker.draw_each(self.row, left, height, self.marks)
        shown = self._pager.draw(self.detail(self._picker.cursor, right - 2), right, height, self.marks)
        return beside((listed, left), (shown, right), gap=" ")

    def keys(self) -> Keys:
        lang = self.lang
        return [
            (f"{self.marks.up_down}/{self._picker.digits}", say.MOVE(lang)),
            *([(self.marks.left_right, say.SCROLL(lang))] if self._pager.scrolls else []),
            ("Esc", say.BACK(lang)),
        ]

    def key(self, key: str) -> None:
        if key in ("escape", "tab", "enter"):
            self.shell.close()
        elif key in ("left", "right"):
            self._pager.key("pageup" if key == "left" else "pagedown")
        else:
            self._picker.key(key)
            self._pager.top = 0
