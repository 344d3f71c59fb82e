"""`play` through a pipe."""

import json
import re

import pytest

from battlespirits.records import read_record
from tests.cli.running import run

DECKS = ("--deck1", "red", "--deck2", "ST05", "--first", 1, "--seed", 7)


@pytest.fixture
def position(tmp_path):
    path = tmp_path / "position.json"
    one = {"life": 5, "reserve": 6, "soul": "reserve", "hand": ["Raineedle", "Dragron Captain"]}
    two = {"life": 1, "reserve": 1, "soul": "reserve"}
    deck = {"deck": ["ST01-004"] * 3}
    path.write_text(json.dumps({"turn": 3, "active": 1, "p1": one | deck, "p2": two | deck}))
    return path


def moves(log):
    return [
        entry["move"] for entry in map(json.loads, log.read_text("utf-8").splitlines()) if "move" in entry
    ]


def test_a_position_is_played_to_a_win_with_a_line_for_each_real_choice(position):
    ran = run("play", "--position", position, "--name1", "Alice", lines=["play raineedle", "end", "1"])
    assert ran.status == 0
    assert ran.out.splitlines()[-1] == "Alice wins: Player 2 has no life left."
    assert "battlespirits review " in ran.out.splitlines()[-2]


@pytest.mark.parametrize("opponent", ["human", "normal"])
def test_first_options_finish_a_game(opponent):
    ran = run("play", *DECKS, "--p2", opponent, lines=["1"] * 1000)
    assert re.fullmatch(r".* wins: .* has no life left\.", ran.out.splitlines()[-1])


def test_two_bots_need_no_input_and_one_seed_is_one_game(tmp_path):
    logs = [tmp_path / "one.jsonl", tmp_path / "two.jsonl"]
    for log in logs:
        assert " wins: " in run("play", *DECKS, "--p1", "easy", "--p2", "random", "--log", log).out
    assert moves(logs[0]) == moves(logs[1])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("play Landmine", "Landmine is not in your hand."),
        ("play raineedle pay reserve=3", "Raineedle costs 1 now, not 3."),
        ("attack raineedle", "That does not answer this question"),
        ("dance", "No move begins with 'dance'."),
        ("[/] \x1b[2J", "No move begins with '[/]"),
        ("99", "Pick a number from 1 to 3."),
        ("0", "Pick a number from 1 to 3."),
        ("9" * 900, "Pick a number from 1 to 3."),
        ("", "No move was given."),
        ("undo", "Nothing can be undone"),
        ("card ranedle", "Did you mean: Raineedle"),
        ("card imperial thunder dragon siegwurm", "Confront"),
        ("help", "play CARD [effect N]"),
        ("rules", "soul core"),
        ("trash", "Player 1's trash: empty"),
        ("hint", "Hints are for games against a bot."),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_move_or_a_command_is_answered_and_costs_nothing(position, tmp_path, line, reason):
    log = tmp_path / "game.jsonl"
    ran = run("play", "--position", position, "--log", log, lines=[line, "play raineedle"])
    assert ran.status == 0
    assert reason in ran.out and "\x1b" not in ran.out
    assert moves(log) == ["play ST01-004 pay reserve=1 with reserve=1"]


def test_undo_takes_back_a_summon(position, tmp_path):
    log = tmp_path / "game.jsonl"
    run(
        "play", "--position", position, "--log", log, lines=["play raineedle", "undo", "play dragron captain"]
    )
    record = read_record(log)
    assert [card["card"] for card in record.steps[-1].board["p1"]["field"]] == ["ST01-011"]


@pytest.mark.parametrize("lines", [["keep"], ["keep", "quit", "keep"]])
def test_quit_and_the_end_of_input_save_and_leave(tmp_path, lines):
    log = tmp_path / "game.jsonl"
    ran = run("play", *DECKS, "--log", log, lines=lines)
    assert ran.status == 0
    assert ran.out.splitlines()[-1].startswith("Saved. Go on with: battlespirits resume")
    assert moves(log) == ["keep"]


def test_a_concession_ends_the_game():
    assert run("play", *DECKS, lines=["concede"]).out.endswith(
        "Player 2 wins by concession: Player 1 conceded.\n"
    )


def test_missing_decks_are_asked_for_from_the_first_player_on(tmp_path):
    log = tmp_path / "game.jsonl"
    ran = run("play", "--first", 2, "--log", log, lines=["nonesuch", "99", "绿色", "2"])
    assert ran.out.index("Player 2, pick a deck") < ran.out.index("Player 1, pick a deck")
    assert "nonesuch" in ran.out and "Pick a number from 1 to " in ran.out
    board = read_record(log).board(0)
    assert (board["p1"]["hand"][0][:4], board["p2"]["hand"][0][:4]) == ("ST02", "ST05")


def test_the_bots_hand_and_burst_are_never_printed():
    ran = run("play", *DECKS, "--p2", "random", lines=["keep", *["end"] * 8])
    assert "Random bot draws a card" in ran.out
    assert not re.search(r"bot (draws|sets) [A-Z]", ran.out)


def test_a_hint_is_a_legal_move(position):
    advice = re.search(
        r"Hint: .*\[(.+)\]\nThis ", run("play", "--position", position, "--p2", "easy", lines=["hint"]).out
    )
    assert " summons " in run("play", "--position", position, "--p2", "easy", lines=[advice[1]]).out


def test_a_whole_game_in_chinese_has_no_english_outside_the_notation():
    out = run("play", *DECKS, "--p2", "easy", "--lang", "zh", lines=["1"] * 1000).out
    spoken = [re.sub(r"\[.*\]$", "", line) for line in out.splitlines()[1:] if "battlespirits" not in line]
    assert "获胜" in spoken[-1]
    assert not re.findall("[A-Za-z]{4,}", "\n".join(spoken))


@pytest.mark.parametrize(
    ("flag", "value"), [("--deck1", "no-such-deck"), ("--position", "no-such-file.yaml")]
)
def test_a_bad_file_is_named_with_status_2(flag, value):
    ran = run("play", flag, value)
    assert (ran.status, ran.out) == (2, "")
    assert value in ran.err


def test_a_log_that_exists_is_refused_before_any_deck_is_asked_for(position):
    ran = run("play", "--log", position)
    assert (ran.status, ran.out) == (2, "")
    assert "already exists" in ran.err


def test_a_tilde_is_the_home_folder_and_the_way_to_resume_can_be_typed(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    ran = run("play", *DECKS, "--log=~/two  spaces")
    assert read_record(tmp_path / "two  spaces").steps
    assert re.search(f"resume ['\"]{re.escape(str(tmp_path / 'two  spaces'))}['\"]", ran.out)
