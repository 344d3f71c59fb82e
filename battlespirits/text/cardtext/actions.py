"""The steps that act on cards."""

from collections.abc import Sequence
from dataclasses import replace

from battlespirits.cards.language import steps, values
from battlespirits.cards.language.filters import Filter
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.clauses import Clause, worded
from battlespirits.text.cardtext.events import TRIGGERS
from battlespirits.text.cardtext.grammar import (
    agree,
    article,
    counted,
    either,
    join,
    keyword,
    plural,
    say,
    times,
    when,
)
from battlespirits.text.cardtext.nouns import PLACES, Determiner, noun, referent_of, sole
from battlespirits.text.cardtext.numbers import amount
from battlespirits.text.cardtext.scope import THEY, Referent, Scope
from battlespirits.text.cardtext.selections import acted_on, provided, selecting
from battlespirits.text.cardtext.traits import card_name
from battlespirits.text.phrase import Phrase

_HANDS = (
    values.Count(cards=Filter(in_=("hand",), side="opposing")),
    values.Count(cards=Filter(in_=("hand",), side="yours")),
)
_PLAYS = {
    "spirit": (Phrase("summon", "召唤"), Phrase("summoned", "被召唤")),
    "nexus": (Phrase("place", "放置"), Phrase("placed", "放置")),
    "magic": (Phrase("use", "使用"), Phrase("used", "使用")),
}


def play_verb(cards: Filter, scope: Scope) -> tuple[Phrase, Phrase]:
    """`summon` and `summoned`, or what suits these cards."""
    known = sole(cards, scope)
    own = scope.card.type if known is scope.names["source"] else known.kind if known else "card"
    kinds: Sequence[str] = cards.type or [kind for option in cards.any for kind in option.type] or [own]
    verbs = [_PLAYS.get(kind, (Phrase("play", "打出"), Phrase("played", "打出"))) for kind in kinds]
    return either(verb for verb, _ in verbs), either(done for _, done in verbs)


def owners(known: Referent, scope: Scope) -> Phrase:
    """Whose hand, deck or piles these cards go to."""
    if known.side == "yours" or (known.side == "opposing" and known.area != "field"):
        return scope.player(known.side).possessive
    return say("their owner's" if known.many else "its owner's", "持有者的")


def by_opponent(order: Phrase, scope: Scope, done: Phrase) -> Clause:
    """What the opponent is made to do."""
    them = scope.opponent.subject
    return Clause(scope.opponent.does(order), say("have {} {}", "令{}{}", them, order), done)


@worded.register
def _select(step: steps.Select, scope: Scope) -> Clause:
    if step.cards.select is None:
        return Clause(say("note {}", "记下{}", acted_on(step.cards, scope)))
    said = selecting(step.cards, scope)
    return Clause(said, when(step.cards.by != "you", "do this: {}", "{}", said))


@worded.register
def _destroy(step: steps.Destroy, scope: Scope) -> Clause:
    cards = acted_on(step.cards, scope)
    silent = when(
        step.silent, ", without setting off the opponent's effects or bursts", "（不触发对手的效果和爆裂）"
    )
    zh = "将其破坏{1}" if cards.zh == "其" else "破坏{0}{1}"
    return Clause(say("destroy {0}{1}", zh, cards, silent), done=Phrase("destroyed", "被破坏"))


@worded.register
def _exhaust(step: steps.Exhaust, scope: Scope) -> Clause:
    return Clause(
        say("exhaust {}", "使{}疲劳", acted_on(step.cards, scope)), done=Phrase("exhausted", "疲劳")
    )


@worded.register
def _refresh(step: steps.Refresh, scope: Scope) -> Clause:
    return Clause(
        say("refresh {}", "使{}恢复", acted_on(step.cards, scope)), done=Phrase("refreshed", "恢复")
    )


