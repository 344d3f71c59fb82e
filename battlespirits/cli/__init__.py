"""Arguments in, exit status out. Each command is a module here with `run(args, context)`."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from battlespirits.cli.arguments import parse
from battlespirits.cli.context import Context, prepare_streams
from battlespirits.text.commands import FILE_TROUBLE
from battlespirits.text.plain import plain
from battlespirits.ui.settings import Settings

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    settings = Settings.load()
    prepare_streams()
    args = parse(sys.argv[1:] if argv is None else argv, settings)
    context = Context(settings)
    try:
        status: int = import_module(f"{__name__}.{args.command or 'menu'}").run(args, context)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, `head` perhaps, has all that it wants. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        if error.filename is None:
            raise
        context.err.print(FILE_TROUBLE(context.lang, file=plain(error.filename, 400), cause=error.strerror))
        return BAD_INPUT
    except ValueError as error:
        from battlespirits.cards.schema import CardFileError
        from battlespirits.errors import WordedError

        if not isinstance(error, WordedError | CardFileError):
            raise
        context.err.print(error.word(context.lang) if isinstance(error, WordedError) else str(error))
        return BAD_INPUT
    return status
