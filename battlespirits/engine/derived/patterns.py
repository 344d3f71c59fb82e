"""Whether something that happens is what a pattern means, and which modifiers speak of it."""

from battlespirits.cards.language.events import Pattern
from battlespirits.engine.derived.in_force import InForce, rules
from battlespirits.engine.derived.meaning import find, matches, player_of
from battlespirits.engine.source import NO_TAGS, Happening, Source, Tags
from battlespirits.engine.state import State, Unit


def fits(state: State, source: Source, pattern: Pattern, happening: Happening) -> bool:
    # Self-destruction is seen only by what names its way (6.3), but it uses up a first time (18.8).
    if "self" in happening.how and happening.how.isdisjoint(pattern.how):
        return False
    return _fits(state, source, pattern, happening) and not (
        pattern.first
        and any(
            _fits(state, source, pattern, earlier) for earlier in state.history if earlier is not happening
        )
    )


def _fits(state: State, source: Source, pattern: Pattern, happening: Happening) -> bool:
    subject, cause = happening.subject, happening.cause
    if (
        pattern.event != happening.event
        or (pattern.player and player_of(source, pattern.player) != happening.player)
        or (pattern.how and happening.how.isdisjoint(pattern.how))
        or (pattern.to and happening.to not in pattern.to)
        # A burst's paid effect is not a use of magic, except to what asks for it (20.4).
        or (
            happening.origin not in pattern.from_
            if pattern.from_
            else (happening.event, happening.origin) == _BURST
        )
    ):
        return False
    if pattern.who and not (subject and matches(state, source, pattern.who, find(state, subject))):
        return False
    if pattern.by and subject and "it" in pattern.by.reads:
        source = source.naming("it", subject)
    return not pattern.by or (cause is not None and matches(state, source, pattern.by, find(state, cause)))


_BURST = ("used", "burst")


def concerning(state: State, word: str, happening: Happening) -> InForce:
    """The `forbid`, `tax` or like modifiers that hold now and speak of this happening."""
    key = f"{word} {happening.event}"
    if key not in state.keys:
        return []
    return [
        (source, rule)
        for source, rule in rules(state, key)
        if any(fits(state, source, pattern, happening) for pattern in rule.events)
    ]


def forbidder(
    state: State, event: str, unit: Unit, by: Source | Unit | None = None, how: Tags = NO_TAGS, to: str = ""
) -> Source | None:
    """The effect that stops this from happening to the card, if one does (17.1)."""
    if "forbid " + event not in state.keys:
        return None
    found = concerning(state, "forbid", happening_to(unit, event, by, how, to))
    return found[0][0] if found else None


def happening_to(
    unit: Unit, event: str, by: Source | Unit | None = None, how: Tags = NO_TAGS, to: str = ""
) -> Happening:
    """Something that an effect, or another card, does to this one where it now is."""
    cause = by.cause if isinstance(by, Source) else by.ident if by else None
    how = how | by.how if isinstance(by, Source) else how
    return Happening(
        event, unit.owner, unit.ident, cause, how, "deck" if unit.area == "looked" else unit.area, to
    )
