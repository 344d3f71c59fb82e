"""A file's path as a terminal drops it, a file manager copies it, or a person types it."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

_LONGEST = 8192
_ADDRESS = re.compile(r"file:(?://(?:localhost)?(?=/))?(/.*)", re.I)
_QUOTES = "\"'“”‘’"


def existing_path(given: str) -> Path | None:
    """The first way of reading it that names something, the literal way first."""
    forms = map(os.path.expanduser, _forms(given) if len(given) <= _LONGEST else ())
    return next((Path(form) for form in forms if os.path.exists(form)), None)  # noqa: PTH110 (never raises)


def _forms(given: str) -> Iterator[str]:
    yield given
    text = given.strip().removeprefix("& ").strip("\u202a\u202c")  # as PowerShell and Explorer add
    yield text
    yield text.strip(_QUOTES)
    with suppress(ValueError):
        if len(words := shlex.split(text)) == 1:
            yield words[0]
    yield re.sub(r"\\(.)", r"\1", text)
    if text.startswith("'"):
        yield text[1:-1].replace("''", "'")
    if address := _ADDRESS.fullmatch(text.strip(_QUOTES)):
        path = unquote(address[1], errors="surrogateescape")
        yield path[1:] if os.name == "nt" and path[2:3] == ":" else path
