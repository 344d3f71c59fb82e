"""What a typed list's headings and gaps say about its cards as a whole."""

import re
from itertools import pairwise
from typing import NamedTuple

from battlespirits.cards.catalogue import narrow
from battlespirits.cards.deck import MAX_CARDS, MAX_SIDEBOARD, MIN_CARDS
from battlespirits.decklists.draft import Draft, Entry, Pile

_COUNT = re.compile(r"(?<![0-9])[0-9]{1,3}(?![0-9])")
_LEAST_FOR_A_DECK = 10  # "Deck 2" is a name


class _Heading(NamedTuple):
    pile: Pile
    line: int
    said: int | None


class Outline:
    def __init__(self, draft: Draft, filled: list[int]) -> None:
        """`filled` are the numbers of the lines that are neither blank nor a rule."""
        self._draft = draft
        self._after_gaps = [below for above, below in pairwise(filled) if below > above + 1]
        self._headings: list[_Heading] = []
        self._captions: list[int] = []

    def heading(self, line: int, pile: Pile, text: str) -> None:
        count = _COUNT.search(narrow(text))
        self._headings.append(_Heading(pile, line, int(count[0]) if count else None))

    def caption(self, line: int) -> None:
        """Such as `Magic (12)`."""
        self._captions.append(line)

    def finish(self) -> None:
        """Call once all lines are read."""
        if not (self._draft.count("sideboard") or any(pile == "sideboard" for pile, _, _ in self._headings)):
            self._find_sideboard()
        if not self._draft.problems:  # or cards may be missing from the counts
            self._check_counts()

    def _find_sideboard(self) -> None:
        draft = self._draft
        entries = [entry for entry in draft.entries if entry.section == "cards"]
        gaps = [line for line in self._after_gaps if entries and entries[0].line < line <= entries[-1].line]
        if not gaps:
            return
        deck, rest = [e for e in entries if e.line < gaps[-1]], [e for e in entries if e.line >= gaps[-1]]
        size, count = _size(deck), _size(rest)
        labels = [*self._captions, *(heading.line for heading in self._headings)]
        if not MIN_CARDS <= size <= MAX_CARDS or count > MAX_SIDEBOARD:
            return
        if any(heading.said == size + count for heading in self._headings):
            return
        if any(deck[-1].line < line < rest[0].line for line in labels) or _is_next_type(deck, rest, gaps):
            return
        if all(line > deck[-1].line for line in gaps):
            moved = set(rest)
            draft.entries = [e._replace(section="sideboard") if e in moved else e for e in draft.entries]
            draft.notice("deck_gap_is_sideboard", rest[0].line, count=count)
        elif len(gaps) < len(entries) - 1:  # a list with a gap after every line says nothing by them
            draft.notice("deck_gap_is_not_sideboard", rest[0].line, count=count, size=size + count)

    def _check_counts(self) -> None:
        entries = self._draft.entries
        ends = [heading.line for heading in self._headings[1:]]
        for (pile, line, said), end in zip(self._headings, [*ends, float("inf")], strict=False):
            if said is None or pile == "maybe" or (pile == "cards" and said < _LEAST_FOR_A_DECK):
                continue
            count = _size([entry for entry in entries if entry.section == pile and line < entry.line < end])
            if said not in (count, self._draft.count(pile)):
                self._draft.notice("deck_heading_disagrees", line, said=said, count=count)


def _size(entries: list[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def _is_next_type(deck: list[Entry], rest: list[Entry], gaps: list[int]) -> bool:
    """Whether the list is set out by card type, and `rest` is only the last of them."""
    above, below = ({entry.card.type for entry in part if entry.card} for part in (deck, rest))
    return len(below) == 1 and not above & below and len(above) <= len(gaps)
