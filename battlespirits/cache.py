"""Keeps what is slow to work out from the program's own files. Losing any of it costs only time.

A file here is a seal and a pickle. The seal is a digest of the program and of that pickle, so one comparison
finds a stale file and a damaged one alike.
"""

import gc
import io
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from battlespirits.home import cache_folder
from battlespirits.version import LOADED_AT

T = TypeVar("T")

_SEAL = sha256().digest_size
_NO_FOLDER = (OSError, RuntimeError)  # the second, if the user has no home folder


@contextmanager
def _collector_paused() -> Iterator[None]:
    """What is built here is kept, and looking through it for garbage would take a fifth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Cache:
    """For what depends on nothing but the code and the data in these folders. With none, it keeps nothing."""

    def __init__(self, *sources: Path) -> None:
        self._sources = [source for source in sources if set(sources).isdisjoint(source.parents)]

    def get(self, name: str, make: Callable[[], T], *classes: type) -> T:
        """What `make` gives, or once gave: plain data, and objects of these classes and their subclasses."""
        with _collector_paused():
            kept: T | None = self.find(name, *classes)
            if kept is not None:
                return kept
            made = make()
        self.keep(name, made)
        return made

    def find(self, name: str, *classes: type) -> Any:
        """What this version of the program last kept under that name, or else None."""
        with suppress(Exception):  # whatever is wrong with the file, the answer is to make it again
            return self._load(name, classes) if self._program else None
        return None

    def keep(self, name: str, value: object) -> None:
        with suppress(*_NO_FOLDER):
            if self._program:
                self._store(name, value)

    def trim(self, prefix: str, most: int) -> None:
        """Of the names that begin so, forget all but the `most` that were kept last."""
        with suppress(*_NO_FOLDER):
            paths = sorted(cache_folder().glob(f"{prefix}*.bin"), key=lambda path: -path.stat().st_mtime_ns)
            for path in paths[most:]:
                path.unlink()

    def _load(self, name: str, classes: tuple[type, ...]) -> Any:
        path = cache_folder() / f"{name}.bin"
        data = path.read_bytes() if path.is_file() else b""  # a named pipe would never end
        if data[:_SEAL] != self._seal(name, body := data[_SEAL:]):
            raise LookupError(name)
        return _DataOnly(body, classes).load()

    def _store(self, name: str, value: object) -> None:
        folder = cache_folder()
        folder.mkdir(0o700, parents=True, exist_ok=True)
        scratch = folder / f".{os.urandom(6).hex()}.tmp"
        try:
            with scratch.open("xb") as file:  # not synced, since the seal shows up a torn file
                body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
                file.write(self._seal(name, body) + body)
            if not self._edited():
                scratch.replace(folder / f"{name}.bin")
        finally:
            scratch.unlink(missing_ok=True)

    def _seal(self, name: str, body: bytes) -> bytes:
        return sha256(f"{self._program} {name} ".encode() + body).digest()

    @cached_property
    def _program(self) -> str | None:
        """A digest of Python's version and of every source; None if they cannot be read."""
        digest, paths = sha256(sys.version.encode()), list(self._paths())
        try:
            for path in paths:
                with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a Path for each doubles the time)
                    data = file.read()
                digest.update(b"%b %d " % (os.fsencode(path), len(data)) + data)
        except OSError:
            return None
        return digest.hexdigest() if paths else None

    def _edited(self) -> bool:
        """Whether a source has changed under this process, whose results may then be of neither version."""
        stamps = (stamp for stat in map(os.stat, self._paths()) for stamp in (stat.st_mtime, stat.st_ctime))
        return any(LOADED_AT < stamp <= time.time() for stamp in stamps)  # a later one is a wrong clock's

    def _paths(self) -> Iterator[str]:
        for source in self._sources:
            for folder, inner, names in os.walk(source):
                inner[:] = sorted(set(inner) - {"__pycache__"})
                for name in sorted(names):
                    if name.endswith((".py", ".yaml", ".json")) and not name.startswith("."):
                        yield f"{folder}{os.sep}{name}"


class _DataOnly(pickle.Unpickler):
    """It imports nothing and reaches no function, so a file from elsewhere cannot run code."""

    def __init__(self, body: bytes, classes: tuple[type, ...]) -> None:
        super().__init__(io.BytesIO(body))
        self._classes = classes

    def find_class(self, module: str, name: str) -> type:
        found = vars(sys.modules[module])[name]
        if not (isinstance(found, type) and issubclass(found, self._classes)):
            raise pickle.UnpicklingError(name)
        return found
