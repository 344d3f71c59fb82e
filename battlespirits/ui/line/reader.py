"""Where lines come from: a pipe, or a person at a terminal. Both raise EOFError at the end of input."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_or_none
from prompt_toolkit.completion import Completer, DummyCompleter
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.renderer import CPR_Support
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Console

from battlespirits.text.plain import plain
from battlespirits.ui.line.typed import typed_line
from battlespirits.ui.sequences import read_whole_sequences
from battlespirits.ui.stopping import stop

PROMPT = "> "
_LONGEST_LINE = 4000  # a deck's link fits


class Suspended(Exception):
    """Ctrl-Z at the prompt. Hide what is secret, call `wait`, and ask again."""

    def wait(self) -> None:
        if ending := stop(self.args[0]):
            raise SystemExit(128 + ending)


class Reader(Protocol):
    on_terminal: bool

    def read(self, completer: Completer | None = None, *, tab_enters: bool = False) -> str: ...

    def drop_typeahead(self) -> None: ...


class PipeReader:
    on_terminal = False

    def __init__(self, out: Console) -> None:
        self._out = out

    def read(self, completer: Completer | None = None, *, tab_enters: bool = False) -> str:
        self._out.file.flush()
        line = typed_line()
        if not line:
            raise EOFError
        line = plain(line, _LONGEST_LINE)
        self._out.print(PROMPT + plain(line))  # so that the output reads as a dialogue
        return line

    def drop_typeahead(self) -> None:
        """A script's lines are all meant."""


class TerminalReader:
    on_terminal = True

    def __init__(self) -> None:
        # No history: the up arrow would show the other player which card was set.
        self._session: PromptSession[str] = PromptSession(
            history=DummyHistory(), complete_style=CompleteStyle.READLINE_LIKE
        )
        # One line needs no cursor position, and a terminal that never reports one would delay it.
        self._session.app.renderer.cpr_support = CPR_Support.NOT_SUPPORTED
        read_whole_sequences(self._session.input)

    def read(self, completer: Completer | None = None, *, tab_enters: bool = False) -> str:
        """Raises Suspended too."""
        keys = KeyBindings()
        if tab_enters:
            # Eager, since with TERM=unknown completion would otherwise win.
            keys.add("tab", eager=True)(lambda event: event.current_buffer.validate_and_handle())
        if sys.platform != "win32":
            keys.add("c-z")(lambda _: _suspend(0))
        with _catching_stops():
            line = self._session.prompt(PROMPT, completer=completer or DummyCompleter(), key_bindings=keys)
        return plain(line, _LONGEST_LINE)

    def drop_typeahead(self) -> None:
        clear_typeahead(self._session.input)
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _suspend(pid: int) -> None:
    if (prompt := get_app_or_none()) and prompt.is_running and not prompt.is_done:
        prompt.exit(exception=Suspended(pid))


@contextmanager
def _catching_stops() -> Iterator[None]:
    """A stop signal from outside is taken as Ctrl-Z is."""

    def caught(number: int, frame: object) -> None:
        if (prompt := get_app_or_none()) and prompt.loop:
            prompt.loop.call_soon_threadsafe(_suspend, os.getpid())

    if sys.platform == "win32":
        yield
        return
    before = signal.signal(signal.SIGTSTP, caught)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, before)
