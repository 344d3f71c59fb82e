"""Each kind of decision, answered by keys, with the answers that no option lists."""

import pytest

from tests.ui.table.seat import (
    LARGE,
    SMALL,
    areas,
    at_position,
    cores,
    crowded,
    kind,
    live_of,
    mode,
    new_game,
    side,
)

RAINEEDLE, CAPTAIN, ANDROMEDA, DRAGOON = "ST01-004", "ST01-011", "ST01-001", "ST01-006"
LANDMINE, CHARGED_DRAW, BRONTECH, LEAFWOLF = "ST01-015", "ST01-014", "ST03-007", "ST05-006"


def numbers(driver, player=1):
    return [card["card"] for card in areas(driver, player)["field"]]


def to_attack(driver):
    """End a main step in which nothing was played."""
    driver.press("0")
    if mode(driver) == "Confirm":
        driver.press("enter")
    return driver


def test_a_default_summon_takes_two_keys():
    driver = at_position(side([RAINEEDLE], reserve=6, hand=[RAINEEDLE, CAPTAIN]))
    assert "Cost 3 - 1 = 2, place 1: level 1, 3000 BP; reserve 6 to 3" in driver.press("2")
    driver.press("enter")
    assert numbers(driver) == [RAINEEDLE, CAPTAIN]


def test_an_unblocked_attack_takes_four_keys():
    driver = to_attack(at_position(side([CAPTAIN], hand=[LANDMINE]), side([BRONTECH], hand=[LANDMINE])))
    driver.press("1", "enter", "enter", "0")
    assert (areas(driver, 2)["life"], kind(driver)) == (4, "attack")


def test_the_mulligan():
    driver = new_game()
    assert "You go first" in driver.press("tab")
    assert "You go second" in driver.press("0", "tab")
    driver.press("enter")
    assert [len(areas(driver, player)["hand"]) for player in (1, 2)] == [4 + 1, 5]  # she has drawn


@pytest.mark.parametrize(
    ("keys", "placed", "soul"),
    [
        (["right"], 2, "reserve"),
        (["right", "right", "right"], 4, "reserve"),
        (["right", "right", "left"], 2, "reserve"),
        (["+", "=", "+", "-"], 3, "reserve"),
        (["-", "left"], 1, "reserve"),
        (["*"], 1, f"p1:{CAPTAIN}"),
        (["*", "right"], 2, f"p1:{CAPTAIN}"),
        (["*", "*"], 1, "spent"),
        (["*", "*", "*"], 1, "reserve"),
    ],
)
def test_the_preview_changes_the_level_and_the_soul_core(keys, placed, soul):
    driver = at_position(side(reserve=8, hand=[CAPTAIN]))
    driver.press("1", *keys, "enter")
    assert (cores(driver), areas(driver)["soul"], areas(driver)["spent"]) == ([placed], soul, 3)


def test_a_level_out_of_reach_is_refused():
    driver = at_position(side(hand=[CAPTAIN]))
    assert "too few cores" in driver.press("1", "right")
    driver.press("enter")
    assert cores(driver) == [1]


def test_each_core_of_a_payment_can_come_from_anywhere():
    driver = at_position(side([(BRONTECH, 2), (LEAFWOLF, 3)], reserve=8, hand=[CAPTAIN]))
    driver.press("1", " ", "down", "down", "+")  # pay one from Brontech
    driver.press(
        "down", "right", "+", "+", "up", "up", "up", "-"
    )  # place two from Leafwolf, none from reserve
    driver.press("enter")
    assert (cores(driver), areas(driver)["reserve"]) == ([1, 1, 2], 6)


def test_a_loss_is_marked_named_and_asked_about():
    driver = at_position(side([BRONTECH], reserve=3, hand=[CAPTAIN]))
    assert "1!R Dragron Captain" in driver.text
    assert "Brontech is lost. Go ahead?" in driver.press("1", "enter")
    driver.press("escape")
    assert numbers(driver) == [BRONTECH]
    driver.press("enter", "enter")
    assert numbers(driver) == [CAPTAIN]


def test_an_unplayable_card_stays_listed_with_its_reason():
    driver = at_position(side(hand=[RAINEEDLE, ANDROMEDA]))
    text = driver.press("2")
    assert "2-R Nebula Dragon Andromeda" in text and "needs more cores: 7 in all" in text


def test_a_magic_card_asks_which_effect():
    driver = at_position(side([CAPTAIN], reserve=9, hand=[CHARGED_DRAW] * 2))
    driver.press("1", "2", "enter")
    assert areas(driver)["field"][0]["bp"] == 5000
    driver.press("1", "1", "enter")
    assert areas(driver)["hand"] == [RAINEEDLE] * 2


