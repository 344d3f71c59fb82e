"""Randomness whose whole state is one integer, and which is the same in every Python version."""

from collections.abc import Iterable
from functools import cache
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15


def roll(seed: int) -> tuple[int, int]:
    """The next seed and a 64-bit random number (SplitMix64)."""
    seed = (seed + _STEP) & _MASK
    return seed, _scrambled(seed, _MASK)


def _scrambled(seeds: int, mask: int) -> int:
    values = ((seeds ^ (seeds >> 30)) & mask) * 0xBF58476D1CE4E5B9 & mask
    values = ((values ^ (values >> 27)) & mask) * 0x94D049BB133111EB & mask
    return values ^ (values >> 31)


def rolls(seed: int, count: int) -> tuple[int, tuple[int, ...]]:
    """What so many rolls in a row give. They are made all at once, each in 128 bits of one long number."""
    ones, steps, mask, layout = _lanes(count)
    values = _scrambled(((seed & _MASK) * ones + steps) & mask, mask)
    return (seed + count * _STEP) & _MASK, layout.unpack(values.to_bytes(layout.size, "little"))


@cache
def _lanes(count: int) -> tuple[int, int, int, Struct]:
    ones = sum(1 << 128 * lane for lane in range(count))
    steps = sum((lane + 1) * _STEP << 128 * lane for lane in range(count))
    return ones, steps, ones * _MASK, Struct("<" + "Q8x" * count)


def mix(*numbers: int) -> int:
    """One random-looking number from several, to derive independent seeds."""
    value = 0
    for number in numbers:
        value = roll(value ^ number)[1]
    return value


def shuffled(seed: int, items: Iterable[T]) -> tuple[int, list[T]]:
    """The next seed and the items in random order."""
    order = list(items)
    places = range(len(order) - 1, 0, -1)
    seed, values = rolls(seed, len(places))
    for last, value in zip(places, values, strict=True):
        other = value % (last + 1)
        order[last], order[other] = order[other], order[last]
    return seed, order
