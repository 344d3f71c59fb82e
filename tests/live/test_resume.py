import errno
import os
import random
import threading
from contextlib import closing

import pytest

from battlespirits.engine.board import is_idle, position
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import Obstacle, Stranded, play_on, resume
from battlespirits.live.verify import verify
from battlespirits.records import LogError, read_record
from tests.records.games import dealt, entries, logged, pick, placed, play, write


def moves(path):
    return [step.move for step in read_record(path).steps]


def test_resume_returns_to_every_kind_of_decision_and_the_game_ends_the_same(tmp_path):
    setup, rng = dealt(4, ("ST02", "ST04"), ("human", "random")), random.Random(4)
    unsaved, saved, kinds = LiveGame(setup), LiveGame.start(setup, tmp_path / "log"), set()
    while not unsaved.result:
        if unsaved.prompt.kind not in kinds:
            kinds.add(unsaved.prompt.kind)
            saved.close()
            saved = resume(tmp_path / "log")
            assert (saved.setup, saved.events, saved.can_undo) == (setup, unsaved.events, unsaved.can_undo)
            assert saved.view("all").decision == unsaved.view("all").decision
        move = pick(unsaved, rng)
        assert saved.play(saved.think()() if saved.bot_to_move else move) == unsaved.play(move)
    saved.close()
    assert kinds > {"mulligan", "main", "attack", "flash", "block", "targets"}
    record = read_record(tmp_path / "log")
    assert (record.result, record.notices("en"), verify(record)) == (unsaved.result, [], None)


def test_a_move_from_before_leaving_can_still_be_undone():
    with closing(LiveGame.start(placed({"hand": ["ST01-004"]}))) as first:
        first.play("play ST01-004")
    with closing(resume(first.path)) as live:
        live.undo()
        live.play("end")
    assert moves(first.path) == ["", "end"]
    assert verify(read_record(first.path)) is None


def test_a_log_cut_at_any_byte_resumes_and_stays_whole(tmp_path):
    whole, rng = logged(tmp_path / "whole", 12).path.read_bytes(), random.Random(1)
    ends = [index for index, byte in enumerate(whole) if byte == ord("\n")][1:]
    path = tmp_path / "cut"
    for size in [ends[3] - 1, ends[3], ends[3] + 1, ends[3] + 2, *rng.sample(range(ends[0], len(whole)), 12)]:
        path.write_bytes(whole[:size])
        kept = moves(tmp_path / "whole")[: sum(end <= size for end in ends)]
        with closing(resume(path)) as live:
            assert len(live.take_notices("en")) == (size not in ends and size - 1 not in ends)
        assert path.read_bytes() == whole[:size]  # until there is a move to add
        with closing(resume(path)) as live:
            play(live, 2, seed=9)
        record = read_record(path)
        assert (moves(path)[:-2], record.notices("en"), record.board(-1)) == (kept, [], live.whole_board())


def test_a_log_that_windows_saved_again_resumes(tmp_path):
    path = logged(tmp_path / "log", 6).path
    text = path.read_bytes().decode().replace("\n", "\r\n")
    for encoding, same_file in (("utf-8-sig", True), ("utf-16", False)):
        path.write_bytes(text.encode(encoding))
        with closing(play(resume(path), 1)) as live:
            assert (live.path == path, not live.take_notices("en")) == (same_file, same_file)
        assert len(moves(live.path)) == 8


def test_a_read_only_log_goes_on_in_a_new_one(tmp_path, monkeypatch):
    path, real = logged(tmp_path / "log", 6).path, os.open

    def read_only(name, *more):
        if name == path:
            raise OSError(errno.EROFS, "Read-only file system")
        return real(name, *more)

    monkeypatch.setattr(os, "open", read_only)
    with closing(play(resume(path), 1)) as live:
        assert "goes on in a new log" in live.take_notices("en")[0]
    assert moves(live.path)[:-1] == moves(path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_log_from_a_pipe_goes_on_in_a_new_one(tmp_path):
    path, pipe = logged(tmp_path / "log", 6).path, tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_bytes, args=[path.read_bytes()], daemon=True).start()
    with closing(resume(pipe)) as live:
        assert moves(live.path) == moves(path)


