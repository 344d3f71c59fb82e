"""Events: who does what, so that it can be awaited, forbidden or remembered."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from battlespirits.cards.language.events import PLAYER_EVENTS, Pattern
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.terms import CardType
from battlespirits.text.cardtext import nouns
from battlespirits.text.cardtext.grammar import agree, either, join, participle, say, when
from battlespirits.text.cardtext.nouns import PLACES, Determiner, noun, referent_of, sole
from battlespirits.text.cardtext.scope import Referent, Scope
from battlespirits.text.cardtext.ways import cause, destruction, means, player_of
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import STEPS

# The verb, in which the Chinese has a place for what goes before its core; and how `it` is told afterwards.
_EVENTS = {
    "summoned": (Phrase("be summoned{}", "{}被召唤"), Phrase("summoned", "被召唤")),
    "placed": (Phrase("be placed{}", "{}被放置"), Phrase("placed", "被放置")),
    "used": (Phrase("be used{}", "{}被使用"), Phrase("used", "被使用")),
    "burst": (Phrase("be activated as a burst{}", "{}作为爆裂发动"), Phrase("activated", "发动")),
    "attacks": (Phrase("attack{}", "{}攻击"), Phrase("attacking", "攻击")),
    "blocks": (Phrase("block{}", "{}防御"), Phrase("blocking", "防御")),
    "blocked": (Phrase("be blocked{}", "{}被防御"), Phrase("blocked", "被防御")),
    "links": (Phrase("link{}", "{}进行链接"), Phrase("linking", "进行链接")),
    "linked": (Phrase("become linked{}", "{}进入链接状态"), Phrase("linked", "链接")),
    "battle_resolves": (
        Phrase("be about to resolve its battle{}", "{}即将结算战斗"),
        Phrase("battling", "参战"),
    ),
    "battle_ends": (Phrase("finish a battle{}", "{}结束战斗"), Phrase("battling", "参战")),
    "destroyed": (Phrase("be destroyed{}", "{}被破坏"), Phrase("destroyed", "被破坏")),
    "exhausted": (Phrase("become exhausted{}", "{}变为疲劳状态"), Phrase("exhausted", "疲劳")),
    "refreshed": (Phrase("be refreshed{}", "{}恢复"), Phrase("refreshed", "恢复")),
    "moved": (Phrase("be moved{}", "{}被移动"), Phrase("moved", "被移动")),
    "selected": (Phrase("be targeted{}", "{}被选择"), Phrase("selected", "被选择")),
    "triggers": (Phrase("trigger{}", "{}触发"), Phrase("triggering", "触发效果")),
    "cores_removed": (Phrase("have cores removed{}", "{}被移走晶核"), Phrase("affected", "失去晶核")),
    "cores_placed": (Phrase("gain cores{}", "{}获得晶核"), Phrase("affected", "获得晶核")),
    "life_lost": (Phrase("lose life{}", "{}失去生命"), Phrase("affected", "相关")),
    "draws": (Phrase("draw{}", "{}抽牌"), Phrase("drawn", "抽到")),
    "step_begins": (Phrase("begin{}", "{}开始"), Phrase("affected", "相关")),
    "step_ended": (Phrase("be ended{}", "{}被结束"), Phrase("affected", "相关")),
}
PLAYS = {
    "summoned": Phrase("summon", "召唤"),
    "placed": Phrase("place", "放置"),
    "used": Phrase("use", "使用"),
    "burst": Phrase("activate", "发动"),
}
_TYPES: dict[str, tuple[CardType, ...]] = {
    "placed": ("nexus",),
    "used": ("magic",),
    "burst": (),
    "moved": (),
    "triggers": (),
    "selected": (),
}
TRIGGERS = {
    "summoned": Phrase('"when summoned"', "“召唤时”"),
    "blocks": Phrase('"when it blocks"', "“防御时”"),
    "destroyed": Phrase('"when destroyed"', "“被破坏时”"),
}
_WINS = {
    "comparison": Phrase("destroy {} by BP comparison", "通过比拼BP破坏{}"),
    "alone": Phrase("destroy {} by BP comparison and survives", "通过比拼BP破坏{}且自身存活"),
    "battle": Phrase("destroy {} in battle", "通过战斗破坏{}"),
}


class Event(NamedTuple):
    subject: Phrase
    verb: Phrase  # as it is after "to"
    many: bool = False
    cards: Filter | None = None  # the subject, if it is cards

    @property
    def clause(self) -> Phrase:
        return say("{} {}", "{}{}", self.subject, agree(self.verb, self.many))


def cards_of(pattern: Pattern) -> Filter:
    """Those to which it happens. A player stands for that player's cards."""
    cards = pattern.who or Filter(type=_TYPES.get(pattern.event, ("spirit",)))
    if pattern.player:
        return replace(cards, side="yours" if pattern.player == "you" else "opposing")
    return cards


