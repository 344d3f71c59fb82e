"""Every effect of every card is seen to change a game, and the witness can tell when one does not."""

import subprocess
import sys
from pathlib import Path

import pytest

from battlespirits.cards.catalogue import catalogue
from tests.engine.witness import effects_of, find_board
from tests.scenario import card

SOAK = Path(__file__).parents[2] / "benchmarks" / "soak.py"
BOARDS = 600  # searched only for an effect that no longer works on its stored board


@pytest.mark.parametrize("code", catalogue().sets)
def test_every_effect_changes_a_game(code):
    idle = [
        (each.id, number) for each, number in effects_of((code,)) if find_board(each, number, BOARDS) is None
    ]
    assert idle == []


@pytest.mark.parametrize(
    ("effect", "costs"),
    [
        ("{when: attacks, do: {destroy: {opposing: 1, cost: %s}}}", ("1+", "99")),
        ("{when: attacks, do: {may: {exhaust: {opposing: 1, cost: %s}}}}", ("1+", "99")),
        ("{when: summoned, do: {forbid: {attacks: {cost: %s}}}}", ("0+", "99")),
        ("{rule: {bp: 1000, who: {cost: %s}}}", ("1+", "99")),
        ("{keyword: link, cards: {cost: %s}}", ("0+", "99")),
    ],
)
def test_an_effect_of_which_nothing_can_come_is_not_witnessed(make, effect, costs):
    found = []
    for cost in costs:
        make("Hero", effect % cost)
        found.append(find_board(card("Hero"), 1, 6) is not None)
    assert found == [True, False]


def soak(*arguments):
    return subprocess.run([sys.executable, SOAK, "--jobs=1", *arguments], capture_output=True, text=True)


def test_the_soak_plays_the_given_sets_and_sees_their_effects():
    run = soak("--games=2", "--sets", "ST01", "ST02")
    count = len(effects_of(("ST01", "ST02")))
    assert f"{count} of {count} effects" in run.stdout and "2 games" in run.stdout
    assert run.returncode == 0


def test_the_soak_names_a_game_that_gives_no_result():
    run = soak("--games=1", "--start=3", "--share=1", "--patience=0")
    assert "HANG: game 3 " in run.stdout
    assert run.returncode == 1
