"""Attacking and blocking at a glance, by BP and rough worth. The engine says who can, and at what BP."""

from collections.abc import Container, Iterator
from itertools import islice
from operator import itemgetter

from battlespirits.bots.race import DECISIVE, danger, life_worth, ready, spirits
from battlespirits.bots.worth import bp_with, trigger_worth, worth
from battlespirits.engine.actions import END, TAKE, Action, Attack, Block
from battlespirits.engine.attack_step import AttackStep
from battlespirits.engine.battle import DeclareBlock
from battlespirits.engine.derived.traits import bp, symbols
from battlespirits.engine.fighting import attacker, block_bar, must_be_blocked
from battlespirits.engine.state import Battle, State, Unit, opponent

_LAST_TURNS = 3  # with so few cards left, and fewer than the opponent, waiting loses
_DETERRING = 60  # in percent, how much of the life that a strong blocker guards is really saved
_FREE_ATTACK = 12  # one that no blocker beats, or that finds none left
_BEAR_ON_BLOCKS = frozenset({"forbid blocks", "forbid blocked", "allow block_exhausted", "spirit"})
_BEAR_ON_BP = frozenset({"bp", "base_bp", "level", "spirit"})
_STEPS = {player: AttackStep(player) for player in (1, 2)}


def attacking(state: State, unit: Unit) -> State:
    """The game as it would be read while this spirit attacks, before anything triggers."""
    supposed = state.supposing()
    supposed.step, supposed.battle, supposed.attacks = "attack", Battle(unit.uid), state.attacks + 1
    return supposed


def power(state: State, unit: Unit) -> int:
    """Its BP, found quickly where nothing changes any."""
    if state.keys.isdisjoint(_BEAR_ON_BP) and not (state.battle and state.battle.links):
        return bp_with(unit.card, unit.cores)
    return bp(state, unit)


def fighter(state: State, player: int) -> Unit | None:
    """The player's spirit in the battle."""
    if state.battle is None:
        return None
    return state.unit(state.battle.attacker if player == state.active else state.battle.blocker)


def attackers(state: State) -> list[Unit]:
    return _STEPS[state.active].attackers(state)[0]


def blockers(state: State, unit: Unit, last: Container[Unit] = ()) -> Iterator[Unit]:
    """Those that could block this spirit. Asking about each is slow where effects have a say."""
    side = state.sides[opponent(unit.owner)]
    if state.keys.isdisjoint(_BEAR_ON_BLOCKS):
        return iter(sorted(ready(side), key=last.__contains__))
    supposed = state if state.battle else attacking(state, unit)
    return (each for each in sorted(side.field, key=last.__contains__) if not block_bar(supposed, each, unit))


def hits(state: State, unit: Unit) -> int:
    """The life that its attack would take."""
    if "symbols" not in state.keys and not state.battle:
        return len(unit.card.symbols)
    return len(symbols(state if state.battle else attacking(state, unit), unit))


def sure_damage(state: State, units: list[Unit]) -> int:
    """The life that these attackers take however the spirits now on the field block."""
    sure, blockable = 0, []
    busy: set[Unit] = set()
    for unit in units:
        # One more blocker for each attacker is all that counts.
        if blocker := next(blockers(state, unit, busy), None):
            blockable.append(hits(state, unit))
            busy.add(blocker)
        else:
            sure += hits(state, unit)
    return sure + sum(sorted(blockable, reverse=True)[len(busy) :])


def pressure(state: State) -> int:
    """What the attacks that the turn player has left seem to be worth."""
    units, enemy = attackers(state), state.sides[opponent(state.active)]
    if not units:
        return 0
    if (sure := sure_damage(state, units)) >= enemy.life:
        return 2 * DECISIVE
    wall = max([power(state, unit) for unit in ready(enemy)], default=0)
    return _FREE_ATTACK * (sure + sum([power(state, unit) > wall for unit in units]))


def all_out(state: State) -> Action:
    """Attack with everything: first the spirits whose attack triggers something, then from the weakest up."""
    if not (units := attackers(state)):
        return END
    first = min(units, key=lambda unit: (not _bonus(unit, "attacks"), bp_with(unit.card, unit.cores)))
    return Attack(state.ref(first))


def hold_back(state: State) -> Action:
    """End the step, once the spirits that must attack have."""
    bound = _STEPS[state.active].attackers(state)[1]
    return Attack(state.ref(bound[0])) if bound else END


