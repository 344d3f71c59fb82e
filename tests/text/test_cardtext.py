"""Generated card text: pinned for a spread of cards, and complete for the whole vocabulary."""

import re
from contextlib import suppress
from dataclasses import MISSING, fields, replace
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import pytest
from pydantic import TypeAdapter

from battlespirits.cards import steps, terms
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.effects import (
    Burst,
    Continuous,
    KeywordEffect,
    Magic,
    Rescue,
    Rule,
    TaggedEffect,
    Triggered,
    Unblockable,
)
from battlespirits.cards.schema import parts_of
from battlespirits.cards.selectors import CardFilter, Condition, Filter, Selection
from battlespirits.text.cardtext import describe
from battlespirits.text.faces import faces

FAMILIES = {"Angel": "天使", "Golem": "魔像"}
DRAW = (steps.Draw(),)
EFFECT = TypeAdapter(TaggedEffect)

PINNED = """
ST01-001
Lv1-3 When summoned, destroy target opposing nexus or target opposing spirit with 3000 BP or less.
Lv3 Confront
Lv1-3 召唤时，选择对手1个核心或对手1只BP不高于3000的战魂，将其破坏。
Lv3 【激突】

ST01-007
Lv1-2 Confront
Lv2 When it attacks, you may spend the soul core from this spirit. If you do, draw a card.
Lv1-2 【激突】
Lv2 攻击时，可支付此战魂上的魂晶核。若如此做，抽1张牌。

ST02-003
Lv1-2 In your attack step, while it holds the soul core, this spirit cannot be blocked by opposing spirits \
with exactly 1 core.
Lv1-2 己方攻击阶段中，只要此战魂带有魂晶核，此战魂不能被对手恰有1个晶核的战魂防御。

ST02-014
Burst, when the opponent destroys a spirit of yours: Draw a card. Then you may pay for the Flash effect.
Main/Flash: Move 1 core from target spirit to its owner's reserve.
【爆裂：己方战魂被对手破坏时】抽1张牌。之后可支付费用，使用灵动效果。
【主要/灵动】选择1只战魂，将其上的1个晶核移到持有者的预备区。

ST03-002
Lv1-3 Armor: red, white
Lv2-3 When it blocks, this spirit gets +3000 BP this turn.
Lv1-3 【装甲：红色、白色】
Lv2-3 防御时，使此战魂本回合BP+3000。

ST03-012
Lv1 As the opponent's attack step begins, refresh target spirit of yours with no effects.
Lv2 As the opponent's attack step begins, refresh all your spirits with no effects.
Lv1 对手攻击阶段开始时，选择己方1只没有效果的战魂，使其恢复。
Lv2 对手攻击阶段开始时，使己方所有没有效果的战魂恢复。

ST04-004
Lv2-3 In your attack step, when another spirit of yours costing 2 is blocked, refresh this spirit.
Lv2-3 己方攻击阶段中，己方费用为2的其他战魂被防御时，使此战魂恢复。

ST04-011
Lv1-2 In either attack step, when a spirit of yours costing 2 is destroyed by BP comparison, draw a card.
Lv1-2 任一方攻击阶段中，己方费用为2的战魂因比拼BP被破坏时，抽1张牌。

ST04-012
Lv1-2 When placed, you may summon a spirit card costing 2 from your hand for free.
Lv2 In your attack step, when a yellow spirit of yours is destroyed, you may exhaust this nexus to send that \
spirit to your hand, not the trash.
Lv1-2 放置时，可从手牌召唤1张费用为2的战魂卡，无需支付费用。
Lv2 己方攻击阶段中，己方黄色战魂被破坏时，可使此核心疲劳，让该战魂回到手牌而不进入废弃区。

ST06-005
While you have a nexus on the field, this card's cost in your hand is 4.
Lv2 When it attacks, you may exhaust target nexus of yours. If you do, destroy target opposing spirit \
costing 3 or less.
只要己方场上存在核心，手牌中的此卡费用变为4。
Lv2 攻击时，可选择己方1个核心，使其疲劳。若如此做，选择对手1只费用不高于3的战魂，将其破坏。
"""


@pytest.mark.parametrize("block", PINNED.strip().split("\n\n"), ids=lambda block: block[:8])
def test_pinned_cards(block):
    number, expected = block.split("\n", 1)
    face = faces()[number]
    assert f"{face.text('en')}\n{face.text('zh')}" == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (
            [{"do": "return_to_hand", "target": {"select": "all", "side": "yours", "families": ["Angel"]}}],
            "Send each of your Angel spirits back to its owner's hand.",
        ),
        (
            [{"do": "exhaust", "target": {"select": 2, "color": "red", "or_else": {"type": "nexus"}}}],
            "Exhaust 2 targets among red spirits and nexuses.",
        ),
        (
            [{"do": "change_bp", "amount": -1000, "target": {"select": "any", "soul": False, "max_cost": 3}}],
            "Any number of target spirits costing 3 or less and without the soul core get "
            "-1000 BP this turn.",
        ),
        (
            [{"do": "retrieve", "cards": {"families": ["Angel"]}}, {"do": "draw"}],
            "Take an Angel spirit card from your trash into your hand, then draw a card.",
        ),
        (
            [{"do": "retrieve", "up_to": True, "cards": {"type": "any"}}],
            "Take up to 1 card from your trash into your hand.",
        ),
        (
            [{"do": "may", "cost": {"do": "pay_soul"}, "steps": [{"do": "draw"}]}, {"do": "gain_cores"}],
            "You may spend your soul core. If you do, draw a card. "
            "Either way, add 1 core from the void to your reserve.",
        ),
    ],
)
def test_combinations_that_no_card_has_yet(written, expected):
    effect = EFFECT.validate_python({"timing": ["main"], "steps": written})
    assert describe(effect, "magic", FAMILIES).en == f"Main: {expected}"


