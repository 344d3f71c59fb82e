"""A generous guess at how near a win is. It says where to look first; only the ceiling proves anything."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from battlespirits.bots.solver.ceiling import attacks_left, blockers, getting_through
from battlespirits.bots.solver.layouts import spare
from battlespirits.bots.solver.notice import is_quick
from battlespirits.bots.solver.swing import MANY, TOP, Gain, Place, Swing, swing, swings_left
from battlespirits.cards.model import Card
from battlespirits.engine.price import reduced
from battlespirits.engine.state import Side, State, opponent

# The most that one card usually brings of each.
_OPENS: dict[Gain, int] = {"removes": 3, "evades": 3, "echoes": 1}
_ADDS: dict[Gain, int] = {"refreshes": 2, "bodies": 3, "symbols": 2, "burns": 2}
_ADDS |= {"echoes": 1, "returns": 1, "recalls": 1, "revives": 1}
_MILLS = 12


class Help(NamedTuple):
    opens: int = 0  # blockers that it deals with
    adds: int = 0  # lives that it takes besides
    mills: int = 0
    frees: int = 0  # cores that it brings or saves


def _help(gains: Swing) -> Help:
    total: Counter[Gain] = Counter()
    for (rate, gain), count in gains.items():
        total[gain] += count * (1 if rate in ("once", "own") else 2)
    opens, adds = (sum(min(total[gain], most) for gain, most in each.items()) for each in (_OPENS, _ADDS))
    frees = min(gains["once", "cores"] + gains["card", "cores"], 2) + 2 * ("plays" in total)
    frees += "cheapens" in total
    return Help(opens, adds, min(total["mills"], _MILLS), frees)


@cache
def help_from(card: Card, in_main: bool, place: Place, level: int = TOP, ready: bool = True) -> Help:
    """As `swing` has it. A spirit that is not `ready` will not attack."""
    gains = swing(card, True, in_main, place, level)
    return _help(Swing({key: count for key, count in gains.items() if ready or key[0] != "own"}))


def shortfall(state: State) -> int:
    """The lives that would be left after attacking with everything, if no effect did anything."""
    defender = state.sides[opponent(state.active)]
    attacks, guards = attacks_left(state), blockers(state)
    return defender.life - getting_through(attacks, guards) + max(0, guards - len(attacks))


def could_make_up(state: State, short: int, *, playing: bool) -> bool:
    """Whether the cards and cores at hand seem enough for so many more lives, or for the deck."""
    if state.turn == 1:
        return False  # it has no attack step
    side, in_main = state.sides[state.active], playing and state.step == "main"
    attacker = state.battle.attacker if state.battle else 0
    given = [_help(gains) for gains in swings_left(state, in_main)]
    given += [help_from(side.burst, in_main, "burst")] if side.burst else []
    given += [help_from(card, in_main, "elsewhere") for card in set(side.trash) if card.off_field]
    offers: list[list[tuple[int, Help]]] = []  # for each card, what so many cores would get from it
    for unit in side.field:
        card, ready = unit.card, not unit.exhausted or unit.uid == attacker
        if any(top := help_from(card, in_main, "field", TOP, ready)):
            if state.step == "main":
                offers.append(_by_level(card, in_main, "field", -card.min_cores, ready))
            else:
                lifts = "keyword awaken" in state.keys or "level" in state.keys
                given.append(
                    top if lifts else help_from(card, False, "field", card.level_with(unit.cores), ready)
                )
    hand = [card for card in side.hand if in_main or is_quick(card)]
    for at, card in enumerate(hand):
        # Only what could come first, and leave cores over, adds its symbols.
        first = [each for each in hand[:at] + hand[at + 1 :] if in_main and _need(side, each) < spare(side)]
        shown = side.symbols + tuple([symbol for each in first for symbol in each.symbols])
        price = reduced(card, card.cost, shown)
        if card.magic and is_quick(card):
            price = max(0, price - len(side.field))  # spirits that have attacked can pay their last cores
        offers.append(_by_level(card, in_main, "hand", price, True))
    cores = spare(side) + bool(side.field) + min(4, sum(each.frees for each in given))
    mills = sum(each.mills for each in given) + sum(offer[-1][1].mills for offer in offers)
    if mills >= len(state.sides[opponent(state.active)].deck):
        return True
    opens = min(blockers(state), sum(each.opens for each in given))
    return opens + sum(each.adds for each in given) + _best(offers, cores, blockers(state) - opens) >= short


def _need(side: Side, card: Card) -> int:
    return reduced(card, card.cost, side.symbols) + card.min_cores


@cache
def _by_level(card: Card, in_main: bool, place: Place, price: int, ready: bool) -> list[tuple[int, Help]]:
    body = len(card.symbols) * (place == "hand" and card.type == "spirit")
    found: dict[Help, int] = {}
    for level, needed in enumerate(card.thresholds or (0,), 1):
        gain = help_from(card, in_main, place, level, ready)
        found.setdefault(gain._replace(adds=gain.adds + body), price + needed - gain.frees)
    return [(cores, gain) for gain, cores in found.items()]


def _best(offers: list[list[tuple[int, Help]]], cores: int, guards: int) -> int:
    """The most that these cores buy, one offer to a card."""
    cheapest = {(0, 0): 0}  # the cores for each number of blockers dealt with, and of lives added
    for offer in sorted(offers):  # those that bring cores come first
        for (opens, adds), spent in list(cheapest.items()):
            for price, gain in offer:
                got = min(guards, opens + gain.opens), adds + gain.adds
                if spent + price <= min(cores, cheapest.get(got, MANY)):
                    cheapest[got] = spent + price
    return max(map(sum, cheapest))
