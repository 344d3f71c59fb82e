"""The small network of bots/outlook.py in floating point, and training it. fit_outlook.py uses this."""

from typing import NamedTuple

import numpy as np

HIDDEN = 32
TRAITS = 2  # numbers learnt for a card on the field, and as many for it in the hand
FIELD, HAND, DECK = 10, 10, 44  # the cards of each area that are read; 0 pads, and stands for a token
AREAS = {"field": slice(FIELD), "hand": slice(FIELD, FIELD + HAND), "deck": slice(FIELD + HAND, None)}

BATCH = 1024
RATE = 0.004
DECAY = {"hidden": 5e-4, "out": 1e-4, "field": 1e-3, "hand": 1e-3, "deck": 3e-5}
TRACE = 0.4  # how much of a position's target is what followed it, against the next position's own value


class Positions(NamedTuple):
    """The main steps of many games, in order. The turn player comes first in each."""

    counts: np.ndarray  # standardised
    cards: np.ndarray  # position, player, place
    won: np.ndarray
    slipped: np.ndarray
    last: np.ndarray  # of its game

    def rows(self, which):
        return Positions(*(each[which] for each in self))


def new_network(counts, cards, rng):
    inputs = counts + 2 * (2 * TRAITS + 1)
    net = {
        "hidden": rng.normal(0, 0.5 / inputs**0.5, (inputs, HIDDEN)),
        "bias": np.zeros(HIDDEN),
        "out": rng.normal(0, 0.1, HIDDEN),
        "direct": np.zeros(inputs),
        "base": np.zeros(1),
        **{area: np.zeros((cards, 1 if area == "deck" else TRAITS)) for area in AREAS},
    }
    # A card's first number starts out as its plain worth to its owner.
    for player, sign in enumerate((1, -1)):
        start = counts + player * (2 * TRAITS + 1)
        net["direct"][[start, start + TRAITS, start + 2 * TRAITS]] = sign
    return {name: values.astype(np.float32) for name, values in net.items()}


def shares(cards, area):
    """Cards on the field and in the hand add up, and those of a deck are averaged."""
    there = (cards > 0).astype(np.float32)
    return there / np.maximum(there.sum(-1, keepdims=True), 1) if area == "deck" else there


def forward(net, batch):
    bags = [(batch.cards[..., places], area) for area, places in AREAS.items()]
    sums = [np.einsum("npc,npct->npt", shares(cards, area), net[area][cards]) for cards, area in bags]
    inputs = np.hstack([batch.counts, np.concatenate(sums, -1).reshape(len(batch.counts), -1)])
    hidden = np.maximum(inputs @ net["hidden"] + net["bias"], 0)
    odds = hidden @ net["out"] + inputs @ net["direct"] + net["base"]
    return inputs, hidden, 1 / (1 + np.exp(-odds))


def predict(net, data):
    parts = (data.rows(slice(start, start + 8192)) for start in range(0, len(data.won), 8192))
    return np.concatenate([forward(net, part)[2] for part in parts])


def gradients(net, batch, targets):
    inputs, hidden, chance = forward(net, batch)
    error = (chance - targets) / len(targets)
    inner = np.outer(error, net["out"]) * (hidden > 0)
    found = {
        "hidden": inputs.T @ inner,
        "bias": inner.sum(0),
        "out": hidden.T @ error,
        "direct": inputs.T @ error,
        "base": error.sum(keepdims=True),
    }
    learnt = slice(batch.counts.shape[1], None)
    back = inner @ net["hidden"][learnt].T + np.outer(error, net["direct"][learnt])
    columns = iter(back.reshape(len(error), 2, -1).transpose(2, 0, 1))
    for area, places in AREAS.items():
        cards = batch.cards[..., places]
        share, (size, traits) = shares(cards, area), net[area].shape
        each = [
            np.bincount(cards.ravel(), (share * next(columns)[..., None]).ravel(), size)
            for _ in range(traits)
        ]
        found[area] = np.stack(each, 1).astype(np.float32)
    return found


def td_targets(data, values):
    """TD(lambda). What follows a slip says nothing of the position before it, which keeps its own value."""
    targets = np.where(data.last, data.won, values).astype(np.float32)
    goes_on = ~data.last & ~data.slipped
    for _ in range(12):
        following = np.roll(TRACE * targets + (1 - TRACE) * values, -1)
        targets = np.where(goes_on, 1 - following, np.where(data.slipped, values, targets))
    return targets


def train(data, cards, epochs, report):
    """Adam, with a rate that falls to nothing. The first pass learns from the results alone."""
    rng = np.random.default_rng(0)
    net = new_network(data.counts.shape[1], cards, rng)
    speed, size = ({name: np.zeros_like(values) for name, values in net.items()} for _ in range(2))
    usable, step = np.flatnonzero(~data.slipped), 0
    steps = epochs * -(-len(usable) // BATCH)
    for epoch in range(epochs):
        targets = td_targets(data, predict(net, data)) if epoch else data.won.astype(np.float32)
        order = rng.permutation(usable)
        for start in range(0, len(order), BATCH):
            rows, step = order[start : start + BATCH], step + 1
            for name, slope in gradients(net, data.rows(rows), targets[rows]).items():
                slope = slope + DECAY.get(name, 0) * net[name]
                speed[name] += 0.1 * (slope - speed[name])
                size[name] += max(0.002, 1 / step) * (slope * slope - size[name])
                net[name] -= RATE * (1 - step / steps) * speed[name] / (np.sqrt(size[name]) + 1e-6)
        report(net)
    return net
