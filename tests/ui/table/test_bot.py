"""Against a bot, and watching two."""

from battlespirits.bots.bot import Bot
from battlespirits.ui.settings import SECONDS_PER_MOVE, Settings
from battlespirits.ui.table import bot
from tests.ui.table.seat import areas, at_position, kind, live_of, mode, new_game, side

CAPTAIN, LANDMINE, BRONTECH = "ST01-011", "ST01-015", "ST03-007"


def attacking(alice, bob, **looks):
    driver = at_position(alice, bob, against="normal", stops="always", **looks)
    driver.press("0", *["enter"] * bool(alice.get("hand")), "1", "enter")
    return driver


def test_the_hand_is_always_shown_and_empty_windows_pass():
    driver = attacking(side([CAPTAIN], hand=["ST01-004"]), side())
    assert (kind(driver), areas(driver, 2)["life"]) == ("attack", 4)
    assert "Raineedle" in driver.text


def test_one_key_passes_the_turns_windows_but_no_block():
    driver = attacking(side([CAPTAIN] * 3, hand=[LANDMINE]), side(life=9))
    assert kind(driver) == "flash"
    driver.press(" ", "2", "enter")
    assert (kind(driver), areas(driver, 2)["life"]) == ("attack", 7)

    driver = at_position(
        side(["ST01-004"], life=1, hand=[LANDMINE]), side([BRONTECH] * 2), against="normal", stops="always"
    )
    driver.press("0", "enter", "0")
    assert kind(driver) == "flash"  # the key is pressed in the bot's turn
    driver.press(" ")
    assert kind(driver) == "block"


def test_passing_stops_when_the_bot_acts():
    driver = attacking(side([CAPTAIN] * 2, hand=[LANDMINE]), side(life=1, hand=["ST05-006"]), stepwise=True)
    driver.press(" ")
    assert "Passing this turn" in driver.text
    driver.settle()
    assert areas(driver, 2)["field"] and kind(driver) == "flash"


def test_a_bot_with_nothing_to_use_takes_as_long_and_thinks_too(monkeypatch):
    real, thought = bot.make_bot, []
    monkeypatch.setattr(bot, "make_bot", lambda *args: thought.append(real(*args)) or thought[-1])
    pauses = []
    for hand in ([LANDMINE], [BRONTECH]):
        driver = attacking(side([CAPTAIN]), side(hand=hand), stepwise=True)
        pauses.append((driver.text, [driver.step(), driver.step()]))
    assert pauses[0] == pauses[1] and pauses[0][1][0] > 0
    assert len(thought) == 1 and isinstance(thought[0], Bot)


def test_moves_come_one_at_a_time_at_a_pace_that_is_kept():
    driver = new_game(whos=("normal", "easy"), stepwise=True)
    assert (driver.step(), driver.step()) == (SECONDS_PER_MOVE["normal"], 0)
    assert live_of(driver).view("table").moves == 1
    assert "Bot pace: Fast" in driver.press("]")
    driver.step(), driver.step()
    assert driver.step() == SECONDS_PER_MOVE["fast"] and Settings.load().pace == "fast"


def test_the_bot_waits_for_a_pause_a_page_and_a_closed_table():
    for key, again in ((" ", " "), ("?", "escape")):
        driver = new_game(whos=("normal", "easy"), stepwise=True)
        driver.press(key)
        driver.settle()
        assert live_of(driver).view("table").moves == 0
        driver.press(again)
        if key == "?":
            driver.step()
        assert live_of(driver).view("table").moves == 1
    live = live_of(driver)
    driver.press("escape", "2")
    while driver.pending:
        driver.step()
    assert driver.stopped and live.view("table").moves == 1


def test_two_bots_can_be_watched_to_the_end_with_both_hands():
    driver = new_game(whos=("easy", "random"), stepwise=True)
    name = live_of(driver).faces[areas(driver, 2)["hand"][0]].name.split()[-1]
    assert name not in driver.text and name in driver.press("tab")
    driver.settle()
    assert mode(driver) == "Ending"


def test_a_hint_for_a_choice_names_the_card_that_asks_and_gives_its_reason():
    driver = at_position(side(reserve=7, hand=["ST01-001"]), side([CAPTAIN, "ST01-004"]), against="normal")
    assert "Hint: Nebula Dragon Andromeda: Choose" in driver.press("1", "enter", "!")
    assert "This destroys" in driver.prose


def test_a_hint_can_be_followed():
    driver = at_position(side([CAPTAIN]), side(life=1), against="normal")
    assert "Hint: Attack with Dragron Captain" in driver.press("0", "!")
    assert "Alice wins!" in driver.press("enter")
