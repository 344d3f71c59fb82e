"""The main step: play cards, move cores, set a burst (4)."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from battlespirits.cards.model import Card
from battlespirits.cards.terms import Timing
from battlespirits.engine import burst, cores
from battlespirits.engine.acting import Acting
from battlespirits.engine.actions import (
    END,
    SOUL,
    Action,
    Awaken,
    Cores,
    FieldRef,
    MoveCores,
    Play,
    Say,
    SetBurst,
    Use,
)
from battlespirits.engine.decision import Kind
from battlespirits.engine.keywords import awaken
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.state import RESERVE, Side, State

_PLENTY = 99  # stands for any reserve that can reach every level


@dataclass(frozen=True, slots=True)
class MainStep(Acting):
    kind: ClassVar[Kind] = "main"
    timing: ClassVar[Timing] = "main"

    def options(self, state: State) -> list[Action]:
        side = state.sides[self.player]
        options = self.plays(state)
        if not side.burst_set:
            options += _bursts(side.hand)
        # Core moves can be undone without end, so they come after `end`: first options finish a game.
        options.append(END)
        options += _core_moves(side)
        return options

    def exact(self, state: State, action: Action) -> Action:
        match action:
            case Play() | Use():
                return self.exact_play(state, action)
            case SetBurst():
                burst.settable(state.sides[self.player], action)
                return action
            case MoveCores():
                return self._exact_move(state, action)
            case Awaken() if state.rules == "casual":
                return MoveCores(awaken.exact(state, self.player, action).cores, action.spirit)
        if action != END:
            raise self.not_asked()
        return END

    def _exact_move(self, state: State, move: MoveCores) -> MoveCores:
        moved = cores.combined(move.cores)
        to = cores.own_unit(state, self.player, move.to).uid if move.to else RESERVE
        if not moved.total:
            raise Refusal("no_cores_named")
        cores.require(state, self.player, moved)
        if (
            (moved.soul and state.sides[self.player].soul == to)
            or (moved.reserve and to == RESERVE)
            or move.to in dict(moved.field)
        ):
            raise Refusal("already_there")
        return MoveCores(moved, move.to)

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Say):
            return
        state.next(SETTLE, self)
        if isinstance(action, MoveCores):
            cores.move_and_report(
                state, self.player, action.cores, state.find(action.to) if action.to else None
            )
        elif isinstance(action, SetBurst):
            side = state.sides[self.player]
            burst.set_burst(state, side, burst.settable(side, action))
        elif isinstance(action, Play | Use):
            self.play(state, action)


def _core_moves(side: Side) -> list[Action]:
    """Each level that the reserve can raise a unit to or take it back to, and the soul core's safe moves."""
    moves: list[Action] = []
    reserve, soul, refs = side.reserve, side.soul, side.names
    in_reserve = soul == RESERVE
    holder = -1 if in_reserve else None  # of a soul core that can move
    for ref, unit in zip(refs, side.field, strict=True):
        card, held = unit.card, unit.cores
        if unit.uid == soul and held > card.min_cores:
            holder = refs.index(ref)
        if reserve or held > card.min_cores:
            usable = reserve if held + reserve <= card.thresholds[-1] else _PLENTY
            moves += _level_moves(ref, card, held, unit.uid == soul, usable, in_reserve and usable < _PLENTY)
    if holder is not None:
        moves += _soul_moves(refs, holder)
    return moves


# Actions are immutable and the same few recur, so looking them up is quicker than building them.


@lru_cache(maxsize=8192)
def _level_moves(
    ref: FieldRef, card: Card, held: int, holds_soul: bool, reserve: int, soul_in_reserve: bool
) -> tuple[Action, ...]:
    moves = []
    for needed in card.thresholds:
        more = needed - held
        if more < 0:
            if needed >= holds_soul:
                moves.append(_move(Cores(field=((ref, -more),)), None))
        elif 0 < more <= reserve - soul_in_reserve:
            moves.append(_move(Cores(more), ref))
        elif 1 < more == reserve:
            moves.append(_move(Cores(more - 1, soul=True), ref))
    return tuple(moves)


@lru_cache(maxsize=1024)
def _soul_moves(refs: tuple[FieldRef, ...], holder: int) -> tuple[Action, ...]:
    places = [*refs[:holder], *refs[holder + 1 :], None] if holder >= 0 else refs
    return tuple([_move(SOUL, to) for to in places])


@lru_cache(maxsize=8)
def _bursts(hand: tuple[Card, ...]) -> tuple[Action, ...]:
    return tuple([SetBurst(card.id) for card in dict.fromkeys(hand) if card.burst])


_move = lru_cache(maxsize=4096)(MoveCores)
