from pathlib import Path

import pytest

from tests.records.games import python


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_one_seed_gives_the_pinned_moves_in_every_process(hash_seed):
    """If the rules were meant to change, pinned_game.py says how to pin the games again."""
    done = python("-m", "tests.live.pinned_game", PYTHONHASHSEED=hash_seed)
    assert done.stderr == ""
    assert done.stdout.splitlines() == Path(__file__).with_name("pinned_game.txt").read_text().splitlines()
