"""Following a line on copies of a game, to what it makes sure of.

One player steers, and answers as in the search's playouts. The other tries every open answer, and uses no
hidden card and no Awaken. So what holds at every end is true unless one of those is used, or luck has a say.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from battlespirits.bots import combat, script
from battlespirits.bots.answers import worth_trying
from battlespirits.bots.plans import Deed, deeds
from battlespirits.bots.race import slack
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import FROM_HIDING, Budget, Care, pending, tried
from battlespirits.coach.reasons.outcome import Key, Outcome, battle, done, outcome
from battlespirits.coach.reasons.reason import Surprise
from battlespirits.engine import trial
from battlespirits.engine.actions import BURST, END, NO, PASS, Action, Awaken, FieldRef, Play, Use
from battlespirits.engine.events import Event
from battlespirits.engine.frames import Question
from battlespirits.engine.keywords import awaken
from battlespirits.engine.machine import exact
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import Frame, State
from battlespirits.engine.turn import BeginStep, BeginTurn

ALL_OUT = Key("all_out")

_WORK = 20_000  # for one line in one deal; see Budget
_ALL = 40  # answers to one question
_LONGEST = 200  # questions on the way to one end
_NEAR = 2  # attackers short of a win that effects may make up for
_UNKNOWN = -1000  # worse than any outcome
_PLAY_MOVES_ON = ("main", "attack", "flash", "block")
_PEEKS = ("viewed", "revealed", "shown", "discarded")
_HARMLESS = ("put_back", "shuffled")


class Steps(NamedTuple):
    """What the player does of their own accord."""

    move: Action
    plan: tuple[Deed, ...] = ()  # after it, in the main step
    answers: tuple[Action, ...] = ()  # to the next questions of effects
    tricks: frozenset[str] = frozenset()  # the cards that they may use in a window


class End(NamedTuple):
    outcome: Outcome
    settled: Outcome  # the part of it that no hidden card and no luck could have changed
    battle: tuple[int, int] | None


@dataclass(slots=True)
class Forecast:
    ends: list[End] = field(default_factory=list)  # none where there were too many to follow
    then: list[str] = field(default_factory=list)  # the cards that followed the move
    barring: set[Surprise] = field(default_factory=set)  # those that could have come, and were left out
    lucky: bool = False  # something followed from a card that is not yet seen
    chosen: bool = False  # whoever steers had a choice
    work: int = 0

    def least(self, key: Key) -> int:
        return min((end.outcome[key] for end in self.ends), default=_UNKNOWN)

    def most(self, key: Key) -> int:
        return max((end.outcome[key] for end in self.ends), default=-_UNKNOWN)

    @property
    def battle(self) -> tuple[int, int] | None:
        """The two BPs, if they are the same at every end."""
        battles = {end.battle for end in self.ends}
        return battles.pop() if len(battles) == 1 else None


class _Path(NamedTuple):
    """How one state was reached."""

    plan: tuple[Deed, ...]
    answers: tuple[Action, ...]
    events: tuple[Event, ...] = ()
    sure: int | None = None  # so many of the events came before the first doubt
    peeked: bool = False  # the effects that are resolving have looked at an unseen card
    length: int = 0

    def doubted(self) -> "_Path":
        return self._replace(sure=len(self.events)) if self.sure is None else self


class _OutOfWork(Exception):
    pass


def forecast(state: State, steps: Steps, steering: int) -> Forecast:
    """What comes of the asked player's steps, by the time that the turn player is free to act again."""
    walk = _Walk(state, steps, steering)
    try:
        for after, path in walk.ends():
            events = path.events
            found = outcome(state, after, events, walk.player)
            settled = found if path.sure is None else done(events[: path.sure], walk.player)
            walk.found.ends.append(End(found, settled, battle(events, walk.player)))
    except _OutOfWork:
        walk.found.ends.clear()
    return walk.found


def at_once(state: State, move: Action) -> Outcome:
    """What a move has come to before anyone is asked again: mostly, what was paid for it."""
    walk, after = _Walk(state, Steps(move), 0), state.copy()
    return outcome(state, after, walk.make(after, move, _Path((), ())).events, walk.player)


def does_nothing(state: State, move: Action) -> bool:
    """Whether play moves on after a card is used, with nothing asked and nothing done."""
    walk, after = _Walk(state, Steps(move), 0), state.copy()
    events = walk.make(after, move, _Path((), ())).events
    asked = pending(after)
    moves_on = asked is not None and asked.kind in _PLAY_MOVES_ON
    return moves_on and [event.kind for event in events] in (["used"], ["burst"])


def all_out(state: State, steps: Steps) -> Forecast:
    """Whether the turn player then wins by attacking with everything. Its one end says only that."""
    walk = _Walk(state, steps, state.active, to_turn_end=True)
    try:
        won = all(after.result and after.result.winner == state.active for after, _ in walk.ends())
    except _OutOfWork:
        won = False
    walk.found.ends.append(End(Counter({ALL_OUT: int(won)}), Counter(), None))
    return walk.found


