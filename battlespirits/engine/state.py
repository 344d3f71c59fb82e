"""Everything that a game is. Piles are tuples and pending work is frames, so a copy is shallow and quick."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple, Protocol

from battlespirits.cards.model import Card
from battlespirits.cards.terms import BurstCondition, Color, Keyword, Symbol
from battlespirits.engine.actions import FieldRef, next_name
from battlespirits.engine.events import Event
from battlespirits.engine.source import NO_TAGS, Area, Happening, Ident, Lasting, Source, Tags

RuleSet = Literal["casual", "tournament"]
TurnStep = Literal["setup", "start", "core", "draw", "refresh", "main", "attack", "end"]
Reason = Literal["life", "deck", "concession", "loop"]
Stage = Literal["attack", "block", "blocked", "resolve", "end"]

# Where cores lie when they are not on a unit, whose `uid` is positive.
RESERVE = -1
SPENT = -2
VOID = -3


def opponent(player: int) -> int:
    return 3 - player


class Pool(Protocol):
    """All the cards that there are."""

    @property
    def cards(self) -> Mapping[str, Card]:
        """Those that a deck may hold."""

    @property
    def names(self) -> Mapping[str, str]:
        """The number for each folded number and name."""

    @property
    def published(self) -> Sequence[Mapping[str, int]]:
        """The lists that everyone knows, as copies by card number."""

    def card(self, number: str) -> Card | None:
        """A card or a token."""


class Frame:
    """A piece of pending work: see frames.py."""

    __slots__ = ()


class Result(NamedTuple):
    winner: int | None
    reason: Reason


class LastState(NamedTuple):
    """A unit as it was when it left the field (6.2)."""

    level: int
    bp: int
    cost: int
    colors: tuple[Color, ...]
    families: tuple[str, ...]
    symbols: tuple[Symbol, ...]
    keywords: tuple[Keyword, ...]
    spirit: bool
    soul: bool
    destroyed: bool


class Battle(NamedTuple):
    attacker: int
    stage: Stage = "attack"
    blocker: int = 0  # stays set when the blocker leaves: the attack is still blocked
    magic: tuple[Card, ...] = ()  # what the attacking player used from hand, for Luster
    links: tuple[tuple[int, int], ...] = ()  # each lender, and the spirit that it lends to
    owed: tuple[Source, ...] = ()  # triggers that wait for its end
    ends_step: Ident | None = None  # the card by which this is the step's last battle

    def at(self, stage: Stage, blocker: int = 0) -> Battle:
        attacker, _, so_far, magic, links, owed, ends_step = self
        return Battle(attacker, stage, blocker or so_far, magic, links, owed, ends_step)


@dataclass(slots=True, eq=False)
class Unit:
    """A spirit or nexus on the field. Its level, BP and keywords are derived, never stored.

    Filters read every card as a unit, so one is also made, for the moment, for a card in any other `area`.
    """

    uid: int
    owner: int
    card: Card
    ident: Ident
    area: Area
    cores: int = 0  # the soul core too
    exhausted: bool = False
    skip_refresh: bool = False
    emptied: tuple[Ident | None, str] | None = None  # who left it short of cores, and how
    last: LastState | None = None  # once it has left the field

    def copy(self) -> Unit:
        return Unit(*_unit_fields(self))


def unit_in(area: Area, owner: int, card: Card, uid: int = 0) -> Unit:
    return Unit(uid, owner, card, Ident(uid, owner, card, area), area)


@lru_cache(maxsize=512)
def in_trash(owner: int, card: Card, uid: int) -> Unit:
    """The same card is the same unit for as long as it lies there."""
    return unit_in("trash", owner, card, uid)


@cache
def in_hand(owner: int, card: Card) -> Unit:
    """One unit serves every question about a card in a hand, since like cards there cannot be told apart."""
    return unit_in("hand", owner, card)


@dataclass(slots=True, eq=False)
class Side:
    """One player's areas. Every count of cores includes the soul core where it lies."""

    player: int
    field: list[Unit]
    life: int
    reserve: int
    spent: int = 0
    soul: int = RESERVE  # RESERVE, SPENT, VOID or a unit's uid
    hand: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()  # top first
    trash: tuple[Card, ...] = ()
    trash_uids: tuple[int, ...] = ()  # beside `trash`
    burst: Card | None = None
    resolving: tuple[Card, ...] = ()  # being played, so in no area; the newest last
    looking: int = 0  # so many of the deck's top cards are being looked at
    revealing: bool = False  # ... by both players
    burst_set: bool = False  # this turn
    starting_life: int = 0  # this turn
    burst_cues: tuple[BurstCondition, ...] = ()  # what has happened since the last offer
    fallen: tuple[Ident, ...] = ()  # the spirits behind those cues
    hand_cues: tuple[Happening, ...] = ()  # the same, for effects that trigger in the hand
    hand_triggers: tuple[Card, ...] = ()  # this player's cards that have one, wherever they are
    # What the players know, which the rules never read: see sampling.py.
    seen: bytes = b""  # for each card in the deck, the sum of the players who know it
    shown: tuple[Card, ...] = ()  # cards in the hand or burst area that the opponent saw go there
    deck_list: tuple[Card, ...] = ()  # sorted; empty where the owner does not know it
    list_is_public: bool = False
    # What follows from the field's cards, kept because every decision asks for it.
    names: tuple[FieldRef, ...] = ()
    symbols: tuple[Symbol, ...] = ()  # as printed

    def copy(self) -> Side:
        side = Side(*_side_fields(self))
        side.field = [Unit(*_unit_fields(unit)) for unit in self.field]
        return side

    def refs(self) -> tuple[FieldRef, ...]:
        """What the notation calls each unit, in field order."""
        return self.names

    def add(self, unit: Unit) -> None:
        """With `remove`, the one way to change which cards are on the field."""
        self.names += (next_name(self.player, self.names, unit.card.id),)
        self.symbols += unit.card.symbols
        self.field.append(unit)

    def remove(self, unit: Unit) -> None:
        index = self.field.index(unit)
        later, self.names = self.names[index + 1 :], self.names[:index]
        for ref in later:
            self.names += (ref if ref.card != unit.card.id else next_name(self.player, self.names, ref.card),)
        del self.field[index]
        self.symbols = tuple([symbol for unit in self.field for symbol in unit.card.symbols])


