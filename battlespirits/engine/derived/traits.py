"""What a card now is: its type, colours, cost, symbols, keywords and BP, in the order of 18.4."""

from collections.abc import Sequence
from functools import lru_cache

from battlespirits.cards.language.effects import KeywordEffect, Triggered
from battlespirits.cards.language.filters import Permit
from battlespirits.cards.terms import Color, Keyword, Symbol
from battlespirits.engine.derived.in_force import (
    CHANGE_TRAITS,
    InForce,
    amount_of,
    changes,
    held,
    level,
    masking,
    newest,
    rules,
)
from battlespirits.engine.derived.meaning import matches, number
from battlespirits.engine.source import Source, Tags
from battlespirits.engine.state import LastState, State, Unit

ALL_FAMILIES = "*"


def is_spirit(state: State, unit: Unit) -> bool:
    if unit.last:
        return unit.last.spirit
    return unit.card.type == "spirit" or (
        "spirit" in state.keys and unit.area == "field" and bool(changes(state, "spirit", unit))
    )


def least_cores(state: State, unit: Unit) -> int:
    """What it needs to stay on the field. A nexus that is a spirit needs one (18.6)."""
    return unit.card.min_cores or int(unit.card.type == "nexus" and is_spirit(state, unit))


def colors(state: State, unit: Unit) -> tuple[Color, ...]:
    if unit.last:
        return unit.last.colors
    found = unit.card.colors
    for _, treat in changes(state, "colors", unit):
        found += tuple(color for color in treat.colors if color not in found)
    return found


def families(state: State, unit: Unit) -> tuple[str, ...]:
    if unit.last:
        return unit.last.families
    found = unit.card.families
    for _, treat in changes(state, "families", unit):
        found += (ALL_FAMILIES,) if treat.all_families else treat.families
    return found


def cost(state: State, unit: Unit) -> int:
    """What every effect reads, and where the price begins (14.6)."""
    if unit.last:
        return unit.last.cost
    if state.ascending and (found := changes(state, "ascend_cost", unit)):
        return int(newest(found)[1].ascend_cost)
    if found := changes(state, "cost", unit):
        source, treat = newest(found)
        return max(0, number(masking(state, "cost"), source, treat.cost))
    return unit.card.cost


def own_symbols(state: State, unit: Unit, among: InForce | None = None) -> tuple[Symbol, ...]:
    """Those that it is treated as having, then those that it gains (15.2)."""
    if unit.last:
        return unit.last.symbols
    found = unit.card.symbols
    if treats := changes(state, "symbols", unit, among):
        if replacing := [each for each in treats if each[1].symbols]:
            found = newest(replacing)[1].symbols
        for source, treat in treats:
            if treat.extra_symbol:
                found += (treat.extra_symbol,) * number(
                    masking(state, "symbols"), source, treat.extra_symbols
                )
        if more := [color for _, treat in treats for color in treat.symbol_colors]:
            found = tuple("/".join(dict.fromkeys([*symbol.split("/"), *more])) for symbol in found)
        found *= max(treat.symbols_times or 1 for _, treat in treats)
    return found


def all_symbols(state: State, units: Sequence[Unit]) -> tuple[Symbol, ...]:
    """Those that these cards show. A borrowed symbol is there once, on its lender."""
    among = rules(state, "symbols")
    return tuple([symbol for unit in units for symbol in own_symbols(state, unit, among)])


def symbols(state: State, unit: Unit) -> tuple[Symbol, ...]:
    """Its own, and those that it borrows."""
    found = own_symbols(state, unit)
    if state.battle and state.battle.links:
        for lender in lenders(state, unit):
            found += own_symbols(state, lender)
    return found


def lenders(state: State, unit: Unit) -> list[Unit]:
    """The spirits that are linked to this one."""
    links = state.battle.links if state.battle else ()
    return [lender for uid, to in links if to == unit.uid and (lender := state.unit(uid))]


def bp(state: State, unit: Unit, reached: int | None = None) -> int:
    """0 for a nexus, and for a card that is not on the field. `reached` is its level, if that is known."""
    if unit.last:
        return unit.last.bp
    reached = reached or level(state, unit)
    if not reached or not (unit.card.type == "spirit" or is_spirit(state, unit)):
        return 0
    total = unit.card.levels[reached - 1].bp or 0
    if "base_bp" in state.keys and (found := changes(state, "base_bp", unit)):
        total = newest(found)[1].bp
    # Most bonuses are for the attack step alone.
    if ("bp" if state.step == "attack" else "bp in any step") in state.keys or (
        state.battle and state.battle.links
    ):
        for _, amount in bp_changes(state, unit):
            total += amount
    return total