@worded.register
def _skip_refresh(step: steps.SkipRefresh, scope: Scope) -> Clause:
    known = referent_of(step.cards, scope)
    cards, whose = acted_on(step.cards, scope), owners(known, scope)
    verb = say("do not refresh in {} next refresh step", "在{}下个恢复阶段不恢复", whose)
    order = say("keep {0} from refreshing in {1} next refresh step", "使{0}{2}", cards, whose, verb)
    return Clause(say("{} {}", "使{}{}", cards, agree(verb, known.many)), order)


@worded.register
def _show(step: steps.Show, scope: Scope) -> Clause:
    done = Phrase("revealed", "被展示")
    cards, theirs = step.cards, step.cards.side == "opposing" and not step.cards.random
    inner = replace(scope, opponent=THEY) if theirs else scope
    if cards.in_ == ("hand",) and cards == Filter(in_=cards.in_, side=cards.side):
        shown = say("{} hand", "{}的所有手牌", inner.player(cards.side).possessive)
    else:
        shown = acted_on(replace(cards, by="you"), inner)
    order = say("reveal {}", "展示{}", shown)
    return by_opponent(order, scope, done) if theirs else Clause(order, done=done)


@worded.register
def _attack(step: steps.Attack, scope: Scope) -> Clause:
    cards = acted_on(step.cards, scope)
    return Clause(
        say("direct the attack at {}", "改为对{}进行攻击", cards), done=Phrase("attacked", "被攻击")
    )


@worded.register
def _link(step: steps.Link, scope: Scope) -> Clause:
    borrower = noun(step.to, scope, nouns.A)
    lender = acted_on(step.cards, scope)
    return Clause(
        say("exhaust {} and link it to {}", "使{}疲劳并链接到{}", lender, borrower),
        done=Phrase("linked", "链接"),
    )


@worded.register
def _look(step: steps.Look, scope: Scope) -> Clause:
    number = amount(step.count, scope, each=False)
    en = "{0} deck's top card" if number == 1 else "{0} deck's top {1} cards"
    top = say(en, "{0}牌库顶的{1}张牌", scope.you.possessive, number)
    many = step.count != 1
    title = Phrase("them", "这些牌") if many else Phrase("it", "该牌")
    scope.names["looked"] = Referent("card", many, "yours", "looked", title, fixed=True)
    scope.said.some_taken, scope.said.revealed = False, step.reveal
    if step.reveal:
        return Clause(say("reveal {}", "展示{}", top), done=Phrase("revealed", "被展示"))
    return Clause(say("look at {}", "查看{}", top), done=Phrase("seen", "被查看"))


@worded.register
def _draw(step: steps.Draw, scope: Scope) -> Clause:
    done = Phrase("drawn", "抽到")
    match step.count:
        case values.Arithmetic(op="minus", of=(int(size), values.Count(cards=hand, distinct=None))) if (
            hand == _HANDS[step.by == "you"].cards
        ):
            whose = scope.you if step.by == "you" else THEY
            order = say(
                "draw until {} hand has {}",
                "抽牌直到手牌有{1}",
                whose.possessive,
                counted(size, "card", "张"),
            )
        case values.Arithmetic(op="minus", of=hands) if hands == _HANDS and step.by == "you":
            order = say(
                "draw until you have as many cards in hand as the opponent", "抽牌直到手牌与对手一样多"
            )
        case _:
            number = amount(step.count, scope)
            order = say("draw a card", "抽1张牌") if number == 1 else say("draw {} cards", "抽{}张牌", number)
    return Clause(order, done=done) if step.by == "you" else by_opponent(order, scope, done)


