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
_WRITE = os.O_RDWR | getattr(os, "O_BINARY", 0)


def games_folder() -> Path:
    return home() / "games"


class LogFile:
    """It remembers the whole log, and `flush` makes the disk agree with that.

    So nothing is lost or repeated when a disk fails, a write is interrupted, or the file is taken away.
    """

    def __init__(self, wanted: Path | None, *, durable: bool = True) -> None:
        self.path: Path | None = None  # once the file exists
        self.durable = durable
        self.notices: list[Remark] = []
        self._wanted = wanted
        self._fd: int | None = None
        self._log = bytearray()
        self._written = 0  # how much of it the file has
        self._stamp: tuple[int, ...] | None = None  # of the file, when that was last known
        self._found = b""  # the file as it was reopened, which may end in a line that was cut off
        self._kept = 0  # how much of that is good
        self._lost: Path | None = None  # where the file was, until the player has been told
        self._warned = False
        self._closed = False
        self._made = False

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
            raise refusal(path, say.IN_USE if sys.platform == "win32" else say.IN_USE_OR_STOPPED)
        file.path, file._fd = path, fd
        return file

    def continue_at(self, size: int) -> None:
        """The next line follows the first `size` bytes, the last whole line without its line break.

        What lies beyond them, such as a line that was cut off, stays until there is a line to write.
        """
        assert self._fd is not None
        self._found, self._kept = _contents(self._fd), size
        self._log, self._written = bytearray(self._found[:size]), size
        self._stamp = _stamp(os.fstat(self._fd))

    def up_to_date(self) -> bool:
        """Whether the file is there with every line, once that has been seen to where it can be."""
        if not self._is_whole():
            self.flush()
        return self._written == len(self._log)

    def append(self, lines: bytes) -> None:
        self._log += b"\n" + lines if self._log and not self._log.endswith(b"\n") else lines
        self.flush()

    def flush(self) -> None:
        if self._closed:
            return
        try:
            if self._fd is not None and not self._is_untouched():
                self._find_again()
            fd = self._create() if self._fd is None else self._fd
            if self._written < len(self._log):
                self._write(fd)
            if self.durable:
                os.fsync(fd)
        except (OSError, LogError) as error:
            if not self._warned:
                self._warned = True
                cause = error.strerror if isinstance(error, OSError) else os.strerror(errno.EEXIST)
                where = self.path or self._wanted or games_folder()
                self.notices.append(Remark(say.NOT_SAVED, {"path": where, "cause": cause}))
        else:
            if self._lost:
                phrase = say.WRITTEN_AGAIN if self._lost == self.path else say.WRITTEN_ELSEWHERE
                self.notices.append(Remark(phrase, {"path": self.path}, self._lost))
                self._lost = None

    def _write(self, fd: int) -> None:
        self._stamp = None
        if os.lseek(fd, 0, os.SEEK_END) != self._written:
            os.ftruncate(fd, self._written)
            os.lseek(fd, self._written, os.SEEK_SET)
        while self._written < len(self._log):
            self._written += os.write(fd, self._log[self._written :])
        self._stamp = _stamp(os.fstat(fd))

    def _is_whole(self) -> bool:
        return self._written == len(self._log) and self._is_untouched()

    def _is_untouched(self) -> bool:
        try:
            return self.path is not None and _stamp(self.path.stat()) == self._stamp
        except OSError:
            return False

    def _find_again(self) -> None:
        """Go on in the file at our path if it holds the start of this log, or else let go of it."""
        assert self._fd is not None and self.path is not None
        self._stamp = None
        if not os.path.lexists(self.path):
            self._wanted = self.path
        elif self._hold(self._fd, self.path):
            found = _contents(self._fd)
            if found == self._found:
                found = found[: self._kept]
            if self._log.startswith(found):
                self._written = len(found)
                self._stamp = _stamp(os.fstat(self._fd))
                return
            self._wanted = None  # it is someone's work, and is never overwritten
        else:
            self._wanted = None
        self._lost, self.path, self._written = self.path, None, 0
        self._let_go()

    def _hold(self, fd: int, path: Path) -> bool:
        """Whether the file at `path` is the one that we hold, or could be taken in its place."""
        try:
            if os.path.samestat(os.fstat(fd), path.stat()):
                return True
            if not path.is_file():
                return False
            other = os.open(path, _WRITE)
        except OSError:
            return False
        if not _lock(other, wait=False):
            os.close(other)
            return False
        self._let_go()
        self._fd, self._made = other, False
        return True

    def _let_go(self) -> None:
        fd, self._fd = self._fd, None
        if fd is not None:
            with suppress(OSError):
                os.close(fd)

    def take_notices(self, lang: Lang) -> list[str]:
        notices, self.notices = self.notices, []
        return [notice.word(lang) for notice in notices]

    def close(self) -> None:
        if not self._is_whole():
            self.flush()
        self._closed = True
        self._let_go()
        if self._made and self.path and self._log.count(b"\n", 0, self._written) < _OPENING_LINES:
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
        self._stamp = _stamp(os.fstat(fd))
        if self.durable:
            _sync_folder(folder)
        return fd


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _contents(fd: int) -> bytes:
    with open(fd, "rb", buffering=0, closefd=False) as file:
        file.seek(0)
        return file.readall()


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
