"""The deck builder: the card browser, with a count of copies on each row and the deck's bars beside it."""

from collections.abc import Callable
from functools import partial
from typing import Literal, get_args

from rich.text import Text

from battlespirits.cards.deck import MAX_COPIES, MIN_CARDS, Deck
from battlespirits.decklists.draft import Section
from battlespirits.decklists.shelf import NameTaken
from battlespirits.decklists.writing import write_list
from battlespirits.files.problems import Problems
from battlespirits.text import collection as say
from battlespirits.text import decks, trials
from battlespirits.text.faces import Face, faces
from battlespirits.text.menus import BACK
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_problems
from battlespirits.text.table import SPACE
from battlespirits.ui import look
from battlespirits.ui.clicks import click, clickable, clicked
from battlespirits.ui.collection import drawing
from battlespirits.ui.collection.asking import Ask
from battlespirits.ui.collection.browser import card_beside, open_card
from battlespirits.ui.collection.card_list import CardList
from battlespirits.ui.collection.trying import play, sample_hands, simulate, why_not
from battlespirits.ui.collection.workbench import Workbench
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.dialog import Answer, Dialog, confirm
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside, chain, fill
from battlespirits.ui.widgets.pager import KeyHelp, Reader

Tab = Literal["all", "cards", "sideboard"]

_TABS: tuple[Tab, ...] = get_args(Tab)
_STEPS = {"right": 1, "+": 1, "=": 1, "left": -1, "-": -1, "delete": -1}
_BARS = 27
_BRIEF = 5  # lines for the card under the list, where there is no room for it beside


