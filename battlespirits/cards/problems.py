"""What is wrong with a deck or a position, as codes that `text/` words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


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
