"""docs/rules.md, section 21: loops."""

from tests.scenario import Scenario, Side

EXHAUSTS = "{when: refreshed, do: {exhaust: this}}"


def test_21_a_loop_that_nobody_can_stop_is_a_draw(make):
    make("Hero", EXHAUSTS, "{when: exhausted, do: {refresh: this}}")
    assert Scenario(Side("Hero")).play("end; attack Hero").result == (None, "loop")


def test_21_effects_that_activate_each_other_for_ever_are_a_draw(make):
    make("Hero", "{when: summoned, do: {activate: summoned}}")
    assert Scenario(Side(hand=["Hero"])).play("play Hero").result == (None, "loop")


def test_21_a_loop_that_a_player_can_stop_is_played_round_by_round(make):
    make("Hero", EXHAUSTS, "{when: exhausted, do: {may: {refresh: this}}}")
    game = Scenario(Side("Hero")).play("end; attack Hero; " + "yes; " * 600 + "no; no flash; take")
    assert (game.result, game.p2.life) == (None, 4)
