"""Fit the weights by which the bots judge a position, and write them to battlespirits/bots/weights.py.

Run it after changing the counts in bots/outlook.py: python benchmarks/fit_outlook.py [--games N]
"""

import argparse
import math
from itertools import product
from pathlib import Path

from battlespirits import Game
from battlespirits.bots import outlook, script, weights
from battlespirits.bots.playout import quick_main
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.chance import mix
from battlespirits.engine.machine import advance, question

SLIPS = 12  # one attack or block in so many is random, to reach positions that the script avoids
RIDGE = 3.0

HEADER = '''"""What each count in outlook.py adds to the turn player's log-odds, in thousandths.

The first weight is for the turn player's count, the second for the other player's.
benchmarks/fit_outlook.py writes this file, from games that are played as `hard` imagines them.
"""

WEIGHTS: dict[str, tuple[int, int]] = {
'''


def positions(games):
    """The counts at the start of each main step, and whether the turn player went on to win."""
    pairings = list(product([*catalogue().starters.values(), *catalogue().ready.values()], repeat=2))
    for number in range(games):
        state = (
            Game.new(*pairings[mix(number) % len(pairings)], seed=mix(77, number)).view("all").sample_state(0)
        )
        seen = {}
        while state.result is None:
            asked, luck = question(state), mix(number, state.moves)
            if asked.kind == "main":
                if state.turn not in seen:
                    seen[state.turn] = state.active, outlook.features(state)
                action = quick_main(state)
            elif asked.kind in ("attack", "block") and state.turn < 4 + number % 10 and luck % SLIPS == 0:
                options = asked.options(state)
                action = options[luck // SLIPS % len(options)]
            else:
                action = script.answer(state, asked)
            advance(state, action)
        for player, sides in seen.values():
            row = {(name, side): n for side, counts in enumerate(sides) for name, n in counts.items() if n}
            yield row, state.result.winner == player


def solve(matrix, vector):
    """Gauss-Jordan elimination, for a positive definite matrix."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for i in range(len(rows)):
        pivot = rows[i] = [value / rows[i][i] for value in rows[i]]
        for j, row in enumerate(rows):
            if j != i:
                rows[j] = [value - row[i] * above for value, above in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def fit(data):
    """Ridge logistic regression, by Newton's method."""
    keys = sorted({key for row, _ in data for key in row})
    column = {key: index for index, key in enumerate(keys)}
    rows = [([(column[key], n) for key, n in row.items()], won) for row, won in data]
    found = [0.0] * len(keys)
    for _ in range(5):
        slope = [-RIDGE * weight for weight in found]
        curve = [[RIDGE * (i == j) for j in range(len(keys))] for i in range(len(keys))]
        loss = 0.0
        for row, won in rows:
            chance = 1 / (1 + math.exp(-sum(found[i] * n for i, n in row)))
            loss -= math.log(chance if won else 1 - chance)
            for i, n in row:
                slope[i] += (won - chance) * n
                line, scale = curve[i], chance * (1 - chance) * n
                for j, m in row:
                    line[j] += scale * m
        print(f"log loss {loss / len(rows):.4f} on {len(rows)} positions")
        found = [weight + step for weight, step in zip(found, solve(curve, slope), strict=True)]
    return dict(zip(keys, found, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=7200)
    found = fit(list(positions(parser.parse_args().games)))
    lines = [
        f'    "{name}": {tuple(round(1000 * found.get((name, side), 0)) for side in (0, 1))},\n'
        for name in sorted({name for name, _ in found})
    ]
    Path(weights.__file__).write_text(HEADER + "".join(lines) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
