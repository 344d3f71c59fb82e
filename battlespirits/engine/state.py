"""Everything that a game is. Piles are tuples and pending work is frames, so a copy is shallow and quick."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from battlespirits.cards.model import Card
from battlespirits.cards.terms import BurstCondition
from battlespirits.engine.actions import FieldRef, numbered
from battlespirits.engine.events import Event

if TYPE_CHECKING:
    from battlespirits.engine.frames import Frame

RuleSet = Literal["casual", "tournament"]
TurnStep = Literal["setup", "start", "core", "draw", "refresh", "main", "attack", "end"]
Reason = Literal["life", "deck", "concession"]
MarkKind = Literal["bp", "protected", "cannot_attack", "cannot_block", "top_level", "raided", "drained"]

# Where cores lie when they are not on a unit, whose `uid` is positive.
RESERVE = -1
SPENT = -2


def opponent(player: int) -> int:
    return 3 - player


class Result(NamedTuple):
    winner: int | None
    reason: Reason


class Source(NamedTuple):
    """One effect that is waiting or resolving."""

    player: int
    card: Card
    number: int  # which of the card's effects, from 1
    uid: int = 0  # the unit that has it; 0 for magic
    subjects: tuple[int, ...] = ()  # the units whose event triggered it


class Mark(NamedTuple):
    """What a resolved effect did to a unit, until the turn ends."""

    kind: MarkKind
    source: Source
    amount: int = 0


class TurnRule(NamedTuple):
    """What a resolved effect says about all attacks, until the turn ends."""

    kind: Literal["forbid_attacks", "tax_attacks"]
    source: Source
    amount: int


class LastState(NamedTuple):
    """A unit as it was when it left the field (6.2)."""

    card: Card
    level: int
    cores: int
    soul: bool


class Battle(NamedTuple):
    attacker: int
    stage: Literal["attack", "block", "blocked", "resolve", "end"] = "attack"
    blocker: int = 0  # stays set when the blocker leaves: the attack is still blocked
    magic: tuple[Card, ...] = ()  # what the attacking player used from hand, for Luster


@dataclass(slots=True, eq=False)
class Unit:
    """A spirit or nexus on the field. Its level, BP and keywords are derived, never stored."""

    uid: int
    owner: int
    card: Card
    cores: int  # the soul core too
    exhausted: bool = False
    skip_refresh: bool = False
    marks: tuple[Mark, ...] = ()

    def marked(self, kind: MarkKind) -> bool:
        return any(mark.kind == kind for mark in self.marks) if self.marks else False


@dataclass(slots=True, eq=False)
class Side:
    """One player's areas. Every count of cores includes the soul core where it lies."""

    player: int
    field: list[Unit]
    life: int
    reserve: int
    spent: int = 0
    soul: int = RESERVE  # RESERVE, SPENT or a unit's uid
    hand: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()  # top first
    trash: tuple[Card, ...] = ()
    burst: Card | None = None
    resolving: Card | None = None  # a magic card on its way to the trash
    burst_set: bool = False  # this turn
    life_lost: bool = False  # this turn
    burst_cues: tuple[BurstCondition, ...] = ()  # what has happened since the last offer
    # What the players know, which the rules never read: see sampling.py.
    seen: bytes = b""  # for each card in the deck, the sum of the players who know it
    shown: tuple[Card, ...] = ()  # cards in the hand or burst area that the opponent saw go there
    deck_list: tuple[Card, ...] = ()  # sorted; empty where the owner does not know it
    list_is_public: bool = False

    def copy(self) -> Side:
        # Positional arguments, because search copies games by the thousand.
        return Side(
            self.player,
            [Unit(u.uid, u.owner, u.card, u.cores, u.exhausted, u.skip_refresh, u.marks) for u in self.field],
            self.life,
            self.reserve,
            self.spent,
            self.soul,
            self.hand,
            self.deck,
            self.trash,
            self.burst,
            self.resolving,
            self.burst_set,
            self.life_lost,
            self.burst_cues,
            self.seen,
            self.shown,
            self.deck_list,
            self.list_is_public,
        )

    def refs(self) -> tuple[FieldRef, ...]:
        """What the notation calls each unit, in field order."""
        return numbered(self.player, tuple([unit.card.id for unit in self.field]))


@dataclass(slots=True, eq=False)
class State:
    sides: dict[int, Side]
    stack: list[Frame]  # pending work; the last runs next, and between actions it is a Question
    events: list[Event]  # since the last action
    departed: dict[int, LastState]  # this turn, by uid
    rules: RuleSet
    starters: tuple[tuple[Card, ...], ...]  # the published lists, from which unknown cards are guessed
    seed: int
    active: int
    turn: int = 0
    step: TurnStep = "setup"
    moves: int = 0  # actions taken so far
    last_uid: int = 0
    attacks: int = 0  # this turn
    battle: Battle | None = None
    turn_rules: tuple[TurnRule, ...] = ()
    fresh: tuple[Source, ...] = ()  # triggered by what is happening now
    waiting: tuple[tuple[Source, ...], ...] = ()  # groups that triggered together, newest last
    result: Result | None = None

    def copy(self) -> State:
        return State(
            {1: self.sides[1].copy(), 2: self.sides[2].copy()},
            self.stack.copy(),
            [],
            self.departed.copy(),
            self.rules,
            self.starters,
            self.seed,
            self.active,
            self.turn,
            self.step,
            self.moves,
            self.last_uid,
            self.attacks,
            self.battle,
            self.turn_rules,
            self.fresh,
            self.waiting,
            self.result,
        )

    def next(self, *frames: Frame) -> None:
        """Schedule `frames`, in this order, ahead of all pending work.

        So code schedules what follows it first, and then acts: whatever the act interposes comes before.
        """
        self.stack += frames[::-1]

    def units(self) -> list[Unit]:
        """Both fields, the turn player's first."""
        return self.sides[self.active].field + self.sides[3 - self.active].field

    def unit(self, uid: int) -> Unit | None:
        """The unit, if it is still on the field."""
        for unit in self.units():
            if unit.uid == uid:
                return unit
        return None

    def ref(self, unit: Unit) -> FieldRef:
        side = self.sides[unit.owner]
        return side.refs()[side.field.index(unit)]

    def find(self, ref: FieldRef) -> Unit | None:
        copy = 0
        for unit in self.sides[ref.player].field:
            if unit.card.id == ref.card:
                copy += 1
                if copy == ref.copy:
                    return unit
        return None

    def holds_soul(self, unit: Unit) -> bool:
        return self.sides[unit.owner].soul == unit.uid

    def finish(self, winner: int | None, reason: Reason) -> None:
        self.result = Result(winner, reason)
        self.events.append(Event("game_over", winner or 0, detail=reason))
