"""What `simulate` gains from a second core: `python benchmarks/parallel.py [--games N] [--jobs N]`.

It times the whole command by the clock, start-up included, so run it on an idle machine.
"""

import argparse
import subprocess
import sys
from statistics import median
from time import perf_counter


def run(games, jobs):
    flags = f"simulate --p1 normal --p2 normal --seed 1 --games {games} --jobs {jobs} --json".split()
    start = perf_counter()
    ran = subprocess.run([sys.executable, "-m", "battlespirits", *flags], capture_output=True, check=True)
    return perf_counter() - start, ran.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each of the 36 pairings")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=1)
    args = parser.parse_args()
    ratios = []
    for _ in range(args.rounds):
        (alone, expected), (together, result) = run(args.games, 1), run(args.games, args.jobs)
        if result != expected:
            sys.exit("The results differ.")
        ratios.append(alone / together)
        print(f"{36 * args.games} games: {alone:.1f} s with one process, {together:.1f} s with {args.jobs}")
    print(f"ratio {median(ratios):.2f}, with the same result")


if __name__ == "__main__":
    main()
