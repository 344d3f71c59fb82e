"""The most life that the turn player could still take. Where that is too little, nothing need be searched.

The defender is taken to block whenever a spirit can, and to decline all else, which is always open to them.
"""

from collections import Counter

from battlespirits.bots.race import ready
from battlespirits.bots.solver.notice import is_quick
from battlespirits.bots.solver.swing import MANY, TOP, Gain, Swing, swing, swings_left
from battlespirits.cards.model import Card
from battlespirits.engine.derived.traits import symbols
from battlespirits.engine.fighting import attacker
from battlespirits.engine.payment import available
from battlespirits.engine.price import reduced
from battlespirits.engine.state import Side, State, opponent

Gains = Counter[Gain]

_ROUNDS = 8  # gains that still feed each other after so many are taken to have no end
_PLAYS = 60  # and so are this many plays


def could_win(state: State, *, playing: bool = True) -> bool:
    """Where no effect is under way. Without `playing`, a main step will see only core moves."""
    defender = state.sides[opponent(state.active)]
    lives, cards = ceiling(state, playing=playing)
    return lives >= defender.life or cards >= len(defender.deck)


def ceiling(state: State, *, playing: bool = True) -> tuple[int, int]:
    """The most lives, and the most cards of the deck, that the defender could lose."""
    in_main = playing and state.step == "main"
    gains: Gains = Counter()
    for _ in range(_ROUNDS):
        held = _playable(state, gains, in_main)
        attacks = _attacks(state, held, gains)
        found = _gains(state, held, gains, in_main, len(attacks))
        if found["echoes"] or found["refreshes"] >= MANY or len(held) >= _PLAYS:
            break
        if found == gains:
            each = 1 + gains["refreshes"]
            guards = min(blockers(state) - gains["removes"], len(attacks) - gains["evades"] * each)
            lives = getting_through(attacks, guards) + gains["symbols"] * each * (len(attacks) > guards)
            return lives + gains["burns"], gains["mills"]
        gains = found
    return MANY, MANY


def blockers(state: State) -> int:
    return len(ready(state.sides[opponent(state.active)]))


def attacks_left(state: State) -> list[int]:
    """The symbols of each refreshed spirit, and of an attacker that has not been blocked."""
    found = [len(unit.card.symbols) for unit in ready(state.sides[state.active])]
    if state.battle and not state.battle.blocker and (attacking := attacker(state)):
        found.append(len(symbols(state, attacking)))
    return found


def getting_through(attacks: list[int], guards: int) -> int:
    """The weakest attacks draw the blockers out."""
    return sum(sorted(attacks)[max(0, guards) :])


def _dug(side: Side, count: int) -> tuple[Card, ...]:
    """Those that so many from the deck could be. Below the unseen ones, one order may stand for all."""
    return side.deck if count > side.seen.rfind(0) + 1 else side.deck[:count]


def _playable(state: State, gains: Gains, in_main: bool) -> list[tuple[int, Card]]:
    """Each play that might be made, with the least that it could cost."""
    side = state.sides[state.active]
    held = side.hand + _dug(side, gains["digs"])
    times = [(card, 1) for card in held if in_main or gains["plays"] or is_quick(card)]
    shown = side.symbols + tuple([symbol for card, _ in times for symbol in card.symbols])
    if gains["returns"] or gains["recalls"] or gains["revives"]:
        cards = (*held, *side.trash, *(unit.card for unit in side.field), *filter(None, [side.burst]))
        shown += tuple([symbol for card in cards for symbol in card.symbols])
        times += [(card, _replays(card, gains, in_main)) for card in dict.fromkeys(cards)]
    cores, found = available(side, reserve_only=False) + gains["cores"], []
    for card, most in times:
        is_free = gains["cheapens"] or "playing" in card.off_field
        price = 0 if is_free else reduced(card, card.cost, shown)
        paid_for = cores // price + bool(in_main and card.burst) if price else MANY
        found += [(price, card)] * min(most, paid_for, _PLAYS)
    return found


def _replays(card: Card, gains: Gains, in_main: bool) -> int:
    """How often it might come back in time to be played, if that could do any good."""
    does = {gain for _, gain in swing(card, True, in_main, "hand", TOP)}
    if card.type == "magic" and not does:
        return 0
    if not (gains["plays"] or is_quick(card) or (in_main and gains["replays"])):
        return 0
    return gains["recalls" if card.type == "magic" else "returns"] + gains["revives"] * ("revives" in does)


def _attacks(state: State, held: list[tuple[int, Card]], gains: Gains) -> list[int]:
    """The symbols of each attack that could still be made."""
    side, found = state.sides[state.active], attacks_left(state)
    if spirits := [(price, card) for price, card in held if card.type == "spirit"]:
        cores = available(side, reserve_only=False) + gains["cores"]
        # A spirit that has attacked can give its core to one that comes later.
        all_at_once = not (gains["plays"] or any(is_quick(card) for _, card in spirits))
        most = count = len(found)
        for price in sorted([price for price, _ in spirits]):
            cores, count = cores - price, count + 1
            most = max(most, min(count, cores) if all_at_once else count * (cores > 0))
        found = sorted(found + [len(card.symbols) for _, card in spirits], reverse=True)[:most]
    if more := gains["refreshes"] + gains["bodies"]:
        cards = [unit.card for unit in side.field] + [card for _, card in held]
        found += [max([1, *(len(card.symbols) for card in cards)])] * min(more, MANY)
    return found


def _gains(
    state: State,
    held: list[tuple[int, Card]],
    so_far: Gains,
    in_main: bool,
    attacks: int,
) -> Gains:
    """What all the effects in reach could add, if they had added `so_far`."""
    own, other = state.sides[state.active], state.sides[opponent(state.active)]
    battle, found = state.battle, Gains()
    cards = len(own.field) + len(other.field) + len(held) + so_far["bodies"] + so_far["guards"]
    times = {"once": 1, "own": so_far["refreshes"], "each": attacks + 1 + so_far["burns"], "card": cards + 1}

    def add(gains: Swing, own_attacks: int = 2) -> None:
        for (rate, gain), count in gains.items():
            found[gain] += count * (times[rate] + own_attacks * (rate == "own"))

    cores = available(own, reserve_only=False) if state.step == "main" else 0
    for unit in own.field:
        if unit.card.effects:
            free = so_far["lifts"] or (cores and so_far["cores"])
            level = TOP if free else unit.card.level_with(cores or unit.cores)
            fights = battle is not None and battle.attacker == unit.uid
            add(swing(unit.card, True, in_main, "field", level), fights + (not unit.exhausted))
    for _, card in held:
        add(swing(card, True, in_main, "hand", TOP))
    if own.burst:
        add(swing(own.burst, True, in_main, "burst", TOP))
    for unit in other.field:
        add(swing(unit.card, False, in_main, "field", TOP))
    for side, reached in ((own, so_far["digs"]), (other, so_far["mills"])):
        for card in side.trash + side.hand + _dug(side, reached):
            if card.off_field:
                add(swing(card, side is own, in_main, "elsewhere", TOP))
    for gains in swings_left(state, in_main):
        add(gains)
    return Gains({gain: min(count, MANY) for gain, count in found.items() if count})
