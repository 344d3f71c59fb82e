"""What each key of a filter asks of a card."""

from collections.abc import Callable, Collection
from typing import Any

from battlespirits.cards.language.filters import Range, Shares
from battlespirits.cards.terms import During
from battlespirits.engine.derived import traits
from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.meaning import STATS, TESTS, is_during, matches, matching, same, within
from battlespirits.engine.source import Source
from battlespirits.engine.state import State, Unit

Test = Callable[[State, Source, Unit, Any], bool]

STATS.update(
    bp=traits.bp,
    cost=traits.cost,
    level=level,
    cores=lambda state, unit: unit.cores,
    symbols=lambda state, unit: len(traits.symbols(state, unit)),
    colors=lambda state, unit: len(traits.colors(state, unit)),
)


def _in_range(stat: Callable[[State, Unit], int]) -> Test:
    def test(state: State, source: Source, unit: Unit, wanted: Range) -> bool:
        return within(state, source, stat(state, unit), wanted)

    return test


def _flag(is_so: Callable[[State, Unit], object]) -> Test:
    return lambda state, source, unit, wanted: bool(is_so(state, unit)) == wanted


def _during(during: During) -> Callable[[State, Unit], bool]:
    return lambda state, unit: is_during(state, during, unit.owner, unit.uid)


def _is_blocked(state: State, unit: Unit) -> bool:
    return state.battle is not None and state.battle.attacker == unit.uid and bool(state.battle.blocker)


def _type(state: State, source: Source, unit: Unit, wanted: tuple[str, ...]) -> bool:
    return unit.card.type in wanted or ("spirit" in wanted and traits.is_spirit(state, unit))


def _overlap(one: Collection[object], other: Collection[object]) -> bool:
    if traits.ALL_FAMILIES in one or traits.ALL_FAMILIES in other:
        return bool(one and other)
    return not set(one).isdisjoint(other)


def _has(state: State, source: Source, unit: Unit, what: str) -> bool:
    if what.startswith("when_"):
        return traits.has_trigger(state, unit, what.removeprefix("when_"))
    return traits.has_effects(state, unit) == (what == "effects")


def _shares(state: State, source: Source, unit: Unit, wanted: Shares) -> bool:
    own = _trait(state, unit, "color" if wanted.trait in ("symbol", "armor") else wanted.trait)
    return any(
        _overlap(own, _trait(state, other, wanted.trait)) for other in matching(state, source, wanted.with_)
    )


def _trait(state: State, unit: Unit, trait: str) -> Collection[object]:
    match trait:
        case "color":
            return traits.colors(state, unit)
        case "family":
            return traits.families(state, unit)
        case "symbol":
            return [color for symbol in traits.symbols(state, unit) for color in symbol.split("/")]
        case "armor":
            return [color for line in traits.keyword_lines(state, unit, "armor") for color in line.colors]
    return [STATS[trait](state, unit)]


TESTS.update({name: _in_range(stat) for name, stat in STATS.items()})
TESTS.update(
    side=lambda state, source, unit, side: (
        side == "either" or (side == "yours") == (unit.owner == source.player)
    ),
    other=lambda state, source, unit, wanted: same(unit.ident, source.this) != wanted,
    type=_type,
    card=lambda state, source, unit, numbers: unit.card.id in numbers,
    name=lambda state, source, unit, words: any(word in unit.card.name for word in words),
    token=_flag(lambda state, unit: unit.card.is_token),
    exhausted=_flag(lambda state, unit: unit.exhausted),
    soul=_flag(State.holds_soul),
    attacking=_flag(_during("attacking")),
    blocking=_flag(_during("blocking")),
    blocked=_flag(_is_blocked),
    linked=_flag(_during("linked")),
    first_attacker=_flag(lambda state, unit: state.attacks == 1 and _during("attacking")(state, unit)),
    present=_flag(lambda state, unit: unit.area != "gone"),
    destroyed=_flag(lambda state, unit: unit.last and unit.last.destroyed),
    color=lambda state, source, unit, wanted: _overlap(traits.colors(state, unit), wanted),
    family=lambda state, source, unit, wanted: _overlap(traits.families(state, unit), wanted),
    keyword=lambda state, source, unit, wanted: any(traits.has_keyword(state, unit, each) for each in wanted),
    has=_has,
    allowed=lambda state, source, unit, permit: traits.is_allowed(state, unit, permit),
    shares=_shares,
    any=lambda state, source, unit, filters: any(matches(state, source, each, unit) for each in filters),
    not_=lambda state, source, unit, filters: not any(matches(state, source, each, unit) for each in filters),
)
