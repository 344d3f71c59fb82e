"""How often each bot beats the one below it: `python benchmarks/strength.py [--seed N] [ROW ...]`.

Most rows are played over all pairings of the first six starter decks. In `normal-easy-random` both sides have
the same random deck, and `hard-normal-ready` takes the pairings of the ready-made decks. The first move
alternates, and the first bot's thinking is timed where it has two or more options.
"""

import argparse
from functools import partial
from statistics import mean
from time import process_time

from random_decks import random_deck

from battlespirits import Game
from battlespirits.bots import Bot, make_bot, script
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import END, KEEP, PASS, TAKE, Play
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import question
from battlespirits.live.simulation import Rate
from battlespirits.live.workers import in_parallel, usable_cores

ROWS = {  # games, and the least share of wins wanted
    "normal-random": (720, 0.98),
    "normal-easy": (720, 0.75),
    "easy-random": (720, 0.85),
    "normal-rush": (720, 0.80),
    "hard-normal": (216, 0.65),
    "normal-easy-random": (300, 0.72),
    "hard-normal-ready": (144, 0.70),
}


class RushBot(Bot):
    """Cheapest spirit first, never sacrifices, always attacks, blocks only at one life.

    Where a card leaves it no choice but to answer, it answers as well as `easy` does.
    """

    def _decide(self, view, seed):
        decision, state = view.decision, view.sample_state(seed)
        options, cards = decision.options, catalogue().cards
        match decision.kind:
            case "mulligan":
                return KEEP
            case "main":
                plays = [o for o in options if isinstance(o, Play) and cards[o.card].type == "spirit"]
                safe = [play for play in plays if all(loss.after for loss in play.losses)]
                return min(safe, key=lambda play: play.pay.total, default=END)
            case "attack":
                return options[0]
            case "flash":
                return PASS
            case "block" if state.sides[decision.player].life > 1 and TAKE in options:
                return TAKE
        return script.answer(state, question(state))


def decks_for(row, seed, number):
    """Any run of games as long as the list of decks has each of them once on each side."""
    if row == "normal-easy-random":
        return [random_deck(mix(seed, number // 2))] * 2
    decks = (
        list(catalogue().ready.values())
        if row.endswith("-ready")
        else list(catalogue().starters.values())[:6]
    )
    return decks[number % len(decks)], decks[(number + number // len(decks)) % len(decks)]


def play(row, seed, number):
    """Whether the row's first bot wins this game, and the seconds of CPU that each of its moves took."""
    first = 1 + (number + number // 36) % 2
    game = Game.new(*decks_for(row, seed, number), seed=mix(seed, number) >> 16, first=first)
    bots = {
        player: RushBot() if name == "rush" else make_bot(name, mix(seed, number, player))
        for player, name in enumerate(row.split("-")[:2], 1)
    }
    times = []
    while decision := game.decision:
        start = process_time()
        action = bots[decision.player].choose(game.view(decision.player))
        if decision.player == 1 and len(decision.options) > 1:
            times.append(process_time() - start)
        game.apply(action)
    return game.result.winner == 1, times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if unknown := [row for row in args.rows if row not in ROWS]:
        parser.error(f"no such row: {', '.join(unknown)}")
    for row in args.rows or ROWS:
        games, target = ROWS[row]
        if row.endswith("-ready") and not catalogue().ready:
            parser.error("there are no ready-made decks")
        played = list(in_parallel(partial(play, row, args.seed), args.games or games, args.jobs))
        rate = Rate(sum(won for won, _ in played), len(played))
        times = [seconds * 1e3 for _, each in played for seconds in each]
        low, high = rate.interval
        print(
            f"{row:18} {rate.wins:4} of {rate.games}  {rate.share:6.1%}  ({low:.1%} to {high:.1%})"
            f"  target {target:.0%}: {'met' if rate.share >= target else 'MISSED'}"
            f"  mean {mean(times):.1f} ms  worst {max(times):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
