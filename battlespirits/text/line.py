"""The line mode's own words."""

from battlespirits.text.phrase import Phrase

GOES_FIRST = Phrase("{player} goes first.", "{player}先手。")
PICK_DECK = Phrase(
    "{player}, pick a deck: its number here, its name, a file or a link.",
    "请为{player}选择牌组：输入序号、名称、文件路径或链接。",
)
RANDOM_DECK = Phrase("One of these six at random", "从以上六副中随机抽取")
NO_GAME = Phrase("No deck was chosen, so no game began.", "没有选择牌组，对局未开始。")

ASKED = Phrase("{player} - {question}", "{player} - {question}")
PROMPT_HINT = Phrase(
    "Type a number or a move, or: help, card NAME, undo, quit",
    "输入序号或行动，也可以输入 help、card 卡名、undo、quit",
)
MORE_MOVES = Phrase("Moving cores: type `moves` to list these", "移动晶核：输入 moves 列出这些行动")
NO_SUCH_OPTION = Phrase("Pick a number from 1 to {most}.", "请输入 1 至 {most} 之间的序号。")
NO_SUCH_CARD = Phrase("No card matches '{query}'.", "没有与“{query}”匹配的卡牌。")
DID_YOU_MEAN = Phrase("Did you mean: {cards}", "你要找的是不是：{cards}")
CANNOT_UNDO = Phrase(
    "Nothing can be undone: that stops once a hidden card is seen or the opponent is asked.",
    "无法撤销：有人看过隐藏的牌或对手被询问之后，就不能再撤销了。",
)
GIVE_UP = Phrase("{losses}. Go ahead?", "{losses}。仍要这样做吗？")
GIVES_UP = Phrase("Note: {losses}.", "注意：{losses}。")
NOT_PLAYED = Phrase("Nothing was done. Choose again.", "未执行，请重新选择。")
UNDONE = Phrase("The last move is undone.", "已撤销上一步。")
TRASH = Phrase("{player}'s trash: {cards}", "{player}的废弃区：{cards}")
EMPTY = Phrase("empty", "空")
NO_HINT = Phrase("Hints are for games against a bot.", "只有对战电脑时才有提示。")

LOOK_AWAY = Phrase(
    "{other}, look away. {player}, press Tab to see your hand.", "请{other}回避。{player}，按 Tab 查看手牌。"
)
SCROLLBACK_MAY_KEEP = Phrase(
    "This terminal may keep a hand in its scrollback, so please do not scroll up.",
    "此终端可能会把手牌留在历史输出中，请不要向上滚动。",
)
HANDS_STAY = Phrase(
    "Hands cannot be hidden here: each stays in sight of the other player.",
    "这里无法隐藏手牌，双方都能看到对方的手牌。",
)
SHOWING = Phrase("{player}'S HAND IS SHOWING", "正在显示{player}的手牌")
HIDE_AGAIN = Phrase("Press Enter to hide it.", "按 Enter 隐藏手牌。")
FLASH_FOR_BOTH = Phrase(
    "Flash window.  Enter: both pass   1: {player} acts   2: {player} passes, {other} acts",
    "灵动时机。  Enter：双方放弃   1：{player}行动   2：{player}放弃，{other}行动",
)
FLASH_FOR_ONE = Phrase(
    "Flash window.  Enter: {player} passes   1: {player} acts",
    "灵动时机。  Enter：{player}放弃   1：{player}行动",
)
IN_THE_OPEN = {
    "burst": Phrase("{question}\n0: leave it   1: look", "{question}\n0：不发动   1：查看"),
    "hand": Phrase("{question}\n0: pass   1: look", "{question}\n0：放弃   1：查看"),
}

SAVED = Phrase(
    "Saved. Go on with: battlespirits resume {path}", "已保存。继续对局：battlespirits resume {path}"
)
KEPT = Phrase("Watch it again with: battlespirits replay {path}", "观看回放：battlespirits replay {path}")
TO_REVIEW = Phrase(
    "See where it was won and lost with: battlespirits review {path}",
    "复盘胜负的关键：battlespirits review {path}",
)
NOT_SAVED = Phrase("This game could not be saved.", "本局未能保存。")

HELP = Phrase(
    """\
Answer with an option's number, or type any legal move. On a terminal, Tab completes.
  play CARD [effect N] [ascend FIELD ...] [pay CORES] [with CORES]
  use FIELD|CARD [effect N]                        set CARD
  move CORES to FIELD|reserve                      end
  attack FIELD     block FIELD     take            awaken FIELD with CORES
  burst     pass     yes [pay CORES]     no        choose X ...|none
  keep      mulligan                               concede
CARD is a number or a name: ST01-004, Raineedle. FIELD is a card in play: p1:ST01-004, and
p1:ST01-004/2 for the second copy. CORES is any of: reserve=2 spent=1 p1:ST01-004=1 soul
Also:
  card X     show a card        board    draw the board      moves   list every option
  hand [N]   see your own hand  trash    list both trashes   hint    ask for a good move
  undo       take a move back   rules    read the rules      quit    save and leave""",
    """\
输入选项的序号，或输入任何合法的行动。在终端里可按 Tab 补全。
  play 卡牌 [effect N] [ascend 场上卡牌 ...] [pay 晶核] [with 晶核]  打出
  use 场上卡牌|卡牌 [effect N]  发动效果                 set 卡牌  设置爆裂
  move 晶核 to 场上卡牌|reserve  移动晶核                end  结束阶段
  attack 场上卡牌  攻击     block 场上卡牌  防御         take  不防御
  awaken 场上卡牌 with 晶核  觉醒     burst  发动爆裂    pass  放弃
  yes [pay 晶核]  是     no  否     choose X ...|none  选择
  keep  保留手牌     mulligan  换牌     concede  认输
“卡牌”写编号或名称：ST01-004、雨针龙。“场上卡牌”写作 p1:ST01-004，同名的第二张是
p1:ST01-004/2。“晶核”可以组合：reserve=2 spent=1 p1:ST01-004=1 soul
其他命令：
  card X    查看卡牌        board  显示战场      moves  列出全部选项
  hand [N]  查看自己的手牌  trash  查看废弃区    hint   提示
  undo      撤销            rules  阅读规则      quit   保存并离开""",
)
