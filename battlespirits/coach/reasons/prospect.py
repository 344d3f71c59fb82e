"""One of the search's lines, foreseen: the move alone, with the cards that follow it, and to a win."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial

from battlespirits.bots.plans import Deed, Plan
from battlespirits.bots.script import may_have_a_trick
from battlespirits.bots.search import Finding
from battlespirits.coach.reasons.forecast import Forecast, Steps, all_out, card_of, forecast
from battlespirits.coach.reasons.outcome import Key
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
from battlespirits.game import View

_DEALS = 10  # where luck has a say
_MOST = 7  # of them


class Sight:
    """A forecast in one deal, or in several where luck has a say."""

    def __init__(self, view: View, state: State, foresee: Callable[[State], Forecast]) -> None:
        self.first = foresee(state)
        more = range(1, _DEALS if self.first.lucky else 1)
        self.deals = [self.first, *(foresee(view.sample_state(number)) for number in more)]
        self.hidden = any(deal.hidden for deal in self.deals)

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
    def __init__(self, view: View, state: State, finding: Finding) -> None:
        asked = question(state)
        self.state, self.kind, self.player = state, asked.kind, asked.player
        plan = _in_sight(state, finding)
        self.steps = Steps(finding.move, plan)
        self.move = _named(state, finding.move, plan)

        self._view = view
        self._ways = [Steps(finding.move)]
        side = state.sides[self.player]
        if plan:
            self._ways.append(self.steps)
        elif self.kind != "main" and (side.burst or may_have_a_trick(state, self.player)):
            own = [*side.hand, *(unit.card for unit in side.field), side.burst]
            self._ways.append(Steps(finding.move, tricks=frozenset(card.id for card in own if card)))

    @cached_property
    def sights(self) -> list[Sight]:
        """The move alone, and then with the plan or the tricks that may follow."""
        foresee = partial(forecast, steering=self.player)
        return [Sight(self._view, self.state, partial(foresee, steps=way)) for way in self._ways]

    @cached_property
    def wins(self) -> list[Sight]:
        """The same to the end of the player's own turn."""
        ways = self._ways if self.player == self.state.active else ()
        return [Sight(self._view, self.state, partial(all_out, steps=way)) for way in ways]

    def sure(self, key: Key) -> int:
        """A plan is followed to its end, but a trick may be left out."""
        sights = self.sights[-1:] if self.steps.plan else self.sights
        return max(sight.sure(key) for sight in (self.wins if key.kind == "all_out" else sights))

    def keys(self) -> Iterator[Key]:
        return (key for sight in (*self.sights, *self.wins) for key in sight.keys())  # noqa: SIM118


def _in_sight(state: State, finding: Finding) -> tuple[Deed, ...]:
    """What a plan does after the move, as far as its cards are in sight and not yet to be drawn."""
    start, side = finding.line.start, state.sides[state.active]
    made = [finding.move] if isinstance(finding.move, Play | Use) else []
    plan = start.deeds[len(made) :] if isinstance(start, Plan) else (finding.line.then or Plan()).deeds
    left = Counter(card.id for card in side.hand)
    left.subtract(deed.card for deed in made if isinstance(deed, Play))
    seen = {*left, *(unit.card.id for unit in side.field)}
    for index, deed in enumerate(plan):
        card = card_of(deed, state, side.player)
        left[card] -= isinstance(deed, Play)
        if left[card] < 0 or card not in seen:
            return plan[:index]
    return plan


def _named(state: State, move: Action, plan: tuple[Deed, ...]) -> Move:
    asked = question(state)
    match move:
        case Play() | Use():
            cards = tuple(card_of(deed, state, asked.player) for deed in (move, *plan))
            return Move("play" if isinstance(move, Play) else "use", cards)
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
