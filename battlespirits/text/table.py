"""What the table says while a game is played."""

from battlespirits.text.phrase import Phrase

# Keys that have a name, and what keys do, for the bottom line.
SPACE = Phrase("Space", "空格")
BACKSPACE = Phrase("Bksp", "退格")
ARROWS = Phrase("Arrows", "方向键")
IN_HAND = Phrase("hand", "手牌")
LAID_OUT = Phrase("cards", "选牌")
OWN_FIELD = Phrase("your field", "己方场上")
OTHER_FIELD = Phrase("their field", "对方场上")
AREAS = Phrase("areas", "切换区域")
PICK = Phrase("pick", "选牌")
LOOK_AROUND = Phrase("look", "查看")
PLAY = Phrase("play", "打出")
PLAYS = {"spirit": Phrase("summon", "召唤"), "nexus": Phrase("place", "放置"), "magic": Phrase("use", "使用")}
PAY = Phrase("pay", "支付")
CORES = Phrase("cores", "晶核")
CARD = Phrase("card", "详情")
LEVEL = Phrase("level", "等级")
ONE_CORE = Phrase("core", "晶核")
SOUL = Phrase("soul", "魂晶核")
SOURCES = Phrase("sources", "来源")
PAY_OR_PLACE = Phrase("pay/place", "支付/放置")
CONFIRM = Phrase("confirm", "确认")
GO_AHEAD = Phrase("go ahead", "继续")
KEEP = Phrase("keep", "保留")
MULLIGAN = Phrase("mulligan", "换牌")
GO_FIRST = Phrase("go first", "先手")
GO_SECOND = Phrase("go second", "后手")
FIRST_TURN = Phrase(
    "The first turn has no new core and no attack. Mulligans come next.",
    "第一个回合不增加晶核，也不能攻击。之后双方换牌。",
)
END_STEP = Phrase("end step", "结束阶段")
END_TURN = Phrase("end turn", "结束回合")
ATTACK = Phrase("attack", "攻击")
WITH_ALL = Phrase("with all", "全体攻击")
STOP_CHARGING = Phrase("stop attacking", "停止攻击")
BLOCK = Phrase("block", "防御")
TAKE = Phrase("take the hit", "不防御")
ASCEND = Phrase("Ascend", "转召")
USE = Phrase("use", "发动")
HAS_EFFECT = Phrase("effect", "可发动")
OTHER_PRICE = Phrase("price", "费用")
AS_THEY_LIE = Phrase("as they lie", "按现有顺序")
AWAKEN = Phrase("Awaken", "觉醒")
PASS = Phrase("pass", "放弃")
BOTH_PASS = Phrase("both pass", "双方放弃")
PASS_TURN = Phrase("pass all turn", "本回合都放弃")
STOP_PASSING = Phrase("stop passing", "恢复询问")
ACTS = Phrase("{name} acts", "{name}行动")
PASSES_THEN = Phrase("{first} passes, {name} acts", "{first}放弃，{name}行动")
CANNOT_ACCEPT = Phrase("No: you cannot do that now", "否：现在无法这样做")
DECLINE = Phrase("no", "不用")
NONE = Phrase("none", "不选")
TOGGLE = Phrase("pick/drop", "选中/取消")
LEAVE_IT = Phrase("leave it", "不发动")
LOOK = Phrase("look", "查看")
SHOW_HAND = Phrase("show {name}'s hand", "显示{name}的手牌")
LOOKS_INSTEAD = Phrase("{name} looks instead", "改由{name}查看")
HAND = Phrase("hand", "看手牌")
HANDS = Phrase("hands", "手牌")
HIDE = Phrase("hide", "隐藏")
UNDO = Phrase("undo", "撤销")
HINT = Phrase("hint", "提示")
FOLLOW = Phrase("do it", "照做")
MENU = Phrase("menu", "菜单")
HELP = Phrase("help", "帮助")
LOG = Phrase("log", "记录")
TRASH = Phrase("trash", "废弃区")
PACE = Phrase("pace", "速度")
PAUSE = Phrase("pause", "暂停")
GO_ON = Phrase("go on", "继续")
REMATCH = Phrase("rematch", "再来一局")
REPLAY = Phrase("watch the replay", "观看回放")
LEAVE = Phrase("leave", "离开")
RULEBOOK = Phrase("the full rules", "完整规则")

