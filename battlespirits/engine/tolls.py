"""Additional costs that a `tax` asks, and whether some costs can all be paid (14.4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from battlespirits.cards.language.parts import Step, part
from battlespirits.cards.language.steps import Cores
from battlespirits.engine.derived.patterns import concerning
from battlespirits.engine.frames import Question, Task
from battlespirits.engine.running import Resolve, handles, is_possible, perform
from battlespirits.engine.source import Happening, Source
from battlespirits.engine.state import Frame, State
from battlespirits.engine.triggers import informed


@part
class Paying(Step):
    """A step done as a cost, so that only cards which can pay it are offered."""

    step: Step
    payer: int
    in_full: bool = True


def as_payer(source: Source, payer: int) -> Source:
    """A player who pays what the opponent's card asks is not suffering that card's effect."""
    return (
        source.knowing("cost")
        if payer == source.player
        else source._replace(player=payer).knowing("cost", "toll")
    )


@handles(Paying)
def _paying(state: State, source: Source, step: Paying) -> None:
    source = as_payer(source, step.payer)
    perform(state, source if step.in_full else source.knowing("lenient"), step.step)


def paying(payer: int, steps: Sequence[Step], *, in_full: bool = True) -> tuple[Step, ...]:
    return tuple(Paying(step=step, payer=payer, in_full=in_full) for step in steps)


def tolls(state: State, happening: Happening) -> list[Resolve]:
    """What its player must pay for this to happen. Cores asked in the same way are paid together."""
    owed: list[tuple[Source, tuple[Step, ...]]] = []
    for source, tax in concerning(state, "tax", happening):
        for index, (first, steps) in enumerate(owed):
            if merged := _merged(steps, tax.pay):
                owed[index] = first, merged
                break
        else:
            owed.append((source, tax.pay))
    payer = happening.player
    return [
        Resolve(informed(source, [happening])._replace(player=payer).knowing("toll"), paying(payer, steps))
        for source, steps in owed
    ]


def _merged(one: tuple[Step, ...], other: tuple[Step, ...]) -> tuple[Step, ...]:
    match one, other:
        case (Cores(count=int(count)) as first,), (Cores(count=int(more)) as second,):
            if replace(second, count=count) == first:
                return (replace(first, count=count + more),)
    return ()


@dataclass(frozen=True, slots=True)
class Stop(Frame):
    """The bottom of a trial's stack."""


STOP = Stop()


def can_pay(state: State, costs: Sequence[Resolve]) -> bool:
    """Whether all these `paying` steps can be done in full, found by doing them on a copy."""
    if not costs:
        return True
    if len(costs) == 1 and len(costs[0].steps) == 1:
        return _can_start(state, costs[0])
    trial = state.copy()
    stack = trial.stack = [STOP, *costs[::-1]]
    while trial.result is None and (frame := stack.pop()) is not STOP:
        if isinstance(frame, Resolve) and not _can_start(trial, frame):
            return False
        if isinstance(frame, Task):
            frame.run(trial)
        elif isinstance(frame, Question):
            frame.answer(trial, frame.options(trial)[0])
    return True


def _can_start(state: State, rest: Resolve) -> bool:
    if not rest.steps or not isinstance(cost := rest.steps[0], Paying):
        return True
    return is_possible(state, as_payer(rest.source, cost.payer), cost.step, in_full=cost.in_full)
