"""What surrounds a screen's content: a title bar, boxes, a scroll bar, and the line that names the keys."""

import re
from collections.abc import Sequence

from rich.style import StyleType
from rich.text import Text

from battlespirits.ui.clicks import clickable, clicks
from battlespirits.ui.screen import Screen
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import Line, chain, fill, fit, spread, styled

Keys = Sequence[tuple[str, str]]  # each a key's name and what it does

_MARGIN = 2

_KEYS_NAMED = {
    "enter": ("Enter",),
    "escape": ("Esc",),
    "tab": ("Tab",),
    " ": ("Space", "空格"),
    "backspace": ("Backspace", "Bksp", "退格"),
    "delete": ("Del", "Delete"),
    "up": ("↑", "Up"),
    "down": ("↓", "Down"),
    "left": ("←", "Left"),
    "right": ("→", "Right"),
    "pageup": ("PgUp",),
    "pagedown": ("PgDn",),
}
_KEY_FOR = {name: key for key, names in _KEYS_NAMED.items() for name in names}
_KEY_NAME = re.compile("^/$|[↑↓←→]|[^ /↑↓←→]+")


class Page(Screen):
    """A screen in the common frame: a title bar, the body, a line for a notice, and the keys."""

    leaves_on_q = True
    notice: Line = ""

    @property
    def marks(self) -> theme.Marks:
        return theme.marks(self.shell.settings.ascii)

    def title(self) -> str:
        raise NotImplementedError

    def aside(self) -> str:
        """For the right end of the title bar."""
        return ""

    def body(self, width: int, height: int) -> Sequence[Line]:
        """Given 76x20 in the smallest window. What does not fit is cut."""
        raise NotImplementedError

    def keys(self) -> Keys:
        raise NotImplementedError

    def more_keys(self) -> Keys:
        """Named in the notice's line while there is none."""
        return ()

    def draw(self, width: int, height: int) -> list[Text]:
        inner, rows = width - 2 * _MARGIN, height - 4
        notice = Text.assemble(" " * _MARGIN, fit(self.notice, inner), style=theme.WARNING)
        content = [Text(), *fill(self.body(inner, rows), rows)]
        return [
            title_bar(self.title(), self.aside(), width),
            *(chain(" " * _MARGIN, fit(line, inner) if line.cell_len > inner else line) for line in content),
            notice if self.notice else key_line(self.more_keys(), width),
            key_line(self.keys(), width),
        ]


def title_bar(title: Line, aside: Line, width: int) -> Text:
    return Text.assemble("  ", spread(title, aside, width - 4), "  ", style=theme.TITLE)


def key_line(keys: Keys, width: int) -> Text:
    """The bottom line. Where it is too long, keys are left out from the end, except the very last."""
    parts = [named_key(key, meaning) for key, meaning in keys]
    while len(parts) > 1 and sum(part.cell_len + 2 for part in parts) - 2 > width:
        del parts[-2]
    roomy = sum(part.cell_len + 3 for part in parts) < width
    return fit(Text.assemble("  " if roomy else "", Text("   " if roomy else "  ").join(parts)), width)


def named_key(names: str, meaning: str) -> Text:
    """A click on a key's name presses it, and so does one on the meaning if only one key is named."""
    part = Text.assemble((names, theme.KEY), " ", meaning)
    named = [name for name in _KEY_NAME.finditer(names) if name[0] in _KEY_FOR or len(name[0]) == 1]
    if len(named) == 1:
        return clickable(part, _KEY_FOR.get(named[0][0], named[0][0]))
    for name in named:
        part.stylize(clicks(_KEY_FOR.get(name[0], name[0])), *name.span())
    return part


def box(
    lines: Sequence[Line], width: int, marks: theme.Marks, title: Line = "", style: StyleType = theme.QUIET
) -> list[Text]:
    """A border around the lines, which get `width - 4` cells each."""
    first, second, third, fourth = tuple(marks.corners)
    label = Text.assemble(" ", fit(title, min(styled(title).cell_len, width - 6)), " ") if title else Text()
    rest = marks.across * (width - 3 - label.cell_len)
    side = Text(marks.upright, style)
    return [
        Text.assemble((first + marks.across, style), label, (rest + second, style)),
        *(chain(side, " ", fit(line, width - 4), " ", side) for line in lines),
        Text(third + marks.across * (width - 2) + fourth, style),
    ]


def scrolled(shown: Sequence[Line], top: int, total: int, width: int, marks: theme.Marks) -> list[Text]:
    """The lines in sight, of `total` from `top`, with a scroll bar in the last two cells if any are not."""
    height = len(shown)
    if height >= total:
        return [fit(line, width) for line in shown]
    size = max(1, height * height // total)
    start = round(top * (height - size) / (total - height))
    bar = [marks.thumb if start <= row < start + size else marks.upright for row in range(height)]
    if bar and top > 0:
        bar[0] = marks.above
    if bar and top + height < total:
        bar[-1] = marks.below
    return [
        chain(fit(line, width - 2), " ", Text(mark, theme.QUIET))
        for line, mark in zip(shown, bar, strict=True)
    ]
