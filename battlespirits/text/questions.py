"""What a player is asked, their options, and what a move would do."""

from battlespirits.text.phrase import Phrase

# A key is a prompt's kind, with its purpose where that changes the words.
QUESTIONS: dict[str, Phrase] = {
    "mulligan": Phrase(
        "Keep this hand and draw a fifth card, or take 4 new cards?", "保留手牌并再抽1张，还是换成4张新牌？"
    ),
    "main": Phrase("Play cards, move cores or set a burst.", "打出卡牌、移动晶核或设置爆裂。"),
    "attack": Phrase("Attack with a spirit, or end the turn.", "选择战魂攻击，或结束回合。"),
    "flash": Phrase("Flash window: act, or pass.", "灵动时机：行动或放弃。"),
    "block": Phrase("Block, or take the hit?", "防御，还是承受攻击？"),
    "block.must": Phrase("Confront: you must block.", "激突：你必须防御。"),
    "burst": Phrase(
        "A burst that fires {conditions} may fire now. Use yours?",
        "条件为“{conditions}”的爆裂现在可以发动。要发动吗？",
    ),
    "burst_cost": Phrase("pay its cost for its other effect too?", "是否支付费用，继续发动其魔法效果？"),
    "may": Phrase("use its effect?", "是否使用其效果？"),
    "may.exhaust_this": Phrase("exhaust it for its effect?", "是否使其疲劳以发动效果？"),
    "may.exhaust": Phrase("exhaust a card of yours for its effect?", "是否使己方的卡疲劳以发动效果？"),
    "may.pay_soul": Phrase("pay the soul core for its effect?", "是否支付魂晶核以发动效果？"),
    "may.release_cores": Phrase(
        "move its cores to the reserve for its effect?", "是否将其晶核移到预备区以发动效果？"
    ),
    "may.rescue": Phrase(
        "exhaust it to send a destroyed spirit to your hand?", "是否使其疲劳，让被破坏的战魂回到手牌？"
    ),
    "place_cores": Phrase("move spent cores onto the attacker?", "是否将废弃区的晶核放到攻击的战魂上？"),
    "summon": Phrase("summon a spirit?", "是否召唤战魂？"),
    "targets": Phrase("choose {count}.", "选择{count}。"),
    "targets.destroy": Phrase("choose {count} to destroy.", "选择要破坏的{count}。"),
    "targets.return_to_hand": Phrase("choose {count} to return to the hand.", "选择要返回手牌的{count}。"),
    "targets.exhaust": Phrase("choose {count} to exhaust.", "选择{count}，使其疲劳。"),
    "targets.refresh": Phrase("choose {count} to refresh.", "选择要恢复的{count}。"),
    "targets.skip_refresh": Phrase(
        "choose {count} to miss its next refresh.", "选择{count}，使其下次不能恢复。"
    ),
    "targets.change_bp": Phrase("choose {count} whose BP changes.", "选择要改变 BP 的{count}。"),
    "targets.forbid_block": Phrase("choose {count} that cannot block.", "选择{count}，使其不能防御。"),
    "targets.top_level": Phrase(
        "choose {count} to be at its highest level.", "选择{count}，使其视为最高等级。"
    ),
    "targets.add_cores": Phrase("choose {count} to gain a core.", "选择{count}，使其获得晶核。"),
    "targets.remove_cores": Phrase("choose {count} to lose cores.", "选择{count}，移走其晶核。"),
    "targets.inherit_cores": Phrase("choose {count} to receive the cores.", "选择接收这些晶核的{count}。"),
    "cards": Phrase("choose {count} for your hand.", "选择加入手牌的{count}。"),
    "cards.none": Phrase("none of these cards can be taken.", "没有可以加入手牌的牌。"),
    "order.arrange": Phrase(
        "choose any cards to put under the deck, uppermost first.", "选择任意张放到牌库底，先选的在上。"
    ),
    "order.top": Phrase(
        "order the cards that stay on top, uppermost first.", "排列留在牌库顶的牌，先选的在上。"
    ),
    "order": Phrase(
        "order the cards that go under the deck, uppermost first.", "排列放到牌库底的牌，先选的在上。"
    ),
    "cores": Phrase("choose which cores leave. Does the soul core go?", "选择移走哪些晶核：是否包括魂晶核？"),
    "cores.recover_cores": Phrase("choose which spent cores return.", "选择从废弃区收回哪些晶核。"),
    "amount": Phrase("remove how many cores?", "移走几个晶核？"),
    "trigger": Phrase("Several effects triggered. Which resolves next?", "多个效果同时触发，先结算哪一个？"),
}
ACTIVATE = Phrase("Activate {card}?", "要发动「{card}」吗？")
ASKED_BY = Phrase("{card}: {question}", "{card}：{question}")
OR = Phrase(", or ", "或")
SOME_CARDS = Phrase("cards", "卡牌")
UP_TO = Phrase("up to {cards}", "至多{cards}")
WITHIN_COST = Phrase("cards costing {total} or less in all", "任意张牌（费用合计不超过{total}）")

