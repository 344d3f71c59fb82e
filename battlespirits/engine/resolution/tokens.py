"""The step that summons tokens (16)."""

from dataclasses import dataclass

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Replacement
from battlespirits.cards.language.parts import Step, part
from battlespirits.cards.model import Card
from battlespirits.engine import cores, field, offering, playing
from battlespirits.engine.actions import NO_CORES, Action, Cores, Play
from battlespirits.engine.decision import Limits
from battlespirits.engine.derived.in_force import working
from battlespirits.engine.derived.meaning import holds, named, number
from battlespirits.engine.derived.patterns import concerning, fits, happening_to
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.payment import Bill, default_payment, exact_payment
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.plays import OfferToPlay
from battlespirits.engine.running import (
    POSSIBLE,
    Resolve,
    handles,
    interpose,
    registers,
    remember,
    remember_also,
    steps_for,
)
from battlespirits.engine.source import Happening, Source
from battlespirits.engine.state import State, unit_in
from battlespirits.engine.telling import report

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
        remember_also(state, _MADE, unit.ident)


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
