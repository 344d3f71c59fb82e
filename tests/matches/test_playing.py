"""A match on the screens and in the line mode."""

import io
import re
from types import SimpleNamespace

import pytest
from rich.console import Console

from battlespirits import load_deck
from battlespirits.cards.deck import Deck
from battlespirits.records import saved_games
from battlespirits.text.faces import faces
from battlespirits.ui.line.match import play_lines
from battlespirits.ui.menus.main import MainMenu
from battlespirits.ui.menus.sideboarding import Sideboarding
from battlespirits.ui.settings import Settings
from battlespirits.ui.table import TableScreen
from tests.cli.running import run
from tests.matches.kit import SPARE, lost_by, opening, own_deck, unchanged
from tests.ui.driver import Driver

NAMES = ("--name1", "Alice", "--name2", "Bob")


def concede(driver, player):
    driver.top.table.concede(player)
    return driver.press("up")


def test_two_people_play_a_match_at_the_table():
    driver = Driver(TableScreen(opening(first=1)))
    assert "Game 1: Alice 0-0 Bob" in driver.lines[0]
    assert "Bob leads the match 1-0." in concede(driver, 1)
    assert "Bob, look away" in driver.press("1")
    assert faces()[SPARE].name not in driver.press("left", "0")
    assert faces()[SPARE].name in driver.press("tab")
    assert "Deck 50  Sideboard 8" in driver.text
    assert "Not legal yet" in driver.press("end", "right", "0")
    assert "1 in, 1 out" in driver.press("home", "left")
    driver.top.conceal()
    assert "Bob, look away" in driver.press("up")
    assert "Alice, look away" in driver.press("tab", "0")
    assert "Bob, look away" in driver.press("tab", "0")
    assert "Go first or second?" in driver.press("tab")
    assert "0-1" in driver.lines[0]
    assert "Alice, look away" in driver.press("2")
    assert driver.top.live.prompt[:2] == (2, "mulligan")
    assert "Bob wins the match 2-0." in concede(driver, 1)
    assert "Game 1: Alice 0-0 Bob" in driver.press("1")
    assert driver.top.live.setup.seats[0].deck == own_deck()


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("size", "ascii"), [((80, 24), True), ((120, 40), False)])
def test_every_row_and_key_of_sideboarding_fits(lang, size, ascii):
    match = lost_by(1, opening((load_deck("Storm Riders"), own_deck()), ("human", "easy")))
    driver = Driver(Sideboarding(match), lang=lang, size=size, ascii=ascii)
    driver.press(*["enter", "down"] * 25, "pagedown", ",", "9", "-", "+", "*")
    assert match.sideboards[1].deck == load_deck("Storm Riders")
    driver.press("0")
    assert "0-1" in driver.lines[0]


def test_the_menu_starts_a_match_and_resumes_it_in_the_middle_of_sideboarding():
    driver = Driver(MainMenu())
    driver.press("1")
    assert "once both decks are fixed" in driver.press("7")
    driver.press("1", "2")
    assert driver.top.live.prompt.kind == "first"
    driver.shell.close_all()
    match = lost_by(1, opening())
    match.move(1, SPARE, 2)
    match.close()
    driver = Driver(MainMenu())
    assert "Before game 2" in driver.press("3")
    assert "Deck 52  Sideboard 6" in driver.press("enter", "tab")
    assert "Before game 2" in driver.press("escape")
    assert "The match is saved" in driver.shell.farewell[0]


def test_the_replay_list_keeps_a_matchs_games_together():
    match = lost_by(1, opening())
    run("play", "--deck1", "red", "--deck2", "blue", "--name1", "Cy", lines=["concede"])
    unchanged(match).close()
    rows = re.findall(r"Best of three: .*|Game \d|Single games|Cy v", Driver(MainMenu()).press("4"))
    assert rows == ["Best of three: Alice 0-1 Bob", "Game 2", "Game 1", "Single games", "Cy v"]


def test_the_line_mode_plays_a_match_and_resumes_it():
    decks = ("--deck1", "Storm Riders", "--deck2", "red")
    lines = ["concede", "out 12", "done", "in nonsense", "in 1 x9"]
    ran = run("play", "--best-of", 3, "--first", 1, *decks, *NAMES, lines=lines)
    for told in ("Bob leads the match 1-0.", "Not legal yet", "'nonsense'", "too few", "The match is saved"):
        assert told in ran.out
    ran = run("resume", lines=["+1", "1", "second", "concede", "done", "first", "concede"])
    for told in ("Deck 49", "1 in, 1 out", "Game 2: Alice 0-1 Bob", "Bob goes first.", "stands at 1-1"):
        assert told in ran.out
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "Alice wins the match 2-1.")
    assert run("resume").status == 2


def test_the_line_mode_shows_two_peoples_lists_only_in_private_and_a_page_at_a_time():
    numbers = [number for number in faces() if number.startswith("BSS01")][:60]
    singles = Deck("Singles", dict.fromkeys(numbers[:50], 1), dict.fromkeys(numbers[50:], 1))
    match, out = lost_by(1, opening((singles, load_deck("ST01")))), io.StringIO()
    lines = iter(["list", "", "list", "quit"])
    reader = SimpleNamespace(on_terminal=True, read=lambda *_, **__: next(lines), drop_typeahead=lambda: None)
    play_lines(match, Console(file=out, width=80, height=24), reader, Settings("en"))
    before, private, after = re.split(r"\x1b\[\?1049[hl]", out.getvalue())
    assert before.count("Bob, look away") == 2 and "Deck Side" not in before + after
    pages = [re.findall(r"(\d+)  [01]     [01] ", page) for page in private.split("Alice's lists")[1:]]
    assert [len(page) for page in pages] == [34, 26]
    assert sorted(int(row) for page in pages for row in page) == list(range(1, 61))


def test_two_bots_play_a_match_to_its_end():
    decks = ("--deck1", "Storm Riders", "--deck2", "Frost Fortress")
    ran = run("play", "--best-of", 3, "--p1", "easy", "--p2", "random", "--seed", 1, "--lang", "zh", *decks)
    assert re.search("以 2-[01] 赢得比赛。$", ran.out)
    assert all(run("replay", game.path, "--verify").status == 0 for game in saved_games())


@pytest.mark.parametrize("seed", [2, 5])
def test_the_decks_are_asked_for_before_the_lot_is_told(seed):
    out = run("play", "--best-of", 3, "--seed", seed, *NAMES, lines=["red", "blue"]).out
    assert re.findall(r"(\w+), pick a deck", out) == ["Alice", "Bob"] and "goes first" not in out


def test_a_match_cannot_start_from_a_position():
    ran = run("play", "--best-of", 3, "--position", "board.yaml")
    assert ran.status == 2 and "--position" in ran.err
