"""What the other move would cost: what the opponent can make of it, whatever the player then does openly."""

from collections.abc import Sequence
from typing import NamedTuple

from battlespirits.coach.reasons.facts import Fact, battle_numbers, own_fighter
from battlespirits.coach.reasons.forecast import ALL_OUT, Forecast, Steps, all_out, card_of, forecast
from battlespirits.coach.reasons.outcome import Key
from battlespirits.coach.reasons.prospect import Prospect
from battlespirits.coach.reasons.reason import Claim, Surprise
from battlespirits.engine.actions import Play, Use
from battlespirits.engine.state import opponent

_GAME, _LIFE = Key("game"), Key("life")
_GRAVE = ("keeps.card", "keeps.life")
_SLIGHT = ("keeps.drop", "keeps.spent", "keeps.gifts")  # told only where the move does nothing to tell of


class Cost(NamedTuple):
    claim: Claim
    key: Key
    mood: str
    barring: frozenset[Surprise]


def cost_of(theirs: Prospect, ours: Prospect, ranked: Sequence[Fact]) -> Cost | None:
    """The worst that is sure, and that the better move avoids."""
    state, player = ours.state, ours.player
    steps = theirs.steps if isinstance(theirs.steps.move, Play | Use) else Steps(theirs.steps.move)
    found = forecast(state, steps, opponent(player))
    mood, barring = "could" if found.chosen else "would", frozenset(found.barring)
    if ours.sure(_GAME) == 0 and found.most(_GAME) < 0 and not found.lucky:
        return Cost(Claim("loses.game"), _LIFE, mood, barring)
    if player != state.active:
        attacks = all_out(state, steps)
        if attacks.least(ALL_OUT) and not attacks.lucky and not all_out(state, ours.steps).least(ALL_OUT):
            return Cost(Claim("loses.turn"), ALL_OUT, "could", frozenset(attacks.barring))
    if found.lucky:
        return None

    played = (card_of(deed, state, player) for deed in (ours.steps.move, *ours.steps.plan))
    keys = [fact.key for fact in ranked if fact.claim.kind in _GRAVE]
    keys += [Key("priced_out", card) for card in played]
    if all(fact.claim.kind.startswith(("keeps", "guards")) or not fact.differs for fact in ranked):
        keys += [fact.key for fact in ranked if fact.claim.kind in _SLIGHT]
    # A card that is kept back would not have helped, if as much is lost with it.
    shared = []
    if ranked and ranked[0].key.kind in ("held", "burst") and not found.chosen:
        shared = [key for key in (Key("card", own_fighter(ours)), _LIFE) if ours.sure(key) == found.most(key)]
    for key in (*shared, *keys):
        if claim := _loss(theirs, found, key):
            return Cost(claim, key, "still" if key in shared else mood, barring)
    return None


def _loss(theirs: Prospect, found: Forecast, key: Key) -> Claim | None:
    if (value := found.most(key)) >= 0:
        return None
    kind = f"loses.{key.kind}"
    if key == _LIFE:
        left = theirs.state.sides[theirs.player].life + value
        return Claim(kind, (), {"life": left}) if left > 0 and found.least(key) == value else None
    if not key.card:
        return Claim(kind, (), {"cores": -value})
    return Claim(
        kind, (key.card,), battle_numbers(found, -1) if key == Key("card", own_fighter(theirs)) else {}
    )
