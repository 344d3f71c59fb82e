"""The pages around the game, its end, the coach, and keys pressed at random."""

import shlex
import sys
from random import Random
from typing import get_args

import pytest

from battlespirits.engine.actions import END
from battlespirits.engine.decision import Kind
from battlespirits.ui.replay import ReplayViewer
from battlespirits.ui.table import TableScreen
from tests.ui.driver import KEYS, Driver
from tests.ui.pool import branch, moments
from tests.ui.table.seat import (
    LARGE,
    SMALL,
    areas,
    at_position,
    kind,
    live_of,
    mode,
    new_game,
    reaching,
    rushing_key,
    side,
)

SIZES = (SMALL, SMALL, (93, 30), (106, 35), LARGE)
RANDOM_KEYS = (*KEYS, "!", *["enter"] * 8, *["tab"] * 3, *"00112 *", "down", "right")
RARE = {  # a position, and the keys that lead to a decision that random games seldom hold
    "place_cores": (side([("ST03-013", 2), "ST03-005"], spent=2), side(), ["0", "1", "enter"]),
    "amount": (side(hand=["ST02-015"]), side([("ST03-007", 4, True)]), ["1", "1", "enter"]),
    "mode": (side(hand=["BSS05-051"], reserve=6), side(), ["1", "enter"]),
}


def any_looks(dice):
    return {"size": dice.choice(SIZES), "lang": dice.choice(["en", "zh"]), "ascii": dice.random() < 0.4}


def press_at_random(driver, dice, count):
    settings = driver.shell.settings
    for _ in range(count):
        if live_of(driver).result:
            return
        text = driver.press(dice.choice(RANDOM_KEYS))
        assert text.isascii() or not (settings.ascii and settings.lang == "en")
        while len(driver.shell.screens) > 1:
            driver.press("escape")
        # However little room there is, the key line keeps the keys that the question needs.
        needed = driver.top.table.mode.keys()
        for key, _ in needed:
            assert (key if isinstance(key, str) else key(settings.lang)) in driver.lines[-1], driver.text


def assert_goes_on(driver):
    live, table = live_of(driver), driver.top.table
    moves = live.view("table").moves
    for _ in range(12):
        if live.result or live.view("table").moves > moves:
            return
        stuck = mode(driver) not in ("Payment", "Confirm") and len(table.modes) > 1
        driver.press("escape" if stuck else rushing_key(driver))
    raise AssertionError(f"a dead end:\n{driver.text}")


def test_random_keys_at_every_kind_of_decision():
    dice, visits = Random(0), dict.fromkeys(get_args(Kind), 0)

    def visit(driver):
        visits[kind(driver)] += 1
        press_at_random(driver, dice, 14)
        assert_goes_on(driver)

    for name, (alice, bob, keys) in RARE.items():
        driver = at_position(alice, bob, **any_looks(dice))
        driver.press(*keys)
        assert kind(driver) == name
        visit(driver)
    for name in ("first", "replacement", "hand"):
        visit(Driver(TableScreen(branch(moments()[name][0])), **any_looks(dice)))
    for seed in range(60):
        for live in reaching(lambda live, seed=seed: visits[live.prompt.kind] < min(seed + 1, 4), seed):
            visit(Driver(TableScreen(live), **any_looks(dice)))
    assert [name for name, count in visits.items() if not count] == []


@pytest.mark.parametrize("seed", range(6))
def test_random_keys_through_whole_games(seed):
    dice = Random(seed)
    whos = [("human", "human"), ("human", "easy"), ("easy", "human")][seed % 3]
    driver = new_game((f"ST0{seed + 1}", f"ST0{6 - seed}"), whos, seed, **any_looks(dice))
    while not live_of(driver).result:
        press_at_random(driver, dice, 2)
        assert_goes_on(driver)
    assert mode(driver) == "Ending"


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize(
    "name", ["[/][bold]{name}{0}", "\x1b[2J\nx\u202e", "名字" * 30, "W" * 99, "e\u0301" * 12]
)
def test_hostile_names_stay_text(name, size):
    alice, bob = side(["ST01-011"], hand=["ST01-015"], deck=["ST01-004"]), side(life=1, hand=["ST01-015"])
    driver = at_position(alice, bob, names=(name, name), size=size)
    assert "1 " in driver.press("0", "enter", "1", "enter").splitlines()[-1]
    driver.press("tab", "escape", "enter", "0", "/", "escape")
    assert mode(driver) == "Ending"
    assert "[/][bold]{name}{0}" in driver.text or not name.startswith("[")


