"""A place in a record, and the ways to move it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from battlespirits.records import Record


class Reel:
    """It stops at the start, at the end, and wherever something happened: a pass is no stop."""

    def __init__(self, record: Record) -> None:
        last = len(record.steps) - 1
        turns = list(record.turn_starts.values())
        self._turn_starts = record.turn_starts
        self._turns = sorted({*turns, last})
        self._eventful = {*self._turns, *(index for index, step in enumerate(record.steps) if step.events)}
        self._stops = sorted(self._eventful)
        self.step = 0

    def also_stop_at(self, steps: Iterable[int]) -> None:
        """In place of any that were given before."""
        self._stops = sorted(self._eventful.union(steps))

    @property
    def progress(self) -> tuple[int, int]:
        """How many stops lie behind, and how many moves there are from the first to the last."""
        return bisect_left(self._stops, self.step), len(self._stops) - 1

    @property
    def at_end(self) -> bool:
        return self.step == self._stops[-1]

    def move(self, forward: bool, by_turn: bool = False) -> None:
        marks = self._turns if by_turn else self._stops
        index = bisect_right(marks, self.step) if forward else bisect_left(marks, self.step) - 1
        self.step = marks[max(0, min(index, len(marks) - 1))]

    def wind(self, to_end: bool) -> None:
        self.step = self._stops[-1 if to_end else 0]

    def go_to_turn(self, turn: int) -> bool:
        """False if the record has no such turn."""
        self.step = self._turn_starts.get(turn, self.step)
        return turn in self._turn_starts
