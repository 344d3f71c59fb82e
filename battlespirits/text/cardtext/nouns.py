"""The cards that a filter means, as a noun phrase."""

import re
from dataclasses import replace
from typing import NamedTuple, get_args

from battlespirits.cards.language.filters import AREAS, Filter
from battlespirits.cards.terms import CardType
from battlespirits.text.cardtext import grammar
from battlespirits.text.cardtext.grammar import both, either, join, plural, say, when
from battlespirits.text.cardtext.ranges import ZERO, value
from battlespirits.text.cardtext.scope import KINDS, Player, Referent, Scope, words
from battlespirits.text.cardtext.traits import Trait, adjective, card_name, claims, denial, trailing, traits
from battlespirits.text.phrase import Phrase


class Determiner(NamedTuple):
    en: str
    zh: str  # {} stands for the measure word
    many: bool = False
    definite: bool = False  # "your spirits", and not "spirits of yours"


A = Determiner("a", "")
ONE = Determiner("a", "1{}")
NO = Determiner("no", "")
EACH = Determiner("each", "每{}")
PER = Determiner("", "每有1{}")  # after "for each"
TARGET = Determiner("target", "1{}")
ALL = Determiner("all", "所有", many=True, definite=True)
PLURAL = Determiner("", "", many=True, definite=True)
THE = Determiner("the", "", definite=True)
SEVERAL = Determiner("", "", many=True)

PLACES = {
    "field": Phrase("field", "场上"),
    "hand": Phrase("hand", "手牌"),
    "trash": Phrase("trash", "废弃区"),
    "deck": Phrase("deck", "牌库"),
    "burst": Phrase("burst area", "爆裂区"),
    "void": Phrase("void", "虚空"),
    "reserve": Phrase("reserve", "预备区"),
    "spent": Phrase("spent cores", "废弃区"),
    "life": Phrase("life", "生命区"),
}
_STILL = {
    "field": Phrase("still on the field", "仍在场上"),
    "hand": Phrase("still in the hand", "仍在手牌中"),
    "trash": Phrase("still in the trash", "仍在废弃区"),
}


def named(cards: Filter) -> list[str]:
    """The names among a filter's places. The cards looked at are spoken of as a name is."""
    return [place for place in cards.in_ if place not in AREAS or place == "looked"]


def sole(cards: Filter, scope: Scope) -> Referent | None:
    """The named cards, if the filter looks at them and no others."""
    return scope.referent(cards.in_[0]) if len(cards.in_) == 1 and named(cards) else None


def _is_lone(cards: Filter) -> bool:
    """A battle has one attacker and one blocker."""
    return bool(cards.attacking or cards.blocking) and cards.select is None and not cards.in_


def referent_of(cards: Filter, scope: Scope) -> Referent:
    """What is known of the cards that a filter means."""
    known = sole(cards, scope)
    place = cards.in_[0] if cards.in_ else "field"
    area = known.area if known else scope.referent(place).area if named(cards) else place
    types: set[str] = set(cards.type) or {each for option in cards.any for each in option.type or ("card",)}
    kinds = types or {scope.referent(name).kind for name in named(cards)}
    kind = kinds.pop() if len(kinds) == 1 and area == "field" else "card"
    side = cards.side or (known.side if known else None if area == "field" else "yours")
    single = _is_lone(cards) or cards.select == 1 or cards.top == 1 or (known is not None and not known.many)
    return Referent(kind, not single, side, area)


def all_traits(cards: Filter, scope: Scope) -> list[Trait]:
    """With `not`, and with `any` where it can be said beside one noun."""
    known = sole(cards, scope)
    if cards.present and known and (area := known.lies or known.area) in _STILL:
        listed = [*traits(replace(cards, present=None), scope), Trait(_STILL[area])]
    else:
        listed = list(traits(cards, scope))
    earlier = [each for each in cards.not_ if cards.select and _is_target(each, scope)]
    if earlier:
        listed.insert(0, Trait(Phrase("different", "与之不同"), en_first=True))
    for banned in cards.not_:
        own = all_traits(banned, scope)
        if banned in earlier:
            continue
        if len(own) == 1 and _only_traits(banned, scope):
            listed.append(denial(own[0]))
        elif banned.in_ and not banned.tests and not named(banned):
            listed.append(Trait(say("not in {}", "不在{}", place_of(banned, scope))))
        elif _is_other_type(banned, cards):
            listed.append(Trait(say("not counting as a {}", "不视为{}", _head(banned, False, False))))
        else:
            kinds = banned.type or (() if named(banned) else cards.type)
            others = noun(replace(banned, type=kinds), scope, SEVERAL)
            listed.append(Trait(say("other than {}", "除{}以外", others)))
    if options := _merged(cards, scope):
        listed.append(options)
    return listed


