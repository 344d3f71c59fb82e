"""The words around the puzzles. Each puzzle's own title, hint and idea are in its entry in puzzles.yaml."""

from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.terms import KEYWORDS

CHALLENGER = Phrase("Challenger", "挑战者")
DEFENDER = Phrase("Defender", "防守方")
NUMBERED = Phrase("Puzzle {number}: {title}", "残局{number}：{title}")

# The list
GRADES = {1: Phrase("First steps", "入门"), 2: Phrase("Tricky", "进阶"), 3: Phrase("Hard", "高难")}
GRADE = Phrase("grade", "难度")
SCORE = Phrase("{solved} of {count} solved", "已解开{solved}道，共{count}道")
ABOUT = Phrase(
    "Win this turn. Both hands and bursts are open, the defender plays its best, and any win counts.",
    "在本回合内获胜。双方的手牌和爆裂都是明牌，防守方会全力防守，任何获胜的办法都算数。",
)
SOLVED_WITH = {
    "none": Phrase("solved", "独立解开"),
    "hint": Phrase("with a hint", "用过提示"),
    "solution": Phrase("after solution", "看过答案"),
}
THEMES = {  # besides the keywords
    "costs": Phrase("Costs", "费用"),
    "cores": Phrase("Cores", "晶核"),
    "soul": Phrase("Soul core", "魂晶核"),
    "flash": Phrase("Flash", "灵动"),
    "burst": Phrase("Burst", "爆裂"),
    "deck": Phrase("Deck", "牌库"),
    "defence": Phrase("Defence", "防守"),
}


def theme_name(theme: str, lang: Lang) -> str:
    return (THEMES.get(theme) or KEYWORDS[theme])(lang)


# At the table
GOAL = Phrase("Win this turn.", "在本回合内获胜。")
GOAL_IN_FULL = Phrase(
    "Win this turn, whatever the defender does. Both hands and bursts are open.",
    "无论防守方如何应对，都要在本回合内获胜。双方的手牌和爆裂都是明牌。",
)
CHECKING = Phrase("Checking whether this position has a win...", "正在检查这个局面能否获胜……")
VERDICTS = {
    True: Phrase("There is a forced win here.", "这个局面有必胜的办法。"),
    False: Phrase(
        "There is no forced win here, but you can play it out.",
        "这个局面没有必胜的办法，不过仍可以试着打完。",
    ),
    None: Phrase(
        "This position is too large to decide, so the defender may slip.",
        "这个局面太复杂，无法判定胜负，防守方也可能出错。",
    ),
}
NUDGE = Phrase("Hint: {hint}", "提示：{hint}")
MORE_HINT = Phrase("Ask again for the next move.", "再要一次提示，就会给出下一步。")
WIN_GONE = Phrase("The win is gone: from here the defender can hold.", "胜机已失：从这里开始，防守方守得住。")
NO_WIN_HERE = Phrase("There is no forced win from here.", "从这里开始没有必胜的办法。")
WIN_UNKNOWN = Phrase(
    "The search ran out before it could find a win from here, or rule one out.",
    "搜索量已用完：既没找到从这里获胜的办法，也无法排除。",
)
GO_BACK = Phrase("Backspace takes a move back, and @ starts again.", "按退格撤销一步，或按 @ 重来。")
RESTARTED = Phrase("Back at the start.", "已回到开始的局面。")

SOLVED = Phrase("Solved!", "解开了！")
NOT_SOLVED = Phrase("Not solved", "未能解开")
TURN_OVER = Phrase("The turn is over, and the defender still stands.", "回合已经结束，防守方仍未倒下。")
ALL_SOLVED = Phrase("You have solved all {count} puzzles.", "全部{count}道残局都已解开。")

# What can be done: a word for the line of keys, and a label for a list
RETRY = Phrase("retry", "重来")
SOLUTION = Phrase("solution", "答案")
NEXT = Phrase("next", "下一道")
NEXT_MOVE = Phrase("next move", "下一步")
TRY_IT = Phrase("try it", "自己试试")
GET_HINT = Phrase("A hint", "提示")
HINT_AND_RETRY = Phrase("Start again with a hint", "带着提示重来")
START_AGAIN = Phrase("Start again", "重来")
SEE_SOLUTION = Phrase("See the solution", "查看答案")
NEXT_PUZZLE = Phrase("The next puzzle", "下一道残局")

