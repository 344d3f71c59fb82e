"""A whole effect: its heading, then what it does."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language import effects, modifiers, steps
from battlespirits.cards.language.events import PLAYER_EVENTS, Pattern
from battlespirits.cards.language.filters import THIS, Filter
from battlespirits.cards.language.parts import Step, parts_of
from battlespirits.cards.model import Card
from battlespirits.text.cardtext import moves, nouns  # noqa: F401 (`moves` registers its steps)
from battlespirits.text.cardtext.clauses import branch, orders, run
from battlespirits.text.cardtext.conditions import condition, time_of, under
from battlespirits.text.cardtext.events import any_of, event, introduce
from battlespirits.text.cardtext.grammar import either, join, keyword, say, sentence, times, when
from battlespirits.text.cardtext.lasting import as_played, in_force
from battlespirits.text.cardtext.nouns import PLACES, Determiner, noun
from battlespirits.text.cardtext.ranges import level_with
from battlespirits.text.cardtext.scope import Said, Scope, titled, words
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import BURST_CONDITIONS, COLORS, TIMINGS

_WHILE = {
    "attacking": Phrase("while it attacks", "攻击期间"),
    "blocking": Phrase("while it blocks", "防御期间"),
    "battling": Phrase("while it attacks or blocks", "攻击或防御期间"),
    "linked": Phrase("while it is linked", "链接期间"),
}
# The card's own events, each after "when".
_OWN = {
    "summoned": Phrase("summoned", "召唤"),
    "placed": Phrase("placed", "放置"),
    "destroyed": Phrase("destroyed", "被破坏"),
    "attacks": Phrase("it attacks", "攻击"),
    "blocks": Phrase("it blocks", "防御"),
    "blocked": Phrase("it is blocked", "被防御"),
    "links": Phrase("it links", "链接"),
    "battle_ends": Phrase("its battle ends", "战斗结束"),
    "battle_resolves": Phrase("its battle is about to be resolved", "战斗即将结算"),
}


def describe(effect: effects.Effect, card: Card, families_zh: Mapping[str, str] | None = None) -> Phrase:
    """The effect's text, without its levels."""
    return words(effect, Scope.of(card, catalogue().families_zh if families_zh is None else families_zh))


def describe_steps(listed: Sequence[Step], card: Card) -> Phrase:
    """One sentence for any run of steps, such as one mode of a `one_of`, or the cost of a `may`."""
    scope = Scope.of(card, catalogue().families_zh)
    for effect in card.effects:
        if listed and any(part is listed[0] for part in parts_of(effect, meanings=False)):
            words(replace(effect, text=None), scope)  # to learn what its names mean
    for known in scope.names.values():
        known.target = 0
    return sentence(
        branch(listed, replace(scope, said=Said())) if listed else say("do nothing", "不做任何事")
    )


@words.register
def _effect(effect: effects.Effect, scope: Scope) -> Phrase:
    if effect.text:
        return Phrase(effect.text.en, effect.text.zh)
    if effect.from_:
        this = titled("this card", "此卡", "card", "yours")
        scope.names["this"] = scope.names["source"] = replace(this, area=effect.from_[0])
    match effect:
        case effects.KeywordEffect():
            return _keyword(effect, scope)
        case effects.Triggered():
            return _triggered(effect, scope)
        case effects.Continuous():
            return _continuous(effect, scope)
        case effects.Replacement():
            return _replacement(effect, scope)
        case effects.Activated():
            return _activated(effect, scope)
        case effects.Burst():
            return _burst(effect, scope)
    raise NotImplementedError(f"no words for {type(effect).__name__}")


def _sentence(*clauses: Phrase | None) -> Phrase:
    return sentence(join(clauses, ", ", "，"))


def _during(effect: effects.Effect) -> Phrase | None:
    if effect.during is None:
        return None
    return _WHILE.get(effect.during) or say("in {}", "{}中", time_of(effect.during))


def _where(effect: effects.Effect) -> Phrase | None:
    areas = either(PLACES[area] for area in effect.from_)
    return when(effect.from_, "while this card is in your {}", "此卡在己方{}中时", areas)


def _if(effect: effects.Effect, scope: Scope) -> Phrase | None:
    return say("if {}", "若{}", condition(effect.if_, scope)) if effect.if_ else None


def _under_if(effect: effects.Effect, scope: Scope) -> Scope:
    return under(effect.if_, scope) if effect.if_ else scope


