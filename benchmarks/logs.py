"""How large logs are, and what opening one costs as it grows: `python benchmarks/logs.py`.

The long game is a real one, played from a position with so much life and so many cards that it goes on
until its log is ten times the usual size. Times are CPU time, the best of alternating rounds.
"""

import json
import random
import tempfile
import tracemalloc
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median
from time import process_time

from battlespirits import load_deck
from battlespirits.live.game import LiveGame
from battlespirits.live.setup import Seat, Setup
from battlespirits.records import read_record

ROUNDS = 9
DECKS = [load_deck(f"ST0{number}") for number in range(1, 7)]


def play(setup: Setup, path: Path, size: float = float("inf")) -> Path:
    with closing(LiveGame.start(setup, path, durable=False)) as live:
        while not live.result and path.stat().st_size < size:
            live.play(live.think()())
    return path


def usual_games(folder: Path) -> list[Path]:
    """One for each pairing, from the smallest log to the largest."""
    paths = [
        play(Setup((Seat("normal", one), Seat("normal", two)), seed), folder / str(seed))
        for seed, (one, two) in enumerate(product(DECKS, repeat=2))
    ]
    return sorted(paths, key=lambda path: path.stat().st_size)


def long_game(folder: Path, size: int) -> Path:
    position: dict[str, object] = {"turn": 2, "active": 1}
    for seat, deck in (("p1", DECKS[0]), ("p2", DECKS[4])):
        cards = list(Counter(deck.cards).elements()) * 2
        random.Random(1).shuffle(cards)
        position[seat] = {"life": 200, "reserve": 4, "soul": "reserve", "hand": cards[:5], "deck": cards[5:]}
    return play(Setup((Seat("random"), Seat("random")), 1, position=position), folder / "long", size)


def bare_json(path: Path) -> object:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def seconds(read: Callable[[Path], object], path: Path) -> float:
    start = process_time()
    read(path)
    return process_time() - start


def peak_memory(path: Path) -> int:
    tracemalloc.start()
    read_record(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        games = usual_games(Path(name))
        sizes = [path.stat().st_size / 1000 for path in games]
        print(
            f"{len(games)} games between normal bots: median {median(sizes):.0f} KB, most {sizes[-1]:.0f} KB"
        )
        usual = games[len(games) // 2]
        paths = (usual, long_game(Path(name), 10 * usual.stat().st_size))
        jobs = list(product((read_record, bare_json), paths))
        rounds = [[seconds(*job) for job in jobs] for _ in range(ROUNDS)]
        best = [min(times) * 1000 for times in zip(*rounds, strict=True)]
        rows = {
            "size, KB": [path.stat().st_size / 1000 for path in paths],
            "moves": [len(read_record(path).steps) - 1 for path in paths],
            "opening, ms": best[:2],
            "json.loads alone, ms": best[2:],
            "peak memory, KB": [peak_memory(path) / 1000 for path in paths],
        }
    print(f"{'':22}{'usual':>9}{'long':>9}{'ratio':>7}")
    for label, (short, long) in rows.items():
        print(f"{label:22}{short:9.1f}{long:9.1f}{long / short:7.1f}")


if __name__ == "__main__":
    main()
