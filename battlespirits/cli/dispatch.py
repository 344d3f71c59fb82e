"""Runs the command that the arguments name, and turns whatever stops it into a message and a status."""

import errno
import sys
from collections.abc import Sequence
from importlib import import_module

from battlespirits.cli import BAD_INPUT
from battlespirits.cli.arguments import language, parse
from battlespirits.cli.context import Context, abandon, prepare_streams
from battlespirits.text.commands import FILE_TROUBLE, OUTPUT_TROUBLE
from battlespirits.text.phrase import Lang
from battlespirits.text.plain import plain
from battlespirits.ui.settings import Settings

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def dispatch(argv: Sequence[str] | None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    settings = Settings.load()
    settings.lang = language(arguments) or settings.lang
    prepare_streams(settings.lang)
    status = 0
    try:
        try:
            args = parse(arguments, settings)
            status = import_module(f"{__package__}.{args.command or 'menu'}").run(args, Context(settings))
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.filename is not None:
            return _refuse(FILE_TROUBLE(settings.lang, file=plain(error.filename, 400), cause=error.strerror))
        if error.errno not in (*_NO_ROOM, *_READER_GONE):
            raise
        abandon(sys.stdout)
        if error.errno in _NO_ROOM:  # otherwise the reader, `head` perhaps, has all that it wants
            return _refuse(OUTPUT_TROUBLE(settings.lang, cause=error.strerror))
    except ValueError as error:
        message = _worded(error, settings.lang)
        if message is None:
            raise
        return _refuse(message)
    return status


def _worded(error: ValueError, lang: Lang) -> str | None:
    """What to tell the user, unless the fault is the program's own."""
    # Imported here, so that `--help` need not wait for the cards.
    from battlespirits.cards.reading.mistakes import CardFileError
    from battlespirits.errors import WordedError
    from battlespirits.files.problems import Problems
    from battlespirits.text.problems import word_problems

    if isinstance(error, WordedError):
        return error.word(lang)
    if isinstance(error, Problems):
        return word_problems(error, lang)
    return str(error) if isinstance(error, CardFileError) else None


def _refuse(message: str) -> int:
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)
    return BAD_INPUT
