import json

import pytest

from battlespirits import load_deck
from battlespirits.cards.catalogue import catalogue
from battlespirits.home import home
from battlespirits.live.trials import openings
from tests.cli.running import run
from tests.ui.driver import Program, needs_pty

QUICK = ("--bot", "easy", "--jobs", "1", "--seed", "3")


def test_compare_plays_the_same_seeds_against_each_opponent():
    ran = run("deck", "compare", "red", "blue", "--against", "green", "ST02", "--games", 2, *QUICK, "--json")
    found = json.loads(ran.out)
    assert (ran.status, found["games"]) == (0, 4)
    assert [each["games"] for each in found["a"]["opponents"] + found["b"]["opponents"]] == [2] * 4
    assert found["interval"][0] < (found["a_wins"] - found["b_wins"]) / 4 < found["interval"][1]
    assert {card["id"]: card["copies"] for card in found["b"]["cards"]} == load_deck("blue").cards


def test_the_default_opponents_are_the_ready_made_decks():
    found = json.loads(run("deck", "test", "red", "--games", 1, *QUICK, "--json").out)
    assert [each["name"] for each in found["opponents"]] == list(catalogue().ready)
    assert all(card["wins_drawn"] + card["wins_not_drawn"] == found["wins"] for card in found["cards"])


@pytest.mark.parametrize(
    ("lang", "words"), [("en", ("too small to tell", "bots' games")), ("zh", ("差距太小", "电脑之间的对局"))]
)
def test_the_report_says_what_the_games_can_tell(lang, words):
    ran = run("deck", "compare", "red", "blue", "--against", "green", "--games", 2, *QUICK, "--lang", lang)
    assert all(each in ran.out for each in words)


def test_a_deck_that_cannot_be_played_is_named(tmp_path):
    (few := tmp_path / "few.txt").write_text("4 ST01-001\n")
    for arguments in (("compare", "red", few), ("test", "red", "--against", few), ("hands", few)):
        ran = run("deck", *arguments)
        assert ran.status == 2 and "few.txt" in ran.err


def test_hands(monkeypatch):
    monkeypatch.setattr(openings, "DEALS", 4)
    found = json.loads(run("deck", "hands", "red", "--hands", 2, "--seed", 1, "--json").out)
    assert [len(hand["dealt"]) for hand in found["hands"]] == [4, 4]
    assert (found["deals"], len(found["going_first"])) == (4, 4)
    printed = run("deck", "hands", "red", "--hands", 2, "--seed", 1).out
    assert "Hand 2" in printed and "Going second" in printed


@needs_pty
def test_on_a_terminal_a_key_stops_it_and_enter_goes_on():
    arguments = ("deck", "compare", "red", "blue", "--against", "green", "--games", "9999", *QUICK)
    with Program(*arguments, home=home()) as program:
        program.wait_for("any key stops")
        program.press("x")
        program.wait_for("Any other key ends")
        assert "of 9999 games" in program.text and "A less B" in program.text
        program.press("enter")
        program.wait_for("any key stops")
        program.press("\x03")
        assert program.finish() == 130
