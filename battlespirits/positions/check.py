"""Checks a position, and names everything that makes it unreadable or impossible, all at once."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from battlespirits.cards.catalogue import Catalogue, fold
from battlespirits.cards.model import Card
from battlespirits.cards.position import Placed, Position, PositionSide
from battlespirits.decklists.spelling import find_card, nearest_word, unknown_card
from battlespirits.files.problems import Findings, Problem, Problems

MAX_NUMBER = 999
PILES = ("hand", "deck", "trash")

# What `to_dict` adds while something is going on, from which no game can start.
_UNDER_WAY = ("battle", "effects", "pending", "result")
_TOP_KEYS = ("turn", "active", "step", "p1", "p2", *_UNDER_WAY)
_SIDE_KEYS = ("life", "reserve", "spent", "soul", "hand", "deck", "trash", "burst", "burst_set", "field")
_FIELD_KEYS = ("card", "cores", "exhausted", "skip_refresh", "level", "bp")  # the last two are ignored
KEYS = (*_TOP_KEYS, *_SIDE_KEYS, *_FIELD_KEYS)

_ON_FIELD = re.compile(r"(?:p([12]) ?: ?)?(.+?)(?: ?/ ?([0-9]{1,3}))?")


def check_position(data: object, catalogue: Catalogue) -> Position:
    """Raises Problems, with every one that is found."""
    if not isinstance(data, Mapping):
        raise Problems([Problem("position_not_a_mapping")])
    if busy := [Problem("position_under_way", place=key) for key in _UNDER_WAY if data.get(key)]:
        raise Problems(busy)
    problems = Findings()
    top = _Part(data, "", _TOP_KEYS, catalogue, problems)
    turn, active = top.number("turn", least=1), top.number("active", least=1, most=2)
    if (step := data.get("step")) is not None and fold(str(step)) != "main":
        top.fault("position_not_main", "step", step=str(step))
    one, two = (_side(top, player) for player in (1, 2))
    if problems or not (turn and active and one and two):
        raise Problems(problems)
    return Position(turn, active, (one, two))


class _Part:
    """One mapping in a position. A value that is faulty is noted, and comes back as None."""

    def __init__(
        self,
        data: Mapping[Any, Any],
        place: str,
        keys: Sequence[str],
        catalogue: Catalogue,
        problems: Findings,
    ) -> None:
        self.data, self.place, self.catalogue, self.problems = data, place, catalogue, problems
        self.misspelt = set()
        for key in data:
            if key not in keys:
                like = nearest_word(str(key), (known for known in keys if known not in data))
                self.fault("file_unknown_key", str(key), like=like)
                self.misspelt.add(like)

    def at(self, key: str) -> str:
        return ".".join(filter(None, (self.place, key)))

    def fault(self, code: str, key: str, /, **values: object) -> None:
        self.problems.append(Problem(code, values, place=self.at(key)))

    def has(self, key: str) -> bool:
        if key not in self.data and key not in self.misspelt:
            self.fault("position_missing_key", key)
        return key in self.data

    def part(self, value: object, key: str, keys: Sequence[str]) -> "_Part | None":
        if isinstance(value, Mapping):
            return _Part(value, self.at(key), keys, self.catalogue, self.problems)
        self.fault("position_not_a_mapping", key)
        return None

    def number(
        self, key: str, least: int = 0, most: int = MAX_NUMBER, default: int | None = None
    ) -> int | None:
        if default is not None and key not in self.data:
            return None if key in self.misspelt else default
        if not self.has(key):
            return None
        value = self.data[key]
        if type(value) is not int:
            self.fault("position_not_a_number", key)
        elif value < least:
            self.fault("position_too_small", key, limit=least)
        elif value > most:
            self.fault("position_too_large", key, limit=most)
        else:
            return value
        return None

    def flag(self, key: str) -> bool:
        value = self.data.get(key, False)
        if not isinstance(value, bool):
            self.fault("position_not_a_flag", key)
        return value is True

    def text(self, key: str) -> str | None:
        value = self.data[key] if self.has(key) else None
        if key in self.data and not isinstance(value, str):
            self.fault("position_not_text", key)
        return value if isinstance(value, str) else None

    def items(self, key: str) -> list[tuple[str, object]]:
        """Each item of a list that may be left out, after its key."""
        value = self.data.get(key)
        if not isinstance(value, list | tuple | None):
            self.fault("position_not_a_list", key)
        elif len(value or ()) > MAX_NUMBER:
            self.fault("position_too_many_cards", key, limit=MAX_NUMBER)
        else:
            return [(f"{key}.{index}", item) for index, item in enumerate(value or (), 1)]
        return []

    def card(self, name: object, key: str, *, on_field: bool = False) -> Card | None:
        if not isinstance(name, str):
            self.fault("position_not_text", key)
        elif name == "?":
            self.fault("position_hidden_card", key)
        elif card := (_field_card if on_field else find_card)(name, self.catalogue):
            return card
        else:
            self.problems.append(unknown_card(name, self.catalogue, place=self.at(key)))
        return None

    def pile(self, key: str) -> tuple[Card, ...]:
        items = self.items(key)
        if any(name == "?" for _, name in items):
            self.fault("position_hidden_card", key)  # once, not for each of forty cards
        return tuple(filter(None, (self.card(name, place) for place, name in items if name != "?")))


def _field_card(name: str, catalogue: Catalogue) -> Card | None:
    return find_card(name, catalogue) or catalogue.find(name, tokens=True)


def _side(top: _Part, player: int) -> PositionSide | None:
    seat = f"p{player}"
    side = top.part(top.data[seat], seat, _SIDE_KEYS) if top.has(seat) else None
    if side is None:
        return None
    life, reserve, spent = side.number("life"), side.number("reserve"), side.number("spent", default=0)
    if life == 0:
        side.fault("position_no_life", "life")
    hand, deck, trash = side.pile("hand"), side.pile("deck"), side.pile("trash")
    burst = None if side.data.get("burst") is None else side.card(side.data["burst"], "burst")
    if burst and not burst.burst:
        side.fault("position_not_a_burst", "burst", card=burst.id)
    burst_set = side.flag("burst_set")
    placed = [_placed(side, entry, key) for key, entry in side.items("field")]
    soul = _soul(side, player, {"reserve": reserve, "spent": spent}, placed)
    if life is None or reserve is None or spent is None or soul is None:
        return None
    field = tuple(filter(None, placed))
    return PositionSide(life, reserve, spent, soul, hand, deck, trash, burst, burst_set, field)


def _placed(side: _Part, value: object, key: str) -> Placed | None:
    entry = side.part(value, key, _FIELD_KEYS)
    if entry is None:
        return None
    card = entry.card(entry.data["card"], "card", on_field=True) if entry.has("card") else None
    cores = entry.number("cores", default=0)
    exhausted, skip_refresh = entry.flag("exhausted"), entry.flag("skip_refresh")
    if card is None or cores is None:
        return None
    if card.type == "magic":
        side.fault("position_magic_on_field", key, card=card.id)
    elif cores < card.min_cores:
        side.fault("position_too_few_cores", key, card=card.id, need=card.min_cores)
    return Placed(card, cores, exhausted, skip_refresh)


def _soul(
    side: _Part, player: int, piles: Mapping[str, int | None], field: Sequence[Placed | None]
) -> Literal["reserve", "spent", "void"] | int | None:
    written = side.text("soul")
    if written is None:
        return None
    where = fold(written)
    if where == "void":
        return "void"
    if where in piles:
        if piles[where] == 0:
            side.fault("position_soul_in_empty", "soul", where=where)
        return "reserve" if where == "reserve" else "spent"
    if None in field:  # it may lie on the card that could not be read
        return None
    match = _ON_FIELD.fullmatch(where[:200])
    owner, name, copy = match.groups() if match else (None, "", None)
    card = _field_card(name, side.catalogue)
    copies = [(index, placed) for index, placed in enumerate(field) if placed and placed.card is card]
    if int(owner or player) != player or not 1 <= int(copy or 1) <= len(copies):
        side.fault("position_soul_nowhere", "soul", where=written, like=nearest_word(where, [*piles, "void"]))
        return None
    index, placed = copies[int(copy or 1) - 1]
    if not placed.cores:
        side.fault("position_soul_in_empty", "soul", where=written)
    return index
