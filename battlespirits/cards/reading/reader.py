"""Builds parts from YAML data, guided by their fields' types. Short forms are expanded on the way."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields
from difflib import get_close_matches
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from battlespirits.cards.language import effects, modifiers, steps, values
from battlespirits.cards.language.parts import Condition, Modifier, Number, Part, Step
from battlespirits.cards.reading.mistakes import Mistake, found
from battlespirits.cards.reading.shorthand import SHORT_FORMS

P = TypeVar("P", bound=Part)
Reader = Callable[[object], Any]

# The parts that are told apart by a word, and the module that holds each kind.
_KINDS = {Number: values, Condition: values, Step: steps, Modifier: modifiers, effects.Effect: effects}
_SCALARS = {int: "a whole number", bool: "true or false", str: "one line of text"}


def read(kind: type[P], raw: object) -> P:
    """Raises Mistake."""
    try:
        built: Any = _part(kind, raw)
    except RecursionError:
        raise Mistake("nested too deeply") from None
    return cast(P, built)


@cache
def words(kind: Any) -> dict[str, type[Part]]:
    """The vocabulary of one kind of part."""
    members: list[Any] = [each for each in vars(_KINDS[kind]).values() if isinstance(each, type)]
    return {cls.word: cls for cls in members if kind in cls.__mro__ and cls.word}


@cache
def _reader(kind: Any) -> Reader:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Literal:
        return lambda raw: raw if raw in args else _refuse(_one_of(args), raw)
    if origin is tuple:
        return lambda raw: _list(args[0], raw)
    if origin in (Union, UnionType):
        return _union([arg for arg in args if arg is not type(None)])
    if kind in _SCALARS:
        return lambda raw: raw if type(raw) is kind and _is_sound(raw) else _refuse(_SCALARS[kind], raw)
    return lambda raw: _part(kind, raw)


def _is_sound(raw: object) -> bool:
    return not isinstance(raw, str) or (bool(raw.strip()) and raw.isprintable())


def _one_of(allowed: tuple[object, ...]) -> str:
    return f"one of {', '.join(map(str, allowed))}"


def _refuse(wanted: str, raw: object) -> None:
    raise Mistake(f"should be {wanted}{found(raw)}")


def _list(kind: Any, raw: object) -> tuple[Any, ...]:
    """A list of one may be written as its item."""
    item = _reader(kind)
    if not isinstance(raw, list):
        return (item(raw),)
    if not raw:
        raise Mistake("should not be empty")
    items = []
    for number, each in enumerate(raw, 1):
        try:
            items.append(item(each))
        except Mistake as mistake:
            mistake.path.insert(0, str(number))
            raise
    return tuple(items)


def _union(kinds: list[Any]) -> Reader:
    fixed = [word for kind in kinds if get_origin(kind) is Literal for word in get_args(kind)]
    others = [kind for kind in kinds if get_origin(kind) is not Literal]

    def either(raw: object) -> Any:
        if raw in fixed or (type(raw) is int and int in others):
            return raw
        return _reader(others[-1])(raw) if others else _refuse(_one_of(tuple(fixed)), raw)

    return either


def _part(kind: Any, raw: Any) -> Part:
    if expand := SHORT_FORMS.get(kind):
        raw = expand(raw)
    if not isinstance(raw, dict) or not raw:
        raise Mistake(f"should be keys with values{found(raw)}")
    cls: Any = _class(kind, raw) if kind in _KINDS else kind
    known, required = _fields(cls)
    given = {}
    for key, value in raw.items():
        if key == cls.word and not cls.head:
            continue  # the short form has merged its value into the part
        if key not in known:
            raise Mistake(f"unknown key{_hint(key, known)}", str(key))
        name, field_kind = known[key]
        try:
            given[name] = _reader(field_kind)(value)
        except Mistake as mistake:
            mistake.path.insert(0, key)
            raise
    for key in required:
        if known[key][0] not in given:
            raise Mistake("missing", key)
    built: Part = cls(**given)
    return built


def _class(kind: Any, raw: dict[Any, Any]) -> type[Part]:
    """An effect is told by any one of its keys, since its heading comes first; other parts by the first."""
    known = words(kind)
    if kind is effects.Effect:
        named = [key for key in raw if key in known]
        if len(named) != 1:
            raise Mistake(f"an effect needs exactly one of the keys {', '.join(known)}")
        return known[named[0]]
    word = next(iter(raw))
    if word not in known:
        raise Mistake(f"not a {kind.__name__.lower()} that we know{_hint(word, known)}", str(word))
    return known[word]


def _hint(key: object, known: dict[str, Any]) -> str:
    close = get_close_matches(str(key), known, n=1)
    return f"; did you mean '{close[0]}'?" if close else f"; expected {_one_of(tuple(known))}"


@cache
def _fields(cls: Any) -> tuple[dict[str, tuple[str, Any]], list[str]]:
    """Each YAML key with its field and type, and the keys that must be given."""
    types = get_type_hints(cls)
    known = {key: (name, types[name]) for key, name, _ in _keys(cls)}
    return known, [key for key, _, required in _keys(cls) if required]


def _keys(cls: type[Part]) -> Iterator[tuple[str, str, bool]]:
    for field in fields(cls):
        key = cls.word if field.name == cls.head else field.name.removesuffix("_")
        yield key, field.name, field.default is MISSING
