"""The player's saved decks, and finding the deck that a player names."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from battlespirits.cards.catalogue import catalogue, fold
from battlespirits.cards.deck import Deck, Starter
from battlespirits.decklists.draft import MAX_NAME, DeckList
from battlespirits.decklists.legality import ban_problems
from battlespirits.decklists.links import is_link
from battlespirits.decklists.reading import decode_list, parse_list, read_list
from battlespirits.decklists.shipped import color_starters, shipped_names
from battlespirits.decklists.spelling import nearest_word
from battlespirits.decklists.writing import write_list
from battlespirits.files.controls import one_line
from battlespirits.files.paths import existing_path
from battlespirits.files.problems import Problem, Problems, about
from battlespirits.files.textfile import read_bytes
from battlespirits.files.writing import write_whole
from battlespirits.home import home

_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")  # no file on Windows can have these names
_OUR_OWN = b'format: 1\nname: "'
_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]{2,4}$")


@dataclass(frozen=True, slots=True)
class SavedDeck:
    name: str  # the file's own, if it cannot be read
    path: Path
    deck: Deck | None  # None if it cannot be read
    problems: tuple[Problem, ...]  # why it cannot be read or played; none for a legal deck


class NameTaken(Problems):
    """Another saved deck has the name, and replacing it was not asked for."""


def shelf_folder() -> Path:
    """It may not exist yet."""
    return home() / "decks"


def saved_decks() -> list[SavedDeck]:
    """Every file on the shelf, by name: those too that are illegal or cannot be read.

    None if the folder cannot be read, which `shelf_trouble` tells.
    """
    try:
        paths = _files()
    except OSError:
        return []
    return sorted(map(_saved, paths), key=lambda saved: (fold(saved.name), saved.path))


def shelf_trouble() -> Problems | None:
    """Why the saved decks cannot be listed, if they cannot."""
    try:
        _files()
    except OSError as error:
        return Problems([Problem("deck_folder_unreadable", {"cause": error.strerror})], str(shelf_folder()))
    return None


def _files() -> list[Path]:
    try:
        return [path for path in shelf_folder().iterdir() if _is_list(path)]
    except (FileNotFoundError, NotADirectoryError):  # no deck can have been saved
        return []


def find_list(name: str | os.PathLike[str]) -> DeckList:
    """A shipped deck, a saved one, a file or a link, in that order; but a file first if `name` is a path.

    The list may be illegal. Raises Problems if it is not found or cannot be read.
    """
    text = os.fspath(name)
    path = existing_path(text)
    like_a_path = not isinstance(name, str) or _LIKE_A_PATH.search(text)
    if path and like_a_path:
        return read_list(path)
    shipped = shipped_names().get(fold(text))
    if shipped and shipped in color_starters():
        return DeckList(shipped)
    shelf = saved_decks()
    found = _called(text, shelf) or [saved for saved in shelf if fold(saved.path.stem) == fold(text)]
    if len(found) > 1:
        files = ", ".join(saved.path.name for saved in found)
        raise Problems([Problem("deck_name_ambiguous", {"name": text, "files": files})], str(shelf_folder()))
    if found:
        return _read_saved(found[0].path)
    if shipped:  # a player may have taken its name before it shipped
        return DeckList(shipped)
    if not path and is_link(text):
        return parse_list(text)
    if path or like_a_path:
        return read_list(path or Path(os.path.expanduser(text)))  # noqa: PTH111 (never raises)
    if trouble := shelf_trouble():
        raise trouble
    like = nearest_word(text, [*shipped_names(), *(saved.name for saved in shelf)])
    raise Problems([Problem("deck_not_found", {"name": text, "like": like})])


def find_deck(name: str | os.PathLike[str]) -> Deck:
    """The deck of `find_list`, which may be illegal."""
    return find_list(name).deck


def with_bans(found: DeckList) -> DeckList:
    """The list with all that a tournament holds against it, too."""
    bans = ban_problems(found.deck, catalogue())
    return DeckList(found.deck, (*found.problems, *bans), found.file, found.notices)


def playable_list(name: str | os.PathLike[str], *, tournament: bool = False) -> DeckList:
    """That of `find_list`, but raises Problems for an illegal deck too."""
    found = with_bans(find_list(name)) if tournament else find_list(name)
    if found.problems:
        raise Problems(found.problems, found.file)
    return found


def save_deck(deck: Deck, *, replace: bool = False) -> Path:
    """Put the deck on the shelf, legal or not, and return its file. All of it is written, or none.

    Names that differ only in case or width are one name. Raises Problems: NameTaken, unless `replace`.
    """
    deck = Deck(one_line(deck.name), deck.cards, deck.sideboard)
    if problem := name_problem(deck.name):
        raise Problems([problem])
    if trouble := shelf_trouble():  # the name may be taken
        raise trouble
    same = _called(deck.name, saved_decks())
    if same and not replace:
        raise NameTaken([Problem("deck_name_taken", {"name": same[0].name})])
    try:
        shelf_folder().mkdir(parents=True, exist_ok=True)
        if same and same[0].path.suffix == ".yaml":
            write_whole(same[0].path, write_list(deck), replace=True)
            return same[0].path
        path = _write_new(deck)
        if same:
            same[0].path.unlink()
    except OSError as error:
        raise Problems([Problem("file_unwritable", {"cause": error.strerror})], str(shelf_folder())) from None
    return path


def delete_deck(path: Path) -> None:
    """Take a SavedDeck's file off the shelf. Raises Problems."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Problems([Problem("file_unwritable", {"cause": error.strerror})], str(path)) from None


