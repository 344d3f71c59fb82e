"""Steps that summon, place or use a card (14.3), or summon tokens (16)."""

from dataclasses import dataclass, replace
from typing import ClassVar

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Replacement
from battlespirits.cards.language.parts import Step, part
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Timing
from battlespirits.engine import cores, field, offering, piles, playing
from battlespirits.engine.actions import NO, NO_CORES, Action, Choose, Cores, Play, Yes
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived.in_force import working
from battlespirits.engine.derived.meaning import holds, matching, named, number
from battlespirits.engine.derived.patterns import concerning, fits, happening_to
from battlespirits.engine.derived.traits import cost
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.frames import EffectQuestion
from battlespirits.engine.payment import Bill, default_payment, exact_payment
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.running import (
    POSSIBLE,
    Resolve,
    handles,
    interpose,
    keep,
    registers,
    remember,
    steps_for,
)
from battlespirits.engine.source import Happening, Ident, Named, Source
from battlespirits.engine.state import State, Unit, unit_in
from battlespirits.engine.telling import report


def _add(state: State, name: str | None, ident: Ident) -> None:
    if name:
        keep(state, name, lambda kept: Named((*kept.cards, ident), kept.amount + 1))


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
        _add(state, step.as_, playing.identity(state, unit))
        how = frozenset(tag for tag in ("exhausted", "silent") if getattr(step, tag))
        playing.play(
            state, unit, action, action.effect or self._allowed(state, unit.card)[0], self.source, how
        )


# Tokens

_MADE = "tokens made together"


def _token_of(state: State, source: Source, step: steps.Token) -> Card | None:
    copied = named(state, source, step.token)
    card = copied[0].card if copied else state.pool.card(step.token)
    return card if card and card.is_token else None


@handles(steps.Token)
def _token(state: State, source: Source, step: steps.Token) -> None:
    remember(state, _MADE, ())
    card = _token_of(state, source, step)
    each = [_BeforeToken(card=card), _NextToken(step=step, card=card)] if card else []
    interpose(state, [*each * max(0, number(state, source, step.count)), _AnnounceTokens(as_=step.as_)])


@registers(POSSIBLE, steps.Token)
def _can_make(state: State, source: Source, step: steps.Token, in_full: bool) -> bool:
    card = _token_of(state, source, step)
    if card is None or step.from_ == ("void",) or "would summoned" in state.keys:
        return card is not None
    return bool(OfferToken(source.player, source.naming(_MADE), "token", step, card).plays(state))


def _arriving(source: Source, card: Card) -> Happening:
    return happening_to(unit_in("gone", source.player, card), "summoned", source)


@part
class _BeforeToken(Step):
    card: Card


@handles(_BeforeToken)
def _before_token(state: State, source: Source, step: _BeforeToken) -> None:
    for each in working(state, "would summoned", state.units()) if "would summoned" in state.keys else ():
        assert isinstance(each.effect, Replacement)
        if fits(state, each, each.effect.would, _arriving(source, step.card)) and holds(
            state, each, each.effect.if_
        ):
            state.next(Resolve(each, steps_for(each)))


@part
class _NextToken(Step):
    step: steps.Token
    card: Card


@handles(_NextToken)
def _next_token(state: State, source: Source, token: _NextToken) -> None:
    if concerning(state, "forbid", _arriving(source, token.card)):
        return
    question = OfferToken(source.player, source, "token", token.step, token.card)
    if token.step.from_ == ("void",):
        question.summon(state, None)
    else:
        question.ask(state)


@dataclass(frozen=True, slots=True)
class OfferToken(OfferToPlay):
    """Where its cores come from. With none to be had it is not summoned (16.2)."""

    step: steps.Token
    card: Card

    def bill(self, state: State, play: Play) -> Bill:
        if play.card != self.card.id:
            raise Refusal("not_a_candidate", card=play.card)
        made = [state.unit(ident.uid) for ident in named(state, self.source, _MADE)]
        barred = cores.combined(*(cores.lying(state, self.player, unit) for unit in made if unit))
        return Bill(unit_in("gone", self.player, self.card), 0, barred=barred)

    def _supply(self, state: State) -> Cores:
        return cores.combined(*(cores.lying(state, self.player, pile) for pile in self.step.from_))._replace(
            soul=False
        )

    def limits(self, state: State) -> Limits:
        return Limits((self.card.id,), 1, 1, cores=self._supply(state))

    def plays(self, state: State) -> list[Play]:
        if self.step.from_:
            return [Play(self.card.id, None, NO_CORES, way) for way in cores.parts(self._supply(state), 1)]
        payment = default_payment(state, self.player, self.bill(state, Play(self.card.id)))
        return [Play(self.card.id, None, *payment)] if payment else []

    def exact_play(self, state: State, play: Play) -> Play:
        bill = self.bill(state, play)
        offering.check_effect(self.card, play, [0], "main")
        if play.ascend:
            raise Refusal("no_ascend", card=play.card)
        if not self.step.from_:
            return Play(play.card, None, *exact_payment(state, self.player, bill, play.pay, play.place))
        if play.pay and play.pay.total:
            raise Refusal("nothing_to_pay")
        if play.place is None:
            return self.plays(state)[0]
        return Play(play.card, None, NO_CORES, cores.require_part(self._supply(state), play.place, 1, 1))

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Play):
            self.summon(state, action.place)

    def summon(self, state: State, place: Cores | None) -> None:
        """With these cores, or one from the void."""
        unit = unit_in("field", self.player, self.card, state.new_uid())
        unit.exhausted = self.step.exhausted
        if place is None:
            cores.put(state, self.player, 1, unit, "void", self.source)
        else:
            cores.take(state, self.player, place, unit)
        field.enter(state, unit)
        report(state, "summoned", unit)
        _add(state, _MADE, unit.ident)


@part
class _AnnounceTokens(Step):
    """Those made together are one event."""


@handles(_AnnounceTokens)
def _announce_tokens(state: State, source: Source, step: _AnnounceTokens) -> None:
    made = named(state, source, _MADE)
    remember(state, step.as_, made)
    if made:
        happenings = tuple(_arriving(source, ident.card)._replace(subject=ident) for ident in made)
        state.next(CHECK, playing.Announce(happenings))
