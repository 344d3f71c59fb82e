"""Generated card text: pinned for a spread of cards, and well formed for them all."""

import re
from dataclasses import replace

import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.language import effects, steps
from battlespirits.cards.language.filters import Filter
from battlespirits.cards.language.parts import parts_of
from battlespirits.cards.reading.reader import read
from battlespirits.text.cardtext import describe, describe_steps
from battlespirits.text.faces import faces

PINNED = [
    (
        "ST01-001",
        1,
        "When summoned, destroy target opposing spirit with 3000 BP or less or target opposing nexus.",
        "召唤时，选择对手1只BP不高于3000的战魂或对手1个核心，将其破坏。",
    ),
    (
        "ST01-002",
        2,
        "When it attacks, reveal your deck's top 3 cards, take a Star Dragon spirit card from them into "
        "your hand, and put the rest under the deck in any order.",
        "攻击时，展示己方牌库顶的3张牌，将其中1张「星龙」战魂卡加入手牌，将其余的牌按任意顺序放到牌库底。",
    ),
    (
        "ST01-007",
        2,
        "When it attacks, you may spend the soul core from this spirit. If you do, draw a card.",
        "攻击时，可支付此战魂上的魂晶核。若如此做，抽1张牌。",
    ),
    (
        "ST01-015",
        1,
        "Burst, when the opponent destroys a spirit of yours: Destroy target opposing spirit with 3000 BP"
        " or less. Then you may pay for the Flash effect.",
        "【爆裂：己方战魂被对手破坏时】选择对手1只BP不高于3000的战魂，将其破坏。之后可支付费用，使"
        "用灵动效果。",
    ),
    (
        "ST02-001",
        1,
        "When summoned, move all but 1 core from target opposing spirit to its owner's reserve.",
        "召唤时，选择对手1只战魂，将其上除1个以外的所有晶核移到持有者的预备区。",
    ),
    (
        "ST02-016",
        1,
        "Burst, when you lose life: For the rest of the turn, an opposing spirit can attack only if the "
        "opponent moves 1 core from that spirit to its owner's reserve. Then you may pay for the Flash "
        "effect.",
        "【爆裂：你的生命减少时】本回合内，对手战魂要攻击，对手须将该战魂上的1个晶核移到持有者的预备区。"
        "之后可支付费用，使用灵动效果。",
    ),
    (
        "ST03-001",
        2,
        "As the opponent's end step begins, if your life is no lower than at the start of this turn, the "
        "opponent loses 1 life, which goes to their spent cores.",
        "对手结束阶段开始时，若你的生命不低于本回合开始时，将对手生命区的1个晶核移到其废弃区。",
    ),
    ("ST03-002", 1, "Armor: red, white", "【装甲：红色、白色】"),
    (
        "ST04-010",
        1,
        "When summoned, reveal your deck's top card, take it into your hand if it costs 2, or else "
        "discard it.",
        "召唤时，展示己方牌库顶的1张牌，若该牌费用为2，则将它加入手牌，否则弃置该牌。",
    ),
    (
        "ST05-012",
        1,
        "In your attack step, your spirits attacking in the turn's first battle get +1000 BP for each "
        "green spirit of yours.",
        "己方攻击阶段中，己方每有1只绿色战魂，己方在本回合首场战斗中攻击的战魂BP+1000。",
    ),
    ("ST06-003", 1, "Crush", "【粉碎】"),
    (
        "ST06-014",
        2,
        "Main/Flash: Destroy any number of target opposing spirits whose costs add up to 5 or less.",
        "【主要/灵动】选择对手任意数量的战魂（费用合计不超过5），将其破坏。",
    ),
    ("BSS01-001", 1, "Ascend: a spirit costing 6 or more", "【转召：费用不低于6的战魂】"),
    (
        "BSS01-034",
        1,
        "When summoned, move 1 core from each other spirit to its owner's reserve, then add 1 core from "
        "the void to this spirit for each spirit destroyed by losing cores this way.",
        "召唤时，将每只其他战魂上的1个晶核移到持有者的预备区，然后每有1只因此晶核不足而离场的战魂，从虚"
        "空将1个晶核放到此战魂上。",
    ),
    (
        "BSS01-038",
        1,
        "When it attacks, you may destroy target spirit of yours. If you do, choose one: (1) move up to 2"
        " cores from target opposing spirit to its owner's reserve; or (2) draw 2 cards.",
        "攻击时，可选择己方1只战魂，将其破坏。若如此做，执行其中一项：（1）选择对手1只战魂，将其上的至"
        "多2个晶核移到持有者的预备区；（2）抽2张牌。",
    ),
    (
        "BSS01-038",
        2,
        "When destroyed, the opponent selects a spirit of theirs; destroy it.",
        "被破坏时，对手选择自己1只战魂，将其破坏。",
    ),
    (
        "BSS01-051",
        1,
        "When it attacks, you may spend the soul core from this spirit. If you do, X target white spirits"
        " of yours cannot be blocked this turn (X is the number of nexuses).",
        "攻击时，可支付此战魂上的魂晶核。若如此做，选择己方X只白色战魂，使其本回合不能被防御（X为核心的"
        "数量）。",
    ),
    (
        "BSS01-051",
        2,
        "In either attack step, when this spirit would be destroyed by an opposing effect, you may spend "
        "1 core. If you do, refresh this spirit instead.",
        "任一方攻击阶段中，此战魂将因对手的效果被破坏时，可支付1个晶核。若如此做，改为使此战魂恢复。",
    ),
    (
        "BSS01-124",
        1,
        'Main: For the rest of the turn, all your spirits with Curse gain "When it attacks, you may '
        'direct the attack at target exhausted opposing spirit".',
        "【主要】使己方所有拥有【咒击】的战魂本回合获得『攻击时，可选择对手1只疲劳状态的战魂，改为对其进"
        "行攻击』。",
    ),
    (
        "BSS02-121",
        1,
        "Main/Flash: Select an opposing spirit. For the rest of the turn, whenever that spirit attacks or"
        " blocks, move 4 cores from that spirit to its owner's reserve.",
        "【主要/灵动】选择对手1只战魂。本回合内，每当该战魂攻击或防御时，将该战魂上的4个晶核移到持有者"
        "的预备区。",
    ),
    (
        "BSS03-006",
        2,
        "As your end step begins, draw until your hand has 3 cards.",
        "己方结束阶段开始时，抽牌直到手牌有3张。",
    ),
    (
        "BSS04-001",
        2,
        "When summoned, if a spirit costing 6 or more was used for its Ascend, destroy all spirits with "
        "exactly 1 symbol, then draw a card for each spirit destroyed this way.",
        "召唤时，若有费用不低于6的战魂用于【转召】，破坏所有恰有1个标志的战魂，然后每有1只因此被破坏的"
        "战魂，抽1张牌。",
    ),
    (
        "BSS05-007",
        1,
        "When destroyed, you may make target opposing spirit unable to block this turn. Chain (blue): "
        "take a nexus card from your trash into your hand.",
        "被破坏时，可选择对手1只战魂，使其本回合不能防御。【连锁：蓝色】将己方废弃区中的1张核心卡加入手牌。",
    ),
    (
        "BSS05-084",
        1,
        "When summoned, select a green nexus of yours and a different blue nexus of yours, then add 1 "
        "core from the void to each of them.",
        "召唤时，选择己方1个绿色核心和己方1个与之不同的蓝色核心，然后从虚空将1个晶核放到每个目标上。",
    ),
    (
        "BSS06-016",
        1,
        "As you summon this card, it costs 2 less for each card with Astral in your trash.",
        "你召唤此卡时，己方废弃区中每有1张拥有【星界】的卡，其费用减少2。",
    ),
    (
        "CB01-051",
        2,
        "In the opponent's attack step, when an opposing spirit attacks while this spirit holds the soul "
        "core, the opponent may spend 1 core. If they do not, the opponent discards their deck's top 2 "
        "cards; if a magic card was discarded this way, destroy the attacker.",
        "对手攻击阶段中，对手战魂攻击时，若此时此战魂带有魂晶核，对手可支付1个晶核。若不如此做，对手弃置"
        "自己牌库顶的2张牌；若有魔法卡因此被弃置，破坏攻击中的战魂。",
    ),
]


