"""The kinds of part, and how to walk through one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def part(cls: type[T]) -> type[T]:
    """A field is spelled in YAML as it is named, less a final underscore."""
    return dataclass(frozen=True, kw_only=True)(cls)


@part
class Part:
    # In YAML a part is named by its first key, `word`, whose value goes into the field `head`.
    word: ClassVar[str] = ""
    head: ClassVar[str] = ""

    def own_reads(self) -> Iterable[str]:
        return ()

    @cached_property
    def reads(self) -> frozenset[str]:
        """The areas, names and filter keys that this part looks at, less those of the steps inside it."""
        held = (each.reads for _, each in inside(self) if not isinstance(each, Step))
        return frozenset(self.own_reads()).union(*held)


@part
class Number(Part):
    """A whole number that is worked out from the game."""


Value = int | Number


@part
class Condition(Part):
    """Something that is true or false of the game."""


@part
class Step(Part):
    """One thing that a resolving effect does."""

    as_: str | None = None  # a name for what it really did


@part
class Modifier(Part):
    """A change to the cards or the rules, which holds while its effect is in force."""

    def keys(self) -> tuple[str, ...]:
        """What the engine looks it up by."""
        return (self.word,)

    @property
    def about_itself(self) -> bool:
        """Whether it speaks only of the card that has it."""
        return False


def inside(data: Part) -> Iterator[tuple[str, Part]]:
    """The parts that a part holds directly, each with the name of its field."""
    for name, value in list(vars(data).items()):
        if value and name in data.__dataclass_fields__:
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, Part):
                    yield name, item


def parts_of(*data: Part, meanings: bool = True) -> Iterator[Part]:
    """These parts and all that they hold, at any depth; without `meanings`, not keywords' definitions."""
    pending = list(data[::-1])
    while pending:
        yield (each := pending.pop())
        pending += [held for name, held in inside(each) if meanings or name != "meaning"][::-1]
