"""Text that may be longer than the window."""

from collections.abc import Callable, Mapping, Sequence

from rich.text import Text

from battlespirits.text import menus as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.table import SPACE
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, Page, scrolled
from battlespirits.ui.widgets.lines import Line, fit, wrap

_KEY = 14  # cells for a key's name

_WHEEL_LINES = 3


class Pager:
    """Keeps the scroll; the paragraphs are given at each draw, and wrapped again only if they change."""

    def __init__(self, at_end: bool = False) -> None:
        self.top = 0
        self._to_end = at_end
        self._height = 1
        self._wrapped: tuple[list[Line], int] = ([], 0)
        self._lines: list[Text] = []

    @property
    def scrolls(self) -> bool:
        return len(self._lines) > self._height

    @property
    def at_end(self) -> bool:
        return self.top + self._height >= len(self._lines)

    def key(self, key: str) -> bool:
        """Scroll. False if the key is not one for scrolling."""
        page, whole = max(self._height - 1, 1), len(self._lines)
        moves = {
            "up": -1,
            "down": 1,
            "wheelup": -_WHEEL_LINES,
            "wheeldown": _WHEEL_LINES,
            "pageup": -page,
            "pagedown": page,
            " ": page,
            "home": -whole,
            "end": whole,
        }
        self.top += moves.get(key, 0)
        return key in moves

    def draw(self, paragraphs: Sequence[Line], width: int, height: int, marks: theme.Marks) -> list[Text]:
        if self._wrapped != (list(paragraphs), width):
            self._wrapped = (list(paragraphs), width)
            self._lines = [line for paragraph in paragraphs for line in wrap(paragraph, width - 2)]
        last = max(len(self._lines) - height, 0)
        self.top = last if self._to_end else max(0, min(self.top, last))
        self._height, self._to_end = height, False
        return scrolled(self._lines[self.top : self.top + height], self.top, len(self._lines), width, marks)


class Reader(Page):
    """A whole screen of paragraphs, or of a function from the width to them. Esc or Enter closes it."""

    def __init__(
        self, title: str, paragraphs: Sequence[Line] | Callable[[int], Sequence[Line]], at_end: bool = False
    ) -> None:
        self._title = title
        self._paragraphs = paragraphs
        self._pager = Pager(at_end)

    def title(self) -> str:
        return self._title

    def body(self, width: int, height: int) -> list[Text]:
        given = self._paragraphs
        return self._pager.draw(given(width - 2) if callable(given) else given, width, height, self.marks)

    def keys(self) -> Keys:
        scrolling = [(self.marks.up_down, say.SCROLL(self.lang)), (SPACE(self.lang), say.PAGE(self.lang))]
        return [*(scrolling if self._pager.scrolls else []), ("Esc", say.BACK(self.lang))]

    def key(self, key: str) -> None:
        if not self._pager.key(key) and key in ("escape", "enter"):
            self.shell.close()


class KeyHelp(Reader):
    """The page behind `?`, which closes it again."""

    def __init__(self, title: Phrase, keys: Mapping[str, Phrase], lang: Lang) -> None:
        def lines(width: int) -> list[Text]:
            rows = (Text.assemble(fit(Text(key, theme.KEY), _KEY), does(lang)) for key, does in keys.items())
            return [line for row in rows for line in wrap(row, width, hang=_KEY)]

        super().__init__(title(lang), lines)

    def key(self, key: str) -> None:
        super().key("escape" if key == "?" else key)
