"""The keywords of data/keywords.yaml, and putting a card's numbers and colours into their definitions."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from battlespirits.cards.reading.mistakes import Mistake, found
from battlespirits.cards.reading.yamlfile import DATA, read_yaml
from battlespirits.cards.terms import Keyword

_TAKEN = ("amount", "colors", "costs", "cards")


class Definition(NamedTuple):
    name: Mapping[str, str]  # by language
    mark: Mapping[str, str]
    rank: int
    reminder: Mapping[str, str]
    takes: Sequence[str] = ()
    may_take: Sequence[str] = ()
    effects: Sequence[Any] = ()
    step: bool = False  # it is written as a step of another effect
    do: Sequence[Any] = ()


@cache
def keywords() -> Mapping[Keyword, Definition]:
    """In alphabetical order."""
    data = read_yaml(DATA / "keywords.yaml")
    assert isinstance(data, dict)
    return {keyword: Definition(**data[keyword]) for keyword in sorted(data)}


def with_meaning(raw: dict[str, Any]) -> dict[str, Any]:
    """A card's keyword line, with the keyword's definition beside it. Raises Mistake."""
    name = raw["keyword"]
    known = [keyword for keyword, definition in keywords().items() if not definition.step]
    if name not in known:
        raise Mistake(f"should be one of {', '.join(known)}{found(name)}", "keyword")
    definition = keywords()[name]
    for key in (*_TAKEN, "meaning"):
        if key in definition.takes and key not in raw:
            raise Mistake("missing", key)
        if key in raw and key not in (*definition.takes, *definition.may_take):
            raise Mistake(f"{name} does not take this", key)
    return {**raw, "meaning": _filled(definition.effects, raw)} if definition.effects else raw


def _filled(data: Any, given: dict[str, Any]) -> Any:
    if isinstance(data, dict):
        return {key: _filled(value, given) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled(item, given) for item in data]
    return given[data[1:]] if isinstance(data, str) and data.startswith("$") else data
