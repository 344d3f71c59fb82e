"""Stored games name only their seed, so the numbers that a seed gives may never change."""

import pytest

from battlespirits.engine.chance import roll, rolls, shuffled


def test_rolls_are_splitmix64():
    assert rolls(1234567, 3)[1] == (6457827717110365317, 3203168211198807973, 9817491932198370423)


@pytest.mark.parametrize("seed", [0, 1, 2**63, 2**64 - 1, 2**70 + 5, -3])
@pytest.mark.parametrize("count", [1, 2, 59])
def test_many_rolls_at_once_are_those_made_one_by_one(seed, count):
    after, values = seed, []
    for _ in range(count):
        after, value = roll(after)
        values.append(value)
    assert rolls(seed, count) == (after, tuple(values))


@pytest.mark.parametrize("items", [[], ["only"]])
def test_a_shuffle_with_nothing_to_choose_uses_no_roll(items):
    assert shuffled(7, items) == (7, items)
