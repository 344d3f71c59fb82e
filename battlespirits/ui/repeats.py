"""Keeps a key that was doubled, or is held down, from answering a question that its first press did not see.

Only a repeat of the same key is ever held back, so digit, Enter, digit, Enter is as quick as the fingers are.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from battlespirits.ui.screen import Question, Shell

DOUBLED = 0.3  # seconds within which a second press is a slip
DOUBLED_FOR_ANOTHER = 0.6  # the same where it would answer for the other person
HELD = 1.1  # a held key first repeats within this time,
REPEATING = 0.12  # and from then on within this

_ANSWERING = frozenset([*"0123456789 ", "enter", "tab", "click"])  # the others are meant to repeat
_UNSEEN = Question(None, "whatever was on the screen before")


class _Press(NamedTuple):
    name: str | None
    at: float
    question: Question | None


class Repeats:
    """For one device. A terminal does not say when a key is let go, so that has to be told from the time."""

    def __init__(self, shell: Shell, clock: Callable[[], float], give: Callable[[str], None]) -> None:
        self._shell, self._clock, self._give = shell, clock, give
        self._last = _Press(None, 0.0, None)
        self._waiting: tuple[str, Question | None] | None = None  # a key, until it proves not to be held

    def press(self, key: str | None, name: str | None = None) -> None:
        """`name` says what was pressed, where that is not the key. A key that no screen knows is None."""
        name, last, now = name or key, self._last, self._clock()
        if name != last.name:
            self._release(self._waiting)
        if not self._shell.screens:
            return
        question, self._waiting, gap = self._shell.top.question, None, now - last.at
        if (
            key is None
            or name != last.name
            or name not in _ANSWERING
            or question == last.question
            or gap > HELD
        ):
            self._last = _Press(name, now, question)
            if key is not None:
                self._give(key)
            return
        self._last = last._replace(at=now)
        people = {asked.person for asked in (question, last.question) if asked and asked is not _UNSEEN}
        if gap < (DOUBLED_FOR_ANOTHER if len(people) > 1 else DOUBLED):
            self._shell.top.repeated()
        else:
            self._waiting = (key, question)
            self._shell.host.later(REPEATING, partial(self._release, self._waiting))

    def dropped(self, name: str | None) -> None:
        """A key was typed ahead and thrown away. If it is being held, what follows is not meant either."""
        self._waiting = None
        guarded = bool(self._shell.screens) and self._shell.top.question is not None
        question = self._last.question if name == self._last.name else _UNSEEN if guarded else None
        self._last = _Press(name, self._clock(), question)

    def _release(self, waiting: tuple[str, Question | None] | None) -> None:
        if waiting is None or waiting is not self._waiting or not self._shell.screens:
            return
        (key, question), self._waiting = waiting, None
        if question == self._shell.top.question:
            self._last = self._last._replace(question=question)
            self._give(key)
