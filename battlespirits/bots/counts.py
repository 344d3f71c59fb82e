"""What the judgement of a position sees: counts for each player, at the start of a main step."""

from functools import cache
from typing import NamedTuple

from battlespirits.bots.race import all_cores, spirits
from battlespirits.bots.worth import bp_with, has_flash, level_worths, trigger_worth, usual_worth, worth
from battlespirits.cards.language import steps
from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.model import Card
from battlespirits.engine.price import reduced
from battlespirits.engine.state import Side, State, opponent

_SHORT_DECK = 25


class _Traits(NamedTuple):
    quality: int  # its worth, beyond that of a plain card
    entering: int  # what playing it brings at once
    attacking: int
    flash: bool
    removes: bool
    crush: bool


@cache
def _traits(card: Card) -> _Traits:
    used = max((usual_worth(effect) for _, effect in card.magic), default=0)
    return _Traits(
        (worth(card) - 125) // 10 if card.levels else 0,
        (used or trigger_worth(card, "summoned")) // 10,
        trigger_worth(card, "attacks", len(card.levels)) // 10,
        has_flash(card),
        any(isinstance(part, steps.Destroy) for part in parts_of(*card.effects)),
        "crush" in card.keywords,
    )


def counts(state: State, side: Side) -> dict[str, int]:
    """The same names in the same order, whatever the position."""
    enemy, moving = state.sides[opponent(side.player)], side.player == state.active
    cores = all_cores(side) + (not moving)
    own = spirits(side)
    free = cores - len(own)
    # Only the waiting player's exhausted spirits will miss the next attack step against them.
    guards = [bp_with(u.card, u.cores) for u in spirits(enemy) if not (moving and u.exhausted)]
    wall = max(guards, default=0)
    at_home = sorted([bp_with(u.card, u.cores) for u in own if not u.exhausted], reverse=True)
    reach = [bp_with(unit.card, free // 2 + 1) for unit in own]
    traits = [_traits(unit.card) for unit in own]
    symbols = sum([len(unit.card.symbols) for unit in own if not (moving and unit.exhausted)])

    hand = _hand(side, free, side.reserve + sum([unit.cores - unit.card.min_cores for unit in side.field]))
    short = enemy.life + len(guards) - symbols
    short_at_best = short - hand["spirits within reach"]
    appetite = sum([unit.card.levels[-1].cores for unit in side.field]) + hand.pop("prices")
    deck_lack = max(0, _SHORT_DECK - len(enemy.deck))
    return hand | {
        "life": min(side.life, 8),
        **{f"life {life} or less": side.life <= life for life in (1, 2, 3, 4)},
        "attackers short": max(-2, min(short, 8)),
        "no attacker short": short <= 0,
        **{f"at best {n} short": short_at_best <= n for n in (-1, 0, 1, 2, 3)},
        "cores": min(cores, 24),
        "early cores": min(cores, 8),
        "useful cores": min(cores, appetite, 24),
        "reserve": min(side.reserve, 12),
        "spirits": min(len(own), 12),
        "first spirits": min(len(own), 3),
        "any spirit": bool(own),
        "exhausted spirits": min(len(own) - len(at_home), 8),
        "held down": sum([unit.exhausted and unit.skip_refresh for unit in own]),
        "more symbols": sum([len(unit.card.symbols) - 1 for unit in own]),
        "spirit quality": sum([each.quality for each in traits]),
        "when attacks": sum([each.attacking for each in traits]),
        "levels": sum([level_worths(u.card)[max(1, u.card.level_with(u.cores)) - 1] for u in side.field])
        // 10,
        "best blocker": min(20, sum(at_home[:1]) // 1000),
        "second blocker": min(20, sum(at_home[1:2]) // 1000),
        "best BP": min(20, max(reach, default=0) // 1000),
        "total BP": min(80, sum(reach) // 1000),
        "spirits above every blocker": min(sum([bp > wall for bp in reach]), enemy.life),
        "any blocker can be beaten": any(bp_with(unit.card, free + 1) > wall for unit in own),
        "nexuses": min(len(side.field) - len(own), 8),
        "burst": side.burst is not None,
        "works from the trash": min(4, sum([bool(card.off_field) for card in side.trash])),
        "trash": min(len(side.trash), 20),
        "short opposing deck": deck_lack,
        "last opposing cards": max(0, 8 - len(enemy.deck)),
        "no opposing deck": not enemy.deck,
        "crush": min(3, sum([each.crush for each in traits])),
    }


def _hand(side: Side, free: int, at_once: int) -> dict[str, int]:
    """The player can spend `free` cores in their next main step, and `at_once` in a battle before it."""
    held = magic = playable = flashes = removal = entering = quality = best = 0
    prices = []
    for card in side.hand:
        traits, price = _traits(card), reduced(card, card.cost, side.symbols) + card.min_cores
        if card.type == "spirit":
            held += 1
            quality += traits.quality
            prices.append(price)
        magic += card.type == "magic"
        flashes += traits.flash and price <= at_once
        if price <= free:
            playable += 1
            removal += traits.removes
            entering += traits.entering
            best = max(best, traits.quality + traits.entering)
    newcomers, left = 0, free
    for price in sorted(prices):
        left -= price
        newcomers += left >= 0
    return {
        "prices": sum(prices),
        "spirits in hand": min(held, 8),
        "spirits within reach": min(newcomers, 6),
        "quality in hand": min(quality, 80),
        "magic in hand": min(magic, 8),
        "nexuses in hand": min(len(side.hand) - held - magic, 8),
        "first cards in hand": min(len(side.hand), 2),
        "playable cards": min(playable, 8),
        "playable removal": min(removal, 3),
        "playable effects": min(entering, 40),
        "best playable card": best,
        "flashes ready": min(flashes, 3),
        "any flash ready": bool(flashes),
        "bursts in hand": min(2, sum([card.burst is not None for card in side.hand])),
    }
