from collections import Counter

import pytest

from battlespirits import load_deck
from battlespirits.cards.deck import Deck
from battlespirits.live.trials import openings
from battlespirits.live.trials.games import Run
from battlespirits.records import saved_games
from battlespirits.text.faces import faces
from battlespirits.ui.collection.builder import DeckBuilder
from battlespirits.ui.collection.deck_view import DeckView
from battlespirits.ui.collection.trials import games
from battlespirits.ui.collection.trials.games import TrialPage
from tests.ui.driver import Driver

RED = load_deck("red")
MINE = Deck("Mine", Counter(RED.cards) + Counter({"ST05-001": 1}))


@pytest.fixture(autouse=True)
def _short(monkeypatch):
    monkeypatch.setattr(games, "GAMES_EACH", 1)
    monkeypatch.setattr(openings, "DEALS", 2)


@pytest.fixture
def smaller_list_wins(monkeypatch):
    def play_deal(trial, number):
        return [Run(1 if deck.size == 50 else 2, frozenset(deck.cards), {}) for deck in trial.lists]

    monkeypatch.setattr(games, "play_deal", play_deal)


def test_real_games_against_a_chosen_deck_are_counted_and_not_saved():
    driver = Driver(DeckBuilder(MINE), stepwise=True)
    assert "bots' games" in driver.press(" ", "5")
    assert "0 of 1 games" in driver.press("1", "end", "enter")
    driver.settle()
    assert "1 of 1 games" in driver.text and "95% range" in driver.text
    assert "drawn" in driver.press("tab") and saved_games() == []


def test_it_stops_with_what_it_has_and_goes_on(smaller_list_wins):
    driver = Driver(TrialPage(RED), stepwise=True)
    driver.step()
    driver.press("escape")
    driver.settle()
    assert "It won 1 of 1 games" in driver.text
    driver.press("enter", "enter", "enter")
    assert len(driver.pending) == 1
    driver.press("1", "2")
    driver.settle()
    assert "It won 6 of 6 games" in driver.text
    assert "6 of 12 games" in driver.press("enter")
    driver.shell.close_all()
    driver.pending.popleft()[1]()
    assert not driver.pending


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", ("B: Mine, as saved", "A did better")), ("zh", ("已保存的版本", "A 的表现更好"))],
)
def test_the_builder_compares_with_the_saved_version(smaller_list_wins, lang, words):
    driver = Driver(DeckBuilder(MINE, on_shelf=True), lang=lang)
    driver.press(" ", "8")
    assert isinstance(driver.top, DeckBuilder) and driver.top.notice
    driver.press("-", " ", "8")
    assert all(each in driver.text for each in words)
    driver.press("tab", "end", "escape")
    assert isinstance(driver.top, DeckBuilder)


def test_a_list_that_was_never_saved_has_nothing_to_compare_with():
    assert "no legal saved version" in Driver(DeckBuilder(MINE, unsaved=True)).press(" ", "8")


def test_any_two_decks_can_be_compared(smaller_list_wins):
    assert "B did better" in Driver(DeckView(MINE)).press("3", "2", "end", "enter")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_sample_hands(lang, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    driver = Driver(DeckBuilder(RED), lang=lang)
    driver.press(" ", "9", "enter")
    drawn = openings.sample(RED, 7, 1)
    for key, start in (("1", drawn.kept), ("2", drawn.mulliganed)):
        text = driver.press(key)
        assert all(faces()[number].title(lang)[-6:] in text for number in (*start.hand, *start.draws))
    assert "%" in driver.lines[-4] + driver.lines[-3] + driver.lines[-5]
