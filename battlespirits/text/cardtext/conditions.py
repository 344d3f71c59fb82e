"""Conditions, as clauses that follow "if" or "while"."""

import re
from dataclasses import replace

from battlespirits.cards.language import values
from battlespirits.cards.language.events import PLAYER_EVENTS
from battlespirits.cards.language.filters import Filter, Range
from battlespirits.cards.language.parts import Condition, Value
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.events import has_happened
from battlespirits.text.cardtext.grammar import join, say, when
from battlespirits.text.cardtext.nouns import (
    Determiner,
    asked,
    noun,
    outcome,
    place_of,
    sole,
    types_of,
    whole_field,
)
from battlespirits.text.cardtext.numbers import units
from battlespirits.text.cardtext.ranges import SOME, ZERO, is_fixed, level_with, so_many, things, value
from battlespirits.text.cardtext.scope import Scope
from battlespirits.text.cardtext.traits import claims, stat_trait
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import COLORS, STEPS

_WHOSE = {
    "your": Phrase("your", "己方"),
    "opposing": Phrase("the opponent's", "对手"),
    "either": Phrase("either", "任一方"),
}
# Each as it holds, and as it does not.
_OF_THIS = {
    "attacking": (Phrase("is attacking", "正在攻击"), Phrase("is not attacking", "未在攻击")),
    "blocking": (Phrase("is blocking", "正在防御"), Phrase("is not blocking", "未在防御")),
    "battling": (Phrase("is in a battle", "正在战斗"), Phrase("is not in a battle", "未在战斗")),
    "linked": (Phrase("is linked", "正在链接"), Phrase("is not linked", "未在链接")),
}
_DEGREES = {
    "min": Phrase("no fewer", "不少于"),
    "max": Phrase("no more", "不多于"),
    "above": Phrase("more", "多于"),
    "below": Phrase("fewer", "少于"),
}
_PLAYED = {
    "spirit": Phrase("summoned", "召唤"),
    "nexus": Phrase("placed", "放置"),
    "magic": Phrase("used", "使用"),
}


def time_of(during: str) -> Phrase:
    """`your attack step`, `the opponent's turn`."""
    whose, period = during.removesuffix("_step").split("_")
    name = Phrase("turn", "回合") if period == "turn" else Phrase(f"{period} step", f"{STEPS[period].zh}阶段")
    return say("{} {}", "{}{}", _WHOSE[whose], name)


def condition(test: Condition, scope: Scope, denied: bool = False) -> Phrase:
    match test:
        case values.Not():
            return condition(test.condition, scope, not denied)
        case values.AnyOf() | values.AllOf():
            if isinstance(test, values.AnyOf) != denied:
                return join((_bracketed(each, scope, denied) for each in test.conditions), " or ", "，或")
            return join((_bracketed(each, scope, denied) for each in test.conditions), " and ", "，且")
        case values.Fact():
            return _fact(test.fact, scope, denied)
        case values.Exists():
            return _exists(test.cards, scope, denied)
        case values.Compare():
            return _compare(test, scope, denied)
    raise NotImplementedError(f"no words for {type(test).__name__}")


def under(test: Condition, scope: Scope) -> Scope:
    """For the steps that hang on a condition, which need not ask the same again."""
    granted = scope.granted
    if isinstance(test, values.Exists) and (known := sole(test.cards, scope)) and not known.many:
        granted += tuple((test.cards.in_[0], each.text) for each in asked(test.cards, known, scope))
    return replace(scope, governed=True, granted=granted)


def _bracketed(test: Condition, scope: Scope, denied: bool) -> Phrase:
    said = condition(test, scope, denied)
    return say("({})", "（{}）", said) if isinstance(test, values.AnyOf | values.AllOf) else said


def _fact(fact: str, scope: Scope, denied: bool) -> Phrase:
    this = noun(Filter(in_=("this",)), scope)
    no = say("not ", "不") if denied else None
    if fact in _OF_THIS:
        return say("{} {}", "{}{}", this, _OF_THIS[fact][denied])
    if fact == "paid_soul":
        paid = ("did not help", "未用") if denied else ("helped", "用了")
        return say("the soul core {0} pay for {1}", "支付{1}的费用时{0}魂晶核", Phrase(*paid), this)
    if fact in ("from_hand", "from_trash"):
        area = nouns.PLACES[fact.removeprefix("from_")]
        return say("{} was {}{} from the {}", "{0}{1}是从{3}{2}的", this, no, _PLAYED[scope.card.type], area)
    return say("it is {}{}", "现在{}是{}", no, time_of(fact))


