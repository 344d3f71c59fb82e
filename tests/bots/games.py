"""Whole games and random positions for the bots' tests."""

import random
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from battlespirits import Game, load_deck
from battlespirits.bots import hard, lines, make_bot
from battlespirits.cards.catalogue import catalogue

THINKERS = ("easy", "normal", "hard")
CODES = tuple(catalogue().starters)


@contextmanager
def hurried():
    """`hard` with a small budget. It runs the same code, and what these tests check must hold at any."""
    effort = hard.EFFORT._replace(deals=2, work=4000, ahead=(0, 1))
    with patch.object(hard, "EFFORT", effort), patch.object(lines, "SOLVING", 100):
        yield


class Move(NamedTuple):
    game: Game  # before the move
    action: object
    events: list

    @property
    def player(self):
        return self.game.decision.player

    @property
    def view(self):
        return self.game.view(self.player)


def played(game, bots):
    """Each move until the game ends. `game` moves on."""
    while game.decision:
        before, player = game.copy(), game.decision.player
        action = bots[player].choose(game.view(player))
        yield Move(before, action, game.apply(action))


@cache
def game_of(name, seed):
    """A bot against itself. Successive seeds go through the starters and both rule sets."""
    decks = load_deck(CODES[seed % 6]), load_deck(CODES[(seed + 3 + seed // 6) % 6])
    game = Game.new(*decks, seed=seed, rules=("casual", "tournament")[seed % 2])
    with hurried():
        return list(played(game, {1: make_bot(name, seed), 2: make_bot(name, seed + 100)}))


def games_of(name):
    return [game_of(name, seed) for seed in range(3 if name == "hard" else 12)]


def moves_of(name):
    return [move for game in games_of(name) for move in game]


def random_position(seed, most=5):
    """Cards of the whole pool, with cores and the soul core anywhere."""
    rng, cards = random.Random(seed), list(catalogue().cards.values())

    def some(count, pool=cards):
        return [rng.choice(pool) for _ in range(count)]

    def side(seat):
        units = list(dict.fromkeys(some(rng.randint(0, most), [card for card in cards if card.levels])))
        field = [
            {"card": u.id, "cores": u.min_cores + rng.choice((0, 0, 1, 3)), "exhausted": rng.random() < 0.2}
            for u in units
        ]
        reserve = rng.choice((0, 0, 1, 2, 4, 9))
        places = [
            "spent",
            *["reserve"] * bool(reserve),
            *(f"{seat}:{u['card']}" for u in field if u["cores"]),
        ]
        return {
            "life": rng.randint(1, 5),
            "reserve": reserve,
            "spent": 1,
            "soul": rng.choice(places),
            "field": field,
            "burst": rng.choice([None, rng.choice([card.id for card in cards if card.burst])]),
            **{pile: [card.id for card in some(rng.randint(0, 5))] for pile in ("hand", "trash")},
            "deck": [card.id for card in some(rng.randint(1, 20))],
        }

    return {"turn": 5, "active": 1, "step": "main", "p1": side("p1"), "p2": side("p2")}
