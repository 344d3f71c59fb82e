"""`replay`: watch a saved game, print it, or check it against today's rules."""

import argparse
import sys
from pathlib import Path

from battlespirits.cli import BAD_INPUT, CHECK_FAILED
from battlespirits.cli.context import Context
from battlespirits.cli.resume import confirmed
from battlespirits.engine.events import Viewer
from battlespirits.live.verify import verify
from battlespirits.records import Record, read_record
from battlespirits.records.account import account
from battlespirits.records.errors import refusal
from battlespirits.records.saved import each_saved_game, games_trouble
from battlespirits.text import records as say
from battlespirits.text.phrase import Phrase

_VIEWPOINTS: dict[str, Viewer] = {"table": "table", "1": 1, "2": 2, "all": "all"}


def run(args: argparse.Namespace, context: Context) -> int:
    record, viewer = named_or_latest(args.file), _VIEWPOINTS[args.viewpoint]
    if context.interactive and not (args.text or args.verify):
        from battlespirits.ui.replay import ReplayViewer
        from battlespirits.ui.terminal import run_fullscreen

        return run_fullscreen(ReplayViewer(record, viewer), context.settings)
    if args.text or not args.verify:
        _tell(record, viewer, context)
    for notice in record.notices(context.lang):
        context.err.print(notice)
    if args.verify and not _verified(record, context):
        return CHECK_FAILED
    return BAD_INPUT if record.damage else 0


def named_or_latest(path: Path | None) -> Record:
    path = path or next((game.path for game in each_saved_game()), None)
    if path is None:
        raise games_trouble() or refusal(None, say.NO_GAMES)
    return read_record(path)


def may_show_secrets(warning: Phrase, context: Context) -> bool:
    """Warns, and at a terminal also asks."""
    context.err.print(warning(context.lang))
    return not context.interactive or confirmed(say.SHOW_THEM(context.lang), context)


def _tell(record: Record, viewer: Viewer, context: Context) -> None:
    if viewer != "table" and not record.finished and not may_show_secrets(say.SECRETS_AHEAD, context):
        return
    for line in account(record, viewer, context.lang):
        print(line)
    sys.stdout.flush()  # before the notices, which would otherwise scroll away


def _verified(record: Record, context: Context) -> bool:
    difference = verify(record)
    if difference:
        print(difference.word(context.lang))
    else:
        verdict = say.VERIFIED_SO_FAR if record.damage else say.VERIFIED
        print(verdict(context.lang, count=len(record.steps) - 1))
    return difference is None