class _Walk:
    def __init__(self, state: State, steps: Steps, steering: int, *, to_turn_end: bool = False) -> None:
        asked = pending(state)
        assert asked is not None
        self.start, self.steps, self.player, self.steering = state, steps, asked.player, steering
        self.to_turn_end = to_turn_end
        self.stops: Callable[[Frame], bool] = lambda frame: isinstance(
            frame, BeginTurn if to_turn_end else BeginTurn | BeginStep
        )
        self.budget = Budget(_WORK)
        self.found = Forecast()

    def ends(self) -> Iterator[tuple[State, _Path]]:
        waiting = [(self.start, self.steps.move, _Path(self.steps.plan, self.steps.answers))]
        while waiting:
            state, action, path = waiting.pop()
            state = state.copy()
            while True:
                path = self.make(state, action, path)
                if (asked := pending(state)) is None:
                    break
                answers, path = self._answers(state, asked, path)
                if len(answers) != 1:
                    waiting += [(state, answer, path) for answer in reversed(answers)]
                    break
                action = answers[0]
            if asked is None or not answers:
                yield state, path

    def make(self, state: State, action: Action, path: _Path) -> _Path:
        if not self.budget.spend(state) or path.length > _LONGEST:
            raise _OutOfWork
        self.found.work = _WORK - self.budget.left
        state.events = []
        trial.answer(state, action)
        trial.run_until(state, self.stops)
        for event in state.events:
            if path.peeked and event.kind not in _HARMLESS:
                self.found.lucky, path = True, path.doubted()
            peeks = event.kind in _PEEKS and not (event.detail == "hand" and event.player == self.player)
            path = path._replace(events=(*path.events, event), peeked=path.peeked or peeks)
            if event.kind == "discarded" and event.player != self.player:  # some cards act when they are
                self.found.barring.add("hidden")
                path = path.doubted()
        return path._replace(length=path.length + 1)

    def _answers(self, state: State, asked: Question, path: _Path) -> tuple[Sequence[Action], _Path]:
        """Those to follow; none where the line ends."""
        if asked.kind in _PLAY_MOVES_ON:
            path = path._replace(peeked=False)
        if asked.kind in ("main", "attack"):
            return self._when_free(state, asked, path)
        if asked.kind in FROM_HIDING:
            for surprise in self._surprises(state, asked):
                self.found.barring.add(surprise)
                path = path.doubted()
            return self._in_window(state, asked, path), path
        own = asked.player == self.player
        if asked.prompt(state).hidden and (not own or any(event.kind == "drew" for event in path.events)):
            self.found.lucky, path = True, path.doubted()
        options = worth_trying(state, asked, _ALL)
        if not own and asked.prompt(state).hidden:
            self.found.barring.add("hidden")
            return [NO if NO in options else options[0]], path
        # The player's block is a decision of its own, which no earlier reason may count on.
        if asked.player != self.steering or (own and asked.kind == "block"):
            return options, path
        if path.answers and len(asked.options(state)) > 1:
            with suppress(Refusal):  # the opponent may have answered otherwise than was foreseen
                return [exact(state, path.answers[0])], path._replace(answers=path.answers[1:])
        if len(options) == 1:
            return options, path
        self.found.chosen = True
        if asked.kind == "block":  # a glance would miss what the blocker's effects do
            ends = {option: tried(state, option, self.budget, Care()) for option in options}
            return [max(options, key=lambda option: tally(ends[option], asked.player))], path
        return [script.answer(state, asked, self.budget)], path

    def _when_free(self, state: State, asked: Question, path: _Path) -> tuple[Sequence[Action], _Path]:
        if path.plan and asked.kind == "main" and (option := deeds(state).get(path.plan[0])):
            self._note(option, state, len(self.steps.plan) - len(path.plan))
            return [option], path._replace(plan=path.plan[1:])
        if not self.to_turn_end or slack(state) > _NEAR:
            return [], path
        return [END if asked.kind == "main" else combat.all_out(state)], path

    def _surprises(self, state: State, asked: Question) -> Iterator[Surprise]:
        """The player's own can only spoil what is claimed against them."""
        if asked.player == self.player == self.steering:
            return
        side = state.sides[asked.player]
        if asked.kind == "flash" and awaken.options(state, asked.player):
            yield "awaken"
        if asked.player != self.player:
            holds = bool(side.burst if asked.kind == "burst" else side.hand)
        else:
            drew = not set(side.hand) <= set(self.start.sides[self.player].hand)
            holds = drew or any(map(_is_hidden, asked.options(state)))
        if holds:
            yield "hidden"

    def _in_window(self, state: State, asked: Question, path: _Path) -> Sequence[Action]:
        if asked.player == self.player == self.steering:
            answer = script.answer(state, asked, self.budget) if self.steps.tricks else PASS
            unseen = (
                card for event in path.events if event.kind in ("drew", "added") for card in event.cards
            )
            if card_of(answer, state, asked.player) not in self.steps.tricks.difference(unseen):
                return [PASS]
            self._note(answer, state)
            return [answer]
        options = asked.options(state) if "activated" in state.keys else ()
        effects = [option for option in options if isinstance(option, Use) and not _is_hidden(option)]
        if asked.player != self.steering:
            return [*effects, PASS]
        self.found.chosen |= bool(effects)
        return [PASS]

    def _note(self, action: Action, state: State, place: int | None = None) -> None:
        """A plan's cards are noted in their order, and a trick once."""
        card, then = card_of(action, state, self.player), self.found.then
        if card not in then if place is None else place == len(then):
            then.append(card)


def _is_hidden(option: Action) -> bool:
    return option == BURST or (isinstance(option, Play | Use) and isinstance(option.card, str))


def card_of(action: Action, state: State, player: int) -> str:
    """The number of the card that a move plays or uses, if it does."""
    match action:
        case Awaken(spirit=FieldRef(card=number)) | Use(card=FieldRef(card=number)):
            return number
        case Play(card=str(number)) | Use(card=str(number)):
            return number
    burst = state.sides[player].burst
    return burst.id if burst and action == BURST else ""
