"""Facts that are on the board before the move."""

from battlespirits.bots import combat, layout
from battlespirits.coach.reasons.outcome import cores_for, ready, spirits
from battlespirits.coach.reasons.reason import Claim
from battlespirits.engine.actions import FIRST, KEEP, Action
from battlespirits.engine.state import State, opponent


def opening(state: State, player: int, move: Action, kind: str) -> Claim:
    """Before the first turn there is no board, only a hand."""
    if kind == "first":
        return Claim("first" if move == FIRST else "second")
    side = state.sides[player]
    needs = {card: cores_for(state, player, card) for card in side.hand if card.levels}
    cheapest = min((card for card in needs if card.type == "spirit"), key=needs.__getitem__, default=None)
    if move != KEEP:
        return Claim("slow", (cheapest.id,), {"cores": needs[cheapest]}) if cheapest else Claim("no_spirit")
    early = [card for card in (cheapest, *needs) if card and needs[card] <= side.reserve]
    if early:
        return Claim("opener", (early[0].id,), {"cores": side.reserve})
    return Claim("slow.kept", (cheapest.id,), {"cores": needs[cheapest]}) if cheapest else Claim("fifth_card")


def defence(state: State) -> Claim | None:
    """Why the turn player's attacks get through, if the count says so."""
    defender = opponent(state.active)
    count, blockers = len(spirits(state, defender)), len(ready(state, defender))
    if not count:
        return Claim("undefended")
    if not blockers:
        return Claim({1: "exhausted.one", 2: "exhausted.both"}.get(count, "exhausted"), (), {"count": count})
    attackers = len(combat.attackers(state))
    return (
        Claim("outnumbered", (), {"attackers": attackers, "blockers": blockers})
        if attackers > blockers
        else None
    )


def nothing_left(state: State) -> Claim | None:
    """Why the main step can do no more: the card or the level that is nearest, and out of reach."""
    player = state.active
    side, spare = state.sides[player], layout.spare(state, player)
    if side.hand:
        card = min(side.hand, key=lambda card: cores_for(state, player, card))
        if (needed := cores_for(state, player, card)) > spare:
            return Claim("short" if spare else "short.none", (card.id,), {"cores": needed, "spare": spare})
    lacking = {
        str(state.ref(unit)): min(needed for needed in unit.card.thresholds if needed > unit.cores)
        - unit.cores
        for unit in side.field
        if unit.cores < unit.card.thresholds[-1]
    }
    if not lacking:
        return Claim("top_levels") if side.field and not side.hand else None
    name = min(lacking, key=lambda name: lacking[name])
    if lacking[name] > side.reserve:
        return Claim("no_level", (name,), {"cores": lacking[name], "reserve": side.reserve})
    return None
