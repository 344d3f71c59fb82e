"""What a player can do in a flash window: magic, Swift and Awaken."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from battlespirits.bots import layout
from battlespirits.bots.effects import gain
from battlespirits.bots.plans import price
from battlespirits.bots.race import DECISIVE, ready, slack
from battlespirits.bots.worth import CARD, bp_with, has_flash, worth
from battlespirits.cards.model import Card
from battlespirits.cards.steps import ChangeBP
from battlespirits.engine import cores, piles
from battlespirits.engine.actions import NO_CORES, PASS, Action, Awaken, Cores, Loss, Play
from battlespirits.engine.cost import Bill, default_payment, reduced_cost
from battlespirits.engine.derived import bp, has_keyword
from battlespirits.engine.magic import steps_now
from battlespirits.engine.playing import magic_source, plays, uses
from battlespirits.engine.state import RESERVE, SPENT, Source, State, Unit, opponent

_LEVEL_LOST = 10


def fighter(state: State, player: int) -> Unit | None:
    """The player's spirit in the battle."""
    if state.battle is None:
        return None
    return state.unit(state.battle.attacker if player == state.active else state.battle.blocker)


def payment(state: State, player: int, cost: int) -> Cores | None:
    """Cores for a magic card, or None if it would cost a card on the field.

    Levels are given up only as needed: those of exhausted spirits first, and the battling spirit's last.
    """
    side, own = state.sides[player], fighter(state, player)
    kept = {unit.uid: unit.card.levels[unit.card.level_with(unit.cores) - 1].cores for unit in side.field}
    goal = layout.Layout(kept | {RESERVE: 0}, None, 0)
    givers = sorted(side.field, key=lambda unit: (unit is not own, unit.exhausted))
    while len(found := list(islice(layout.surplus(side, goal), cost))) < cost:
        if not givers:
            return None
        unit = givers.pop()
        goal.cores[unit.uid] = layout.floor(unit)
    return layout.bundle(found)


def harm(state: State, losses: tuple[Loss, ...]) -> int:
    """What the levels and cards lost by a payment are worth."""
    total = 0
    for loss in losses:
        unit = state.find(loss.card)
        assert unit is not None
        if not loss.after:
            total += worth(unit.card)
        else:
            total += CARD * 2 if unit is fighter(state, unit.owner) else _LEVEL_LOST
    return total


def magic_gain(state: State, source: Source) -> int:
    """The gain from one of a magic card's effects, which is nothing while its condition fails."""
    return gain(state, source, live) if (live := steps_now(state, source)) else 0


def boost(state: State, player: int) -> int:
    """The most BP that an affordable card in the hand adds to a spirit in a flash window."""
    side, most = state.sides[player], 0
    for card in side.hand:
        for _, effect in card.magic:
            step = effect.steps[0]
            if isinstance(step, ChangeBP) and "flash" in effect.timing and abs(step.amount) > most:
                most = abs(step.amount) if price(state, player, card) <= layout.spare(side) else most
    return most


def choose_flash(state: State, player: int) -> Action:
    """The trick that gains more than the card is worth, if there is one."""
    if awakening := winning_awaken(state, player):
        return awakening
    best: Action = PASS
    best_gain = 0
    for card in state.sides[player].hand:
        if has_flash(card):
            for value, play in _plays(state, player, card):
                if value > best_gain:
                    best, best_gain = play, value
    return best


def _plays(state: State, player: int, card: Card) -> list[tuple[int, Play]]:
    cost = reduced_cost(state, player, card, in_hand=True)
    if card.type != "magic":
        paid = default_payment(state, player, Bill(card, cost, reserve_only=True))
        return [(_swift_gain(state, player), Play(card.id, None, *paid))] if paid else []
    if cost > layout.spare(state.sides[player]):
        return []
    allowed, rated = uses(state, card, "flash"), []
    for index in allowed:
        value = magic_gain(state, Source(player, card, card.magic[index - 1][0])) - CARD
        if value > 0 and (pay := payment(state, player, cost)) is not None:
            losses = cores.losses(state, player, pay)
            play = Play(card.id, index if len(allowed) > 1 else None, pay, NO_CORES, losses)
            rated.append((value - harm(state, losses), play))
    return rated


def flash_plays(state: State, player: int) -> Iterator[Play]:
    """Each play that does any good, however little, and those that put the soul core's payment to use."""
    side = state.sides[player]
    soul_counts = side.soul != SPENT and any("soul_paid_for_magic" in u.card.triggers for u in side.field)
    for play in plays(state, player, side.hand, "flash"):
        assert isinstance(play, Play) and play.pay is not None
        cost, swift = play.pay.total, play.place is not None and play.place.total > 0
        pay = None if swift else payment(state, player, cost)
        if swift or _does_good(state, player, play):
            yield play if pay is None else replace(play, pay=pay, losses=cores.losses(state, player, pay))
        rest = payment(state, player, cost - 1) if pay and cost and soul_counts else None
        if rest and not rest.soul:
            pay = rest._replace(soul=True)
            yield replace(play, pay=pay, losses=cores.losses(state, player, pay))


def _does_good(state: State, player: int, play: Play) -> bool:
    card = piles.named(state.sides[player].hand, play.card)
    assert card is not None
    return magic_gain(state, magic_source(state, player, card, play, "flash")) > 0


def _swift_gain(state: State, player: int) -> int:
    """The cores come back at the next refresh, so a defender loses nothing by it; an attacker waits."""
    if player != state.active:
        return DECISIVE if slack(state) <= 0 else CARD
    return DECISIVE if slack(state) == 1 or not ready(state.sides[player]) else 0


def awakenings(state: State, player: int) -> list[Awaken]:
    """Each level that a blocked or blocking spirit can reach on the others' spare cores, lowest first.

    Cores only ever move towards that spirit, so Awaken cannot cycle.
    """
    side, own = state.sides[player], fighter(state, player)
    if own is None or "awaken" not in own.card.keywords or not has_keyword(state, own, "awaken"):
        return []
    if fighter(state, opponent(player)) is None:
        return []
    donors = sorted(
        (u for u in side.field if u is not own and u.card.type == "spirit"), key=lambda u: not u.exhausted
    )
    most = own.card.levels[-1].cores
    spare = [state.ref(u) for u in donors for _ in range(min(most, u.cores - layout.floor(u)))]
    return [
        Awaken(state.ref(own), layout.bundle(spare[: needed - own.cores]))
        for needed, _ in own.card.levels
        if 0 < needed - own.cores <= len(spare)
    ]


def winning_awaken(state: State, player: int) -> Awaken | None:
    """The smallest Awaken that wins a battle which would be lost or tied."""
    if state.battle is None or state.battle.stage != "blocked":
        return None
    options = awakenings(state, player)
    own, rival = fighter(state, player), fighter(state, opponent(player))
    if not options or own is None or rival is None or (lack := bp(state, rival) - bp(state, own)) < 0:
        return None
    now = bp_with(own.card, own.cores)
    for option in options:
        if bp_with(own.card, own.cores + option.cores.total) - now > lack:
            return option
    return None
