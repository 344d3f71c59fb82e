"""A prompt_toolkit window that shows ready-made lines.

The library's own copies every character of every frame, which at 200x60 takes longer than drawing the board.
This one keeps the cells of the lines that did not change.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import Window
from prompt_toolkit.layout.mouse_handlers import MouseHandler, MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from rich.style import StyleType
from rich.text import Span, Text

from battlespirits.ui.fragments import CARET_CLASS, fragments

_char = lru_cache(maxsize=8192)(Char)


class _Row(NamedTuple):
    cells: dict[int, Char]  # by column; a plain blank needs none
    caret: int | None


class Canvas(Window):
    """It fills the terminal. `lines` is given its width and height; `mouse` gets positions in cells."""

    def __init__(self, lines: Callable[[int, int], Sequence[Text]], mouse: MouseHandler) -> None:
        super().__init__()
        self._lines, self._mouse = lines, mouse

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        for y, line in enumerate(self._lines(width, height)[:height]):
            row = _row(line.plain, line.style, tuple(line.spans))
            screen.data_buffer[y].update(row.cells)
            if row.caret is not None:
                screen.set_cursor_position(self, Point(min(row.caret, width - 1), y))
        screen.height, screen.show_cursor = height, False
        screen.visible_windows_to_write_positions[self] = write_position
        mouse_handlers.set_mouse_handler_for_range(0, width, 0, height, self._mouse)


@lru_cache(maxsize=256)
def _row(plain: str, base: StyleType, spans: tuple[Span, ...]) -> _Row:
    cells: dict[int, Char] = {}
    x, last, caret = 0, 0, None
    for style, text in fragments(Text(plain, base, spans=list(spans))):
        if caret is None and CARET_CLASS in style:
            caret = x
        for letter in text:
            char = _char(letter, style)
            if not char.width:  # an accent, which joins the letter before it
                cells[last] = _char((cells[last].char if last in cells else " ") + letter, style)
                continue
            if style or letter != " ":
                cells[x] = char
            if char.width > 1:
                cells[x + 1] = _char("", "")
            last, x = x, x + char.width
    return _Row(cells, caret)
