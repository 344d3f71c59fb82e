"""The short marks on field cards, and the colours' letters."""

from collections.abc import Iterable
from typing import NamedTuple

from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.terms import KEYWORDS

LETTERS: dict[str, Phrase] = {
    "red": Phrase("R", "红"),
    "purple": Phrase("P", "紫"),
    "white": Phrase("W", "白"),
    "yellow": Phrase("Y", "黄"),
    "green": Phrase("G", "绿"),
    "blue": Phrase("B", "蓝"),
}
MANY_COLORS = Phrase("M", "多")
EXHAUSTED = Phrase("z", "疲")
STAYS_EXHAUSTED = Phrase("Z", "滞")

# What is true of a card besides its keywords.
STATES: dict[str, Phrase] = {
    "linked": Phrase("Linked", "链接中"),
    "token": Phrase("Token", "衍生物"),
}

# In the order in which they are shown: first what changes a battle, last what matters only off the field.
MARKS: dict[str, Phrase] = {
    "linked": Phrase("&", "&"),
    "confront": Phrase("Cnf", "激"),
    "curse": Phrase("Cur", "咒"),
    "astral": Phrase("Ast", "星"),
    "bloodcurse": Phrase("Bld", "灭"),
    "gale": Phrase("Gal", "风"),
    "raid": Phrase("Rai", "袭"),
    "crush": Phrase("Cru", "碎"),
    "awaken": Phrase("Awk", "觉"),
    "link": Phrase("Lnk", "链"),
    "blessed": Phrase("Bls", "圣"),
    "armor": Phrase("Arm", "甲"),
    "at_field": Phrase("ATF", "场"),
    "luster": Phrase("Lus", "光"),
    "token": Phrase("Tkn", "衍"),
    "immortal": Phrase("Imm", "不"),
    "feast": Phrase("Fst", "宴"),
    "chain": Phrase("Chn", "锁"),
    "swift": Phrase("Swf", "速"),
    "agile": Phrase("Agl", "烈"),
    "ascend": Phrase("Asc", "转"),
}
_RANKS = {badge: rank for rank, badge in enumerate(MARKS)}


class Badge(NamedTuple):
    name: str
    mark: str


def badge(word: str, lang: Lang) -> Badge:
    """One that this version does not know, from a later one's log, goes by its own spelling."""
    known = KEYWORDS.get(word) or STATES.get(word)
    name = (
        known(lang) if known else " ".join("".join(c if c.isalnum() else " " for c in word).split()).title()
    )
    return Badge(name, MARKS[word](lang) if word in MARKS else name[:3])


def in_order(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: _RANKS.get(word, len(_RANKS)))