def _exists(cards: Filter, scope: Scope, denied: bool) -> Phrase:
    known = sole(cards, scope)
    rest, done = outcome(cards, scope)
    if known and not known.many and not (done and (rest != cards or not cards.tests)):
        subject, no = noun(Filter(in_=cards.in_), scope), when(denied, "not ", "不")
        if listed := asked(cards, known, scope):
            return say("{} {}", "{}{}", subject, claims(listed, denied))
        if known.target:
            return (
                say("no {} was selected", "没有选到{}", known.noun)
                if denied
                else say("one was selected", "选到了{}", known.noun)
            )
        return say("{} is {}on the field", "{}{}在场上", subject, no)
    if cards.soul and cards.side in ("yours", "opposing") and not cards.in_:
        holder = noun(replace(cards, soul=None, side=None), scope, nouns.A)
        whose, no = scope.player(cards.side).possessive, when(denied, "not ", "不")
        zh = re.sub(r"(（[^（]*）)?$", r"上\1", holder.zh, count=1)
        return say("{} soul core is {}on {}", "{}魂晶核{}在{}", whose, no, holder._replace(zh=zh))
    return _there_are(cards, scope, Determiner("no", "没有") if denied else Determiner("a", "有"))


def _there_are(cards: Filter, scope: Scope, how_many: Determiner, note: Phrase | None = None) -> Phrase:
    """The Chinese determiner holds the verb: 有, 没有, 至少有3只."""
    known, (rest, done) = sole(cards, scope), outcome(cards, scope)
    # Without a number the verb stands apart, so that it is not said with each of several nouns.
    verb, counter = ("", how_many) if "{}" in how_many.zh else (how_many.zh, how_many._replace(zh=""))
    if known and done:
        bare = replace(rest, in_=(), type=cards.type or types_of(known))
        found = noun(bare, scope, counter, as_card=known.area != "field" or not bare.type)
        return say(
            "{0}{3} {4} {1}", "{2}{0}{3}{1}", found, done, verb, note, "were" if how_many.many else "was"
        )
    verb, be = {"有": "存在", "没有": "不存在", "": ""}[verb], "are" if how_many.many else "is"
    bare, areas = replace(cards, in_=(), side=None), set(cards.in_ or ("field",))
    spread = cards.top is not None or any(each.in_ or each.side for each in cards.any)
    if not spread and areas <= nouns.PLACES.keys() - {"field"}:
        found = noun(bare, scope, counter, as_card=True)
        return say("{0} has {1}{3}", "{0}{2}{1}{3}", place_of(cards, scope), found, verb, note)
    if spread or areas != {"field"}:
        return say("there {3} {0}{2}", "{1}{0}{2}", noun(cards, scope, counter), verb, note, be)
    found = say("{}{}", "{}{}", noun(bare, scope, counter), note)
    if cards.side not in ("yours", "opposing"):
        return say("there {2} {0} on the field", "场上{1}{0}", found, verb, be)
    player = scope.player(cards.side)
    return say(
        "{0} {1} on the field", "{2}场上{3}{1}", player.does(say("have", "")), found, player.possessive, verb
    )


def _against_opponent(number: Value, wanted: Range, scope: Scope) -> Phrase | None:
    """`you have fewer spirits than the opponent`."""
    if not isinstance(number, values.Count) or number.cards.side not in ("yours", None) or number.distinct:
        return None
    cards, in_hand = number.cards, number.cards == Filter(in_=("hand",), side=number.cards.side)
    if not (in_hand or (cards.side and not cards.in_)):
        return None
    theirs = values.Count(cards=replace(cards, side="opposing"))
    for key, degree in _DEGREES.items():
        if wanted == replace(Range(), **{key: theirs}):  # type: ignore[arg-type]
            what = (
                Phrase("cards in hand", "手牌")
                if in_hand
                else noun(replace(cards, side=None), scope, nouns.SEVERAL)
            )
            has = scope.you.does(say("have", ""))
            return say(
                "{0} {1} {2} than {3}",
                "{4}的{2}{1}{3}",
                has,
                degree,
                what,
                scope.opponent.subject,
                scope.you.possessive,
            )
    return None


