"""Checks a face that comes from a log."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from battlespirits.cards.terms import CardType, Color, Timing
from battlespirits.files.controls import without_controls
from battlespirits.text.terms import KEYWORDS


def checked(data: object) -> dict[str, Any]:
    """Its fields, with those left out at their defaults. Raises ValueError, naming the field."""
    if not isinstance(data, dict):
        raise ValueError("card face: expected an object")
    try:
        return dict(_Stored.model_validate(data))
    except ValidationError as error:
        first = error.errors()[0]
        place = ascii(".".join(map(str, first["loc"])))[1:-1]
        raise ValueError(f"card face: {place}: {first['msg'].removeprefix('Value error, ')}") from None


def is_symbol(word: str) -> bool:
    """A colour, or a split symbol such as `red/purple`."""
    colors = word.split("/")
    return len(colors) == len(set(colors) & set(get_args(Color)))


def _symbol(word: str) -> str:
    if not is_symbol(word):
        raise ValueError("expected a colour, or colours with slashes between them")
    return word


def _keyword(word: str) -> str:
    if word not in KEYWORDS:
        raise ValueError("expected a keyword")
    return word


def _printable(text: str) -> str:
    # A log may come from anyone, and its words go straight to the terminal.
    if without_controls(text) != text:
        raise ValueError("holds a control character")
    return text


_Words = Annotated[str, Field(strict=True, min_length=1), AfterValidator(_printable)]
_Amount = Annotated[int, Field(strict=True, ge=0)]
_Count = Annotated[int, Field(strict=True, ge=1)]
_Keyword = Annotated[str, Field(strict=True), AfterValidator(_keyword)]
_Symbol = Annotated[str, Field(strict=True), AfterValidator(_symbol)]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: _Words
    name: _Words
    name_zh: _Words
    type: CardType
    colors: Annotated[tuple[Color, ...], Field(min_length=1)]
    cost: _Amount
    reductions: tuple[_Symbol, ...] = ()
    symbols: tuple[_Symbol, ...] = ()
    families: tuple[_Words, ...] = ()
    families_zh: tuple[_Words, ...] = ()
    levels: tuple[tuple[_Amount, _Amount | None], ...] = ()
    effects: tuple[tuple[tuple[_Count, ...], _Words, _Words], ...] = ()
    keywords: tuple[_Keyword, ...] = ()
    has_burst: Annotated[bool, Field(strict=True)] = False
    timings: tuple[Timing, ...] = ()
