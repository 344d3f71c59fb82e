"""Fit the network by which the bots judge a position, and write battlespirits/bots/weights.json.

Run it after changing bots/counts.py or adding a set: python benchmarks/fit_outlook.py [--games N]
"""

import argparse
import json
from functools import cache, partial

import numpy as np
from learning import AREAS, DECK, FIELD, HAND, TRAITS, Positions, predict, train
from self_play import self_play

from battlespirits import Game, load_deck
from battlespirits.bots.counts import counts
from battlespirits.bots.outlook import ONE, WEIGHTS
from battlespirits.cards.catalogue import catalogue
from battlespirits.engine.state import opponent
from battlespirits.live.workers import in_parallel, usable_cores

FIRST_SEED = 10**6  # no other benchmark deals from these
CARD_SCALE = 200  # a card's numbers are stored as so many times what was fitted
EPOCHS = 12
HELD_OUT = 20  # one game in so many


@cache
def card_rows():
    return {number: row for row, number in enumerate(sorted(catalogue().cards), 1)}


def read(state):
    sides = state.sides[state.active], state.sides[opponent(state.active)]
    return (
        np.array([n for side in sides for n in counts(state, side).values()], np.int16),
        np.array([places(side) for side in sides], np.int16),
    )


def places(side):
    areas = [unit.card for unit in side.field], [*side.hand, *filter(None, [side.burst])], side.deck
    rows = ([card_rows().get(card.id, 0) for card in cards] for cards in areas)
    return [
        row
        for found, size in zip(rows, (FIELD, HAND, DECK), strict=True)
        for row in (found + [0] * size)[:size]
    ]


def positions(games):
    rows = [
        (*seen, player == winner, slipped, index == len(turns))
        for winner, turns in games
        for index, (player, seen, slipped) in enumerate(turns, 1)
        if winner
    ]
    return Positions(*map(np.array, zip(*rows, strict=True)))


def numbered_game(play, number):
    return number, play(FIRST_SEED + number)


def fit(games):
    """The network, and the mean and spread by which its counts were standardised."""
    fitted = positions(game for number, game in enumerate(games) if number % HELD_OUT)
    held = positions(games[::HELD_OUT])
    mean, spread = fitted.counts.mean(0), np.maximum(fitted.counts.std(0), 0.5)
    fitted, held = (
        p._replace(counts=((p.counts - mean) / spread).astype(np.float32)) for p in (fitted, held)
    )

    def report(net):
        brier = np.mean((predict(net, held) - held.won) ** 2)
        print(f"Brier score on {len(held.won)} positions held out: {brier:.4f}")

    return train(fitted, len(card_rows()) + 1, EPOCHS, report), mean, spread


def input_names():
    state = Game.new(load_deck("ST01"), load_deck("ST01"), seed=0).view("all").sample_state(0)
    learnt = [f"{area} trait {n + 1}" for area in ("field", "hand") for n in range(TRAITS)] + ["deck"]
    groups = counts(state, state.sides[1]), learnt
    return [f"{who}: {name}" for names in groups for who in ("mover", "waiter") for name in names]


def write(net, mean, spread):
    """With the standardising folded into the weights, one input or card to a line."""
    rows = np.column_stack([net["direct"], net["hidden"]]).astype(float)
    rows /= np.concatenate([spread, [CARD_SCALE] * (len(rows) - len(spread))])[:, None]
    bias = np.concatenate([net["base"], net["bias"]]) - mean @ rows[: len(mean)]
    cards = np.hstack([net[area] for area in AREAS])[1:] * CARD_SCALE

    def listed(values):
        return json.dumps([round(float(value)) for value in values], separators=(",", ":"))

    def table(names, values):
        return (
            "{\n" + ",\n".join(f'"{n}":{listed(row)}' for n, row in zip(names, values, strict=True)) + "\n}"
        )

    parts = {
        "bias": listed(bias * ONE),
        "out": listed(net["out"] * ONE),
        "inputs": table(input_names(), rows * ONE),
        "cards": table(card_rows(), cards),
    }
    WEIGHTS.write_text(
        "{" + ",\n".join(f'"{n}":{part}' for n, part in parts.items()) + "}\n", encoding="utf-8"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30_000)
    job = partial(numbered_game, partial(self_play, read=read))
    played = dict(in_parallel(job, parser.parse_args().games, usable_cores()))
    write(*fit([played[number] for number in sorted(played)]))


if __name__ == "__main__":
    main()
