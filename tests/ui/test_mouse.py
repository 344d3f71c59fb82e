"""Clicks and the wheel, at the table and in the menus."""

import json
from random import Random

import pytest

from battlespirits.ui.clicks import key_at
from battlespirits.ui.menus.main import MainMenu
from battlespirits.ui.menus.preferences import Preferences
from battlespirits.ui.settings import Settings
from tests.ui.driver import Driver, Program, needs_pty
from tests.ui.table.seat import LARGE, SMALL, areas, at_position, cores, crowded, kind, mode, new_game, side

RAINEEDLE, CAPTAIN, BRONTECH, LANDMINE = "ST01-004", "ST01-011", "ST03-007", "ST01-015"


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_turn_by_the_mouse_alone(size):
    driver = at_position(side(hand=[BRONTECH, LANDMINE, RAINEEDLE], reserve=9), side([CAPTAIN]), size=size)
    driver.click("Brontech")
    driver.click("Raineedle")  # a change of mind
    driver.click("Enter summon")
    driver.click("Landmine")
    driver.click("Set Landmine")
    driver.click("Raineedle")
    driver.click("+/-")
    assert (cores(driver), areas(driver)["burst"]) == ([2], LANDMINE)
    driver.click("Enter done")
    driver.click("end step")
    driver.click("Raineedle")
    assert kind(driver) == "attack"
    driver.click("Raineedle")
    driver.click("Enter pass")
    driver.click("0 take the hit")
    assert areas(driver, 2)["life"] == 4


def test_a_click_on_the_opponents_card_or_on_nothing_decides_nothing():
    driver = at_position(side([RAINEEDLE]), side([CAPTAIN]))
    before = driver.text
    assert driver.click("Life") == before
    driver.click("Dragron Captain"), driver.click("Dragron Captain")
    assert mode(driver) == "MainStep" and "their field" in driver.lines[-1]


def test_the_wheel_scrolls_a_long_hand_and_a_long_page():
    driver = crowded()
    driver.give(*["wheeldown"] * 20)
    assert tuple(driver.top.table.mode.cursor) == ("row", 14)
    top = driver.press("?")
    assert driver.give("wheeldown") != top and driver.give("wheelup") == top


def test_menus_lists_and_forms():
    driver = Driver(MainMenu())
    driver.click("Settings")
    assert isinstance(driver.top, Preferences)
    driver.click("Instant"), driver.click("Off"), driver.click("Always")
    assert Settings.load() == Settings(pace="instant", stops="always", mouse=False)
    driver.click("Esc")
    driver.click("How to play")
    assert "Armor" in driver.click("Keywords")


@pytest.mark.parametrize(("opponent", "size"), [("human", SMALL), ("easy", SMALL), ("easy", LARGE)])
def test_random_clicks_get_through_some_turns(opponent, size):
    dice, driver = Random(0), new_game(("ST02", "ST04"), ("human", opponent), size=size)
    table = driver.top.table
    for _ in range(600):
        spots = ((line, span.start) for line in driver.frame for span in line.spans)
        keys = sorted({key_at(*spot) or "wheeldown" for spot in spots} - {*"?/!.,", "escape", "backspace"})
        driver.give(dice.choice(keys))
        while len(driver.shell.screens) > 1:
            driver.press("escape")
        if table.turn > 3:
            return
    raise AssertionError(f"a dead end:\n{driver.text}")


def mouse(program, text, button=0):
    """Through a terminal, at the cell where the text begins."""
    from rich.cells import cell_len

    row = next(row for row, line in enumerate(program.lines) if text in line)
    place = f"{button};{cell_len(program.lines[row].partition(text)[0]) + 1};{row + 1}"
    program.send(f"\x1b[<{place}M\x1b[<{place}m")


@needs_pty
def test_on_a_real_terminal_and_the_setting_turns_it_off(tmp_path):
    with Program("--lang", "zh", home=tmp_path) as program:
        program.wait_for("设置")
        assert b"\x1b[?1000h" in program.raw
        mouse(program, "设置")
        program.wait_for("鼠标")
        mouse(program, "关")
        program.wait_for("[关]")
        assert program.raw.rindex(b"\x1b[?1000l") > program.raw.rindex(b"\x1b[?1000h")
        assert json.loads((tmp_path / "settings.json").read_text())["mouse"] is False
