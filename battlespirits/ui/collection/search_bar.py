"""A search field, the filters and the order, in two lines above a list of cards."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from battlespirits.cards.catalogue import fold, narrow
from battlespirits.text import collection as say
from battlespirits.text.faces import Face
from battlespirits.text.lookup import FILTERS, Value, choices, narrowed, ordered
from battlespirits.text.menus import CHANGE, DONE
from battlespirits.text.phrase import Lang
from battlespirits.ui import look
from battlespirits.ui.clicks import WHEEL, click, clickable, clicked
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, box, scrolled
from battlespirits.ui.widgets.lines import spread
from battlespirits.ui.widgets.text_input import TextInput

_LABELS = {**say.FILTERS, "sort": say.SORT}
_FIELDS = ("query", *_LABELS)
_FIRST_LINE, _SECOND_LINE = _FIELDS[1:4], _FIELDS[4:]
_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, " ": 1, "pageup": -8, "pagedown": 8}


class SearchBar:
    def __init__(self, lang: Lang) -> None:
        self._lang = lang
        self.query = TextInput()
        self.field: str | None = None  # the one that has the keys, if any has
        self.found: Sequence[Face] = ()  # by the query alone: what the filters choose from
        self._values: dict[str, Value | None] = dict.fromkeys(_LABELS)
        self._typed = ""  # the start of a value's word

    @property
    def in_use(self) -> bool:
        return bool(self.query.text) or any(value is not None for value in self._values.values())

    def shown(self) -> list[Face]:
        order = self._values["sort"]
        return ordered(self._passing(), str(order) if order else None, self._lang)

    def _passing(self, but: str = "") -> list[Face]:
        return narrowed(self.found, {name: self._values[name] for name in FILTERS if name != but})

    def _words(self, field: str) -> dict[Value | None, str]:
        lang = self._lang
        if field == "sort":
            return {None: say.USUAL_ORDER(lang), **{order: name(lang) for order, name in say.ORDERS.items()}}
        return dict([(None, say.ANY(lang)), *choices(field, lang).items()])

    def _offered(self, field: str) -> dict[Value | None, int | None]:
        """The values that would leave some card, with how many; and the present one, whatever it leaves."""
        if field == "sort":
            return dict.fromkeys(self._words(field))
        cards = self._passing(but=field)
        counts = Counter[Value | None](value for face in cards for value in set(FILTERS[field](face)))
        counts[None] = len(cards)
        kept = (None, self._values[field])
        return {value: counts[value] for value in self._words(field) if counts[value] or value in kept}

    def turn(self, field: str, step: int) -> None:
        """Give a filter its next or its previous value."""
        values = list(self._offered(field))
        self._values[field] = values[(values.index(self._values[field]) + step) % len(values)]

    def key(self, key: str) -> None:
        field = self.field or "query"
        typed, self._typed = self._typed, ""
        if key == "enter" or (field == "query" and key in ("up", "down")):
            self.field = None
        elif key in ("tab", "backtab"):
            self.field = _FIELDS[(_FIELDS.index(field) + (1 if key == "tab" else -1)) % len(_FIELDS)]
        elif field == "query":
            self.query.key(key)
        elif key in ("backspace", "delete", "home"):
            self._values[field] = None
        elif len(key) == 1 and (typed or key != " "):
            if not self._spell(field, typed + key):
                self._spell(field, key)
        elif key in _STEPS:
            self.turn(field, _STEPS[key])

    def pointed(self, key: str) -> bool:
        """Take a click on a field or a value, or the wheel over a filter's values. False otherwise."""
        choosing = self.field if self.field != "query" else None
        if (place := clicked(key, "field")) is not None:
            self.field = _FIELDS[place]
        elif choosing and (place := clicked(key, "value")) is not None:
            self._values[choosing], self.field = list(self._offered(choosing))[place], None
        elif choosing and key in WHEEL:
            self.turn(choosing, WHEEL[key])
        else:
            return False
        return True

    def _spell(self, field: str, start: str) -> bool:
        """Take the first value whose word begins so, if there is one."""
        words, wanted = self._words(field), narrow(start).casefold()
        for value in self._offered(field):
            if value is not None and any(
                fold(word).startswith(wanted) for word in (words[value], str(value))
            ):
                self._values[field], self._typed = value, start
                return True
        return False

    def keys(self, marks: theme.Marks) -> Keys:
        lang = self._lang
        change = [] if self.field == "query" else [(marks.up_down, CHANGE(lang))]
        rest = (("Tab", say.KEY_NEXT_FIELD), ("Enter", DONE), ("Esc", say.KEY_CLEAR))
        return [*change, *((key, meaning(lang)) for key, meaning in rest)]

    def draw(self, width: int) -> list[Text]:
        lang, label = self._lang, f"{say.SEARCH(self._lang)} ["
        first = look.join(self._draw_field(field, width) for field in _FIRST_LINE)
        room = min(width - cell_len(label) - 44, 32)
        typed = self.query.draw(room, say.SEARCH_HINT(lang), focused=self.field == "query")
        # The longest words are cut until the line fits.
        seconds = (
            look.join((self._draw_field(field, most) for field in _SECOND_LINE), " ")
            for most in range(24, 0, -2)
        )
        second = next((line for line in seconds if line.cell_len <= width), Text())
        return [
            Text.assemble(
                (label, look.FAINT), clickable(typed, click("field", 0)), ("]  ", look.FAINT), first
            ),
            second,
        ]

    def _draw_field(self, field: str, most: int) -> Text:
        value = self._values[field]
        word = look.cut(self._words(field)[value], most)
        if field == self.field:
            shown = Text(f"<{word}>", theme.SELECTED)
        elif field == "color" and value:
            shown = look.chip(str(value), f" {word} ")
        else:
            shown = Text(f" {word} ", "" if value is None else look.MUTED_CHIP)
        labelled = Text.assemble((_LABELS[field](self._lang), look.FAINT), shown)
        return clickable(labelled, click("field", _FIELDS.index(field)))

    def draw_values(self, width: int, height: int, marks: theme.Marks) -> list[Text]:
        """The values of the filter that has the keys, in a box. Nothing if no filter has."""
        field = self.field
        if field is None or field == "query":
            return []
        offered, words, now = self._offered(field), self._words(field), self._values[field]
        values = list(offered)
        in_sight = look.window(len(values), height - 2, values.index(now))
        room = width - 4 - 2 * (len(in_sight) < len(values))
        rows = []
        for place in in_sight:
            value = values[place]
            count = "" if offered[value] is None else str(offered[value])
            row = spread(f"{marks.cursor if value == now else ' '} {words[value]}", count, room)
            row.style = theme.SELECTED if value == now else ""
            rows.append(clickable(row, click("value", place)))
        lines = scrolled(rows, in_sight.start, len(values), width - 4, marks)
        return box(lines, width, marks, _LABELS[field](self._lang))
