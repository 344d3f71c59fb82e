"""Words for the cards that a filter or a target means.

A card is selected only where the English says "target" and the Chinese says 选择: Armor depends on it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from battlespirits.cards.selectors import CardFilter, Filter, Selection, Target
from battlespirits.cards.terms import CardType
from battlespirits.text.cardtext.grammar import cores, join, keyword, with_article
from battlespirits.text.phrase import Phrase
from battlespirits.text.terms import CARD_TYPES, COLORS

_TYPES = CARD_TYPES | {"any": Phrase("card", "卡")}
_MEASURES = {"spirit": "只", "nexus": "个", "magic": "张", "any": "张"}
SIDES_ZH = {"yours": "己方", "opposing": "对手", "either": ""}
_HAS = {
    "when_summoned": Phrase('a "when summoned" effect', "拥有“召唤时”效果"),
    "when_blocks": Phrase('a "when it blocks" effect', "拥有“防御时”效果"),
    "no_effects": Phrase("no effects", "没有效果"),
}


@dataclass(frozen=True, slots=True)
class Context:
    """What an effect's words depend on besides its own data."""

    source: CardType  # of the card that has the effect
    families_zh: Mapping[str, str]
    trigger: Filter | None = None  # the cards whose event triggers it

    @property
    def this(self) -> Phrase:
        kind = _TYPES["any" if self.source == "magic" else self.source]
        return Phrase(f"this {kind.en}", f"此{kind.zh}")

    @property
    def that(self) -> Phrase:
        """The card that triggered the effect."""
        parts = _alternatives(self.trigger) if self.trigger else []
        if parts and all(part.this for part in parts):
            return self.this
        kinds = {self.source if part.this else part.type for part in parts}
        kind = _TYPES[kinds.pop() if len(kinds) == 1 else "any"]
        return Phrase(f"that {kind.en}", f"该{kind.zh}")


class Noun(NamedTuple):
    """Field cards as the subject or object of a clause."""

    en: str
    zh: str
    plural: bool = False
    lead_zh: str = ""  # Chinese selects in a clause of its own, which goes first

    def verb(self, singular: str, plural: str) -> str:
        return plural if self.plural else singular

    @property
    def each(self) -> Phrase:
        """For what is done to them one by one."""
        if not self.plural:
            return Phrase(self.en, self.zh)
        return Phrase(
            f"each of {self.en}".replace("each of all your ", "each of your "),
            "每个目标" if self.lead_zh else f"{self.zh}各自",
        )


def target(chosen: Target, context: Context) -> Noun:
    """What a step is done to."""
    if isinstance(chosen, str):
        return Noun(*(context.this if chosen == "this" else context.that))
    if chosen.select == "all":
        return group(chosen, context, every=True)
    words = _selected(chosen, context)
    return Noun(words.en, "其", plural=chosen.select != 1, lead_zh=f"选择{words.zh}，")


def group(wanted: Filter, context: Context, *, every: bool = False) -> Noun:
    """All the cards that match: "your red spirits", or with `every`, "all your red spirits"."""
    parts = _alternatives(wanted)
    words = join((_group(part, context, every) for part in parts), " and ", "和")
    return Noun(*words, plural=len(parts) > 1 or not (wanted.this or wanted.first_attacker))


def one(wanted: Filter, context: Context) -> Phrase:
    """Any one card that matches: "a red spirit of yours"."""
    return join((_one(part, context) for part in _alternatives(wanted)), " or ", "或")


def located(wanted: Filter) -> tuple[str, Filter]:
    """The one side that the cards are on, and the filter without it. With none, the filter as it is."""
    if wanted.or_else or wanted.this:
        return "either", wanted
    return wanted.side, replace(wanted, side="either")


def each(wanted: Filter, context: Context) -> Phrase:
    """What follows "for each": "red spirit of yours"."""
    return join((_counted(part, context, 1) for part in _alternatives(wanted)), " or ", "或")


def loose_cards(wanted: CardFilter, context: Context, count: int | None) -> Phrase:
    """Cards off the field: "a red spirit card", "2 red spirit cards", or uncounted, "red spirit cards"."""
    head = _head(wanted, context)
    if wanted.type != "any":
        head = Phrase(f"{head.en} card", f"{head.zh}卡")
    en, zh = _qualified(Phrase(head.en if count == 1 else f"{head.en}s", head.zh), list(_costs(wanted)))
    if count is None:
        return Phrase(en, zh)
    return Phrase(with_article(en) if count == 1 else f"{count} {en}", f"{count}张{zh}")


def _alternatives(wanted: Filter) -> list[Filter]:
    """Each filter joined by `or_else`, the plainest first so that no qualifier seems to reach too far."""
    parts = [wanted, *(_alternatives(wanted.or_else) if wanted.or_else else ())]
    return sorted(parts, key=lambda part: (not part.this, len(list(_qualifiers(part)))))


