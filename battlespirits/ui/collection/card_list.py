"""A list of cards under a search field and three filters. The browser has one, and the builder three."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from battlespirits.text import collection as say
from battlespirits.text.faces import Face, faces
from battlespirits.text.lookup import search, suggest
from battlespirits.text.menus import CHANGE, DONE
from battlespirits.text.phrase import Lang
from battlespirits.text.terms import CARD_TYPES, COLORS
from battlespirits.ui import look
from battlespirits.ui.clicks import WHEEL, is_click
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys
from battlespirits.ui.widgets.lines import wrap
from battlespirits.ui.widgets.picker import INDENT, Picker
from battlespirits.ui.widgets.text_input import TextInput

_FIELDS = ("query", *say.FILTERS)


class CardList:
    def __init__(self, cards: Sequence[Face] | None = None) -> None:
        """`cards` are those to choose from, in their order without a search; by default, all."""
        self._cards = list(faces().values() if cards is None else cards)
        self._choices: dict[str, list[Any]] = {
            "color": [None, *COLORS],
            "type": [None, *CARD_TYPES],
            "cost": [None, *sorted({face.cost for face in faces().values()})],
        }
        self._filters: dict[str, Any] = dict.fromkeys(self._choices)
        self._query = TextInput()
        self._field: str | None = None  # the one that has the keys, if the list has not
        self.picker = Picker(browsing=True)
        self.shown: list[Face] = []
        self.nearest = False  # nothing matches, and `shown` holds suggestions
        self._find()

    @property
    def face(self) -> Face | None:
        """The card under the cursor."""
        return self.shown[self.picker.cursor] if self.shown else None

    @property
    def searching(self) -> bool:
        return self._field is not None

    @property
    def typing(self) -> bool:
        return self._field == "query"

    @property
    def narrowed(self) -> bool:
        return bool(self._query.text) or any(value is not None for value in self._filters.values())

    def search_key(self, key: str) -> bool:
        """Take a key that begins, changes, ends or clears the search. False for any other."""
        if key == "escape" and (self.searching or self.narrowed):
            self._query, self._field, self._filters = TextInput(), None, dict.fromkeys(self._choices)
            self._find(keep=self.face)
        elif is_click(key) or key in WHEEL:
            self._field = None
            return False
        elif self.searching:
            self._edit(key)
        elif key == "/":
            self._field = "query"
        elif len(key) == 1 and key.isalpha():
            self._query = TextInput()
            self.paste(key)
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        self._field = "query"
        self._query.paste(text)
        self._find()

    def turn(self, field: str, step: int) -> None:
        """Give a filter its next or its previous value."""
        choices = self._choices[field]
        self._filters[field] = choices[(choices.index(self._filters[field]) + step) % len(choices)]
        self._find()

    def _edit(self, key: str) -> None:
        field = self._field or "query"
        if key in ("enter", "up", "down"):
            self._field = None
        elif key in ("tab", "backtab"):
            self._field = _FIELDS[(_FIELDS.index(field) + (1 if key == "tab" else -1)) % len(_FIELDS)]
        elif field == "query":
            if self._query.key(key):
                self._find()
        elif key in ("left", "right", " "):
            self.turn(field, -1 if key == "left" else 1)
        elif key in ("backspace", "delete", "0"):
            self._filters[field] = None
            self._find()
        elif field == "cost" and key in map(str, self._choices[field]):
            self._filters[field] = int(key)
            self._find()

    def _find(self, keep: Face | None = None) -> None:
        query = self._query.text.strip()
        matches, own = search(query, **self._filters), {face.id for face in self._cards}
        self.nearest = bool(query) and not matches and not search(query)
        if query:
            self.shown = [face for face in (suggest(query) if self.nearest else matches) if face.id in own]
        else:
            wanted = {face.id for face in matches}
            self.shown = [face for face in self._cards if face.id in wanted]
        self.picker = Picker(
            len(self.shown), self.shown.index(keep) if keep in self.shown else 0, browsing=True
        )

    def notice(self, lang: Lang) -> str:
        return say.NEAREST_SHOWN(lang) if self.nearest and self.shown else ""

    def search_keys(self, lang: Lang, marks: theme.Marks) -> Keys:
        """For the key line while `searching`."""
        change = [] if self._field == "query" else [(marks.left_right, CHANGE(lang))]
        rest = (("Tab", say.KEY_NEXT_FIELD), ("Enter", DONE), ("Esc", say.KEY_CLEAR))
        return [*change, *((key, meaning(lang)) for key, meaning in rest)]

    def draw_search(self, lang: Lang, width: int) -> Text:
        filters = [self._draw_filter(field, lang) for field in self._filters]
        label = f"{say.SEARCH(lang)} "
        room = min(width - cell_len(label) - sum(part.cell_len for part in filters) - 2, 32)
        typed = self._query.draw(room, say.SEARCH_HINT(lang), focused=self._field == "query")
        return Text.assemble((label, look.FAINT), ("[", look.FAINT), typed, ("]", look.FAINT), *filters)

    def _draw_filter(self, field: str, lang: Lang) -> Text:
        value = self._filters[field]
        name = (COLORS | CARD_TYPES).get(value, say.ANY)
        word = str(value) if isinstance(value, int) else name(lang)
        spare = " " * ((4 if lang == "zh" else 3 if field == "cost" else 6) - cell_len(word))
        if field == self._field:
            shown = Text(f"<{word}>", theme.SELECTED)
        elif value in COLORS:
            shown = look.chip(value, f" {word} ")
        else:
            shown = Text(f" {word} ", "" if value is None else look.MUTED_CHIP)
        return Text.assemble((f"  {say.FILTERS[field](lang)}", look.FAINT), shown, spare)

    def draw(
        self, row: Callable[[Face, int], Text], lang: Lang, width: int, height: int, marks: theme.Marks
    ) -> list[Text]:
        """`row` draws one card in so many cells."""
        if not self.shown:
            return wrap(Text((say.NO_MATCH if self._cards else say.EMPTY_DECK)(lang), look.FAINT), width)
        cursor = self.picker.cursor  # only rows within a page of it can be in sight
        rows = [
            row(face, width - INDENT - 2) if abs(index - cursor) <= height else ""
            for index, face in enumerate(self.shown)
        ]
        room = width if len(rows) > height else width - 2
        return self.picker.draw(rows, room, height, marks, focused=not self.searching)
