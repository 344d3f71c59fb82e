"""The attack step: declaring attacks, one battle at a time (8.1)."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from battlespirits.cards.language.effects import Triggered
from battlespirits.engine import cores, lasting
from battlespirits.engine.actions import END, Action, Attack
from battlespirits.engine.battle import AFTER_DECLARATION
from battlespirits.engine.decision import Decision, Kind
from battlespirits.engine.derived.patterns import happening_to
from battlespirits.engine.derived.traits import is_allowed, own_triggers
from battlespirits.engine.destruction import CHECK
from battlespirits.engine.events import Event
from battlespirits.engine.fighting import Declaring, attack_bar, attack_costs, attacker, compelled
from battlespirits.engine.frames import Task
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.source import Happening
from battlespirits.engine.state import Battle, State, Unit
from battlespirits.engine.telling import report
from battlespirits.engine.triggers import announce, tell, trigger

_BEAR_ON_ATTACKS = frozenset({"forbid attacks", "tax attacks", "spirit"})
_HEAR_ATTACKS = frozenset({"when attacks", "when exhausted", "allow block_effects_on_attack"})


@dataclass(frozen=True, slots=True)
class AttackStep(Declaring):
    kind: ClassVar[Kind] = "attack"

    def attackers(self, state: State) -> tuple[list[Unit], list[Unit]]:
        """The spirits that may attack next, and those of them that keep the step from ending."""
        field = state.sides[self.player].field
        if state.keys.isdisjoint(_BEAR_ON_ATTACKS):
            able = [unit for unit in field if not unit.exhausted and unit.card.type == "spirit"]
        else:
            able = [unit for unit in field if not unit.exhausted and not attack_bar(state, unit)]
        if "require attacks" not in state.keys:
            return able, []
        if first := compelled(state, able, first=True):
            return first, first
        return able, compelled(state, able, first=False)

    def decision(self, state: State) -> Decision:
        able, bound = self.attackers(state)
        return self.naming(state, able, bool(bound))

    def exact(self, state: State, action: Action) -> Action:
        able, bound = self.attackers(state)
        if isinstance(action, Attack):
            spirit = cores.own_unit(state, self.player, action.spirit)
            if spirit not in able:
                raise attack_bar(state, spirit) or Refusal("must_attack_first", card=bound[0].card.id)
        elif action != END:
            raise self.not_asked()
        elif bound:
            raise Refusal("must_attack", card=bound[0].card.id)
        return action

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Attack):
            spirit = cores.own_unit(state, self.player, action.spirit)
            costs = attack_costs(state, spirit)
            state.next(*costs, _declare(spirit.uid), *AFTER_DECLARATION, _CLOSE, self)


@dataclass(frozen=True, slots=True)
class Declare(Task):
    uid: int

    def run(self, state: State) -> None:
        state.battle = Battle(self.uid)
        state.attacks += 1
        if spirit := attacker(state):
            spirit.exhausted = True
            report(state, "attacked", spirit)
        if not state.keys.isdisjoint(_HEAR_ATTACKS):
            # A spirit that paid its last core to attack is gone before it can trigger.
            state.next(CHECK, _ANNOUNCE)


@dataclass(frozen=True, slots=True)
class AnnounceAttack(Task):
    def run(self, state: State) -> None:
        if (spirit := attacker(state)) is None:
            return
        tell(state, "attacks", [spirit])
        tell(state, "exhausted", [spirit])
        if is_allowed(state, spirit, "block_effects_on_attack"):
            # "When Attacks or Blocks" triggers once.
            sources = [
                source
                for source in own_triggers(state, spirit, "blocks", timely=True)
                if isinstance(source.effect, Triggered) and not source.effect.is_own("attacks")
            ]
            trigger(state, sources, [happening_to(spirit, "blocks")])


@dataclass(frozen=True, slots=True)
class CloseBattle(Task):
    """What lasts for the battle ends here, and so may the step (19.5)."""

    def run(self, state: State) -> None:
        assert state.battle is not None
        ends_step, state.battle = state.battle.ends_step, None
        lasting.end(state, lambda each: each.until == "battle")
        if ends_step:
            state.stack.pop()  # the step's next question
            state.events.append(Event("step_ended", state.active))
            announce(state, [Happening("step_ended", state.active, None, ends_step, frozenset({"effect"}))])
        state.stack.append(SETTLE)


_declare = lru_cache(maxsize=256)(Declare)
_ANNOUNCE, _CLOSE = AnnounceAttack(), CloseBattle()
