"""The puzzles that ship with the program, and any position as a puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from battlespirits.cards.catalogue import fold
from battlespirits.cards.reading.yamlfile import read_yaml
from battlespirits.decklists.spelling import nearest_word
from battlespirits.engine.state import State
from battlespirits.files.paths import existing_path
from battlespirits.game import Game
from battlespirits.positions.reading import read_position
from battlespirits.records.errors import refusal
from battlespirits.text import puzzles as say
from battlespirits.text.phrase import Lang, Phrase
from battlespirits.text.plain import plain

SEED = 0  # of every puzzle's shuffles


@dataclass(frozen=True)
class Puzzle:
    """A user's own has only a name, which is its file's, and a position."""

    name: str
    title: Phrase
    position: Mapping[str, Any]
    number: int = 0  # in the book, from 1
    grade: int = 0
    themes: tuple[str, ...] = ()
    hint: Phrase | None = None
    idea: Phrase | None = None  # told once it is solved
    solution: tuple[str, ...] = ()  # both players' moves

    @property
    def player(self) -> int:
        """Who is to win."""
        return int(self.position["active"])

    def game(self) -> Game:
        return Game.from_position(self.position, SEED)

    def heading(self, lang: Lang) -> str:
        title = self.title.text(lang)
        return say.NUMBERED(lang, number=self.number, title=title) if self.number else title


def open_state(game: Game) -> State:
    """A copy of the game with nothing hidden, as the solver takes it."""
    return game.view("all").sample_state(SEED)


@cache
def book() -> tuple[Puzzle, ...]:
    """Easiest first."""
    entries = read_yaml(Path(__file__).with_name("puzzles.yaml"))
    assert isinstance(entries, list)
    return tuple(
        Puzzle(
            entry["name"],
            Phrase(**entry["title"]),
            entry["position"],
            number,
            entry["grade"],
            tuple(entry["themes"]),
            Phrase(**entry["hint"]),
            Phrase(**entry["idea"]),
            tuple(entry["solution"]),
        )
        for number, entry in enumerate(entries, 1)
    )


def find_puzzle(given: str) -> Puzzle:
    """By its name, number or title, or else a position file. Raises a WordedError or Problems."""
    called = {fold(name): puzzle for puzzle in book() for name in (*puzzle.title, puzzle.name)}
    numbered = {str(puzzle.number): puzzle for puzzle in book()}
    number = fold(given).removeprefix("#")
    if puzzle := called.get(fold(given)) or numbered.get(number.lstrip("0")):
        return puzzle
    path = existing_path(given)
    if path or Path(given).suffix or len(Path(given).parts) > 1:
        name = plain(Path(path or given).name)
        return Puzzle(name, Phrase(name, name), read_position(path or given))
    if number.isdecimal():
        raise refusal(None, say.NO_SUCH_NUMBER, number=number, count=len(book()))
    if near := nearest_word(given, called, 0.6):
        raise refusal(None, say.DID_YOU_MEAN, name=given, near=called[near].name)
    raise refusal(None, say.NO_SUCH_PUZZLE, name=given)
