"""A key's redraw at the table, with 15 cards a side and 15 in hand.

`python benchmarks/redraw.py [--beside OTHER_CHECKOUT]`

Keys go through prompt_toolkit's parser, and each frame through its renderer as far as escape codes. The
figure is the CPU time from one frame to the next. Each round is a new process, so that nothing is kept from
an earlier one, and two versions take turns. A key counts with its quickest round, which leaves out the
machine's other work.
"""

import argparse
import io
import json
import sys
from contextlib import redirect_stdout
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import process_time
from typing import get_args

from beside import HERE, LiveGame, Seat, Setup, measure_in
from prompt_toolkit.application import create_app_session, get_app
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import PipeInput, create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.text import Text

from battlespirits.text.phrase import Lang
from battlespirits.ui.settings import Settings
from battlespirits.ui.table import TableScreen
from battlespirits.ui.terminal import run_fullscreen

TARGET_MS = 50
CARDS = 15
ROUNDS = 3
UP, DOWN, RIGHT, LEFT, BACKSPACE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x7f"
# Scroll through the cards, then summon one and undo that: each of those two puts a new question.
KEYS = ["1", RIGHT, "\r", BACKSPACE, *[RIGHT, DOWN] * 6, *[LEFT, UP] * 6, "\t"]


def position(cards: int) -> dict[str, object]:
    def numbers(*decks: str) -> list[str]:
        return [f"{deck}-{number:03}" for deck in decks for number in range(1, 14)][:cards]

    def side(*decks: str) -> dict[str, object]:
        field = [{"card": number, "cores": 2} for number in numbers(*decks)]
        hand = ["ST01-004", *numbers("ST04", "ST01")][:cards]
        return {"life": 5, "reserve": 12, "soul": "reserve", "deck": hand * 15, "hand": hand, "field": field}

    return {"turn": 9, "active": 1, "step": "main", "p1": side("ST03", "ST02"), "p2": side("ST05", "ST06")}


class Typist(TableScreen):
    """Types the next key as soon as the last one's frame is out."""

    def __init__(self, cards: int, keyboard: PipeInput) -> None:
        super().__init__(LiveGame.start(Setup((Seat(), Seat()), 0, position=position(cards)), save=False))
        self.keyboard, self.keys = keyboard, ["\t", *KEYS]
        self.typed_at: list[float] = []

    def draw(self, width: int, height: int) -> list[Text]:
        if not self.typed_at:
            get_app().after_render += self.type
        return super().draw(width, height)

    def type(self, _: object) -> None:
        if self.keys:
            self.typed_at.append(process_time())
            self.keyboard.send_text(self.keys.pop(0))
        elif self.shell.screens:
            self.shell.close()


def milliseconds(cards: int, columns: int, rows: int, lang: Lang) -> list[float]:
    output = Vt100_Output(io.StringIO(), lambda: Size(rows, columns), "xterm-256color", enable_cpr=False)
    with (
        create_pipe_input() as keyboard,
        create_app_session(keyboard, output),
        redirect_stdout(io.StringIO()),
    ):
        typist = Typist(cards, keyboard)
        run_fullscreen(typist, Settings(lang))
    return [1000 * (after - before) for before, after in pairwise(typist.typed_at)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another version's checkout, to measure in the same run")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        print(json.dumps(milliseconds(CARDS, *json.load(sys.stdin))))
        return
    print(f"CPU milliseconds from a key to its frame; the target is {TARGET_MS}")
    print(
        "window   language  median  slowest"
        + "  other's median  slowest  ratio of medians" * bool(args.beside)
    )
    for columns, rows in ((80, 24), (120, 40), (200, 60)):
        for lang in get_args(Lang):
            times: list[list[list[float]]] = [[], []]
            for _ in range(ROUNDS):
                for each, checkout in zip(times, filter(None, (HERE, args.beside)), strict=False):
                    each.append(measure_in(checkout, __file__, [columns, rows, lang]))
            ours, theirs = ([min(key) for key in zip(*rounds, strict=True)] for rounds in times)
            line = f"{f'{columns}x{rows}':9}{lang:10}{median(ours):6.1f}{max(ours):9.1f}"
            if theirs:
                line += f"{median(theirs):16.1f}{max(theirs):9.1f}{median(ours) / median(theirs):18.2f}"
            print(line)


if __name__ == "__main__":
    main()
