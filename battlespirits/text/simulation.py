"""The report of `simulate`."""

from battlespirits.text.phrase import Phrase

PLAYING = Phrase("Playing", "对局中")
HEADING = Phrase(
    "{p1} (player 1) against {p2} (player 2): {games}, {rules}, seed {seed}",
    "{p1}（玩家1）对{p2}（玩家2）：{games}，{rules}，种子 {seed}",
)
ONE_GAME = Phrase("1 game", "共1局")
GAMES = Phrase("{count} games", "共{count}局")
INTERRUPTED = Phrase("Interrupted after {games} of {total} games.", "已中断：{total}局中完成了{games}局。")

TABLE = Phrase(
    "Player 1's wins with each deck (rows) against each deck (columns)",
    "玩家1的胜率（行：玩家1的牌组；列：玩家2的牌组）",
)
INTERVALS = Phrase("Each range is a 95% confidence interval.", "各范围均为95%置信区间。")
ALL = Phrase("All", "合计")

P1_WINS = Phrase("Player 1 wins", "玩家1获胜")
P2_WINS = Phrase("Player 2 wins", "玩家2获胜")
DRAWS = Phrase("Draws", "平局")
FIRST_WINS = Phrase("First player wins", "先手获胜")
WINS = Phrase("{wins}: {share} ({interval})", "{wins}局，{share}（{interval}）")
LENGTH = Phrase("Turns", "回合数")
TURNS = Phrase("{mean} on average, from {least} to {most}", "平均{mean}，最少{least}，最多{most}")
ENDINGS = Phrase("Endings", "结束方式")
ENDED = Phrase("{life} by life, {deck} by an empty deck", "生命归零{life}局，牌库耗尽{deck}局")
ENDED_OR_LOOPED = Phrase(
    "{life} by life, {deck} by an empty deck, {loop} drawn by an endless loop",
    "生命归零{life}局，牌库耗尽{deck}局，无限循环而平局{loop}局",
)
LOGS = Phrase("The logs are in {folder}", "对局记录保存在 {folder}")

UNSAVED = Phrase(
    "{folder}: the logs of {count} of the games could not be written.",
    "{folder}：有{count}局的记录未能写入。",
)
NOT_A_FOLDER = Phrase(
    "{folder}: this is a file, and --log-dir needs a folder.", "{folder}：这是文件，而 --log-dir 需要文件夹。"
)
LOGS_EXIST = Phrase(
    "{folder}: logs of seed {seed} are already here. Name another folder or another seed.",
    "{folder}：这里已有种子 {seed} 的对局记录。请换一个文件夹或种子。",
)
WORKER_LOST = Phrase(
    "A process that was playing games was stopped from outside. If memory is short, try a lower --jobs.",
    "一个正在对局的进程被外部终止了。如果内存不足，请减小 --jobs。",
)
