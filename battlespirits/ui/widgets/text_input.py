"""One line of typed text."""

from rich.cells import cell_len
from rich.text import Text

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
        caret = self._caret = min(self._caret, len(self.text))
        moves = {"left": max(caret - 1, 0), "right": caret + 1, "home": 0, "end": len(self.text)}
        if len(key) == 1:
            self.paste(key)
        elif key in moves:
            self._caret = moves[key]
        elif key == "backspace":
            self._caret = moves["left"]
            self.text = self.text[: self._caret] + self.text[caret:]
        elif key == "delete":
            self.text = self.text[:caret] + self.text[caret + 1 :]
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        """Insert as much as fits."""
        for char in filter(str.isprintable, text):
            if cell_len(self.text + char) > self.limit or len(self.text) >= self.limit:
                break
            self.text = self.text[: self._caret] + char + self.text[self._caret :]
            self._caret += 1

    def draw(self, width: int, placeholder: str = "", focused: bool = True) -> Text:
        line = Text(self.text + " ") if self.text else Text(placeholder + " ", theme.QUIET)
        if focused:
            caret = min(self._caret, len(self.text))
            line.stylize(CARET, caret, caret + 1)
            while caret and cell_len(line.plain[: caret + 1]) > width:
                line, caret = line[1:], caret - 1
        line.truncate(width, overflow="crop")
        return fit(line, width)
