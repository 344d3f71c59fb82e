"""Words for each step: a clause with no capital and no full stop. A new step needs one function here."""

from collections.abc import Callable, Sequence
from functools import singledispatch
from itertools import pairwise
from typing import TypeVar

from battlespirits.cards import steps
from battlespirits.text.cardtext.grammar import cards, cores, join, top_cards
from battlespirits.text.cardtext.nouns import Context, Noun, loose_cards, target
from battlespirits.text.phrase import Phrase

T = TypeVar("T", bound=steps.Targeted)


@singledispatch
def clause(step: object, context: Context) -> Phrase:
    raise NotImplementedError(f"the step {type(step).__name__} has no words in {__name__}")


def clauses(sequence: Sequence[steps.Step], context: Context) -> Phrase:
    """Steps, one after another."""
    words = [clause(sequence[0], context)]
    for before, step in pairwise(sequence):
        # What follows a "may" must not seem to depend on its cost.
        optional = isinstance(before, steps.May)
        words.append(
            Phrase(". Either way, ", "。无论是否如此做，") if optional else Phrase(", then ", "，然后")
        )
        words.append(clause(step, context))
    return join(words, "", "")


def _targeted(kind: type[T]) -> Callable[[Callable[[T, Noun], Phrase]], None]:
    """Register the words of a step that is done to field cards, which it is given as a noun."""

    def register(words: Callable[[T, Noun], Phrase]) -> None:
        def with_target(step: T, context: Context) -> Phrase:
            noun = target(step.target, context)
            en, zh = words(step, noun)
            return Phrase(en, noun.lead_zh + zh)

        clause.register(kind, with_target)

    return register


# Field cards


@_targeted(steps.Destroy)
def _destroy(step: steps.Destroy, it: Noun) -> Phrase:
    return Phrase(f"destroy {it.en}", f"将{it.zh}破坏")


@_targeted(steps.ReturnToHand)
def _return_to_hand(step: steps.ReturnToHand, it: Noun) -> Phrase:
    return Phrase(f"send {it.each.en} back to its owner's hand", f"将{it.zh}送回持有者的手牌")


@_targeted(steps.Exhaust)
def _exhaust(step: steps.Exhaust, it: Noun) -> Phrase:
    return Phrase(f"exhaust {it.en}", f"使{it.zh}疲劳")


@_targeted(steps.Refresh)
def _refresh(step: steps.Refresh, it: Noun) -> Phrase:
    en, zh = f"refresh {it.en}", f"使{it.zh}恢复"
    if step.cannot_attack:
        en += f"; {it.verb('if it was exhausted, it', 'any that were exhausted')} cannot attack this turn"
        zh += "；因此恢复的战魂本回合不能攻击"
    return Phrase(en, zh)


@_targeted(steps.SkipRefresh)
def _skip_refresh(step: steps.SkipRefresh, it: Noun) -> Phrase:
    return Phrase(
        f"{it.each.en} does not refresh in its owner's next refresh step",
        f"使{it.zh}在持有者的下个恢复阶段不恢复",
    )


# For the rest of the turn


@_targeted(steps.ChangeBP)
def _change_bp(step: steps.ChangeBP, it: Noun) -> Phrase:
    return Phrase(
        f"{it.en} {it.verb('gets', 'get')} {step.amount:+} BP this turn", f"使{it.zh}本回合BP{step.amount:+}"
    )


@_targeted(steps.Protect)
def _protect(step: steps.Protect, it: Noun) -> Phrase:
    return Phrase(
        f"for the rest of the turn neither battle nor opposing effects can destroy {it.en}, "
        f"and opposing effects cannot remove {it.verb('its', 'their')} cores",
        f"使{it.zh}本回合不会被战斗或对手的效果破坏，晶核也不会被对手的效果移走",
    )


@_targeted(steps.ForbidBlock)
def _forbid_block(step: steps.ForbidBlock, it: Noun) -> Phrase:
    return Phrase(f"{it.en} cannot block this turn", f"使{it.zh}本回合不能防御")


