"""What happened, as lines of the log. A key is an event's kind, with its detail where that changes the words.

In English `{cores}` is "1 core" or "2 cores", and `{cards}` the names, or "2 cards" where they are hidden.
"""

from battlespirits.text.phrase import Phrase

EVENTS: dict[str, Phrase] = {
    "turn": Phrase("Turn {amount}: {player}", "第{amount}回合：{player}"),
    "step.setup": Phrase("{player} goes first.", "{player}先手。"),
    "kept": Phrase("{player} keeps the opening hand.", "{player}保留手牌。"),
    "mulliganed": Phrase("{player} takes a mulligan.", "{player}选择换牌。"),
    "drew": Phrase("{player} draws {cards}.", "{player}抽了{cards}。"),
    "viewed": Phrase("{player} looks at {cards} from the deck.", "{player}查看了牌库顶的{cards}。"),
    "revealed": Phrase("{player} reveals {cards}.", "{player}展示了{cards}。"),
    "discarded": Phrase("{player}'s deck loses {cards}.", "{player}从牌库顶弃掉了{cards}。"),
    "discarded.hand": Phrase("{player} discards {cards}.", "{player}弃掉了手牌{cards}。"),
    "shown": Phrase("{player} shows {cards} from the hand.", "{player}展示了手牌中的{cards}。"),
    "shown.burst": Phrase("{player} shows the set burst, {cards}.", "{player}展示了盖放的爆裂{cards}。"),
    "added.deck": Phrase("{player} takes {cards} into the hand.", "{player}将{cards}加入手牌。"),
    "added.trash": Phrase("{player} takes {cards} back from the trash.", "{player}从废弃区取回{cards}。"),
    "put_back.top": Phrase("{player} puts {cards} on top of the deck.", "{player}将{cards}放回牌库顶。"),
    "put_back.bottom": Phrase("{player} puts {cards} under the deck.", "{player}将{cards}放到牌库底。"),
    "summoned": Phrase(
        "{player} summons {cards} for {amount}: level {level}, {bp} BP.",
        "{player}支付{amount}费召唤{cards}：等级{level}，BP {bp}。",
    ),
    "summoned.token": Phrase(
        "{player} summons {cards}: level {level}, {bp} BP.",
        "{player}召唤{cards}：等级{level}，BP {bp}。",
    ),
    "placed": Phrase(
        "{player} places {cards} for {amount}: level {level}.",
        "{player}支付{amount}费放置{cards}：等级{level}。",
    ),
    "used.hand": Phrase("{player} uses {cards} for {amount}.", "{player}支付{amount}费使用{cards}。"),
    "used.burst": Phrase(
        "{player} pays {amount} for the other effect of {cards}.",
        "{player}支付{amount}费发动{cards}的魔法效果。",
    ),
    "burst_set": Phrase("{player} sets {cards} as a burst.", "{player}将{cards}设置为爆裂。"),
    "burst_replaced": Phrase("{player} trashes the old burst, {cards}.", "{player}废弃了原有的爆裂{cards}。"),
    "burst": Phrase("{player} activates a burst: {cards}!", "{player}发动爆裂：{cards}！"),
    "triggered": Phrase("{player}'s {cards} triggers.", "{player}的{cards}效果触发。"),
    "triggered.keyword": Phrase("{player}'s {cards}: {keyword}.", "{player}的{cards}：{keyword}。"),
    "activated": Phrase("{player} uses an effect of {cards}.", "{player}发动{cards}的效果。"),
    "activated.keyword": Phrase("{player} uses {keyword}: {cards}.", "{player}发动{cards}的{keyword}。"),
    "ascended": Phrase("Given up for Ascend: {player}'s {cards}.", "{player}的{cards}被用于转召。"),
    "linked": Phrase(
        "{player} links {first} to {last}: now {bp} BP.", "{player}将{first}链接到{last}：BP 现为 {bp}。"
    ),
    "soul_paid": Phrase("{player} spends the soul core.", "{player}支付了魂晶核。"),
    "cores_moved": Phrase(
        "{player} moves {cores} to {cards}: {state}.", "{player}将{cores}移到{cards}上：{state}。"
    ),
    "cores_moved.reserve": Phrase("{player} moves {cores} to the reserve.", "{player}将{cores}移到预备区。"),
    "awakened": Phrase(
        "{player} awakens {cards} with {cores}: {state}.", "{player}用{cores}觉醒{cards}：{state}。"
    ),
    "cores_gained.reserve": Phrase("{player} gains {cores}.", "{player}获得{cores}。"),
    "cores_gained.spent": Phrase("{player} gains {spent}.", "{player}获得{spent}。"),
    "cores_recovered": Phrase("{player} gets {spent} back.", "{player}收回{spent}。"),
    "cores_added": Phrase(
        "{player}'s {cards} gains {cores}: {state}.", "{player}的{cards}获得{cores}：{state}。"
    ),
    "cores_removed.reserve": Phrase(
        "{player}'s {cards} loses {cores} to the reserve.", "{player}的{cards}上的{cores}被移到预备区。"
    ),
    "cores_removed.spent": Phrase(
        "{player}'s {cards} loses {cores}, now spent.", "{player}的{cards}上的{cores}被移到废弃区。"
    ),
    "cores_removed.void": Phrase(
        "{player}'s {cards} loses {cores} to the void.", "{player}的{cards}上的{cores}被移到虚空。"
    ),
    "cores_removed.life": Phrase(
        "{player}'s {cards} gives up {cores} for life.", "{player}的{cards}上的{cores}被移到生命区。"
    ),
    "cores_taken": Phrase("{player} takes {cores} off {cards}.", "{player}从{cards}上取下{cores}。"),
    "cores_taken.drop": Phrase(
        "{player} takes {cores} off {cards}: level {detail} to {level}.",
        "{player}从{cards}上取下{cores}：等级{detail}→{level}。",
    ),
    "cores_shifted.spent": Phrase("{player} spends {cores}.", "{player}的{cores}被移到废弃区。"),
    "cores_shifted.void": Phrase("{player} loses {cores} to the void.", "{player}的{cores}被移到虚空。"),
    "cores_shifted.reserve": Phrase(
        "{player} moves {cores} to the reserve.", "{player}将{cores}移到预备区。"
    ),
    "life_gained": Phrase(
        "{player} gains {amount} life: now {level}.", "{player}获得{amount}点生命，现为{level}点。"
    ),
    "exhausted": Phrase("Exhausted: {player}'s {cards}.", "{player}的{cards}变为疲劳。"),
    "refreshed": Phrase("{player} refreshes {cards}.", "{player}恢复了{cards}。"),
    "bp_changed": Phrase(
        "{player}'s {cards} gets {amount:+} BP: now {bp}.", "{player}的{cards} BP {amount:+}，现为 {bp}。"
    ),
    "marked": Phrase(
        "{player}'s {cards} is under an effect {until}.", "{player}的{cards}{until}受到持续效果的影响。"
    ),
    "marked.protected": Phrase(
        "{player}'s {cards} is protected {until}.", "{player}的{cards}{until}受到保护。"
    ),
    "marked.cannot_attack": Phrase(
        "{player}'s {cards} cannot attack {until}.", "{player}的{cards}{until}不能攻击。"
    ),
    "marked.cannot_block": Phrase(
        "{player}'s {cards} cannot block {until}.", "{player}的{cards}{until}不能防御。"
    ),
    "marked.unblockable": Phrase(
        "Blocks against {player}'s {cards} are restricted {until}.",
        "对{player}的{cards}的防御{until}受到限制。",
    ),
    "marked.unselectable": Phrase(
        "{player}'s {cards} is shielded from selection {until}.", "对{player}的{cards}的选择{until}受到限制。"
    ),
    "marked.top_level": Phrase(
        "{player}'s {cards} is at its highest level {until}.", "{player}的{cards}{until}视为最高等级。"
    ),
    "marked.level": Phrase(
        "{player}'s {cards} has a set level {until}.", "{player}的{cards}{until}视为指定的等级。"
    ),
    "marked.spirit": Phrase("{player}'s {cards} is a spirit {until}.", "{player}的{cards}{until}视为战魂。"),
    "marked.skip_refresh": Phrase(
        "{player}'s {cards} will miss its next refresh step.", "{player}的{cards}在下个恢复阶段不会恢复。"
    ),
    "gained": Phrase(
        "{player}'s {cards} gains {keyword} {until}.", "{player}的{cards}{until}获得{keyword}。"
    ),
    "lasting": Phrase(
        "An effect of {player}'s {cards} is now in force.", "{player}的{cards}的效果开始生效。"
    ),
    "replaced": Phrase("{player}'s {cards} escapes destruction.", "{player}的{cards}免于被破坏。"),
    "step_ended": Phrase("An effect ends {player}'s attack step.", "{player}的攻击阶段因效果而结束。"),
    "attacks_forbidden": Phrase(
        "Spirits of {amount} BP or less cannot attack {until}.", "{until} BP {amount} 及以下的战魂不能攻击。"
    ),
    "attacks_taxed": Phrase(
        "Each attack {until} costs {player} {cores} from the attacker.",
        "{until}{player}每次攻击都要从攻击的战魂上移走{cores}。",
    ),
    "attacked": Phrase("{player} attacks with {cards} ({bp} BP).", "{player}用{cards}攻击（BP {bp}）。"),
    "blocked": Phrase("{player} blocks with {cards} ({bp} BP).", "{player}用{cards}防御（BP {bp}）。"),
    "unblocked": Phrase("{player} does not block.", "{player}不防御。"),
    "compared": Phrase(
        "{first} {bp} BP against {last} {amount} BP.", "{first} BP {bp} 对 {last} BP {amount}。"
    ),
    "compared.cost": Phrase(
        "By cost: {first} {bp} against {last} {amount}.", "比较费用：{first} {bp} 对 {last} {amount}。"
    ),
    "survived": Phrase(
        "{player}'s {cards} is protected, and unharmed.", "{player}的{cards}受到保护，安然无恙。"
    ),
    "life_lost": Phrase(
        "{player} loses {amount} life: {level} left.", "{player}失去{amount}点生命，剩余{level}点。"
    ),
    "destroyed": Phrase("{player}'s {cards} is destroyed.", "{player}的{cards}被破坏。"),
    "destroyed.bp": Phrase(
        "{player}'s {cards} has no BP left, and is destroyed.", "{player}的{cards} BP 归零，被破坏。"
    ),
    "destroyed.cores": Phrase(
        "{player}'s {cards} is short of cores, and is destroyed.", "{player}的{cards}晶核不足，被破坏。"
    ),
    "destroyed.self": Phrase(
        "{player}'s {cards} is short of cores, and self-destructs.", "{player}的{cards}晶核不足而自毁。"
    ),
    "rescued": Phrase(
        "{player}'s {cards} goes to the hand instead of the trash.",
        "{player}的{cards}回到手牌，不进入废弃区。",
    ),
    "returned": Phrase("{player}'s {cards} returns to the hand.", "{player}的{cards}回到手牌。"),
    "sent.top": Phrase("{player}'s {cards} goes on top of the deck.", "{player}的{cards}被放到牌库顶。"),
    "sent.bottom": Phrase("{player}'s {cards} goes under the deck.", "{player}的{cards}被放到牌库底。"),
    "sent.trash": Phrase("{player}'s {cards} goes to the trash.", "{player}的{cards}被放入废弃区。"),
    "returned.token": Phrase("{player}'s {cards} leaves the game.", "{player}的{cards}离开对局。"),
    "sent.token": Phrase("{player}'s {cards} leaves the game.", "{player}的{cards}离开对局。"),
}

