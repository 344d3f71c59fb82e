"""A table of figures: a name on the left, and columns set to the right."""

from collections.abc import Sequence

from rich.text import Text

from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import Line, chain, fit, styled

_GAP = "  "


def room_for_names(rows: Sequence[Sequence[Line]], width: int) -> int:
    return max(width - sum(size + len(_GAP) for size in _sizes(rows)[1:]), 1)


def grid(rows: Sequence[Sequence[Line]], width: int) -> list[Text]:
    """A line for each row, with the names cut to fit. A row of one cell or none is passed through."""
    first, *sizes = _sizes(rows)
    first = min(first, room_for_names(rows, width))
    lines = []
    for row in rows:
        if len(row) <= 1:
            lines.append(chain(*row))
            continue
        figures = (chain(_GAP, fit(cell, size, "right")) for cell, size in zip(row[1:], sizes, strict=True))
        lines.append(chain(fit(row[0], first), *figures))
        lines[-1].rstrip()
    return lines


def headings(*names: str) -> list[Line]:
    return [Text(name, theme.HEADING) for name in names]


def _sizes(rows: Sequence[Sequence[Line]]) -> list[int]:
    columns = zip(*(row for row in rows if len(row) > 1), strict=True)
    return [max(styled(cell).cell_len for cell in column) for column in columns]
