"""Steps that leave something behind: modifiers that last, and triggers that wait."""

from dataclasses import replace

from battlespirits.cards.language import modifiers, steps
from battlespirits.cards.language.effects import KeywordEffect, Triggered
from battlespirits.cards.language.parts import Modifier, Number, inside
from battlespirits.engine import lasting
from battlespirits.engine.derived.meaning import number
from battlespirits.engine.events import Event
from battlespirits.engine.resolution.selecting import acts
from battlespirits.engine.running import handles, remember
from battlespirits.engine.source import Lasting, Source
from battlespirits.engine.state import State, Unit, opponent
from battlespirits.engine.telling import name_units, report


@acts(steps.Apply, "to")
def _apply(state: State, source: Source, step: steps.Apply, units: list[Unit]) -> None:
    if step.until == "battle" and state.battle is None:
        return
    last_turn = lasting.last_turn(state, source, step.until)
    for rule in [_fixed(state, source, rule) for rule in step.rule] if step.to else step.rule:
        if isinstance(rule, modifiers.BP) and rule.amount == 0:
            continue
        left, keys = [], _keys(step, rule)
        for unit in units if step.to else [None]:
            # Each has a source of its own, by which it can be told apart.
            own = source._replace(this=unit.ident if unit else source.this, since=2 * state.last_uid + 1)
            uid = unit.uid if unit else 0
            left.append(
                Lasting(own, rule, keys, uid, step.until, last_turn, step.while_, step.playing, step.once)
            )
            lasting.add(state, left[-1])
            if unit and isinstance(rule, modifiers.BP):
                report(state, "bp_changed", unit, number(state, source, rule.amount))
        if left:
            _record(state, left[0], units)
    remember(state, step.as_, [unit.ident for unit in units])


def _keys(step: steps.Apply, rule: Modifier) -> tuple[str, ...]:
    keys = rule.keys()
    return keys + ("playing",) * bool(step.playing) + ("bp in any step",) * ("bp" in keys)


def _fixed(state: State, source: Source, rule: Modifier) -> Modifier:
    """The modifier with its amounts as they are now."""
    amounts = {
        name: number(state, source, value) for name, value in inside(rule) if isinstance(value, Number)
    }
    return replace(rule, **amounts) if amounts else rule


def _record(state: State, left: Lasting, units: list[Unit]) -> None:
    (kind, amount), source = lasting.label(left), left.source
    until = "sooner" if left.once or left.while_ else "" if left.until == "turn" else left.until
    if isinstance(left.rule, modifiers.Gain) and isinstance(left.rule.effect, KeywordEffect) and units:
        name_units(state, "gained", units, left.rule.effect.keyword, until)
    elif kind == "forbid_attacks":
        state.events.append(Event("attacks_forbidden", source.player, amount=amount, until=until))
    elif kind == "tax_attacks":
        state.events.append(Event("attacks_taxed", opponent(source.player), amount=amount, until=until))
    elif not units:
        state.events.append(Event("lasting", source.player, (source.card.id,), source.number))
    elif kind != "bp":
        name_units(state, "marked", units, kind, until)


@handles(steps.Later)
def _later(state: State, source: Source, step: steps.Later) -> None:
    if step.until == "battle" and state.battle is None:
        return
    effect = Triggered(when=step.when, do=step.do)
    keys = (*effect.keys(), *("whenever " + pattern.event for pattern in step.when))
    facts = frozenset(fact for fact in source.facts if fact in ("soul", "from_hand", "from_trash"))
    waiting = source._replace(effect=effect, facts=facts)
    left = Lasting(
        waiting,
        effect,
        keys,
        0,
        step.until,
        lasting.last_turn(state, source, step.until),
        once=step.once,
    )
    lasting.add(state, left)
    _record(state, left, [])
