"""Two people sharing the line mode, on a real pseudo-terminal."""

import json
import signal

import pytest

from battlespirits.records import read_record
from tests.cli.running import run
from tests.ui.driver import Program, needs_pty

pytestmark = needs_pty

SECRETS = ("Landmine", "ST01-015", "Quicksand", "ST01-005", "Leafwolf", "ST05-006", "Fire Wall", "ST01-016")


@pytest.fixture
def arguments(tmp_path):
    deck = ["ST01-005"] * 3
    alice = {"hand": ["Landmine", "Quicksand Dragon"], "field": [{"card": "Raineedle", "cores": 1}]}
    bob = {"hand": ["Leafwolf"], "burst": "Fire Wall"}
    usual = {"life": 5, "reserve": 5, "soul": "reserve", "deck": deck}
    path = tmp_path / "position.json"
    path.write_text(json.dumps({"turn": 3, "active": 1, "p1": usual | alice, "p2": usual | bob}))
    return ("play", "--plain", "--position", path, "--name1", "Alice", "--name2", "Bob")


@pytest.fixture
def program(arguments, tmp_path):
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


LEGACY_WINDOWS = """
import sys, rich.console
from battlespirits.cli import main
rich.console.detect_legacy_windows = lambda: True
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.parametrize("terminal", [{"env": {"TERM": "unknown"}}, {"script": LEGACY_WINDOWS}], ids=list)
def test_a_hand_is_put_out_of_sight_where_the_screen_cannot_be_cleared(terminal, arguments, tmp_path):
    with Program(*arguments, home=tmp_path, **terminal) as program:
        program.wait_for("do not scroll up")
        answer(program, "Bob, look away", "\t")
        program.wait_for("Landmine")
        answer(program, "", "end\r")
        program.wait_for("End the turn")
        assert not [secret for secret in SECRETS if secret in program.text]
        assert (b"\x1b[?1049h" in program.raw) == ("env" in terminal)


@pytest.mark.parametrize(("reply", "played"), [("y", True), ("", False), ("1", False)])
def test_a_card_is_given_up_for_its_cores_only_after_a_yes(reply, played, tmp_path):
    path = sacrifice(tmp_path)
    with Program("play", "--plain", "--p2", "easy", "--position", path, home=tmp_path) as program:
        answer(program, "", "play Quicksand Dragon\r")
        answer(program, "Go ahead?", f"{reply}\r")
        program.wait_for(
            lambda _: ("summons Quicksand" if played else "Nothing was done") in program.everything
        )
        answer(program, "", "quit\r")
        assert program.finish() == 0
    assert len(read_record(next(tmp_path.glob("games/*"))).steps) == 1 + played


def test_a_pipe_is_told_of_the_sacrifice_and_reads_no_extra_line(tmp_path):
    ran = run("play", "--position", sacrifice(tmp_path), lines=["play Quicksand Dragon", "concede"])
    assert "> play Quicksand Dragon\nNote: Raineedle is lost.\n" in ran.out
    assert ran.out.endswith("conceded.\n")


def sacrifice(tmp_path):
    """A position in which the card in hand needs the last core of the one on the field."""
    usual = {"life": 5, "reserve": 2, "soul": "reserve", "deck": ["ST01-005"] * 3}
    first = {"hand": ["Quicksand Dragon"], "field": [{"card": "Raineedle", "cores": 1}]}
    path = tmp_path / "sacrifice.json"
    path.write_text(json.dumps({"turn": 3, "active": 1, "p1": usual | first, "p2": usual}))
    return path


def test_the_keypad_types_its_digits_and_an_unknown_sequence_nothing(program):
    show_alices_hand(program)
    program.send("card \x1bOq\x1b[999z\x1b[57401uX")
    program.wait_for("> card 12X")
