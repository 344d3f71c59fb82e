"""Two people sharing the line mode, on a real pseudo-terminal."""

import json
import signal

import pytest

from tests.ui.driver import Program, needs_pty

pytestmark = needs_pty

SECRETS = ("Landmine", "ST01-015", "Quicksand", "ST01-005", "Leafwolf", "ST05-006", "Fire Wall", "ST01-016")


@pytest.fixture
def program(tmp_path):
    deck = ["ST01-005"] * 3
    alice = {"hand": ["Landmine", "Quicksand Dragon"], "field": [{"card": "Raineedle", "cores": 1}]}
    bob = {"hand": ["Leafwolf"], "burst": "Fire Wall"}
    usual = {"life": 5, "reserve": 5, "soul": "reserve", "deck": deck}
    path = tmp_path / "position.json"
    path.write_text(json.dumps({"turn": 3, "active": 1, "p1": usual | alice, "p2": usual | bob}))
    arguments = ("play", "--plain", "--position", path, "--name1", "Alice", "--name2", "Bob")
    with Program(*arguments, home=tmp_path) as running:
        yield running


def answer(program, question, keys):
    """Wait for the question, and for the prompt below it, before typing."""

    def asked(_):
        lines = [line.strip() for line in program.lines if line.strip()]
        return lines and lines[-1] == ">" and question in lines[-2]

    program.wait_for(asked)
    program.send(keys)


def show_alices_hand(program):
    answer(program, "Bob, look away", "\t")
    program.wait_for("ALICE'S HAND IS SHOWING")
    program.wait_for(lambda _: program.text.rstrip().endswith(">"))
    assert program.emulator.alternate and "Landmine" in program.text


def assert_no_secret(program):
    assert not [secret for secret in SECRETS if secret in program.everything]


def test_a_turn_with_a_flash_window_a_peek_and_a_burst_leaves_no_secret(program):
    show_alices_hand(program)
    program.send("set landm\t")
    program.wait_for("> set Landmine")
    program.send("\r")
    program.wait_for("sets Landmine")
    answer(program, "", "end\r")
    answer(program, "End the turn", "\x1b[A1\r")  # the up arrow must not bring back "set Landmine"
    answer(program, "Enter: both pass", "hand 2\r")
    assert "Alice sets a card as a burst." in program.everything
    assert_no_secret(program)
    answer(program, "Alice, look away", "\t")
    assert "Leafwolf" in program.wait_for("Press Enter to hide it.")
    answer(program, "hide it", "\r")
    answer(program, "Enter: both pass", "\r")
    answer(program, "0: leave it", "\r")  # Enter alone does not give the burst up
    program.wait_for(lambda _: program.everything.count("0: leave it") == 2)
    answer(program, "0: leave it", "0\r")
    answer(program, "Alice, look away. Bob", "quit\r")
    assert program.finish() == 0
    assert "Bob loses 1 life: 4 left." in program.everything
    assert_no_secret(program)


def test_keys_typed_ahead_do_not_open_the_next_hand(program):
    show_alices_hand(program)
    program.send("end\r")
    answer(program, "End the turn", "end\r\r\t\r")
    answer(program, "Alice, look away. Bob", "quit\r")
    assert program.finish() == 0
    assert b"Leafwolf" not in program.raw


@pytest.mark.parametrize(
    ("leave", "status"),
    [("quit\r", 0), ("\x04", 0), ("\x03", 130), ("SIGTERM", 143), ("SIGHUP", 129)],
    ids=ascii,
)
def test_every_way_out_hides_the_hand_and_restores_the_terminal(program, leave, status):
    show_alices_hand(program)
    if leave.startswith("SIG"):
        program.signal(getattr(signal, leave))
    else:
        program.send(leave)
    assert program.finish() == status
    assert program.restored
    assert "Saved." in program.everything
    assert_no_secret(program)