@dataclass(slots=True, eq=False)
class State:
    sides: dict[int, Side]
    stack: list[Frame]  # pending work; the last runs next, and between actions it is a Question
    events: list[Event]  # since the last action
    departed: Mapping[int, Unit]  # this turn, by uid; replaced, never changed
    rules: RuleSet
    pool: Pool
    seed: int
    active: int
    turn: int = 0
    step: TurnStep = "setup"
    moves: int = 0  # actions taken so far
    last_uid: int = 0
    attacks: int = 0  # this turn
    battle: Battle | None = None
    lasting: tuple[Lasting, ...] = ()
    history: tuple[Happening, ...] = ()  # this turn
    fresh: tuple[Source, ...] = ()  # triggered by what is happening now
    waiting: tuple[tuple[Source, ...], ...] = ()  # groups that triggered together, newest last
    urgent: tuple[Source, ...] = ()  # triggers that do not wait
    spared: tuple[int, ...] = ()  # units whose destruction is being replaced
    cued: bool = False  # a side may have cues
    shaken: bool = False  # life was lost, or a unit fell short of cores, since the last check
    unbroken: int = 0  # effects resolved since a player could last have stopped them
    result: Result | None = None
    # Every key under which an effect might be found, so that asking for any other costs one look-up.
    keys: Tags = NO_TAGS
    # These are set only in a `supposing` state.
    masked: Tags = NO_TAGS  # kinds of modifier that are being worked out
    playing: Unit | None = None  # the card whose price is being worked out
    declining: bool = False  # ... without the changes that are optional
    ascending: bool = False

    def supposing(self) -> State:
        """The same game, to be read under other assumptions. It shares everything, so never play on it."""
        return State(*_state_fields(self))

    def copy(self) -> State:
        state = self.supposing()
        state.sides = {1: self.sides[1].copy(), 2: self.sides[2].copy()}
        state.stack = self.stack.copy()
        state.events = []
        return state

    def next(self, *frames: Frame) -> None:
        """Schedule `frames`, in this order, ahead of all pending work.

        So code schedules what follows it first, and then acts: whatever the act interposes comes before.
        """
        self.stack += frames[::-1]

    def new_uid(self) -> int:
        self.last_uid += 1
        return self.last_uid

    def units(self) -> list[Unit]:
        """Both fields, the turn player's first."""
        return self.sides[self.active].field + self.sides[3 - self.active].field

    def unit(self, uid: int) -> Unit | None:
        """The unit, if it is still on the field."""
        for unit in self.sides[self.active].field:
            if unit.uid == uid:
                return unit
        for unit in self.sides[3 - self.active].field:
            if unit.uid == uid:
                return unit
        return None

    def ref(self, unit: Unit) -> FieldRef:
        side = self.sides[unit.owner]
        return side.names[side.field.index(unit)]

    def refs(self, units: Sequence[Unit]) -> tuple[FieldRef, ...]:
        """The same for several units."""
        refs: tuple[FieldRef, ...] = ()
        for unit in units:
            side = self.sides[unit.owner]
            refs += (side.names[side.field.index(unit)],)
        return refs

    def find(self, ref: FieldRef) -> Unit | None:
        side = self.sides[ref.player]
        try:
            return side.field[side.names.index(ref)]
        except ValueError:
            return None

    def holds_soul(self, unit: Unit) -> bool:
        if unit.last:
            return unit.last.soul
        return unit.area == "field" and self.sides[unit.owner].soul == unit.uid

    def finish(self, winner: int | None, reason: Reason) -> None:
        self.result = Result(winner, reason)
        self.events.append(Event("game_over", winner or 0, detail=reason))


# Search copies games by the thousand, and these read all the fields of one in a single call.
_unit_fields, _side_fields, _state_fields = (
    attrgetter(*(field.name for field in fields(kind))) for kind in (Unit, Side, State)
)
