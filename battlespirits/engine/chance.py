"""Randomness whose whole state is one integer, and which is the same in every Python version."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


def roll(seed: int) -> tuple[int, int]:
    """The next seed and a 64-bit random number (SplitMix64)."""
    seed = (seed + 0x9E3779B97F4A7C15) & _MASK
    value = ((seed ^ (seed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return seed, value ^ (value >> 31)


def mix(*numbers: int) -> int:
    """One random-looking number from several, to derive independent seeds."""
    value = 0
    for number in numbers:
        value = roll(value ^ number)[1]
    return value


def shuffled(seed: int, items: Iterable[T]) -> tuple[int, list[T]]:
    """The next seed and the items in random order."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        seed, value = roll(seed)
        other = value % (last + 1)
        order[last], order[other] = order[other], order[last]
    return seed, order
