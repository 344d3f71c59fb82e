"""Who may, and who must, attack or block (8.1, 8.3, 19)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from battlespirits.engine.actions import END, TAKE, Action, Attack, Block, FieldRef, Say
from battlespirits.engine.decision import Decision, Kind, Limits
from battlespirits.engine.derived.patterns import concerning, forbidder, happening_to
from battlespirits.engine.derived.traits import is_allowed, is_spirit
from battlespirits.engine.frames import Question
from battlespirits.engine.lasting import label
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.running import Resolve
from battlespirits.engine.state import State, Unit
from battlespirits.engine.telling import report
from battlespirits.engine.tolls import can_pay, tolls
from battlespirits.engine.triggers import tell

_FIRST = frozenset({"first"})
_MOVES: dict[Kind, tuple[Callable[[FieldRef], Action], Say]] = {
    "attack": (cache(Attack), END),
    "block": (cache(Block), TAKE),
}


@dataclass(frozen=True, slots=True)
class Declaring(Question):
    """A player names one spirit to attack or to block with, or declines."""

    def naming(self, state: State, able: list[Unit], must: bool) -> Decision:
        refs = state.refs(able)
        move, decline = _MOVES[self.kind]
        options: list[Action] = [*map(move, refs)]
        if not must:
            options.append(decline)
        return Decision(self.prompt(state), Limits(refs, int(must), 1), options)

    def limits(self, state: State) -> Limits:
        return self.decision(state).limits

    def options(self, state: State) -> list[Action]:
        return self.decision(state).options


def attacker(state: State) -> Unit | None:
    """The attacking spirit, while it is on the field."""
    return state.unit(state.battle.attacker) if state.battle else None


def attack_costs(state: State, spirit: Unit) -> list[Resolve]:
    return tolls(state, happening_to(spirit, "attacks")) if "tax attacks" in state.keys else []


def attack_bar(state: State, unit: Unit) -> Refusal | None:
    """What stops a card from attacking, if anything."""
    if not is_spirit(state, unit):
        return Refusal("not_a_spirit", card=unit.card.id)
    if unit.exhausted:
        return Refusal("exhausted", card=unit.card.id)
    if source := forbidder(state, "attacks", unit):
        for kind, amount in (label(each) for each in state.lasting if each.source is source):
            if kind == "forbid_attacks":
                return Refusal("bp_too_low", card=unit.card.id, source=source.card.id, bp=amount)
        return Refusal("cannot_attack", card=unit.card.id, source=source.card.id)
    return (
        None if can_pay(state, attack_costs(state, unit)) else Refusal("cannot_pay_attack", card=unit.card.id)
    )


def compelled(state: State, able: list[Unit], *, first: bool) -> list[Unit]:
    """Those of the spirits able to attack that must, or must be `first`. Nobody must pay a cost (19.4)."""
    if "require attacks" not in state.keys or (first and state.attacks):
        return []
    found = []
    for unit in able:
        rules = concerning(state, "require", happening_to(unit, "attacks", how=_FIRST))
        if any(bool(rule.events[0].how) == first for _, rule in rules) and not attack_costs(state, unit):
            found.append(unit)
    return found


def block_ban(state: State, spirit: Unit, attacking: Unit) -> Refusal | None:
    """The effect that stops a spirit from blocking that attacker, if one does."""
    if source := forbidder(state, "blocks", spirit, attacking):
        return Refusal("cannot_block", card=spirit.card.id, source=source.card.id)
    if source := forbidder(state, "blocked", attacking, spirit):
        return Refusal("unblockable", card=spirit.card.id, source=source.card.id)
    return None


def block_bar(state: State, unit: Unit, attacking: Unit) -> Refusal | None:
    """What stops a card from blocking that attacker, if anything."""
    if not is_spirit(state, unit):
        return Refusal("not_a_spirit", card=unit.card.id)
    if unit.exhausted and not is_allowed(state, unit, "block_exhausted", attacking):
        return Refusal("exhausted", card=unit.card.id)
    return block_ban(state, unit, attacking)


def must_be_blocked(state: State, attacking: Unit) -> bool:
    return "require blocked" in state.keys and bool(
        concerning(state, "require", happening_to(attacking, "blocked"))
    )


def block(state: State, blocker: Unit, attacking: Unit) -> None:
    assert state.battle is not None
    turned = [] if blocker.exhausted else [blocker]
    blocker.exhausted = True
    state.battle = state.battle.at("blocked", blocker.uid)
    report(state, "blocked", blocker)
    tell(state, "blocks", [blocker], attacking)
    tell(state, "blocked", [attacking], blocker)
    tell(state, "exhausted", turned)