def introduce(pattern: Pattern, scope: Scope, *, happened: bool = True) -> None:
    """Gives `it` and `cause` their meaning for the steps that follow."""
    for name, cards in (("cause", pattern.by), ("it", cards_of(pattern))):
        own = sole(cards, scope) if cards else None
        known = referent_of(cards, scope) if cards else Referent()
        if pattern.event in ("blocks", "blocked") and name == "cause":
            known.kind = "spirit"
        if name == "it":
            known.many = pattern.at_least > 1
            known.title = say("the {} {}", "{}的{}", _EVENTS[pattern.event][1], known.noun)
            if pattern.event.startswith("battle_") and known.side in ("yours", "opposing"):
                known.title = say("{} battling spirit", "{}参战的战魂", scope.player(known.side).possessive)
            if pattern.event == "destroyed" and {"cores", "ascend", "awaken"} & {*pattern.how}:
                known.title = known.title._replace(zh=f"离场的{known.noun.zh}")
            if pattern.to in (("hand",), ("trash",)) or pattern.event in ("used", "draws"):
                known.area, known.kind = pattern.to[0] if pattern.to else "trash", "card"
        else:
            known.many = False
            title = (
                ("the winning {}", "获胜的{}") if _is_win(pattern) else ("the {} that did it", "引发此事的{}")
            )
            other = {"blocks": scope.names["attacker"], "blocked": scope.names["blocker"]}.get(pattern.event)
            known.title = other.title if other else say(*title, known.noun)
        scope.names[name] = own if own and not own.many else known
    if happened and pattern.event in ("destroyed", "moved"):
        goals = pattern.to if pattern.event == "moved" else ("trash",)
        scope.names["it"].lies = goals[0] if len(goals) == 1 else "elsewhere"
    about_cause = _is_win(pattern) or pattern.event in PLAYER_EVENTS
    scope.said.mention(scope.names["cause" if about_cause else "it"])


def _is_win(pattern: Pattern) -> bool:
    by_card = pattern.by is not None and not player_of(pattern.by)
    return pattern.event == "destroyed" and by_card and len(pattern.how) == 1 and pattern.how[0] in _WINS


def _route(pattern: Pattern, *, origin: bool = True, goal: bool = True) -> Phrase:
    def places(listed: tuple[str, ...]) -> Phrase:
        return say("the {}", "{}", either(PLACES[place] for place in listed))

    start = when(origin and pattern.from_, " from {}", "从{}", places(pattern.from_))
    return join([start, when(goal and pattern.to, " to {}", "向{}", places(pattern.to))], "", "")


def _moved(pattern: Pattern, how: Phrase) -> Phrase:
    origins, goals = set(pattern.from_), set(pattern.to)
    goal = either(PLACES[place] for place in pattern.to)
    if origins == {"field"} and goals and goals <= {"hand", "deck"}:
        return say("be sent back to the {0}{1}", "{1}被送回{0}", goal, how)
    if origins and origins <= {"hand", "deck"} and goals == {"trash"}:
        return say("be discarded{0}{1}", "{1}{0}被弃置", _route(pattern, goal=False), how)
    if origins == {"field"} and not goals:
        return say("leave the field{}", "{}离场", how)
    start = _route(pattern, goal=False)
    return say(
        "be moved{0}{1}{2}",
        "{2}{0}{1}",
        start,
        say(" to the {}", "移到{}", goal) if goals else say("", "被移走"),
        how,
    )


