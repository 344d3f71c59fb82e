"""A battle, from its first flash window to its end (8.2 to 8.6)."""

from dataclasses import dataclass
from typing import ClassVar

from battlespirits.cards.language.effects import Triggered
from battlespirits.engine import cores, lasting
from battlespirits.engine.actions import TAKE, Action, Block
from battlespirits.engine.decision import Decision, Kind
from battlespirits.engine.derived.in_force import rules
from battlespirits.engine.derived.meaning import holds
from battlespirits.engine.derived.patterns import happening_to
from battlespirits.engine.derived.traits import bp, cost, is_allowed, symbols
from battlespirits.engine.destruction import Death, destroy
from battlespirits.engine.events import Event
from battlespirits.engine.fighting import Declaring, attacker, block, block_bar, must_be_blocked
from battlespirits.engine.flash import WINDOWS
from battlespirits.engine.frames import Task
from battlespirits.engine.life import lose_life
from battlespirits.engine.refusal import Refusal
from battlespirits.engine.settle import SETTLE
from battlespirits.engine.source import Happening
from battlespirits.engine.state import Battle, State, Unit, opponent
from battlespirits.engine.telling import copies
from battlespirits.engine.triggers import announce, tell

_WIDEN_BLOCKS = frozenset({"allow block_exhausted", "spirit"})
_BEAR_ON_BLOCKS = _WIDEN_BLOCKS | {"forbid blocks", "forbid blocked"}
_BY_BP, _BY_COST = frozenset({"battle", "comparison"}), frozenset({"battle"})


def _battle(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def _fighters(state: State) -> list[Unit]:
    battle = _battle(state)
    return [unit for unit in (state.unit(battle.attacker), state.unit(battle.blocker)) if unit]


@dataclass(frozen=True, slots=True)
class OpenWindow(Task):
    """The defender acts first. No window opens once the attacker has left."""

    def run(self, state: State) -> None:
        if attacker(state):
            state.stack.append(WINDOWS[opponent(state.active), False])


@dataclass(frozen=True, slots=True)
class AskBlock(Task):
    """After an attack on a spirit there is no block to ask for, and that window was the second (19.1)."""

    def run(self, state: State) -> None:
        battle = _battle(state)
        if not battle.blocker and state.unit(battle.attacker):
            state.battle = battle.at("block")
            state.stack.append(_ASK_TO_BLOCK[opponent(state.active)])


@dataclass(frozen=True, slots=True)
class DeclareBlock(Declaring):
    kind: ClassVar[Kind] = "block"

    def blockers(self, state: State) -> tuple[list[Unit], bool]:
        """The spirits that may block, and whether one must."""
        attacking = attacker(state)
        assert attacking is not None
        field = state.sides[self.player].field
        if state.keys.isdisjoint(_WIDEN_BLOCKS):
            field = [unit for unit in field if not unit.exhausted and unit.card.type == "spirit"]
        if state.keys.isdisjoint(_BEAR_ON_BLOCKS):
            able = field
        else:
            able = [unit for unit in field if not block_bar(state, unit, attacking)]
        return able, bool(able) and must_be_blocked(state, attacking)

    def decision(self, state: State) -> Decision:
        able, must = self.blockers(state)
        return self.naming(state, able, must)

    def exact(self, state: State, action: Action) -> Action:
        attacking = attacker(state)
        assert attacking is not None
        if isinstance(action, Block):
            if refusal := block_bar(state, cores.own_unit(state, self.player, action.spirit), attacking):
                raise refusal
        elif action != TAKE:
            raise self.not_asked()
        elif self.blockers(state)[1]:
            raise Refusal("must_block", card=attacking.card.id)
        return action

    def answer(self, state: State, action: Action) -> None:
        attacking = attacker(state)
        assert attacking is not None
        if isinstance(action, Block):
            state.next(SETTLE, _WINDOW)
            block(state, cores.own_unit(state, self.player, action.spirit), attacking)
        else:
            state.events.append(Event("unblocked", self.player))


@dataclass(frozen=True, slots=True)
class ResolveBattle(Task):
    """Compare the two spirits, or take life."""

    def run(self, state: State) -> None:
        battle = state.battle = _battle(state).at("resolve")
        attacking, blocker = (
            state.unit(battle.attacker),
            state.unit(battle.blocker) if battle.blocker else None,
        )
        if attacking and "when battle_resolves" in state.keys:
            tell(state, "battle_resolves", _fighters(state))
        by_cost = attacking is not None and is_allowed(state, attacking, "compare_costs")
        for source, _ in rules(state, "allow compare_costs") if by_cost else ():
            lasting.use_up(state, source)
        if attacking and blocker:
            _compare(state, attacking, blocker, by_cost)
        elif attacking and not battle.blocker:
            lose_life(state, opponent(state.active), len(symbols(state, attacking)), "reserve", attacking)


def _compare(state: State, attacking: Unit, blocker: Unit, by_cost: bool) -> None:
    """The lower BP is destroyed, or by an effect the higher cost; a tie destroys both."""
    measure = cost if by_cost else bp
    attack, block = measure(state, attacking), measure(state, blocker)
    cards, which = (attacking.card.id, blocker.card.id), copies(state, (attacking, blocker))
    detail = "cost" if by_cost else ""
    state.events.append(Event("compared", state.active, cards, block, detail, bp=attack, copies=which))
    lead = block - attack if by_cost else attack - block
    losing = [(attacking, blocker)] * (lead <= 0) + [(blocker, attacking)] * (lead >= 0)
    how = _BY_COST if by_cost else _BY_BP
    destroy(state, [Death(loser.ident, "battle", winner.ident, how) for loser, winner in losing])


@dataclass(frozen=True, slots=True)
class EndBattle(Task):
    def run(self, state: State) -> None:
        battle = state.battle = _battle(state).at("end")
        if not battle.owed and "when battle_ends" not in state.keys:
            return
        state.next(SETTLE)
        for source in battle.owed:
            if isinstance(source.effect, Triggered) and holds(state, source, source.effect.while_):
                state.fresh += (source,)
        if "when battle_ends" in state.keys:
            happenings = [happening_to(unit, "battle_ends") for unit in _fighters(state)]
            announce(state, happenings or [Happening("battle_ends", state.active)])


_WINDOW = OpenWindow()
_ASK_TO_BLOCK = {player: DeclareBlock(player) for player in (1, 2)}
RESOLVE, END_BATTLE = ResolveBattle(), EndBattle()
AFTER_DECLARATION = (SETTLE, _WINDOW, AskBlock(), RESOLVE, SETTLE, END_BATTLE)