def _selected(chosen: Selection, context: Context) -> Phrase:
    parts = _alternatives(chosen)
    if chosen.select == 1:
        options = (_counted(part, context, 1) for part in parts)
        return join((Phrase(f"target {en}", zh) for en, zh in options), " or ", "或")
    if len(parts) == 1 and not chosen.this:
        words = _counted(chosen, context, chosen.select)
        en, zh = f"target {words.en}", words.zh
    else:
        among = group(chosen, context)
        number = "任意数量" if chosen.select == "any" else f"{chosen.select}张"
        en, zh = f"targets among {among.en}", f"{among.zh}中的{number}"
    if chosen.total_cost is not None:
        en += f" whose costs add up to {chosen.total_cost} or less"
        zh += f"（费用合计不超过{chosen.total_cost}）"
    return Phrase(f"{'any number of' if chosen.select == 'any' else chosen.select} {en}", zh)


def _one(part: Filter, context: Context) -> Phrase:
    if part.this:
        return _itself(part, context)
    words = _counted(part, context, 1)
    en = f"an{words.en}" if part.this is False else with_article(words.en)  # an + other
    return Phrase(en, _group(part, context, False).zh)


def _group(part: Filter, context: Context, every: bool) -> Phrase:
    if part.this:
        return _itself(part, context)
    en, zh = _described(part, context, plural=not part.first_attacker)
    if part.side == "yours":
        en = f"your {en}"
    elif part.first_attacker:
        en = f"the {en}"
    if every and not part.first_attacker:
        en, zh = f"all {en}", f"所有{zh}"
    return Phrase(en, SIDES_ZH[part.side] + zh)


def _counted(part: Filter, context: Context, count: int | str) -> Phrase:
    """The Chinese holds the number, which goes after the owner; English leaves it to the caller."""
    if part.this:
        en, zh = _itself(part, context)
        return Phrase(f"card that is {en}", zh)
    owner = " of yours" if part.side == "yours" else ""
    en, zh = _described(part, context, plural=count != 1, owner=owner)
    number = "任意数量的" if count == "any" else f"{count}{_MEASURES[part.type]}"
    return Phrase(en, SIDES_ZH[part.side] + number + zh)


def _itself(part: Filter, context: Context) -> Phrase:
    plain = Filter(type=part.type, side=part.side, or_else=part.or_else)
    rest = replace(part, this=None)
    if all(getattr(rest, name) == getattr(plain, name) for name in Filter.__dataclass_fields__):
        return context.this
    en, zh = _one(rest, context)
    return Phrase(f"{context.this.en} (if it is {en})", f"{context.this.zh}（须为{zh}）")


def _described(part: Filter, context: Context, *, plural: bool, owner: str = "") -> Phrase:
    en, zh = _head(part, context)
    if plural:
        en += "es" if en.endswith("s") else "s"
    if part.side == "opposing":
        en = f"opposing {en}"
    if part.exhausted is not None:
        state = Phrase("exhausted", "疲劳") if part.exhausted else Phrase("refreshed", "恢复")
        en, zh = f"{state.en} {en}", f"{state.zh}状态的{zh}"
    if part.this is False:
        en, zh = f"other {en}", f"其他{zh}"
    return _qualified(Phrase(en + owner, zh), list(_qualifiers(part)))


def _head(wanted: CardFilter, context: Context) -> Phrase:
    """Colour, family and type: "red Star Dragon spirit"."""
    words = [COLORS[wanted.color]] if wanted.color else []
    if wanted.families:
        names = (Phrase(name, f"「{context.families_zh.get(name, name)}」") for name in wanted.families)
        words.append(join(names, " or ", "或"))
    return join([*words, _TYPES[wanted.type]], " ", "")


def _qualified(head: Phrase, qualifiers: list[Phrase]) -> Phrase:
    if not qualifiers:
        return head
    en, zh = join(qualifiers, " and ", "且")
    return Phrase(f"{head.en} {en}", f"{zh}的{head.zh}")


def _costs(wanted: CardFilter) -> Iterator[Phrase]:
    if wanted.cost is not None:
        yield Phrase(f"costing {wanted.cost}", f"费用为{wanted.cost}")
    if wanted.max_cost is not None:
        yield Phrase(f"costing {wanted.max_cost} or less", f"费用不高于{wanted.max_cost}")


def _qualifiers(part: Filter) -> Iterator[Phrase]:
    yield from _costs(part)
    if features := list(_features(part)):
        en, zh = join(features, " and ", "且")
        yield Phrase(f"with {en}", zh)
    if part.soul is False:
        yield Phrase("without the soul core", "没有魂晶核")
    if part.first_attacker:
        yield Phrase("attacking in the turn's first battle", "在本回合首场战斗中攻击")


def _features(part: Filter) -> Iterator[Phrase]:
    """What follows "with"."""
    if part.max_bp is not None:
        yield Phrase(f"{part.max_bp} BP or less", f"BP不高于{part.max_bp}")
    if part.cores is not None:
        yield Phrase(f"exactly {cores(part.cores).en}", f"恰有{cores(part.cores).zh}")
    if part.min_cores is not None:
        yield Phrase(f"at least {cores(part.min_cores).en}", f"至少有{cores(part.min_cores).zh}")
    if part.soul:
        yield Phrase("the soul core", "带有魂晶核")
    if part.keyword:
        yield Phrase(keyword(part.keyword).en, f"拥有{keyword(part.keyword).zh}")
    if part.has:
        yield _HAS[part.has]
