"""docs/rules.md, section 8: a battle from the declaration to its end."""

import pytest

from tests.scenario import FILLER, Scenario, Side, names


def asked_along(game, *moves):
    """Who is asked what before each move, and after the last."""
    asked = []
    for move in moves:
        asked.append(game.asked)
        game.game.apply(move)
    return [*asked, game.asked]


def test_8_1_attacking_exhausts_a_refreshed_spirit_of_your_own():
    game = Scenario(Side("Raineedle", "Altar"), Side("Demo Bones")).play("end")
    game.refuses("attack Altar", "not_a_spirit").refuses("attack p2:Demo Bones", "not_yours")
    assert game.play("attack Raineedle", until="flash")["Raineedle"].exhausted
    game.play("take").refuses("attack Raineedle", "exhausted")


def test_8_1_a_restriction_is_tested_before_the_attack_raises_the_bp():
    game = Scenario(Side("Raineedle", "Trooper lv2"), Side(hand=["Fire Wall"]))
    game.play("end; attack Raineedle; play Fire Wall").refuses("attack Trooper", "bp_too_low")


def test_8_1_a_restriction_does_not_stop_an_attack_under_way():
    game = Scenario(Side("Raineedle"), Side(hand=["Fire Wall"]))
    assert game.play("end; attack Raineedle; play Fire Wall").p2.life == 4


def test_8_1_an_attack_cost_is_paid_before_the_attack_triggers():
    game = Scenario(Side("Raineedle", "Aldeed lv2"), Side(burst="Bloody Rain"))
    game.play("end; attack Raineedle; burst; no; attack Aldeed")
    assert (game["Aldeed"].level, game.p1.reserve, game.p2.life) == (1, 11, 3)


def test_8_1_attack_triggers_resolve_before_the_flash_window():
    assert Scenario(Side("Rudra")).play("end; attack Rudra", until="flash").p2.trash == [FILLER]


def test_8_2_the_defender_acts_first_and_two_passes_close_the_window():
    game = Scenario(Side("Raineedle")).play("end; attack Raineedle", until="flash")
    assert asked_along(game, "pass", "pass") == ["p2 flash", "p1 flash", "p2 block"]


def test_8_2_players_alternate_and_one_who_passed_may_act_again():
    side = Side("Raineedle", hand=["Aura"] * 2)
    game = Scenario(side, side).play("end; attack Raineedle", until="flash")
    aura = "play Protection Aura"
    asked = asked_along(game, "pass", aura, aura, "pass", aura, "pass", "pass")
    assert asked == ["p2 flash", "p1 flash"] * 3 + ["p2 flash", "p2 block"]


@pytest.mark.parametrize("action", ["play Leafwolf", "awaken Moonbow with Raineedle=1"])
def test_8_2_swift_and_awaken_are_each_one_action(action):
    game = Scenario(Side("Demo Bones"), Side("Moonbow", "Raineedle 3", hand=["Leafwolf"]))
    game.play(f"end; attack Demo Bones; {action}", until="flash")
    assert asked_along(game, "pass", "pass") == ["p1 flash", "p2 flash", "p2 block"]


def test_8_2_nothing_else_can_be_done_in_a_flash_window():
    game = Scenario(Side("Raineedle", hand=["Boar", "Altar", "Landmine"]))
    game.play("end; attack Raineedle", until="p1 flash")
    game.refuses("move reserve=1 to Raineedle", "not_asked").refuses("set Landmine", "not_asked")
    game.refuses("play Boar", "main_step_only").refuses("play Altar", "main_step_only")


def test_8_3_blocking_exhausts_a_refreshed_spirit_of_your_own():
    game = Scenario(Side("Raineedle", "Boar"), Side("Brontech", "Demo Bones exhausted", "Tower"))
    game.play("end; attack Raineedle", until="block")
    assert game.options == ["block p2:ST03-007", "take"]
    game.refuses("block Demo Bones", "exhausted").refuses("block Tower", "not_a_spirit")
    assert game.refuses("block p1:Boar", "not_yours").play("block Brontech")["Brontech"].exhausted


def test_8_3_a_restriction_is_tested_only_at_the_block():
    game = Scenario(Side("Segro soul", hand=["Poison Shot"]), Side("Brontech 2"))
    game.play("end; attack Segro; no flash; block Brontech; play Poison Shot; choose Brontech")
    assert (game["Brontech"].cores, game.p2.life, game.p1.field) == (1, 5, [])