# Secrets
HAND_SHOWING = Phrase("{name}'s hand is showing", "正在显示{name}的手牌")
BOTH_WATCH = Phrase("both may watch", "双方均可观看")
LOOK_AWAY = Phrase("{name}, look away", "{name}，请回避")
THEN_TAB = Phrase("{name}, press Tab to see your cards.", "{name}，按 Tab 查看你的牌。")
GATES = {
    "first": Phrase("See your hand, and choose who starts.", "查看起始手牌，然后决定谁先手。"),
    "mulligan": Phrase("Your opening hand is ready.", "你的起始手牌已经发好。"),
    "main": Phrase("It is your main step.", "现在是你的主要阶段。"),
    "flash": Phrase("Flash window: look, then act or pass.", "灵动时机：先看手牌，再行动或放弃。"),
    "burst": Phrase("Look at your burst, then decide.", "先查看你的爆裂，再做决定。"),
    "hand": Phrase("Look at your hand, then use an effect or pass.", "先看手牌，再发动效果或放弃。"),
}
SECRET_CHOICE = Phrase("{card}: a choice among hidden cards.", "{card}：需要从未公开的牌中选择。")
JUST_LOOKING = Phrase(
    "Your hand and your burst. Looking decides nothing.", "这是你的手牌和爆裂。查看不会做出任何决定。"
)
SHARED_FLASH = Phrase(
    "Flash window: a Flash effect, Swift or Awaken, anyone?", "灵动时机：有人要使用灵动效果、神速或觉醒吗？"
)
LAST_FLASH = Phrase("Flash window: act, or pass and close it.", "灵动时机：行动，或放弃并结束这次灵动时机。")
BLUFF = Phrase(
    "Acting opens your hand first, and you may still pass.", "选择行动会先打开你的手牌，看过之后仍可放弃。"
)
LOOK_FIRST = Phrase(
    "Press Tab to look at your burst, or 0 to leave it set.", "按 Tab 查看你的爆裂，或按 0 不发动。"
)
LOOK_AT_HAND = Phrase("Press Tab to look at your hand, or 0 to pass.", "按 Tab 查看你的手牌，或按 0 放弃。")
HAND_THEN_BURST = Phrase("{name}'s hand, and last the set burst", "{name}的手牌，最后一张是盖放的爆裂")
OPEN_CARDS = Phrase("The cards are open. Looking decides nothing.", "双方明牌。查看不会做出任何决定。")
OWN_HAND = Phrase("your hand", "自己的手牌")
THEIR_CARDS = Phrase("their cards", "对方的牌")

