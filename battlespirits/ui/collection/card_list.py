"""A list of cards under a search bar. The browser has one, and the builder one for each tab."""

from collections.abc import Callable, Sequence

from rich.text import Text

from battlespirits.text import collection as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.lookup import matches, prepare, suggest
from battlespirits.text.phrase import Lang
from battlespirits.ui import look
from battlespirits.ui.cardview.limits import limit_of, limit_tag
from battlespirits.ui.cardview.rows import all_names, card_row
from battlespirits.ui.clicks import WHEEL, is_click
from battlespirits.ui.collection.kinship import Tie, goes_with
from battlespirits.ui.collection.search_bar import SearchBar
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import wrap
from battlespirits.ui.widgets.picker import Picker


class CardList:
    def __init__(self, lang: Lang, cards: Sequence[Face] | None = None) -> None:
        """`cards` are those to choose from, in their order without a search; by default, all."""
        prepare()
        self._lang = lang
        self._cards = {face.id: face for face in (faces().values() if cards is None else cards)}
        self.bar = SearchBar(lang)
        self.picker = Picker()
        self._rows: dict[tuple[str, int, bool, bool], Text] = {}
        self.shown: list[Face] = []
        self.nearest = False  # nothing matches, and `shown` holds suggestions
        self._ties: dict[str, Tie] = {}  # while it lists only the cards that go with one
        self._detours: list[
            tuple[Face, SearchBar, dict[str, Tie]]
        ] = []  # each such card, and the list before
        self._find()

    @property
    def face(self) -> Face | None:
        """The card under the cursor."""
        return self.shown[self.picker.cursor] if self.shown else None

    @property
    def searching(self) -> bool:
        return self.bar.field is not None

    @property
    def typing(self) -> bool:
        return self.bar.field == "query"

    @property
    def narrowed(self) -> bool:
        return self.bar.in_use or bool(self._detours)

    def search_key(self, key: str) -> bool:
        """Take a key that begins, changes, ends or clears the search. False for any other."""
        if key == "escape" and (self.searching or self.bar.in_use):
            self.bar = SearchBar(self._lang)
            self._find(keep=self.face)
        elif key == "escape" and self._detours:
            card, self.bar, self._ties = self._detours.pop()
            self._find(keep=card)
        elif self.bar.pointed(key):
            self._list(keep=self.face)
        elif is_click(key) or key in WHEEL:
            self.bar.field = None
            return False
        elif self.searching:
            query = self.bar.query.text
            self.bar.key(key)
            if self.bar.query.text != query:
                self._find()
            elif self.searching and not self.typing and key not in ("tab", "backtab"):
                self._list()
        elif key == "/":
            self.bar.field = "query"
        elif len(key) == 1 and key.isalpha():
            self.bar.query.text = ""
            self.paste(key)
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        self.bar.field = "query"
        self.bar.query.paste(text)
        self._find()

    def turn(self, field: str, step: int) -> None:
        self.bar.turn(field, step)
        self._list()

    def go_with(self, card: Face) -> None:
        """List the cards that go with this one, until Esc brings the list back as it is now."""
        self._detours.append((card, self.bar, self._ties))
        self.bar, self._ties = SearchBar(self._lang), goes_with(card, self._cards.values())
        self._find()

    def _find(self, keep: Face | None = None) -> None:
        query, among = self.bar.query.text.strip(), self._ties if self._detours else self._cards
        found = matches(query) if query else [self._cards[number] for number in among]
        self.nearest = bool(query) and not found
        self.bar.found = [face for face in (suggest(query) if self.nearest else found) if face.id in among]
        self._list(keep)

    def _list(self, keep: Face | None = None) -> None:
        self.shown = self.bar.shown()
        cursor = next((row for row, face in enumerate(self.shown) if face is keep), 0)
        self.picker = Picker(len(self.shown), cursor, browsing=True)

    def heading(self) -> str:
        """For the title bar: the card that these go with, or how many are shown."""
        if self._detours:
            return say.GOES_WITH(self._lang, card=look.cut_left(self._detours[-1][0].title(self._lang), 28))
        return say.SHOWN_OF(self._lang, count=0 if self.nearest else len(self.shown), total=len(self._cards))

    def notice(self) -> str:
        """Why the card under the cursor is listed, and whether a tournament limits it."""
        lang, face = self._lang, self.face
        if face is None:
            return ""
        if self.nearest:
            return say.NEAREST_SHOWN(lang)
        limit, tie = limit_of(face), self._ties.get(face.id)
        notes = [
            "" if limit is None else say.LIMITS[limit](lang),
            say.BECAUSE(lang, why=tie.word(lang)) if tie else "",
        ]
        return " ".join(filter(None, notes))

    def row(self, face: Face, width: int, *, number: bool, kind: bool) -> Text:
        """Kept, since most keys leave most rows as they are."""
        key = (face.id, width, number, kind)
        if key not in self._rows:
            tag, names = limit_tag(face, self._lang), all_names(self._lang)
            self._rows[key] = card_row(
                face, self._lang, width, number=number, kind=kind, tag=tag, among=names
            )
        return self._rows[key]

    def draw(
        self, row: Callable[[Face, int], Text], width: int, height: int, marks: theme.Marks
    ) -> list[Text]:
        """`row` draws one card in so many cells."""
        if not self.shown:
            return wrap(
                Text((say.NO_MATCH if self._cards else say.EMPTY_DECK)(self._lang), look.FAINT), width
            )
        width -= 2 * (
            len(self.shown) <= height
        )  # the scroll bar's place, so that columns stay where they are
        return self.picker.draw_each(
            lambda index, room: row(self.shown[index], room), width, height, marks, focused=not self.searching
        )
