"""Steps that begin "you may": a cost with what it buys (5.7), and summoning by an effect."""

from dataclasses import dataclass, replace
from typing import ClassVar

from battlespirits.cards import steps
from battlespirits.cards.model import Card
from battlespirits.cards.selectors import Selection
from battlespirits.engine import cores, piles
from battlespirits.engine.actions import NO, NO_CORES, SOUL, Action, Choose, Cores, Play, Yes
from battlespirits.engine.cost import Bill, default_payment, exact_payment, reduced_cost
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived import report
from battlespirits.engine.frames import EffectQuestion
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.runner import Resolve, handles, meant
from battlespirits.engine.state import SPENT, Source, State
from battlespirits.engine.summoning import summon


@handles(steps.May)
def _may(state: State, source: Source, step: steps.May) -> None:
    itself = isinstance(step.cost, steps.Exhaust) and step.cost.target == "this"
    Offer(source.player, source, "exhaust_this" if itself else step.cost.do, step).ask(state)


@dataclass(frozen=True, slots=True)
class Offer(EffectQuestion):
    """`yes` is offered only where the cost can be paid in full."""

    kind: ClassVar[Kind] = "may"

    step: steps.May

    def payments(self, state: State) -> list[Cores]:
        """The cores that each way of paying takes; none at all if the cost cannot be paid."""
        cost, side, unit = self.step.cost, state.sides[self.player], state.unit(self.source.uid)
        match cost:
            case steps.Exhaust(target=target):
                needed = (
                    target.select if isinstance(target, Selection) and isinstance(target.select, int) else 1
                )
                ready = [unit for unit in meant(state, self.source, cost) if not unit.exhausted]
                return [NO_CORES] if len(ready) >= needed else []
            case steps.PaySoul():
                return (
                    [SOUL]
                    if (side.soul == self.source.uid if cost.source == "this" else side.soul != SPENT)
                    else []
                )
            case steps.ReleaseCores():
                return cores.parts(cores.lying(state, self.player, unit), cost.count) if unit else []

    def options(self, state: State) -> list[Action]:
        ways = self.payments(state)
        return [
            *(Yes(pay if pay.total else None, None, cores.losses(state, self.player, pay)) for pay in ways),
            NO,
        ]

    def exact(self, state: State, action: Action) -> Action:
        if action == NO:
            return NO
        if not isinstance(action, Yes):
            raise self.not_asked()
        options, ways = self.options(state), self.payments(state)
        named = cores.combined(action.pay or NO_CORES, action.place or NO_CORES)
        if not named.total:
            return options[0]
        if named in ways:
            return options[ways.index(named)]
        if ways == [NO_CORES]:
            raise Refusal("nothing_to_pay")
        raise Refusal("wrong_source", cores=" | ".join(map(str, ways)))

    def answer(self, state: State, action: Action) -> None:
        if not isinstance(action, Yes):
            return
        state.next(Resolve(self.source, self.step.steps))
        paid = action.pay or NO_CORES
        match cost := self.step.cost:
            case steps.Exhaust(target=Selection() as target):
                state.next(Resolve(self.source, (steps.Exhaust(target=replace(target, exhausted=False)),)))
            case steps.Exhaust():
                state.next(Resolve(self.source, (cost,)))
            case steps.PaySoul():
                cores.pay(state, self.player, paid)
            case steps.ReleaseCores():
                cores.move(state, self.player, paid, "reserve")
                if unit := state.unit(self.source.uid):
                    report(state, "cores_removed", unit, paid.total, "reserve")


@handles(steps.Summon)
def _summon(state: State, source: Source, step: steps.Summon) -> None:
    OfferSummon(source.player, source, step.do, step).ask(state)


@dataclass(frozen=True, slots=True)
class OfferSummon(EffectQuestion):
    kind: ClassVar[Kind] = "summon"

    step: steps.Summon

    def is_hidden(self) -> bool:
        return self.step.source == "hand"

    def offered(self, state: State) -> list[Card]:
        side = state.sides[self.player]
        pile = side.hand if self.step.source == "hand" else side.trash
        return [card for card in pile if card.fits(self.step.cards)]

    def bill(self, state: State, play: Play) -> Bill:
        card = piles.named(self.offered(state), play.card)
        if card is None:
            raise Refusal("not_a_candidate", card=play.card)
        if play.effect:
            raise Refusal("no_such_effect", card=card.id, effect=play.effect)
        if self.step.payment == "free":
            return Bill(card, 0)
        cost = reduced_cost(state, self.player, card, in_hand=self.step.source == "hand")
        return Bill(card, cost, reserve_only=self.step.payment == "reserve")

    def limits(self, state: State) -> Limits:
        offered = piles.numbers(self.offered(state))
        return Limits(offered, 0, min(1, len(offered)))

    def options(self, state: State) -> list[Action]:
        options: list[Action] = []
        for card in dict.fromkeys(self.offered(state)):
            if payment := default_payment(state, self.player, self.bill(state, Play(card.id))):
                options.append(Play(card.id, None, *payment))
        return [*options, NO]

    def exact(self, state: State, action: Action) -> Action:
        match action:
            case Yes():
                plays = [option.card for option in self.options(state) if isinstance(option, Play)]
                if len(plays) > 1:
                    raise Refusal("which_card", choices=", ".join(f"play {card}" for card in plays))
                action = Play(plays[0], None, action.pay, action.place) if plays else action
            case Choose(cards=(str(card),), effect=None):
                action = Play(card)
        if action in (NO, Choose()):
            return NO
        if not isinstance(action, Play):
            raise self.not_asked()
        payment = exact_payment(state, self.player, self.bill(state, action), action.pay, action.place)
        return Play(action.card, None, *payment)

    def answer(self, state: State, action: Action) -> None:
        if not isinstance(action, Play):
            return
        side, card = state.sides[self.player], self.bill(state, action).card
        if self.step.source == "hand":
            piles.play_from_hand(side, card)
        else:
            side.trash = piles.without(side.trash, card)
        summon(state, self.player, card, action)
