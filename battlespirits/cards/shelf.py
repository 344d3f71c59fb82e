"""Finds the deck that a player names."""

import os

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.deck import Deck
from battlespirits.cards.problems import Problem, Problems


def find_deck(name: str | os.PathLike[str]) -> Deck:
    """A starter by code, colour or name. Raises Problems."""
    wanted = fold(os.fspath(name))
    for starter in catalogue().starters.values():
        if wanted in map(fold, (starter.code, starter.color, starter.name, starter.name_zh)):
            return starter
    raise Problems([Problem("deck_not_found", {"name": os.fspath(name)})])
