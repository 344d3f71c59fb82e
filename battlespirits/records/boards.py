"""Checks each board of a log, so that a screen can draw it on trust.

Boards are checked by hand, unlike the rest of a log: each shares all that is unchanged with the one before,
and only what is new is looked at. That keeps time and memory in proportion to the file.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, cast, get_args

from battlespirits.cards.terms import Color, Keyword
from battlespirits.engine.actions import numbered
from battlespirits.engine.board import SEATS, Areas, Board
from battlespirits.engine.decision import Kind
from battlespirits.engine.state import Reason, TurnStep
from battlespirits.records.errors import Flaw
from battlespirits.records.shapes import MAX_ITEMS, MAX_NUMBER
from battlespirits.text import records as say
from battlespirits.text.faces import Faces

STAGES = ("attack", "block", "blocked", "resolve", "end")

_MAX_COUNT = 9999  # of cores, life and turns, which screens may draw one by one
_MAX_IN_PLAY = 500
_NOTHING = object()


class _List(NamedTuple):
    item: Any
    most: int


class _Optional(NamedTuple):
    shape: Any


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
        """The board without unknown keys. `before` is a checked board. Raises Flaw."""
        board = cast(Board, _conform(self._shape, data, before or _NOTHING, "board"))
        if (board["pending"] is None) == (board["result"] is None):
            raise Flaw(say.BAD_VALUE, place="board.pending")
        for player, seat in SEATS.items():
            areas = board[seat]
            if before is None or areas["field"] is not before[seat]["field"]:
                self._check_field(areas, seat)
            if areas["soul"] not in ("reserve", "spent") and areas["soul"] not in _names(player, areas):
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
                ("bp", (card["bp"] is None) == (face.type == "nexus")),
            ):
                if not right:
                    raise Flaw(say.BAD_VALUE, place=f"board.{seat}.field.{index}.{key}")


def _names(player: int, areas: Areas) -> Iterator[str]:
    return map(str, numbered(player, tuple(card["card"] for card in areas["field"])))


def _conform(shape: Any, value: Any, old: Any, place: str) -> Any:
    if value is old:
        return value
    if isinstance(shape, _Optional):
        return None if value is None else _conform(shape.shape, value, old, place)
    if isinstance(shape, dict) and isinstance(value, dict):
        known = old if isinstance(old, dict) else {}
        kept = {}
        for key, inner in shape.items():
            if key not in value:
                raise Flaw(say.MISSING, place=f"{place}.{key}")
            item, was = value[key], known.get(key, _NOTHING)
            kept[key] = item if item is was else _conform(inner, item, was, f"{place}.{key}")
        return kept
    if isinstance(shape, _List) and isinstance(value, list) and len(value) <= shape.most:
        olds = old if isinstance(old, list) and len(old) == len(value) else [_NOTHING] * len(value)
        return [
            item if item is was else _conform(shape.item, item, was, f"{place}.{index}")
            for index, (item, was) in enumerate(zip(value, olds, strict=True))
        ]
    if callable(shape) and shape(value):
        return value
    raise Flaw(say.BAD_VALUE, place=place)


def _between(least: int, most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


def _among(*words: str) -> Callable[[Any], bool]:
    return lambda value: value in words


def _flag(value: object) -> bool:
    return isinstance(value, bool)


def _text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 100 and value.isprintable()


def _board_shape(faces: Faces) -> dict[str, Any]:
    def card(value: object) -> bool:
        if isinstance(value, str) and value not in faces:
            raise Flaw(say.NO_FACE, card=value)
        return isinstance(value, str)

    def symbols(value: object) -> bool:
        return isinstance(value, dict) and all(color(key) and count(n) for key, n in value.items())

    count, number, player = _between(0, _MAX_COUNT), _between(-MAX_NUMBER, MAX_NUMBER), _between(1, 2)
    color, pile = _among(*get_args(Color)), _List(card, MAX_ITEMS)
    field_card = {
        "card": card,
        "cores": count,
        "exhausted": _flag,
        "skip_refresh": _flag,
        "level": count,
        "bp": _Optional(number),
        "keywords": _List(_among(*get_args(Keyword)), _MAX_IN_PLAY),
        "bp_changes": _List({"source": card, "amount": number}, _MAX_IN_PLAY),
    }
    areas = {
        "life": count,
        "reserve": count,
        "spent": count,
        "soul": _text,
        "hand": pile,
        "deck": pile,
        "trash": pile,
        "burst": _Optional(card),
        "burst_set": _flag,
        "field": _List(field_card, _MAX_IN_PLAY),
        "resolving": _Optional(card),
        "symbols": symbols,
    }
    name = _Optional(_text)
    effect = {"kind": _text, "source": card, "player": player, "target": name, "amount": number}
    return {
        "turn": count,
        "active": player,
        "step": _among(*get_args(TurnStep)),
        "p1": areas,
        "p2": areas,
        "battle": _Optional({"stage": _among(*STAGES), "attacker": name, "blocker": name, "blocked": _flag}),
        "effects": _List(effect, _MAX_IN_PLAY),
        "pending": _Optional({"player": player, "kind": _among(*get_args(Kind)), "card": _Optional(card)}),
        "result": _Optional({"winner": _Optional(player), "reason": _among(*get_args(Reason))}),
    }