@worded.register
def _play(step: steps.Play, scope: Scope) -> Clause:
    verb, done = play_verb(step.cards, scope)
    if step.count == "any":
        how_many = Determiner("any number of", "任意数量的", many=True)
    elif step.count == 1:
        how_many = nouns.ONE
    else:
        most = ("up to ", "至多") if step.optional else ("", "")
        how_many = Determiner(f"{most[0]}{step.count}", f"{most[1]}{step.count}{{}}", many=True)
    own, origin = sole(step.cards, scope), None
    if own and not own.many:
        cards = provided(step.cards, scope)
    elif step.cards.in_ and not nouns.named(step.cards):
        origin = say(" from {}", "从{}", nouns.place_of(step.cards, scope))
        cards = noun(replace(step.cards, in_=(), side=None), scope, how_many, as_card=True)
    else:
        cards = noun(step.cards, scope, how_many, at="from")
    terms = [
        when(
            step.total_cost is not None, ", costing {} or less in all", "，费用合计不超过{}", step.total_cost
        ),
        when(step.exhausted, ", exhausted", "，以疲劳状态登场"),
        when(
            step.free,
            " for free" if not (step.exhausted or step.total_cost) else ", for free",
            "，无需支付费用",
        ),
        when(
            step.reserve_only,
            ", with its cost and cores from your reserve alone",
            "，费用和放置的晶核都只能来自预备区",
        ),
        when(not (step.free or step.reserve_only), ", paying as usual", "，照常支付费用"),
        when(step.silent, ", without triggering {} effects", "，不触发其{}效果", TRIGGERS["summoned"]),
    ]
    scope.said.some_taken |= "looked" in step.cards.in_
    order = say("{0} {1}{2}{3}", "{2}{0}{1}{3}", verb, cards, origin, join(terms, "", ""))
    if step.optional:
        return Clause(say("{} may {}", "可{1}", scope.you.subject, order), order, done)
    return Clause(order, done=done)


@worded.register
def _token(step: steps.Token, scope: Scope) -> Clause:
    number = amount(step.count, scope)
    if step.token in scope.names:
        original = scope.called(scope.referent(step.token))
        name = say("copy of {}" if number == 1 else "copies of {}", "与{}相同的衍生物", original)
    else:
        name = card_name(step.token)
        name = name if number == 1 else Phrase(plural(name.en), name.zh)
    piles = either(
        say("the void", "虚空")
        if pile == "void"
        else say("{} {}", "{}{}", scope.you.possessive, PLACES[pile])
        for pile in step.from_
    )
    each = say("it", "") if number == 1 else say("each", "各")
    plain = when({*step.from_} - {"void"}, " (not the soul core)", "（魂晶核除外）")
    core = when(
        step.from_, ", with a core{2} from {0} on {1}", "，{1}从{0}取1个晶核{2}放到其上", piles, each, plain
    )
    tokens = Phrase(f"{article(name.en) if number == 1 else number} {name.en}", f"{number}只{name.zh}")
    exhausted = when(step.exhausted, ", exhausted", "以疲劳状态")
    return Clause(
        say("summon {0}{1}{2}", "{1}召唤{0}{2}", tokens, exhausted, core), done=Phrase("summoned", "被召唤")
    )


@worded.register
def _activate(step: steps.Activate, scope: Scope) -> Clause:
    effect = {
        "summoned": say("{} effect", "{}效果", TRIGGERS["summoned"]),
        "crush": keyword("crush"),
        "main": Phrase("Main effect", "主要效果"),
        "feast": keyword("feast"),
    }[step.effect]
    if step.effect != "feast" or not step.of.is_this:
        holder = acted_on(step.of, scope, each=True)
        effect = say(
            "{1}'s {0}" if step.of.is_this else "the {0} of {1}",
            "{1}{2}{0}",
            effect,
            holder,
            "的" * (holder.zh != "其"),
        )
    number = amount(step.times, scope, each=False)
    often = when(step.times != 1, " {}", "{}", times(number))
    own = when(
        step.with_this, " as if it were {}'s own", "，视为{}自身的效果", scope.called(scope.names["this"])
    )
    return Clause(say("activate {}{}{}", "发动{}{}{}", effect, often, own))


@worded.register
def _end(step: steps.End, scope: Scope) -> Clause:
    return Clause(say("end the attack step after this battle", "本场战斗结束后，结束攻击阶段"))
