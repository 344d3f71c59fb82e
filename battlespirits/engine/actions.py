"""Moves as values. They name cards as the notation does, so one action fits every copy of a game."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple


class FieldRef(NamedTuple):
    """A card in play: its owner, its number, and which copy it is by arrival."""

    player: int
    card: str
    copy: int = 1

    def __str__(self) -> str:
        return f"p{self.player}:{self.card}" + (f"/{self.copy}" if self.copy > 1 else "")


@lru_cache(maxsize=1024)
def numbered(player: int, card_numbers: tuple[str, ...]) -> tuple[FieldRef, ...]:
    """What the notation calls each card of a field, given in order of arrival."""
    return tuple(
        FieldRef(player, number, card_numbers[: i + 1].count(number)) for i, number in enumerate(card_numbers)
    )


class Cores(NamedTuple):
    """Some cores, by where they lie. The counts are of ordinary cores; `soul` adds the soul core."""

    reserve: int = 0
    spent: int = 0
    field: tuple[tuple[FieldRef, int], ...] = ()
    soul: bool = False

    @property
    def total(self) -> int:
        total = self.reserve + self.spent + self.soul
        for _, count in self.field:
            total += count
        return total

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


@dataclass(frozen=True, slots=True)
class Play:
    """Summon, place or use a card. A part that is None gets the default."""

    card: str
    effect: int | None = None
    pay: Cores | None = None
    place: Cores | None = None
    losses: tuple[Loss, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        effect = f" effect {self.effect}" if self.effect else ""
        return f"play {self.card}{effect}{_payment(self.pay, self.place)}"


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


KEEP = Say("keep")
MULLIGAN = Say("mulligan")
END = Say("end")
TAKE = Say("take")
BURST = Say("burst")
PASS = Say("pass")
NO = Say("no")
CONCEDE = Say("concede")

Action = Play | SetBurst | MoveCores | Attack | Block | Awaken | Yes | Choose | Say
