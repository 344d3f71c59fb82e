"""Why a move was refused."""

from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.decision import Kind
from battlespirits.engine.refusal import Code, Refusal
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain

ANSWERS: dict[Kind, str] = {
    "first": "first, second",
    "mulligan": "keep, mulligan",
    "main": "play, use, set, move, end",
    "attack": "attack, end",
    "flash": "play, use, awaken, pass",
    "block": "block, take",
    "burst": "burst, pass",
    "burst_cost": "yes, no",
    "may": "yes, no",
    "place_cores": "yes [with CORES], no",
    "summon": "play, no",
    "targets": "choose FIELD ...",
    "cards": "choose CARD ...",
    "order": "choose CARD ...",
    "cores": "choose CORES",
    "amount": "choose N",
    "trigger": "choose FIELD effect N",
    "replacement": "choose FIELD effect N",
    "mode": "choose N",
    "hand": "use CARD, pass",
}

REFUSALS: dict[Code, Phrase] = {
    "empty": Phrase("No move was given.", "没有输入行动。"),
    "unknown_verb": Phrase("No move begins with '{word}'.", "没有以“{word}”开头的行动。"),
    "unknown_word": Phrase(
        "'{word}' is not understood here. Write: {usage}", "无法理解“{word}”。写法：{usage}"
    ),
    "unknown_card": Phrase("There is no card {word}.", "没有编号为 {word} 的卡牌。"),
    "usage": Phrase("Write it as: {usage}", "正确的写法：{usage}"),
    "which_effect": Phrase(
        "{card} has several effects that can be used now. Say which: play {number} effect 1",
        "{card}现在有多个效果可用，请指明：play {number} effect 1",
    ),
    "which_copy": Phrase("{card} could mean any of these: {choices}", "{card}有多种可能，请指明：{choices}"),
    "which_card": Phrase("Say which card: {choices}", "请指明是哪张牌：{choices}"),
    "game_over": Phrase("The game is over.", "对局已经结束。"),
    "not_asked": Phrase(
        "That does not answer this question, which takes: {kind}", "现在不能这样做。可用的行动：{kind}"
    ),
    "not_your_decision": Phrase("It is not your decision.", "现在不是由你决定。"),
    "not_in_hand": Phrase("{card} is not in your hand.", "{card}不在你的手牌中。"),
    "not_on_field": Phrase("{card} is not on the field as {ref}.", "场上没有{card}（{ref}）。"),
    "not_yours": Phrase("That {card} is your opponent's.", "那张{card}是对手的。"),
    "not_a_spirit": Phrase("{card} is not a spirit.", "{card}不是战魂。"),
    "no_such_effect": Phrase("{card} has no effect {effect} to use.", "{card}没有可使用的第{effect}个效果。"),
    "main_step_only": Phrase(
        "{card}: that can be played only in your main step.", "{card}：只能在你的主要阶段这样打出。"
    ),
    "flash_only": Phrase("{card}: that can be used only in a flash window.", "{card}：只能在灵动时机使用。"),
    "too_expensive": Phrase(
        "{card} needs more cores: {need} in all, and you have {have}.",
        "{card}共需 {need} 个晶核，你只有 {have} 个。",
    ),
    "too_expensive_from_reserve": Phrase(
        "{card} needs more cores from the reserve: {need} in all, and it holds {have}.",
        "{card}共需预备区的 {need} 个晶核，那里只有 {have} 个。",
    ),
    "wrong_payment": Phrase(
        "{card} costs {need} now, not {given}.", "{card}现在的费用是 {need}，而不是 {given}。"
    ),
    "too_few_to_place": Phrase(
        "{card} must enter with cores for level 1: at least {need}.", "{card}登场时至少要放置 {need} 个晶核。"
    ),
    "nothing_to_place": Phrase("No cores go on a magic card.", "魔法卡上不能放置晶核。"),
    "nothing_to_pay": Phrase("This takes no cores as payment.", "这里不需要支付晶核。"),
    "short_in_reserve": Phrase(
        "Too few ordinary cores in your reserve: {have}, not {need}.",
        "预备区的普通晶核不足：只有 {have} 个，需要 {need} 个。",
    ),
    "short_on_card": Phrase(
        "Too few ordinary cores on {card}: {have}, not {need}.",
        "{card}上的普通晶核不足：只有 {have} 个，需要 {need} 个。",
    ),
    "cores_are_spent": Phrase(
        "Spent cores return only in your refresh step.", "废弃区的晶核要到你的恢复阶段才会回来。"
    ),
    "soul_is_spent": Phrase("Your soul core is spent, or in the void.", "你的魂晶核在废弃区或虚空中。"),
    "soul_twice": Phrase("There is only one soul core.", "魂晶核只有一个。"),
    "reserve_only": Phrase("These cores must all come from your reserve.", "这些晶核必须全部来自预备区。"),
    "wrong_source": Phrase("The cores must come from: {cores}", "晶核必须来自：{cores}"),
    "no_cores_named": Phrase("Name at least one core.", "至少要指定一个晶核。"),
    "already_there": Phrase(
        "A core cannot move to where it already lies.", "晶核不能移动到它原本所在的位置。"
    ),
    "no_burst_effect": Phrase("{card} has no burst effect.", "{card}没有爆裂效果。"),
    "burst_already_set": Phrase("You have already set a burst this turn.", "你本回合已经设置过爆裂了。"),
    "burst_not_due": Phrase("Your burst's condition has not happened.", "你的爆裂还未满足发动条件。"),
    "no_awaken": Phrase("{card} does not have Awaken.", "{card}没有觉醒。"),
    "awaken_source": Phrase(
        "Awaken takes cores only from your other spirits.", "觉醒只能移动你其他战魂上的晶核。"
    ),
    "exhausted": Phrase("{card} is exhausted.", "{card}处于疲劳状态。"),
    "cannot_attack": Phrase(
        "{card} cannot attack, because of {source}.", "因{source}的效果，{card}不能攻击。"
    ),
    "bp_too_low": Phrase(
        "{card} cannot attack: {source} stops spirits of {bp} BP or less.",
        "{card}不能攻击：{source}使 BP {bp} 及以下的战魂不能攻击。",
    ),
    "cannot_pay_attack": Phrase(
        "You cannot pay what it costs to attack with {card}.", "你无法支付{card}攻击所需的代价。"
    ),
    "cannot_block": Phrase("{card} cannot block, because of {source}.", "因{source}的效果，{card}不能防御。"),
    "unblockable": Phrase(
        "{card} cannot block this attack, because of {source}.", "因{source}的效果，{card}不能防御这次攻击。"
    ),
    "must_block": Phrase("You must block this attack by {card}.", "你必须防御{card}的这次攻击。"),
    "not_a_candidate": Phrase("{card} cannot be chosen here.", "这里不能选择{card}。"),
    "armor": Phrase("{card} has Armor against this card.", "{card}的装甲使它不能被这张牌选择。"),
    "chosen_twice": Phrase("{card} is named more often than it is there.", "{card}被重复选择了。"),
    "wrong_count": Phrase(
        "Choose exactly {need}, not {given}.", "必须正好选择 {need} 个，而不是 {given} 个。"
    ),
    "wrong_range": Phrase(
        "Choose from {least} to {most}, not {given}.", "必须选择 {least} 至 {most} 个，而不是 {given} 个。"
    ),
    "over_total_cost": Phrase(
        "Their costs add up to {given}, and the limit is {most}.", "它们的费用合计为 {given}，上限为 {most}。"
    ),
    "no_such_trigger": Phrase("No such effect of {card} is waiting.", "{card}没有这个等待结算的效果。"),
    "over_total_bp": Phrase(
        "Their BP adds up to {given}, and the limit is {most}.", "它们的 BP 合计为 {given}，上限为 {most}。"
    ),
    "same_name": Phrase("No two of them may have the same name.", "不能选择同名的牌。"),
    "cannot_play": Phrase(
        "{card} cannot be played, because of {source}.", "因{source}的效果，不能打出{card}。"
    ),
    "cannot_pay_extra": Phrase(
        "{card}: you cannot pay the additional cost that {source} asks.",
        "{card}：你无法支付{source}要求的额外费用。",
    ),
    "no_ascend": Phrase("{card} does not have Ascend.", "{card}没有转召。"),
    "needs_ascend": Phrase(
        "{card} has Ascend, and you have no spirit that it could use.",
        "{card}拥有转召，而你没有可用于转召的战魂。",
    ),
    "cannot_ascend": Phrase(
        "{card} cannot be used for Ascend: it must fit, and keep a core after the cost is paid.",
        "{card}不能用于转召：它必须符合条件，且支付费用后仍留有晶核。",
    ),
    "cannot_use": Phrase(
        "{card} has no such effect that you can use now.", "{card}现在没有这个可以发动的效果。"
    ),
    "must_attack": Phrase(
        "{card} must attack before the step can end.", "{card}必须攻击，之后才能结束这个阶段。"
    ),
    "must_attack_first": Phrase("{card} must attack first.", "必须先用{card}攻击。"),
    "must_play": Phrase("{card}: this play cannot be declined.", "{card}：这次打出不能放弃。"),
    "unselectable": Phrase(
        "{card} cannot be selected, because of {source}.", "因{source}的效果，不能选择{card}。"
    ),
}


def word_refusal(refusal: Refusal, lang: Lang) -> str:
    values = {key: plain(value, 160) for key, value in refusal.values.items()}
    for key in values.keys() & {"card", "source"}:
        if card := catalogue().card(values[key]):
            values[key] = card.name_zh if lang == "zh" else card.name
    if "kind" in values:
        values["kind"] = next(answers for kind, answers in ANSWERS.items() if kind == values["kind"])
    return REFUSALS[refusal.code](lang, **values)
