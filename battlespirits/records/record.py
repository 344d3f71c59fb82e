"""A game as its log tells it. Nothing here asks the rules or today's cards."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from battlespirits.engine.board import Board
from battlespirits.engine.events import Event, Viewer
from battlespirits.engine.state import Reason, Result
from battlespirits.records.errors import Remark
from battlespirits.records.header import Header
from battlespirits.text import records as say
from battlespirits.text.faces import Faces
from battlespirits.text.phrase import Lang
from battlespirits.text.words import Words


@dataclass(frozen=True, slots=True)
class Moment:
    """One move and all that followed from it. The first step is the start, with no player and no move."""

    line: int
    player: int
    move: str  # in notation; `concede` may come from the player who was not asked
    secret: bool  # only `player` may see the move
    events: tuple[Event, ...]
    board: Board  # afterwards, with secrets. It shares parts with its neighbours, so never change it.

    @property
    def turn(self) -> int:
        return self.board["turn"]

    def move_seen_by(self, viewer: Viewer) -> str | None:
        return None if self.secret and viewer not in (self.player, "all") else self.move


@dataclass(frozen=True)
class Record:
    path: Path
    header: Header
    steps: tuple[Moment, ...]  # never empty, and without what was undone
    cut_line: int = 0  # the last line's number, if it was cut off
    damage: Remark | None = None  # what is wrong with the line at which reading stopped
    size: int | None = None  # the bytes that hold the good lines; None if lines cannot be added after them
    fingerprint: str = ""  # of the file as it was read

    @property
    def faces(self) -> Faces:
        return self.header.faces

    def words(self, lang: Lang) -> Words:
        return Words(lang, self.faces, self.header.names(lang))

    def board(self, step: int) -> Board:
        """The whole board after `steps[step]`. Pass it through `engine.board.hide` before showing it."""
        return self.steps[step].board

    @property
    def result(self) -> Result | None:
        outcome = self.board(-1)["result"]
        return Result(outcome["winner"], cast(Reason, outcome["reason"])) if outcome else None

    @property
    def finished(self) -> bool:
        return self.result is not None

    @cached_property
    def turn_starts(self) -> dict[int, int]:
        """The first step of each turn, in order. The opening hands are turn 0."""
        starts: dict[int, int] = {}
        for index, step in enumerate(self.steps):
            starts.setdefault(step.turn, index)
        return starts

    def notices(self, lang: Lang) -> list[str]:
        """What a reader should be told about the file."""
        if self.damage:
            return [self.damage.word(lang), say.WHAT_PRECEDES(lang, turn=self.steps[-1].turn)]
        return [Remark(say.CUT_OFF, {}, self.path, self.cut_line).word(lang)] if self.cut_line else []
