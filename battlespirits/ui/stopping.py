"""Ctrl-Z: stopping the program so that both `fg` and `kill %1` work on it."""

import os
import signal
import sys
import time
from contextlib import suppress

_SETTLING_SECONDS = 0.05


def stop(pid: int) -> int | None:
    """Stop the process `pid`, or with 0 the whole job, until it is in the foreground again.

    Restore the terminal first. If a signal asks the program to end instead, this returns its number, and the
    caller must leave the terminal's modes alone: setting them from the background would stop it again.
    """
    if sys.platform == "win32":
        return None
    import termios

    endings: list[int] = []
    before = {signal.SIGTSTP: signal.signal(signal.SIGTSTP, signal.SIG_DFL)}
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGINT):
        before[number] = signal.signal(number, lambda number, _: endings.append(number))
    try:
        os.kill(pid, signal.SIGTSTP)
        if _in_background():
            time.sleep(_SETTLING_SECONDS)  # another thread may have been handed the signal
            if not endings:  # it was `bg`, and a game cannot run there
                with suppress(termios.error):
                    termios.tcdrain(0)  # which stops us until `fg` or a signal
                time.sleep(_SETTLING_SECONDS)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    return endings[0] if endings else None


def _in_background() -> bool:
    try:
        return sys.platform != "win32" and os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        return False
