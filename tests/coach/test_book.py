"""The puzzles that ship, and the tools that find and judge them."""

import pytest
import yaml

from battlespirits.bots.solver import solve
from battlespirits.cards.catalogue import catalogue
from battlespirits.coach.puzzles.book import book, find_puzzle, open_state
from battlespirits.positions.check import check_position
from battlespirits.text import puzzles as say
from battlespirits.text.terms import KEYWORDS
from scripts.puzzles.editing import cards_of
from scripts.puzzles.entries import as_yaml, entry
from scripts.puzzles.judging import FILLER, is_puzzle, themes
from scripts.puzzles.mining import DECK, Aim, mine
from scripts.puzzles.proving import all_out_wins, keeps_the_win
from tests.coach.small_book import SOLUTION, TWO_ATTACKERS, changed


def checked(position):
    return check_position(position, catalogue())


@pytest.mark.parametrize("puzzle", book(), ids=lambda puzzle: puzzle.name)
def test_each_is_a_forced_win_that_attacking_with_everything_misses(puzzle):
    position = checked(puzzle.position)
    assert solve(open_state(puzzle.game())).wins is True
    assert keeps_the_win(position, puzzle.solution)
    assert all_out_wins(position) is False


def test_the_book_is_graded_and_begins_with_starter_cards():
    grades = [puzzle.grade for puzzle in book()]
    assert len(grades) >= 30 and grades == sorted(grades) and set(grades) == set(say.GRADES)
    sides = [side for puzzle in book()[:5] for side in checked(puzzle.position).sides]
    assert {card.set[:2] for side in sides for card in cards_of(side)} == {"ST"}


def test_the_book_covers_every_theme_and_keyword():
    assert all(puzzle.themes for puzzle in book())
    assert {theme for puzzle in book() for theme in puzzle.themes} == {*say.THEMES, *KEYWORDS}


def test_each_is_found_by_its_name_and_by_either_title():
    for puzzle in book():
        assert [find_puzzle(name) for name in (puzzle.name, *puzzle.title)] == [puzzle] * 3


def test_a_win_by_attacks_alone_is_no_puzzle():
    field = [{"card": "ST01-011", "cores": 1}, {"card": "ST01-004", "cores": 1}]
    assert all_out_wins(checked(changed("p1", field=field))) is True
    assert not is_puzzle(checked(changed("p1", field=field)))
    assert is_puzzle(checked(TWO_ATTACKERS))


def test_a_solution_must_reach_the_win_without_the_defenders_help():
    position = checked(TWO_ATTACKERS)
    assert keeps_the_win(position, SOLUTION)
    assert not keeps_the_win(position, SOLUTION[:-1])
    assert not keeps_the_win(position, ["end", "attack p1:ST01-011", "pass", "pass", "take"])


def test_a_theme_is_one_that_the_win_needs():
    assert themes(checked(TWO_ATTACKERS)) == ["cores"]
    assert themes(checked(changed("p1", reserve=1))) == []


def test_a_mined_puzzle_is_printed_as_the_book_would_have_it():
    position = next(filter(None, (mine(Aim("random", "astral"), seed) for seed in range(30))))
    anchor = f"- &deck {[FILLER] * DECK}\n"
    _, found = yaml.safe_load(anchor + as_yaml(entry("mined", position)))
    assert checked(found["position"]) == position and "astral" in found["themes"]
    assert keeps_the_win(position, found["solution"])
