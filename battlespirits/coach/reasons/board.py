"""Facts that are on the board before the move."""

from battlespirits.bots import combat, layout
from battlespirits.coach.reasons.outcome import cores_for, ready, spirits
from battlespirits.coach.reasons.reason import Claim
from battlespirits.engine.actions import FIRST, KEEP, Action
from battlespirits.engine.derived.traits import has_keyword
from battlespirits.engine.keywords import awaken
from battlespirits.engine.state import State, Unit, opponent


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


def no_awakening(state: State, player: int) -> Claim | None:
    """Why Awaken, which a flash window offers, would raise no level in this battle."""
    if not awaken.options(state, player):
        return None
    unit = combat.fighter(state, player)
    if unit is None or not has_keyword(state, unit, "awaken"):
        return Claim("awaken.idle")
    name = str(state.ref(unit))
    if not (lacking := _to_next_level(unit)):
        return Claim("awaken.top", (name,))
    spare = sum(
        max(0, each.cores - each.card.min_cores) for each in spirits(state, player) if each is not unit
    )
    return Claim("awaken.short", (name,), {"cores": lacking, "spare": spare}) if lacking > spare else None


def _to_next_level(unit: Unit) -> int:
    """In cores; 0 at the top."""
    return min((needed - unit.cores for needed in unit.card.thresholds if needed > unit.cores), default=0)


def nothing_left(state: State) -> Claim | None:
    """Why the main step can do no more: the card or the level that is nearest, and out of reach."""
    player = state.active
    side, spare = state.sides[player], layout.spare(state, player)
    if side.hand:
        card = min(side.hand, key=lambda card: cores_for(state, player, card))
        if (needed := cores_for(state, player, card)) > spare:
            return Claim("short" if spare else "short.none", (card.id,), {"cores": needed, "spare": spare})
    lacking = {str(state.ref(unit)): cores for unit in side.field if (cores := _to_next_level(unit))}
    if not lacking:
        return Claim("top_levels") if side.field and not side.hand else None
    name = min(lacking, key=lambda name: lacking[name])
    if lacking[name] > side.reserve:
        return Claim("no_level", (name,), {"cores": lacking[name], "reserve": side.reserve})
    return None
