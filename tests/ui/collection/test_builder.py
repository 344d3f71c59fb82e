import os
import random
import signal
from dataclasses import replace

import pytest

from battlespirits import load_deck
from battlespirits.bots import make_bot
from battlespirits.cards.deck import Deck
from battlespirits.decklists.shelf import save_deck, saved_decks, shelf_folder
from battlespirits.decklists.writing import write_list
from battlespirits.live.resume import resume
from battlespirits.records import read_record, saved_games
from battlespirits.ui.collection.builder import DeckBuilder
from battlespirits.ui.collection.menu import CollectionMenu
from battlespirits.ui.table import TableScreen
from battlespirits.ui.widgets.dialog import Dialog
from tests.cli.running import run
from tests.decklists.wings import SAMPLES, WINGS
from tests.ui.driver import KEYS, Driver, Program, needs_pty

SAVE = (" ", "1")


def name_it(driver, name):
    driver.press(*["backspace"] * 3)  # what an earlier try left
    driver.paste(name)
    return driver.press("enter")


def find(driver, query):
    driver.paste(query)
    driver.press("enter")


def editing(deck):
    save_deck(deck)
    return Driver(DeckBuilder(deck, on_shelf=True))


def test_a_mixed_deck_built_by_keys_plays_and_replays_without_its_file(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)  # the game's seed
    driver = Driver(CollectionMenu())
    assert "Add 50 more" in driver.press("2")
    find(driver, "st01")
    driver.press(*"4444", *"6666", *"9999", *"5555", *"7777", *"8888", "escape")
    find(driver, "st05")
    assert "Add 2 more" in driver.press(*"3333", *"4444", *"6666", *"7777", *"8888", *"9999")
    assert "Legal" in driver.press("1", "+")
    driver.press(*SAVE)
    assert "Saved as 'Fire and Leaf'" in name_it(driver, "Fire and Leaf")
    built = {f"ST01-00{n}": 4 for n in (4, 5, 6, 7, 8, 9)} | {f"ST05-00{n}": 4 for n in (3, 4, 6, 7, 8, 9)}
    assert load_deck("fire and leaf").cards == built | {"ST05-001": 2}

    driver.press(" ", "3")
    for _ in range(10):  # the set-up's defaults
        if not isinstance(driver.top, TableScreen):
            driver.press("enter")
    assert isinstance(driver.top, TableScreen)
    driver.shell.close_all()
    (game,) = saved_games()
    live, bot = resume(game.path), make_bot("easy", 1)
    assert live.setup.seats[0].deck.cards == built | {"ST05-001": 2}
    while live.result is None:
        live.play(live.think()() if live.bot_to_move else bot.choose(live.view(1)))
    live.close()

    account = run("replay", game.path, "--text")
    assert account.status == 0 and "Fire and Leaf" in account.out and " wins" in account.out.splitlines()[-1]

    saved_decks()[0].path.unlink()
    assert run("deck", "show", "Fire and Leaf").status == 2
    assert run("replay", game.path, "--text") == account
    assert run("replay", game.path, "--verify").status == 0
    record = read_record(game.path)
    assert record.result.reason in ("life", "deck")
    played = [step.move.split()[1] for step in record.steps if step.player == 1 and step.move[:4] == "play"]
    assert played and set(played) <= set(live.setup.seats[0].deck.cards)


def test_copies_stop_at_four_with_the_sideboard_and_can_be_taken_back():
    driver = Driver(DeckBuilder(Deck("Mine", {})))
    find(driver, "ST01-001")
    driver.press("1", "enter", "right", "tab", "tab")
    find(driver, "ST01-001")
    assert "At most 4" in driver.press("+", "+")
    assert "3 cards, sideboard 1" in driver.text
    assert "0 cards, sideboard 1" in driver.press("backtab", "-", "left", "-", "-")
    assert "Nebula Dragon Andromeda" in driver.lines[5]  # still listed, to be put back
    assert "2 cards, sideboard 1" in driver.press("backspace", "backspace")


