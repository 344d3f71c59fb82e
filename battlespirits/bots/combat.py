"""Rules of thumb for attacking and blocking."""

from typing import NamedTuple

from battlespirits.bots.effects import trigger_gain
from battlespirits.bots.race import danger, discard_worth, life_worth, ready, spirits
from battlespirits.bots.worth import CARD, worth
from battlespirits.cards import steps
from battlespirits.cards.selectors import Selection
from battlespirits.engine.actions import END, TAKE, Action, Attack, Block
from battlespirits.engine.battle import attack_bar, attack_cost, attacker, block_bar
from battlespirits.engine.derived import bp, has_keyword, in_force, level, matches
from battlespirits.engine.state import Battle, State, Unit, opponent

_LAST_TURNS = 3  # with so few cards left, and fewer than the opponent, waiting loses
_DETERRING = 60  # in percent, how much of the life that a strong blocker guards is really saved


class Fighter(NamedTuple):
    """A spirit as it would be in battle."""

    unit: Unit
    bp: int
    stake: int  # what its owner loses if it is destroyed
    bonus: int  # the gain from its When Blocks effects
    curse: bool = False


def as_attacker(state: State, unit: Unit) -> Fighter:
    """Before the declaration, the battle is imagined for a moment, with any cost of attacking paid."""
    before = state.battle, state.attacks, unit.cores
    if state.battle is None:
        state.battle, state.attacks = Battle(unit.uid), state.attacks + 1
        unit.cores -= _tax(state)
    curse = "curse" in unit.card.keywords and has_keyword(state, unit, "curse")
    fighter = Fighter(unit, bp(state, unit), _stake(state, unit), 0, curse)
    state.battle, state.attacks, unit.cores = before
    return fighter


def _tax(state: State) -> int:
    return attack_cost(state, state.active) if state.turn_rules else 0


def as_blocker(state: State, unit: Unit) -> Fighter:
    power, stake, bonus = bp(state, unit), _stake(state, unit), 0
    if "blocks" in unit.card.triggers:
        bonus = trigger_gain(state, unit, "blocks")
        for _, effect in unit.card.triggers["blocks"]:
            for step in effect.steps if effect.about_itself and in_force(state, unit, effect) else ():
                if isinstance(step, steps.ChangeBP) and step.target == "this":
                    power += step.amount
                elif isinstance(step, steps.Protect) and step.target == "this":
                    stake = 0
    return Fighter(unit, power, stake, bonus)


def _stake(state: State, unit: Unit) -> int:
    if unit.marks and unit.marked("protected"):
        return 0
    stake = worth(unit.card)
    if unit.card.triggers:
        stake -= trigger_gain(state, unit, "destroyed") + trigger_gain(state, unit, "destroyed_by_opponent")
    return max(stake, 20)


def _block_gain(attacking: Fighter, blocker: Fighter) -> int:
    """What the defender gains by this block."""
    won = attacking.stake if blocker.bp >= attacking.bp else 0
    return won - (blocker.stake if _falls(attacking, blocker) else 0) + blocker.bonus


def _falls(attacking: Fighter, blocker: Fighter) -> bool:
    return blocker.stake > 0 and (blocker.bp <= attacking.bp or attacking.curse)


def attackers(state: State) -> list[Unit]:
    """The turn player's spirits that can attack, and outlive any cost of attacking."""
    units = ready(state.sides[state.active])
    if not state.turn_rules:
        return [unit for unit in units if not (unit.marks and attack_bar(state, unit))]
    tax = _tax(state)
    return [u for u in units if not attack_bar(state, u) and u.cores - tax >= u.card.min_cores]


def blockers(state: State, attacking: Unit) -> list[Unit]:
    units = ready(state.sides[opponent(attacking.owner)])
    if any("unblockable" in unit.card.rules for unit in state.sides[attacking.owner].field):
        return [unit for unit in units if not block_bar(state, unit, attacking)]
    return [unit for unit in units if not (unit.marks and unit.marked("cannot_block"))]


def sure_damage(state: State, units: list[Unit]) -> int:
    """The life that these attackers take however the spirits now on the field block."""
    sure, hits, able = 0, [], set()
    for unit in units:
        if facing := blockers(state, unit):
            hits.append(len(unit.card.symbols))
            able.update(facing)
        else:
            sure += len(unit.card.symbols)
    return sure + sum(sorted(hits, reverse=True)[len(able) :])


def crush(state: State, unit: Unit) -> int:
    """How many cards the spirit's attack makes the opponent discard."""
    if "crush" not in unit.card.keywords or not has_keyword(state, unit, "crush"):
        return 0
    return level(unit) + (unit.card.keywords["crush"][1].amount or 0)


