"""What the main step and a flash window have in common: playing from the hand, and using field cards."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.terms import Timing
from battlespirits.engine import activating, offering, piles, playing
from battlespirits.engine.actions import Action, Play, Use
from battlespirits.engine.decision import NO_LIMITS, Decision, Kind, Limits, Prompt
from battlespirits.engine.frames import Question
from battlespirits.engine.payment import Bill
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.source import NO_TAGS
from battlespirits.engine.state import State, Unit, in_hand

_KINDS: tuple[Kind, ...] = ("main", "flash")
_PROMPTS = {(player, kind): Prompt(player, kind, True) for player in (1, 2) for kind in _KINDS}
_SWIFTLY = frozenset({"swift"})


@dataclass(frozen=True, slots=True)
class Acting(Question):
    hidden: ClassVar[bool] = True
    timing: ClassVar[Timing]

    def decision(self, state: State) -> Decision:
        limits = self.limits(state) if "activated" in state.keys else NO_LIMITS
        return Decision(_PROMPTS[self.player, self.kind], limits, self.options(state))

    def limits(self, state: State) -> Limits:
        usable = activating.on_field(state, self.player, self.timing)
        return Limits(effects=tuple(source.line for source in usable.values()))

    def plays(self, state: State) -> list[Action]:
        options = offering.from_hand(state, self.player, state.sides[self.player].hand, self.timing)
        if "activated" in state.keys:
            options += activating.on_field(state, self.player, self.timing)
        return options

    def _card(self, state: State, play: Play) -> tuple[Unit, list[int]]:
        card = piles.named(state.sides[self.player].hand, play.card)
        if card is None:
            raise Refusal("not_in_hand", card=play.card)
        return in_hand(self.player, card), offering.uses(state, self.player, card, self.timing)

    def bill(self, state: State, play: Play) -> Bill:
        """What the play needs. Raises Refusal if the card cannot be played now at any price."""
        unit, allowed = self._card(state, play)
        offering.check_effect(unit.card, play, allowed, self.timing)
        return offering.bill(state, unit, offering.by_swift(unit.card, self.timing))

    def exact_play(self, state: State, action: Play | Use) -> Action:
        if isinstance(action, Use):
            return activating.exact(action, activating.on_field(state, self.player, self.timing))
        return offering.exact(state, self.bill(state, action), action, self._card(state, action)[1])

    def play(self, state: State, action: Play | Use) -> None:
        if isinstance(action, Use):
            activating.start(state, activating.on_field(state, self.player, self.timing)[action])
        else:
            unit, allowed = self._card(state, action)
            how = _SWIFTLY if offering.by_swift(unit.card, self.timing) else NO_TAGS
            playing.play(state, unit, action, action.effect or allowed[0], None, how)
