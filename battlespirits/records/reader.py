"""Reads a log, trusting nothing in it and changing nothing."""

import codecs
import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from battlespirits.records.boards import BoardCheck
from battlespirits.records.changes import changed
from battlespirits.records.errors import Flaw, LogError, refusal
from battlespirits.records.events import events_from_json
from battlespirits.records.header import KIND, Header
from battlespirits.records.record import Moment, Record
from battlespirits.records.shapes import Count, PlayerNumber, Several, Shape, checked
from battlespirits.text import records as say
from battlespirits.text.plain import plain

MAX_MEGABYTES = 50
MAX_LINE = 2_000_000  # parsed JSON can take fifty times its size

_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_MAX_MOVE = 2000
_WORDS = re.compile(rb"[^\s\x00\x1a][^\r\n]*")  # a power cut can leave zeros at the end of a file


class Line(NamedTuple):
    number: int
    text: bytes
    end: int  # in the file, before its line break


class Entry(Shape):
    """Any line after the header."""

    type: Literal["start", "move", "concede", "undo"]
    n: Count
    turn: Count
    player: PlayerNumber | None = None
    move: Annotated[str, Field(min_length=1, max_length=_MAX_MOVE)] | None = None
    secret: bool = False
    events: Several[dict[str, Any]] = Field(default_factory=list)
    board: dict[str, Any] | None = None
    changes: dict[str, Any] | None = None


def read_record(path: str | os.PathLike[str]) -> Record:
    """All that can be read of a log; its `notices` tell of the rest. Raises LogError if nothing can."""
    path = Path(path)
    data = contents(path)
    text = as_utf8(data)
    rest = lines(text)
    first = next(rest, None)
    if first is None:
        raise refusal(path, say.EMPTY)
    header = read_header(path, first)
    story, size, cut_line, damage = _Story(header), first.end, 0, None
    latest = [first.text]
    for line in rest:
        try:
            # Ctrl-C could make release 0.1.0 repeat a write: one line, or the first two.
            if line.text not in latest:
                story.add(checked(Entry, parsed(line.text)), line.number)
                latest = [first.text, line.text] if latest == [first.text] else [line.text]
        except Flaw as flaw:
            if flaw.phrase is say.INCOMPLETE and next(rest, None) is None:
                cut_line = line.number
            else:
                damage = flaw.at(path, line.number)
            break
        size = line.end
    if not story.steps:
        raise LogError(damage) if damage else refusal(path, say.NO_START)
    appendable = size if text is data else None
    return Record(path, header, tuple(story.steps), cut_line, damage, appendable, fingerprint(data))


def fingerprint(data: bytes) -> str:
    """What a log is known by, wherever it is moved and for as long as it does not change."""
    return hashlib.sha256(data).hexdigest()


def read_header(path: Path, line: Line) -> Header:
    try:
        return Header.from_json(parsed(line.text))
    except Flaw as flaw:
        ours = re.search(rf'"log"\s*:\s*"{KIND}"'.encode(), line.text[:MAX_LINE])
        if flaw.phrase is say.NOT_A_LOG or not (ours or flaw.phrase is say.TOO_DEEP):
            raise refusal(path, say.NOT_A_LOG) from None
        raise LogError(flaw.at(path, line.number)) from None


