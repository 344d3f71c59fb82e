"""Steps that move cards among deck, hand and trash. Cards being looked at stay on top of the deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from battlespirits.cards import steps
from battlespirits.cards.model import Card
from battlespirits.engine import piles
from battlespirits.engine.choices import ChooseCards
from battlespirits.engine.decision import Kind
from battlespirits.engine.resolution.runner import handles
from battlespirits.engine.state import Source, State, opponent


@handles(steps.Draw)
def _draw(state: State, source: Source, step: steps.Draw) -> None:
    piles.draw(state, state.sides[source.player], step.count)


@handles(steps.Discard)
def _discard(state: State, source: Source, step: steps.Discard) -> None:
    side = state.sides[source.player if step.side == "yours" else opponent(source.player)]
    piles.discard(state, side, piles.take_top(side, step.count))


@handles(steps.Sift)
def _sift(state: State, source: Source, step: steps.Sift) -> None:
    side = state.sides[source.player]
    if step.cost == "same":
        present = [unit.card for unit in state.units() if unit.uid in source.subjects]
        gone = [state.departed[uid].card for uid in source.subjects if uid in state.departed]
        costs = [card.cost for card in present + gone]
    else:
        costs = [step.cost]
    count = piles.look(state, side, step.count, reveal=True)
    kept = [card for card in side.deck[:count] if card.cost in costs]
    piles.add_to_hand(state, side, kept, "deck")
    piles.discard(state, side, piles.take_top(side, count - len(kept)))


@handles(steps.Retrieve)
def _retrieve(state: State, source: Source, step: steps.Retrieve) -> None:
    ChooseRetrieved(source.player, source, step.do, step).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseRetrieved(ChooseCards):
    step: steps.Retrieve

    def offered(self, state: State) -> Sequence[Card]:
        return [card for card in state.sides[self.player].trash if card.fits(self.step.cards)]

    def how_many(self, offered: int) -> tuple[int, int]:
        most = min(self.step.count, offered)
        return 0 if self.step.up_to else most, most

    def chosen(self, state: State, cards: list[Card]) -> None:
        piles.add_to_hand(state, state.sides[self.player], sorted(cards, key=lambda card: card.id), "trash")


@dataclass(frozen=True, slots=True)
class FromTop(ChooseCards):
    """A choice among the top `count` cards of the player's deck."""

    count: int
    revealed: bool

    def is_hidden(self) -> bool:
        return not self.revealed

    def shown(self, state: State) -> Sequence[Card]:
        return state.sides[self.player].deck[: self.count]

    def offered(self, state: State) -> Sequence[Card]:
        return self.shown(state)

    def order_rest(self, state: State, count: int, where: Literal["top", "bottom"]) -> None:
        question = OrderRest(self.player, self.source, where, count, self.revealed, where)
        if count > 1:
            question.ask(state)
        else:
            question.chosen(state, list(question.offered(state)))


@dataclass(frozen=True, slots=True)
class OrderRest(FromTop):
    kind: ClassVar[Kind] = "order"

    where: Literal["top", "bottom"]

    def how_many(self, offered: int) -> tuple[int, int]:
        return offered, offered

    def chosen(self, state: State, cards: list[Card]) -> None:
        piles.put_back(state, state.sides[self.player], cards, self.where, revealed=self.revealed)


@handles(steps.Search)
def _search(state: State, source: Source, step: steps.Search) -> None:
    reveal = step.look == "reveal"
    if count := piles.look(state, state.sides[source.player], step.count, reveal=reveal):
        ChooseFound(source.player, source, step.do, count, reveal, step).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseFound(FromTop):
    step: steps.Search

    def offered(self, state: State) -> Sequence[Card]:
        return [card for card in self.shown(state) if card.fits(self.step.cards)]

    def chosen(self, state: State, cards: list[Card]) -> None:
        piles.add_to_hand(state, state.sides[self.player], cards, "deck")
        self.order_rest(state, self.count - len(cards), "bottom")


@handles(steps.Arrange)
def _arrange(state: State, source: Source, step: steps.Arrange) -> None:
    if count := piles.look(state, state.sides[source.player], step.count, reveal=False):
        ChooseBuried(source.player, source, step.do, count, False).ask(state)


@dataclass(frozen=True, slots=True)
class ChooseBuried(FromTop):
    """Any of the viewed cards, in the order in which they go under the deck."""

    kind: ClassVar[Kind] = "order"

    def how_many(self, offered: int) -> tuple[int, int]:
        return 0, offered

    def chosen(self, state: State, cards: list[Card]) -> None:
        piles.put_back(state, state.sides[self.player], cards, "bottom", revealed=False)
        self.order_rest(state, self.count - len(cards), "top")
