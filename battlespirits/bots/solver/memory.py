"""The values that a search has found, and what it makes of a line that comes back to a position.

Nobody may go round for ever (21), so a circle counts against the player who keeps it going. A value that was
found inside a circle rests on that, and is kept only once the position where the circle began bears it out.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from battlespirits.bots.solver.value import FAILS, OPEN


@dataclass(slots=True)
class Wait:
    """A part of a line in which the hero only passes. Going round in it is the other player's stalling."""

    stalled: set[Hashable] = field(default_factory=set)  # games that it came back to
    wins: dict[Hashable, int] = field(default_factory=dict)  # those that hold if they are all won


class Memory:
    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[int, int]] = {}  # a value, and the stage that found it
        self._path: dict[Hashable, tuple[Wait, int]] = {}  # with how many doubts there were on the way in
        self._circled: set[Hashable] = set()  # games on the path that the hero came back to
        self._doubts: list[Hashable] = []  # failures that hold only if those fail
        self._loops: set[bool] = set()  # whether the hero, and whether the other, has gone round

    @property
    def both_went_round(self) -> bool:
        """If so, whose fault a circle is may depend on the way into it."""
        return len(self._loops) > 1

    def begin(self) -> None:
        """Forget what a search that was cut short had only supposed."""
        self._forget(0)
        self._path, self._circled = {}, set()

    def recall(self, key: Hashable, stage: int, wait: Wait) -> int | None:
        """The value, unless the game must be searched. One that an earlier stage left open must."""
        if (known := self._known.get(key)) and (known[0] != OPEN or known[1] >= stage):
            return known[0]
        if key in wait.wins:
            return wait.wins[key]
        if key not in self._path:
            return None
        is_stall = self._path[key][0] is wait
        (wait.stalled if is_stall else self._circled).add(key)
        self._loops.add(is_stall)
        return 0 if is_stall else FAILS

    def keep(self, key: Hashable, value: int, stage: int) -> None:
        self._known[key] = value, stage

    def enter(self, key: Hashable, wait: Wait) -> None:
        self._path[key] = wait, len(self._doubts)

    def leave(self, key: Hashable, value: int, stage: int) -> None:
        """The game that was entered last has this value."""
        wait, since = self._path.pop(key)
        if key in self._circled:
            self._leave_circle(key, value, stage, since)
        if key in wait.stalled:
            self._leave_stall(key, value, stage, wait)
        if value >= 0 and wait.stalled:
            wait.wins[key] = value
        else:
            self.keep(key, value, stage)
            if value < 0 and self._circled:
                self._doubts.append(key)

    def _leave_circle(self, key: Hashable, value: int, stage: int, since: int) -> None:
        self._circled.remove(key)
        if value >= 0:
            self._forget(since)
        elif value == OPEN:
            self._known.update(dict.fromkeys(self._doubts[since:], (OPEN, stage)))
        if not self._circled:
            self._doubts.clear()

    def _leave_stall(self, key: Hashable, value: int, stage: int, wait: Wait) -> None:
        wait.stalled.remove(key)
        if value >= 0 and not wait.stalled:
            self._known.update({each: (moves, stage) for each, moves in wait.wins.items()})
        if value < 0 or not wait.stalled:
            wait.wins.clear()

    def _forget(self, since: int) -> None:
        for key in self._doubts[since:]:
            self._known.pop(key, None)
        del self._doubts[since:]
