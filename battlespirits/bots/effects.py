"""What an effect would gain its player on this board, estimated without resolving it."""

from battlespirits.bots.race import DECISIVE, discard_worth, life_worth, ready, slack
from battlespirits.bots.worth import CARD, CORE, level_worths, usual_worth, worth
from battlespirits.cards import steps
from battlespirits.cards.selectors import Selection
from battlespirits.cards.terms import When
from battlespirits.engine.derived import bp, in_force, level
from battlespirits.engine.resolution.runner import HANDLERS, armored, meant
from battlespirits.engine.state import Source, State, Unit, opponent

_TEMPO = 20  # one attacker or blocker more or less, while the game is not at stake
_LOW_DECK = 6


def gain(state: State, source: Source, effect: tuple[steps.Step, ...]) -> int:
    total = 0
    for step in effect:
        if isinstance(step, steps.Targeted):
            for value, _ in best_targets(state, source, step):
                total += value
        else:
            total += _untargeted(state, source, step)
    return total


def trigger_gain(state: State, unit: Unit, when: When) -> int:
    """The gain from a unit's own When Attacks, When Blocks or the like."""
    total = 0
    for number, effect in unit.card.triggers.get(when, ()):
        if effect.about_itself and in_force(state, unit, effect):
            total += gain(state, Source(unit.owner, unit.card, number, unit.uid, (unit.uid,)), effect.steps)
    return total


def best_targets(state: State, source: Source, step: steps.Targeted) -> list[tuple[int, Unit]]:
    """A legal choice of targets, each with what it gains."""
    units, target = meant(state, source, step), step.target
    if not isinstance(target, Selection) or target.select == "all":
        return [(_on_unit(state, source, step, unit), unit) for unit in units]
    rated = [(_on_unit(state, source, step, u), u) for u in units if not armored(state, u, source)]
    # Where nothing is gained, as much as possible still goes to the side that the step is kind to.
    rated.sort(key=lambda pair: (-pair[0], (pair[1].owner == source.player) == is_harmful(step)))
    if isinstance(target.select, int):
        return rated[: target.select]
    rated = [pair for pair in rated if pair[0] > 0]
    if target.total_cost is None:
        return rated
    cheap_first = sorted(rated, key=lambda pair: pair[1].card.cost)
    picks = (_within(order, target.total_cost) for order in (rated, cheap_first))
    return max(picks, key=lambda pick: sum(value for value, _ in pick))


def _within(rated: list[tuple[int, Unit]], budget: int) -> list[tuple[int, Unit]]:
    picked = []
    for value, unit in rated:
        if unit.card.cost <= budget:
            budget -= unit.card.cost
            picked.append((value, unit))
    return picked


def is_harmful(step: steps.Targeted) -> bool:
    """Whether a step is bad for its target. Beyond those named, the side that it aims at tells."""
    if isinstance(step, steps.ChangeBP):
        return step.amount < 0
    return isinstance(step, _HARMFUL) or (
        isinstance(step.target, Selection) and step.target.side == "opposing"
    )


_SIDELINING = (steps.Destroy, steps.ReturnToHand, steps.Exhaust, steps.ForbidBlock)
_HARMFUL = (*_SIDELINING, steps.RemoveCores, steps.SkipRefresh)


def sidelines(state: State, step: steps.Targeted, unit: Unit) -> bool:
    """Whether the step takes a refreshed spirit out of this turn's blockers."""
    if unit.exhausted or unit.card.type != "spirit":
        return False
    if isinstance(step, steps.RemoveCores):
        return _cores_left(step, unit) < unit.card.min_cores
    if isinstance(step, steps.ChangeBP):
        return bp(state, unit) + step.amount <= 0
    return isinstance(step, _SIDELINING)


def _cores_left(step: steps.RemoveCores, unit: Unit) -> int:
    return min(unit.cores, step.count) if step.limit == "all_but" else max(0, unit.cores - step.count)


def _on_unit(state: State, source: Source, step: steps.Targeted, unit: Unit) -> int:
    value = _to_owner(state, step, unit)
    if value is None:
        value = _tried(state, source, step, unit)
    return value if unit.owner == source.player else -value


def _to_owner(state: State, step: steps.Targeted, unit: Unit) -> int | None:
    """What the step gains the target's owner; None for a step that no rule here knows."""
    card = unit.card
    match step:
        case steps.ChangeBP():
            if step.amount < 0 and bp(state, unit) + step.amount <= 0:
                return -worth(card) - _presence(state, unit)
            return _bp_shift(state, unit, step.amount)
        case steps.Destroy():
            return 0 if unit.marked("protected") else -worth(card) - _presence(state, unit)
        case steps.RemoveCores():
            return 0 if unit.marked("protected") else _with_cores(state, unit, _cores_left(step, unit))
        case steps.ReturnToHand():
            return -10 - 8 * card.cost - _presence(state, unit)
        case steps.Exhaust() | steps.ForbidBlock():
            return 0 if unit.exhausted or card.type != "spirit" else -_readiness(state, unit)
        case steps.Refresh():
            only_blocks_later = step.cannot_attack and unit.owner == state.active
            return 0 if not unit.exhausted else _TEMPO if only_blocks_later else _readiness(state, unit)
        case steps.SkipRefresh():
            return -worth(card) // 3 if unit.exhausted and not unit.skip_refresh else 0
        case steps.AddCores():
            return CORE * step.count + _with_cores(state, unit, unit.cores + step.count)
        case steps.TopLevel():
            return _with_cores(state, unit, card.levels[-1].cores) // 2
        case steps.Protect():
            return 0  # the rules for blocking count it
        case steps.InheritCores() | steps.PlaceSpentCores():
            return _TEMPO + worth(card) // 20
    return None


