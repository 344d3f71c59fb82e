"""docs/rules.md, section 14: costs."""

import pytest

from tests.scenario import Scenario, Side

pytestmark = pytest.mark.usefixtures("make")


def test_14_1_the_newest_cost_wins_and_then_come_reductions(make):
    make("Hero", "{playing: {cost: 9}, rule: {price: {cost: 3, less: 1}}}")
    make("Twin", cost=9, reductions="red")
    make.spell("{price: {cost: 6}, playing: {cost: 9}}")
    assert Scenario(Side("Hero", hand=["Twin"])).play("play Twin").p1.spent == 1
    assert Scenario(Side("Hero", hand=["Zap", "Twin"])).play("play Zap; play Twin").p1.spent == 4


def test_14_2_a_spirit_used_for_ascend_gives_its_symbol_and_its_cores_only_for_placing(make):
    make("Hero", cost=4, colors="green")
    assert not Scenario(Side("Hero", reserve=4, hand=["Taranduus"])).allows("play Taranduus")
    game = Scenario(Side("Hero", reserve=5, hand=["Taranduus"])).play("play Taranduus")
    assert (game.p1.spent, game.p1.reserve, game["Taranduus"].cores) == (5, 0, 1)


@pytest.mark.parametrize(("reserve", "field"), [(7, ["Yak"]), (6, [])])
def test_14_3_a_summon_by_an_effect_is_paid_for_or_the_card_stays(make, reserve, field):
    make.spell("{play: {in: trash, type: spirit}}")
    game = Scenario(Side(reserve=reserve, hand=["Zap"], trash=["Yak"])).play("play Zap")
    assert (game.p1.field, "Yak" in game.p1.trash) == (field, not field)


def test_14_4_attack_costs_add_up_over_copies(make):
    make("Hero", "{rule: {tax: {attacks: opposing}, pay: {pay: 2}}}")
    assert not Scenario(Side("Ant", reserve=2), Side("Hero", "Hero")).play("end").allows("attack Ant")
    game = Scenario(Side("Ant", reserve=9), Side("Hero", "Hero")).play("end; attack Ant", until="cores")
    assert game.play("choose reserve=4; no flash; take").p1.spent == 4


@pytest.mark.parametrize(("reserve", "drawn"), [(1, 0), (4, 2), (6, 3)])
def test_14_4_only_as_many_cards_are_drawn_as_can_be_paid_for(make, reserve, drawn):
    make("Hero", "{rule: {tax: {draws: opponent, how: effect}, pay: {pay: 1}}}")
    make.spell("{draw: 3}")
    game = Scenario(Side(reserve=reserve, soul="spent", hand=["Zap"]), Side("Hero", "Hero")).play("play Zap")
    assert (len(game.p1.hand), game.p1.reserve) == (drawn, reserve - 2 * drawn)


@pytest.mark.parametrize(("cores", "drawn"), [("pay soul", 1), ("with soul", 0)])
def test_14_5_the_soul_core_counts_in_the_price_and_not_among_the_placed_cores(make, cores, drawn):
    make("Hero", "{when: summoned, if: paid_soul, do: {draw: 1}}", cost=1)
    game = Scenario(Side(hand=["Hero"]))
    assert any("pay soul" in option for option in game.options)
    assert len(game.play(f"play Hero {cores}").p1.hand) == drawn


@pytest.mark.parametrize(
    ("rule", "found"),
    [("{from: trash, rule: {treat: {cost: 1}}}", True), ("{playing: this, rule: {price: {cost: 1}}}", False)],
)
def test_14_6_a_cost_is_read_by_every_effect_and_a_price_by_none(make, rule, found):
    make("Hero", rule, cost=5)
    make.spell("{return: {in: trash, cost: 1}}")
    assert Scenario(Side(hand=["Zap"], trash=["Hero"])).play("play Zap").p1.hand == ["Hero"] * found
