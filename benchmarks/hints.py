"""Whether hints are concrete, true and consistent: `python benchmarks/hints.py [--games N] [--hinted N]`.

Reasons are given for each card's moves, for pairs of moves in games of `normal`, and for the real hints of
games in which one player follows them all. Starters, ready-made decks and random decks take turns. Each
reason is checked against the engine. The status is 1 if one is false, if a hint goes back on an earlier
one, or if too few hints are concrete.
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
from tests.coach.cases import card_cases, cases, every_card, is_concrete, new_game
from tests.coach.checkers import Undecided, faults
from tests.coach.following import followed

TARGET = 0.9
WORDS = [Words(lang, faces(), {}) for lang in ("en", "zh")]


class Tally:
    def __init__(self, verbose):
        self.counts, self.kinds, self.verbose = Counter(), Counter(), verbose
        self.lengths, self.seconds = [], []

    def add(self, source, case, reason, seconds):
        self.counts.update(reasons=1, concrete=is_concrete(reason), close=bool(reason.close))
        self.kinds.update(claim.kind for claim in reason.claims)
        self.lengths.append(max(cell_len(reason.word(words)) for words in WORDS))
        self.seconds.append(seconds)
        try:
            label = "false" if faults(case, reason) else "true"
        except Undecided:
            label = "undecided"
        self.counts[label] += 1
        if label != "true" or self.verbose:
            show(label if is_concrete(reason) else f"{label}, vague", source, case, reason)

    def add_all(self, source, found):
        for case in found:
            start = process_time()
            reason = case.reason()
            self.add(source, case, reason, process_time() - start)

    def __str__(self):
        counts, total = self.counts, self.counts["reasons"]
        return (
            f"{total} reasons, {counts['concrete'] / total:.1%} concrete, {counts['false']} false, "
            f"{counts['undecided']} with too many answers to check, {counts['close']} about as good; "
            f"mean {mean(self.lengths):.0f} cells, longest {max(self.lengths)}; "
            f"mean {1e3 * mean(self.seconds):.0f} ms, worst {1e3 * max(self.seconds):.0f} ms"
        )


def show(label, source, case, reason):
    moves = f"{case.better.move} (not {case.other.move})" if case.other else case.better.move
    print(f"{label}: {source}, move {case.view.moves}: {moves}: {reason.word(WORDS[0])}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--every", type=int, default=1, help="take one card in so many; 0 for none")
    parser.add_argument("--games", type=int, default=36, help="for pairs of moves, without a search")
    parser.add_argument("--hinted", type=int, default=9, help="games of real hints")
    parser.add_argument("--work", type=int, default=hard.EFFORT.work, help="for each search of a hint")
    parser.add_argument("--verbose", action="store_true", help="print every reason")
    args = parser.parse_args()
    hard.EFFORT = hard.EFFORT._replace(work=args.work)

    tallies, promises = {name: Tally(args.verbose) for name in ("cards", "pairs", "hints")}, Counter()
    for card in every_card()[args.seed % args.every :: args.every] if args.every else ():
        tallies["cards"].add_all(card.id, card_cases(card.id))
    for seed in range(args.seed, args.seed + args.games):
        tallies["pairs"].add_all(f"seed {seed}", cases(seed))
    for seed in range(args.seed + args.games, args.seed + args.games + args.hinted):
        for what, hinted in followed(new_game(seed), seed):
            promises[what] += 1
            if what == "hint":
                tallies["hints"].add(f"seed {seed}", *hinted)
            elif what == "broken":
                show("contradicted", f"seed {seed}", hinted.case, hinted.reason)

    print(f"{'kind':28}", *(f"{name:>6}" for name in tallies))
    for kind in (*say.GROUNDS, *say.DEEDS, *say.COSTS):
        print(f"{kind:28}", *(f"{tally.kinds[kind]:6}" for tally in tallies.values()))
    for name, tally in tallies.items():
        if tally.counts:
            print(f"{name.capitalize()}: {tally}")
    print(f"Of {promises['kept'] + promises['broken']} promises, later hints broke {promises['broken']}")
    hints = tallies["hints"].counts
    false = sum(tally.counts["false"] for tally in tallies.values())
    return int(bool(false or promises["broken"] or hints["concrete"] < TARGET * hints["reasons"]))


if __name__ == "__main__":
    sys.exit(main())
