"""The words of a game's review."""

from battlespirits.text.phrase import Phrase

REVIEW = Phrase("Review", "复盘")
AS_TABLE = Phrase("REVIEW: no hands", "复盘：不显示手牌")
AS_PLAYER = Phrase("REVIEW: as {name}", "复盘：{name}的视角")
AS_ALL = Phrase("REVIEW: both hands", "复盘：显示双方手牌")

UNFINISHED = Phrase(
    "This game is unfinished, and its review shows hidden cards.",
    "这场对局尚未结束，复盘会显示未公开的卡牌。",
)
MATCH_GOES_ON = Phrase(
    "This game's match is unfinished, and the review shows cards that were never played.",
    "这场对局所在的比赛尚未结束，复盘会显示没有打出过的卡牌。",
)
AS_FAR_AS = Phrase("The review goes as far as that, to turn {turn}.", "复盘只能进行到该处，即第{turn}回合。")
NOT_AT_ALL = Phrase("So none of it can be reviewed.", "因此无法复盘。")
NO_SUCH_MOVE = Phrase(
    "there is no move {n}: this game has {last} in all", "没有第 {n} 步：这场对局共有 {last} 步"
)

# The work

GRAPHING = Phrase("Working out the chances", "正在计算胜率")
JUDGING = Phrase("Judging the decisions", "正在评判各个决定")
JUDGED = Phrase("judging {done}/{total}", "评判中 {done}/{total}")
INTERRUPTED = Phrase(
    "Stopped after {done} of {total} decisions. The next review goes on from there.",
    "已停止：{total} 个决定中评判了 {done} 个，下次复盘会接着进行。",
)

# What was found

CHANCE_TO_WIN = Phrase("Chance to win, by turn", "各回合的胜率")
TURN_AXIS = Phrase("turn", "回合")
MISTAKES_AND_LUCK = Phrase("Mistakes and luck, in points of the chance to win", "失误与运气（胜率的百分点）")
MISTAKES_OF = Phrase("{name}: the worst decisions", "{name}最大的失误")
NO_MISTAKES = Phrase("no mistakes", "没有失误")
NONE_YET = Phrase("none found yet", "暂未发现失误")
NOT_JUDGED = Phrase("not judged", "未评判")
OF_PLAYER = Phrase("{name}: {what}", "{name}：{what}")
IN_TURN = Phrase("turn {turn}", "第{turn}回合")
OPENING = Phrase("opening", "开局")
MORE = Phrase("{count} more", "另有{count}处")
MISTAKE = Phrase("Mistake", "失误")
MISSED_WIN = Phrase("Missed win", "错失胜机")
WHICH = Phrase("{what} {number}/{count}", "{what} {number}/{count}")
MOVE = Phrase("Move {n}, {when}", "第 {n} 步，{when}")
COST = Phrase(
    "cost {points} (own view: {before}% to {after}%)", "损失 {points}（己方视角 {before}% 到 {after}%）"
)
POINTS = Phrase("{count} points", "{count} 个百分点")
ONE_POINT = Phrase("1 point", "1 个百分点")
ASKED = Phrase("Asked", "问题")
PLAYED = Phrase("Played", "实际")
BETTER = Phrase("Better", "更好")
WHY = Phrase("Why", "原因")
WITH_REMARK = Phrase("{move} ({remark})", "{move}（{remark}）")
THEN = Phrase("{move}, then {cards}", "{move}，然后是{cards}")
PLAYED_TAG = Phrase("played", "实际")
BETTER_TAG = Phrase("better", "更好")

LUCK = Phrase("luck {points}", "运气 {points}")
GOOD_LUCK = Phrase("Good luck", "好运")
BAD_LUCK = Phrase("Bad luck", "不走运")
LUCK_TITLE = Phrase(
    "Luck: what the cards changed beyond what was expected, in points",
    "运气：抽到的牌比预期好或差多少（百分点）",
)
ABOVE = Phrase("{points} more than expected", "比预期高 {points}")
BELOW = Phrase("{points} less than expected", "比预期低 {points}")
LEGEND = Phrase(
    "{mistake} mistake  {missed} missed win  {luck} luck", "{mistake} 失误  {missed} 错失胜机  {luck} 运气"
)
HOW_TO_RETRY = Phrase(
    "Try move {n} again against the bot with: battlespirits review {path} --retry {n}",
    "回到第 {n} 步之前与电脑重下：battlespirits review {path} --retry {n}",
)

# Keys

REVIEW_KEY = Phrase("review", "复盘")
MISTAKES_KEY = Phrase("mistakes", "失误")
LUCK_KEY = Phrase("luck", "运气")
RETRY_KEY = Phrase("try again", "重下")
ALL_KEY = Phrase("show all", "显示全部")
FEWER_KEY = Phrase("show fewer", "只看最大的")
HELP_KEY = Phrase("keys", "按键")
NOTHING_TO_SHOW = Phrase("There is no mistake to show.", "没有可显示的失误。")
NOTHING_YET = Phrase("No mistake has been found yet.", "目前还没有发现失误。")
NO_SWINGS = Phrase("No single draw changed much.", "没有哪一次抽牌明显改变了局势。")

KEYS_TITLE = Phrase("The review's keys", "复盘的按键")
KEYS = {
    "[ ]": Phrase(
        "the previous or the next mistake: ? on the graph, or ! for a missed win",
        "上一个或下一个失误：图中标为 ?，错失胜机标为 !",
    ),
    "*": Phrase(
        "all the mistakes, or only each player's worst three", "显示全部失误，或只显示每人最大的三个"
    ),
    "< >": Phrase(
        "the previous or the next large swing of luck: * on the graph",
        "上一次或下一次运气的大起大落：图中标为 *",
    ),
    "Enter": Phrase(
        "at a mistake, try it again against the bot; elsewhere, play on from here",
        "在失误处：与电脑重下这一步；在别处：从这里接着玩",
    ),
}
LEAVE = Phrase("leave; what has been judged is kept", "退出，已评判的部分会保留")
