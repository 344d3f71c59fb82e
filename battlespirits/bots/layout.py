"""Where a player's cores should lie at the end of the main step, and the few moves that put them there.

A layout depends on how many cores there are and never on where they lie now. So each move brings the same
layout nearer, and a bot that remembers nothing cannot go round in circles.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, repeat
from typing import Literal, NamedTuple

from battlespirits.bots.race import spirits
from battlespirits.bots.worth import bp_with, favours_soul, has_flash, level_worths, soul_worth
from battlespirits.cards.model import Card
from battlespirits.engine.actions import SOUL, Cores, FieldRef, MoveCores
from battlespirits.engine.derived.traits import bp_changes, least_cores
from battlespirits.engine.price import reduced
from battlespirits.engine.state import RESERVE, SPENT, VOID, Side, State, Unit, opponent

_FLASH_READY = 18  # cores in the reserve for a flash, which then costs no level
_SWIFT_READY = 45  # Swift is paid from the reserve alone
_PER_RIVAL_BEATEN = 7

Rungs = tuple[tuple[int, int], ...]  # so many cores, and what they are worth there
Place = FieldRef | Literal["reserve", "soul"]  # of one core


class Layout(NamedTuple):
    cores: dict[int, int]  # at least so many, by uid and for the RESERVE
    soul: int | None  # the unit that should hold the soul core, if it matters
    worth: int


def floor(state: State, unit: Unit) -> int:
    """The fewest cores that keep a unit alive."""
    if "lowers" in state.keys and unit.card.type == "spirit":
        change = sum(min(0, amount) for _, amount in bp_changes(state, unit))
        return next((cores for cores, bp in unit.card.levels if (bp or 0) + change > 0), unit.cores)
    if state.lasting and any("spirit" in each.keys for each in state.lasting):
        return least_cores(state, unit)
    return unit.card.min_cores


def spare(state: State, player: int) -> int:
    """The cores that can be used without losing a card."""
    side = state.sides[player]
    total = side.reserve
    for unit in side.field:
        total += max(0, unit.cores - floor(state, unit))
    return total


def price(side: Side, card: Card) -> int:
    """The cores that playing a card takes by what is printed, which no core move changes."""
    symbols = tuple([symbol for unit in side.field for symbol in unit.card.symbols])
    return reduced(card, card.cost, symbols) + card.min_cores


def lay_out(state: State, player: int, focus: int | None = None) -> Layout:
    """Spend the spare cores on the levels that gain most for each core, on the unit `focus` first."""
    side, budget = state.sides[player], spare(state, player)
    rivals = spirits(state.sides[opponent(player)])
    rival_bps = tuple(sorted([bp_with(u.card, u.cores) for u in rivals])[-3:])
    ladders = {
        unit.uid: _rungs(unit.card, min(unit.cores, floor(state, unit)), unit.exhausted, rival_bps)
        for unit in side.field
    }
    ladders[RESERVE] = _reserve_rungs(side)
    at = {uid: rungs[0] for uid, rungs in ladders.items()}
    if focus in ladders:
        lowest = at[focus][0]
        at[focus] = [rung for rung in ladders[focus] if rung[0] - lowest <= budget][-1]
        budget -= at[focus][0] - lowest
    while budget:
        best, best_gain, best_cores = None, 0, 1
        for uid, rungs in ladders.items():
            held, value = at[uid]
            for rung in rungs:
                more = rung[0] - held
                if 0 < more <= budget and (rung[1] - value) * best_cores > best_gain * more:
                    best, best_gain, best_cores = (uid, rung), rung[1] - value, more
        if best is None:
            break
        at[best[0]] = best[1]
        budget -= best_cores
    cores = {uid: rung[0] for uid, rung in at.items()}
    gained = sum(rung[1] - ladders[uid][0][1] for uid, rung in at.items())
    return Layout(cores, _soul_home(side, cores), gained)


@lru_cache(maxsize=4096)
def _rungs(card: Card, lowest: int, exhausted: bool, rival_bps: tuple[int, ...]) -> Rungs:
    rungs = []
    for (cores, bp), value in zip(card.levels, level_worths(card), strict=True):
        if bp is not None:
            value += _PER_RIVAL_BEATEN * sum(bp > rival for rival in rival_bps)
            value += 2 * _PER_RIVAL_BEATEN * (bp > max(rival_bps, default=bp))
        if cores >= lowest or cores == card.min_cores:
            rungs.append((max(cores, lowest), value // 4 if exhausted and bp is not None else value))
    return tuple(
        [rung for rung, above in zip(rungs, [*rungs[1:], (-1, 0)], strict=True) if above[0] != rung[0]]
    )


def _reserve_rungs(side: Side) -> Rungs:
    rungs = [(0, 0)]
    for card in side.hand:
        if has_flash(card):
            rungs.append((price(side, card), _FLASH_READY if card.type == "magic" else _SWIFT_READY))
    return tuple(rungs)


def _soul_home(side: Side, cores: dict[int, int]) -> int | None:
    if side.soul in (SPENT, VOID):
        return None
    favoured = any(favours_soul(unit.card) for unit in side.field)
    home, most = None, 0
    for unit in side.field:
        if cores[unit.uid] and (level := unit.card.level_with(cores[unit.uid])):
            wish = soul_worth(unit.card, level) + favoured * (unit.card.levels[level - 1].bp or 0) // 500
            if wish > most:
                home, most = unit.uid, wish
    return home


def impose(side: Side, layout: Layout) -> None:
    """Put the cores in place at once, in an imagined game. Those left over go to the reserve."""
    for unit in side.field:
        side.reserve += unit.cores - layout.cores[unit.uid]
        unit.cores = layout.cores[unit.uid]
    if side.soul not in (SPENT, VOID):
        anywhere = RESERVE if side.reserve else next(unit.uid for unit in side.field if unit.cores)
        side.soul = layout.soul or anywhere


def surplus(side: Side, layout: Layout, *, reserve: bool = True) -> Iterator[Place]:
    """One place for each core that the layout does not need where it lies, the soul core last.

    The reserve's own share is among them, since any other surplus can take its place afterwards.
    """
    in_reserve = side.reserve - (side.soul == RESERVE) if reserve else 0
    free = max(0, min(in_reserve, side.reserve - layout.cores[RESERVE]))
    yield from repeat("reserve", free)
    soul_free = reserve and side.soul == RESERVE
    for unit, ref in zip(side.field, side.refs(), strict=True):
        needed = layout.cores[unit.uid]
        if side.soul == unit.uid and not needed:
            needed, soul_free = 1, True
        yield from repeat(ref, unit.cores - needed)
    yield from repeat("reserve", in_reserve - free)
    if soul_free:
        yield "soul"


def bundle(places: Iterable[Place]) -> Cores:
    counts = Counter(places)
    field = tuple((place, count) for place, count in counts.items() if isinstance(place, FieldRef))
    return Cores(counts["reserve"], 0, field, "soul" in counts)


def soul_can_leave(state: State, side: Side) -> bool:
    return side.soul == RESERVE or any(u.uid == side.soul and u.cores > floor(state, u) for u in side.field)


def next_move(state: State, side: Side, layout: Layout) -> MoveCores | None:
    """The next move towards the layout: the soul core, then each unit that is short, then the reserve."""
    if layout.soul not in (None, side.soul) and (move := _soul_move(state, side, layout)):
        return move
    for unit, ref in zip(side.field, side.refs(), strict=True):
        if (short := layout.cores[unit.uid] - unit.cores) > 0:
            return MoveCores(bundle(islice(surplus(side, layout), short)), ref)
    if (short := layout.cores[RESERVE] - side.reserve) > 0:
        return MoveCores(bundle(islice(surplus(side, layout, reserve=False), short)), None)
    return None


def _soul_move(state: State, side: Side, layout: Layout) -> MoveCores | None:
    home = next(unit for unit in side.field if unit.uid == layout.soul)
    if soul_can_leave(state, side):
        # The cores that its new home lacks come along, where the reserve has them.
        ordinary = min(layout.cores[home.uid] - home.cores - 1, side.reserve - (side.soul == RESERVE))
        return MoveCores(SOUL._replace(reserve=max(0, ordinary)), state.ref(home))
    # It is keeping a spirit alive, so another core must take its place first.
    holder = next(unit for unit in side.field if unit.uid == side.soul)
    bare = Layout({RESERVE: 0} | {unit.uid: floor(state, unit) for unit in side.field}, None, 0)
    for source in (layout, bare):
        if (stand_in := next(surplus(side, source), None)) is not None:
            return MoveCores(bundle([stand_in]), state.ref(holder))
    return None
