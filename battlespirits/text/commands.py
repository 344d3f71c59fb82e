"""The command line's help and its own errors."""

from battlespirits.text.phrase import Phrase

ABOUT = Phrase(
    "Battle Spirits Saga in a terminal. With no command, it opens the menu.",
    "在终端里玩《战斗之魂 SAGA》。不带命令运行时打开菜单。",
)
EXAMPLES = Phrase("examples:", "示例：")
COMMANDS_TITLE = Phrase("commands", "命令")
ARGUMENTS_TITLE = Phrase("arguments", "参数")
OPTIONS_TITLE = Phrase("options", "选项")
USAGE = Phrase("usage: ", "用法：")

COMMANDS: dict[str, Phrase] = {
    "play": Phrase("play one game", "开始一场对局"),
    "resume": Phrase("go on with a saved game", "继续已保存的对局"),
    "replay": Phrase("watch, print or verify a saved game", "观看、打印或校验已保存的对局"),
    "review": Phrase("show where a saved game was won and lost", "复盘已保存的对局，找出胜负的关键"),
    "puzzle": Phrase("play, list or solve puzzles: win this turn", "挑战、列出或求解“本回合获胜”残局"),
    "stats": Phrase("show the results of the saved games", "查看已保存对局的战绩"),
    "simulate": Phrase("let bots play many games, and show the win table", "让电脑对战多局，并显示胜率表"),
    "cards": Phrase("look cards up", "查询卡牌"),
    "deck": Phrase(
        "list, show, check, import, export and test decks", "列出、查看、检查、导入、导出和测试牌组"
    ),
    "list": Phrase(
        "list the starters, the ready-made decks and your own", "列出预设牌组、推荐牌组和已保存的牌组"
    ),
    "show": Phrase("show a deck with its cost curve", "查看牌组及其费用曲线"),
    "check": Phrase("say whether a deck is legal", "检查牌组是否合法"),
    "import": Phrase("save a deck list from a file or a link", "从文件或链接导入并保存牌组"),
    "export": Phrase("write a deck list for other tools", "导出牌组，供其他工具使用"),
    "test": Phrase("let bots play a deck, and show each card's record", "让电脑试打牌组，并统计每张卡的表现"),
    "compare": Phrase("let bots play two lists with the same draws", "让电脑以相同的抽牌对比两份牌表"),
    "hands": Phrase(
        "show opening hands, and the chance of an early play", "试抽起手，并估计前几回合有牌可出的概率"
    ),
}

