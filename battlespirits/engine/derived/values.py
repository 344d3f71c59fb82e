"""What each value and condition of the language reads."""

from collections.abc import Callable
from math import prod
from typing import Any, TypeVar

from battlespirits.cards.language import values
from battlespirits.cards.terms import COLORS
from battlespirits.engine.derived import traits
from battlespirits.engine.derived.meaning import (
    READERS,
    STATS,
    holds,
    is_during,
    matching,
    number,
    player_of,
    within,
)
from battlespirits.engine.derived.patterns import fits
from battlespirits.engine.derived.symbols import matched
from battlespirits.engine.source import NOTHING, Source
from battlespirits.engine.state import State, Unit

Reader = TypeVar("Reader", bound=Callable[[State, Source, Any], int])


def _reads(kind: type) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        READERS[kind] = reader
        return reader

    return register


@_reads(values.Count)
def _count(state: State, source: Source, value: values.Count) -> int:
    found = matching(state, source, value.cards)
    if value.distinct == "symbol":
        return matched(COLORS, tuple("/".join(traits.symbols(state, unit)) for unit in found))
    return len({unit.card.name for unit in found}) if value.distinct else len(found)


@_reads(values.Measure)
def _measure(state: State, source: Source, value: values.Measure) -> int:
    numbers = [_stat(state, unit, value) for unit in matching(state, source, value.of)] or [0]
    return sum(numbers) if value.take == "sum" else max(numbers) if value.take == "highest" else min(numbers)


def _stat(state: State, unit: Unit, value: values.Measure) -> int:
    if value.color:
        return sum(value.color in symbol for symbol in traits.symbols(state, unit))
    return (
        traits.keyword_amount(state, unit, "gale") if value.stat == "gale" else STATS[value.stat](state, unit)
    )


@_reads(values.Life)
def _life(state: State, source: Source, value: values.Life) -> int:
    side = state.sides[player_of(source, value.player)]
    return side.starting_life if value.at_start else side.life


@_reads(values.Happened)
def _happened(state: State, source: Source, value: values.Happened) -> int:
    return sum(fits(state, source, value.pattern, each) for each in state.history)


@_reads(values.Amount)
def _amount(state: State, source: Source, value: values.Amount) -> int:
    kept = source.names.get(value.name, NOTHING)
    return kept.soul if value.soul else kept.amount


@_reads(values.Arithmetic)
def _arithmetic(state: State, source: Source, value: values.Arithmetic) -> int:
    numbers = [number(state, source, each) for each in value.of]
    match value.op:
        case "sum":
            return sum(numbers)
        case "times":
            return prod(numbers)
        case "minus":
            return max(0, numbers[0] - numbers[1])
        case "divide":
            return numbers[0] // numbers[1] if numbers[1] else 0
    return min(numbers)


@_reads(values.Fact)
def _fact(state: State, source: Source, condition: values.Fact) -> bool:
    match condition.fact:
        case "paid_soul":
            return "soul" in source.facts
        case "from_hand" | "from_trash":
            return condition.fact in source.facts
        case during:
            return is_during(state, during, source.player, source.this.uid)


@_reads(values.Exists)
def _exists(state: State, source: Source, condition: values.Exists) -> bool:
    return bool(matching(state, source, condition.cards))


@_reads(values.Compare)
def _compare(state: State, source: Source, condition: values.Compare) -> bool:
    return within(state, source, number(state, source, condition.value), condition.is_)


@_reads(values.Not)
def _not(state: State, source: Source, condition: values.Not) -> bool:
    return not holds(state, source, condition.condition)


@_reads(values.AnyOf)
def _any(state: State, source: Source, condition: values.AnyOf) -> bool:
    return any(holds(state, source, each) for each in condition.conditions)


@_reads(values.AllOf)
def _all(state: State, source: Source, condition: values.AllOf) -> bool:
    return all(holds(state, source, each) for each in condition.conditions)
