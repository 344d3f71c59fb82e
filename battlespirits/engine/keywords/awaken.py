"""Awaken: as a flash action, move cores from your other spirits onto this one (10)."""

from functools import lru_cache

from battlespirits.engine import cores
from battlespirits.engine.actions import Action, Awaken, Cores, FieldRef
from battlespirits.engine.derived.traits import has_keyword, is_spirit
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State
from battlespirits.engine.telling import report


def options(state: State, player: int) -> list[Action]:
    """From each other spirit: one core, what reaches the next level, and all."""
    found: list[Action] = []
    field = state.sides[player].field
    for spirit in field if "keyword awaken" in state.keys else ():
        if ("awaken" in spirit.card.keywords or "gain" in state.keys) and has_keyword(
            state, spirit, "awaken"
        ):
            ref = state.ref(spirit)
            to_next = next((n - spirit.cores for n, _ in spirit.card.levels if n > spirit.cores), 1)
            for donor in field:
                if donor is not spirit and donor.cores and is_spirit(state, donor):
                    found += _ways(ref, state.ref(donor), donor.cores, state.holds_soul(donor), to_next)
    return found


@lru_cache(maxsize=1024)
def _ways(onto: FieldRef, donor: FieldRef, held: int, soul: bool, to_next: int) -> tuple[Awaken, ...]:
    pool = Cores(field=((donor, held - soul),), soul=soul)
    return tuple(Awaken(onto, cores.parts(pool, count)[0]) for count in sorted({1, min(to_next, held), held}))


def exact(state: State, player: int, action: Awaken) -> Awaken:
    spirit = cores.own_unit(state, player, action.spirit)
    if not has_keyword(state, spirit, "awaken"):
        raise Refusal("no_awaken", card=spirit.card.id)
    moved = cores.combined(action.cores)
    if not moved.total:
        raise Refusal("no_cores_named")
    donors = [cores.own_unit(state, player, ref) for ref, _ in moved.field]
    soul = [state.unit(state.sides[player].soul)] if moved.soul else []
    if moved.reserve or any(d is None or d is spirit or not is_spirit(state, d) for d in [*donors, *soul]):
        raise Refusal("awaken_source")
    cores.require(state, player, moved)
    return Awaken(action.spirit, moved)


def awaken(state: State, player: int, action: Awaken) -> None:
    spirit = cores.own_unit(state, player, action.spirit)
    donors = cores.holders(state, player, action.cores)
    cores.take(state, player, action.cores, spirit)
    cores.blame(state, donors, spirit.ident, "awaken")
    report(state, "awakened", spirit, action.cores.total)
