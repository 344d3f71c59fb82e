"""Which effects each card has now, and which modifiers hold (7.4). Levels decide that, and depend on it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from battlespirits.cards.language.effects import Ability, KeywordEffect
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Condition
from battlespirits.engine.derived.meaning import holds, is_during, matches, number, same
from battlespirits.engine.source import NO_NAMES, NO_TAGS, Ident, Source
from battlespirits.engine.state import State, Unit

InForce = list[tuple[Source, Any]]  # modifiers of one kind, each with the effect that it comes from

CHANGE_TRAITS = frozenset({"cost", "colors", "families", "symbols", "spirit"})


def masking(state: State, key: str) -> State:
    """The state in which modifiers of one kind are judged: without any that would need judging.

    So no chain of conditions comes back to where it began.
    """
    inner = state.supposing()
    inner.masked = state.masked | {key}
    return inner


def level(state: State, unit: Unit) -> int:
    """0 when the unit is short of its level 1 cores, whatever it is treated as."""
    if unit.area != "field":
        return unit.last.level if unit.last else 0
    reached = bisect_right(unit.card.thresholds, unit.cores)
    if reached and "level" in state.keys and (found := changes(state, "level", unit)):
        source, treat = newest(found)
        top = len(unit.card.levels)
        wanted = top if treat.level == "highest" else number(masking(state, "level"), source, treat.level)
        return max(1, min(wanted, top))
    return reached


def newest(found: InForce) -> tuple[Source, Any]:
    return max(reversed(found), key=lambda each: each[0].since)


def held(
    state: State, key: str, units: Sequence[Unit], *, timely: bool = False
) -> list[tuple[Source, Ability]]:
    """The pieces of effect under `key` that these field cards have now, printed or gained.

    Having one is a matter of level (7.6). With `timely`, its heading must also let it work now.
    """
    found = []
    for unit in units:
        if key in unit.card.abilities:
            for ability in unit.card.abilities[key]:
                if (not timely or _is_timely(state, ability, unit)) and _has(state, key, unit, ability):
                    found.append((_source(unit.ident, ability, ability.number), ability))
    if "gain" in state.keys and "gain " + key in state.keys:
        found += _gained(state, key, units, timely)
    return found


def _gained(state: State, key: str, units: Sequence[Unit], timely: bool) -> list[tuple[Source, Ability]]:
    """They are numbered after the printed ones."""
    found = []
    gains = rules(state, gain_key := "gain " + key)
    for unit in units if gains else ():
        for extra, (_, gain) in enumerate(changes(state, gain_key, unit, gains), len(unit.card.effects) + 1):
            for ability in [ability for each, ability in gain.abilities if each == key]:
                if (not timely or _is_timely(state, ability, unit)) and _has(state, key, unit, ability):
                    found.append((_source(unit.ident, ability, extra), ability))
    return found


def _source(ident: Ident, ability: Ability, number: int) -> Source:
    owner, since = ident.owner, 2 * ident.uid
    return Source(owner, ident, ident, number, ability.line, ability.effect, NO_NAMES, NO_TAGS, since)


def _has(state: State, key: str, unit: Unit, ability: Ability) -> bool:
    if ability.levels and level(state, unit) not in ability.levels:
        return False
    if "lose" in state.keys and _is_lost(state, unit, ability):
        return False
    if (condition := ability.line.if_) is not None and isinstance(ability.line, KeywordEffect):
        source = _source(unit.ident, ability, ability.number)
        return key not in state.masked and holds(masking(state, key), source, condition)
    return True


def _is_lost(state: State, unit: Unit, ability: Ability) -> bool:
    return any(lose.effects == "all" or 1 in ability.levels for _, lose in changes(state, "lose", unit))


def off_field(state: State, key: str, unit: Unit) -> list[tuple[Source, Ability]]:
    """The pieces under `key` that work now, where this card, which is not on the field, is."""
    found = []
    for ability in unit.card.off_field.get(key, ()):
        if unit.area in (ability.effect.from_ or (unit.area,)) and _is_timely(state, ability, unit):
            found.append((_source(unit.ident, ability, ability.number), ability))
    return found


def _is_timely(state: State, ability: Ability, unit: Unit) -> bool:
    """Whether it is the moment that the effect's heading names."""
    if ability.step and ability.step != state.step:
        return False
    for during in ability.during:  # noqa: SIM110 (a generator takes twice as long)
        if not is_during(state, during, unit.owner, unit.uid):
            return False
    return True


