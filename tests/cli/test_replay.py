import re
import shutil

import pytest

from battlespirits.cards.reading.yamlfile import DATA
from battlespirits.cli import main
from tests.records.games import FIXTURES, entries, logged, python, write

WITH_OTHER_CARDS = """
import pathlib, sys
from battlespirits.cards import catalogue
from battlespirits.cli import main
catalogue.DATA = pathlib.Path(sys.argv[1])
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def replay(capsys):
    return lambda *arguments: (main(["replay", *map(str, arguments)]), *capsys.readouterr())


def test_the_latest_game_is_told_and_closes_with_who_wins_and_why(replay):
    assert replay() == (2, "", "there is no saved game yet\n")
    logged(None, 5)
    live = logged(None)
    for lang in ("en", "zh"):
        status, out, err = replay("--lang", lang)
        assert (status, err, out.splitlines()[-1]) == (0, "", live.words(lang).result(*live.result))
    assert replay("--text") == replay() != replay("--as", "1")


def test_an_unfinished_game_warns_before_it_shows_secrets(replay):
    log = FIXTURES / "format1-unfinished.jsonl"
    assert replay(log)[2] == ""
    for viewpoint in ("1", "2", "all"):
        status, out, err = replay(log, "--as", viewpoint)
        assert status == 0
        assert "shows hidden cards" in err
        assert out.splitlines()[-1].startswith("The game is unfinished, in turn")


def test_a_cut_log_opens_a_damaged_one_shows_what_precedes_and_others_are_refused(replay, tmp_path):
    path = logged(tmp_path / "[red]log", 30).path
    lines = entries(path)
    path.write_bytes(path.read_bytes()[:-9])
    for flag in ("--text", "--verify"):
        assert replay(path, flag)[::2] == (
            0,
            f"{path}: line 32: the last line was cut off, and is left out\n",
        )
    preceding = replay(write(path, lines[:20]))[1]
    status, out, err = replay(write(path, [*lines[:20], *lines[21:]]))
    assert (status, out) == (2, preceding)
    assert err.startswith(f"{path}: line 21: damaged")
    assert replay(path, "--verify")[:2] == (
        2,
        "Every move before the damage (18) gives the recorded events and board.\n",
    )
    assert replay(write(path, [])) == (2, "", f"{path}: the file is empty\n")


def test_watching_needs_no_cards(replay, tmp_path):
    log = FIXTURES / "format1-finished.jsonl"
    done = python("-c", WITH_OTHER_CARDS, tmp_path / "no cards", "replay", log, "--as", "all")
    assert (done.returncode, done.stdout, done.stderr) == replay(log, "--as", "all")


def test_after_a_card_fix_an_old_log_replays_unchanged_and_verify_names_the_difference(replay, tmp_path):
    live = logged(tmp_path / "log")
    assert replay(live.path, "--verify")[0] == 0
    line, event = next(
        (number, event)
        for number, entry in enumerate(entries(live.path), 1)
        for event in entry.get("events", ())
        if event["kind"] == "summoned"
    )
    card, bp = event["cards"][0], event["bp"]
    fixed = shutil.copytree(DATA, tmp_path / "fixed")
    file = fixed / "sets" / f"{card[:4]}.yaml"
    text = re.sub(
        rf"(?s)(id: {card}.*?levels:.*?)\b{bp}\b", rf"\g<1>{bp + 500}", file.read_text("utf-8"), count=1
    )
    file.write_text(text, "utf-8")

    told = python("-c", WITH_OTHER_CARDS, fixed, "replay", live.path, "--as", "all")
    assert (told.returncode, told.stdout, told.stderr) == replay(live.path, "--as", "all")
    checked = python("-c", WITH_OTHER_CARDS, fixed, "replay", live.path, "--verify")
    assert checked.returncode == 1
    assert checked.stdout.startswith(f"{live.path}: line {line}: in turn ")
    assert re.search(rf"Recorded: .* {bp} BP.\n  Now: .* {bp + 500} BP.", checked.stdout)
    assert f"{card} {live.faces[card].name} has changed: levels was" in checked.stdout
