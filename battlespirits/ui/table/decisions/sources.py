"""Saying where each core comes from: for a payment, for Awaken, or for a move between cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from rich.text import Text

from battlespirits.engine.actions import NO_CORES, Action, Cores, FieldRef
from battlespirits.text import menus
from battlespirits.text import table as say
from battlespirits.ui import look
from battlespirits.ui.board import Panel
from battlespirits.ui.board.scene import InPlay
from battlespirits.ui.clicks import WHEEL, click, clickable, clicked
from battlespirits.ui.table.menu import play_with_care
from battlespirits.ui.table.mode import KeyList, Mode
from battlespirits.ui.widgets.lines import Line, fit

if TYPE_CHECKING:
    from battlespirits.ui.table.table import Table

Source = FieldRef | Literal["reserve", "spent", "soul"]

NAME_WIDTH = 38


class Column(NamedTuple):
    """One use of cores, and those that it starts with."""

    use: Literal["pay", "place", "move"]
    cores: Cores
    exact: bool = False  # their number is fixed, so a core added here takes another's place


class Sources(Mode):
    """A row for each place that has cores, and a column for each use. `make` makes a move of the columns."""

    doing = "sources"

    def __init__(
        self,
        table: Table,
        title: str,
        columns: Sequence[Column],
        make: Callable[..., Action],
        *,
        reserve_only: bool = False,
        pool: Cores | None = None,  # all that may be named, if not the reserve and the field
        barred: Cores = NO_CORES,
    ) -> None:
        super().__init__(table)
        self._title, self._columns, self._make = title, columns, make
        self._card = table.mode.subject() or table.mode.scene.at(table.mode.cursor)
        self._counts = [_counted(column.cores) for column in columns]
        stock = _counted(pool) if pool else self._stock(reserve_only)
        self._held = dict(Counter(stock) - _counted(barred))
        if len(columns) == 1 and not columns[0].exact:
            self._held = {
                s: n for s, n in self._held.items() if self.preview(make(_cores(Counter([s])))).legal
            }
        # Nothing can change in a price of 0.
        self._column = int(len(columns) > 1 and not columns[0].cores.total)
        first = self._counts[self._column]
        self._row = next((row for row, source in enumerate(self._held) if first[source]), 0)

    def _stock(self, reserve_only: bool) -> dict[Source, int]:
        areas = self.scene.areas(self.decision.player)
        stock: dict[Source, int] = {"reserve": areas["reserve"] - (areas["soul"] == "reserve")}
        stock["soul"] = areas["soul"] == "reserve" if reserve_only else areas["soul"] not in ("spent", "void")
        for card in () if reserve_only else self.scene.fields[self.own]:
            stock[card.ref] = card.state["cores"] - card.soul
        return stock

    @property
    def is_empty(self) -> bool:
        return not self._held

    @property
    def _action(self) -> Action:
        return self._make(*map(_cores, self._counts))

    def subject(self) -> InPlay | str | None:
        return self._card

    def question(self) -> str:
        return self._title

    def remarks(self, width: int) -> Sequence[Line]:
        return [self.described(self.preview(self._action))]

    def over(self) -> Panel:
        marks, lines = self.scene.glyphs, []
        for row, (source, held) in enumerate(self._held.items()):
            cells = []
            for place, (column, counts) in enumerate(zip(self._columns, self._counts, strict=True)):
                cell = f"{say.COLUMNS[column.use](self.lang)} {counts[source]}"
                here = (row, place) == (self._row, self._column)
                style = look.SELECTED if here else look.STRONG if counts[source] else look.FAINT
                drawn = fit(Text(f"[{cell}]" if here else f" {cell} ", style), 11)
                cells.append(clickable(drawn, click("cell", row * len(self._columns) + place)))
            name = fit(look.cut_left(self._name(source), NAME_WIDTH, marks.cut), NAME_WIDTH + 1)
            holds = fit(Text(say.HOLDS(self.lang, count=int(held)), look.FAINT), 8)
            lines.append(Text.assemble(marks.cursor if row == self._row else " ", " ", name, holds, *cells))
        return Panel(say.WHICH_CORES(self.lang), lines or [Text()], self._row)

    def _name(self, source: Source) -> str:
        if source in ("reserve", "spent"):
            return (say.RESERVE if source == "reserve" else say.SPENT)(self.lang)
        if source == "soul":
            where = self.scene.areas(self.decision.player)["soul"]
            holder = self.scene.in_play(where)
            place = self._name(holder.ref if holder else "spent" if where == "spent" else "reserve")
            return say.SOUL_CORE(
                self.lang, place=look.cut_left(place, NAME_WIDTH - 12, self.scene.glyphs.cut)
            )
        return self.words.field_card(source)

    def keys(self) -> KeyList:
        marks = self.table.marks
        across: KeyList = [(marks.left_right, say.PAY_OR_PLACE)] if len(self._columns) > 1 else []
        return [("Enter", say.CONFIRM), ("+/-", say.CORES), (marks.up_down, menus.MOVE), *across]

    def key(self, key: str) -> bool:
        sources = list(self._held)
        if len(self._columns) == 1:
            key = {"right": "+", "left": "-"}.get(key, key)
        if key == "enter":
            play_with_care(self.table, self._action)
        elif not sources:
            return False
        elif key in ("up", "down"):
            self._row = (self._row + (1 if key == "down" else -1)) % len(sources)
        elif key in WHEEL:
            self._row = max(0, min(self._row + WHEEL[key], len(sources) - 1))
        elif (cell := clicked(key, "cell")) is not None:
            self._row, self._column = divmod(cell, len(self._columns))
        elif key in ("left", "right"):
            self._column = 1 - self._column
        elif key == "+":
            self._add(sources[self._row])
        elif key == "-":
            self._counts[self._column] -= Counter([sources[self._row]])
        elif key == "*" and "soul" in sources:
            self._row = sources.index("soul")
            return self.key("-" if self._counts[self._column]["soul"] else "+")
        else:
            return False
        return True

    def _add(self, source: Source) -> None:
        """One more core from here: if none is free, one that the other column had."""
        column, counts = self._columns[self._column], self._counts[self._column]
        if counts[source] == self._held[source]:
            return
        if column.exact and counts.total() >= column.cores.total:
            givers = [other for other in self._held if other != source and counts[other]]
            if not givers:
                return
            counts[givers[-1]] -= 1
        if sum(each[source] for each in self._counts) == self._held[source]:
            self._counts[1 - self._column][source] -= 1
        counts[source] += 1


def _counted(cores: Cores) -> Counter[Source]:
    counts: Counter[Source] = Counter(
        {"reserve": cores.reserve, "spent": cores.spent, "soul": int(cores.soul)}
    )
    for ref, count in cores.field:
        counts[ref] += count
    return counts


def _cores(counts: Counter[Source]) -> Cores:
    field = tuple((source, n) for source, n in counts.items() if isinstance(source, FieldRef) and n)
    return Cores(counts["reserve"], counts["spent"], field, bool(counts["soul"]))
