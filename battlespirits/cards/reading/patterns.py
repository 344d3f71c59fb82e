"""Refuses a pattern that the engine would never look at, or that asks what its event never tells."""

from battlespirits.cards.language import effects, modifiers, steps, values
from battlespirits.cards.language.events import HOW, PLAYER_EVENTS, REMEMBERED, Pattern
from battlespirits.cards.language.parts import Part
from battlespirits.cards.reading.keywords import keywords
from battlespirits.cards.reading.mistakes import need

PLAYS = ("summoned", "placed", "used")

# The events at which the engine looks for each kind of part.
_HEEDED: dict[type[Part], tuple[str, ...]] = {
    modifiers.Forbid: (
        *(*PLAYS, "attacks", "blocks", "blocked", "destroyed", "exhausted"),
        *("moved", "selected", "triggers", "cores_removed", "life_lost", "draws"),
    ),
    modifiers.Require: ("attacks", "blocked"),
    modifiers.Tax: (*PLAYS, "attacks", "draws", "triggers"),
    modifiers.Cap: ("life_lost", "moved"),
    modifiers.Divert: ("life_lost", "cores_placed"),
    modifiers.TakeOver: ("selected",),
    values.Happened: REMEMBERED,
    effects.Replacement: ("destroyed", "summoned"),
}
_NEVER_TRIGGER = ("selected", "triggers", "cores_removed")
_UNCAUSED = ("burst", "attacks", "linked", "battle_resolves", "battle_ends", "triggers", "step_begins")

_CARD_AREAS = ("field", "hand", "deck", "trash")
_PILES = ("field", "void", "reserve", "spent", "life")
# Where each event can come from, and go to.
_PLACES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "summoned": (("hand", "deck", "trash"), ()),
    "placed": (("hand", "deck", "trash", "burst"), ()),
    "used": (("hand", "deck", "trash", "burst"), ()),
    "moved": ((*_CARD_AREAS, "burst"), _CARD_AREAS[1:]),
    "cores_placed": (_PILES, _PILES),
    "life_lost": ((), _PILES[:-1]),
}


def check_pattern(pattern: Pattern, owner: Part) -> None:
    """Raises Mistake."""
    event, heeded = pattern.event, _HEEDED.get(type(owner))
    fits = event in heeded if heeded else event not in _NEVER_TRIGGER
    need(fits, f"'{event}' cannot be used here" + (f"; use {', '.join(heeded)}" if heeded else ""))
    if pattern.how:
        ways = _ways(pattern, owner)
        for how in pattern.how:
            is_keyword = how in keywords() and "effect" in ways
            need(how in ways or is_keyword, f"here '{event}' takes {', '.join(ways) or 'none'}", "how")
    need(pattern.who is None or event not in PLAYER_EVENTS, f"'{event}' happens to you or the opponent")
    need(pattern.by is None or has_cause(pattern, owner), f"here '{event}' is caused by no card", "by")
    need(not pattern.first or event in REMEMBERED, f"only for {', '.join(REMEMBERED)}", "first")
    triggers = isinstance(owner, effects.Triggered | steps.Later)
    several = triggers and not pattern.about_itself and event not in PLAYER_EVENTS
    need(pattern.at_least == 1 or several, "only for a trigger on several cards", "at_least")
    origins, ends = _PLACES.get(event, ((), ()))
    ends = ("field",) if event == "cores_placed" and pattern.who else ends
    for key, given, known in (("from", pattern.from_, origins), ("to", pattern.to, ends)):
        if given:
            need(set(given) <= set(known), f"here '{event}' takes {', '.join(known) or 'none'}", key)
    if isinstance(owner, modifiers.Divert) and event == "cores_placed":
        need(pattern.to == ("life",), "only cores that go to life can be diverted", "to")


def has_cause(pattern: Pattern, owner: Part) -> bool:
    """A play is forbidden or taxed, and a block required, before any card has caused it."""
    before = isinstance(owner, modifiers.Require) or (
        isinstance(owner, modifiers.Forbid | modifiers.Tax) and pattern.event in PLAYS
    )
    return not before and pattern.event not in _UNCAUSED


def _ways(pattern: Pattern, owner: Part) -> tuple[str, ...]:
    """What `how` can say when the engine looks at this part."""
    event = pattern.event
    match owner:
        case modifiers.Tax() if event == "used":
            return ("main", "flash")
        case modifiers.Forbid() | modifiers.Tax() if event in PLAYS:
            return ()
        case modifiers.Forbid() | modifiers.Tax() if event == "draws":
            return ("effect",)
        case modifiers.Forbid() if event == "destroyed":
            return ("battle", "comparison", "effect", "destroy")  # nothing stops the check (17.2)
        case effects.Replacement():
            return tuple(how for how in HOW[event] if how not in ("alone", "soul", "swift"))
    return () if event == "attacks" and not isinstance(owner, modifiers.Require) else HOW.get(event, ())
