"""The parts of a reason. coach/reasons/ gives each only where the engine has borne it out.

None says "you", as a review gives the same sentence for either player.
"""

from battlespirits.text.phrase import Phrase

# How the parts are joined
SENTENCE = Phrase("{text}.", "{text}。")
THIS = Phrase("this {deeds}", "这一步{deeds}")
ALSO = Phrase(", and ", "，并且")
AND = Phrase(" and ", "，并且")
SEMICOLON = Phrase("; ", "；")
GROUNDED = Phrase("{ground}, and {fact}", "{ground}，此时{fact}")
THEN = Phrase("with {card} to follow, {fact}", "配合之后的{card}，{fact}")
AID = Phrase("with the help of {card}, {fact}", "借助{card}，{fact}")
IN_BATTLE = Phrase("{fact} ({bp} BP to {opposing})", "{fact}（{bp} BP 对 {opposing} BP）")
OTHER = Phrase("{move} {cost}", "若{move}，{cost}")
PAIR = Phrase("{first} and {last}", "{first}和{last}")
COPIES = Phrase("{count} copies of {card}", "{count}张{card}")
STILL = Phrase("still {fact}", "照样{fact}")
IT = Phrase("it", "它")
ANOTHER = Phrase("another", "另一张")
THAT_SPIRIT = Phrase("that spirit", "该战魂")

# How sure it is
BARRING = {
    "hidden": Phrase("{fact}, barring hidden cards", "{fact}，除非隐藏的牌改变局面"),
    "awaken": Phrase("{fact}, barring Awaken", "{fact}，除非觉醒改变局面"),
    "awaken hidden": Phrase("{fact}, barring Awaken or hidden cards", "{fact}，除非觉醒或隐藏的牌改变局面"),
}
WIN_BARRING = {
    "": Phrase("{fact}, whatever the opponent does", "{fact}，对手怎样都挡不住"),
    "hidden": Phrase("{fact}, unless a hidden card stops it", "{fact}，除非被隐藏的牌阻止"),
    "awaken": Phrase("{fact}, unless Awaken stops it", "{fact}，除非被觉醒阻止"),
    "awaken hidden": Phrase(
        "{fact}, unless Awaken or a hidden card stops it", "{fact}，除非被觉醒或隐藏的牌阻止"
    ),
}
IN_DEALS = Phrase("{fact} in {count} of {deals} trial deals", "{fact}（{deals}次模拟中有{count}次）")
CLOSE = {
    "even": Phrase("{fact}; {move} is about as good", "{fact}；{move}也差不多"),
    "ahead": Phrase("{fact}; this far ahead, {move} is about as good", "{fact}；优势已很大，{move}也差不多"),
    "behind": Phrase(
        "{fact}; this far behind, {move} is about as good", "{fact}；劣势已很大，{move}也差不多"
    ),
}
FARED = Phrase("the search puts the chance to win at {chances}%", "按推演，这一步的胜率是{chances}%")
FARED_BETTER = Phrase(
    "the search puts the chance to win at {chances}%, against {other}% for {move}",
    "按推演，这一步的胜率是{chances}%，{move}则是{other}%",
)
MOODS = {
    "would": Phrase("would", "会"),
    "could": Phrase("could", "可能会"),
    "still": Phrase("would still", "仍然会"),
}

# One, and any other number
COUNTS = {
    "last": (Phrase("the last life", "最后的生命"), Phrase("the last {count} life", "最后{count}点生命")),
    "cards": (Phrase("{count} card", "{count}张牌"), Phrase("{count} cards", "{count}张牌")),
    "cores": (Phrase("{count} core", "{count}个晶核"), Phrase("{count} cores", "{count}个晶核")),
    "spirits": (Phrase("{count} spirit", "{count}只战魂"), Phrase("{count} spirits", "{count}只战魂")),
    "attackers": (
        Phrase("{count} attacker", "{count}只攻击者"),
        Phrase("{count} attackers", "{count}只攻击者"),
    ),
    "blockers": (Phrase("{count} blocker", "{count}只防御者"), Phrase("{count} blockers", "{count}只防御者")),
}

