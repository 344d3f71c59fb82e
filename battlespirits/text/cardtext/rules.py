"""Words for each rule of a continuous effect: a clause with no capital and no full stop."""

from functools import singledispatch

from battlespirits.cards import effects
from battlespirits.text.cardtext.grammar import keyword
from battlespirits.text.cardtext.nouns import SIDES_ZH, Context, each, group, located, loose_cards
from battlespirits.text.phrase import Phrase


@singledispatch
def rule_clause(rule: object, context: Context) -> Phrase:
    raise NotImplementedError(f"the rule {type(rule).__name__} has no words in {__name__}")


@rule_clause.register
def _bonus_bp(rule: effects.BonusBP, context: Context) -> Phrase:
    who = group(rule.who, context)
    en, zh = f"{who.en} {who.verb('gets', 'get')} +{rule.amount} BP", f"{who.zh}BP+{rule.amount}"
    if rule.for_each is None:
        return Phrase(en, zh)
    side, counted = located(rule.for_each)
    return Phrase(
        f"{en} for each {each(rule.for_each, context).en}",
        f"{SIDES_ZH[side]}场上每有{each(counted, context).zh}，{zh}",
    )


@rule_clause.register
def _grant(rule: effects.Grant, context: Context) -> Phrase:
    who, gained = group(rule.who, context), keyword(rule.keyword)
    return Phrase(f"{who.en} also {who.verb('has', 'have')} {gained.en}", f"{who.zh}获得{gained.zh}")


@rule_clause.register
def _unblockable(rule: effects.Unblockable, context: Context) -> Phrase:
    who, by = group(rule.who, context), group(rule.by, context)
    if not who.plural:
        return Phrase(f"{who.en} cannot be blocked by {by.en}", f"{who.zh}不能被{by.zh}防御")
    return Phrase(f"{by.en} cannot block {who.en}", f"{by.zh}不能防御{who.zh}")


@rule_clause.register
def _block_effects_on_attack(rule: effects.BlockEffectsOnAttack, context: Context) -> Phrase:
    who = group(rule.who, context)
    attack = who.verb("it attacks", "they attack")
    return Phrase(
        f'the "when it blocks" effects of {who.en} also trigger when {attack}',
        f"{who.zh}的“防御时”效果在攻击时也会触发",
    )


@rule_clause.register
def _double_symbols(rule: effects.DoubleSymbols, context: Context) -> Phrase:
    wanted = loose_cards(rule.cards, context, None)
    return Phrase(
        f"{context.this.en}'s symbols count double when reducing the cost of {wanted.en}",
        f"减免{wanted.zh}的费用时，{context.this.zh}的标志按双倍计算",
    )


@rule_clause.register
def _cost_in_hand(rule: effects.CostInHand, context: Context) -> Phrase:
    return Phrase(f"this card's cost in your hand is {rule.cost}", f"手牌中的此卡费用变为{rule.cost}")
