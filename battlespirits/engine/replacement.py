"""Effects that take the place of a destruction. At most one does, and the card's owner picks it (17.1)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from battlespirits.cards.language.parts import Step, part
from battlespirits.engine.decision import Kind
from battlespirits.engine.frames import Task
from battlespirits.engine.ordering import ChooseEffect, are_copies
from battlespirits.engine.running import Resolve, handles, once_accepted, steps_for
from battlespirits.engine.source import Ident, Source
from battlespirits.engine.state import State
from battlespirits.engine.telling import name_units
from battlespirits.engine.triggers import is_used_up


class Offer(NamedTuple):
    dying: Ident
    sources: tuple[Source, ...]


@dataclass(frozen=True, slots=True)
class Replace(Task):
    """Tries replacements until one is taken; one that is declined leaves the others."""

    offer: Offer

    def run(self, state: State) -> None:
        dying = self.offer.dying
        offer = Offer(dying, tuple(each for each in self.offer.sources if not is_used_up(state, each)))
        if not offer.sources or dying.uid in state.spared or not state.unit(dying.uid):
            return
        question = ChooseReplacement(dying.owner, offer)
        if are_copies(offer.sources):
            question.chosen(state, 0)
        else:
            state.next(question)


@dataclass(frozen=True, slots=True)
class ChooseReplacement(ChooseEffect):
    kind: ClassVar[Kind] = "replacement"

    offer: Offer

    def among(self, state: State) -> Sequence[Source]:
        return self.offer.sources

    def chosen(self, state: State, index: int) -> None:
        dying, sources = self.offer
        steps = once_accepted(steps_for(sources[index]), _Spare(uid=dying.uid))
        state.next(
            Resolve(sources[index], steps), Replace(Offer(dying, sources[:index] + sources[index + 1 :]))
        )


@part
class _Spare(Step):
    uid: int


@handles(_Spare)
def _spare(state: State, source: Source, step: _Spare) -> None:
    state.spared += (step.uid,)
    name_units(state, "replaced", [unit for unit in state.units() if unit.uid == step.uid])
