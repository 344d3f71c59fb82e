"""What is wrong with a deck or a position, as codes that `text/` words."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

_OF_EVERY_COPY = (
    *("card_unknown_name", "card_unknown_number", "card_from_later_set"),
    *("deck_line_not_understood", "position_hidden_card"),
)


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    values: Mapping[str, object] = field(default_factory=dict)
    line: int | None = None  # in the file, from 1
    place: str = ""  # a key's path, such as p1.field.2.cores


class Problems(ValueError):
    """All that is wrong with one deck or position. `file` is empty where it came from none."""

    def __init__(self, problems: Iterable[Problem], file: str = "") -> None:
        self.problems = tuple(problems)
        self.file = file
        super().__init__(self.problems, file)


class Findings(list[Problem]):
    """The problems found so far in one file. Past a hundred, it is not the kind of file that was meant."""

    LIMIT = 100

    def append(self, problem: Problem) -> None:
        """One cause is told once, however many copies of a card have it."""
        anywhere = problem.code in _OF_EVERY_COPY
        if any(
            old == problem or (anywhere and (old.code, old.values) == (problem.code, problem.values))
            for old in self
        ):
            return
        if len(self) >= self.LIMIT:
            raise Problems([*by_line(self), Problem("file_too_many_problems", {"count": len(self)})])
        super().append(problem)


def by_line(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (problem.line is None, problem.line))


@contextmanager
def about(file: object) -> Iterator[None]:
    """Name the file in any Problems raised inside."""
    try:
        yield
    except Problems as error:
        raise Problems(error.problems, str(file)) from None
