"""The way in to cards and decks: browse, build, import, or open a deck."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import MAX_CARDS, MAX_COPIES, MIN_CARDS, Deck, Starter
from battlespirits.decklists.reading import read_list
from battlespirits.decklists.shelf import SavedDeck, saved_decks
from battlespirits.files.problems import Problems
from battlespirits.text import collection as say
from battlespirits.text import decks
from battlespirits.text.menus import BACK, CHOOSE, COLLECTION, MOVE
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_problems
from battlespirits.ui import look
from battlespirits.ui.collection import drawing
from battlespirits.ui.collection.asking import Ask
from battlespirits.ui.collection.browser import CardBrowser
from battlespirits.ui.collection.builder import DeckBuilder
from battlespirits.ui.collection.deck_view import DeckView
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import Line, beside, fit, spread, wrap
from battlespirits.ui.widgets.pager import Reader
from battlespirits.ui.widgets.picker import INDENT, Picker

_LIST = 38
_WIDEST_COVER = 52


class _Item(NamedTuple):
    name: str
    aside: Line
    about: Callable[[int, int], Sequence[Line]]  # given a width and a height
    open: Callable[[], None]


class CollectionMenu(Page):
    def __init__(self) -> None:
        self._saved = saved_decks()
        self._picker = Picker()

    def opened(self) -> None:
        self._picker.count = len(self._items())

    def resumed(self) -> None:
        before, self._saved = {saved.path for saved in self._saved}, saved_decks()
        self._picker.count = count = len(self._items())
        new = [
            row for row, saved in enumerate(self._saved, count - len(self._saved)) if saved.path not in before
        ]
        self._picker.cursor = new[0] if new else min(self._picker.cursor, count - 1)

    def _items(self) -> list[_Item]:
        lang, show = self.lang, self.shell.open

        def plainly(name: str, about: str, action: Callable[[], None]) -> _Item:
            return _Item(name, "", lambda width, _: wrap(about, width), action)

        return [
            plainly(
                say.BROWSE(lang),
                say.BROWSE_ABOUT(lang, count=len(catalogue().cards)),
                lambda: show(CardBrowser()),
            ),
            plainly(
                say.BUILD(lang),
                say.BUILD_ABOUT(lang, least=MIN_CARDS, most=MAX_CARDS, copies=MAX_COPIES),
                lambda: show(DeckBuilder(Deck(say.NEW_DECK(lang), {}))),
            ),
            plainly(say.IMPORT(lang), say.IMPORT_ABOUT(lang), self._ask_file),
            *map(self._starter, catalogue().starters.values()),
            *map(self._saved_deck, self._saved),
        ]

    def _starter(self, deck: Starter) -> _Item:
        aside = Text.assemble((f"{deck.code} ", look.FAINT), drawing.deck_colors(deck, self.lang))
        about = partial(self._cover, deck, [])
        return _Item(decks.deck_name(deck, self.lang), aside, about, lambda: self.shell.open(DeckView(deck)))

    def _saved_deck(self, saved: SavedDeck) -> _Item:
        lang, deck = self.lang, saved.deck

        def about(width: int, height: int) -> Sequence[Line]:
            if deck:
                return self._cover(deck, drawing.verdict(saved.problems, lang, width), width, height)
            return wrap(word_problems(Problems(saved.problems[:height], saved.path.name), lang), width)

        aside = (
            drawing.deck_colors(deck, self.lang)
            if deck and not saved.problems
            else drawing.fault_of(saved, lang)
        )
        return _Item(plain(saved.name), aside, about, lambda: self.shell.open(DeckView(deck, saved)))

    def _cover(self, deck: Deck, verdict: list[Text], width: int, height: int) -> list[Line]:
        lang, ascii = self.lang, self.shell.settings.ascii
        top: list[Line] = [decks.deck_size(deck, lang), *verdict, ""]
        shares = drawing.shares(deck, lang, width, ascii)
        if len(top) + len(shares) + 6 > height:
            shares = drawing.counts_in_brief(deck, lang, width)
        room = max(min(height - len(top) - len(shares) - 1, 9), 4)
        return [*top, *drawing.upright_curve(deck, lang, min(width, 27), room, ascii), "", *shares]

    def title(self) -> str:
        return COLLECTION(self.lang)

    def body(self, width: int, height: int) -> list[Text]:
        items = self._items()
        room = _LIST - INDENT - 2 * (len(items) > height)
        rows = [fit(spread(item.name, item.aside, room - 1), room) for item in items]
        listed = self._picker.draw(rows, _LIST, height, self.marks)
        item, wide = items[self._picker.cursor], min(width - _LIST - 2, _WIDEST_COVER)
        about = item.about(wide - 4, height - 2)[: height - 2]
        return beside((listed, _LIST), (box(about, wide, self.marks, Text(item.name, look.STRONG)), wide))

    def keys(self) -> Keys:
        lang = self.lang
        return [
            (self.marks.up_down, MOVE(lang)),
            (f"{self._picker.digits}/Enter", CHOOSE(lang)),
            ("Esc", BACK(lang)),
        ]

    def key(self, key: str) -> None:
        if key in ("escape", "0"):
            self.shell.close()
        elif self._picker.key(key):
            self._items()[self._picker.cursor].open()

    def _ask_file(self) -> None:
        self.shell.open(Ask(say.IMPORT(self.lang), say.WHICH_FILE(self.lang), self._import))

    def _import(self, typed: str) -> str | None:
        lang, path = self.lang, _path(typed)
        if not os.path.isfile(path):  # noqa: PTH113 (never raises); a pipe would keep the screen waiting
            return say.NOT_A_FILE(lang)
        try:
            found = read_list(path)
        except Problems as problems:
            told = word_problems(Problems(problems.problems, path.name), lang)
            self.shell.open(Reader(decks.UNREADABLE(lang), told.splitlines()))
        else:
            builder = DeckBuilder(found.deck, unsaved=True)
            builder.notice = say.IMPORTED(lang)
            self.shell.replace(builder)
        return None


def _path(typed: str) -> Path:
    """Terminals put quotes or backslashes into the path of a file that is dropped on them."""
    forms = (typed, typed.strip("\"'"), re.sub(r"\\(.)", r"\1", typed))
    paths = [os.path.expanduser(form) for form in forms]  # noqa: PTH111 (never raises)
    return Path(next(filter(os.path.exists, paths), typed))
