"""Words about game logs: saving, reading, checking and going on."""

from battlespirits.text.phrase import Phrase

# Saving

EXISTS = Phrase(
    "this file already exists, and a log never overwrites one: choose another name",
    "此文件已存在，对局记录不会覆盖已有文件，请换一个文件名",
)
IN_USE = Phrase(
    "this game is open in another window: leave it there first",
    "这场对局正在另一个窗口中进行，请先在那里退出",
)
IN_USE_OR_STOPPED = Phrase(
    "this game is open in another window, or was stopped with Ctrl-Z: leave it there first, or type `fg`",
    "这场对局正在另一个窗口中进行，或已被 Ctrl-Z 挂起：请先在那里退出，或输入 `fg` 回到对局",
)
WRITTEN_AGAIN = Phrase(
    "the log was deleted or moved during the game, and has been written again",
    "对局记录在对局中被删除或移走，现已重新写入",
)
WRITTEN_ELSEWHERE = Phrase(
    "something else has replaced this log, so the whole game is now saved to {path}",
    "此记录已被其他内容替换，整场对局现已另存到 {path}",
)
NOT_SAVED = Phrase(
    "The game could not be saved to {path} ({cause}). Play goes on, and each move tries again.",
    "对局无法保存到 {path}（{cause}）。对局照常进行，之后每一步都会重试。",
)

# A file that does not open

NOT_FOUND = Phrase("there is no such file", "没有这个文件")
A_FOLDER = Phrase("this is a folder, not a game log", "这是文件夹，不是对局记录")
UNREADABLE = Phrase("the file cannot be read ({cause})", "无法读取此文件（{cause}）")
FOLDER_UNREADABLE = Phrase(
    "the folder of saved games cannot be read ({cause})", "无法读取保存对局的文件夹（{cause}）"
)
EMPTY = Phrase("the file is empty", "文件是空的")
NOT_A_LOG = Phrase("this is not a battlespirits game log", "这不是 battlespirits 的对局记录")
TOO_LARGE = Phrase(
    "the file is over {most} MB, too large for a game log", "文件超过 {most} MB，不可能是对局记录"
)
NEWER_FORMAT = Phrase(
    "this log has format {format}, newer than the format {known} that this release reads: "
    "upgrade battlespirits to open it",
    "此记录的格式版本为 {format}，而当前程序只支持到 {known}，请升级 battlespirits 后再打开",
)
NO_START = Phrase("the start of the game is missing", "缺少对局的开局部分")

# A line that is damaged

NOT_JSON = Phrase("damaged: this is not valid JSON", "已损坏：不是有效的 JSON")
INCOMPLETE = Phrase("damaged: this is not complete JSON", "已损坏：不是完整的 JSON")
NOT_UTF8 = Phrase("damaged: this is not UTF-8 text", "已损坏：不是 UTF-8 文本")
NOT_AN_OBJECT = Phrase("damaged: this is not a JSON object", "已损坏：不是 JSON 对象")
TOO_DEEP = Phrase("the JSON is nested too deeply for a game log", "JSON 嵌套过深，不可能是对局记录")
TOO_LONG = Phrase("damaged: the line is far too long", "已损坏：这一行过长")
HUGE_NUMBER = Phrase("damaged: a number is far too large", "已损坏：数字过大")
MISSING = Phrase("damaged: '{place}' is missing", "已损坏：缺少“{place}”")
BAD_VALUE = Phrase("damaged: '{place}' has an impossible value", "已损坏：“{place}”的值不合法")
BAD_FACE = Phrase("damaged: '{place}' is not a card ({cause})", "已损坏：“{place}”不是有效的卡牌（{cause}）")
NO_FACE = Phrase("damaged: the log has no card '{card}'", "已损坏：记录中没有“{card}”这张卡牌")
NO_SUCH_PLACE = Phrase("damaged: the board has no '{place}'", "已损坏：局面中没有“{place}”")
NOT_ON_FIELD = Phrase("damaged: '{name}' is not on the field", "已损坏：“{name}”不在场上")
OUT_OF_ORDER = Phrase(
    "damaged: a line before this one is missing, repeated or out of order",
    "已损坏：此前有行缺失、重复或顺序错乱",
)
AFTER_THE_END = Phrase("damaged: the game is already over here", "已损坏：对局到此已经结束")
CUT_OFF = Phrase("the last line was cut off, and is left out", "最后一行不完整，已略去")
WHAT_PRECEDES = Phrase(
    "What precedes that line can still be watched, up to turn {turn}.",
    "该行之前的内容仍可观看，至第{turn}回合。",
)

# Playing the moves again

