"""A key in the deck builder, search included: `python benchmarks/builder.py`.

As in redraw.py, the figure is the CPU time from a key to its frame, through prompt_toolkit. It stands beside
that of a key that only moves the cursor. Each key counts with the quickest of three new processes, which
leaves out a busy machine's hiccups but not what only a first press costs.
"""

import io
import json
import sys
from contextlib import redirect_stdout
from statistics import median
from time import process_time
from typing import get_args

from beside import HERE, measure_in
from prompt_toolkit.application import create_app_session, get_app
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import PipeInput, create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.text import Text

from battlespirits.cards.deck import Deck
from battlespirits.text.faces import faces
from battlespirits.text.phrase import Lang
from battlespirits.ui.collection.builder import DeckBuilder
from battlespirits.ui.settings import Settings
from battlespirits.ui.terminal import run_fullscreen

ROUNDS = 3
DOWN, ESC, BACKSPACE = "\x1b[B", "\x1b", "\x7f"
KEYS = {
    "move": [DOWN] * 20,
    "search": [*"/a dragon draws", ESC, *"/的战魂", ESC],
    "misspell": [*"/siegworm nuva", ESC],
    "filter": ["/", *["\t", DOWN, DOWN, BACKSPACE] * 8, ESC],
    "goes with": ["*", DOWN, "*", ESC, ESC],
    "add, fill": ["1", "!", BACKSPACE, BACKSPACE, "\t", "\t"],
}


class Typist(DeckBuilder):
    """Types the next key as soon as the last one's frame is out."""

    def __init__(self, keyboard: PipeInput) -> None:
        super().__init__(Deck("Benchmark", {}))
        self.keyboard = keyboard
        self.to_type = [(kind, key) for kind, keys in KEYS.items() for key in keys]
        self.times: dict[str, list[float]] = {kind: [] for kind in KEYS}
        self.typed: tuple[str, float] | None = None

    def draw(self, width: int, height: int) -> list[Text]:
        if not self.typed:
            get_app().after_render += self.type
        return super().draw(width, height)

    def type(self, _: object) -> None:
        if not self.shell.screens:
            return
        if self.typed:
            self.times[self.typed[0]].append(1000 * (process_time() - self.typed[1]))
        if self.to_type:
            kind, key = self.to_type.pop(0)
            self.typed = kind, process_time()
            self.keyboard.send_text(key)
        else:
            self.shell.close()


def milliseconds(size: Size, lang: Lang) -> dict[str, list[float]]:
    output = Vt100_Output(io.StringIO(), lambda: size, "xterm-256color", enable_cpr=False)
    with create_pipe_input() as keys, create_app_session(keys, output), redirect_stdout(io.StringIO()):
        run_fullscreen(typist := Typist(keys), Settings(lang))
    return typist.times


def quickest(size: Size, lang: Lang) -> dict[str, list[float]]:
    rounds = [measure_in(HERE, __file__, [size, lang]) for _ in range(ROUNDS)]
    return {kind: list(map(min, *(times[kind] for times in rounds))) for kind in KEYS}


def main() -> None:
    if "--measure" in sys.argv:
        size, lang = json.load(sys.stdin)
        print(json.dumps(milliseconds(Size(*size), lang)))
        return
    print(f"CPU milliseconds from a key to its frame, with {len(faces())} cards")
    print("window   language  keys       median  slowest  times a move")
    for size in (Size(24, 80), Size(40, 120), Size(60, 200)):
        for lang in get_args(Lang):
            times, window = quickest(size, lang), f"{size.columns}x{size.rows}"
            for kind, taken in times.items():
                ratio = median(taken) / median(times["move"])
                print(f"{window:9}{lang:10}{kind:11}{median(taken):6.1f}{max(taken):9.1f}{ratio:7.1f}")


if __name__ == "__main__":
    main()
