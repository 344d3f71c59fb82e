"""Effects that their owner starts with `use`: a field card's Flash, and one that triggered in the hand."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.language.effects import Activated
from battlespirits.cards.language.steps import May
from battlespirits.cards.terms import Timing
from battlespirits.engine import piles
from battlespirits.engine.actions import PASS, Action, Use
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived.in_force import working
from battlespirits.engine.derived.meaning import find, holds
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.running import Resolve, is_possible, steps_for
from battlespirits.engine.source import Happening, Source
from battlespirits.engine.state import State
from battlespirits.engine.telling import copies
from battlespirits.engine.triggers import from_hand, is_used_up


def _awake(state: State, player: int, timing: Timing) -> list[Source]:
    """By what both players can see."""
    if "activated" not in state.keys:
        return []
    any_timing = timing == "main" and state.rules == "casual"
    return [
        source
        for source in working(state, "activated", state.sides[player].field)
        if isinstance(source.effect, Activated)
        and (any_timing or timing in source.effect.timing)
        and not is_used_up(state, source)
        and holds(state, source, source.effect.if_)
    ]


def _can_start(state: State, source: Source) -> bool:
    """Its first step must be possible, or it could be used for ever."""
    return is_possible(state, source, steps_for(source)[0], in_full=False)


def on_field(state: State, player: int, timing: Timing) -> dict[Use, Source]:
    sources = [source for source in _awake(state, player, timing) if _can_start(state, source)]
    return {Use(state.ref(find(state, source.ident)), source.number): source for source in sources}


def could_use(state: State, player: int, timing: Timing) -> bool:
    """Whether, for all the table knows, the player has a field card's effect to use."""
    for source in _awake(state, player, timing):
        first = steps_for(source)[0]
        reads_hand = any(
            "hand" in step.reads for step in (first.cost if isinstance(first, May) else (first,))
        )
        if state.sides[player].hand if reads_hand else _can_start(state, source):
            return True
    return False


def exact(action: Use, offered: dict[Use, Source]) -> Use:
    """The listed move that this one means. A card's number alone will do where it is clear."""
    number = action.card if isinstance(action.card, str) else action.card.card
    found = [
        use
        for use, source in offered.items()
        if action.card in (use.card, source.card.id) and action.effect in (None, use.effect)
    ]
    if not found:
        raise Refusal("cannot_use", card=number)
    if len(found) > 1:
        raise Refusal("which_copy", card=number, choices=", ".join(map(str, found)))
    return found[0]


def start(state: State, source: Source) -> None:
    unit = find(state, source.ident)
    if unit.area == "hand":
        piles.show(state, unit)
    which = copies(state, [unit])
    state.events.append(
        Event("activated", source.player, (source.card.id,), source.number, source.keyword, copies=which)
    )
    state.next(Resolve(source, steps_for(source, chosen=True)))


@dataclass(frozen=True, slots=True)
class OfferFromHand(Question):
    """Asked whenever a card of the player's list would trigger in the hand, whether or not it is there."""

    kind: ClassVar[Kind] = "hand"
    hidden: ClassVar[bool] = True

    cues: tuple[Happening, ...]

    def offered(self, state: State) -> dict[Use, Source]:
        hand = dict.fromkeys(card for card in state.sides[self.player].hand if card.off_field)
        sources = [source for card in hand for source in from_hand(state, self.player, card, self.cues)]
        return {Use(source.card.id, source.number): source for source in sources if _can_start(state, source)}

    def limits(self, state: State) -> Limits:
        return Limits(effects=tuple(source.line for source in self.offered(state).values()))

    def options(self, state: State) -> list[Action]:
        return [*self.offered(state), PASS]

    def exact(self, state: State, action: Action) -> Action:
        if isinstance(action, Use):
            return exact(action, self.offered(state))
        if action != PASS:
            raise self.not_asked()
        return PASS

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Use):
            start(state, self.offered(state)[action])
