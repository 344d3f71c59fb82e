"""One of the search's lines, foreseen: the move alone, with the cards that follow it, and to a win."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from battlespirits.bots.plans import Deed, Plan, laid_out
from battlespirits.bots.script import may_have_a_trick
from battlespirits.bots.search import Deal, Finding
from battlespirits.coach.reasons.forecast import Forecast, Steps, all_out, card_of, forecast
from battlespirits.coach.reasons.outcome import Key, Outcome, outcome
from battlespirits.coach.reasons.reason import Move
from battlespirits.engine.actions import (
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    MoveCores,
    Play,
    Say,
    SetBurst,
    Use,
    Yes,
)
from battlespirits.engine.machine import question
from battlespirits.engine.state import State

_DEALS = 10  # where luck has a say
_MOST = 7  # of them
_WORK_A_DEAL = 2500  # a line that takes more is followed only as far as luck has no say


class Sequel(NamedTuple):
    """How the player goes on after a move."""

    plan: tuple[Deed, ...] = ()  # the cards
    answers: tuple[Action, ...] = ()  # to effects; those that are not known are chosen as in a playout
    tricks: bool = True  # whether their flashes and burst may be counted on


class Sight:
    """A forecast in one deal, or in several where luck has a say."""

    is_partial = False

    def __init__(self, deal: Deal, foresee: Callable[[State], Forecast], deals: int) -> None:
        self.first = first = foresee(deal(0))
        if first.lucky and deals > 1 and first.work > _WORK_A_DEAL:
            # Only gains can be told from a part of the line.
            first.ends = [end._replace(outcome=end.settled, battle=None) for end in first.ends]
            self.is_partial, deals = True, 1
        self.deals = [first, *(foresee(deal(number)) for number in range(1, deals if first.lucky else 1))]
        self.barring = frozenset(surprise for deal in self.deals for surprise in deal.barring)

    @property
    def then(self) -> tuple[str, ...]:
        """The cards that follow the move, in any deal."""
        longest = max((deal.then for deal in self.deals), key=len)
        others = (card for deal in self.deals for card in deal.then if card not in longest)
        return (*longest, *dict.fromkeys(others))

    def keys(self) -> list[Key]:
        return list(dict.fromkeys(key for deal in self.deals for end in deal.ends for key in end.outcome))

    def sure(self, key: Key) -> int:
        """What it comes to at least, in most deals."""
        return sorted((deal.least(key) for deal in self.deals), reverse=True)[:_MOST][-1]

    def is_exact(self, key: Key) -> bool:
        value = self.sure(key)
        return all(deal.most(key) == value for deal in self.deals if deal.least(key) >= value)

    def is_settled(self, key: Key) -> bool:
        """Whether it comes to that before any hidden card or luck could step in."""
        return bool(self.first.ends) and all(
            end.settled[key] >= self.sure(key) > 0 for end in self.first.ends
        )

    def share(self, key: Key) -> tuple[int, ...]:
        """In how many deals it comes to that, of how many; nothing where luck has no say."""
        if not self.first.lucky or self.is_settled(key):
            return ()
        return sum(deal.least(key) >= self.sure(key) for deal in self.deals), len(self.deals)


class Prospect:
    def __init__(self, deal: Deal, finding: Finding, sequel: Sequel | None = None, *, advised: bool) -> None:
        """What is said of the advised line must hold in other deals; the other only sets it off."""
        state = deal(0)
        asked = question(state)
        self.state, self.kind, self.player = state, asked.kind, asked.player
        plan, answers, tricks = sequel or Sequel(plan_after(finding))
        plan = _in_sight(state, finding.move, plan)
        self.line, self.steps = finding.line, Steps(finding.move, plan, answers)
        self.move = _named(state, finding.move)
        self.cards = tuple(card_of(deed, state, self.player) for deed in plan)

        self._sight = partial(Sight, deal, deals=_DEALS if advised else 1)
        self._ways = [Steps(finding.move, answers=answers)]
        side = state.sides[self.player]
        if plan:
            self._ways.append(self.steps)
        elif tricks and self.kind != "main" and (side.burst or may_have_a_trick(state, self.player)):
            own = [*side.hand, *(unit.card for unit in side.field), side.burst]
            self._ways.append(self.steps._replace(tricks=frozenset(card.id for card in own if card)))

    @cached_property
    def sights(self) -> list[Sight]:
        """The move alone, and then with the plan or the tricks that may follow."""
        foresee = partial(forecast, steering=self.player)
        return [self._sight(partial(foresee, steps=way)) for way in self._ways]

    @cached_property
    def wins(self) -> list[Sight]:
        """The same to the end of the player's own turn."""
        ways = self._ways if self.player == self.state.active else ()
        return [self._sight(partial(all_out, steps=way)) for way in ways]

    @cached_property
    def layout(self) -> Outcome | None:
        """What comes of a plan's core moves, if this is one. One on the way may lend a card a level."""
        if not (isinstance(self.steps.move, MoveCores) and isinstance(plan := self.line.start, Plan)):
            return None
        if plan.deeds:
            return Counter()
        return outcome(self.state, laid_out(self.state, plan.focus)[0], (), self.player)

    def sure(self, key: Key) -> int:
        """A plan is followed to its end, but a trick may be left out."""
        sights = self.sights[-1:] if self.steps.plan else self.sights
        return max(sight.sure(key) for sight in (self.wins if key.kind == "all_out" else sights))

    def keys(self) -> Iterator[Key]:
        return (key for sight in (*self.sights, *self.wins) for key in sight.keys())  # noqa: SIM118


def plan_after(finding: Finding) -> tuple[Deed, ...]:
    """What the line goes on to play or use: in this main step, or on the way to its win."""
    start = finding.line.start
    if finding.line.sequel:
        return tuple(move for move in finding.line.sequel if isinstance(move, Play | Use))
    if isinstance(start, Plan):
        return start.deeds[isinstance(finding.move, Play | Use) :]
    return finding.line.then.deeds if finding.line.then else ()


def _in_sight(state: State, move: Action, plan: tuple[Deed, ...]) -> tuple[Deed, ...]:
    """The plan, as far as its cards are not yet to be drawn."""
    side = state.sides[state.active]
    left = Counter(card.id for card in side.hand)
    if isinstance(move, Play):
        left[move.card] -= 1
    seen = {*left, *(unit.card.id for unit in side.field)}
    for index, deed in enumerate(plan):
        card = card_of(deed, state, side.player)
        left[card] -= isinstance(deed, Play)
        if left[card] < 0 or card not in seen:
            return plan[:index]
    return plan


def _named(state: State, move: Action) -> Move:
    asked = question(state)
    match move:
        case Play() | Use():
            return Move(type(move).__name__.lower(), (card_of(move, state, asked.player),))
        case Attack() | Block() | Awaken():
            return Move(type(move).__name__.lower(), (str(move.spirit),))
        case SetBurst():
            return Move("set", (move.card,))
        case MoveCores():
            return Move("move", (str(move.to),)) if move.to else Move("move.reserve")
        case Yes():
            return Move("yes")
        case Choose(amount=int(amount)):
            return Move("mode" if asked.kind == "mode" else "amount", (), amount)
        case Choose() if move.cores is not None:
            return Move("cores")
        case Choose() if asked.kind == "order":
            return Move("order")
        case Choose():
            return Move("choose", tuple(map(str, move.cards))) if move.cards else Move("choose.none")
        case Say(word="end"):
            return Move(f"end.{asked.kind}")
        case Say():
            return Move(move.word)
