"""Starting a game: from two decks (2), or from a position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.model import Card
from battlespirits.cards.position import Position, PositionSide
from battlespirits.engine import piles
from battlespirits.engine.actions import KEEP, MULLIGAN, Action
from battlespirits.engine.chance import mix
from battlespirits.engine.decision import Kind
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.state import RESERVE, SPENT, RuleSet, Side, State, Unit, opponent
from battlespirits.engine.turn import BeginTurn, schedule_rest

LIFE = 5
RESERVE_CORES = 4  # three, and the soul core
OPENING_HAND = 4

Lists = tuple[tuple[Card, ...], ...]


def lot(seed: int) -> int:
    """Who goes first. It leaves the shuffles alone, so naming that player gives the same game."""
    return 1 + mix(seed, 1) % 2


def deal(
    decks: Mapping[int, Sequence[Card]], starters: Lists, seed: int, first: int, rules: RuleSet
) -> State:
    """A game at the first player's mulligan. `starters` holds each published list, sorted by number."""
    state = State({}, [], [], {}, rules, starters, mix(seed), first)
    for player in (1, 2):
        cards = tuple(sorted(decks[player], key=lambda card: card.id))
        side = Side(
            player, [], LIFE, RESERVE_CORES, deck=cards, deck_list=cards, list_is_public=cards in starters
        )
        state.sides[player] = side
    for side in state.sides.values():
        piles.shuffle(state, side)
        piles.draw(state, side, OPENING_HAND)
    state.next(Mulligan(first), Mulligan(opponent(first)), BeginTurn(first))
    return state


@dataclass(frozen=True, slots=True)
class Mulligan(Question):
    kind: ClassVar[Kind] = "mulligan"
    hidden: ClassVar[bool] = True

    def options(self, state: State) -> list[Action]:
        return [KEEP, MULLIGAN]

    def answer(self, state: State, action: Action) -> None:
        side = state.sides[self.player]
        if action == KEEP:
            state.events.append(Event("kept", self.player))
            piles.draw(state, side)
            return
        state.events.append(Event("mulliganed", self.player))
        old, side.hand = side.hand, ()
        piles.draw(state, side, OPENING_HAND)
        side.deck += old
        piles.shuffle(state, side)


def set_up(position: Position, starters: Lists, seed: int, rules: RuleSet) -> State:
    """A game in the idle main step that `position` shows."""
    state = State({}, [], [], {}, rules, starters, mix(seed), position.active, position.turn, "main")
    for player, given in enumerate(position.sides, 1):
        state.sides[player] = _side(state, player, given)
    schedule_rest(state, after="main")
    state.next(MainStep(position.active))
    return state


def _side(state: State, player: int, given: PositionSide) -> Side:
    field = [
        Unit(uid, player, placed.card, placed.cores, placed.exhausted, placed.skip_refresh)
        for uid, placed in enumerate(given.field, state.last_uid + 1)
    ]
    state.last_uid += len(field)
    soul = (
        field[given.soul].uid
        if isinstance(given.soul, int)
        else RESERVE
        if given.soul == "reserve"
        else SPENT
    )
    return Side(
        player,
        field,
        given.life,
        given.reserve,
        given.spent,
        soul,
        given.hand,
        given.deck,
        given.trash,
        given.burst,
        burst_set=given.burst_set,
        seen=bytes(len(given.deck)),
    )
