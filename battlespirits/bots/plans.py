"""Plans for a main step: which cards to play and in what order, found by playing them in a copy."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from battlespirits.bots import layout
from battlespirits.bots.answers import given_up
from battlespirits.bots.race import slack
from battlespirits.bots.tally import tally
from battlespirits.bots.trying import Budget, Care, pending, take, tried
from battlespirits.bots.worth import CARD, has_flash, trigger_worth, usual_worth, worth
from battlespirits.cards.model import Card
from battlespirits.engine.actions import END, SOUL, Action, MoveCores, Play, SetBurst, Use
from battlespirits.engine.machine import exact
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.state import State, opponent

_HOPELESS = 25  # a deed that loses more is not the start of anything
_BEAM = 2  # plans kept at each length
_LONGEST = 6
_IN_PLAY = 25  # a card is at work a turn sooner than if it were kept
_FLASH_AFFORDABLE = 15
_GIVING_UP = 4  # a card that is given up to pay is missed by one part in so many more than its worth
_WORTH_USING = 5  # so that an effect which costs nothing is not used for nothing
_CARE = Care(depth=1)

Deed = Play | Use


class Plan(NamedTuple):
    deeds: tuple[Deed, ...] = ()  # each without its cores, but for whether the soul core pays
    focus: int | None = None  # the uid of a unit that gets cores before any other


class Draft(NamedTuple):
    """A plan, the game in which it has been carried out, and how good that looks."""

    plan: Plan
    state: State
    rating: int
    regret: int = 0


def deeds(state: State) -> dict[Deed, Deed]:
    """What the turn player can play or use now, by how a plan names it."""
    asked = pending(state)
    found: dict[Deed, Deed] = {}
    for option in asked.plays(state) if isinstance(asked, MainStep) else ():
        if isinstance(option, Use):
            found[option] = option
        elif isinstance(option, Play):
            name = Play(option.card, option.effect, ascend=option.ascend)
            # The second way to play a card is the one with the soul core.
            found[replace(name, pay=SOUL) if name in found else name] = option
    return found


def laid_out(state: State, focus: int | None = None) -> tuple[State, layout.Layout]:
    """A copy with the turn player's cores where they should lie."""
    after = state.copy()
    goal = layout.lay_out(state, state.active, focus)
    layout.impose(after.sides[state.active], goal)
    return after, goal


def _rating(state: State) -> int:
    player = state.active
    if state.result:
        return tally(state, player)
    after, goal = laid_out(state)
    side, spare = state.sides[player], layout.spare(state, player)
    # The tally has a quarter of what the levels are worth.
    value = tally(after, player) + goal.worth * 3 // 4 + _IN_PLAY * len(side.field)
    if any(has_flash(card) and layout.price(side, card) <= spare for card in side.hand):
        value += _FLASH_AFFORDABLE
    return value


def _may_be_worth_it(state: State, option: Deed) -> bool:
    """A card is given up to pay only for a much better one, or where the game may be won."""
    if isinstance(option, Use) or option.ascend or not (lost := given_up(state, option)):
        return True
    card = state.pool.card(option.card)
    assert card is not None
    return worth(card) + trigger_worth(card, "summoned") > lost + CARD or 0 < slack(state) <= 1


def _longer(draft: Draft, useless: set[Deed], budget: Budget) -> list[Draft]:
    """Each plan with one more deed. One that proves `useless` is not tried again."""
    found = []
    for name, option in deeds(draft.state).items():
        if budget.left <= 0 and draft.plan.deeds:
            break
        if name in useless or not _may_be_worth_it(draft.state, option):
            continue
        after = tried(draft.state, option, budget, _CARE)
        regret = draft.regret + (
            given_up(draft.state, option) // _GIVING_UP if isinstance(option, Play) else _WORTH_USING
        )
        for _ in range(3):  # rating takes as long as so many moves
            budget.spend(after)
        found.append(Draft(Plan((*draft.plan.deeds, name)), after, _rating(after) - regret, regret))
        if found[-1].rating < draft.rating - _HOPELESS and slack(after) >= slack(draft.state):
            useless.add(name)
    return found


