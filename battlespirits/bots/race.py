"""Counting the race: lives and blockers against attackers, and cards left in the deck."""

from battlespirits.engine.state import Side, State, Unit, opponent

DECISIVE = 500  # what winning or saving the game is worth beside cards and lives

# Losing a life, by the lives held. The first ones hurt little, as each brings its owner a core.
_LIFE = (0, 2 * DECISIVE, 110, 70, 45, 30)

# In percent, by cards in the hand: the odds of at least one, two... new attackers next turn.
_NEWCOMERS = ((55,), (70, 25), (80, 40, 12), (88, 55, 25, 8))


def life_worth(life: int, lost: int = 1) -> int:
    """The harm in losing so many of these lives."""
    if lost == 1:
        return _LIFE[min(life, 5)]
    return sum(_LIFE[min(left, 5)] for left in range(life, max(0, life - lost), -1))


def discard_worth(deck: int, count: int) -> int:
    """The harm in losing cards from a deck: little at first, and the game with the last."""
    if count >= deck:
        return DECISIVE if deck else 0
    return count * (2 + 150 // (deck - count + 4))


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
    """How many more attackers the turn player needs to win this turn by numbers alone."""
    defender = state.sides[opponent(state.active)]
    left = defender.life + len(ready(defender))
    for unit in ready(state.sides[state.active]):
        if not unit.marked("cannot_attack"):
            left -= 1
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
    odds = _NEWCOMERS[min(len(enemy.hand), 3)]
    if margin > len(odds) or 3 * margin > all_cores(enemy) + 1:
        return 0
    return DECISIVE * odds[margin - 1] // 100
