"""Winning this turn with all cards open."""

from collections import Counter
from dataclasses import replace

import pytest

from battlespirits.bots.solver import Proof, best_defence, solve
from battlespirits.bots.solver.ceiling import ceiling, could_win
from battlespirits.cards.language.effects import Continuous
from battlespirits.cards.language.parts import Modifier, part
from tests.bots.solver import checks
from tests.bots.solver.brute import state_of
from tests.bots.solver.odd_wins import ODD_WINS
from tests.scenario import FILLER, Scenario, Side, notation


def proof_of(scenario, *work):
    return solve(state_of(scenario.game), *work)


@pytest.mark.parametrize("idea", ODD_WINS)
def test_a_win_that_needs_an_odd_move_is_found_and_its_near_miss_is_refuted(idea):
    needed, winning, failing = ODD_WINS[idea]
    proof = proof_of(winning)
    assert proof.wins and checks.replays_to_a_win(winning.game, proof.line)
    assert any(notation(needed) in str(move) for move in proof.line)
    assert proof_of(failing) == Proof(False)


def test_it_agrees_with_brute_force():
    seen = Counter(checks.against_brute_force(seed, 400) for seed in range(60))
    assert seen["wins"] >= 15 and seen["no win"] >= 15 and not seen["undecided"]


def test_no_line_takes_more_than_the_ceiling():
    assert [checks.under_the_ceiling(seed) for seed in range(80)].count("held") == 80


def test_a_win_by_counting_stands_against_any_defence():
    assert [checks.counted_win(seed) for seed in range(300)].count("won") >= 15


def test_a_crowded_plain_win_is_counted_and_not_searched():
    game = Scenario(Side(*["Skull Fly"] * 12), Side(*["Demo Bones"] * 9, life=3, hand=["Charged Draw"]))
    proof = proof_of(game, 50)
    assert proof.wins and checks.replays_to_a_win(game.game, proof.line)


def test_a_card_that_can_be_played_again_does_not_hide_a_plain_loss():
    game = Scenario(Side("Skull Fly", hand=["Blazing Boar"], trash=["Dragron Captain"]), Side(FILLER))
    assert proof_of(game, 50) == Proof(False)


@pytest.mark.parametrize("idea", ["a flash", "a burst"])
def test_too_little_work_gives_no_answer_and_never_a_wrong_one(idea):
    _, winning, failing = ODD_WINS[idea]
    budgets = (0, 1, 3, 10, 30, 100, 3000)
    assert {proof_of(winning, work).wins for work in budgets} == {None, True}
    assert {proof_of(failing, work).wins for work in budgets} <= {None, False}


@pytest.mark.parametrize(("cores", "wins"), [(3, True), (4, False)])
def test_the_defender_may_give_up_a_spirit_to_pay(cores, wins):
    defender = Side("Demo Bones exhausted", life=1, reserve=cores, hand=["Dream Bomb"])
    assert proof_of(Scenario(Side("Skull Fly", reserve=0), defender)).wins is wins


def test_the_defender_cannot_stall_by_moving_cores_to_and_fro():
    attacker = Side("Skull Fly", "Demo Bones", reserve=3, hand=["Needle Shot"])
    defender = Side("Moonbow Dragoon 3", "Shock Troop 2", "Rammer Golem exhausted", life=1, reserve=0)
    game = Scenario(attacker, defender)
    proof = proof_of(game)
    assert proof.wins and checks.replays_to_a_win(game.game, proof.line)


def test_the_best_defence_keeps_its_blocker_for_the_double_symbol():
    attacker = Side("Skull Fly", "BSS01-006 lv2 soul", reserve=0)
    game = Scenario(attacker, Side(FILLER, life=2, reserve=0)).play("end; attack Skull Fly", until="block")
    assert str(best_defence(state_of(game.game))) == "take"
    game.game.exact(best_defence(state_of(game.game), 0))


def test_a_finished_game_is_answered_by_its_result():
    game = Scenario(Side("Skull Fly"), Side(life=1)).play("end; attack Skull Fly")
    assert proof_of(game) == Proof(True)


def test_the_ceiling_is_the_same_for_any_order_of_cards_put_under_the_deck():
    """The search tries one order for all, so that one must not hide a card that could be drawn."""

    def after(order):
        hand, deck = ["Grimoire Fairy", *["Charged Draw"] * 3], ["Demo Bones", *["Landmine"] * 7]
        game = Scenario(Side(reserve=30, hand=hand, deck=deck)).play(f"play Grimoire Fairy; choose {order}")
        return ceiling(state_of(game.game))

    assert after("Demo Bones, Landmine, Landmine") == after("Landmine, Landmine, Demo Bones")


def test_a_modifier_that_the_ceiling_does_not_know_may_do_anything():
    @part
    class Novel(Modifier):
        word = "novel"

    game = Scenario(Side(FILLER), Side(FILLER))
    state = state_of(game.game)
    assert not could_win(state)
    unit = state.sides[1].field[0]
    unit.card = replace(unit.card, effects=(Continuous(rule=(Novel(),)),))
    assert could_win(state)
