"""The file under a log: private, held by one game at a time, and only ever added to."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from battlespirits.home import home
from battlespirits.records.errors import LogError, Remark, refusal
from battlespirits.text import records as say
from battlespirits.text.phrase import Lang

SUFFIX = ".jsonl"

_OPENING_LINES = 2  # the header and the start
_WRITE = os.O_WRONLY | getattr(os, "O_BINARY", 0)


def games_folder() -> Path:
    return home() / "games"


class LogFile:
    """A disk that fails never stops the game: what could not be written is tried again with each line."""

    def __init__(self, wanted: Path | None, *, durable: bool = True) -> None:
        self.path: Path | None = None  # once the file exists
        self.durable = durable
        self.notices: list[Remark] = []
        self._wanted = wanted
        self._fd: int | None = None
        self._unwritten = bytearray()
        self._cut_at: int | None = None
        self._warned = False
        self._closed = False
        self._made = False
        self._lines_written = 0

    @classmethod
    def create(cls, path: Path | None = None, *, durable: bool = True) -> LogFile:
        """A new file at `path`, or among the saved games. Raises LogError if `path` exists."""
        file = cls(path, durable=durable)
        with suppress(OSError):  # the first line meets the same fault, and tells the player
            file._create()
        return file

    @classmethod
    def reopen(cls, path: Path) -> LogFile:
        """Hold an existing log, unchanged so far. Raises OSError, or LogError if another game holds it."""
        file = cls(path)
        if not path.is_file():  # a pipe that is held open for writing could never be read to its end
            raise OSError(errno.ESPIPE, os.strerror(errno.ESPIPE))
        fd = os.open(path, _WRITE)
        if not _lock(fd, wait=False):
            os.close(fd)
            raise refusal(path, say.IN_USE)
        file.path, file._fd = path, fd
        return file

    def continue_at(self, size: int) -> None:
        """The next line follows the first `size` bytes, the last whole line without its line break.

        What lies beyond them, such as a line that was cut off, stays until there is a line to write.
        """
        self._cut_at = size

    @property
    def up_to_date(self) -> bool:
        return not self._unwritten

    def append(self, lines: bytes) -> None:
        if self._cut_at is not None and not self._unwritten:
            self._unwritten += b"\n"
        self._unwritten += lines
        self.flush()

    def flush(self) -> None:
        if self._closed:
            return
        try:
            fd = self._create() if self._fd is None else self._fd
            if self._cut_at is not None and self._unwritten:
                os.ftruncate(fd, self._cut_at)
                os.lseek(fd, self._cut_at, os.SEEK_SET)
                self._cut_at = None
            while self._unwritten:
                written = os.write(fd, self._unwritten)
                self._lines_written += self._unwritten.count(b"\n", 0, written)
                del self._unwritten[:written]
            if self.durable:
                os.fsync(fd)
        except (OSError, LogError) as error:
            if not self._warned:
                self._warned = True
                cause = error.strerror if isinstance(error, OSError) else os.strerror(errno.EEXIST)
                where = self.path or self._wanted or games_folder()
                self.notices.append(Remark(say.NOT_SAVED, {"path": where, "cause": cause}))

    def take_notices(self, lang: Lang) -> list[str]:
        notices, self.notices = self.notices, []
        return [notice.word(lang) for notice in notices]

    def close(self) -> None:
        if self._unwritten:
            self.flush()
        self._closed = True
        fd, self._fd = self._fd, None
        if fd is not None:
            with suppress(OSError):
                os.close(fd)
            if self._made and self.path and self._lines_written < _OPENING_LINES:
                with suppress(OSError):
                    self.path.unlink()  # it could never be opened, and would only block its name
                    self.path = None

    def _create(self) -> int:
        folder = self._wanted.parent if self._wanted else games_folder()
        with suppress(FileExistsError):  # a file is in the way, which opening says better
            folder.mkdir(0o777 if self._wanted else 0o700, parents=True, exist_ok=True)
        stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
        for copy in count(1):
            path = self._wanted or folder / f"{stamp}{f'-{copy}' if copy > 1 else ''}{SUFFIX}"
            try:
                fd = os.open(path, _WRITE | os.O_CREAT | os.O_EXCL, 0o600)
                break
            except FileExistsError:
                if self._wanted:
                    raise refusal(path, say.EXISTS) from None
        _lock(fd, wait=True)  # whoever was quicker finds the file empty, and lets go
        self.path, self._fd, self._made = path, fd, True
        if self.durable:
            _sync_folder(folder)
        return fd


def _sync_folder(folder: Path) -> None:
    """Make the new name outlast a power cut. Windows cannot open a folder, and has no need."""
    with suppress(OSError):
        fd = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(fd)
        finally:
            os.close(fd)


def _lock(fd: int, *, wait: bool) -> bool:
    """False if another game holds the file. The system lets go when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # A lock here also stops readers, so it is on a byte far beyond the end of any log.
            os.lseek(fd, 1 << 30, os.SEEK_SET)
            try:
                msvcrt.locking(fd, msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
            finally:
                os.lseek(fd, 0, os.SEEK_SET)
        else:
            import fcntl

            fcntl.flock(fd, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except OSError as error:
        return error.errno not in (errno.EAGAIN, errno.EACCES)  # otherwise this disk has no locks
    return True
