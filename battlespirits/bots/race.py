"""Counting the race: lives and blockers against attackers."""

from functools import cache

from battlespirits.engine.state import Side, State, Unit, opponent

DECISIVE = 500  # what winning or saving the game is worth beside cards and lives
NEAR = 2  # attackers short of a win that effects may make up for

# Losing a life, by the lives held. The first ones hurt little, as each brings its owner a core.
_LIFE = (0, 2 * DECISIVE, 100, 60, 45, 30)

_BODY_ODDS = 60  # in percent, that the card drawn adds an attacker or removes a blocker
_HELD_ODDS = 30  # the same for a card that was kept in the hand
_CORES_A_BODY = 3  # what each after the first is taken to cost


def life_worth(life: int, lost: int = 1) -> int:
    """The harm in losing so many of these lives."""
    if lost == 1:
        return _LIFE[min(life, 5)]
    return sum(_LIFE[min(left, 5)] for left in range(life, max(0, life - lost), -1))


def spirits(side: Side) -> list[Unit]:
    return [unit for unit in side.field if unit.card.type == "spirit"]


def ready(side: Side) -> list[Unit]:
    """The refreshed spirits."""
    return [unit for unit in side.field if not unit.exhausted and unit.card.type == "spirit"]


def all_cores(side: Side) -> int:
    total = side.reserve + side.spent
    for unit in side.field:
        total += unit.cores
    return total


def slack(state: State) -> int:
    """How many more symbols the turn player needs to win this turn by numbers alone."""
    defender = state.sides[opponent(state.active)]
    left = defender.life + len(ready(defender))
    for unit in ready(state.sides[state.active]):
        left -= len(unit.card.symbols)
    battle = state.battle
    if battle and battle.stage in ("attack", "block") and state.unit(battle.attacker):
        left -= 1
    return left


def danger(state: State, player: int, blockers: int) -> int:
    """The risk of losing in the opponent's next turn with so many blockers, from public facts alone."""
    enemy = state.sides[opponent(player)]
    margin = state.sides[player].life + blockers - len(spirits(enemy))
    if margin <= 0:
        return DECISIVE
    free = all_cores(enemy) + 1 - len(spirits(enemy))
    if free < _CORES_A_BODY * (margin - 1) + 1:
        return 0
    return DECISIVE * _odds(margin, min(len(enemy.hand), 6)) // 100


@cache
def _odds(bodies: int, held: int) -> int:
    """In percent, that so many held cards and one draw bring at least so many bodies."""
    if bodies <= 0:
        return 100
    if not held:
        return _BODY_ODDS if bodies == 1 else 0
    return (_HELD_ODDS * _odds(bodies - 1, held - 1) + (100 - _HELD_ODDS) * _odds(bodies, held - 1)) // 100