# By an event's `until`.
UNTIL: dict[str, Phrase] = {
    "": Phrase("this turn", "本回合"),
    "battle": Phrase("in this battle", "本场战斗中"),
    "step": Phrase("in this step", "本阶段"),
    "next_turn": Phrase("until the opponent's next turn ends", "在对手的下个回合结束前"),
}
FOR_NOW = Phrase("for now", "暂时")

# The result is worded apart, and the board shows the step.
UNSPOKEN = ("step", "shuffled", "game_over")

RESULTS: dict[str, Phrase] = {
    "life": Phrase("{winner} wins: {loser} has no life left.", "{winner}获胜：{loser}的生命归零。"),
    "deck": Phrase("{winner} wins: {loser}'s deck ran out.", "{winner}获胜：{loser}的牌库耗尽。"),
    "concession": Phrase("{winner} wins by concession: {loser} conceded.", "{winner}获胜：{loser}认输。"),
}
DRAWS: dict[str, Phrase] = {
    "life": Phrase("The game is a draw: neither player has life left.", "平局：双方的生命同时归零。"),
    "loop": Phrase("The game is a draw: effects repeat without end.", "平局：效果陷入了无限循环。"),
}
# For a reason that only a later release knows.
OTHER_WIN = Phrase("{winner} wins against {loser}.", "{winner}获胜，{loser}落败。")
OTHER_DRAW = Phrase("The game is a draw.", "平局。")

