import re
from types import SimpleNamespace

import pytest

from battlespirits import Deck, load_deck
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import ReadyDeck
from battlespirits.decklists.shelf import save_deck, shelf_folder
from battlespirits.engine.setup import lot
from battlespirits.live.setup import Seat, Setup
from battlespirits.records import read_record, saved_games
from battlespirits.ui.menus.decks import random_deck
from battlespirits.ui.menus.main import MainMenu
from battlespirits.ui.menus.setup import DeckChoice, NewGame
from battlespirits.ui.table import TableScreen
from tests.ui.driver import Driver

NAMES = {1: "Alice", 2: "Bob"}
STARTERS = list(catalogue().starters.values())


def begun(driver):
    """The header of the one game that has begun."""
    assert isinstance(driver.top, TableScreen)
    driver.shell.close()
    (game,) = saved_games()
    return game.header


def seated(header):
    return [(player.who, player.name, player.deck.name) for player in header.players]


def choice(seed=0, deck1=None, log=None):
    return DeckChoice(Setup((Seat("human", deck1, "Alice"), Seat("human", None, "Bob")), seed), log)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_two_players_from_the_menu_to_the_table_and_back(lang):
    driver = Driver(MainMenu(), lang=lang)
    driver.press(
        "1", "1", *"Al1ce", "enter", *"小明", "tab", "right", "down", "left", "down", "right", "6", "2", "5"
    )
    header = begun(driver)
    assert seated(header) == [("human", "Al1ce", "Verdant Wings"), ("human", "小明", "Call of the Curse")]
    assert (header.rules, header.first, header.open_lists) == ("tournament", 2, True)
    assert isinstance(driver.top, MainMenu)


def test_against_the_bot_one_deck_is_asked_for():
    driver = Driver(NewGame(against_bot=True), stepwise=True)
    driver.press("enter", "3")
    header = begun(driver)
    assert seated(header) == [
        ("human", "", "Aegis of the Machine"),
        ("normal", "", random_deck(STARTERS[:6], header.seed, 2).name),
    ]


def test_a_given_deck_is_kept_and_the_bots_can_be_chosen():
    driver = Driver(NewGame(True, Deck("Mine", load_deck("blue").cards)), stepwise=True)
    assert "plays Mine" in driver.text
    assert "Choose a deck for Hard bot" in driver.press("2", "down", "left", "6")
    driver.press("4")
    assert seated(begun(driver)) == [("human", "", "Mine"), ("hard", "", "Forbidden Magic")]


def test_with_no_deck_left_to_choose_the_game_starts():
    driver = Driver(NewGame(True, load_deck("red")), stepwise=True)
    driver.press("enter")
    assert seated(begun(driver))[0][2] == "Dragon Onslaught"
    assert driver.stopped


def test_going_back_keeps_the_names_and_the_lot():
    driver = Driver(NewGame(against_bot=False))
    driver.press("1")
    driver.paste("Alice")
    driver.press("enter", *"Bob", "enter", "2", "x", "escape")
    first = driver.press("6")
    assert "Alice" in first or "Bob," in first
    assert all(driver.press("escape", "enter") == first for _ in range(10))
    assert saved_games() == []


def test_two_players_with_one_name_are_told_apart():
    driver = Driver(NewGame(against_bot=False))
    assert re.search("Al [12], choose", driver.press("1", *"Al", "enter", "2", *"Al", "enter", "6"))


def test_every_starter_can_be_drawn_at_random():
    assert len({random_deck(STARTERS, seed, 2).code for seed in range(60)}) == len(STARTERS)


@pytest.mark.parametrize("first", [1, 2])
def test_the_lot_decides_who_picks_first(first, tmp_path):
    driver = Driver(
        choice(next(seed for seed in range(9) if lot(seed) == first), log=tmp_path / "game.jsonl")
    )
    assert f"{NAMES[first]} goes first" in driver.text
    assert f"{NAMES[first]}, choose" in driver.text
    assert f"{NAMES[first]} plays Call of the Curse" in driver.press("2")
    assert f"{NAMES[first]}, choose" in driver.press("escape")
    assert f"{NAMES[3 - first]}, choose" in driver.press("6")
    driver.press(str(len(STARTERS) + 1))  # a random one
    driver.shell.close_all()
    record = read_record(tmp_path / "game.jsonl")
    assert record.header.players[first - 1].deck.name == "Bodies of Steel"
    assert record.board(0)["pending"]["player"] == first


@pytest.mark.parametrize(
    ("lang", "motto", "effect"),
    [("en", "Swiftly, into battle!", "Burst,"), ("zh", "神速，进入战场！", "爆裂")],
)
def test_a_deck_can_be_looked_through_and_taken(lang, motto, effect):
    driver = Driver(choice(deck1=load_deck("red")), lang=lang)
    assert motto in driver.press(*["down"] * 4)
    seen = driver.press("tab") + "".join(driver.press("down") for _ in range(15))
    assert all(number in seen for number in load_deck("green").cards)
    assert effect in seen
    driver.press("enter")
    assert seated(begun(driver))[1][2] == "Verdant Wings"


def test_saved_decks_are_offered_and_a_faulty_one_says_why():
    save_deck(Deck("A short one", {"ST01-001": 4}))
    save_deck(Deck("[/]Mixed", {**load_deck("red").cards, "ST02-001": 2}))
    (shelf_folder() / "broken.yaml").write_text("cards: [")
    driver = Driver(choice(deck1=load_deck("red")))
    assert "cannot be played" in driver.press("left", "down")
    assert "50" in driver.text
    assert "Mend it" in driver.press("end", "tab", "enter")
    driver.press("home", "left", "enter")
    assert seated(begun(driver))[1][2] == "[/]Mixed"


def test_decks_are_grouped_and_each_group_has_a_random_one(monkeypatch):
    cards = load_deck("purple").cards
    ready = {
        name: ReadyDeck(
            name, cards, name_zh="蛇", colors=("purple",), plan="Coil and strike.", plan_zh="盘绕"
        )
        for name in ("Serpents", "Shadows")
    }
    known = SimpleNamespace(starters=catalogue().starters, ready=ready)
    monkeypatch.setattr("battlespirits.ui.menus.decks.catalogue", lambda: known)
    for name, pile in {"One": cards, "Two": cards, "Short": {"ST01-001": 4}}.items():
        save_deck(Deck(name, pile))
    for keys, names in ((["right"], set(ready)), (["end"], {"One", "Two"})):
        drawn = set()
        for seed in range(8):
            driver = Driver(choice(seed, load_deck("red")), size=(80, 30))
            assert re.search("(?s)Starter decks.*Ready-made decks.*Shadows.*Your decks.*Short", driver.text)
            driver.press(*keys, "enter")
            drawn.add(driver.top.live.setup.seats[1].deck.name)
            driver.shell.close_all()
        assert drawn == names
    assert "Coil and strike." in Driver(choice()).press("right", "down")


def test_a_tournament_takes_no_deck_with_a_banned_card(monkeypatch):
    known = SimpleNamespace(limits={"ST01-004": 0})
    monkeypatch.setattr("battlespirits.ui.cardview.limits.catalogue", lambda: known)
    save_deck(Deck("Mine", load_deck("red").cards))
    seats = (Seat("human", load_deck("blue")), Seat())
    driver = Driver(DeckChoice(Setup(seats, 0, rules="tournament")))
    assert "Mend it" in driver.press("end", "enter") and "Raineedle" in driver.text
    assert "cannot be played" not in Driver(DeckChoice(Setup(seats, 0))).press("end")