def bp_changes(state: State, unit: Unit) -> list[tuple[Source | Unit, int]]:
    """Each increase and decrease of a spirit's BP, with the effect or the lender that it comes from."""
    found: list[tuple[Source | Unit, int]] = []
    for source, rule in changes(state, "bp", unit):
        amount = rule.amount
        if not isinstance(amount, int):
            amount = number(masking(state, "bp"), source.naming("each", unit.ident), amount)
        found.append((source, amount))
    if state.battle and state.battle.links:
        found += [(lender, bp(state, lender)) for lender in lenders(state, unit)]
    return found


def keyword_lines(state: State, unit: Unit, keyword: Keyword) -> list[KeywordEffect]:
    """Each printed or gained line by which the card has a keyword. Off the field, of every level (18.2)."""
    key = "keyword " + keyword
    if unit.area == "field":
        lines = [source.line for source, _ in held(state, key, [unit])] if key in state.keys else []
    else:
        lines = [ability.line for ability in unit.card.abilities.get(key, ()) if ability.line.if_ is None]
        lines += [gain.effect for _, gain in changes(state, "gain " + key, unit)]
    return [line for line in lines if isinstance(line, KeywordEffect)]


def has_keyword(state: State, unit: Unit, keyword: Keyword) -> bool:
    """Listed or gained at its present level, whether or not it is in battle (7.6)."""
    if unit.last:
        return keyword in unit.last.keywords
    if keyword not in unit.card.keywords and "gain" not in state.keys and not unit.card.off_field:
        return False
    return unit.card.keywords.get(keyword, True) is None or bool(keyword_lines(state, unit, keyword))


def keywords(state: State, unit: Unit) -> tuple[Keyword, ...]:
    """All that it has, in alphabetical order."""
    gained = _gainable(state.keys) if "gain" in state.keys else ()
    if not (unit.card.keywords or gained):
        return ()
    return tuple([each for each in sorted({*unit.card.keywords, *gained}) if has_keyword(state, unit, each)])


@lru_cache(maxsize=64)
def _gainable(keys: Tags) -> list[Keyword]:
    return [key.removeprefix("gain keyword ") for key in keys if key.startswith("gain keyword ")]


def keyword_amount(state: State, unit: Unit, keyword: Keyword) -> int:
    return max((line.amount or 0 for line in keyword_lines(state, unit, keyword)), default=0)


def own_triggers(state: State, unit: Unit, event: str, *, timely: bool = False) -> list[Source]:
    """The card's own "When Summoned" effects, or the like, at its present level."""
    found = [source for source, _ in held(state, "when " + event, [unit], timely=timely)]
    own = [each for each in found if isinstance(each.effect, Triggered) and each.effect.is_own(event)]
    return sorted(own, key=amount_of, reverse=True)


def has_trigger(state: State, unit: Unit, event: str) -> bool:
    """Whether it has a "When Summoned" or "When Blocks" effect (7.6)."""
    at = level(state, unit)
    listed = (line for line in unit.card.effects if not (at and line.levels) or at in line.levels)
    if any(isinstance(line, Triggered) and _counts_as(line, event) for line in listed):
        return True
    return (
        unit.area == "field" and "gain when " + event in state.keys and bool(own_triggers(state, unit, event))
    )


def _counts_as(line: Triggered, event: str) -> bool:
    return line.is_own(event) or (event == "blocks" and line.during == "battling")


def has_effects(state: State, unit: Unit) -> bool:
    """Printed at any level, or gained (18.2)."""
    return bool(unit.card.effects or (unit.last.keywords if unit.last else changes(state, "gain", unit)))


def is_allowed(state: State, unit: Unit, permit: Permit, against: Unit | None = None) -> bool:
    return "allow " + permit in state.keys and any(
        allow.against is None or against is None or matches(state, source, allow.against, against)
        for source, allow in changes(state, "allow " + permit, unit)
    )


def last_state(state: State, unit: Unit, *, destroyed: bool) -> LastState:
    card, reached = unit.card, level(state, unit)
    if state.keys.isdisjoint(CHANGE_TRAITS) and not (state.battle and state.battle.links):
        printed = card.cost, card.colors, card.families, card.symbols
        now = keywords(state, unit), card.type == "spirit", state.holds_soul(unit)
        return LastState(reached, bp(state, unit, reached), *printed, *now, destroyed)
    return LastState(
        level=reached,
        bp=bp(state, unit, reached),
        cost=cost(state, unit),
        colors=colors(state, unit),
        families=families(state, unit),
        symbols=symbols(state, unit),
        keywords=keywords(state, unit),
        spirit=is_spirit(state, unit),
        soul=state.holds_soul(unit),
        destroyed=destroyed,
    )