# Facts on the board
GROUNDS = {
    "only": Phrase("it is the only move", "这是唯一可行的行动"),
    "first": Phrase("the first player's cards reach the field a turn sooner", "先手的牌能早一个回合登场"),
    "second": Phrase("the second player gets the first new core and attack", "后手先得到新的晶核，也先攻击"),
    "opener": Phrase(
        "the opening {cores} can play {card}, and keeping draws a fifth card",
        "开局的{cores}就能打出{card}，而且保留手牌能抽第五张",
    ),
    "fifth_card": Phrase(
        "keeping draws a fifth card, and a mulligan does not", "保留手牌能抽第五张，换牌则不能"
    ),
    "no_spirit": Phrase("the hand has no spirit", "手牌里没有战魂"),
    "slow": Phrase("the cheapest spirit, {card}, needs {cores}", "最便宜的战魂{card}也需要{cores}"),
    "slow.kept": Phrase(
        "the cheapest spirit, {card}, needs {cores}, but keeping draws a fifth card and a mulligan does not",
        "最便宜的战魂{card}虽然需要{cores}，但保留手牌能抽第五张，换牌则不能",
    ),
    "decked": Phrase("the opponent has no deck to start a turn with", "对手的牌库已空，回合一开始就会落败"),
    "undefended": Phrase("the opponent has no spirit", "对手没有战魂"),
    "exhausted.one": Phrase("the only opposing spirit is exhausted", "对手唯一的战魂已疲劳"),
    "exhausted.both": Phrase("both opposing spirits are exhausted", "对手的两只战魂都已疲劳"),
    "exhausted": Phrase("all {count} opposing spirits are exhausted", "对手的{count}只战魂都已疲劳"),
    "outnumbered": Phrase("{attackers} face {blockers}", "{attackers}面对{blockers}"),
    "awaken.idle": Phrase(
        "no spirit with Awaken is in this battle, so the cores can stay where they are",
        "有觉醒的战魂都不在这场战斗中，晶核不必移动",
    ),
    "awaken.top": Phrase(
        "{card} already has the cores for its top level, so Awaken adds no level",
        "{card}的晶核已够最高等级，觉醒不能再升级",
    ),
    "awaken.short": Phrase(
        "{card} is {cores} from its next level, and the other spirits can spare {spare}",
        "{card}离下一等级还差{cores}，而其他战魂富余的晶核是{spare}个",
    ),
    "short": Phrase(
        "the cheapest card in hand, {card}, needs {cores}, and only {spare} can be spared",
        "最便宜的手牌{card}需要{cores}，而富余的只有{spare}个",
    ),
    "short.none": Phrase(
        "the cheapest card in hand, {card}, needs {cores}, and none can be spared",
        "最便宜的手牌{card}需要{cores}，而晶核已没有富余",
    ),
    "no_level": Phrase(
        "the nearest level, on {card}, is {cores} away, and the reserve has {reserve}",
        "最接近升级的{card}还差{cores}，而预备区只有{reserve}个",
    ),
    "top_levels": Phrase(
        "the hand is empty, and every card has the cores for its top level",
        "手牌已出完，场上每张卡的晶核都已够最高等级",
    ),
}

