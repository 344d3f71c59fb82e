"""The guided game, played by a pupil who reads the screen and knows nothing else."""

import random
import re

import pytest

from battlespirits.home import home
from battlespirits.records import saved_games
from battlespirits.text import guide as say
from battlespirits.ui.guide import GuidedGame
from battlespirits.ui.guide.script import CAST, SCRIPT
from battlespirits.ui.menus.main import MainMenu
from tests.ui.driver import KEYS, Driver, Program, needs_pty

NAMED = {name: key for key, phrase in say.KEY_NAMES.items() for name in phrase}
POINTER = re.compile(r"^[┃#] [►>] (?:Press (.+?) to |按 (.+?)，)", re.MULTILINE)


def named_key(text):
    found = POINTER.search(text)
    assert found, f"no key is named:\n{text}"
    name = found[1] or found[2]
    return NAMED.get(name, name)


def follow(driver, game):
    """Press what the screen says until the game is over, and return the screens seen."""
    seen = []
    while not game.live.result:
        assert len(seen) < 60, f"going round in circles:\n{driver.text}"
        seen.append(driver.text)
        driver.press(named_key(driver.text))
    return seen


def squeezed(text):
    return re.sub(r"[\s┃#]", "", text)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("size", "ascii"), [((80, 24), False), ((120, 40), True)])
def test_the_named_keys_lead_through_every_lesson_to_a_win(lang, size, ascii):
    driver = Driver(MainMenu(), lang=lang, size=size, ascii=ascii)
    assert squeezed(say.WELCOME(lang))[-8:] in squeezed(
        driver.press("6", "enter").replace("│", "").replace("|", "")
    )
    driver.press("enter")
    game = driver.top
    seen = follow(driver, game)
    assert game.live.result == (1, "life")

    names = {role: game.live.faces[number].title(lang) for role, number in CAST.items()}
    for lesson in {cue.lesson for cue in SCRIPT} - {say.WATCH}:
        assert squeezed(lesson(lang, soul="*" if ascii else "★", **names)) in squeezed("".join(seen))
    assert not any(say.NOT_NOW(lang) in text for text in seen)
    assert squeezed(say.WON(lang)) in squeezed(driver.text)
    driver.press(named_key(driver.text))
    assert game not in driver.shell.screens
    assert driver.top.live.puzzle.number == 1
    assert saved_games() == []


def test_its_end_also_offers_a_game_against_easy():
    driver = Driver(game := GuidedGame("en"))
    driver.press("enter")
    follow(driver, game)
    assert "1 The first puzzles" in driver.text and "2 A whole game against the easy bot" in driver.text
    driver.press("2")
    assert [seat.who for seat in driver.top.live.setup.seats] == ["human", "easy"]
    driver.shell.close_all()
    assert len(saved_games()) == 1


def test_what_the_lessons_say_is_what_happens():
    driver = Driver(game := GuidedGame("en"))
    driver.press("enter")
    follow(driver, game)

    def facts(kind, *fields):
        return [
            tuple(getattr(event, name) for name in fields) for event in game.live.events if event.kind == kind
        ]

    assert facts("summoned", "player", "amount") == [(1, 1), (1, 2), (2, 3), (1, 2)]
    assert facts("cores_moved", "level", "bp") == [(2, 6000), (1, 1000)]
    assert (1, 1) in facts("cores_recovered", "player", "amount")
    assert facts("used", "amount") == [(1,)]
    assert facts("compared", "bp", "amount") == [(2000, 3000), (6000, 2000)]
    assert facts("destroyed", "cards") == [((CAST["dragon"],),), ((CAST["boar"],),)]


def test_another_move_is_refused_and_undo_takes_the_lesson_back():
    driver = Driver(GuidedGame("en"))
    first = driver.press("enter")
    assert say.NOT_NOW.en in driver.press("2", "enter")
    assert named_key(driver.text) == "escape"
    assert say.NOT_NOW.en in driver.press("escape", "1", "right", "enter")
    assert "Reductions." in driver.press("escape", "1", "enter")
    assert "Summoning." in driver.press("backspace")
    assert named_key(driver.text) == named_key(first)


@pytest.mark.parametrize("seed", range(2))
def test_no_wandering_derails_it(seed):
    rng = random.Random(seed)
    driver = Driver(game := GuidedGame("en"), size=[(80, 24), (110, 36)][seed % 2])
    for _ in range(400):
        if driver.top is not game:
            driver.press("escape")
        elif game.live.result:
            break
        else:
            driver.press(
                rng.choice([*KEYS, *"0123", "enter"]) if rng.random() < 0.6 else named_key(driver.text)
            )
    while driver.top is not game:
        driver.press("escape")
    follow(driver, game)
    assert game.live.result == (1, "life")


def test_conceding_ends_it_kindly():
    driver = Driver(game := GuidedGame("en"))
    driver.press("enter")
    game.table.concede(1)
    driver.redraw()
    assert say.GAVE_UP.en in driver.text


@needs_pty
def test_from_the_menu_to_the_win_on_a_real_terminal():
    (home() / "settings.json").write_text('{"pace": "instant"}')
    with Program("--lang", "zh", home=home()) as program:
        program.wait_for("双人对战")
        program.press("６", "enter")
        program.wait_for(say.TO_THE_TABLE.zh)
        program.press("enter")
        while say.TO_PUZZLES.zh not in program.wait_for(lambda _: POINTER.search(program.text)):
            program.press(named_key(program.text))
        program.press("0", "escape", "9")
        assert program.finish() == 0
        assert program.restored
        assert "新手获胜" in program.everything
        assert "手牌" not in program.everything