def is_now_or_never(state: State, units: list[Unit]) -> bool:
    """Whether the count says that everything should attack: to win, or before the deck runs out."""
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if len(side.deck) < min(_LAST_TURNS, len(enemy.deck)) and (
        not side.deck or len(units) > len(ready(enemy))
    ):
        return True
    return (
        sum([len(unit.card.symbols) for unit in units]) >= enemy.life
        and sure_damage(state, units) >= enemy.life
    )


def choose_attack(state: State) -> Action:
    """Win if the count allows. Else make the attack that gains most against the best answer, if any does."""
    attack, gain = best_attack(state)
    return attack if gain is None or gain > 0 else hold_back(state)


def best_attack(state: State) -> tuple[Action, int | None]:
    """With what it seems to gain; None where the count leaves nothing to weigh."""
    units, bound = _STEPS[state.active].attackers(state)
    side, enemy = state.sides[state.active], state.sides[opponent(state.active)]
    if not units or not (enemy.deck or bound):
        return END, None
    if is_now_or_never(state, units):
        return all_out(state), None
    home = len(ready(side))
    risk = danger(state, side.player, home - 1) - danger(state, side.player, home)
    guards = {unit: power(state, unit) for unit in ready(enemy)}
    gains = [_attack_gain(state, unit, guards, risk) for unit in units]
    return Attack(state.ref(units[gains.index(max(gains))])), max(gains)


def _bonus(unit: Unit, event: str) -> int:
    card = unit.card
    return trigger_worth(card, event, card.level_with(unit.cores)) // 2 if card.abilities else 0


def _block_gain(unit: Unit, own: int, blocker: Unit, opposing: int) -> int:
    """What the defender gains if `blocker`, at the `opposing` BP, blocks `unit`."""
    won = worth(unit.card) - _bonus(unit, "destroyed") if opposing >= own else 0
    falls = opposing <= own or "curse" in unit.card.keywords
    lost = worth(blocker.card) - _bonus(blocker, "destroyed") if falls else 0
    return won - lost + _bonus(blocker, "blocks")


def _attack_gain(state: State, unit: Unit, guards: dict[Unit, int], risk: int) -> int:
    """`risk` is what one blocker fewer adds to the danger of the opponent's next turn."""
    supposed = attacking(state, unit)
    own = power(supposed, unit) if guards else 0
    # A blocker that dies is also one attacker fewer.
    blocks = [
        (-_block_gain(unit, own, blocker, opposing) - (0 if opposing <= own else risk), blocker)
        for blocker, opposing in guards.items()
    ]
    blocks.sort(key=itemgetter(0))
    free = state.keys.isdisjoint(_BEAR_ON_BLOCKS)
    answers = list(islice((gain for gain, b in blocks if free or not block_bar(supposed, b, unit)), 1))
    if not (answers and must_be_blocked(supposed, unit)):
        answers.append(life_worth(state.sides[opponent(unit.owner)].life, hits(state, unit)) - risk)
    return _bonus(unit, "attacks") - deterrence(state, unit) + min(answers)


def deterrence(state: State, unit: Unit) -> int:
    """The life that this spirit saves at home, by the attackers that it alone would beat."""
    side, enemy = state.sides[unit.owner], state.sides[opponent(unit.owner)]
    own = bp_with(unit.card, unit.cores)
    others = max([bp_with(u.card, u.cores) for u in ready(side) if u is not unit], default=0)
    if own <= others:
        return 0
    deterred = sum([others < bp_with(rival.card, rival.cores) <= own for rival in spirits(enemy)])
    return min(deterred, 2) * life_worth(max(2, side.life)) * _DETERRING // 100


def choose_block(state: State, asked: DeclareBlock) -> Action:
    """The block that gains most, unless losing the life is cheaper."""
    units, must = asked.blockers(state)
    if not units:
        return TAKE
    unit = attacker(state)
    assert unit is not None
    own = power(state, unit)
    powers = [power(state, blocker) for blocker in units]
    # The stronger blockers are kept for later attacks.
    gains = [_block_gain(unit, own, b, at) - at // 1000 for b, at in zip(units, powers, strict=True)]
    if must or max(gains) > -life_worth(state.sides[asked.player].life, hits(state, unit)):
        return Block(state.ref(units[gains.index(max(gains))]))
    return TAKE
