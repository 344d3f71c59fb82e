"""Numbers that are read from the game: as nouns, and as "so many for each"."""

from dataclasses import replace
from typing import NamedTuple

from battlespirits.cards.language import values
from battlespirits.cards.language.parts import Value
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.events import has_happened
from battlespirits.text.cardtext.grammar import join, plural, say, when
from battlespirits.text.cardtext.nouns import Determiner, noun, referent_of, sole, whole_field
from battlespirits.text.cardtext.ranges import value
from battlespirits.text.cardtext.scope import KINDS, OPPONENT, THEY, Scope, words
from battlespirits.text.cardtext.traits import STATS
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import COLORS

_DISTINCT = {
    "name": Phrase(" (counting each name once)", "（同名的只计1次）"),
    "symbol": Phrase(" (counting each kind of symbol once)", "（标志相同的只计1次）"),
}
_OPERATORS = {
    "sum": Phrase(" plus ", "加"),
    "times": Phrase(" times ", "乘以"),
    "minus": Phrase(" minus ", "减"),
    "divide": Phrase(" divided by ", "除以"),
    "least": Phrase(" and ", "与"),
}
_UNITS = {
    "cores": Phrase("core", "晶核"),
    "symbols": Phrase("symbol", "标志"),
    "colors": Phrase("colour", "颜色"),
}


def units(number: Value, scope: Scope, how_many: Determiner) -> Phrase | None:
    """The things that a value counts, if it counts things: "red spirit of yours", "2 cores on it"."""

    def some(unit: Phrase, measure: str = "个") -> Phrase:
        en = plural(unit.en) if how_many.many else unit.en
        return Phrase(f"{how_many.en} {en}".lstrip(), how_many.zh.format(measure) + unit.zh)

    match number:
        case values.Count(cards=cards) if (known := sole(cards, scope)) and not (known.many or cards.tests):
            return some(say("such {}", "这样的{}", known.noun), "张")
        case values.Count(cards=cards, distinct=distinct):
            return say("{}{}", "{}{}", noun(cards, scope, how_many), distinct and _DISTINCT[distinct])
        case values.Measure(stat=stat, take="sum") if stat in _UNITS:
            unit = join([number.color and COLORS[number.color], _UNITS[stat]], " ", "")
            holder = whole_field(number.of, scope) or noun(number.of, scope)
            template = ("{} of {}", "{1}的{0}") if stat == "colors" else ("{} on {}", "{1}上的{0}")
            return say(*template, some(unit, "种" if stat == "colors" else "个"), holder)
        case values.Measure(stat="level", take="sum"):
            return say("{} of {}", "{1}的{0}", some(Phrase("level", "等级")), noun(number.of, scope))
        case values.Life(player=player, at_start=False):
            life = Phrase(f"{how_many.en} life".lstrip(), how_many.zh.format("点") + "生命")
            return say("{0} of {1}", "{1}的{0}", life, scope.player(player).own)
        case values.Amount(name=name, soul=soul):
            known = scope.referent(name)
            if soul or known.cores:
                moved = some(Phrase("soul core", "魂晶核") if soul else _UNITS["cores"])
                core = "魂晶核" if soul else "晶核"
                return Phrase(f"{moved.en} moved this way", moved.zh.replace(core, f"因此移动的{core}"))
            done = known.done or Phrase("selected", "所选")
            cards_en = some(KINDS[known.kind]).en
            return say(cards_en + " {1}", how_many.zh.format("张") + "{1}的{0}", KINDS[known.kind], done)
    return None


def _factors(number: Value) -> tuple[int, Value]:
    if isinstance(number, values.Arithmetic) and number.op == "times" and len(number.of) == 2:
        for factor, other in (number.of, number.of[::-1]):
            if isinstance(factor, int):
                return factor, other
    return 1, number


class _Rate(NamedTuple):
    number: int
    per: Phrase
    most: int | None = None