class DeckBuilder(Page):
    leaves_on_q = False  # any letter begins a search

    def __init__(self, deck: Deck, *, on_shelf: bool = False, unsaved: bool = False) -> None:
        self._bench = Workbench(deck, on_shelf=on_shelf, unsaved=unsaved)

    def opened(self) -> None:
        self._all = CardList(self.lang)
        self._show("cards" if self._bench.deck.cards else "all")

    @property
    def _section(self) -> Section:
        return "sideboard" if self._tab == "sideboard" else "cards"

    def _show(self, tab: Tab) -> None:
        """A card stays listed when its last copy goes, until the tab is left, so that it can be put back."""
        self._tab = tab
        pile = self._bench.pile(self._section)
        others = [face for face in faces().values() if face.id not in pile] if tab == "sideboard" else []
        self._list = self._all if tab == "all" else CardList(self.lang, drawing.in_order(pile) + others)

    @property
    def typing(self) -> bool:
        return self._list.typing

    def title(self) -> str:
        return say.BUILDER(self.lang, name=plain(self._bench.deck.name))

    def aside(self) -> str:
        parts = [self._list.heading()] * self._list.narrowed + [say.UNSAVED(self.lang)] * self._bench.unsaved
        return "   ".join(parts)

    def body(self, width: int, height: int) -> list[Text]:
        lang, roomy, bar = self.lang, width >= 110 and height >= 28, self._list.bar
        search = bar.draw(width)
        rows = height - len(search) - (1 if roomy else _BRIEF)
        left = min(width - _BARS - 42, 72) if roomy else min(width - _BARS - 2, 72)
        listed = [self._tabs(), *self._list.draw(self._row, left, rows - 1, self.marks)]
        parts = [(listed, left), (bar.draw_values(_BARS, rows, self.marks) or self._bars(rows), _BARS)]
        if roomy:
            middle = min(width - left - _BARS - 4, 64)
            parts.insert(1, (card_beside(self.shell, self._list.face, middle, rows, "."), middle))
            return [*search, Text(), *beside(*parts)]
        face, ascii = self._list.face, self.shell.settings.ascii
        brief = drawing.card_in_brief(face, lang, width, _BRIEF, ascii) if face else []
        return [*search, *fill(beside(*parts), rows), *brief]

    def _tabs(self) -> Text:
        lang, deck = self.lang, self._bench.deck
        labels = (
            say.ALL_CARDS(lang),
            f"{decks.DECK(lang)} {deck.size}",
            f"{decks.SIDEBOARD(lang)} {sum(deck.sideboard.values())}",
        )
        return look.join(
            (
                clickable(
                    Text(f"[{label}]", theme.HEADING) if tab == self._tab else Text(f" {label} ", look.FAINT),
                    click("tab", _TABS.index(tab)),
                )
                for tab, label in zip(_TABS, labels, strict=True)
            ),
            " ",
        )

    def _row(self, face: Face, width: int) -> Text:
        held = self._bench.pile(self._section).get(face.id, 0)
        copies = Text(f" x{held}" if held else "   ", look.BAD if held > MAX_COPIES else look.GOOD)
        room = width - copies.cell_len
        return chain(self._list.row(face, room, number=room >= 56, kind=True), copies)

    def _bars(self, height: int) -> list[Text]:
        lang, deck, ascii = self.lang, self._bench.deck, self.shell.settings.ascii
        verdict = drawing.verdict(deck, self._bench.problems, lang, _BARS)
        top = [Text(decks.deck_size(deck, lang), look.STRONG), *verdict, Text()]
        full = [
            *drawing.upright_curve(deck, lang, _BARS, 9, ascii),
            Text(),
            *drawing.shares(deck, lang, _BARS, ascii),
        ]
        if len(top) + len(full) <= height:
            return [*top, *full]
        counts = drawing.counts_in_brief(deck, lang, _BARS)
        room = max(min(height - len(top) - len(counts) - 1, 9), 4)
        return [*top, *drawing.upright_curve(deck, lang, _BARS, room, ascii), Text(), *counts]

    def keys(self) -> Keys:
        lang = self.lang
        if self._list.searching:
            return self._list.bar.keys(self.marks)
        on_card = self._list.face is not None
        keys = [
            *[("Enter", say.KEY_ADD), ("-", say.KEY_REMOVE)] * on_card,
            ("Tab", say.KEY_LIST),
            ("/", say.KEY_FIND),
            (SPACE(self.lang), say.KEY_ACTIONS),
            ("Esc", say.KEY_CLEAR if self._list.narrowed else BACK),
            ("?", say.KEY_HELP),
        ]
        return [(key, meaning(lang)) for key, meaning in keys]

    def more_keys(self) -> Keys:
        keys = [
            *[(".", say.KEY_CARD), ("*", say.KEY_GOES_WITH)] * (self._list.face is not None),
            *[("!", say.KEY_FILL)] * (0 < self._bench.deck.size < MIN_CARDS),
            *[("Backspace", say.KEY_UNDO)] * self._bench.can_undo,
        ]
        return [] if self._list.searching else [(key, meaning(self.lang)) for key, meaning in keys]

    def paste(self, text: str) -> None:
        self._list.paste(text)
        self.notice = self._list.notice()

    def key(self, key: str) -> None:
        self.notice = ""
        if not self._list.search_key(key):
            self._list_key(key)
        self.notice = self.notice or self._list.notice()

    def _list_key(self, key: str) -> None:
        face = self._list.face
        if key in ("tab", "backtab"):
            self._show(_TABS[(_TABS.index(self._tab) + (1 if key == "tab" else -1)) % len(_TABS)])
        elif (place := clicked(key, "tab")) is not None:
            self._show(_TABS[place])
        elif key == "escape":
            self._leave()
        elif key == " ":
            self._offer_actions()
        elif key == "backspace":
            self._undo()
        elif key == "!":
            self._fill()
        elif key == "?":
            self.shell.open(KeyHelp(say.KEYS_TITLE, say.BUILDER_KEYS, self.lang))
        elif key == "." and face:
            open_card(self.shell, face)
        elif key == "*" and face:
            if self._tab == "cards":
                self._show("all")
            self._list.go_with(face)
        elif key in _STEPS or self._list.picker.key(key):
            self._change(_STEPS.get(key, 1))

    def _fill(self) -> None:
        size = self._bench.deck.size
        if not 0 < size < MIN_CARDS:
            self.notice = (say.FULL_ALREADY if size else say.NOTHING_TO_GO_ON)(self.lang, size=MIN_CARDS)
            return
        self._bench.fill()
        self._show("cards")
        self.notice = say.FILLED(self.lang, count=self._bench.deck.size - size)

    def _change(self, step: int) -> None:
        face = self._list.face
        if face and not self._bench.change(self._section, face.id, step):
            self.notice = say.AT_LIMIT(self.lang, most=MAX_COPIES)
        elif face and step > 0 and self._tab == "sideboard":
            self.notice = say.TO_SIDEBOARD(self.lang)

    def _undo(self) -> None:
        size = self._bench.deck.size
        self._bench.undo()
        deck, listed = self._bench.deck, {face.id for face in self._list.shown}
        unfilled = size - deck.size > 1
        if self._tab == "cards" and (unfilled or not (self._list.narrowed or listed.issuperset(deck.cards))):
            self._show("cards")

    def _offer_actions(self) -> None:
        lang, bench, shell = self.lang, self._bench, self.shell
        sheet = partial(drawing.deck_sheet, bench.deck, bench.problems, lang, ascii=shell.settings.ascii)

        def if_legal(label: str, action: Callable[[], object]) -> Answer:
            if not bench.problems:
                return label, action
            return Text(label, look.FAINT), partial(setattr, self, "notice", why_not(bench.problems, lang))

        answers = [
            (say.SAVE(lang), self._save),
            (say.SAVE_AS(lang), self._ask_name),
            if_legal(say.PLAY_BOT(lang), partial(play, shell, bench.deck, against_bot=True)),
            if_legal(say.PLAY_FRIEND(lang), partial(play, shell, bench.deck, against_bot=False)),
            if_legal(trials.TRY_OUT(lang), partial(simulate, shell, bench.deck)),
            (say.SHOW_ALL(lang), lambda: shell.open(Reader(plain(bench.deck.name), sheet))),
            (f"{say.FILL(lang, size=MIN_CARDS)}  ( ! )", self._fill),
            if_legal(trials.COMPARE_SAVED(lang), self._compare),
            if_legal(trials.SAMPLE_HANDS(lang), partial(sample_hands, shell, bench.deck)),
        ]
        about = say.WHAT_NEXT(lang, name=plain(bench.deck.name), size=decks.deck_size(bench.deck, lang))
        shell.open(Dialog(self.title(), about, answers))

    def _compare(self) -> None:
        lang, bench, before = self.lang, self._bench, self._bench.legal_before
        if before is None:
            self.notice = trials.NOTHING_SAVED(lang)
        elif before.cards == bench.deck.cards:
            self.notice = trials.UNCHANGED(lang)
        else:
            name = (trials.SAVED_VERSION if bench.on_shelf else trials.FIRST_VERSION)(lang, name=before.name)
            simulate(self.shell, bench.deck, Deck(name, before.cards))

    def _leave(self) -> None:
        lang = self.lang
        if not self._bench.unsaved:
            self.shell.close()
            return
        answers: list[Answer] = [
            (say.SAVE_AND_LEAVE(lang), partial(self._save, leave=True)),
            (say.DISCARD(lang), self._discard),
            (say.KEEP_BUILDING(lang), None),
        ]
        self.shell.open(
            Dialog(self.title(), say.LEAVE_UNSAVED(lang, name=plain(self._bench.deck.name)), answers)
        )

    def _discard(self) -> None:
        self._bench.discard()
        self.shell.close()

    def _save(self, leave: bool = False) -> None:
        if self._bench.on_shelf:
            self._save_or_tell(self._bench.deck.name, leave)
        else:
            self._ask_name(leave)

    def _ask_name(self, leave: bool = False) -> None:
        take = partial(self._try_to_save, leave=leave)
        self.shell.open(Ask(self.title(), say.WHICH_NAME(self.lang), take, self._bench.deck.name))

    def _save_or_tell(self, name: str, leave: bool, replace_other: bool = False) -> None:
        if objection := self._try_to_save(name, leave, replace_other):
            self.shell.open(Dialog(self.title(), objection, [(say.KEEP_BUILDING(self.lang), None)]))

    def _try_to_save(self, name: str, leave: bool, replace_other: bool = False) -> str | None:
        """Returns why it could not be done. It asks first if the name is another deck's."""
        lang = self.lang
        try:
            self._bench.save(name, replace_other=replace_other)
        except NameTaken as taken:
            question = say.REPLACE_IT(lang, name=plain(taken.problems[0].values["name"]))
            self.shell.open(
                confirm(self.title(), question, lang, partial(self._save_or_tell, name, leave, True))
            )
            return None
        except Problems as problems:
            return word_problems(problems, lang)
        while self.shell.top is not self:
            self.shell.close()
        self.notice = say.SAVED(lang, name=self._bench.deck.name)
        if leave:
            self.shell.close()
        return None

    def closed(self) -> None:
        """With changes that nobody was asked about, the program is ending: keep them."""
        if not self._bench.unsaved:
            return
        try:
            self.shell.farewell.append(say.RESCUED(self.lang, name=self._bench.rescue(self.lang)))
        except Problems:
            self.shell.farewell += [
                say.NOT_RESCUED(self.lang),
                *write_list(self._bench.deck).decode().splitlines(),
            ]
