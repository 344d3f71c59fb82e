import io
import os

import pytest

from battlespirits.cli import main
from battlespirits.live.resume import play_on
from battlespirits.records import read_record, saved_games
from tests.records.games import entries, logged, write


@pytest.fixture
def resume(capsys, monkeypatch):
    def resume(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["resume", *map(str, arguments)]), capsys.readouterr().err

    return resume


def test_by_default_the_latest_unfinished_game_goes_on_in_its_own_log(resume):
    finished = logged(None).path
    assert resume() == (2, "there is no unfinished game to resume\n")
    older, newer = logged(None, 0).path, logged(None, 0).path
    for time, path in enumerate((older, newer, finished)):
        os.utime(path, (0, 1_000_000 + time))
    assert resume(typed="mulligan\n")[0] == 0
    assert [[step.move for step in read_record(path).steps[1:]] for path in (older, newer)] == [
        [],
        ["mulligan"],
    ]
    status, err = resume(finished)
    assert status == 2
    assert err.startswith(f"{finished}: this game is already over")


@pytest.mark.parametrize(
    ("change", "status", "offer"),
    [
        ({"move": "burst"}, 1, "from the recorded board"),
        ({"n": "?"}, 2, "from the last move before that line"),
    ],
)
def test_an_offer_reads_one_line_and_the_old_log_is_left_alone(change, status, offer, resume, tmp_path):
    path = logged(tmp_path / "log", 30).path
    lines = entries(path)
    lines[4] |= change
    before = write(path, lines).read_bytes()
    for typed in ("", "no\n", "1\n"):
        outcome, err = resume(path, typed=typed)
        assert (outcome, saved_games()) == (status, [])
        assert err.startswith(f"{path}: line 5: ")
        assert offer in err
    assert resume(path, typed="ＹＥＳ\r\nend\n")[0] == 0
    (game,) = saved_games()
    assert "end" in [step.move for step in read_record(game.path).steps]
    assert path.read_bytes() == before


@pytest.mark.parametrize("change", [{"move": "burst"}, {"n": "?"}, "utf-16"])
def test_a_game_that_went_on_in_a_new_log_is_not_picked_again(change, resume):
    waiting, old = logged(None, 0).path, logged(None, 30).path
    lines = entries(old)
    if change == "utf-16":
        old.write_text(old.read_text("utf-8"), "utf-16")
    else:
        write(old, [*lines[:4], lines[4] | change, *lines[5:]])
    before = old.read_bytes()
    assert resume(typed="yes\nconcede\n")[0] == 0
    assert old.read_bytes() == before
    old = old.rename(old.with_name("renamed.jsonl"))
    old.touch()
    assert [game.path for game in saved_games() if game.resumable] == [waiting]
    assert resume(typed="concede\n") == (0, "")
    assert resume()[0] == 2

    write(old, lines)  # mended by hand, it is a game of its own again
    assert [game.path for game in saved_games() if game.resumable] == [old]


def test_playing_on_from_a_replay_leaves_the_game_itself_waiting():
    record = read_record(logged(None, 10).path)
    play_on(record, 5, ("human", "easy")).close()
    assert [game.resumable for game in saved_games()] == [True, True]
