"""`puzzle`: play one, list them, or say whether a position is a win this turn."""

import argparse

from rich.text import Text

from battlespirits.bots.solver import WORK, solve
from battlespirits.cli.context import Context
from battlespirits.coach.puzzles.book import Puzzle, book, find_puzzle, open_state
from battlespirits.coach.puzzles.progress import Progress
from battlespirits.records.errors import refusal
from battlespirits.text import puzzles as say
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from battlespirits.ui import look
from battlespirits.ui.line.reader import PipeReader, TerminalReader
from battlespirits.ui.puzzles import PuzzleList, PuzzleTable
from battlespirits.ui.puzzles.lines import answer_lines, play_puzzles
from battlespirits.ui.puzzles.listing import describe, grade_headings
from battlespirits.ui.widgets.lines import fit

_MORE_EFFORT = 10


def run(args: argparse.Namespace, context: Context) -> int:
    _check_flags(args)
    puzzle = None if args.puzzle is None else find_puzzle(args.puzzle)
    if puzzle and args.solve:
        _solve(puzzle, args, context)
    elif args.list:
        _list(args, context)
    else:
        return _play(puzzle, args, context)
    return 0


def _check_flags(args: argparse.Namespace) -> None:
    if args.list and (args.solve or args.puzzle is not None):
        raise refusal(None, say.NOT_TOGETHER, one="--list", other="--solve" if args.solve else "NAME|FILE")
    if args.json and args.plain:
        raise refusal(None, say.NOT_TOGETHER, one="--json", other="--plain")
    if args.solve and args.puzzle is None:
        raise refusal(None, say.NEEDS_PUZZLE)
    if args.json and not (args.list or args.solve):
        raise refusal(None, say.JSON_ALONE)
    if args.effort > 1 and not args.solve:
        raise refusal(None, say.EFFORT_ALONE)


def _play(puzzle: Puzzle | None, args: argparse.Namespace, context: Context) -> int:
    progress = Progress()
    puzzle = puzzle or progress.next_unsolved()
    if context.interactive and not args.plain:
        from battlespirits.ui.terminal import run_fullscreen

        return run_fullscreen(PuzzleTable(puzzle, progress) if puzzle else PuzzleList(), context.settings)
    if puzzle:
        reader = TerminalReader() if context.interactive else PipeReader(context.out)
        play_puzzles(puzzle, progress, context.out, reader, context.settings)
    else:
        context.out.print(
            say.ALL_SOLVED(context.lang, count=len(book())), say.PLAY_ONE(context.lang), sep="\n"
        )
    return 0


def _list(args: argparse.Namespace, context: Context) -> None:
    progress, lang = Progress(), context.lang
    context.tell(progress.take_notices(lang))
    if args.json:
        context.print_json([_as_json(puzzle, progress, context) for puzzle in book()])
        return
    headings, widest = grade_headings(progress, lang), max(len(puzzle.name) for puzzle in book())
    for place, puzzle in enumerate(book()):
        if place in headings:
            context.out.print(Text("\n" * bool(place) + headings[place], look.KEYWORD))
        _, themes, solved = describe(puzzle, progress, lang, context.settings.ascii)
        line = look.join([f"{puzzle.number:3}", fit(puzzle.name, widest), themes, solved])
        context.out.print(line, soft_wrap=True)
    context.out.print(f"\n{say.PLAY_ONE(lang)}")


def _as_json(puzzle: Puzzle, progress: Progress, context: Context) -> dict[str, object]:
    return {
        "name": puzzle.name,
        "number": puzzle.number,
        "title": puzzle.title.text(context.lang),
        "grade": puzzle.grade,
        "themes": puzzle.themes,
        "solved": progress.solved(puzzle) is not None,
        "help": progress.solved(puzzle),
        "position": puzzle.position,
        "solution": puzzle.solution,
    }


def _solve(puzzle: Puzzle, args: argparse.Namespace, context: Context) -> None:
    lang = context.lang
    if context.err.is_terminal:
        context.err.print(Text(say.SEARCHING(lang), look.FAINT))
    proof = solve(open_state(puzzle.game()), WORK * args.effort)
    if args.json:
        context.print_json({"wins": proof.wins, "solution": [*map(str, proof.line)] if proof.wins else []})
        return
    for line in answer_lines(puzzle, proof, Words(lang, faces(), {})):
        context.out.print(line, soft_wrap=True)
    if proof.wins is None:
        context.out.print(say.MORE_EFFORT(lang, effort=args.effort * _MORE_EFFORT))
    if proof.wins and puzzle.number:
        progress = Progress()
        progress.note_help(puzzle, "solution")
        context.tell(progress.take_notices(lang))