# The solution
SEARCHING = Phrase("Looking for a win...", "正在寻找获胜的办法……")
CHOOSE = Phrase("Choose {what}", "选择{what}")
FULL_STOP = Phrase(". ", "。")
SOLUTION_TITLE = Phrase("Solution", "答案")
SOLUTION_START = Phrase(
    "The start. Step through a win against the stubbornest defence.",
    "开始的局面。可以逐步查看面对最顽强的防守时如何获胜。",
)
ANSWERS = {
    True: Phrase(
        "{player} wins this turn against every defence. Against the stubbornest:",
        "无论对方如何防守，{player}都能在本回合获胜。面对最顽强的防守时：",
    ),
    False: Phrase("{player} cannot force a win this turn.", "{player}无法确保在本回合获胜。"),
    None: Phrase(
        "Not decided: the search's budget ran out before it found a win for {player} or ruled one out.",
        "无法判定：搜索量已用完，既没找到{player}获胜的办法，也无法排除。",
    ),
}
MORE_EFFORT = Phrase("To search longer, add --effort {effort}.", "加上 --effort {effort} 可以搜索得更久。")

# The line mode
PROMPT_HINT = Phrase(
    "Type a number or a move, or: hint, retry, solution, undo, card NAME, help, quit",
    "输入序号或行动，也可以输入 hint、retry、solution、undo、card 卡名、help、quit",
)
HELP = Phrase(
    """\
In a puzzle, which is not saved among the games:
  hint       a nudge, and then the next move of a win
  retry      start again        solution   print a win from the start""",
    """\
残局不会保存为对局。残局中还可以输入：
  hint      先给思路，再给获胜的下一步
  retry     重来            solution  列出从头开始的获胜步骤""",
)
TYPE_ONE = Phrase("Type one of these:", "请输入以下命令之一：")
UNDO_OR_RETRY = Phrase("Type undo to take a move back, or retry.", "输入 undo 撤销一步，或输入 retry 重来。")
LEAVE = Phrase("Leave", "离开")
PLAY_ONE = Phrase("Play one with: battlespirits puzzle NAME", "挑战其中一道：battlespirits puzzle 名称")

# The command's mistakes
NO_SUCH_PUZZLE = Phrase(
    "There is no puzzle or file called '{name}'. `battlespirits puzzle --list` names the puzzles.",
    "没有名为“{name}”的残局或文件。`battlespirits puzzle --list` 可以列出全部残局。",
)
DID_YOU_MEAN = Phrase(
    "There is no puzzle or file called '{name}'. Did you mean {near}?",
    "没有名为“{name}”的残局或文件。你要找的是不是 {near}？",
)
NO_SUCH_NUMBER = Phrase(
    "There is no puzzle {number}: they are numbered from 1 to {count}.",
    "没有第{number}道残局：序号从 1 到 {count}。",
)
NOT_TOGETHER = Phrase("{one} cannot be used with {other}.", "{one} 不能与 {other} 同时使用。")
NEEDS_PUZZLE = Phrase(
    "--solve needs a position file, or a puzzle's name.", "--solve 需要局面文件或残局名称。"
)
JSON_ALONE = Phrase("--json needs --list or --solve.", "--json 需要配合 --list 或 --solve 使用。")
EFFORT_ALONE = Phrase("--effort needs --solve.", "--effort 需要配合 --solve 使用。")

# The file of progress
PROGRESS_DAMAGED = Phrase(
    "your puzzle progress is damaged. The file will be set aside, not lost, when there is more to save.",
    "残局进度已损坏。下次保存时，这个文件会改名保留，不会丢失。",
)
PROGRESS_SET_ASIDE = Phrase("the damaged file is kept as {file}.", "损坏的文件已保留为 {file}。")
PROGRESS_LATER = Phrase(
    "a later release wrote this (format {format}). It is left alone, so puzzle progress is not saved.",
    "这个文件来自更新的版本（格式 {format}）。它不会被改动，因此残局进度不会保存。",
)
PROGRESS_UNREADABLE = Phrase(
    "cannot be read ({cause}), so puzzle progress is not saved.",
    "无法读取（{cause}），因此残局进度不会保存。",
)
PROGRESS_UNSAVED = Phrase("puzzle progress could not be saved: {cause}", "残局进度未能保存：{cause}")
