"""A question that is answered with a line of text."""

from collections.abc import Callable

from rich.cells import cell_len
from rich.text import Text

from battlespirits.text.collection import PASTED
from battlespirits.text.menus import BACK, DONE
from battlespirits.text.plain import plain
from battlespirits.ui.cells import cut
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import middle, wrap
from battlespirits.ui.widgets.text_input import TextInput

_WIDTH = 72
_LONGEST = 1000


class Ask(Page):
    """`take` closes this screen if the answer will do, and otherwise returns why not.

    `default` is shown faintly, and is the answer if nothing is typed.
    """

    def __init__(
        self, title: str, question: str, take: Callable[[str], str | None], default: str = ""
    ) -> None:
        self._title, self._question, self._take, self._default = title, question, take, default
        self._field = TextInput(limit=_LONGEST)
        self._objection = ""

    @property
    def typing(self) -> bool:
        return True

    def title(self) -> str:
        return self._title

    def body(self, width: int, height: int) -> list[Text]:
        inner = _WIDTH - 4
        typed = Text.assemble((f"{self.marks.cursor} ", theme.KEY), self._draw_answer(inner - 2))
        objection = [Text(), *wrap(Text(self._objection, theme.WARNING), inner)] if self._objection else []
        lines = [Text(), *wrap(self._question, inner), Text(), typed, *objection[: height - 8], Text()]
        return middle(box(lines, _WIDTH, self.marks), width, height)

    def _draw_answer(self, width: int) -> Text:
        return self._field.draw(width, self._default)

    def _answer(self) -> str:
        return self._field.text.strip() or self._default

    def keys(self) -> Keys:
        return [("Enter", DONE(self.lang)), ("Esc", BACK(self.lang))]

    def key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif key == "enter":
            self._objection = self._take(self._answer()) or ""
        elif self._field.key(key):
            self._objection = ""

    def paste(self, text: str) -> None:
        self._field.paste(text)
        self._objection = ""


class AskAtLength(Ask):
    """The answer may also be a paste of any length, which is kept whole and can only be replaced."""

    _pasted = ""

    def _draw_answer(self, width: int) -> Text:
        if not self._pasted:
            return super()._draw_answer(width)
        lines = self._pasted.strip().splitlines()
        return Text(
            PASTED(self.lang, start=cut(plain(lines[0]), width - 20), count=len(lines)), theme.SELECTED
        )

    def _answer(self) -> str:
        return self._pasted or super()._answer()

    def key(self, key: str) -> None:
        if len(key) == 1 or key in ("backspace", "delete"):
            self._pasted = ""
        super().key(key)

    def paste(self, text: str) -> None:
        line = text.strip()
        if line.isprintable() and cell_len(line + self._field.text) < _LONGEST:
            self._pasted = ""
            super().paste(text)
        else:
            self._pasted, self._field.text, self._objection = text, "", ""