def test_a_burst_card_asks_use_or_set():
    driver = at_position(side(reserve=1, hand=[LANDMINE], burst="ST01-016"))
    text = driver.press("1")
    assert "x Landmine needs more cores" in text and "Fire Wall goes to the trash" in text
    driver.press("2")
    assert areas(driver)["burst"] == LANDMINE


def test_ending_an_idle_main_step_asks_first():
    driver = at_position(side(hand=[RAINEEDLE] * 2))
    assert "played nothing" in driver.press("0")
    driver.press("escape", "1", "enter", "0")
    assert kind(driver) == "attack"


@pytest.mark.parametrize(
    ("keys", "held", "soul"),
    [
        (["right"], [2, 3], "reserve"),
        (["right", "right"], [4, 3], f"p1:{CAPTAIN}"),
        (["right", "right", "left"], [2, 3], f"p1:{CAPTAIN}"),
        (["+", "+", "-"], [2, 3], "reserve"),
        (["*"], [2, 3], f"p1:{CAPTAIN}"),
        (["*", "-", "*"], [1, 3], "reserve"),  # an ordinary core takes its place
        (["2", "left"], [1, 1], "reserve"),
        (["left", "-", "escape"], [1, 3], "reserve"),
        (["-", "enter"], [3], "reserve"),
        ([" ", "down", "down", "+", "+", "enter", "enter"], [3, 1], "reserve"),
    ],
)
def test_editing_cores(keys, held, soul):
    driver = at_position(side([CAPTAIN, (BRONTECH, 3)], reserve=3))
    driver.press("enter", *keys)
    assert (cores(driver), areas(driver)["soul"]) == (held, soul)


def test_a_short_reserve_leads_to_the_field():
    driver = at_position(side([CAPTAIN, (BRONTECH, 2)], reserve=0, spent=1, soul="spent"))
    assert "1 core short" in driver.press("1", "right")
    driver.press("+", "enter")
    assert cores(driver) == [2, 1]


def test_a_target_says_why_another_cannot_be_chosen():
    driver = at_position(side(reserve=7, hand=[ANDROMEDA]), side(["ST03-002", RAINEEDLE, LEAFWOLF]))
    assert "Nebula Dragon Andromeda: choose a card to destroy" in driver.press("1", "enter")
    assert "Greygarmr has Armor" in driver.press("1")
    driver.press("enter", "3", "enter")
    assert numbers(driver, 2) == ["ST03-002", RAINEEDLE]


def test_several_targets_under_a_cost_limit():
    driver = at_position(side(reserve=5, hand=["ST06-014"]), side([RAINEEDLE, CAPTAIN, LEAFWOLF]))
    assert "costing 4 of 5" in driver.press("1", "1", "enter", "1", "2")
    assert "add up to 6" in driver.press("3")
    driver.press("1", "3", "enter")
    assert numbers(driver, 2) == [RAINEEDLE]


def test_an_amount_and_which_cores():
    bob = side([(BRONTECH, 4, True)], soul=f"p2:{BRONTECH}")
    driver = at_position(side(hand=["ST02-015"]), bob)
    driver.press("1", "1", "enter")
    assert kind(driver) == "amount"
    driver.press("2")
    assert kind(driver) == "cores" and "SHOWING" not in driver.text
    driver.press("2")
    assert (cores(driver, 2), areas(driver, 2)["soul"]) == ([2], "reserve")


def test_cards_go_back_in_any_order():
    top = [RAINEEDLE, CAPTAIN, BRONTECH, LEAFWOLF]
    driver = at_position(side(reserve=5, hand=["ST04-009"], deck=[*top, DRAGOON]))
    assert "none of these cards can be taken" in driver.press("1", "enter")
    driver.press("enter", "4", "1", "2", "1", "3", "1", "enter")
    assert areas(driver)["deck"] == [DRAGOON, LEAFWOLF, CAPTAIN, BRONTECH, RAINEEDLE]


def test_a_card_from_the_trash():
    driver = at_position(side(reserve=5, hand=["ST01-008"], trash=[RAINEEDLE, BRONTECH, CAPTAIN]))
    driver.press("1", "enter", "2", "enter")
    assert areas(driver)["hand"] == [CAPTAIN]


def test_triggers_are_ordered_and_a_may_is_declined():
    driver = to_attack(at_position(side([("ST06-001", 3), ("ST06-012", 0)])))
    driver.press("1", "enter")
    assert kind(driver) == "trigger"
    driver.press("2")
    assert (kind(driver), len(areas(driver, 2)["deck"])) == ("may", 20)  # Raid before Crush
    assert "exhaust a nexus of yours to refresh it" in "".join(driver.lines[-5:])
    driver.press("0")
    assert (areas(driver)["field"][0]["exhausted"], len(areas(driver, 2)["deck"])) == (True, 16)


