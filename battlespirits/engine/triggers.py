"""Noticing what triggers. Effects only queue here; settle.py resolves them (7.1 to 7.3)."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import get_args

from battlespirits.cards.language.effects import Triggered, with_gained
from battlespirits.cards.language.events import REMEMBERED, EventName, Pattern
from battlespirits.cards.model import Card
from battlespirits.cards.terms import BurstCondition
from battlespirits.engine import lasting
from battlespirits.engine.derived.in_force import off_field, working
from battlespirits.engine.derived.meaning import find, holds, same
from battlespirits.engine.derived.patterns import fits, forbidder, happening_to
from battlespirits.engine.source import NO_TAGS, NOTHING, Happening, Ident, Named, Source, Tags
from battlespirits.engine.state import Side, State, Unit, in_hand, in_trash, opponent

_KEYS = {event: (f"when {event}", f"whenever {event}", f"gain when {event}") for event in get_args(EventName)}


def index_effects(state: State) -> None:
    """Work out `state.keys` afresh. Between two calls keys are only added, so some may be idle."""
    keys = NO_TAGS.union(*[unit.card.keys for unit in state.units()])
    for side in state.sides.values():
        for card in side.trash + side.hand_triggers:
            if card.off_field:
                keys |= listening(card)
    for each in state.lasting:
        keys |= with_gained(each.keys)
    state.keys = keys


@cache
def listening(card: Card) -> Tags:
    """The keys of a card's triggers that work off the field."""
    keys = [key for key in card.off_field if key.startswith("when")]
    return frozenset([*keys, "trash"] if keys else ())


def with_hand_triggers(cards: Iterable[Card]) -> tuple[Card, ...]:
    found = (card for card in cards if card.off_field and _hand_keys(card))
    return tuple(sorted(set(found), key=lambda card: card.id))


def _hand_keys(card: Card) -> list[str]:
    return [
        key
        for key in listening(card) - {"trash"}
        if any("hand" in each.effect.from_ for each in card.off_field[key])
    ]


def tell(
    state: State, event: str, units: Sequence[Unit], by: Source | Unit | None = None, how: Tags = NO_TAGS
) -> None:
    """Announce that something which is not remembered happens to these cards."""
    key, broad, gained = _KEYS[event]
    if key in state.keys:
        for unit in units:
            if key in unit.card.abilities or broad in state.keys or gained in state.keys:
                return announce(state, [happening_to(unit, event, by, how) for unit in units])
    return None


def announce(state: State, happenings: Sequence[Happening]) -> None:
    """Things of one kind happen at one moment, so each effect triggers once for all of them.

    A card that is leaving the field must still be on it: that is how it sees its own death.
    """
    if not happenings:
        return
    event = happenings[0].event
    key, broad, gained = _KEYS[event]
    if key in state.keys and broad not in state.keys:
        # Only the cards to which it happens can be listening.
        uids = []
        for each in happenings:
            if each.subject and (key in each.subject.card.abilities or gained in state.keys):
                uids.append(each.subject.uid)
        if uids and (listeners := working(state, key, _on_field(state, uids))):
            trigger(state, listeners, happenings)
    elif key in state.keys:
        listeners = working(state, key, state.units())
        if state.lasting or "trash" in state.keys:
            listeners += _elsewhere(state, key)
        if listeners:
            trigger(state, listeners, happenings)
        for side in state.sides.values():
            for card in side.hand_triggers if side.hand else ():
                if key in card.off_field and from_hand(state, side.player, card, happenings):
                    side.hand_cues += tuple(happenings)
                    state.cued = True
                    break
    if event in REMEMBERED:
        state.history += tuple(happenings)


def _on_field(state: State, uids: list[int]) -> list[Unit]:
    return [unit for unit in state.units() if unit.uid in uids]


def _elsewhere(state: State, key: str) -> list[Source]:
    """The triggers that lie in a trash, or that a resolved effect left."""
    found = [each.source for each in state.lasting if key in each.keys]
    for player in (state.active, opponent(state.active)) if "trash" in state.keys else ():
        side = state.sides[player]
        for card, uid in zip(side.trash, side.trash_uids, strict=True):
            if key in card.off_field:
                found += [source for source, _ in off_field(state, key, in_trash(player, card, uid))]
    return found