def ranked_plans(state: State, budget: Budget) -> list[Draft]:
    """The turn player's plans, best first."""
    if not any(_may_be_worth_it(state, option) for option in deeds(state).values()):
        return [Draft(Plan(), state, 0)]
    rated = beam = [Draft(Plan(), state, _rating(state))]
    useless: set[Deed] = set()
    for _ in range(_LONGEST):
        # Of the orders in which the same cards can be played, the best is kept: that builds symbols.
        best: dict[tuple[str, ...], Draft] = {}
        for draft in sorted(
            (each for short in beam for each in _longer(short, useless, budget)), key=_worst_last
        ):
            best.setdefault(tuple(sorted(str(deed.card) for deed in draft.plan.deeds)), draft)
        longer = list(best.values())
        rated = rated + longer
        longer = [draft for draft in longer if draft.plan.deeds[-1] not in useless]
        beam = longer[:_BEAM]
        # What leaves most cores may lead furthest, though it looks poor so far.
        beam += sorted(longer[_BEAM:], key=lambda draft: draft.state.sides[state.active].spent)[:1]
    return sorted(rated, key=_worst_last)


def _worst_last(draft: Draft) -> int:
    return -draft.rating


def first_move(state: State, draft: Draft) -> Action:
    """Cards come first, then the burst, then cores."""
    plan = draft.plan
    if not plan.deeds:
        return burst_to_set(state) or core_move(state, plan.focus) or END
    if (option := deeds(state).get(plan.deeds[0])) is None:
        # The plan was made with the cores in their usual places.
        return core_move(state, None) or END
    return _with_its_cores(state, option, draft) if isinstance(option, Play) else option


def core_move(state: State, focus: int | None) -> MoveCores | None:
    """The next move towards the layout, unless some effect makes it cost a card."""
    side = state.sides[state.active]
    if (move := layout.next_move(state, side, layout.lay_out(state, side.player, focus))) is None:
        return None
    after = state.copy()
    take(after, move, Budget(0))
    return move if len(after.sides[side.player].field) >= len(side.field) else None


def _with_its_cores(state: State, play: Play, draft: Draft) -> Action:
    """The play, paid from cores that are not wanted where they lie. A card enters with all its own."""
    assert play.pay is not None and play.place is not None
    side, uid, cost = state.sides[state.active], state.last_uid + 1, play.pay.total
    if play.ascend or play.pay.soul or given_up(state, play) or draft.state.result:
        return play
    goal = layout.lay_out(draft.state, side.player, draft.plan.focus)
    goal = goal._replace(cores={unit.uid: layout.floor(state, unit) for unit in side.field} | goal.cores)
    placed = max(goal.cores.get(uid, 0), play.place.total)
    cores = list(islice(layout.surplus(side, goal), cost + placed))
    if placed and cores and goal.soul == uid and "soul" not in cores and layout.soul_can_leave(state, side):
        # It goes in place of a core from its own holder, if that gives any, so that the holder lives.
        holder = next((state.ref(unit) for unit in side.field if unit.uid == side.soul), None)
        cores.remove(holder if holder and holder in cores else cores[-1])
        cores.append("soul")
    try:
        found = exact(
            state, Play(play.card, play.effect, layout.bundle(cores[:cost]), layout.bundle(cores[cost:]))
        )
    except Refusal:
        return play
    assert isinstance(found, Play)
    if given_up(state, found):
        return play
    entering = draft.state.unit(uid)
    plain = entering and "when summoned" not in entering.card.abilities
    if found.losses != play.losses and not plain and not _does_as_much(state, found, play):
        return play
    return found


def _does_as_much(state: State, play: Play, planned: Play) -> bool:
    """The levels that a payment takes may be those that the card's effect needs."""
    ours, theirs = (tried(state, each, Budget(5000), _CARE) for each in (play, planned))
    return _rating(ours) >= _rating(theirs)


def burst_to_set(state: State) -> SetBurst | None:
    """The turn player's strongest burst that can happen, unless one that can is set already."""
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if side.burst_set or not (held := [card for card in side.hand if card.burst]):
        return None
    if side.burst and _can_fire(side.burst, enemy.deck_list):
        return None
    live = [card for card in held if _can_fire(card, enemy.deck_list)]
    best = max(live, key=lambda card: usual_worth(card.burst[1]) if card.burst else 0, default=None)
    return SetBurst(best.id) if best else None


@lru_cache(maxsize=256)
def _can_fire(card: Card, opposing_list: tuple[Card, ...]) -> bool:
    """The list is empty where it is not public."""
    if card.burst is None or card.burst[1].burst != "summon_effect_resolved" or not opposing_list:
        return True
    return any("when summoned" in other.abilities for other in opposing_list)
