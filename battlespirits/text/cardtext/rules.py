"""What each modifier says: of some cards, or as a clause of its own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch
from typing import NamedTuple

from battlespirits.cards.language import modifiers
from battlespirits.cards.language.effects import KeywordEffect
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Modifier, parts_of
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.clauses import branch, orders
from battlespirits.text.cardtext.events import PLAYS, cards_of, event, introduce
from battlespirits.text.cardtext.grammar import agree, both, counted, join, say, symbol, times, when
from battlespirits.text.cardtext.nouns import noun, referent_of
from battlespirits.text.cardtext.numbers import amount
from battlespirits.text.cardtext.scope import KINDS, OPPONENT, Scope, titled, words
from battlespirits.text.cardtext.traits import PERMITS
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import COLORS

PLAYED = Filter(in_=("played",))  # the card whose price is being worked out


class Statement(NamedTuple):
    """A predicate of `subject`, as it is after "to"; without a subject, a whole clause."""

    text: Phrase
    subject: Filter | None = None


@singledispatch
def statements(rule: Modifier, scope: Scope) -> Iterator[Statement]:
    raise NotImplementedError(f"no words for {type(rule).__name__}")


def _its(cards: Filter, scope: Scope) -> str:
    return "their" if referent_of(cards, scope).many else "its"


def _colors(listed: tuple[str, ...]) -> Phrase:
    return (
        Phrase("every colour", "所有颜色")
        if {*listed} == COLORS.keys()
        else both(map(COLORS.__getitem__, listed))
    )


def _symbols(listed: tuple[str, ...], en: str, zh: str) -> Phrase:
    """`2 red symbols and 1 blue symbol`."""
    kinds = {each: say("{} " + en, "个{}" + zh, symbol(each)) for each in listed}
    return both(counted(listed.count(each), *kind) for each, kind in kinds.items())


@statements.register
def _bp(rule: modifiers.BP, scope: Scope) -> Iterator[Statement]:
    def gets(scope: Scope) -> Phrase:
        number = str(amount(rule.amount, scope))
        return say("get {} BP", "BP{}", number if number.startswith("-") else "+" + number)

    parts = () if isinstance(rule.amount, int) else parts_of(rule.amount)
    if not any(isinstance(part, Filter) and "each" in part.in_ for part in parts):
        yield Statement(gets(scope), rule.who)
        return
    # Each card has an amount of its own, so they are spoken of one by one.
    own = scope.naming(each=titled("it", "其", referent_of(rule.who, scope).kind))
    before, verb, after = scope.said.around(lambda: agree(gets(own), many=False))
    cards = noun(rule.who, scope, nouns.EACH)
    yield Statement(say("{0} {2}{3}", "{0}，{1}{2}{3}", cards, before, verb, after))


@statements.register
def _treat(rule: modifiers.Treat, scope: Scope) -> Iterator[Statement]:
    its, colors = _its(rule.who, scope), _colors(rule.colors)
    said = [when(rule.spirit, "also count as " + ("a spirit" if its == "its" else "spirits"), "也视为战魂")]
    if rule.level == "highest":
        said.append(say(f"count as being at {its} top level", "视为最高等级"))
    elif rule.level is not None:
        said.append(say("count as being at level {}", "视为等级{}", amount(rule.level, scope, each=False)))
    if rule.cost is not None:
        said.append(say("count as costing {}", "费用视为{}", amount(rule.cost, scope, each=False)))
    tinted, alike = _colors(rule.symbol_colors), bool(rule.colors) and rule.colors == rule.symbol_colors
    said += [
        when(rule.bp is not None, "have a base BP of {}", "基础BP变为{}", rule.bp),
        when(
            rule.ascend_cost is not None,
            "count as costing {} for Ascend",
            "用于【转召】时费用视为{}",
            rule.ascend_cost,
        ),
        when(rule.colors and not alike, "also count as {}", "也视为{}", colors),
        when(alike, f"also count as {{}}, and so do {its} symbols", "及其标志也视为{}", colors),
        when(rule.families, "also count as {}", "也视为{}", both(map(scope.family, rule.families))),
        when(rule.all_families, "belong to every family", "视为拥有所有系统"),
        when(
            rule.symbols,
            f"have {{}} in place of {its} own",
            "的标志变为{}",
            _symbols(rule.symbols, "symbol", "标志"),
        ),
        when(
            rule.symbol_colors and not alike, "have symbols that also count as {}", "的标志也视为{}", tinted
        ),
        when(
            rule.symbols_times,
            f"count {its} symbols {{}}",
            "的标志按{1}倍计算",
            times(rule.symbols_times or 1),
            rule.symbols_times,
        ),
    ]
    if rule.extra_symbol:
        extra = say("extra {} symbol", "个{}标志", symbol(rule.extra_symbol))
        said.append(say("have {}", "额外获得{}", counted(amount(rule.extra_symbols, scope), *extra)))
    yield from (Statement(each, rule.who) for each in said if each)


@statements.register
def _gain(rule: modifiers.Gain, scope: Scope) -> Iterator[Statement]:
    inner = Scope.of(scope.card, scope.families)
    if not rule.who.is_this or scope.names["this"] is not scope.names["source"]:
        kind = referent_of(rule.who, scope).kind
        inner.names["this"] = replace(
            inner.names["this"], kind=kind, title=say("this {}", "此{}", KINDS[kind])
        )
        inner.names["source"] = replace(
            inner.names["source"], title=Phrase(scope.card.name, f"「{scope.card.name_zh}」")
        )
    gained = words(rule.effect, inner)
    if not isinstance(rule.effect, KeywordEffect) or gained.en.endswith("."):
        gained = Phrase(
            '"' + gained.en.removesuffix(".").replace('"', "'") + '"', f"『{gained.zh.removesuffix('。')}』"
        )
    yield Statement(say("also have {}" if scope.standing else "gain {}", "获得{}", gained), rule.who)


@statements.register
def _lose(rule: modifiers.Lose, scope: Scope) -> Iterator[Statement]:
    which = when(rule.effects == "level_1", "level 1 ", "含等级1的")
    yield Statement(say(f"lose all {_its(rule.who, scope)} {{}}effects", "失去所有{}效果", which), rule.who)


@statements.register
def _allow(rule: modifiers.Allow, scope: Scope) -> Iterator[Statement]:
    against = say(" {}", "{}", noun(rule.against, scope, nouns.SEVERAL)) if rule.against else None
    its = _its(rule.who, scope)
    if rule.permit == "compare_costs":
        said = say(
            "battle{} by comparing costs instead of BP (the higher is destroyed)",
            "{1}战斗时比拼费用而非BP（较高者被破坏）",
            against,
            against and say("", "与{}", against),
        )
    elif rule.permit == "block_effects_on_attack":
        en = f'also trigger {its} "when it blocks" effects when attacking{{}}'
        said = say(en, "的“防御时”效果在攻击{}时也会触发", against)
    else:
        said = say("can {}", "可以{}", say(*PERMITS[rule.permit], against))
    yield Statement(said, rule.who)


@statements.register
def _price(rule: modifiers.Price, scope: Scope) -> Iterator[Statement]:
    said = []
    if rule.cost is not None:
        said.append(say("cost {}", "费用变为{}", amount(rule.cost, scope, each=False)))
    if rule.less is not None:
        less = str(amount(rule.less, scope))
        more = ("cost {} more", "费用增加{}") if less.startswith("-") else ("cost {} less", "费用减少{}")
        said.append(say(*more, less.removeprefix("-")))
    gained = _symbols(rule.reductions, "reduction", "减免")
    for cards, en, zh in (
        (rule.count_also, "also count", "也计入"),
        (rule.count_only, "count only", "只计入"),
    ):
        if cards:
            said.append(
                say(
                    en + " the symbols of {} for its reductions", "减免" + zh + "{}的标志", noun(cards, scope)
                )
            )
    extras = [
        when(rule.reductions, "gain {}", "获得{}", gained),
        when(rule.all_reductions, "have all its reductions met", "减免视为全部满足"),
        when(rule.free, "can be played for free", "可以不支付费用"),
    ]
    yield from (Statement(each, PLAYED) for each in (*said, *extras) if each)


def _modal(pattern: Pattern, scope: Scope, en: str, zh: str, *fillings: Phrase) -> Statement:
    """An event with its verb put into a template, such as "cannot {0}"."""
    found = event(pattern, scope, nouns.PLURAL, active=True)
    verb = say(en, zh, found.verb, *fillings)
    plain = found.cards and found.subject == noun(found.cards, scope)
    return Statement(verb, found.cards) if plain else Statement(found._replace(verb=verb).clause)


@statements.register
def _forbid(rule: modifiers.Forbid, scope: Scope) -> Iterator[Statement]:
    for pattern in rule.events:
        passive = pattern.event in (
            "destroyed",
            "exhausted",
            "moved",
            "cores_removed",
            "life_lost",
            "triggers",
        )
        yield _modal(pattern, scope, "cannot {}", "不会{}" if passive else "不能{}")


@statements.register
def _require(rule: modifiers.Require, scope: Scope) -> Iterator[Statement]:
    for pattern in rule.events:
        yield _modal(pattern, scope, "must {} if possible", "只要可能就必须{}")


@statements.register
def _tax(rule: modifiers.Tax, scope: Scope) -> Iterator[Statement]:
    for pattern in rule.events:
        cards = cards_of(pattern)
        side = referent_of(cards, scope).side
        side = side if side in ("yours", "opposing") else None
        found = event(pattern, scope, active=True)
        payer = scope.player(side) if side else OPPONENT._replace(subject=Phrase("its owner", "其持有者"))
        if not (found.cards or side) and pattern.event == "draws":
            payer = payer._replace(subject=Phrase("that player", "该玩家"))
        inner = scope.asked_of(side).naming()
        introduce(pattern, inner, happened=False)
        subject = payer.subject
        if subject == found.subject and not payer.many:
            payer = payer._replace(subject=Phrase("they", subject.zh), many=True)
        pays = join((agree(order, payer.many) for order in orders(rule.pay, inner)), " and ", "，并")
        each = when(pattern.event == "draws", " for each card", "每抽1张牌都")
        each = each or when(pattern.event in PLAYS, ", as well as paying for the card", "还")
        zh = "{0}{4}须{3}，才能{1}" if subject == found.subject else "{0}要{1}，{2}{4}须{3}"
        yield Statement(
            say("{0} can {1} only if {2} {3}{4}", zh, found.subject, found.verb, payer.subject, pays, each)
        )


@statements.register
def _cap(rule: modifiers.Cap, scope: Scope) -> Iterator[Statement]:
    for pattern in rule.events:
        number = rule.leave if rule.at is None else rule.at
        assert number is not None
        is_life = pattern.event == "life_lost"
        units = say("{} life", "{}点生命", number) if is_life else counted(number, "card", "张牌")
        goes = Phrase("lost", "失去") if is_life else Phrase("discarded", "弃置")
        if rule.at is None:
            limit = say("at least {} must remain", "至少保留{}", units)
        else:
            limit = say("at most {0} can be {1} at a time", "一次至多{1}{0}", units, goes)
        yield Statement(say("when {}, {}", "{}时，{}", event(pattern, scope).clause, limit))


@statements.register
def _divert(rule: modifiers.Divert, scope: Scope) -> Iterator[Statement]:
    goal = (
        say("to the void", "虚空")
        if rule.to == "void"
        else say("onto {}", "{}上", scope.called(scope.names["this"]))
    )
    for pattern in rule.events:
        happens = event(pattern, scope).clause
        yield Statement(say("when {}, those cores go {} instead", "{}时，那些晶核改为放到{}", happens, goal))


@statements.register
def _take_over(rule: modifiers.TakeOver, scope: Scope) -> Iterator[Statement]:
    for pattern in rule.events:
        found = event(pattern, scope)
        en = "when {} would {}, you make that selection instead"
        yield Statement(say(en, "{}将{}时，改由你进行该选择", found.subject, found.verb))


@statements.register
def _extra(rule: modifiers.Extra, scope: Scope) -> Iterator[Statement]:
    said = {
        ("core", False): say("you gain 1 more core in your core step", "己方晶核阶段多获得1个晶核"),
        ("core", True): say("you gain 2 cores instead of 1 in your core step", "己方晶核阶段改为获得2个晶核"),
        ("draw", False): say("you draw 1 more card in your draw step", "己方抽牌阶段多抽1张牌"),
        ("draw", True): say("you draw 2 cards instead of 1 in your draw step", "己方抽牌阶段改为抽2张牌"),
        ("refresh_step", False): say(
            "you have one more refresh step after your attack step", "己方攻击阶段之后多进行1个恢复阶段"
        ),
        ("refresh_step", True): say(
            "you have a second refresh step after your attack step", "己方攻击阶段之后进行第2个恢复阶段"
        ),
    }[rule.what, rule.instead]
    yield Statement(say("{}; then {}", "{}，然后{}", said, branch(rule.then, scope)) if rule.then else said)
