"""Refuses effects that are well formed but could not be played as they are written."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from battlespirits.cards.language import effects, modifiers, steps, values
from battlespirits.cards.language.events import HOW, PLAYER_EVENTS, REMEMBERED, Pattern
from battlespirits.cards.language.filters import AREAS, NAMES, Filter
from battlespirits.cards.language.parts import Modifier, Part, Step, inside, parts_of
from battlespirits.cards.model import Card
from battlespirits.cards.reading.keywords import keywords
from battlespirits.cards.reading.mistakes import Mistake
from battlespirits.cards.terms import COLORS

_SYMBOL = re.compile("({0})(/({0}))*".format("|".join(COLORS)))
_EVENT_NAMES = frozenset({"it", "cause", "ascended"})
_HIDDEN = frozenset({"hand", "deck", "burst", "looked"})
_SELECTING = ("up_to", "pick", "total", "distinct", "random", "as_")

# The events at which the engine looks for each kind of part.
_HEEDED: dict[type[Part], tuple[str, ...]] = {
    modifiers.Forbid: (
        *("summoned", "placed", "used", "attacks", "blocks", "blocked", "destroyed", "exhausted"),
        *("moved", "selected", "triggers", "cores_removed", "life_lost", "draws"),
    ),
    modifiers.Require: ("attacks", "blocked"),
    modifiers.Tax: ("summoned", "placed", "used", "attacks", "draws", "triggers"),
    modifiers.Cap: ("life_lost", "moved"),
    modifiers.Divert: ("life_lost", "cores_placed"),
    modifiers.TakeOver: ("selected",),
    values.Happened: REMEMBERED,
    effects.Replacement: ("destroyed", "summoned"),
}
_NEVER_TRIGGER = ("selected", "triggers", "cores_removed")

# The areas from which each action can take its cards; any other works on the field alone.
_REACH: dict[type[Part], tuple[str, ...]] = {
    steps.Move: ("field", "hand", "trash", "deck", "looked", "battle_magic"),
    steps.Play: ("hand", "trash", "looked"),
    steps.Show: ("hand", "burst"),
    steps.Select: ("field", "trash"),
    steps.ForEach: ("field", "trash", "battle_magic"),
}


class Glossary(NamedTuple):
    """The words and numbers that an effect may name."""

    families: Collection[str]
    names: Collection[str]
    tokens: Collection[str]


def check_card(card: Card, glossary: Glossary) -> None:
    """Raises Mistake."""
    _need(card.cost >= 0, "cannot be below 0", "cost")
    _need(all((number or 0) >= 0 for level in card.levels for number in level), "cannot be below 0", "levels")
    _need(bool(card.levels) != (card.type == "magic"), "only a spirit or nexus has them, and must", "levels")
    has_bp = [level.bp is not None for level in card.levels]
    _need(has_bp == [card.type == "spirit"] * len(has_bp), "a spirit's have a BP, and no others", "levels")
    rising = all(low.cores < high.cores for low, high in pairwise(card.levels))
    _need(rising, "each must need more cores than the one before", "levels")
    _need(all(map(_SYMBOL.fullmatch, card.symbols)), "should be colours, or such as red/purple", "symbols")
    for family in card.families:
        _need(family in glossary.families, f"'{family}' is not in the glossary", "families")
    for number, effect in enumerate(card.effects, 1):
        try:
            _check_line(card, number, effect)
            _Walk(card, glossary).part(effect, None, "", set(NAMES) - _EVENT_NAMES)
        except Mistake as mistake:
            mistake.path[:0] = ["effects", str(number)]
            raise


def _need(holds: object, cause: str, *path: str) -> None:
    if not holds:
        raise Mistake(cause, *path)


def _check_line(card: Card, number: int, effect: effects.Effect) -> None:
    """What a printed effect must have in common with its card."""
    levels = effect.levels
    _need(list(levels) == sorted(set(levels)), "list each level once, in rising order", "levels")
    _need(all(1 <= level <= len(card.levels) for level in levels), "the card has no such level", "levels")
    off_field = any(piece.number == number for pieces in card.off_field.values() for piece in pieces)
    _need(not (off_field and levels), "an effect that works off the field has no levels", "levels")
    if isinstance(effect, effects.Burst):
        _need(number == 1, "a burst must be the card's first effect")
        _need(card.type != "spirit", "a spirit cannot have a burst")
        _need(not (levels or effect.during or effect.from_), "a burst has no heading but `if`")
        timings = {timing for _, magic in card.magic for timing in magic.timing}
        _need(effect.then in (None, *timings), f"the card has no {effect.then} effect", "then")
    elif card.type == "magic" and isinstance(effect, effects.Activated):
        _need(not (effect.during or effect.limit), "magic has no `during` or `limit`; use `if`")
    elif card.type == "magic":
        _need(off_field, "on a magic card this kind of effect needs `from` or `playing: this`")


class _Walk:
    """Checks each part of one effect in the order in which it would run, and tracks the names in reach."""

    def __init__(self, card: Card, glossary: Glossary) -> None:
        self.card, self.glossary = card, glossary

    def part(self, part: Part, owner: Part | None, key: str, names: set[str]) -> None:
        """`owner` holds `part` in its field `key`. Names that the part defines are added to `names`."""
        match part:
            case Filter():
                self.filter(part, owner, key, names)
            case Pattern():
                self.pattern(part, owner)
            case Step():
                self.step(part, names)
            case Modifier():
                self.modifier(part, owner)
            case effects.Effect():
                self.effect(part, owner, key)
            case values.Amount():
                _need(part.name in names - set(NAMES), f"no earlier step is named '{part.name}'")
            case values.Arithmetic():
                _need(len(part.of) == 2 or part.op in ("sum", "times"), f"{part.op} takes two values")
            case values.Measure():
                _need(part.color is None or part.stat == "symbols", "only symbols have a colour", "color")
        inner = self.scope(part, names)
        held = sorted(inside(part), key=lambda pair: pair[0] in ("do", "then", "else_", "instead", "first"))
        for field, each in held if not isinstance(part, steps.Apply) else held[::-1]:
            try:
                self.part(each, part, field, inner)
            except Mistake as mistake:
                siblings = getattr(part, field)
                many = isinstance(siblings, tuple) and len(siblings) > 1
                spelled = part.word if field == part.head else field.removesuffix("_")
                mistake.path[:0] = [spelled, *([str(siblings.index(each) + 1)] if many else [])]
                raise
        if isinstance(part, Step | Filter) and part.as_:
            _need(part.as_ not in (*NAMES, *AREAS), f"'{part.as_}' already has a meaning", "as")
            names.add(part.as_)

    def scope(self, part: Part, names: set[str]) -> set[str]:
        """The names in reach inside a part."""
        if isinstance(part, effects.Effect):
            has_event = isinstance(part, effects.Triggered | effects.Replacement | effects.Burst)
            return set(NAMES) if has_event else set(NAMES) - _EVENT_NAMES
        if isinstance(part, Pattern | modifiers.Tax | steps.Later):
            return names | _EVENT_NAMES
        if isinstance(part, modifiers.BP) and not part.who.is_this:
            return names | {"each"}
        if isinstance(part, steps.ForEach):
            names.add("each")
        elif isinstance(part, steps.Look):
            names.add("looked")
        return names

    def filter(self, cards: Filter, owner: Part | None, key: str, names: set[str]) -> None:
        for place in cards.in_:
            known = place in names or (place in AREAS and place != "looked")
            _need(known, f"'{place}' is no area, and nothing before this has that name", "in")
        for family in cards.family:
            _need(family in self.glossary.families, f"'{family}' is not in the glossary", "family")
        for name in cards.name:
            _need(name in self.glossary.names, f"'{name}' is not in the glossary", "name")
        for keyword in cards.keyword:
            _need(keyword in keywords(), f"'{keyword}' is not a keyword", "keyword")
        _need((cards.top is not None) == ("deck" in cards.in_), "a deck's cards are named by `top`")
        selects = cards.select is not None
        if not selects:
            given = [key for key in _SELECTING if getattr(cards, key)] + ["by"] * (cards.by != "you")
            _need(not given, "this goes with `select`", *(key.removesuffix("_") for key in given[:1]))
        areas = {place for place in cards.in_ or ("field",) if place in AREAS}
        acts = isinstance(owner, Step) and key != "playing"
        if not acts:
            _need(not selects, "only an action's own cards can be selected", "select")
            self.predicate(cards, owner, areas)
            return
        reach = _REACH.get(type(owner), ("field",)) if owner else ()
        _need(areas <= set(reach), f"this action takes cards only from {', '.join(reach)}", "in")
        plain = isinstance(owner, steps.Play | steps.ForEach) or (
            isinstance(owner, steps.Link) and key == "to"
        )
        _need(not (selects and plain), "these cards are not selected", "select")
        if isinstance(owner, steps.Play):
            _need(cards.side in (None, "yours"), "only your own cards can be played", "side")
        elif areas - {"field"}:
            _need(
                len(cards.in_) == 1 and cards.side != "either", "off the field, name one area of one player"
            )
        if "deck" in areas:
            _need(not selects and cards.tests in ((), (("side", cards.side),)), "look at these cards first")
        if selects and areas & {"hand", "looked"} and not cards.random:
            chooser = "opposing" if cards.by == "opponent" else "yours"
            _need(chooser == (cards.side or "yours"), "only their owner can select hidden cards", "by")
        _need(not cards.random or (isinstance(owner, steps.Show) and cards.select == 1), "only for `show: 1`")

    def predicate(self, cards: Filter, owner: Part | None, areas: set[str]) -> None:
        """A count or condition must not tell anyone what a hidden card is."""
        if isinstance(owner, values.Count | values.Exists | values.Measure) and areas & (
            _HIDDEN - {"looked"}
        ):
            reads = any(key != "side" for key, _ in cards.tests) or isinstance(owner, values.Measure)
            _need(not reads, "hidden cards can be counted, but not read")

    def pattern(self, pattern: Pattern, owner: Part | None) -> None:
        event = pattern.event
        heeded = _HEEDED.get(type(owner)) if owner else None
        fits = event in heeded if heeded else event not in _NEVER_TRIGGER
        _need(fits, f"'{event}' cannot be used here" + (f"; use {', '.join(heeded)}" if heeded else ""))
        allowed = HOW.get(event, ())
        for how in pattern.how:
            is_keyword = how in keywords() and "effect" in allowed
            _need(how in allowed or is_keyword, f"'{event}' takes {', '.join(allowed) or 'none'}", "how")
        _need(pattern.who is None or event not in PLAYER_EVENTS, f"'{event}' happens to you or the opponent")
        _need(not pattern.first or event in REMEMBERED, f"only for {', '.join(REMEMBERED)}", "first")
        has_places = event in ("summoned", "placed", "used", "moved", "cores_placed", "life_lost")
        _need(has_places or not (pattern.from_ or pattern.to), f"'{event}' has no `from` or `to`")

    def step(self, step: Step, names: set[str]) -> None:
        match step:
            case steps.Cores():
                _need(bool(step.from_) != (step.from_cards is not None), "say where the cores come from")
                _need((step.to == "field") == (step.onto is not None), "say where the cores go")
                alone = len(step.from_) == 1 or not {"void", "life"} & set(step.from_)
                _need(alone, "the void and life cannot be mixed with other piles", "from")
                endless = step.from_ == ("void",) and (step.count == "all" or step.limit)
                _need(not endless, "the void is endless: give a number")
                _need(not (step.soul and {"void", "life"} & {*step.from_}), "the soul core is never there")
                _need(not (step.soul and step.to == "life"), "the soul core never goes to life")
                _need(not (step.from_ == ("life",) and step.limit), "life is taken by an exact number")
            case steps.Token():
                known = step.token in self.glossary.tokens or step.token in names
                _need(known, f"'{step.token}' is not a token")
                _need(not {"life", "field"} & set(step.from_), "should be void, reserve or spent", "from")
            case steps.Play():
                _need(step.count != "any" or step.total_cost, "`count: any` needs `total_cost`")
            case steps.May():
                blocks = steps.If | steps.May | steps.OneOf | steps.ForEach
                _need(not isinstance(step.cost[0], blocks), "an offer begins with an action")
            case steps.Activate():
                _need(step.effect != "main" or self.card.magic, "the card has no main effect")
            case steps.Apply():
                given = step.to is not None
                for rule in step.rule:
                    who = rule.who if isinstance(rule, modifiers.OnCards) else None
                    _need(not given or who is None or who.is_this, "use `to` or `who`, not both")

    def modifier(self, rule: Modifier, owner: Part | None) -> None:
        playing = getattr(owner, "playing", None)
        match rule:
            case modifiers.Price():
                _need(playing, "needs `playing` beside it, to say whose price")
            case modifiers.Treat():
                _need(rule.keys(), "should not be empty")
                symbols = (*rule.symbols, *filter(None, [rule.extra_symbol]))
                _need(all(map(_SYMBOL.fullmatch, symbols)), "symbols should be colours")
                _need(all(each in self.glossary.families for each in rule.families), "unknown family")
                _need(not rule.spirit or rule.bp, "a nexus that is a spirit needs `bp`")
            case modifiers.Tax() if any(pattern.event == "draws" for pattern in rule.events):
                pay = rule.pay[0]
                plain = isinstance(pay, steps.Cores) and pay.from_ == ("reserve", "field")
                _need(plain and len(rule.pay) == 1, "a draw can be taxed only with `pay: N`", "pay")
            case modifiers.Cap():
                _need((rule.at is None) != (rule.leave is None), "needs `at` or `leave`")
        priced = isinstance(rule, modifiers.Price | modifiers.Treat | modifiers.Tax)
        _need(playing is None or priced, "`playing` goes only with price, treat or tax")

    def effect(self, effect: effects.Effect, owner: Part | None, key: str) -> None:
        gained = isinstance(owner, modifiers.Gain)
        _need(not (gained and (effect.levels or effect.from_)), "a gained effect has no levels or `from`")
        _need(not (gained and isinstance(effect, effects.Burst)), "a burst cannot be gained")
        if gained and not isinstance(effect, effects.KeywordEffect):
            nested = any(isinstance(each, modifiers.Gain) for each in getattr(effect, "rule", ()))
            _need(not nested, "a gained rule cannot itself give effects")
        match effect:
            case effects.Triggered():
                if any(pattern.event == "step_begins" for pattern in effect.when):
                    _need(
                        (effect.during or "").endswith("_step"), "step_begins needs `during` to name the step"
                    )
                waits = effect.at == "battle_end"
                _need(
                    not waits or effect.during in ("attacking", "blocking", "battling"),
                    "needs a battle",
                    "at",
                )
                _need(not (effect.at and effect.from_), "only an effect on the field can have this", "at")
            case effects.Replacement():
                dies = effect.would.event == "destroyed"
                _need(
                    (effect.instead and not effect.first) if dies else not effect.instead,
                    "wrong for this event",
                )
                _need(
                    dies or (effect.first and effect.would.who and effect.would.who.token), "only for tokens"
                )
                _need(not effect.from_, "a replacement works only on the field", "from")
            case effects.Continuous() if effect.from_ and not effect.playing:
                own = all(isinstance(rule, modifiers.OnCards) and rule.who.is_this for rule in effect.rule)
                _need(own, "off the field, a rule can change only its own card")
            case effects.Continuous():
                _need(effect.playing or not effect.optional, "this goes with `playing`", "optional")
            case effects.Activated():
                _need(not effect.from_, "only a trigger or a rule works from there", "from")
        if self.card.type == "magic" and key != "meaning":
            played = [each.cards for each in parts_of(effect) if isinstance(each, steps.Play)]
            _need(all(each.type and "magic" not in each.type for each in played), "magic cannot play magic")
