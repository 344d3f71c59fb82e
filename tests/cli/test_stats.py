import json
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from battlespirits import load_deck
from battlespirits.engine.board import position
from battlespirits.live.game import LiveGame
from battlespirits.live.resume import Obstacle, play_on, resume
from battlespirits.live.setup import Seat, Setup
from battlespirits.records import read_record
from battlespirits.records.logfile import games_folder
from battlespirits.records.results import index_path
from battlespirits.ui.menus.main import MainMenu
from tests.cli.running import run
from tests.ui.driver import Driver
from tests.ui.menus.saves import save_game, spoil


def finish(live, winner):
    with closing(live):
        live.concede(3 - winner)
        return live.path


def game(one, two, winner, first=1, decks=("red", "green")):
    seats = tuple(
        Seat(name, load_deck(deck)) if name == "hard" else Seat("human", load_deck(deck), name)
        for name, deck in zip((one, two), decks, strict=True)
    )
    return finish(LiveGame.start(Setup(seats, 1, first), durable=False), winner)


def stats(*names):
    ran = run("stats", *names, "--json")
    assert ran.status == 0
    return json.loads(ran.out)


def score(count):
    return count["wins"], count["losses"]


def table(counts):
    return {count["name"]: score(count) for count in counts}


def accepted(path):
    with pytest.raises(Obstacle) as obstacle:
        resume(path)
    return obstacle.value.accept()


@pytest.fixture
def season():
    game("Alice", "Bob", winner=1)
    game("BOB", "alice", winner=1, first=2)
    game("Bob", "Alice", winner=2, decks=("blue", "red"))
    game("Alice", "hard", winner=2, first=2)
    save_game(3)


def test_everyones_results(season):
    found = stats()
    assert found["games"] == 4
    assert table(found["players"]) == {"Alice": (2, 2), "Bob": (1, 2), "Hard bot": (1, 0)}
    assert found["players"][0]["form"] == ["win", "loss", "win", "loss"]
    assert [(each["player"], each["opponent"], *score(each)) for each in found["scores"]] == [
        ("Alice", "Bob", 2, 1),
        ("Hard bot", "Alice", 1, 0),
    ]
    assert score(found["going_first"]) == (2, 2)
    red, green, blue = (load_deck(name).name for name in ("red", "green", "blue"))
    assert table(found["decks"]) == {red: (3, 1), green: (1, 2), blue: (0, 1)}


def test_one_players_results_and_the_score_between_two(season):
    alice = stats("ALICE")
    assert (score(alice["going_first"]), score(alice["going_second"])) == ((1, 1), (1, 1))
    assert {each["opponent"]: score(each) for each in alice["scores"]} == {
        "Bob": (2, 1),
        "Hard bot": (0, 1),
    }
    assert stats("alice", "hard")["games"] == 1
    assert "Alice leads Bob, 2-1." in run("stats", "Bob", "Alice").out
    assert "have not finished a game" in run("stats", "Bob", "hard").out
    unknown = run("stats", "Carol")
    assert unknown.status == 1 and "'Carol'" in unknown.err


def test_no_games_yet():
    assert stats()["games"] == 0
    assert "No game has been finished" in run("stats").out


def test_positions_and_branches_do_not_count():
    path = save_game(2, winner=1)
    record = read_record(path)
    finish(play_on(record, 2, ("human", "human")), 2)
    with closing(play_on(record, 2, ("human", "human"))) as branch:
        pass
    spoil(branch.path, 4, '"move"', '"moov"')
    finish(accepted(branch.path), 2)
    branch.path.unlink()
    seats = Seat(deck=load_deck("red")), Seat(deck=load_deck("red"))
    finish(LiveGame.start(replace(Setup(seats, 1), position=position(record.board(2)))), 2)
    assert table(stats()["players"]) == {"Alice": (1, 0), "Bob": (0, 1)}


def test_in_format_1_only_the_earliest_log_of_a_deal_counts():
    for winner, year in ((2, "2021"), (1, "2020")):
        path = save_game(0, winner=winner)
        spoil(path, 1, '"format":2', '"format":1')
        spoil(path, 1, f'"date":"{read_record(path).header.date.year}', f'"date":"{year}')
    assert table(stats()["players"]) == {"Alice": (1, 0), "Bob": (0, 1)}


def test_a_game_that_went_on_in_new_logs_counts_once():
    path = save_game(6)
    spoil(path, 6, '"move"', '"moov"')
    assert len(stats()["damaged"]) == 1
    finish(accepted(path), 2)
    finish(accepted(path), 1)
    found = stats()
    assert (table(found["players"]), found["damaged"]) == ({"Alice": (0, 1), "Bob": (1, 0)}, [])


def test_a_game_that_went_on_from_a_board_keeps_its_first_player():
    path = save_game(12)
    last = read_record(path).steps[-1]
    spoil(path, last.line, f'"move":"{last.move}"', '"move":"play ST06-001"')
    live = accepted(path)
    assert live.setup.position is not None
    finish(live, 1)
    assert score(stats("Alice")["going_first"]) == (1, 0)


def test_damaged_logs_are_named_and_skipped():
    game("Alice", "Bob", 1)
    spoilt = save_game(6, winner=2)
    assert stats()["games"] == 2
    spoil(spoilt, 4, '"move"', '"moov"')
    (games_folder() / "empty.jsonl").touch()
    for _ in ("read", "indexed"):
        ran = run("stats", "--json")
        assert json.loads(ran.out)["games"] == 1
        assert f"{spoilt.name}: line 4" in ran.err and "empty.jsonl" in ran.err


def test_the_index_saves_reading_and_can_be_thrown_away(season, monkeypatch):
    expected = stats()
    for rubbish in (b"", b"[1, 2]", index_path().read_bytes().replace(b'"human"', b"7")):
        index_path().write_bytes(rubbish)
        assert stats() == expected
    index_path().unlink()
    assert stats() == expected
    monkeypatch.setattr("battlespirits.records.results.read_record", None)
    moved = games_folder().rename(games_folder().with_name("moved"))
    shutil.copytree(moved, games_folder())
    assert stats() == expected
    monkeypatch.setattr("battlespirits.records.results.contents", None)
    assert stats() == expected
    shutil.rmtree(games_folder())
    assert stats()["games"] == 0


def test_an_index_that_cannot_be_saved_is_done_without(season):
    index_path().mkdir()
    assert stats()["games"] == 4


@pytest.mark.parametrize(("lang", "lead"), [("en", "Alice leads Bob, 2-1."), ("zh", "Alice以2比1领先Bob。")])
def test_the_page(season, lang, lead):
    game("[/]{0}" + "长" * 18, "W" * 24, 1)
    (games_folder() / "empty.jsonl").touch()
    driver = Driver(MainMenu(), lang=lang)
    assert "[/]{0}" in driver.press("4", "tab")
    driver.press("end")
    assert "empty.jsonl" in "".join(driver.prose.split())
    assert "Alice" in driver.press("1", "2").splitlines()[0]
    assert lead in driver.press("2", "2")
    driver.press("tab", "escape")
    assert isinstance(driver.top, MainMenu)


def test_leaving_the_page_stops_the_reading(season):
    driver = Driver(MainMenu(), stepwise=True)
    assert "5 to go" in driver.press("4", "tab")
    driver.press("1", "2", "escape")
    driver.settle()
    assert isinstance(driver.top, MainMenu)
