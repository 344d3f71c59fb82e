"""The engine's speed beside python-chess, in CPU time: `python benchmarks/engine.py`.

Both play uniformly random moves. Ours builds no view, and counts only decisions with two or more options.
The rounds alternate, and the median of their ratios is reported, so that a busy machine hurts both alike.
"""

import random
from itertools import product
from statistics import median
from time import process_time

import chess

from battlespirits import Game, load_deck

ROUNDS = 7
DECKS = [load_deck(f"ST0{number}") for number in range(1, 7)]


def our_decisions_per_second(rng: random.Random) -> float:
    decisions, start = 0, process_time()
    for deck1, deck2 in [*product(DECKS, repeat=2)] * 2:
        game = Game.new(deck1, deck2, seed=rng.getrandbits(32))
        while decision := game.decision:
            decisions += len(decision.options) > 1
            game.apply(rng.choice(decision.options))
    return decisions / (process_time() - start)


def chess_decisions_per_second(rng: random.Random) -> float:
    decisions, start = 0, process_time()
    for _ in range(30):
        board = chess.Board()
        # Quicker than `is_game_over`, which would list the moves a second time.
        while (moves := list(board.legal_moves)) and board.ply() < 300:
            board.push(rng.choice(moves))
            decisions += 1
    return decisions / (process_time() - start)


def seconds_per_copy(rng: random.Random) -> float:
    """Over one game of each pairing, stopped in its eighth turn."""
    games = []
    for deck1, deck2 in product(DECKS, repeat=2):
        game = Game.new(deck1, deck2, seed=rng.getrandbits(32))
        while game.decision and game.view("table").to_dict()["turn"] < 8:
            game.apply(rng.choice(game.decision.options))
        games.append(game)
    start = process_time()
    for game in games * 500:
        game.copy()
    return (process_time() - start) / (len(games) * 500)


def main() -> None:
    rng = random.Random(1)
    rounds = [
        (our_decisions_per_second(rng), chess_decisions_per_second(rng), seconds_per_copy(rng))
        for _ in range(ROUNDS)
    ]
    ours, theirs, copy = (median(column) for column in zip(*rounds, strict=True))
    print(f"random play: {ours:,.0f} decisions a second; python-chess: {theirs:,.0f}")
    print(f"  ratio {median(a / b for a, b, _ in rounds):.2f}")
    print(f"game.copy(): {copy * 1e6:.1f} microseconds")
    print(f"  ratio to one python-chess decision {median(b * c for _, b, c in rounds):.2f}")


if __name__ == "__main__":
    main()