def verb(pattern: Pattern, scope: Scope, *, general: bool = False) -> Phrase:
    """What happens to the subject. A `general` statement has "spirits" where another has "a spirit"."""
    other = pattern.by and noun(pattern.by, scope, nouns.SEVERAL if general else nouns.A)
    if pattern.event == "destroyed":
        return destruction(pattern, scope, general)
    if pattern.event in ("attacks", "blocks", "links") and other:
        return say(
            "{0}{1} {2}",
            "{0}{2}",
            verb(replace(pattern, by=None), scope),
            " to" * (pattern.event == "links"),
            other,
        )
    if pattern.event == "selected" and pattern.by and not pattern.how:
        return say("be targeted by {}", "被{}选择", cause(pattern.by, scope, general))
    if pattern.event == "blocked" and other:
        return say("be blocked by {}", "被{}防御", other)
    how = means(pattern, scope, general)
    if pattern.event == "moved":
        return _moved(pattern, how)
    return say(*_EVENTS[pattern.event][0], say("{0}{1}", "{1}{0}", _route(pattern), how))


def event(pattern: Pattern, scope: Scope, determiner: Determiner = nouns.A, *, active: bool = False) -> Event:
    """With `active`, a play is told from its player's side: "you summon a spirit"."""
    general = determiner.many and "{}" not in determiner.zh  # with a number, they are particular cards
    if pattern.at_least > 1:
        determiner = Determiner(f"{pattern.at_least} or more", f"至少{pattern.at_least}{{}}", many=True)
    found = _event(pattern, scope, determiner, general, active)
    together = when(pattern.at_least > 1, " at once", "同时")
    if together and (pattern.event in PLAYER_EVENTS or not (found.cards or pattern.event in PLAYS)):
        together = say(" ({} or more at once)", "一次至少{}个地", pattern.at_least)
    first = when(pattern.first, " for the first time in a turn", "每回合首次")
    return found._replace(verb=say("{0}{1}{2}", "{2}{1}{0}", found.verb, together, first))


def _event(pattern: Pattern, scope: Scope, determiner: Determiner, general: bool, active: bool) -> Event:
    cards, name = cards_of(pattern), pattern.event
    own = sole(cards, scope)
    if name in ("step_begins", "step_ended"):
        return _of_step(pattern, scope)
    if name in PLAYER_EVENTS or (name == "cores_placed" and not pattern.who):
        return _of_player(pattern, scope, general)
    if name == "attacks" and cards.first_attacker and not general:
        found = _event(
            replace(pattern, who=replace(cards, first_attacker=None)), scope, determiner, general, active
        )
        return found._replace(verb=say("{} in the turn's first battle", "在本回合首场战斗中{}", found.verb))
    if name == "triggers":
        kinds = either(TRIGGERS[way] for way in pattern.how)
        effects = join([kinds, say("effects" if general else "effect", "效果")], " ", "")
        holder = noun(cards, scope, determiner, as_card=not cards.type)
        subject = say("the {} of {}", "{1}的{0}", effects, holder)
        return Event(subject, verb(replace(pattern, how=()), scope, general=general), general)
    if _is_win(pattern) and not general and pattern.by and not active:
        is_any = cards == Filter(side="opposing", type=("spirit",))
        loser = Phrase("a spirit", "对方战魂") if is_any else noun(cards, scope, determiner)
        return Event(noun(pattern.by, scope, nouns.A), say(*_WINS[pattern.how[0]], loser), cards=pattern.by)
    if (
        name in PLAYS
        and cards.side in ("yours", "opposing")
        and not own
        and (active or name in ("used", "burst"))
    ):
        some = nouns.SEVERAL if general else nouns.A if determiner is nouns.NO else determiner
        played = noun(replace(cards, side=None), scope, some, as_card=name == "burst")
        if name == "burst":
            played = Phrase(played.en.replace("card", "burst card", 1), played.zh[:-1] + "爆裂卡")
        how = say("{0}{1}", "{1}{0}", _route(pattern), means(pattern, scope, general))
        player = scope.player(cards.side)
        en = "{0},{2}, {1}" if how.en and len(played.en) > 50 else "{0} {1}{2}"
        return Event(player.subject, say(en, "{2}{0}{1}", PLAYS[name], played, how), player.many)
    off_field = name == "moved" and "field" not in pattern.from_
    subject = noun(cards, scope, determiner, as_card=off_field or (not cards.type and name == "burst"))
    many = own.many and determiner.many if own else determiner.many
    return Event(subject, verb(pattern, scope, general=general), many, cards)


