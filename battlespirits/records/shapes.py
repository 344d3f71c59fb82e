"""The plain values of the log format, with limits that no game reaches and every screen can draw."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from battlespirits.records.errors import Flaw

MAX_NUMBER = 10**9
MAX_ITEMS = 10_000

Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
PlayerNumber = Annotated[int, Field(ge=1, le=2)]
Word = Annotated[str, Field(max_length=80)]
Copies = dict[Word, Annotated[int, Field(ge=1, le=999)]]

T = TypeVar("T")
Several = Annotated[list[T], Field(max_length=MAX_ITEMS)]


class Shape(BaseModel):
    """An object in a log. Unknown keys are dropped, so that a later release can add some."""

    model_config = ConfigDict(strict=True, extra="ignore", defer_build=True)


S = TypeVar("S", bound=Shape)


def checked(shape: type[S], data: Any, *within: object) -> S:
    """Raises Flaw, naming the key."""
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise Flaw.of(error, *within) from None
