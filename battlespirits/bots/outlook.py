"""How likely a player is to win, judged at the start of a main step from a few counts."""

from math import isqrt

from battlespirits.bots.layout import price
from battlespirits.bots.race import all_cores
from battlespirits.bots.weights import WEIGHTS
from battlespirits.bots.worth import bp_with, worth
from battlespirits.engine.state import Side, State, opponent

WON = 1000


def chances(state: State, player: int) -> int:
    """From 0 for a lost game to WON."""
    if state.result:
        return WON // 2 if state.result.winner is None else WON * (state.result.winner == player)
    odds = 0
    for column, facts in enumerate(features(state)):
        for name, amount in facts.items():
            odds += WEIGHTS[name][column] * amount
    if player != state.active:
        odds = -odds
    # Close to the logistic curve of odds / 1000, in whole numbers.
    return WON // 2 + (WON // 2) * odds // isqrt(odds * odds + 3_000_000)


def features(state: State) -> tuple[dict[str, int], dict[str, int]]:
    """The counts for the turn player, and for the one who waits."""
    mover, waiter = state.sides[state.active], state.sides[opponent(state.active)]
    return _counts(state, mover, waiter), _counts(state, waiter, mover)


def _counts(state: State, side: Side, enemy: Side) -> dict[str, int]:
    moving = side.player == state.active
    cores = all_cores(side) + (not moving)
    spirits = tired = quality = nexuses = top = crush = appetite = 0
    for unit in side.field:
        card = unit.card
        appetite += card.levels[-1].cores
        if card.type == "spirit":
            spirits += 1
            tired += unit.exhausted
            quality += worth(card) - 125
            crush += "crush" in card.keywords
        else:
            nexuses += 1
    spare = cores - spirits
    guards = [u for u in enemy.field if u.card.type == "spirit" and not (moving and u.exhausted)]
    wall = max([bp_with(u.card, u.cores) for u in guards], default=0)
    superior = 0
    for unit in side.field:
        reach = bp_with(unit.card, spare // 2 + 1)
        top = max(top, reach)
        superior += reach > wall

    held = magic = newcomers = 0
    prices = []
    for card in side.hand:
        if card.type == "spirit":
            held += 1
            prices.append(price(side, card))
        magic += card.type == "magic"
    for needed in sorted(prices):
        spare -= needed
        newcomers += spare >= 0
    attackers = spirits + newcomers - tired * moving
    short = max(0, 25 - len(enemy.deck))
    return {
        f"life {min(side.life, 5)}": 1,
        f"attackers short {max(-1, min(5, enemy.life + len(guards) - attackers))}": 1,
        "early cores": min(cores, 8),
        "useful cores": min(cores, appetite + sum(prices)),
        "spirits": spirits,
        "first spirits": min(spirits, 3),
        "exhausted spirits": tired,
        "spirit quality": quality // 10,
        "best BP": top // 1000,
        "spirits above every blocker": min(superior, enemy.life),
        "nexuses": nexuses,
        "spirits in hand": held,
        "spirits within reach": newcomers,
        "magic in hand": magic,
        "nexuses in hand": len(side.hand) - held - magic,
        "burst": side.burst is not None,
        "short opposing deck": short,
        "last opposing cards": max(0, 8 - len(enemy.deck)),
        "crush on a short deck": min(crush, 3) * short,
    }
