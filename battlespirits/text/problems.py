"""Words for what is wrong with a deck or a position."""

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.draft import DeckList
from battlespirits.files.problems import Problem, Problems
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain

LINE = Phrase("line {line}", "第{line}行")
DID_YOU_MEAN = Phrase("{cause}; did you mean {meant}?", "{cause}；是不是 {meant}？")

PROBLEMS = {
    "file_missing": Phrase("there is no such file", "找不到这个文件"),
    "file_is_folder": Phrase("this is a folder, not a file", "这是文件夹，不是文件"),
    "file_unreadable": Phrase("cannot be read: {cause}", "无法读取：{cause}"),
    "file_unwritable": Phrase("cannot be written: {cause}", "无法写入：{cause}"),
    "file_exists": Phrase(
        "the file is already there; --force replaces it", "文件已存在；加上 --force 可以覆盖"
    ),
    "file_empty": Phrase("the file is empty", "文件是空的"),
    "file_too_large": Phrase("the file is too large: the limit is 1 MB", "文件太大，上限为 1 MB"),
    "file_is_document": Phrase(
        "this is a workbook, a document or an archive; save it as CSV or plain text",
        "这是工作簿、文档或压缩包，请另存为 CSV 或纯文本",
    ),
    "file_not_text": Phrase(
        "this is not text in UTF-8, UTF-16 or GB18030; save it as UTF-8",
        "这不是 UTF-8、UTF-16 或 GB18030 编码的文本，请另存为 UTF-8",
    ),
    "file_encoding_guessed": Phrase(
        "read as {encoding}: '{text}'. If it should be '{instead}' ({rival}), save it as UTF-8 with BOM",
        "已按 {encoding} 编码读作“{text}”。如果应当是“{instead}”（{rival}），请另存为带 BOM 的 UTF-8",
    ),
    "file_broken": Phrase("broken {language}: {cause}", "{language} 格式有误：{cause}"),
    "file_control_character": Phrase("there is a control character here", "这里有控制字符"),
    "file_two_documents": Phrase("a second YAML document begins here", "这里开始了第二个 YAML 文档"),
    "file_too_deep": Phrase("lists and keys are nested too deeply", "嵌套层数太多"),
    "file_too_many_values": Phrase("the file holds far too many values", "文件中的条目太多"),
    "file_alias_bomb": Phrase("YAML aliases expand to far too many values", "YAML 别名展开后的条目太多"),
    "file_unknown_alias": Phrase(
        "the alias *{name} refers to nothing that is complete above it", "别名 *{name} 在前文中没有完整的定义"
    ),
    "file_key_not_text": Phrase("a key must be a word, not a list", "键必须是文字，不能是列表"),
    "file_duplicate_key": Phrase(
        "duplicate key '{key}', first given on line {first}", "键“{key}”重复，第{first}行已经写过"
    ),
    "file_unknown_key": Phrase("unknown key", "无法识别的键"),
    "file_too_many_problems": Phrase(
        "stopped after {count} problems; is this the right file?",
        "已有 {count} 个问题，不再往下检查；是不是选错了文件？",
    ),
    "card_unknown_name": Phrase("unknown card '{name}'", "没有“{name}”这张卡牌"),
    "card_unknown_number": Phrase("unknown card number {name}", "没有编号为 {name} 的卡牌"),
    "card_is_token": Phrase(
        "{card} is a token, which exists only on the field", "{card} 是衍生物，只能存在于场上"
    ),
    "card_from_other_set": Phrase(
        "{name} is not in this game, which has the English Saga sets up to BSS06, and no Japanese ones",
        "本游戏没有收录 {name}：只收录到 BSS06 为止的英文版 Saga 系列，不含日文版",
    ),
    "deck_not_found": Phrase(
        "no starter, ready-made or saved deck, or file, is called '{name}'",
        "没有名为“{name}”的预设牌组、推荐牌组、已保存的牌组或文件",
    ),
    "deck_given_unknown": Phrase(
        "there is no such file, and this is neither a deck list nor a bssdb.dev link",
        "找不到这个文件，这也不是牌表或 bssdb.dev 链接",
    ),
    "deck_folder_unreadable": Phrase(
        "the folder of saved decks cannot be read: {cause}", "无法读取保存牌组的文件夹：{cause}"
    ),
    "deck_link_broken": Phrase(
        "the link holds no whole deck; copy all of it again", "链接中没有完整的牌组，请重新完整复制"
    ),
    "deck_link_too_large": Phrase("the link expands to more than 1 MB", "链接展开后超过 1 MB"),
    "deck_link_of_another_game": Phrase(
        "the link is for '{game}', not Battle Spirits Saga", "这是“{game}”的链接，不是 Battle Spirits Saga 的"
    ),
    "deck_several_links": Phrase("there are several links; give one at a time", "有多个链接，请每次只给一个"),
    "deck_gap_is_sideboard": Phrase(
        "what follows the gap is taken as a sideboard of {count}; remove the gap to have it in the deck",
        "空行之后的 {count} 张牌已作为备牌；如果它们属于主牌组，请删去空行",
    ),
    "deck_gap_is_not_sideboard": Phrase(
        "the deck has {size} cards with the last {count}; if those are a sideboard, write 'Sideboard' here",
        "算上最后 {count} 张，主牌组共 {size} 张；如果它们是备牌，请在此处加一行“备牌”",
    ),
    "deck_heading_disagrees": Phrase(
        "the heading says {said}, but the cards under it come to {count}",
        "标题写的是 {said} 张，其下实有 {count} 张",
    ),
    "deck_maybeboard": Phrase(
        "the maybeboard is left out: {count} in all", "已略去备选（Maybeboard）的 {count} 张牌"
    ),
    "deck_name_ambiguous": Phrase(
        "several saved decks are called '{name}' ({files}); give the file's path",
        "有多个已保存的牌组名为“{name}”（{files}），请改用文件路径",
    ),
    "deck_name_taken": Phrase("a saved deck is already called '{name}'", "已有名为“{name}”的牌组"),
    "deck_name_empty": Phrase("the deck needs a name", "牌组需要一个名称"),
    "deck_name_too_long": Phrase("a deck's name has at most {most} characters", "牌组名称最多 {most} 个字符"),
    "deck_name_of_starter": Phrase(
        "'{name}' already means the starter deck {code}", "“{name}”已用于指代预设牌组 {code}"
    ),
    "deck_name_of_ready": Phrase("'{name}' is kept for the ready-made decks", "“{name}”已用于指代推荐牌组"),
    "deck_name_of_all": Phrase(
        "'{name}' already means all the starter decks", "“{name}”已用于指代全部预设牌组"
    ),
    "deck_name_not_text": Phrase(
        "the deck's name must be text; put it in quotes", "牌组名称必须是文字，请加上引号"
    ),
    "deck_format_newer": Phrase(
        "this list has format {format}, from a newer battlespirits; this one reads up to {known}",
        "这份牌表的格式版本为 {format}，来自更新的 battlespirits；当前程序最高支持 {known}",
    ),
    "deck_format_unknown": Phrase(
        "'{format}' is not a format version; write 'format: {known}'",
        "“{format}”不是格式版本号，请写 format: {known}",
    ),
    "deck_far_too_long": Phrase(
        "this is far more than any deck holds, so reading stopped here; is this the right file?",
        "内容远超一副牌组，不再往下读取；是不是选错了文件？",
    ),
    "deck_no_cards": Phrase("no list of cards was found in it", "文件中没有找到牌表"),
    "deck_unknown_key": Phrase("unknown key '{key}'", "无法识别的键“{key}”"),
    "deck_not_a_list": Phrase(
        "expected cards, each on a line such as 'ST01-004: 4'", "这里应当是卡牌，每行一种，如“ST01-004: 4”"
    ),
    "deck_card_outside_list": Phrase(
        "{name} is in no list; indent it under 'cards:' or 'sideboard:'",
        "{name} 不在任何列表中，请缩进到 cards: 或 sideboard: 之下",
    ),
    "deck_line_not_understood": Phrase(
        "'{text}' is not a card, a heading or a # comment", "“{text}”不是卡牌、标题或以 # 开头的注释"
    ),
    "deck_unknown_section": Phrase(
        "'{name}' is neither the main deck nor the sideboard", "“{name}”既不是主牌组，也不是备牌"
    ),
    "deck_row_without_header": Phrase(
        "'{text}' is not one card; if it is a table's row, add a header such as 'Count,CardID,Name'",
        "“{text}”不是一张卡牌；如果这是表格的一行，请加上表头，如“数量,编号,名称”",
    ),
    "deck_sideboard_column": Phrase(
        "under Sideboard write yes or no, not '{text}', and give sideboard copies their own row",
        "“备牌”一栏请写“是”或“否”，而不是“{text}”；备牌请单独占一行",
    ),
    "deck_no_count_column": Phrase("the header names no 'Count' column", "表头中没有“数量”（Count）列"),
    "deck_row_too_long": Phrase(
        "the row has {count} cells, and the header {most}", "这一行有 {count} 格，表头只有 {most} 格"
    ),
    "deck_open_quote": Phrase("a quotation mark is not closed", "引号没有闭合"),
    "deck_columns_disagree": Phrase(
        "'{one}' and '{other}' are both given for the same thing", "同一项写了“{one}”和“{other}”两个值"
    ),
    "deck_card_missing": Phrase("no card number or name is given", "缺少卡牌编号或名称"),
    "deck_name_disagrees": Phrase(
        "the number and the name disagree: the number is {card}, not '{name}'",
        "编号与名称不符：该编号是 {card}，而不是“{name}”",
    ),
    "deck_name_of_another": Phrase(
        "the number and the name disagree: the number is {card}, but the name is {other}",
        "编号与名称不符：编号是 {card}，名称却是 {other}",
    ),
    "deck_count_missing": Phrase("{name}: the count is missing", "{name}：缺少张数"),
    "deck_count_not_a_number": Phrase(
        "{name}: '{count}' is not a count of copies", "{name}：“{count}”不是有效的张数"
    ),
    "deck_bad_count": Phrase(
        "{card}: the count is {count}, and must be at least 1", "{card}：张数为 {count}，至少应为 1"
    ),
    "deck_too_many_copies": Phrase(
        "{card}: {count} copies, and the limit is {most} (deck and sideboard together)",
        "{card}：共 {count} 张，上限为 {most} 张（主牌组与备牌合计）",
    ),
    "deck_banned": Phrase("{card} is banned under tournament rules", "{card} 在比赛规则下禁止使用"),
    "deck_limited": Phrase(
        "{card}: {count} copies, and tournament rules allow {most} (deck and sideboard together)",
        "{card}：共 {count} 张，比赛规则下最多 {most} 张（主牌组与备牌合计）",
    ),
    "deck_size": Phrase(
        "the deck needs {least} to {most} cards, and has {count}",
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
    "position_not_a_number": Phrase("expected a whole number", "这里应当是整数"),
    "position_not_a_flag": Phrase("expected true or false", "这里应当是 true 或 false"),
    "position_too_many_cards": Phrase("must hold at most {limit} cards", "最多只能有 {limit} 张卡牌"),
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
        "'{where}' is not reserve, spent, void or a card on this player's field",
        "“{where}”不是 reserve、spent、void 或该玩家场上的卡牌",
    ),
}


def word_problem(problem: Problem, lang: Lang) -> str:
    """The cause alone, without its file or line."""
    values = {key: plain(value) for key, value in problem.values.items() if value is not None}
    for key in ("card", "other", "near"):
        if card := catalogue().card(values.get(key, "")):
            values[key] = f"{card.id} {card.name_zh if lang == 'zh' else card.name}"
    cause = PROBLEMS[problem.code](lang, **{"cause": "", **values})
    meant = values.get("near") or (f"'{values['like']}'" if "like" in values else "")
    return DID_YOU_MEAN(lang, cause=cause, meant=meant) if meant else cause


def word_problems(error: Problems, lang: Lang) -> str:
    """A line for each problem: the file, the line, the key and the cause."""
    lines = []
    for problem in error.problems:
        line = LINE(lang, line=problem.line) if problem.line else ""
        parts = (plain(error.file, 400), line, plain(problem.place), word_problem(problem, lang))
        lines.append(": ".join(filter(None, parts)))
    return "\n".join(lines)


def word_notices(found: DeckList, lang: Lang) -> list[str]:
    """A line for each thing that a player should know of how a list was read."""
    return word_problems(Problems(found.notices, found.file), lang).splitlines()
