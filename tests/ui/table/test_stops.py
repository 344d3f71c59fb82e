"""Where a game against a bot stops, attacking with all, and the recap of what went by."""

import pytest

from battlespirits.engine.events import Event
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from battlespirits.ui.settings import Settings
from battlespirits.ui.table.recap import ROWS, recap
from tests.ui.table.seat import areas, at_position, kind, live_of, mode, side

RAINEEDLE, CAPTAIN, DRAGOON, BRONTECH = "ST01-004", "ST01-011", "ST01-006", "ST03-007"
MORE_BP, DREAM_BOMB, LEAFWOLF = "ST01-014", "ST03-015", "ST05-006"


def to_attack(alice, bob, against="normal", **looks):
    driver = at_position(alice, bob, against=against, **looks)
    driver.press("0")
    if mode(driver) == "Confirm":
        driver.press("enter")
    return driver


def turn(driver):
    return live_of(driver).whole_board()["turn"]


def attacks(driver):
    return sum(event.kind == "attacked" and event.player == 1 for event in live_of(driver).events)


@pytest.mark.parametrize(
    ("alice", "bob", "stopping"),
    [
        (side([CAPTAIN] * 2, hand=[MORE_BP]), side(), ["always"]),  # nothing to be compared with
        (
            side([CAPTAIN, (BRONTECH, 2)], hand=[MORE_BP], reserve=1),
            side(),
            ["always"],
        ),  # paid from the field
        (side([CAPTAIN, (BRONTECH, 4)], hand=[MORE_BP], reserve=1), side(), ["always"]),
        (side([DRAGOON, CAPTAIN]), side(), ["always"]),  # Awaken
        (side([CAPTAIN] * 2, hand=[DREAM_BOMB], reserve=6), side(), ["always"]),  # no target
        (side([CAPTAIN] * 2, hand=[DREAM_BOMB], reserve=6), side([RAINEEDLE]), ["always", "useful"]),
        (side([CAPTAIN] * 2, hand=[LEAFWOLF]), side(), ["always", "useful"]),  # Swift
    ],
)
def test_which_settings_stop_in_ones_own_attack(alice, bob, stopping):
    for stops in ("always", "useful", "defending"):
        driver = to_attack(alice, bob, stops=stops)
        driver.press("1", "enter")
        assert kind(driver) == ("flash" if stops in stopping else "attack"), stops


@pytest.mark.parametrize(("blocker", "stops"), [(RAINEEDLE, False), (CAPTAIN, True), (BRONTECH, True)])
def test_more_bp_is_offered_after_the_block_unless_the_battle_is_won(blocker, stops):
    driver = to_attack(side([CAPTAIN] * 2, hand=[MORE_BP]), side([blocker], life=1))
    driver.press("1", "enter")
    assert any(event.kind == "blocked" for event in live_of(driver).events)
    assert kind(driver) == ("flash" if stops else "attack")


@pytest.mark.parametrize("stops", ["useful", "defending"])
def test_a_defence_that_could_matter_is_always_asked(stops):
    driver = to_attack(side(life=1, hand=[DREAM_BOMB], reserve=6), side([RAINEEDLE]), stops=stops)
    driver.press("0")
    assert (kind(driver), turn(driver)) == ("flash", 6)


def test_hits_that_cannot_be_blocked_need_no_key():
    driver = to_attack(side(life=2), side([BRONTECH] * 2), stops="always")
    driver.press("0")
    assert kind(driver) == "block"
    driver = to_attack(side(life=2), side([BRONTECH] * 2))
    driver.press("0")
    assert mode(driver) == "Ending"


def test_the_turn_ends_by_itself_after_the_last_attacker_but_not_before_any():
    assert kind(to_attack(side(), side())) == "attack"
    driver = to_attack(side([CAPTAIN]), side())
    driver.press("1", "enter")
    assert (kind(driver), turn(driver)) == ("main", 7)


def test_between_two_people_nothing_more_is_left_out():
    driver = to_attack(side([CAPTAIN]), side(), "human")
    driver.press("1", "enter")
    assert kind(driver) == "block"