def _is_other_type(banned: Filter, cards: Filter) -> bool:
    """Whether all that is ruled out is a second type, which a card on the field may have gained."""
    return bool(banned.type) and banned == Filter(type=banned.type) and not cards.in_


def _is_target(cards: Filter, scope: Scope) -> bool:
    return bool(cards.in_) and not cards.tests and all(scope.referent(name).target for name in cards.in_)


def outcome(cards: Filter, scope: Scope) -> tuple[Filter, Phrase | None]:
    """What a step did to the named cards. Asking which of them are destroyed becomes a part of that."""
    known = sole(cards, scope)
    if known and known.fatal and cards.destroyed:
        if known.cores and cards.cores in ZERO:
            emptied = Phrase("destroyed by losing its last core this way", "因此失去所有晶核而离场")
            return replace(cards, destroyed=None, cores=None), emptied
        return replace(cards, destroyed=None), known.fatal
    return cards, known.done if known else None


def _only_traits(cards: Filter, scope: Scope) -> bool:
    shaped = cards.in_ or cards.type or cards.side or cards.other is not None
    return not (shaped or (cards.any and not _merged(cards, scope)))


def _merged(cards: Filter, scope: Scope) -> Trait | None:
    """Alternatives as one trait, if they all stand on the same side of the noun."""
    if not cards.any or not all(_only_traits(option, scope) for option in cards.any):
        return None
    options = [all_traits(option, scope) for option in cards.any]
    if any(len(option) != 1 for option in options) or len({each[0].en_first for each in options}) > 1:
        return None
    found = [option[0] for option in options]
    text = either(each.text for each in found)
    if found[0].en_first:
        return Trait(text, True, all(each.zh_bare for each in found))
    return Trait(Phrase(text.en.replace(" or with ", " or "), text.zh))


def types_of(known: Referent) -> tuple[CardType, ...]:
    return tuple(kind for kind in get_args(CardType) if kind == known.kind)


def whole_field(cards: Filter, scope: Scope) -> Phrase | None:
    """`your field`, if the filter means all that is on it."""
    if cards.side in ("yours", "opposing") and cards == Filter(side=cards.side):
        return say("{} field", "{}场", scope.player(cards.side).possessive)
    return None


def asked(cards: Filter, known: Referent, scope: Scope) -> list[Trait]:
    """All that a filter asks of one named card, beyond what is known of it."""
    listed = []
    if cards.side not in (None, "either", known.side):
        listed.append(adjective(say("{}", "{}的", scope.player(cards.side).own)))
    if cards.family or (cards.type and cards.type != (known.kind,)):
        kind = Filter(type=cards.type or types_of(known), color=cards.color, family=cards.family)
        listed.append(adjective(noun(kind, scope, A, as_card=known.area != "field" or not kind.type)))
        cards = replace(cards, color=(), family=())
    if cards.other is not None:
        this = adjective(scope.called(scope.names["this"]))
        listed.append(Trait(say("not {}", "不是{}", this.text)) if cards.other else this)
    if cards.any and not _merged(cards, scope):
        options = noun(Filter(any=cards.any, type=cards.type or types_of(known)), scope, A, as_card=True)
        listed.append(adjective(options))
    return listed + all_traits(cards, scope)


def _head(cards: Filter, many: bool, as_card: bool, kind: str = "") -> Phrase:
    if as_card or cards.type == ("magic",):
        types = either(Phrase("magic", "魔法") if each == "magic" else KINDS[each] for each in cards.type)
        return join([types, Phrase("cards" if many else "card", "卡" if cards.type else "牌")], " ", "")
    nouns = [KINDS[each] for each in cards.type or ([kind] if kind else ["spirit", "nexus"])]
    return either(Phrase(plural(each.en) if many else each.en, each.zh) for each in nouns)


