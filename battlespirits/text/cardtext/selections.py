"""The cards that an action takes. English calls selected cards "target"; Chinese selects them first."""

from dataclasses import replace

from battlespirits.cards.language.filters import Filter
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.grammar import join, say, when
from battlespirits.text.cardtext.nouns import Determiner, asked, noun, referent_of, sole
from battlespirits.text.cardtext.numbers import amount
from battlespirits.text.cardtext.ranges import value
from battlespirits.text.cardtext.scope import THEY, Scope
from battlespirits.text.cardtext.traits import claims
from battlespirits.text.phrase import Phrase


def _how_many(cards: Filter, scope: Scope, is_target: bool) -> Determiner:
    assert cards.select is not None
    is_target = is_target and not cards.pick
    target = " target" * is_target
    if cards.select == "any":
        return Determiner(f"any number of{target}", "任意数量的", many=True)
    number = amount(cards.select, scope, each=False)
    if cards.up_to:
        return Determiner(f"up to {number}{target}", f"至多{number}{{}}", many=number != 1)
    if number == 1:
        return nouns.TARGET if is_target else nouns.ONE
    return Determiner(f"{number}{target}", f"{number}{{}}", many=True)


def _terms(cards: Filter, scope: Scope) -> Phrase:
    """What a selection asks of its cards together."""
    terms = [when(cards.distinct, " with different names", "（名称各不相同）")]
    terms.append(when(cards.random, " at random", "（随机）"))
    terms.append(when(cards.pick, " (chosen, not targeted)", "（不视为选择）"))
    if total := cards.total:
        template = {
            "cost": (" whose costs add up to {}", "（费用合计不超过{}）"),
            "bp": (" whose BP adds up to {}", "（BP合计不超过{}）"),
        }[total.stat]
        most = say(
            "{} or less" if isinstance(total.max, int) else "no more than {}", "{}", value(total.max, scope)
        )
        terms.append(say(*template, most))
    return join(terms, "", "")


def provided(cards: Filter, scope: Scope) -> Phrase:
    """One named card. What the filter asks of it is left to stand around the clause, as an "if"."""
    called = noun(Filter(in_=cards.in_), scope)
    listed = asked(cards, scope.referent(cards.in_[0]), scope)
    if listed := [each for each in listed if (cards.in_[0], each.text) not in scope.granted]:
        if scope.offered:  # 可 cannot be followed by 若
            scope.said.after.append(say(" if it {}", "（前提是其{}）", claims(listed)))
            return called
        scope.said.before.insert(0, say("", "若{}{}，则", called, claims(listed)))
        scope.said.after.append(say(" if it {}", "", claims(listed)))
        return called._replace(zh="它")
    return called


def chosen(cards: Filter, scope: Scope, *, is_target: bool) -> Phrase:
    """The selected cards in full, in both languages. They are what was last spoken of."""
    known, own = referent_of(cards, scope), sole(cards, scope)
    if own and not own.many:
        if cards.as_:
            scope.names[cards.as_] = own
        if cards.up_to or cards.select == "any":
            scope.said.after.append(say(" if you wish", "（也可不这样做）"))
        return provided(cards, scope)
    phrase = noun(cards, scope, _how_many(cards, scope, is_target), at="from")
    phrase = say("{}{}", "{}{}", phrase, _terms(cards, scope))
    if cards.pick:
        known.title = say("the chosen {}", "指定的{}", known.noun)
    elif known.area == "field":
        scope.said.targets += 1
        known.target = scope.said.targets
    else:
        known.title = say("the selected {}", "所选的{}", known.noun)
    scope.said.mention(known)
    if cards.as_:
        scope.names[cards.as_] = known
    return phrase


def _are_last_targets(cards: Filter, scope: Scope) -> bool:
    last = scope.said.targets
    places = sorted(scope.referent(name).target for name in cards.in_)
    return places[0] > 0 and places == list(range(last - len(places) + 1, last + 1))


def _select(selected: Phrase, cards: Filter, scope: Scope) -> Phrase:
    order = say(*(("choose {}", "指定{}") if cards.pick else ("select {}", "选择{}")), selected)
    return order if cards.by == "you" else scope.opponent.does(order)


def selecting(cards: Filter, scope: Scope) -> Phrase:
    """A selection as a clause of its own."""
    theirs = scope if cards.by == "you" else replace(scope, opponent=THEY)
    return _select(chosen(cards, theirs, is_target=False), cards, scope)


def acted_on(cards: Filter, scope: Scope, *, each: bool = False) -> Phrase:
    """The object of an action. With `each`, several cards are taken one by one."""
    known = referent_of(cards, scope)
    each = each and known.many
    own = sole(cards, scope)
    if own and not own.many:
        called = provided(cards, scope) if cards.select is None else chosen(cards, scope, is_target=True)
        if cards.select is None or known.area != "field":
            return called
        scope.said.before.append(say("{} and ", "{}，", _select(called, cards, scope)))
        return Phrase("it", "其")
    if cards.select is None:
        if len(cards.in_) > 1 and not cards.tests and _are_last_targets(cards, scope):
            return Phrase("each of them", "每个目标") if each else Phrase("them", "所选的卡")
        if isinstance(cards.top, int | None):
            if not each:
                return noun(cards, scope, nouns.ALL, at="from")
            if nouns.named(cards) and not cards.tests:
                return say("each of {}", "{}中的每一个", noun(cards, scope))
            return noun(cards, scope, nouns.EACH)
        number = amount(cards.top, scope)
        top = "top card" if number == 1 else "top {1} cards"
        return say("{0} deck's " + top, "{0}牌库顶的{1}张牌", scope.player(cards.side).possessive, number)
    one_by_one, each_one = "each of " * each, "其中每一个" if cards.pick else "每个目标"
    if cards.by == "opponent":
        scope.said.before.append(say("{}; ", "{}，", selecting(cards, scope)))
        return Phrase(one_by_one + ("them" if known.many else "it"), each_one if each else "其")
    if known.area != "field":
        return chosen(cards, scope, is_target=False)
    targets = chosen(cards, scope, is_target=True)
    scope.said.before.append(Phrase("", f"{_select(targets, cards, scope).zh}，"))
    each = each and not targets.en.startswith("target")
    return Phrase("each of " * each + targets.en, each_one if each else "其")
