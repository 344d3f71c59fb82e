"""Play many seeded random games under the engine's invariants, and name any card effect that never works.

    python benchmarks/soak.py --games 10000 --sets all
    python benchmarks/soak.py --games 5000 --sets ST07 BSS01 BSS02
    python benchmarks/soak.py --start 4711 --games 1 --share 1 --boards 0    # one again, audited throughout

Without --sets, most games are between the starters. Cards, cores, the soul core, tokens and the question are
checked at every decision. The costly checks (each option and its text, copies, views, samples, refused moves)
run at `--share` of them. Then each effect of those sets is played on boards that are aimed at it, until it
changes a game. Exits 1 on a failure, a hang, or an effect that never did.
"""

import argparse
import multiprocessing
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing.pool import Pool
from pathlib import Path
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlespirits.cards.catalogue import catalogue
from tests.engine.invariants import play_checked
from tests.engine.random_play import CARDS, fixture
from tests.engine.witness import effects_of, find_board, known_boards, remember_boards


class Report(NamedTuple):
    value: Any  # None after a failure
    seconds: float
    failure: str


class Stopped(Exception):
    """By a hang."""


def play(args: argparse.Namespace, number: int) -> tuple[int, int]:
    return play_checked(fixture(number, args.sets), args.share)


def witness(args: argparse.Namespace, effect: tuple[str, int]) -> int | None:
    return find_board(CARDS[effect[0]], effect[1], args.boards)


def reported(work: Callable[[Any], Any], job: Any) -> Report:
    began = time.process_time()
    try:
        value, failure = work(job), ""
    except Exception:
        value, failure = None, traceback.format_exc()
    return Report(value, time.process_time() - began, failure)


class Run:
    def __init__(self, args: argparse.Namespace, pool: Pool) -> None:
        self.args, self.pool = args, pool
        self.total: Counter[str] = Counter()

    def each(
        self, work: Callable[..., Any], jobs: Sequence[Any], name: Callable[[Any], object]
    ) -> Iterator[Any]:
        """What each job gives. They come in order, so the one that is overdue is the one that hangs."""
        reports = self.pool.imap(partial(reported, partial(work, self.args)), jobs)
        for done, job in enumerate(jobs, 1):
            try:
                report = reports.next(self.args.patience)
            except multiprocessing.TimeoutError:
                print(f"HANG: {name(job)} gave no result in {self.args.patience:g} s")
                self.total["hangs"] += 1
                raise Stopped from None
            self.total.update(ms=round(report.seconds * 1000), failures=bool(report.failure))
            if report.failure:
                print(report.failure, flush=True)
            if done % 1000 == 0:
                print(f"{done:,} of {len(jobs):,}", file=sys.stderr)
            yield report.value

    def games(self) -> None:
        numbers = range(self.args.start, self.args.start + self.args.games)
        for counts in self.each(play, numbers, lambda number: fixture(number, self.args.sets)):
            decisions, audits = counts or (0, 0)
            self.total.update(games=1, decisions=decisions, audits=audits)

    def effects(self) -> None:
        effects = [(card.id, number) for card, number in effects_of(self.args.sets)]
        boards = dict(zip(effects, self.each(witness, effects, described), strict=True))
        unseen = [effect for effect, board in boards.items() if board is None]
        self.total["unseen"] = len(unseen)
        print(f"{len(effects) - len(unseen):,} of {len(effects):,} effects were seen to work")
        for effect in unseen:
            print(f"  never: {described(effect)}")
        if self.args.remember:
            remember_boards(known_boards() | boards)


def described(effect: tuple[str, int]) -> str:
    return f"{effect[0]} {CARDS[effect[0]].name}, effect {effect[1]}"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add, sets = parser.add_argument, catalogue().sets
    add("--games", type=int, default=1000, help="how many (default %(default)s)")
    add("--sets", nargs="+", default=(), choices=("all", *sets), metavar="SET", help="draw decks from these")
    add("--start", type=int, default=0, help="the first game's number, which is its seed")
    add("--share", type=float, default=0.005, help="of decisions audited (default %(default)s)")
    add("--boards", type=int, default=2000, help="to try for an effect; 0 for none (default %(default)s)")
    add("--remember", action="store_true", help="store each effect's board, which the tests then try first")
    add("--jobs", type=int, help="processes (default: one for each core)")
    add("--patience", type=float, default=600, help="seconds after which a game has hung")
    args = parser.parse_args()
    if (
        min(args.games, args.boards) < 0
        or not 0 <= args.share <= 1
        or (args.jobs is not None and args.jobs < 1)
    ):
        parser.error("--games and --boards cannot be below 0, nor --jobs below 1, and --share is from 0 to 1")
    if not __debug__:
        parser.error("the checks are assertions, which -O turns off")
    args.sets = sets if "all" in args.sets else tuple(args.sets)
    return args


def main() -> int:
    args, interrupted = arguments(), False
    with multiprocessing.Pool(args.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        run = Run(args, pool)
        try:
            run.games()
            if args.boards:
                run.effects()
        except Stopped:
            pass
        except KeyboardInterrupt:
            interrupted = True
    total = run.total
    print(
        f"{total['games']:,} games, {total['decisions']:,} decisions, {total['audits']:,} of them audited, "
        f"in {total['ms'] / 1000:.0f} s of CPU: {total['failures']} failures, {total['hangs']} hangs"
    )
    return 130 if interrupted else int(bool(total["failures"] or total["hangs"] or total["unseen"]))


if __name__ == "__main__":
    sys.exit(main())