# Playing cards
YOU_GO_FIRST = Phrase("You go first. Cheap spirits make a good start.", "你是先手。起手有低费战魂较好。")
YOU_GO_SECOND = Phrase("You go second. Cheap spirits make a good start.", "你是后手。起手有低费战魂较好。")
LOSES_LEVEL = Phrase("costs a level", "会使战魂降级")
LOSES_CARD = Phrase("costs a card", "会使战魂自毁")
ONLY_SET = Phrase("set only", "只能设置")
NOTHING_PLAYABLE = Phrase("You have nothing to play now.", "你现在没有可以打出的牌。")
CAN_BE_SET = Phrase("It can be set as your burst, for free.", "可以免费设置为爆裂。")
EDIT_CORES = Phrase(
    "Enter moves cores on or off it, to change its level.", "按 Enter 增减它的晶核，改变等级。"
)
CAN_AWAKEN = Phrase(
    "Awaken: Enter moves cores onto it from your other spirits.",
    "觉醒：按 Enter 把其他战魂的晶核移到它上面。",
)
CAN_USE = Phrase("It has an effect that you can use now: press Enter.", "它有现在可以发动的效果：按 Enter。")
DO_WHAT = Phrase("{card}: what will you do?", "{card}：要做什么？")
CHANGE_CORES = Phrase("Move cores on or off it", "增减它的晶核")
ASCEND_WITH = Phrase("Ascend uses {cards}.", "用{cards}转召。")
ASCEND_CHOICE = Phrase(
    "Ascend uses {cards} (choice {place} of {count}).", "用{cards}转召（第{place}种，共{count}种）。"
)
SOUL_MATTERS = Phrase(
    "Paying with the soul core makes a difference: press *.", "支付魂晶核会有不同的效果：按 *。"
)
USE_HOW = Phrase("{card}: how will you play it?", "{card}：要怎样使用？")
REPLACES = Phrase("{option}; {card} goes to the trash", "{option}；{card}进入废弃区")
NOTHING_PLAYED = Phrase(
    "You have played nothing this turn. End the main step?", "你本回合还没有出牌。要结束主要阶段吗？"
)
IN_VAIN = Phrase("(does nothing now) {option}", "（现在没有效果）{option}")
NO_SUCH_CARD = Phrase("No card here has the number {number}.", "这里没有编号为 {number} 的牌。")
SURE = Phrase("{losses}. Go ahead?", "{losses}。确定吗？")
SUMMARY = Phrase("{what}: {result}", "{what}：{result}")
FROM_FIELD = Phrase("Takes {cores}.", "取用{cores}。")
NO_MORE_CORES = Phrase("You have too few cores for that.", "你的晶核不够。")
TOP_LEVEL = Phrase("That is its highest level.", "已经是最高等级。")
LOWEST_LEVEL = Phrase("That is its lowest level.", "已经是最低等级。")
SOUL_STAYS = Phrase("There is no other way to use the soul core here.", "魂晶核在这里没有别的用法。")

# Cores
CORES_ON = Phrase("Cores on {card}: {cores}, level {level}.", "{card}上有{cores}，等级{level}。")
NEXT_LEVEL = Phrase("Level {level} needs {cores}.", "等级{level}需要{cores}。")
NO_CORES_LEFT = Phrase("It has no core to give.", "它上面已经没有晶核了。")
RESERVE_SHORT = Phrase(
    "The reserve is {cores} short: take the rest from your field.", "预备区还差{cores}，请从己方场上补足。"
)
WHICH_CORES = Phrase("Which cores?", "使用哪些晶核？")
MOVE_ONTO = Phrase("Move cores to {card}", "将晶核移到{card}")
AWAKEN_CARD = Phrase("Awaken {card}", "觉醒{card}")
PAY_FOR = Phrase("Pay for {card}", "为{card}支付费用")
RESERVE = Phrase("Reserve", "预备区")
SPENT = Phrase("Spent cores", "废弃区")
SOUL_CORE = Phrase("Soul core ({place})", "魂晶核（{place}）")
HOLDS = Phrase("has {count}", "有{count}个")
COLUMNS = {"pay": Phrase("pay", "支付"), "place": Phrase("place", "放置"), "move": Phrase("move", "移动")}

# Battle
PICK_ATTACKER = Phrase("Pick a spirit by its number, then press Enter.", "按数字选择战魂，再按 Enter。")
NO_ATTACKER = Phrase(
    "None of your spirits can attack. 0 ends the turn.", "你没有可以攻击的战魂。按 0 结束回合。"
)
NO_ATTACK_YET = Phrase(
    "You have not attacked this turn. End it anyway?", "你本回合还没有攻击。仍要结束回合吗？"
)
ATTACK_WITH_ALL = Phrase(
    "Attack with all {count} in turn, until the opponent does anything? {cards}.",
    "要让{count}只战魂（{cards}）依次攻击吗？对手一有行动就会停下。",
)
NO_BLOCKER = Phrase("None of your spirits can block.", "你没有可以防御的战魂。")
AS_THINGS_STAND = Phrase("As things stand, {result}", "按目前的情况，{result}")
IF_UNBLOCKED = Phrase("Without a block, {result}.", "若不防御，{result}。")
OUTCOMES = {
    "wins": Phrase("wins", "能赢"),
    "loses": Phrase("loses", "会输"),
    "both": Phrase("both die", "同归于尽"),
    "neither": Phrase("holds", "能挡住"),
}
CURSED = Phrase("cursed", "会遭咒击")