def name_problem(name: str) -> Problem | None:
    """Why no saved deck can have this name."""
    name = one_line(name)
    if not name:
        return Problem("deck_name_empty")
    if len(name) > MAX_NAME:
        return Problem("deck_name_too_long", {"most": MAX_NAME})
    if fold(name) == "all":  # as in `simulate --deck1 all`
        return Problem("deck_name_of_all", {"name": name})
    shipped = shipped_names().get(fold(name))
    if (shipped or fold(name) == "ready") and shipped not in color_starters() and is_saved(name):
        return None  # it was saved before the name was taken
    if isinstance(shipped, Starter):
        return Problem("deck_name_of_starter", {"name": name, "code": shipped.code})
    if shipped or fold(name) == "ready":
        return Problem("deck_name_of_ready", {"name": name})
    return None


def is_saved(name: str) -> bool:
    return bool(_called(name, saved_decks()))


def _is_list(path: Path) -> bool:
    """Not a file that an editor or the system left there."""
    name = path.name.lower()
    litter = name.startswith((".", "~$")) or name.endswith(("~", ".bak", "thumbs.db", "desktop.ini"))
    return not litter and path.is_file()


def _read_saved(path: Path) -> DeckList:
    with about(path):
        data = read_bytes(path)
    if data.startswith(_OUR_OWN):  # which is UTF-8, however odd its name, unless an editor changed that
        with suppress(UnicodeDecodeError):
            data = data.decode().encode("utf-8-sig")
    return decode_list(data, path.stem, str(path))


def _saved(path: Path) -> SavedDeck:
    try:
        found = _read_saved(path)
    except Problems as error:
        return SavedDeck(one_line(path.stem), path, None, error.problems)
    return SavedDeck(found.deck.name, path, found.deck, found.problems)


def _called(name: str, shelf: list[SavedDeck]) -> list[SavedDeck]:
    return [saved for saved in shelf if fold(saved.name) == fold(name)]


def _write_new(deck: Deck) -> Path:
    """Under a file name of letters, digits and hyphens, so that no deck's name can lead anywhere else."""
    stem = "-".join(re.findall(r"[^\W_]+", fold(deck.name)))[:48] or "deck"
    if _DEVICES.fullmatch(stem):
        stem += "-deck"
    numbers = count(2)
    path = shelf_folder() / f"{stem}.yaml"
    while True:
        try:
            write_whole(path, write_list(deck), replace=False)
        except FileExistsError:
            path = shelf_folder() / f"{stem}-{next(numbers)}.yaml"
        else:
            return path
