"""Pending work as immutable data. Steps, battles, windows, bursts and effects all pause the same way."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from battlespirits.engine.actions import Action
from battlespirits.engine.decision import NO_LIMITS, Decision, Kind, Limits, Prompt
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.source import Source
from battlespirits.engine.state import Frame, State

_prompt = cache(Prompt)


@dataclass(frozen=True, slots=True)
class Task(Frame):
    """Work that needs no player. It is taken off the stack and run."""

    def run(self, state: State) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Question(Frame):
    """Work that waits for `player`.

    A question holds no hidden card, only where to find it, so that a game can be dealt afresh under it.
    """

    kind: ClassVar[Kind]
    hidden: ClassVar[bool] = False

    player: int

    def prompt(self, state: State) -> Prompt:
        return _prompt(self.player, self.kind, self.hidden)

    def limits(self, state: State) -> Limits:
        return NO_LIMITS

    def options(self, state: State) -> list[Action]:
        """Some legal answers, each exact; never none."""
        raise NotImplementedError

    def decision(self, state: State) -> Decision:
        return Decision(self.prompt(state), self.limits(state), self.options(state))

    def exact(self, state: State, action: Action) -> Action:
        """`action` with its defaults filled in. Raises Refusal if it is illegal, and changes nothing."""
        if action not in self.options(state):
            raise self.not_asked()
        return action

    def answer(self, state: State, action: Action) -> None:
        """Carry out an exact, legal answer. The question is already off the stack."""
        raise NotImplementedError

    def could_act(self, state: State) -> bool:
        """False where public facts prove that the player can only pass."""
        return True

    def not_asked(self) -> Refusal:
        return Refusal("not_asked", kind=self.kind)


@dataclass(frozen=True, slots=True)
class EffectQuestion(Question):
    """A question that a card's effect asks."""

    source: Source
    purpose: str

    def is_hidden(self, state: State) -> bool:
        return False

    def prompt(self, state: State) -> Prompt:
        source, unit = self.source, state.unit(self.source.ident.uid)
        return Prompt(
            self.player,
            self.kind,
            self.is_hidden(state),
            source.card.id,
            source.number,
            self.purpose,
            unit=state.ref(unit) if unit else None,
            keyword=source.keyword,
        )

    def decision(self, state: State) -> Decision:
        return self.asking(state, self.limits(state), self.options(state))

    def asking(self, state: State, limits: Limits, options: list[Action]) -> Decision:
        return Decision(self.prompt(state), Limits(*limits[:-1], (self.source.line,)), options)

    def ask(self, state: State) -> None:
        """Put the question, unless it has one answer and skipping it tells nothing of hidden cards."""
        options = () if self.is_hidden(state) else self.options(state)
        if len(options) == 1:
            self.answer(state, options[0])
        else:
            state.next(self)
