"""Seeded random games keep every invariant, and the checks themselves can fail."""

import subprocess
import sys
from pathlib import Path

import pytest

from battlespirits import Game, View
from battlespirits.engine import sampling
from tests.engine import invariants
from tests.engine.invariants import play_checked
from tests.engine.random_play import ROUND, STARTERS, fixture
from tests.engine.witness import Witness
from tests.scenario import Scenario, Side, card, notation

SOAK = Path(__file__).parents[2] / "benchmarks" / "soak.py"


def test_a_round_has_all_36_pairings_in_both_rule_sets():
    assert len({game for game in ROUND if game[0] in STARTERS}) == 72


@pytest.mark.parametrize("number", range(len(ROUND)), ids=["-".join(game) for game in ROUND])
def test_a_random_game_keeps_the_invariants(number):
    play_checked(fixture(number), share=0.055)


@pytest.mark.parametrize("number", [95, 162])
def test_a_game_audited_at_every_decision(number):
    decisions, audits = play_checked(fixture(number), share=1)
    assert audits == decisions > 20


# Each of these plants one fault in the engine, which the checks must find.


def _spoil_after_a_move(spoil):
    def plant(patch):
        apply = invariants.Audit.apply

        def spoilt(audit, game, move, history):
            events = apply(audit, game, move, history)
            if len(history) == 9:
                spoil(game._changing().sides[1])
            return events

        patch.setattr(invariants.Audit, "apply", spoilt)

    return plant


def _charge_for_refusals(patch):
    apply = Game.apply

    def spoilt(game, action):
        try:
            return apply(game, action)
        except ValueError:
            game._changing().sides[1].burst_set ^= True
            raise

    patch.setattr(Game, "apply", spoilt)


FAULTS = {
    "cards are not conserved": _spoil_after_a_move(lambda side: setattr(side, "deck", side.deck[1:])),
    "not through the void": _spoil_after_a_move(lambda side: setattr(side, "life", side.life + 1)),
    "soul core lies": _spoil_after_a_move(lambda side: setattr(side, "soul", 999)),
    "shows a secret": lambda patch: patch.setattr("battlespirits.game.hide", lambda whole, viewer: whole),
    "view depends on a secret": lambda patch: patch.setattr(
        View, "could_act", lambda view: view._state.sides[1].deck[0].cost
    ),
    "sample depends on a secret": lambda patch: patch.setattr(sampling, "_deal", lambda *_: None),
    "refused move changed": _charge_for_refusals,
    "does not end": lambda patch: patch.setattr(invariants, "MOST_DECISIONS", 5),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_the_checks_find_a_planted_fault(complaint, monkeypatch):
    FAULTS[complaint](monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        play_checked(fixture(1), share=1)


def witnessed(scenario, *moves):
    witness = Witness()
    for text in moves:
        before, move = scenario.game.copy(), scenario.game.exact(notation(text))
        witness.watch(before, move, scenario.game.apply(move), scenario.game)
    return {(card(number).name, effect) for number, effect in witness.seen}


def test_a_trigger_is_witnessed_only_if_something_comes_of_it():
    assert witnessed(Scenario(Side(hand=["Boar"], trash=["Raineedle"])), "play Boar") == {("Blazing Boar", 1)}
    assert witnessed(Scenario(Side(hand=["Boar"])), "play Boar", "end", "end") == set()


def test_a_standing_effect_is_witnessed_only_if_it_makes_a_difference():
    red = Scenario(Side(hand=["Andromeda"]), Side("Greygarmr"))
    assert witnessed(red, "play Andromeda") == {("Greygarmr", 1)}
    green = Scenario(Side(hand=["Needle Shot"]), Side("Greygarmr"))
    assert witnessed(green, "play Needle Shot") == {("Needle Shot", 1)}


def soak(*arguments):
    return subprocess.run([sys.executable, SOAK, "--jobs=1", *arguments], capture_output=True, text=True)


def test_the_soak_fails_while_an_effect_has_never_worked():
    run = soak("--games=2")
    assert "2 games" in run.stdout and "0 failures, 0 hangs" in run.stdout
    assert "never: ST06-001 Conquest Myo-oh Nirvana, effect 2" in run.stdout
    assert run.returncode == 1


def test_the_soak_names_a_game_that_gives_no_result():
    run = soak("--games=1", "--start=3", "--share=1", "--patience=0")
    assert "HANG: game 3 " in run.stdout
    assert run.returncode == 1
