"""The steps that choose among other steps, repeat them or put them off."""

from dataclasses import replace

from battlespirits.cards.language import steps
from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.parts import Step
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.clauses import Clause, branch, orders, stop, worded
from battlespirits.text.cardtext.conditions import condition, under
from battlespirits.text.cardtext.events import any_of, introduce
from battlespirits.text.cardtext.grammar import agree, join, keyword, say
from battlespirits.text.cardtext.nouns import noun, referent_of
from battlespirits.text.cardtext.scope import THEY, Scope
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import COLORS

# Before a clause, and after it.
LASTING = {
    "turn": (Phrase("for the rest of the turn", "本回合内"), Phrase("this turn", "本回合")),
    "battle": (Phrase("for the rest of the battle", "本场战斗中"), Phrase("for this battle", "在本场战斗中")),
    "step": (Phrase("for the rest of the step", "本阶段内"), Phrase("for this step", "本阶段")),
    "next_turn": (
        Phrase("until the end of the opponent's next turn", "直到对手的下个回合结束"),
        Phrase("until the end of the opponent's next turn", "在对手的下个回合结束前"),
    ),
}
_ENDS = {
    (Pattern(event="battle_ends"), "battle"): Phrase("as this battle ends", "等到本场战斗结束时"),
    (Pattern(event="step_begins", how=("end",)), "turn"): Phrase(
        "as this turn's end step begins", "等到本回合结束阶段开始时"
    ),
}


def _statement(text: Phrase) -> Clause:
    return Clause(text, say("do this: {}", "{}", text), apart=True)


def _has_an_if(step: Step) -> bool:
    if isinstance(step, steps.May):
        return bool(step.then or step.else_)
    return isinstance(step, steps.If)


@worded.register
def _if(step: steps.If, scope: Scope) -> Clause:
    if step.chain:
        opening = say("{}: ", "{}", keyword("chain", say(" ({})", "：{}", COLORS[step.chain])))
    else:
        opening = say("if {}, ", "若{}，", condition(step.condition, scope, denied=not step.then))
    inner = under(step.condition, scope) if step.then and not step.chain else replace(scope, governed=True)
    text = first = branch(step.then or step.else_, inner)
    if step.then and step.else_:
        if any(map(_has_an_if, step.then)):
            first = say("do this ({})", "执行（{}）", first)
        text = say(
            "{}; otherwise {}", "{}；否则{}", first, branch(step.else_, replace(scope, governed=False))
        )
        if scope.governed:
            opening = say("do one of two things: {}", "分两种情况：{}", opening)
    text = join([opening, text], "", "")
    return _statement(text)._replace(link=stop(scope) if step.chain else None)


@worded.register
def _may(step: steps.May, scope: Scope) -> Clause:
    player = scope.player(step.by)
    # What is only an offer goes on after its first step, which is the one that is asked about.
    is_long = len(step.cost) > 2 or isinstance(step.cost[-1], steps.If)
    if is_long and step.by == "you" and not (step.then or step.else_ or step.must):
        offer = say("you may {}", "可{}", orders(step.cost[:1], scope)[0])
        rest = branch(step.cost[1:], scope)
        match step.cost[1:]:
            case (steps.If(chain=None, else_=()),):
                rest = Phrase("if you do so and" + rest.en[2:], "若如此做且" + rest.zh[1:])
            case _:
                rest = say("if you do so, {}", "若如此做，{}", rest)
        return _statement(join([offer, rest], *stop(scope)))
    cost = join(orders(step.cost, scope.asked_of(step.by)), " and ", "，并")
    again = player if step.by == "you" else THEY._replace(subject=Phrase("they", player.subject.zh))
    zh_subject = "" if step.by == "you" else player.subject.zh
    if step.must:
        offer = say("{0} must {1} if able", "若能做到，{2}须{1}", player.subject, cost, zh_subject)
    else:
        offer = say("{0} may {1}", "{2}可{1}", player.subject, cost, zh_subject)
    parts, inner = [offer], replace(scope, governed=True)
    if step.then:
        parts.append(say("if {0} do, {1}", "若如此做，{1}", again.subject, branch(step.then, inner)))
    if step.else_:
        parts.append(say("if {0} do not, {1}", "若不如此做，{1}", again.subject, branch(step.else_, inner)))
    return _statement(join(parts, *stop(scope)))


@worded.register
def _one_of(step: steps.OneOf, scope: Scope) -> Clause:
    modes = [
        say("({}) {}", "（{}）{}", place, branch(mode.do, scope)) for place, mode in enumerate(step.modes, 1)
    ]
    order = say("choose one: {}", "执行其中一项：{}", join(modes, "; or ", "；"))
    if step.by == "you":
        return Clause(order, apart=True)
    return _statement(
        say("{0} {1}", "由{0}决定{1}", scope.opponent.subject, agree(order, scope.opponent.many))
    )


@worded.register
def _for_each(step: steps.ForEach, scope: Scope) -> Clause:
    cards = noun(step.cards, scope, nouns.EACH)
    known = replace(referent_of(step.cards, scope), many=False)
    scope.names["each"] = scope.said.mention(known)
    return _statement(say("for {}, {}", "对{}，{}", cards, branch(step.do, scope)))


@worded.register
def _later(step: steps.Later, scope: Scope) -> Clause:
    opening = _ENDS.get((step.when[0], step.until)) if step.once and len(step.when) == 1 else None
    inner = scope.naming()
    if not opening:
        events = any_of(step.when, scope)
        often = (
            say("the next time {}", "下一次{}时", events)
            if step.once
            else say("whenever {}", "每当{}时", events)
        )
        opening = say("{}, {}", "{}，{}", LASTING[step.until][0], often)
        introduce(step.when[0], inner)
    return _statement(say("{}, {}", "{}，{}", opening, branch(step.do, inner)))
