"""Battle Spirits Saga: a pure rules engine, bots, game logs and a terminal table.

The public interface is what `__all__` names here, and `battlespirits.bots.make_bot`: see docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from battlespirits.version import __version__

if TYPE_CHECKING:
    from battlespirits.cards.deck import Deck
    from battlespirits.errors import AmbiguousMove, DeckError, IllegalAction, MalformedMove, PositionError
    from battlespirits.game import Game, View, load_deck

__all__ = [
    "AmbiguousMove",
    "Deck",
    "DeckError",
    "Game",
    "IllegalAction",
    "MalformedMove",
    "PositionError",
    "View",
    "__version__",
    "load_deck",
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the menu and `--help` need not wait for the engine.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "game" if name in ("Deck", "Game", "View", "load_deck") else "errors"
    return getattr(import_module(f"{__name__}.{module}"), name)