DIFFERS = Phrase("in turn {turn} the game now differs from its log", "第{turn}回合的结果与记录不同")
DIFFERS_AT_START = Phrase("the game now starts differently from its log", "现在的开局与记录不同")
DIFFERING_MOVE = Phrase("The move: {player}, {move}", "这一步：{player}，{move}")
SECRET_MOVE = Phrase("a hidden choice", "未公开的选择")
NOW_REFUSED = Phrase("It is now refused: {reason}", "现在不合法：{reason}")
NOW_REFUSED_IN_SECRET = Phrase("It is now refused.", "现在不合法。")
RECORDED = Phrase("Recorded: {what}", "记录中：{what}")
NOW = Phrase("Now: {what}", "现在：{what}")
NOTHING_MORE = Phrase("nothing more happens", "没有其他事发生")
HIDDEN_DIFFER = Phrase("Hidden cards differ.", "未公开的卡牌不同。")
CARD_CHANGED = Phrase(
    "{card} has changed: {key} was {old}, and is now {new}.", "{card}已有改动：{key} 原为 {old}，现为 {new}。"
)
TEXT_CHANGED = Phrase("{card} has changed: its text is different.", "{card}已有改动：效果文本不同。")
VERIFIED = Phrase(
    "Verified: every move ({count}) gives the recorded events and board.",
    "校验通过：全部 {count} 步的事件和局面都与记录一致。",
)
VERIFIED_SO_FAR = Phrase(
    "Every move before the damage ({count}) gives the recorded events and board.",
    "损坏处之前的 {count} 步，事件和局面都与记录一致。",
)

# Going on

NO_GAMES = Phrase("there is no saved game yet", "还没有保存的对局")
NO_UNFINISHED = Phrase("there is no unfinished game to resume", "没有未结束的对局可以继续")
FINISHED = Phrase(
    "this game is already over; `battlespirits replay` shows it, and can play on from an earlier move",
    "这场对局已经结束；可用 `battlespirits replay` 观看，并从之前的某一步接着玩",
)
OVER_HERE = Phrase(
    "the game is over here: go back to an earlier move", "对局到此已经结束，请退回之前的某一步"
)
NO_WAY_ON = Phrase(
    "The log has no idle main step from which to go on, but it can still be watched.",
    "记录中没有可以接着玩的空闲主要阶段，但仍可观看。",
)
OFFER_BOARD = Phrase(
    "Go on from the recorded board in the main step of turn {turn}, in a new log?",
    "要从第{turn}回合主要阶段的记录局面继续，并另存为新记录吗？",
)
OFFER_PRECEDING = Phrase(
    "Go on from the last move before that line, in turn {turn}, in a new log?",
    "要从该行之前的最后一步（第{turn}回合）继续，并另存为新记录吗？",
)
IN_A_NEW_LOG = Phrase(
    "moves cannot be added to this file, so the game goes on in a new log",
    "无法向此文件追加内容，对局将另存为新记录",
)
YES_OR_NO = Phrase("{question} (yes/no)", "{question}（是 y／否 n）")
YES_WORDS = ("y", "yes", "是", "好", "要")
LEFT_ALONE = Phrase("Nothing was changed.", "未作任何改动。")

# A game told as text

TITLE = Phrase("{one} against {two}", "{one} 对 {two}")
WITH_DECK = Phrase("{player} ({deck})", "{player}（{deck}）")
FACTS = Phrase("{date}, {rules} rules. {viewpoint}", "{date}，{rules}规则。{viewpoint}")
AS_TABLE = Phrase("Hidden cards are not shown.", "不显示未公开的卡牌。")
AS_PLAYER = Phrase("As {player} saw it.", "{player}的视角。")
AS_ALL = Phrase("All cards are shown.", "显示所有卡牌。")
FROM_POSITION = Phrase(
    "The game starts from a position, in the main step of turn {turn}: {player}",
    "对局从第{turn}回合主要阶段的局面开始：{player}",
)
STANDING = Phrase(
    "{player}: life {life}; deck {deck}; hand: {hand}; field: {field}",
    "{player}：生命 {life}；牌库 {deck}；手牌：{hand}；场上：{field}",
)
EMPTY_FIELD = Phrase("empty", "无")
UNFINISHED = Phrase("The game is unfinished, in turn {turn}.", "对局尚未结束，进行到第{turn}回合。")
SECRETS_AHEAD = Phrase(
    "This game is unfinished, and this viewpoint shows hidden cards.",
    "这场对局尚未结束，此视角会显示未公开的卡牌。",
)
SHOW_THEM = Phrase("Show them?", "仍要显示吗？")