def test_it_says_all_that_is_illegal_and_will_not_play():
    driver = Driver(DeckBuilder(Deck("Wild", {"ST01-004": 61})))
    assert "61 copies" in driver.text and "Remove 1 " in driver.text
    assert "cannot be played yet" in driver.press(" ", "3")
    assert "Remove" not in driver.press("-")


def test_starting_from_a_starter_leaves_it_as_it_is():
    driver = Driver(CollectionMenu())
    assert "Cost curve" in driver.press("4")
    driver.press("1", "-", *SAVE)
    assert "already means the starter deck ST01" in name_it(driver, "red")
    name_it(driver, "Mine")
    assert (load_deck("mine").size, load_deck("red").size) == (49, 50)
    assert "Not legal" in driver.press("escape")


def test_its_own_deck_is_saved_at_once_and_another_only_when_asked():
    save_deck(other := replace(WINGS, name="Other"))
    driver = editing(WINGS)
    assert "not saved" in driver.press("-")
    assert "not saved" not in driver.press(*SAVE)
    assert load_deck(WINGS.name).size == 49
    driver.press(" ", "2")
    assert "Replace it?" in name_it(driver, "OTHER")
    driver.press("enter")
    assert load_deck("Other") == other
    assert "Saved as 'OTHER'" in driver.press("enter", "1")
    assert load_deck("Other").size == 49


def test_a_deck_changed_elsewhere_meanwhile_is_not_replaced_unasked():
    driver = editing(WINGS)
    save_deck(elsewhere := replace(WINGS, sideboard={}), replace=True)
    assert "Replace it?" in driver.press("-", *SAVE)
    assert load_deck(WINGS.name) == elsewhere


@pytest.mark.parametrize(("answer", "size", "left"), [("1", 49, True), ("2", 50, True), ("3", 50, False)])
def test_leaving_with_changes_asks(answer, size, left):
    driver = editing(WINGS)
    assert "not saved" in driver.press("-", "escape")
    driver.press(answer)
    assert ([saved.deck.size for saved in saved_decks()], driver.stopped) == ([size], left)


def test_work_survives_a_folder_that_cannot_be_written():
    shelf_folder().write_text("a file in the folder's place")
    driver = Driver(DeckBuilder(Deck("Mine", {})))
    find(driver, "Raineedle")
    driver.press("1", "escape", "escape", "1", "enter")
    assert "cannot be written" in driver.prose
    driver.shell.close_all()
    assert "  ST01-004: 1  # Raineedle" in driver.shell.farewell


@needs_pty
def test_work_survives_the_end_of_the_program(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path))
    with Program(home=tmp_path) as program:
        program.wait_for("Cards and decks")
        program.press("5")
        program.wait_for("Build a new deck")
        program.press("2")
        program.wait_for("All cards")
        program.press(*"st01-004", "enter", "1", "1")
        program.wait_for("2 cards")
        program.signal(signal.SIGTERM)
        program.finish()
        assert "kept as 'New deck (unsaved 1)'" in program.text
    assert load_deck("New deck (unsaved 1)").cards == {"ST01-004": 2}


def importing(given):
    driver = Driver(CollectionMenu())
    driver.press("3")
    driver.paste(given)
    driver.press("enter")
    return driver


@pytest.mark.parametrize("form", ["quoted", "escaped", "address", "list", "link"])
def test_a_list_is_imported_however_it_is_given(form, tmp_path):
    path = tmp_path / "【红】牌组 （1）.json"
    path.write_bytes((SAMPLES / "companion.json").read_bytes())
    forms = {
        "quoted": f"'{path}' ",
        "escaped": str(path).replace(" ", "\\ ") if os.sep == "/" else str(path),
        "address": path.as_uri(),
        "list": path.read_text("utf-8").replace("\n", "\r"),  # as a terminal pastes it
        "link": write_list(WINGS, "link").decode(),
    }
    driver = importing(forms[form])
    assert "not saved" in driver.text
    driver.press("escape", "1", "enter")
    assert [saved.deck for saved in saved_decks()] == [WINGS]


