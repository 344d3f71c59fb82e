"""All that decides how a game begins. One setup is one game, the bots' moves included."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from battlespirits.cards.deck import Deck
from battlespirits.engine.chance import mix
from battlespirits.engine.state import RuleSet
from battlespirits.game import Game, load_deck
from battlespirits.records.header import Who
from battlespirits.records.match import Standing

__all__ = ["Seat", "Setup", "Who", "beginners_game"]

_BOTS = 0xB07  # keeps the bots' seeds apart from the shuffles' and the lot's


@dataclass(frozen=True)
class Seat:
    who: Who = "human"
    deck: Deck | None = None  # a position needs none
    name: str = ""


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, Seat]
    seed: int
    first: int | None = None
    rules: RuleSet = "casual"
    position: Mapping[str, Any] | None = None
    open_lists: bool = False  # both players know both lists
    chooser: int | None = None  # who is asked who starts, in place of `first` and the lot
    sideboarded: tuple[int, ...] = ()  # whose lists are secret, whatever they are
    match: Standing | None = None

    def new_game(self) -> Game:
        """The game at its first decision. Raises DeckError or PositionError."""
        if self.position is not None:
            return Game.from_position(self.position, self.seed, self.rules)
        one, two = (seat.deck for seat in self.seats)
        if one is None or two is None:
            raise ValueError("a game needs two decks or a position")
        return Game.new(
            one,
            two,
            self.seed,
            self.chooser or self.first,
            self.rules,
            open_lists=self.open_lists,
            choosing=self.chooser is not None,
            sideboarded=self.sideboarded,
        )

    def bot_seed(self, player: int) -> int:
        return mix(self.seed, _BOTS, player)


def beginners_game(seed: int) -> Setup:
    """A whole game against `easy`, with the two starters that the guided game's cards come from."""
    return Setup((Seat("human", load_deck("green")), Seat("easy", load_deck("red"))), seed)
