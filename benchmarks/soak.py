"""Play many seeded random games under the engine's invariants, and name any card effect that never worked.

    python benchmarks/soak.py --games 10000
    python benchmarks/soak.py --start 4711 --games 1 --share 1     # one game again, audited throughout

Cards, cores, the soul core and the question are checked at every decision. The costly checks (each option and
its text, copies, views, samples, refused moves) run at `--share` of them. Exits 1 on a failure, a hang, or
an effect that never worked; it takes a few thousand games to see them all.
"""

import argparse
import multiprocessing
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.engine.invariants import play_checked
from tests.engine.random_play import CARDS, fixture
from tests.engine.witness import EFFECTS, Witness

WITNESS = Witness()  # one in each process


class Report(NamedTuple):
    decisions: int
    audits: int
    seconds: float
    effects: set[tuple[str, int]]  # those that this process had not seen before
    failure: str


def play(job: tuple[int, float]) -> Report:
    number, share = job
    known, began = set(WITNESS.seen), time.process_time()
    try:
        counts, failure = play_checked(fixture(number), share, WITNESS), ""
    except Exception:
        counts, failure = (0, 0), traceback.format_exc()
    return Report(*counts, time.process_time() - began, WITNESS.seen - known, failure)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="how many (default %(default)s)")
    parser.add_argument("--start", type=int, default=0, help="the first game's number, which is its seed")
    parser.add_argument(
        "--share", type=float, default=0.01, help="of decisions audited (default %(default)s)"
    )
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--patience", type=float, default=120, help="seconds after which a game has hung")
    args = parser.parse_args()
    if args.games < 1 or not 0 <= args.share <= 1 or (args.jobs is not None and args.jobs < 1):
        parser.error("--games and --jobs must be at least 1, and --share from 0 to 1")
    if not __debug__:
        parser.error("the checks are assertions, which -O turns off")
    return args


def main() -> int:
    args = arguments()
    numbers = range(args.start, args.start + args.games)
    total: Counter[str] = Counter()
    seen: set[tuple[str, int]] = set()
    with multiprocessing.Pool(args.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        # Reports come in order, so the one that is overdue is the game that hangs.
        reports = pool.imap(play, [(number, args.share) for number in numbers])
        for number in numbers:
            try:
                report = reports.next(args.patience)
            except multiprocessing.TimeoutError:
                print(f"HANG: {fixture(number)} gave no result in {args.patience:g} s")
                total["hangs"] += 1
                break
            except KeyboardInterrupt:
                total["interrupted"] += 1
                break
            total.update(games=1, decisions=report.decisions, audits=report.audits)
            total.update(ms=round(report.seconds * 1000), failures=bool(report.failure))
            seen |= report.effects
            if report.failure:
                print(report.failure, flush=True)
            if total["games"] % 1000 == 0:
                print(f"{total['games']:,} games", file=sys.stderr)

    print(
        f"{total['games']:,} games, {total['decisions']:,} decisions, {total['audits']:,} of them audited, "
        f"in {total['ms'] / 1000:.0f} s of CPU: {total['failures']} failures, {total['hangs']} hangs"
    )
    print(f"{len(seen)} of {len(EFFECTS)} effects were seen to work")
    unseen = [effect for effect in EFFECTS if effect not in seen]
    for card, effect in unseen:
        print(f"  never: {card} {CARDS[card].name}, effect {effect}")
    return 130 if total["interrupted"] else int(bool(total["failures"] or total["hangs"] or unseen))


if __name__ == "__main__":
    sys.exit(main())
