"""Checks each board of a log, so that a screen can draw it on trust.

Boards are checked by hand, unlike the rest of a log: each shares all that is unchanged with the one before,
and only what is new is looked at. That keeps time and memory in proportion to the file.
"""

from collections.abc import Iterator
from typing import Any, cast, get_args

from battlespirits.engine.actions import numbered
from battlespirits.engine.board import (
    SEATS,
    Areas,
    BattleUnderWay,
    Board,
    BPChange,
    FieldCard,
    Outcome,
    Pending,
    RunningEffect,
)
from battlespirits.engine.state import TurnStep
from battlespirits.records.conform import (
    NOTHING,
    Known,
    ListOf,
    OrNull,
    among,
    between,
    conform,
    flag,
    later_keys,
    number,
    text,
)
from battlespirits.records.errors import Flaw
from battlespirits.text import records as say
from battlespirits.text.faces import Faces
from battlespirits.text.stored_faces import is_symbol
from battlespirits.text.terms import KEYWORDS

_MAX_COUNT = 9999  # of cores, life and turns, which screens may draw one by one
_MAX_IN_PLAY = 500


def cards_on(board: Board) -> Iterator[str]:
    """The number of every card in an idle or newly dealt game."""
    for seat in SEATS.values():
        areas = board[seat]
        yield from (*areas["hand"], *areas["deck"], *areas["trash"], *filter(None, [areas["burst"]]))
        yield from (card["card"] for card in areas["field"])


class BoardCheck:
    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self._shape = _board_shape(faces)

    def __call__(self, data: object, before: Board | None = None) -> Board:
        """`before` is a checked board. Raises Flaw."""
        board = cast(Board, conform(self._shape, data, before or NOTHING, "board"))
        if (board["pending"] is None) == (board["result"] is None):
            raise Flaw(say.BAD_VALUE, place="board.pending")
        for player, seat in SEATS.items():
            areas = board[seat]
            if before is None or areas["field"] is not before[seat]["field"]:
                self._check_field(areas, seat)
            if ":" in areas["soul"] and areas["soul"] not in _names(player, areas):
                raise Flaw(say.NOT_ON_FIELD, name=areas["soul"])
        named = [effect["target"] for effect in board["effects"]]
        if battle := board["battle"]:
            named += [battle["attacker"], battle["blocker"]]
        if named:
            in_play = {None, *_names(1, board["p1"]), *_names(2, board["p2"])}
            for name in named:
                if name not in in_play:
                    raise Flaw(say.NOT_ON_FIELD, name=name)
        return board

    def _check_field(self, areas: Areas, seat: str) -> None:
        for index, card in enumerate(areas["field"]):
            face = self._faces[card["card"]]
            for key, right in (
                ("card", face.type != "magic"),
                ("level", card["level"] <= len(face.levels)),
                ("bp", card["bp"] is not None or face.type != "spirit"),
            ):
                if not right:
                    raise Flaw(say.BAD_VALUE, place=f"board.{seat}.field.{index}.{key}")


def _names(player: int, areas: Areas) -> Iterator[str]:
    return map(str, numbered(player, tuple(card["card"] for card in areas["field"])))


def _board_shape(faces: Faces) -> dict[str, Any]:
    """The keys named here are in every format. Words that screens need not look up are left open."""

    def card(value: object) -> bool:
        if isinstance(value, str) and value not in faces:
            raise Flaw(say.NO_FACE, card=value)
        return isinstance(value, str)

    def symbols(value: object) -> bool:
        return isinstance(value, dict) and all(is_symbol(key) and count(n) for key, n in value.items())

    count, player, name, pile = between(0, _MAX_COUNT), between(1, 2), OrNull(text), ListOf(card)
    field_card = {
        "card": card,
        "cores": count,
        "exhausted": flag,
        "skip_refresh": flag,
        "level": count,
        "bp": OrNull(number),
        "keywords": Known(KEYWORDS),
        "bp_changes": ListOf(later_keys(BPChange, {"source": card, "amount": number}), _MAX_IN_PLAY),
    }
    areas = {
        "life": count,
        "reserve": count,
        "spent": count,
        "soul": text,
        "hand": pile,
        "deck": pile,
        "trash": pile,
        "burst": OrNull(card),
        "burst_set": flag,
        "field": ListOf(later_keys(FieldCard, field_card), _MAX_IN_PLAY),
        "resolving": OrNull(card),
        "symbols": symbols,
    }
    battle = {"stage": text, "attacker": name, "blocker": name, "blocked": flag}
    effect = {"kind": text, "source": card, "player": player, "target": name, "amount": number}
    board = {
        "turn": count,
        "active": player,
        "step": among(*get_args(TurnStep)),
        "p1": later_keys(Areas, areas),
        "p2": later_keys(Areas, areas),
        "battle": OrNull(later_keys(BattleUnderWay, battle)),
        "effects": ListOf(later_keys(RunningEffect, effect), _MAX_IN_PLAY),
        "pending": OrNull(later_keys(Pending, {"player": player, "kind": text, "card": OrNull(card)})),
        "result": OrNull(later_keys(Outcome, {"winner": OrNull(player), "reason": text})),
    }
    return later_keys(Board, board)
