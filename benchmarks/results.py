"""How long `stats` takes with 2,000 logs: `python benchmarks/results.py`.

They are copies of one real game, under 60 dates and various names. Times are the CPU time of a whole process
once they are indexed, start-up included, and the best of alternating rounds, beside `stats` with no games.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timedelta

from battlespirits import load_deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup

GAMES, DIFFERENT, ROUNDS = 2000, 60, 3
NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin")


def fill_folder() -> None:
    setup = Setup((Seat("normal", load_deck("red")), Seat("normal", load_deck("blue"))), 1)
    with closing(LiveGame.start(setup, durable=False)) as live:
        while not live.result:
            live.play(live.think()())
    assert live.path
    head, _, rest = live.path.read_bytes().partition(b"\n")
    header = json.loads(head)
    for number in range(DIFFERENT):
        header["date"] = (datetime(2026, 1, 1) + timedelta(hours=number)).isoformat()
        for player, name in zip(header["players"], (NAMES[number % 2], NAMES[2 + number % 3]), strict=True):
            player["name"] = name
        log = json.dumps(header).encode() + b"\n" + rest
        for copy in range(number, GAMES - 1, DIFFERENT):
            live.path.with_stem(str(copy)).write_bytes(log)


def seconds(home: str, games: int) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "battlespirits", "stats"]
    printed = subprocess.check_output(command, env=os.environ | {"BATTLESPIRITS_HOME": home}, text=True)
    assert printed.splitlines()[0].endswith(str(games))
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        os.environ["BATTLESPIRITS_HOME"] = full
        fill_folder()
        seconds(full, GAMES)
        rounds = [(seconds(empty, 0), seconds(full, GAMES)) for _ in range(ROUNDS)]
    none, indexed = map(min, zip(*rounds, strict=True))
    for label, time in (("no games", none), ("indexed", indexed)):
        print(f"{label:16}{time:7.2f} s{time / none:7.2f}")


if __name__ == "__main__":
    main()
