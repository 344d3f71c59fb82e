"""Checks a position as people write it, and names everything that makes it unreadable or impossible."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from battlespirits.cards.catalogue import Catalogue, fold
from battlespirits.cards.model import Card
from battlespirits.cards.position import Placed, Position, PositionSide
from battlespirits.cards.problems import Problem, Problems

Number = Annotated[int, Field(strict=True, ge=0, le=999)]
Flag = Annotated[bool, Field(strict=True)]

# What `to_dict` adds while something is going on, from which no game can start.
_UNDER_WAY = ("battle", "effects", "pending", "result")
_ON_FIELD = re.compile(r"(?:p([12]) ?: ?)?(.+?)(?: ?/ ?([0-9]{1,3}))?")


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _FieldCard(_Shape):
    card: str
    cores: Number = 0
    exhausted: Flag = False
    skip_refresh: Flag = False
    level: Any = None  # these two are derived, so they are ignored
    bp: Any = None


class _Side(_Shape):
    life: Number
    reserve: Number
    spent: Number = 0
    soul: str
    hand: list[str] | None = None
    deck: list[str] | None = None
    trash: list[str] | None = None
    burst: str | None = None
    burst_set: Flag = False
    field: list[_FieldCard] | None = None


class _Position(_Shape):
    turn: Annotated[Number, Field(ge=1)]
    active: Annotated[Number, Field(ge=1, le=2)]
    step: str = "main"
    p1: _Side
    p2: _Side


def check_position(data: object, catalogue: Catalogue) -> Position:
    """Raises Problems, with every one that is found."""
    if not isinstance(data, Mapping):
        raise Problems([Problem("position_not_a_mapping")])
    if busy := [Problem("position_under_way", place=key) for key in _UNDER_WAY if data.get(key)]:
        raise Problems(busy)
    try:
        given = _Position.model_validate({key: value for key, value in data.items() if key not in _UNDER_WAY})
    except ValidationError as error:
        raise Problems(_shape_problems(error)) from None
    problems = (
        []
        if fold(given.step) == "main"
        else [Problem("position_not_main", {"step": given.step}, place="step")]
    )
    sides = (
        _SideCheck(1, catalogue, problems).read(given.p1),
        _SideCheck(2, catalogue, problems).read(given.p2),
    )
    if problems:
        raise Problems(problems)
    return Position(given.turn, given.active, sides)


def _shape_problems(error: ValidationError) -> Iterator[Problem]:
    codes = {
        "missing": "position_missing_key",
        "extra_forbidden": "position_unknown_key",
        "invalid_key": "position_unknown_key",
        "int_type": "position_not_a_number",
        "bool_type": "position_not_a_flag",
        "list_type": "position_not_a_list",
        "string_type": "position_not_text",
        "greater_than_equal": "position_too_small",
        "less_than_equal": "position_too_large",
    }
    for detail in error.errors():
        place = ".".join(str(key + 1 if isinstance(key, int) else key) for key in detail["loc"])
        limit = next(iter(detail.get("ctx", {}).values()), None)
        yield Problem(codes.get(detail["type"], "position_not_a_mapping"), {"limit": limit}, place=place)


class _SideCheck:
    def __init__(self, player: int, catalogue: Catalogue, problems: list[Problem]) -> None:
        self.player, self.catalogue, self.problems = player, catalogue, problems

    def fault(self, code: str, place: str, **values: object) -> None:
        self.problems.append(Problem(code, values, place=f"p{self.player}.{place}"))

    def read(self, side: _Side) -> PositionSide:
        if not side.life:
            self.fault("position_no_life", "life")
        burst = None if side.burst is None else self.card(side.burst, "burst")
        if burst and not burst.burst:
            self.fault("position_not_a_burst", "burst", card=burst.id)
        placed = [self.placed(entry, f"field.{index}") for index, entry in enumerate(side.field or (), 1)]
        field = tuple(filter(None, placed))
        return PositionSide(
            side.life,
            side.reserve,
            side.spent,
            self.soul(side, field) if all(placed) else "reserve",
            self.pile(side.hand, "hand"),
            self.pile(side.deck, "deck"),
            self.pile(side.trash, "trash"),
            burst,
            side.burst_set,
            field,
        )

    def card(self, name: str, place: str) -> Card | None:
        card = self.catalogue.find(name)
        if card is None:
            self.fault("position_hidden_card" if name == "?" else "position_unknown_card", place, name=name)
        return card

    def pile(self, names: list[str] | None, place: str) -> tuple[Card, ...]:
        if "?" in (names or ()):
            self.fault("position_hidden_card", place)
            return ()
        cards = [self.card(name, f"{place}.{index}") for index, name in enumerate(names or (), 1)]
        return tuple(filter(None, cards))

    def placed(self, entry: _FieldCard, place: str) -> Placed | None:
        card = self.card(entry.card, f"{place}.card")
        if card is None:
            return None
        if card.type == "magic":
            self.fault("position_magic_on_field", place, card=card.id)
        elif entry.cores < card.min_cores:
            self.fault("position_too_few_cores", place, card=card.id, need=card.min_cores)
        return Placed(card, entry.cores, entry.exhausted, entry.skip_refresh)

    def soul(self, side: _Side, field: tuple[Placed, ...]) -> Literal["reserve", "spent"] | int:
        where = fold(side.soul)
        if where in ("reserve", "spent"):
            if not (side.reserve if where == "reserve" else side.spent):
                self.fault("position_soul_in_empty", "soul", where=where)
            return "reserve" if where == "reserve" else "spent"
        match = _ON_FIELD.fullmatch(where)
        owner, name, copy = match.groups() if match else (None, "", None)
        card = self.catalogue.find(name)
        copies = [index for index, placed in enumerate(field) if placed.card is card]
        if int(owner or self.player) != self.player or not 1 <= int(copy or 1) <= len(copies):
            self.fault("position_soul_nowhere", "soul", where=side.soul)
            return "reserve"
        index = copies[int(copy or 1) - 1]
        if not field[index].cores:
            self.fault("position_soul_in_empty", "soul", where=side.soul)
        return index
