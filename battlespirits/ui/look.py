"""The colours and glyphs of cards, and fitting their names into cells.

A colour is either a mid-tone, which reads on dark and light backgrounds, or a chip with both of its colours
set. No state is told by colour alone, and no glyph is an emoji.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from battlespirits.text.badges import LETTERS
from battlespirits.text.phrase import Lang
from battlespirits.ui import cells
from battlespirits.ui.cells import cut as cut
from battlespirits.ui.cells import cut_left as cut_left
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import spread


class Palette(NamedTuple):
    ink: str  # on the terminal's own background
    chip: str


PALETTES: dict[str, Palette] = {
    "red": Palette("color(167)", "color(231) on color(124)"),
    "purple": Palette("color(134)", "color(231) on color(55)"),
    "white": Palette("color(103)", "color(16) on color(252)"),
    "yellow": Palette("color(136)", "color(16) on color(220)"),
    "green": Palette("color(29)", "color(231) on color(22)"),
    "blue": Palette("color(32)", "color(231) on color(25)"),
}

_COLORLESS = Palette(theme.QUIET, "color(253) on color(240)")

FAINT = theme.QUIET
STRONG = "bold"
GOOD = "bold #239a3b"
BAD = "bold color(167)"
WARN = theme.WARNING
ACCENT = theme.KEY
KEYWORD = theme.HEADING
CORE = "color(32)"
SOUL = "bold color(197)"
LIFE = "color(161)"
SELECTED = "bold reverse"
MUTED_CHIP = "color(253) on color(240)"
ACCENT_CHIP = theme.TITLE
ALERT_CHIP = "bold color(231) on color(160)"
WARN_CHIP = "bold color(16) on color(214)"
GOOD_CHIP = "bold color(231) on color(28)"


class Box(NamedTuple):
    top_left: str
    top_right: str
    bottom_left: str
    bottom_right: str
    across: str
    down: str


class Glyphs(NamedTuple):
    round: Box = Box(*"╭╮╰╯─│")
    square: Box = Box(*"┌┐└┘─│")
    heavy: Box = Box(*"┏┓┗┛━┃")
    dashed: Box = Box(*"┌┐└┘╌╎")
    double: Box = Box(*"╔╗╚╝═║")
    core: str = "●"
    soul: str = "★"
    socket: str = "○"  # a core that the next level still needs
    life: str = "■"
    life_lost: str = "□"
    back: str = "▒"  # of a card
    cursor: str = "►"
    picked: str = "✓"
    attacker: str = "»"
    blocker: str = "■"
    left: str = "◄"
    right: str = "►"
    up: str = "▲"
    down: str = "▼"
    then: str = "›"
    cut: str = cells.CUT


UNICODE = Glyphs()
ASCII = Glyphs(
    round=Box(*"..''-|"),
    square=Box(*"++++-|"),
    heavy=Box(*"####=#"),
    dashed=Box(*".....:"),
    double=Box(*"++++=!"),
    core="o",
    soul="*",
    socket="_",
    life="#",
    life_lost="-",
    back="/",
    cursor=">",
    picked="+",
    attacker="!",
    blocker="#",
    left="<",
    right=">",
    up="^",
    down="v",
    then=">",
    cut=cells.ASCII_CUT,
)


def glyphs(ascii: bool) -> Glyphs:
    return ASCII if ascii else UNICODE


def palette(colors: Sequence[str]) -> Palette:
    """The palette of a card with these colours: its first's."""
    return PALETTES.get(colors[0] if colors else "", _COLORLESS)


def letter(color: str, lang: Lang) -> str:
    return LETTERS[color](lang) if color in LETTERS else "?"


def chip(color: str, text: str) -> Text:
    """`text` on that colour."""
    return Text.assemble((text, palette([color]).chip))


def gem(symbol: str, lang: Lang, count: object = "") -> Text:
    """A colour's letter on that colour. A split symbol, such as red/purple, has both."""
    *first, last = symbol.split("/")
    halves = [chip(color, f"{letter(color, lang)}/") for color in first]
    return Text.assemble(*halves, chip(last, f"{letter(last, lang)}{count}"))


def join(parts: Iterable[Text | str], gap: Text | str = "  ") -> Text:
    """The parts that are not empty, with `gap` between them."""
    return Text.assemble(*[piece for part in parts if part for piece in (gap, part)][1:])


def rule(title: Text | str, width: int, marks: Glyphs, right: Text | str = "") -> Text:
    """A line across, with a title near its left end and a note near its right."""
    across = marks.square.across
    end = Text.assemble(" ", right, " ", (across, FAINT)) if right else Text()
    start = Text.assemble((across, FAINT), " ", title, " ") if title else Text()
    spare = width - start.cell_len - end.cell_len
    if spare < 0:
        return spread(start, end, width)
    return Text.assemble(start, (across * spare, FAINT), end)


def window(count: int, room: int, keep: int = 0) -> range:
    """Which `room` of `count` items to show so that item `keep` is among them, near the middle."""
    start = max(0, min(keep - room // 2, count - room))
    return range(start, min(count, start + room))
