"""The AND-OR search: one player needs a move that wins, against every move of the other."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from battlespirits.bots.solver.ceiling import could_win
from battlespirits.bots.solver.floor import is_sure
from battlespirits.bots.solver.hope import could_make_up, shortfall
from battlespirits.bots.solver.keys import RESTS, Keys
from battlespirits.bots.solver.likely import is_idle
from battlespirits.bots.solver.memory import Memory, Wait
from battlespirits.bots.solver.moves import ALL, LIKELY, LISTED, Move, Moves, Tried
from battlespirits.bots.solver.notice import in_reach
from battlespirits.bots.solver.swing import MANY
from battlespirits.bots.solver.value import FAILS, OPEN
from battlespirits.engine.actions import PASS, Action
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import advance, question
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.state import State, opponent

_DEEPEST = 120  # choices in one line. It cuts off loops that never repeat, well within Python's stack
_BATTLE = 6  # the moves in one, as a rule
_CROWD = 12  # so many cards on the fields make a move cost one more


class _Stage(NamedTuple):
    width: int
    leeway: int  # the most lives that effects are hoped to add after the main step
    share: int  # of a hasty search's work, in percent. Most wins are found early, or not at all


_STAGES = (
    _Stage(LISTED, 0, 30),  # it begins no battle, and so finds the wins that counting proves
    _Stage(LISTED, 0, 80),
    _Stage(LISTED, 1, 30),
    _Stage(LISTED, MANY, 20),
    _Stage(LIKELY, MANY, 20),
    _Stage(ALL, MANY, 20),  # unless the search is hasty, no guess leaves anything out here
)
_WIDE = 4  # the first to try moves that the engine does not list
_LAST = len(_STAGES) - 1


class SpentError(Exception):
    """The budget has run out."""


class Search:
    """Whether `hero` wins before the next turn is under way. What it has found is kept from call to call."""

    def __init__(self, state: State, hero: int, work: int, *, is_hasty: bool = False) -> None:
        """One that `is_hasty` looks only where a win seems possible, and so seldom rules one out."""
        self.hero, self.work, self.is_hasty, self.stage = hero, work, is_hasty, 0
        self.trying: Move | None = None  # the first move of the line that is being searched
        self._next = 0  # the first stage that would look at something which this one has left out
        self._kept = 0  # the work that this stage must leave
        self._turn, self._price = state.turn, 1 + len(state.units()) // _CROWD
        self.moves = self._moves(state)
        self.keys = Keys(self.moves.seen)
        self._memory = Memory()

    @property
    def _is_guessing(self) -> bool:
        return self.is_hasty or self.stage < _LAST

    def _moves(self, state: State) -> Moves:
        return Moves(state, in_reach(state), self.spend)

    def spend(self) -> None:
        self.work -= self._price
        if self.work < self._kept:
            raise SpentError

    def settle(self, state: State) -> tuple[int, Move | None]:
        """The value and the asked player's best move, by ever wider searches. Raises SpentError."""
        return self._widening(lambda: self.choose(state))

    def settle_after(self, move: Move) -> int:
        return self._widening(lambda: (self.value(move), move))[0]

    def _widening(self, search: Callable[[], tuple[int, Move | None]]) -> tuple[int, Move | None]:
        """Only the first stage, which is a short cut, may use up its share and leave the rest to go on."""
        whole = self.work
        while True:
            self._next = max(_WIDE, self.stage + 1)
            if self.is_hasty or not self.stage:
                self._kept = max(0, self.work - whole * _STAGES[self.stage].share // 100)
            try:
                value, move = search()
            except SpentError:
                if self.stage or self.work < 0:
                    raise
                value, move, self._next = OPEN, None, 1
            finally:
                self._kept = 0
            if value != OPEN or self._next > _LAST:
                break
            self.stage = self._next
        return OPEN if value == FAILS and self._memory.both_went_round else value, move

    def choose(self, state: State) -> tuple[int, Move | None]:
        """As `settle`, at the present stage alone."""
        self._memory.begin()
        asked, wait = question(state), Wait()
        if (ended := self.ended(state)) is not None:
            return ended, None
        if asked.kind not in RESTS:
            return self._best(state, asked, asked.options(state), wait, 0)
        if asked.player != self.hero and (value := self._by_floor(state)) is not None:
            return value, next(self.every_move(state))  # nothing helps, so block and waste no card
        return self._visit(self.keys.of(state, asked), state, asked, _options(state, asked), wait, 0)

    def value(self, move: Move) -> int:
        """At the present stage."""
        self._memory.begin()
        return self._after(move, Wait(), 1)

    def every_move(self, state: State) -> Iterator[Move]:
        asked = question(state)
        return filter(None, self._tried(state, asked, _options(state, asked)))

    def ended(self, state: State) -> int | None:
        """The value, if the last move has decided it. An empty deck loses as the next turn starts."""
        if result := state.result:
            in_time = state.turn == self._turn or (result.reason == "deck" and state.turn == self._turn + 1)
            return 0 if result.winner == self.hero and in_time else FAILS
        if state.turn > self._turn:
            return FAILS
        return OPEN if self.moves.is_spoilt(state) else None

    def _after(self, move: Move, wait: Wait, depth: int) -> int:
        """Answers that are the only ones are made at once, on the same copy."""
        state, action, made = move.before.copy(), move.action, 0
        while True:
            self.spend()
            advance(state, action)
            made += 1
            if (value := self.ended(state)) is not None:
                break
            asked = question(state)
            options = _options(state, asked)
            if not self.moves.only(state, asked, options):
                value = self._value(state, asked, options, wait, depth)
                break
            action = options[0]
        return value if value < 0 else value + made

    def _value(self, state: State, asked: Question, options: list[Action], wait: Wait, depth: int) -> int:
        if depth > _DEEPEST:
            return OPEN
        if asked.kind not in RESTS:
            return self._best(state, asked, options, wait, depth)[0]
        if (value := self._by_floor(state)) is not None:
            return value
        if asked.kind == "attack" and not self.stage:
            self._next = 1
            return OPEN
        key = self.keys.of(state, asked)
        if (value := self._memory.recall(key, self.stage, wait)) is not None:
            return value
        return self._visit(key, state, asked, options, wait, depth)[0]

    def _visit(
        self, key: Hashable, state: State, asked: Question, options: list[Action], wait: Wait, depth: int
    ) -> tuple[int, Move | None]:
        if (value := self._counted(state, playing=True)) is not None:
            self._memory.keep(key, value, self.stage)
            return value, None
        self._memory.enter(key, wait)
        value, move = self._best(state, asked, options, wait, depth)
        self._memory.leave(key, value, self.stage)
        return value, move

    def _by_floor(self, state: State) -> int | None:
        if state.step == "attack" and state.active == self.hero and self._is_sure(state):
            return _BATTLE * state.sides[opponent(self.hero)].life
        return None

    def _is_sure(self, state: State) -> bool:
        return is_sure(state)

    def _counted(self, state: State, *, playing: bool) -> int | None:
        """The value, if counting settles it for this stage."""
        if self.hero != state.active:
            return None
        if self._is_guessing:
            short, may_play = shortfall(state), playing and state.step == "main"
            if short <= 0:
                return None
            if could_make_up(state, short, playing=playing):
                if may_play or short <= _STAGES[self.stage].leeway:
                    return None
                self._next = min(self._next, _first_stage_for(short))
            if self.is_hasty:
                return OPEN
        if not could_win(state, playing=playing):
            return FAILS
        return OPEN if self._is_guessing else None

    def _tried(self, state: State, asked: Question, options: list[Action]) -> Tried:
        width = _STAGES[self.stage].width if asked.player == self.hero else ALL
        if not isinstance(asked, MainStep):
            yield from self.moves.at(state, asked, options, width)
            return
        if (ending := self._counted(state, playing=False)) == OPEN:
            yield None
        yield from self.moves.in_main(state, asked, width, may_end=ending is None)

    def _best(
        self, state: State, asked: Question, options: list[Action], wait: Wait, depth: int
    ) -> tuple[int, Move | None]:
        if asked.player != self.hero:
            return self._stubbornest(state, asked, options, wait, depth)
        failure = FAILS
        for move in self._tried(state, asked, options):
            value = self._after(move, wait if move.action == PASS else Wait(), depth + 1) if move else OPEN
            if value >= 0:
                return value, move
            failure = min(failure, value)
        return failure, None

    def _stubbornest(
        self, state: State, asked: Question, options: list[Action], wait: Wait, depth: int
    ) -> tuple[int, Move | None]:
        """The other player's best. Until the last stage, one move that stays open ends the looking."""
        longest, best, is_open, unbeaten = -1, None, False, None
        for move in self._tried(state, asked, options):
            if not depth:
                self.trying = unbeaten or move or self.trying
            value = self._after(move, wait, depth + 1) if move else OPEN
            if value == FAILS or (value == OPEN and self._is_guessing):
                return value, move
            if value == OPEN:
                is_open, unbeaten = True, unbeaten or move
            elif move and value > longest and not is_idle(state, move.action):
                longest, best = value, move
        return (OPEN, unbeaten or best) if is_open else (longest, best)


def _first_stage_for(short: int) -> int:
    return next(number for number, stage in enumerate(_STAGES) if short <= stage.leeway)


def _options(state: State, asked: Question) -> list[Action]:
    """Those of a main step are not needed, as its moves are made for each layout."""
    return [] if asked.kind == "main" else asked.options(state)