def _as_long_as(*terms: Phrase | None) -> Phrase | None:
    """Openings, of which those with "while" are run together."""
    said = join(terms, ", ", "，")
    en = re.sub(r"(while it (?:attacks|blocks|is linked)), while it ", r"\1 and ", said.en)
    return Phrase(re.sub(r"(while .*?), while ", r"\1 and ", en), said.zh)


def _while(effect: effects.Effect, scope: Scope) -> Phrase | None:
    return say("while {}", "只要{}", condition(effect.if_, scope)) if effect.if_ else None


def _limit(limit: int | None) -> Phrase | None:
    return when(limit is not None, "{} a turn", "每回合限{}", times(limit or 0))


def _keyword(effect: effects.KeywordEffect, scope: Scope) -> Phrase:
    taken = None
    if effect.cards:
        cards = replace(effect.cards, side=None) if effect.cards.side == "yours" else effect.cards
        number = effect.amount or 1
        how_many = nouns.A if number == 1 else Determiner(str(number), f"{number}{{}}", many=True)
        either_side = when(cards.side == "either" and not cards.any, " of either player's", "任一方的")
        taken = say(": {0}{1}", "：{1}{0}", noun(cards, scope, how_many), either_side)
    elif effect.colors:
        taken = say(": {}", "：{}", join((COLORS[color] for color in effect.colors), ", ", "、"))
    elif effect.costs:
        taken = say(": cost {}", "：费用{}", level_with(effect.costs, scope))
    elif effect.amount:
        taken = say(" {}", "{}", effect.amount)
    name = keyword(effect.keyword, taken)
    if not (effect.if_ or effect.from_):
        return say("{}{}", "{}{}", name, effect.during and say(" ({})", "（{}）", _during(effect)))
    has = say("{} has {}", "{}拥有{}", noun(THIS, scope), name)
    test = _while(effect, replace(scope, it_is_this=True))
    return _sentence(_as_long_as(_during(effect), _where(effect), test), has)


def _is_own(pattern: Pattern) -> bool:
    return pattern.event in _OWN and pattern == Pattern(event=pattern.event, who=THIS)


def _trigger(effect: effects.Triggered, scope: Scope) -> Phrase:
    """The time and the events of a trigger."""
    begins = Pattern(event="step_begins")
    if effect.when == (begins,) and effect.during:
        return say("as {} begins", "{}开始时", time_of(effect.during))
    first, *others = effect.when
    if first.first and not (others or first.about_itself or first.event in (*PLAYER_EVENTS, "used")):
        # Said ahead of the cards, so that it is not taken to be each one's own first time.
        happens = any_of([replace(first, first=False)], scope)
        opening = say("the first time each turn that {}", "每回合首次有{}时", happens)
        return join([_during(effect), opening], ", ", "，")
    if all(map(_is_own, effect.when)) and not effect.from_:
        own = [_OWN[pattern.event] for pattern in effect.when]
        if len(own) > 1 and any(each.en.startswith("it") for each in own):
            own = [each if each.en.startswith("it") else say("it is {}", "{}", each) for each in own]
        events = either(own)
        events = events._replace(en=events.en.replace(" or it ", " or ").replace(", it ", ", "))
    else:
        is_subject = all(each.about_itself for each in effect.when)
        is_cause = effect.during in _WHILE and all(each.by == THIS for each in effect.when)
        events = any_of(effect.when, replace(scope, it_is_this=not effect.from_ and is_subject))
        if is_cause:
            events = events._replace(en=re.sub("^this spirit ", "it ", events.en))
    is_after = all(pattern.event == "used" for pattern in effect.when)
    opening = say("after {}", "{}并结算后", events) if is_after else say("when {}", "{}时", events)
    return join([_during(effect), opening], ", ", "，")


def _arrives(effect: effects.Triggered) -> bool:
    """Whether the event itself puts the card where the effect works."""
    return all(pattern.about_itself and pattern.to == effect.from_ for pattern in effect.when)


