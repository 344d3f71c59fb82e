"""The words for looking cards up, and of the deck builder."""

from battlespirits.text.phrase import Phrase

# Cards
CARDS = Phrase("Cards", "卡牌")
SHOWN_OF = Phrase("{count} of {total}", "{count} / {total} 张")
SEARCH = Phrase("Search", "搜索")
SEARCH_HINT = Phrase("name, number or text", "名称、编号或效果")
FILTERS = {
    "color": Phrase("Colour", "颜色"),
    "type": Phrase("Type", "类型"),
    "cost": Phrase("Cost", "费用"),
    "set": Phrase("Set", "卡包"),
    "rarity": Phrase("Rarity", "稀有度"),
    "family": Phrase("Family", "系统"),
    "keyword": Phrase("Keyword", "关键词"),
}
RARITIES = {  # the commonest first
    "C": Phrase("common", "普通"),
    "UC": Phrase("uncommon", "罕见"),
    "R": Phrase("rare", "稀有"),
    "X": Phrase("X rare", "X稀有"),
    "L": Phrase("lore", "传说"),
    "PR": Phrase("promo", "宣传卡"),
}
SORT = Phrase("Sort", "排序")
USUAL_ORDER = Phrase("default", "默认")
ORDERS = {
    "number": Phrase("number", "编号"),
    "name": Phrase("name", "名称"),
    "cost": Phrase("cost", "费用"),
    "bp": Phrase("highest BP", "最高BP"),
    "color": Phrase("colour", "颜色"),
    "rarity": Phrase("rarity", "稀有度"),
}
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
    Phrase("Rarity", "稀有度"),
    Phrase("Families and keywords", "系统与关键词"),
)
ONE_IN_FULL = Phrase(
    "{count} cards. To see one in full: battlespirits cards {number}",
    "共{count}张。查看单张卡牌：battlespirits cards {number}",
)
NO_SUCH_VALUE = Phrase(
    "{flag}: no card has '{value}'. Try: {choices}", "{flag}：没有符合“{value}”的卡牌。可选：{choices}"
)
WHICH_CARD = Phrase("--with needs one card, by its name or number.", "--with 需要指定一张卡牌的名称或编号。")

# Cards that go together
GOES_WITH = Phrase("Goes with {card}", "与「{card}」搭配")
WHY = Phrase("Why", "理由")
BECAUSE = Phrase("Why: {why}.", "理由：{why}。")
TIES = {
    "names": Phrase("its text names {term}", "它的效果提到{term}"),
    "named": Phrase("the other's text names {term}", "那张卡的效果提到{term}"),
    "shares": Phrase("both have {term}", "都有{term}"),
    "pays": Phrase("its symbol lowers the other's cost", "它的标志能为那张卡减免费用"),
}

# Tournament limits, by the copies allowed
LIMIT_TAGS = {0: Phrase("ban", "禁"), 1: Phrase("max1", "限1")}
LIMITS = {
    0: Phrase("Banned under tournament rules.", "比赛规则下禁用。"),
    1: Phrase("Limited to one copy under tournament rules.", "比赛规则下限用1张。"),
}
CASUAL_ONLY = Phrase("Casual only: {cards}", "仅限休闲规则：{cards}")
OVER_LIMIT = {
    0: Phrase("{card} is banned", "「{card}」是禁用卡"),
    1: Phrase("one {card} at most", "「{card}」限用1张"),
}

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
    "Paste a list or a bssdb.dev link, or open a file from bssdb, the Companion app or a spreadsheet.",
    "粘贴牌表或 bssdb.dev 链接，或打开来自 bssdb、Companion 应用或电子表格的文件。",
)
WHICH_LIST = Phrase(
    "Paste a list or a bssdb.dev link, drop a file here, or type its path.",
    "粘贴牌表或 bssdb.dev 链接，把文件拖到这里，或输入文件路径。",
)
PASTED = Phrase("{start} (lines: {count})", "{start}（共{count}行）")
IMPORTED = Phrase("Read, and not saved yet: press Space to save it.", "已读取，尚未保存：按空格键保存。")
EDIT = Phrase("edit", "编辑")
EDIT_COPY = Phrase("build from it", "以此构筑")
PLAY = Phrase("play", "对战")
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
SHOW_ALL = Phrase("Show the whole list", "查看完整牌表")
FILL = Phrase("Fill the deck to {size} cards", "自动补满至{size}张")
FILLED = Phrase(
    "Added {count} to go with yours. Backspace takes them out.",
    "已补入{count}张与之搭配的卡牌，按 Backspace 可撤销。",
)
FULL_ALREADY = Phrase("The deck has its {size} cards already.", "牌组已满{size}张，无需再补。")
NOTHING_TO_GO_ON = Phrase(
    "Add a card or two first, to build around.", "请先加入一两张卡牌，再围绕它们自动补满。"
)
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

