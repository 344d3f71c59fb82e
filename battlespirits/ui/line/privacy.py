"""Hands are shown on the terminal's alternate screen, which leaves nothing in the scrollback."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from rich.console import Console


class PrivateScreen:
    def __init__(self, out: Console) -> None:
        self._out = out
        self.player: int | None = None  # whose hand it shows

    def open(self, player: int) -> None:
        self.player = player
        _allow_suspending(False)
        self._out.set_alt_screen(True)
        self.clear()

    def clear(self) -> None:
        self._out.clear()

    def close(self) -> None:
        if self.player is not None:
            self.player = None
            with suppress(OSError):  # the terminal may have gone
                self.clear()  # some terminals keep the last frame
                self._out.set_alt_screen(False)
            _allow_suspending(True)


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
