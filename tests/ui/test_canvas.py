"""Lines as the cells of a terminal."""

from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from rich.text import Text

from battlespirits.ui.canvas import Canvas
from battlespirits.ui.screen import CARET


def test_wide_letters_accents_styles_and_the_caret():
    lines = [Text("a b"), Text.assemble("战e\u0301", (" ", CARET)), Text("a b", "bold")]
    canvas, screen = Canvas(lambda width, height: lines, print), Screen()
    canvas.write_to_screen(screen, MouseHandlers(), WritePosition(0, 0, 9, 3), "", False, None)
    rows = screen.data_buffer
    assert [rows[1][x].char for x in range(4)] == ["战", "", "e\u0301", " "]
    assert ["bold" in rows[y][1].style for y in (0, 2)] == [False, True]
    assert tuple(screen.get_cursor_position(canvas)) == (3, 1)
