"""The puzzles by grade, with their themes and which are solved."""

from itertools import groupby

from rich.text import Text

from battlespirits.coach.puzzles.book import Puzzle, book
from battlespirits.coach.puzzles.progress import Progress
from battlespirits.text import menus
from battlespirits.text import puzzles as say
from battlespirits.text.events import AND
from battlespirits.text.phrase import Lang
from battlespirits.ui import look
from battlespirits.ui.puzzles.table import PuzzleTable
from battlespirits.ui.widgets.frame import Keys, Page
from battlespirits.ui.widgets.lines import beside, fit, wrap
from battlespirits.ui.widgets.picker import DIGITS, Picker

_NUMBER = 3
_WIDEST = 100


class PuzzleList(Page):
    """With `onward` it goes straight to the next unsolved one, if there is one."""

    def __init__(self, onward: bool = False) -> None:
        self._onward = onward
        self._progress = Progress()
        self._picker = Picker(len(book()), numbers=DIGITS)
        self._trouble: list[str] = []
        self._solved = -1

    def opened(self) -> None:
        if self._onward and (puzzle := self._progress.next_unsolved()):
            self.shell.open(PuzzleTable(puzzle, self._progress))
        else:
            self.resumed()

    def resumed(self) -> None:
        progress = self._progress
        self._trouble += progress.take_notices(self.lang)
        self._picker.headings = grade_headings(progress, self.lang)
        if self._solved != progress.count:
            here = book()[self._picker.cursor - 1]  # so that the search begins at the cursor's own
            self._picker.cursor = (progress.next_unsolved(here) or book()[0]).number - 1
        self._solved = progress.count

    def title(self) -> str:
        return menus.PUZZLES(self.lang)

    def aside(self) -> str:
        return say.SCORE(self.lang, solved=self._progress.count, count=len(book()))

    def body(self, width: int, height: int) -> list[Text]:
        width, ascii = min(width, _WIDEST), self.shell.settings.ascii
        told = [Text(say.ABOUT(self.lang), look.FAINT), *(Text(each, look.WARN) for each in self._trouble)]
        above = [line for paragraph in told for line in wrap(paragraph, width)][: height // 2]

        titles = max(Text(puzzle.title.text(self.lang)).cell_len for puzzle in book()) + 1

        def row(index: int, room: int) -> Text:
            puzzle = book()[index]
            title, themes, solved = describe(puzzle, self._progress, self.lang, ascii)
            number = fit(Text(f"#{puzzle.number}", look.FAINT), _NUMBER, "right")
            rest = room - titles - solved.cell_len - _NUMBER - 3
            columns = ([title], titles), ([themes], rest), ([solved], solved.cell_len), ([number], _NUMBER)
            return beside(*columns, gap=" ")[0]

        return [*above, Text(), *self._picker.draw_each(row, width, height - len(above) - 1, self.marks)]

    def keys(self) -> Keys:
        lang = self.lang
        return [
            (self.marks.up_down, menus.MOVE(lang)),
            (self.marks.left_right, say.GRADE(lang)),
            (f"{self._picker.digits}/Enter", menus.BEGIN(lang)),
            ("Esc", menus.BACK(lang)),
        ]

    def key(self, key: str) -> None:
        if key == "escape":
            self.shell.close()
        elif self._picker.key(key):
            self.shell.open(PuzzleTable(book()[self._picker.cursor], self._progress))


def grade_headings(progress: Progress, lang: Lang) -> dict[int, str]:
    """By the place of each grade's first puzzle."""
    headings = {}
    for grade, group in groupby(book(), lambda puzzle: puzzle.grade):
        puzzles = list(group)
        solved = sum(progress.solved(puzzle) is not None for puzzle in puzzles)
        headings[puzzles[0].number - 1] = f"{say.GRADES[grade](lang)}  {solved}/{len(puzzles)}"
    return headings


def describe(puzzle: Puzzle, progress: Progress, lang: Lang, ascii: bool) -> tuple[Text, Text, Text]:
    """Its title, its themes, and how it was solved."""
    themes = AND(lang).join(say.theme_name(theme, lang) for theme in puzzle.themes)
    solved, marks = progress.solved(puzzle), look.glyphs(ascii)
    sign, style = (marks.soul, look.GOOD) if solved == "none" else (marks.picked, "")
    how = Text(f"{sign} {say.SOLVED_WITH[solved](lang)}", style) if solved else Text()
    return Text(puzzle.title.text(lang)), Text(themes, look.FAINT), how
