"""Why a hinted move is good. bots/reasons.py gives each only where it has checked that it is so."""

from battlespirits.text.phrase import Phrase

# For any move
ONLY_MOVE = Phrase("It is the only move.", "这是唯一可行的行动。")
FARED_BEST = Phrase("It looks the best of your choices.", "在各种选择中，这一步看起来最好。")
WINS = Phrase("It wins the game, unless the opponent has an answer.", "除非对手有应对手段，这一步就能获胜。")
DESTROYS = Phrase("It can destroy {card}.", "可以破坏{card}。")
RETURNS = Phrase("It can send {card} back to the hand.", "可以让{card}返回手牌。")
EXHAUSTS = Phrase("It can exhaust {card}.", "可以使{card}疲劳。")
REFRESHES = Phrase("It can refresh {card}.", "可以使{card}恢复。")
GAINS_CARDS = Phrase("It adds {cards} to your hand.", "可以让你的手牌增加{cards}。")
GAINS_CORES = Phrase("It gains you {cores}.", "可以让你获得{cores}。")
DISCARDS = Phrase("The opponent's deck loses {cards}.", "对手的牌库会减少{cards}。")
STOPS_ATTACKS = Phrase("It hinders further attacks this turn.", "可以妨碍本回合之后的攻击。")
WINS_BATTLE = Phrase(
    "It can win the battle, {bp} BP to {opposing}.", "可以赢得这场战斗：{bp} BP 对 {opposing} BP。"
)

# The opening hand
HEAD_START = Phrase(
    "Going first puts your cards on the field a turn sooner.", "先手能让你的牌早一个回合登场。"
)
EARLY_CARD = Phrase(
    "You can play {card} early, and keeping gives a fifth card.",
    "{card}可以早早登场，而且保留手牌能多抽一张。",
)
FIFTH_CARD = Phrase(
    "The hand is slow, but a mulligan would leave you a card short.", "这手牌偏慢，但换牌会让你少一张牌。"
)
NO_SPIRIT = Phrase("This hand has no spirit.", "这手牌里没有战魂。")
TOO_DEAR = Phrase("Every spirit in this hand costs {cost} or more.", "这手牌里的战魂费用都在{cost}或以上。")

# The main step
CHEAPENS = Phrase("Its symbol makes {card} cheaper.", "它的标志能减免{card}的费用。")
REDUCED = Phrase(
    "Your symbols bring its cost down from {base} to {cost}.", "你的标志把它的费用从{base}减免到{cost}。"
)
NEW_SPIRIT = Phrase("You get one more spirit, with {bp} BP.", "你会多一只 {bp} BP 的战魂。")
NEW_NEXUS = Phrase(
    "A nexus gives you a symbol, and battles cannot destroy it.", "核心能提供标志，而且不会在战斗中被破坏。"
)
FREE_BURST = Phrase("Setting a burst is free.", "设置爆裂不需要费用。")
LEVELS_UP = Phrase("{card} reaches level {level}, with {bp} BP.", "{card}会升到等级{level}，达到 {bp} BP。")
NEXUS_LEVELS_UP = Phrase("{card} reaches level {level}.", "{card}会升到等级{level}。")
USES_SOUL = Phrase(
    "An effect works for {card} while it holds the soul core.", "{card}带有魂晶核时能得到效果的加成。"
)
FREES_SOUL = Phrase("The soul core can then leave {card} safely.", "这样魂晶核就能安全地离开{card}。")
KEEPS_CORES = Phrase("The reserve can then pay for {card} in a battle.", "这样战斗中就能用预备区支付{card}。")
NOTHING_TO_PLAY = Phrase("You cannot play another card without losing one.", "再出牌就会使场上的卡自毁。")
EMPTY_HAND = Phrase("You have no card left to play.", "你已经没有手牌可出了。")
CANNOT_PAY = Phrase("You cannot play any card in your hand now.", "你的手牌现在都无法使用。")
SAVES_FLASH = Phrase(
    "You keep {card} and the cores to use it in a battle.", "留下{card}和足够的晶核，以便在战斗中使用。"
)

# Battle
LETHAL = Phrase(
    "Attack with everything: the spirits on the field cannot block enough.",
    "全力进攻吧：对手场上的战魂挡不住。",
)
NO_BLOCKER = Phrase("No spirit on the field can block it.", "场上没有战魂能防御它。")
OUTCLASSES = Phrase("At {bp} BP it is stronger than every blocker.", "它有 {bp} BP，高于所有能防御的战魂。")
CURSE = Phrase("Its Curse threatens any blocker.", "它的咒击能威胁任何防御的战魂。")
CRUSH = Phrase("Its Crush takes {cards} off the opponent's deck.", "它的粉碎能让对手的牌库减少{cards}。")
OUTNUMBERS = Phrase(
    "You have more attackers than the opponent has blockers.", "你能攻击的战魂比对手能防御的多。"
)
NEEDS_BLOCKERS = Phrase(
    "Keep your blockers: the opponent has {spirits} to attack with, and you have {life} life.",
    "留下战魂防御吧：对手有{spirits}只战魂可以进攻，而你的生命是{life}。",
)
OUTCLASSED = Phrase(
    "Each of your spirits could be blocked by one at least as strong.",
    "你的每只战魂都可能被不弱于它的战魂防御。",
)
STAYS_READY = Phrase("Spirits that do not attack can block next turn.", "不攻击的战魂下回合可以防御。")
LAST_LIFE = Phrase("Unblocked, this attack takes your last life.", "不防御的话，你会失去最后的生命。")
MUST_BLOCK = Phrase("Confront forces you to block.", "对手的激突迫使你必须防御。")
BLOCK_WINS = Phrase(
    "It is stronger than the attacker, {bp} BP to {opposing}.", "它比攻击的战魂强：{bp} BP 对 {opposing} BP。"
)
BLOCK_TIES = Phrase("It matches the attacker's {bp} BP.", "它与攻击的战魂同为 {bp} BP。")
SAVES_LIFE = Phrase(
    "It is weaker than the attacker, but here keeping {life} life looks worth the risk.",
    "它比攻击者弱，但此时保住{life}点生命看起来值得冒险。",
)
WOULD_LOSE = Phrase(
    "No blocker beats the attacker, and here a spirit looks worth more than a life.",
    "没有战魂能胜过攻击者，此时保住战魂看起来比保住生命更值得。",
)
LIFE_FOR_CORES = Phrase(
    "You keep your spirits refreshed, and lost life gives you cores.",
    "你的战魂能保持恢复状态，而失去生命能得到晶核。",
)
KEEPS_CARDS = Phrase("You keep your cards and cores for a better moment.", "把手牌和晶核留到更好的时机。")
KEEPS_BURST = Phrase("The burst stays set for a better moment.", "爆裂继续盖放，等待更好的时机。")
BURST_IS_FREE = Phrase("Its burst effect costs nothing.", "它的爆裂效果不需要费用。")
