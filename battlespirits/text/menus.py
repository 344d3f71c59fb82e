"""The words of the menus, and of the parts that all screens share."""

from battlespirits.text.phrase import Phrase

TOO_SMALL = Phrase(
    "This window is {now}. Make it at least {least} to carry on.",
    "窗口目前是{now}，请放大到至少{least}以继续。",
)

# What keys do, for the bottom line.
MOVE = Phrase("move", "移动")
CHOOSE = Phrase("choose", "选择")
SCROLL = Phrase("scroll", "滚动")
PAGE = Phrase("next page", "下一页")
BACK = Phrase("back", "返回")

YES = Phrase("Yes", "是")
NO = Phrase("No", "否")

CHANGE = Phrase("change", "更改")
TYPE = Phrase("type", "输入")
DONE = Phrase("done", "完成")
CANCEL = Phrase("cancel", "取消")
CARRY_ON = Phrase("Carry on", "继续")

# The first screen

TAGLINE = Phrase("the trading card game, in your terminal", "战斗之魂：终端里的集换式卡牌游戏")
UNOFFICIAL = Phrase("An unofficial fan project, version {version}", "非官方的爱好者作品，版本 {version}")
NEWCOMER = Phrase(
    "New to the game? Press {key} for a guided game of five minutes.",
    "第一次玩？按 {key} 开始五分钟的教学对局。",
)
QUIT = Phrase("quit", "退出")
NEEDS_TERMINAL = Phrase(
    "The menu needs a terminal. Try `battlespirits play --plain`, or `battlespirits --help`.",
    "菜单需要在终端里运行。可以试试 `battlespirits play --plain` 或 `battlespirits --help`。",
)

PUZZLES = Phrase("Puzzles", "残局挑战")
TWO_PLAYERS = Phrase("Two players", "双人对战")
AGAINST_BOT = Phrase("Against the bot", "对战电脑")
RESUME = Phrase("Resume a game", "继续对局")
REPLAYS = Phrase("Replays & results", "对局回放与战绩")
COLLECTION = Phrase("Cards and decks", "卡牌与牌组")
HOW_TO_PLAY = Phrase("How to play", "玩法说明")
SETTINGS = Phrase("Settings", "设置")
LEAVE = Phrase("Quit", "退出")

BLURBS: dict[Phrase, Phrase] = {
    PUZZLES: Phrase("find the way to win this turn", "找出本回合获胜的办法"),
    TWO_PLAYERS: Phrase("share this keyboard with a friend", "和朋友共用一个键盘"),
    AGAINST_BOT: Phrase("easy, normal or hard", "简单、普通或困难"),
    RESUME: Phrase("every game saves itself", "每局都会自动保存"),
    REPLAYS: Phrase("watch again, play on, see who is ahead", "重看对局、接着玩，或看看谁领先"),
    COLLECTION: Phrase("look cards up, and build your own deck", "查询卡牌，构筑自己的牌组"),
    HOW_TO_PLAY: Phrase("a guided first game, and the rules", "教学对局和完整规则"),
    SETTINGS: Phrase("language, drawing, the bot's pace", "语言、显示样式、电脑速度"),
}

# A language goes by its own name, for those who cannot read the other.
LANGUAGES = {"en": "English", "zh": "中文"}
SWITCH_TO = {"en": "switch to English", "zh": "切换到简体中文"}

# Settings