def as_utf8(data: bytes) -> bytes:
    """The same bytes, unless Windows has saved them again as UTF-16 or GB18030."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return codecs.getincrementaldecoder("utf-16")("replace").decode(data).encode()
    head = data[:MAX_LINE].lstrip().partition(b"\n")[0]  # which always has Chinese, in the faces
    if not _decodes(head, "utf-8") and _decodes(head, "gb18030"):
        return codecs.getincrementaldecoder("gb18030")("replace").decode(data).encode()
    return data


def _decodes(data: bytes, encoding: str) -> bool:
    """Whether it is in this encoding, though it may be cut off within a character."""
    try:
        codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError:
        return False
    return True


def lines(text: bytes) -> Iterator[Line]:
    """Those that are not blank, whichever line breaks are used."""
    number, end = 1, len(codecs.BOM_UTF8) if text.startswith(codecs.BOM_UTF8) else 0
    for found in _WORDS.finditer(text, end):
        gap = text[end : found.start()]
        number += gap.count(b"\n") or gap.count(b"\r")
        end = found.end()
        yield Line(number, found[0], end)


def parsed(line: bytes) -> dict[str, Any]:
    """Raises Flaw; `INCOMPLETE` is the one that cutting a line short can cause."""
    if len(line) > MAX_LINE:
        raise Flaw(say.TOO_LONG)
    try:
        value = json.loads(line.rstrip(b"\x00\x1a").decode())
    except RecursionError:
        raise Flaw(say.TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Flaw(say.INCOMPLETE if _stops_short(error) else say.NOT_JSON) from None
    except UnicodeDecodeError as error:
        raise Flaw(say.INCOMPLETE if error.end == len(error.object) else say.NOT_UTF8) from None
    except ValueError:
        raise Flaw(say.HUGE_NUMBER) from None
    if not isinstance(value, dict):
        raise Flaw(say.NOT_AN_OBJECT)
    return value


def _stops_short(error: json.JSONDecodeError) -> bool:
    """Whether the line was well so far. Anything else may hold a whole move, so it is never dropped."""
    rest = error.doc[error.pos :]
    within_a_value = error.msg.startswith("Unterminated") or re.fullmatch(r"[\w\\-]{0,6}\s*", rest)
    return error.doc.startswith("{") and error.msg != "Extra data" and bool(within_a_value)


def contents(path: Path) -> bytes:
    """Raises LogError."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe or a device, which may never end
            data = b"" if size > _MAX_BYTES else file.read(-1 if size else _MAX_BYTES + 1)
    except FileNotFoundError:
        raise refusal(path, say.NOT_FOUND) from None
    except OSError as error:
        phrase = say.A_FOLDER if os.path.isdir(path) else say.UNREADABLE  # noqa: PTH112 (never raises)
        raise refusal(path, phrase, cause=error.strerror) from None
    if max(size, len(data)) > _MAX_BYTES:
        raise refusal(path, say.TOO_LARGE, most=MAX_MEGABYTES)
    return data


class _Story:
    """The steps that stand so far."""

    def __init__(self, header: Header) -> None:
        self.steps: list[Moment] = []
        self._faces = header.faces
        self._check = BoardCheck(header.faces)

    def add(self, entry: Entry, line: int) -> None:
        """Raises Flaw, and then nothing has changed."""
        steps = self.steps
        if (entry.type == "start") == bool(steps):
            raise Flaw(say.OUT_OF_ORDER if steps else say.NO_START)
        if steps and steps[-1].board["result"]:
            raise Flaw(say.AFTER_THE_END)
        if not (entry.n < len(steps) - 1 if entry.type == "undo" else entry.n == len(steps)):
            raise Flaw(say.OUT_OF_ORDER)
        if entry.type == "undo":
            del steps[entry.n + 1 :]
        else:
            steps.append(self._step(entry, line))

    def _step(self, entry: Entry, line: int) -> Moment:
        before = self.steps[-1].board if self.steps else None
        move = {"start": "", "concede": "concede"}.get(entry.type, entry.move)
        if move is None or (before and entry.player is None):
            raise Flaw(say.MISSING, place="move" if move is None else "player")
        if entry.board is not None:
            board = self._check(entry.board, before)
        elif before and entry.changes is not None:
            board = self._check(changed(before, entry.changes), before)
        else:
            raise Flaw(say.MISSING, place="changes" if before else "board")
        if entry.turn != board["turn"] or (before and board["turn"] < before["turn"]):
            raise Flaw(say.BAD_VALUE, place="turn")
        events = tuple(events_from_json(entry.events, self._faces))
        return Moment(line, entry.player or 0, plain(move, _MAX_MOVE), entry.secret, events, board)