def test_the_games_menu_changes_the_stops_for_good():
    driver = at_position(against="normal")
    driver.press("escape")
    assert "Stop to ask: Not in my attacks" in driver.click("Stop to ask: If it matters")
    assert Settings.load().stops == "defending"


def test_moving_cores_counts_as_playing():
    driver = at_position(side([CAPTAIN], hand=[RAINEEDLE]))
    driver.press("<", "1", "right", "enter", "0")
    assert kind(driver) == "attack"


def test_attacking_with_all_takes_two_keys():
    driver = to_attack(side([CAPTAIN, (RAINEEDLE, 1, True), BRONTECH, CAPTAIN], hand=[LEAFWOLF]), side())
    assert "Attack with all 3" in driver.press("*") and not attacks(driver)
    driver.press("enter")
    assert (areas(driver, 2)["life"], turn(driver)) == (2, 7)


@pytest.mark.parametrize(
    "bob", [side([RAINEEDLE], life=1), side(life=1, hand=[LEAFWOLF])], ids=["a block", "a flash"]
)
def test_attacking_with_all_stops_when_the_bot_does_anything(bob):
    driver = to_attack(side([BRONTECH] * 3), bob)
    driver.press("*", "enter")
    assert (attacks(driver), kind(driver)) == (1, "attack")


def test_attacking_with_all_asks_a_person_each_time_and_stops_at_their_block():
    driver = to_attack(side([BRONTECH] * 3), side([RAINEEDLE]), "human")
    driver.press("*", "enter", "0")
    assert (attacks(driver), kind(driver)) == (2, "block")
    driver.press("1", "enter")
    assert (attacks(driver), kind(driver)) == (2, "attack")


def test_attacking_with_all_can_be_called_off():
    driver = to_attack(side([BRONTECH] * 3), side(), stepwise=True)
    assert "Attacking with all." in driver.press("*", "enter")
    driver.press(" ")
    driver.settle()
    assert (attacks(driver), kind(driver)) == (1, "attack")


def test_a_turn_begins_with_what_the_bot_did_until_the_first_move():
    bob = side([BRONTECH] * 2, hand=[RAINEEDLE], deck=[RAINEEDLE] * 20, reserve=9, life=9)
    driver = to_attack(side(deck=[CAPTAIN] * 20), bob)
    driver.press("0")
    told = driver.prose.partition("Meanwhile: ")[2]
    hits = 5 - areas(driver)["life"]
    assert hits > 1 and told.startswith(
        f"Bob played Raineedle x2; attacked {hits} times. You lost {hits} life. You drew Dragron Captain."
    )
    assert "Meanwhile" not in driver.press("1", "enter")


def test_against_a_bot_the_log_names_ones_own_draw_and_between_two_people_it_does_not():
    for against, drawn in (("normal", "Dragron Captain"), ("human", "a card")):
        driver = at_position(side(deck=[CAPTAIN] * 20), side(deck=["ST01-001"] * 20), against=against)
        while turn(driver) < 7:
            driver.press("tab" if mode(driver) == "Gate" else "0")
        assert "Andromeda" not in driver.text and ("You drew" in driver.text) == (against == "normal")
        log = driver.press("/")
        assert f"Alice draws {drawn}." in log and "Bob draws a card." in log


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_long_turn_is_counted_rather_than_cut_off(lang):
    numbers = list(faces())[:12]
    events = [
        Event(kind, 1 + place % 2, (number,))
        for kind in ("summoned", "destroyed")
        for place, number in enumerate(numbers)
    ]
    events += [Event("life_lost", 1, amount=3), Event("drew", 1, (CAPTAIN,))]
    lines = recap(events, Words(lang, faces(), {}), 1, 80)
    told = " ".join(line.plain.strip() for line in lines)
    assert len(lines) <= ROWS and "…" not in told
    assert ("You lost 3 life, 6 cards." if lang == "en" else "你失去了3点生命、6张牌。") in told
