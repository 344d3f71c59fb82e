"""Destruction, and the check that runs between effects (6)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from battlespirits.cards.model import Card
from battlespirits.engine.actions import NO, Action, Yes
from battlespirits.engine.choices import ChooseCards
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived import bp, in_force, matches, report
from battlespirits.engine.events import Event
from battlespirits.engine.field import exhaust, leave, name_units
from battlespirits.engine.frames import EffectQuestion, Task
from battlespirits.engine.piles import numbers, show_into_hand, without
from battlespirits.engine.state import Source, State, Unit, opponent
from battlespirits.engine.triggers import announce, cue_burst, seal


class Death(NamedTuple):
    unit: Unit
    cause: Literal["battle", "effect", "bp", "cores", "self"]
    by_opponent: bool


def check(state: State) -> None:
    """Until nothing changes: a player at 0 life loses, and units short of cores or BP are destroyed (6.1)."""
    one, two = state.sides[1], state.sides[2]
    if not (one.life and two.life):
        state.finish(1 if one.life else 2 if two.life else None, "life")
        return
    while True:
        deaths = []
        for unit in state.units():
            if unit.cores < unit.card.min_cores:
                by_opponent = state.rules == "tournament" and unit.marked("drained")
                deaths.append(Death(unit, "cores" if by_opponent else "self", by_opponent))
            elif unit.marks and unit.card.type == "spirit":
                lowered = [mark.source.player for mark in unit.marks if mark.kind == "bp" and mark.amount < 0]
                if lowered and bp(state, unit) <= 0:
                    deaths.append(Death(unit, "bp", opponent(unit.owner) in lowered))
        if not deaths:
            return
        seal(state)  # these deaths are a moment of their own, after whatever led to them
        destroy(state, deaths)
        seal(state)


def strike(state: State, deaths: Sequence[Death]) -> list[Death]:
    """Those of the deaths by battle or effect that no protection stops."""
    spared = [death.unit for death in deaths if death.by_opponent and death.unit.marked("protected")]
    name_units(state, "survived", spared)
    return [death for death in deaths if death.unit not in spared]


def destroy(state: State, deaths: Sequence[Death]) -> None:
    """Destroy units at one moment. Self-destruction triggers only what names it (6.3)."""
    destroyed = [death.unit for death in deaths if death.cause != "self"]
    announce(state, "destroyed", destroyed)
    announce(state, "destroyed_by_opponent", [death.unit for death in deaths if death.by_opponent])
    announce(state, "destroyed_in_battle", [death.unit for death in deaths if death.cause == "battle"])
    for player, side in state.sides.items():
        drained = [unit for unit, _, _ in deaths if unit.owner != player and unit.marked("drained")]
        announce(state, "drained", drained, to=side.field)
    offers = _rescue_offers(state, destroyed)
    for unit, cause, by_opponent in deaths:
        report(state, "destroyed", unit, detail=cause)
        if by_opponent and unit.card.type == "spirit":
            cue_burst(state, unit.owner, "spirit_destroyed")
    for unit, _, _ in deaths:
        leave(state, unit)
        state.sides[unit.owner].trash += (unit.card,)
    _offer_rescue(state, offers)


# A rescue changes where a destroyed card goes, so it is asked at once, ahead of every trigger.


def _rescue_offers(state: State, destroyed: Sequence[Unit]) -> tuple[Source, ...]:
    return tuple(
        Source(unit.owner, unit.card, number, unit.uid, saved)
        for unit in (state.units() if destroyed else ())
        for number, effect in unit.card.rescues
        if in_force(state, unit, effect)
        if (
            saved := tuple(
                dead.uid
                for dead in destroyed
                if dead.owner == unit.owner and matches(state, dead, effect.rescue, unit.owner, unit.uid)
            )
        )
    )


def _offer_rescue(state: State, offers: tuple[Source, ...]) -> None:
    if offers:
        # One check can find several waves of deaths. Their offers are made in that order.
        earlier = state.stack[-1]
        if isinstance(earlier, NextRescue):
            state.stack.pop()
            offers = earlier.offers + offers
        state.next(NextRescue(offers))


@dataclass(frozen=True, slots=True)
class NextRescue(Task):
    offers: tuple[Source, ...]

    def run(self, state: State) -> None:
        offer, later = self.offers[0], self.offers[1:]
        rescuer = state.unit(offer.uid)
        if rescuer and not rescuer.exhausted:
            state.next(OfferRescue(offer.player, offer, "rescue", later))
        else:
            _offer_rescue(state, later)


def _rescuable(state: State, source: Source) -> list[Card]:
    return [state.departed[uid].card for uid in source.subjects]


@dataclass(frozen=True, slots=True)
class OfferRescue(EffectQuestion):
    kind: ClassVar[Kind] = "may"

    later: tuple[Source, ...]

    def limits(self, state: State) -> Limits:
        return Limits(shown=numbers(_rescuable(state, self.source)))

    def options(self, state: State) -> list[Action]:
        return [Yes(), NO]

    def answer(self, state: State, action: Action) -> None:
        rescuer = state.unit(self.source.uid)
        if action == NO or rescuer is None:
            _offer_rescue(state, self.later)
        else:
            exhaust(state, [rescuer])
            ChooseRescued(self.player, self.source, "rescue", self.later).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseRescued(ChooseCards):
    later: tuple[Source, ...]

    def offered(self, state: State) -> Sequence[Card]:
        return _rescuable(state, self.source)

    def chosen(self, state: State, cards: list[Card]) -> None:
        side, card = state.sides[self.player], cards[0]
        side.trash = without(side.trash[::-1], card)[::-1]
        show_into_hand(side, cards)
        state.events.append(Event("rescued", self.player, (card.id,)))
        saved = self.source.subjects[self.offered(state).index(card)]
        later = (o._replace(subjects=tuple(uid for uid in o.subjects if uid != saved)) for o in self.later)
        _offer_rescue(state, tuple(offer for offer in later if offer.subjects))
