"""Generate effects over the whole language, and see that each is either refused or plays soundly.

    python benchmarks/generated_effects.py --effects 20000
    python benchmarks/generated_effects.py --start 4711 --effects 1 --share 1    # one again, fully audited

Each effect that loads is played on boards that are aimed at it, under the checks of soak.py. Exits 1 on a
crash, a hang or a broken invariant.
"""

import argparse
import sys
import time
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.engine.generated import generated, loads, play_generated


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--effects", type=int, default=5000, help="how many (default %(default)s)")
    parser.add_argument("--start", type=int, default=0, help="the first one's number, which is its seed")
    parser.add_argument("--boards", type=int, default=2, help="for each (default %(default)s)")
    parser.add_argument(
        "--share", type=float, default=0.01, help="of decisions audited (default %(default)s)"
    )
    args = parser.parse_args()
    if min(args.effects, args.boards) < 1 or not 0 <= args.share <= 1:
        parser.error("--effects and --boards must be at least 1, and --share from 0 to 1")
    if not __debug__:
        parser.error("the checks are assertions, which -O turns off")

    loaded = decisions = failures = 0
    for number in range(args.start, args.start + args.effects):
        if loads(card := generated(number)):
            loaded += 1
            try:
                decisions += play_generated(card, number, args.boards, args.share)
            except Exception:
                failures += 1
                print(traceback.format_exc(limit=-6), flush=True)
    print(
        f"{args.effects:,} effects: {args.effects - loaded:,} refused, {loaded:,} played for {decisions:,} "
        f"decisions, in {time.process_time():.0f} s of CPU: {failures} failures"
    )
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
