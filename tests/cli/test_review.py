# ruff: noqa: F811 (a fixture is imported, and then named as an argument)
import json

import pytest
from rich.cells import cell_len

from battlespirits.coach.review import work
from battlespirits.records import saved_games
from tests.cli.running import run
from tests.coach.review.kit import decisions, judge, missed_win, random_game  # noqa: F401
from tests.matches.kit import lost_by, opening, unchanged
from tests.records.games import entries, write
from tests.ui.driver import Program, needs_pty


def test_the_latest_game_as_json():
    assert run("review") == (2, "", "there is no saved game yet\n")
    missed_win()
    status, out, err = run("review", "--json", "--jobs", 1)
    data = json.loads(out)
    assert (status, err) == (0, "")
    assert [(each["n"], each["turn"]) for each in data["chances"]] == [(1, 5), (2, 6), (3, 6)]
    assert (data["start"], data["chances"][-1]["p1"]) == (0.99, 0)
    (mistake,) = data["mistakes"]
    told = {
        "n": 2,
        "turn": 5,
        "player": 1,
        "played": "end",
        "better": "attack p1:ST01-004",
    }
    assert mistake.items() >= told.items()
    assert 0 < mistake["loss"] <= 1
    assert "life" in mistake["reason"]
    assert json.loads(run("review", "--json", "--as", 2).out)["mistakes"] == []


@pytest.mark.parametrize(("lang", "why"), [("en", "Why "), ("zh", "原因 ")])
@pytest.mark.parametrize("flags", [(), ("--ascii",)])
def test_the_text_has_the_graph_and_each_players_worst_three_in_full(tmp_path, judge, lang, why, flags):
    record = random_game(tmp_path / "game.jsonl")
    judge.losses = {n: 100 + n for n in decisions(record)}
    status, out, err = run("review", record.path, "--lang", lang, *flags)
    lines = out.splitlines()
    assert (status, err, lines[-1]) == (0, "", record.words(lang).result(*record.result))
    assert out.count(why) == 6
    assert ("#" if flags else "█") in out
    assert out.isascii() == (lang == "en" and bool(flags))
    assert max(cell_len(line) for line in lines if "--retry" not in line) <= 80
    assert f"--retry {decisions(record, 1)[-1]}\n" in out


def test_a_game_without_mistakes_says_so(judge):
    missed_win()
    out = run("review").out
    assert "Alice: no mistakes\n\nBob: no mistakes" in out
    assert "--retry" not in out


def test_a_move_is_tried_again_in_the_line_mode():
    record = missed_win()
    status, out, _ = run("review", record.path, "--retry", 2, lines=["attack p1:ST01-004"])
    assert (status, out.splitlines()[-1]) == (0, "Alice wins: Hard bot has no life left.")
    assert len(saved_games()) == 2
    assert run("review", record.path, "--retry", 9)[::2] == (
        2,
        f"{record.path}: there is no move 9: this game has 3 in all\n",
    )


def test_an_unfinished_game_or_match_warns(judge):
    live = opening()
    assert "This game is unfinished, and its review shows hidden cards" in run("review", live.path).err
    second = unchanged(lost_by(1, live))
    assert "match is unfinished" in run("review", live.path, "--json").err
    second.concede(1)
    second.close()
    assert run("review", live.path).err == run("review", second.path).err == ""


@needs_pty
def test_at_a_terminal_the_warning_waits_for_a_yes(tmp_path):
    record = random_game(tmp_path / "game.jsonl", 3)
    with Program("review", record.path, "--text", home=tmp_path) as program:
        program.wait_for("Show them?")
        assert program.end_by("no\n") == 0
        assert "Chance to win" not in program.everything


def test_a_log_that_differs_or_is_damaged_says_how_far_it_was_reviewed(tmp_path, judge):
    path = random_game(tmp_path / "game.jsonl").path
    lines = entries(path)
    ending = f"The review goes as far as that, to turn {lines[20]['turn']}.\n"
    for spoilt, status, cause in (({"move": "burst"}, 0, "now differs"), ({"n": 5}, 2, "damaged")):
        ran = run("review", write(path, [*lines[:21], lines[21] | spoilt, *lines[22:]]), "--json")
        assert (ran.status, json.loads(ran.out)["chances"][-1]["n"]) == (status, 19)
        assert cause in ran.err
        assert ran.err.endswith(ending)
    lines[0]["start"]["seed"] += 1
    for flags in ((), ("--json",)):
        ran = run("review", write(path, lines), *flags)
        assert (ran.status, ran.err.splitlines()[-1]) == (0, "So none of it can be reviewed.")


def test_ctrl_c_prints_what_was_found_and_keeps_it(tmp_path, judge, monkeypatch):
    record = random_game(tmp_path / "game.jsonl")
    judge.losses = dict.fromkeys(decisions(record), 100)

    def interrupted(*arguments):
        if len(judge.asked) == 4:
            raise KeyboardInterrupt
        return judge(*arguments)

    monkeypatch.setattr(work, "judge", interrupted)
    status, out, err = run("review", record.path)
    assert (status, "Better" in out) == (130, True)
    assert err.startswith(f"Stopped after 4 of {len(judge.losses)} decisions")
    monkeypatch.setattr(work, "judge", judge)
    assert run("review", record.path).status == 0
    assert sorted(judge.asked) == decisions(record)
