"""Puzzles at the table, played by keys."""

import random
import re

import pytest

from battlespirits.bots.solver import Proof
from battlespirits.coach.puzzles.book import book, find_puzzle
from battlespirits.coach.puzzles.progress import Progress
from battlespirits.home import home
from battlespirits.records import saved_games
from battlespirits.text import puzzles as say
from battlespirits.ui.menus.main import MainMenu
from battlespirits.ui.puzzles import PuzzleList, PuzzleTable
from tests.coach.small_book import changed, turned_round, written
from tests.coach.small_book import small_book as small_book
from tests.ui.driver import KEYS, Driver, Program, needs_pty

SUMMON = ("1", "enter", "enter")
ATTACKS = ("0", "1", "enter", "2", "enter")
WIN = (*SUMMON, *ATTACKS)
GIVE_UP = ("0", "enter", "0")


def seated(puzzle, **options):
    return Driver(PuzzleTable(puzzle, Progress()), **options)


def own(tmp_path, position, **options):
    return seated(find_puzzle(written(tmp_path, position)), **options)


def follow_hints(driver):
    attempt = driver.top.live
    for _ in range(60):
        if attempt.prompt is None:
            return
        driver.press("!", "enter")
    raise AssertionError(f"the hints go round in circles:\n{driver.text}")


def squeezed(text):
    return re.sub(r"[\s┃#]", "", text)


def test_from_the_menu_through_a_puzzle_to_the_next_and_back(small_book):
    driver = Driver(MainMenu())
    assert "0 of 4 solved" in driver.press("0")
    assert "First steps  0/2" in driver.text and "Cores, Swift" in driver.text
    assert "Win this turn." in driver.press("enter") and "Puzzle 1: Title {spare-core}" in driver.text
    assert "Solved!" in driver.press(*WIN) and "A spare core is a second spirit." in driver.text
    assert "easy bot" not in driver.text
    assert "Solved!" in driver.press("enter")
    assert "Puzzle 2" in driver.press("1")
    assert "1 of 4 solved" in driver.press("escape", "2")
    assert "★ solved" in driver.text and "▸ 2 Title {second}" in driver.text
    assert saved_games() == [] and driver.shell.farewell == []


@pytest.mark.parametrize("size", [(80, 24), (106, 35)])
def test_the_defenders_hand_and_burst_are_open(small_book, size):
    driver = seated(small_book[0], size=size)
    assert "set burst: Multiple Cores" in driver.text and "Porcu-Pine 4 spirit" in driver.prose
    assert "Burst, after an opposing" in driver.press("tab", "right")
    assert "Defender's burst" in driver.press(".").splitlines()[0]
    assert "Challenger's hand" in driver.press("escape", "tab")


def test_another_winning_line_is_accepted_and_the_defender_blocks_its_best(small_book):
    driver = seated(small_book[0])
    driver.press(*SUMMON, "0", "2", "enter")
    assert "blocked" in [event.kind for event in driver.top.live.events]
    assert "Solved!" in driver.press("1", "enter")
    assert Progress().solved(small_book[0]) == "none"


def test_a_turn_that_ends_without_a_win_offers_a_retry_a_hint_and_the_solution(small_book):
    driver = seated(small_book[0])
    start = driver.lines[:8]
    assert "Not solved" in driver.press(*GIVE_UP)
    assert "1 retry 2 hint 3 solution 0 leave" in driver.prose
    driver.press("1")
    assert driver.lines[:8] == start
    assert "Count the attackers." in driver.press(*GIVE_UP, "2")
    assert driver.lines[:8] == start
    assert Progress().count == 0


def test_the_hint_is_a_nudge_then_a_move_or_that_the_win_is_gone(small_book):
    driver = seated(small_book[0])
    assert "Count the attackers." in driver.press("!") and "Summon" not in driver.text
    assert "Hint: Summon Raineedle" in driver.press("!") and "1 core from Dragron Captain" in driver.prose
    assert say.WIN_GONE.en in driver.press("escape", "0", "enter", "1", "enter", "!")
    driver.press("backspace", "backspace", *SUMMON, "0", "2", "enter")  # off the stored line
    assert "Hint: Attack with Dragron Captain" in driver.press("!")
    assert "Solved!" in driver.press("enter")
    assert Progress().solved(small_book[0]) == "hint"


def test_the_solution_is_stepped_through_and_counts_as_seen_from_its_first_move(small_book):
    driver = seated(small_book[0])
    driver.press(*SUMMON, "#", "escape")
    assert not (home() / "puzzles.json").exists()
    assert "1/6  Challenger  Summon Raineedle" in driver.press("#", "right")
    assert "4/6  Defender  Block with Caprihorn" in driver.press("right", "right", "right")
    assert "Game over" in driver.press("end") and "A spare core" in driver.text
    assert "5/6" in driver.press("left")
    assert "Solved!" in driver.press("escape", *ATTACKS)
    assert Progress().solved(small_book[0]) == "solution"