def texts():
    """Each effect in the pool, with its card and its text."""
    for number, card in catalogue().cards.items():
        yield from ((card, *pair) for pair in zip(card.effects, faces()[number].effects, strict=True))


@pytest.mark.parametrize(
    ("number", "effect", "en", "zh"), PINNED, ids=[f"{row[0]}.{row[1]}" for row in PINNED]
)
def test_pinned_text(number, effect, en, zh):
    assert faces()[number].effects[effect - 1][1:] == (en, zh)


@pytest.mark.parametrize(
    ("number", "effect", "en", "zh"),
    [
        ("BSS01-007", 1, "you may let your Terrasaur", "可使己方「地龙」"),
        ("BSS01-091", 1, "target opposing spirit gets", "选择对手1只战魂，己方每有1只战魂，使其"),
        ("BSS02-028", 2, "still in the trash", "每回合首次有己方紫色战魂"),
        ("BSS02-062", 1, "summon it for free; otherwise", "相同，召唤该牌"),
        (
            "BSS02-114",
            2,
            "each spirit of yours with no effects gets +1000 BP for each core on it",
            "其上每有1个",
        ),
        ("BSS02-127", 1, "the attacking opposing spirit back", "将对手正在攻击的战魂"),
        ("BSS03-045", 1, "deck. Then draw", "牌库顶。然后抽"),
        ("BSS03-081", 1, "(at most 12 in all)", "3张牌（合计至多12）"),
        ("BSS04-025", 3, "each symbol on the blocked spirit", "被防御的战魂上每有"),
        ("BSS06-055", 1, "from an opposing spirit (chosen, not targeted)", "指定对手1只战魂"),
        ("CB01-003", 3, "then you draw", "然后每有1张因此被弃置的战魂卡，你抽"),
        ("CB01-072", 1, "do one of two things: if your trash", "分两种情况：若己方废弃区"),
        ("CB01-080", 1, "used for its Main effect only if", "以主要效果"),
        ("PR-020", 1, "at least 2 opposing spirits have been destroyed", "至少有2只战魂曾被破坏"),
        ("ST01-013", 1, "from the destroyed spirit", "将被破坏的战魂上"),
    ],
)
def test_words_that_could_be_read_two_ways_are_not(number, effect, en, zh):
    text = faces()[number].effects[effect - 1]
    assert en in text.en
    assert zh in text.zh


