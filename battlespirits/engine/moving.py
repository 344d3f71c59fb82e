"""An effect sends cards from any area to a hand, a trash or a deck."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from battlespirits.cards.language.effects import Triggered
from battlespirits.engine import field, piles
from battlespirits.engine.derived.patterns import forbidder, happening_to
from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.life import capped
from battlespirits.engine.source import Happening, Ident, Source
from battlespirits.engine.state import State, Unit
from battlespirits.engine.telling import name_units, report
from battlespirits.engine.triggers import announce

To = Literal["hand", "trash", "top", "bottom"]


def _area(to: To) -> str:
    return "deck" if to in ("top", "bottom") else to


def can_send(state: State, source: Source, unit: Unit, to: To) -> bool:
    return unit.area not in ("gone", to) and not forbidder(state, "moved", unit, source, to=_area(to))


def send(state: State, source: Source, units: Sequence[Unit], to: To) -> list[Ident]:
    """At one moment; to a deck, the first goes uppermost. Returns those that both players saw arrive."""
    going = [unit for unit in units if can_send(state, source, unit, to)]
    name_units(state, "survived", [unit for unit in units if unit.area == "field" and unit not in going])
    going = _within_caps(state, source, going, to)
    leaving = [unit for unit in going if unit.area == "field"]
    announce(state, [happening_to(unit, "moved", source, to=_area(to)) for unit in leaving])
    for unit in leaving:
        report(state, "returned" if to == "hand" else "sent", unit, detail="" if to == "hand" else to)
    if leaving:
        field.leave(state, leaving, destroyed=False)
    arrived, happenings = [], []
    for (_, area), group in groupby(going, lambda unit: (unit.owner, unit.area)):
        cards = list(group)
        idents = _send_alike(state, source, cards, to)
        arrived += idents
        if area != "field":
            happenings += _moves(source, cards, idents, to)
    announce(state, happenings)
    return arrived


def _within_caps(state: State, source: Source, units: list[Unit], to: To) -> list[Unit]:
    if "cap moved" not in state.keys or not units:
        return units
    first = units[0]
    return units[: capped(state, happening_to(first, "moved", source, to=_area(to)), len(units), len(units))]


def _send_alike(state: State, source: Source, units: list[Unit], to: To) -> list[Ident]:
    """Cards of one owner, from one area."""
    area, side = units[0].area, state.sides[units[0].owner]
    hidden = area in ("hand", "deck") or (area == "looked" and not side.revealing)
    openly = not (hidden and _area(to) == "deck")
    if area != "field":
        for unit in units:
            piles.lift(side, unit, openly=openly)
        kind, detail = _told_as(source, area, to)
        cards = piles.numbers(unit.card for unit in units)
        state.events.append(Event(kind, side.player, cards, detail=detail, secret=not openly))
    real = [unit.card for unit in units if not unit.card.is_token]  # a token leaves the game (16.3)
    tokens = [unit.ident for unit in units if unit.card.is_token]
    if to == "hand":
        return [piles.into_hand(side, card) for card in real] + tokens
    if to == "trash":
        return [piles.into_trash(state, side, card) for card in real] + tokens
    piles.into_deck(side, real, to, openly=openly)
    return [unit.ident._replace(area="gone") for unit in units] if openly else []


def _told_as(source: Source, area: str, to: To) -> tuple[EventKind, str]:
    if to == "trash":
        return "discarded", "hand" if area == "hand" else ""
    if to != "hand":
        return "put_back" if area in ("hand", "deck", "looked") else "sent", to
    if area == "trash" and isinstance(source.effect, Triggered) and source.effect.at == "once":
        return "rescued", ""
    return "added", "deck" if area in ("deck", "looked") else "trash"


def _moves(source: Source, units: list[Unit], idents: list[Ident], to: To) -> list[Happening]:
    """Each card as it is where it arrived, so that its own trigger finds it there (18.1)."""
    moves = (happening_to(unit, "moved", source, to=_area(to)) for unit in units)
    return [move._replace(subject=ident) for move, ident in zip(moves, idents, strict=False)]
