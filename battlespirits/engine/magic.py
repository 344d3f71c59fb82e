"""Using one of a magic card's effects, from the hand or after its burst (5.5)."""

from dataclasses import dataclass
from typing import Literal

from battlespirits.cards.effects import Magic
from battlespirits.cards.steps import Step, Targeted
from battlespirits.engine import cores
from battlespirits.engine.actions import Cores
from battlespirits.engine.derived import holds, is_during
from battlespirits.engine.destruction import check
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Task
from battlespirits.engine.resolution import Resolve
from battlespirits.engine.resolution.runner import reachable
from battlespirits.engine.state import Source, State
from battlespirits.engine.triggers import seal, tell


def use(state: State, source: Source, pay: Cores, origin: Literal["hand", "burst"]) -> None:
    """Pay, lose whatever paid with its last core (6.1), and then resolve the effect."""
    state.next(ResolveMagic(source))
    state.events.append(Event("used", source.player, (source.card.id,), pay.total, origin))
    cores.pay(state, source.player, pay)
    check(state)
    if pay.soul:
        tell(state, source.player, "soul_paid_for_magic")
    seal(state)


@dataclass(frozen=True, slots=True)
class ResolveMagic(Task):
    source: Source

    def run(self, state: State) -> None:
        if steps := steps_now(state, self.source):
            state.next(Resolve(self.source, steps))


def steps_now(state: State, source: Source) -> tuple[Step, ...]:
    """The effect's steps, or none where its "if" fails."""
    effect = source.card.effects[source.number - 1]
    assert isinstance(effect, Magic)
    in_time = effect.during is None or is_during(state, effect.during, source.player)
    return effect.steps if in_time and holds(state, effect.only_if, source.player) else ()


def is_futile(state: State, source: Source) -> bool:
    """Whether the effect would find nothing to work on. It may be used all the same (5.6)."""
    return all(
        isinstance(step, Targeted) and not reachable(state, source, step) for step in steps_now(state, source)
    )


@dataclass(frozen=True, slots=True)
class TrashMagic(Task):
    """The card reaches the trash only when it has finished."""

    player: int

    def run(self, state: State) -> None:
        side = state.sides[self.player]
        assert side.resolving is not None
        side.trash += (side.resolving,)
        side.resolving = None
