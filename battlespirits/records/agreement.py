"""Cuts what a game gives today down to what a log recorded, so that only a real difference remains."""

from collections.abc import Container, Sequence
from typing import Any, cast

from battlespirits.engine.board import Board
from battlespirits.engine.events import Event

_GROWING = ("keywords", "effects")  # lists in which a later release may tell more
_COUNTS = ("symbols",)  # objects whose keys are data


def events_as_recorded(now: Sequence[Event], then: Sequence[Event], kinds: Container[str]) -> list[Event]:
    """Today's events of the `kinds` that the log knew, without the values that it left out."""
    told = [event for event in now if event.kind in kinds]
    for index, (new, old) in enumerate(zip(told, then, strict=False)):
        if new != old and new.kind == old.kind:
            # Secrecy stays, since a difference may be shown.
            blank = {key: value for key, value in old._asdict().items() if not value and key != "secret"}
            told[index] = new._replace(**blank)
    return told


def board_as_recorded(now: Board, then: Board) -> Board:
    """Today's board with the keys of the recorded one. It equals that one unless the game differs."""
    return cast(Board, _cut(now, then, ""))


def _cut(now: Any, then: Any, key: str) -> Any:
    if now == then:
        return now
    if isinstance(now, dict) and isinstance(then, dict) and key not in _COUNTS:
        return {name: _cut(now[name], old, name) if name in now else old for name, old in then.items()}
    if isinstance(now, list) and isinstance(then, list):
        if key in _GROWING and _includes(now, then):
            return then
        return [*(_cut(new, old, "") for new, old in zip(now, then, strict=False)), *now[len(then) :]]
    return now


def _includes(now: list[Any], then: list[Any]) -> bool:
    rest = list(now)
    for old in then:
        same = [new for new in rest if _cut(new, old, "") == old]
        if not same:
            return False
        rest.remove(same[0])
    return True
