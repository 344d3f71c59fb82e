"""Events as a log stores them."""

from collections.abc import Container, Iterator
from typing import Any, get_args

from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.state import TurnStep
from battlespirits.records.conform import NOTHING, IfThere, ListOf, between, conform, later_keys, text
from battlespirits.records.errors import Flaw
from battlespirits.records.shapes import MAX_NUMBER
from battlespirits.text import records as say
from battlespirits.text.plain import plain

KINDS: tuple[str, ...] = get_args(EventKind)

# A later format names its kinds in the header.
FORMAT_1_KINDS = frozenset(
    """turn step game_over shuffled kept mulliganed drew viewed revealed discarded added put_back summoned
    placed used burst_set burst_replaced burst triggered soul_paid cores_moved awakened cores_gained
    cores_recovered cores_added cores_removed exhausted refreshed bp_changed marked attacks_forbidden
    attacks_taxed attacked blocked unblocked compared survived life_lost destroyed rescued
    returned""".split()  # noqa: SIM905
)

_KNOWN = frozenset(KINDS)
_SHAPE = later_keys(
    Event,
    {
        "kind": text,
        "player": between(0, 2),
        "cards": IfThere(ListOf(lambda card: isinstance(card, str))),
        "detail": IfThere(lambda detail: isinstance(detail, str) and len(detail) <= 80),
        "level": IfThere(between(0, MAX_NUMBER)),
    },
)


def event_to_json(event: Event) -> dict[str, Any]:
    """Keys that are zero, empty or false are left out, except `player`."""
    return {key: value for key, value in event._asdict().items() if value or key == "player"}


def events_from_json(items: list[dict[str, Any]], cards: Container[str] | None) -> Iterator[Event]:
    """Raises Flaw, also for a card outside `cards`. Kinds that a later release added are passed over."""
    for index, item in enumerate(items):
        kind = item.get("kind")
        if not isinstance(kind, str):
            raise Flaw(say.BAD_VALUE, place=f"events.{index}.kind")
        if kind not in _KNOWN:
            continue
        stored = conform(_SHAPE, item, NOTHING, f"events.{index}")
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in stored.items()
            if key in _SHAPE
        }
        event = Event(**values)
        if not event.player and kind in FORMAT_1_KINDS and kind != "game_over":
            raise Flaw(say.BAD_VALUE, place=f"events.{index}.player")
        if kind == "step" and event.detail not in get_args(TurnStep):
            raise Flaw(say.BAD_VALUE, place=f"events.{index}.detail")
        for card in event.cards:
            if cards is not None and card not in cards:
                raise Flaw(say.NO_FACE, card=card)
        yield event if event.detail.isprintable() else event._replace(detail=plain(event.detail))
