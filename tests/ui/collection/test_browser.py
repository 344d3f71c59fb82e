import pytest

from battlespirits.text.faces import faces
from battlespirits.ui.collection.browser import CardBrowser
from tests.ui.driver import Driver


@pytest.fixture
def browser():
    return Driver(CardBrowser())


@pytest.mark.parametrize("query", ["/st05-006", "leafw", "叶狼"])
def test_typing_searches(browser, query):
    text = browser.type(query)
    assert "1 of 96" in text and "ST05-006  green spirit" in text


def test_a_near_miss_shows_the_nearest(browser):
    text = browser.type("rainedel")
    assert "0 of 96" in text and "these are the nearest" in text and "Raineedle" in text
    assert "No card matches." in browser.type("qqqqqqqq")
    assert "No card matches." in browser.press("enter", "enter", "1")


def test_filters_need_no_letters(browser):
    text = browser.press("/", "tab", "right", "tab", "left", "tab", "4", "enter")
    assert "2 of 96" in text and "Charged Draw" in text and "Fire Wall" in text
    assert "96 of 96" in browser.press("escape")
    assert "ST01-014" in browser.text
    assert "16 of 96" in browser.press("left") and "blue spirit" in browser.text
    browser.press("escape", "escape")
    assert browser.stopped


def test_a_card_too_long_for_its_place_opens_in_full(browser):
    longest = max(faces().values(), key=lambda face: len(face.text("en")))
    browser.paste(longest.id)
    assert "Enter: more" in browser.text
    whole = " ".join(browser.press("enter", "enter").replace("│", " ").split())
    assert " ".join(longest.text("en").split()) in whole
