"""How an event comes about, and by whose doing: a pattern's `how` and `by`."""

from battlespirits.cards.language.events import Pattern
from battlespirits.cards.language.filters import Filter
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.grammar import article, either, join, keyword, plural, say
from battlespirits.text.cardtext.nouns import noun
from battlespirits.text.cardtext.scope import Scope
from battlespirits.text.phrase import Phrase

_CIRCUMSTANCES = {
    "soul": Phrase("with the soul core helping to pay", "以魂晶核支付费用"),
    "step": Phrase("in the usual step", "在对应阶段照常"),
    "first": Phrase("before any other spirit", "最先"),
    "main": Phrase("for its Main effect", "以主要效果"),
    "flash": Phrase("for its Flash effect", "以灵动效果"),
}
_MEANS = {
    "effect": Phrase("effect", "效果"),
    "destroy": Phrase("destruction effect", "破坏效果"),
    "attack": Phrase("attack", "攻击"),
}
_BATTLES = {
    "battle": Phrase("in battle", "战斗"),
    "comparison": Phrase("by BP comparison", "比拼BP"),
    "alone": Phrase("by BP comparison with a spirit that survives", "与存活的战魂比拼BP"),
}
_LACKS = {"bp": Phrase("reduced to 0 BP", "BP降为0"), "cores": Phrase("left short of cores", "晶核不足")}
_SACRIFICES = ("ascend", "awaken")


def player_of(cards: Filter) -> str | None:
    """The side, if the filter means any card of one player's."""
    return cards.side if cards.side in ("yours", "opposing") and cards == Filter(side=cards.side) else None


def cause(by: Filter, scope: Scope, general: bool) -> Phrase:
    if side := player_of(by):
        return scope.player(side).subject
    return noun(by, scope, nouns.SEVERAL if general else nouns.A, as_card=not by.type and not by.any)


def _instrument(way: str, by: Filter | None, scope: Scope, general: bool) -> Phrase:
    """`an opposing effect`, `your Crush`, `the attack of a red spirit`."""
    side = by and player_of(by)
    if way not in _MEANS:
        if side:
            return say("{} {}", "{}的{}", scope.player(side).possessive, keyword(way))
        return (
            say("the {} of {}", "{1}的{0}", keyword(way), cause(by, scope, general)) if by else keyword(way)
        )
    en, zh = _MEANS[way]
    en = plural(en) if general else en
    if by and not side:
        return say("the {} of {}", "{1}的{0}", Phrase(en, zh), cause(by, scope, general))
    if side:
        owner = scope.player(side)
        mine = f"{owner.possessive.en} {en}" if general else f"{en} of {owner.absolute}"
        en, zh = mine if owner.absolute else f"opposing {en}", f"{owner.possessive.zh}的{zh}"
    return Phrase(en if general else f"{article(en)} {en}", zh)


def means(pattern: Pattern, scope: Scope, general: bool) -> Phrase:
    """Words to follow the English verb and to precede the Chinese; empty if the pattern has none."""
    ways = [way for way in pattern.how if way not in _CIRCUMSTANCES]
    tools = [_instrument(way, pattern.by, scope, general) for way in ways]
    if pattern.by and not ways:
        tools = [cause(pattern.by, scope, general)]
    word = "to" if pattern.event == "life_lost" else "through" if pattern.event == "draws" else "by"
    parts = [say(word + " {}", "因{}而", either(tools))] if tools else []
    parts.append(either(_CIRCUMSTANCES[way] for way in pattern.how if way in _CIRCUMSTANCES))
    said = either(part for part in parts if part.en) if ways else join(parts, " ", "")
    return Phrase(said.en and " " + said.en, said.zh)


def destruction(pattern: Pattern, scope: Scope, general: bool) -> Phrase:
    """Each way in which the pattern's cards go. Chinese never calls self-destruction 破坏."""
    by, how = pattern.by, pattern.how
    culprit = cause(by, scope, general) if by else None
    if not how:
        return say("be destroyed by {}", "被{}破坏", culprit) if culprit else say("be destroyed", "被破坏")
    ways = []
    for way in how:
        if way in _BATTLES:
            # Only the other player's spirit can win a battle, so "by the opponent" says nothing more.
            foe = say(" against {}", "与{}", culprit) if by and (len(how) == 1 or not player_of(by)) else None
            ways.append(say("{0}{1}", "{1}{0}", _BATTLES[way], foe))
        elif way not in (*_LACKS, *_SACRIFICES):
            ways.append(say("by {}", "{}", _instrument(way, by, scope, general)))
    verbs = []
    if ways:
        verbs.append(say("destroyed {}", "因{}被破坏", either(ways)))
    if lacks := [_LACKS[way] for way in how if way in _LACKS]:
        tool = say(" by {}", "因{}而", _instrument("effect", by, scope, general)) if by else None
        verbs.append(say("{0}{1}", "{1}{0}", either(lacks), tool))
    if given := [_instrument(way, by, scope, general) for way in how if way in _SACRIFICES]:
        verbs.append(say("given up for {}", "因{}而自毁", either(given)))
    return say("be {}", "{}", either(verbs))
