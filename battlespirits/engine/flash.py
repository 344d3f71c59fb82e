"""A flash window: magic, Swift, Awaken and field cards' effects in turns, until two passes in a row (8.2)."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.model import Card
from battlespirits.cards.terms import Timing
from battlespirits.engine import activating, offering
from battlespirits.engine.acting import Acting
from battlespirits.engine.actions import PASS, Action, Awaken, Play, Say, Use
from battlespirits.engine.decision import Kind
from battlespirits.engine.keywords import awaken
from battlespirits.engine.payment import default_payment
from battlespirits.engine.playing import additional_costs
from battlespirits.engine.sampling import possible_cards
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.state import State, in_hand, opponent


@dataclass(frozen=True, slots=True)
class Flash(Acting):
    kind: ClassVar[Kind] = "flash"
    timing: ClassVar[Timing] = "flash"

    after_pass: bool = False  # so a pass now closes the window

    def options(self, state: State) -> list[Action]:
        options = self.plays(state)
        options.append(PASS)
        return options + awaken.options(state, self.player) if "keyword awaken" in state.keys else options

    def could_act(self, state: State) -> bool:
        if awaken.options(state, self.player) or activating.could_use(state, self.player, "flash"):
            return True
        if not (held := len(state.sides[self.player].hand)):
            return False
        supposed = state.copy()
        for card in possible_cards(state, self.player):
            # The true hand is hidden, so one is supposed that has nothing else.
            supposed.sides[self.player].hand = (card,) * held
            if (allowed := offering.uses(supposed, self.player, card, "flash")) and (
                offering.from_hand(supposed, self.player, (card,), "flash")
                or (held > 1 and self._other_cards_might_pay(supposed, card, allowed))
            ):
                return True
        return False

    def _other_cards_might_pay(self, state: State, card: Card, allowed: list[int]) -> bool:
        """Whether the cores are there, and an additional cost asks for cards from the hand."""
        unit = in_hand(self.player, card)
        costs = [cost for effect in allowed for cost in additional_costs(state, unit, effect)]
        return any("hand" in part.reads for cost in costs for part in parts_of(*cost.steps)) and bool(
            default_payment(state, self.player, offering.bill(state, unit, card.type != "magic"))
        )

    def exact(self, state: State, action: Action) -> Action:
        match action:
            case Play() | Use():
                return self.exact_play(state, action)
            case Awaken():
                return awaken.exact(state, self.player, action)
        if action != PASS:
            raise self.not_asked()
        return PASS

    def answer(self, state: State, action: Action) -> None:
        other = opponent(self.player)
        if isinstance(action, Say):
            if not self.after_pass:
                state.stack.append(WINDOWS[other, True])
            return
        state.next(SETTLE, WINDOWS[other, False])
        if isinstance(action, Awaken):
            awaken.awaken(state, self.player, action)
        elif isinstance(action, (Play, Use)):
            self.play(state, action)


WINDOWS = {(player, passed): Flash(player, passed) for player in (1, 2) for passed in (False, True)}
