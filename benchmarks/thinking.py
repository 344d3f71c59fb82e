"""How long the bots think, in CPU time: `python benchmarks/thinking.py [--games N]`.

Only decisions with two or more options count. Each bot plays `normal`, and then plays a turn on crowded
boards, where a move costs most.
"""

import argparse
from statistics import mean
from time import process_time

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.bots.imagined import usual_move
from battlespirits.bots.trying import Budget
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.chance import shuffled
from battlespirits.engine.machine import advance, question

DECKS = list(catalogue().starters.values())[:6]


def starter_games(count):
    """36 games have each pairing once, and any six in a row have each deck on both sides."""
    for number in range(count):
        decks = DECKS[number % 6], DECKS[(number + number // 6) % 6]
        yield Game.new(*decks, seed=9000 + number, first=1 + number // 3 % 2)


def crowded_games(size):
    """So many cards on each field and in each hand, with cores to play them."""
    cards = list(catalogue().cards.values())
    for seed in range(3):
        position = {"turn": 9, "active": 1, "step": "main"}
        for player in (1, 2):
            _, order = shuffled(2 * seed + player, cards)
            numbers = [card.id for card in order]
            field = [{"card": card.id, "cores": 2} for card in order if card.levels][:size]
            side = {"life": 5, "reserve": size, "soul": "reserve", "field": field}
            position[f"p{player}"] = side | {"hand": numbers[-size:], "deck": numbers[:30]}
        yield Game.from_position(position)


def thinking_times(name, games, last_turn=None):
    bots, times = {1: make_bot(name, 1), 2: make_bot("normal", 2)}, []
    for game in games:
        while decision := game.decision:
            start = process_time()
            action = bots[decision.player].choose(game.view(decision.player))
            if decision.player == 1 and len(decision.options) > 1:
                times.append(process_time() - start)
            if any(event.kind == "turn" and event.amount - 1 == last_turn for event in game.apply(action)):
                break
    return times


def seconds_per_imagined_move():
    """The quick answers with which `hard` plays games out, without the engine's share."""
    spent, moves = 0.0, 0
    for game in starter_games(36):
        state = game.view("all").sample_state(0)
        while state.result is None:
            asked, start = question(state), process_time()
            action = usual_move(state, asked, Budget(20_000))
            spent, moves = spent + process_time() - start, moves + 1
            advance(state, action)
    return spent / moves


def show(label, times):
    average, worst = mean(times) * 1e3, max(times) * 1e3
    print(f"{label:24} {len(times):5} decisions  mean {average:6.1f} ms  worst {worst:4.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=36)
    games = parser.parse_args().games
    for name in ("easy", "normal", "hard"):
        show(name, thinking_times(name, starter_games(games)))
    for name in ("normal", "hard"):
        for size in (15, 30):
            show(f"{name}, {size} cards a side", thinking_times(name, crowded_games(size), last_turn=9))
    print(f"choosing an imagined move: {seconds_per_imagined_move() * 1e6:.0f} microseconds")


if __name__ == "__main__":
    main()
