"""Where the turn player's cores lie. In a main step they move freely, so a layout is chosen whole."""

from collections.abc import Iterator, Sequence

from battlespirits.bots.solver.notice import ANYWHERE, Noticed, Scope, counts, in_play, noticed
from battlespirits.engine.actions import SOUL, Cores, MoveCores
from battlespirits.engine.destruction import WITHERING
from battlespirits.engine.state import RESERVE, SPENT, VOID, Side, State


def spare(side: Side) -> int:
    """The cores that no card needs to stay. Without one, not even the soul core can move."""
    return side.reserve + sum([unit.cores - unit.card.min_cores for unit in side.field])


def is_heard(state: State) -> bool:
    """Whether moving a core may trigger an effect."""
    return "when cores_placed" in state.keys and (ANYWHERE, "core moves") in noticed(in_play(state), "main")


def is_delicate(state: State) -> bool:
    """Whether moving cores could do more than change levels: trigger something, or bring a BP to 0."""
    if state.keys.isdisjoint(WITHERING):
        return is_heard(state)
    if is_heard(state) or any(not WITHERING.isdisjoint(unit.card.keys) for unit in state.units()):
        return True
    lowered = [state.unit(each.uid) for each in state.lasting if WITHERING & set(" ".join(each.keys).split())]
    if any(unit is None or unit.owner == state.active for unit in lowered):
        return True
    # An opposing spirit that is lowered already may owe the rest of its BP to a rule that reads this side.
    return bool(lowered) and any("bp in any step" in unit.card.keys for unit in state.units())


def layouts(state: State, seen: Noticed, scope: Scope, *, raised: int | None = None) -> Iterator[State]:
    """The game with each layout that `seen` tells apart, barest first. At most `raised` cards get more."""
    side = state.sides[state.active]
    free = spare(side)
    ways = [counts(unit.card, side.player, seen, scope, unit.card.min_cores + free) for unit in side.field]
    for number in range(len(ways) + 1 if raised is None else raised + 1):
        for held in _raisings(ways, number, free):
            reserve = free - sum([count - way[0] for count, way in zip(held, ways, strict=True)])
            for soul in _soul_places(side, held, reserve, bool(free) and (side.player, "soul") in seen):
                laid = state.copy()
                own = laid.sides[side.player]
                own.reserve, own.soul = reserve, soul
                for unit, count in zip(own.field, held, strict=True):
                    unit.cores = count
                yield laid


def _raisings(ways: Sequence[Sequence[int]], number: int, free: int) -> Iterator[tuple[int, ...]]:
    """The cores on each card, with exactly `number` cards above their least."""
    if not number:
        yield tuple([way[0] for way in ways])
        return
    for index in range(len(ways) - number + 1 if free >= number else 0):
        before, way = tuple([each[0] for each in ways[:index]]), ways[index]
        for count in way[:0:-1]:
            if (more := count - way[0]) <= free:
                for rest in _raisings(ways[index + 1 :], number - 1, free - more):
                    yield (*before, count, *rest)


def _soul_places(side: Side, held: Sequence[int], reserve: int, matters: bool) -> list[int]:
    if side.soul in (SPENT, VOID):
        return [side.soul]
    wanted = {RESERVE: reserve} | {unit.uid: count for unit, count in zip(side.field, held, strict=True)}
    places = [place for place, count in wanted.items() if count]
    if matters:
        return places
    if side.soul in places:
        return [side.soul]
    now = {RESERVE: side.reserve} | {unit.uid: unit.cores for unit in side.field}
    return [max(places, key=lambda place: wanted[place] - now[place])]


def step_towards(state: State, laid: State) -> MoveCores | None:
    """A core move that brings that layout nearer and leaves no card short; None once it is reached."""
    side, goal = state.sides[state.active], laid.sides[state.active]
    refs = dict(zip([unit.uid for unit in side.field], side.names, strict=True))
    if side.soul != goal.soul:
        holder = state.unit(side.soul)
        if holder is None or holder.cores > holder.card.min_cores:
            return MoveCores(SOUL, refs.get(goal.soul))
        rich = [(refs[unit.uid], 1) for unit in side.field if unit.cores > unit.card.min_cores]
        return MoveCores(Cores(1) if side.reserve else Cores(field=(rich[0],)), refs[holder.uid])
    pairs = zip(side.names, side.field, goal.field, strict=True)
    over = [(ref, unit.cores - wanted.cores) for ref, unit, wanted in pairs]
    surplus = [(ref, count) for ref, count in over if count > 0]
    for to, count in over:
        if count < 0:
            from_reserve = min(-count, max(0, side.reserve - goal.reserve))
            short, field = -count - from_reserve, []
            for ref, more in surplus:
                if taken := min(short, more):
                    field.append((ref, taken))
                    short -= taken
            return MoveCores(Cores(from_reserve, 0, tuple(field)), to)
    return MoveCores(Cores(field=tuple(surplus)), None) if surplus else None
