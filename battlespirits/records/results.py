"""The results of the saved games, worked out from their logs. The index only saves reading them again."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from battlespirits.files.writing import write_whole
from battlespirits.home import home
from battlespirits.records.errors import LogError, Remark
from battlespirits.records.header import Who
from battlespirits.records.reader import contents, fingerprint, read_record
from battlespirits.records.record import Record
from battlespirits.records.saved import Log, logs
from battlespirits.records.shapes import PlayerNumber
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain
from battlespirits.version import __version__

_VERSION = f"{__version__}/1"  # another release may read a log differently


class Entrant(NamedTuple):
    who: Who
    name: str
    deck: Phrase


class Played(NamedTuple):
    """What results need of one log."""

    date: datetime
    entrants: tuple[Entrant, Entrant]
    first: PlayerNumber
    finished: bool
    winner: PlayerNumber | None
    counts: bool  # as far as this log alone can tell
    continues: str | None
    deal: str  # only in format 1, which does not mark a game that was played on from a replay


class Damaged(NamedTuple):
    path: Path
    cause: Phrase

    def word(self, lang: Lang) -> str:
        return f"{plain(self.path, 400)}: {self.cause.text(lang)}"


class Results(NamedTuple):
    games: Sequence[Played]  # the finished ones that count, oldest first
    damaged: Sequence[Damaged]


class _Entry(NamedTuple):
    stamp: tuple[int, int, int]
    fingerprint: str
    played: Played | None
    damage: Phrase | None


_INDEX = TypeAdapter(tuple[str, dict[str, _Entry]])


def index_path() -> Path:
    return home() / "results-index.json"


class Index:
    """An entry for each log. Call `read_next` while any is `unread`, and then `save`."""

    def __init__(self) -> None:
        stored = _stored()
        self._by_contents = {entry.fingerprint: entry for entry in stored.values()}
        self._entries: dict[Log, _Entry] = {}
        self.unread: list[Log] = []
        for log in logs():
            entry = stored.get(_key(log))
            if entry and entry.stamp == _stamp(log):
                self._entries[log] = entry
            else:
                self.unread.append(log)
        self._changed = len(self._entries) != len(stored)

    def read_next(self) -> None:
        log = self.unread[-1]
        try:
            contents_are = fingerprint(contents(Path(log.path)))
        except LogError as error:
            entry = _Entry(_stamp(log), "", None, _cause(error.remark))
        else:
            # A folder that was copied or restored has new dates, and the same games.
            entry = self._by_contents.get(contents_are) or _read(log, contents_are)
            self._by_contents[entry.fingerprint] = entry
        self._entries[log] = entry._replace(stamp=_stamp(log))
        self._changed = True
        self.unread.pop()

    def save(self) -> None:
        """Where it cannot be saved, the logs are read again next time."""
        if not self._changed:
            return
        # A file that could not be opened may open next time, though it has not changed.
        kept = {_key(log): entry for log, entry in self._entries.copy().items() if entry.fingerprint}
        with suppress(OSError, ValueError):
            write_whole(index_path(), _INDEX.dump_json((_VERSION, kept)), replace=True)
        self._changed = False

    def results(self) -> Results:
        entries = self._entries
        continued = {entry.played.continues for entry in entries.values() if entry.played}
        damaged = [
            Damaged(Path(log.path), entry.damage)
            for log, entry in entries.items()
            if entry.damage and entry.fingerprint not in continued
        ]
        in_order = sorted(
            (entry.played.date, log.modified, log.path, entry)
            for log, entry in entries.items()
            if entry.played
        )
        return Results(list(_counted([entry for *_, entry in in_order])), sorted(damaged))


def _counted(entries: Sequence[_Entry]) -> Iterator[Played]:
    """Each game once, however many logs it went through. `entries` are oldest first."""
    games = {entry.fingerprint: entry.played for entry in entries if entry.played}
    first_dealt: dict[str, datetime] = {}
    ended: set[str] = set()
    for entry in entries:
        game = entry.played
        assert game is not None
        origin, began = game, entry.fingerprint
        for _ in games:  # no chain is longer
            if not origin.continues:
                break
            began = origin.continues
            if began not in games:
                break
            origin = games[began]
        branch = origin.deal and first_dealt.setdefault(origin.deal, origin.date) < origin.date
        if game.finished and not entry.damage and game.counts and origin.counts and not branch:
            if not game.continues or began not in ended:
                yield game
            ended.add(began)


def _key(log: Log) -> str:
    return os.fsencode(log.stem).decode("latin-1")  # a file's name need not be Unicode, and JSON must


def _stamp(log: Log) -> tuple[int, int, int]:
    return log.size, log.modified, log.changed


def _stored() -> dict[str, _Entry]:
    try:
        version, entries = _INDEX.validate_json(index_path().read_bytes())
    except (OSError, ValidationError):
        return {}
    return entries if version == _VERSION else {}


def _read(log: Log, contents_are: str) -> _Entry:
    try:
        record = read_record(log.path)
    except LogError as error:
        return _Entry(_stamp(log), contents_are, None, _cause(error.remark))
    return _Entry(_stamp(log), record.fingerprint, _played(record), record.damage and _cause(record.damage))


def _cause(remark: Remark) -> Phrase:
    remark = remark._replace(path=None)
    return Phrase(remark.word("en"), remark.word("zh"))


def _played(record: Record) -> Played:
    header, result, last = record.header, record.result, record.board(-1)
    one, two = (
        Entrant(player.who, player.name, Phrase(player.deck_name("en"), player.deck_name("zh")))
        for player in header.players
    )
    lists = [sorted(player.deck.cards.items()) for player in header.players if player.deck]
    dealt = header.position is None or (header.continues is not None and len(lists) == 2)
    # The first player has the opening hands' turn, once they have been chosen, and the odd ones.
    first = last["active"] if last["turn"] % 2 or not last["turn"] else 3 - last["active"]
    return Played(
        header.date,
        (one, two),
        first,
        result is not None,
        result.winner if result else None,
        dealt and not header.branch,
        header.continues,
        fingerprint(repr((header.seed, first, lists)).encode()) if header.format == 1 else "",
    )
