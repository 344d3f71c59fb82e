import random
import re
import subprocess
import sys

import pytest

from battlespirits.cli import main
from battlespirits.home import home
from battlespirits.records import read_record
from battlespirits.text.rulebook import CHAPTERS
from battlespirits.ui.menus.main import MainMenu
from battlespirits.ui.menus.rulebook import Rulebook
from battlespirits.ui.settings import Settings
from tests.ui.driver import KEYS, ROOT, Driver, Program, needs_pty
from tests.ui.menus.saves import save_game

DOORS = {
    "en": "Two players,Against the bot,Resume a game,Replays & results,Cards and decks,How to play,Settings",
    "zh": "双人对战,对战电脑,继续对局,对局回放与战绩,卡牌与牌组,玩法说明,设置",
}


@pytest.mark.parametrize("lang", DOORS)
def test_each_door_opens_by_its_digit_and_leads_back(lang):
    driver = Driver(MainMenu(), lang=lang)
    for digit, name in enumerate(DOORS[lang].split(","), 1):
        assert f"{digit} {name}" in driver.text
        assert name in driver.press(str(digit)).splitlines()[0]
        driver.press("escape")
    driver.press("escape", "escape")
    assert not driver.stopped
    driver.press("enter")
    assert driver.stopped


def test_only_a_newcomer_is_pointed_to_the_guided_game():
    assert "Press 6" in Driver(MainMenu()).text
    save_game(0)
    assert "Press 6" not in Driver(MainMenu()).text


def test_settings_apply_at_once_and_are_saved():
    driver = Driver(MainMenu())
    assert "双人对战" in driver.press("8")
    assert Settings.load().lang == "zh"
    assert "[English]" in driver.press("7", "right")
    assert "+-----" in driver.press("2", "down", "left")
    assert Settings.load() == driver.shell.settings == Settings("en", True, "slow")


def test_a_setting_that_cannot_be_saved_still_holds():
    (home() / "settings.json").mkdir()
    driver = Driver(MainMenu())
    assert "could not be saved" in driver.press("7", "3")
    assert driver.shell.settings.pace == "fast"


@pytest.mark.parametrize("lang", DOORS)
def test_space_alone_reads_the_whole_rulebook(lang):
    driver = Driver(Rulebook(), lang=lang)
    read = "".join(driver.text + driver.press(" ") for _ in range(30))
    for name, body in CHAPTERS:
        assert name(lang) in read
        assert all(paragraph.split()[-1][-2:] in read for paragraph in body(lang).split("\n\n"))
    assert CHAPTERS[-1][1](lang)[:8] in read


@pytest.mark.parametrize(
    ("lang", "size", "ascii"), [("en", (80, 24), True), ("zh", (80, 24), False), ("en", (121, 40), False)]
)
def test_random_keys_break_nothing(lang, size, ascii, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    save_game(30, names=("[/]{0}" + "长" * 18, "W" * 24))
    save_game(40, winner=2)
    rng, met = random.Random(size[0] + ascii), set()
    for door in "123467" * 4:
        driver = Driver(MainMenu(), lang=lang, size=size, ascii=ascii, stepwise=True)
        driver.press(door)
        for key in rng.choices([*KEYS, *"1战", *["enter"] * 6], k=25):
            if len(driver.shell.screens) == 1:
                key = door
            driver.press(key)
            met.add(type(driver.top).__name__)
            assert driver.lines[-1], "the bottom line names no key"
        driver.shell.close_all()
    assert {"NewGame", "DeckChoice", "SavedGames", "ReplayViewer", "Preferences", "TableScreen"} <= met


def test_the_first_screen_imports_neither_the_engine_nor_the_cards():
    code = "import sys, battlespirits.cli.menu; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert "battlespirits.ui.menus.main" in modules
    assert not re.findall(r"battlespirits\.(?:engine|cards)|pydantic|yaml", modules)


def test_without_a_terminal_it_says_what_to_do(capsys):
    assert main([]) == 2
    assert "play --plain" in capsys.readouterr().err


@needs_pty
@pytest.mark.parametrize(("way", "status"), [("\x03", 130), ("SIGTERM", 143), ("SIGHUP", 129), ("!", 1)])
def test_a_real_hand_is_left_nowhere_on_the_terminal(way, status):
    with_a_fault = """
import sys
from battlespirits.cli import main
from battlespirits.ui.table import TableScreen
key = TableScreen.key
TableScreen.key = lambda self, pressed: 1 / 0 if pressed == "!" else key(self, pressed)
sys.exit(main([]))
"""
    record = read_record(save_game(0))
    hand = [record.faces[number].name[-8:] for number in record.board(0)["p1"]["hand"]]
    with Program(home=home(), script=with_a_fault) as program:
        program.wait_for("Two players")
        program.press("3", "1")
        program.wait_for("look away")
        program.press("tab")
        program.wait_for(lambda _: all(name in program.text for name in hand))
        assert program.end_by(way) == status
        assert program.restored
        assert not [name for name in hand if name in program.everything]


@pytest.mark.parametrize("door", "23456710")
def test_q_leaves_every_menu_and_then_the_program(door):
    driver = Driver(MainMenu())
    driver.press(door, "q")
    assert isinstance(driver.top, MainMenu)
    driver.press("q")
    assert driver.stopped


def test_q_is_a_letter_in_a_name():
    assert "Quinq" in Driver(MainMenu()).press("1", "home", *"Quinq")


def test_a_chapter_has_one_number_wherever_the_cursor_is_and_however_it_was_opened():
    menu = Driver(MainMenu())
    menu.press("6")
    for driver in (menu, Driver(Rulebook())):
        for number, (name, _) in enumerate(Rulebook.chapters[:9], 1):
            assert f"▸ {number} {name.en}" in driver.press("end", str(number))