def from_hand(state: State, player: int, card: Card, happenings: Sequence[Happening]) -> list[Source]:
    """The effects that these happenings would trigger if the player held this card."""
    keys = dict.fromkeys("when " + each.event for each in happenings)
    sources = [source for key in keys for source, _ in off_field(state, key, in_hand(player, card))]
    fired = [_fired(state, source, happenings) for source in sources]
    return [source for source in fired if source and holds(state, source, source.effect.if_)]


def trigger(state: State, listeners: Iterable[Source], happenings: Sequence[Happening]) -> None:
    """Queue each of these effects that the happenings set off."""
    unique = set()
    for listener in listeners:
        source, effect = _fired(state, listener, happenings), listener.effect
        assert isinstance(effect, Triggered)
        if source is None or is_used_up(state, source):
            continue
        if "on_draws" in source.facts and _is_waiting(state, source):
            continue
        if effect.unique:
            if (name := (source.player, source.card, source.number)) in unique:
                continue
            unique.add(name)
        lasting.use_up(state, listener)
        if effect.at == "once":
            state.urgent += (source,)
        elif effect.at and state.battle and state.battle.stage != "end":
            state.battle = state.battle._replace(owed=(*state.battle.owed, source))
        else:
            state.fresh += (source,)


def _is_waiting(state: State, source: Source) -> bool:
    """Whether the same effect has set it off already: all the draws of one effect are one event (7.2)."""
    return any(
        (each.ident, each.number, each.names["cause"]) == (source.ident, source.number, source.names["cause"])
        for group in (state.fresh, *state.waiting)
        for each in group
    )


def _fired(state: State, source: Source, happenings: Sequence[Happening]) -> Source | None:
    """The effect with what it knows of the event, if it triggers."""
    effect = source.effect
    assert isinstance(effect, Triggered)
    meant: list[Happening] = []
    for pattern in effect.when:
        fitting = []
        for each in happenings:
            if fits(state, source, pattern, each) and not _is_silenced(state, source, pattern, each):
                fitting.append(each)
        if len(fitting) >= pattern.at_least:
            meant += [each for each in fitting if each not in meant]
    if not meant:
        return None
    source = informed(source, meant)
    # A card that dies at this moment can be found in the trash afterwards.
    for each in happenings:
        if each.subject and each.subject.area == "destroyed" and same(each.subject, source.this):
            source = source._replace(this=each.subject)
    return source if holds(state, source, effect.while_) else None


def informed(source: Source, happenings: Sequence[Happening]) -> Source:
    """The effect with the event's cards under their names, and its facts."""
    first = happenings[0]
    subjects: dict[Ident | None, None] = {}  # each once, in order
    causes = subjects.copy()
    for each in happenings:
        subjects[each.subject] = causes[each.cause] = None
    names = {
        **source.names,
        "it": _named(subjects),
        "cause": _named(causes),
        "ascended": _named(first.ascended),
    }
    return source.having(names, source.facts.union(first.how, ("on_" + first.event, "from_" + first.origin)))


def _named(cards: Iterable[Ident | None]) -> Named:
    found = tuple(filter(None, cards))
    return Named(found, len(found)) if found else NOTHING


def _is_silenced(state: State, source: Source, pattern: Pattern, happening: Happening) -> bool:
    """By the effect that caused the event (17.5), or by a rule against the card's triggers."""
    dies = happening.event == "destroyed"
    is_opposing = happening.cause is not None and happening.cause.owner != source.player
    if "silent" in happening.how and (is_opposing if dies else pattern.about_itself):
        return True
    if "forbid triggers" not in state.keys or (unit := find(state, source.ident)).area != "field":
        return False
    is_its_own = happening.player == source.player if dies else pattern.about_itself
    return bool(forbidder(state, "triggers", unit, how=frozenset([happening.event] if is_its_own else [])))


def is_used_up(state: State, source: Source) -> bool:
    """Whether the effect has been used as often as it may be this turn (18.8)."""
    limit: int | None = getattr(source.effect, "limit", None)
    if limit is None:
        return False
    used = (each.source for each in state.lasting if each.rule is None and each.uid == source.ident.uid)
    return sum((each.keyword or each.number) == (source.keyword or source.number) for each in used) >= limit


def seal(state: State) -> None:
    """End the moment: whatever triggers from now on is newer, and resolves sooner."""
    if state.fresh:
        state.waiting += (state.fresh,)
        state.fresh = ()


def cue_burst(state: State, side: Side, condition: BurstCondition) -> None:
    """Note a burst condition whatever card is set, since being asked must not give that card away."""
    if side.burst is not None and condition not in side.burst_cues:
        side.burst_cues += (condition,)
        state.cued = True
