"""Steps that choose among steps: `if`, `may`, `one_of` and `for_each`."""

from dataclasses import dataclass, replace
from typing import ClassVar

from battlespirits.cards.language import steps
from battlespirits.cards.language.effects import Replacement, Triggered
from battlespirits.cards.language.parts import Step, part
from battlespirits.engine import cores
from battlespirits.engine.actions import NO, NO_CORES, Action, Choose, Cores, Yes
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived.meaning import find, holds, matching, named, player_of
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.frames import EffectQuestion, Task
from battlespirits.engine.payment import Purse
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.on_cores import Transfer, offered_payment
from battlespirits.engine.resolution.purposes import purpose
from battlespirits.engine.running import (
    POSSIBLE,
    Checked,
    Resolve,
    handles,
    interpose,
    perform,
    registers,
    remember,
)
from battlespirits.engine.source import Ident, Source
from battlespirits.engine.state import State
from battlespirits.engine.tolls import as_payer, can_pay, paying


@handles(Checked)
def _checked(state: State, source: Source, step: Checked) -> None:
    state.next(CHECK, _Perform(source, step.step))


@dataclass(frozen=True, slots=True)
class _Perform(Task):
    source: Source
    step: Step

    def run(self, state: State) -> None:
        perform(state, self.source, self.step)


@handles(steps.If)
def _if(state: State, source: Source, step: steps.If) -> None:
    interpose(state, step.then if holds(state, source, step.condition) else step.else_)


@handles(steps.ForEach)
def _for_each(state: State, source: Source, step: steps.ForEach) -> None:
    found = matching(state, source, step.cards)
    interpose(state, [each for unit in found for each in (_Each(card=unit.ident), *step.do)])


@part
class _Each(Step):
    card: Ident


@handles(_Each)
def _each(state: State, source: Source, step: _Each) -> None:
    remember(state, "each", [step.card])


@registers(POSSIBLE, steps.May)
def _can_accept(state: State, source: Source, step: steps.May, in_full: bool = False) -> bool:
    """A cost must be possible in full. Of any other offer, only its beginning."""
    cost = step.cost if step.is_cost else step.cost[:1]
    return can_pay(state, [Resolve(source, paying(player_of(source, step.by), cost, in_full=step.is_cost))])


@handles(steps.May)
def _may(state: State, source: Source, step: steps.May) -> None:
    offer = Offer(player_of(source, step.by), source, _why(source, step), step)
    if not step.must:
        offer.ask(state)
    else:
        offer.answer(state, Yes() if _can_accept(state, source, step) else NO)


def _why(source: Source, step: steps.May) -> str:
    first = step.cost[0]
    if isinstance(source.effect, Replacement):
        return "replace"
    if isinstance(source.effect, Triggered) and source.effect.at == "once":
        return "rescue"
    return "exhaust_this" if isinstance(first, steps.Exhaust) and first.cards.is_this else purpose(first)


@dataclass(frozen=True, slots=True)
class Offer(EffectQuestion):
    """`yes` is offered only where it can be carried out. It names the cores, where those are the cost."""

    kind: ClassVar[Kind] = "may"

    step: steps.May

    def is_hidden(self, state: State) -> bool:
        side, reads = state.sides[self.player], frozenset().union(*(step.reads for step in self.step.cost))
        return bool(
            ("hand" in reads and side.hand) or ("looked" in reads and side.looking and not side.revealing)
        )

    def payment(self, state: State) -> Transfer | None:
        return offered_payment(state, as_payer(self.source, self.player), self.step.cost[0])

    def limits(self, state: State) -> Limits:
        """`shown` is the cards that a rescue or a replacement is about."""
        about = named(state, self.source, "it") if self.purpose in ("rescue", "replace") else ()
        shown = tuple(ident.card.id for ident in about if find(state, ident).area != "gone")
        return Limits(shown=shown, modes=(self.step.cost,))

    def _yes(self, state: State, pay: Cores) -> Yes:
        return Yes(pay, None, Purse(state, self.player).losses(pay))

    def options(self, state: State) -> list[Action]:
        if not _can_accept(state, self.source, self.step):
            return [NO]
        payment = self.payment(state)
        return [*([self._yes(state, way) for way in payment.ways(state)] if payment else [Yes()]), NO]

    def exact(self, state: State, action: Action) -> Action:
        if action == NO:
            return NO
        options = self.options(state)
        if not isinstance(action, Yes) or options == [NO]:
            raise self.not_asked()
        given, payment = cores.combined(action.pay or NO_CORES, action.place or NO_CORES), self.payment(state)
        if not given.total:
            return options[0]
        if payment is None:
            raise Refusal("nothing_to_pay")
        try:
            count = payment.count(state)
            return self._yes(state, cores.require_part(payment.pool(state), given, count, count))
        except Refusal:
            raise Refusal("wrong_source", cores=" | ".join(map(str, payment.ways(state)))) from None

    def answer(self, state: State, action: Action) -> None:
        step = self.step
        if not isinstance(action, Yes):
            remember(state, step.as_, (), 0)
            interpose(state, step.else_)
            return
        # Only the beginning of an offer that is no cost is narrowed to the cards that it would change.
        narrowed = len(step.cost) if step.is_cost or self.player != self.source.player else 1
        cost = (*paying(self.player, step.cost[:narrowed], in_full=step.is_cost), *step.cost[narrowed:])
        if action.pay and (payment := self.payment(state)):
            remember(state, payment.step.as_, ())
            cost = (replace(payment, chosen=action.pay), *cost[1:])
        remember(state, step.as_, (), 1)
        interpose(state, (*cost, *step.then))


@handles(steps.OneOf)
def _one_of(state: State, source: Source, step: steps.OneOf) -> None:
    modes = tuple(mode.do for mode in step.modes)
    ChooseMode(player_of(source, step.by), source, "one_of", modes, modes).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseMode(EffectQuestion):
    kind: ClassVar[Kind] = "mode"

    modes: tuple[tuple[Step, ...], ...]
    told_as: tuple[tuple[Step, ...], ...]

    def limits(self, state: State) -> Limits:
        return Limits(least=1, most=len(self.modes), modes=self.told_as)

    def options(self, state: State) -> list[Action]:
        return [Choose(amount=number) for number in range(1, len(self.modes) + 1)]

    def exact(self, state: State, action: Action) -> Action:
        if isinstance(action, Choose) and action.amount is not None and action not in self.options(state):
            raise cores.wrong_number(action.amount, 1, len(self.modes))
        return EffectQuestion.exact(self, state, action)

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose) and action.amount
        interpose(state, self.modes[action.amount - 1])