@_targeted(steps.TopLevel)
def _top_level(step: steps.TopLevel, it: Noun) -> Phrase:
    return Phrase(f"{it.each.en} counts as being at its top level this turn", f"本回合将{it.zh}视为最高等级")


@clause.register
def _forbid_attacks(step: steps.ForbidAttacks, context: Context) -> Phrase:
    return Phrase(
        f"for the rest of the turn, no spirit can attack while it has {step.max_bp} BP or less",
        f"本回合内，BP不高于{step.max_bp}的战魂都不能攻击",
    )


@clause.register
def _tax_attacks(step: steps.TaxAttacks, context: Context) -> Phrase:
    return Phrase(
        f"for the rest of the turn, an opposing spirit can attack only by moving {step.count} of its cores "
        "to its owner's reserve",
        f"本回合内，对手的战魂须将自身的{step.count}个晶核移到预备区才能攻击",
    )


# Cores


@_targeted(steps.AddCores)
def _add_cores(step: steps.AddCores, it: Noun) -> Phrase:
    added = cores(step.count)
    return Phrase(f"add {added.en} from the void to {it.each.en}", f"从虚空将{added.zh}放到{it.each.zh}上")


@_targeted(steps.RemoveCores)
def _remove_cores(step: steps.RemoveCores, it: Noun) -> Phrase:
    some = cores(step.count)
    moved = {
        "exactly": Phrase(some.en, f"的{some.zh}"),
        "up_to": Phrase(f"up to {some.en}", f"的至多{some.zh}"),
        "all_but": Phrase(f"all but {some.en}", f"除{step.count}个以外的所有晶核"),
    }[step.limit]
    to = (
        Phrase("reserve", "移到持有者的预备区")
        if step.to == "reserve"
        else Phrase("spent cores", "变为已用晶核")
    )
    return Phrase(
        f"move {moved.en} from {it.each.en} to its owner's {to.en}", f"将{it.each.zh}上{moved.zh}{to.zh}"
    )


@_targeted(steps.InheritCores)
def _inherit_cores(step: steps.InheritCores, it: Noun) -> Phrase:
    return Phrase(f"move the cores that it held to {it.en}", f"将被破坏战魂的所有晶核移到{it.zh}上")


@_targeted(steps.PlaceSpentCores)
def _place_spent_cores(step: steps.PlaceSpentCores, it: Noun) -> Phrase:
    return Phrase(
        f"you may move up to {step.count} of your spent cores to {it.en}",
        f"可将己方至多{step.count}个已用晶核放到{it.zh}上",
    )


@clause.register
def _gain_cores(step: steps.GainCores, context: Context) -> Phrase:
    some = cores(step.count)
    if step.to == "spent":
        return Phrase(f"add {some.en} from the void to your spent cores", f"从虚空获得{step.count}个已用晶核")
    return Phrase(f"add {some.en} from the void to your reserve", f"从虚空将{some.zh}放入己方预备区")


@clause.register
def _recover_cores(step: steps.RecoverCores, context: Context) -> Phrase:
    return Phrase(
        f"move {step.count} of your spent cores back to your reserve",
        f"将己方{step.count}个已用晶核移回预备区",
    )


@clause.register
def _take_life(step: steps.TakeLife, context: Context) -> Phrase:
    return Phrase(
        f"the opponent loses {step.count} life, which goes to their spent cores",
        f"将对手生命区的{step.count}个晶核变为已用晶核",
    )


# Decks, hands and trashes


@clause.register
def _draw(step: steps.Draw, context: Context) -> Phrase:
    return Phrase(f"draw {cards(step.count).en}", f"抽{cards(step.count).zh}")


@clause.register
def _discard(step: steps.Discard, context: Context) -> Phrase:
    top, some = top_cards(step.count), cards(step.count).zh
    if step.side == "yours":
        return Phrase(f"discard your deck's {top}", f"弃置己方牌库顶的{some}")
    return Phrase(f"the opponent discards their deck's {top}", f"弃置对手牌库顶的{some}")


