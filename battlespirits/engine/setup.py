"""Starting a game: from two decks (2), or from a position."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.position import Position, PositionSide
from battlespirits.engine import piles
from battlespirits.engine.actions import FIRST, KEEP, MULLIGAN, SECOND, Action
from battlespirits.engine.chance import mix
from battlespirits.engine.decision import Kind
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question
from battlespirits.engine.guessing import listed
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.state import RESERVE, SPENT, VOID, Pool, RuleSet, Side, State, opponent, unit_in
from battlespirits.engine.triggers import index_effects, with_hand_triggers
from battlespirits.engine.turn import BeginTurn, schedule_rest

LIFE = 5
RESERVE_CORES = 4  # three, and the soul core
OPENING_HAND = 4


def lot(seed: int) -> int:
    """Who goes first. It leaves the shuffles alone, so naming that player gives the same game."""
    return 1 + mix(seed, 1) % 2


def _empty(pool: Pool, seed: int, rules: RuleSet, active: int) -> State:
    return State(
        sides={}, stack=[], events=[], departed={}, rules=rules, pool=pool, seed=mix(seed), active=active
    )


def deal(
    decks: Mapping[int, Mapping[str, int]],
    pool: Pool,
    seed: int,
    first: int,
    rules: RuleSet,
    open_lists: bool,
    choosing: bool = False,
    sideboarded: Collection[int] = (),
) -> State:
    """A game at the mulligan of `first`, or at their `choosing` who starts. A deck is copies by number."""
    state = _empty(pool, seed, rules, first)
    for player in (1, 2):
        cards = listed(pool, decks[player])
        side = state.sides[player] = Side(player, [], LIFE, RESERVE_CORES, deck=cards, deck_list=cards)
        side.list_is_public = player not in sideboarded and (open_lists or decks[player] in pool.published)
        side.hand_triggers = with_hand_triggers(dict.fromkeys(cards))
    for side in state.sides.values():
        piles.shuffle(state, side)
        piles.draw(state, side, OPENING_HAND)
    index_effects(state)
    if choosing:
        state.next(WhoStarts(first))
    else:
        _start_with(state, first)
    return state


def _start_with(state: State, first: int) -> None:
    state.active = first
    state.next(Mulligan(first), Mulligan(opponent(first)), BeginTurn(first))


@dataclass(frozen=True, slots=True)
class WhoStarts(Question):
    """In a match, asked of a player who has seen their 4 cards (22.1)."""

    kind: ClassVar[Kind] = "first"
    hidden: ClassVar[bool] = True

    def options(self, state: State) -> list[Action]:
        return [FIRST, SECOND]

    def answer(self, state: State, action: Action) -> None:
        first = self.player if action == FIRST else opponent(self.player)
        state.events.append(Event("step", first, detail="setup"))
        _start_with(state, first)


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


def set_up(position: Position, pool: Pool, seed: int, rules: RuleSet) -> State:
    """A game in the idle main step that `position` shows."""
    state = _empty(pool, seed, rules, position.active)
    state.turn, state.step = position.turn, "main"
    for player, given in enumerate(position.sides, 1):
        state.sides[player] = _side(state, player, given)
    index_effects(state)
    schedule_rest(state, after="main")
    state.next(MainStep(position.active))
    return state


def _side(state: State, player: int, given: PositionSide) -> Side:
    field = []
    for placed in given.field:
        field.append(unit := unit_in("field", player, placed.card, state.new_uid()))
        unit.cores, unit.exhausted, unit.skip_refresh = placed.cores, placed.exhausted, placed.skip_refresh
    piled = {"reserve": RESERVE, "spent": SPENT, "void": VOID}
    cards = [
        *given.hand,
        *given.deck,
        *given.trash,
        *(unit.card for unit in field),
        *filter(None, [given.burst]),
    ]
    side = Side(
        player,
        [],
        life=given.life,
        starting_life=given.life,
        reserve=given.reserve,
        spent=given.spent,
        soul=field[given.soul].uid if isinstance(given.soul, int) else piled[given.soul],
        hand=given.hand,
        deck=given.deck,
        seen=bytes(len(given.deck)),
        trash=given.trash,
        trash_uids=tuple(state.new_uid() for _ in given.trash),
        burst=given.burst,
        burst_set=given.burst_set,
        hand_triggers=with_hand_triggers(cards),
    )
    for unit in field:
        side.add(unit)
    return side
