"""What a player is asked, their options, and what a move would do."""

from battlespirits.text.phrase import Phrase

# A key is a prompt's kind, with its purpose where that changes the words.
QUESTIONS: dict[str, Phrase] = {
    "first": Phrase("Go first or second?", "选择先手还是后手？"),
    "mulligan": Phrase(
        "Keep this hand and draw a fifth card, or take 4 new cards?", "保留手牌并再抽1张，还是换成4张新牌？"
    ),
    "main": Phrase("Play cards, move cores or set a burst.", "打出卡牌、移动晶核或设置爆裂。"),
    "attack": Phrase("Attack with a spirit, or end the turn.", "选择战魂攻击，或结束回合。"),
    "attack.must": Phrase("Attack: a spirit of yours has to.", "选择战魂攻击：你有必须攻击的战魂。"),
    "flash": Phrase("Flash window: act, or pass.", "灵动时机：行动或放弃。"),
    "block": Phrase("Block, or take the hit?", "防御，还是承受攻击？"),
    "block.must": Phrase("You must block this attack.", "你必须防御这次攻击。"),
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
    "may.rescue": Phrase("save a destroyed spirit from the trash?", "是否救回被破坏的战魂？"),
    "may.replace": Phrase("use its effect in place of a destruction?", "是否以其效果代替破坏？"),
    "may.link": Phrase(
        "exhaust it to link it to the spirit in battle?", "是否使其疲劳，链接到战斗中的战魂？"
    ),
    "may.toll": Phrase("pay what its effect asks of you?", "是否支付其效果要求的代价？"),
    "place_cores": Phrase("move cores?", "是否移动晶核？"),
    "place_cores.onto": Phrase("move cores onto {target}?", "是否将晶核放到{target}上？"),
    "summon": Phrase("play a card?", "是否打出一张牌？"),
    "summon.immortal": Phrase("summon it from your trash?", "是否将其从废弃区召唤？"),
    "summon.agile": Phrase("summon it from your hand?", "是否将其从手牌召唤？"),
    "summon.must": Phrase("choose the card to play.", "选择要打出的牌。"),
    "summon.token": Phrase("which cores go on the token?", "在衍生物上放置哪些晶核？"),
    "targets": Phrase("choose {count}.", "选择{count}。"),
    "targets.destroy": Phrase("choose {count} to destroy.", "选择要破坏的{count}。"),
    "targets.return_to_hand": Phrase("choose {count} to return to the hand.", "选择要返回手牌的{count}。"),
    "targets.exhaust": Phrase("choose {count} to exhaust.", "选择{count}，使其疲劳。"),
    "targets.refresh": Phrase("choose {count} to refresh.", "选择要恢复的{count}。"),
    "targets.skip_refresh": Phrase(
        "choose {count} to miss its next refresh.", "选择{count}，使其下次不能恢复。"
    ),
    "targets.change_bp": Phrase("choose {count} whose BP changes.", "选择要改变 BP 的{count}。"),
    "targets.top": Phrase("choose {count} to go on top of the deck.", "选择要放到牌库顶的{count}。"),
    "targets.bottom": Phrase("choose {count} to go under the deck.", "选择要放到牌库底的{count}。"),
    "targets.discard": Phrase("choose {count} to go to the trash.", "选择要放入废弃区的{count}。"),
    "targets.attack": Phrase("choose {count} to attack.", "选择要攻击的{count}。"),
    "targets.link": Phrase("choose {count} to link.", "选择要链接的{count}。"),
    "targets.gain": Phrase("choose {count} to gain an effect.", "选择{count}，使其获得效果。"),
    "targets.pay_cores": Phrase("choose {count} whose cores pay.", "选择{count}，用其晶核支付。"),
    "targets.forbid_attack": Phrase("choose {count} that cannot attack.", "选择{count}，使其不能攻击。"),
    "targets.forbid_block": Phrase("choose {count} that cannot block.", "选择{count}，使其不能防御。"),
    "targets.top_level": Phrase(
        "choose {count} to be at its highest level.", "选择{count}，使其视为最高等级。"
    ),
    "targets.add_cores": Phrase("choose {count} to gain cores.", "选择{count}，使其获得晶核。"),
    "targets.remove_cores": Phrase("choose {count} to lose cores.", "选择{count}，移走其晶核。"),
    "targets.inherit_cores": Phrase("choose {count} to receive the cores.", "选择接收这些晶核的{count}。"),
    "cards": Phrase("choose {count}.", "选择{count}。"),
    "cards.return_to_hand": Phrase("choose {count} for your hand.", "选择加入手牌的{count}。"),
    "cards.discard": Phrase("choose {count} to discard.", "选择要弃掉的{count}。"),
    "cards.show": Phrase("choose {count} to show.", "选择要展示的{count}。"),
    "cards.top": Phrase("choose {count} to go on top of the deck.", "选择要放到牌库顶的{count}。"),
    "cards.bottom": Phrase("choose {count} to go under the deck.", "选择要放到牌库底的{count}。"),
    "cards.none": Phrase("none of these cards can be taken.", "没有可以选择的牌。"),
    "order": Phrase(
        "order the cards that go under the deck, uppermost first.", "排列放到牌库底的牌，先选的在上。"
    ),
    "order.top": Phrase(
        "order the cards that go on top of the deck, uppermost first.", "排列放到牌库顶的牌，先选的在上。"
    ),
    "order.some_bottom": Phrase(
        "choose {count} to put under the deck, uppermost first.", "选择{count}放到牌库底，先选的在上。"
    ),
    "order.some_top": Phrase(
        "choose {count} to put on top of the deck, uppermost first.", "选择{count}放到牌库顶，先选的在上。"
    ),
    "cores": Phrase("choose which cores move.", "选择移动哪些晶核。"),
    "cores.remove_cores": Phrase(
        "choose which cores leave. Does the soul core go?", "选择移走哪些晶核：是否包括魂晶核？"
    ),
    "cores.pay_cores": Phrase("choose which cores pay.", "选择支付哪些晶核。"),
    "cores.recover_cores": Phrase("choose which spent cores return.", "选择从废弃区收回哪些晶核。"),
    "amount": Phrase("remove how many cores?", "移走几个晶核？"),
    "trigger": Phrase("Several effects triggered. Which resolves next?", "多个效果同时触发，先结算哪一个？"),
    "replacement": Phrase(
        "Several effects could replace this destruction. Which comes first?",
        "多个效果可以代替这次破坏，先用哪一个？",
    ),
    "mode": Phrase("choose one.", "选择一项。"),
    "hand": Phrase("An effect in the hand may be used now. Use one?", "现在可以发动手牌中的效果。要发动吗？"),
}
ACTIVATE = Phrase("Activate {card}?", "要发动「{card}」吗？")
ASKED_BY = Phrase("{card}: {question}", "{card}：{question}")
OR = Phrase(", or ", "或")
SOME_CARDS = Phrase("cards", "卡牌")
UP_TO = Phrase("up to {cards}", "至多{cards}")
UP_TO_ONE = Phrase("up to 1 card", "至多1张牌")
WITHIN_COST = Phrase("cards costing {total} or less in all", "任意张牌（费用合计不超过{total}）")
WITHIN_BP = Phrase("cards with {total} BP or less in all", "任意张牌（BP 合计不超过{total}）")
DISTINCT = Phrase("{cards} with different names", "{cards}（名称各不相同）")
GAINED_EFFECT = Phrase("An effect that it has gained.", "它获得的效果。")

SAYINGS: dict[str, Phrase] = {
    "first": Phrase("Go first", "先手"),
    "second": Phrase("Go second", "后手"),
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
ASCENDING = Phrase("{what}, using {cards} for Ascend", "{what}，用{cards}转召")
WITH_SOUL = Phrase("{what}, paying with the soul core", "{what}，支付魂晶核")
WITH_CORES = Phrase("{what} with {cores}", "{what}，放置{cores}")
USE = Phrase("Use {card}", "发动{card}")
SET = Phrase("Set {card} as your burst", "将{card}设置为爆裂")
MOVE = Phrase("Move {cores} to {to}", "将{cores}移到{to}")
ATTACK = Phrase("Attack with {card}", "用{card}攻击")
BLOCK = Phrase("Block with {card}", "用{card}防御")
AWAKEN = Phrase("Awaken {card} with {cores}", "用{cores}觉醒{card}")
YES = Phrase("Yes", "是")
YES_TO = Phrase("Yes: {offer}", "是：{offer}")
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
RAISED = Phrase("cost {base} + {extra} = {cost}", "费用 {base} + {extra} = {cost}")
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
