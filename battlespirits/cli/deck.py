"""`battlespirits deck`: list, show, check, import and export deck lists."""

import argparse
import os
import stat
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.text import Text

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck, ReadyDeck, Starter
from battlespirits.cli import BAD_INPUT, CHECK_FAILED
from battlespirits.cli.context import Context
from battlespirits.decklists.draft import DeckList
from battlespirits.decklists.links import is_link
from battlespirits.decklists.reading import decode_list, parse_list, read_list
from battlespirits.decklists.shelf import (
    NameTaken,
    find_list,
    name_problem,
    save_deck,
    saved_decks,
    shelf_folder,
    shelf_trouble,
    with_bans,
)
from battlespirits.decklists.writing import write_list
from battlespirits.files.controls import one_line
from battlespirits.files.paths import existing_path
from battlespirits.files.problems import Problem, Problems
from battlespirits.files.textfile import MAX_BYTES
from battlespirits.files.writing import write_whole
from battlespirits.text import decks as say
from battlespirits.text.plain import plain
from battlespirits.text.problems import word_notices, word_problems
from battlespirits.text.terms import COLORS
from battlespirits.ui import look
from battlespirits.ui.collection.drawing import columns, deck_colors, deck_sheet, fault_of
from battlespirits.ui.widgets import theme
from battlespirits.ui.widgets.lines import Line

_LONGEST_PATH = 400


def run(args: argparse.Namespace, context: Context) -> int:
    if args.action in ("test", "compare", "hands"):
        from battlespirits.cli import trials  # the others need no bots

        return trials.run(args, context)
    actions = {"list": _list, "show": _show, "check": _check, "import": _import, "export": _export}
    return actions[args.action](args, context)


def _print(context: Context, lines: Iterable[Line]) -> None:
    for line in lines:
        context.out.print(line, soft_wrap=True)


def _found(name: str, context: Context) -> DeckList:
    return _told(_piped(context) if name == "-" else find_list(name), context)


def _imported(name: str, context: Context) -> DeckList:
    if name == "-":
        return _piped(context)
    path = existing_path(name)
    if path is None and is_link(name):
        return parse_list(name)
    return read_list(path or Path(os.path.expanduser(name)))  # noqa: PTH111 (never raises)


def _piped(context: Context) -> DeckList:
    if sys.stdin.isatty():
        context.err.print(say.PASTE_NOW(context.lang, key="Ctrl-Z, Enter" if os.name == "nt" else "Ctrl-D"))
    if sys.stdin.isatty() or not hasattr(sys.stdin, "buffer"):  # already text
        data = sys.stdin.read(MAX_BYTES + 1).encode("utf-8-sig", "replace")
    else:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    return decode_list(data, say.IMPORTED_NAME(context.lang), say.STANDARD_INPUT(context.lang))


def _told(found: DeckList, context: Context) -> DeckList:
    context.tell(word_notices(found, context.lang))
    return found


def _warn(found: DeckList, context: Context) -> int:
    """Say what makes the list illegal, if anything does."""
    if found.problems:
        context.err.print(word_problems(Problems(found.problems, found.file), context.lang))
    return CHECK_FAILED if found.problems else 0


def _list(args: argparse.Namespace, context: Context) -> int:
    lang = context.lang
    if args.json:
        return _list_as_json(context)
    starters: list[Sequence[Line]] = [
        [
            f"  {deck.code}",
            Text.assemble(deck_colors(deck, lang), " ", COLORS[deck.color](lang)),
            say.deck_name(deck, lang),
            say.deck_size(deck, lang),
        ]
        for deck in catalogue().starters.values()
    ]
    ready: list[Sequence[Line]] = [
        [f"  {say.deck_name(deck, lang)}", deck_colors(deck, lang), say.deck_size(deck, lang)]
        for deck in catalogue().ready.values()
    ]
    saved: list[Sequence[Line]] = [
        [
            f"  {plain(entry.name)}",
            deck_colors(entry.deck, lang) if entry.deck else "",
            say.deck_size(entry.deck, lang) if entry.deck else plain(entry.path.name),
            fault_of(entry, lang),
        ]
        for entry in saved_decks()
    ]
    folder = plain(shelf_folder(), _LONGEST_PATH)
    _print(context, [Text(say.STARTERS(lang), theme.HEADING), *columns(starters), ""])
    _print(context, [Text(say.READY_DECKS(lang), theme.HEADING), *columns(ready), ""] if ready else [])
    if trouble := shelf_trouble():
        raise trouble
    _print(context, [Text(say.SAVED_DECKS(lang, folder=folder), theme.HEADING)])
    _print(context, columns(saved) or [f"  {say.NONE_SAVED(lang)}"])
    return 0


