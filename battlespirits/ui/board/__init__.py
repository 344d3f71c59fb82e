"""Drawing a board and its cards. It needs only plain data, so a live game and a record look the same."""

from rich.text import Text

from battlespirits.ui.board import compact, large
from battlespirits.ui.board.detail import card_detail
from battlespirits.ui.board.log import log_lines
from battlespirits.ui.board.scene import Mark, Panel, Scene, Spot, Tray

__all__ = [
    "Mark",
    "Panel",
    "Scene",
    "Spot",
    "Tray",
    "card_detail",
    "draw_board",
    "is_large",
    "log_lines",
]


def is_large(width: int, height: int) -> bool:
    """Whether there is room for bordered cards."""
    return width >= large.MIN_WIDTH and height >= large.MIN_HEIGHT


def draw_board(scene: Scene, width: int, height: int | None = None) -> list[Text]:
    """Exactly `height` lines that end with the scene's footer; without one, as many as show every card."""
    if height is not None and is_large(width, height):
        return large.draw(scene, width, height)
    return compact.draw(scene, width, height)
