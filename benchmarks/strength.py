"""How often each bot beats the one below it: `python benchmarks/strength.py [--seed N] [ROW ...]`.

Each row is played over all 36 pairings of the starter decks, with the first move alternating.
"""

import argparse
from functools import partial

from battlespirits.bots import Bot, make_bot, script
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.actions import END, KEEP, PASS, TAKE, Attack, Play
from battlespirits.engine.machine import question
from battlespirits.live.simulation import Rate, Series
from battlespirits.live.workers import in_parallel, usable_cores

ROWS = {  # games for each pairing, and the least share of wins wanted
    "normal-random": (20, 0.98),
    "normal-easy": (20, 0.75),
    "easy-random": (20, 0.85),
    "normal-rush": (20, 0.80),
    "hard-normal": (6, 0.65),
}


class RushBot(Bot):
    """Cheapest spirit first, never sacrifices, always attacks, blocks only at one life.

    Where a card leaves it no choice but to answer, it answers as well as `normal`'s rules of thumb do.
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
                return next((option for option in options if isinstance(option, Attack)), END)
            case "flash":
                return PASS
            case "block" if state.sides[decision.player].life > 1 and TAKE in options:
                return TAKE
        return script.answer(state, question(state))


def first_bot_wins(series, number):
    setup = series.setup(number)
    game = setup.new_game()
    bots = {
        player: RushBot() if name == "rush" else make_bot(name, setup.bot_seed(player))
        for player, name in enumerate(series.bots, 1)
    }
    while game.decision:
        player = game.decision.player
        game.apply(bots[player].choose(game.view(player)))
    return game.result.winner == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--games", type=int, help="for each pairing")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if unknown := [row for row in args.rows if row not in ROWS]:
        parser.error(f"no such row: {', '.join(unknown)}")
    decks = tuple(catalogue().starters.values())
    for row in args.rows or ROWS:
        games, target = ROWS[row]
        series = Series(tuple(row.split("-")), decks, decks, args.games or games, args.seed)
        rate = Rate(sum(in_parallel(partial(first_bot_wins, series), series.total, args.jobs)), series.total)
        low, high = rate.interval
        print(
            f"{row:14} {rate.wins:4} of {rate.games}  {rate.share:6.1%}  ({low:.1%} to {high:.1%})"
            f"  target {target:.0%}: {'met' if rate.share >= target else 'MISSED'}",
            flush=True,
        )


if __name__ == "__main__":
    main()
