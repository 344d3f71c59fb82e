"""What happens before play moves on: the check, then waiting triggers, then bursts (6.1, 7.3, 9.3)."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.effects import KeywordEffect, Triggered
from battlespirits.engine import keywords
from battlespirits.engine.actions import Action, Choose, FieldRef
from battlespirits.engine.burst import OfferBurst
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived import holds
from battlespirits.engine.destruction import check
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question, Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution import Resolve
from battlespirits.engine.state import State, opponent
from battlespirits.engine.triggers import cue_burst, seal


@dataclass(frozen=True, slots=True)
class Settle(Task):
    def run(self, state: State) -> None:
        state.stack.append(_CONTINUE)
        check(state)


@dataclass(frozen=True, slots=True)
class _Continue(Task):
    """Start the next trigger or burst offer, if there is one, and settle again after it."""

    def run(self, state: State) -> None:
        seal(state)
        if state.waiting:
            state.next(SETTLE)
            together = state.waiting[-1]
            if len({(source.player, source.card.id, source.number) for source in together}) > 1:
                state.next(OrderTriggers(state.active))
            else:
                _resolve(state, 0)
            return
        for player in (state.active, opponent(state.active)):
            side = state.sides[player]
            if side.burst_cues:
                state.next(OfferBurst(player, side.burst_cues), SETTLE)
                side.burst_cues = ()
                return


SETTLE = Settle()
_CONTINUE = _Continue()


def _resolve(state: State, index: int) -> None:
    """Resolve one of the newest group of waiting triggers."""
    together = state.waiting[-1]
    source, rest = together[index], together[:index] + together[index + 1 :]
    state.waiting = state.waiting[:-1] + ((rest,) if rest else ())
    effect = source.card.effects[source.number - 1]
    if isinstance(effect, KeywordEffect):
        state.events.append(
            Event("triggered", source.player, (source.card.id,), source.number, effect.keyword)
        )
        keywords.resolve(state, source, effect)
        return
    assert isinstance(effect, Triggered)
    if effect.when == "summoned" and effect.about_itself:
        cue_burst(state, opponent(source.player), "summon_effect_resolved")
    if holds(state, effect.only_if, source.player, source.uid):
        state.events.append(Event("triggered", source.player, (source.card.id,), source.number))
        state.next(Resolve(source, effect.steps))


@dataclass(frozen=True, slots=True)
class OrderTriggers(Question):
    """The turn player picks which of the effects that triggered together resolves next."""

    kind: ClassVar[Kind] = "trigger"

    def answers(self, state: State) -> dict[Choose, int]:
        """The move that names each waiting trigger, and its place in the group."""
        together = state.waiting[-1]
        answers: dict[Choose, int] = {}
        for index, source in enumerate(together):
            name: FieldRef | str = source.card.id
            if unit := state.unit(source.uid):
                name = state.ref(unit)
            elif source.player != self.player and any(
                other.player == self.player and other.card is source.card and other.uid in state.departed
                for other in together
            ):
                name = FieldRef(source.player, source.card.id)  # both players' copies have left
            answers.setdefault(Choose((name,), effect=source.number), index)
        return answers

    def limits(self, state: State) -> Limits:
        return Limits(tuple(answer.cards[0] for answer in self.answers(state)), 1, 1)

    def options(self, state: State) -> list[Action]:
        return list(self.answers(state))

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or len(action.cards) != 1:
            raise self.not_asked()
        named, answers = action.cards[0], self.answers(state)
        number = named if isinstance(named, str) else named.card
        alike = [
            (answer, source)
            for answer, index in answers.items()
            if (source := state.waiting[-1][index]).card.id == number
            and action.effect in (None, source.number)
        ]
        # Besides its listed name, a number alone names a card in play, and a field name one that has left.
        found = [answer for answer, _ in alike if answer.cards[0] == named] or [
            answer
            for answer, source in alike
            if isinstance(named, str) or (source.player == named.player and source.uid in state.departed)
        ]
        if not found:
            raise Refusal("no_such_trigger", card=number)
        if len(found) > 1:
            raise Refusal("which_copy", card=number, choices=", ".join(map(str, found)))
        return found[0]

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        _resolve(state, self.answers(state)[action])
