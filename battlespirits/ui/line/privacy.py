"""Hands are shown on the terminal's alternate screen, which leaves nothing in the scrollback."""

import os
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from rich.console import Console

_ENTER, _LEAVE, _CLEAR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[2J\x1b[H"


class PrivateScreen:
    def __init__(self, out: Console) -> None:
        self._out = out
        self.player: int | None = None  # whose hand it shows

    @property
    def is_sure(self) -> bool:
        """Whether the terminal is known to have an alternate screen."""
        return self._out.is_terminal and not (self._out.is_dumb_terminal or self._out.legacy_windows)

    def open(self, player: int) -> None:
        self.player = player
        _allow_suspending(False)
        self._send(_ENTER)
        self.clear()

    def clear(self) -> None:
        if self._out.legacy_windows and sys.platform == "win32":
            self._out.file.flush()
            os.system("cls")
        self._send(_CLEAR)

    def close(self) -> None:
        if self.player is not None:
            self.player = None
            with suppress(OSError):  # the terminal may have gone
                self.clear()  # some terminals keep the last frame
                if not self.is_sure:  # what no terminal can fail to do
                    self._out.line(shutil.get_terminal_size().lines)
                self._send(_LEAVE)
            _allow_suspending(True)

    def _send(self, code: str) -> None:
        """Rich sends nothing to a terminal of unknown kind, though most obey. A classic console does not."""
        if not self._out.legacy_windows:
            self._out.file.write(code)
            self._out.file.flush()


def _allow_suspending(allowed: bool) -> None:
    """A stopped program could not take the hand off the screen."""
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, signal.SIG_DFL if allowed else signal.SIG_IGN)


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Turn a request to terminate into an ordinary exit, so that the hand is hidden on the way out."""

    def leave(number: int, frame: object) -> NoReturn:
        raise SystemExit(128 + number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    before = [signal.signal(number, leave) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
