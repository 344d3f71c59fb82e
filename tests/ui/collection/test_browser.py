import re

import pytest

from battlespirits.text.faces import faces
from battlespirits.text.lookup import search
from battlespirits.ui.cardview.rows import all_names
from battlespirits.ui.cells import cut_left
from battlespirits.ui.collection.browser import CardBrowser
from tests.ui.driver import Driver


@pytest.fixture
def browser():
    return Driver(CardBrowser())


def listed(browser):
    """The numbers in a wide browser's list."""
    return [found[1] for line in browser.lines if (found := re.match(r"[^│]{20,}? (\w+-\d{3}) ", line))]


def wide(query):
    browser = Driver(CardBrowser(), size=(120, 40))
    browser.paste(query)
    return browser


@pytest.mark.parametrize("query", ["/st05-006", "leafwol", "叶狼"])
def test_typing_searches(browser, query):
    assert "ST05-006  green spirit" in browser.type(query)


def test_a_near_miss_shows_the_nearest(browser):
    text = browser.type("rainedel")
    assert f"0 of {len(faces())}" in text and "these are the nearest" in text and "Raineedle" in text
    assert "No card matches." in browser.type("q" * 12)
    assert "No card matches." in browser.press("enter", "enter", "1", "*")


def test_filters_need_no_letters():
    browser = wide("st0")
    browser.press("tab", "right", "tab", "left", "tab", "4", "tab", "down", "enter")
    assert listed(browser) == ["ST01-014", "ST01-016"]  # red magic of cost 4, from ST01
    assert f"{len(faces())} of {len(faces())}" in browser.press("escape")
    assert "ST01-014" in listed(browser)
    blue = sum("blue" in face.colors for face in faces().values())
    assert f"{blue} of {len(faces())}" in browser.press("left")
    browser.press("escape", "escape")
    assert browser.stopped


def test_a_filter_offers_only_values_that_leave_cards_and_is_set_by_its_first_letters():
    browser = wide("st03")
    offered = browser.press(*["tab"] * 6)
    assert re.search(r"Ice Princess +2 ", offered) and "Star Dragon" not in offered
    browser.type("ice p")
    assert listed(browser) == ["ST03-010", "ST03-011"]
    browser.press("backspace")
    assert len(listed(browser)) == 16


def test_a_keyword_filter_and_an_order():
    browser = wide("st02")
    browser.press("backtab", "backtab", "c", "u")
    assert listed(browser) == ["ST02-002", "ST02-007", "ST02-008"]
    browser.press("tab", *"cos")
    assert listed(browser) == ["ST02-008", "ST02-002", "ST02-007"]


def test_what_goes_with_a_card_is_listed_with_a_reason_until_esc():
    browser = wide("st03")
    browser.press("enter", *["down"] * 9)
    before = browser.text
    assert "Goes with Iceblader Brigid" in browser.press("*") and "Why: " in browser.text
    assert "ST03-010" not in listed(browser)
    browser.paste("st03-011")
    assert "Ice Princess." in browser.text
    assert browser.press("escape", "escape") == before


def test_banned_and_limited_cards_are_marked(limits, browser):
    browser.paste("st01")
    assert re.search("Raineedle +ban", browser.text) and re.search("Landmine +max1", browser.text)
    assert "Banned under tournament" in browser.press("enter", "down", "down", "down")


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("width", [19, 25])  # the least that a list of every card gives a name, and the usual
def test_no_two_names_are_cut_alike(lang, width):
    names = set(all_names(lang))
    assert len({cut_left(name, width, among=names) for name in names}) == len(names)


def test_a_card_too_long_for_its_place_opens_in_full(browser):
    longest = max(search("", set="ST02"), key=lambda face: len(face.text("en")))
    browser.paste(longest.id)
    assert "Enter: more" in browser.text
    browser.press("enter", "enter")
    assert " ".join(longest.text("en").split()) in browser.prose


def test_a_filter_is_set_by_two_clicks():
    browser = wide("st01")
    browser.click("Type")
    browser.click("nexus   ")
    assert listed(browser) == ["ST01-012", "ST01-013"]
