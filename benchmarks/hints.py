"""Whether hints are concrete, true and consistent: `python benchmarks/hints.py [--games N] [--hinted N]`.

Starters, ready-made decks and random decks take turns. In the first games, reasons are given for lines that
`hard` would compare and for random pairs of moves. In the others, one player follows every real hint.
Each reason is checked against the engine. The status is 1 if one is false, or if too few hints are concrete.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from statistics import mean
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from rich.cells import cell_len

from battlespirits.bots import hard
from battlespirits.text import hints as say
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from tests.coach.cases import cases, is_concrete, new_game
from tests.coach.checkers import Undecided, faults
from tests.coach.following import followed

TARGET = 0.9
WORDS = Words("en", faces(), {})


class Tally:
    def __init__(self, verbose):
        self.counts, self.kinds, self.lengths, self.verbose = Counter(), Counter(), [], verbose

    def show(self, label, seed, case, reason):
        other = f" (not {case.other.move})" if case.other else ""
        print(
            f"{label}: seed {seed}, move {case.view.moves}: {case.better.move}{other}: {reason.word(WORDS)}"
        )

    def add(self, seed, case, reason):
        self.counts.update(reasons=1, concrete=is_concrete(reason), close=bool(reason.close))
        self.kinds.update(claim.kind for claim in reason.claims)
        self.lengths.append(cell_len(reason.word(WORDS)))
        self.counts["checking"] -= process_time()
        try:
            label = "false" if faults(case, reason) else "true"
        except Undecided:
            label = "undecided"
        self.counts["checking"] += process_time()
        self.counts[label] += 1
        if label == "false" or self.verbose:
            self.show(label if is_concrete(reason) else f"{label}, vague", seed, case, reason)

    def summary(self):
        counts, total = self.counts, max(1, self.counts["reasons"])
        short = sum(length <= 2 * 79 for length in self.lengths)
        return (
            f"{counts['reasons']} reasons: {counts['concrete'] / total:.1%} concrete, "
            f"{counts['false']} false, {counts['undecided']} with too many answers to check; "
            f"{short / total:.1%} within two lines {counts['checking']:.0f}s"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--games", type=int, default=60, help="for reasons without a search")
    parser.add_argument("--hinted", type=int, default=12, help="games of real hints")
    parser.add_argument("--work", type=int, default=hard.EFFORT.work, help="for each search of a hint")
    parser.add_argument("--verbose", action="store_true", help="print every real hint")
    args = parser.parse_args()
    hard.EFFORT = hard.EFFORT._replace(work=args.work)

    paired, hinted, times, promises = Tally(False), Tally(args.verbose), [], Counter()
    for seed in range(args.seed, args.seed + args.games):
        for case in cases(seed):
            start = process_time()
            reason = case.reason()
            times.append(1e3 * (process_time() - start))
            paired.add(seed, case, reason)
    for seed in range(args.seed + args.games, args.seed + args.games + args.hinted):
        for what, case, reason in followed(new_game(seed), seed):
            promises[what] += 1
            if what == "hint":
                hinted.add(seed, case, reason)
            elif what == "broken":
                hinted.show("contradicted", seed, case, reason)

    print(f"{'kind':28} {'pairs':>6} {'hints':>6}")
    for kind in (*say.GROUNDS, *say.DEEDS, *say.COSTS):
        print(f"{kind:28} {paired.kinds[kind]:6} {hinted.kinds[kind]:6}")
    if times:
        print(f"Pairs: {paired.summary()}; mean {mean(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"Hints: {hinted.summary()}; {hinted.counts['close']} name a move that is about as good")
    print(f"Of {promises['kept'] + promises['broken']} promises, later hints broke {promises['broken']}")
    too_vague = hinted.counts["concrete"] < TARGET * hinted.counts["reasons"]
    return int(bool(too_vague or paired.counts["false"] or hinted.counts["false"]))


if __name__ == "__main__":
    sys.exit(main())
