"""Whether hints are concrete, true and consistent: `python benchmarks/hints.py [--seed N] [--real N]`.

Reasons are given for each card's moves, for openings and random boards, for pairs of moves in games of
`normal`, and for the hints of games in which one player follows them all: many with a hurried search, and a
few with the real one. Starters, ready-made decks and random decks take turns. Each reason is checked against
the engine. The status is 1 if one is false, if a hint goes back on an earlier one, or if too few real hints
are concrete.
"""

import argparse
import sys
from collections import Counter
from itertools import count, islice
from pathlib import Path
from statistics import mean
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from rich.cells import cell_len

from battlespirits.text import hints as say
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from tests.bots.games import hurried
from tests.coach.cases import card_cases, cases, edge_cases, every_card, is_concrete, new_game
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

    def follow(self, seed):
        for what, hinted in followed(new_game(seed), seed):
            self.counts[what] += 1
            if what == "hint":
                self.add(f"seed {seed}", *hinted)
            elif what == "broken":
                show("contradicted", f"seed {seed}", hinted.case, hinted.reason)

    def __str__(self):
        counts, total = self.counts, self.counts["reasons"]
        promises = counts["kept"] + counts["broken"]
        return (
            f"{total} reasons, {counts['concrete'] / total:.1%} concrete, {counts['false']} false, "
            f"{counts['undecided']} with too many answers to check, {counts['close']} about as good; "
            f"mean {mean(self.lengths):.0f} cells, longest {max(self.lengths)}; "
            f"mean {1e3 * mean(self.seconds):.0f} ms, worst {1e3 * max(self.seconds):.0f} ms"
        ) + f"; later hints broke {counts['broken']} of {promises} promises" * bool(promises)


def show(label, source, case, reason):
    moves = f"{case.better.move} (not {case.other.move})" if case.other else case.better.move
    print(f"{label}: {source}, move {case.view.moves}: {moves}: {reason.word(WORDS[0])}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--every", type=int, default=1, help="take one card in so many; 0 for none")
    parser.add_argument("--edges", type=int, default=300, help="openings, and boards near the end of a deck")
    parser.add_argument("--games", type=int, default=36, help="for pairs of moves, without a search")
    parser.add_argument("--hurried", type=int, default=60, help="games of hints from a hurried search")
    parser.add_argument("--real", type=int, default=15, help="games of hints as a player gets them")
    parser.add_argument("--verbose", action="store_true", help="print every reason")
    args = parser.parse_args()

    tallies = {name: Tally(args.verbose) for name in ("cards", "edges", "pairs", "hurried", "real")}
    seeds = count(args.seed)
    for card in every_card()[args.seed % args.every :: args.every] if args.every else ():
        tallies["cards"].add_all(card.id, card_cases(card.id))
    for seed in range(args.seed, args.seed + args.edges):
        tallies["edges"].add_all(f"seed {seed}", edge_cases(seed))
    for seed in islice(seeds, args.games):
        tallies["pairs"].add_all(f"seed {seed}", cases(seed))
    with hurried():
        for seed in islice(seeds, args.hurried):
            tallies["hurried"].follow(seed)
    for seed in islice(seeds, args.real):
        tallies["real"].follow(seed)

    print(f"{'kind':28}", *(f"{name:>7}" for name in tallies))
    for kind in (*say.GROUNDS, *say.DEEDS, *say.COSTS):
        print(f"{kind:28}", *(f"{tally.kinds[kind]:7}" for tally in tallies.values()))
    for name, tally in tallies.items():
        if tally.counts:
            print(f"{name.capitalize()}: {tally}")
    real = tallies["real"].counts
    is_wrong = any(tally.counts["false"] or tally.counts["broken"] for tally in tallies.values())
    return int(is_wrong or real["concrete"] < TARGET * real["reasons"])


if __name__ == "__main__":
    sys.exit(main())
