"""Where a screen can send the player. `shell.open` takes one of these, and `router` knows its screen.

So no part of `ui/` has to import another's screens.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the menu opens without the engine
    from battlespirits.cards.deck import Deck
    from battlespirits.live.game import LiveGame
    from battlespirits.matches.match import Match
    from battlespirits.records import Record


class NewGame(NamedTuple):
    against_bot: bool
    deck: Deck | None = None  # player 1's


class SavedGames(NamedTuple):
    resuming: bool


class Table(NamedTuple):
    live: LiveGame


class Sideboarding(NamedTuple):
    match: Match


class Replay(NamedTuple):
    record: Record


class PlayOn(NamedTuple):
    record: Record
    step: int


class Review(NamedTuple):
    record: Record
    player: int | None = None  # whose decisions; by default both players'


class Puzzles(NamedTuple):
    onward: bool = False  # straight to the next unsolved one


class Collection: ...


class Results: ...


class Rulebook: ...


class GuidedGame: ...


Place = (
    NewGame
    | SavedGames
    | Table
    | Sideboarding
    | Replay
    | PlayOn
    | Review
    | Puzzles
    | Collection
    | Results
    | Rulebook
    | GuidedGame
)
