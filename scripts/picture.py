"""Draw a captured terminal screen as a PNG, on an exact grid of cells.

    tmux capture-pane -e -p | python scripts/picture.py screen.png [--light]

Needs Pillow, and the fonts DejaVu Sans Mono and Noto Sans CJK, which are found through fontconfig.
"""

import argparse
import subprocess
import sys
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.color import blend_rgb
from rich.color_triplet import ColorTriplet
from rich.console import Console
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from rich.text import Text

WIDTH, HEIGHT, BASELINE, MARGIN = 9, 19, 14, 10  # in pixels


def _palette(colors: str) -> list[tuple[int, int, int]]:
    return [(red, green, blue) for red, green, blue in map(bytes.fromhex, colors.split())]


_NORMAL = _palette("000000 cd3131 0dbc79 c4a000 2472c8 bc3fbc 11a8cd d0d0d0")
_BRIGHT = _palette("666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff")
DARK = TerminalTheme((24, 24, 28), (220, 220, 220), _NORMAL, _BRIGHT)
LIGHT = TerminalTheme((255, 255, 255), (32, 32, 32), _NORMAL, _BRIGHT)

# Terminals draw these themselves, so that neighbours join: as (left, top, right, bottom) parts of a cell.
_BLOCKS = {
    **{block: (0, 1 - eighths / 8, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    "▀": (0, 0, 1, 0.5),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
}


def picture(ansi: str, theme: TerminalTheme = DARK) -> Image.Image:
    lines = Text.from_ansi(ansi.removesuffix("\n")).split("\n", allow_blank=True)
    columns = max(80, *(line.cell_len for line in lines))
    size = (columns * WIDTH + 2 * MARGIN, len(lines) * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, theme.background_color)
    console = Console()
    for row, line in enumerate(lines):
        column = 0
        for text, style, _ in line.render(console):
            for char in text:
                if cell_len(char):
                    cell = _cell(char, style or Style(), theme)
                    image.paste(cell, (MARGIN + column * WIDTH, MARGIN + row * HEIGHT))
                    column += cell_len(char)
    return image


@cache
def _cell(char: str, style: Style, theme: TerminalTheme) -> Image.Image:
    ink, paper = _colors(style, theme)
    width = WIDTH * cell_len(char)
    cell = Image.new("RGB", (width, HEIGHT), paper)
    draw = ImageDraw.Draw(cell)
    if char in _BLOCKS:
        left, top, right, bottom = _BLOCKS[char]
        cell.paste(ink, (int(left * width), int(top * HEIGHT), int(right * width), int(bottom * HEIGHT)))
    elif "\u2500" <= char <= "\u257f":  # a size larger, for lines to reach the edges
        draw.text((width // 2, BASELINE + 1), char, ink, _font("DejaVu Sans Mono", False, 17), anchor="ms")
    else:
        family, size, drop = ("Noto Sans CJK SC", 16, 1) if width > WIDTH else ("DejaVu Sans Mono", 15, 0)
        draw.text((width / 2, BASELINE + drop), char, ink, _font(family, bool(style.bold), size), anchor="ms")
    for wanted, y in ((style.underline, BASELINE + 2), (style.strike, HEIGHT // 2)):
        if wanted:
            draw.line((0, y, width, y), ink)
    return cell


def _colors(style: Style, theme: TerminalTheme) -> tuple[ColorTriplet, ColorTriplet]:
    ink = style.color.get_truecolor(theme) if style.color else theme.foreground_color
    paper = style.bgcolor.get_truecolor(theme, foreground=False) if style.bgcolor else theme.background_color
    if style.reverse:
        ink, paper = paper, ink
    return (blend_rgb(ink, paper, 0.45) if style.dim else ink), paper


@cache
def _font(family: str, bold: bool, size: int) -> ImageFont.FreeTypeFont:
    query = ["fc-match", "--format=%{index} %{file}", f"{family}:{'bold' if bold else 'regular'}"]
    index, path = subprocess.check_output(query, text=True).split(" ", 1)
    return ImageFont.truetype(path, size, index=int(index))


def save(image: Image.Image, path: Path) -> None:
    """With a palette, which makes the file a third of the size."""
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("png", type=Path)
    parser.add_argument("--light", action="store_true", help="a light background")
    args = parser.parse_args()
    save(picture(sys.stdin.buffer.read().decode(), LIGHT if args.light else DARK), args.png)


if __name__ == "__main__":
    main()