def test_a_card_in_full_explains_its_bp():
    driver = at_position(side(["ST01-006", ("ST01-012", 0)]), size=LARGE)
    text = driver.press("0", "1", ".")
    assert "►Lv1" in text and "As a flash action" in text
    assert "BP now 4000 = 3000 at level 1 + 1000 from Scorched" in text


def test_the_trashes_the_log_and_the_rules_are_a_key_away():
    driver = at_position(side(hand=["ST01-004"], trash=["ST03-007"]), side(trash=["ST06-009"]))
    driver.press("1", "enter")
    assert "Brontech" in driver.press(",")
    assert "Mantigore" in driver.text
    assert "Alice summons Raineedle" in driver.press("escape", "/")
    assert "Summon spirits, place nexuses" in driver.press("escape", "?")
    assert "The goal" in driver.press("enter")


def test_a_low_deck_is_warned_of():
    assert "Bob's deck is down to 2" in at_position(side(), side(deck=["ST01-004"] * 2)).text
    assert "down to" not in at_position().text


def test_leaving_says_where_the_game_is_saved():
    driver = new_game(save=True)
    path = live_of(driver).path
    driver.press("escape", "2")
    assert driver.stopped and str(path) in driver.shell.farewell[0]


def test_a_game_that_cannot_be_saved_says_so(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path / "file"))
    driver = new_game(save=True)
    assert driver.top.table.notices and driver.top.table.notices[0].plain[:20] in driver.text
    assert "Leave without saving" in driver.press("escape")
    driver.press("2")
    assert driver.shell.farewell == ["This game is not being saved."]


def test_conceding_the_end_screen_its_replay_and_a_rematch():
    driver = new_game(save=True)
    first = live_of(driver)
    assert "Alice wins by concession" in driver.press("escape", "6", "2", "enter")
    assert "Bob conceded" in driver.press("/")
    driver.press("escape", "2")
    assert isinstance(driver.top, ReplayViewer)
    assert "look away" in driver.press("escape", "1")
    again = live_of(driver)
    assert again.setup.seats == first.setup.seats and again.path not in (None, first.path)
    driver.shell.close_all()


@pytest.mark.parametrize("size", [SMALL, (106, 35)])
def test_a_coach_guides_and_vetoes(size):
    class Coach:
        def guidance(self, live, moment, lang):
            return ["one", "two", "three", "four", f"{moment.doing} {moment.card}"]

        def veto(self, live, action, lang):
            return "Summon first." if action == END else None

    driver = at_position(side(hand=["ST01-004"]), against="normal", coach=Coach(), size=size)
    assert "deciding ST01-004" in driver.text
    assert "Summon first." in driver.press("0", "enter") and kind(driver) == "main"
    assert "paying ST01-004" in driver.press("1")
    driver.press("enter")
    assert areas(driver)["field"]


def test_leaving_a_game_played_on_from_the_replay_says_where_it_is_saved():
    driver = at_position(side(["ST01-004"]), side(life=1), against="easy", save=True)
    driver.press("0", "1", "enter")
    driver.settle()
    driver.press("2", "enter", "enter")
    driver.shell.close_all()
    assert "wins" in driver.shell.farewell[-2]
    assert driver.shell.farewell[-1].startswith("Saved. Go on with")


def test_both_decks_are_warned_of_when_both_are_low():
    driver = at_position(side(deck=["ST01-004"] * 3), side(deck=["ST01-004"] * 2))
    assert "! Your deck has 3 left, theirs 2." in driver.text


@pytest.mark.skipif(sys.platform == "win32", reason="quoted for a POSIX shell")
def test_the_farewell_command_names_the_log_whatever_spaces_its_path_has(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path / "my  games\u3000here"))
    driver = new_game(save=True)
    path = live_of(driver).path
    driver.press("escape", "2")
    assert shlex.split(driver.shell.farewell[0])[-1] == str(path)
