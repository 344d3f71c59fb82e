"""Moves as values. They name cards as the notation does, so one action fits every copy of a game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple


class FieldRef(NamedTuple):
    """A card in play: its owner, its number, and which copy it is by arrival."""

    player: int
    card: str
    copy: int = 1

    def __str__(self) -> str:
        return f"p{self.player}:{self.card}" + (f"/{self.copy}" if self.copy > 1 else "")


_field_ref = lru_cache(maxsize=4096)(FieldRef)


def next_name(player: int, earlier: tuple[FieldRef, ...], number: str) -> FieldRef:
    """What the notation calls a card that arrives after these: like cards are numbered by arrival."""
    copy = 1
    while (ref := _field_ref(player, number, copy)) in earlier:
        copy += 1
    return ref


@lru_cache(maxsize=1024)
def numbered(player: int, card_numbers: tuple[str, ...]) -> tuple[FieldRef, ...]:
    """The same for each card of a field."""
    names: tuple[FieldRef, ...] = ()
    for number in card_numbers:
        names += (next_name(player, names, number),)
    return names


class Cores(NamedTuple):
    """Some cores, by where they lie. The counts are of ordinary cores; `soul` adds the soul core."""

    reserve: int = 0
    spent: int = 0
    field: tuple[tuple[FieldRef, int], ...] = ()
    soul: bool = False

    @property
    def total(self) -> int:
        total, spent, on_cards, soul = self
        for _, count in on_cards:
            total += count
        return total + spent + soul

    def __str__(self) -> str:
        places = [("reserve", self.reserve), ("spent", self.spent), *self.field]
        return " ".join([f"{place}={count}" for place, count in places if count] + ["soul"] * self.soul)


NO_CORES = Cores()
SOUL = Cores(soul=True)


class Loss(NamedTuple):
    """A field card's level before and after cores are taken from it. At 0 it self-destructs."""

    card: FieldRef
    before: int
    after: int


def _payment(pay: Cores | None, place: Cores | None) -> str:
    return "".join(
        f" {word} {cores}" for word, cores in (("pay", pay), ("with", place)) if cores and cores.total
    )


_DEFERRED = ("pay", "place", "losses")
_set = object.__setattr__


class _Deferring:
    __slots__ = ("_find",)


@dataclass(frozen=True, slots=True)
class Play(_Deferring):
    """Summon, place or use a card. A part that is None gets the default."""

    card: str
    effect: int | None = None
    pay: Cores | None = None
    place: Cores | None = None
    losses: tuple[Loss, ...] = field(default=(), compare=False)
    ascend: tuple[FieldRef, ...] = ()

    @staticmethod
    def deferred(
        card: str,
        effect: int | None,
        find: Callable[[], tuple[object, ...]],
        ascend: tuple[FieldRef, ...] = (),
    ) -> "Play":
        """A play whose `pay`, `place` and `losses` are found when first read, as most options' never are."""
        play = object.__new__(Play)
        _set(play, "card", card)
        _set(play, "effect", effect)
        _set(play, "ascend", ascend)
        _set(play, "_find", find)
        return play

    if not TYPE_CHECKING:  # or every misspelt name would pass

        def __getattr__(self, name: str) -> object:
            if name not in _DEFERRED:
                raise AttributeError(name)
            pay, place, losses = self._find()
            _set(self, "pay", pay)
            _set(self, "place", place)
            _set(self, "losses", losses)
            return getattr(self, name)

    def __str__(self) -> str:
        effect = f" effect {self.effect}" if self.effect else ""
        ascend = " ".join([" ascend", *map(str, self.ascend)]) if self.ascend else ""
        return f"play {self.card}{effect}{ascend}{_payment(self.pay, self.place)}"


@dataclass(frozen=True, slots=True)
class Use:
    """Start an effect of a field card, or of a card in the hand."""

    card: FieldRef | str
    effect: int | None = None

    def __str__(self) -> str:
        return f"use {self.card}" + (f" effect {self.effect}" if self.effect else "")


@dataclass(frozen=True, slots=True)
class SetBurst:
    card: str

    def __str__(self) -> str:
        return f"set {self.card}"


@dataclass(frozen=True, slots=True)
class MoveCores:
    cores: Cores
    to: FieldRef | None  # None is the reserve

    def __str__(self) -> str:
        return f"move {self.cores} to {self.to or 'reserve'}"


@dataclass(frozen=True, slots=True)
class Attack:
    spirit: FieldRef

    def __str__(self) -> str:
        return f"attack {self.spirit}"


@dataclass(frozen=True, slots=True)
class Block:
    spirit: FieldRef

    def __str__(self) -> str:
        return f"block {self.spirit}"


@dataclass(frozen=True, slots=True)
class Awaken:
    spirit: FieldRef
    cores: Cores

    def __str__(self) -> str:
        return f"awaken {self.spirit} with {self.cores}"


@dataclass(frozen=True, slots=True)
class Yes:
    """Accept a "you may". A part that is None gets the default."""

    pay: Cores | None = None
    place: Cores | None = None
    losses: tuple[Loss, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return f"yes{_payment(self.pay, self.place)}"


@dataclass(frozen=True, slots=True)
class Choose:
    """Targets or cards (in order, top first), or cores, or an amount, or one card's waiting `effect`."""

    cards: tuple[FieldRef | str, ...] = ()
    cores: Cores | None = None
    amount: int | None = None
    effect: int | None = None

    def __str__(self) -> str:
        words = [str(part) for part in (*self.cards, self.cores, self.amount) if part is not None]
        return f"choose {' '.join(words) or 'none'}" + (f" effect {self.effect}" if self.effect else "")


@dataclass(frozen=True, slots=True)
class Say:
    """A move that is one word. Compare it with the constants below."""

    word: str

    def __str__(self) -> str:
        return self.word


FIRST = Say("first")
SECOND = Say("second")
KEEP = Say("keep")
MULLIGAN = Say("mulligan")
END = Say("end")
TAKE = Say("take")
BURST = Say("burst")
PASS = Say("pass")
NO = Say("no")
CONCEDE = Say("concede")

Action = Play | Use | SetBurst | MoveCores | Attack | Block | Awaken | Yes | Choose | Say
