"""What a filter asks of a card, as words that go with its noun or that can be said of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language import values
from battlespirits.cards.language.filters import Filter, Range
from battlespirits.text.cardtext.grammar import article, either, join, keyword, say
from battlespirits.text.cardtext.ranges import is_fixed, level_with, things
from battlespirits.text.cardtext.scope import Scope, words
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import COLORS

STATS = {
    "bp": Phrase("BP", "BP"),
    "cost": Phrase("cost", "费用"),
    "level": Phrase("level", "等级"),
    "cores": Phrase("number of cores", "晶核数"),
    "symbols": Phrase("number of symbols", "标志数"),
    "colors": Phrase("number of colours", "颜色数"),
    "gale": Phrase("Gale number", "【暴风】数值"),
}
# Each follows "can".
PERMITS = {
    "block_exhausted": Phrase("block{} while exhausted", "在疲劳状态下防御{}"),
    "block_effects_on_attack": Phrase(
        'use "when it blocks" effects on attacking{}', "在攻击时触发“防御时”效果{}"
    ),
    "link_twice": Phrase("be linked to by two spirits at once{}", "同时被2只战魂链接{}"),
    "link_blocking": Phrase("also be linked to when blocking{}", "在防御时被链接{}"),
    "link_freely": Phrase("link whatever the Link condition{}", "无视【链接】的条件进行链接{}"),
    "pay_ascend": Phrase(
        "be exhausted in place of the Ascend of a card summoned from your hand{}",
        "通过疲劳来代替从手牌召唤的卡的【转召】{}",
    ),
}
# Each as it is when true, and when false.
_ADJECTIVES = {
    "exhausted": (Phrase("exhausted", "疲劳状态"), Phrase("refreshed", "恢复状态")),
    "attacking": (Phrase("attacking", "正在攻击"), Phrase("non-attacking", "未在攻击")),
    "blocking": (Phrase("blocking", "正在防御"), Phrase("non-blocking", "未在防御")),
    "blocked": (Phrase("blocked", "已被防御"), Phrase("unblocked", "未被防御")),
    "linked": (Phrase("linked", "正在链接"), Phrase("unlinked", "未在链接")),
}
_STATES = {
    "soul": (Phrase("with the soul core", "带有魂晶核"), Phrase("without the soul core", "不带魂晶核")),
    "first_attacker": (
        Phrase("attacking in the turn's first battle", "在本回合首场战斗中攻击"),
        Phrase("not attacking in the turn's first battle", "未在本回合首场战斗中攻击"),
    ),
    "present": (Phrase("still there", "仍在原处"), Phrase("no longer there", "已不在原处")),
    "destroyed": (Phrase("now destroyed", "已被破坏或自毁"), Phrase("not destroyed", "未被破坏也未自毁")),
}
_HAS = {
    "when_summoned": Phrase('with a "when summoned" effect', "拥有“召唤时”效果"),
    "when_blocks": Phrase('with a "when it blocks" effect', "拥有“防御时”效果"),
    "effects": Phrase("with an effect", "拥有效果"),
    "no_effects": Phrase("with no effects", "没有效果"),
}
_SHARES = {
    "cost": Phrase("costing the same as {}", "费用与{}相同"),
    "bp": Phrase("with the same BP as {}", "BP与{}相同"),
    "color": Phrase("sharing a colour with {}", "与{}有相同颜色"),
    "family": Phrase("sharing a family with {}", "与{}有相同系统"),
    "symbol": Phrase("sharing a colour with a symbol on {}", "与{}的标志有相同颜色"),
    "armor": Phrase("sharing a colour with the Armor of {}", "与{}的【装甲】有相同颜色"),
}
_COMPARED = {
    "min": Phrase("no less", "不低于"),
    "max": Phrase("no more", "不高于"),
    "above": Phrase("more", "高于"),
    "below": Phrase("less", "低于"),
}
# How words after a noun begin, with the verb that says the same, and its denial.
_VERBS = {
    "with the soul ": ("holds the soul ", "does not hold the soul "),
    "without the soul ": ("does not hold the soul ", "holds the soul "),
    "with ": ("has ", "does not have "),
    "without ": ("does not have ", "has "),
    "costing ": ("costs ", "does not cost "),
    "sharing ": ("shares ", "does not share "),
    "not sharing ": ("does not share ", "shares "),
    "now ": ("has been ", "has not been "),
    "not ": ("is not ", "is "),
    "": ("is ", "is not "),
}
_DENIALS = {
    "名为": "不名为",
    "可以": "不能",
    "带有": "不带",
    "拥有": "没有",
    "是": "不是",
    "处于": "不处于",
    "正在": "未在",
    "仍在": "已不在",
}


class Trait(NamedTuple):
    text: Phrase
    en_first: bool = False  # an adjective, which stands before the noun
    zh_bare: bool = False  # it needs no 的
    claim: Phrase | None = None  # as a predicate, where that is not made by rule

    def said_of(self, denied: bool = False) -> Phrase:
        """As the predicate of one card: "is red", "costs 2"."""
        en, zh = self.claim or self.text
        start = next(start for start in _VERBS if en.startswith(start))
        zh = "是" + zh if self.zh_bare else "处于" + zh if zh.endswith("状态") else zh
        return Phrase(_VERBS[start][denied] + en.removeprefix(start), _denied(zh) if denied else zh)


def _denied(zh: str) -> str:
    start = next((start for start in _DENIALS if zh.startswith(start)), None)
    if start:
        return _DENIALS[start] + zh.removeprefix(start)
    for plain, denied in (("不高于", "高于"), ("不低于", "低于"), ("有相同", "没有相同"), ("用为", "用不为")):
        if zh.count(plain) == 1 and "且" not in zh:
            return zh.replace(plain, denied)
    return "并非" + zh


def adjective(text: Phrase, claim: Phrase | None = None) -> Trait:
    return Trait(text, True, True, claim)


def card_name(number: str) -> Phrase:
    card = catalogue().card(number)
    return Phrase(card.name, f"「{card.name_zh}」") if card else Phrase(number, number)


def _compared(stat: str, wanted: Range, scope: Scope) -> Trait | None:
    """`with less BP than this spirit`, if the range is bounded by the same number on one other card."""
    bounds = [(key, bound) for key in _COMPARED if (bound := getattr(wanted, key)) is not None]
    if len(bounds) != 1 or wanted.one_of or stat not in ("bp", "cost"):
        return None
    key, bound = bounds[0]
    if not isinstance(bound, values.Measure) or bound != values.Measure(stat=bound.stat, of=bound.of):
        return None
    if bound.stat != stat or len(bound.of.in_) != 1 or scope.referent(bound.of.in_[0]).many:
        return None
    en = "with {0} BP than {2}" if stat == "bp" else "costing {0} than {2}"
    return Trait(say(en, "{1}{0}{2}", _COMPARED[key], STATS[stat], words(bound.of, scope)))


def stat_trait(stat: str, wanted: Range, scope: Scope) -> Trait:
    if compared := _compared(stat, wanted, scope):
        return compared
    match stat:
        case "cost":
            return Trait(say("costing {}", "费用{}", level_with(wanted, scope)))
        case "bp" if is_fixed(wanted):
            return Trait(say("with {}", "BP{}", level_with(wanted, scope, " BP")))
        case "level" if is_fixed(wanted):
            return Trait(say("at level {}", "等级{}", level_with(wanted, scope)))
        case "cores" | "symbols" | "colors":
            unit = {"cores": ("core", "晶核"), "symbols": ("symbol", "标志"), "colors": ("colour", "颜色")}[
                stat
            ]
            measure = "种" if stat == "colors" else "个"
            return Trait(say("with {}", "{}", things(wanted, scope, Phrase(*unit), measure)))
    return Trait(say("with {} {}", "{}{}", STATS[stat], level_with(wanted, scope)))


def traits(cards: Filter, scope: Scope) -> Iterator[Trait]:
    """All but the filter's place, side, type, `other`, `any` and `not`, which shape the noun itself."""
    for key, pair in _ADJECTIVES.items():
        if (wanted := getattr(cards, key)) is not None:
            yield Trait(pair[not wanted], en_first=True)
    if cards.color:
        yield adjective(either(COLORS[color] for color in cards.color))
    if cards.family:
        family = either(map(scope.family, cards.family))
        yield adjective(family, Phrase(f"{article(family.en)} {family.en}", family.zh))
    if cards.token is not None:
        token = say("token", "衍生物") if cards.token else say("non-token", "非衍生物")
        yield adjective(token, say("a {}", "{}", token))
    if cards.card:
        yield Trait(say("named {}", "名为{}", either(map(card_name, cards.card))))
    if cards.name:
        names = (Phrase(f'"{name}"', f"“{catalogue().names_zh.get(name, name)}”") for name in cards.name)
        yield Trait(say("with {} in the name", "名称含有{}", either(names)))
    for stat in ("cost", "level", "bp", "cores", "symbols", "colors"):
        if wanted := getattr(cards, stat):
            yield stat_trait(stat, wanted, scope)
    if cards.keyword:
        yield Trait(say("with {}", "拥有{}", either(map(keyword, cards.keyword))))
    if cards.has:
        yield Trait(_HAS[cards.has])
    if cards.allowed == "compare_costs":
        yield Trait(Phrase("in a battle that compares costs", "处于比拼费用的战斗中"))
    elif cards.allowed:
        yield Trait(say("able to {}", "可以{}", say(*PERMITS[cards.allowed], None)))
    for key, pair in _STATES.items():
        if (wanted := getattr(cards, key)) is not None:
            yield Trait(pair[not wanted])
    if cards.shares:
        yield Trait(say(*_SHARES[cards.shares.trait], words(cards.shares.with_, scope)))
    for ranked, en, zh in ((cards.lowest, "lowest", "最低"), (cards.highest, "highest", "最高")):
        if ranked:
            yield Trait(say(f"with the {en} {{}}", "{}" + zh, STATS[ranked]))


