"""Level, BP, keywords and filters, worked out afresh from cores and the effects in force (7.4 to 7.6)."""

from battlespirits.cards.effects import BonusBP, Continuous, FieldEffect, Grant
from battlespirits.cards.selectors import Condition, Filter
from battlespirits.cards.terms import During, Keyword
from battlespirits.engine.events import Event, EventKind
from battlespirits.engine.state import State, Unit, opponent


def level(unit: Unit) -> int:
    """0 when the unit is short of its level 1 cores, whatever it is treated as."""
    reached = unit.card.level_with(unit.cores)
    return len(unit.card.levels) if unit.marks and reached and unit.marked("top_level") else reached


def bp(state: State, unit: Unit) -> int:
    """0 for a nexus."""
    reached = level(unit)
    total = unit.card.levels[reached - 1].bp if reached else None
    if total is None:
        return 0
    for _, amount in bp_changes(state, unit):
        total += amount
    return total


def bp_changes(state: State, unit: Unit) -> list[tuple[str, int]]:
    """Each increase and decrease of a spirit's BP, with the number of the card that it comes from."""
    changes = (
        [(mark.source.card.id, mark.amount) for mark in unit.marks if mark.kind == "bp"] if unit.marks else []
    )
    for holder, effect in rules_in_force(state, "bonus_bp"):
        rule = effect.rule
        assert isinstance(rule, BonusBP)
        if matches(state, unit, rule.who, holder.owner, holder.uid):
            times = len(matching(state, rule.for_each, holder.owner, holder.uid)) if rule.for_each else 1
            changes.append((holder.card.id, rule.amount * times))
    return changes


def rules_in_force(state: State, name: str) -> list[tuple[Unit, Continuous]]:
    """The continuous effects of one kind that are working now, each with the unit that has it."""
    found = []
    for unit in state.units():
        if name in unit.card.rules:
            for effect in unit.card.rules[name]:
                if in_force(state, unit, effect):
                    found.append((unit, effect))
    return found


def is_awake(state: State, unit: Unit, effect: FieldEffect) -> bool:
    """Whether the unit has the level and the moment that the effect's heading names."""
    return (effect.during is None or is_during(state, effect.during, unit.owner, unit.uid)) and (
        not effect.levels or level(unit) in effect.levels
    )


def in_force(state: State, unit: Unit, effect: FieldEffect) -> bool:
    return is_awake(state, unit, effect) and holds(state, effect.only_if, unit.owner, unit.uid)


def is_during(state: State, during: During, player: int, uid: int = 0) -> bool:
    own_turn = state.active == player
    match during:
        case "your_attack_step":
            return state.step == "attack" and own_turn
        case "opposing_attack_step":
            return state.step == "attack" and not own_turn
        case "either_attack_step":
            return state.step == "attack"
        case "attacking":
            return state.battle is not None and state.battle.attacker == uid
        case "battling":
            return state.battle is not None and uid in (state.battle.attacker, state.battle.blocker)
        case "your_turn":
            return own_turn
        case "opposing_turn":
            return not own_turn
        case "your_end_step":
            return state.step == "end" and own_turn
        case "opposing_end_step":
            return state.step == "end" and not own_turn


def holds(state: State, condition: Condition | None, player: int, uid: int = 0) -> bool:
    """Read an effect's "if", from the card's last state if it has left (7.1)."""
    if condition is None:
        return True
    side = state.sides[player]
    if condition.holds_soul and not (state.departed[uid].soul if uid in state.departed else side.soul == uid):
        return False
    if condition.no_life_lost and side.life_lost:
        return False
    if condition.opposing_trash and len(state.sides[opponent(player)].trash) < condition.opposing_trash:
        return False
    return condition.exists is None or bool(matching(state, condition.exists, player, uid))


def has_keyword(state: State, unit: Unit, keyword: Keyword) -> bool:
    """Listed or gained at its present level, whether or not it is in battle (7.6)."""
    listed = unit.card.keywords.get(keyword)
    if listed and in_force(state, unit, listed[1]):
        return True
    return keyword == "confront" and _gains(state, unit)


def _gains(state: State, unit: Unit) -> bool:
    return any(
        isinstance(effect.rule, Grant) and matches(state, unit, effect.rule.who, holder.owner, holder.uid)
        for holder, effect in rules_in_force(state, "grant")
    )


def _has(state: State, unit: Unit, what: str) -> bool:
    if what == "no_effects":
        return not unit.card.effects and not _gains(state, unit)
    wanted = "summoned" if what == "when_summoned" else "blocks"
    return any(
        effect.about_itself
        and (effect.when == wanted or (wanted == "blocks" and effect.during == "battling"))
        and (not effect.levels or level(unit) in effect.levels)
        for effects in unit.card.triggers.values()
        for _, effect in effects
    )


def matches(state: State, unit: Unit, wanted: Filter, player: int, uid: int = 0) -> bool:
    """Whether `unit` is one that `wanted` means, on `player`'s card that is the unit `uid`."""
    if (
        (wanted.this is None or wanted.this == (unit.uid == uid))
        and (wanted.side == "either" or (wanted.side == "yours") == (unit.owner == player))
        and unit.card.fits(wanted)
        and (wanted.cores is None or unit.cores == wanted.cores)
        and (wanted.min_cores is None or unit.cores >= wanted.min_cores)
        and (wanted.exhausted is None or wanted.exhausted == unit.exhausted)
        and (wanted.soul is None or wanted.soul == state.holds_soul(unit))
        and (wanted.keyword is None or has_keyword(state, unit, wanted.keyword))
        and (wanted.has is None or _has(state, unit, wanted.has))
        and (not wanted.first_attacker or (state.attacks == 1 and is_during(state, "attacking", 0, unit.uid)))
        and (wanted.max_bp is None or bp(state, unit) <= wanted.max_bp)
    ):
        return True
    return wanted.or_else is not None and matches(state, unit, wanted.or_else, player, uid)


def matching(state: State, wanted: Filter, player: int, uid: int = 0) -> list[Unit]:
    return [unit for unit in state.units() if matches(state, unit, wanted, player, uid)]


def report(state: State, kind: EventKind, unit: Unit, amount: int = 0, detail: str = "") -> None:
    """Record an event that carries the unit's present level and BP."""
    state.events.append(
        Event(kind, unit.owner, (unit.card.id,), amount, detail, level(unit), bp(state, unit))
    )
