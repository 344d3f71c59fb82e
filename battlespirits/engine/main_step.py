"""The main step: play cards, move cores, set a burst (4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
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


@dataclass(frozen=True, slots=True)
class MainStep(Acting):
    kind: ClassVar[Kind] = "main"
    timing: ClassVar[Timing] = "main"

    def options(self, state: State) -> list[Action]:
        side = state.sides[self.player]
        options = self.plays(state)
        if not side.burst_set:
            for card in dict.fromkeys(side.hand):
                if card.burst:
                    options.append(_set_burst(card.id))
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
        elif isinstance(action, (Play, Use)):
            self.play(state, action)


def _core_moves(side: Side) -> list[Action]:
    """Each level that the reserve can raise a unit to or take it back to, and the soul core's safe moves."""
    moves: list[Action] = []
    reserve, soul, refs = side.reserve, side.soul, side.names
    ordinary = reserve - (soul == RESERVE)
    places: Sequence[FieldRef | None] = refs if soul == RESERVE else ()  # for the soul core
    for index, unit in enumerate(side.field):
        card, held, holds_soul = unit.card, unit.cores, unit.uid == soul
        if holds_soul and held > card.min_cores:
            places = (*refs[:index], *refs[index + 1 :], None)
        if reserve or held > card.min_cores:
            for more, move, with_soul in _level_moves(refs[index], card, held, holds_soul):
                if more <= ordinary:
                    moves.append(move)
                elif 1 < more == reserve:
                    moves.append(with_soul)
    if places:
        moves += map(_soul_move, places)
    return moves


# Actions are immutable and the same few recur, so looking them up is quicker than building them.


@lru_cache(maxsize=8192)
def _level_moves(ref: FieldRef, card: Card, held: int, holds_soul: bool) -> list[tuple[int, Action, Action]]:
    """For each other level: how many more cores it needs, the move there, and the same with the soul core."""
    moves: list[tuple[int, Action, Action]] = []
    for needed in card.thresholds:
        if (more := needed - held) > 0:
            moves.append((more, MoveCores(Cores(more), ref), MoveCores(Cores(more - 1, soul=True), ref)))
        elif more and needed >= holds_soul:
            back = MoveCores(Cores(field=((ref, -more),)), None)
            moves.append((more, back, back))
    return moves


_soul_move = cache(partial(MoveCores, SOUL))
_set_burst = cache(SetBurst)