def test_few_effects_have_a_text_of_their_own():
    assert len([card for card, effect, _ in texts() if effect.text]) <= 15


def test_a_text_of_its_own_is_used():
    raw = {"when": "attacks", "do": {"draw": 1}, "text": {"en": "Draw.", "zh": "抽牌。"}}
    assert describe(read(effects.Effect, raw), catalogue().cards["ST01-004"]) == ("Draw.", "抽牌。")


def test_english_is_well_formed():
    slips = re.compile(
        r"  | [,.;)]|[,;:(][,.;]|\b(\w+) \1\b|\ba [aeiou]|\ban [^aeiouAEIOU]|^[a-z]|[{}\u3000-\uffff]"
    )
    assert [(card, text.en) for card, _, text in texts() if slips.search(text.en)] == []


def test_chinese_has_no_latin_leftovers():
    # Names in 「」 may be Latin, as NERV is.
    allowed = re.compile(r"「.*?」|BP|A\.T\.|[XYZ]")
    slips = re.compile(r"[A-Za-z{}, ;:()]|的的|其的|[，。；]{2}")
    assert [(card, text.zh) for card, _, text in texts() if slips.search(allowed.sub("名", text.zh))] == []


def test_cards_are_targets_only_where_they_are_selected():
    for card, effect, text in texts():
        parts = parts_of(effect, meanings=False)
        if not any(isinstance(part, Filter) and part.select is not None and not part.pick for part in parts):
            assert not re.search(r"\btargets?\b|\bselects?\b", text.en), card
            assert not re.search("(?<![被该次])选择(己方|对手|自己|[0-9X])", text.zh), card


def test_chinese_does_not_call_self_destruction_destruction():
    raw = {"when": {"destroyed": "this", "how": "ascend"}, "do": {"return": "it"}}
    zh = describe(read(effects.Effect, raw), catalogue().cards["ST01-004"]).zh
    assert "自毁" in zh
    assert "破坏" not in zh


def test_a_mode_and_a_cost_are_sentences_of_their_own():
    card = catalogue().cards["BSS01-038"]
    offer = next(part for part in parts_of(*card.effects) if isinstance(part, steps.May))
    assert describe_steps(offer.cost, card) == (
        "Destroy target spirit of yours.",
        "选择己方1只战魂，将其破坏。",
    )
    assert describe_steps(offer.then[0].modes[1].do, card) == ("Draw 2 cards.", "抽2张牌。")


def test_steps_on_their_own_still_know_what_their_names_mean():
    card = catalogue().cards["BSS05-130"]
    choice = next(part for part in parts_of(*card.effects) if isinstance(part, steps.OneOf))
    assert describe_steps(choice.modes[0].do, card).en == "Put that nexus on top of its owner's deck."


def test_steps_from_no_card_have_words_too():
    card = replace(catalogue().cards["ST01-004"], effects=())
    assert describe_steps([steps.Draw(count=1)], card).en == "Draw a card."
