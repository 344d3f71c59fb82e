"""A whole effect in words: when it works, on what condition, and what it does."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import assert_never

from battlespirits.cards.effects import (
    THIS,
    Burst,
    Continuous,
    Effect,
    KeywordEffect,
    Magic,
    Rescue,
    Triggered,
)
from battlespirits.cards.selectors import Condition
from battlespirits.cards.terms import CardType
from battlespirits.text.cardtext.grammar import cards, join, keyword, sentence
from battlespirits.text.cardtext.nouns import SIDES_ZH, Context, located, one
from battlespirits.text.cardtext.rules import rule_clause
from battlespirits.text.cardtext.steps import clauses
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import BURST_CONDITIONS, COLORS, TIMINGS

# The tables hold templates. `{who}` is the card that the event happens to.

PERIODS = {
    "your_turn": Phrase("your turn", "己方回合"),
    "opposing_turn": Phrase("the opponent's turn", "对手回合"),
    "your_attack_step": Phrase("your attack step", "己方攻击阶段"),
    "opposing_attack_step": Phrase("the opponent's attack step", "对手攻击阶段"),
    "either_attack_step": Phrase("either attack step", "任一方攻击阶段"),
    "your_end_step": Phrase("your end step", "己方结束阶段"),
    "opposing_end_step": Phrase("the opponent's end step", "对手结束阶段"),
}

ROLES = {
    "attacking": Phrase("while {who} attacks", "{who}攻击期间"),
    "battling": Phrase("while {who} attacks or blocks", "{who}攻击或防御期间"),
}

EVENTS = {
    "summoned": Phrase("when {who} is summoned", "{who}被召唤时"),
    "placed": Phrase("when {who} is placed", "{who}被放置时"),
    "attacks": Phrase("when {who} attacks", "{who}攻击时"),
    "blocks": Phrase("when {who} blocks", "{who}防御时"),
    "blocked": Phrase("when {who} is blocked", "{who}被防御时"),
    "wins": Phrase("when {who} destroys a spirit by BP comparison", "{who}通过比拼BP破坏对方战魂时"),
    "wins_alone": Phrase(
        "when {who} destroys a spirit by BP comparison and survives",
        "{who}通过比拼BP破坏对方战魂且自身存活时",
    ),
    "battle_ends": Phrase("when {who} finishes a battle", "{who}的战斗结束时"),
    "destroyed": Phrase("when {who} is destroyed", "{who}被破坏时"),
    "destroyed_by_opponent": Phrase("when {who} is destroyed by the opponent", "{who}被对手破坏时"),
    "destroyed_in_battle": Phrase("when {who} is destroyed by BP comparison", "{who}因比拼BP被破坏时"),
    "drained": Phrase("when an effect of yours leaves {who} short of cores", "{who}因己方效果而晶核不足时"),
    "returned": Phrase("when {who} is sent back to the hand", "{who}被送回手牌时"),
    "exhausted": Phrase("when {who} becomes exhausted", "{who}变为疲劳状态时"),
    "you_take_life": Phrase("when you make the opponent lose life", "你使对手的生命减少时"),
    "opponent_takes_life": Phrase("when the opponent makes you lose life", "对手使你的生命减少时"),
    "opponent_draws": Phrase("when the opponent draws outside their draw step", "对手在抽牌阶段以外抽牌时"),
    "soul_paid_for_magic": Phrase(
        "after you use a magic card that your soul core helped pay for", "你用魂晶核支付费用的魔法结算后"
    ),
    "crush_hits_spirit": Phrase("when your Crush discards a spirit card", "己方的【粉碎】弃置了战魂卡时"),
}

# A card's own event has a short heading, which other cards quote.
OWN_EVENTS = {
    "summoned": Phrase("when summoned", "召唤时"),
    "placed": Phrase("when placed", "放置时"),
    "attacks": Phrase("when it attacks", "攻击时"),
    "blocks": Phrase("when it blocks", "防御时"),
    "destroyed": Phrase("when destroyed", "被破坏时"),
    "battle_ends": Phrase("when its battle ends", "战斗结束时"),
}

_HOLDERS = {"yours": "you have", "opposing": "the opponent has", "either": "there is"}


def describe(effect: Effect, source: CardType, families_zh: Mapping[str, str]) -> Phrase:
    """The text of one effect of a card of type `source`, without its levels."""
    context = Context(source, families_zh)
    match effect:
        case KeywordEffect():
            return _keyword(effect, context)
        case Triggered():
            return _triggered(effect, replace(context, trigger=effect.who))
        case Continuous():
            return sentence(*_while(effect, context), rule_clause(effect.rule, context))
        case Rescue():
            return _rescue(effect, context)
        case Magic():
            return _magic(effect, context)
        case Burst():
            return _burst(effect, context)
    assert_never(effect)


def _keyword(effect: KeywordEffect, context: Context) -> Phrase:
    suffix = None
    if effect.amount is not None:
        suffix = Phrase(f" {effect.amount}", str(effect.amount))
    elif effect.colors:
        colors = join((COLORS[color] for color in effect.colors), ", ", "、")
        suffix = Phrase(f": {colors.en}", f"：{colors.zh}")
    name = keyword(effect.keyword, suffix)
    if opening := list(_while(effect, context)):
        return sentence(
            *opening, Phrase(f"{context.this.en} has {name.en}", f"{context.this.zh}拥有{name.zh}")
        )
    return name


def _triggered(effect: Triggered, context: Context) -> Phrase:
    # "It" is clear only while no other card has been named.
    own = effect.who == THIS and "{who}" in EVENTS.get(effect.when, Phrase("", "")).en
    subject = Phrase("it", context.this.zh) if own else context.this
    if effect.when == "step_begins":
        step = PERIODS[str(effect.during)]
        opening = [Phrase(f"as {step.en} begins", f"{step.zh}开始时")]
    else:
        event = OWN_EVENTS.get(effect.when) if own else None
        event = event or _fill(EVENTS[effect.when], subject if own else one(effect.who, context))
        opening = [*_during(effect.during, context, own=own), event]
    return sentence(*opening, *_if(effect.only_if, subject, context), clauses(effect.steps, context))


def _rescue(effect: Rescue, context: Context) -> Phrase:
    saved = replace(context, trigger=effect.rescue).that
    offer = Phrase(
        f"you may exhaust {context.this.en} to send {saved.en} to your hand, not the trash",
        f"可使{context.this.zh}疲劳，让{saved.zh}回到手牌而不进入废弃区",
    )
    return sentence(*_while(effect, context), _fill(EVENTS["destroyed"], one(effect.rescue, context)), offer)


def _magic(effect: Magic, context: Context) -> Phrase:
    timing = join((TIMINGS[timing] for timing in effect.timing), "/", "/")
    if effect.during in PERIODS:
        period = PERIODS[effect.during]
        opening = [Phrase(f"if used in {period.en}", f"若在{period.zh}使用")]
    else:
        opening = list(_during(effect.during, context))
    body = sentence(*opening, *_if(effect.only_if, context.this, context), clauses(effect.steps, context))
    return Phrase(f"{timing.en}: {body.en}", f"【{timing.zh}】{body.zh}")


def _burst(effect: Burst, context: Context) -> Phrase:
    burst, when, then = TIMINGS["burst"], BURST_CONDITIONS[effect.burst], TIMINGS[effect.then]
    body = sentence(clauses(effect.steps, context))
    return Phrase(
        f"{burst.en}, {when.en}: {body.en} Then you may pay for the {then.en} effect.",
        f"【{burst.zh}：{when.zh}】{body.zh}之后可支付费用，使用{then.zh}效果。",
    )


def _fill(template: Phrase, who: Phrase) -> Phrase:
    return Phrase(template("en", who=who.en), template("zh", who=who.zh))


def _during(during: str | None, context: Context, *, own: bool = False) -> Iterator[Phrase]:
    """With `own`, the rest of the sentence is about this card too, so Chinese needs no subject here."""
    if during in ROLES:
        yield _fill(ROLES[during], Phrase("it", "") if own else context.this)
    elif during:
        yield Phrase(f"in {PERIODS[during].en}", f"{PERIODS[during].zh}中")


def _while(effect: KeywordEffect | Continuous | Rescue, context: Context) -> Iterator[Phrase]:
    """The opening of an effect that lasts as long as its timing and its condition hold."""
    own = isinstance(effect, Continuous) and getattr(effect.rule, "who", None) == THIS
    subject = Phrase("it", context.this.zh) if own else context.this
    yield from _during(effect.during, context, own=own)
    yield from _if(effect.only_if, subject, context, Phrase("while", "只要"))


def _if(
    condition: Condition | None, subject: Phrase, context: Context, word: Phrase | None = None
) -> Iterator[Phrase]:
    if condition and (facts := list(_facts(condition, subject, context))):
        opening, joined = word or Phrase("if", "若"), join(facts, " and ", "且")
        yield Phrase(f"{opening.en} {joined.en}", opening.zh + joined.zh)


def _facts(condition: Condition, subject: Phrase, context: Context) -> Iterator[Phrase]:
    if condition.holds_soul:
        yield Phrase(f"{subject.en} holds the soul core", f"{subject.zh}带有魂晶核")
    if condition.exists:
        side, wanted = located(condition.exists)
        found = one(wanted, context)
        yield Phrase(f"{_HOLDERS[side]} {found.en} on the field", f"{SIDES_ZH[side]}场上存在{found.zh}")
    if condition.no_life_lost:
        yield Phrase("you have lost no life this turn", "本回合你的生命未曾减少")
    if count := condition.opposing_trash:
        yield Phrase(f"the opponent's trash has at least {cards(count).en}", f"对手废弃区至少有{count}张牌")
