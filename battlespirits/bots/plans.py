"""Plans for a main step: which cards to play, in what order, and what the cores left over can do."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from battlespirits.bots import layout
from battlespirits.bots.effects import best_targets, gain, sidelines
from battlespirits.bots.race import DECISIVE, danger, ready, slack
from battlespirits.bots.worth import CARD, has_flash, usual_worth, worth
from battlespirits.cards.model import Card
from battlespirits.cards.steps import Step, Targeted
from battlespirits.engine import piles
from battlespirits.engine.actions import END, Action, Play, SetBurst
from battlespirits.engine.cost import reduced_cost
from battlespirits.engine.magic import steps_now
from battlespirits.engine.playing import uses
from battlespirits.engine.state import Side, Source, State, Unit, opponent

_BEAM = 6  # plans kept at each length
_LONGEST = 6
_IN_HAND = 45  # a spirit that is not played now can still be played later
_NEXUS_IN_HAND = 25
_FLASH_AFFORDABLE = 15


class Use(NamedTuple):
    """One way to play a card in the main step."""

    card: Card
    effect: int | None
    gain: int
    bodies: int  # attackers that it adds, and blockers that it takes away


class Plan(NamedTuple):
    uses: tuple[Use, ...] = ()
    focus: int | None = None  # the uid of a unit that gets cores before any other


def best_use(state: State, player: int, card: Card) -> Use | None:
    """None for a card that cannot be played in the main step, or would do nothing."""
    if card.type != "magic":
        entering = card.triggers.get("summoned" if card.type == "spirit" else "placed", ())
        value, bodies = (
            worth(card) - (_IN_HAND if card.type == "spirit" else _NEXUS_IN_HAND),
            int(card.type == "spirit"),
        )
        for number, trigger in entering:
            if trigger.about_itself:
                more, cleared = _resolving(state, Source(player, card, number), trigger.steps)
                value, bodies = value + more, bodies + cleared
        return Use(card, None, value, bodies)
    allowed, best = uses(state, card, "main"), None
    for index in allowed:
        source = Source(player, card, card.magic[index - 1][0])
        if live := steps_now(state, source):
            value, bodies = _resolving(state, source, live)
            # A card with no other moment to wait for is not worth keeping, and a spare copy less so.
            kept = (
                CARD // max(1, state.sides[player].hand.count(card)) if has_flash(card) or card.burst else 0
            )
            if value > 0 and (best is None or value - kept > best.gain):
                best = Use(card, index if len(allowed) > 1 else None, value - kept, bodies)
    return best


def _resolving(state: State, source: Source, effect: tuple[Step, ...]) -> tuple[int, int]:
    """An effect's gain, and how many opposing blockers it takes away."""
    value = cleared = 0
    for step in effect:
        if isinstance(step, Targeted):
            for more, unit in best_targets(state, source, step):
                value += more
                cleared += unit.owner != source.player and sidelines(state, step, unit)
        else:
            value += gain(state, source, (step,))
    return value, cleared


def price(state: State, player: int, card: Card) -> int:
    """The cores that playing a card from the hand takes, those that go on it included."""
    return reduced_cost(state, player, card, in_hand=True) + card.min_cores


class _Draft(NamedTuple):
    """A plan, with an imagined board on which its cards have been played."""

    uses: tuple[Use, ...]
    state: State
    spare: int

    def then(self, use: Use) -> "_Draft | None":
        player, card = self.state.active, use.card
        left = self.spare - price(self.state, player, card)
        if left < 0 or card not in self.state.sides[player].hand:
            return None
        state = self.state.copy()
        side = state.sides[player]
        side.hand = piles.without(side.hand, card)
        if card.type != "magic":
            state.last_uid += 1
            side.field.append(Unit(state.last_uid, player, card, card.min_cores))
        return _Draft((*self.uses, use), state, left)

    def rating(self, needed: int) -> int:
        """`needed` is how many more bodies would win the game this turn."""
        state, player = self.state, self.state.active
        side = state.sides[player]
        value = sum(use.gain for use in self.uses) + layout.lay_out(state, player, self.spare).worth
        if state.turn > 1 and sum(use.bodies for use in self.uses) >= needed:
            return value + DECISIVE
        if any(has_flash(card) and price(state, player, card) <= self.spare for card in side.hand):
            value += _FLASH_AFFORDABLE
        cleared = sum(use.bodies - (use.card.type == "spirit") for use in self.uses)
        return value - danger(state, player, len(ready(side)) + cleared) // 2


