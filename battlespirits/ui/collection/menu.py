"""The way in to cards and decks: browse, build, import, or open a deck."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import MAX_CARDS, MAX_COPIES, MIN_CARDS, Deck, ReadyDeck, Starter
from battlespirits.decklists.given import read_given
from battlespirits.decklists.shelf import SavedDeck, saved_decks, shelf_trouble
from battlespirits.files.problems import Problems
from battlespirits.text import collection as say
from battlespirits.text import decks
from battlespirits.text.faces import faces
from battlespirits.text.menus import BACK, CARRY_ON, CHOOSE, COLLECTION, GROUP, MOVE
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_notices, word_problems
from battlespirits.ui import look
from battlespirits.ui.cardview.rows import deck_headings
from battlespirits.ui.collection import drawing
from battlespirits.ui.collection.asking import AskAtLength
from battlespirits.ui.collection.browser import CardBrowser
from battlespirits.ui.collection.builder import DeckBuilder
from battlespirits.ui.collection.deck_view import DeckView
from battlespirits.ui.widgets.dialog import Dialog
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import Line, beside, spread, wrap
from battlespirits.ui.widgets.pager import Reader
from battlespirits.ui.widgets.picker import DIGITS, Picker

_LIST = 38
_WIDEST_COVER = 52


class _Item(NamedTuple):
    name: str
    aside: Callable[[], Line]  # called only for a row in sight, since it may load cards
    about: Callable[[int, int], Sequence[Line]]  # given a width and a height
    open: Callable[[], None]


class CollectionMenu(Page):
    def __init__(self) -> None:
        self._saved = saved_decks()
        self._picker = Picker(numbers=DIGITS)

    def opened(self) -> None:
        known = catalogue()
        groups = (len(known.starters), len(known.ready), len(self._saved))
        self._picker.count = len(self._items())
        self._picker.headings = deck_headings(self._picker.count - sum(groups), groups, self.lang)
        trouble = shelf_trouble()
        self.notice = word_problems(Problems(trouble.problems), self.lang) if trouble else ""

    def resumed(self) -> None:
        before, self._saved = {saved.path for saved in self._saved}, saved_decks()
        self.opened()
        count = self._picker.count
        new = [
            row for row, saved in enumerate(self._saved, count - len(self._saved)) if saved.path not in before
        ]
        self._picker.cursor = new[0] if new else min(self._picker.cursor, count - 1)

    def _items(self) -> list[_Item]:
        lang, show = self.lang, self.shell.open

        def plainly(name: str, about: str, action: Callable[[], None]) -> _Item:
            return _Item(name, str, lambda width, _: wrap(about, width), action)

        return [
            plainly(
                say.BROWSE(lang),
                say.BROWSE_ABOUT(lang, count=len(faces())),
                lambda: show(CardBrowser()),
            ),
            plainly(
                say.BUILD(lang),
                say.BUILD_ABOUT(lang, least=MIN_CARDS, most=MAX_CARDS, copies=MAX_COPIES),
                lambda: show(DeckBuilder(Deck(say.NEW_DECK(lang), {}))),
            ),
            plainly(say.IMPORT(lang), say.IMPORT_ABOUT(lang), self._ask_for_list),
            *map(self._shipped, catalogue().starters.values()),
            *map(self._shipped, catalogue().ready.values()),
            *map(self._saved_deck, self._saved),
        ]

    def _shipped(self, deck: Starter | ReadyDeck) -> _Item:
        lang, code = self.lang, f"{deck.code} " if isinstance(deck, Starter) else ""

        def aside() -> Text:
            return Text.assemble((code, look.FAINT), drawing.deck_colors(deck, lang))

        def about(width: int, height: int) -> Sequence[Line]:
            return self._cover(
                deck, wrap(Text(decks.deck_motto(deck, lang), look.FAINT), width), width, height
            )

        return _Item(decks.deck_name(deck, lang), aside, about, lambda: self.shell.open(DeckView(deck)))

    def _saved_deck(self, saved: SavedDeck) -> _Item:
        lang, deck = self.lang, saved.deck

        def about(width: int, height: int) -> Sequence[Line]:
            if deck:
                return self._cover(deck, drawing.verdict(deck, saved.problems, lang, width), width, height)
            return wrap(word_problems(Problems(saved.problems[:height], saved.path.name), lang), width)

        def aside() -> Text:
            return (
                drawing.deck_colors(deck, lang)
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
        listed = self._picker.draw_each(
            lambda row, room: spread(items[row].name, items[row].aside(), room - 1), _LIST, height, self.marks
        )
        item, wide = items[self._picker.cursor], min(width - _LIST - 2, _WIDEST_COVER)
        about = item.about(wide - 4, height - 2)[: height - 2]
        return beside((listed, _LIST), (box(about, wide, self.marks, Text(item.name, look.STRONG)), wide))

    def keys(self) -> Keys:
        lang = self.lang
        return [
            (self.marks.up_down, MOVE(lang)),
            (self.marks.left_right, GROUP(lang)),
            (f"{self._picker.digits}/Enter", CHOOSE(lang)),
            ("Esc", BACK(lang)),
        ]

    def key(self, key: str) -> None:
        if key in ("escape", "0"):
            self.shell.close()
        elif self._picker.key(key):
            self._items()[self._picker.cursor].open()

    def paste(self, text: str) -> None:
        self._ask_for_list()
        self.shell.top.paste(text)

    def _ask_for_list(self) -> None:
        self.shell.open(AskAtLength(say.IMPORT(self.lang), say.WHICH_LIST(self.lang), self._import))

    def _import(self, given: str) -> str | None:
        lang = self.lang
        try:
            found = read_given(given, say.NEW_DECK(lang))
        except Problems as problems:
            told = word_problems(Problems(problems.problems, Path(problems.file).name), lang)
            if len(problems.problems) == 1:
                return told
            self.shell.open(Reader(decks.UNREADABLE(lang), told.splitlines()))
            return None
        builder = DeckBuilder(found.deck, unsaved=True)
        builder.notice = say.IMPORTED(lang)
        self.shell.replace(builder)
        if notices := word_notices(replace(found, file=""), lang):
            self.shell.open(Dialog(say.IMPORT(lang), "\n".join(notices), [(CARRY_ON(lang), None)]))
        self.shell.host.drop_typeahead()
        return None
