"""A bot of another version's checkout. It thinks in a process of its own, on that version's engine."""

import json
import os
import subprocess
import sys
from functools import cache

from battlespirits import Game, load_deck
from battlespirits.bots import make_bot


@cache
def process(checkout):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen(
        [sys.executable, __file__], env=os.environ | {"PYTHONPATH": str(checkout)}, **pipes
    )


def move_of(checkout, **request):
    """The move of `bot` with `bot_seed`, in the game of these `decks`, `seed` and `first` after `moves`."""
    other = process(checkout)
    print(json.dumps(request), file=other.stdin, flush=True)
    return json.loads(other.stdout.readline())


def is_star_altars(game):
    return game.decision and game.view("all").board()["pending"]["card"] == "ST01-013"


def apply(game, move):
    """Version 0.1.0 asks each further Star Altar for a target that it cannot use. Later ones ask once."""
    was_asked = game.decision.kind == "targets" and is_star_altars(game)
    game.apply(move)
    while was_asked and is_star_altars(game) and game.decision.kind == "targets":
        game.apply(game.decision.options[0])


def serve():
    """A request that continues the last one's game costs only its new moves."""
    last_deal, made = None, []
    for request in map(json.loads, sys.stdin):
        deal, moves = [request[key] for key in ("decks", "seed", "first")], request["moves"]
        if deal != last_deal or moves[: len(made)] != made:
            game, made = Game.new(*map(load_deck, deal[0]), seed=deal[1], first=deal[2]), []
        for move in moves[len(made) :]:
            apply(game, move)
        last_deal, made = deal, moves
        move = make_bot(request["bot"], request["bot_seed"]).choose(game.view(game.decision.player))
        print(json.dumps(str(move)), flush=True)


if __name__ == "__main__":
    serve()