def working(state: State, key: str, units: Sequence[Unit]) -> list[Source]:
    """The triggers, replacements or activated effects under `key` that these field cards can use now."""
    found = held(state, key, units, timely=True)
    return strongest([source for source, _ in found]) if found else []


def strongest(sources: list[Source]) -> list[Source]:
    """A keyword held twice works once, with its highest number (13)."""
    if len(sources) < 2:
        return sources
    best: dict[object, Source] = {}
    for index, source in enumerate(sources):
        name = (source.this.uid, source.keyword) if source.keyword else index
        if name not in best or amount_of(source) > amount_of(best[name]):
            best[name] = source
    return list(best.values())


def amount_of(source: Source) -> int:
    return (source.line.amount or 0) if isinstance(source.line, KeywordEffect) else 0


def rules(state: State, key: str, about: Unit | None = None, subject: int | None = None) -> InForce:
    """The modifiers under `key` that hold now, resolved ones first.

    `about` spares judging those that were given to other cards, and a `subject`'s uid those that other cards
    have about themselves.
    """
    found: InForce = []
    judged = key not in state.masked
    for lasting in state.lasting:
        if key in lasting.keys and (about is None or lasting.uid in (0, about.uid)):
            is_plain = lasting.uid and not (lasting.while_ or lasting.playing)
            if is_plain or (judged and _is_met(state, key, lasting.source, lasting.while_, lasting.playing)):
                found.append((lasting.source, lasting.rule))
    if not judged:
        return found
    pieces = []
    if holders := _holders(state, key, subject):
        # Whether a card has an effect depends on these kinds alone.
        inner = masking(state, key) if key.startswith(("level", "lose", "gain")) else state
        pieces = held(inner, key, holders, timely=True)
    if about is not None and about.area != "field" and about is not state.playing:
        pieces += off_field(state, key, about)
    if state.playing is not None:
        pieces += off_field(state, key, state.playing)
    for source, ability in pieces:
        effect: Any = ability.effect
        if not (state.declining and effect.optional):
            is_plain = effect.if_ is None and effect.playing is None
            if is_plain or _is_met(state, key, source, effect.if_, effect.playing):
                found.append((source, ability.rule))
    return found


def _holders(state: State, key: str, subject: int | None) -> list[Unit]:
    """The field cards that might have such a modifier."""
    if "gain" in state.keys and "gain " + key in state.keys:
        return state.units()
    found = []
    for unit in state.units():
        if key in unit.card.abilities and (subject in (None, unit.uid) or key in unit.card.outward):
            found.append(unit)
    return found


def _is_met(
    state: State, key: str, source: Source, condition: Condition | None, playing: Filter | None
) -> bool:
    if playing is not None and state.playing is None:
        return False
    inner = masking(state, key)
    return is_playing(inner, source, playing) and holds(inner, source, condition)


def is_playing(state: State, source: Source, wanted: Filter | None) -> bool:
    """Whether a modifier's `playing` is met. It means its owner's cards, unless it says whose."""
    if wanted is None:
        return True
    card = state.playing
    if card is None or not (wanted.side or card.owner == source.player):
        return False
    outside = state.supposing()
    outside.playing = None  # what a card is must not depend on its being played
    return matches(outside, source, wanted, card)


def changes(state: State, key: str, unit: Unit, among: InForce | None = None) -> InForce:
    """The modifiers under `key` that hold now for this card. `among` is all that hold, if that is known."""
    if key not in state.keys and key not in unit.card.off_field:
        return []
    found = []
    for each in rules(state, key, unit, unit.uid) if among is None else among:
        source, who = each[0], each[1].who
        if who.is_this:
            is_meant = same(source.this, unit.ident)
        else:
            is_simple = who.is_simple and state.keys.isdisjoint(CHANGE_TRAITS)
            inner = state if is_simple else masking(state, key)
            is_meant = (unit.area == "field" or bool(who.in_)) and matches(inner, source, who, unit)
        if is_meant:
            found.append(each)
    return found
