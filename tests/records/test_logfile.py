import errno
import os
import shutil
import stat
import sys
from contextlib import closing

import pytest

from battlespirits.home import home
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.records import LogError, read_record
from tests.records.games import dealt, entries, logged, play


def test_an_existing_file_is_never_overwritten(tmp_path):
    (tmp_path / "notes").write_text("mine")
    for path in (tmp_path / "notes", tmp_path):
        with pytest.raises(LogError, match="already exists"):
            LiveGame.start(dealt(), path)
    assert (tmp_path / "notes").read_text() == "mine"


def test_games_that_start_together_get_a_file_each():
    paths = [logged(None, moves).path for moves in (1, 2, 3)]
    assert {path.parent for path in paths} == {home() / "games"}
    assert [len(read_record(path).steps) for path in paths] == [2, 3, 4]


@pytest.mark.skipif(sys.platform == "win32", reason="the data folder is private there already")
def test_a_log_is_private_to_the_user(tmp_path):
    assert stat.S_IMODE(logged(tmp_path / "new" / "folder" / "log", 0).path.stat().st_mode) == 0o600


def test_each_move_waits_for_the_disk(tmp_path, monkeypatch):
    synced = []
    with closing(LiveGame.start(dealt(), tmp_path / "log")) as live:
        monkeypatch.setattr(os, "fsync", lambda fd: synced.append(os.fstat(fd).st_size))
        for moves in (1, 2, 3):
            play(live, 1)
            assert (len(synced), synced[-1]) == (moves, live.path.stat().st_size)


def test_a_full_disk_is_told_once_and_loses_nothing_when_there_is_room_again(tmp_path, monkeypatch):
    real, room = os.write, [50]

    def write(fd, data):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(fd, data[: room.pop()])

    with closing(play(LiveGame.start(dealt(), tmp_path / "log"), 5)) as live:
        with monkeypatch.context() as full:
            full.setattr(os, "write", write)
            (notice,) = play(live, 5).take_notices("en")
            assert f"could not be saved to {live.path} (No space left on device)" in notice
            assert (play(live, 5).take_notices("en"), live.saved) == ([], False)
        assert len(read_record(live.path).steps) == 6
        assert play(live, 1).saved
    record = read_record(live.path)
    assert (len(record.steps), record.board(-1), record.notices("en")) == (17, live.whole_board(), [])


def test_a_folder_that_cannot_be_written_is_told_once_and_the_game_goes_on():
    (home() / "games").write_text("a file, where the folder should be")
    with closing(LiveGame.start(dealt())) as live:
        assert len(live.take_notices("zh")) == 1
        assert (play(live, 5).take_notices("zh"), live.path, live.saved) == ([], None, False)
        (home() / "games").unlink()
    assert read_record(live.path).board(5) == live.whole_board()


@pytest.mark.parametrize("room", [0, 500])
def test_a_log_that_never_got_its_start_leaves_no_file_in_the_way(room, tmp_path, monkeypatch):
    real = os.write

    def write(fd, data):
        if os.fstat(fd).st_size >= room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(fd, data[:room])

    with monkeypatch.context() as full:
        full.setattr(os, "write", write)
        live = logged(tmp_path / "log", 3)
    assert (live.path, live.saved, list(tmp_path.iterdir())) == (None, False, [])


@pytest.mark.parametrize("moves", [0, 3])
def test_ctrl_c_just_after_a_write_repeats_nothing(moves, tmp_path, monkeypatch):
    real = os.write

    def write(fd, data):
        real(fd, data)
        raise KeyboardInterrupt

    with closing(play(LiveGame.start(dealt(), tmp_path / "log"), moves)) as live:
        with monkeypatch.context() as interrupted, pytest.raises(KeyboardInterrupt):
            interrupted.setattr(os, "write", write)
            play(live, 1)
        assert (live.saved, live.take_notices("en")) == (True, [])
    assert [line.get("n") for line in entries(live.path)] == [None, *range(moves + 2)]


def replace_with(path, data):
    path.with_name("new").write_bytes(data)
    path.with_name("new").replace(path)


MEDDLING = {
    "deleted": (lambda path, older: path.unlink(), "written again"),
    "folder deleted": (lambda path, older: shutil.rmtree(path.parent), "written again"),
    "same copy": (lambda path, older: replace_with(path, path.read_bytes()), None),
    "older copy": (replace_with, None),
    "older copy in place": (lambda path, older: path.write_bytes(older), None),
    "another file": (lambda path, older: replace_with(path, b"mine"), "now saved to"),
    "overwritten in place": (lambda path, older: path.write_bytes(b"mine"), "now saved to"),
}


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize("more", [0, 3])
@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("how", MEDDLING)
def test_a_log_that_is_taken_away_in_mid_game_loses_no_move(how, resumed, more, tmp_path):
    meddle, said = MEDDLING[how]
    path = tmp_path / "synced" / "log"
    live = play(LiveGame.start(dealt(), path, durable=False), 2)
    older = path.read_bytes()
    play(live, 4)
    if resumed:
        live.close()
        live = resume(path)
    with closing(live):
        meddle(path, older)
        assert play(live, more).saved
        assert [said in notice for notice in live.take_notices("en")] == [True] * bool(said)
        with pytest.raises(LogError, match="`fg`"):
            resume(live.path)
    record = read_record(live.path)
    assert (len(record.steps), record.board(-1), record.notices("en")) == (7 + more, live.whole_board(), [])
    assert path.read_bytes() == b"mine" if said == "now saved to" else live.path == path


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
def test_a_log_that_cannot_be_written_again_is_not_called_saved(tmp_path):
    with closing(LiveGame.start(dealt(), tmp_path / "folder" / "log")) as live:
        shutil.rmtree(tmp_path / "folder")
        (tmp_path / "folder").touch()
        assert not live.saved
        assert "could not be saved" in live.take_notices("en")[0]
