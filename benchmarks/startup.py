"""What a start costs, and the memory of a game: `python benchmarks/startup.py [--beside CHECKOUT]`.

Each is a new process on a pseudo-terminal, stopped when a word appears there, and the figure is the CPU time
that it had used. The versions take turns, and the median of the rounds' ratios is reported, so that a busy
machine hurts both alike. A first run has an empty cache. Bytecode is compiled beforehand, as by an installer.
"""

import argparse
import os
import resource
import shutil
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pexpect

HERE = Path(__file__).resolve().parents[1]
PLAY = ("play", "--p2", "normal", "--seed", "1", "--first", "1", "--deck2", "ST05", "--deck1")


class Start(NamedTuple):
    args: tuple[str, ...]
    until: object = pexpect.EOF
    keys: tuple[tuple[str, str], ...] = ()  # on the way: a word to wait for, and the key to press then


IN_BOTH = {  # version 0.1.0 can run these
    "the menu": Start((), "quit"),
    "a starter game": Start((*PLAY, "ST01"), "Life"),
    "cards dragon": Start(("cards", "dragon")),
    "cards ST01-004": Start(("cards", "ST01-004")),
}
PRIVATE = Start((*PLAY, "private1.txt"), "Life")
WHOLE_POOL = {
    "a ready-made game": Start((*PLAY, "Radiant Choir"), "Life"),  # from seven sets
    "a game with a private list": PRIVATE,
    "the menu, then the builder": Start((), "Sideboard", (("quit", "5"), ("Browse", "2"))),
}
BOTS = ("--p1", "normal", "--deck1", "private1.txt", "--p2", "hard", "--deck2", "private2.txt")
WHOLE_GAME = Start(("play", *BOTS, "--seed", "1"), "wins!")


class Version:
    """A checkout, with a home and bytecode of its own."""

    def __init__(self, checkout: Path, folder: Path) -> None:
        self._folder, self._home = folder, folder / "home"
        self._home.mkdir(parents=True)
        unwanted = ("PYTHONDONTWRITEBYTECODE", "BATTLESPIRITS_CACHE")
        self._environment = {name: value for name, value in os.environ.items() if name not in unwanted} | {
            "PYTHONPATH": str(checkout.resolve()),
            "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode"),
            "BATTLESPIRITS_HOME": str(self._home),
            "TERM": "xterm-256color",
        }

    def use(self, start: Start, *, first: bool = False) -> resource.struct_rusage:
        """What the program has used by the time that it shows `start.until`."""
        if first:
            shutil.rmtree(self._home / "cache", ignore_errors=True)
        command = ["-m", "battlespirits", *start.args, "--lang", "en"]
        program = pexpect.spawn(
            sys.executable, command, cwd=self._folder.parent, env=self._environment, dimensions=(24, 80)
        )
        for word, key in start.keys:
            program.expect_exact(word, timeout=60)
            program.send(key)
        program.expect_exact(start.until, timeout=600, searchwindowsize=10_000)
        os.kill(program.pid, signal.SIGKILL)
        usage = os.wait4(program.pid, 0)[2]
        program.ptyproc.terminated = True  # or closing would wait for it again
        program.close()
        return usage

    def milliseconds(self, start: Start, *, first: bool = False) -> float:
        usage = self.use(start, first=first)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    def megabytes(self, *, first: bool) -> float:
        """The most memory that a whole game at the table takes, played by bots without pauses."""
        (self._home / "settings.json").write_text('{"pace": "instant"}')
        peak = self.use(WHOLE_GAME, first=first).ru_maxrss
        return peak / (2**20 if sys.platform == "darwin" else 2**10)


def compare(ours: Version, theirs: Version | None, rounds: int) -> None:
    print(f"{'CPU milliseconds':28}{'now':>6}{'first run':>11}" + "  beside  ratio  first run" * bool(theirs))
    for name, start in (IN_BOTH | WHOLE_POOL).items():
        beside = theirs if name in IN_BOTH else None
        times = [
            (
                ours.milliseconds(start, first=True),
                ours.milliseconds(start),
                beside.milliseconds(start) if beside else 0,
            )
            for _ in range(1 + rounds)
        ][1:]  # the first round compiles
        first, later, other = map(median, zip(*times, strict=True))
        line = f"{name:28}{later:6.0f}{first:11.0f}"
        if beside:
            first, later = (median(each[column] / each[2] for each in times) for column in (0, 1))
            line += f"{other:8.0f}{later:7.2f}{first:11.2f}"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another version, to compare with")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=("time", "memory"))
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In another process: a child's peak memory starts from that of its parent.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_lists, folder).result()
        ours = Version(HERE, folder / "ours")
        if args.only != "memory":
            compare(ours, args.beside and Version(args.beside, folder / "theirs"), args.rounds)
        if args.only != "time":
            ours.use(PRIVATE)  # to compile
            first, later = ours.megabytes(first=True), ours.megabytes(first=False)
            print(f"a game against hard, with private lists: {later:.0f} MB; {first:.0f} on a first run")


def write_lists(folder: Path) -> None:
    from random_decks import random_deck

    for seed in (1, 2):
        lines = (f"{copies} {number}\n" for number, copies in random_deck(seed).cards.items())
        (folder / f"private{seed}.txt").write_text("".join(lines))


if __name__ == "__main__":
    main()
