"""Events as a log stores them."""

from collections.abc import Container, Iterator
from typing import Annotated, Any, cast, get_args

from pydantic import Field

from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.state import Reason, TurnStep
from battlespirits.records.errors import Flaw
from battlespirits.records.shapes import Count, Number, Several, Shape, Word, checked
from battlespirits.text import records as say
from battlespirits.text.plain import plain

_KINDS = frozenset(get_args(EventKind))
_DETAILS = {"step": get_args(TurnStep), "game_over": get_args(Reason)}  # those that screens look up


class _Event(Shape):
    player: Annotated[int, Field(ge=0, le=2)]
    cards: Several[Word] = Field(default_factory=list)
    amount: Number = 0
    detail: Word = ""
    level: Count = 0
    bp: Number = 0
    secret: bool = False


def event_to_json(event: Event) -> dict[str, Any]:
    """Keys that are zero, empty or false are left out, except `player`."""
    return {key: value for key, value in event._asdict().items() if value or key == "player"}


def events_from_json(items: list[dict[str, Any]], cards: Container[str] | None) -> Iterator[Event]:
    """Raises Flaw, also for a card outside `cards`. Kinds that a later release added are passed over."""
    for index, item in enumerate(items):
        kind = item.get("kind")
        if not isinstance(kind, str):
            raise Flaw(say.BAD_VALUE, place=f"events.{index}.kind")
        if kind not in _KINDS:
            continue
        stored = checked(_Event, item, "events", index)
        if not stored.player and kind != "game_over":
            raise Flaw(say.BAD_VALUE, place=f"events.{index}.player")
        if kind in _DETAILS and stored.detail not in _DETAILS[kind]:
            raise Flaw(say.BAD_VALUE, place=f"events.{index}.detail")
        for card in stored.cards:
            if cards is not None and card not in cards:
                raise Flaw(say.NO_FACE, card=card)
        yield Event(
            cast(EventKind, kind),
            stored.player,
            tuple(stored.cards),
            stored.amount,
            stored.detail if stored.detail.isprintable() else plain(stored.detail),
            stored.level,
            stored.bp,
            stored.secret,
        )