@clause.register
def _search(step: steps.Search, context: Context) -> Phrase:
    wanted = loose_cards(step.cards, context, 1)
    if step.look == "reveal":
        look, taken = Phrase("reveal", "展示"), Phrase("", "加入手牌")
    else:
        look, taken = Phrase("look at", "查看"), Phrase(" (showing it)", "展示并加入手牌")
    return Phrase(
        f"{look.en} your deck's {top_cards(step.count)}, take {wanted.en} from them into "
        f"your hand{taken.en}, and put the rest under the deck in any order",
        f"{look.zh}己方牌库顶的{cards(step.count).zh}，将其中{wanted.zh}{taken.zh}，其余按任意顺序放到牌库底",
    )


@clause.register
def _sift(step: steps.Sift, context: Context) -> Phrase:
    cost = Phrase(str(step.cost), f"费用为{step.cost}")
    if step.cost == "same":
        cost = Phrase(f"the same as {context.that.en}", f"费用与{context.that.zh}相同")
    if step.count == 1:
        return Phrase(
            f"reveal your deck's top card: take it into your hand if it costs {cost.en}, or else discard it",
            f"展示己方牌库顶的1张牌，若{cost.zh}则加入手牌，否则弃置",
        )
    return Phrase(
        f"reveal your deck's {top_cards(step.count)}, take those costing {cost.en} into your hand, "
        "and discard the rest",
        f"展示己方牌库顶的{cards(step.count).zh}，将其中{cost.zh}的全部加入手牌，其余弃置",
    )


@clause.register
def _arrange(step: steps.Arrange, context: Context) -> Phrase:
    if step.count == 1:
        return Phrase(
            "look at your deck's top card, and put it back on top or underneath",
            "查看己方牌库顶的1张牌，将其放回牌库顶或牌库底",
        )
    return Phrase(
        f"look at your deck's {top_cards(step.count)}, and put each back on top or underneath, in any order",
        f"查看己方牌库顶的{cards(step.count).zh}，按任意顺序分别放回牌库顶或牌库底",
    )


@clause.register
def _retrieve(step: steps.Retrieve, context: Context) -> Phrase:
    en, zh = loose_cards(step.cards, context, step.count)
    if step.up_to:
        en, zh = f"up to {step.count} {en.partition(' ')[2]}", f"至多{zh}"
    return Phrase(f"take {en} from your trash into your hand", f"将己方废弃区中的{zh}加入手牌")


@clause.register
def _summon(step: steps.Summon, context: Context) -> Phrase:
    wanted = loose_cards(step.cards, context, 1)
    source = {"hand": "手牌", "trash": "己方废弃区"}[step.source]
    payment = {
        "usual": Phrase(", paying as usual", "，照常支付费用"),
        "free": Phrase(" for free", "，无需支付费用"),
        "reserve": Phrase(
            ", with its cost and cores from your reserve alone", "，费用和放置的晶核都只能来自预备区"
        ),
    }[step.payment]
    return Phrase(
        f"you may summon {wanted.en} from your {step.source}{payment.en}",
        f"可从{source}召唤{wanted.zh}{payment.zh}",
    )


# "You may X to Y"


@clause.register
def _pay_soul(step: steps.PaySoul, context: Context) -> Phrase:
    if step.source == "this":
        return Phrase(f"spend the soul core from {context.this.en}", f"支付{context.this.zh}上的魂晶核")
    return Phrase("spend your soul core", "支付己方的魂晶核")


@clause.register
def _release_cores(step: steps.ReleaseCores, context: Context) -> Phrase:
    some = cores(step.count)
    return Phrase(
        f"move {some.en} from {context.this.en} to your reserve",
        f"将{context.this.zh}上的{some.zh}移到预备区",
    )


@clause.register
def _may(step: steps.May, context: Context) -> Phrase:
    cost, then = clause(step.cost, context), clauses(step.steps, context)
    return Phrase(f"you may {cost.en}. If you do, {then.en}", f"可{cost.zh}。若如此做，{then.zh}")
