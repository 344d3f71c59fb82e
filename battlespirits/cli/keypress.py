"""Single keys, for a command that prints as it goes."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_POLL_SECONDS = 0.05

if sys.platform == "win32":
    import msvcrt

    def pressed() -> str:
        """What was typed since the last call."""
        keys = ""
        while msvcrt.kbhit():
            keys += msvcrt.getwch()
        return keys

    def has_keyboard() -> bool:
        return sys.stdin.isatty()

    @contextmanager
    def single_keys() -> Iterator[None]:
        yield

else:
    import select
    import termios
    import tty

    def pressed() -> str:
        """What was typed since the last call. The end of input counts as a key."""
        if not select.select([sys.stdin], [], [], 0)[0]:
            return ""
        return os.read(sys.stdin.fileno(), 1024).decode(errors="replace") or "\x04"

    def has_keyboard() -> bool:
        """A job in the background must leave the terminal alone, or it would be stopped."""
        try:
            return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
        except OSError:
            return False

    @contextmanager
    def single_keys() -> Iterator[None]:
        """Keys arrive at once and unechoed. Ctrl-C and Ctrl-Z still work, and a kill restores the echo."""
        modes = termios.tcgetattr(sys.stdin)

        def listen(*_: object) -> None:
            if has_keyboard():
                tty.setcbreak(sys.stdin)

        before = {
            signal.SIGTERM: signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number)),
            signal.SIGCONT: signal.signal(signal.SIGCONT, listen),
        }
        try:
            listen()
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
            if has_keyboard():
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, modes)


def key_now() -> str:
    return pressed() if has_keyboard() else ""


def next_key() -> str:
    """Empty if there is no keyboard to wait for."""
    while has_keyboard():
        if key := pressed():
            return key
        time.sleep(_POLL_SECONDS)
    return ""
