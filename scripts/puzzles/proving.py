"""What can be proved of a position in which player 1 is to win."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from battlespirits.bots.solver import Proof, solve
from battlespirits.bots.solver.ceiling import could_win
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.position import Position
from battlespirits.coach.puzzles.book import SEED, open_state
from battlespirits.engine.actions import END, PASS, Action, Awaken, MoveCores, Play, Yes
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance, exact, question
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.setup import set_up
from battlespirits.engine.state import State
from battlespirits.game import Game
from battlespirits.positions.reading import as_data

ATTACKER, DEFENDER = 1, 2
WORK = 3_000  # small, since the defender's replies and the hints are searched while a player waits
_PLAIN_WORK = 4_000


class Move(NamedTuple):
    when: tuple[object, ...]  # tells its question from those around it, in a like game too
    player: int
    action: Action


class Choice(NamedTuple):
    """One of the attacker's decisions in a solution."""

    made: Action
    options: int
    traps: list[list[Move]]  # each option that lets the win go, after the moves that lead to it


def start(position: Position) -> State:
    return set_up(position, catalogue(), SEED, "casual")


@lru_cache(maxsize=4096)
def proof(position: Position, work: int = WORK) -> Proof:
    return solve(start(position), work)


def _made(state: State, action: Action) -> State:
    state = state.copy()
    advance(state, action)
    return state


def _wins(state: State, turn: int) -> bool | None:
    if state.result or state.turn > turn:
        return state.result is not None and state.result.winner == ATTACKER
    return solve(state, WORK).wins


def all_out_wins(position: Position) -> bool | None:
    """By attacks alone, in any order, and any answers to the effects that they trigger."""

    def allowed(asked: Question, action: Action) -> bool:
        return asked.kind not in ("main", "flash", "hand") or action in (END, PASS)

    return _wins_with(position, allowed)


def wins_as_cores_lie(position: Position) -> bool | None:
    """With no core moved to or from a card in play, but by an effect."""

    def allowed(_: Question, action: Action) -> bool:
        if isinstance(action, Play) and action.ascend:
            return True
        if isinstance(action, Play | Yes):
            return not any(cores and cores.field for cores in (action.pay, action.place))
        return not isinstance(action, MoveCores)

    return _wins_with(position, allowed)


class _SpentError(Exception):
    pass


def _wins_with(position: Position, allowed: Callable[[Question, Action], bool]) -> bool | None:
    """Both players keep to the listed options, and the attacker to those `allowed`. None if too large."""
    known: dict[object, bool] = {}
    visits = count()

    def wins(state: State) -> bool:
        if state.result or state.turn > position.turn:
            return state.result is not None and state.result.winner == ATTACKER
        if next(visits) > _PLAIN_WORK:
            raise _SpentError
        asked = question(state)
        if asked.kind not in ("main", "attack", "flash"):
            return search(state, asked)
        if (key := _likeness(state)) not in known:
            known[key] = asked.player == DEFENDER  # going round in a circle helps neither
            known[key] = could_win(state) and search(state, asked)
        return known[key]

    def search(state: State, asked: Question) -> bool:
        options = asked.options(state)
        if asked.player == DEFENDER:
            return all(wins(_made(state, option)) for option in options)
        options = sorted(options, key=lambda option: isinstance(option, Awaken))
        return any(wins(_made(state, option)) for option in options if allowed(asked, option))

    try:
        return wins(start(position))
    except (_SpentError, RecursionError):
        return None


def _likeness(state: State) -> object:
    units = [(unit.uid, unit.card, unit.cores, unit.exhausted) for unit in state.units()]
    sides = [
        (side.life, side.reserve, side.soul, side.hand, side.burst, len(side.deck), len(side.trash))
        for side in state.sides.values()
    ]
    return repr((units, sides, state.attacks, state.battle, state.lasting, state.stack[-1]))


def _move(state: State, action: Action) -> Move:
    asked = question(state)
    return Move(
        (asked.player, asked.kind, state.attacks, state.battle and state.battle.stage), asked.player, action
    )


def walk(position: Position, line: Sequence[Action]) -> Iterator[tuple[State, Action]]:
    """Each move with the game in which it is made."""
    state = start(position)
    for action in line:
        yield state, action
        state = _made(state, action)


def keeps_the_win(position: Position, moves: Sequence[str]) -> bool:
    """Whether the moves end in a win, and it is forced wherever the defender has a choice."""
    game = Game.from_position(as_data(position), SEED)
    for move in moves:
        decision = game.decision
        if decision is None:
            return False
        if decision.player == DEFENDER and len(decision.options) > 1 and not solve(open_state(game)).wins:
            return False
        game.apply(move)
    return game.result is not None and game.result.winner == ATTACKER


@lru_cache(maxsize=64)
def choices(position: Position) -> list[Choice]:
    found, before = [], list[Move]()
    for state, action in walk(position, proof(position).line):
        options = question(state).options(state)
        if question(state).player == ATTACKER and options != [action]:
            wrong = [
                option
                for option in options
                if option != action and _wins(_made(state, option), position.turn) is False
            ]
            traps = [[*before, _move(state, option)] for option in wrong]
            found.append(Choice(action, len({*options, action}), traps))
        if action != PASS:
            before.append(_move(state, action))
    return found


def is_easier(changed: Position, position: Position) -> bool:
    """Whether a move that lets the win go in `position` would keep it in `changed`."""
    ends = (_after(changed, trap) for choice in choices(position) for trap in choice.traps)
    return any(state and _wins(state, position.turn) for state in ends)


def _after(position: Position, moves: list[Move]) -> State | None:
    """The same moves in a like position, with the passes that it needs, less what the defender cannot do."""
    state = start(position)
    for move in moves:
        ahead = state.copy()
        with suppress(Refusal):
            while not ahead.result and _move(ahead, move.action) != move:
                advance(ahead, exact(ahead, PASS))
            if not ahead.result:
                advance(ahead, exact(ahead, move.action))
            state = ahead
        if state is not ahead and move.player == ATTACKER:
            return None
    return state
