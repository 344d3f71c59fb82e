"""What every command is given: the settings for this run, and where to print."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TextIO

from rich.console import Console
from rich.text import Text

from battlespirits.text.phrase import Lang
from battlespirits.ui.cells import in_ascii
from battlespirits.ui.settings import Settings

_GLYPHS = "─│╭●○◆█░▶"


def prepare_streams(lang: Lang) -> None:
    """Neither a closed stream nor a character that its encoding lacks must end a game."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 (for good)
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            # In Windows-1252 our Chinese is all question marks, and in Big5 or Shift JIS much of it is.
            # A terminal that shows some would show none in UTF-8.
            sample = "中" if stream.isatty() else "战灵"
            mute = lang == "zh" and not _can_encode(stream, sample) and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if mute else None, errors="replace")


def abandon(stream: TextIO) -> None:
    """Discard what a failed stream still holds, or Python would try it again on its way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _can_encode(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except (UnicodeError, LookupError):
        return False
    return True


class _Console(Console):
    def show_cursor(self, show: bool = True) -> bool:
        """It is never hidden, since Ctrl-Z or a kill would leave it so."""
        return False

    ascii = False

    def print(self, *objects: Any, **options: Any) -> None:
        if self.ascii:
            objects = tuple(in_ascii(each) if isinstance(each, Text) else each for each in objects)
        super().print(*objects, **options)

    def on_broken_pipe(self) -> None:
        """Rich would exit with status 1, which here means a failed check."""
        if not self.stderr:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))
        abandon(sys.stderr)  # nobody reads the messages, but the status still counts


class Context:
    def __init__(self, settings: Settings) -> None:
        settings.ascii = settings.ascii or not _can_encode(sys.stdout, _GLYPHS)
        self.settings = settings

    @property
    def lang(self) -> Lang:
        return self.settings.lang

    @cached_property
    def out(self) -> Console:
        console = _Console(markup=False, emoji=False, highlight=False)
        console.ascii = self.settings.ascii
        return console

    @cached_property
    def err(self) -> Console:
        """It never wraps, so a file's name stays whole."""
        return _Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)

    @property
    def interactive(self) -> bool:
        """Whether a person is at a terminal that can be drawn on."""
        at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        return at_terminal and os.environ.get("TERM") != "dumb"

    def tell(self, notices: Iterable[str]) -> None:
        for notice in notices:
            self.err.print(notice)

    def print_json(self, data: object) -> None:
        escaped = self.settings.ascii or not (sys.stdout.encoding or "utf-8").lower().startswith("utf")
        print(json.dumps(data, ensure_ascii=escaped, indent=2))
