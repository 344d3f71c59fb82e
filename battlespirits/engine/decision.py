"""A question as its player, and as everyone else, is told it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from battlespirits.cards.language.effects import Effect
from battlespirits.cards.language.parts import Step
from battlespirits.cards.terms import BurstCondition
from battlespirits.engine.actions import NO_CORES, Action, Cores, FieldRef

Kind = Literal[
    "first",  # first, second: who starts a game of a match
    "mulligan",  # keep, mulligan
    "main",  # play, use, set, move, end
    "attack",  # attack, end
    "flash",  # play, use, awaken, pass
    "block",  # block, take
    "burst",  # burst, pass
    "burst_cost",  # yes [pay], no: a burst's paid effect
    "may",  # yes [pay], no
    "place_cores",  # yes [with], no
    "summon",  # play, no
    "targets",  # choose field cards
    "cards",  # choose cards, in no order
    "order",  # choose cards, top first
    "cores",  # choose cores
    "amount",  # choose a number
    "trigger",  # choose the waiting effect that resolves next
    "replacement",  # choose the effect that replaces a destruction
    "mode",  # choose a number: which of an effect's `modes`, from 1
    "hand",  # use, pass: an effect that has triggered in the hand
]


class Prompt(NamedTuple):
    """The public part of a decision. It depends on public facts alone."""

    player: int
    kind: Kind
    hidden: bool = False  # the answer needs cards that only `player` may see
    card: str | None = None  # the card that asks
    effect: int = 0  # which of its effects, from 1; beyond the printed ones for one that it has gained
    purpose: str = ""  # what for: see resolution/purposes.py
    conditions: tuple[BurstCondition, ...] = ()  # at a burst, what has happened
    unit: FieldRef | None = None  # the card that asks, while it is on the field
    keyword: str = ""  # if the effect that asks is a keyword's


class Limits(NamedTuple):
    """What an answer is chosen from, and how much of it."""

    candidates: tuple[FieldRef | str, ...] = ()  # a card number appears once for each copy
    least: int = 0  # cards, cores or the amount
    most: int = 0
    total_cost: int | None = None
    cores: Cores = NO_CORES  # where cores are chosen, those to choose from
    shown: tuple[str, ...] = ()  # all the cards being looked at, candidates or not
    total_bp: int | None = None
    distinct: bool = False  # no two with one name
    modes: tuple[tuple[Step, ...], ...] = ()  # what each mode would do; at a "you may", its one offer
    effects: tuple[Effect, ...] = ()  # the one that asks, or that each option to choose or use one names


NO_LIMITS = Limits()


@dataclass(slots=True)
class Decision:
    """What a player is asked. `options` is short and never empty; other legal answers may exist."""

    prompt: Prompt
    limits: Limits
    options: list[Action]

    @property
    def player(self) -> int:
        return self.prompt.player

    @property
    def kind(self) -> Kind:
        return self.prompt.kind

    @property
    def card(self) -> str | None:
        """The number of the card that asks, if one does."""
        return self.prompt.card

    @property
    def candidates(self) -> tuple[FieldRef | str, ...]:
        return self.limits.candidates
