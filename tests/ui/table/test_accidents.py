"""Nothing is decided by a doubled key, a held key, a strange key or a careless default."""

import pytest

from tests.ui.driver import Fingers, Program, needs_pty
from tests.ui.table.seat import areas, at_position, kind, live_of, mode, side

RAINEEDLE, CAPTAIN, LANDMINE, BRONTECH = "ST01-004", "ST01-011", "ST01-015", "ST03-007"
DELAYS = [0.2, 0.5, 0.66, 1.0]  # before a held key repeats, on common systems


def before_an_attack():
    """Both have cards in hand, so the window is asked. Alice's cursor is on her spirit."""
    driver = at_position(side([CAPTAIN], hand=[LANDMINE]), side([BRONTECH], hand=[LANDMINE]))
    driver.press("0", "enter", "1")
    return driver


@pytest.mark.parametrize("against", ["human", "normal"])
def test_a_doubled_zero_ends_one_step(against):
    driver = at_position(side(), against=against)
    assert "A doubled key was ignored" in Fingers(driver).type("0", "0", apart=0.12)
    assert (kind(driver), live_of(driver).can_undo) == ("attack", True)


def test_a_second_zero_that_is_meant_counts():
    driver = at_position(side())
    Fingers(driver).type("0", "0", apart=0.4)
    assert live_of(driver).whole_board()["turn"] == 6


@pytest.mark.parametrize("delay", DELAYS)
def test_a_held_enter_attacks_and_does_no_more(delay):
    driver = before_an_attack()
    Fingers(driver).hold("enter", delay)
    assert mode(driver) == "SharedFlash"


@pytest.mark.parametrize("apart", [0.033, 0.09])
@pytest.mark.parametrize("delay", DELAYS)
def test_a_held_enter_does_not_block_for_the_defender(delay, apart):
    driver = before_an_attack()
    driver.press("enter")
    Fingers(driver).hold("enter", delay, apart)
    assert kind(driver) == "block" and driver.top.table.mode.chosen is None


def test_the_other_player_gets_longer():
    driver = before_an_attack()
    Fingers(driver).type("enter", "enter", apart=0.45)
    assert mode(driver) == "SharedFlash"
    Fingers(driver).type("enter", apart=0)
    assert kind(driver) == "block"


def test_a_doubled_enter_neither_skips_a_preview_nor_confirms_a_loss():
    driver = at_position(side([BRONTECH], reserve=3, hand=[CAPTAIN]))
    fingers = Fingers(driver)
    for reached in ("Payment", "Confirm"):
        fingers.type("enter", "enter", apart=0.1)
        assert mode(driver) == reached


def test_a_doubled_tab_does_not_open_the_hand():
    driver = before_an_attack()
    assert "look away" in Fingers(driver).type("tab", "tab", apart=0.1)


def test_a_key_held_through_the_bots_turn_answers_nothing():
    driver = at_position(side([RAINEEDLE], life=1), side([BRONTECH] * 2), against="normal")
    driver.press("0")
    Fingers(driver).hold("0", 0.5)
    assert (kind(driver), areas(driver)["life"]) == ("block", 1)


def test_quick_play_and_keys_that_are_meant_to_repeat_stay_quick():
    driver = at_position(side(reserve=12, hand=[RAINEEDLE] * 3))
    Fingers(driver).type(*["1", "enter"] * 3, "<", "1", *"+++", apart=0.02)
    assert [card["cores"] for card in areas(driver)["field"]] == [4, 1, 1]


def test_ending_the_turn_without_a_free_attack_asks_first():
    driver = at_position(side([CAPTAIN] * 2))
    assert "You have not attacked" in driver.press("0", "0")
    driver.press("0", "escape", "1", "enter", "0")
    assert kind(driver) == "attack"
    driver.press("0")
    assert live_of(driver).whole_board()["turn"] == 6


def test_holding_back_from_stronger_blockers_is_not_questioned():
    driver = at_position(side([CAPTAIN]), side([BRONTECH]))
    driver.press("0", "0")
    assert live_of(driver).whole_board()["turn"] == 6


def test_against_a_bot_only_a_safe_fighter_is_preselected():
    driver = at_position(side([RAINEEDLE, BRONTECH]), side([CAPTAIN]), against="normal")
    assert "Attack with Brontech" in driver.press("0")
    driver = at_position(side([RAINEEDLE]), side([CAPTAIN]), against="normal")
    assert "Pick a spirit" in driver.press("0")
    driver = at_position(side([RAINEEDLE, BRONTECH], life=1), side([CAPTAIN] * 3), against="normal")
    text = driver.press("0", "0", "enter")
    assert "5000 against 3000 BP: the attacker is destroyed" in text and "you lose the game" in text


@pytest.mark.parametrize("zero", ["\x1bOp", "\x1b[57399u", "\x1b[48;129u"], ids=ascii)
def test_the_keypads_zero_is_zero(zero):
    driver = at_position(side())
    Fingers(driver).type(zero, apart=0)
    assert kind(driver) == "attack"


def test_an_unknown_sequence_does_nothing():
    driver = at_position(side(hand=[RAINEEDLE]))
    before = driver.text
    assert Fingers(driver).type("\x1b[1;10z", "\x1bOz", "\x1b0", "\x1b[?1;2c", apart=1) == before


def test_set_is_preselected_where_use_would_do_nothing():
    driver = at_position(side(hand=["ST03-015"], reserve=6))
    assert "(does nothing now) Use Dream Bomb" in driver.press("1")
    driver.press("enter")
    assert areas(driver)["burst"] == "ST03-015"

    driver = at_position(side(hand=["ST03-015"], reserve=6), side([RAINEEDLE]))
    driver.press("1", "enter")
    assert mode(driver) == "Payment"


def test_exhausting_starts_on_a_spirit_that_is_refreshed():
    driver = at_position(side(hand=["ST05-015"], reserve=6), side([(BRONTECH, 1, True), CAPTAIN, RAINEEDLE]))
    driver.press("1", "enter")
    assert kind(driver) == "targets" and "do nothing" not in driver.text
    assert "It would do nothing to this card" in driver.press("up")
    driver.press("down", "enter")
    assert [card["exhausted"] for card in areas(driver, 2)["field"]] == [True, True, False]


def test_each_area_has_a_key_and_the_digits_say_which_they_serve():
    driver = at_position(side([CAPTAIN, BRONTECH], hand=[RAINEEDLE] * 3), side([BRONTECH]))
    for key, served in ((">", "1 their field"), ("<", "1-2 your field"), (";", "1-3 hand")):
        driver.press(key)
        assert driver.lines[-1].lstrip().startswith(served)
    driver.press("<", "1", "right", ";", "1", "enter")  # straight from the cores to the hand
    assert [card["cores"] for card in areas(driver)["field"]] == [2, 1, 1]


@needs_pty
def test_in_the_real_program(tmp_path):
    args = "play --deck1 ST01 --deck2 ST03 --name1 Alice --name2 Bob --first 1 --seed 1 --p2 human"
    with Program(*args.split(), home=tmp_path) as program:
        program.wait_for("Bob, look away")
        program.press("tab", "\x1bOM", "tab", "\x1b[57414u", "tab")  # the keypad's Enter keeps both hands
        program.wait_for("1-")
        program.send("\r" * 20)
        program.wait_for("A doubled key was ignored")
        assert "Alice summons" not in program.press("/")