# What the move does, after "this"
DEEDS = {
    "last_life": Phrase("takes the opponent's last life", "夺走对手最后的生命"),
    "all_out": Phrase("leads to an all-out attack that takes {last}", "之后全力进攻就能夺走{last}"),
    "forces": Phrase("leads to a win this turn", "能在本回合取胜"),
    "forces.with": Phrase("leads to a win this turn with {card} to follow", "配合之后的{card}能在本回合取胜"),
    "forces.now": Phrase("wins by taking the opponent's last life", "夺走对手最后的生命而获胜"),
    "takes": Phrase("takes {life} life", "夺走{life}点生命"),
    "outclasses": Phrase(
        "takes life or beats any blocker with its {bp} BP", "要么夺走生命，要么以 {bp} BP 击败防御者"
    ),
    "toll": Phrase("takes life or destroys its blocker", "要么夺走生命，要么破坏防御者"),
    "presses": Phrase("takes life or draws out a blocker", "要么夺走生命，要么引出一只防御者"),
    "destroys": Phrase("destroys {card}", "破坏{card}"),
    "trades": Phrase("trades spirits with {card}", "与{card}同归于尽"),
    "returns": Phrase("sends {card} back to the hand", "让{card}返回手牌"),
    "removes": Phrase("sends {card} off the field", "让{card}离开场上"),
    "exhausts": Phrase("exhausts {card}", "使{card}疲劳"),
    "drains": Phrase("takes {cores} off {card}", "移走{card}的{cores}"),
    "weakens": Phrase("takes {bp} BP off {card}", "让{card}减少 {bp} BP"),
    "mills": Phrase("discards {cards} from the opponent's deck", "废弃对手牌库的{cards}"),
    "mills.all": Phrase("empties the opponent's deck before their turn", "在对手的回合之前耗尽其牌库"),
    "discards": Phrase("makes the opponent discard {cards}", "让对手丢弃{cards}"),
    "marks.skip_refresh": Phrase("keeps {card} from its next refresh", "让{card}在下个恢复阶段不能恢复"),
    "marks.cannot_attack": Phrase("restricts the attacks of {card}", "限制{card}的攻击"),
    "marks.cannot_block": Phrase("restricts the blocks of {card}", "限制{card}的防御"),
    "marks.unblockable": Phrase("makes {card} harder to block", "让{card}更难被防御"),
    "marks.protected": Phrase("gives {card} protection", "让{card}受到保护"),
    "hinders.ends": Phrase("ends the opponent's attack step", "结束对手的攻击阶段"),
    "forbids": Phrase("stops spirits of {bp} BP or less from attacking", "让 {bp} BP 及以下的战魂不能攻击"),
    "hinders.taxes": Phrase("makes further attacks cost cores", "让之后的攻击都要付出晶核"),
    "lasting": Phrase("puts the effect of {card} in force", "让{card}的效果持续生效"),
    "life": Phrase("gains {life} life", "获得{life}点生命"),
    "cores": Phrase("gains {cores}", "获得{cores}"),
    "life_to_cores": Phrase("gains {cores} for going down to {life} life", "以生命降到{life}换来{cores}"),
    "recovers": Phrase("brings back {cores} already spent", "取回已用掉的{cores}"),
    "draws": Phrase("draws {cards}", "抽{cards}"),
    "finds": Phrase("adds {cards} to the hand", "把{cards}加入手牌"),
    "fetches": Phrase("adds {card} to the hand", "把{card}加入手牌"),
    "looks": Phrase("looks at {cards} of the deck", "查看牌库的{cards}"),
    "top": Phrase("leaves {card} to be drawn next", "让下一张抽到的是{card}"),
    "refreshes": Phrase("refreshes {card}", "使{card}恢复"),
    "boosts": Phrase("gives {card} {bp} more BP", "让{card}增加 {bp} BP"),
    "summons": Phrase("summons {card} at {bp} BP", "以 {bp} BP 召唤{card}"),
    "summons.tops": Phrase(
        "summons {card} at {bp} BP, over the opponent's best of {best}",
        "以 {bp} BP 召唤{card}，高于对手最强的 {best} BP",
    ),
    "places": Phrase("puts {card} and its symbol on the field", "让{card}连同它的标志登场"),
    "spirits": Phrase("makes it {spirits} to the opponent's {rivals}", "形成己方{spirits}对{rivals}只的局面"),
    "level": Phrase("raises {card} to level {level} and {bp} BP", "让{card}升到等级{level}、{bp} BP"),
    "level.tops": Phrase(
        "raises {card} to level {level} and {bp} BP, over the opponent's best of {best}",
        "让{card}升到等级{level}、{bp} BP，高于对手最强的 {best} BP",
    ),
    "level.nexus": Phrase("raises {card} to level {level}", "让{card}升到等级{level}"),
    "nears": Phrase(
        "brings {card} to {count} of the {cores} for level {level}",
        "让{card}的晶核增至{count}个（等级{level}需要{cores}）",
    ),
    "soul": Phrase("gives {card} the soul core, which an effect looks for", "让{card}带上效果所需的魂晶核"),
    "frees_soul": Phrase("lets the soul core leave {card} safely", "让魂晶核能安全地离开{card}"),
    "sets.spirit_destroyed": Phrase(
        "readies {card} for free, for when a spirit is destroyed", "免费备好{card}，等战魂被破坏时发动"
    ),
    "sets.life_lost": Phrase(
        "readies {card} for free, for when life is lost", "免费备好{card}，等生命减少时发动"
    ),
    "sets.summon_effect_resolved": Phrase(
        'readies {card} for free, for an opposing "when summoned" effect',
        "免费备好{card}，等对手的“召唤时”效果之后发动",
    ),
    "cheapens": Phrase("cuts the cost of {card} from {base} to {cost}", "把{card}的费用从{base}降到{cost}"),
    "affords": Phrase("leaves enough for {card} next", "留下足够的晶核接着使用{card}"),
    "affords.cheaper": Phrase(
        "lets {card} follow at cost {cost}, not {base}", "让{card}接着以{cost}费而非{base}费使用"
    ),
    "flash": Phrase(
        "leaves {cores} in the reserve for {card} as a flash", "在预备区留下{cores}，以便灵动使用{card}"
    ),
    "guards": Phrase(
        "leaves {blockers} to guard {life} life against {spirits}",
        "留下{blockers}，面对{spirits}守住{life}点生命",
    ),
    "guards.hand": Phrase(
        "leaves {blockers} to guard {life} life, with {cards} in the opponent's hand",
        "留下{blockers}守住{life}点生命，对手手里有{cards}",
    ),
    "guards.now": Phrase(
        "leaves {blockers} for the {attackers} still to come", "留下{blockers}应对余下的{attackers}"
    ),
    "shields": Phrase("gives up {card} to hold life at {life}", "牺牲{card}，把生命保持在{life}"),
    "shields.risks": Phrase(
        "risks {card} to hold life at {life}", "冒着失去{card}的风险，把生命保持在{life}"
    ),
    "keeps.card": Phrase("keeps {card} on the field", "保住场上的{card}"),
    "keeps.life": Phrase("holds life at {life}", "把生命保持在{life}"),
    "keeps.held": Phrase("saves {card} for later", "把{card}留到以后"),
    "keeps.burst": Phrase("keeps {card} set for later", "让{card}继续盖放"),
    "keeps.drop": Phrase("keeps {card} at its level", "保住{card}的等级"),
    "keeps.spent": Phrase("spends no core", "不花费晶核"),
}

