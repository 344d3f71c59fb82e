"""The unusual cards of ST07, played. Expected values come from the printed cards."""

import pytest

from tests.scenario import Scenario, Side, both_rules


@pytest.mark.parametrize(("blocker", "drawn"), [("Raineedle", 1), ("Brontech", 0)])
def test_engagement_complete_draws_only_if_the_nerv_spirit_survives(blocker, drawn):
    game = Scenario(Side("ST07-002 lv2", "ST07-003"), Side(blocker))
    assert len(game.play(f"end; attack ST07-003; no flash; block {blocker}; no flash").p1.hand) == drawn


@both_rules
@pytest.mark.parametrize(("cores", "life"), [(4, 4), (5, 5)])
def test_operation_yashima_takes_a_life_when_its_shot_destroys(rules, cores, life):
    game = Scenario(Side("ST07-004 lv3", "Shinji Ikari"), Side(f"Brontech {cores}"), rules=rules)
    game.play("end; attack ST07-004; yes", until="flash")
    assert (game.p2.life, game.p1.spent) == (life, 5)


def test_the_berserk_eva_must_attack():
    game = Scenario(Side("ST07-005")).play("end").refuses("end")
    assert "end" in game.play("attack ST07-005; no flash; take").options


def test_eva_00_shields_eva_01_only_while_refreshed():
    game = Scenario(Side(hand=["Needle Shot"] * 2), Side("ST07-008", "ST07-007")).play("play Needle Shot")
    assert (game["ST07-008"].exhausted, game["ST07-007"].exhausted) == (True, False)
    assert game.play("play Needle Shot; choose ST07-007")["ST07-007"].exhausted


@pytest.mark.parametrize(("played", "spent"), [("ST07-003", 2), ("ST07-007", 3), ("Dragron Captain", 3)])
def test_activation_test_reduces_red_and_purple_nerv_cards(played, spent):
    assert Scenario(Side("ST07-009", hand=[played])).play(f"play {played}").p1.spent == spent
