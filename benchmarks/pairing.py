"""Whether `deck compare` can be trusted, and what its pairing saves: `python benchmarks/pairing.py`.

A ready-made deck is compared, against all of them, with a reordered copy and with two changed lists.

- The saving is the variance of a difference between separate games, over that between paired ones. So many
  times as many games would be needed without pairing, for a range as narrow.
- For the range, the pairs that were played stand for all games, so their difference is the true one. Many
  comparisons are drawn from them at random, and each states its range.
"""

import argparse
import random
from collections import Counter
from functools import cache

from battlespirits.bots import BOT_NAMES
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.live.trials.findings import Findings
from battlespirits.live.trials.games import Trial
from battlespirits.live.trials.ranges import paired

DECK = "Ninja Dragons"
SIZES = (26, 130, 520)
COMPARISONS = 2000


def changed(deck: Deck, count: int) -> Deck:
    """So many of its cheapest cards give way to spirits from the red starter."""
    cards, own = catalogue().cards, Counter(deck.cards)
    out = sorted(own.elements(), key=lambda number: (cards[number].cost, number))[:count]
    spare = Counter(catalogue().starters["ST01"].cards).elements()
    new = [number for number in sorted(spare) if number not in own and cards[number].type == "spirit"]
    return Deck(f"{count} cards changed", own - Counter(out) + Counter(new[-count:]))


def compare(a: Deck, b: Deck, deals: int, args: argparse.Namespace) -> Findings:
    findings = Findings(Trial((a, b), tuple(catalogue().ready.values()), args.seed, args.bot))
    findings.play_until(deals, args.jobs)
    wins, gap = [each.overall.wins for each in findings.lists], findings.difference
    print(
        f"{b.name}: {wins[0]} and {wins[1]} wins of {deals}, "
        f"{findings.only_a + findings.only_b} pairs differ; "
        f"{gap.value:+.1%} ({gap.low:+.1%} to {gap.high:+.1%})",
        flush=True,
    )
    return findings


def saving(findings: Findings) -> float:
    apart = sum(each.overall.share * (1 - each.overall.share) for each in findings.lists)
    together = (findings.only_a + findings.only_b) / findings.deals - findings.difference.value**2
    return apart / together if together else float("inf")


def held(findings: Findings, size: int, rng: random.Random) -> float:
    truth, range_of = findings.difference.value, cache(paired)
    weights = findings.only_a, findings.only_b, findings.deals - findings.only_a - findings.only_b
    drawn = (Counter(rng.choices("ab=", weights, k=size)) for _ in range(COMPARISONS))
    ranges = (range_of(pairs["a"], pairs["b"], size) for pairs in drawn)
    return sum(each.low <= truth <= each.high for each in ranges) / COMPARISONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=BOT_NAMES, default="easy")
    parser.add_argument("--deals", type=int, default=260)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    deck, rng = catalogue().ready[DECK], random.Random(args.seed)
    compare(deck, Deck("reordered", dict(reversed([*deck.cards.items()]))), args.deals // 5, args)
    for count in (2, 8):
        findings = compare(deck, changed(deck, count), args.deals, args)
        print(f"  without pairing, {saving(findings):.1f} times the games")
        for size in SIZES:
            print(f"  with {size} games each, the range holds in {held(findings, size, rng):.1%}", flush=True)


if __name__ == "__main__":
    main()
