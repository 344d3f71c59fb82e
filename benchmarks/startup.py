"""The time to the menu's first frame, beside importing the four libraries: `python benchmarks/startup.py`.

Each is a new process on a pseudo-terminal, timed until a word appears there. The rounds alternate, and the
median of their ratios is reported, so that a busy machine hurts both alike.
"""

import os
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pexpect

ROUNDS = 15
# Rich and pydantic load lazily, so the first line imports little of them; the second takes what a user would.
BASELINES = {
    "the four libraries": "import rich, prompt_toolkit, pydantic, yaml",
    "with Console and BaseModel": "import rich.console, prompt_toolkit, yaml; from pydantic import BaseModel",
}


def seconds_until(word: str, *args: str) -> float:
    start = perf_counter()
    with pexpect.spawn(sys.executable, list(args), dimensions=(24, 80)) as program:
        program.expect_exact(word)
        return perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ.update(BATTLESPIRITS_HOME=home, TERM="xterm-256color")
        rounds = [
            (
                seconds_until("quit", "-m", "battlespirits", "--lang", "en"),
                *(seconds_until("done", "-c", f"{imports}; print('done')") for imports in BASELINES.values()),
            )
            for _ in range(ROUNDS)
        ]
    menu, *baselines = zip(*rounds, strict=True)
    print(f"the menu's first frame: {median(menu) * 1000:.0f} ms")
    for name, times in zip(BASELINES, baselines, strict=True):
        ratio = median(ours / theirs for ours, theirs in zip(menu, times, strict=True))
        print(f"importing {name}: {median(times) * 1000:.0f} ms; the menu takes {ratio:.2f} times that")


if __name__ == "__main__":
    main()