RUNNING: dict[str, Phrase] = {
    "bp": Phrase("{target}: {amount:+} BP ({source})", "{target}：BP {amount:+}（{source}）"),
    "protected": Phrase("{target}: protected ({source})", "{target}：受到保护（{source}）"),
    "cannot_attack": Phrase("{target}: cannot attack ({source})", "{target}：不能攻击（{source}）"),
    "cannot_block": Phrase("{target}: cannot block ({source})", "{target}：不能防御（{source}）"),
    "top_level": Phrase("{target}: at its highest level ({source})", "{target}：视为最高等级（{source}）"),
    "link": Phrase("{target}: linked with {source}", "{target}：与{source}链接"),
    "level": Phrase("{target}: at level {amount} ({source})", "{target}：视为等级{amount}（{source}）"),
    "spirit": Phrase("{target}: is a spirit ({source})", "{target}：视为战魂（{source}）"),
    "keyword": Phrase("{target}: has gained a keyword ({source})", "{target}：获得关键词（{source}）"),
    "unblockable": Phrase("{target}: blocks restricted ({source})", "{target}：对它的防御受限（{source}）"),
    "unselectable": Phrase(
        "{target}: selection restricted ({source})", "{target}：对它的选择受限（{source}）"
    ),
    "used": Phrase("{source}: has used a limited effect", "{source}：已使用限次效果"),
    "raided": Phrase("{target}: has used Raid", "{target}：已使用强袭"),
    "drained": Phrase("{target}: short of cores ({source})", "{target}：晶核不足（{source}）"),
    "forbid_attacks": Phrase(
        "No attacks at {amount} BP or less ({source})", "BP {amount} 及以下不能攻击（{source}）"
    ),
    "tax_attacks": Phrase("Attacking costs {cores} ({source})", "攻击须移走{cores}（{source}）"),
}
OTHER_RUNNING = Phrase("An effect of {source}", "{source}的效果")
QUOTING = Phrase('{what}: "{text}"', "{what}：“{text}”")
OTHER_ON = Phrase("{target}: under an effect ({source})", "{target}：受效果影响（{source}）")

PLAYER = Phrase("Player {number}", "玩家{number}")
BOT = Phrase("{strength} bot", "电脑（{strength}）")
NUMBERED = Phrase("{name} {number}", "{name}{number}")
OWNED = Phrase("{player}'s {card}", "{player}的{card}")
COPY = Phrase("{card} #{copy}", "{card}#{copy}")
AND = Phrase(", ", "、")
ONE_CARD = Phrase("a card", "1张牌")
CARDS = Phrase("{count} cards", "{count}张牌")
ONE_CORE = Phrase("1 core", "1个晶核")
CORES = Phrase("{count} cores", "{count}个晶核")
ONE_SPENT = Phrase("1 spent core", "1个废弃区晶核")
SPENT = Phrase("{count} spent cores", "{count}个废弃区晶核")
SOUL_CORE = Phrase("the soul core", "魂晶核")
WITH_SOUL = Phrase("{cores} and the soul core", "{cores}和魂晶核")
LEVEL = Phrase("level {level}", "等级{level}")
LEVEL_BP = Phrase("level {level}, {bp} BP", "等级{level}，BP {bp}")
