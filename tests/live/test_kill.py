"""A real game is killed again and again, and each time `resume` has every move that was confirmed."""

import random
import subprocess
import sys
import time
from contextlib import closing

import pytest

from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.records import read_record
from tests.records.games import ROOT, dealt, pick

KILLS = 4  # for each game
ECHO = b"> "  # the line mode repeats each line that it reads from a pipe


def script(setup, rng):
    """All the game's moves, and the numbers of those that have to be typed."""
    live, moves, typed = LiveGame(setup), [], []
    while not live.result:
        if not live.bot_to_move and len(live.view("all").decision.options) > 1:
            typed.append(len(moves))
        moves.append(str(pick(live, rng)))
        live.play(moves[-1])
    return moves, typed


def killed(arguments, lines, wait_for, delay):
    """Kill the program soon after it has read `wait_for` lines. Returns how many it had read by then."""
    command = [sys.executable, "-m", "battlespirits", *map(str, arguments), "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as process:
        try:
            process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            process.stdin.flush()
            echoes = (line for line in process.stdout if line.startswith(ECHO))
            for _ in range(wait_for):
                next(echoes)
            time.sleep(delay)
            assert process.poll() is None
        finally:
            process.kill()
        return wait_for + len(list(echoes))


@pytest.mark.parametrize("seed", range(4))
def test_no_confirmed_move_is_lost(seed, tmp_path):
    rng, log = random.Random(seed), tmp_path / "game.jsonl"
    decks, opponent = (f"ST0{seed + 1}", f"ST0{6 - seed}"), ("human", "random")[seed % 2]
    moves, typed = script(dealt(seed, decks, ("human", opponent)), rng)
    command = [
        "play",
        "--p2",
        opponent,
        "--deck1",
        decks[0],
        "--deck2",
        decks[1],
        "--seed",
        seed,
        "--log",
        log,
    ]
    share, saved = len(typed) // (KILLS + 1), []
    for kill in range(KILLS):
        ahead = [number for number in typed if number >= len(saved)][:share]
        lines, wait_for = [moves[number] for number in ahead], rng.randint(2, share)
        if kill % 2:  # at rest, with a question asked; otherwise in full flight
            lines[wait_for - 1 :] = ["help"]
        read = killed(command, lines, wait_for, rng.random() * 0.005)
        confirmed = ahead[read - 1]  # it asked for this move, so all before it were done
        saved = [step.move for step in read_record(log).steps[1:]]
        assert len(saved) >= confirmed
        assert saved == moves[: len(saved)]
        with closing(resume(log)) as live:
            assert live.view("all").moves == len(saved)
        command = ["resume", log]
