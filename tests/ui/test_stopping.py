"""Ctrl-Z, `fg`, `bg` and `kill %1` under a real shell."""

import os
import shlex
import shutil
import signal
import sys

import pytest

from battlespirits.live.resume import resume
from battlespirits.records import LogError
from tests.ui.driver import Program, needs_pty

pytestmark = [needs_pty, pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with jobs")]

BASH = "import os; os.execvp('bash', ['bash', '--norc', '--noprofile', '-i', '-b'])"
PROGRAM = f"{shlex.quote(sys.executable)} -m battlespirits"


@pytest.fixture
def shell(tmp_path):
    with Program(home=tmp_path, script=BASH, env={"PS1": "ready$ ", "HISTFILE": ""}) as running:
        running.wait_for("ready$")
        yield running


def start(shell, log, flags):
    shell.send(f"{PROGRAM} play --deck1 red --deck2 blue --first 1 --seed 1 --log {log} {flags}\r")


def enter(shell, line, shown):
    """Type at a cleared screen, so that only what follows can be taken for the answer."""
    shell.emulator.screen.reset()
    shell.send(line)
    shell.wait_for(shown)


def at_prompt(program):
    return program.text.rstrip().endswith(">")


@pytest.mark.parametrize(
    ("flags", "by_way_of"), [("", ""), ("", "bg\r"), ("--plain", ""), ("--plain", "bg\r")]
)
def test_kill_ends_a_stopped_game_and_frees_its_log(flags, by_way_of, shell, tmp_path):
    log = tmp_path / "log"
    start(shell, log, f"--p2 easy {flags}")
    shell.wait_for(at_prompt if flags else lambda _: shell.emulator.alternate and "Keep" in shell.text)
    shell.send("\x1a")
    shell.wait_for("Stopped")
    with pytest.raises(LogError, match="`fg`"):
        resume(log)
    if by_way_of:
        enter(shell, by_way_of, "Stopped")
    enter(shell, "kill %1\r", "Exit 143")
    assert "battlespirits resume" in shell.text
    resume(log).close()


@pytest.mark.parametrize(("terminal", "key"), [("xterm", True), ("unknown", False)])
def test_the_line_mode_hides_the_hand_and_asks_to_look_away_again(terminal, key, shell, tmp_path):
    shell.send(f"export TERM={terminal}\r")
    start(shell, tmp_path / "log", "--plain")
    shell.wait_for(at_prompt)
    shell.send("\t")
    shell.wait_for(lambda _: "IS SHOWING" in shell.text and at_prompt(shell))
    if key:
        shell.send("\x1a")
    else:
        os.killpg(os.tcgetpgrp(shell.child.child_fd), signal.SIGTSTP)
    shell.wait_for("Stopped")
    assert not shell.emulator.alternate and "IS SHOWING" not in shell.everything
    enter(shell, "fg\r", at_prompt)
    assert "look away" in shell.text and not shell.emulator.alternate
    enter(shell, "quit\r", "Saved.")


def test_simulate_leaves_the_cursor_showing(shell):
    enter(shell, f"{PROGRAM} simulate --p1 easy --p2 easy --games 999 --jobs 1\r", "/")
    shell.wait_for("Playing")
    shell.send("\x1a")
    shell.wait_for("Stopped")
    enter(shell, "kill %1\r", "Terminated")
    assert b"\x1b[?25l" not in shell.raw
