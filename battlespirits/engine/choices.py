"""The general questions that effects ask. A subclass says what is on offer and what follows the answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations
from typing import ClassVar, TypeVar

from battlespirits.cards.model import Card
from battlespirits.engine.actions import Action, Choose, Cores
from battlespirits.engine.cores import parts, require_part, wrong_number
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.frames import EffectQuestion
from battlespirits.engine.piles import numbers
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State

T = TypeVar("T")

LISTED = 12  # how many subsets or orders of one size the options hold, at least


def some_subsets(items: Sequence[T], least: int, most: int) -> Iterator[tuple[T, ...]]:
    """Subsets of each size, largest first: all where they are few, and always one with each item."""
    for size in range(most, least - 1, -1):
        listed = dict.fromkeys(islice(combinations(items, size), LISTED))
        covered = {item for subset in listed for item in subset}
        yield from listed
        for item in dict.fromkeys(items) if size else ():
            if item not in covered:
                yield (*items[: size - 1], item)


@dataclass(frozen=True, slots=True)
class ChooseCards(EffectQuestion):
    """Cards from a pile. With the kind `order`, the order in which they are named counts."""

    kind: ClassVar[Kind] = "cards"

    def offered(self, state: State) -> Sequence[Card]:
        raise NotImplementedError

    def shown(self, state: State) -> Sequence[Card]:
        return ()

    def how_many(self, offered: int) -> tuple[int, int]:
        """The least and the most to choose, when so many are offered."""
        return min(1, offered), min(1, offered)

    def chosen(self, state: State, cards: list[Card]) -> None:
        raise NotImplementedError

    def limits(self, state: State) -> Limits:
        offered = numbers(self.offered(state))
        return Limits(offered, *self.how_many(len(offered)), shown=numbers(self.shown(state)))

    def options(self, state: State) -> list[Action]:
        offered = numbers(self.offered(state))
        least, most = self.how_many(len(offered))
        if self.kind == "order":
            sizes = range(least, most + 1)
            picks = [pick for size in sizes for pick in islice(permutations(offered, size), LISTED)]
        else:
            picks = list(some_subsets(sorted(offered), least, most))
        return [Choose(pick) for pick in dict.fromkeys(picks)]

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action != Choose(action.cards):
            raise self.not_asked()
        offered = numbers(self.offered(state))
        for card, count in Counter(action.cards).items():
            if card not in offered:
                raise Refusal("not_a_candidate", card=card if isinstance(card, str) else card.card)
            if count > offered.count(card):
                raise Refusal("chosen_twice", card=str(card))
        least, most = self.how_many(len(offered))
        if not least <= len(action.cards) <= most:
            raise wrong_number(len(action.cards), least, most)
        return action

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose)
        offered = {card.id: card for card in self.offered(state)}
        self.chosen(state, [offered[str(card)] for card in action.cards])


@dataclass(frozen=True, slots=True)
class ChooseCores(EffectQuestion):
    """Which `count` of the cores in one place: their owner says whether the soul core is among them (3.4)."""

    kind: ClassVar[Kind] = "cores"

    count: int

    def pool(self, state: State) -> Cores:
        raise NotImplementedError

    def chosen(self, state: State, cores: Cores) -> None:
        raise NotImplementedError

    def limits(self, state: State) -> Limits:
        return Limits(least=self.count, most=self.count, cores=self.pool(state))

    def options(self, state: State) -> list[Action]:
        return [Choose(cores=part) for part in parts(self.pool(state), self.count)]

    def exact(self, state: State, action: Action) -> Action:
        if not isinstance(action, Choose) or action.cores is None:
            raise self.not_asked()
        return Choose(cores=require_part(self.pool(state), action.cores, self.count, self.count))

    def answer(self, state: State, action: Action) -> None:
        assert isinstance(action, Choose) and action.cores is not None
        self.chosen(state, action.cores)
