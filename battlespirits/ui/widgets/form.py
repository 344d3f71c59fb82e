"""A screen of labelled rows: choices, names to type, and buttons."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from battlespirits.text import menus as say
from battlespirits.ui.clicks import click, clickable, clicked, is_click
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.frame import Keys, Page, box
from battlespirits.ui.widgets.lines import fill, fit, middle, wrap
from battlespirits.ui.widgets.picker import DIGITS, Picker
from battlespirits.ui.widgets.text_input import TextInput

_WIDTH, _LABEL = 74, 18
_HELP_LINES = 2


@dataclass
class Choice:
    label: str
    options: Mapping[Any, str]  # each value's name
    value: object
    change: Callable[[Any], None]
    help: str = ""

    def turn(self, by: int) -> None:
        values = list(self.options)
        self.change(values[(values.index(self.value) + by) % len(values)])


@dataclass
class Entry:
    label: str
    input: TextInput
    placeholder: str = ""
    help: str = ""


@dataclass
class Button:
    label: str
    press: Callable[[], None]
    help: str = ""


Row = Choice | Entry | Button


class Form(Page):
    """Enter or a row's digit works it. Until an entry is opened, digits pick rows rather than type."""

    leaves_on_q = False  # on an entry, it begins a name

    def __init__(self) -> None:
        self._picker = Picker()
        self._before: str | None = None  # while an entry is open, what Esc puts back

    def rows(self) -> Sequence[Row]:
        """Made afresh each time, in the language of the moment."""
        raise NotImplementedError

    def opened(self) -> None:
        rows = self.rows()
        buttons = (index for index, row in enumerate(rows) if isinstance(row, Button))
        self._picker = Picker(len(rows), next(buttons, 0))

    @property
    def typing(self) -> bool:
        return self._before is not None

    @property
    def _row(self) -> Row:
        return self.rows()[self._picker.cursor]

    def body(self, width: int, height: int) -> list[Text]:
        rows = [line for index, row in enumerate(self.rows()) for line in (self._line(index, row), Text())]
        help = fill(wrap(Text(self._row.help, theme.QUIET), _WIDTH - 4), _HELP_LINES)
        lines = [*box(["", *rows], _WIDTH, self.marks), *(Text.assemble("  ", line) for line in help)]
        return middle(lines, width, height)

    def _line(self, index: int, row: Row) -> Text:
        here = index == self._picker.cursor
        label = fit(Text(row.label, "bold" if isinstance(row, Button) else ""), _LABEL)
        if here:
            line = Text.assemble(f"{self.marks.cursor} {DIGITS[index]} ", label, style=theme.SELECTED)
        else:
            line = Text.assemble("  ", (DIGITS[index], theme.KEY), " ", label)
        value = Text()
        if isinstance(row, Choice):
            value = Text(" ").join(
                clickable(
                    Text(f"[{name}]", theme.KEY) if option == row.value else Text(f" {name} ", theme.QUIET),
                    click(f"option {index}", place),
                )
                for place, (option, name) in enumerate(row.options.items())
            )
        elif isinstance(row, Entry):
            typed = row.input.draw(row.input.limit + 1, row.placeholder, here and self._before is not None)
            typed.stylize("underline")
            value = Text.assemble(" ", typed)
        return clickable(Text.assemble(line, " ", value), click("item", index))

    def keys(self) -> Keys:
        lang, marks, row = self.lang, self.marks, self._row
        if self._before is not None:
            return [("Enter", say.DONE(lang)), ("Esc", say.CANCEL(lang))]
        if isinstance(row, Choice):
            work = (marks.left_right, say.CHANGE(lang))
        else:
            work = ("Enter", say.TYPE(lang) if isinstance(row, Entry) else row.label.lower())
        choose = (self._picker.digits, say.CHOOSE(lang))
        return [work, (marks.up_down, say.MOVE(lang)), choose, ("Esc", say.BACK(lang))]

    def key(self, key: str) -> None:
        self.notice = ""
        row = self._row
        key = {"tab": "down", "backtab": "up"}.get(key, key)
        if is_click(key):
            self._click(key)
        elif isinstance(row, Entry) and self._before is not None:
            self._edit(row.input, self._before, key)
        elif key == "escape" or (key in ("q", "Q") and not isinstance(row, Entry)):
            self.shell.close()
        elif isinstance(row, Choice) and key in ("left", "right", " "):
            row.turn(-1 if key == "left" else 1)
        elif key == "backspace" or (len(key) == 1 and key.isalpha()):
            if typed := self._open_entry():
                typed.key(key)
        elif self._picker.key(key):
            self._work(self._row)

    def _click(self, key: str) -> None:
        self._before = None  # what was typed is kept
        for index, row in enumerate(self.rows()):
            if isinstance(row, Choice) and (place := clicked(key, f"option {index}")) is not None:
                self._picker.cursor = index
                row.change(list(row.options)[place])
        if self._picker.key(key):
            self._work(self._row)

    def paste(self, text: str) -> None:
        if typed := self._open_entry():
            typed.paste(text)

    def _open_entry(self) -> TextInput | None:
        row = self._row
        if not isinstance(row, Entry):
            return None
        if self._before is None:
            self._before = row.input.text
        return row.input

    def _work(self, row: Row) -> None:
        if isinstance(row, Choice):
            row.turn(1)
        elif isinstance(row, Button):
            row.press()
        else:
            self._open_entry()

    def _edit(self, typed: TextInput, before: str, key: str) -> None:
        if typed.key(key):
            return
        self._before = None
        if key == "escape":
            typed.text = before
            typed.key("end")
        else:
            self._picker.key("down" if key == "enter" else key)