def place_of(cards: Filter, scope: Scope) -> Phrase:
    """`your hand or trash`."""
    areas = either(PLACES[place] for place in cards.in_ if place in PLACES)
    if cards.side == "either":
        return say("either player's {}", "任一方{}", areas)
    return say("{} {}", "{}{}", scope.player(cards.side).possessive, areas)


def _source(cards: Filter, scope: Scope, at: str) -> Phrase | None:
    """Where the cards are, to follow the English noun and to open the Chinese."""
    sources = []
    if any(place in PLACES for place in cards.in_) and cards.in_ != ("field",):
        sources.append(say(at + " {}", "{}中的", place_of(cards, scope)))
    if "battle_magic" in cards.in_:
        sources.append(say(at + " your trash that you used in this battle", "己方废弃区中本场战斗使用过的"))
    for name in named(cards):
        known = scope.referent(name)
        if name == "looked":
            rest = ("the rest", "其余牌中的") if scope.said.some_taken else ("them", "其中")
            sources.append(say(("from " if at == "from" else "among ") + rest[0], rest[1]))
        else:
            sources.append(say("among {}", "{}中的", scope.called(known)))
    return either(sources) if sources else None


def noun(
    cards: Filter,
    scope: Scope,
    determiner: Determiner = PLURAL,
    *,
    as_card: bool = False,
    at: str = "in",
    shared: tuple[Trait, ...] = (),
) -> Phrase:
    """`as_card` speaks of a card, and not of something on the field. `at` leads in its area."""
    if cards.top is not None:
        return _top(cards, scope, determiner, at)
    if determiner in (ALL, PLURAL) and _is_lone(cards):
        determiner = THE
    known = sole(cards, scope)
    if known and not known.many:
        return _one_named(cards, known, scope, shared)
    whole = not (cards.tests or cards.lowest or cards.highest or shared)
    by_name = determiner.definite or (determiner is SEVERAL and not (known and known.done))
    if named(cards) == list(cards.in_) != [] and whole and by_name:
        return both(_called(name, scope) for name in cards.in_)
    if cards.any and not _merged(cards, scope):
        return _alternatives(cards, scope, determiner, as_card, at, shared)
    return _described(cards, scope, determiner, as_card, at, shared)


def _called(name: str, scope: Scope) -> Phrase:
    known = scope.referent(name)
    if name == "looked" and known.many and scope.said.some_taken:
        return Phrase("the rest", "其余的牌")
    called = scope.called(known)
    return Phrase("it", called.zh) if name == "this" and scope.it_is_this else called


def _one_named(cards: Filter, known: Referent, scope: Scope, shared: tuple[Trait, ...]) -> Phrase:
    called = _called(cards.in_[0], scope)
    if listed := [*shared, *asked(cards, known, scope)]:
        return say("{} (if it {})", "{}（若其{}）", called, claims(listed))
    return called


def _top(cards: Filter, scope: Scope, determiner: Determiner, at: str) -> Phrase:
    assert cards.top is not None
    owner = scope.player(cards.side).possessive
    top = "top card" if cards.top == 1 else "top {1} cards"
    pile = say("{0} deck's " + top, "{0}牌库顶的{1}张牌", owner, value(cards.top, scope))
    rest = replace(cards, top=None, in_=(), side=None)
    if not rest.tests:
        return pile
    return say("{} among {}", "{1}中的{0}", noun(rest, scope, determiner, as_card=True, at=at), pile)


def _alternatives(
    cards: Filter, scope: Scope, determiner: Determiner, as_card: bool, at: str, shared: tuple[Trait, ...]
) -> Phrase:
    """A noun for each option, with what the filter asks of them all."""
    shared = (*shared, *all_traits(cards, scope))
    whole = determiner.en in ("", "a", "no", "each", "target", "all")  # a number is said only once
    nouns: list[Phrase] = []
    for option in cards.any:
        merged = replace(
            option,
            in_=option.in_ or cards.in_,
            side=option.side or (None if named(option) else cards.side),
            type=option.type or (() if named(option) else cards.type),
            other=cards.other if option.other is None else option.other,
        )
        own = determiner if whole or not nouns else SEVERAL
        nouns.append(noun(merged, scope, own, as_card=as_card, at=at, shared=shared))
    return both(nouns) if determiner.definite else either(nouns)


