"""`resume`: go on with a saved game or match."""

import argparse
from collections.abc import Callable

from battlespirits.cards.catalogue import fold
from battlespirits.cli import BAD_INPUT, CHECK_FAILED
from battlespirits.cli.context import Context
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import Obstacle, Stranded
from battlespirits.live.verify import Difference
from battlespirits.matches.match import Match
from battlespirits.matches.resume import go_on
from battlespirits.records.errors import refusal
from battlespirits.records.saved import games_trouble, latest_unfinished
from battlespirits.text import records as say
from battlespirits.ui.line.typed import typed_line


def run(args: argparse.Namespace, context: Context) -> int:
    game = None if args.file else latest_unfinished()
    path = args.file or (game.path if game else None)
    if path is None:
        raise games_trouble() or refusal(None, say.NO_UNFINISHED)
    return play_if_possible(lambda: go_on(path), context, plain=args.plain)


def play_if_possible(start: Callable[[], LiveGame | Match], context: Context, *, plain: bool) -> int:
    """Play the game or match that `start` returns, or say why not and offer what can be done."""
    from battlespirits.cli.play import play_match

    try:
        live = start()
    except Stranded as stranded:
        context.err.print(stranded.word(context.lang))
        return CHECK_FAILED
    except Obstacle as obstacle:
        context.err.print(obstacle.word(context.lang))
        if not confirmed(obstacle.offer(context.lang), context):
            context.err.print(say.LEFT_ALONE(context.lang))
            return CHECK_FAILED if isinstance(obstacle.cause, Difference) else BAD_INPUT
        live = obstacle.accept()
    return play_match(live, context, plain=plain)


def confirmed(question: str, context: Context) -> bool:
    """Reads one line, from a pipe too. The end of input is a no."""
    context.err.print(say.YES_OR_NO(context.lang, question=question))
    return fold(typed_line()) in say.YES_WORDS
