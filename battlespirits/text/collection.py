"""The words for looking cards up, and of the deck builder."""

from battlespirits.text.phrase import Phrase

# Cards
CARDS = Phrase("Cards", "卡牌")
SHOWN_OF = Phrase("{count} of {total}", "{count} / {total} 张")
SEARCH = Phrase("Search", "搜索")
SEARCH_HINT = Phrase("name, number or text", "名称、编号或效果")
FILTERS = {"color": Phrase("Colour", "颜色"), "type": Phrase("Type", "类型"), "cost": Phrase("Cost", "费用")}
ANY = Phrase("any", "全部")
NO_MATCH = Phrase("No card matches.", "没有符合条件的卡牌。")
NO_MATCH_FOR = Phrase("No card matches '{query}'.", "没有与“{query}”相符的卡牌。")
FILTERED_OUT = Phrase("Without the filters, these match:", "去掉筛选条件后，有这些卡牌：")
DID_YOU_MEAN = Phrase("Did you mean:", "你要找的也许是：")
NEAREST_SHOWN = Phrase("No card matches; these are the nearest.", "没有完全相符的卡牌，以下是最接近的。")
MORE_WITH = Phrase("{key}: more", "{key}：更多")
COLUMNS = (
    Phrase("Number", "编号"),
    Phrase("Name", "名称"),
    Phrase("Cost", "费用"),
    Phrase("Type", "类型"),
    Phrase("Families and keywords", "系统与关键词"),
)
ONE_IN_FULL = Phrase(
    "{count} cards. To see one in full: battlespirits cards {number}",
    "共{count}张。查看单张卡牌：battlespirits cards {number}",
)

# The menu
BROWSE = Phrase("Browse the cards", "浏览卡牌")
BROWSE_ABOUT = Phrase(
    "Read any of the {count} cards. Search by name, number, family, keyword or text, in English or Chinese.",
    "查看全部{count}张卡牌。可按名称、编号、系统、关键词或效果搜索，中英文均可。",
)
BUILD = Phrase("Build a new deck", "构筑新牌组")
BUILD_ABOUT = Phrase(
    "Start from nothing. A deck has {least} to {most} cards of any colours, and at most {copies} of each.\n\n"
    "To start from another deck, choose that deck below.",
    "从空牌组开始。牌组由{least}至{most}张卡牌组成，颜色不限，同名卡最多{copies}张。\n\n想以现有牌组为基础，请在下方选择那副牌组。",
)
IMPORT = Phrase("Import a list", "导入牌表")
IMPORT_ABOUT = Phrase(
    "Open a file from bssdb, the Companion app or a spreadsheet, or a list that you typed.",
    "打开来自 bssdb、Companion 应用或电子表格的文件，或你自己输入的牌表。",
)
WHICH_FILE = Phrase("Type the file's path, or drop the file here.", "输入文件路径，或把文件拖到这里。")
NOT_A_FILE = Phrase("There is no such file.", "找不到这个文件。")
IMPORTED = Phrase("Read, and not saved yet: press Space to save it.", "已读取，尚未保存：按空格键保存。")
EDIT = Phrase("edit", "编辑")
EDIT_COPY = Phrase("build from it", "以此构筑")
PLAY = Phrase("play", "对战")
SIMULATE = Phrase("simulate", "模拟")
DELETE = Phrase("delete", "删除")
DELETE_IT = Phrase(
    "Delete '{name}'? Games played with it still replay.", "删除“{name}”？用它进行过的对局仍可回放。"
)

# The builder
BUILDER = Phrase("Deck builder: {name}", "牌组构筑：{name}")
NEW_DECK = Phrase("New deck", "新牌组")
MY_VERSION = Phrase("My {name}", "我的{name}")
ALL_CARDS = Phrase("All cards", "全部卡牌")
UNSAVED = Phrase("not saved", "未保存")
EMPTY_DECK = Phrase("No cards yet. Press Tab to reach All cards.", "还没有卡牌。按 Tab 切换到“全部卡牌”。")
AT_LIMIT = Phrase(
    "At most {most} of a card, in deck and sideboard together.", "同名卡最多{most}张（主牌组与备牌合计）。"
)
WHAT_NEXT = Phrase("{name}: {size}", "{name}：{size}")
SAVE = Phrase("Save", "保存")
SAVE_AS = Phrase("Save under another name", "另存为")
PLAY_BOT = Phrase("Play against the bot", "与电脑对战")
PLAY_FRIEND = Phrase("Play against a friend", "双人对战")
PLAY_WHOM = Phrase("Play with '{name}'", "使用“{name}”对战")
TRY_OUT = Phrase("Simulate games against the starters", "与各预设牌组模拟对战")
SHOW_ALL = Phrase("Show the whole list", "查看完整牌表")
CANNOT_PLAY = Phrase("It cannot be played yet: {cause}", "还不能对战：{cause}")
WHICH_NAME = Phrase("What is the deck called?", "给牌组取个名称：")
REPLACE_IT = Phrase(
    "Another saved deck is called '{name}'. Replace it?", "已有名为“{name}”的牌组。要覆盖它吗？"
)
SAVED = Phrase("Saved as '{name}'.", "已保存为“{name}”。")
LEAVE_UNSAVED = Phrase("'{name}' has changes that are not saved.", "“{name}”有尚未保存的修改。")
SAVE_AND_LEAVE = Phrase("Save and leave", "保存并离开")
DISCARD = Phrase("Leave without saving", "不保存，直接离开")
KEEP_BUILDING = Phrase("Keep building", "继续构筑")
RESCUED_NAME = Phrase("{name} (unsaved {number})", "{name}（未保存{number}）")
RESCUED = Phrase("The deck that you were building is kept as '{name}'.", "正在构筑的牌组已保存为“{name}”。")
NOT_RESCUED = Phrase(
    "The deck that you were building could not be saved. Its list:", "正在构筑的牌组无法保存，牌表如下："
)

# Simulated games
TRIAL = Phrase("Simulation: {name}", "模拟对战：{name}")
TRIAL_ABOUT = Phrase(
    "The normal bot plays both sides, and the first move alternates.",
    "双方均由普通难度的电脑操作，轮流先手。",
)
PLAYED = Phrase("{count} of {total} games", "{count} / {total} 局")
AGAINST = Phrase("Against", "对手")
WON_LOST = Phrase("Won-lost", "胜-负")
OVERALL = Phrase("Overall", "总计")
MARGIN = Phrase(
    "Judging by these games, its true win rate is probably from {low}% to {high}%.",
    "按目前的局数估计，实际胜率大致在 {low}% 至 {high}% 之间。",
)

# What keys do
KEY_SEARCH = Phrase("search, filter", "搜索筛选")
KEY_FIND = Phrase("find", "查找")
KEY_COLOR = Phrase("colour", "颜色")
KEY_OPEN = Phrase("open", "打开")
KEY_NEXT_FIELD = Phrase("next filter", "下一项")
KEY_CLEAR = Phrase("clear", "清除")
TO_SIDEBOARD = Phrase(
    "Added to the sideboard, which is not played. Tab leads to the deck.",
    "已加入备牌（备牌不参与对局）。按 Tab 切换到牌组。",
)
KEY_ADD = Phrase("add", "加入")
KEY_REMOVE = Phrase("remove", "移除")
KEY_LIST = Phrase("list", "切换")
KEY_CARD = Phrase("card", "详情")
KEY_ACTIONS = Phrase("save, play", "保存/对战")
KEY_UNDO = Phrase("undo", "撤销")
KEY_MORE_GAMES = Phrase("play more games", "再模拟一轮")
