"""What the solver costs in real games: `python benchmarks/solver.py [--games N] [--work N] [--seed N]`.

`normal` plays both sides, with starters, ready-made and random decks in turn. `forced_win` is asked at every
decision that has a choice, and `solve` at the start of the main step of each game's last three turns.
"""

import argparse
from collections import Counter
from statistics import mean, median
from time import process_time

from random_decks import random_deck

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.bots.solver import forced_win, solve
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.chance import mix


def games(count, first_seed):
    starters, ready = list(catalogue().starters.values()), list(catalogue().ready.values())
    for seed in range(first_seed, first_seed + count):
        shelf = (starters, ready, None)[seed % 3]
        decks = [shelf[mix(seed, n) % len(shelf)] if shelf else random_deck(2 * seed + n) for n in (0, 1)]
        yield seed, Game.new(*decks, seed=seed)


def timed(function, *arguments, **named):
    start = process_time()
    return function(*arguments, **named), process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--work", type=int, default=4000, help="for forced_win")
    parser.add_argument("--solving", type=int, default=30_000, help="work for solve; 0 leaves it out")
    parser.add_argument("--seed", type=int, default=5000)
    given = parser.parse_args()
    times, found, solved = {True: [], False: []}, Counter(), []
    for seed, game in games(given.games, given.seed):
        bot, starts, winning = make_bot("normal", seed), {}, set()
        while decision := game.decision:
            view = game.view(decision.player)
            state = game.view("all").sample_state(0)
            if decision.kind == "main":
                starts.setdefault(state.turn, state)
            for tricks in (True, False) if len(decision.options) > 1 else ():
                move, took = timed(forced_win, view, seed, given.work, tricks=tricks)
                times[tricks].append(took)
                winning |= {tricks} if move else set()
            game.apply(bot.choose(view))
        found.update(winning)
        solved += [
            timed(solve, state, given.solving) for state in list(starts.values())[-3:] if given.solving
        ]
    for tricks, taken in times.items():
        print(
            f"forced_win, tricks={tricks}: {len(taken)} decisions, mean {mean(taken) * 1e3:.1f} ms, "
            f"median {median(taken) * 1e3:.2f} ms, worst {max(taken) * 1e3:.0f} ms; "
            f"a win in {found[tricks]} of {given.games} games"
        )
    if solved:
        answers, taken = Counter(proof.wins for proof, _ in solved), [took for _, took in solved]
        print(f"solve: {dict(answers)}, median {median(taken) * 1e3:.0f} ms, worst {max(taken):.1f} s")


if __name__ == "__main__":
    main()
