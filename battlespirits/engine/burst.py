"""Setting a burst, the offer to activate it, and its paid effect (9)."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.model import Card
from battlespirits.cards.terms import BurstCondition
from battlespirits.engine import piles, playing
from battlespirits.engine.actions import BURST, NO, PASS, Action, SetBurst, Yes
from battlespirits.engine.decision import Kind, Prompt
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.events import Event
from battlespirits.engine.frames import EffectQuestion, Question, Task
from battlespirits.engine.payment import Bill, default_payment, exact_payment, soul_payment
from battlespirits.engine.price import price
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.running import Begin
from battlespirits.engine.sampling import possible_cards
from battlespirits.engine.source import NO_TAGS, Happening, Ident, Source, source_of
from battlespirits.engine.state import Side, State, unit_in
from battlespirits.engine.triggers import seal, tell


def settable(side: Side, action: SetBurst) -> Card:
    """The card to set. Raises Refusal."""
    card = piles.named(side.hand, action.card)
    if card is None:
        raise Refusal("not_in_hand", card=action.card)
    if card.burst is None:
        raise Refusal("no_burst_effect", card=card.id)
    if side.burst_set:
        raise Refusal("burst_already_set")
    return card


def set_burst(state: State, side: Side, card: Card) -> None:
    if side.burst is not None:
        piles.turn_up(side, side.burst)
        piles.trash_unused(state, side, side.burst, "burst")
        state.events.append(Event("burst_replaced", side.player, (side.burst.id,)))
    side.hand = piles.without(side.hand, card)
    side.burst, side.burst_set = card, True
    state.events.append(Event("burst_set", side.player, (card.id,), secret=True))


@dataclass(frozen=True, slots=True)
class OfferBurst(Question):
    """Asked whatever the set card is, so that the asking tells the opponent nothing."""

    kind: ClassVar[Kind] = "burst"
    hidden: ClassVar[bool] = True

    cues: tuple[BurstCondition, ...]
    fallen: tuple[Ident, ...]

    def prompt(self, state: State) -> Prompt:
        return Prompt(self.player, self.kind, self.hidden, conditions=self.cues)

    def is_due(self, card: Card | None) -> bool:
        return card is not None and card.burst is not None and card.burst[1].burst in self.cues

    def could_act(self, state: State) -> bool:
        return any(map(self.is_due, possible_cards(state, self.player)))

    def options(self, state: State) -> list[Action]:
        return [BURST, PASS] if self.is_due(state.sides[self.player].burst) else [PASS]

    def exact(self, state: State, action: Action) -> Action:
        if action not in self.options(state):
            raise Refusal("burst_not_due") if action == BURST else self.not_asked()
        return action

    def answer(self, state: State, action: Action) -> None:
        if action == PASS:
            return
        side = state.sides[self.player]
        card = side.burst
        assert card is not None and card.burst is not None
        piles.lift(side, unit_in("burst", self.player, card))
        side.resolving += (card,)
        state.events.append(Event("burst", self.player, (card.id,)))
        unit = unit_in("resolving", self.player, card, state.new_uid())
        number, effect = card.burst
        paid = [source_of(unit.ident, number) for number, other in card.magic if effect.then in other.timing]
        state.next(playing.TrashMagic(unit.ident))
        if paid:
            state.next(
                CHECK, AskCost(paid[0])
            )  # the check runs between the two effects, but no trigger (9.4)
        state.next(Begin(source_of(unit.ident, number).naming("it", *self.fallen)))
        tell(state, "burst", [unit])
        seal(state)


@dataclass(frozen=True, slots=True)
class AskCost(Task):
    paid: Source

    def run(self, state: State) -> None:
        seal(state)
        OfferPaidEffect(self.paid.player, self.paid, "").ask(state)


@dataclass(frozen=True, slots=True)
class OfferPaidEffect(EffectQuestion):
    """It is not a use of the card (20.4): no additional cost, and no change that is for one in the hand."""

    kind: ClassVar[Kind] = "burst_cost"

    def bill(self, state: State) -> Bill:
        unit = unit_in("burst", self.player, self.source.card)
        return Bill(unit, price(state, unit).cost)

    def options(self, state: State) -> list[Action]:
        bill = self.bill(state)
        payments = [default_payment(state, self.player, bill)]
        payments += [soul_payment(state, self.player, bill)] if bill.unit.card.wants_soul else []
        return [*dict.fromkeys(Yes(each.pay, None, each.losses) for each in payments if each), NO]

    def exact(self, state: State, action: Action) -> Action:
        if action == NO:
            return NO
        if not isinstance(action, Yes):
            raise self.not_asked()
        payment = exact_payment(state, self.player, self.bill(state), action.pay, action.place)
        return Yes(payment.pay, None, payment.losses)

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Yes):
            assert action.pay is not None
            how = frozenset({"soul"}) if action.pay.soul else NO_TAGS
            used = Happening("used", self.player, self.source.ident, how=how, origin="burst")
            playing.use(state, self.source, action.pay, used)
