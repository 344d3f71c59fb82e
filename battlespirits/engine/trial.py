"""Trying things on a copy, so that previews and bots need no second reading of the rules."""

from collections.abc import Callable

from battlespirits.engine.actions import NO, Action
from battlespirits.engine.frames import Question, Task
from battlespirits.engine.state import Frame, State
from battlespirits.engine.tolls import STOP

_TRIES = 24  # answers tried before an effect is given the benefit of the doubt
_NO_CHANGE = frozenset({"survived", "triggered", "activated"})


def only(state: State, *frames: Frame) -> State:
    """A copy with nothing to do but these frames."""
    trial = state.copy()
    trial.stack = [STOP, *frames[::-1]]
    trial.fresh = trial.waiting = trial.urgent = ()
    return trial


def run_until(state: State, stops: Callable[[Frame], bool]) -> None:
    """Run tasks until a question, the end of a trial, or a frame at which it `stops`."""
    while state.result is None and isinstance(frame := state.stack[-1], Task) and not stops(frame):
        state.stack.pop()
        frame.run(state)


def answer(state: State, action: Action) -> None:
    asked = state.stack.pop()
    assert isinstance(asked, Question)
    asked.answer(state, action)


def run_declining(state: State) -> None:
    """Run a trial to its end, with `no` to every offer."""
    run_until(state, lambda _: False)
    while state.result is None and isinstance(asked := state.stack[-1], Question):
        options = asked.options(state)
        answer(state, NO if NO in options else options[0])
        run_until(state, lambda _: False)


def changes_anything(trial: State, player: int) -> bool:
    """Whether some answers make the trial's work change the game.

    No card that is hidden from `player` counts.
    """
    pending, tried = [trial], 0
    while pending:
        state = pending.pop()
        if _runs_to_a_change(state):
            return True
        if isinstance(asked := state.stack[-1], Question):
            options = asked.options(state)
            tried += len(options)
            if tried > _TRIES or (asked.prompt(state).hidden and asked.player != player):
                return True
            for option in options:
                pending.append(branch := state.copy())
                answer(branch, option)
    return False


def _runs_to_a_change(state: State) -> bool:
    def has_changed(_: object = None) -> bool:
        return any(event.kind not in _NO_CHANGE for event in state.events)

    run_until(state, has_changed)
    return has_changed()