LANGUAGE = Phrase("Language", "语言")
DRAWING = Phrase("Drawing", "显示样式")
DRAWINGS = {False: Phrase("Lines and shapes", "线条和图形"), True: Phrase("ASCII only", "仅 ASCII 字符")}
DRAWING_HELP = Phrase(
    "Choose ASCII if borders look ragged or shapes show as question marks in your terminal.",
    "如果边框参差不齐，或图形显示成问号，请选择 ASCII。",
)
PACE = Phrase("Bot's pace", "电脑速度")
PACES = {
    "slow": Phrase("Slow", "慢"),
    "normal": Phrase("Normal", "正常"),
    "fast": Phrase("Fast", "快"),
    "instant": Phrase("Instant", "不停顿"),
}
PACE_HELP = Phrase(
    "How long each of the bot's moves stays in sight. It does not change how well the bot plays.",
    "电脑每一步停留多久。它不影响电脑的强弱。",
)
STOPS = Phrase("Stop to ask", "何时询问")
STOP_CHOICES = {
    "always": Phrase("Always", "总是"),
    "useful": Phrase("If it matters", "有用时"),
    "defending": Phrase("Not in my attacks", "己方攻击时不问"),
}
STOPS_HELP = {
    "always": Phrase(
        "Against a bot: at every block, and in every flash window where you have something to play.",
        "与电脑对战时：每次防御，以及每个有牌可用的灵动时机，都会询问。",
    ),
    "useful": Phrase(
        "Against a bot: only where a block is possible, or a play could change something.",
        "与电脑对战时：只在能够防御，或出牌可能改变局面时询问。",
    ),
    "defending": Phrase(
        "Against a bot: only where it matters, and never in the flash windows of your own attacks.",
        "与电脑对战时：只在有用时询问，己方攻击的灵动时机一律不问。",
    ),
}
MOUSE = Phrase("Mouse", "鼠标")
ON_OFF = {True: Phrase("On", "开"), False: Phrase("Off", "关")}
MOUSE_HELP = Phrase(
    "Click cards, answers and keys, and scroll with the wheel. While it is on, hold Shift to select text.",
    "可以点击卡牌、选项和按键，用滚轮滚动。开启时，按住 Shift 才能选中文字。",
)
DOUBLE_WIDTH = Phrase(
    "This terminal draws lines and shapes double width, so the game was drawn in ASCII, as with --ascii.",
    "这个终端把线条和图形显示为双倍宽度，因此游戏改用 ASCII 显示，效果同 --ascii。",
)
SAVED_AT_ONCE = Phrase("changes are saved at once", "更改会立即保存")
NOT_SAVED = Phrase("This holds for now, but could not be saved: {cause}", "本次已生效，但无法保存：{cause}")

# Setting up a game

NAME_OF = Phrase("Player {number}'s name", "玩家{number}的名字")
YOUR_NAME = Phrase("Your name", "你的名字")
NAME_HELP = Phrase("The name shown at the table. It may be left empty.", "显示在牌桌上的名字，可以留空。")
STRENGTH = Phrase("Bot's strength", "电脑的难度")
STRENGTH_HELP = {
    "easy": Phrase("A gentle opponent for your first games.", "温和的对手，适合刚上手时练习。"),
    "normal": Phrase("It plays soundly, and punishes mistakes.", "打法稳健，会抓住你的失误。"),
    "hard": Phrase(
        "It thinks ahead. No bot sees your hidden cards.",
        "它会推演后续的变化。任何难度的电脑都看不到你的手牌和爆裂。",
    ),
}
BOT_DECK = Phrase("Bot's deck", "电脑的牌组")
BOT_DECKS = {
    "starters": Phrase("Any starter", "随机预设"),
    "ready": Phrase("Any ready-made", "随机推荐"),
    "chosen": Phrase("You choose", "由你指定"),
}
BOT_DECK_HELP = Phrase(
    "The starters are the printed beginners' decks. The ready-made decks draw on every set.",
    "预设牌组是官方的入门牌组；推荐牌组则从全部卡包中选卡。",
)
RULE_SET = Phrase("Rules", "规则")
RULE_SET_HELP = {
    "casual": Phrase(
        "The rules of the player's guide. Flash magic may be used in your own main step too.",
        "玩家指南的规则。灵动魔法也可以在己方主要阶段使用。",
    ),
    "tournament": Phrase(
        "The official rules. Flash magic waits for a battle, and a spirit that the opponent strips of its "
        "cores counts as destroyed by them. A few cards are banned.",
        "官方规则。灵动魔法只能在战斗中使用；被对手移光晶核的战魂视为被对手破坏；少数卡牌被禁用。",
    ),
}
FIRST = Phrase("First player", "起始玩家")
BY_LOT = Phrase("By lot", "抽签")
FIRST_HELP = Phrase(
    "The first player picks a deck first. In the first turn they gain no core and cannot attack.",
    "起始玩家先选牌组，但第一个回合不增加晶核，也不能攻击。",
)
LISTS = Phrase("Own deck lists", "自组牌表")
PRIVATE_LISTS = Phrase("Private", "保密")
OPEN_LISTS = Phrase("Open", "公开")
LISTS_HELP = {
    False: Phrase(
        "A saved deck might hold any card, so two people are asked wherever some card could act. "
        "Starter and ready-made lists are always open.",
        "自组牌组里可能有任何卡，所以两人对战时，只要有卡可能发动就会询问。预设牌组和推荐牌组的牌表总是公开的。",
    ),
    True: Phrase(
        "Both sides know both lists, which brings fewer prompts. Hands stay secret.",
        "双方都知道彼此的牌表，询问会更少。手牌仍然保密。",
    ),
}
START = Phrase("Start", "开始")
START_HELP = Phrase("Next come the decks, then your opening hand.", "接下来选择牌组，然后查看起始手牌。")

