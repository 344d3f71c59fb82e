"""The words of a match: its score, sideboarding, and its files."""

from collections.abc import Mapping
from typing import Protocol

from battlespirits.text.phrase import Lang, Phrase

# Setting one up
START = Phrase("Start best of 3", "开始三局两胜")
START_HELP = Phrase(
    "Two wins take the match. Between games each player may swap cards with their sideboard, "
    "and the loser chooses who starts.",
    "先赢两局者获胜。两局之间双方可以调换备牌，由上一局的败者决定谁先手。",
)
LOT = Phrase("The lot is drawn once both decks are fixed.", "双方选定牌组之后再抽签。")
NOT_FROM_POSITION = Phrase(
    "a match is dealt from decks, so --best-of 3 cannot be used with --position",
    "比赛需要用牌组发牌，--best-of 3 不能与 --position 同时使用",
)

# The score
GAME = Phrase("Game {game}", "第{game}局")
SCORE = Phrase("{one} {wins}-{losses} {two}", "{one} {wins}-{losses} {two}")
GAME_AND_SCORE = Phrase("Game {game}: {score}", "第{game}局：{score}")
LEADS = Phrase("{name} leads the match {wins}-{losses}.", "{name}以 {wins}-{losses} 领先。")
LEVEL = Phrase("The match stands at {wins}-{losses}.", "双方战成 {wins}-{losses}。")
WINS = Phrase("{name} wins the match {wins}-{losses}.", "{name}以 {wins}-{losses} 赢得比赛。")
CHOOSES = Phrase("{name} will choose who starts game {game}.", "第{game}局由{name}决定谁先手。")
NEXT_GAME = Phrase("on to game {game}", "进入第{game}局")
SAVE_AND_LEAVE = Phrase("save and leave", "保存并离开")
NEW_MATCH = Phrase("new match", "再比一场")
SAVED = Phrase(
    "The match is saved. Go on with: battlespirits resume {path}",
    "比赛已保存。继续比赛：battlespirits resume {path}",
)

# Among the saved games
MATCH = Phrase("Best of three: {score}", "三局两胜：{score}")
SINGLE_GAMES = Phrase("Single games", "单局对局")
BEFORE_GAME = Phrase("Before game {game}", "第{game}局之前")

# Sideboarding
TITLE = Phrase("Sideboarding for game {game}", "第{game}局前调换备牌")
THEN_TAB = Phrase("{name}, press Tab to see your deck and sideboard.", "{name}，按 Tab 查看你的牌组和备牌。")
SHOWING = Phrase("{name}'s lists", "{name}的牌表")
SIZES = Phrase("Deck {deck}  Sideboard {sideboard}", "牌组 {deck}  备牌 {sideboard}")
SWAPPED = Phrase("{added} in, {removed} out", "换入 {added}，换出 {removed}")
COLUMNS = Phrase("Deck Side", "牌组 备牌")
GROUPS = (Phrase("Brought in the sideboard", "原备牌"), Phrase("Brought in the deck", "原牌组"))
NOT_LEGAL = Phrase("Not legal yet: {problems}", "还不合规：{problems}")
NONE_IN_DECK = Phrase("The deck has too few copies of {card}.", "牌组里的{card}不够。")
NONE_IN_SIDEBOARD = Phrase("The sideboard has too few copies of {card}.", "备牌里的{card}不够。")
SEEN = Phrase("Cards that {name} has shown", "{name}亮出过的牌")
NONE_SEEN = Phrase("{name} has shown no card yet.", "{name}还没有亮出过牌。")
KEY_SHOW = Phrase("show {name}'s lists", "显示{name}的牌表")
KEY_IN = Phrase("to deck", "换入")
KEY_OUT = Phrase("to sideboard", "换出")
KEY_READY = Phrase("ready", "完成")
KEY_RESET = Phrase("as in game 1", "恢复第1局的牌表")
KEY_SEEN = Phrase("opposing cards seen", "对手亮出过的牌")

# Sideboarding in the line mode
LINE_HELP = Phrase(
    "in CARD, out CARD (or +CARD, -CARD): move a copy into or out of the deck.\n"
    "CARD is a row's number, a card number or a name. Add x2 for two copies.\n"
    "done (or 1): go on   reset: as in game 1   list   seen   card X   quit",
    "in 卡牌、out 卡牌（或 +卡牌、-卡牌）：换入或换出一张。\n"
    "卡牌可写行号、编号或名称；末尾加 x2 表示两张。\n"
    "done（或 1）完成  reset 复原  list 牌表  seen 对手的牌  card X 查牌  quit 离开",
)
MORE_ROWS = Phrase("`list` shows the other cards", "输入 list 查看其余的牌")
NOT_YOURS = Phrase(
    "'{word}' names no one card of your deck or sideboard.", "“{word}”不能确定你的牌组或备牌中的某一张牌。"
)
MOVED = Phrase(
    "{card}: {deck} in the deck.",
    "{card}：牌组里有 {deck} 张。",
)

# Files
FINISHED = Phrase(
    "this match is already over; `battlespirits replay` shows its games",
    "这场比赛已经结束；可用 `battlespirits replay` 观看各局",
)
BAD_DRAFT = Phrase(
    "the saved sideboarding cannot be read, so it starts again from the last game's lists",
    "无法读取已保存的备牌调换，将从上一局的牌表重新开始",
)
NEWER_DRAFT = Phrase(
    "this sideboarding is in format {format}, and this release reads {known}: upgrade, or delete the file",
    "此备牌调换记录的格式为 {format}，本版本只能读取格式 {known}：请升级，或删除此文件",
)
DRAFT_NOT_SAVED = Phrase(
    "These changes could not be saved ({cause}). They hold unless you leave.",
    "调换未能保存（{cause}），不离开则仍然有效。",
)


class Score(Protocol):
    @property
    def winner(self) -> int | None: ...

    def wins(self, player: int) -> int: ...


def score(standing: Score, names: Mapping[int, str], lang: Lang, near: int = 1) -> str:
    """`Alice 1-0 Bob`, or without names `1-0`."""
    one, two = names.get(near, ""), names.get(3 - near, "")
    return SCORE(lang, one=one, two=two, wins=standing.wins(near), losses=standing.wins(3 - near)).strip()


def scores(
    standing: Score, game: int, names: Mapping[int, str], lang: Lang, near: int = 1
) -> tuple[str, ...]:
    """For a board's top line, the longest first."""
    named, bare = score(standing, names, lang, near), score(standing, {}, lang, near)
    return *(GAME_AND_SCORE(lang, game=game, score=each) for each in (named, bare)), bare


def verdict(standing: Score, names: Mapping[int, str], lang: Lang) -> str:
    """Who leads or has won, as a sentence."""
    ahead = max((1, 2), key=standing.wins)
    wins, losses = standing.wins(ahead), standing.wins(3 - ahead)
    phrase = WINS if standing.winner else LEADS if wins > losses else LEVEL
    return phrase(lang, name=names[ahead], wins=wins, losses=losses)
