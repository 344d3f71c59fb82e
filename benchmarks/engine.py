"""The engine's speed beside python-chess, in CPU time: `python benchmarks/engine.py`.

Both play uniformly random moves. Ours builds no view, and counts only decisions with two or more options.
The rounds alternate, and the median of their ratios is reported, so that a busy machine hurts both alike.
"""

import random
from itertools import combinations, product
from statistics import median
from time import process_time

import chess

from battlespirits import Game, load_deck
from battlespirits.cards.catalogue import catalogue

ROUNDS = 41  # one round alone is good only to about a fifth
DECKS = [load_deck(f"ST0{number}") for number in range(1, 7)]
STARTERS = [*product(DECKS, repeat=2)] * 2
READY = [*combinations(catalogue().ready.values(), 2)]


def our_decisions_per_second(rng: random.Random, pairings: list = STARTERS) -> float:
    decisions, start = 0, process_time()
    for deck1, deck2 in pairings:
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
        (
            our_decisions_per_second(rng),
            chess_decisions_per_second(rng),
            our_decisions_per_second(rng, READY),
            seconds_per_copy(rng),
        )
        for _ in range(ROUNDS)
    ]
    starters, chess_moves, ready, copies = zip(*rounds, strict=True)
    print(f"python-chess: {median(chess_moves):,.0f} decisions a second")
    for name, ours in (("ST01 to ST06", starters), ("the ready-made decks", ready)):
        ratio = median(a / b for a, b in zip(ours, chess_moves, strict=True))
        print(f"random play with {name}: {median(ours):,.0f}; ratio {ratio:.3f}")
    ratio = median(a * b for a, b in zip(copies, chess_moves, strict=True))
    print(
        f"game.copy(): {median(copies) * 1e6:.1f} microseconds; ratio to a python-chess decision {ratio:.2f}"
    )


if __name__ == "__main__":
    main()
