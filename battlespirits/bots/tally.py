"""What each player has, in points. The change across a trial is what an answer gains."""

from functools import cache
from itertools import accumulate

from battlespirits.bots import combat
from battlespirits.bots.race import DECISIVE, all_cores, danger, life_worth, ready
from battlespirits.bots.worth import hand_worth, level_worths, worth
from battlespirits.cards.model import Card
from battlespirits.engine.state import Side, State, opponent

WIN = 10 * DECISIVE

_CORE = 30  # for the rest of the game
_PLENTY = 12  # cores beyond these count half
_FULL_HAND = 5  # and so do cards
_BURST = 60
_NEXT_TURN = 30  # an effect that lasts into it
_IN_TRASH = 12  # a card that works from there
_USUAL_DRAW = 70
_LONGEST_DECK = 60
_DECK = tuple(accumulate((DECISIVE, *(300 // (left + 4) for left in range(1, _LONGEST_DECK))), initial=0))


def tally(state: State, player: int, *, attacks_left: bool = True) -> int:
    """The player's points less the opponent's. Without `attacks_left`, as if the turn ended now."""
    if state.result:
        return 0 if state.result.winner is None else WIN if state.result.winner == player else -WIN
    mover, waiter = state.sides[state.active], state.sides[opponent(state.active)]
    total = _holdings(mover) - _holdings(waiter) - 2 * mover.spent + waiter.spent
    for lasting in state.lasting:
        if lasting.last_turn > state.turn:
            total += _NEXT_TURN if lasting.source.player == state.active else -_NEXT_TURN
    risk = danger(state, state.active, len(ready(mover)))
    if not waiter.deck:
        total += 2 * DECISIVE
    elif attacks_left and state.turn > 1 and state.step != "end":
        pressure = combat.pressure(state)
        total += pressure if pressure >= DECISIVE else pressure - risk // 2
    else:
        total -= risk
    return total if player == state.active else -total


def _holdings(side: Side) -> int:
    cores = all_cores(side)
    total = _lives(side.life) + _CORE * (cores + min(cores, _PLENTY)) // 2
    total += _DECK[min(len(side.deck), _LONGEST_DECK)] + _BURST * (side.burst is not None)
    for unit in side.field:
        total += _on_field(unit.card, unit.cores)
        if unit.skip_refresh and unit.exhausted:
            total -= worth(unit.card) // 3
    for card in side.hand:
        total += hand_worth(card, cores)
    total -= _USUAL_DRAW // 2 * max(0, len(side.hand) - _FULL_HAND)
    for card in side.trash:
        if card.off_field:
            total += _IN_TRASH
    if side.deck and side.seen[0] & side.player:
        total += (hand_worth(side.deck[0], cores) - _USUAL_DRAW) // 2
    return total


@cache
def _lives(life: int) -> int:
    """Each is also a core that its owner has yet to get."""
    return life_worth(life, life) + _CORE * life


@cache
def _on_field(card: Card, cores: int) -> int:
    """A level counts little, since its cores can be moved back next turn."""
    levels = level_worths(card)
    return worth(card) + (levels[max(1, card.level_with(cores)) - 1] - levels[0]) // 4
