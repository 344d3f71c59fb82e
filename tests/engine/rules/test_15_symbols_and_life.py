"""docs/rules.md, section 15: colours, symbols and life."""

import pytest

from tests.scenario import Scenario, Side, both_rules

pytestmark = pytest.mark.usefixtures("make")


@pytest.mark.parametrize(("colors", "dies"), [(["green", "red"], False), (["green", "yellow"], True)])
def test_15_1_one_colour_of_a_card_is_enough_for_armor(make, colors, dies):
    make("Hero", "{keyword: armor, colors: red}")
    make.spell("{destroy: {opposing: 1}}", colors=colors)
    assert bool(Scenario(Side(hand=["Zap"]), Side("Hero")).play("play Zap").p2.trash) == dies


@pytest.mark.parametrize(("beside", "paid"), [((), 2), (("Ant",), 1), (("Bee",), 1)])
def test_15_2_a_split_symbol_matches_the_one_reduction_that_helps_most(beside, paid):
    assert Scenario(Side("Tanugreen", *beside, hand=["Kingaroo"])).play("play Kingaroo").p1.spent == paid


@both_rules
def test_15_3_each_symbol_takes_a_life_in_one_event(rules):
    game = Scenario(Side("Taranduus", "Tanugreen"), rules=rules)
    game.play("end; attack Taranduus; no flash; take; attack Tanugreen; no flash; take")
    assert [event.amount for event in game.events if event.kind == "life_lost"] == [2, 1]


@pytest.mark.parametrize(
    ("rule", "life", "left"),
    [
        ("{forbid: {life_lost: you}}", 5, 5),
        ("{cap: {life_lost: you}, at: 1}", 5, 4),
        ("{cap: {life_lost: you}, leave: 1}", 3, 1),
        ("{cap: {life_lost: you}, leave: 1}", 2, 1),
        ("{cap: {life_lost: you}, leave: 1}", 1, 1),
    ],
)
def test_15_3_limits_on_a_loss_and_nothing_triggers_if_no_core_moves(make, rule, life, left):
    make("Hero", f"{{rule: {rule}}}", "{when: {life_lost: you}, do: {draw: 1}}")
    game = Scenario(Side("Taranduus"), Side("Hero", life=life)).play("end; attack Taranduus; no flash; take")
    assert (game.p2.life, len(game.p2.hand)) == (left, left < life)


@pytest.mark.parametrize(("how", "drawn"), [("effect", 1), ("attack", 0)])
def test_15_4_a_core_that_an_effect_takes_is_lost_life_but_not_by_an_attack(make, how, drawn):
    make("Hero", f"{{when: {{life_lost: you, how: {how}}}, do: {{draw: 1}}}}")
    make.spell("{cores: 1, from: life, of: opponent, to: reserve}")
    game = Scenario(Side(hand=["Zap"]), Side("Hero")).play("play Zap")
    assert (game.p2.life, len(game.p2.hand)) == (4, drawn)


def test_15_5_life_has_no_maximum(make):
    make.spell("{cores: 20, from: void, to: life}")
    assert Scenario(Side(hand=["Zap"])).play("play Zap").p1.life == 25
