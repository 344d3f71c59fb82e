"""The game's name in large letters."""

from rich.text import Text

from battlespirits.ui.widgets import theme

_NAME = "BATTLE SPIRITS"
_LETTERS = {  # rows of pixels
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "E": "#### #... ###. #... ####",
    "I": "### .#. .#. .#. ###",
    "L": "#... #... #... #... ####",
    "P": "###. #..# ###. #... #...",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    " ": ".. .. .. .. ..",
}
# The six colours of the game, in tones that show on any background.
_COLORS = [f"color({number})" for number in (167, 134, 103, 136, 29, 32)]
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def logo(ascii: bool) -> list[Text]:
    """Three lines."""
    if ascii:
        name = "  ".join(_NAME)
        rule = Text("=" * (len(name) + 4), theme.QUIET)
        return [rule, Text(name, theme.KEY), rule]
    colors = [_COLORS[place * len(_COLORS) // len(_NAME)] for place in range(len(_NAME))]
    return [Text(" ").join(map(Text, row, colors)) for row in zip(*map(_letter, _NAME), strict=True)]


def _letter(letter: str) -> list[str]:
    """Each cell holds two pixels, one above the other."""
    rows = _LETTERS[letter].split()
    rows.append("." * len(rows[0]))
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(rows[::2], rows[1::2], strict=True)
    ]
