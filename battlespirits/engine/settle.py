"""What happens before play moves on: the check, waiting triggers, those in a hand, then bursts (7.3, 9.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from battlespirits.engine.activating import OfferFromHand
from battlespirits.engine.burst import OfferBurst
from battlespirits.engine.decision import Kind
from battlespirits.engine.destruction import WITHERING, check
from battlespirits.engine.frames import Task
from battlespirits.engine.ordering import ChooseEffect, are_copies
from battlespirits.engine.resolution.activation import resolve_trigger
from battlespirits.engine.running import URGENT
from battlespirits.engine.source import Source
from battlespirits.engine.state import State, opponent
from battlespirits.engine.triggers import seal

LOOP = 1000  # so many effects that nobody can stop are a draw (21)


@dataclass(frozen=True, slots=True)
class Settle(Task):
    def run(self, state: State) -> None:
        if (
            state.shaken
            or state.fresh
            or state.waiting
            or state.urgent
            or state.cued
            or not state.keys.isdisjoint(WITHERING)
        ):
            state.stack.append(_CONTINUE)
            check(state)


def is_pending(state: State) -> bool:
    """Whether anything has triggered or is to be offered."""
    return bool(state.fresh or state.waiting or state.urgent or state.cued)


@dataclass(frozen=True, slots=True)
class _Continue(Task):
    """Start the next trigger or offer, if there is one, and settle again after it."""

    def run(self, state: State) -> None:
        seal(state)
        if state.urgent or state.waiting:
            state.unbroken += 1
            state.next(SETTLE)
            if state.unbroken >= LOOP:
                state.finish(None, "loop")
            elif state.urgent:
                state.next(URGENT)
            elif are_copies(state.waiting[-1]):
                OrderTriggers(state.active).chosen(state, 0)
            else:
                state.next(OrderTriggers(state.active))
            return
        first, second = state.sides[state.active], state.sides[opponent(state.active)]
        for side in (first, second):
            if side.hand_cues:
                state.next(OfferFromHand(side.player, side.hand_cues), SETTLE)
                side.hand_cues = ()
                return
        for side in (first, second):
            if side.burst_cues:
                state.next(OfferBurst(side.player, side.burst_cues, side.fallen), SETTLE)
                side.burst_cues = side.fallen = ()
                return
        state.cued = False


SETTLE = Settle()
_CONTINUE = _Continue()


@dataclass(frozen=True, slots=True)
class OrderTriggers(ChooseEffect):
    """The turn player picks which of the effects that triggered together resolves next."""

    kind: ClassVar[Kind] = "trigger"

    def among(self, state: State) -> Sequence[Source]:
        return state.waiting[-1]

    def chosen(self, state: State, index: int) -> None:
        together = state.waiting[-1]
        rest = together[:index] + together[index + 1 :]
        state.waiting = state.waiting[:-1] + ((rest,) if rest else ())
        resolve_trigger(state, together[index])
