"""The loop that drives a game from one question to the next."""

from battlespirits.engine.actions import CONCEDE, Action, Say
from battlespirits.engine.decision import Decision
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question, Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State, opponent

_CAN_STOP_A_LOOP = frozenset({"main", "attack", "flash", "block", "burst", "may", "summon", "mode", "hand"})


def question(state: State) -> Question:
    """What the game waits for. Raises Refusal when it is over."""
    if state.result is not None:
        raise Refusal("game_over")
    frame = state.stack[-1]
    assert isinstance(frame, Question)
    return frame


def decision(state: State) -> Decision:
    """For a game that is not over."""
    asked = state.stack[-1]
    assert isinstance(asked, Question)
    return asked.decision(state)


def exact(state: State, action: Action) -> Action:
    """The action with its defaults filled in. Raises Refusal if it is illegal, and changes nothing."""
    asked = question(state)
    return action if action == CONCEDE else asked.exact(state, action)


def advance(state: State, action: Action) -> list[Event]:
    """Take an option, or what `exact` returned, and run to the next question. Returns what happened."""
    stack = state.stack
    asked = stack[-1]
    assert isinstance(asked, Question) and state.result is None
    if type(action) is Say and action.word == "concede":
        return concede(state, asked.player)
    state.events = []
    state.moves += 1
    if state.unbroken and asked.kind in _CAN_STOP_A_LOOP:
        state.unbroken = 0
    del stack[-1]
    asked.answer(state, action)
    run(state)
    return state.events


def run(state: State) -> None:
    """Do the work that needs no player."""
    stack = state.stack
    while state.result is None and isinstance(frame := stack[-1], Task):
        del stack[-1]
        frame.run(state)


def concede(state: State, player: int) -> list[Event]:
    state.events = []
    state.moves += 1
    state.finish(opponent(player), "concession")
    return state.events
