"""Modifiers put together: under a continuous effect, or applied by a step for a time."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from battlespirits.cards.language import modifiers, steps
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import Modifier
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.actions import play_verb
from battlespirits.text.cardtext.clauses import Clause, framed, worded
from battlespirits.text.cardtext.conditions import condition
from battlespirits.text.cardtext.control import LASTING
from battlespirits.text.cardtext.grammar import agree, join, say, when
from battlespirits.text.cardtext.nouns import noun, referent_of, sole
from battlespirits.text.cardtext.rules import Statement, statements
from battlespirits.text.cardtext.scope import Scope, titled
from battlespirits.text.cardtext.selections import acted_on, selecting
from battlespirits.text.phrase import Phrase


def _listed(rule: Modifier, scope: Scope) -> list[Statement]:
    return list(statements(rule, scope))


def _stated(rules: Sequence[Modifier], scope: Scope) -> list[Statement]:
    """Among several, each keeps its own "for each" beside it."""
    if len(rules) == 1:
        return _listed(rules[0], scope)
    found = []
    for rule in rules:
        before, (*others, last), after = scope.said.around(partial(_listed, rule, scope))
        found += [*others, last._replace(text=join([before, last.text, after], "", ""))]
    return found


def _predicates(listed: Sequence[Statement], many: bool) -> Phrase:
    first, *others = [agree(each.text, many) for each in listed]
    others = [verb._replace(zh=verb.zh.removeprefix("的")) for verb in others]
    if others and all(re.fullmatch(r"cannot \w+", verb.en) for verb in (first, *others)):
        return join([first, *(Phrase(verb.en[7:], verb.zh[2:]) for verb in others)], " or ", "或")
    return join([join([first, *others[:-1]], ", ", "，"), *others[-1:]], " and ", "，且")


def _command(subject: Phrase, listed: Sequence[Statement], until: Phrase) -> str | None:
    """What is given to some cards, in English that can follow "you may"."""
    modal, _, rest = listed[0].text.en.partition(" ")
    causes = {"cannot": "make {} unable to", "can": "let {}", "must": "require {} to"}
    if len(listed) > 1:
        return None
    opening = (
        f"{causes[modal].format(subject.en)} {rest}"
        if modal in causes
        else f"have {subject.en} {modal} {rest}"
    )
    return f"{opening} {until.en}"


def _clauses(listed: Sequence[Statement], scope: Scope) -> Phrase:
    """Statements, of which those with the same subject share it."""
    parts = []
    for subject, group in groupby(listed, key=lambda each: each.subject):
        if subject is None:
            parts += [each.text for each in group]
        else:
            verbs = _predicates(list(group), referent_of(subject, scope).many)
            parts.append(say("{} {}", "{}{}", noun(subject, scope), verbs))
    return join(parts, ", and ", "，且")


def _offer(listed: Sequence[Statement], scope: Scope) -> Phrase:
    """Statements that hold only if the player wishes."""
    match listed:
        case [Statement(verb, Filter() as subject)] if not verb.en.startswith(("cannot", "must")):
            verb = Phrase(verb.en.removeprefix("can "), verb.zh.removeprefix("可以"))
            return say("you may let {} {}", "可使{}{}", noun(subject, scope), verb)
    return say("you may choose that {}", "可使{}", _clauses(listed, scope))


def in_force(rules: Sequence[Modifier], scope: Scope, *, optional: bool = False) -> Phrase:
    scope = scope.naming(played=titled("it", "其", "card"))
    write = _offer if optional else _clauses
    return framed(scope, lambda: Clause(write(_stated(rules, scope), scope))).text


def as_played(
    cards: Filter, scope: Scope, *, once: bool = False, origin: Phrase | None = None, reducing: bool = False
) -> Phrase:
    """`as you summon a red spirit card`. Symbols matter then only for `reducing` its cost."""
    own = cards.in_ == ("this",)
    shown = scope.naming(this=titled("this card", "此卡", scope.card.type)) if own else scope
    played = noun(
        replace(cards, side=None), replace(shown, it_is_this=False), nouns.A, as_card=True, at="from"
    )
    if reducing:
        return say(
            "when reducing the cost of {0}{1}",
            "减免{1}{2}{0}的费用时",
            played,
            origin,
            origin and say("", "打出的"),
        )
    playing = scope.player(cards.side).does(
        say("{0} {1}{2}", "{2}{0}{1}", play_verb(cards, scope)[0], played, origin)
    )
    return say("the next time {}", "下一次{}时", playing) if once else say("as {}", "{}时", playing)


def _given(step: steps.Apply, cards: Filter, scope: Scope) -> Clause:
    """Modifiers that are given to some cards, each of which is `this` in them."""
    own, known = sole(cards, scope), referent_of(cards, scope)
    is_plain = own is not None and not cards.tests and cards.select is None
    pronoun = titled("them" if known.many else "it", "其", known.kind, known.side, known.many)
    inner = scope if cards.is_this else scope.naming(this=pronoun)
    listed = _stated(step.rule, inner)
    if not step.playing and all(each.subject and each.subject.is_this for each in listed):
        subject = acted_on(cards, scope)
        many = known.many and not subject.en.startswith("target")
        subject = subject._replace(en="they") if subject.en == "them" else subject
        until, verbs = LASTING[step.until][1], _predicates(listed, many)
        zh = "{3}，{0}{1}" if verbs.zh.startswith(("的", "及")) else "使{0}{2}{1}"
        if subject.zh == "其":
            verbs = verbs._replace(zh=verbs.zh.removeprefix("的"))
        long = len(listed) > 1 or len(verbs.en) > 45
        text = say(
            "{3}, {0} {1}" if long else "{0} {1} {2}", zh, subject, verbs, until, LASTING[step.until][0]
        )
        return Clause(text, Phrase(_command(subject, listed, until) or f"make it so that {text.en}", text.zh))
    scope.said.before.clear()
    scope.said.per.clear()
    scope.said.after.clear()
    opening = None
    if cards.select is not None:
        opening = say("{}; ", "{}，", selecting(cards, scope))
    elif not is_plain and known.many:
        opening = say("for {} now on the field, ", "对当前场上的{}，", noun(cards, scope, nouns.EACH))
        known = replace(known, many=False)
    called = scope.called(known) if opening else noun(cards, scope)
    inner = scope.naming(this=replace(known, title=called, fixed=True))
    return _for_a_time(step, inner, opening)


def _for_a_time(step: steps.Apply, scope: Scope, opening: Phrase | None = None) -> Clause:
    playing = as_played(step.playing, scope, once=step.once) if step.playing else None
    text = join([LASTING[step.until][0], playing, in_force(step.rule, scope)], ", ", "，")
    text = join([opening, text], "", "")
    return Clause(text, say("make it so that {}", "{}", text), apart=True)


@worded.register
def _apply(step: steps.Apply, scope: Scope) -> Clause:
    found = _given(step, step.to, scope) if step.to else _for_a_time(step, scope)
    terms = [say(" as long as {}", "（仅在{}期间）", condition(step.while_, scope)) if step.while_ else None]
    if step.once and not step.playing:
        selects = any(isinstance(rule, modifiers.TakeOver) for rule in step.rule)
        battles = any(
            isinstance(rule, modifiers.Allow) and rule.permit == "compare_costs" for rule in step.rule
        )
        terms.append(
            when(battles, " in the next battle only", "，仅限下一场战斗")
            or when(
                selects,
                " (for the next such effect only, but for all its selections)",
                "（仅限下1个这样的效果，但包括它的每次选择）",
            )
            or say(" (once only)", "（仅限1次）")
        )
    assert found.order
    return found._replace(text=join([found.text, *terms], "", ""), order=join([found.order, *terms], "", ""))
