"""Whether the review's chances are true: `python benchmarks/chances.py FILE [--games N]`.

FILE holds games that `strength.py --keep FILE` played. Each gives ten positions, evenly spread.
The rival forecast is the share won at those two life totals in these very positions, which flatters it.
"""

import argparse
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import mean

from strength import dealt, kept_games

from battlespirits import Game
from battlespirits.bots.outlook import WON
from battlespirits.coach.chances import chance_to_win
from battlespirits.live.workers import in_parallel, usable_cores

POSITIONS = 10  # of each game
FIFTHS = 5


def forecasts(games, number):
    """For each position, player 1's chance, both life totals, and whether player 1 won."""
    kept = games[number]
    game, moves, found = Game.new(*dealt(kept["row"], kept["seed"], kept["number"])), kept["moves"], []
    wanted = {
        (POSITIONS * place + number % POSITIONS) * len(moves) // POSITIONS**2 for place in range(POSITIONS)
    }
    for made, move in enumerate(moves):
        if made in wanted:
            view = game.view("all")
            found.append((chance_to_win(view, 1) / WON, tuple(view.board()[p]["life"] for p in ("p1", "p2"))))
        game.apply(move)
    return [(chance, lives, game.result.winner == 1) for chance, lives in found]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, help="default: all")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    games = kept_games(args.file)[: args.games]
    rows = [row for found in in_parallel(partial(forecasts, games), len(games), args.jobs) for row in found]
    by_fifth, by_lives = defaultdict(list), defaultdict(list)
    for chance, lives, won in rows:
        by_fifth[min(int(chance * FIFTHS), FIFTHS - 1)].append((chance, won))
        by_lives[lives].append(won)
    print(f"{len(rows)} positions of {len(games)} games")
    for fifth, pairs in sorted(by_fifth.items()):
        said, won = (mean(each) for each in zip(*pairs, strict=True))
        print(f"{20 * fifth:3}-{20 * fifth + 20}%: {len(pairs):5}  said {said:5.1%}  won {won:5.1%}")
    shares = {lives: mean(results) for lives, results in by_lives.items()}
    ours = mean((chance - won) ** 2 for chance, _, won in rows)
    rival = mean((shares[lives] - won) ** 2 for _, lives, won in rows)
    print(f"Brier score {ours:.3f}, from life totals {rival:.3f}: {1 - ours / rival:.1%} lower")


if __name__ == "__main__":
    main()
