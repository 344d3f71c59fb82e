"""Runs the command line in this process, as through a pipe."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from battlespirits.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, lines=()):
    out, err = io.StringIO(), io.StringIO()
    typed = io.StringIO("".join(f"{line}\n" for line in lines))
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", typed):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
    return Ran(status, out.getvalue(), err.getvalue())
