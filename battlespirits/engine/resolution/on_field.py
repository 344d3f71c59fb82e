"""Steps that change field cards, or the rules for this turn's attacks."""

from battlespirits.cards import steps
from battlespirits.engine import field
from battlespirits.engine.derived import report
from battlespirits.engine.destruction import Death, destroy, strike
from battlespirits.engine.events import Event
from battlespirits.engine.resolution.runner import handles
from battlespirits.engine.state import Mark, Source, State, TurnRule, Unit, opponent


@handles(steps.Destroy)
def _destroy(state: State, source: Source, step: steps.Destroy, units: list[Unit]) -> None:
    destroy(state, strike(state, [Death(unit, "effect", unit.owner != source.player) for unit in units]))


@handles(steps.ReturnToHand)
def _return_to_hand(state: State, source: Source, step: steps.ReturnToHand, units: list[Unit]) -> None:
    field.return_to_hand(state, units)


@handles(steps.Exhaust)
def _exhaust(state: State, source: Source, step: steps.Exhaust, units: list[Unit]) -> None:
    field.exhaust(state, units)


@handles(steps.Refresh)
def _refresh(state: State, source: Source, step: steps.Refresh, units: list[Unit]) -> None:
    refreshed = field.refresh(state, units)
    if step.cannot_attack:
        field.mark(state, refreshed, "cannot_attack", source)


@handles(steps.SkipRefresh)
def _skip_refresh(state: State, source: Source, step: steps.SkipRefresh, units: list[Unit]) -> None:
    for unit in units:
        unit.skip_refresh = True
    field.name_units(state, "marked", units, "skip_refresh")


@handles(steps.ChangeBP)
def _change_bp(state: State, source: Source, step: steps.ChangeBP, units: list[Unit]) -> None:
    for unit in units:
        unit.marks += (Mark("bp", source, step.amount),)
        report(state, "bp_changed", unit, step.amount)


@handles(steps.Protect)
def _protect(state: State, source: Source, step: steps.Protect, units: list[Unit]) -> None:
    field.mark(state, units, "protected", source)


@handles(steps.ForbidBlock)
def _forbid_block(state: State, source: Source, step: steps.ForbidBlock, units: list[Unit]) -> None:
    field.mark(state, units, "cannot_block", source)


@handles(steps.TopLevel)
def _top_level(state: State, source: Source, step: steps.TopLevel, units: list[Unit]) -> None:
    field.mark(state, units, "top_level", source)


@handles(steps.ForbidAttacks)
def _forbid_attacks(state: State, source: Source, step: steps.ForbidAttacks) -> None:
    state.turn_rules += (TurnRule("forbid_attacks", source, step.max_bp),)
    state.events.append(Event("attacks_forbidden", source.player, amount=step.max_bp))


@handles(steps.TaxAttacks)
def _tax_attacks(state: State, source: Source, step: steps.TaxAttacks) -> None:
    state.turn_rules += (TurnRule("tax_attacks", source, step.count),)
    state.events.append(Event("attacks_taxed", opponent(source.player), amount=step.count))