def test_two_games_never_hold_one_log(tmp_path):
    holder = LiveGame.start(dealt(), tmp_path / "log")
    for _ in range(2):
        with closing(holder), pytest.raises(LogError, match="open in another window"):
            resume(tmp_path / "log")
        holder = resume(tmp_path / "log")
    with closing(holder):
        assert len(read_record(tmp_path / "log").steps) == 1  # watching needs no lock


def test_a_finished_game_is_refused_and_let_go(tmp_path):
    path = logged(tmp_path / "log").path
    for _ in range(2):
        with pytest.raises(LogError, match="already over"):
            resume(path)


def test_damage_offers_what_precedes_it_in_a_new_log(tmp_path):
    path = logged(tmp_path / "log", 30).path
    before, lines = moves(path), entries(path)
    damaged = write(path, [*lines[:20], "?", *lines[21:]]).read_bytes()
    with pytest.raises(Obstacle, match="line 21: damaged") as raised:
        resume(path)
    assert f"before that line, in turn {lines[19]['turn']}" in raised.value.offer("en")
    with closing(raised.value.accept()) as live:
        assert (moves(live.path), path.read_bytes()) == (before[:19], damaged)


def test_play_on_copies_the_moves_so_far_and_changes_the_players(tmp_path):
    record = read_record(logged(tmp_path / "log").path)
    with closing(play_on(record, 25, ("human", "random"))) as live:
        assert (live.whole_board(), live.humans) == (record.board(25), (1,))
        assert [seat.name for seat in live.setup.seats] == ["Alice", ""]
        play(live, 5)
    assert moves(live.path)[:-5] == moves(record.path)[:26]
    assert verify(read_record(live.path)) is None
    with pytest.raises(LogError, match="the game is over here"):
        play_on(record, len(record.steps) - 1, ("human", "human"))


def test_a_difference_offers_the_latest_idle_board(tmp_path):
    path = logged(tmp_path / "log", 40).path
    lines = entries(path)
    lines[11]["move"] = "attack p1:ST01-001/4"
    record = read_record(write(path, lines))
    play_on(record, 9, ("human", "human")).close()
    for last, go_on in ((40, lambda: resume(path)), (20, lambda: play_on(record, 20, ("human", "human")))):
        with pytest.raises(Obstacle, match=r"(?s)line 12: .*ST01-001/4.*now refused") as raised:
            go_on()
        idle = [step for step in record.steps[: last + 1] if is_idle(step.board)][-1]
        assert f"main step of turn {idle.turn}," in raised.value.offer("en")
        with closing(raised.value.accept()) as live:
            assert live.view("all").to_dict() == position(idle.board)
            play(live, 5)
        assert verify(read_record(live.path)) is None


def test_a_difference_before_any_main_step_offers_nothing(tmp_path):
    path = logged(tmp_path / "log", 1).path
    lines = entries(path)
    lines[0]["players"][0]["deck"]["cards"]["ST99-001"] = 1
    with pytest.raises(Stranded, match=r"(?s)starts differently.*ST99-001.*no idle main step"):
        resume(write(path, lines))


@pytest.mark.parametrize(
    ("line", "change", "said"),
    [
        (2, {"move": "set ST03-002"}, "a hidden choice\n  It is now refused."),
        (2, {"changes": {}}, 'Recorded: p1.hand = ["?", "?"]\n  Now: p1.hand = ["?"]'),
        (3, {"events": []}, "Recorded: nothing more happens\n  Now: {"),
        (
            3,
            {"changes": {"step": "attack", "pending.kind": "attack", "p1.hand": ["ST05-014"]}},
            "Hidden cards",
        ),
    ],
)
def test_a_difference_keeps_the_secrets_of_an_unfinished_game(line, change, said):
    with closing(LiveGame.start(placed({"hand": ["ST05-014", "ST03-002"]}))) as live:
        live.play("set ST05-014")
        live.play("end")
    lines = entries(live.path)
    lines[line] |= change
    difference = verify(read_record(write(live.path, lines)))
    assert said in difference.word("en")
    for lang in ("en", "zh"):
        for number in ("ST05-014", "ST03-002"):
            assert number not in difference.word(lang)
            assert live.faces[number].title(lang) not in difference.word(lang)
