"""The attack step and its battles, from the declaration to the end of the battle (8)."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.effects import BlockEffectsOnAttack, Unblockable
from battlespirits.engine import cores, keywords
from battlespirits.engine.actions import END, TAKE, Action, Attack, Block, FieldRef
from battlespirits.engine.decision import Kind, Limits
from battlespirits.engine.derived import bp, has_keyword, matches, report, rules_in_force
from battlespirits.engine.destruction import Death, check, destroy, strike
from battlespirits.engine.events import Event
from battlespirits.engine.flash import Flash
from battlespirits.engine.frames import Question, Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.resolution.on_cores import ChooseRemoved
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.state import Battle, Source, State, TurnRule, Unit, opponent
from battlespirits.engine.triggers import announce


def attacker(state: State) -> Unit | None:
    """The attacking spirit, while it is on the field."""
    return state.unit(state.battle.attacker) if state.battle else None


def _battle(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def _taxes(state: State, player: int) -> list[TurnRule]:
    return [rule for rule in state.turn_rules if rule.kind == "tax_attacks" and rule.source.player != player]


def attack_cost(state: State, player: int) -> int:
    """How many cores each of the player's spirits must give up to attack now."""
    return sum(rule.amount for rule in _taxes(state, player))


def _unready(unit: Unit) -> Refusal | None:
    if unit.card.type != "spirit":
        return Refusal("not_a_spirit", card=unit.card.id)
    return Refusal("exhausted", card=unit.card.id) if unit.exhausted else None


def attack_bar(state: State, spirit: Unit) -> Refusal | None:
    """What stops a refreshed spirit from attacking, if anything."""
    if spirit.marked("cannot_attack"):
        return Refusal("cannot_attack", card=spirit.card.id)
    if state.turn_rules:
        for rule in state.turn_rules:
            if rule.kind == "forbid_attacks" and bp(state, spirit) <= rule.amount:
                return Refusal("bp_too_low", card=spirit.card.id, source=rule.source.card.id, bp=rule.amount)
        if spirit.cores < attack_cost(state, spirit.owner):
            return Refusal("cannot_pay_attack", card=spirit.card.id)
    return None


def block_bar(state: State, spirit: Unit, attacking: Unit) -> Refusal | None:
    """What stops a refreshed spirit from blocking that attacker, if anything."""
    if spirit.marked("cannot_block"):
        return Refusal("cannot_block", card=spirit.card.id)
    for holder, effect in rules_in_force(state, "unblockable"):
        rule = effect.rule
        assert isinstance(rule, Unblockable)
        if matches(state, attacking, rule.who, holder.owner, holder.uid) and matches(
            state, spirit, rule.by, holder.owner, holder.uid
        ):
            return Refusal("unblockable", card=spirit.card.id, source=holder.card.id)
    return None


def _ready(state: State, player: int) -> list[tuple[Unit, FieldRef]]:
    side = state.sides[player]
    ready = [i for i, unit in enumerate(side.field) if not unit.exhausted and unit.card.type == "spirit"]
    refs = side.refs() if ready else ()
    return [(side.field[i], refs[i]) for i in ready]


@dataclass(frozen=True, slots=True)
class AttackStep(Question):
    kind: ClassVar[Kind] = "attack"

    def attackers(self, state: State) -> list[FieldRef]:
        return [ref for unit, ref in _ready(state, self.player) if not attack_bar(state, unit)]

    def limits(self, state: State) -> Limits:
        return Limits(tuple(self.attackers(state)), 0, 1)

    def options(self, state: State) -> list[Action]:
        return [*map(Attack, self.attackers(state)), END]

    def exact(self, state: State, action: Action) -> Action:
        if isinstance(action, Attack):
            spirit = cores.own_unit(state, self.player, action.spirit)
            if refusal := _unready(spirit) or attack_bar(state, spirit):
                raise refusal
        elif action != END:
            raise self.not_asked()
        return action

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Attack):
            uid = cores.own_unit(state, self.player, action.spirit).uid
            state.next(Declare(uid), *_AFTER_DECLARATION, self)
            if owed := attack_cost(state, self.player):
                source = _taxes(state, self.player)[0].source
                ChooseRemoved(self.player, source, "tax_attacks", owed, uid, "reserve").ask(state)


@dataclass(frozen=True, slots=True)
class Declare(Task):
    uid: int

    def run(self, state: State) -> None:
        state.battle = Battle(self.uid)
        state.attacks += 1
        spirit = attacker(state)
        assert spirit is not None
        spirit.exhausted = True
        report(state, "attacked", spirit)
        if state.turn_rules:
            check(state)  # a spirit that paid its last core to attack is gone before it can trigger
            if attacker(state) is None:
                return
        announce(state, "attacks", [spirit])
        announce(state, "exhausted", [spirit])
        state.fresh += keywords.trigger(state, spirit, "crush") + keywords.trigger(state, spirit, "raid")
        if "blocks" in spirit.card.triggers and any(
            isinstance(effect.rule, BlockEffectsOnAttack)
            and matches(state, spirit, effect.rule.who, holder.owner, holder.uid)
            for holder, effect in rules_in_force(state, "block_effects_on_attack")
        ):
            announce(state, "blocks", [spirit], to=[spirit])


