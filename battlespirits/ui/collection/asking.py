"""A question that is answered with a line of text."""

from collections.abc import Callable

from rich.text import Text

from battlespirits.text.menus import BACK, DONE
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
        typed = Text.assemble(
            (f"{self.marks.cursor} ", theme.KEY), self._field.draw(inner - 2, self._default)
        )
        objection = [Text(), *wrap(Text(self._objection, theme.WARNING), inner)] if self._objection else []
        lines = [Text(), *wrap(self._question, inner), Text(), typed, *objection[: height - 8], Text()]
        return middle(box(lines, _WIDTH, self.marks), width, height)

    def keys(self) -> Keys:
        return [("Enter", DONE(self.lang)), ("Esc", BACK(self.lang))]

    def key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif key == "enter":
            self._objection = self._take(self._field.text.strip() or self._default) or ""
        elif self._field.key(key):
            self._objection = ""

    def paste(self, text: str) -> None:
        self._field.paste(text)