def test_text_says_target_exactly_where_a_card_is_selected():
    for card in catalogue().cards.values():
        for effect, text in zip(card.effects, faces()[card.id].effects, strict=True):
            selects = any(isinstance(part, Selection) and part.select != "all" for part in parts_of(effect))
            assert ("target" in text.en.lower()) == ("选择" in text.zh) == selects, card.id


# The vocabulary is read from its type annotations, so a new word is covered without a change here.

SAMPLES = {
    bool: [False, True],
    int: [1, 2, 3],
    str: list(FAMILIES),
    NoneType: [None],
    CardFilter: [CardFilter(), CardFilter(color="red")],
    Filter: [Filter(side="yours", cost=7), Filter(type="nexus")],
    Selection: [Selection(select=1), Selection(select=2), Selection(select="any"), Selection(select="all")],
    steps.May: [],  # it holds steps, so it would never end
}


def values(hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return list(arguments)
    if origin is Annotated:
        return values(arguments[0])
    if origin in (Union, UnionType):
        return [value for argument in arguments for value in values(argument)]
    if origin is tuple:
        return [(value,) for value in values(arguments[0])]
    return SAMPLES[hint] if hint in SAMPLES else [simplest(hint)]


def simplest(kind):
    hints = get_type_hints(kind)
    return kind(
        **{field.name: values(hints[field.name])[0] for field in fields(kind) if field.default is MISSING}
    )


def variants(*bases):
    """Each base, and all the valid data that differs from it in one field."""
    found = set(bases)
    for base in bases:
        for name, hint in get_type_hints(type(base)).items():
            for value in values(hint):
                with suppress(ValueError):
                    found.add(replace(base, **{name: value}))
    return found


def assert_each_has_its_own_words(effects):
    texts = {effect: describe(effect, "spirit", FAMILIES) for effect in effects}
    for language in (0, 1):
        seen = {}
        for effect, text in texts.items():
            assert seen.setdefault(text[language], effect) == effect, text[language]
    for en, zh in texts.values():
        assert re.fullmatch(r"[A-Z][ -~]*", en) and not re.search(
            r"None|[_{}]|  | [,.]|\ba [aeiouAEIOU]", en
        ), en
        assert not re.search(r"[A-Za-z ,.{}]|，，|的的", zh.replace("BP", "")), zh
        assert set(re.findall(r"\d+", en)) - {"1"} == set(re.findall(r"\d+", zh)) - {"1"}, (en, zh)


def triggered(*sequence):
    return Triggered(when="destroyed", who=Filter(side="yours"), steps=sequence)


def test_every_step_and_each_of_its_fields():
    found = variants(*map(simplest, get_args(steps.Step)))
    found |= {steps.May(cost=cost, steps=DRAW) for cost in variants(*values(steps.Cost))}
    assert len(found) > 5 * len(get_args(steps.Step))
    assert_each_has_its_own_words(map(triggered, found))


def test_every_rule_and_each_of_its_fields():
    assert_each_has_its_own_words(Continuous(rule=rule) for rule in variants(*map(simplest, get_args(Rule))))


@pytest.mark.parametrize("select", [1, 2, "any", "all"])
def test_every_field_of_a_selection(select):
    targets = variants(Selection(select=select))
    assert_each_has_its_own_words(triggered(steps.Destroy(target=target)) for target in targets)


@pytest.mark.parametrize(
    "base",
    [Filter(), Filter(side="opposing"), Filter(this=True, color="red")],
    ids=["plain", "opposing", "this"],
)
def test_every_field_of_a_filter_wherever_it_stands(base):
    found = variants(base)
    bonus = simplest(get_args(Rule)[0])
    assert_each_has_its_own_words(Triggered(when="blocked", who=who, steps=DRAW) for who in found)
    assert_each_has_its_own_words(Continuous(rule=Unblockable(by=by)) for by in found)
    assert_each_has_its_own_words(Continuous(rule=bonus, only_if=Condition(exists=who)) for who in found)
    countable = (who for who in found if who.max_bp is None)
    assert_each_has_its_own_words(Continuous(rule=replace(bonus, for_each=who)) for who in countable)


def test_every_field_of_a_card_filter():
    assert_each_has_its_own_words(triggered(steps.Retrieve(cards=cards)) for cards in variants(CardFilter()))


def test_every_event():
    effects = [Triggered(when=when, during="your_end_step", steps=DRAW) for when in get_args(terms.When)]
    effects += [Triggered(when=when, who=Filter(), steps=DRAW) for when in get_args(terms.CardEvent)]
    assert_each_has_its_own_words(effects)


@pytest.mark.parametrize(
    "base",
    [
        Triggered(when="exhausted", steps=DRAW),
        Continuous(rule=Unblockable(by=Filter())),
        KeywordEffect(keyword="swift"),
        Rescue(rescue=Filter()),
        Magic(timing=("main",), steps=DRAW),
    ],
    ids=lambda base: type(base).__name__,
)
def test_every_period_and_condition(base):
    effects = [replace(base, during=during) for during in get_args(terms.During)]
    effects += [replace(base, only_if=condition) for condition in variants(Condition())]
    assert_each_has_its_own_words(effects)


def test_every_keyword_and_burst():
    bases = [KeywordEffect(keyword="swift"), KeywordEffect(keyword="crush", amount=0)]
    keywords = variants(*bases, KeywordEffect(keyword="armor", colors=("red",)))
    plain = [effect for effect in keywords if not effect.levels and not effect.only_if]
    assert {effect.keyword for effect in plain} == set(get_args(terms.Keyword))
    assert_each_has_its_own_words([*plain, *variants(simplest(Burst))])
