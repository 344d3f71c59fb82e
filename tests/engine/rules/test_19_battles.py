"""docs/rules.md, section 19: battles and steps."""

import pytest

from tests.scenario import Scenario, Side

HUNT = "{when: attacks, do: {attack: {opposing: 1}}}"


@pytest.mark.parametrize("prey", ["Ant", "Ant exhausted"])
def test_19_1_the_attacked_spirit_blocks_at_once(make, prey):
    make("Hero", HUNT, bp=2000)
    game = Scenario(Side("Hero"), Side(prey)).play("end; attack Hero", until="flash")
    assert (game.position["battle"]["blocked"], game["Ant"].exhausted) == (True, True)
    assert (game.play("no flash").p2.trash, game.p2.life) == (["Ant"], 5)


def test_19_2_a_spirit_that_cannot_block_is_not_attacked(make):
    make("Hero", HUNT, "{rule: {forbid: blocked}}")
    assert Scenario(Side("Hero"), Side("Yak")).play("end; attack Hero; no flash; take").p2.life == 4


def test_19_2_a_second_such_effect_does_nothing(make):
    make(
        "Hero",
        "{when: attacks, do: [{attack: {opposing: 1, cost: 1}}, {attack: {opposing: 1, cost: 6}}]}",
        bp=2000,
    )
    game = Scenario(Side("Hero"), Side("Ant", "Yak")).play("end; attack Hero; no flash")
    assert (game.p2.trash, game["Yak"].exhausted) == (["Ant"], False)


def test_19_3_an_exhausted_blocker_blocks_again_and_confront_compels_it(make):
    make("Hero", "{rule: {allow: block_exhausted}}", bp=9000)
    make("Twin", "confront")
    game = Scenario(Side("Ant", "Twin"), Side("Hero exhausted"))
    game.play("end; attack Ant; no flash; block Hero; no flash; attack Twin; no flash", until="block")
    game.refuses("take", "must_block")


def test_19_4_the_step_cannot_end_while_a_spirit_must_attack_and_can(make):
    make("Hero", "{rule: {require: attacks}}")
    game = Scenario(Side("Hero", "Ant")).play("end")
    assert (game.allows("end"), game.allows("attack Ant")) == (False, True)
    assert game.play("attack Hero; no flash; take").allows("end")


def test_19_4_nobody_must_pay_an_attack_cost(make):
    make("Hero", "{rule: [{require: attacks}, {tax: attacks, pay: {pay: 1}}]}")
    assert Scenario(Side("Hero")).play("end").allows("end")


def test_19_4_of_several_that_must_attack_first_one_satisfies_all(make):
    make("Hero", "{rule: {require: {attacks: this, how: first}}}")
    game = Scenario(Side("Hero", "Hero", "Ant")).play("end")
    assert not game.allows("attack Ant")
    assert game.play("attack p1:Hero; no flash; take").allows("attack Ant")


def test_19_5_the_step_ends_after_the_battle_whatever_must_attack(make):
    make("Hero", "{rule: {require: attacks}}")
    make.spell("{end: attack_step}")
    game = Scenario(Side("Hero", "Ant"), Side(hand=["Zap"])).play("end; attack Ant; play Zap; no flash; take")
    assert (game.p2.life, game.asked) == (4, "p2 main")


def test_19_5_outside_a_battle_it_does_nothing(make):
    make.spell("{end: attack_step}")
    assert (
        Scenario(Side("Ant", hand=["Zap"])).play("play Zap; end; attack Ant; no flash; take").asked
        == "p1 attack"
    )


def test_19_6_an_extra_refresh_step_is_complete(make):
    make("Hero", "{rule: {extra: refresh_step}}", "{when: refreshed, do: {draw: 1}}")
    game = Scenario(Side("Hero", spent=2)).play("end; attack Hero; no flash; take; end")
    assert (game["Hero"].exhausted, game.p1.spent, len(game.p1.hand), game.asked) == (False, 0, 1, "p2 main")
