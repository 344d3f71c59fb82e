"""Arguments in, exit status out. Each command is a module here with `run(args, context)`."""

from collections.abc import Sequence

CHECK_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # Imported here, so that an early Ctrl-C is as quiet as a late one.
        from battlespirits.cli.dispatch import dispatch

        return dispatch(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
