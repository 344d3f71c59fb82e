"""The game's own words: colours, card types, keywords, steps, rule sets and players."""

from battlespirits.text.phrase import Phrase

COLORS: dict[str, Phrase] = {
    "red": Phrase("red", "红色"),
    "purple": Phrase("purple", "紫色"),
    "white": Phrase("white", "白色"),
    "yellow": Phrase("yellow", "黄色"),
    "green": Phrase("green", "绿色"),
    "blue": Phrase("blue", "蓝色"),
}

CARD_TYPES: dict[str, Phrase] = {
    "spirit": Phrase("spirit", "战魂"),
    "nexus": Phrase("nexus", "核心"),
    "magic": Phrase("magic", "魔法"),
}

KEYWORDS: dict[str, Phrase] = {
    "armor": Phrase("Armor", "装甲"),
    "awaken": Phrase("Awaken", "觉醒"),
    "confront": Phrase("Confront", "激突"),
    "crush": Phrase("Crush", "粉碎"),
    "curse": Phrase("Curse", "咒击"),
    "luster": Phrase("Luster", "光芒"),
    "raid": Phrase("Raid", "强袭"),
    "swift": Phrase("Swift", "神速"),
}

# When a magic card's effect can be used.
TIMINGS: dict[str, Phrase] = {
    "main": Phrase("Main", "主要"),
    "flash": Phrase("Flash", "灵动"),
    "burst": Phrase("Burst", "爆裂"),
}

# One for each keyword, and for `burst` and `flash`.
REMINDERS: dict[str, Phrase] = {
    "armor": Phrase(
        "Opposing cards of these colours cannot select it as a target; battle and other effects still work.",
        "对手这些颜色的卡不能选择它，但战斗和不进行选择的效果仍然有效。",
    ),
    "awaken": Phrase(
        "As a flash action, move any cores from your other spirits onto it.",
        "作为灵动行动，可将己方其他战魂上的任意个晶核移到它上面。",
    ),
    "confront": Phrase(
        "Its attack has to be blocked if any spirit is able to block.",
        "它攻击时，对手只要有能防御的战魂就必须防御。",
    ),
    "crush": Phrase(
        "Each time it attacks, the opponent's deck loses its top cards: this spirit's level plus the number.",
        "它每次攻击时，对手从牌库顶弃牌，张数为它的等级加上所标数字。",
    ),
    "curse": Phrase(
        "Whatever blocks it is destroyed as the battle ends, even if this spirit lost.",
        "防御它的战魂在战斗结束时被破坏，即使它在战斗中落败。",
    ),
    "luster": Phrase(
        "After a battle in which it attacked, you get back the magic cards that you used in that battle.",
        "它发起的战斗结束时，你在该场战斗中使用的魔法卡回到手牌。",
    ),
    "raid": Phrase(
        "As it attacks, you may exhaust a nexus of yours to refresh it, so many times a turn.",
        "它攻击时，可使己方1个核心疲劳来恢复它，每回合以所标次数为限。",
    ),
    "swift": Phrase(
        "As a flash action, summon it from your hand, with its cost and cores from your reserve alone.",
        "作为灵动行动，可从手牌召唤它，费用和放置的晶核都只能来自预备区。",
    ),
    "burst": Phrase(
        "Set it face down in your main step, and activate it for free when its condition happens.",
        "在己方主要阶段将它盖放，条件达成时可免费发动。",
    ),
    "flash": Phrase(
        "Use it in a flash window of any battle, whether you are attacking or defending.",
        "可在任何战斗的灵动时机使用，攻击方和防御方均可。",
    ),
}

STEPS: dict[str, Phrase] = {
    "setup": Phrase("Setup", "准备"),
    "start": Phrase("Start", "开始"),
    "core": Phrase("Core", "晶核"),
    "draw": Phrase("Draw", "抽牌"),
    "refresh": Phrase("Refresh", "恢复"),
    "main": Phrase("Main", "主要"),
    "attack": Phrase("Attack", "攻击"),
    "end": Phrase("End", "结束"),
}

# Each is a whole clause, spoken to the burst's owner.
BURST_CONDITIONS: dict[str, Phrase] = {
    "spirit_destroyed": Phrase("when the opponent destroys a spirit of yours", "己方战魂被对手破坏时"),
    "life_lost": Phrase("when you lose life", "你的生命减少时"),
    "summon_effect_resolved": Phrase('after an opposing "when summoned" effect', "对手的“召唤时”效果结算后"),
}

RULE_SETS: dict[str, Phrase] = {
    "casual": Phrase("Casual", "休闲"),
    "tournament": Phrase("Tournament", "比赛"),
}

BOTS: dict[str, Phrase] = {
    "easy": Phrase("Easy", "简单"),
    "normal": Phrase("Normal", "普通"),
    "hard": Phrase("Hard", "困难"),
    "random": Phrase("Random", "随机"),
    "human": Phrase("Human", "真人"),
}
