"""The answers that are worth trying, the likeliest first. The order is a guess; a trial decides."""

from dataclasses import replace

from battlespirits.bots import layout
from battlespirits.bots.combat import fighter
from battlespirits.bots.race import all_cores
from battlespirits.bots.worth import CARD, hand_worth, worth
from battlespirits.cards.language import modifiers
from battlespirits.cards.language.parts import parts_of
from battlespirits.engine import cores
from battlespirits.engine.actions import (
    END,
    NO,
    PASS,
    TAKE,
    Action,
    Attack,
    Awaken,
    Block,
    Choose,
    FieldRef,
    Play,
    Yes,
)
from battlespirits.engine.derived.traits import has_keyword, is_spirit
from battlespirits.engine.frames import EffectQuestion, Question
from battlespirits.engine.payment import Purse
from battlespirits.engine.resolution.selecting import ChooseTargets
from battlespirits.engine.state import State

# The purposes of questions whose cards are the worse for being chosen.
_UNKIND = frozenset(
    {"destroy", "exhaust", "skip_refresh", "discard", "bottom", "link"}
    | {"remove_cores", "pay_cores", "pay_soul", "forbid_attack", "forbid_block"}
)
_UNKIND_ON_FIELD = _UNKIND | {"return_to_hand", "top"}
_FOR_THE_EXHAUSTED = ("refresh", "skip_refresh")
_FOR_THE_READY = ("exhaust", "forbid_attack", "forbid_block")
_IN_BATTLE = 150
_MOST_LISTED = 40


def worth_trying(state: State, asked: Question, most: int) -> list[Action]:
    """At most so many exact answers, with declining always among them. Spirits that are alike count once."""
    options = _flashes(state, asked) if asked.kind == "flash" else asked.options(state)
    if len(options) == 1:
        return options
    distinct: dict[object, Action] = {}
    for option in options[:_MOST_LISTED] + options[-1:]:
        distinct.setdefault(_likeness(state, option), option)
    options = list(distinct.values())
    if asked.kind not in ("attack", "block"):
        unkind = _is_unkind(asked)
        options.sort(key=lambda option: -_promise(state, asked, option, unkind))
    if len(options) <= most:
        return options
    declining = [option for option in options[most:] if not _does_something(option)][:1] if most > 1 else []
    return options[: most - len(declining)] + declining


def _does_something(option: Action) -> bool:
    if isinstance(option, Choose):
        return bool(option.cards or option.amount or option.cores)
    return option not in (NO, PASS, END, TAKE)


def _likeness(state: State, option: Action) -> object:
    if isinstance(option, Attack | Block):
        return _look(state, option.spirit)
    if isinstance(option, Choose) and option.cards and isinstance(option.cards[0], FieldRef):
        return option.effect, *(_look(state, ref) for ref in option.cards if isinstance(ref, FieldRef))
    return option


def _look(state: State, ref: FieldRef) -> object:
    unit, battle = state.find(ref), state.battle
    if unit is None or (battle and unit.uid in (battle.attacker, battle.blocker)):
        return ref
    if any(each.uid == unit.uid for each in state.lasting):
        return ref
    return unit.owner, unit.card, unit.cores, unit.exhausted, state.holds_soul(unit)


def _is_unkind(asked: Question) -> bool:
    if isinstance(asked, ChooseTargets):
        if asked.purpose == "change_bp":
            return any(isinstance(p, modifiers.BP) and "lowers" in p.keys() for p in parts_of(asked.step))  # noqa: SIM118
        return asked.purpose in _UNKIND_ON_FIELD or asked.wanted.side == "opposing"
    return isinstance(asked, EffectQuestion) and asked.purpose in _UNKIND


def _promise(state: State, asked: Question, option: Action, unkind: bool) -> int:
    match option:
        case Play() | Yes():
            card = state.pool.card(option.card) if isinstance(option, Play) else None
            return (worth(card) if card else CARD) - given_up(state, option)
        case Choose():
            purpose = asked.purpose if isinstance(asked, EffectQuestion) else ""
            total = sum(_interest(state, asked.player, purpose, chosen) for chosen in option.cards)
            return -total if unkind else total
    return 0 if option in (NO, PASS) else 1


def _interest(state: State, player: int, purpose: str, chosen: FieldRef | str) -> int:
    """How much the player cares for a card: less than nothing for the opponent's."""
    if isinstance(chosen, str):
        card = state.pool.card(chosen)
        return hand_worth(card, all_cores(state.sides[player])) if card else 0
    if (unit := state.find(chosen)) is None:
        return 0
    value = worth(unit.card) + _IN_BATTLE * (unit is fighter(state, unit.owner))
    if unit.exhausted != (purpose in _FOR_THE_EXHAUSTED) and purpose in (
        *_FOR_THE_EXHAUSTED,
        *_FOR_THE_READY,
    ):
        value = 0
    return value if unit.owner == player else -value


def given_up(state: State, option: Play | Yes) -> int:
    """The worth of the player's cards that a payment takes off the field."""
    lost = (state.find(loss.card) for loss in option.losses if not loss.after)
    return sum(worth(unit.card) for unit in lost if unit)


def _flashes(state: State, asked: Question) -> list[Action]:
    """Awaken only ever brings cores to the spirit in battle, so it cannot go round in circles."""
    found: list[Action] = []
    own = fighter(state, asked.player)
    for option in asked.options(state):
        if isinstance(option, Play) and own and option.losses:
            found.append(_sparing_the_fighter(state, asked.player, option))
        elif not isinstance(option, Awaken) or (
            own and option.spirit == state.ref(own) and _empties(state, option)
        ):
            found.append(option)
    return _awakenings(state, asked.player) + found if "keyword awaken" in state.keys else found


def _empties(state: State, awaken: Awaken) -> bool:
    return any(not loss.after for loss in cores.losses(state, awaken.spirit.player, awaken.cores))


def _sparing_the_fighter(state: State, player: int, play: Play) -> Play:
    """The same magic, paid by the other cards if they all live."""
    own = fighter(state, player)
    assert own is not None and play.pay is not None and play.place is not None
    if play.place.total or play.pay.soul or all(loss.card != state.ref(own) for loss in play.losses):
        return play
    other = Purse(state, player, cores.lying(state, player, own)).payment(play.pay.total, 0, False)
    if other is None or not all(loss.after for loss in other.losses):
        return play
    return replace(play, pay=other.pay, losses=other.losses)


def _awakenings(state: State, player: int) -> list[Action]:
    """Each level that the spirit in battle can reach on the others' spare cores, lowest first."""
    own = fighter(state, player)
    if own is None or not has_keyword(state, own, "awaken"):
        return []
    donors = [unit for unit in state.sides[player].field if unit is not own and is_spirit(state, unit)]
    donors.sort(key=lambda unit: not unit.exhausted)
    most = own.card.levels[-1].cores
    spare = [state.ref(u) for u in donors for _ in range(min(most, u.cores - layout.floor(state, u)))]
    return [
        Awaken(state.ref(own), cores.combined(layout.bundle(spare[: needed - own.cores])))
        for needed, _ in own.card.levels
        if 0 < needed - own.cores <= len(spare)
    ]
