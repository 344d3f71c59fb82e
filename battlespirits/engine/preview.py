"""What a move would do as things stand, so that no screen has to repeat a rule. It reads no hidden card."""

from dataclasses import dataclass
from typing import Literal

from battlespirits.cards.terms import Timing
from battlespirits.engine import cores
from battlespirits.engine.actions import (
    TAKE,
    Action,
    Attack,
    Awaken,
    Block,
    Cores,
    Loss,
    MoveCores,
    Play,
    Yes,
)
from battlespirits.engine.battle import attack_cost, attacker, losers
from battlespirits.engine.burst import OfferPaidEffect
from battlespirits.engine.cost import base_cost
from battlespirits.engine.derived import bp, has_keyword, level
from battlespirits.engine.flash import Flash
from battlespirits.engine.frames import EffectQuestion, Question
from battlespirits.engine.machine import exact, question
from battlespirits.engine.magic import is_futile
from battlespirits.engine.main_step import MainStep
from battlespirits.engine.playing import magic_source
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.optional import OfferSummon
from battlespirits.engine.state import Battle, State, Unit
from battlespirits.engine.summoning import enter


@dataclass(slots=True)
class Preview:
    """A field that does not apply to the move is None."""

    action: Action  # with exact cores, if it is legal
    refusal: Refusal | None = None
    reason: str | None = None  # the refusal in English
    base_cost: int | None = None  # these three are given for a card that is too expensive, too
    cost: int | None = None  # after reductions
    reserve_only: bool = False
    pay: Cores | None = None
    place: Cores | None = None  # what goes on the card
    level: int | None = None  # of the card that enters, gains cores, attacks or blocks
    bp: int | None = None
    reserve_before: int | None = None
    reserve_after: int | None = None
    losses: tuple[Loss, ...] = ()
    futile: bool = False  # magic that would find nothing to work on
    opposing_bp: int | None = None  # at a block, the attacker's
    outcome: Literal["wins", "loses", "both", "neither"] | None = None  # at a block, for the blocker
    cursed: bool = False  # at a block: Curse will destroy the blocker afterwards
    life_after: int | None = None  # for `take`

    @property
    def legal(self) -> bool:
        return self.refusal is None


_PlaysCards = MainStep | Flash | OfferSummon


def preview(state: State, action: Action) -> Preview:
    shown = Preview(action)
    try:
        asked = question(state)
        _price(state, asked, shown)
        shown.action = exact(state, action)
    except Refusal as refusal:
        shown.refusal = refusal
        return shown
    after = state.copy()
    unit = _try_out(after, asked, shown)
    if unit is not None and level(unit):
        shown.level, shown.bp = level(unit), bp(after, unit) if unit.card.type == "spirit" else None
    side = state.sides[asked.player]
    shown.reserve_before, shown.reserve_after = side.reserve, after.sides[asked.player].reserve
    shown.losses = cores.losses_between(state, after, asked.player)
    return shown


def _price(state: State, asked: Question, shown: Preview) -> None:
    if isinstance(asked, OfferPaidEffect):
        if isinstance(shown.action, Yes):
            shown.base_cost, shown.cost = asked.source.card.cost, asked.bill(state).cost
    elif isinstance(asked, _PlaysCards) and isinstance(shown.action, Play):
        bill = asked.bill(state, shown.action)
        in_hand = not isinstance(asked, OfferSummon) or asked.step.source == "hand"
        shown.base_cost = base_cost(state, asked.player, bill.card, in_hand=in_hand)
        shown.cost, shown.reserve_only = bill.cost, bill.reserve_only


def _try_out(state: State, asked: Question, shown: Preview) -> Unit | None:
    """Move the action's cores in a scratch state, and return the unit that it is about."""
    player, unit = asked.player, None
    match action := shown.action:
        case Play() if isinstance(asked, _PlaysCards) and action.pay is not None:
            shown.pay, shown.place = action.pay, action.place
            card = asked.bill(state, action).card
            if card.type != "magic":
                return enter(state, player, card, action)
            cores.pay(state, player, action.pay)
            timing: Timing = "flash" if asked.kind == "flash" else "main"
            shown.futile = is_futile(state, magic_source(state, player, card, action, timing))
        case Yes():
            shown.pay, shown.place = action.pay, action.place
            shown.futile = isinstance(asked, OfferPaidEffect) and is_futile(state, asked.source)
            if action.pay:
                released = isinstance(asked, EffectQuestion) and asked.purpose == "release_cores"
                cores.move(state, player, action.pay, "reserve" if released else "spent")
            if action.place and not isinstance(onto := asked.limits(state).candidates[0], str):
                unit = cores.own_unit(state, player, onto)
                cores.move(state, player, action.place, unit)
        case MoveCores(to=ref) | Awaken(spirit=ref):
            shown.place = action.cores
            unit = state.find(ref) if ref else None
            cores.move(state, player, action.cores, unit or "reserve")
        case Attack():
            unit = cores.own_unit(state, player, action.spirit)
            if owed := attack_cost(state, player):
                cores.move(state, player, cores.parts(cores.lying(state, player, unit), owed)[0], "reserve")
            state.battle, state.attacks = Battle(unit.uid), state.attacks + 1
        case Block():
            unit = cores.own_unit(state, player, action.spirit)
            _block(state, unit, shown)
        case _ if action == TAKE and (attacking := attacker(state)):
            shown.life_after = max(0, state.sides[player].life - len(attacking.card.symbols))
    return unit


def _block(state: State, blocker: Unit, shown: Preview) -> None:
    attacking = attacker(state)
    assert attacking is not None and state.battle is not None
    state.battle = state.battle._replace(blocker=blocker.uid)
    dead = [unit for unit in losers(state, attacking, blocker) if not unit.marked("protected")]
    shown.opposing_bp = bp(state, attacking)
    if blocker in dead:
        shown.outcome = "both" if attacking in dead else "loses"
    else:
        shown.outcome = "wins" if attacking in dead else "neither"
        shown.cursed = has_keyword(state, attacking, "curse") and not blocker.marked("protected")