# What keys do
KEY_SEARCH = Phrase("search, filter", "搜索筛选")
KEY_FIND = Phrase("find", "查找")
KEY_COLOR = Phrase("colour", "颜色")
KEY_OPEN = Phrase("open", "打开")
KEY_NEXT_FIELD = Phrase("next filter", "下一项")
KEY_CLEAR = Phrase("clear", "清除")
TO_SIDEBOARD = Phrase(
    "Added to the sideboard, which is for matches. Tab leads to the deck.",
    "已加入备牌（用于三局两胜的比赛）。按 Tab 切换到牌组。",
)
KEY_ADD = Phrase("add", "加入")
KEY_REMOVE = Phrase("remove", "移除")
KEY_LIST = Phrase("list", "切换")
KEY_CARD = Phrase("card", "详情")
KEY_ACTIONS = Phrase("save, play", "保存/对战")
KEY_UNDO = Phrase("undo", "撤销")
KEY_GOES_WITH = Phrase("what goes with it", "搭配推荐")
KEY_FILL = Phrase("fill the deck", "自动补满")
KEY_HELP = Phrase("keys", "帮助")

KEYS_TITLE = Phrase("The keys", "按键说明")
FINDING_KEYS = {
    "Up, Down": Phrase("move through the cards; PgUp and PgDn go a page", "在卡牌间移动；PgUp、PgDn 翻页"),
    "/": Phrase(
        "search names, numbers and text in either language; any letter does too",
        "搜索名称、编号和效果，中英文均可；直接打字也可以",
    ),
    "/ Tab": Phrase(
        "the filters and the order: Tab goes to the next, and the arrows or a value's first letters set it",
        "筛选与排序：Tab 切到下一项，用方向键或输入开头的字来选择",
    ),
    "*": Phrase("list the cards that go with this one, and why", "列出能与这张卡搭配的卡牌及理由"),
    ".": Phrase("show the whole card", "查看卡牌详情"),
    "Esc": Phrase("clear the search, or leave", "清除搜索条件，或离开"),
}
BROWSER_KEYS = {
    "1-9, Enter": Phrase("show that card", "查看那张卡牌"),
    "Left, Right": Phrase("one colour at a time", "切换颜色"),
    **FINDING_KEYS,
}
BUILDER_KEYS = {
    "1-9, Enter": Phrase("add a copy; so do + and Right", "加入一张；也可按 + 或右方向键"),
    "-, Left": Phrase("remove a copy", "移除一张"),
    "Tab": Phrase("all cards, the deck, the sideboard", "在全部卡牌、主牌组和备牌之间切换"),
    "!": Phrase("fill the deck with cards that go with yours", "用与现有卡牌搭配的卡自动补满牌组"),
    "Backspace": Phrase("undo", "撤销"),
    "Space": Phrase("save, play, simulate, or show the whole list", "保存、对战、模拟，或查看完整牌表"),
    **FINDING_KEYS,
}
