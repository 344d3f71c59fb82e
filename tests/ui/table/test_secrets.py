"""Two people at one screen never see each other's cards."""

from random import Random

import pytest

from battlespirits.live.game import LiveGame
from battlespirits.live.resume import resume
from battlespirits.ui.table import TableScreen
from tests.ui.driver import Driver
from tests.ui.table.seat import LARGE, SMALL, at_position, kind, live_of, mode, new_game, reaching, side

SECRETS = {1: ("Brontech", "Dream Bomb"), 2: ("Mantigore", "Blitz")}


def duel(**looks):
    alice = side(["ST01-011"], hand=["ST03-007"], burst="ST03-015")
    return at_position(alice, side(["ST01-004"], hand=["ST06-009"], burst="ST06-015"), **looks)


def showing(driver):
    return [player for player, names in SECRETS.items() if any(name in driver.text for name in names)]


def twin(live, seed):
    """A game at the same decision, with every hidden card dealt afresh."""
    other = LiveGame.start(live.setup, save=False)
    other._game, other.events = live.view("table").sample(seed), list(live.events)
    return other


def test_games_that_differ_in_hidden_cards_give_the_same_table():
    dice, compared = Random(0), set()

    def wanted(live):
        return dice.random() < (0.04 if live.prompt.kind in ("main", "attack", "flash") else 0.25)

    for live in (live for seed in range(6) for live in reaching(wanted, seed)):
        size = dice.choice([SMALL, SMALL, LARGE])
        one, two = (Driver(TableScreen(twin(live, deal)), size=size) for deal in (1, 2))
        for key in [*dice.choices([*"12.,/", "down", "tab", "escape"], k=2), "escape", "enter", "0", "0"]:
            if one.stopped:
                break
            public = [[event.seen_by("table") for event in live_of(each).events] for each in (one, two)]
            if public[0] != public[1] or one.shell.screens[0].table.mode.viewer != "table":
                break  # a card was revealed, or a hand opened
            assert one.frame == two.frame
            compared.add(mode(one))
            one.press(key), two.press(key)
    assert {"Gate", "SharedFlash", "SharedOffer", "AttackStep", "Blocking", "ChooseTargets"} <= compared


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_hand_opens_only_straight_after_its_gate(size):
    dice, driver, openings = Random(1), duel(size=size), 0
    keys = ["tab"] * 4 + ["escape"] * 2 + [*"12?,/.", "backspace", "left"]
    driver.press("0")
    for _ in range(160):
        before, was, at_table = driver.text, showing(driver), len(driver.shell.screens) == 1
        driver.press(key := dice.choice(keys) if at_table else "escape")
        assert len(showing(driver)) <= 1
        if showing(driver) and showing(driver) != was and "cards in sight" not in before + driver.text:
            assert key == "tab" and f"{'Bob' if showing(driver) == [1] else 'Alice'}, look away" in before
            assert "HAND IS SHOWING" in driver.text
            openings += 1
    assert openings > 5


def test_a_game_starts_and_resumes_behind_a_gate():
    driver = new_game(save=True)
    assert "Bob, look away" in driver.text
    driver.press("tab", "enter", "tab", "enter", "tab")
    path = live_of(driver).path
    driver.shell.close_all()
    resumed = Driver(TableScreen(resume(path)))
    assert "Bob, look away" in resumed.text and "SHOWING" not in resumed.text
    resumed.shell.close_all()


def test_ending_the_main_step_hides_the_hand():
    driver = duel()
    assert showing(driver) == [1]
    driver.press("0", "enter")
    assert (kind(driver), showing(driver)) == ("attack", [])


def test_either_player_can_look_at_a_block_and_it_decides_nothing():
    driver = duel()
    driver.press("0", "enter", "1", "enter", "enter")
    before = driver.text
    for keys, player in ((["tab", "tab"], 2), (["tab", "1", "tab"], 1)):
        driver.press(*keys)
        assert showing(driver) == [player]
        assert driver.press("0", "enter", "tab") == before


def test_one_flash_prompt_serves_both():
    driver = duel()
    driver.press("0", "enter", "1", "enter")
    assert all(
        keys in driver.lines[-1] for keys in ("Enter both pass", "2 Bob acts", "1 Bob passes, Alice acts")
    )
    assert "Alice, look away" in driver.press("2")
    assert "nothing to play" in driver.press("tab")
    driver.press("0")  # the bluff
    assert "Enter pass" in driver.lines[-1] and showing(driver) == []
    driver.press("enter")
    assert kind(driver) == "block"


def test_a_burst_is_asked_about_even_if_it_is_not_due():
    driver = duel()
    driver.press("0", "enter", "1", "enter", "enter", "0")
    assert "0 leave it" in driver.press("enter") and showing(driver) == []
    assert "has not happened" in driver.press("tab", "tab")


def test_typeahead_is_dropped_when_the_question_changes():
    driver = at_position(side(hand=["ST01-004"]))
    drops = driver.drops
    driver.press("1", "enter")
    assert driver.drops == drops
    driver.press("0")
    assert driver.drops == drops + 1


@pytest.mark.parametrize("keys", [[], ["1"], ["."], ["0", "enter", "tab", "tab"]])
def test_suspending_hides_everything(keys):
    driver = duel()
    driver.press(*keys)
    assert showing(driver) == [1]
    for screen in list(driver.shell.screens):
        screen.conceal()
    driver.redraw()
    assert showing(driver) == []