def test_awaken_takes_cores_from_several_spirits():
    driver = to_attack(
        at_position(side([DRAGOON, (BRONTECH, 2), (LEAFWOLF, 3)]), against="normal", stops="always")
    )
    driver.press("1", "enter", "enter", "down", "+", "+", "enter")
    assert cores(driver) == [4, 1, 1]


def test_swift_in_the_opponents_turn():
    driver = to_attack(at_position(side([RAINEEDLE]), side(hand=[BRONTECH, LEAFWOLF])))
    driver.press("1", "enter", "2", "tab", "2", "enter")
    assert numbers(driver, 2) == [LEAFWOLF] and "SHOWING" not in driver.text


def test_a_block_shows_each_result_and_enter_does_not_take_the_hit():
    driver = to_attack(at_position(side([CAPTAIN]), side([BRONTECH, CAPTAIN, RAINEEDLE])))
    text = driver.press("1", "enter")
    assert all(result in text for result in ("wins", "both die", "loses", "life drops to 4"))
    driver.press("enter")
    assert kind(driver) == "block"
    driver.press("2", "enter")
    assert (numbers(driver), numbers(driver, 2)) == ([], [BRONTECH, RAINEEDLE])


def test_a_burst_and_its_paid_effect():
    driver = to_attack(at_position(side([CAPTAIN]), side(reserve=5, burst="ST03-015")))
    driver.press("1", "enter", "0", "enter")
    assert kind(driver) == "burst"
    assert "Dream Bomb" in driver.press("tab", "tab")
    driver.press("1")
    assert kind(driver) == "burst_cost"
    driver.press("*", "enter")
    assert (areas(driver)["hand"], areas(driver, 2)["soul"]) == ([CAPTAIN], "spent")


def test_an_effect_summons_from_the_hand():
    driver = at_position(side(reserve=7, hand=["ST04-012", CAPTAIN, "ST04-007"]))
    driver.press("1", "enter")
    assert kind(driver) == "summon"
    driver.press("2", "right", "enter")
    assert (numbers(driver), cores(driver)) == (["ST04-012", "ST04-007"], [0, 2])


def test_undo_stops_at_a_draw():
    driver = at_position(side(reserve=9, hand=[RAINEEDLE, CHARGED_DRAW]))
    driver.press("1", "enter", "backspace")
    assert numbers(driver) == [] and "summons" not in driver.text
    assert "Nothing to undo" in driver.press("2", "1", "enter", "backspace")


@pytest.mark.parametrize(("size", "along", "across"), [(SMALL, "down", "right"), (LARGE, "right", "up")])
def test_every_card_of_a_crowded_board_is_in_reach(size, along, across):
    driver = crowded(size=size)
    table, seen = driver.top.table, set()
    for area in ("row", "p2", "p1") if size == SMALL else ("row", "p1", "p2"):
        while table.mode.cursor.area != area:
            driver.press(across if area != "p1" or size == LARGE else "left")
        driver.press("home")
        for place in range(15):
            driver.press(*[along] * bool(place))
            card = table.mode.scene.at(table.mode.cursor)
            face = table.words.faces[card] if area == "row" else card.face
            assert face.name in driver.text and sum("►" in line for line in driver.lines[:-3]) >= 1
            seen.add(face.id)
    assert len(seen) == 45


def test_arrows_follow_the_two_columns_of_a_small_hand():
    driver = at_position(side([CAPTAIN], hand=[RAINEEDLE] * 5), side([BRONTECH]))
    path = [
        driver.press(key) and tuple(driver.top.table.mode.cursor) for key in ("right", "left", "left", "down")
    ]
    assert path == [("row", 3), ("row", 0), ("p1", 0), ("row", 0)]


def test_the_last_cards_of_a_crowded_board_can_be_played():
    driver = crowded()
    driver.press("end", "enter", "2")
    assert areas(driver)["burst"] == "ST04-015"
    driver.press("0", "down", "end", "up", "up", "enter")
    assert live_of(driver).whole_board()["battle"]["attacker"] == "p1:ST02-002"


def test_magic_that_would_do_nothing_asks_first():
    driver = at_position(side(hand=["ST05-015"], reserve=5), side())
    assert "! It would do nothing now" in driver.press("1")
    assert "It would do nothing now. Go ahead?" in driver.press("enter")
    assert areas(driver, 1)["trash"] == []
    driver.press("enter")
    assert areas(driver, 1)["trash"] == ["ST05-015"]


def test_a_digit_that_names_no_card_says_so():
    assert "No card here has the number 9." in at_position(side(hand=[RAINEEDLE]), side()).press("9")