def test_importing_tells_mistakes_and_how_a_list_was_understood():
    assert "no such file" in importing("gone.txt").prose
    assert "line 2: unknown card 'Leafwulf'" in importing("4 Raineedle\r4 Leafwulf").prose
    driver = importing("4 Raineedle\rMaybeboard\r4 Leafwolf")
    assert isinstance(driver.top, Dialog) and "aybeboard" in driver.text
    assert "[Deck 4]" in driver.press("enter")


def test_a_pasted_list_is_shown_in_brief_and_can_be_taken_back():
    driver = Driver(CollectionMenu())
    driver.paste("4 Raineedle\x1b\r\n4 Leafwolf\r\n")
    assert "4 Raineedle (lines: 2)" in driver.text
    assert "Raineedle" not in driver.press("backspace")


def test_the_menus_numbers_stay_put_among_many_decks():
    for number in range(12):
        save_deck(replace(WINGS, name=f"Deck {number}"))
    driver = Driver(CollectionMenu())
    assert "Your decks" in driver.press("left") and "╭─ Deck 0" in driver.text
    assert "Deck builder: New deck" in driver.press("end", "2")


def test_the_keys_are_explained():
    driver = Driver(DeckBuilder(WINGS))
    assert "fill the deck" in driver.press("?")
    assert "Deck builder" in driver.press("?")


def test_filling_completes_the_deck_and_is_one_step_to_undo():
    assert "Add a card or two first" in Driver(DeckBuilder(Deck("Mine", {}))).press("!")
    assert "already" in Driver(DeckBuilder(WINGS)).press("!")
    driver = Driver(DeckBuilder(Deck("Mine", {"ST02-002": 3})))
    before = driver.press("down")
    assert "Legal" in driver.press("!") and "Added 47" in driver.text
    assert driver.press("backspace") == before


def test_a_deck_that_a_tournament_would_refuse_says_so(limits):
    driver = Driver(DeckBuilder(load_deck("red")), size=(160, 40))
    assert "Legal" in driver.text and "Casual only: Raineedle is" in driver.text
    driver.press(" ", "3", "4", "6")  # against the bot, under tournament rules
    assert "Casual only: Raineedle is banned; one Landmine at most" in driver.text and saved_games() == []


def test_deleting_asks_and_works_for_a_broken_file_too():
    path = save_deck(WINGS)
    path.write_text("4 Leafwulf")
    driver = Driver(CollectionMenu())
    assert "did you mean" in driver.press("end", "enter")
    driver.press("4", "enter")
    assert path.exists()
    assert "Cannot be read" not in driver.press("4", "1")
    assert not path.exists()


@pytest.mark.parametrize(("lang", "size", "ascii"), [("en", (80, 24), True), ("zh", (120, 40), False)])
def test_any_keys_keep_the_screen_whole_and_the_saved_decks_readable(lang, size, ascii):
    save_deck(replace(WINGS, name="[/]龙" * 15))
    chance = random.Random(lang)
    driver = Driver(CollectionMenu(), lang=lang, size=size, ascii=ascii, stepwise=True)
    for way_in in (["1"], ["2"], ["end", "enter"], ["end", "enter", "1"], ["4", "1"]):
        driver.press("home", *way_in)
        for _ in range(45):
            if len(driver.shell.screens) > 1:
                driver.press(chance.choice([*KEYS, "a", "龙", "!"]))
        while len(driver.shell.screens) > 1:
            driver.shell.close()
    assert all(saved.deck for saved in saved_decks())


def test_a_card_that_goes_to_the_sideboard_is_said_to():
    driver = Driver(DeckBuilder(Deck("Mine", {"ST01-004": 1})))
    assert "sideboard, which" not in driver.press("enter")
    assert "Added to the sideboard" in driver.press("tab", "enter")
