"""`play`: one game or a match, on the table or in the line mode."""

import argparse
import os
import secrets

from battlespirits.cli.context import Context
from battlespirits.cli.playable import playable_deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.matches.match import Match, first_game
from battlespirits.positions.reading import read_position
from battlespirits.records.errors import refusal
from battlespirits.text.commands import NOT_WITH_POSITION
from battlespirits.text.line import NO_GAME
from battlespirits.text.matches import NOT_FROM_POSITION
from battlespirits.text.records import EXISTS
from battlespirits.ui.line.decks import with_decks
from battlespirits.ui.line.match import play_lines
from battlespirits.ui.line.reader import PipeReader, Reader, TerminalReader


def run(args: argparse.Namespace, context: Context) -> int:
    if args.best_of == 3 and args.position:
        raise refusal(None, NOT_FROM_POSITION)
    setup = _setup(args, context)
    if args.best_of == 3:
        setup = first_game(setup)
    if args.log and os.path.lexists(args.log):  # now, and not after the decks have been chosen
        raise refusal(args.log, EXISTS)
    if setup.position is None and not all(seat.deck for seat in setup.seats):
        if context.interactive and not args.plain:
            from battlespirits.ui.menus.setup import DeckChoice
            from battlespirits.ui.terminal import run_fullscreen

            return run_fullscreen(DeckChoice(setup, args.log), context.settings)
        try:
            setup = with_decks(setup, context.out, _reader(context), context.lang)
        except EOFError:
            context.err.print(NO_GAME(context.lang))
            return 0
    return play_match(LiveGame.start(setup, args.log), context, plain=args.plain)


def play_match(live: LiveGame | Match, context: Context, *, plain: bool) -> int:
    """Play until the game or match ends or the players leave, and close it."""
    try:
        if plain or not context.interactive:
            play_lines(live, context.out, _reader(context), context.settings)
            return 0
        from battlespirits.ui.menus.sideboarding import Sideboarding
        from battlespirits.ui.table import TableScreen
        from battlespirits.ui.terminal import run_fullscreen

        return run_fullscreen(
            Sideboarding(live) if isinstance(live, Match) else TableScreen(live), context.settings
        )
    finally:
        live.close()


def _reader(context: Context) -> Reader:
    return TerminalReader() if context.interactive else PipeReader(context.out)


def _setup(args: argparse.Namespace, context: Context) -> Setup:
    seed = secrets.randbits(32) if args.seed is None else args.seed
    if args.position is None:
        one, two = (
            None if name is None else playable_deck(name, args.rules, context)
            for name in (args.deck1, args.deck2)
        )
        seats = (Seat(args.p1, one, args.name1), Seat(args.p2, two, args.name2))
        return Setup(seats, seed, args.first, args.rules, open_lists=args.open_lists)
    position = read_position(args.position)
    for flag in ("deck1", "deck2", "first"):
        if getattr(args, flag) is not None:
            context.err.print(NOT_WITH_POSITION(context.lang, flag=f"--{flag}"))
    return Setup(
        (Seat(args.p1, None, args.name1), Seat(args.p2, None, args.name2)), seed, None, args.rules, position
    )
