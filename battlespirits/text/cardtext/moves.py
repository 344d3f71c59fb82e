"""The steps that move cards from one area to another, and those that move cores."""

import re
from dataclasses import replace

from battlespirits.cards.language import steps
from battlespirits.cards.language.filters import Filter
from battlespirits.text.cardtext.actions import by_opponent, owners
from battlespirits.text.cardtext.clauses import Clause, worded
from battlespirits.text.cardtext.grammar import counted, either, say, when
from battlespirits.text.cardtext.nouns import PLACES, referent_of
from battlespirits.text.cardtext.numbers import amount
from battlespirits.text.cardtext.scope import THEY, Referent, Scope
from battlespirits.text.cardtext.selections import acted_on
from battlespirits.text.phrase import Phrase

_DONE = {
    "hand": Phrase("returned", "回到手牌"),
    "trash": Phrase("discarded", "被弃置"),
    "top": Phrase("put back", "回到牌库"),
    "bottom": Phrase("put back", "回到牌库"),
}


@worded.register
def _move(step: steps.Move, scope: Scope) -> Clause:
    cards, known = step.cards, referent_of(step.cards, scope)
    done = Phrase("taken", "加入手牌") if step.to == "hand" and known.area != "field" else _DONE[step.to]
    hidden = known.area in ("hand", "deck") and cards.select is None
    if known.side == "opposing" and known.area != "field" and (cards.by == "opponent" or hidden):
        theirs = replace(step, cards=replace(cards, by="you"))
        return by_opponent(_moving(theirs, known, replace(scope, opponent=THEY)), scope, done)
    if cards.in_ != ("looked",):
        return Clause(_moving(step, known, scope), done=done)
    looked = scope.referent("looked")
    is_rest = scope.said.some_taken and not cards.tests and cards.select is None
    moving = _moving(step, known, scope)
    if step.to == "hand" and cards.tests and not scope.said.revealed:
        moving = say("{} (showing " + ("them)" if known.many else "it)"), "{}（须展示）", moving)
    scope.said.some_taken = True
    link = say(", or else ", "，否则") if is_rest and not looked.many else None
    return Clause(moving, done=done, link=link)


def _moving(step: steps.Move, known: Referent, scope: Scope) -> Phrase:
    whose = owners(known, scope)
    if step.cards == Filter(in_=("hand",), side=step.cards.side):
        cards = say("{} whole hand", "{}的所有手牌", whose)
    else:
        cards = acted_on(step.cards, scope)
    if step.to == "hand":
        if known.area == "field" and known.many and known.side not in ("yours", "opposing"):
            return say("send {} back to their owners' hands", "将{}送回各自持有者的手牌", cards)
        if known.area == "field":
            return say("send {} back to {} hand", "将{}送回{}手牌", cards, whose)
        return say(
            "take {} into {} hand", "将{0}加入{2}手牌", cards, whose, "" if known.side == "yours" else whose
        )
    if step.to == "trash":
        if known.area == "field":
            return say("put {} into {} trash", "将{}放入{}废弃区", cards, whose)
        return say("discard {}", "弃置{}", cards)
    order = None
    if step.by == "opponent":
        order = say(" in an order that {} chooses", "按{}决定的顺序", scope.opponent.subject)
    elif known.many:
        order = say(" in any order", "按任意顺序")
    deck = say("the", "") if known.area == "looked" else whose
    end = Phrase("on top of", "顶") if step.to == "top" else Phrase("under", "底")
    return say("put {0} {1} {2} deck{3}", "将{0}{3}放到{2}牌库{1}", cards, end, deck, order)


def _cores(step: steps.Cores, scope: Scope) -> Phrase:
    if step.soul:
        return say("{}the soul core", "{}魂晶核", when(step.limit == "up_to", "if you wish ", "至多1个"))
    if step.count == "all":
        cores = say("any number of cores", "任意数量的晶核") if step.limit else say("all cores", "所有晶核")
    else:
        cores = counted(amount(step.count, scope, each=step.limit != "all_but"), "core", "个晶核")
        if step.limit == "up_to":
            cores = say("up to {}", "至多{}", cores)
        elif step.limit:
            cores = Phrase(f"all but {cores.en}", f"除{cores.zh.removesuffix('晶核')}以外的所有晶核")
    return say("{}{}", "{}{}", cores, when(step.soul is False, " (not the soul core)", "（魂晶核除外）"))


@worded.register
def _move_cores(step: steps.Cores, scope: Scope) -> Clause:
    cores, player = _cores(step, scope), scope.player(step.of)
    done = (
        Phrase("given cores", "获得晶核") if not step.from_cards else Phrase("drained of cores", "失去晶核")
    )
    whose, holder = player.possessive, None
    if step.onto and step.from_cards and step.from_cards.select is None:
        holder = acted_on(step.onto, scope, each=True)  # Chinese selects it first, and it is then 该战魂
    if step.from_cards:
        known = referent_of(step.from_cards, scope)
        whose = owners(replace(known, many=False, area="field"), scope)
        source = say("{}", "{}上", acted_on(step.from_cards, scope, each=True))
    elif step.from_ == ("void",):
        source = say("the void", "虚空")
    else:
        source = say("{} {}", "{}{}", whose, either(PLACES[pile] for pile in step.from_))
        whose = THEY.possessive._replace(zh="其") if step.of == "opponent" and not player.absolute else whose
    if step.onto:
        holder = holder or acted_on(step.onto, scope, each=True)
        if step.from_cards and step.from_cards.select is not None and step.onto.select is not None:
            source, holder = source._replace(zh="前者上"), holder._replace(zh="后者")
        goal = say("{}", "{}上", holder)
    else:
        goal = say("the void", "虚空") if step.to == "void" else say("{} {}", "{}{}", whose, PLACES[step.to])

    if step.from_ == ("void",):
        zh = "从虚空将{0}放到{1}" if step.onto else "从虚空将{0}放入{1}"
        return Clause(say("add {0} from the void to {1}", zh, cores, goal), done=done)
    is_own = step.from_cards.is_this if step.from_cards else step.of == "you"
    if step.to == "spent" and is_own and step.from_ != ("life",):
        if step.from_ != ("reserve", "field"):
            return Clause(say("spend {} from {}", "支付{1}的{0}", cores, source), done=done)
        if step.soul and not step.limit:
            cores = say("{} soul core", "{}的魂晶核", whose)
        return Clause(say("spend {}", "支付{}", cores), done=done)
    order = say("move {0} from {1} to {2}", "将{1}的{0}移到{2}", cores, source, goal)
    order = order._replace(zh=order.zh.replace("上的除", "上除"))
    if step.from_ == ("spent",) and not step.soul:
        number = re.sub(r" cores?\b", " of {0}", cores.en, count=1).replace("all of", "all")
        order = order._replace(en=f"move {number.format(source.en)} to {goal.en}")
    if step.from_ == ("life",) and isinstance(step.count, int) and step.soul is None:
        loses = player.does(say("lose {} life, which goes to {}", "", step.count, goal))
        return Clause(Phrase(loses.en, order.zh), order, done)
    return Clause(order, done=done)
