"""Learning what an answer does by giving it in a copy of the game, and following it until play moves on."""

from dataclasses import dataclass
from typing import NamedTuple

from battlespirits.bots import combat
from battlespirits.bots.answers import worth_trying
from battlespirits.bots.tally import tally
from battlespirits.engine import trial
from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.battle import DeclareBlock
from battlespirits.engine.frames import Question
from battlespirits.engine.state import Frame, State
from battlespirits.engine.turn import BeginTurn

FROM_HIDING = ("flash", "burst", "hand")  # where a player may step in
_WIDTH = 5  # answers tried to a question that follows from another
_LONGEST = 80  # questions followed


@dataclass(slots=True)
class Budget:
    """Work left. It is counted, never timed, so that a seed gives the same game on any machine."""

    left: int

    def spend(self, state: State) -> bool:
        """Charge for one move, which takes longer the more cards and effects there are. False when spent."""
        size = len(state.sides[1].field) + len(state.sides[2].field)
        self.left -= 10 + size + size * (size + 2 * len(state.keys) + 4 * len(state.lasting)) // 16
        if "gain" in state.keys:  # each card's effects then depend on all the others'
            self.left -= size * size * size // 24
        return self.left > 0


class Care(NamedTuple):
    """How the questions that follow a tried answer are answered."""

    depth: int = 0  # so many of them are tried in turn; the rest get the likeliest answer
    tricks: int = 0  # the player who may use a flash, a burst or an effect in the hand


def pending(state: State) -> Question | None:
    """What a trial waits for; None once the turn or the game is over."""
    asked = None if state.result else state.stack[-1]
    return asked if isinstance(asked, Question) else None


def _is_next_turn(frame: Frame) -> bool:
    return type(frame) is BeginTurn


def take(state: State, action: Action, budget: Budget) -> None:
    """Answer, and run to the next question of this turn."""
    budget.spend(state)
    trial.answer(state, action)
    trial.run_until(state, _is_next_turn)


def tried(state: State, action: Action, budget: Budget, care: Care) -> State:
    """A copy in which the answer and all that follows from it have happened, the battle included."""
    after = state.copy()
    take(after, action, budget)
    return follow(after, budget, care)


def follow(state: State, budget: Budget, care: Care) -> State:
    """Play on, in `state` or a copy, until the turn player is free to act again."""
    for _ in range(_LONGEST):
        asked = pending(state)
        if asked is None or asked.kind in ("main", "attack"):
            break
        careful = care.depth > 0 and budget.left > 0
        if asked.kind in FROM_HIDING and not (careful and asked.player == care.tricks):
            action: Action = PASS
        elif isinstance(asked, DeclareBlock) and not careful:
            action = combat.choose_block(state, asked)
        else:
            options = worth_trying(state, asked, _WIDTH if careful and asked.kind != "trigger" else 1)
            if len(options) > 1:
                inner = care if asked.kind == "block" else care._replace(depth=care.depth - 1)
                ends = [tried(state, option, budget, care if option == PASS else inner) for option in options]
                return max(ends, key=lambda end: tally(end, asked.player))
            action = options[0]
        take(state, action, budget)
    return state


def finish_turn(state: State, budget: Budget, care: Care, *, all_out: bool = False) -> State:
    """Make the attacks that are left, chosen at a glance. `state` is used up."""
    for _ in range(_LONGEST):
        asked = pending(state)
        if asked is None or asked.kind != "attack" or budget.left <= 0:
            break
        take(state, combat.all_out(state) if all_out else combat.choose_attack(state), budget)
        state = follow(state, budget, care)
    return state
