"""One deck in full, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from battlespirits.cards.deck import Deck
from battlespirits.decklists.shelf import SavedDeck, delete_deck
from battlespirits.files.problems import Problems
from battlespirits.text import collection as say
from battlespirits.text import decks
from battlespirits.text.menus import BACK, SCROLL
from battlespirits.text.phrase import Phrase
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_problems
from battlespirits.text.trials import KEY_TEST
from battlespirits.ui.collection.builder import DeckBuilder
from battlespirits.ui.collection.drawing import deck_sheet
from battlespirits.ui.collection.trying import offer_tests, play
from battlespirits.ui.widgets.dialog import Dialog, confirm
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.pager import Pager


class DeckView(Page):
    def __init__(self, deck: Deck | None, saved: SavedDeck | None = None) -> None:
        """A shipped deck has no `saved`, and a saved deck that cannot be read has no `deck`."""
        self._deck, self._saved = deck, saved
        self._problems = saved.problems if saved else ()
        self._pager = Pager()

    def title(self) -> str:
        return decks.deck_name(self._deck, self.lang) if self._deck else decks.UNREADABLE(self.lang)

    def aside(self) -> str:
        return decks.deck_size(self._deck, self.lang) if self._deck else ""

    def body(self, width: int, height: int) -> list[Text]:
        if self._deck:
            lines = deck_sheet(self._deck, self._problems, self.lang, width - 2, self.shell.settings.ascii)
        else:
            told = word_problems(Problems(self._problems), self.lang).splitlines()
            lines = [Text(line) for line in (plain(self._saved and self._saved.path, 400), "", *told)]
        return self._pager.draw(lines, width, height, self.marks)

    def _actions(self) -> dict[str, tuple[Phrase, Callable[[], None]]]:
        actions: dict[str, tuple[Phrase, Callable[[], None]]] = {}
        if deck := self._deck:
            actions["1"] = say.EDIT if self._saved else say.EDIT_COPY, partial(self._edit, deck)
            if not self._problems:
                actions["2"] = say.PLAY, partial(self._play, deck)
                actions["3"] = KEY_TEST, partial(offer_tests, self.shell, deck)
        if self._saved:
            actions["4"] = say.DELETE, partial(self._ask_to_delete, self._saved)
        return actions

    def keys(self) -> Keys:
        lang = self.lang
        return [
            *((key, meaning(lang)) for key, (meaning, _) in self._actions().items()),
            *([(self.marks.up_down, SCROLL(lang))] if self._pager.scrolls else []),
            ("Esc", BACK(lang)),
        ]

    def key(self, key: str) -> None:
        if key in ("escape", "0"):
            self.shell.close()
        elif action := self._actions().get("1" if key == "enter" else key):
            action[1]()
        else:
            self._pager.key(key)

    def _edit(self, deck: Deck) -> None:
        if not self._saved:
            deck = Deck(
                say.MY_VERSION(self.lang, name=decks.deck_name(deck, self.lang)), deck.cards, deck.sideboard
            )
        self.shell.replace(DeckBuilder(deck, on_shelf=self._saved is not None))

    def _play(self, deck: Deck) -> None:
        lang = self.lang
        answers = [
            (say.PLAY_BOT(lang), partial(play, self.shell, deck, against_bot=True)),
            (say.PLAY_FRIEND(lang), partial(play, self.shell, deck, against_bot=False)),
        ]
        self.shell.open(Dialog(self.title(), say.PLAY_WHOM(lang, name=self.title()), answers))

    def _ask_to_delete(self, saved: SavedDeck) -> None:
        question = say.DELETE_IT(self.lang, name=plain(saved.name))
        self.shell.open(confirm(self.title(), question, self.lang, partial(self._delete, saved)))

    def _delete(self, saved: SavedDeck) -> None:
        try:
            delete_deck(saved.path)
        except Problems as problems:
            self.notice = word_problems(Problems(problems.problems), self.lang)
        else:
            self.shell.close()
