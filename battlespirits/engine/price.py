"""What a card costs to play (5.1, 14.1)."""

from typing import NamedTuple

from battlespirits.cards.language.effects import Continuous
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Symbol
from battlespirits.engine import lasting
from battlespirits.engine.derived import traits
from battlespirits.engine.derived.in_force import held, is_playing, newest, rules
from battlespirits.engine.derived.meaning import matches, matching, number
from battlespirits.engine.derived.symbols import matched
from battlespirits.engine.source import Source
from battlespirits.engine.state import State, Unit


class Price(NamedTuple):
    base: int  # before reductions
    cost: int
    declined: int = 0  # the cost without the changes that are optional, where that is more


def field_symbols(state: State, player: int) -> tuple[Symbol, ...]:
    """Those that the player's field shows."""
    side = state.sides[player]
    if "symbols" not in state.keys:
        return side.symbols
    return traits.all_symbols(state, side.field)


def reduced(card: Card, cost: int, symbols: tuple[Symbol, ...]) -> int:
    """Each reduction symbol that a symbol on the field matches takes one off; each symbol matches once."""
    return max(0, cost - matched(card.reductions, symbols))


def while_playing(state: State, unit: Unit) -> State:
    """The state as the effects that are for playing this card make it."""
    inner = state.supposing()
    inner.playing = unit
    inner.keys = state.keys.union(unit.card.off_field, *[each.card.abilities for each in state.units()])
    return inner


def price(state: State, unit: Unit) -> Price:
    if not is_changed(state, unit, repricing(state)):
        base = traits.cost(state, unit)
        return Price(base, reduced(unit.card, base, field_symbols(state, unit.owner)))
    inner = while_playing(state, unit)
    lowest = _changed_price(state, inner, unit)
    if "optional" not in inner.keys:
        return lowest
    inner.declining = True
    declined = _changed_price(state, inner, unit).cost
    return lowest._replace(declined=declined) if declined > lowest.cost else lowest


def _changed_price(state: State, inner: State, unit: Unit) -> Price:
    found = rules(inner, "price") if "price" in inner.keys else []
    base = traits.cost(inner, unit)
    if setting := [each for each in found if each[1].cost is not None]:
        source, rule = newest(setting)
        base = max(0, number(state, source, rule.cost))
    counted, reductions, less = state.sides[unit.owner].field, unit.card.reductions, 0
    for source, rule in found:
        less += number(state, source, rule.less or 0)
        reductions += rule.reductions
        if rule.count_also:
            counted = counted + [
                each for each in matching(state, source, rule.count_also) if each.uid != unit.uid
            ]
    for source, rule in found:
        if rule.count_only:
            counted = [each for each in counted if matches(state, source, rule.count_only, each)]
    if any(rule.all_reductions for _, rule in found):
        less += len(reductions)
    else:
        less += matched(reductions, traits.all_symbols(inner, counted))
    return Price(base, 0 if any(rule.free for _, rule in found) else max(0, base - less))


def repricing(state: State) -> list[Source]:
    """The effects, on the field or resolved, that are for playing some cards."""
    if "playing" not in state.keys:
        return []
    resolved = [each.source for each in state.lasting if each.playing]
    return resolved + [source for source, _ in held(state, "playing", state.units())]


def is_changed(state: State, unit: Unit, changers: list[Source]) -> bool:
    """Whether one of those, or an effect of its own, may be for playing this card."""
    for source in changers:
        wanted = source.effect.playing if isinstance(source.effect, Continuous) else None
        if wanted is None or (
            (wanted.side or unit.owner == source.player) and matches(state, source, wanted, unit)
        ):
            return True
    return "playing" in unit.card.off_field


def use_up_changes(state: State, unit: Unit) -> None:
    """End the changes to a price that were for the next such card."""
    if state.lasting:
        inner = while_playing(state, unit)
        lasting.end(
            state,
            lambda each: each.once and bool(each.playing) and is_playing(inner, each.source, each.playing),
        )
