"""Where a game stands in its match. Each game's header has one, so a match needs no file of its own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from battlespirits.engine.state import Result
from battlespirits.records.shapes import Copies, Several, Shape, Word

WINS_NEEDED = 2


@dataclass(frozen=True, slots=True)
class Standing:
    """The match before one of its games."""

    id: str
    winners: tuple[int, ...] = ()  # of the earlier games; 0 for a draw
    registered: tuple[Mapping[str, int], ...] = ()  # the decks' cards in the first game, from the second on
    shown: tuple[tuple[str, ...], ...] = ((), ())  # each player's cards that the other has seen

    @property
    def game(self) -> int:
        """Counted from 1, drawn games too."""
        return len(self.winners) + 1

    def wins(self, player: int) -> int:
        return self.winners.count(player)

    @property
    def winner(self) -> int | None:
        return next((player for player in (1, 2) if self.wins(player) >= WINS_NEEDED), None)

    def after(self, result: Result | None) -> Standing:
        """With the game counted, if it is over."""
        return replace(self, winners=(*self.winners, result.winner or 0)) if result else self

    def to_json(self) -> dict[str, Any]:
        registered = [dict(cards) for cards in self.registered]
        earlier = {"registered": registered, "shown": [list(cards) for cards in self.shown]}
        return {"id": self.id, "winners": list(self.winners), **(earlier if registered else {})}


class StoredStanding(Shape):
    id: Annotated[str, Field(pattern="^[0-9a-f]{8,64}$")]  # it names a file
    winners: Several[Annotated[int, Field(ge=0, le=2)]]
    registered: Annotated[list[Copies], Field(min_length=2, max_length=2)] | None = None
    shown: Annotated[list[Several[Word]], Field(min_length=2, max_length=2)] | None = None

    def read(self) -> Standing:
        shown = tuple(map(tuple, self.shown or ([], [])))
        return Standing(self.id, tuple(self.winners), tuple(self.registered or ()), shown)
