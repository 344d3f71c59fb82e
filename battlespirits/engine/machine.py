"""The loop that drives a game from one question to the next."""

from battlespirits.engine.actions import CONCEDE, Action, Say
from battlespirits.engine.decision import Decision
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question, Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State, opponent


def question(state: State) -> Question:
    """What the game waits for. Raises Refusal when it is over."""
    if state.result is not None:
        raise Refusal("game_over")
    frame = state.stack[-1]
    assert isinstance(frame, Question)
    return frame


def decision(state: State) -> Decision:
    asked = question(state)
    return Decision(asked.prompt(state), asked.limits(state), asked.options(state))


def exact(state: State, action: Action) -> Action:
    """The action with its defaults filled in. Raises Refusal if it is illegal, and changes nothing."""
    asked = question(state)
    return action if action == CONCEDE else asked.exact(state, action)


def advance(state: State, action: Action) -> list[Event]:
    """Take an option, or what `exact` returned, and run to the next question. Returns what happened."""
    asked = question(state)
    if isinstance(action, Say) and action.word == CONCEDE.word:
        return concede(state, asked.player)
    state.events = []
    state.moves += 1
    stack = state.stack
    stack.pop()
    asked.answer(state, action)
    while state.result is None and isinstance(frame := stack[-1], Task):
        stack.pop()
        frame.run(state)
    return state.events


def concede(state: State, player: int) -> list[Event]:
    state.events = []
    state.moves += 1
    state.finish(opponent(player), "concession")
    return state.events