@pytest.mark.parametrize("stops", ["useful", "defending"])
def test_no_setting_or_key_passes_a_window_for_the_player(tmp_path, stops):
    position = changed("p1", reserve=3, hand=["ST01-014"])
    driver = own(tmp_path, position, stops=stops, stepwise=True)
    driver.press("0", "enter", "1", "enter", " ")
    driver.settle()
    assert driver.top.live.prompt[:2] == (1, "flash")
    driver.press("0", " ")  # while the defender thinks
    driver.settle()
    assert driver.top.live.prompt[:2] == (1, "flash")


def test_a_retry_while_the_defender_thinks_drops_its_move(small_book):
    driver = seated(small_book[0], stepwise=True)
    driver.press(*SUMMON, "0", "1", "enter")
    assert driver.top.live.bot_to_move
    driver.press("!", "!", "@")
    driver.settle()
    assert driver.top.live.events == []


def test_after_a_few_one_key_starts_a_game_against_easy(small_book):
    driver = Driver(PuzzleList(onward=True))
    assert "2 A whole game against the easy bot" in driver.press(*WIN, "1", *WIN, "1", *WIN)
    assert "solved all 4" in driver.press("1", *WIN)
    driver.press("1")
    assert [(seat.who, seat.deck.code) for seat in driver.top.live.setup.seats] == [
        ("human", "ST05"),
        ("easy", "ST01"),
    ]
    driver.shell.close()
    assert len(saved_games()) == 1
    assert isinstance(Driver(PuzzleList(onward=True)).top, PuzzleList)


def test_a_users_position_may_be_player_twos_and_is_not_recorded(tmp_path, small_book):
    driver = own(tmp_path, turned_round())
    assert say.VERDICTS[True].en in driver.text and "mine.yaml" in driver.text
    follow_hints(driver)
    assert "Solved!" in driver.text and "next" not in driver.lines[-1]
    assert not (home() / "puzzles.json").exists()


def test_a_position_without_a_win_says_so_everywhere(tmp_path, small_book):
    driver = own(tmp_path, changed("p2", life=3))
    assert say.VERDICTS[False].en in driver.text
    assert say.NO_WIN_HERE.en in driver.press("!")
    assert say.VERDICTS[False].en in driver.press("#", "right")


def test_a_position_that_is_too_large_is_never_called_lost(tmp_path, small_book, monkeypatch):
    monkeypatch.setattr("battlespirits.coach.puzzles.attempt.solve", lambda _: Proof(None, ()))
    driver = own(tmp_path, turned_round())
    assert say.VERDICTS[None].en in driver.text
    assert say.WIN_UNKNOWN.en in driver.press("!") + driver.prose
    assert "Solved!" in driver.press("escape", *WIN)


def test_a_damaged_file_of_progress_is_told(small_book):
    (home() / "puzzles.json").write_text("{")
    assert "progress is damaged" in Driver(PuzzleList()).prose
    assert "progress is damaged" in Driver(PuzzleList(onward=True)).prose


@pytest.mark.parametrize(("lang", "size", "ascii"), [("en", (80, 24), True), ("zh", (110, 36), False)])
def test_random_keys_break_nothing(small_book, lang, size, ascii):
    rng, driver = random.Random(size[0]), Driver(PuzzleList(), lang=lang, size=size, ascii=ascii)
    for key in rng.choices([*KEYS, *"!!@#0012", *["enter"] * 5], k=400):
        driver.press("enter" if key == "escape" and len(driver.shell.screens) == 1 else key)
        assert driver.lines[-1], "the bottom line names no key"
    driver.shell.close_all()


@pytest.mark.parametrize("puzzle", book(), ids=lambda puzzle: puzzle.name)
def test_each_shipped_puzzle_shows_its_words_whole_and_its_hints_lead_to_the_win(puzzle):
    lang = ("en", "zh")[puzzle.number % 2]
    driver = seated(puzzle, lang=lang)
    assert squeezed(puzzle.hint.text(lang)) in squeezed(driver.press("!"))
    assert puzzle.heading(lang) in driver.text
    follow_hints(driver)
    assert driver.top.live.solved
    assert squeezed(puzzle.idea.text(lang)) in squeezed(driver.text)
    assert all(say.theme_name(theme, lang) for theme in puzzle.themes)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_list_shows_each_shipped_title_and_its_themes_whole(lang):
    driver = Driver(PuzzleList(), lang=lang)
    for puzzle in book():
        row = next(line for line in driver.lines if "▸" in line)
        assert puzzle.title.text(lang) in row
        assert all(say.theme_name(theme, lang) in row for theme in puzzle.themes)
        driver.press("down")


@needs_pty
def test_on_a_real_terminal_ctrl_c_leaves_with_130(tmp_path):
    with Program("puzzle", written(tmp_path, turned_round()), home=home()) as program:
        program.wait_for(say.VERDICTS[True].en)
        assert program.end_by("\x03") == 130
        assert program.restored
