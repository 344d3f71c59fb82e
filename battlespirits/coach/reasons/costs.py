"""What the other move would cost: what the opponent can make of it, whatever the player then does openly."""

from collections.abc import Sequence
from typing import NamedTuple

from battlespirits.coach.reasons.facts import Fact, battle_numbers, own_fighter
from battlespirits.coach.reasons.forecast import (
    ALL_OUT,
    Forecast,
    Steps,
    all_out,
    at_once,
    card_of,
    does_nothing,
    forecast,
)
from battlespirits.coach.reasons.outcome import Key, Outcome
from battlespirits.coach.reasons.prospect import Prospect
from battlespirits.coach.reasons.reason import Claim, Surprise
from battlespirits.engine.actions import END, PASS, Play, Yes
from battlespirits.engine.state import opponent

_GAME, _LIFE, _GIFTS = Key("game"), Key("life"), Key("gifts")
_GRAVE, _SAVES = ("card", "life"), ("keeps", "shields")
_SLIGHT = ("keeps.drop", "keeps.spent")  # told only where the move does nothing to tell of


class Cost(NamedTuple):
    claim: Claim
    key: Key
    mood: str
    barring: frozenset[Surprise]


def cost_of(theirs: Prospect, ours: Prospect, ranked: Sequence[Fact], close: bool) -> Cost | None:
    """The worst that is sure, and that the better move avoids.

    Of a `close` rival, only what makes it no rival: a lost game, or a card thrown away.
    """
    state, player = ours.state, ours.player
    steps = Steps(theirs.steps.move)
    found = forecast(state, steps, opponent(player))
    # What only could happen is true whatever else could.
    mood, barring = ("could", frozenset[Surprise]()) if found.chosen else ("would", frozenset(found.barring))
    if ours.sure(_GAME) == 0 and found.most(_GAME) < 0 and not found.lucky:
        return Cost(Claim("loses.game"), _LIFE, mood, barring)
    if ours.steps.move in (PASS, END) and does_nothing(state, steps.move):
        return Cost(Claim("idle"), Key("idle"), "would", frozenset())
    if close:
        return None
    if player != state.active:
        attacks = all_out(state, steps)
        if attacks.least(ALL_OUT) and not attacks.lucky and not all_out(state, ours.steps).least(ALL_OUT):
            return Cost(Claim("loses.turn"), ALL_OUT, "could", frozenset())

    keys = [fact.key for fact in ranked if fact.key.kind in _GRAVE and fact.claim.kind.startswith(_SAVES)]
    # That one card leaves too little for another tells nothing, unless the better order plays both.
    if theirs.move.kind in ("play", "use") and theirs.move.cards[0] in ours.cards:
        played = (card_of(ours.steps.move, state, player), *ours.cards)
        keys += [Key("priced_out", card) for card in played]
    if all(fact.claim.kind.startswith(("keeps", "guards")) or not fact.differs for fact in ranked):
        keys += [fact.key for fact in ranked if fact.claim.kind in _SLIGHT]
        keys += [_GIFTS] * (ours.sure(_GIFTS) == 0)
    # A card that is kept back would not have helped, if as much is lost with it.
    shared = []
    if ranked and ranked[0].key.kind in ("held", "burst") and not found.chosen:
        shared = [key for key in (Key("card", own_fighter(ours)), _LIFE) if ours.sure(key) == found.most(key)]
    paid = at_once(state, steps.move)
    for key in (*shared, *keys):
        if key not in shared and (claim := _price(theirs, paid, key)):
            return Cost(claim, key, "would", frozenset())
        if not found.lucky and (claim := _loss(theirs, found, key)):
            return Cost(claim, key, "still" if key in shared else mood, barring)
    return None


def _price(theirs: Prospect, paid: Outcome, key: Key) -> Claim | None:
    """What nothing that follows can spare the player."""
    if paid[key] >= 0:
        return None
    if key.kind == "spent":
        return Claim("pays.cores", (), {"cores": -paid[key]})
    if key.kind == "drop":
        return Claim("pays.level", (key.card,))
    # A card that falls although the move has only been paid for has given its last cores.
    move = theirs.steps.move
    sources = move.pay.field if isinstance(move, Play | Yes) and move.pay else ()
    if key.kind == "card" and any(ref.card == key.card for ref, _ in sources):
        return Claim("pays.card", (key.card,))
    return None


def _loss(theirs: Prospect, found: Forecast, key: Key) -> Claim | None:
    if (value := found.most(key)) >= 0:
        return None
    match key.kind:
        case "life" if (left := theirs.state.sides[theirs.player].life + value) > 0:
            return Claim("loses.life", (), {"life": left}) if found.least(key) == value else None
        case "gifts" if found.least(Key("takes")) > 0:
            return Claim("loses.gifts", (), {"cores": -value})
        case "card":
            numbers = battle_numbers(found, -1) if key.card == own_fighter(theirs) else {}
            is_trade = numbers and numbers["bp"] == numbers["opposing"] and found.least(Key("rivals")) > 0
            return Claim("loses.trade" if is_trade else "loses.card", (key.card,), numbers)
        case "priced_out":
            return Claim("loses.priced_out", (key.card,))
    return None