def test_8_3_block_triggers_resolve_before_the_second_window():
    game = Scenario(Side("Raineedle"), Side("Greygarmr lv2"))
    assert game.play("end; attack Raineedle; block Greygarmr", until="flash")["Greygarmr"].bp == 6000


def test_8_4_a_second_window_opens_only_after_a_block_and_the_defender_acts_first():
    game = Scenario(Side("Raineedle"), Side("Demo Bones")).play("end; attack Raineedle", until="block")
    unblocked = Scenario(Side("Raineedle"), Side("Demo Bones")).play("end; attack Raineedle", until="block")
    assert asked_along(game, "block Demo Bones", "pass", "pass")[1:] == ["p2 flash", "p1 flash", "p1 attack"]
    assert asked_along(unblocked, "take")[1:] == ["p1 attack"]


@pytest.mark.parametrize(
    ("level", "lost"), [(1, (1, 0)), (2, (1, 1)), (3, (0, 1))], ids=["lower", "tie", "higher"]
)
def test_8_5_the_lower_bp_is_destroyed_and_a_tie_destroys_both(level, lost):
    game = Scenario(Side(f"Raineedle lv{level}"), Side("Antman")).play("end; attack Raineedle; block Antman")
    assert (len(game.p1.trash), len(game.p2.trash), game.p2.life) == (*lost, 5)


def test_8_5_an_unblocked_attack_moves_one_life_for_its_one_symbol_to_the_reserve():
    game = Scenario(Side("Andrometeos"), Side(reserve=1)).play("end; attack Andrometeos")
    assert (game.p2.life, game.p2.reserve, game.p2.spent) == (4, 2, 0)


def test_8_6_end_of_battle_triggers_resolve_before_while_attacking_effects_end():
    game = Scenario(Side("Grun lv2", "Stump City")).play("end; attack Grun", until="may")
    assert (game.p2.life, game["Grun"].bp) == (4, 6000)
    assert game.play("no")["Grun"].bp == 5000


def test_8_if_the_blocker_has_left_the_attack_stays_blocked_and_nothing_is_compared():
    game = Scenario(Side("Raineedle", hand=["Dream Bomb"]), Side("Brontech"))
    game.play("end; attack Raineedle; no flash; block Brontech; play Dream Bomb")
    assert (game.p2.life, game.p1.field, game.p2.hand) == (5, ["Raineedle"], ["Brontech"])


def test_8_if_the_attacker_leaves_the_window_is_played_out_and_no_block_is_asked_for():
    game = Scenario(Side("Raineedle"), Side("Brontech", hand=["Dream Bomb"]))
    game.play("end; attack Raineedle; play Dream Bomb", until="flash")
    assert asked_along(game, "pass", "pass") == ["p1 flash", "p2 flash", "p1 attack"]
    assert game.p2.life == 5


def test_8_if_the_attacker_leaves_at_the_block_no_second_window_opens():
    game = Scenario(Side("Brontech"), Side("Buffalong")).play("end; attack Brontech", until="block")
    assert asked_along(game, "block Buffalong Bill") == ["p2 block", "p1 attack"]
    assert (game.p1.hand, game.p2.field, game.p2.life) == (["Brontech"], names("Buffalong"), 5)


def test_8_if_the_attacker_leaves_in_the_second_window_nothing_is_compared():
    game = Scenario(Side("Brontech"), Side("Raineedle", hand=["Dream Bomb"]))
    game.play("end; attack Brontech; no flash; block Raineedle; play Dream Bomb")
    assert (game.p2.field, game.p2.life) == (["Raineedle"], 5)


def test_8_refreshing_a_battling_spirit_leaves_it_in_the_battle():
    game = Scenario(Side("Brontech"), Side("Raineedle", hand=["Elixir"]))
    assert game.play("end; attack Brontech; no flash; block Raineedle; play Elixir").p2.field == []


def test_8_exhausting_a_battling_spirit_leaves_it_in_the_battle():
    game = Scenario(Side("Brontech", hand=["Elixir"]), Side(hand=["Needle Shot"]))
    game.play("end; attack Brontech; p2 pass; play Elixir; play Needle Shot")
    assert (game["Brontech"].exhausted, game.p2.life) == (True, 4)


@pytest.mark.parametrize("until", ["p2 flash", "p1 flash", "block"])
def test_8_the_step_cannot_end_during_a_battle(until):
    Scenario(Side("Raineedle")).play("end; attack Raineedle", until=until).refuses("end", "not_asked")