def ranked_plans(state: State) -> list[Plan]:
    """The turn player's plans, best first. None of them gives up a card on the field."""
    side, needed = state.sides[state.active], slack(state)
    choices = [use for card in dict.fromkeys(side.hand) if (use := best_use(state, side.player, card))]
    beam = [_Draft((), state, layout.spare(side))]
    rated = [(beam[0].rating(needed), beam[0])]
    for _ in range(_LONGEST):
        # Of the orders in which the same cards can be played, the cheapest is kept: that builds symbols.
        cheapest: dict[tuple[str, ...], _Draft] = {}
        for draft in filter(None, (draft.then(use) for draft in beam for use in choices)):
            cards = tuple(sorted(use.card.id for use in draft.uses))
            if cards not in cheapest or draft.spare > cheapest[cards].spare:
                cheapest[cards] = draft
        longer = sorted(((draft.rating(needed), draft) for draft in cheapest.values()), key=lambda r: -r[0])
        rated += longer
        beam = [draft for _, draft in longer[:_BEAM]]
    return [Plan(draft.uses) for _, draft in sorted(rated, key=lambda r: -r[0])]


def outcome(state: State, plan: Plan) -> tuple[Side, layout.Layout]:
    """The turn player's side once the plan's cards are played, and where its cores then go."""
    draft = _Draft((), state, layout.spare(state.sides[state.active]))
    for use in plan.uses:
        draft = draft.then(use) or draft
    return draft.state.sides[state.active], layout.lay_out(draft.state, state.active, draft.spare, plan.focus)


def first_move(state: State, plan: Plan) -> Action:
    """Cards come first, then the burst, then cores. A card enters with the cores that it is to keep."""
    side = state.sides[state.active]
    _, goal = outcome(state, plan)
    if not plan.uses:
        return burst_to_set(state) or layout.next_move(state, side, goal) or END
    card, effect, _, _ = plan.uses[0]
    cost = reduced_cost(state, side.player, card, in_hand=True)
    placed = goal.cores[state.last_uid + 1] if card.type != "magic" else 0
    cores = list(islice(layout.surplus(side, goal), cost + placed))
    if placed and goal.soul == state.last_uid + 1 and "soul" not in cores and layout.soul_can_leave(side):
        # It goes in place of a core from its own holder, if that gives any, so that the holder lives.
        holder = next((state.ref(unit) for unit in side.field if unit.uid == side.soul), None)
        cores.remove(holder if holder and holder in cores else cores[-1])
        cores.append("soul")
    return Play(card.id, effect, layout.bundle(cores[:cost]), layout.bundle(cores[cost:]))


def burst_to_set(state: State) -> SetBurst | None:
    """The turn player's strongest burst that can happen, unless one that can is set already."""
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if side.burst_set or (side.burst and _can_fire(side.burst, enemy.deck_list)):
        return None
    best, most = None, 0
    for card in side.hand:
        if card.burst and _can_fire(card, enemy.deck_list):
            value = sum(map(usual_worth, card.burst[1].steps))
            if value > most:
                best, most = card, value
    return SetBurst(best.id) if best else None


@lru_cache(maxsize=256)
def _can_fire(card: Card, opposing_list: tuple[Card, ...]) -> bool:
    """The list is empty where it is not public."""
    if card.burst is None or card.burst[1].burst != "summon_effect_resolved" or not opposing_list:
        return True
    return any(e.about_itself for other in opposing_list for _, e in other.triggers.get("summoned", ()))
