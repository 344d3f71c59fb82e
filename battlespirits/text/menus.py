"""The words of the menus, and of the parts that all screens share."""

from battlespirits.text.phrase import Phrase

TOO_SMALL = Phrase(
    "This window is {now}. Make it at least {least} to carry on.",
    "窗口目前是{now}，请放大到至少{least}以继续。",
)

# What keys do, for the bottom line.
MOVE = Phrase("move", "移动")
CHOOSE = Phrase("choose", "选择")
SCROLL = Phrase("scroll", "滚动")
PAGE = Phrase("next page", "下一页")
BACK = Phrase("back", "返回")

YES = Phrase("Yes", "是")
NO = Phrase("No", "否")
