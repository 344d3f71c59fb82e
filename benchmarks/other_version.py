"""A bot of another version's checkout. It thinks in a process of its own, on that version's engine."""

import json
import os
import subprocess
import sys
from functools import cache

from battlespirits import Game, IllegalAction, load_deck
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


def answer(decks, seed, first, moves, bot, bot_seed):
    game = Game.new(*map(load_deck, decks), seed=seed, first=first)
    for move in moves:
        try:
            game.apply(move)
        except IllegalAction:  # version 0.1.0 asks a second Star Altar for a target that it cannot use
            game.apply(game.decision.options[0])
            game.apply(move)
    return str(make_bot(bot, bot_seed).choose(game.view(game.decision.player)))


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), flush=True)
