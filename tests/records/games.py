"""Games and logs for tests to read, damage and resume."""

import json
import os
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from battlespirits import load_deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup

ROOT = Path(__file__).parents[2]
FIXTURES = Path(__file__).with_name("fixtures")
VIEWPOINTS = ("table", 1, 2, "all")


def dealt(seed=1, decks=("ST01", "ST05"), whos=("human", "human"), names=("Alice", "Bob"), **more):
    return Setup(tuple(map(Seat, whos, map(load_deck, decks), names)), seed, **more)


def placed(p1=None, p2=None, whos=("human", "human")):
    """Alice's main step in turn 5, with whatever `p1` and `p2` change."""
    side = {"life": 5, "reserve": 8, "soul": "reserve", "deck": ["ST01-004"] * 6}
    position = {"turn": 5, "active": 1, "p1": side | (p1 or {}), "p2": side | (p2 or {})}
    return Setup((Seat(whos[0], None, "Alice"), Seat(whos[1], None, "Bob")), 1, position=position)


def pick(live, rng):
    """The bot's move, or for a human any option, though seldom one that only moves cores."""
    if live.bot_to_move:
        return live.think()()
    options = live.view(live.prompt.player).decision.options
    livelier = [option for option in options if not str(option).startswith("move")]
    return rng.choice(livelier if rng.random() < 0.8 else options)


def play(live, moves=10_000, seed=0):
    rng = random.Random(seed)
    for _ in range(moves):
        if live.result:
            break
        live.play(pick(live, rng))
    return live


def logged(path, moves=10_000, setup=None):
    """A closed match, with its log at `path`."""
    with closing(LiveGame.start(setup or dealt(), path, durable=False)) as live:
        return play(live, moves)


def entries(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    return path


def python(*arguments, stdin="", **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **environment},
        cwd=ROOT,
        timeout=120,
        check=False,
    )
