"""What a search makes of a position: the number of moves to a win, or one of these."""

FAILS = -1
OPEN = -2  # no win was found, but moves were left out


def verdict(value: int) -> bool | None:
    """Whether it is a win, or None if that is open."""
    return None if value == OPEN else value >= 0