def _of_step(pattern: Pattern, scope: Scope) -> Event:
    if pattern.event == "step_ended":
        step, how = (
            Phrase("attack", "攻击"),
            means(replace(pattern, how=pattern.how or ("effect",)), scope, False),
        )
    else:
        step = either(Phrase(STEPS[way].en.lower(), STEPS[way].zh) for way in pattern.how)
        how = means(replace(pattern, how=()), scope, False)
    whose = scope.player(pattern.player).possessive if pattern.player else say("the" if step.en else "a", "")
    return Event(join([whose, step, Phrase("step", "阶段")], " ", ""), say(*_EVENTS[pattern.event][0], how))


def _of_player(pattern: Pattern, scope: Scope, general: bool) -> Event:
    player = scope.player(pattern.player)
    subject = (
        player.subject
        if pattern.player
        else say(*(("players", "双方都") if general else ("a player", "任一方")))
    )
    many = player.many if pattern.player else general
    if pattern.event == "life_lost" and pattern.by and not general and not pattern.from_:
        maker = player_of(pattern.by)
        if maker and not pattern.how and not pattern.to:
            makes = say("make {} lose life", "使{}的生命减少", subject)
            return Event(scope.player(maker).subject, makes, scope.player(maker).many)
        if not maker and pattern.how in ((), ("attack",)):
            how = when(pattern.how, " by attacking", "通过攻击")
            goal = when(
                pattern.to, " to the {}", "（晶核移到{}）", either(PLACES[place] for place in pattern.to)
            )
            makes = say("make {0} lose life{2}{1}", "{1}使{0}的生命减少{2}", subject, how, goal)
            return Event(noun(pattern.by, scope, nouns.A), makes, cards=pattern.by)
    if pattern.event == "draws" and pattern.how == ("effect",) and not pattern.by:
        own = "your" if player.absolute == "yours" and pattern.player else "their"
        return Event(subject, say(f"draw outside {own} draw step", "在抽牌阶段以外抽牌"), many)
    if pattern.event == "draws" and pattern.how == ("effect",) and pattern.by:
        maker = player_of(pattern.by)
        if pattern.player and maker and scope.player(maker) is player:
            own = "your" if player.absolute == "yours" else "their"
            return Event(subject, say(f"draw through an effect of {own} own", "因自己的效果而抽牌"), many)
    if pattern.event == "cores_placed" and pattern.to:
        piles = either(PLACES[place] for place in pattern.to)
        whose = player.possessive if pattern.player else Phrase("a player's", "任一方")
        how = say("{0}{1}", "{1}{0}", _route(pattern, goal=False), means(pattern, scope, general))
        return Event(
            Phrase("cores", "晶核"), say("be added to {0} {1}{2}", "{2}被放入{0}{1}", whose, piles, how), True
        )
    return Event(subject, verb(pattern, scope, general=general), many)


def any_of(patterns: Sequence[Pattern], scope: Scope) -> Phrase:
    """A clause for several events, which share their subject if they can."""
    first, *others = [event(pattern, scope) for pattern in patterns]
    if all(each.subject == first.subject for each in others):
        return join([first.clause, *(agree(each.verb, each.many) for each in others)], " or ", "或")
    return join((each.clause for each in (first, *others)), " or ", "，或")


def has_happened(
    pattern: Pattern, scope: Scope, *, denied: bool = False, how_many: Determiner = nouns.A
) -> Phrase:
    """`you have summoned a spirit this turn`."""
    found = event(pattern, scope, nouns.NO if denied else how_many, active=True)
    has_no = found.subject.en.startswith("no ")
    done = say(
        "have {0}{1}",
        "{0}{1}",
        say("not " * (denied and not has_no), "未曾" if denied else "曾"),
        participle(found.verb),
    )
    return say("{} this turn", "本回合{}", found._replace(verb=done).clause)
