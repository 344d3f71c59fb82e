"""Runs an effect's steps in order, finding or asking for each step's targets first (5.6)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, TypeVar

from battlespirits.cards.selectors import Selection
from battlespirits.cards.steps import Step, Targeted
from battlespirits.engine.actions import Action, Choose, FieldRef
from battlespirits.engine.choices import LISTED, some_subsets
from battlespirits.engine.cores import wrong_number
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived import has_keyword, matching
from battlespirits.engine.frames import EffectQuestion, Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import Source, State, Unit

Handler = TypeVar("Handler", bound=Callable[..., None])

HANDLERS: dict[type, Callable[..., None]] = {}


def handles(step: type) -> Callable[[Handler], Handler]:
    """Register `handler(state, source, step)`. That of a targeted step also takes its units, if any."""

    def register(handler: Handler) -> Handler:
        HANDLERS[step] = handler
        return handler

    return register


@dataclass(frozen=True, slots=True)
class Resolve(Task):
    source: Source
    steps: tuple[Step, ...]

    def run(self, state: State) -> None:
        source, step = self.source, self.steps[0]
        if len(self.steps) > 1:
            state.next(Resolve(source, self.steps[1:]))
        if not isinstance(step, Targeted):
            HANDLERS[type(step)](state, source, step)
        elif isinstance(step.target, Selection) and step.target.select != "all":
            Select(source.player, source, step.do, step, step.target).ask(state)
        else:
            _apply(state, source, step, meant(state, source, step))


def meant(state: State, source: Source, step: Targeted) -> list[Unit]:
    """The units that a step's target could be, before any selecting."""
    if isinstance(step.target, Selection):
        return matching(state, step.target, source.player, source.uid)
    uids = source.subjects if step.target == "it" else (source.uid,)
    return [unit for unit in state.units() if unit.uid in uids]


def reachable(state: State, source: Source, step: Targeted) -> list[Unit]:
    """Those of them that the step can work on. Armor and a cost limit stop only selecting."""
    found, target = meant(state, source, step), step.target
    if not isinstance(target, Selection) or target.select == "all":
        return found
    limit = target.total_cost
    return [u for u in found if not armored(state, u, source) and (limit is None or u.card.cost <= limit)]


def _apply(state: State, source: Source, step: Any, units: list[Unit]) -> None:
    if units:
        HANDLERS[type(step)](state, source, step, units)


def armored(state: State, unit: Unit, source: Source) -> bool:
    armor = unit.card.keywords.get("armor")
    return (
        armor is not None
        and unit.owner != source.player
        and any(color in armor[1].colors for color in source.card.colors)
        and has_keyword(state, unit, "armor")
    )


@dataclass(frozen=True, slots=True)
class Select(EffectQuestion):
    """The stated number of targets, or all there are."""

    kind: ClassVar[Kind] = "targets"

    step: Targeted
    selection: Selection

    def candidates(self, state: State) -> dict[FieldRef, Unit]:
        return {state.ref(unit): unit for unit in reachable(state, self.source, self.step)}

    def how_many(self, offered: int) -> tuple[int, int]:
        wanted = self.selection.select
        return (min(wanted, offered),) * 2 if isinstance(wanted, int) else (0, offered)

    def limits(self, state: State) -> Limits:
        refs = tuple(self.candidates(state))
        return Limits(refs, *self.how_many(len(refs)), total_cost=self.selection.total_cost)

    def options(self, state: State) -> list[Action]:
        candidates = self.candidates(state)
        refs = list(candidates)
        if self.selection.total_cost is None:
            return [Choose(pick) for pick in some_subsets(refs, *self.how_many(len(refs)))]
        costs = [(ref, unit.card.cost) for ref, unit in candidates.items()]
        picks = [*islice(_within(costs, self.selection.total_cost), LISTED), *zip(refs), ()]
        return [Choose(pick) for pick in dict.fromkeys(picks)]

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action != Choose(action.cards):
            raise self.not_asked()
        candidates = self.candidates(state)
        refs: list[FieldRef] = []
        for named in action.cards:
            ref = self._candidate(state, named, candidates)
            if ref in refs:
                raise Refusal("chosen_twice", card=ref.card)
            refs.append(ref)
        least, most = self.how_many(len(candidates))
        if not least <= len(refs) <= most:
            raise wrong_number(len(refs), least, most)
        total, limit = sum(candidates[ref].card.cost for ref in refs), self.selection.total_cost
        if limit is not None and total > limit:
            raise Refusal("over_total_cost", given=total, most=limit)
        return Choose(tuple(refs))

    def _candidate(self, state: State, named: FieldRef | str, candidates: dict[FieldRef, Unit]) -> FieldRef:
        if isinstance(named, str):
            copies = [ref for ref in candidates if ref.card == named]
            if len(copies) > 1:
                raise Refusal("which_copy", card=named, choices=", ".join(map(str, copies)))
            others = [unit for unit in state.units() if unit.card.id == named]
            if not copies and not others:
                raise Refusal("not_a_candidate", card=named)
            named = copies[0] if copies else state.ref(others[-1])
        if named in candidates:
            return named
        unit = state.find(named)
        if unit is None:
            raise Refusal("not_on_field", card=named.card, ref=str(named))
        raise Refusal("armor" if armored(state, unit, self.source) else "not_a_candidate", card=named.card)

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        units = [state.find(ref) for ref in action.cards if isinstance(ref, FieldRef)]
        # In field order, so that the order of naming them changes nothing.
        _apply(state, self.source, self.step, [unit for unit in state.units() if unit in units])


def _within(costs: list[tuple[FieldRef, int]], budget: int) -> Iterator[tuple[FieldRef, ...]]:
    """Sets of cards whose costs fit the budget, each before its own beginnings."""
    for index, (ref, cost) in enumerate(costs):
        if cost <= budget:
            for rest in _within(costs[index + 1 :], budget - cost):
                yield (ref, *rest)
            yield (ref,)
