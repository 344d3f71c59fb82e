"""The table's help page: its keys, and how to read the board."""

from battlespirits.text.phrase import Phrase

TITLE = Phrase("Help", "帮助")
NOW = Phrase("The rules right now", "当前的规则")
KEYS = Phrase("Keys", "按键")
READING = Phrase("Reading the board", "看懂牌桌")

# Each is a key and what it does.
KEY_LIST: tuple[tuple[str | Phrase, Phrase], ...] = (
    ("1-9", Phrase("Pick a numbered card or answer", "选择带编号的牌或选项")),
    (Phrase("Arrows", "方向键"), Phrase("Move among the hand and both fields", "在手牌和双方场上移动光标")),
    (
        "< > ;",
        Phrase(
            "Go to the near field, the far field, or the hand", "直接跳到左（下）方场上、右（上）方场上或手牌"
        ),
    ),
    ("*", Phrase("In the attack step: attack with all", "攻击阶段：全体攻击")),
    (
        "Enter",
        Phrase("Confirm; on your own field card, move its cores", "确认；在己方场上的卡上则是调整晶核"),
    ),
    ("0", Phrase("Decline, pass, or end the step", "不使用、放弃或结束阶段")),
    (
        "Esc",
        Phrase("Go back, or open the menu: concede, save and leave", "返回，或打开菜单：认输、保存并离开"),
    ),
    ("Tab", Phrase("Look at your hand and burst, or hide them", "查看或隐藏自己的手牌和爆裂")),
    (Phrase("Backspace", "退格"), Phrase("Undo", "撤销")),
    (".", Phrase("Open a card in full", "查看卡牌详情")),
    (",", Phrase("Browse both trashes", "查看双方的废弃区")),
    ("/", Phrase("Read the whole log", "查看完整记录")),
    (
        Phrase("Mouse", "鼠标"),
        Phrase("Click a card, an answer or a key; the wheel scrolls", "点击卡牌、选项或按键；滚轮可以滚动"),
    ),
)
BOT_KEYS: tuple[tuple[str | Phrase, Phrase], ...] = (
    ("!", Phrase("Ask for a hint", "请求提示")),
    (
        Phrase("Space", "空格"),
        Phrase("Pass the rest of this turn's flash windows", "放弃本回合余下的灵动时机"),
    ),
    ("[ ]", Phrase("Make the bot slower or faster", "调节电脑速度")),
)
OPEN_KEYS: dict[str | Phrase, Phrase] = {
    "Tab": Phrase("Read the opponent's hand and burst", "查看对方的手牌和爆裂"),
}

CORE = Phrase("A core; the cores on a card set its level", "晶核；卡上的晶核数决定等级")
SOUL = Phrase("The soul core; counts include it", "魂晶核；已计入晶核总数")
SOCKET = Phrase("A core that the next level still needs", "升到下一级还差的晶核")
SYMBOLS = Phrase(
    "Symbols and reductions: each match on your field takes 1 off a cost",
    "标志和减免：己方场上每有一个对应的标志，费用减1",
)
PRICE = Phrase("You pay 2 for this card, which costs 4", "这张牌费用为4，实际只需支付2")
EXHAUSTED = Phrase("Exhausted", "疲劳")
STAYS_EXHAUSTED = Phrase("Will miss its next refresh", "下次不会恢复")
BADGES = Phrase(
    "A keyword that it has now; + stands for more. The marks:",
    "它现在拥有的关键词；+ 表示还有更多。缩写如下：",
)
FIGHTERS = Phrase("The attacker and the blocker", "攻击者和防御者")
CHANGED_BP = Phrase("BP raised or lowered by an effect", "BP 因效果而提高或降低")
BARRED = Phrase(
    "Cannot be played or chosen now; move to it to see why", "现在不能打出或选择；移到它上面可查看原因"
)
COSTLY = Phrase("Paying for it would cost you a level or a card", "支付它的费用会使战魂降级或自毁")
