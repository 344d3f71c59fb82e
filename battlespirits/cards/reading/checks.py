"""Refuses effects that are well formed but could not be played as they are written."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple, get_args

from battlespirits.cards.language import effects, modifiers, steps, values
from battlespirits.cards.language.events import PLAYER_EVENTS, Pattern
from battlespirits.cards.language.filters import AREAS, NAMES, Filter, Shares
from battlespirits.cards.language.parts import Modifier, Part, Step, inside, parts_of
from battlespirits.cards.model import Card
from battlespirits.cards.reading.idle import check_idle
from battlespirits.cards.reading.keywords import keywords
from battlespirits.cards.reading.mistakes import Mistake, need
from battlespirits.cards.reading.patterns import PLAYS, check_pattern, has_cause
from battlespirits.cards.terms import COLORS, CardType

_SYMBOL = re.compile("({0})(/({0}))*".format("|".join(COLORS)))
_EVENT_NAMES = frozenset({"it", "cause", "ascended"})
_HIDDEN = frozenset({"hand", "deck", "burst", "looked"})
_PAYMENT = "how it was paid for"  # in reach like a name, wherever a play is known
_ON_THE_FIELD = frozenset(
    {
        "exhausted",
        "soul",
        "attacking",
        "blocking",
        "blocked",
        "linked",
        "first_attacker",
        "cores",
        "level",
        "bp",
    }
)
_IN_BATTLE = ("attacking", "blocking", "battling")
_SELECTING = ("up_to", "pick", "total", "distinct", "random", "as_")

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
    need(card.cost >= 0, "cannot be below 0", "cost")
    need(all((number or 0) >= 0 for level in card.levels for number in level), "cannot be below 0", "levels")
    need(bool(card.levels) != (card.type == "magic"), "only a spirit or nexus has them, and must", "levels")
    has_bp = [level.bp is not None for level in card.levels]
    need(has_bp == [card.type == "spirit"] * len(has_bp), "a spirit's have a BP, and no others", "levels")
    rising = all(low.cores < high.cores for low, high in pairwise(card.levels))
    need(rising, "each must need more cores than the one before", "levels")
    need(all(map(_SYMBOL.fullmatch, card.symbols)), "should be colours, or such as red/purple", "symbols")
    for family in card.families:
        need(family in glossary.families, f"'{family}' is not in the glossary", "families")
    for number, effect in enumerate(card.effects, 1):
        try:
            _check_line(card, number, effect)
            _Walk(card, glossary).part(effect, None, "", set(NAMES) - _EVENT_NAMES)
        except Mistake as mistake:
            mistake.path[:0] = ["effects", str(number)]
            raise


def _check_line(card: Card, number: int, effect: effects.Effect) -> None:
    """What a printed effect must have in common with its card."""
    levels = effect.levels
    need(list(levels) == sorted(set(levels)), "list each level once, in rising order", "levels")
    need(all(1 <= level <= len(card.levels) for level in levels), "the card has no such level", "levels")
    off_field = any(piece.number == number for pieces in card.off_field.values() for piece in pieces)
    need(not (off_field and levels), "an effect that works off the field has no levels", "levels")
    fights = effect.during in (*_IN_BATTLE, "linked")
    need(not (fights and off_field), "only a card on the field battles", "during")
    for pattern in effect.when if isinstance(effect, effects.Triggered) else ():
        if pattern.about_itself and pattern.event in PLAYS:
            own = PLAYS[get_args(CardType).index(card.type)]
            need(pattern.event == own, f"a {card.type} card is {own}", "when")
    if isinstance(effect, effects.Burst):
        need(number == 1, "a burst must be the card's first effect")
        need(card.type != "spirit", "a spirit cannot have a burst")
        need(not (levels or effect.during or effect.from_), "a burst has no heading but `if`")
        timings = {timing for _, magic in card.magic for timing in magic.timing}
        need(effect.then in (None, *timings), f"the card has no {effect.then} effect", "then")
    elif card.type == "magic" and isinstance(effect, effects.Activated):
        need(not (effect.during or effect.limit), "magic has no `during` or `limit`; use `if`")
    elif card.type == "magic":
        need(off_field, "on a magic card this kind of effect needs `from` or `playing: this`")


def _told(part: Part) -> set[str]:
    """The names that the events of an effect, a tax or a `later` give to its steps."""
    if isinstance(part, effects.Burst):
        return {"it"} if part.burst == "spirit_destroyed" else set()
    names = set()
    for _, pattern in inside(part):
        if isinstance(pattern, Pattern):
            given = {
                "it": pattern.event not in PLAYER_EVENTS,
                "cause": has_cause(pattern, part),
                "ascended": pattern.event == "summoned",
                _PAYMENT: pattern.event in (*PLAYS, "moved"),
            }
            names |= {name for name in given if given[name]}
    return names


def _holds_off_field(rule: modifiers.OnCards) -> bool:
    if isinstance(rule, modifiers.Treat):
        return not {"level", "base_bp", "spirit", "ascend_cost"} & set(rule.keys())
    return isinstance(rule, modifiers.Gain) and isinstance(rule.effect, effects.KeywordEffect)


def _check_keyword(line: effects.KeywordEffect, gained: bool) -> None:
    need(not line.from_, "a keyword says itself where it works", "from")
    need(line.amount != 0 or line.keyword == "crush", "should be at least 1", "amount")
    off_field = line.keyword == "ascend" or any(each.from_ for each in line.meaning)
    need(not (gained and off_field), f"{line.keyword} cannot be gained")
    if line.keyword == "swift":
        need(not (line.if_ or line.during), "write a conditional Swift as a rule `from: hand` that gains it")
    elif not line.meaning or off_field:
        need(not (line.during and not line.meaning), f"{line.keyword} has a timing of its own", "during")
        need(not (line.if_ and off_field), f"{line.keyword} cannot have a condition", "if")


class _Walk:
    """Checks each part of one effect in the order in which it would run, and tracks the names in reach."""

    def __init__(self, card: Card, glossary: Glossary) -> None:
        self.card, self.glossary = card, glossary

    def part(self, part: Part, owner: Part | None, key: str, names: set[str]) -> None:
        """`owner` holds `part` in its field `key`. Names that the part defines are added to `names`."""
        check_idle(part)
        match part:
            case Filter():
                self.filter(part, owner, key, names)
            case Pattern() if owner:
                check_pattern(part, owner)
            case Step():
                self.step(part, names)
            case Modifier():
                self.modifier(part, owner)
            case effects.Effect():
                self.effect(part, owner, key)
            case values.Amount():
                need(part.name in names - set(NAMES), f"no earlier step is named '{part.name}'")
            case values.Fact(fact="paid_soul" | "from_hand" | "from_trash"):
                need(_PAYMENT in names, f"'{part.fact}' is known only to magic, or to a trigger on a play")
        inner = self.scope(part, owner, names)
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
            need(part.as_ not in (*NAMES, *AREAS), f"'{part.as_}' already has a meaning", "as")
            names.add(part.as_)

    def scope(self, part: Part, owner: Part | None, names: set[str]) -> set[str]:
        """The names in reach inside a part."""
        if isinstance(part, effects.Effect):
            is_magic = isinstance(part, effects.Activated) and self.card.type == "magic" and owner is None
            return set(NAMES) - _EVENT_NAMES | _told(part) | ({_PAYMENT} if is_magic else set())
        if isinstance(part, modifiers.Tax | steps.Later):
            return names - {"it", "cause"} | _told(part)
        if isinstance(part, Pattern):
            return names | {"it"}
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
            need(known, f"'{place}' is no area, and nothing before this has that name", "in")
        for family in cards.family:
            need(family in self.glossary.families, f"'{family}' is not in the glossary", "family")
        for name in cards.name:
            need(name in self.glossary.names, f"'{name}' is not in the glossary", "name")
        for keyword in cards.keyword:
            need(keyword in keywords(), f"'{keyword}' is not a keyword", "keyword")
        need((cards.top is not None) == ("deck" in cards.in_), "a deck's cards are named by `top`")
        selects = cards.select is not None
        if not selects:
            given = [key for key in _SELECTING if getattr(cards, key)] + ["by"] * (cards.by != "you")
            need(not given, "this goes with `select`", *(key.removesuffix("_") for key in given[:1]))
        areas = {place for place in cards.in_ or ("field",) if place in AREAS}
        if cards.in_ and "field" not in areas and len(areas) == len(cards.in_):
            for test in _ON_THE_FIELD.intersection(dict(cards.tests)):
                need(False, "only a card on the field has this", test)
        is_named = len(areas) < len(cards.in_) or isinstance(owner, Filter | Pattern)
        need(is_named or (cards.present is None and cards.destroyed is None), "only for named cards")
        need("looked" not in areas or cards.side in (None, "yours"), "you look only at your own deck", "side")
        acts = isinstance(owner, Step) and key != "playing"
        if not acts:
            need(not selects, "only an action's own cards can be selected", "select")
            self.predicate(cards, owner, areas)
            return
        reach = _REACH.get(type(owner), ("field",)) if owner else ()
        need(areas <= set(reach), f"this action takes cards only from {', '.join(reach)}", "in")
        plain = isinstance(owner, steps.Play | steps.ForEach) or (
            isinstance(owner, steps.Link) and key == "to"
        )
        need(not (selects and plain), "these cards are not selected", "select")
        if isinstance(owner, steps.Play):
            need(cards.side in (None, "yours"), "only your own cards can be played", "side")
        elif areas - {"field"}:
            need(len(cards.in_) == 1 and cards.side != "either", "off the field, name one area of one player")
        if "deck" in areas:
            need(not selects and cards.tests in ((), (("side", cards.side),)), "look at these cards first")
        if selects and areas & {"hand", "looked"} and not cards.random:
            chooser = "opposing" if cards.by == "opponent" else "yours"
            need(chooser == (cards.side or "yours"), "only their owner can select hidden cards", "by")
        need(not cards.random or (isinstance(owner, steps.Show) and cards.select == 1), "only for `show: 1`")

    def predicate(self, cards: Filter, owner: Part | None, areas: set[str]) -> None:
        """A count or condition must not tell anyone what a hidden card is."""
        counts = isinstance(owner, values.Count | values.Exists | values.Measure | Shares | modifiers.Price)
        compares = cards.lowest or cards.highest
        if (counts or compares) and areas & (_HIDDEN - {"looked"}):
            reads = any(key != "side" for key, _ in cards.tests) or compares
            plain = isinstance(owner, values.Exists) or (
                isinstance(owner, values.Count) and not owner.distinct
            )
            need(plain and not reads, "hidden cards can be counted, but not read")

    def step(self, step: Step, names: set[str]) -> None:
        match step:
            case steps.Token():
                known = step.token in self.glossary.tokens or step.token in names
                need(known, f"'{step.token}' is not a token")
            case steps.Activate():
                has_main = any("main" in effect.timing for _, effect in self.card.magic)
                need(step.effect != "main" or has_main, "the card has no main effect")

    def modifier(self, rule: Modifier, owner: Part | None) -> None:
        playing = getattr(owner, "playing", None)
        match rule:
            case modifiers.Price():
                need(playing, "needs `playing` beside it, to say whose price")
            case modifiers.Treat():
                symbols = (*rule.symbols, *filter(None, [rule.extra_symbol]))
                need(all(map(_SYMBOL.fullmatch, symbols)), "symbols should be colours")
                need(all(each in self.glossary.families for each in rule.families), "unknown family")
            case modifiers.Tax() if playing:
                need(all(each.event in PLAYS for each in rule.events), "with `playing`, tax a play")
        priced = isinstance(rule, modifiers.Price | modifiers.Treat | modifiers.Tax)
        need(playing is None or priced, "`playing` goes only with price, treat or tax")
        if isinstance(rule, modifiers.OnCards) and not playing:
            places = getattr(owner, "from_", ()) or rule.who.in_
            if places and set(places) <= set(AREAS) - {"field"}:
                need(
                    _holds_off_field(rule), "off the field a card has no BP or level, and gains only keywords"
                )

    def effect(self, effect: effects.Effect, owner: Part | None, key: str) -> None:
        gained = isinstance(owner, modifiers.Gain)
        need(not (gained and (effect.levels or effect.from_)), "a gained effect has no levels or `from`")
        need(not (gained and isinstance(effect, effects.Burst)), "a burst cannot be gained")
        if gained and not isinstance(effect, effects.KeywordEffect):
            nested = any(isinstance(each, modifiers.Gain) for each in getattr(effect, "rule", ()))
            need(not nested, "a gained rule cannot itself give effects")
        match effect:
            case effects.KeywordEffect():
                _check_keyword(effect, gained)
            case effects.Triggered():
                if (
                    "hand" in effect.from_
                ):  # like cards in a hand cannot be told apart, and are asked about late
                    counts = effect.limit or effect.unique or any(each.first for each in effect.when)
                    need(not counts, "a trigger in the hand has no `limit`, `unique` or `first`")
                if any(pattern.event == "step_begins" for pattern in effect.when):
                    need(
                        (effect.during or "").endswith("_step"), "step_begins needs `during` to name the step"
                    )
                waits = effect.at == "battle_end"
                need(
                    not waits or effect.during in _IN_BATTLE,
                    "needs a battle",
                    "at",
                )
                need(not (effect.at and effect.from_), "only an effect on the field can have this", "at")
            case effects.Replacement():
                dies = effect.would.event == "destroyed"
                need(
                    (effect.instead and not effect.first) if dies else not effect.instead,
                    "wrong for this event",
                )
                need(
                    dies or (effect.first and effect.would.who and effect.would.who.token), "only for tokens"
                )
                need(not effect.from_, "a replacement works only on the field", "from")
            case effects.Continuous():
                need(effect.playing or not effect.optional, "this goes with `playing`", "optional")
                own = all(isinstance(rule, modifiers.OnCards) and rule.who.is_this for rule in effect.rule)
                need(
                    own or effect.playing or not effect.from_,
                    "off the field, a rule can change only its own card",
                )
            case effects.Activated():
                need(not effect.from_, "only a trigger or a rule works from there", "from")
        if self.card.type == "magic" and key != "meaning":
            played = [each.cards for each in parts_of(effect) if isinstance(each, steps.Play)]
            need(all(each.type and "magic" not in each.type for each in played), "magic cannot play magic")