# What the other move costs, after its name
COSTS = {
    "loses.game": Phrase("{would} lose the game", "{would}输掉对局"),
    "loses.turn": Phrase("{would} lose the game to this turn's attacks", "{would}在本回合的攻击下落败"),
    "idle": Phrase("{would} do nothing now", "现在不{would}有任何效果"),
    "loses.life": Phrase("{would} drop life to {life}", "生命{would}降到{life}"),
    "loses.card": Phrase("{would} lose {card}", "{would}失去{card}"),
    "loses.trade": Phrase("{would} lose {card} in a trade", "{would}让{card}与对方同归于尽"),
    "pays.card": Phrase("{would} give up {card} to pay", "{would}因支付费用而失去{card}"),
    "pays.level": Phrase("{would} lower the level of {card}", "{card}的等级{would}下降"),
    "pays.cores": Phrase("{would} spend {cores}", "{would}花掉{cores}"),
    "loses.gifts": Phrase(
        "{would} give the opponent {cores} for the life it takes", "夺走生命的同时{would}让对手得到{cores}"
    ),
    "loses.priced_out": Phrase(
        "{would} leave too few spare cores for {card}", "{would}因富余的晶核不够而无法使用{card}"
    ),
}

MOVES = {
    "play": Phrase("playing {card}", "打出{card}"),
    "play.first": Phrase("playing {card} first", "先打出{card}"),
    "use": Phrase("using {card}", "使用{card}"),
    "set": Phrase("setting {card}", "盖放{card}"),
    "move": Phrase("moving cores to {card}", "把晶核移到{card}上"),
    "move.reserve": Phrase("moving cores to the reserve", "把晶核移到预备区"),
    "attack": Phrase("attacking with {card}", "用{card}攻击"),
    "block": Phrase("blocking with {card}", "用{card}防御"),
    "awaken": Phrase("awakening {card}", "觉醒{card}"),
    "choose": Phrase("choosing {card}", "选择{card}"),
    "choose.none": Phrase("choosing none", "什么都不选"),
    "cores": Phrase("choosing other cores", "选别的晶核"),
    "order": Phrase("another order", "换个顺序"),
    "amount": Phrase("choosing {amount}", "选择{amount}"),
    "mode": Phrase("option {amount}", "选第{amount}项"),
    "yes": Phrase("accepting", "接受"),
    "no": Phrase("declining", "拒绝"),
    "end.main": Phrase("ending the main step", "结束主要阶段"),
    "end.attack": Phrase("holding back", "不再攻击"),
    "take": Phrase("not blocking", "不防御"),
    "pass": Phrase("passing", "放弃"),
    "burst": Phrase("using the burst", "发动爆裂"),
    "keep": Phrase("keeping the hand", "保留手牌"),
    "mulligan": Phrase("a mulligan", "换牌"),
    "first": Phrase("going first", "先手"),
    "second": Phrase("going second", "后手"),
}
