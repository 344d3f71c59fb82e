"""The results of the saved games."""

from battlespirits.text.phrase import Phrase

RESULTS = Phrase("Results", "战绩")
RESULTS_OF = Phrase("Results: {name}", "战绩：{name}")
FINISHED = Phrase("Finished games: {count}", "已完成的对局：{count}")
NONE_YET = Phrase("No game has been finished yet.", "还没有已完成的对局。")
NOT_COUNTED = Phrase(
    "Games from a position, puzzles, and games played on from a replay do not count.",
    "从局面开始的对局、残局题，以及从回放接着玩的对局不计入战绩。",
)
READING = Phrase("Reading the logs", "正在读取对局记录")
STILL_TO_READ = Phrase(
    "Reading the logs: {count} to go. Next time this will be quick.",
    "正在读取对局记录，还剩{count}份。下次打开就快了。",
)
SKIPPED = Phrase("Damaged logs, which are not counted: {count}", "已损坏而未计入的对局记录：{count}份")
NO_SUCH_PLAYER = Phrase(
    "No finished game has a player named '{name}'. `battlespirits stats` lists the players.",
    "已完成的对局中没有名叫“{name}”的玩家。`battlespirits stats` 会列出所有玩家。",
)
NEVER_MET = Phrase(
    "{one} and {two} have not finished a game against each other.", "{one}和{two}之间还没有已完成的对局。"
)
LEADS = Phrase("{one} leads {two}, {wins}-{losses}.", "{one}以{wins}比{losses}领先{two}。")
LEVEL = Phrase("{one} and {two} are level, {wins}-{losses}.", "{one}和{two}{wins}比{losses}打平。")

PLAYER = Phrase("Player", "玩家")
OPPONENT = Phrase("Opponent", "对手")
SCORE = Phrase("Head to head", "交手记录")
DECK = Phrase("Deck", "牌组")
OPPOSING_DECK = Phrase("Against deck", "对手的牌组")
FIRST_MOVE = Phrase("First move", "先后手")
GOING_FIRST = Phrase("Going first", "先手")
GOING_SECOND = Phrase("Going second", "后手")
WON = Phrase("Won", "胜")
LOST = Phrase("Lost", "负")
DRAWN = Phrase("Drawn", "平")
SHARE = Phrase("Wins", "胜率")
FORM = Phrase("Form, latest last", "近况（最新在右）")
OUTCOMES = {"win": Phrase("W", "胜"), "loss": Phrase("L", "负"), "draw": Phrase("D", "平")}

EVERYONE = Phrase("Everyone", "所有人")
WHOSE = Phrase("Whose results?", "查看谁的战绩？")
AGAINST_WHOM = Phrase("{name} against whom?", "查看{name}对谁的战绩？")
KEY_RESULTS = Phrase("results", "战绩")
KEY_REPLAYS = Phrase("replays", "回放")
KEY_PLAYER = Phrase("player", "选择玩家")
KEY_OPPONENT = Phrase("opponent", "选择对手")
