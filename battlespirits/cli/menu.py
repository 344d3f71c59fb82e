"""`battlespirits` alone: the menu."""

import argparse

from battlespirits.cli import BAD_INPUT
from battlespirits.cli.context import Context
from battlespirits.text.menus import NEEDS_TERMINAL
from battlespirits.ui.menus.main import MainMenu
from battlespirits.ui.terminal import run_fullscreen


def run(args: argparse.Namespace, context: Context) -> int:
    if not context.interactive:
        context.err.print(NEEDS_TERMINAL(context.lang))
        return BAD_INPUT
    return run_fullscreen(MainMenu(), context.settings)