CHOOSE_DECKS = Phrase("Decks", "选择牌组")
LOT = Phrase("The lot is drawn: {name} goes first.", "抽签结果：{name}是起始玩家。")
GOES_FIRST = Phrase("{name} goes first.", "{name}是起始玩家。")
PLAYS_DECK = Phrase("{name} plays {deck}.", "{name}使用{deck}。")
PICK_DECK = Phrase("{name}, choose your deck.", "{name}，请选择你的牌组。")
PICK_BOT_DECK = Phrase("Choose a deck for {name}.", "请为{name}选择牌组。")
DECK_GROUPS = (
    Phrase("Starter decks", "预设牌组"),
    Phrase("Ready-made decks", "推荐牌组"),
    Phrase("Your decks", "我的牌组"),
)
RANDOM_DECKS = (
    Phrase("A random starter", "随机预设牌组"),
    Phrase("A random ready-made", "随机推荐牌组"),
    Phrase("One of yours at random", "随机一副我的牌组"),
)
RANDOM_DECK_HELP = Phrase("Let chance pick one of these {count}.", "从这{count}副牌组中随机抽取一副。")
GROUP = Phrase("group", "分组")
OWN_DECK = Phrase("One of your saved decks.", "你保存的牌组。")
ILLEGAL_DECK = Phrase("This deck cannot be played as it is:", "这副牌组目前不能使用：")
KINDS = Phrase(
    "{spirit} spirits, {nexus} nexuses, {magic} magic", "战魂 {spirit}  核心 {nexus}  魔法 {magic}"
)
MEND_DECK = Phrase("Mend it under {where}, or choose another.", "请到“{where}”里修改它，或另选一副。")
LEGEND = Phrase("copies, colour and cost, name", "张数、颜色和费用、名称")
MORE_CARDS = Phrase("and {count} more: press Tab", "还有{count}种，按 Tab 翻看")
LOOK_THROUGH = Phrase("its cards", "翻看卡牌")
TAKE_DECK = Phrase("take this deck", "选用这副牌组")

# Saved games

COLUMNS = (
    Phrase("Date", "日期"),
    Phrase("Players", "玩家"),
    Phrase("Decks", "牌组"),
    Phrase("Result", "结果"),
)
VERSUS = Phrase("{one} v {two}", "{one} 对 {two}")
FROM_POSITION = Phrase("from a position", "从局面开始")
WON = Phrase("{name} won", "{name}获胜")
DRAWN = Phrase("draw", "平局")
AT_TURN = Phrase("at turn {turn}", "进行到第{turn}回合")
NOT_BEGUN = Phrase("not begun", "尚未开始")
RULES_USED = Phrase("{rules} rules", "{rules}规则")
ENDED_IN = Phrase("turn {turn}", "第{turn}回合")
GAME_COUNT = Phrase("games: {count}", "共{count}局")
NO_GAMES = Phrase(
    "No games yet. Every game that you play saves itself, and is listed here.",
    "还没有对局。你玩的每一局都会自动保存，并列在这里。",
)
NO_UNFINISHED = Phrase(
    "There is no unfinished game. If you leave one, it will wait for you here.",
    "没有未完成的对局。中途离开的对局会保存在这里。",
)
ODD_LOG = Phrase("cannot be read", "无法读取")
WATCH = Phrase("watch", "观看")
GO_ON = Phrase("resume", "继续")
CANNOT_OPEN = Phrase("This game cannot be opened", "无法打开这场对局")

# How to play

GUIDED_GAME = Phrase("Play the guided game", "开始教学对局")
GUIDED_GAME_HELP = Phrase(
    "The quickest way to learn: three turns at the real table, about five minutes, with every key named. It "
    "covers summoning, reductions, levels, the soul core, attacking, blocking, flash and bursts.\n\n"
    "Press Enter to begin. The rules are listed below it, and are a key away in every game.",
    "最快的入门方法：在真正的牌桌上打三个回合，大约五分钟，每一步都会告诉你按哪个键。"
    "内容包括召唤、减免、等级、魂晶核、攻击、防御、灵动和爆裂。\n\n"
    "按 Enter 开始。下方列出了完整规则，对局中也可以随时查看。",
)
RULES = Phrase("The rules", "规则")
CHAPTER = Phrase("chapter", "章节")
BEGIN = Phrase("begin", "开始")