def _list_as_json(context: Context) -> int:
    if trouble := shelf_trouble():
        raise trouble
    known = catalogue()
    listed: list[dict[str, object]] = []
    for deck in known.starters.values():
        listed.append({"name": deck.name, "kind": "starter", "name_zh": deck.name_zh, "code": deck.code})
    for ready in known.ready.values():
        listed.append({"name": ready.name, "kind": "ready", "name_zh": ready.name_zh})
    for saved in saved_decks():
        listed.append(
            {"name": saved.name, "kind": "saved", "file": str(saved.path), "legal": not saved.problems}
        )
    context.print_json(listed)
    return 0


def _show(args: argparse.Namespace, context: Context) -> int:
    found, lang = _found(args.deck, context), context.lang
    deck = found.deck
    if args.json:
        context.print_json({"name": deck.name, "cards": dict(deck.cards), "sideboard": dict(deck.sideboard)})
        _warn(found, context)
    else:
        title: list[Line] = [
            Text(say.deck_name(deck, lang), look.STRONG),
            deck_colors(deck, lang),
            say.deck_size(deck, lang),
        ]
        # Through a pipe there is always room for whole names.
        width = max(context.out.width, 40) if context.out.is_terminal else 100
        _print(
            context,
            [look.join(title), *deck_sheet(deck, found.problems, lang, width, context.settings.ascii)],
        )
    return 0


def _check(args: argparse.Namespace, context: Context) -> int:
    found, lang = _found(args.deck, context), context.lang
    if args.rules == "tournament":
        found = with_bans(found)
    if not found.problems:
        _print(
            context,
            [say.IS_LEGAL(lang, name=say.deck_name(found.deck, lang), size=say.deck_size(found.deck, lang))],
        )
    return _warn(found, context)


def _import(args: argparse.Namespace, context: Context) -> int:
    found, lang = _told(_imported(args.file, context), context), context.lang
    name = found.deck.name if args.name is None else one_line(args.name)
    deck = Deck(name, found.deck.cards, found.deck.sideboard)
    try:
        if isinstance(found.deck, Starter) and args.name is None:
            _print(context, [say.IS_STARTER(lang, code=found.deck.code)])
        elif isinstance(found.deck, ReadyDeck) and args.name is None:
            _print(context, [say.IS_READY(lang, name=say.deck_name(found.deck, lang))])
        elif any(entry.deck == deck for entry in saved_decks()):
            _print(context, [say.ALREADY_SAVED(lang, name=name)])
        else:
            file = plain(save_deck(deck, replace=args.force), _LONGEST_PATH)
            _print(context, [say.SAVED_AS(lang, name=name, size=say.deck_size(deck, lang), file=file)])
    except Problems as error:
        if not (isinstance(error, NameTaken) or name_problem(name)):
            raise
        context.err.print(word_problems(Problems(error.problems, found.file), lang))
        context.err.print((say.USE_NAME_OR_FORCE if isinstance(error, NameTaken) else say.USE_NAME)(lang))
        return BAD_INPUT
    if status := _warn(found, context):
        context.err.print(say.SAVED_ILLEGAL(lang))
    return status


def _export(args: argparse.Namespace, context: Context) -> int:
    found = _found(args.deck, context)
    data = write_list(found.deck, args.format)
    if args.output:
        _write(args.output, data, args.force)
        _print(context, [say.WROTE(context.lang, file=plain(args.output, _LONGEST_PATH))])
    elif sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        sys.stdout.write(data.decode("utf-8-sig").replace("\r\n", "\n"))
    else:  # the same bytes as in a file, whatever the system's encoding
        sys.stdout.buffer.write(data)
    _warn(found, context)
    return 0


def _write(path: Path, data: bytes, force: bool) -> None:
    try:
        if _is_special(path):  # a pipe or a device is written to, never replaced
            path.write_bytes(data)
        else:
            write_whole(path.resolve(), data, replace=force)
    except OSError as error:
        code = "file_exists" if isinstance(error, FileExistsError) else "file_unwritable"
        raise Problems([Problem(code, {"cause": error.strerror})], str(path)) from None


def _is_special(path: Path) -> bool:
    """Raises OSError, as for a link that leads to itself."""
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False
