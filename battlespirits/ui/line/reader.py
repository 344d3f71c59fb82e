"""Where lines come from: a pipe, or a person at a terminal. Both raise EOFError at the end of input."""

import sys
from contextlib import suppress
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import Completer, DummyCompleter
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.renderer import CPR_Support
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Console

from battlespirits.text.plain import plain
from battlespirits.ui.line.typed import typed_line

PROMPT = "> "
_LONGEST_LINE = 1000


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
        self._tab_enters = KeyBindings()
        self._tab_enters.add("tab")(lambda event: event.current_buffer.validate_and_handle())

    def read(self, completer: Completer | None = None, *, tab_enters: bool = False) -> str:
        keys = self._tab_enters if tab_enters else KeyBindings()
        line = self._session.prompt(PROMPT, completer=completer or DummyCompleter(), key_bindings=keys)
        return plain(line, _LONGEST_LINE)

    def drop_typeahead(self) -> None:
        clear_typeahead(self._session.input)
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
