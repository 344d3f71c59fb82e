"""Whether something that happens is what a pattern means, and which modifiers speak of it."""

from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter
from battlespirits.engine.derived.in_force import InForce, rules
from battlespirits.engine.derived.meaning import find, matches, player_of, same
from battlespirits.engine.source import NO_TAGS, Happening, Ident, Source, Tags
from battlespirits.engine.state import State, Unit


def fits(state: State, source: Source, pattern: Pattern, happening: Happening) -> bool:
    # Self-destruction is seen only by what names its way (6.3), but it uses up a first time (18.8).
    if "self" in happening.how and happening.how.isdisjoint(pattern.how):
        return False
    return _fits(state, source, pattern, happening) and not (
        pattern.first and _fitted_earlier(state, source, pattern, happening)
    )


def _fitted_earlier(state: State, source: Source, pattern: Pattern, happening: Happening) -> bool:
    return any(_fits(state, source, pattern, each) for each in state.history if each is not happening)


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
    if pattern.who and not _means(state, source, pattern.who, subject):
        return False
    if pattern.by and subject and "it" in pattern.by.reads:
        source = source.naming("it", subject)
    return not pattern.by or _means(state, source, pattern.by, cause)


def _means(state: State, source: Source, wanted: Filter, card: Ident | None) -> bool:
    if card is None:
        return False
    return same(source.this, card) if wanted.is_this else matches(state, source, wanted, find(state, card))


_BURST = ("used", "burst")


def concerning(state: State, word: str, happening: Happening) -> InForce:
    """The `forbid`, `tax` or like modifiers that hold now and speak of this happening."""
    key = f"{word} {happening.event}"
    if key not in state.keys:
        return []
    found = []
    for source, rule in rules(state, key, None, happening.subject.uid if happening.subject else 0):
        for pattern in rule.events:
            if fits(state, source, pattern, happening):
                found.append((source, rule))
                break
    return found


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
    cause, how = (by.cause, how | by.how) if isinstance(by, Source) else (by.ident if by else None, how)
    return Happening(
        event, unit.owner, unit.ident, cause, how, "deck" if unit.area == "looked" else unit.area, to
    )
