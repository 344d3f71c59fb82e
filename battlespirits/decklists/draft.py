"""A deck list while it is being read: each shape's reader adds its entries, and problems collect."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from battlespirits.cards.catalogue import Catalogue, fold
from battlespirits.cards.deck import Deck
from battlespirits.cards.model import Card
from battlespirits.decklists.legality import deck_problems
from battlespirits.decklists.spelling import TRUTHS, find_card, unknown_card, whole_number
from battlespirits.files.controls import one_line
from battlespirits.files.problems import Findings, Problem, Problems, by_line
from battlespirits.files.tree import squeeze

Section = Literal["cards", "sideboard"]
Pile = Literal[Section, "maybe"]  # the last is for cards that the author was only considering

MAX_NAME = 60
MAX_WEIGHT = 150_000  # characters that have to be understood; a full list has about 3,000

_LIGHTEST = 30  # even the shortest line takes time

_MAIN = (
    "main",
    "maindeck",
    "mainboard",
    "deck",
    "decklist",
    "cards",
    "主牌",
    "主牌组",
    "主卡组",
    "牌组",
    "卡组",
)
_SIDE = ("side", "sideboard", "sidedeck", "sb", "备牌", "备牌区", "副卡组", "副牌组", "备用卡组")
_MAYBE = (
    *("maybe", "maybes", "maybeboard", "maybedeck", "considering", "considerations", "wishlist"),
    *("考虑", "考虑中", "备选", "备选卡", "候选", "待定"),
)
SECTIONS: dict[str, Pile] = {
    **dict.fromkeys(_MAIN, "cards"),
    **dict.fromkeys(_SIDE, "sideboard"),
    **dict.fromkeys(_MAYBE, "maybe"),
}

# The names that a table's columns, or the keys of an entry in YAML or JSON, go by.
_ROLES = {
    "count": "count counts qty quantity copies amount cardcount 数量 张数 枚数",
    "number": "cardid id cardnumber cardno cardcode code number no 编号 卡号 卡牌编号",
    "name": "name cardname card englishname 名称 卡名 牌名 卡牌 卡牌名称 名字 中文名",
    "section": "section board zone 区域 分区 位置",
    "main": "main maindeck mainboard 主牌 主牌组 主卡组",
    "side": " ".join((*_SIDE, "isside", "issideboard", "insideboard")),
    "deck": "deck deckname 牌组 卡组 牌组名称",
}
ROLES = {word: role for role, words in _ROLES.items() for word in words.split()}

_TIMES = re.compile(r"[x×*] ?(.+)|(.+?) ?(?:[x×*张枚]|copies|copy)")


@dataclass(frozen=True, slots=True)
class DeckList:
    """A list that could be read, and all that makes it illegal."""

    deck: Deck
    problems: tuple[Problem, ...] = ()
    file: str = ""  # empty for a starter
    notices: tuple[Problem, ...] = ()  # how it was understood, where it might have been meant otherwise


class Entry(NamedTuple):
    line: int
    section: Pile
    card: Card | None  # None where it is unknown, which still counts towards the size
    copies: int


def copies(text: str) -> int | None:
    """`4`, `4x` or `x4` as a number."""
    times = _TIMES.fullmatch(fold(text))
    return whole_number(times[1] or times[2] if times else text)


class Draft:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.name = ""
        self.is_list = False  # a heading or a key has shown that it is one, even if it has no cards
        self.problems = Findings()
        self.notices: list[Problem] = []
        self.entries: list[Entry] = []
        self._size_known = True
        self._weight = 0

    def weigh(self, line: int, text: str, least: int = _LIGHTEST) -> None:
        """Call before work on `text`. Raises Problems once the file holds far more than any deck."""
        self._weight += max(len(text), least)
        if self._weight > MAX_WEIGHT:
            raise Problems([*by_line(self.problems), Problem("deck_far_too_long", line=line)])

    def fault(self, code: str, line: int, /, **values: object) -> None:
        self.problems.append(Problem(code, values, line))

    def notice(self, code: str, line: int, /, **values: object) -> None:
        self.notices.append(Problem(code, values, line))

    def skip(self, code: str, line: int, /, **values: object) -> None:
        """Report something that may have held cards, so that the deck's size is no longer known."""
        self._size_known = False
        self.fault(code, line, **values)

    def add(self, line: int, section: Pile, count: str, number: str = "", name: str = "") -> None:
        """One entry, as it was written. It needs a number or a name, and both must agree."""
        self.weigh(line, count + number + name)
        if section == "maybe":  # which may well name cards that the game lacks
            self.entries.append(Entry(line, section, None, max(copies(count) or 1, 1)))
            return
        if not number and not name:
            self.skip("deck_card_missing", line)
            return
        card, amount = self._card(line, number, name), copies(count)
        values = {"name": number or name, "count": count}
        if amount is None:
            self.skip("deck_count_not_a_number" if count.strip() else "deck_count_missing", line, **values)
        elif amount < 1:
            self.fault("deck_bad_count", line, card=card.id if card else number or name, count=amount)
        else:
            self.entries.append(Entry(line, section, card, amount))

    def add_record(self, line: int, section: Pile, fields: dict[str, str], others: Iterable[str]) -> None:
        """One entry whose parts are labelled by their ROLES. `others` are those with unknown labels."""
        self.weigh(line, "".join(fields.get(role, "") for role in ("section", "main", "side")), 0)
        number, name = fields.get("number", ""), fields.get("name", "")
        if "count" not in fields and fields.keys() & {"main", "side"}:  # a count for each pile
            counts = [(SECTIONS[role], fields[role]) for role in ("main", "side") if role in fields]
            for pile, count in [each for each in counts if each[1] not in ("0", "-")] or counts[:1]:
                self.add(line, pile, count, number, name)
            return
        # Under whatever label, a sideboard card must not slip into the deck.
        labels = {squeeze(text) for text in others if len(text) < 20}
        if labels.intersection(_SIDE):
            section = "sideboard"
        elif "maybeboard" in labels:
            section = "maybe"
        side = fold(fields.get("side", "no"))
        if side not in TRUTHS and side != "0":  # 1 might be a yes, or one more copy
            self.skip("deck_sideboard_column", line, text=side)
            return
        if TRUTHS.get(side) or TRUTHS.get(fold(fields.get("main", ""))) is False:
            section = "sideboard"
        if where := fields.get("section"):
            if squeeze(where) not in SECTIONS:
                self.skip("deck_unknown_section", line, name=where)
                return
            section = SECTIONS[squeeze(where)]
        self.add(line, section, fields.get("count", ""), number, name)

    def count(self, section: Pile) -> int:
        return sum(entry.copies for entry in self.entries if entry.section == section)

    def is_total(self, text: str, section: Pile) -> bool:
        """Whether `text` is the number of copies so far, in all or in `section`."""
        every = sum(entry.copies for entry in self.entries)
        return len(self.entries) > 1 and whole_number(text) in (every, self.count(section))

    def _card(self, line: int, number: str, name: str) -> Card | None:
        card = find_card(number or name, self.catalogue)
        named = find_card(name, self.catalogue) if number and name else card
        if card is None:
            problem = unknown_card(number or name, self.catalogue, line)
            if named and problem.code != "card_from_other_set":
                problem = replace(problem, values={**problem.values, "near": named.id})
            self.problems.append(problem)
        elif named is not card:
            code = "deck_name_of_another" if named else "deck_name_disagrees"
            self.fault(code, line, card=card.id, name=name, other=named and named.id)
            return None
        return card

    def finish(self, default_name: str) -> DeckList:
        """Raises Problems if any of it could not be read, and then with what is illegal in the rest too."""
        if not (self.entries or self.is_list or self.problems):
            raise Problems([Problem("deck_no_cards")])
        piles: dict[Pile, Counter[str]] = {pile: Counter() for pile in get_args(Pile)}
        for entry in self.entries:
            piles[entry.section][entry.card.id if entry.card else ""] += entry.copies
        if first := next((entry for entry in self.entries if entry.section == "maybe"), None):
            self.notice("deck_maybeboard", first.line, count=piles["maybe"].total())
        name = one_line(self.name) or one_line(default_name)
        deck = Deck(name, dict(sorted(piles["cards"].items())), dict(sorted(piles["sideboard"].items())))
        illegal = [
            replace(problem, line=self._line_of(problem))
            for problem in deck_problems(deck, self.catalogue)
            if self._is_sure(problem)
        ]
        if self.problems:
            raise Problems(by_line([*self.problems, *illegal]))
        return DeckList(deck, tuple(by_line(illegal)), notices=tuple(by_line(self.notices)))

    def _is_sure(self, problem: Problem) -> bool:
        """False for what only follows from a problem that is reported already."""
        if problem.code == "deck_size" and self.problems:
            return self._size_known and any(entry.card for entry in self.entries)
        return problem.code != "card_unknown_number"

    def _line_of(self, problem: Problem) -> int | None:
        """Where the limit is passed; for a short deck, where it ends."""
        number, most = problem.values.get("card"), problem.values["most"]
        section = "cards" if problem.code == "deck_size" else "sideboard"
        line, total = None, 0
        for entry in self.entries:
            if (entry.card and entry.card.id == number) if number else entry.section == section:
                line, total = entry.line, total + entry.copies
                if isinstance(most, int) and total > most:
                    break
        return line
