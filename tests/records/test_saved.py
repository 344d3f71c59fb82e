import os
from contextlib import closing

from battlespirits.live.game import LiveGame
from battlespirits.records import read_record, saved_games
from tests.records.games import dealt, logged, placed, play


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
