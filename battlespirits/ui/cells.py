"""Measuring and cutting text in terminal cells. What is drawn as one character is never split."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from rich.text import Text

from battlespirits.text.plain import CUT as CUT
from battlespirits.text.plain import graphemes as graphemes

ASCII_CUT = "~"

_SEAT_NUMBER = re.compile(r"(?:(?<!\d)[12]|[(（][12][)）])$")
_CHANGE = re.compile(r"(?<=\d)→(?=\d)")
_LONE_CUT = re.compile(f"(?<!{CUT}){CUT}(?!{CUT})")  # two are the Chinese ellipsis


def head(text: str, width: int) -> str:
    """As much of its start as fits."""
    return "".join(_fitting(graphemes(text), width))


def tail(text: str, width: int) -> str:
    """As much of its end as fits."""
    return "".join(reversed([*_fitting(reversed(graphemes(text)), width)]))


def _fitting(parts: Iterable[str], width: int) -> Iterator[str]:
    for part in parts:
        if (width := width - cell_len(part)) < 0:
            return
        yield part


def cut(text: str, width: int, mark: str = CUT) -> str:
    """The start of `text` in at most `width` cells, in whole words if that loses little.

    The number that tells two seats apart stays: `Pla…1`.
    """
    if cell_len(text) <= width:
        return text
    number = _SEAT_NUMBER.search(text)
    ending = mark + number[0] if number and cell_len(mark + number[0]) < width else mark
    room = width - cell_len(ending)
    if room < 0:
        return ""
    kept = head(text, room)
    words = text[: len(kept) + 1].rpartition(" ")[0]
    return (words if 3 * cell_len(words) >= 2 * room else kept).rstrip() + ending


def cut_left(text: str, width: int, mark: str = CUT, among: Iterable[str] = ()) -> str:
    """The end of `text`, where card names differ most; from a whole word if one is left.

    Where that could as well be another of the names `among`, the middle goes instead: `Dark…Siegwurm`.
    """
    if cell_len(text) <= width:
        return text
    room = width - cell_len(mark)
    if room < 0:
        return ""
    rivals = [name for name in among if name != text and name.endswith(text[-1])]
    for start, end in _abridgements(text, room):
        if not any(name.startswith(start) and name.endswith(end) for name in rivals):
            return start + mark + end
    return mark + tail(text, room)


def _abridgements(text: str, room: int) -> Iterator[tuple[str, str]]:
    """A start and an end that fit together, the easiest to read first."""
    last = tail(text, room)
    rest = len(text) - len(last)
    whole_words = [text[gap.end() :] for gap in re.finditer("[ -](?=.)", text) if gap.end() >= rest]
    yield "", whole_words[0] if whole_words else last
    for end in (*whole_words, *(tail(last, size) for size in range(room, -1, -1))):
        yield head(text, room - cell_len(end)).rstrip(), end


def in_ascii(line: Text) -> Text:
    """Cuts and `4→0` as `--ascii` shows them. Done as lines go out, so that no text need know the setting."""
    if CUT not in line.plain and "→" not in line.plain:
        return line
    line = line.copy()
    line.plain = _CHANGE.sub(">", _LONE_CUT.sub(ASCII_CUT, line.plain))
    return line
