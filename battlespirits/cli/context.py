"""What every command is given: the settings for this run, and where to print."""

import io
import json
import os
import sys
from functools import cached_property
from typing import TextIO

from rich.console import Console

from battlespirits.text.phrase import Lang
from battlespirits.ui.settings import Settings

_GLYPHS = "─│╭●○◆█░▶"


def prepare_streams() -> None:
    """A character that the terminal's encoding lacks must not end a game."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _can_encode(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except (UnicodeError, LookupError):
        return False
    return True


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with status 1, which here means a failed check


class Context:
    def __init__(self, settings: Settings) -> None:
        settings.ascii = settings.ascii or not _can_encode(sys.stdout, _GLYPHS)
        self.settings = settings

    @property
    def lang(self) -> Lang:
        return self.settings.lang

    @cached_property
    def out(self) -> Console:
        return _Console(markup=False, emoji=False, highlight=False)

    @cached_property
    def err(self) -> Console:
        """It never wraps, so a file's name stays whole."""
        return _Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)

    @property
    def interactive(self) -> bool:
        """Whether a person is at a terminal that can be drawn on."""
        at_terminal = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        return at_terminal and os.environ.get("TERM") != "dumb"

    def print_json(self, data: object) -> None:
        escaped = self.settings.ascii or not (sys.stdout.encoding or "utf-8").lower().startswith("utf")
        print(json.dumps(data, ensure_ascii=escaped, indent=2))
