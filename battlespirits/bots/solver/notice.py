"""What effects can notice of cores. Where none in reach tells two layouts apart, one stands for both.

Unless an effect counts or moves a card's cores, only its level matters, and a core beyond that level is
never better than one in the reserve. In the main step even the level matters only if something reads it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal

from battlespirits.cards.language import modifiers, steps, values
from battlespirits.cards.language.effects import Continuous, Effect, KeywordEffect, Triggered
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import AREAS, Filter
from battlespirits.cards.language.parts import Part, inside, parts_of
from battlespirits.cards.model import Card
from battlespirits.engine.playing import PLAYED
from battlespirits.engine.state import State, opponent

# What is noticed, and where: on one player's side, on the copies of one card, or ANYWHERE.
# Of cards it is their "cores", "level" or "soul". ANYWHERE has "order" (of arrival), "core moves",
# "earlier EVENT", and the ways by which more cards come in reach: "plays", "trashes" and "decks".
Noticed = frozenset[tuple[int | Card, str]]
# Which of a card's effects count: all, those that can work in a main step, or those less its own entry's.
Scope = Literal["turn", "main", "standing"]

ANYWHERE = 0
NOTHING: Noticed = frozenset()
OFF_FIELD = frozenset(AREAS) - {"field"}
PLAYS = frozenset(PLAYED.values())
IN_BATTLE = frozenset({"attacks", "blocks", "blocked", "links", "linked", "battle_resolves", "battle_ends"})

_BOTH = ("yours", "opposing")
_BY_FILTER_KEY = {"cores": "cores", "soul": "soul"} | dict.fromkeys(
    ("bp", "level", "keyword", "has", "allowed", "gale", "armor"), "level"
)


def is_entry(effect: Effect) -> bool:
    """Whether it is the card's own When Summoned or When Placed, and no more."""
    return isinstance(effect, Triggered) and all(
        each.about_itself and each.event in ("summoned", "placed") for each in effect.when
    )


@cache
def is_quick(card: Card) -> bool:
    """Whether it might be played from the hand in a battle."""
    return (
        bool(card.off_field)
        or "swift" in card.keywords
        or any("flash" in each.timing for _, each in card.magic)
    )


def _works_in_main(effect: Effect) -> bool:
    if any(map(_remembers, parts_of(effect))):
        return True
    if effect.during and not effect.during.endswith(("_turn", "main_step")):
        return False
    match effect:
        case KeywordEffect():
            return effect.keyword == "ascend" or any(map(_works_in_main, effect.meaning))
        case Triggered():
            return any(each.event not in IN_BATTLE for each in effect.when)
        case Continuous():
            return any(key.split()[-1] not in IN_BATTLE for rule in effect.rule for key in rule.keys())  # noqa: SIM118
    return True


def _remembers(part: Part) -> str | None:
    """The kind of event whose earlier times this turn it asks about."""
    if isinstance(part, values.Happened):
        return part.pattern.event
    return part.event if isinstance(part, Pattern) and part.first else None


@cache
def _lines(card: Card, scope: Scope) -> tuple[Effect, ...]:
    lines = card.effects if scope == "turn" else filter(_works_in_main, card.effects)
    return tuple(line for line in lines if scope != "standing" or not is_entry(line))


def _whose(wanted: Filter) -> Sequence[str]:
    """The field cards that a filter may mean."""
    if wanted.in_ and OFF_FIELD.issuperset(wanted.in_):
        return ()
    if wanted.in_ == ("this",):
        return ("this",)
    return (wanted.side,) if wanted.side in _BOTH else _BOTH


def _in_filter(wanted: Filter, whose: Sequence[str]) -> Iterator[tuple[str, str]]:
    keys = [key for key, _ in wanted.tests]
    keys += [wanted.lowest or "", wanted.highest or "", wanted.total.stat if wanted.total else ""]
    yield from _stats(keys, whose)
    if wanted.shares:
        yield from _stats([wanted.shares.trait], _BOTH)
    if "deck" in wanted.in_:
        yield "", "decks"
    if "trash" in wanted.in_:
        yield "", "trashes"


def _stats(keys: Iterable[str], whose: Sequence[str]) -> Iterator[tuple[str, str]]:
    return ((each, _BY_FILTER_KEY[key]) for key in keys if key in _BY_FILTER_KEY for each in whose)


def _in_cores(step: steps.Cores) -> Iterator[tuple[str, str]]:
    for cards in filter(None, (step.from_cards, step.onto)):
        yield from _stats(["cores"], _whose(cards))
    if ("reserve" in step.from_) != ("field" in step.from_):
        yield "yours" if step.of == "you" else "opposing", "cores"
    is_new = step.from_ in (("void",), ("life",))
    may_change_hands = step.onto is not None and "opposing" in _whose(step.onto)
    if step.soul is not None or (not is_new and (step.to in ("life", "void") or may_change_hands)):
        yield from _stats(["soul"], _BOTH)