# Choices
TRAYS = {
    "deck": Phrase("From the top of the deck", "牌库顶的牌"),
    "trash": Phrase("From the trash", "废弃区的牌"),
    "hand": Phrase("Cards to choose from", "可选的牌"),
}
WASTED = Phrase("! It would do nothing to this card.", "! 对这张卡不会有任何效果。")
PICKED = Phrase("Picked {count} of {most}.", "已选{count}张，共可选{most}张。")
PICKED_COST = Phrase(
    "Picked {count}, costing {cost} of {most}.", "已选{count}张，费用合计{cost}，上限{most}。"
)
PICKED_BP = Phrase("Picked {count}, with {bp} BP of {most}.", "已选{count}张，BP 合计{bp}，上限{most}。")

# The bot
THINKING = Phrase("is playing...", "正在行动……")
PAUSED = Phrase("Paused.", "已暂停。")
PASSING = Phrase("Passing this turn's flash windows.", "本回合的灵动时机将自动放弃。")
CHARGING = Phrase("Attacking with all.", "正在全体攻击。")
PACE_NOW = Phrase("Bot pace: {pace}", "电脑速度：{pace}")
HINT_COMING = Phrase("Looking for a good move...", "正在思考怎么打……")
HINT_IS = Phrase("Hint: {move}", "提示：{move}")

# Notices
REPEATED = Phrase(
    "A doubled key was ignored. If you meant it, press it again.",
    "连按的键已忽略。如果确实需要，请再按一次。",
)
UNDONE = Phrase("Undone.", "已撤销。")
NO_UNDO = Phrase(
    "Nothing to undo: a move is final once a card is seen or the opponent is asked.",
    "无法撤销：有人看到了新的牌或对手已被询问，此前的行动就不能收回。",
)
LOW_DECKS = Phrase(
    "Your deck has {yours} left, theirs {theirs}. A turn that starts with none is a loss.",
    "你的牌库只剩{yours}张，对手只剩{theirs}张。回合开始时牌库为空就会输。",
)
LOW_DECK = Phrase(
    "{name}'s deck is down to {count}. A turn that starts with none is a loss.",
    "{name}的牌库只剩{count}张。回合开始时牌库为空就会输。",
)

# The game's menu, and its end
GAME_MENU = Phrase("Game menu", "对局菜单")
SAVES_ITSELF = Phrase("The game is saved after every move.", "每一步之后，对局都会自动保存。")
NOT_SAVED = Phrase("This game is not being saved.", "本局没有保存。")
BACK_TO_GAME = Phrase("Back to the game", "返回对局")
WHOLE_LOG = Phrase("The whole log", "完整记录")
TRASHES = Phrase("Both trashes", "双方的废弃区")
KEYS_AND_RULES = Phrase("Keys and rules", "按键与规则")
CONCEDE = Phrase("Concede", "认输")
SAVE_AND_LEAVE = Phrase("Save and leave", "保存并离开")
LEAVE_TABLE = Phrase("Leave the table", "离开牌桌")
LEAVE_UNSAVED = Phrase("Leave without saving", "不保存，直接离开")
GIVE_UP = Phrase("Conceding ends the game, and cannot be undone.", "认输会结束对局，而且无法撤销。")
CONCEDES = Phrase("{name} concedes", "{name}认输")
PLAY_ON = Phrase("Play on", "继续对局")
WINS = Phrase("{name} wins!", "{name}获胜！")
A_DRAW = Phrase("A draw", "平局")
AFTER_TURNS = Phrase("The game ended in turn {turn}.", "对局在第{turn}回合结束。")
WHAT_NEXT = Phrase("What next?", "接下来做什么？")
EASY_GAME = Phrase("easy game", "对战简单电脑")
PLAY_EASY = Phrase("A whole game against the easy bot, with starters", "用预组牌组与简单电脑完整对战一局")
ANOTHER = Phrase("Another game?", "再来一局吗？")
