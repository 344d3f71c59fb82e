"""Starting a triggered effect, when its turn comes or when another effect activates it (18.7, 20.2)."""

from functools import partial

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Triggered, steps_of
from battlespirits.cards.language.parts import Step, part
from battlespirits.engine.derived.meaning import find, holds, named, number
from battlespirits.engine.derived.patterns import happening_to
from battlespirits.engine.derived.traits import own_triggers
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.events import Event
from battlespirits.engine.resolution.control import ChooseMode
from battlespirits.engine.resolution.selecting import acts
from battlespirits.engine.running import Begin, Resolve, handles, interpose, steps_for
from battlespirits.engine.source import Named, Source, source_of
from battlespirits.engine.state import State, Unit, opponent
from battlespirits.engine.telling import copies
from battlespirits.engine.tolls import Paying, tolls
from battlespirits.engine.triggers import cue_burst, is_used_up

_DEEPEST = 50  # effects that activate each other this deep never end


def resolve_trigger(state: State, source: Source) -> None:
    if is_used_up(state, source) or not holds(state, source, source.effect.if_):
        return
    unit = find(state, source.ident)
    cards, which = (source.card.id,), copies(state, [unit])
    state.events.append(Event("triggered", source.player, cards, source.number, source.keyword, copies=which))
    todo = steps_for(source)
    if _is_own(source, "summoned"):
        todo = (_CUE_BURST, *todo)
    if "tax triggers" in state.keys:
        own = filter(partial(_is_own, source), ("summoned", "blocks", "destroyed"))
        charges = tolls(state, happening_to(unit, "triggers", how=frozenset(own)))
        if cost := tuple(
            each.step for charge in charges for each in charge.steps if isinstance(each, Paying)
        ):
            todo = (steps.May(cost=cost, then=todo),)
    state.next(Resolve(source, todo))


def _is_own(source: Source, event: str) -> bool:
    """Whether it resolves as the card's own When Summoned effect, or the like."""
    effect = source.effect
    return "on_" + event in source.facts and isinstance(effect, Triggered) and effect.is_own(event)


@part
class _CueBurst(Step):
    """A When Summoned effect resolves."""


_CUE_BURST = _CueBurst()


@handles(_CueBurst)
def _cue_burst(state: State, source: Source, step: _CueBurst) -> None:
    cue_burst(state, state.sides[opponent(source.player)], "summon_effect_resolved")


@acts(steps.Activate, "of")
def _activate(state: State, source: Source, step: steps.Activate, units: list[Unit]) -> None:
    if sum(isinstance(frame, Resolve) for frame in state.stack) > _DEEPEST:
        state.finish(None, "loop")
        return
    once: list[Step] = []
    if step.effect == "feast":
        once = [_Run(source=source, steps=step.meaning), _Check()]
    elif step.effect == "main":
        mains = [number for number, effect in source.card.magic if "main" in effect.timing]
        once = [_Run(source=source_of(source.ident, number)) for number in mains[:1]]
    else:
        once = [_Pick(among=among) for unit in units if (among := _effects(state, source, step, unit))]
    repeated = once * max(0, number(state, source, step.times))
    interpose(state, repeated[:-1] if step.effect == "feast" else repeated)


def _effects(state: State, source: Source, step: steps.Activate, unit: Unit) -> tuple[Source, ...]:
    """The unit's effects of that kind, which must be active at its level."""
    if step.effect == "crush":
        return tuple([each for each in own_triggers(state, unit, "attacks") if each.keyword == "crush"][:1])
    again = "on_summoned" in source.facts and unit.ident in named(state, source, "it")
    found = []
    for each in sorted(own_triggers(state, unit, "summoned"), key=lambda each: each.number):
        each = each._replace(this=source.this) if step.with_this else each
        names = {"it": Named((each.this,), 1), "ascended": source.names["ascended"] if again else Named()}
        found.append(each._replace(names=names, facts=source.facts if again else frozenset({"on_summoned"})))
    return tuple(found)


@part
class _Run(Step):
    """Another effect, with names of its own."""

    source: Source
    steps: tuple[Step, ...] = ()


@handles(_Run)
def _run(state: State, source: Source, step: _Run) -> None:
    if step.steps:
        state.next(Resolve(step.source, step.steps))
    elif isinstance(step.source.effect, Triggered):
        resolve_trigger(state, step.source)
    else:
        state.next(Begin(step.source))


@part
class _Pick(Step):
    among: tuple[Source, ...]


@handles(_Pick)
def _pick(state: State, source: Source, step: _Pick) -> None:
    modes = tuple((_Run(source=each),) for each in step.among)
    told_as = tuple(steps_of(each.effect) for each in step.among)
    ChooseMode(source.player, source, "activate", modes, told_as).ask(state)


@part
class _Check(Step):
    """Between two Feasts (23)."""


@handles(_Check)
def _check(state: State, source: Source, step: _Check) -> None:
    state.next(CHECK)
