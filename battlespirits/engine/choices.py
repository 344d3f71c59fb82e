"""Listing some of the many ways to choose several things."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import TypeVar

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


def within_budget(weights: Sequence[tuple[T, int]], budget: int) -> Iterator[tuple[T, ...]]:
    """Sets of items whose weights fit the budget, each before its own beginnings."""
    for index, (item, weight) in enumerate(weights):
        if weight <= budget:
            for rest in within_budget(weights[index + 1 :], budget - weight):
                yield (item, *rest)
            yield (item,)
