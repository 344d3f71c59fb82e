"""What is wrong with a card file, and where."""

from collections.abc import Iterator
from contextlib import contextmanager


class CardFileError(ValueError):
    """Mistakes in a file that defines cards or decks, one on each line."""


class Mistake(Exception):
    """One cause. Each reader that it passes on its way out adds its key to the front of `path`."""

    def __init__(self, cause: str, *path: str) -> None:
        super().__init__(cause)
        self.cause, self.path = cause, list(path)

    def __str__(self) -> str:
        return ": ".join(filter(None, (".".join(self.path), self.cause)))


@contextmanager
def at(*keys: str | int) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        mistake.path[:0] = map(str, keys)
        raise


def found(raw: object) -> str:
    """What was written, for the end of a cause."""
    if raw is None:
        return " (found nothing)"
    return f" (found {raw!r})" if isinstance(raw, str | int | float) else ""


def need(holds: object, cause: str, *path: str) -> None:
    if not holds:
        raise Mistake(cause, *path)
