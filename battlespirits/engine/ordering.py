"""A question that picks one of several effects: `choose FIELD effect N`, or CARD where it has left."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlespirits.engine.actions import Action, Choose, FieldRef
from battlespirits.engine.decision import Limits
from battlespirits.engine.frames import Question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.source import Source
from battlespirits.engine.state import State


def are_copies(sources: Sequence[Source]) -> bool:
    """Whether these are one player's copies of one effect, so that there is nothing to ask (7.3)."""
    if len(sources) == 1:
        return True
    return len({(source.player, source.card, source.number, source.keyword) for source in sources}) == 1


@dataclass(frozen=True, slots=True)
class ChooseEffect(Question):
    def among(self, state: State) -> Sequence[Source]:
        raise NotImplementedError

    def chosen(self, state: State, index: int) -> None:
        raise NotImplementedError

    def answers(self, state: State) -> dict[Choose, int]:
        """The move that names each effect, and its place among them."""
        sources = self.among(state)
        left = [source for source in sources if not state.unit(source.ident.uid)]
        answers: dict[Choose, int] = {}
        for index, source in enumerate(sources):
            name: FieldRef | str = source.card.id
            if unit := state.unit(source.ident.uid):
                name = state.ref(unit)
            elif source.player != self.player and any(
                other.player == self.player and other.card is source.card for other in left
            ):
                name = FieldRef(source.player, source.card.id)  # both players' copies have left
            number = source.number
            # Gained effects are numbered after the printed ones, each kind by itself, so two may meet.
            while number > len(source.card.effects) and Choose((name,), effect=number) in answers:
                number += 1
            answers.setdefault(Choose((name,), effect=number), index)
        return answers

    def limits(self, state: State) -> Limits:
        answers, sources = self.answers(state), self.among(state)
        candidates = tuple(answer.cards[0] for answer in answers)
        return Limits(candidates, 1, 1, effects=tuple(sources[index].line for index in answers.values()))

    def options(self, state: State) -> list[Action]:
        return list(self.answers(state))

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or len(action.cards) != 1:
            raise self.not_asked()
        named, sources = action.cards[0], self.among(state)
        number = named if isinstance(named, str) else named.card
        alike = [
            (answer, source)
            for answer, index in self.answers(state).items()
            if (source := sources[index]).card.id == number and action.effect in (None, answer.effect)
        ]
        # Besides its listed name, a number alone names a card in play, and a field name one that has left.
        found = [answer for answer, _ in alike if answer.cards[0] == named] or [
            answer
            for answer, source in alike
            if isinstance(named, str) or (source.player == named.player and not state.unit(source.ident.uid))
        ]
        if not found:
            raise Refusal("no_such_trigger", card=number)
        if len(found) > 1:
            raise Refusal("which_copy", card=number, choices=", ".join(map(str, found)))
        return found[0]

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        self.chosen(state, self.answers(state)[action])
