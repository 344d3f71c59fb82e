"""A question in a box. It closes before the answer's action runs, and Esc answers nothing."""

from collections.abc import Callable, Sequence

from rich.text import Text

from battlespirits.text import menus as say
from battlespirits.text.phrase import Lang
from battlespirits.ui.clicks import WHEEL
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import Line, middle
from battlespirits.ui.widgets.pager import Pager
from battlespirits.ui.widgets.picker import Picker

Answer = tuple[Line, Callable[[], object] | None]  # its label, and what it does

_WIDTH = 72


class Dialog(Page):
    def __init__(self, title: str, question: Line, answers: Sequence[Answer], cursor: int = 0) -> None:
        self._title = title
        self._question = question
        self._answers = answers
        self._picker = Picker(len(answers), cursor)
        self._pager = Pager()

    def title(self) -> str:
        return self._title

    def body(self, width: int, height: int) -> list[Text]:
        inner = _WIDTH - 4
        answers = self._picker.draw([label for label, _ in self._answers], inner, height // 2, self.marks)
        question = self._pager.draw([self._question], inner, height - len(answers) - 5, self.marks)
        return middle(box(["", *question, "", *answers, ""], _WIDTH, self.marks), width, height)

    def keys(self) -> Keys:
        scrolling = [("PgUp/PgDn", say.SCROLL(self.lang))] if self._pager.scrolls else []
        if len(self._answers) == 1:
            return [*scrolling, ("Enter", say.CARRY_ON(self.lang).lower())]
        return [
            (self.marks.up_down, say.MOVE(self.lang)),
            (f"{self._picker.digits}/Enter", say.CHOOSE(self.lang)),
            *scrolling,
            ("Esc", say.BACK(self.lang)),
        ]

    def key(self, key: str) -> None:
        if key in ("escape", "0"):
            self.shell.close()
        elif key in ("pageup", "pagedown") or (key in WHEEL and self._pager.scrolls):
            self._pager.key(key)
        elif self._picker.key(key):
            self.shell.close()
            if action := self._answers[self._picker.cursor][1]:
                action()


def confirm(title: str, question: Line, lang: Lang, yes: Callable[[], object]) -> Dialog:
    """`1` is yes. The cursor starts on no, so that a stray Enter does no harm."""
    return Dialog(title, question, [(say.YES(lang), yes), (say.NO(lang), None)], cursor=1)