def _in_part(part: Part) -> Iterator[tuple[str, str]]:
    if event := _remembers(part):
        yield "", "earlier " + event
    match part:
        case steps.Cores():
            yield from _in_cores(part)
        case values.Measure():
            yield from _stats([part.stat], _whose(part.of))
        case values.Fact(fact="paid_soul"):
            yield "yours", "soul"
        case values.Amount(soul=True):
            yield from _stats(["soul"], _BOTH)
        case Pattern():
            yield from _stats(["soul"] * ("soul" in part.how), _BOTH)
            if part.event == "cores_placed" and not (part.by or part.from_ == ("void",) or "life" in part.to):
                yield from [("", "core moves"), *_stats(["cores"], _BOTH)]
        case steps.Look() | steps.Draw():
            yield "", "decks"
        case steps.Play():
            yield from [("", "plays"), *_stats(["cores"] * part.reserve_only, ["yours"])]
        case steps.Token():
            yield from [("", "plays"), *_stats(["cores", "soul"] * bool(part.from_), ["yours"])]
        case steps.Activate():
            yield from [("", "plays"), *_stats(["level", "cores" * part.with_this], _BOTH)]
        case steps.ForEach():
            yield from [("", "order")] * bool(_whose(part.cards))
        case modifiers.Treat(spirit=True):
            yield from _stats(["cores"], _whose(part.who))
        case modifiers.Divert(to="this"):
            yield "this", "cores"
        case modifiers.Gain(effect=KeywordEffect(keyword="swift")):
            yield "", "plays"
        case KeywordEffect(keyword="awaken"):
            yield "yours", "cores"


def _walk(part: Part, whose: Sequence[str] | None = None) -> Iterator[tuple[str, str]]:
    """`whose` is given for a filter that narrows another."""
    if isinstance(part, Filter):
        whose = _whose(part) if whose is None else whose
        yield from _in_filter(part, whose)
    yield from _in_part(part)
    for name, held in inside(part):
        yield from _walk(held, whose if name in ("any", "not_") else None)


def _changes_hands(part: Part) -> bool:
    """Whether "this" or "you" inside it may mean another card or player."""
    match part:
        case modifiers.Gain():
            return not part.who.is_this
        case steps.Apply():
            return part.to is not None and not part.to.is_this and any(_walk_rules(part))
        case steps.May():
            return part.by != "you"
    return isinstance(part, modifiers.Tax)


def _walk_rules(step: steps.Apply) -> Iterator[tuple[str, str]]:
    return (found for each in (*step.rule, step.while_) if each for found in _walk(each))


@cache
def noticed_by(card: Card, owner: int, scope: Scope) -> Noticed:
    places: dict[str, int | Card] = {"": ANYWHERE, "this": card, "yours": owner, "opposing": opponent(owner)}
    found: set[tuple[int | Card, str]] = set()
    for line in _lines(card, scope):
        is_loose = any(map(_changes_hands, parts_of(line)))
        for whose, what in _walk(line):
            if whose and is_loose:
                found |= {(1, what), (2, what)}
            else:
                found.add((owner if (whose, what) == ("this", "soul") else places[whose], what))
    return frozenset(found)


def noticed(cards: Iterable[tuple[Card, int]], scope: Scope) -> Noticed:
    return NOTHING.union(*[noticed_by(card, owner, scope) for card, owner in cards if card.effects])


def in_play(state: State) -> list[tuple[Card, int]]:
    """The cards whose effects may work without being played first, with their owners."""
    cards = [(unit.card, unit.owner) for unit in state.units()]
    cards += [(each.source.card, each.source.player) for each in state.lasting]
    return cards + [(side.burst, side.player) for side in state.sides.values() if side.burst]


def in_reach(state: State, unseen: Iterable[tuple[Card, int]] = ()) -> list[tuple[Card, int]]:
    """Every card whose effects could work before the turn ends. `unseen` may be in a hand as well."""
    found = in_play(state) + [(unit.card, unit.owner) for unit in state.departed.values()]
    left: dict[str, list[tuple[Card, int]]] = {"plays": [], "trashes": [], "decks": []}
    held = [(card, side.player) for side in state.sides.values() for card in side.hand]
    for card, owner in (*held, *unseen):
        acts = owner == state.active or card.burst or is_quick(card)
        (found if acts else left["plays"]).append((card, owner))
    for player, side in state.sides.items():
        found += [(card, player) for card in side.resolving]
        for card in side.trash:
            (found if card.off_field else left["trashes"]).append((card, player))
        left["decks"] += [(card, player) for card in dict.fromkeys(side.deck)]
    if state.step not in ("main", "attack", "end"):
        found += left.pop("decks")
    while True:
        so_far = noticed(found, "turn")
        if not (opened := [way for way in left if (ANYWHERE, way) in so_far]):
            tokens = [(state.pool.card(number), owner) for card, owner in found for number in card.tokens]
            return found + [(token, owner) for token, owner in tokens if token]
        for way in opened:
            found += left.pop(way)


def counts(card: Card, owner: int, seen: Noticed, scope: Scope, most: int) -> Sequence[int]:
    """The numbers of cores on the card, up to `most`, that stand for all that it can live with."""
    if (owner, "cores") in seen or (card, "cores") in seen:
        return range(card.min_cores, most + 1)
    every_level = scope == "turn" or (owner, "level") in seen or (card, "level") in seen
    return [count for count in (card.thresholds if every_level else _main_levels(card)) if count <= most]


@cache
def _main_levels(card: Card) -> tuple[int, ...]:
    """The cores for each level that has other effects in a main step than those below it."""
    found: dict[tuple[bool, ...], int] = {}
    for level, needed in enumerate(card.thresholds, 1):
        found.setdefault(tuple(level in line.levels for line in _lines(card, "main")), needed)
    return tuple(found.values())
