"""One line of typed text."""

import re

from rich.cells import cell_len
from rich.text import Text

from battlespirits.ui.cells import graphemes, head, tail
from battlespirits.ui.screen import CARET
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import fit


class TextInput:
    def __init__(self, text: str = "", limit: int = 40) -> None:
        """`limit` counts cells, so a Chinese character is two."""
        self.text = text
        self.limit = limit
        self._caret = len(text)

    def key(self, key: str) -> bool:
        """Edit the text. False if the key is not one for editing."""
        before, after = self._sides()
        left, right = len(before) - _last(before), len(before) + _first(after)
        moves = {"left": left, "right": right, "home": 0, "end": len(self.text)}
        if len(key) == 1:
            self._insert(key)
        elif key in moves:
            self._caret = moves[key]
        elif key == "backspace":
            self.text, self._caret = self.text[:left] + after, left
        elif key == "delete":
            self.text = before + self.text[right:]
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        """Insert as much as fits, as one line."""
        self._insert(re.sub(r"[\t\r\n]+", " ", text.strip("\r\n")[: 8 * self.limit]))

    def _sides(self) -> tuple[str, str]:
        return self.text[: self._caret], self.text[self._caret :]

    def _insert(self, text: str) -> None:
        before, after = self._sides()
        wanted = before + "".join(char for char in text if char.isprintable() or char == "\u3000")
        # Accents take no cells, so the characters need a limit too.
        fitting = head(wanted[: 4 * self.limit - len(after)], self.limit - cell_len(after))
        before = max(before, fitting, key=len)
        self.text, self._caret = before + after, len(before)

    def draw(self, width: int, placeholder: str = "", focused: bool = True) -> Text:
        before, after = self._sides() if focused else ("", self.text)
        after = f"{after if self.text else placeholder} "
        under = _first(after)
        before = tail(before, width - cell_len(after[:under]))
        line = Text(head(before + after, width), "" if self.text else theme.QUIET)
        if focused:
            line.stylize(CARET, len(before), len(before) + under)
        return fit(line, width)


def _first(text: str) -> int:
    """How many characters its first grapheme has."""
    return len(graphemes(text)[0]) if text else 0


def _last(text: str) -> int:
    return len(graphemes(text)[-1]) if text else 0
