"""Whole games by keys alone, in the real program on a pseudo-terminal."""

import json
import time

import pytest

from tests.ui.driver import Program, needs_pty
from tests.ui.table.seat import LARGE, SMALL, live_of, new_game, rushing_key

SEEDS = {"human": 8, "normal": 8}  # short games


def press(program, key, expected):
    """Press a key until its screen comes: one that arrives just as a question appears is rightly dropped."""
    before, sent = program.lines, 0.0

    def arrived(program):
        nonlocal sent
        lines = program.lines
        if lines == before and time.monotonic() > sent + 5:
            program.send_afresh(key)
            sent = time.monotonic()
        return expected(lines)

    program.wait_for(arrived)


@needs_pty
@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "120x40"])
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("opponent", SEEDS)
def test_a_whole_game(opponent, lang, size, tmp_path):
    """The same game runs beside it without a terminal, to choose each key and say what should be seen."""
    seed = SEEDS[opponent]
    model = new_game(("ST01", "ST05"), ("human", opponent), seed, lang=lang, size=size, save=True)
    (tmp_path / "settings.json").write_text(json.dumps({"pace": "instant"}))
    args = f"play --deck1 ST01 --deck2 ST05 --name1 Alice --name2 Bob --first 1 --seed {seed} --p2 {opponent}"
    with Program(*args.split(), "--lang", lang, home=tmp_path, size=size) as program:
        program.wait_for(lambda program: program.lines == model.lines)
        while not (result := live_of(model).result):
            key = rushing_key(model)
            model.press(key)
            press(program, key, lambda lines: lines == model.lines)
        press(program, "0", lambda _: program.ended)
        assert program.finish() == 0 and program.restored
        assert program.text.strip().endswith(live_of(model).words(lang).result(*result))
    model.shell.close_all()
