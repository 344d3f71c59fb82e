"""`review`: where a saved game was won and lost, on the screen, as text or as JSON."""

import argparse
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import Any

from rich.text import Text

from battlespirits.bots.outlook import WON
from battlespirits.cli import BAD_INPUT, INTERRUPTED
from battlespirits.cli.context import Context
from battlespirits.cli.progress import progress_bar
from battlespirits.cli.replay import may_show_secrets, named_or_latest
from battlespirits.cli.resume import play_if_possible
from battlespirits.coach.review import Review, kept_review, reviewing_and_keeping, try_again
from battlespirits.live.workers import usable_cores
from battlespirits.text import review as say
from battlespirits.text.phrase import Lang
from battlespirits.ui.review import ReviewScreen, wording
from battlespirits.ui.review.report import Report

_NARROWEST, _WIDEST = 60, 120


def run(args: argparse.Namespace, context: Context) -> int:
    record, plain = named_or_latest(args.file), args.text or args.plain
    if context.interactive and not (plain or args.json or args.retry):
        from battlespirits.ui.terminal import run_fullscreen

        return run_fullscreen(ReviewScreen(record, args.player, args.jobs), context.settings)
    if (warning := wording.secrets_warning(record)) and not may_show_secrets(warning, context):
        return 0
    if args.retry:
        return play_if_possible(lambda: try_again(record, args.retry), context, plain=plain)
    review = _told(kept_review(record, args.player), args, context)
    context.tell(wording.notices(review, context.lang))
    if not review.complete:
        done, total = review.progress
        context.err.print(say.INTERRUPTED(context.lang, done=done, total=total))
        return INTERRUPTED
    return BAD_INPUT if record.damage else 0


def _told(review: Review, args: argparse.Namespace, context: Context) -> Review:
    """Print the graph as soon as there is one. Ctrl-C after that still prints what has been found."""
    lang = context.lang
    report = Report(lang, max(_NARROWEST, min(context.out.width, _WIDEST)), context.settings.ascii)
    with closing(reviewing_and_keeping(review, args.jobs or usable_cores())) as fuller:
        with progress_bar(say.GRAPHING(lang), len(review.points) * (not review.graphed), context) as show:
            while not review.graphed:
                review = next(fuller)
                show(len(review.chances))
        if not args.json:
            _print(report.chances(review), context)
        with (
            suppress(KeyboardInterrupt),
            progress_bar(say.JUDGING(lang), len(review.decisions) * (not review.complete), context) as show,
        ):
            while not review.complete:
                show(review.progress[0])
                review = next(fuller)
    if args.json:
        context.print_json(_as_json(review, lang))
    else:
        _print(report.findings(review), context)
    return review


def _print(lines: Iterable[Text], context: Context) -> None:
    for line in lines:
        line.rstrip()
        context.out.print(line, soft_wrap=True)  # so that a command can be copied whole


def _as_json(review: Review, lang: Lang) -> dict[str, Any]:
    steps, words = review.record.steps, review.record.words(lang)
    chances = [{"n": n, "turn": steps[n].turn, "p1": _share(review.chance(n))} for n in review.moves]
    return {
        "start": chances[0]["p1"] if chances else None,
        "chances": chances[1:],
        "mistakes": [
            {
                "n": mistake.n,
                "turn": mistake.turn,
                "player": mistake.player,
                "played": steps[mistake.n].move,
                "better": str(mistake.better),
                "loss": _share(mistake.loss),
                "chance": _share(mistake.chances),
                "missed_win": mistake.missed_win,
                "reason": mistake.reason.word(words),
            }
            for mistake in review.mistakes
        ],
        "luck": {
            "p1": _share(review.luck(1)),
            "p2": _share(review.luck(2)),
            "swings": [
                {
                    "n": swing.n,
                    "turn": swing.turn,
                    "player": swing.player,
                    "gain": _share(swing.gain),
                    "cards": swing.event.cards,
                }
                for swing in review.swings
            ],
        },
        "moves": len(steps) - 1,
        "interrupted": not review.complete,
    }


def _share(chances: int | None) -> float | None:
    return None if chances is None else chances / WON
