"""Testing a deck: comparisons, each card's record, and opening hands."""

from battlespirits.text.phrase import Phrase

TEST = Phrase("Simulation: {name}", "模拟对战：{name}")
COMPARISON = Phrase("Comparison: {name}", "牌表对比：{name}")
LISTED = Phrase("{label}: {name}", "{label}：{name}")
SAVED_VERSION = Phrase("{name}, as saved", "{name}（已保存的版本）")
FIRST_VERSION = Phrase("{name}, as it began", "{name}（修改前）")
BOTS_GAMES = Phrase(
    "These are bots' games ({bot} on both sides, seed {seed}). People may do better or worse with a deck.",
    "以下均为电脑之间的对局（双方都是{bot}难度，种子 {seed}），由真人操作时结果可能不同。",
)
PLAYED = Phrase("{count} of {total} games", "{count} / {total} 局")
PLAYED_EACH = Phrase("{count} of {total} games each", "各 {count} / {total} 局")
NO_GAMES = Phrase("No game has finished yet.", "还没有打完的对局。")

WINS = Phrase(
    "It won {wins} of {games} games: {share} (95% range {low} to {high}).",
    "{games}局中胜{wins}局，胜率{share}（95%区间：{low} 至 {high}）。",
)
DIFFERENCE = Phrase(
    "A won {a} and B won {b} of {games} games each, with the same draws where the lists agree. "
    "A less B: {value} points (95% range {low} to {high}).",
    "各打{games}局，两份牌表相同的部分抽牌也相同：A 胜{a}局，B 胜{b}局。"
    "A 的胜率减去 B 的胜率：{value} 个百分点（95%区间：{low} 至 {high}）。",
)
BETTER = Phrase(
    "{label} did better, by more than luck explains.", "{label} 的表现更好，差距超出了运气的范围。"
)
TOO_SMALL = Phrase(
    "The difference is too small to tell from luck. More games narrow the range.",
    "差距太小，无法排除运气的因素。多打几局可以缩小区间。",
)
SAME_LISTS = Phrase("The two lists have the same cards.", "两份牌表的卡牌完全相同。")
AGAINST = Phrase("Against", "对手")
GAMES = Phrase("Games", "局数")
WON = Phrase("Won", "胜")
LIST_WON = Phrase("{label} won", "{label} 胜")
SHARE = Phrase("Wins", "胜率")
OVERALL = Phrase("Overall", "总计")

FROM_TO = Phrase("{low} to {high}", "{low} 至 {high}")

CARD = Phrase("Card", "卡牌")
CARD_COLUMNS = (
    (Phrase("Games", "抽到"), Phrase("drawn", "的局")),
    (Phrase("Games", "打出"), Phrase("played", "的局")),
    (Phrase("On", "打出"), Phrase("turn", "回合")),
    (Phrase("Won if", "抽到时"), Phrase("drawn", "胜率")),
    (Phrase("Won if", "未抽到"), Phrase("not", "胜率")),
    (Phrase("Difference", "差值"), Phrase("(95% range)", "（95%区间）")),
)

ABOUT_CARDS = Phrase(
    "The turn is your own in which a copy was first played, on average. A * marks a range that leaves out 0, "
    "as about one in twenty does by luck. Long games draw more cards, "
    "so a deck that wins them flatters every card.",
    "“打出回合”是平均在自己的第几个回合首次打出。* 表示区间不含0，但约每二十张就有一张只是碰巧如此。"
    "对局越长抽牌越多，所以擅长久战的牌组里每张卡都会显得更好。",
)

OPENINGS = Phrase("Opening hands: {name}", "起手试抽：{name}")
HAND = Phrase("Hand {number}", "第{number}手")
KEPT = Phrase("Kept, with a fifth card", "保留，并再抽1张")
MULLIGANED = Phrase("After the mulligan", "换牌之后")
NEXT_DRAWS = Phrase("The next draws", "接下来会抽到")
BOT_KEEPS = {
    True: Phrase("The bot keeps this.", "电脑会保留这手牌。"),
    False: Phrase("The bot takes a mulligan.", "电脑会换牌。"),
}
CHANCE = Phrase("Chance of a play", "有牌可出的概率")
TURN = Phrase("Turn {number}", "第{number}回合")
ABOUT_CHANCES = Phrase(
    "A play is a spirit or nexus that can be paid for with no card self-destructing. "
    "From {deals} deals, which the easy bot played against an opponent who does nothing. "
    "It took a mulligan in {share} of them.",
    "“有牌可出”指付得起一张战魂或核心，且不会使任何卡自毁。"
    "数据来自简单难度的电脑对不行动的对手试打的{deals}次，其中{share}选择了换牌。",
)

# In the builder and on its pages
TRY_OUT = Phrase("Simulate games, with each card's record", "模拟对战，并统计每张卡的表现")
WHICH_TEST = Phrase("Test '{name}'", "测试“{name}”")
COMPARE_SAVED = Phrase("Compare with the saved version", "与已保存的版本对比")
SAMPLE_HANDS = Phrase("Sample opening hands", "试抽起手")
COMPARE_WITH = Phrase("Compare with another deck", "与另一副牌组对比")
COMPARE_WITH_WHICH = Phrase("Compare '{name}' with which deck?", "将“{name}”与哪副牌组对比？")
NOTHING_SAVED = Phrase("There is no legal saved version to compare with.", "没有可供对比的合法的已保存版本。")
UNCHANGED = Phrase("Change a card first: this is the same list as before.", "牌表还没有改动，请先换几张卡。")
WHICH_OPPONENTS = Phrase("Against which decks? The games begin again.", "选择对手的牌组（将重新开始模拟）：")
ALL_READY = Phrase("All the ready-made decks", "全部推荐牌组")
ALL_STARTERS = Phrase("The starters, ST01 to ST06", "预设牌组 ST01 至 ST06")
KEY_GAMES = Phrase("the games", "对局结果")
KEY_CARDS = Phrase("each card", "单卡表现")
KEY_TEST = Phrase("test", "测试")
KEY_STOP = Phrase("stop", "停止")
KEY_MORE = Phrase("more games", "继续模拟")
KEY_OPPONENTS = Phrase("opponents", "更换对手")
KEY_KEEP = Phrase("keep", "保留")
KEY_MULLIGAN = Phrase("mulligan", "换牌")
KEY_ANOTHER = Phrase("another hand", "再抽一手")

# On the command line
PLAYING = Phrase("Playing (any key stops)", "对局中（按任意键停止）")
STOPPED = Phrase("Stopped after {count} of {total} games.", "已停止：{total}局中完成了{count}局。")
MORE = Phrase("Enter plays {count} more games. Any other key ends.", "按 Enter 再打{count}局，按其他键结束。")
