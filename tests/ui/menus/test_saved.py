import os
from dataclasses import replace

import pytest

from battlespirits.engine.state import Result
from battlespirits.records import saved_games
from battlespirits.ui.menus.saved import SavedGames
from battlespirits.ui.replay import ReplayViewer
from battlespirits.ui.table import TableScreen
from tests.ui.driver import Driver
from tests.ui.menus.saves import save_game, spoil


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", ["Alice v Bob", "Dragon Onslaught v Verdant Wings", "Bob won", "at turn"]),
        ("zh", ["Alice 对 Bob", "龙之猛攻 对 苍翠之翼", "Bob获胜", "进行到第"]),
    ],
)
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_list_has_date_players_decks_and_result(lang, words, size):
    save_game(10, winner=2)
    save_game(10)
    text = Driver(SavedGames(resuming=False), lang=lang, size=size).text
    assert all(word in text for word in [*words, saved_games()[0].header.date.strftime("%Y-%m-%d")])
    assert words[2] not in Driver(SavedGames(resuming=True), lang=lang, size=size).text


def test_the_oldest_of_many_games_can_be_watched():
    oldest = save_game(0, names=("Carol", "Bob"))
    os.utime(oldest, (1, 1))
    log = save_game(0)
    for number in range(30):
        log.with_stem(f"copy-{number}").write_bytes(log.read_bytes())
    driver = Driver(SavedGames(resuming=False))
    assert "Carol" not in driver.text
    assert "Carol v Bob" in driver.press("end")
    assert "Carol" in driver.press("enter")
    assert isinstance(driver.top, ReplayViewer)


def test_resuming_opens_the_table_and_uses_the_same_log():
    path = save_game(10)
    driver = Driver(SavedGames(resuming=True))
    driver.press("1")
    assert isinstance(driver.top, TableScreen)
    assert "cannot be opened" in Driver(SavedGames(resuming=True)).press("1")
    driver.shell.close()
    assert [game.path for game in saved_games()] == [path]


@pytest.mark.parametrize(("old", "new", "told"), [("{", "<", "line 9"), ('"move":"', '"move":"x', "line 9")])
def test_damage_or_a_difference_brings_an_offer_of_a_new_log(old, new, told):
    path = save_game(20)
    spoil(path, 9, old, new)
    spoiled = path.read_bytes()
    driver = Driver(SavedGames(resuming=True))
    assert told in " ".join(driver.press("enter").replace("│", "").split())
    driver.press("enter")
    assert len(saved_games()) == 1
    driver.press("enter", "1")
    assert isinstance(driver.top, TableScreen)
    driver.shell.close_all()
    assert (len(saved_games()), path.read_bytes()) == (2, spoiled)


@pytest.mark.parametrize("resuming", [False, True])
def test_a_file_that_has_gone_is_explained(resuming):
    path = save_game(0)
    driver = Driver(SavedGames(resuming))
    path.unlink()
    assert "cannot be opened" in driver.press("enter")
    assert "games: 0" in driver.press("enter")


def test_names_with_emoji_are_listed_replayed_and_resumed():
    names = ("❤️Alexandra❤️", "⚔️Dragons⚔️")
    save_game(10, winner=1, names=names)
    driver = Driver(SavedGames(resuming=False))
    assert "❤️Alexandra… won" in driver.text
    assert "Dragons" in driver.press("enter")
    save_game(0, names=names[::-1])
    driver = Driver(SavedGames(resuming=True))
    assert "Dragons" in driver.press("enter")
    driver.shell.close_all()


def test_a_log_that_makes_no_sense_spoils_only_its_own_row(monkeypatch):
    save_game(0)
    (good,) = saved_games()
    odd = replace(good, result=Result(7, "life"))
    monkeypatch.setattr("battlespirits.ui.menus.saved.saved_games", lambda: [odd, good])
    text = Driver(SavedGames(resuming=False)).text
    assert "cannot be read" in text and "Alice v Bob" in text


def test_a_folder_that_cannot_be_read_is_not_called_empty(monkeypatch):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr("os.scandir", refuse)
        assert "cannot be read (Permission denied)" in Driver(SavedGames(resuming=False)).prose
