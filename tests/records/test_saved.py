import json
import os
import random
from contextlib import closing

from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.records import read_record, saved_games
from battlespirits.records.logfile import games_folder
from battlespirits.records.saved import latest_unfinished
from battlespirits.text.words import Words
from tests.cli.running import run
from tests.records.games import FIXTURES, dealt, entries, logged, placed, play
from tests.records.test_bad_files import spoiled


def test_there_are_no_games_before_the_first():
    assert saved_games() == []


def test_games_are_listed_as_they_stand_the_one_played_last_first():
    with closing(play(LiveGame.start(placed()), 1)) as undone:
        undone.undo()
    with closing(LiveGame.start(dealt())) as conceded:
        conceded.concede(1)
    paths = [logged(None).path, logged(None, 0).path, undone.path, conceded.path]
    cut, wide = logged(None).path, logged(None, 30).path
    cut.write_bytes(cut.read_bytes()[:-20])
    wide.write_bytes(wide.read_bytes().decode().encode("utf-16"))
    paths += [cut, wide]
    for age, path in enumerate(paths):
        os.utime(path, (0, 1_000_000 - age))
    (cut.parent / "empty.jsonl").touch()
    (cut.parent / "other.jsonl").write_text("{}\n{}\n")
    (cut.parent / "folder.jsonl").mkdir()

    games = saved_games()
    assert [game.path for game in games] == paths
    assert [game.finished for game in games] == [True, False, False, True, False, False]
    for game, record in zip(games, map(read_record, paths), strict=True):
        assert (game.turn, game.result) == (record.steps[-1].turn, record.result)
        assert (game.header.date, game.header.players) == (record.header.date, record.header.players)


def test_the_list_follows_a_log_that_changes():
    with closing(LiveGame.start(dealt())) as live:
        assert not saved_games()[0].finished
        live.concede(1)
        assert saved_games()[0].finished


def test_the_latest_unfinished_game_is_never_one_that_went_on_elsewhere():
    waiting, old = logged(None, 1).path, logged(None, 2).path
    old.write_bytes(old.read_bytes().decode().encode("utf-16"))
    with closing(resume(old)) as live:
        live.concede(1)
    for age, path in enumerate((old, live.path, waiting)):  # as a copy may leave them
        os.utime(path, (0, 1_000_000 - age))
    assert [latest_unfinished().path] == [game.path for game in saved_games() if game.resumable] == [waiting]


def test_no_bad_log_takes_the_list_down():
    good, rng = logged(None, 1).path, random.Random(1)
    header, *_, last = lines = entries(FIXTURES / "format1-conceded.jsonl")
    for number in range(200):
        ends = spoiled([header | {"faces": []}, last], rng)
        text = "\n".join(json.dumps(line, separators=(",", ":")) for line in (ends[0], *lines[1:-1], ends[1]))
        (good.parent / f"{number}.jsonl").write_text(text)
    (good.parent / "loop.jsonl").symlink_to("loop.jsonl")
    games = saved_games()
    assert 1 < len(games) < 201 and good in [game.path for game in games]
    for game in games:
        words = Words("zh", {}, game.header.names("zh"))
        assert (words.result(*game.result) if game.result else words.player(1)).isprintable()


def test_a_folder_that_cannot_be_read_is_not_called_empty():
    games_folder().symlink_to(games_folder())  # unlike a lack of permission, this stops root too
    for command in ("resume", "replay"):
        ran = run(command)
        assert (ran.status, "folder of saved games cannot be read" in ran.err) == (2, True)
