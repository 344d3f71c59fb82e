"""The list of saved games, from each log's first and last lines alone."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from battlespirits.engine.state import Reason, Result
from battlespirits.records.errors import Flaw, LogError, refusal
from battlespirits.records.events import events_from_json
from battlespirits.records.header import Header
from battlespirits.records.logfile import SUFFIX, games_folder
from battlespirits.records.reader import (
    Entry,
    contents,
    fingerprint,
    parsed,
    read_record,
)
from battlespirits.records.shapes import checked
from battlespirits.text import records as say

_HEAD = 8_192  # all of a header but its faces, which come last and are most of it
_FACES = b',"faces":['
_TAIL = 16_384  # a few whole boards


class Log(NamedTuple):
    """A file, with all that tells whether it has changed."""

    modified: int
    stem: str
    path: str
    size: int
    changed: int


@dataclass(frozen=True, slots=True)
class Summary:
    path: Path
    header: Header  # without the faces
    turn: int
    result: Result | None
    taken_over: bool = False  # the game went on in another log
    followed: bool = False  # its match has gone on to a later game

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def resumable(self) -> bool:
        """Whether this is the log in which an unfinished game waits, or a match for its next game."""
        return not (self.taken_over or self.followed) and (self.leaves_match_open or not self.finished)

    @property
    def leaves_match_open(self) -> bool:
        match = self.header.match
        return match is not None and self.finished and match.after(self.result).winner is None


def saved_games() -> list[Summary]:
    """The games in the data folder, the one played last first. Files that do not open are left out.

    None if the folder cannot be read, which `games_trouble` tells.
    """
    games = list(each_saved_game())
    continued = {game.header.continues for game in games if game.header.continues}
    games = [replace(game, taken_over=True) if _is_among(game, continued) else game for game in games]
    latest = dict(sorted((match.id, match.game) for game in games if (match := game.header.match)))
    return [
        replace(game, followed=True)
        if (match := game.header.match) and match.game < latest[match.id]
        else game
        for game in games
    ]


def each_saved_game() -> Iterator[Summary]:
    """The same, read only as they are asked for, and so without knowing which were taken over."""
    return filter(None, map(_summary, logs()))


def latest_unfinished() -> Summary | None:
    """The first resumable one of `saved_games`, found without reading the others unless it is of a match."""
    found = logs()
    takers = filter(None, (_summary(log) for log in found if _may_continue(log.path)))
    continued = {game.header.continues for game in takers if game.header.continues}
    for game in filter(None, map(_summary, found)):
        if game.resumable and game.header.match:  # only the others can tell whether it was followed
            return next((game for game in saved_games() if game.resumable), None)
        if game.resumable and not _is_among(game, continued):
            return game
    return None


def summary_of(path: Path) -> Summary | None:
    """Of a log in any folder; None if it does not open."""
    try:
        return _from_both_ends(path) or _from_the_whole(path)
    except (OSError, LogError):
        return None


def games_trouble() -> LogError | None:
    """Why no saved game can be read, where that is not because there is none."""
    try:
        paths = [Path(entry.path) for entry in _entries()]
        if paths and not any(os.access(path, os.R_OK) for path in paths):
            paths[0].open("rb").close()
    except OSError as error:
        return refusal(games_folder(), say.FOLDER_UNREADABLE, cause=error.strerror)
    return None


def _entries() -> list[os.DirEntry[str]]:
    try:
        with os.scandir(games_folder()) as entries:
            return [entry for entry in entries if entry.name.endswith(SUFFIX)]
    except (FileNotFoundError, NotADirectoryError):  # no game can have been saved
        return []


def logs() -> list[Log]:
    found = []
    with suppress(OSError):
        for entry in _entries():
            with suppress(OSError):
                if entry.is_file():
                    status = entry.stat()
                    stem = entry.name.removesuffix(SUFFIX)
                    found.append(
                        Log(status.st_mtime_ns, stem, entry.path, status.st_size, status.st_ctime_ns)
                    )
    return sorted(found, reverse=True)


def _may_continue(path: str) -> bool:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a Path for each costs more than the read)
            head = file.read(_HEAD)
    except OSError:
        return False
    return b'"continues"' in head or _FACES not in head


def _is_among(game: Summary, fingerprints: set[str]) -> bool:
    try:
        return bool(fingerprints) and not game.finished and fingerprint(contents(game.path)) in fingerprints
    except LogError:
        return False


@lru_cache(maxsize=20_000)  # the list is drawn up again at each return to it
def _summary(log: Log) -> Summary | None:
    return summary_of(Path(log.path))


def _from_both_ends(path: Path) -> Summary | None:
    """None unless both are just as we write them."""
    with path.open("rb", buffering=0) as file:
        head, faces, _ = file.read(_HEAD).partition(_FACES)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
        tail = file.read(_TAIL).rstrip().rpartition(b"\n")[2]
    try:
        header = Header.from_json(parsed(head + faces + b"]}"))
        last = checked(Entry, parsed(tail))
        endings = [event for event in last.events if event.get("kind") == "game_over"]
        ends = list(events_from_json(endings, None))
    except Flaw:
        return None
    result = Result(ends[0].player or None, cast(Reason, ends[0].detail)) if ends else None
    return Summary(path, header, last.turn, result)


def _from_the_whole(path: Path) -> Summary:
    record = read_record(path)
    return Summary(path, replace(record.header, faces={}), record.steps[-1].turn, record.result)
