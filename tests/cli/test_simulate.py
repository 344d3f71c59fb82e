import io
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from rich.cells import cell_len

from tests.cli.running import run

QUICK = ("simulate", "--p1", "random", "--p2", "random", "--seed", 1, "--jobs", 1)
ONE_PAIRING = (*QUICK, "--deck1", "red", "--deck2", "蓝", "--games", 4)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


def test_json_and_text_tell_the_same():
    data, ran = json.loads(run(*ONE_PAIRING, "--json").out), run(*ONE_PAIRING)
    assert (ran.status, ran.err) == (0, "")
    assert (
        data["games"]
        == data["p1_wins"] + data["p2_wins"] + data["draws"]
        == sum(data["endings"].values())
        == 4
    )
    (pairing,) = data["pairings"]
    assert (pairing["deck1"], pairing["deck2"], pairing["p1_wins"]) == ("ST01", "ST06", data["p1_wins"])
    low, high = data["p1_interval"]
    text, turns = " ".join(ran.out.split()), data["turns"]
    assert f"Player 1 wins {data['p1_wins']}: {data['p1_win_rate']:.1%} ({low * 100:.1f}-{high:.1%})" in text
    assert f"First player wins {data['first_player_wins']}:" in text
    assert f"{turns['mean']:.1f} on average, from {turns['min']} to {turns['max']}" in text
    assert f"{data['endings']['life']} by life" in text


@pytest.mark.parametrize("flags", [("--ascii",), ("--lang", "zh")])
def test_the_table_of_all_starters_fits_80_columns_unbroken(flags, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    out = run(*QUICK, "--games", 1, *flags).out
    lines = out.splitlines()
    assert max(map(cell_len, lines)) <= 80
    assert [line.count("%") for line in lines if line.startswith("ST0")] == [7] * 6
    assert out.count("21-100%") + out.count("0-79%") == 36
    assert out.isascii() == (flags == ("--ascii",))


def test_a_run_without_a_seed_names_one_that_repeats_it():
    flags = ("simulate", "--p1", "random", "--p2", "random", "--deck1", "red", "--deck2", "red", "--games", 3)
    first = json.loads(run(*flags, "--jobs", 1, "--json").out)
    assert json.loads(run(*flags, "--jobs", 1, "--json", "--seed", first["seed"]).out) == first


def test_a_deck_file_plays_and_its_name_stays_text(tmp_path):
    cards = json.loads(run("deck", "show", "green", "--json").out)["cards"]
    path = tmp_path / "mine.yaml"
    path.write_text(json.dumps({"name": "[bold]{x}[/]", "cards": cards}), encoding="utf-8")
    assert run(*QUICK, "--deck1", path, "--deck2", path, "--games", 1).out.count("[bold]{x}[/]") == 2


def test_an_unknown_deck_is_named():
    ran = run(*QUICK, "--deck2", "gren")
    assert (ran.status, ran.out) == (2, "")
    assert "gren" in ran.err and "green" in ran.err


def test_logs_go_into_a_new_folder_and_a_second_run_leaves_them_alone(tmp_path):
    folder = tmp_path / "new" / "logs"
    assert run(*ONE_PAIRING, "--log-dir", folder).status == 0
    logs = {path: path.read_bytes() for path in folder.iterdir()}
    assert len(logs) == 4
    assert run("replay", "--verify", min(logs)).status == 0
    again = run(*ONE_PAIRING, "--log-dir", folder)
    assert again.status == 2 and "seed 1" in again.err
    assert {path: path.read_bytes() for path in folder.iterdir()} == logs
    assert "needs a folder" in run(*ONE_PAIRING, "--log-dir", min(logs)).err


def test_logs_that_cannot_be_written_are_reported_after_the_result(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("battlespirits.records.logfile.LogFile._create", full)
    ran = run(*ONE_PAIRING, "--log-dir", tmp_path)
    assert ran.status == 2 and "Player 1 wins" in ran.out and "4 of the games" in ran.err


@posix_only
def test_ctrl_c_reports_what_is_finished_with_no_traceback(tmp_path):
    flags = [
        "simulate",
        "--p1",
        "random",
        "--p2",
        "random",
        "--games",
        "100000",
        "--jobs",
        "2",
        "--json",
        "--log-dir",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "battlespirits", *flags, tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A suite that runs as a background job would hand down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and len(list(tmp_path.iterdir())) < 8:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        out, err = process.communicate(timeout=60)
    data = json.loads(out)
    assert (process.returncode, data["interrupted"]) == (130, True)
    assert data["games"] > 0
    assert err == f"Interrupted after {data['games']} of 3600000 games.\n"


def test_a_progress_bar_shows_on_a_terminal_and_only_on_standard_error(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("io.StringIO", type("Terminal", (io.StringIO,), {"isatty": lambda _: True}))
    ran = run(*ONE_PAIRING, "--json")
    assert "4/4" in ran.err
    assert json.loads(ran.out)["games"] == 4
