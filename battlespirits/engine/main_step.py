"""The main step: play cards, move cores, set a burst (4)."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from battlespirits.engine import burst, cores, playing
from battlespirits.engine.actions import END, SOUL, Action, Awaken, Cores, FieldRef, MoveCores, Play, SetBurst
from battlespirits.engine.cost import Bill
from battlespirits.engine.decision import Kind
from battlespirits.engine.flash import exact_awaken
from battlespirits.engine.frames import Question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.state import RESERVE, Side, State


@dataclass(frozen=True, slots=True)
class MainStep(Question):
    kind: ClassVar[Kind] = "main"
    hidden: ClassVar[bool] = True

    def bill(self, state: State, play: Play) -> Bill:
        return playing.bill(state, self.player, play, "main")

    def options(self, state: State) -> list[Action]:
        side = state.sides[self.player]
        options = playing.plays(state, self.player, side.hand, "main")
        if not side.burst_set:
            options += [_set_burst(card.id) for card in dict.fromkeys(side.hand) if card.burst]
        # Core moves can be undone without end, so they come after `end`: first options finish a game.
        options.append(END)
        return options + _core_moves(side)

    def exact(self, state: State, action: Action) -> Action:
        match action:
            case Play():
                return playing.exact(state, self.player, action, "main")
            case SetBurst():
                burst.settable(state.sides[self.player], action)
                return action
            case MoveCores():
                return self._exact_move(state, action)
            case Awaken() if state.rules == "casual":
                return MoveCores(exact_awaken(state, self.player, action).cores, action.spirit)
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
        side = state.sides[self.player]
        match action:
            case MoveCores(cores=moved):
                state.next(SETTLE, self)
                cores.move_and_report(state, self.player, moved, state.find(action.to) if action.to else None)
            case Play():
                state.next(SETTLE, self)
                playing.play_card(state, self.player, action, "main")
            case SetBurst():
                state.next(self)
                burst.set_burst(state, side, burst.settable(side, action))


def _core_moves(side: Side) -> list[Action]:
    """Each level that the reserve can raise a unit to or take it back to, and the soul core's safe moves."""
    moves: list[Action] = []
    soul_in_reserve = side.soul == RESERVE
    soul_can_move = soul_in_reserve
    refs = side.refs()
    for unit, ref in zip(side.field, refs, strict=True):
        holds_soul = side.soul == unit.uid
        if holds_soul and unit.cores > unit.card.min_cores:
            soul_can_move = True
        for needed, _ in unit.card.levels:
            more = needed - unit.cores
            if more < 0:
                if needed >= holds_soul:
                    moves.append(_lower(ref, -more))
            elif 0 < more <= side.reserve - soul_in_reserve:
                moves.append(_raise(ref, more, False))
            elif 1 < more == side.reserve:
                moves.append(_raise(ref, more - 1, True))
    if soul_can_move:
        moves += [_soul_to(ref) for unit, ref in zip(side.field, refs, strict=True) if unit.uid != side.soul]
        if not soul_in_reserve:
            moves.append(_soul_to(None))
    return moves


# Actions are immutable and the same few recur, so looking one up is quicker than building it.
_set_burst = cache(SetBurst)


@cache
def _raise(ref: FieldRef, ordinary: int, soul: bool) -> MoveCores:
    return MoveCores(Cores(ordinary, soul=soul), ref)


@cache
def _lower(ref: FieldRef, count: int) -> MoveCores:
    return MoveCores(Cores(field=((ref, count),)), None)


@cache
def _soul_to(ref: FieldRef | None) -> MoveCores:
    return MoveCores(SOUL, ref)
