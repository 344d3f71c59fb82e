"""The difference between two shares of wins, with its 95% range."""

from math import hypot, sqrt
from typing import NamedTuple

from battlespirits.live.simulation import Rate, Z

_HALVINGS = 40


class Difference(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        """Whether the range leaves out "no difference"."""
        return self.low > 0 or self.high < 0


def unpaired(one: Rate, other: Rate) -> Difference:
    """For separate games: Newcombe's interval, from the two Wilson intervals."""
    (low, high), (other_low, other_high) = one.interval, other.interval
    value = one.share - other.share
    return Difference(
        value,
        value - hypot(one.share - low, other_high - other.share),
        value + hypot(high - one.share, other.share - other_low),
    )


def paired(only_a: int, only_b: int, pairs: int) -> Difference:
    """For pairs of games, of which only A won so many, and only B so many: Tango's score interval.

    Unlike the usual formula, it holds where few pairs or none end differently, as after a small change.
    """
    if not pairs:
        return Difference(0.0, -1.0, 1.0)

    def is_plausible(difference: float) -> bool:
        linear = (2 * pairs - only_a + only_b) * difference - only_a - only_b
        constant = -only_b * difference * (1 - difference)
        # The likeliest share of pairs that only B wins, were this the true difference.
        share_b = (sqrt(max(linear**2 - 8 * pairs * constant, 0)) - linear) / (4 * pairs)
        variance = pairs * (2 * share_b + difference * (1 - difference))
        return (only_a - only_b - pairs * difference) ** 2 <= Z * Z * variance

    def end(inside: float, outside: float) -> float:
        for _ in range(_HALVINGS):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if is_plausible(middle) else (inside, middle)
        return inside

    value = (only_a - only_b) / pairs
    return Difference(value, end(value, -1.0), end(value, 1.0))
