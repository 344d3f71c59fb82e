"""The few styles and marks that the widgets share. All read well on dark and on light backgrounds."""

from typing import NamedTuple

TITLE = "bold #ffffff on #005f87"
SELECTED = "bold #ffffff on #005f87"
KEY = "bold #0087d7"
HEADING = "bold #af8700"
QUIET = "#808080"
WARNING = "bold #d75f00"


class Marks(NamedTuple):
    cursor: str
    above: str  # there is more that way
    below: str
    up_down: str  # the arrow keys
    left_right: str
    across: str
    upright: str
    corners: str  # in reading order
    thumb: str  # of a scroll bar


_UNICODE = Marks("▸", "↑", "↓", "↑↓", "←→", "─", "│", "╭╮╰╯", "┃")
_ASCII = Marks(">", "^", "v", "Up/Down", "Left/Right", "-", "|", "++++", "#")


def marks(ascii: bool) -> Marks:
    return _ASCII if ascii else _UNICODE
