"""Words for what is wrong with a deck or a position."""

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.problems import Problem, Problems
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain

LINE = Phrase("line {line}", "第{line}行")

PROBLEMS = {
    "deck_not_found": Phrase("no deck is called '{name}'", "没有名为“{name}”的牌组"),
    "deck_unknown_number": Phrase("there is no card {name}", "没有编号为 {name} 的卡牌"),
    "deck_bad_count": Phrase("{card}: {count} is not a number of copies", "{card}：张数不能是 {count}"),
    "deck_too_many_copies": Phrase(
        "{card}: {count} copies in deck and sideboard, and the limit is {most}",
        "{card}：主牌组和备牌共 {count} 张，上限为 {most} 张",
    ),
    "deck_size": Phrase(
        "the deck has {count} cards, and needs {least} to {most}",
        "牌组有 {count} 张牌，需要 {least} 至 {most} 张",
    ),
    "deck_sideboard_size": Phrase(
        "the sideboard has {count} cards, and the limit is {most}", "备牌有 {count} 张，上限为 {most} 张"
    ),
    "position_not_a_mapping": Phrase("expected keys with values", "这里应当是键和值"),
    "position_under_way": Phrase(
        "a game starts only from an idle main step, not in mid-battle, in mid-effect or after its end",
        "只能从空闲的主要阶段开始，不能从战斗中、效果进行中或已结束的局面开始",
    ),
    "position_not_main": Phrase(
        "a game starts only from the main step, not '{step}'", "只能从主要阶段（main）开始，而不是“{step}”"
    ),
    "position_missing_key": Phrase("this key is missing", "缺少此项"),
    "position_unknown_key": Phrase("unknown key", "无法识别的键"),
    "position_not_a_number": Phrase("expected a whole number", "这里应当是整数"),
    "position_not_a_flag": Phrase("expected true or false", "这里应当是 true 或 false"),
    "position_not_a_list": Phrase("expected a list", "这里应当是列表"),
    "position_not_text": Phrase("expected a name or a card number", "这里应当是名称或卡牌编号"),
    "position_too_small": Phrase("must be at least {limit}", "不能小于 {limit}"),
    "position_too_large": Phrase("must be at most {limit}", "不能大于 {limit}"),
    "position_no_life": Phrase("a player with no life has already lost", "生命为 0 的玩家已经输了"),
    "position_not_a_burst": Phrase("{card} has no burst effect", "{card}没有爆裂效果"),
    "position_hidden_card": Phrase(
        "'?' is a hidden card, and a position must name every card",
        "“?”是未公开的卡牌，局面中必须写明每一张牌",
    ),
    "position_unknown_card": Phrase("there is no card '{name}'", "没有“{name}”这张卡牌"),
    "position_magic_on_field": Phrase(
        "{card} is magic, which never stays on the field", "{card}是魔法，不能留在场上"
    ),
    "position_too_few_cores": Phrase(
        "{card} needs cores for level 1: at least {need}", "{card}至少需要 {need} 个晶核维持等级1"
    ),
    "position_soul_in_empty": Phrase(
        "the soul core cannot be in '{where}', which has no cores (counts include it)",
        "“{where}”没有晶核，魂晶核不可能在那里（晶核数包含魂晶核）",
    ),
    "position_soul_nowhere": Phrase(
        "'{where}' is not reserve, spent or a card on this player's field",
        "“{where}”不是 reserve、spent 或该玩家场上的卡牌",
    ),
}


def word_problem(problem: Problem, lang: Lang) -> str:
    """The cause alone, without its file or line."""
    values = {key: plain(value) for key, value in problem.values.items()}
    if card := catalogue().cards.get(values.get("card", "")):
        values["card"] = f"{card.id} {card.name_zh if lang == 'zh' else card.name}"
    return PROBLEMS[problem.code](lang, **values)


def word_problems(error: Problems, lang: Lang) -> str:
    """A line for each problem: the file, the line, the key and the cause."""
    lines = []
    for problem in error.problems:
        line = LINE(lang, line=problem.line) if problem.line else ""
        parts = (plain(error.file, 400), line, plain(problem.place), word_problem(problem, lang))
        lines.append(": ".join(filter(None, parts)))
    return "\n".join(lines)
