"""The questions and states that the starters never bring, played by keys."""

import re

import pytest

from tests.ui.table.seat import LARGE, SMALL, areas, at_position, cores, kind, live_of, mode, side

TURBOREX, CAPTAIN, BOAR, RAINEEDLE = "BSS01-059", "ST01-011", "ST01-008", "ST01-004"
SUPSPRITE = "TOKEN-SUPSPRITE-SMALL"


def field(driver, player=1):
    return [card["card"] for card in areas(driver, player)["field"]]


def log(driver):
    return [line.plain for line in driver.shell.screens[0].table.news.whole()]


def ascending(**looks):
    alice = side([(CAPTAIN, 3), (BOAR, 1), RAINEEDLE], hand=[TURBOREX], reserve=6)
    return at_position(alice, **looks)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_ascend_is_chosen_in_the_preview_and_its_loss_is_confirmed(size):
    driver = ascending(size=size)
    assert "Ascend uses Dragron Captain (choice 1 of 2)" in driver.press("1")
    assert "Ascend uses Blazing Boar (choice 2 of 2)" in driver.press("down")
    assert "Blazing Boar is lost. Go ahead?" in driver.press("enter")
    driver.press("enter")
    assert field(driver) == [CAPTAIN, RAINEEDLE, TURBOREX]
    assert "Given up for Ascend: Alice's Blazing Boar." in log(driver)


def test_the_cores_that_ascend_frees_can_raise_the_level():
    driver = ascending()
    assert "level 2, 8000 BP" in driver.press("1", "right")
    assert "place 3" in driver.press(" ") and "Dragron Captain" in driver.text
    driver.press("enter", "enter")
    assert (field(driver), cores(driver)) == ([BOAR, RAINEEDLE, TURBOREX], [1, 1, 3])


def test_a_reduction_can_be_declined():
    driver = at_position(side(hand=["BSS01-083"], trash=["ST04-004", "ST04-005", "ST04-006"], reserve=10))
    assert "0 price" in driver.press("1") and "Cost 8 - " in driver.text
    assert "Cost 8, place 1" in driver.press("0")
    driver.press("enter")
    assert areas(driver)["spent"] == 8


def test_a_field_cards_flash_effect_is_marked_and_used():
    driver = at_position(side([RAINEEDLE, ("BSS02-100", 3)]), against="easy", stops="always")
    driver.press("0", "1", "enter")
    assert kind(driver) == "flash" and "It has an effect that you can use now" in driver.text
    assert "destroy this nexus" in driver.press("enter")
    driver.press("enter")
    if mode(driver) == "Confirm":
        driver.press("enter")
    assert field(driver) == [RAINEEDLE] and len(areas(driver)["hand"]) == 2
    assert "Alice uses an effect of Meteorite Impact Zone." in log(driver)


def test_a_tokens_cores_are_previewed_and_it_is_marked():
    driver = at_position(side(hand=["BSS06-107"], reserve=5))
    driver.press("1", "1", "enter")
    assert "which cores go on the token?" in driver.text and "place 1: level 1" in driver.text
    driver.press("0")
    assert kind(driver) == "summon"
    driver.press("enter")
    assert field(driver) == [SUPSPRITE] and re.search(r"Supsprite +T(oken|kn) L1", driver.text)


def test_a_mode_is_told_by_what_it_does():
    driver = at_position(side(hand=["BSS05-051"], reserve=6))
    driver.press("1", "enter")
    assert "1 This spirit gains Luster" in driver.text and "2 This spirit gains Blessed" in driver.text
    driver.press("2")
    assert areas(driver)["field"][0]["keywords"] == ["blessed"]


def test_a_link_offer_says_which_copy_lends():
    driver = at_position(side(["ST01-003", "BSS06-049", "BSS06-049"]))
    driver.press("0", "enter", "1", "enter")
    assert "Yakmobile: exhaust it to link it" in driver.text
    assert "Yakmobile #2: exhaust it to link it" in driver.press("0")
    driver.press("1")
    assert "Alice links Yakmobile #2 to Imperial Thunder Dragon Siegwurm: now 7000 BP." in log(driver)
    cards = driver.shell.screens[0].table.mode.scene.fields["p1"]
    assert ["linked" in card.badges for card in cards] == [True, False, True]


def test_a_spirit_that_must_attack_keeps_the_step_open():
    driver = at_position(side(["ST07-005"]))
    driver.press("0")
    assert "has to" in driver.text and "end turn" not in driver.lines[-1]
    assert "must attack before the step can end" in driver.press("0") and kind(driver) == "attack"


def test_a_total_of_bp_is_counted_and_kept_to():
    bob = side([("ST01-003", 1), ("ST01-003", 1), ("ST01-003", 1)])
    driver = at_position(side([("BSS01-001", 3)]), bob)
    driver.press("0", "1", "enter")
    assert "Picked 2, with 8000 BP of 10000." in driver.press("1", "2")
    assert "Their BP adds up to 12000, and the limit is 10000." in driver.press("3")
    driver.press("enter")
    assert field(driver, 2) == ["ST01-003"]


def test_the_rest_of_an_order_is_accepted_with_one_key():
    top = [RAINEEDLE, CAPTAIN, BOAR]
    driver = at_position(side(hand=["BSS01-076"], field=["ST04-006"] * 2, deck=[*top, "ST01-005"], reserve=9))
    driver.press("1", "enter")
    assert kind(driver) == "order" and "* as they lie" in driver.text
    driver.press("3", "*")
    assert areas(driver)["deck"] == ["ST01-005", BOAR, RAINEEDLE, CAPTAIN]


def test_the_log_names_the_field_cores_that_paid_and_which_copy_gave_them():
    driver = at_position(side([RAINEEDLE, (RAINEEDLE, 2)], hand=[CAPTAIN], reserve=1))
    live_of(driver).play(f"play {CAPTAIN} pay p1:{RAINEEDLE}/2=1 with soul")
    driver.shell.screens[0].table.carry_on()
    assert "Alice takes 1 core off Raineedle #2: level 2 to 1." in log(driver)


def test_the_soul_core_in_the_void_is_shown_and_pays_for_nothing():
    driver = at_position(side(hand=[RAINEEDLE], soul="void"))
    assert "★void" in driver.text
    assert "Soul core" not in driver.press("1", " ")


def test_a_question_to_the_hand_looks_the_same_whatever_it_holds():
    def after_a_battle(held, other):
        driver = at_position(side([RAINEEDLE], hand=[held], deck=[other], reserve=8))
        live = live_of(driver)
        for move in ("end", f"attack {RAINEEDLE}"):
            live.play(move)
        while live.prompt.kind != "hand" or live.prompt.player != 1:
            live.play("take" if live.prompt.kind == "block" else "pass")
        driver.shell.screens[0].table.viewer = "table"
        driver.shell.screens[0].table.carry_on()
        driver.redraw()
        return driver

    agile, plain = after_a_battle("BSS06-012", CAPTAIN), after_a_battle(CAPTAIN, "BSS06-012")
    assert agile.frame == plain.frame and "0 pass" in agile.lines[-1]
    assert "1 Use Arbor Dragonoid Century Dragron - Agile" in agile.press("tab", "tab")
    assert "0 Pass" in plain.press("tab", "tab") and "1 Use" not in plain.text
    agile.press("1")
    assert RAINEEDLE in areas(agile)["hand"]