def _tried(state: State, source: Source, step: steps.Targeted, unit: Unit) -> int:
    """Do the step on a copy, and see what becomes of its target."""
    copy = state.copy()
    HANDLERS[type(step)](copy, source, step, [u for u in copy.units() if u.uid == unit.uid])
    after = copy.unit(unit.uid)
    if after is None:
        return -worth(unit.card) - _presence(state, unit)
    value = _with_cores(state, unit, after.cores) if after.cores != unit.cores else 0
    value = value or _bp_shift(state, unit, bp(copy, after) - bp(state, unit))
    value += (unit.exhausted - after.exhausted) * _readiness(state, unit)
    return value or (-_TEMPO if is_harmful(step) else _TEMPO)


def _with_cores(state: State, unit: Unit, cores: int) -> int:
    card = unit.card
    before, after = level(unit), card.level_with(cores)
    if not after:
        return -worth(card) - _presence(state, unit)
    if after == before or not before:
        return 0
    shift = (card.levels[after - 1].bp or 0) - (card.levels[before - 1].bp or 0)
    worths = level_worths(card)
    return (worths[after - 1] - worths[before - 1]) // 2 + _bp_shift(state, unit, shift)


def _readiness(state: State, unit: Unit) -> int:
    """What it is worth to its owner that a spirit is refreshed."""
    value = _TEMPO + (unit.card.levels[level(unit) - 1].bp or 0) // 1000
    # The attacker is one spirit short of winning, or the defender one short of surviving.
    if state.step == "attack" and slack(state) in (0, 1):
        value += DECISIVE // 4
    return value


def _presence(state: State, unit: Unit) -> int:
    """What a unit's leaving costs its owner this turn, beyond the card itself."""
    if rival := _rival(state, unit):
        return _outcome(unit, bp(state, unit), rival, bp(state, rival))
    battle = state.battle
    if battle and battle.attacker == unit.uid and battle.stage == "attack":
        defender = state.sides[opponent(unit.owner)]
        return DECISIVE if slack(state) <= 0 else 0 if ready(defender) else life_worth(defender.life)
    return 0 if unit.exhausted or unit.card.type != "spirit" else _readiness(state, unit) - _TEMPO


def _rival(state: State, unit: Unit) -> Unit | None:
    """The spirit whose BP this one's is about to be compared with."""
    battle = state.battle
    if battle is None or battle.stage != "blocked" or unit.uid not in (battle.attacker, battle.blocker):
        return None
    return state.unit(battle.attacker + battle.blocker - unit.uid)


def _outcome(unit: Unit, power: int, rival: Unit, rival_power: int) -> int:
    won = worth(rival.card) if power >= rival_power and not rival.marked("protected") else 0
    return won - (worth(unit.card) if power <= rival_power and not unit.marked("protected") else 0)


def _bp_shift(state: State, unit: Unit, amount: int) -> int:
    """What a change of BP for this turn gains a spirit's owner."""
    if rival := _rival(state, unit):
        power, rival_power = bp(state, unit), bp(state, rival)
        return _outcome(unit, power + amount, rival, rival_power) - _outcome(unit, power, rival, rival_power)
    if unit.exhausted or not ready(state.sides[opponent(unit.owner)]):
        return 0
    return amount // 250


def _untargeted(state: State, source: Source, step: steps.Step) -> int:
    side, enemy = state.sides[source.player], state.sides[opponent(source.player)]
    match step:
        case steps.Draw():
            return CARD * step.count if len(side.deck) > _LOW_DECK + step.count else -CARD
        case steps.Discard():
            harm = discard_worth(len((side if step.side == "yours" else enemy).deck), step.count)
            return -harm if step.side == "yours" else harm
        case steps.GainCores():
            return CORE * step.count
        case steps.TakeLife():
            return life_worth(enemy.life, step.count) + CORE
        case steps.Retrieve():
            return CARD * min(step.count, sum(card.fits(step.cards) for card in side.trash))
        case steps.Summon():
            pile = side.hand if step.source == "hand" else side.trash
            return usual_worth(step) if any(card.fits(step.cards) for card in pile) else 0
        case steps.May():
            return (
                max(0, gain(state, source, step.steps) - _TEMPO // 2) if _payable(state, source, step) else 0
            )
        case steps.ForbidAttacks():
            return _stopping(state, source, [u for u in ready(enemy) if bp(state, u) <= step.max_bp])
        case steps.TaxAttacks():
            return _stopping(state, source, [u for u in ready(enemy) if u.cores <= step.count])
    return usual_worth(step)


def _payable(state: State, source: Source, step: steps.May) -> bool:
    if isinstance(step.cost, steps.Exhaust):
        return any(not unit.exhausted for unit in meant(state, source, step.cost))
    return step.cost != steps.PaySoul(source="this") or state.sides[source.player].soul == source.uid


def _stopping(state: State, source: Source, attackers: list[Unit]) -> int:
    """The gain in keeping these opposing spirits from attacking."""
    if state.active == source.player or state.turn_rules or not attackers:
        return 0
    return DECISIVE if -len(attackers) < slack(state) <= 0 else _TEMPO * len(attackers)