SAYINGS: dict[str, Phrase] = {
    "keep": Phrase("Keep, and draw a fifth card", "保留手牌，再抽1张"),
    "mulligan": Phrase("Mulligan: take 4 new cards", "换牌：重新抽4张"),
    "end": Phrase("End the main step", "结束主要阶段"),
    "end.attack": Phrase("End the turn", "结束回合"),
    "take": Phrase("Do not block", "不防御"),
    "burst": Phrase("Activate the burst", "发动爆裂"),
    "pass": Phrase("Pass", "放弃"),
    "pass.burst": Phrase("Leave it set", "不发动"),
    "no": Phrase("No", "否"),
    "concede": Phrase("Concede", "认输"),
}
PLAYS: dict[str, Phrase] = {
    "spirit": Phrase("Summon {card}", "召唤{card}"),
    "nexus": Phrase("Place {card}", "放置{card}"),
    "magic": Phrase("Use {card}", "使用{card}"),
}
WITH_EFFECT = Phrase("{what} - {effect}", "{what} - {effect}")
SET = Phrase("Set {card} as your burst", "将{card}设置为爆裂")
MOVE = Phrase("Move {cores} to {to}", "将{cores}移到{to}")
ATTACK = Phrase("Attack with {card}", "用{card}攻击")
BLOCK = Phrase("Block with {card}", "用{card}防御")
AWAKEN = Phrase("Awaken {card} with {cores}", "用{cores}觉醒{card}")
YES = Phrase("Yes", "是")
YES_PAYING = Phrase("Yes, paying {cores}", "是，支付{cores}")
YES_PLACING = Phrase("Yes, with {cores}", "是，放置{cores}")
NONE = Phrase("Choose no card", "不选任何牌")
REMOVE = Phrase("Remove {cores}", "移走{cores}")
REMOVE_NONE = Phrase("Remove none", "不移走")
FROM = Phrase("{cores} from {place}", "{place}的{cores}")
RESERVE = Phrase("the reserve", "预备区")
PLUS = Phrase(" and ", "和")

COST = Phrase("cost {cost}", "费用 {cost}")
REDUCED = Phrase("cost {base} - {reduction} = {cost}", "费用 {base} - {reduction} = {cost}")
SOUL_PAID = Phrase("{cost} (soul core paid)", "{cost}（支付魂晶核）")
PLACE = Phrase("{cost}, place {count}: {state}", "{cost}，放置 {count}：{state}")
PLACE_SOUL = Phrase("{count} (soul core)", "{count}（含魂晶核）")
RESERVE_CHANGE = Phrase("reserve {before} to {after}", "预备区 {before}→{after}")
OUTCOMES: dict[str, Phrase] = {
    "wins": Phrase(
        "{bp} against {opposing} BP: the attacker is destroyed", "BP {bp} 对 {opposing}：攻击的战魂被破坏"
    ),
    "loses": Phrase(
        "{bp} against {opposing} BP: your blocker is destroyed", "BP {bp} 对 {opposing}：防御的战魂被破坏"
    ),
    "both": Phrase("{bp} against {opposing} BP: both are destroyed", "BP {bp} 对 {opposing}：同归于尽"),
    "neither": Phrase(
        "{bp} against {opposing} BP: neither is destroyed", "BP {bp} 对 {opposing}：双方都不被破坏"
    ),
}
CURSED = Phrase("then Curse destroys your blocker", "随后防御的战魂被咒击破坏")
LIFE_AFTER = Phrase("your life drops to {life}", "生命降至 {life}")
LAST_LIFE = Phrase("you lose the game", "你将输掉对局")
DROPS = Phrase("{card} drops to level {level}", "{card}降为等级{level}")
DIES = Phrase("{card} is lost", "{card}将自毁")
FUTILE = Phrase("It would do nothing now", "现在使用不会有任何效果")
THEN = Phrase("; ", "；")