@dataclass(frozen=True, slots=True)
class OpenWindow(Task):
    """The defender acts first. No window opens once the attacker has left."""

    def run(self, state: State) -> None:
        if attacker(state):
            state.next(Flash(opponent(state.active)))


@dataclass(frozen=True, slots=True)
class AskBlock(Task):
    def run(self, state: State) -> None:
        if attacker(state):
            state.battle = _battle(state)._replace(stage="block")
            state.next(DeclareBlock(opponent(state.active)))


@dataclass(frozen=True, slots=True)
class DeclareBlock(Question):
    kind: ClassVar[Kind] = "block"

    def blockers(self, state: State) -> list[FieldRef]:
        attacking = attacker(state)
        assert attacking is not None
        return [ref for unit, ref in _ready(state, self.player) if not block_bar(state, unit, attacking)]

    def confronted(self, state: State) -> bool:
        attacking = attacker(state)
        return attacking is not None and has_keyword(state, attacking, "confront")

    def limits(self, state: State) -> Limits:
        blockers = self.blockers(state)
        return Limits(tuple(blockers), int(bool(blockers) and self.confronted(state)), 1)

    def options(self, state: State) -> list[Action]:
        blocks: list[Action] = [*map(Block, self.blockers(state))]
        return blocks if blocks and self.confronted(state) else [*blocks, TAKE]

    def exact(self, state: State, action: Action) -> Action:
        attacking = attacker(state)
        assert attacking is not None
        if isinstance(action, Block):
            spirit = cores.own_unit(state, self.player, action.spirit)
            if refusal := _unready(spirit) or block_bar(state, spirit, attacking):
                raise refusal
        elif action != TAKE:
            raise self.not_asked()
        elif self.confronted(state) and self.blockers(state):
            raise Refusal("must_block", card=attacking.card.id)
        return action

    def answer(self, state: State, action: Action) -> None:
        attacking = attacker(state)
        assert attacking is not None
        if not isinstance(action, Block):
            state.events.append(Event("unblocked", self.player))
            return
        state.next(SETTLE, OpenWindow())
        blocker = cores.own_unit(state, self.player, action.spirit)
        blocker.exhausted = True
        state.battle = _battle(state)._replace(stage="blocked", blocker=blocker.uid)
        report(state, "blocked", blocker)
        announce(state, "blocks", [blocker])
        announce(state, "blocked", [attacking])
        announce(state, "exhausted", [blocker])


@dataclass(frozen=True, slots=True)
class ResolveBattle(Task):
    def run(self, state: State) -> None:
        battle = state.battle = _battle(state)._replace(stage="resolve")
        attacking, blocker = attacker(state), state.unit(battle.blocker)
        # Curse and Luster are tested now, and trigger at the end of the battle even if the spirit dies.
        owed: tuple[Source, ...] = ()
        if attacking and blocker:
            owed += keywords.trigger(state, attacking, "curse", (blocker.uid,))
        if attacking and battle.magic:
            owed += keywords.trigger(state, attacking, "luster")
        state.next(SETTLE, EndBattle(owed))
        if attacking and blocker:
            _compare(state, attacking, blocker)
        elif attacking and not battle.blocker:
            cores.take_life(state, state.active, len(attacking.card.symbols), "reserve")


def losers(state: State, attacking: Unit, blocker: Unit) -> list[Unit]:
    """The spirit with the lower BP, or both in a tie."""
    attack, block = bp(state, attacking), bp(state, blocker)
    return [attacking] * (attack <= block) + [blocker] * (block <= attack)


def _compare(state: State, attacking: Unit, blocker: Unit) -> None:
    cards = (attacking.card.id, blocker.card.id)
    state.events.append(Event("compared", state.active, cards, bp(state, blocker), bp=bp(state, attacking)))
    deaths = strike(state, [Death(unit, "battle", True) for unit in losers(state, attacking, blocker)])
    winners = [blocker if death.unit is attacking else attacking for death in deaths]
    announce(state, "wins", winners)
    if len(winners) == 1:
        announce(state, "wins_alone", winners)
    destroy(state, deaths)


@dataclass(frozen=True, slots=True)
class EndBattle(Task):
    owed: tuple[Source, ...]

    def run(self, state: State) -> None:
        battle = state.battle = _battle(state)._replace(stage="end")
        state.next(SETTLE, CloseBattle())
        state.fresh += tuple(source for source in self.owed if all(map(state.unit, source.subjects)))
        announce(
            state, "battle_ends", [u for u in state.units() if u.uid in (battle.attacker, battle.blocker)]
        )


@dataclass(frozen=True, slots=True)
class CloseBattle(Task):
    """Effects that last while a spirit attacks or blocks end here."""

    def run(self, state: State) -> None:
        state.battle = None
        state.next(SETTLE)


_AFTER_DECLARATION = (SETTLE, OpenWindow(), AskBlock(), ResolveBattle())