def _for_each(number: Value, scope: Scope) -> _Rate | None:
    factor, rest = _factors(number)
    match rest:
        case values.Arithmetic(op="least", of=(other, int(most)) | (int(most), other)):
            if found := _for_each(other, scope):
                return _Rate(factor * found.number, found.per, min(most, found.most or most) * abs(factor))
        case values.Arithmetic(op="divide", of=(other, int(size))):
            if counted := units(other, scope, Determiner(str(size), f"每有{size}{{}}", many=True)):
                return _Rate(factor, say("for every {}", "{}", counted))
        case values.Happened(pattern=pattern):
            return _Rate(factor, say("for each time that {}", "{}的每1次", has_happened(pattern, scope)))
    counted = units(rest, scope, nouns.PER)
    return _Rate(factor, say("for each {}", "{}", counted)) if counted else None


def amount(number: Value, scope: Scope, *, each: bool = True) -> int | str:
    """The number to write in a clause. What explains it is left to stand around that clause."""
    if isinstance(number, int):
        return number
    said = scope.said
    if each and not said.after and (found := _for_each(number, scope)):
        # The Chinese comes before its subject, so it cannot yet say "their own".
        ahead = _for_each(number, replace(scope, opponent=OPPONENT)) if scope.opponent is THEY else found
        said.per.append(Phrase("", (ahead or found).per.zh.replace("的每有", "每有") + "，"))
        said.after.append(Phrase(" " + found.per.en, ""))
        if found.most is not None:
            said.after.append(say(" (at most {} in all)", "（合计至多{}）", found.most))
        return found.number
    letter = "XYZ"[said.unknowns % 3]
    said.unknowns += 1
    said.after.append(say(" ({} is {})", "（{}为{}）", letter, words(number, scope)))
    return letter


@words.register
def _count(number: values.Count | values.Amount, scope: Scope) -> Phrase:
    if isinstance(number, values.Count) and number.distinct:
        kind = {"name": Phrase("names", "名称"), "symbol": Phrase("symbols", "标志")}[number.distinct]
        return say("the number of different {} among {}", "{1}的{0}种类数", kind, noun(number.cards, scope))
    return say("the number of {}", "{}的数量", units(number, scope, nouns.SEVERAL))


@words.register
def _measure(number: values.Measure, scope: Scope) -> Phrase:
    if number.stat != "level" and (counted := units(number, scope, nouns.SEVERAL)):
        return say("the number of {}", "{}数", counted)
    stat = STATS[number.stat]
    if number.color:
        stat = say("number of {} symbols", "{}标志数", COLORS[number.color])
    cards = noun(number.of, scope)
    if number.take != "sum":
        zh = "最高" if number.take == "highest" else "最低"
        return say(f"the {number.take} {{}} among {{}}", "{1}中" + zh + "的{0}", stat, cards)
    if referent_of(number.of, scope).many:
        return say("the total {} of {}", "{1}的{0}合计", stat, cards)
    if cards.en == "it" or len(cards.en.split()) <= 3:
        return say("its {1}" if cards.en == "it" else "{0}'s {1}", "{0}的{1}", cards, stat)
    return say("the {1} of {0}", "{0}的{1}", cards, stat)


@words.register
def _life(number: values.Life, scope: Scope) -> Phrase:
    start = when(number.at_start, " as this turn began", "本回合开始时")
    return say("{0} life{1}", "{1}{0}的生命", scope.player(number.player).possessive, start)


@words.register
def _happened(number: values.Happened, scope: Scope) -> Phrase:
    return say("the number of times that {}", "{}的次数", has_happened(number.pattern, scope))


@words.register
def _arithmetic(number: values.Arithmetic, scope: Scope) -> Phrase:
    terms = [
        say("({})", "（{}）", value(each, scope))
        if isinstance(each, values.Arithmetic)
        else value(each, scope)
        for each in number.of
    ]
    worked = join(terms, *_OPERATORS[number.op])
    if number.op == "least":
        return say("the lesser of {}", "{}中的较小者", worked)
    return say("{}, rounded down", "{}，向下取整", worked) if number.op == "divide" else worked
