"""What a move would do as things stand, so that no screen has to repeat a rule. It reads no hidden card.

The move is made on a copy, by the code that would make it, as far as the first check.
"""

from dataclasses import dataclass
from typing import Literal

from battlespirits.engine import cores, trial
from battlespirits.engine.acting import Acting
from battlespirits.engine.actions import (
    NO_CORES,
    TAKE,
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    Cores,
    FieldRef,
    Loss,
    MoveCores,
    Play,
    Use,
    Yes,
)
from battlespirits.engine.attack_step import AnnounceAttack
from battlespirits.engine.battle import RESOLVE
from battlespirits.engine.burst import OfferPaidEffect
from battlespirits.engine.derived.in_force import level
from battlespirits.engine.derived.traits import bp, is_spirit
from battlespirits.engine.destruction import Check
from battlespirits.engine.fighting import attacker
from battlespirits.engine.frames import Question
from battlespirits.engine.machine import exact, question
from battlespirits.engine.price import price
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.on_cores import Transfer
from battlespirits.engine.resolution.plays import OfferToPlay
from battlespirits.engine.running import Begin, Resolve
from battlespirits.engine.settle import Settle
from battlespirits.engine.state import Frame, State, Unit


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
    futile: bool = False  # magic, or an effect that is used, which would change nothing
    opposing_bp: int | None = None  # at a block, the attacker's
    outcome: Literal["wins", "loses", "both", "neither"] | None = None  # at a block, for the blocker
    cursed: bool = False  # at a block: Curse will destroy the blocker afterwards
    life_after: int | None = None  # for `take`
    barred: Cores = NO_CORES  # cores that the card cannot have: those on the tokens made with it

    @property
    def legal(self) -> bool:
        return self.refusal is None


def preview(state: State, action: Action) -> Preview:
    shown = Preview(action)
    try:
        asked = question(state)
        _price(state, asked, shown)
        action = shown.action = exact(state, action)
    except Refusal as refusal:
        shown.refusal = refusal
        return shown
    after = state.copy()
    names_cores = isinstance(action, Choose) and action.cores is not None
    if names_cores or isinstance(action, Play | Use | Yes | MoveCores | Awaken | Attack | Block):
        _begin(after, action)
    if isinstance(action, Play | Yes):
        shown.pay, shown.place = action.pay, action.place
    elif isinstance(action, MoveCores | Awaken):
        shown.place = action.cores
    if (unit := _subject(state, after, asked, action)) and level(after, unit):
        shown.level, shown.bp = level(after, unit), bp(after, unit) if is_spirit(after, unit) else None
    shown.reserve_before, shown.reserve_after = (each.sides[asked.player].reserve for each in (state, after))
    shown.losses = cores.losses_between(state, after, asked.player)
    shown.futile = _is_futile(state, after, asked, action)
    if isinstance(action, Block) and unit:
        _block(after, unit, shown)
    elif action == TAKE:
        trial.run_declining(after := trial.only(after, RESOLVE))
        shown.life_after = after.sides[asked.player].life
    return shown


def _price(state: State, asked: Question, shown: Preview) -> None:
    if isinstance(asked, OfferPaidEffect) and isinstance(shown.action, Yes):
        shown.base_cost, shown.cost = asked.source.card.cost, asked.bill(state).cost
    elif isinstance(asked, Acting | OfferToPlay) and isinstance(shown.action, Play):
        bill = asked.bill(state, shown.action)
        shown.barred = bill.barred
        shown.base_cost, shown.cost, shown.reserve_only = (
            price(state, bill.unit).base,
            bill.cost,
            bill.reserve_only,
        )


def _begin(state: State, action: Action) -> None:
    """Make the move as far as its cores, with the first way of paying each additional cost."""
    trial.answer(state, action)
    trial.run_until(state, _is_beyond_cores)
    while isinstance(action, Play | Attack) and _is_paying(state):
        trial.answer(state, question(state).options(state)[0])
        trial.run_until(state, _is_beyond_cores)


def _is_paying(state: State) -> bool:
    source = getattr(state.stack[-1], "source", None)
    return isinstance(state.stack[-1], Question) and source is not None and "toll" in source.facts


def _is_beyond_cores(frame: Frame) -> bool:
    if isinstance(frame, Resolve):
        is_payment = bool(frame.steps) and isinstance(step := frame.steps[0], Transfer) and bool(step.chosen)
        return not (is_payment or "toll" in frame.source.facts)
    return isinstance(frame, Check | Settle | AnnounceAttack | Begin)


def _subject(before: State, after: State, asked: Question, action: Action) -> Unit | None:
    """The unit that the move is about, as it is afterwards."""
    ref: FieldRef | str | None = None
    match action:
        case Play():
            return next(
                (unit for unit in after.sides[asked.player].field if unit.uid > before.last_uid), None
            )
        case Yes() if action.place:
            ref = next(iter(asked.limits(before).candidates), None)
        case MoveCores(to=ref) | Awaken(spirit=ref) | Attack(spirit=ref) | Block(spirit=ref):
            pass
    unit = before.find(ref) if isinstance(ref, FieldRef) else None
    return unit and after.unit(unit.uid)


def _is_futile(before: State, after: State, asked: Question, action: Action) -> bool:
    """It may be used all the same (5.6)."""
    if not (isinstance(action, Play | Use) or isinstance(asked, OfferPaidEffect)):
        return False
    new = after.stack[len(before.stack) - 1 :]
    effects = [frame for frame in new if isinstance(frame, Resolve if isinstance(action, Use) else Begin)]
    return bool(effects) and not trial.changes_anything(trial.only(after, *effects), asked.player)


def _block(state: State, blocker: Unit, shown: Preview) -> None:
    """The comparison as things stand, with no trigger and no flash action before it."""
    attacking = attacker(state)
    assert attacking is not None
    shown.opposing_bp = bp(state, attacking)
    trial.run_declining(after := trial.only(state, RESOLVE))
    won = after.unit(attacking.uid) is None
    if after.unit(blocker.uid) is None:
        shown.outcome = "both" if won else "loses"
        return
    shown.outcome = "wins" if won else "neither"
    assert after.battle is not None
    trial.run_declining(after := trial.only(after, *map(Begin, after.battle.owed)))
    shown.cursed = after.unit(blocker.uid) is None
