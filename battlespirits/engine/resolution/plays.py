"""The step that summons, places or uses a card (14.3)."""

from dataclasses import dataclass, replace
from typing import ClassVar

from battlespirits.cards.language import steps
from battlespirits.cards.language.parts import Step, part
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Timing
from battlespirits.engine import offering, piles, playing
from battlespirits.engine.actions import NO, Action, Choose, Play, Yes
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived.meaning import matching
from battlespirits.engine.derived.traits import cost
from battlespirits.engine.frames import EffectQuestion
from battlespirits.engine.payment import Bill
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.running import (
    POSSIBLE,
    handles,
    interpose,
    registers,
    remember,
    remember_also,
)
from battlespirits.engine.source import Source
from battlespirits.engine.state import State, Unit, unit_in


@dataclass(frozen=True, slots=True)
class OfferToPlay(EffectQuestion):
    """`play` answers it, and so do `yes` and `choose CARD` where they are clear."""

    kind: ClassVar[Kind] = "summon"

    def bill(self, state: State, play: Play) -> Bill:
        raise NotImplementedError

    def plays(self, state: State) -> list[Play]:
        raise NotImplementedError

    def exact_play(self, state: State, play: Play) -> Play:
        raise NotImplementedError

    def is_optional(self) -> bool:
        return False

    def ask(self, state: State) -> None:
        """One play has many payments, so it is asked even if it is the only one."""
        if self.is_hidden(state) or self.plays(state):
            state.next(self)

    def options(self, state: State) -> list[Action]:
        plays = self.plays(state)
        return [*plays, NO] if self.is_optional() or not plays else [*plays]

    def exact(self, state: State, action: Action) -> Action:
        match action:
            case Yes():
                cards = list(dict.fromkeys(play.card for play in self.plays(state)))
                if len(cards) > 1:
                    raise Refusal("which_card", choices=", ".join(f"play {card}" for card in cards))
                action = Play(cards[0], None, action.pay, action.place) if cards else action
            case Choose(cards=(str(card),), effect=None):
                action = Play(card)
        if action in (NO, Choose()):
            if NO not in self.options(state):
                raise Refusal("must_play", card=self.source.card.id)
            return NO
        if not isinstance(action, Play):
            raise self.not_asked()
        return self.exact_play(state, action)


@handles(steps.Play)
def _play(state: State, source: Source, step: steps.Play) -> None:
    remember(state, step.as_, ())
    _next_play(state, source, _NextPlay(step=step))


@part
class _NextPlay(Step):
    step: steps.Play  # with what is left of its count and its total cost


@handles(_NextPlay)
def _next_play(state: State, source: Source, rest: _NextPlay) -> None:
    OfferPlay(source.player, source, "play", rest.step).ask(state)


@registers(POSSIBLE, steps.Play)
def _can_play(state: State, source: Source, step: steps.Play, in_full: bool) -> bool:
    return bool(OfferPlay(source.player, source, "play", step).plays(state))


@dataclass(frozen=True, slots=True)
class OfferPlay(OfferToPlay):
    step: steps.Play

    def is_hidden(self, state: State) -> bool:
        side, places = state.sides[self.player], self.step.cards.in_
        return "hand" in places or ("looked" in places and bool(side.looking) and not side.revealing)

    def is_optional(self) -> bool:
        return self.step.optional or self.step.count == "any"

    def offered(self, state: State) -> list[Unit]:
        """Of like cards in a hand and a trash, the one in the trash comes first and is the one played."""
        most = self.step.total_cost
        found = [
            unit_in(unit.area, unit.owner, unit.card, unit.uid)
            for unit in matching(state, self.source, self.step.cards)
            if unit.area not in ("field", "gone") and unit.owner == self.player
            if unit.card.type != "magic" or unit.area != "resolving"
        ]
        found.sort(key=lambda unit: unit.area != "trash")
        return [unit for unit in found if most is None or cost(state, unit) <= most]

    def _timing(self, state: State) -> Timing:
        return "flash" if state.battle else "main"

    def _allowed(self, state: State, card: Card) -> list[int]:
        return offering.uses(state, self.player, card, self._timing(state)) if card.type == "magic" else [0]

    def _bill(self, state: State, unit: Unit) -> Bill:
        return Bill(unit, 0) if self.step.free else offering.bill(state, unit, self.step.reserve_only)

    def bill(self, state: State, play: Play) -> Bill:
        for unit in self.offered(state):
            if unit.card.id == play.card:
                offering.check_effect(unit.card, play, self._allowed(state, unit.card), self._timing(state))
                return self._bill(state, unit)
        raise Refusal("not_a_candidate", card=play.card)

    def limits(self, state: State) -> Limits:
        side = state.sides[self.player]
        offered = piles.numbers(unit.card for unit in self.offered(state))
        shown = piles.numbers(side.deck[: side.looking]) if "looked" in self.step.cards.in_ else ()
        least = int(not self.is_optional() and bool(self.plays(state)))
        return Limits(offered, least, min(1, len(offered)), self.step.total_cost, shown=shown)

    def plays(self, state: State) -> list[Play]:
        first: dict[Card, Unit] = {}
        for unit in self.offered(state):
            first.setdefault(unit.card, unit)
        return [
            play
            for card, unit in first.items()
            if (allowed := self._allowed(state, card))
            for play in offering.ways(state, self._bill(state, unit), allowed)
        ]

    def exact_play(self, state: State, play: Play) -> Play:
        bill = self.bill(state, play)
        return offering.exact(state, bill, play, self._allowed(state, bill.unit.card))

    def answer(self, state: State, action: Action) -> None:
        if not isinstance(action, Play):
            return
        step, unit = self.step, self.bill(state, action).unit
        if step.count != 1:
            left = None if step.total_cost is None else step.total_cost - cost(state, unit)
            count = step.count if step.count == "any" else step.count - 1
            interpose(state, [_NextPlay(step=replace(step, count=count, total_cost=left))])
        remember_also(state, step.as_, playing.identity(state, unit))
        how = frozenset(tag for tag in ("exhausted", "silent") if getattr(step, tag))
        playing.play(
            state, unit, action, action.effect or self._allowed(state, unit.card)[0], self.source, how
        )
