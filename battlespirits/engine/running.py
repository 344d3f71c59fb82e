"""Running an effect's steps in order. What each kind of step does is registered by resolution/."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from battlespirits.cards.language.effects import steps_of
from battlespirits.cards.language.parts import Step, part
from battlespirits.cards.language.steps import May
from battlespirits.engine import lasting
from battlespirits.engine.derived.meaning import holds
from battlespirits.engine.frames import Task
from battlespirits.engine.source import NOTHING, Ident, Named, Source
from battlespirits.engine.state import State

Function = TypeVar("Function", bound=Callable[..., Any])

HANDLERS: dict[type, Callable[[State, Source, Any], None]] = {}
# Whether a step could be done now: in full as a cost, or else at all. Most always can.
POSSIBLE: dict[type, Callable[[State, Source, Any, bool], bool]] = {}


def registers(table: dict[type, Any], kind: type) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        table[kind] = function
        return function

    return register


def handles(kind: type) -> Callable[[Function], Function]:
    """Register `handler(state, source, step)`."""
    return registers(HANDLERS, kind)


def perform(state: State, source: Source, step: Step) -> None:
    HANDLERS[type(step)](state, source, step)


def is_possible(state: State, source: Source, step: Step, *, in_full: bool) -> bool:
    test = POSSIBLE.get(type(step))
    return test is None or test(state, source, step, in_full)


@dataclass(frozen=True, slots=True)
class Resolve(Task):
    """The rest of an effect. While one of its steps is under way, it is the topmost such frame."""

    source: Source
    steps: tuple[Step, ...]

    def run(self, state: State) -> None:
        if self.steps:
            step = self.steps[0]
            state.stack.append(Resolve(self.source, self.steps[1:]))
            perform(
                state, self.source, Checked(step=step) if step.word and "destroyed" in step.reads else step
            )


@part
class Checked(Step):
    """A step that asks what was destroyed, and so waits for the check (23)."""

    step: Step


def update(state: State, change: Callable[[Resolve], Resolve]) -> None:
    """Change the rest of the effect that is resolving."""
    stack = state.stack
    for index in range(len(stack) - 1, -1, -1):
        if isinstance(frame := stack[index], Resolve):
            stack[index] = change(frame)
            return


def interpose(state: State, steps: Iterable[Step]) -> None:
    """These steps come next in the effect that is resolving."""
    update(state, lambda rest: Resolve(rest.source, (*steps, *rest.steps)))


def remember(state: State, name: str | None, cards: Iterable[Ident], amount: int | None = None) -> None:
    """Keep what a step did, for the steps after it."""
    if name:
        found = tuple(cards)
        keep(state, name, lambda _: Named(found, len(found) if amount is None else amount))


def remember_also(state: State, name: str | None, card: Ident) -> None:
    if name:
        keep(state, name, lambda kept: Named((*kept.cards, card), kept.amount + 1))


def keep(state: State, name: str, change: Callable[[Named], Named]) -> None:
    def changed(rest: Resolve) -> Resolve:
        names = rest.source.names
        return Resolve(
            rest.source.having({**names, name: change(names.get(name, NOTHING))}, rest.source.facts),
            rest.steps,
        )

    update(state, changed)


@part
class CountUse(Step):
    """One use of an effect that has a limit."""


@handles(CountUse)
def _count_use(state: State, source: Source, step: CountUse) -> None:
    lasting.count_use(state, source)


def once_accepted(steps: tuple[Step, ...], *first: Step) -> tuple[Step, ...]:
    """The steps with `first` at their start, or if they begin with an offer, once that is taken."""
    if first and steps and isinstance(offer := steps[0], May):
        return (replace(offer, then=(*first, *offer.then), lenient=not offer.is_cost), *steps[1:])
    return (*first, *steps)


def steps_for(source: Source, *, chosen: bool = False) -> tuple[Step, ...]:
    """An effect's steps. If its owner has `chosen` to start it, an offer at its start is not made again."""
    steps = steps_of(source.effect)
    if chosen and isinstance(steps[0], May):
        steps = (replace(steps[0], must=True), *steps[1:])
    return once_accepted(steps, CountUse()) if getattr(source.effect, "limit", None) else steps


@dataclass(frozen=True, slots=True)
class Begin(Task):
    """Resolve an effect, unless its opening "if" fails."""

    source: Source

    def run(self, state: State) -> None:
        if holds(state, self.source, self.source.effect.if_):
            state.next(Resolve(self.source, steps_for(self.source)))


@dataclass(frozen=True, slots=True)
class Urgent(Task):
    """Resolves the triggers that do not wait, oldest first."""

    def run(self, state: State) -> None:
        if state.urgent:
            state.next(Begin(state.urgent[0]), self)
            state.urgent = state.urgent[1:]


URGENT = Urgent()
