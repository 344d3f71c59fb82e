"""The words for showing and keeping decks."""

from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain

# A deck
GROUPS = {
    "spirit": Phrase("Spirits", "战魂"),
    "nexus": Phrase("Nexuses", "核心"),
    "magic": Phrase("Magic", "魔法"),
}
DECK = Phrase("Deck", "主牌组")
SIDEBOARD = Phrase("Sideboard", "备牌")
CURVE = Phrase("Cost curve", "费用曲线")
AVERAGE = Phrase("average {cost}", "平均 {cost}")
BY_COLOR = Phrase("Colours", "颜色")
BY_TYPE = Phrase("Types", "类型")
SIZE = Phrase("{count} cards", "{count}张")
ONE_CARD = Phrase("1 card", "1张")
WITH_SIDEBOARD = Phrase("{size}, sideboard {side}", "{size}，备牌{side}张")
LEGAL = Phrase("Legal: ready to play", "合法，可以对战")
NOT_LEGAL = Phrase("Not legal", "不合法")
UNREADABLE = Phrase("Cannot be read", "无法读取")
ADD_MORE = Phrase("Add {count} more ({least}-{most} cards)", "还差{count}张（需{least}至{most}张）")
TOO_MANY = Phrase("{count} copies of {card}: at most {most}", "{card}有{count}张，最多{most}张")
REMOVE_SOME = Phrase("Remove {count} ({least}-{most} cards)", "多了{count}张（需{least}至{most}张）")

# The command line
STARTERS = Phrase("Starter decks", "预设牌组")
READY_DECKS = Phrase("Ready-made decks", "推荐牌组")
SAVED_DECKS = Phrase("Saved decks, in {folder}", "已保存的牌组（位于 {folder}）")
NONE_SAVED = Phrase(
    "None yet. Build one from the menu, or: battlespirits deck import FILE",
    "还没有。可在菜单中构筑，或运行：battlespirits deck import 文件",
)
IS_LEGAL = Phrase("'{name}' is legal: {size}.", "“{name}”合法：{size}。")
SAVED_AS = Phrase("Saved '{name}' ({size}) as {file}", "已保存“{name}”（{size}）：{file}")
ALREADY_SAVED = Phrase(
    "'{name}' is already saved, with the same cards.", "“{name}”已经保存过，卡牌完全相同。"
)
IS_STARTER = Phrase(
    "This is the starter deck {code}, which needs no saving. To keep a copy, name it with --name.",
    "这就是预设牌组 {code}，无需保存。如需副本，请用 --name 取个名称。",
)
IS_READY = Phrase(
    "This is the ready-made deck '{name}', which needs no saving. To keep a copy, name it with --name.",
    "这就是推荐牌组“{name}”，无需保存。如需副本，请用 --name 取个名称。",
)
SAVED_ILLEGAL = Phrase(
    "It is saved, but cannot be played until this is mended, in the file or in the deck builder.",
    "牌组已保存，但要先在文件或牌组构筑中改正以上问题才能对战。",
)
USE_NAME = Phrase("Give it another name with --name.", "请用 --name 另取一个名称。")
USE_NAME_OR_FORCE = Phrase(
    "Give it another name with --name, or replace that deck with --force.",
    "请用 --name 另取一个名称，或用 --force 覆盖原有牌组。",
)
IMPORTED_NAME = Phrase("Imported deck", "导入的牌组")
STANDARD_INPUT = Phrase("standard input", "标准输入")
PASTE_NOW = Phrase("Paste the list, then press {key} on an empty line.", "请粘贴牌表，然后在空行按 {key}。")
WROTE = Phrase("Wrote {file}", "已写入 {file}")


def deck_name(deck: Deck, lang: Lang) -> str:
    return deck.name_zh if lang == "zh" and isinstance(deck, Starter | ReadyDeck) else plain(deck.name)


def deck_motto(deck: Starter | ReadyDeck, lang: Lang) -> str:
    if isinstance(deck, ReadyDeck):
        return deck.plan_zh if lang == "zh" else deck.plan
    return deck.motto_zh if lang == "zh" else deck.motto


def deck_size(deck: Deck, lang: Lang) -> str:
    side = sum(deck.sideboard.values())
    size = (ONE_CARD if deck.size == 1 else SIZE)(lang, count=deck.size)
    return WITH_SIDEBOARD(lang, size=size, side=side) if side else size
