"""What 2,000 saved games cost: `python benchmarks/saved_games.py`.

They are copies of one real log, and the only unfinished game is the oldest. Times are CPU time, the best of
alternating rounds, beside merely reading each file's first and last lines as JSON.
"""

import json
import os
import tempfile
from collections.abc import Callable
from contextlib import closing
from time import process_time

from battlespirits import load_deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.records.logfile import games_folder
from battlespirits.records.saved import latest_unfinished, saved_games

GAMES, ROUNDS = 2000, 3


def fill_folder() -> None:
    setup = Setup((Seat("normal", load_deck("red")), Seat("normal", load_deck("blue"))), 1)
    with closing(LiveGame.start(setup, durable=False)) as live:
        assert live.path
        (games_folder() / "unfinished.jsonl").write_bytes(live.path.read_bytes())
        while not live.result:
            live.play(live.think()())
    finished = live.path.read_bytes()
    for number in range(GAMES - 2):
        (games_folder() / f"{number}.jsonl").write_bytes(finished)


def forget(unfinished_first: bool) -> None:
    """A new time for each file, so that no summary is remembered."""
    for path in games_folder().iterdir():
        os.utime(path, (0, 1000 if (path.stem == "unfinished") == unfinished_first else 0))


def both_ends() -> None:
    for path in games_folder().iterdir():
        head, *_, tail = path.read_bytes().splitlines()
        json.loads(head), json.loads(tail)


def milliseconds(job: Callable[[], object]) -> float:
    start = process_time()
    job()
    return (process_time() - start) * 1000


def one_round() -> dict[str, float]:
    times = {"both ends as JSON": milliseconds(both_ends)}
    forget(unfinished_first=True)
    times["resume, the newest game"] = milliseconds(latest_unfinished)
    forget(unfinished_first=False)
    times["resume, the oldest game"] = milliseconds(latest_unfinished)
    forget(unfinished_first=False)
    return times | {"the list": milliseconds(saved_games), "the list again": milliseconds(saved_games)}


def main() -> None:
    with tempfile.TemporaryDirectory() as os.environ["BATTLESPIRITS_HOME"]:
        fill_folder()
        rounds = [one_round() for _ in range(ROUNDS)]
    best = {label: min(times[label] for times in rounds) for label in rounds[0]}
    for label, time in best.items():
        print(f"{label:26}{time:7.0f} ms{time / best['both ends as JSON']:7.2f}")


if __name__ == "__main__":
    main()