HELP: dict[str, Phrase] = {
    "help": Phrase("show this help", "显示本帮助"),
    "version": Phrase("show the version", "显示版本"),
    "lang": Phrase(
        "the language (default: your settings, then the locale)", "语言（默认依次取自设置和系统区域）"
    ),
    "ascii": Phrase("draw with ASCII alone", "只用 ASCII 字符显示"),
    "who": Phrase(
        "who plays this seat: {choices} (default: human)", "该座位由谁来玩：{choices}（默认 human）"
    ),
    "bot": Phrase("the bot in this seat: {choices}", "该座位的电脑：{choices}"),
    "deck": Phrase(
        "a starter's code, colour or name, a ready-made or saved deck, a file, or a bssdb.dev link",
        "预设牌组的编号、颜色或名称，推荐牌组或已保存的牌组，文件，或 bssdb.dev 链接",
    ),
    "decks": Phrase(
        "a deck; all, for ST01 to ST06; or ready, for the ready-made decks (default: all)",
        "一副牌组；all 表示 ST01 至 ST06；ready 表示全部推荐牌组（默认 all）",
    ),
    "name": Phrase("this player's name", "该玩家的名字"),
    "first": Phrase("who goes first (default: by lot)", "谁是起始玩家（默认抽签）"),
    "seed": Phrase("the same seed deals the same cards", "相同的种子发出相同的牌"),
    "rules": Phrase("the rule set (default: casual)", "规则（默认 casual）"),
    "best_of": Phrase(
        "3 plays a match, with sideboards (default: 1)", "3 表示三局两胜，可调换备牌（默认 1）"
    ),
    "open_lists": Phrase(
        "both players know both deck lists, which saves prompts", "双方公开牌表，可以减少询问"
    ),
    "position": Phrase(
        "start from the board in this YAML or JSON file", "从该 YAML 或 JSON 文件中的局面开始"
    ),
    "log": Phrase("save the game in this new file", "将对局保存到这个新文件"),
    "plain": Phrase("use the line mode", "使用逐行模式"),
    "unfinished": Phrase(
        "a game log (default: the latest unfinished one)", "对局记录（默认最近一局未完成的）"
    ),
    "saved": Phrase("a game log (default: the latest)", "对局记录（默认最近一局）"),
    "as": Phrase(
        "whose hidden cards to show (default: table, nobody's)", "显示谁的隐藏卡牌（默认 table，都不显示）"
    ),
    "text": Phrase("print an account of the game", "以文字打印对局经过"),
    "verify": Phrase(
        "play the moves again, and name the first difference", "重新执行每一步，并指出第一处不同"
    ),
    "reviewed": Phrase("review only this player's decisions", "只复盘该玩家的决定"),
    "review_text": Phrase("print the review", "以文字打印复盘结果"),
    "retry": Phrase("play move N again, against the bot", "回到第 N 步之前，与电脑重下"),
    "puzzle": Phrase(
        "a puzzle's name or number, or a position file (default: the next unsolved one)",
        "残局的名称或序号，或局面文件（默认下一个未解开的残局）",
    ),
    "puzzles": Phrase("list the puzzles, and which are solved", "列出全部残局及完成情况"),
    "solve": Phrase(
        "say whether the turn player can win this turn, and how", "判断回合玩家能否在本回合获胜，并给出解法"
    ),
    "effort": Phrase("with --solve, search so many times as long", "配合 --solve，把搜索量加大到几倍"),
    "player": Phrase("only this player's games", "只看该玩家的对局"),
    "opponent": Phrase(
        "only those against this player, or the bot of this strength", "只看与该玩家或该难度电脑的对局"
    ),
    "games": Phrase(
        "games for each pairing of decks (default: {games})", "每种牌组对阵的局数（默认 {games}）"
    ),
    "jobs": Phrase("processes to use (default: one for each core)", "使用的进程数（默认每个处理器核心一个）"),
    "log_dir": Phrase("save each game in this folder", "将每一局保存到该文件夹"),
    "json": Phrase("print JSON", "输出 JSON"),
    "query": Phrase("a number, name, family, keyword or text", "编号、名称、系统、关键词或效果文字"),
    "color": Phrase("only cards of this colour: {choices}", "只显示该颜色的卡牌：{choices}"),
    "type": Phrase("only cards of this type: {choices}", "只显示该类型的卡牌：{choices}"),
    "cost": Phrase("only cards of this cost", "只显示该费用的卡牌"),
    "set": Phrase("only cards of this set, such as ST01", "只显示该卡包的卡牌，如 ST01"),
    "rarity": Phrase("only cards of this rarity, such as C or X", "只显示该稀有度的卡牌，如 C 或 X"),
    "family": Phrase("only cards of this family", "只显示该系统的卡牌"),
    "keyword": Phrase("only cards with this keyword", "只显示拥有该关键词的卡牌"),
    "with": Phrase("the cards that go with this one, and why", "列出能与这张卡搭配的卡牌及理由"),
    "sort": Phrase("the order: {choices}", "排序方式：{choices}"),
    "file": Phrase(
        "a list in YAML, text, CSV or JSON, a bssdb.dev link, or - for standard input",
        "牌组文件（YAML、文本、CSV 或 JSON）、bssdb.dev 链接，或 - 表示标准输入",
    ),
    "other_deck": Phrase("the deck to compare it with", "与之对比的牌组"),
    "against": Phrase(
        "the opponents: decks; all, for ST01 to ST06; or ready (default: ready, the ready-made decks)",
        "对手的牌组；all 表示 ST01 至 ST06；ready 表示全部推荐牌组（默认 ready）",
    ),
    "both_bots": Phrase(
        "the bot in both seats: {choices} (default: normal)", "双方的电脑：{choices}（默认 normal）"
    ),
    "hands": Phrase("how many hands to show (default: 3)", "显示几手牌（默认 3）"),
    "deck_name": Phrase("save it under this name", "以该名称保存"),
    "force": Phrase("replace what is already there", "覆盖已有的内容"),
    "format": Phrase("the format to write (default: yaml)", "导出的格式（默认 yaml）"),
    "output": Phrase("write to this file instead of the screen", "写入该文件，而不是输出到屏幕"),
}

BAD_ARGUMENTS = Phrase("error: {cause}", "参数有误：{cause}")
# argparse words its own errors, in English. These are the pieces of them, to put them into Chinese.
ARGPARSE: tuple[Phrase, ...] = (
    Phrase("the following arguments are required: ", "缺少必需的参数："),
    Phrase("unrecognized arguments: ", "无法识别的参数："),
    Phrase("invalid choice: ", "无效的选项 "),
    Phrase("choose from ", "可选："),
    Phrase("expected at least one argument", "至少需要一个值"),
    Phrase("expected one argument", "需要一个值"),
    Phrase("invalid int value: ", "不是整数："),
    Phrase("not allowed with argument ", "不能同时使用 "),
    Phrase("ignored explicit argument ", "不接受值 "),
    Phrase("argument ", "参数 "),
)
AT_LEAST = Phrase(
    "'{value}' is not a whole number of {least} or more", "“{value}”不是大于等于 {least} 的整数"
)
NOT_WITH_POSITION = Phrase(
    "{flag} is not used: the position gives the cards, and whose turn it is.",
    "{flag} 不起作用：局面已经规定了卡牌和当前玩家。",
)
FILE_TROUBLE = Phrase("{file}: {cause}", "{file}：{cause}")
OUTPUT_TROUBLE = Phrase("the output cannot be written: {cause}", "无法写入输出：{cause}")
