"""The list of saved games, from each log's first and last lines alone."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from battlespirits.engine.state import Reason, Result
from battlespirits.records.errors import Flaw, LogError
from battlespirits.records.events import events_from_json
from battlespirits.records.header import Header
from battlespirits.records.logfile import SUFFIX, games_folder
from battlespirits.records.reader import (
    MAX_LINE,
    Entry,
    as_utf8,
    contents,
    fingerprint,
    lines,
    parsed,
    read_header,
    read_record,
)
from battlespirits.records.shapes import checked

_TAIL = 16_384  # a few whole boards


@dataclass(frozen=True, slots=True)
class Summary:
    path: Path
    header: Header  # it may lack the faces
    turn: int
    result: Result | None
    taken_over: bool = False  # the game went on in another log

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def resumable(self) -> bool:
        """Whether this is the log in which an unfinished game waits."""
        return not (self.finished or self.taken_over)


def saved_games() -> list[Summary]:
    """The games in the data folder, the one played last first. Files that do not open are left out."""
    games = list(each_saved_game())
    continued = {game.header.continues for game in games if game.header.continues}
    return [replace(game, taken_over=True) if _is_among(game, continued) else game for game in games]


def _is_among(game: Summary, fingerprints: set[str]) -> bool:
    try:
        return bool(fingerprints) and not game.finished and fingerprint(contents(game.path)) in fingerprints
    except LogError:
        return False


def each_saved_game() -> Iterator[Summary]:
    """The same, read only as they are asked for, and so without knowing which were taken over."""
    dated = []
    with suppress(OSError):
        for path in games_folder().iterdir():
            with suppress(OSError):
                if path.suffix == SUFFIX and path.is_file():
                    dated.append((path.stat().st_mtime_ns, path.stem, path))
    for _, _, path in sorted(dated, reverse=True):
        try:
            summary = _from_both_ends(path) or _from_the_whole(path)
        except (OSError, LogError):
            continue
        yield summary


def _from_both_ends(path: Path) -> Summary | None:
    with path.open("rb") as file:
        head = file.readline(MAX_LINE)
        file.seek(max(len(head), file.seek(0, os.SEEK_END) - _TAIL))
        tail = list(lines(file.read(_TAIL)))
    first = next(lines(head), None)
    if not (first and tail) or as_utf8(head) is not head:
        return None
    header = read_header(path, first, with_faces=False)
    try:
        last = checked(Entry, parsed(tail[-1].text))
        ends = [event for event in events_from_json(last.events, None) if event.kind == "game_over"]
    except Flaw:
        return None
    result = Result(ends[0].player or None, cast(Reason, ends[0].detail)) if ends else None
    return Summary(path, header, last.turn, result)


def _from_the_whole(path: Path) -> Summary:
    record = read_record(path)
    return Summary(path, record.header, record.steps[-1].turn, record.result)