def _triggered(effect: effects.Triggered, scope: Scope) -> Phrase:
    trigger = _trigger(effect, scope)
    introduce(effect.when[0], scope)
    if len({pattern.event for pattern in effect.when}) > 1 and not scope.names["it"].fixed:
        scope.names["it"].title = say("the {} that set this off", "触发此效果的{}", scope.names["it"].noun)
    parts = parts_of(effect, meanings=False)
    if any(isinstance(part, Filter) and {"blocker", "foe"} & {*part.in_} for part in parts):
        scope.names["it"].fixed = True  # "that spirit" could be either one in the battle
    heading = replace(scope, it_is_this=all(pattern.about_itself for pattern in effect.when))
    meanwhile = say(" while {}", "，若此时{}", condition(effect.while_, heading)) if effect.while_ else None
    at = {
        "once": say("before anything else", "先于其他效果"),
        "battle_end": say("as the battle ends", "在战斗结束时"),
        None: None,
    }
    text = _sentence(
        _limit(effect.limit),
        None if _arrives(effect) else _where(effect),
        join([trigger, meanwhile], "", ""),
        at[effect.at],
        _if(effect, heading),
        run(effect.do, _under_if(effect, scope)),
    )
    return join(
        [text, when(effect.unique, "Copies of this effect do not add up.", "此效果不重复。")], " ", ""
    )


def _continuous(effect: effects.Continuous, scope: Scope) -> Phrase:
    first, during, where = effect.rule[0], _during(effect), _where(effect)
    subject = first.who if isinstance(first, modifiers.OnCards) else None
    if isinstance(first, modifiers.OnEvents):
        subject = first.events[0].who
    if during and effect.during in _WHILE and subject != THIS:
        during = during._replace(en=during.en.replace(" it ", " this spirit ", 1))
    if all(
        isinstance(rule, modifiers.Extra) and effect.during == f"your_{rule.what}_step"
        for rule in effect.rule
    ):
        during = None  # the rule names its step
    playing = None
    if (
        effect.playing == THIS
        and subject == THIS
        and isinstance(first, modifiers.Tax)
        and len(effect.rule) == 1
    ):
        scope = scope.naming(this=titled("this card", "此卡", "card", "yours"))
    elif effect.playing:
        origin = None
        if effect.playing == THIS and effect.from_:
            where, origin = None, say(" from your {}", "从{}", either(PLACES[area] for area in effect.from_))
        reducing = all(rule.keys() == ("symbols",) for rule in effect.rule)
        playing = as_played(effect.playing, scope, origin=origin, reducing=reducing)
    test = (_if if playing else _while)(effect, replace(scope, it_is_this=subject == THIS and not playing))
    body = in_force(effect.rule, replace(scope, standing=True), optional=effect.optional)
    return _sentence(_as_long_as(during, where, playing, test), body)


def _replacement(effect: effects.Replacement, scope: Scope) -> Phrase:
    found = event(effect.would, scope, active=True)
    opening = say("when {} would {}", "{}将{}时", found.subject, found.verb)
    introduce(effect.would, scope, happened=False)
    test = _if(effect, scope)
    match effect.instead:
        case ():
            body = say("first {}", "先{}", run(effect.first, scope))
        case (steps.May(by="you", must=False, else_=()) as offer,):
            cost = join(orders(offer.cost, scope), " and ", "，并")
            body = say("you may {} instead", "可改为{}", cost)
            if offer.then:
                body = say(
                    "you may {}. If you do, {}", "可{}。若如此做，{}", cost, _instead(offer.then, scope)
                )
        case _:
            body = _instead(effect.instead, scope)
    return _sentence(_limit(effect.limit), _during(effect), opening, test, body)


def _instead(listed: Sequence[Step], scope: Scope) -> Phrase:
    return say("{} instead" if len(listed) == 1 else "instead {}", "改为{}", branch(listed, scope))


def _activated(effect: effects.Activated, scope: Scope) -> Phrase:
    timings = join((TIMINGS[timing] for timing in effect.timing), "/", "/")
    body = _sentence(
        _limit(effect.limit), _during(effect), _if(effect, scope), run(effect.do, _under_if(effect, scope))
    )
    return say("{}: {}", "【{}】{}", timings, body)


def _burst(effect: effects.Burst, scope: Scope) -> Phrase:
    if effect.burst == "spirit_destroyed":
        introduce(Pattern(event="destroyed", who=Filter(side="yours", type=("spirit",))), scope)
    body = _sentence(_if(effect, scope), run(effect.do, _under_if(effect, scope)))
    then = effect.then and say(
        " Then you may pay for the {} effect.", "之后可支付费用，使用{}效果。", TIMINGS[effect.then]
    )
    return say("{}, {}: {}{}", "【{}：{}】{}{}", TIMINGS["burst"], BURST_CONDITIONS[effect.burst], body, then)
