"""The chance to win with both hands open, and what the cards from the decks did to it. All is player 1's."""

from collections import Counter
from collections.abc import Mapping

from battlespirits.bots.outlook import WON, chances
from battlespirits.bots.playout import Line
from battlespirits.bots.search import Effort, Playing, mean_chances, value
from battlespirits.bots.solver import is_won
from battlespirits.cards.model import Card
from battlespirits.engine.actions import Action
from battlespirits.engine.chance import mix
from battlespirits.engine.state import Side, State
from battlespirits.game import View

GLANCE = Effort(ahead=(1, 1), deals=8, work=12_000, doubt=0, trifle=0)
LUCK = Effort(ahead=(1,), deals=16, work=12_000, doubt=0, trifle=0)

_TRUSTED = 85  # percent of the lead that imagined games show, since their players slip
_PROVED = 990  # a win this turn, which has yet to be found
_PROVING = 600  # the solver's work


def chance_to_win(view: View, seed: int) -> int:
    """It does not depend on the order of the cards that nobody has seen."""
    state = view.sample_state(seed)
    if view.result:
        return chances(state, 1)
    if state.turn > 1 and all(is_won(_dealt(state, mix(seed, number)), _PROVING) for number in range(2)):
        return _PROVED if state.active == 1 else WON - _PROVED
    return WON // 2 + (_foreseen(state, None, GLANCE, seed) - WON // 2) * _TRUSTED // 100


def luck_of(before: View, move: Action, after: View, seed: int) -> int:
    """How much better the cards that an exact move turned up were than others of the same decks."""
    state, later = before.sample_state(seed), after.sample_state(seed)
    turned_up = {player: _unseen(side) - _unseen(later.sides[player]) for player, side in state.sides.items()}
    real, other = (_foreseen(state, Line(move), LUCK, seed, kept) for kept in (turned_up, None))
    return (real - other) * _TRUSTED // 100


def _foreseen(
    state: State, line: Line | None, effort: Effort, seed: int, kept: Mapping[int, int] | None = None
) -> int:
    budget, values = Playing(effort.work), list[int]()
    for number in range(effort.deals):
        found = value(_dealt(state, mix(seed, number), kept), 1, line, effort.ahead, budget)
        if budget.left <= 0 and values:
            break
        values.append(found)
    return mean_chances(values)


def _dealt(state: State, seed: int, kept: Mapping[int, int] | None = None) -> State:
    """With the unseen cards shuffled, but for so many at the top of each player's deck."""
    dealt = state.copy()
    for player, side in dealt.sides.items():
        _shuffle(side, mix(seed, player), max(0, kept[player]) if kept else 0)
    return dealt


def _unseen(side: Side) -> int:
    return sum(not seen for seen in side.seen)


def _shuffle(side: Side, seed: int, kept: int) -> None:
    """Each card keeps its rank from move to move, so the graph does not jitter."""
    places = [place for place, seen in enumerate(side.seen) if not seen][kept:]
    copies, ranked = Counter[Card](), list[tuple[int, Card]]()
    for card in (side.deck[place] for place in places):
        copies[card] += 1
        ranked.append((mix(seed, int.from_bytes(card.id.encode()[-8:]), copies[card]), card))
    deck = list(side.deck)
    for place, (_, card) in zip(places, sorted(ranked, key=lambda pair: pair[0]), strict=True):
        deck[place] = card
    side.deck = tuple(deck)
