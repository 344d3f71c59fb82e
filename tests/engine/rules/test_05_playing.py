"""docs/rules.md, section 5: costs, cores, magic and targets."""

import pytest

from tests.scenario import FILLER, Scenario, Side, both_rules, names


@pytest.mark.parametrize(
    ("field", "cost"),
    [
        ([], 3),
        (["Raineedle"], 2),
        (["Raineedle exhausted", "Altar"], 1),
        (["Raineedle", "Raineedle", "Raineedle"], 1),
        (["Demo Bones", "Leafwolf"], 3),
    ],
    ids=["no symbol", "a symbol matches once", "exhausted and nexus", "more than it asks", "other colours"],
)
def test_5_1_each_matched_reduction_symbol_takes_one_off(field, cost):
    game = Scenario(Side(*field, hand=["Quicksand"]), Side("Raineedle", "Altar"))
    assert game.play("play Quicksand").p1.spent == cost


def test_5_1_a_cost_can_fall_to_nothing():
    assert Scenario(Side("Altar", hand=["Raineedle"], reserve=1)).play("play Raineedle").p1.spent == 0


def test_5_1_the_cost_is_fixed_before_a_symbol_is_lost_in_paying():
    game = Scenario(Side("Raineedle", reserve=2, hand=["Quicksand"]))
    game.play("play Quicksand pay Raineedle=1 reserve=1 with soul")
    assert (game.p1.spent, game.p1.field) == (2, names("Quicksand"))


def test_5_2_a_cost_is_paid_from_reserve_spirits_and_nexuses_to_the_trash():
    game = Scenario(Side("Demo Bones 2", "Grail 1", hand=["Quicksand"]))
    game.play("play Quicksand pay reserve=1, Demo Bones=1, Grail=1")
    assert (game.p1.spent, game.p1.reserve, game["Demo Bones"].cores, game["Grail"].cores) == (3, 8, 1, 0)


def test_5_2_taking_a_spirits_last_core_is_legal_even_with_cores_to_spare():
    game = Scenario(Side("Demo Bones", hand=["Raineedle"])).play("play Raineedle pay Demo Bones=1")
    assert (game.p1.field, game.p1.trash) == (["Raineedle"], ["Demo Bones"])


def test_5_2_the_payment_is_exact():
    game = Scenario(Side(hand=["Quicksand"]))
    game.refuses("play Quicksand pay reserve=2", "wrong_payment")
    game.refuses("play Quicksand pay reserve=4", "wrong_payment")


def test_5_3_a_card_enters_refreshed_with_any_number_of_cores():
    game = Scenario(Side("Demo Bones 3", hand=["Raineedle", "Altar"]))
    game.play("play Raineedle with reserve=3, Demo Bones=2, soul; play Altar with reserve=3")
    entered = [(game[name].cores, game[name].level, game[name].exhausted) for name in ("Raineedle", "Altar")]
    assert entered == [(6, 3, False), (3, 2, False)]


def test_5_3_a_spirit_needs_its_level_1_core_and_a_nexus_none():
    game = Scenario(Side(hand=["Quicksand", "Altar"], reserve=3)).refuses("play Quicksand", "too_expensive")
    assert game.play("play Altar")["Altar"].cores == 0
    Scenario(Side(hand=["Quicksand"])).refuses("play Quicksand with reserve=0", "too_few_to_place")


def test_5_3_one_core_cannot_be_both_paid_and_placed():
    game = Scenario(Side("Demo Bones", hand=["Raineedle"]))
    game.refuses("play Raineedle pay Demo Bones=1 with Demo Bones=1", "short_on_card")
    game.refuses("play Raineedle pay soul with soul", "soul_twice")


def test_5_3_a_free_summon_still_needs_its_core():
    hand = ["Tower", "Axe Angel"]
    game = Scenario(Side(hand=hand, reserve=3)).play("play Tower", until="summon")
    assert game.refuses("play Axe Angel", "too_expensive").options == ["no"]
    game = Scenario(Side(hand=hand, reserve=4)).play("play Tower; play Axe Angel")
    assert (game["Axe Angel"].cores, game.p1.spent, game.p1.reserve) == (1, 3, 0)


def test_5_4_when_summoned_and_when_placed_trigger_after_the_card_has_entered():
    game = Scenario(Side(hand=["Mummirra", "Grail"]), Side("Raineedle 3", "Demo Bones 3"))
    game.play("play Mummirra with reserve=3", until="targets")
    assert (game["Mummirra"].level, game.p1.spent) == (2, 4)
    game.play("choose Raineedle; play Grail; choose Demo Bones")
    assert (game["Raineedle"].cores, game["Demo Bones"].cores) == (2, 2)


