"""docs/rules.md, section 23: what the later sets change in sections 1 to 12."""

import pytest

from tests.scenario import Scenario, Side, both_rules

pytestmark = pytest.mark.usefixtures("make")


@both_rules
@pytest.mark.parametrize(("cores", "drawn"), [(1, 1), (2, 0)])
def test_23_destroyed_by_this_effect_counts_spirits_left_without_cores(make, rules, cores, drawn):
    make.spell(
        "[{cores: 1, from: opposing, to: reserve, as: hit}, {draw: {count: {in: hit, destroyed: true}}}]"
    )
    assert (
        len(Scenario(Side(hand=["Zap"]), Side(f"Ant {cores}"), rules=rules).play("play Zap").p1.hand) == drawn
    )


@pytest.mark.parametrize(("cores", "soul", "spent"), [("soul", "void", 2), ("all", "spent", 1)])
def test_23_only_an_effect_that_names_the_soul_core_sends_it_to_the_void(make, cores, soul, spent):
    make.spell(f"{{cores: {cores}, from: spent, of: opponent, to: void}}")
    game = Scenario(Side(hand=["Zap"]), Side(spent=3, soul="spent")).play("play Zap")
    assert (game.p2.soul, game.p2.spent) == (soul, spent)
    assert (game.play("end; end").p2.soul == "void") == (soul == "void")


def test_23_the_soul_core_does_not_go_to_life(make):
    make.spell("{cores: all, from: reserve, to: life}")
    game = Scenario(Side(reserve=3, hand=["Zap"])).play("play Zap")
    assert (game.p1.life, game.p1.soul) == (7, "reserve")


def test_23_entering_exhausted_is_not_being_exhausted(make):
    make("Hero", "{when: {exhausted: any}, do: {draw: 1}}")
    make.spell("{play: {in: trash, type: spirit}, exhausted: true}")
    game = Scenario(Side("Hero", hand=["Zap"], trash=["Ant"])).play("play Zap; play Ant")
    assert (game["Ant"].exhausted, game.p1.hand) == (True, [])


@pytest.mark.parametrize(
    ("step", "drawn"), [("{destroy: yours}", 2), ("{cores: 1, from: yours, to: reserve}", 0)]
)
def test_23_your_own_destroy_is_destruction_and_self_destruction_is_not(make, step, drawn):
    make("Hero", "{when: destroyed, do: {draw: 1}}")
    make.spell(step)
    make.spell("{draw: {happened: {destroyed: yours}}}", "Twin")
    game = Scenario(Side("Hero", hand=["Zap", "Twin"])).play("play Zap; play Twin")
    assert (game.p1.field, len(game.p1.hand)) == ([], drawn)


@pytest.mark.parametrize(("how", "drawn"), [("battle", 1), ("comparison", 0)])
def test_23_comparing_costs_is_battle_but_not_comparing_bp(make, how, drawn):
    make(
        "Hero",
        "{rule: {allow: compare_costs}}",
        f"{{when: {{destroyed: opposing, how: {how}}}, do: {{draw: 1}}}}",
    )
    game = Scenario(Side("Hero"), Side("Yak")).play("end; attack Hero; no flash; block Yak; no flash")
    assert len(game.p1.hand) == drawn


@pytest.mark.parametrize(("level", "drawn"), [(1, 0), (2, 1)])
def test_23_an_event_that_changes_a_level_is_seen_by_the_new_one(make, level, drawn):
    make("Hero", f"{{levels: {level}, when: cores_placed, do: {{draw: 1}}}}")
    make.spell("{cores: 1, from: void, to: yours}")
    assert len(Scenario(Side("Hero", hand=["Zap"])).play("play Zap").p1.hand) == drawn


def test_23_all_the_draws_of_one_effect_are_one_event(make):
    make("Hero", "{when: {draws: opponent}, do: {cores: 1, from: void, to: life}}")
    make.spell("[{draw: 1}, {draw: 2}]")
    assert Scenario(Side(hand=["Zap"]), Side("Hero")).play("play Zap").p2.life == 6
