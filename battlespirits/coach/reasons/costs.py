"""What the other move would cost: what the opponent can make of it, whatever the player then does openly."""

from collections.abc import Sequence
from typing import NamedTuple

from battlespirits.coach.reasons.facts import Fact, battle_numbers, own_fighter
from battlespirits.coach.reasons.forecast import ALL_OUT, Steps, all_out, card_of, forecast
from battlespirits.coach.reasons.outcome import Key
from battlespirits.coach.reasons.prospect import Prospect
from battlespirits.coach.reasons.reason import Claim
from battlespirits.engine.actions import Play, Use
from battlespirits.engine.state import opponent

_GAME, _LIFE = Key("game"), Key("life")


class Cost(NamedTuple):
    claim: Claim
    key: Key
    mood: str
    hidden: bool


def cost_of(theirs: Prospect, ours: Prospect, ranked: Sequence[Fact]) -> Cost | None:
    """The worst that is sure, and that the better move avoids."""
    state, player = ours.state, ours.player
    steps = theirs.steps if isinstance(theirs.steps.move, Play | Use) else Steps(theirs.steps.move)
    found = forecast(state, steps, opponent(player))
    mood = "could" if found.chosen else "would"
    if ours.sure(_GAME) == 0 and found.most(_GAME) < 0 and not found.lucky:
        return Cost(Claim("loses.game"), _LIFE, mood, found.hidden)
    if player != state.active:
        attacks = all_out(state, steps)
        if attacks.least(ALL_OUT) and not attacks.lucky and not all_out(state, ours.steps).least(ALL_OUT):
            return Cost(Claim("loses.turn"), ALL_OUT, "could", attacks.hidden)
    if found.lucky or not found.ends:
        return None

    keys = [fact.key for fact in ranked if fact.claim.kind in ("keeps.card", "keeps.life")]
    played = (card_of(deed, state, player) for deed in (ours.steps.move, *ours.steps.plan))
    keys += [Key("priced_out", card) for card in played]
    if ranked and ranked[0].claim.kind in ("keeps.held", "keeps.burst") and ours.kind != "main":
        # The card that is kept back would not have helped: the same is lost with it.
        keys = [key for key in (Key("card", own_fighter(ours)), _LIFE) if ours.sure(key) == found.most(key)]
        mood = "could" if found.chosen else "still"
    for key in keys:
        if (value := found.most(key)) >= 0 or (key == _LIFE and found.least(key) != value):
            continue
        if key == _LIFE:
            if (left := state.sides[player].life + value) <= 0:
                continue
            claim = Claim("loses.life", (), {"life": left})
        else:
            lost_in_battle = key == Key("card", own_fighter(theirs))
            claim = Claim(
                f"loses.{key.kind}", (key.card,), battle_numbers(found, -1) if lost_in_battle else {}
            )
        return Cost(claim, key, mood, found.hidden)
    return None