@pytest.mark.parametrize(("cores", "discarded"), [(0, 0), (3, 4)])
def test_5_4_a_nexus_works_at_the_level_it_entered_with(cores, discarded):
    game = Scenario(Side(hand=["Colosseum"]), Side(hand=["Boar"], trash=[]))
    game.play(
        f"play Colosseum with reserve={cores}; end; end; play Boar" + "; choose Boar effect 1" * bool(cores)
    )
    assert len(game.p2.trash) == discarded


def test_5_5_a_magic_card_uses_just_one_of_its_effects():
    side = Side("Raineedle", hand=["Charged Draw"])
    drawn, boosted = (Scenario(side).play(f"play Charged Draw effect {n}") for n in (1, 2))
    assert (len(drawn.p1.hand), drawn["Raineedle"].bp) == (2, 1000)
    assert (len(boosted.p1.hand), boosted["Raineedle"].bp) == (0, 3000)


@both_rules
def test_5_5_a_main_effect_cannot_be_used_in_a_flash_window(rules):
    game = Scenario(Side("Raineedle", hand=["Charged Draw", "Multiple Cores"]), rules=rules)
    game.play("end; attack Raineedle", until="p1 flash")
    game.refuses("play Charged Draw effect 1", "main_step_only").refuses(
        "play Multiple Cores", "main_step_only"
    )


def test_5_5_a_magic_card_reaches_the_trash_after_its_effect():
    game = Scenario(Side("Raineedle", "Demo Bones", hand=["Landmine"])).play("play Landmine", until="targets")
    assert (game.p1.hand, game.p1.trash) == ([], [])
    assert game.play("choose Raineedle").p1.trash == ["Landmine"]


def test_5_6_targets_are_selected_on_resolution():
    game = Scenario(Side("Raineedle", "Demo Bones", "Skull Fly", hand=["Landmine"]))
    game.play("play Landmine pay reserve=1, Skull Fly=1", until="targets")
    assert game.options == ["choose p1:ST01-004", "choose p1:ST02-005"]


def test_5_6_the_stated_number_is_selected():
    game = Scenario(Side("Altar", "Grail", "Norn", hand=["Blessed Cores"]))
    game.play("play Blessed Cores effect 1", until="targets")
    for wrong in ("none", "Altar", "Altar, Grail, Norn"):
        game.refuses(f"choose {wrong}", "wrong_count")
    game.refuses("choose Altar, Altar", "chosen_twice").play("choose Norn, Altar")
    assert [game[name].cores for name in ("Altar", "Grail", "Norn")] == [1, 0, 1]


def test_5_6_all_there_are_is_selected_when_there_are_fewer():
    assert (
        Scenario(Side("Altar", hand=["Blessed Cores"])).play("play Blessed Cores effect 1")["Altar"].cores
        == 1
    )


def test_5_6_up_to_and_any_number_include_none():
    game = Scenario(Side(hand=["Flood Stream", "Core Drain"]), Side("Raineedle 2 exhausted"))
    game.play("play Flood Stream; choose none; play Core Drain effect 1; choose 0")
    assert game["Raineedle"].cores == 2


@pytest.mark.parametrize("target", ["p1:Raineedle", "p2:Raineedle"])
def test_5_6_a_spirit_with_no_owner_named_may_be_on_either_side(target):
    game = Scenario(Side("Raineedle", hand=["Landmine"]), Side("Raineedle"))
    assert game.play(f"play Landmine; choose {target}")[target].bp == 3000


def test_5_6_having_no_target_does_not_forbid_the_play():
    game = Scenario(Side(hand=["Needle Shot"])).play("play Needle Shot")
    assert (game.p1.trash, game.p1.spent) == (["Needle Shot"], 3)


def test_5_7_the_first_half_of_you_may_must_be_done_in_full():
    game = Scenario(Side("Grun"), Side(burst="Flood Stream"))
    game.play("end; attack Grun; burst; no")  # raised to level 3, it has one core and needs to move two
    assert (game["Grun"].level, game["Grun"].bp, game["Grun"].cores) == (3, 7000, 1)


def test_5_7_the_second_half_happens_though_the_first_cost_the_level():
    game = Scenario(Side("Parasaur 3 soul")).play("end; attack Parasaur; yes")
    assert (game["Parasaur"].level, game.p1.hand) == (1, [FILLER])


def test_5_7_declining_does_neither_half():
    game = Scenario(Side("Parasaur 3 soul")).play("end; attack Parasaur; no")
    assert (game["Parasaur"].level, game.p1.hand) == (2, [])


def test_5_8_costs_n_means_the_cost_before_reductions():
    game = Scenario(Side("Axe Angel", hand=["Tower", "Airavatah", "Sword Angel"]))
    game.play("play Tower", until="summon").refuses("play Airavatah", "not_a_candidate")  # 3, reduced to 2
    assert "Sword Angel" in game.play("play Sword Angel").p1.field  # 2, reduced to 0