def _compare(test: values.Compare, scope: Scope, denied: bool) -> Phrase:
    number, wanted = test.value, test.is_
    if wanted in ZERO:
        wanted, denied = SOME, not denied
    elif denied and (opposite := _opposite(wanted)):
        wanted, denied = opposite, False
    match number:
        case values.Count(distinct=None) if wanted == SOME:
            return _exists(number.cards, scope, denied)
        case values.Count(distinct="name") if wanted == Range(one_of=(replace(number, distinct=None),)):
            cards = noun(number.cards, scope)
            return _denied(say("{} all have different names", "{}名称各不相同", cards), denied)
        case values.Happened() if wanted == SOME:
            return has_happened(number.pattern, scope, denied=denied)
        case values.Amount() if wanted == SOME:
            moved = units(number, scope, Determiner("no" if denied else "a", ""))
            assert moved
            en = re.sub(r"^(\w+ (?:soul core|magic card|\w+)) ", r"\1 was ", moved.en).replace(
                "a soul", "the soul"
            )
            zh = re.sub("^(因此.*?)的(.*)", r"\2\1", moved.zh)
            return Phrase(en, ("没有" if denied else "有") + zh)
        case values.Measure(stat="symbols", take="sum") if field := whole_field(number.of, scope):
            unit = join([number.color and COLORS[number.color], Phrase("symbol", "标志")], " ", "")
            if wanted == SOME:
                return say(
                    "{} has {} {}",
                    "{}上{}{}",
                    field,
                    Phrase(*(("no", "没有") if denied else ("a", "有"))),
                    unit,
                )
            return _denied(say("{} has {}", "{}上{}", field, things(wanted, scope, unit, "个")), denied)
        case values.Measure(color=None) if (known := sole(number.of, scope)) and not known.many:
            trait = stat_trait(number.stat, wanted, scope)
            return say("{} {}", "{}{}", noun(number.of, scope), trait.said_of(denied))
    return _denied(_in_range(number, wanted, scope), denied)


def _opposite(wanted: Range) -> Range | None:
    pairs = {"min": "below", "max": "above", "above": "max", "below": "min"}
    given = [key for key in pairs if getattr(wanted, key) is not None]
    if len(given) != 1 or wanted.one_of or wanted == SOME:
        return None
    return Range(**{pairs[given[0]]: getattr(wanted, given[0])})


def _denied(clause: Phrase, denied: bool) -> Phrase:
    return say("it is not so that {}", "并非{}", clause) if denied else clause


def _in_range(number: Value, wanted: Range, scope: Scope) -> Phrase:
    match number:
        case values.Life(player=who, at_start=False):
            player, at_start = scope.player(who), values.Life(player=who, at_start=True)
            if wanted == Range(min=at_start):
                en = "{0} life is no lower than at the start of this turn"
                return say(en, "{1}的生命不低于本回合开始时", player.possessive, player.subject)
            if is_fixed(wanted):
                life = level_with(wanted, scope, " life")
                return Phrase(player.does(say("have {}", "", life)).en, f"{player.subject.zh}的生命{life.zh}")
        case values.Count() if compared := _against_opponent(number, wanted, scope):
            return compared
        case values.Happened() if is_fixed(wanted):
            often, many = so_many(wanted, scope)
            if number.pattern.event not in PLAYER_EVENTS:  # each card counts once
                return has_happened(
                    number.pattern, scope, how_many=Determiner(often.en, often.zh + "{}", many)
                )
            return say(
                "{} {} times",
                "{}{}次",
                has_happened(number.pattern, scope),
                often._replace(zh=often.zh.replace("有", "")),
            )
        case values.Count() if is_fixed(wanted):
            (en, zh), many = so_many(wanted, scope)
            note = (
                number.distinct
                and {
                    "name": say(" with different names", "（名称各不相同）"),
                    "symbol": say(" with different symbols", "（标志各不相同）"),
                }[number.distinct]
            )
            return _there_are(number.cards, scope, Determiner(en, zh + "{}", many), note)
    return say("{} is {}", "{}{}", value(number, scope), level_with(wanted, scope))
