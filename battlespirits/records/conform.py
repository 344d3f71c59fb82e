"""Checks JSON against a shape, looking only at what is new since a value that was checked before.

A shape is a test, a dict of shapes, or one of the classes here. What the engine adds to a board or an event
needs no shape of its own: `later_keys` makes one from its annotation.
"""

from collections.abc import Callable, Container
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints, is_typeddict

from battlespirits.records.errors import Flaw
from battlespirits.records.shapes import MAX_ITEMS, MAX_NUMBER
from battlespirits.text import records as say

NOTHING = object()

_MAX_KEYS = 100
_MAX_DEPTH = 4


class ListOf(NamedTuple):
    item: Any
    most: int = MAX_ITEMS


class OrNull(NamedTuple):
    shape: Any


class IfThere(NamedTuple):
    """The shape of a key that a log may lack."""

    shape: Any


class Known(NamedTuple):
    """A list of words, of which those that this release has no name for are passed over."""

    words: Container[str]


def conform(shape: Any, value: Any, old: Any, place: str) -> Any:
    """The value, sharing with `old` what is the same. Unknown keys stay if they are harmless. Raises Flaw."""
    if value is old:
        return value
    if isinstance(shape, IfThere):
        return conform(shape.shape, value, old, place)
    if isinstance(shape, OrNull):
        return None if value is None else conform(shape.shape, value, old, place)
    if isinstance(shape, dict) and isinstance(value, dict):
        return _object(shape, value, old if isinstance(old, dict) else {}, place)
    if isinstance(shape, ListOf) and isinstance(value, list) and len(value) <= shape.most:
        olds = old if isinstance(old, list) and len(old) == len(value) else [NOTHING] * len(value)
        return [
            item if item is was else conform(shape.item, item, was, f"{place}.{index}")
            for index, (item, was) in enumerate(zip(value, olds, strict=True))
        ]
    if isinstance(shape, Known):
        return [word for word in conform(ListOf(text, _MAX_KEYS), value, old, place) if word in shape.words]
    if callable(shape) and shape(value):
        return value
    raise Flaw(say.BAD_VALUE, place=place)


def _object(shape: dict[str, Any], value: dict[str, Any], old: dict[str, Any], place: str) -> dict[str, Any]:
    kept = {}
    for key, inner in shape.items():
        if key in value:
            item, was = value[key], old.get(key, NOTHING)
            kept[key] = item if item is was else conform(inner, item, was, f"{place}.{key}")
        elif not isinstance(inner, IfThere):
            raise Flaw(say.MISSING, place=f"{place}.{key}")
    if len(kept) < len(value) <= _MAX_KEYS:
        for key, item in value.items():
            if key not in shape and (item is old.get(key, NOTHING) or (text(key) and harmless(item))):
                kept[key] = item
    return kept


def between(least: int, most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


number = between(-MAX_NUMBER, MAX_NUMBER)


def among(*words: str) -> Callable[[Any], bool]:
    return lambda value: value in words


def flag(value: object) -> bool:
    return isinstance(value, bool)


def text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 100 and value.isprintable()


def harmless(value: object, depth: int = 0) -> bool:
    """Whether it is plain data, of a size and with characters that any screen can show."""
    if isinstance(value, list | dict):
        inner = value if isinstance(value, list) else [*value, *value.values()]
        return depth < _MAX_DEPTH and len(inner) <= MAX_ITEMS and all(harmless(v, depth + 1) for v in inner)
    return value is None or flag(value) or number(value) or text(value)


def later_keys(record: type, shape: dict[str, Any]) -> dict[str, Any]:
    """The shape, with each other key that the class declares as one that older logs lack."""
    hints = get_type_hints(record)
    return shape | {key: IfThere(_shape_of(hint)) for key, hint in hints.items() if key not in shape}


def _shape_of(hint: Any) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        shapes = {key: _shape_of(inner) for key, inner in get_type_hints(hint).items()}
        return {key: s if key in hint.__required_keys__ else IfThere(s) for key, s in shapes.items()}
    if origin is list or (origin is tuple and parts[1:] == (...,)):
        return ListOf(_shape_of(parts[0]))
    if origin in (Union, UnionType) and len(parts) == 2 and NoneType in parts:
        return OrNull(_shape_of(parts[parts[0] is NoneType]))
    if origin is dict:
        return lambda value: isinstance(value, dict) and harmless(value)
    if origin is Literal:  # a later release may have more words
        hint = type(parts[0])
    return {int: number, bool: flag, str: text}.get(hint, harmless)
