"""How often each ready-made deck beats the starters: `python benchmarks/ready_decks.py [DECK ...]`.

`normal` plays both sides. A deck meets the starters in turn, and each as often first as second.
The range is a 95% interval. The status is 1 if a deck's share is under the target.
"""

import argparse
import sys
from functools import partial

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.chance import mix
from battlespirits.live.simulation import Rate
from battlespirits.live.workers import in_parallel, usable_cores

TARGET = 0.55


def play(name, seed, number):
    """The starter that the deck meets in this game, and whether the deck wins."""
    starters = list(catalogue().starters.values())
    lap, place = divmod(number, len(starters))
    starter = starters[place]
    game = Game.new(catalogue().ready[name], starter, seed=mix(seed, number) >> 16, first=1 + lap % 2)
    bots = {player: make_bot("normal", mix(seed, number, player)) for player in (1, 2)}
    while decision := game.decision:
        game.apply(bots[decision.player].choose(game.view(decision.player)))
    return starter.code, game.result.winner == 1


def main():
    ready, starters = catalogue().ready, catalogue().starters.values()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", metavar="DECK", help="a ready-made deck's name (default: all)")
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--rounds", type=int, default=10, help="each is two games against every starter")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if unknown := [name for name in args.decks if name not in ready]:
        parser.error(f"no such deck: {', '.join(unknown)}; there are {', '.join(ready)}")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    games, missed = 2 * args.rounds * len(starters), False
    print(f"Wins in {2 * args.rounds} games against each of {', '.join(each.code for each in starters)}")
    for name in args.decks or ready:
        played = list(in_parallel(partial(play, name, args.seed), games, args.jobs))
        wins = [played.count((starter.code, True)) for starter in starters]
        rate = Rate(sum(wins), games)
        low, high = rate.interval
        met = rate.share >= TARGET
        missed |= not met
        print(
            f"{name:20}{''.join(f'{each:4}' for each in wins)}  {rate.wins:4} of {games}  {rate.share:6.1%}"
            f"  ({low:.1%} to {high:.1%})  target {TARGET:.0%}: {'met' if met else 'MISSED'}",
            flush=True,
        )
    sys.exit(missed)


if __name__ == "__main__":
    main()