def all_out(state: State) -> Action:
    """Attack with everything: first the spirits whose attack triggers something, then from the weakest up."""
    units = attackers(state)
    if not units:
        return END
    return Attack(
        state.ref(min(units, key=lambda unit: (not unit.card.triggers.get("attacks"), bp(state, unit))))
    )


def choose_attack(state: State) -> Action:
    """Win if the count allows. Else make the attack that gains most against the best answer, if any does."""
    units = attackers(state)
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if not units or not enemy.deck:
        return END
    if len(units) >= enemy.life and sure_damage(state, units) >= enemy.life:
        return all_out(state)
    crushers = [unit for unit in units if crush(state, unit)]
    if crushers and sum(crush(state, unit) for unit in crushers) >= len(enemy.deck):
        return Attack(state.ref(crushers[0]))
    if len(side.deck) < min(_LAST_TURNS, len(enemy.deck)) and (
        not side.deck or len(units) > len(ready(enemy))
    ):
        return all_out(state)

    guards = {unit: as_blocker(state, unit) for unit in ready(enemy)}
    home = len(ready(side))
    risk = danger(state, side.player, home - 1) - danger(state, side.player, home)
    best, best_gain = None, 0
    for unit in units:
        if (value := _attack_gain(state, unit, guards, risk)) > best_gain:
            best, best_gain = unit, value
    return Attack(state.ref(best)) if best else END


def _attack_gain(state: State, unit: Unit, guards: dict[Unit, Fighter], risk: int) -> int:
    """`risk` is what one blocker fewer adds to the danger of the opponent's next turn."""
    enemy = state.sides[opponent(unit.owner)]
    value = 0
    if unit.card.effects:
        value += trigger_gain(state, unit, "attacks") + discard_worth(len(enemy.deck), crush(state, unit))
    if _stands_again(state, unit):
        risk = 0
    else:
        value -= _deterrence(state, unit)
    answers = []
    if guards:
        fighter = as_attacker(state, unit)
        for blocker in map(guards.__getitem__, blockers(state, unit)):
            # A blocker that dies is also one attacker fewer.
            answers.append(-_block_gain(fighter, blocker) - (0 if _falls(fighter, blocker) else risk))
    if not (answers and has_keyword(state, unit, "confront")):
        answers.append(life_worth(enemy.life, len(unit.card.symbols)) - risk)
    return value + min(answers)


def _deterrence(state: State, unit: Unit) -> int:
    """The life that this spirit saves at home, by the attackers that it alone would beat."""
    side, enemy = state.sides[unit.owner], state.sides[opponent(unit.owner)]
    own, others = _printed_bp(unit), max((_printed_bp(u) for u in ready(side) if u is not unit), default=0)
    if own <= others:
        return 0
    deterred = sum(others < _printed_bp(rival) <= own for rival in spirits(enemy))
    return min(deterred, 2) * life_worth(max(2, side.life)) * _DETERRING // 100


def _printed_bp(unit: Unit) -> int:
    return unit.card.levels[level(unit) - 1].bp or 0


def _stands_again(state: State, unit: Unit) -> bool:
    """Whether a card of its own side refreshes the spirit before the opponent attacks."""
    field = state.sides[unit.owner].field
    for holder in field:
        for _, effect in holder.card.triggers.get("step_begins", ()):
            if effect.during not in ("your_end_step", "opposing_attack_step") or (
                effect.levels and level(holder) not in effect.levels
            ):
                continue
            for step in effect.steps:
                if isinstance(step, steps.Refresh) and isinstance(target := step.target, Selection):
                    fitting = [u for u in field if matches(state, u, target, unit.owner, holder.uid)]
                    room = not isinstance(target.select, int) or target.select > sum(
                        u.exhausted for u in fitting
                    )
                    if room and unit in fitting:
                        return True
    return False


def choose_block(state: State, boost: int = 0) -> Action:
    """The block that gains most, unless losing the life is cheaper. `boost` is BP that a flash could add."""
    attacking = attacker(state)
    assert attacking is not None
    units = blockers(state, attacking)
    if not units:
        return TAKE
    fighter = as_attacker(state, attacking)

    def rating(unit: Unit) -> int:
        blocker = as_blocker(state, unit)
        value = _block_gain(fighter, blocker)
        if boost:
            value = max(value, _block_gain(fighter, blocker._replace(bp=blocker.bp + boost)) - CARD)
        return value - blocker.bp // 1000  # the stronger blockers are kept for later attacks

    best = max(units, key=rating)
    # Life that later attackers take past every blocker is as good as lost already.
    unstoppable = sum(len(u.card.symbols) for u in attackers(state) if not blockers(state, u))
    life = max(1, state.sides[best.owner].life - unstoppable)
    unblocked = -life_worth(life, len(attacking.card.symbols))
    if rating(best) > unblocked or has_keyword(state, attacking, "confront"):
        return Block(state.ref(best))
    return TAKE