class _Pieces(NamedTuple):
    """What a noun phrase is made of. Each language has its own order for them."""

    determiner: Determiner
    owner: Player | None
    other: bool
    traits: list[Trait]
    head: Phrase
    measure: str
    source: Phrase | None
    done: Phrase | None

    @property
    def en(self) -> str:
        owner, determiner = self.owner, self.determiner
        adjectives = [each.text.en for each in self.traits if each.en_first]
        origin = self.done or self.source
        opening, closing = [determiner.en], [trailing(self.traits), origin.en if origin else ""]
        if owner and not owner.absolute:
            states = sum(each.en_first and not each.zh_bare for each in self.traits)
            adjectives.insert(states, "opposing")
        elif owner and determiner.definite:
            opening = [determiner.en * (determiner != THE), owner.possessive.en]
        elif owner:
            closing.insert(0, f"of {owner.absolute}")
        body = " ".join(filter(None, ["other" * self.other, *adjectives, self.head.en, *closing]))
        if determiner.en == "a":
            opening[0] = grammar.article(body)
        en = " ".join(filter(None, [*opening, body]))
        return re.sub(r"^an other\b", "another", re.sub(r"^target other\b", "another target", en))

    @property
    def zh(self) -> str:
        clauses = join([self.done, *(each.text for each in self.traits if not each.zh_bare)], "", "、").zh
        pieces = (
            self.source.zh if self.source else "",
            self.owner.possessive.zh if self.owner else "",
            self.determiner.zh.format(self.measure),
            clauses and clauses + "的",
            "其他" * self.other,
            *(each.text.zh for each in self.traits if each.zh_bare),
            self.head.zh,
        )
        # No 的 stands before the verb 每有, or between a measure word and its noun.
        return re.sub(r"的(?=每有)|(?<=[张只个有])的(?=卡$)", "", "".join(pieces))


def _described(
    cards: Filter, scope: Scope, determiner: Determiner, as_card: bool, at: str, shared: tuple[Trait, ...]
) -> Phrase:
    known = referent_of(cards, scope)
    cards, done = outcome(cards, scope)
    barred = [each for each in cards.not_ if _is_other_type(each, cards)]
    cards = replace(cards, not_=tuple(each for each in cards.not_ if each not in barred))
    listed = [*shared, *all_traits(cards, scope)]
    source = None if done else _source(cards, scope, at)
    as_card = as_card or known.area != "field"
    head = _head(cards, determiner.many, as_card, known.kind if named(cards) else "")
    if head.zh == "牌" and (listed or not cards.in_):
        head = Phrase(head.en, "卡" if listed or not cards.side else "的卡")
    elif head.zh == "牌" and cards.in_ == ("hand",) and source and cards.side != "either":
        head, source = head._replace(zh="手牌"), source._replace(zh=scope.player(cards.side).possessive.zh)
    elif determiner.definite and not as_card:
        head = Phrase(head.en.replace(" or ", " and "), head.zh.replace("或", "和"))
    if cards.card and cards.type in ((), ("spirit",)):
        names = either(map(card_name, cards.card))
        head = Phrase(plural(names.en) if determiner.many else names.en, names.zh)
        listed = [each for each in listed if not each.text.en.startswith("named ")]
    if cards.other is False:
        listed = [*listed, Trait(say("that is {}", "是{}", scope.called(scope.names["this"])))]
    has_side = cards.side in ("yours", "opposing") and (not source or bool(named(cards)))
    owner = scope.player(cards.side) if has_side else None
    measure = "张" if as_card or known.kind == "magic" else "只" if known.kind == "spirit" else "个"
    pieces = _Pieces(determiner, owner, bool(cards.other), listed, head, measure, source, done)
    kinds = either(_head(each, False, False) for each in barred)
    note = when(barred, " (leaving aside any that is also a {})", "（同时视为{}的除外）", kinds)
    return join([Phrase(pieces.en, pieces.zh), note], "", "")


@words.register
def _any_of(cards: Filter, scope: Scope) -> Phrase:
    known = sole(cards, scope)
    if field := whole_field(cards, scope):
        return Phrase(field.en, field.zh + "上")
    return noun(cards, scope, PLURAL if known else Determiner("any", "任一"))
