"""What the solver costs, and whether it is right: `python benchmarks/solver.py PART [--count N] [--seed N]`.

games      `forced_win` at each decision with a choice, in games of `normal` with starters, ready-made and
           random decks in turn. Each win is followed to its end, with the hidden cards dealt afresh
positions  `solve` on random positions of up to 3 spirits, 3 cards in hand and 8 spare cores a side
brute      `solve` against a search that tries every move that the notation can say
follow     `forced_win` followed to the end in random positions
floor      wins that counting proves, played out against random defences
ceiling    random attacks, which may never take more than counting allows

It fails if an answer is WRONG, or a win that `forced_win` had claimed is dropped before its end.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, median, quantiles
from time import process_time

from random_decks import random_deck

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.bots.solver import WORK, forced_win, solve
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.chance import mix
from tests.bots.solver import checks
from tests.bots.solver.brute import plain_position, state_of

CHECKS = {
    "brute": checks.against_brute_force,
    "follow": checks.followed_in_a_position,
    "floor": checks.counted_win,
    "ceiling": checks.under_the_ceiling,
}


def new_game(seed):
    shelf = (list(catalogue().starters.values()), list(catalogue().ready.values()), None)[seed % 3]
    decks = [shelf[mix(seed, n) % len(shelf)] if shelf else random_deck(2 * seed + n) for n in (0, 1)]
    return Game.new(*decks, seed=seed)


def timed(times, function, *arguments, **named):
    start = process_time()
    found = function(*arguments, **named)
    times.append(process_time() - start)
    return found


def in_game(seed, given, times):
    game, bot, followed = new_game(seed), make_bot("normal", seed), set()
    work, tricks = given.work or checks.WORK, given.tricks
    while decision := game.decision:
        view, turn = game.view(decision.player), state_of(game).turn
        if len(decision.options) > 1:
            move = timed(times, forced_win, view, seed, work, tricks=tricks)
            if move and turn not in followed:
                followed.add(turn)
                yield checks.follow(view.sample(seed), random.Random(seed), tricks=tricks, work=work)
        game.apply(bot.choose(view))


def outcomes(seed, given, times):
    if given.part == "games":
        return list(in_game(seed, given, times))
    if given.part == "positions":
        game = Game.from_position(plain_position(seed))
        proof = timed(times, solve, state_of(game), given.work or WORK)
        assert not proof.wins or checks.replays_to_a_win(game, proof.line)
        return [{True: "wins", False: "no win", None: "undecided"}[proof.wins]]
    return [CHECKS[given.part](seed)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["games", "positions", *CHECKS])
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--work", type=int, help="for games and positions")
    parser.add_argument("--tricks", action="store_true", help="for games")
    given, seen, times = parser.parse_args(), Counter(), []
    for seed in range(given.seed, given.seed + given.count):
        try:
            found = outcomes(seed, given, times)
        except AssertionError:
            found = ["WRONG"]
        seen.update(found)
        for outcome in sorted({"WRONG", "dropped", "undecided"}.intersection(found)):
            print(f"seed {seed}: {outcome}", flush=True)
    print(dict(seen))
    if len(times) > 1:
        figures = mean(times), median(times), quantiles(times, n=20)[-1], max(times)
        shown = "mean {:.1f}, median {:.1f}, 95th percentile {:.0f}, worst {:.0f}"
        print(f"{len(times)} calls, in ms of CPU:", shown.format(*(each * 1000 for each in figures)))
    return "WRONG" in seen or "dropped" in seen


if __name__ == "__main__":
    sys.exit(main())
