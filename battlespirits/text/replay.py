"""The words of the replay viewer."""

from battlespirits.text.phrase import Phrase

REPLAY = Phrase("Replay", "回放")
AS_TABLE = Phrase("REPLAY: no hands", "回放：不显示手牌")
AS_PLAYER = Phrase("REPLAY: as {name}", "回放：{name}的视角")
AS_ALL = Phrase("REPLAY: both hands", "回放：显示双方手牌")
PLAYING = Phrase("playing at {speed}x", "播放中 {speed}x")
PAUSED = Phrase("paused ({speed}x)", "已暂停（{speed}x）")
UNFINISHED = Phrase("The record ends here: the game is unfinished.", "记录到此为止：对局尚未结束。")
GO_TO_TURN = Phrase("Go to turn ({first}-{last}): ", "跳到第几回合（{first}-{last}）：")
NO_SUCH_TURN = Phrase("This record has turns {first} to {last}.", "这份记录只有第{first}到第{last}回合。")
OVER_HERE = Phrase("The game is over here. Step back to play on.", "对局到此已经结束，请先后退再接着玩。")
PLAY_ON_SHOWS = Phrase(
    "This game is unfinished, and playing on shows its hidden cards. Go ahead?",
    "这场对局尚未结束，接着玩会显示未公开的卡牌。仍要继续吗？",
)

PLAY_ON = Phrase("Play on from here", "从这里接着玩")
SEAT_HELP = Phrase("Who plays this seat from here on.", "从这里起，这个座位由谁来玩。")
PLAY_ON_HELP = Phrase(
    "It is saved as a new game, and this one stays as it is.",
    "将另存为一场新的对局，正在观看的记录保持不变。",
)

LOG = Phrase("The log so far", "到目前为止的记录")
CARDS = Phrase("The cards in sight", "可见的卡牌")
TRASHES = Phrase("The trashes", "废弃区")
NOTHING_HERE = Phrase("There are no cards to look at here.", "这里没有可查看的卡牌。")
AREAS = {
    "field": Phrase("{name}'s field", "{name}的场上"),
    "hand": Phrase("{name}'s hand", "{name}的手牌"),
    "burst": Phrase("{name}'s burst", "{name}的爆裂区"),
    "deck": Phrase("{name}'s deck", "{name}的牌库"),
    "trash": Phrase("{name}'s trash", "{name}的废弃区"),
}

# For the bottom line
STEP = Phrase("step", "单步")
TURN = Phrase("turn", "回合")
PLAY = Phrase("play", "播放")
PAUSE = Phrase("pause", "暂停")
SPEED = Phrase("speed", "速度")
VIEW = Phrase("view", "视角")
PLAY_ON_KEY = Phrase("play on", "接着玩")
CARDS_KEY = Phrase("cards", "卡牌")
TRASH_KEY = Phrase("trash", "废弃区")
LOG_KEY = Phrase("log", "记录")
MORE_KEYS = Phrase("more", "更多")
GO = Phrase("go", "跳转")

KEYS_TITLE = Phrase("The replay's keys", "回放的按键")
KEYS = {
    "Left, Right": Phrase("one step back or forward", "后退或前进一步"),
    "Up, Down": Phrase("to the start of the turn before, or of the next", "跳到上一回合或下一回合的开头"),
    "Home, End": Phrase("to the start or the end of the game", "跳到对局的开头或结尾"),
    "0-9": Phrase("go to a turn: type its number, then Enter", "跳到指定回合：输入回合数，再按 Enter"),
    "Space": Phrase("play or pause", "播放或暂停"),
    "+ -": Phrase("faster or slower", "加快或减慢"),
    "Tab": Phrase(
        "whose hidden cards to show: nobody's, one player's, both", "切换视角：不显示手牌、某一方、双方"
    ),
    ".": Phrase("read any card in sight in full", "查看任何一张可见卡牌的详情"),
    ",": Phrase("look through both trashes", "翻看双方的废弃区"),
    "/": Phrase("read the whole log up to here", "查看到目前为止的完整记录"),
    "Enter": Phrase("play on from here, against a person or a bot", "从这里接着玩，对手可以是真人或电脑"),
    "!": Phrase("review the game: its chances, mistakes and luck", "复盘：查看胜率走势、失误和运气"),
    "Esc, q": Phrase("leave the replay", "退出回放"),
}