def denial(trait: Trait) -> Trait:
    """The trait of the cards that lack this one."""
    en, zh = trait.text.en, trait.said_of(denied=True).zh
    if trait.en_first:
        en = re.sub(", | or ", ", non-", en)
        return Trait(Phrase(f"non-{en}", zh), True, claim=Phrase(f"not {(trait.claim or trait.text).en}", zh))
    if en.startswith("with "):
        return Trait(Phrase("without " + en.removeprefix("with "), zh))
    return Trait(Phrase(f"not {en}", zh))


def trailing(listed: list[Trait]) -> str:
    """The English that follows a noun: "costing 2 with Swift and the soul core"."""
    parts = [trait.text.en for trait in listed if not trait.en_first]
    withs = [part.removeprefix("with ") for part in parts if part.startswith("with ")]
    denials = [part for part in parts if part.startswith(("not ", "other than "))]
    others = [part for part in parts if not part.startswith("with ") and part not in denials]
    groups = (" and ".join(others), "with " * bool(withs) + " and ".join(withs), " and ".join(denials))
    return " ".join(filter(None, groups))


def claims(listed: list[Trait], denied: bool = False) -> Phrase:
    """All of these said of one card, or that one of them is untrue."""
    said = [trait.said_of(denied) for trait in listed]
    return join(said, " or ", "或") if denied else join(said, " and ", "且")
