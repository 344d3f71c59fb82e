"""From a move that the search found to the one to make now, so that a player with no memory gets on."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from battlespirits.bots.solver.layouts import step_towards
from battlespirits.bots.solver.moves import Move
from battlespirits.bots.solver.search import Search, SpentError
from battlespirits.engine.actions import PASS, Action, Awaken, MoveCores, Play
from battlespirits.engine.machine import advance, exact, question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State


def next_action(search: Search, state: State, move: Move, value: int) -> Action:
    """`move` has this `value`. What is left of the search's work goes into finding a plainer way."""
    step = step_towards(state, move.before) if question(state).kind == "main" else None
    with suppress(SpentError):
        if isinstance(move.action, Awaken) and (value >= 0) == (question(state).player == search.hero):
            return _straightest(search, state, value >= 0) or move.action
        for action in _as_things_lie(state, move.action) if step or isinstance(move.action, Play) else ():
            if question(state).player == search.hero and search.value(Move(state, action)) >= 0:
                return action
    return step or move.action


def _as_things_lie(state: State, action: Action) -> Iterator[Action]:
    """The same deed without moving a core first."""
    ways = (
        [replace(action, pay=None, place=None), replace(action, pay=None)] if isinstance(action, Play) else []
    )
    for way in () if isinstance(action, MoveCores) else (*ways, action):
        with suppress(Refusal):
            yield exact(state, way)


def _straightest(search: Search, state: State, wins: bool) -> Action | None:
    """The first of the fewest Awakens after which another kind of move will do, if the opponent passes."""
    asked = question(state)
    queue: list[tuple[State, Action | None]] = [(state, None)]
    reached = {search.keys.of(state, asked)}
    for at, first in queue:
        for move in search.every_move(at):
            if not isinstance(move.action, Awaken) or (search.value(move) >= 0) != wins:
                continue
            after = at.copy()
            advance(after, move.action)
            if search.ended(after) is None and question(after).kind == "flash":
                advance(after, PASS)
            if search.ended(after) is not None or question(after).kind != "flash":
                return first or move.action
            if (key := search.keys.of(after, question(after))) not in reached:
                reached.add(key)
                following = search.choose(after)[1]
                if following is None or not isinstance(following.action, Awaken):
                    return first or move.action
                queue.append((after, first or move.action))
    return None
