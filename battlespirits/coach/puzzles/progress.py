"""Which puzzles are solved, and with what help, in `puzzles.json` in the data folder."""

import json
from itertools import count
from pathlib import Path
from typing import Any, Literal, get_args

from battlespirits.coach.puzzles.book import Puzzle, book
from battlespirits.files.problems import Problems
from battlespirits.files.textfile import read_text
from battlespirits.files.writing import write_whole
from battlespirits.home import home
from battlespirits.records.errors import Remark
from battlespirits.text import puzzles as say
from battlespirits.text.phrase import Lang

Help = Literal["none", "hint", "solution"]  # least first
Entries = dict[str, dict[str, Any]]  # by name: `seen`, the most help so far; `solved`, that at the first win

FORMAT = 1
_HELPS = get_args(Help)


class _Unusable(Exception):
    """The file cannot be read. A `damaged` one may be set aside; any other must stay as it is."""

    def __init__(self, remark: Remark, *, damaged: bool = False) -> None:
        self.remark, self.damaged = remark, damaged


class Progress:
    """What cannot be saved still holds for this run. A user's own puzzles are not recorded."""

    def __init__(self) -> None:
        self.path = home() / "puzzles.json"
        self._entries: Entries = {}
        self._notices: list[Remark] = []
        self._told = 0
        try:
            self._entries = self._read()["puzzles"]
        except _Unusable as unusable:
            self._notice(unusable.remark)

    def solved(self, puzzle: Puzzle) -> Help | None:
        """With what help it was first solved, if it was."""
        return self._entries.get(puzzle.name, {}).get("solved") if puzzle.number else None

    @property
    def count(self) -> int:
        return sum(self.solved(puzzle) is not None for puzzle in book())

    def next_unsolved(self, after: Puzzle | None = None) -> Puzzle | None:
        """Going round to the first if need be."""
        start = after.number if after else 0
        return next((each for each in (*book()[start:], *book()[:start]) if not self.solved(each)), None)

    def note_help(self, puzzle: Puzzle, seen: Help) -> None:
        self._note(puzzle, {"seen": seen})

    def note_solved(self, puzzle: Puzzle) -> None:
        self._note(puzzle, {"solved": self._entries.get(puzzle.name, {}).get("seen", "none")})

    def take_notices(self, lang: Lang) -> list[str]:
        """What the player should be told about the file. Each notice is given once."""
        fresh, self._told = self._notices[self._told :], len(self._notices)
        return [remark.word(lang) for remark in fresh]

    def _notice(self, remark: Remark) -> None:
        if remark not in self._notices:
            self._notices.append(remark)

    def _note(self, puzzle: Puzzle, entry: dict[str, Help]) -> None:
        entries = _merged(self._entries, {puzzle.name: entry})
        if not puzzle.number or entries == self._entries:
            return
        self._entries = entries
        try:
            self._save()
        except _Unusable as unusable:
            self._notice(unusable.remark)
        except OSError as error:
            self._notice(Remark(say.PROGRESS_UNSAVED, {"cause": error.strerror}, self.path))

    def _save(self) -> None:
        """The file is read afresh, since another run may have added to it."""
        try:
            saved = self._read()
        except _Unusable as unusable:
            if not unusable.damaged:
                raise
            self._notice(Remark(say.PROGRESS_SET_ASIDE, {"file": self._set_aside().name}, self.path))
            saved = self._read()
        self._entries = saved["puzzles"] = _merged(saved["puzzles"], self._entries)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path, f"{json.dumps(saved, indent=1)}\n".encode(), replace=True)

    def _set_aside(self) -> Path:
        names = (self.path.with_name(f"puzzles-damaged-{number}.json") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    def _read(self) -> dict[str, Any]:
        """The whole file, with any keys and names that this release does not know."""
        line = 0
        try:
            saved = json.loads(read_text(self.path))
        except Problems as error:
            problem = error.problems[0]
            if problem.code == "file_missing":
                return {"format": FORMAT, "puzzles": {}}
            if "cause" in problem.values:
                raise _Unusable(Remark(say.PROGRESS_UNREADABLE, dict(problem.values), self.path)) from None
            saved = None
        except (ValueError, RecursionError) as error:
            saved, line = None, getattr(error, "lineno", 0)
        match saved:
            case {"format": int(later)} if later > FORMAT:
                raise _Unusable(Remark(say.PROGRESS_LATER, {"format": later}, self.path))
            case {"format": 1, "puzzles": dict(entries)} if all(map(_is_entry, entries.values())):
                return dict(saved)
        raise _Unusable(Remark(say.PROGRESS_DAMAGED, {}, self.path, line), damaged=True)


def _is_entry(entry: object) -> bool:
    return isinstance(entry, dict) and all(entry.get(key, "none") in _HELPS for key in ("seen", "solved"))


def _merged(old: Entries, new: Entries) -> Entries:
    """Help once seen stays seen, and a puzzle stays solved with the least help that it ever was."""
    merged = dict(old)
    for name, entry in new.items():
        both = old.get(name, {}), entry
        merged[name] = both[0] | entry
        for key, keep in (("seen", max), ("solved", min)):
            if helps := [_HELPS.index(each[key]) for each in both if key in each]:
                merged[name][key] = _HELPS[keep(helps)]
    return merged
