"""Call of the Curse. Curse itself and the plain BP boosts are in test_shared_effects.py."""

import pytest

from tests.decks.bursts import after_losing_a_spirit, after_losing_life
from tests.scenario import FILLER, Scenario, Side, both_rules, names


def test_pendocles_strips_a_spirit_to_one_core():
    game = Scenario(Side(hand=["Pendocles"]), Side("Brontech 5", "Dugong 3"))
    game.play("play Pendocles; choose Brontech")
    assert (game["Brontech"].cores, game["Dugong"].cores, game.p2.reserve) == (1, 3, 14)


@pytest.mark.parametrize(("removed", "soul_stays"), [("Brontech=2", True), ("Brontech=1 soul", False)])
def test_the_owner_picks_which_core_pendocles_leaves(removed, soul_stays):
    game = Scenario(Side(hand=["Pendocles"]), Side("Brontech 3 soul"))
    game.play(f"play Pendocles; p2 choose {removed}")
    assert (game["Brontech"].cores, game["Brontech"].soul) == (1, soul_stays)


def test_pendocles_strips_no_last_core_no_nexus_and_no_friend():
    game = Scenario(Side("Dugong 3", hand=["Pendocles"]), Side("Brontech", "Altar 3")).play("play Pendocles")
    assert [game[name].cores for name in ("Dugong", "Brontech", "Altar")] == [3, 1, 3]


@pytest.mark.parametrize("level", [2, 3])
def test_pendocles_attack_sends_an_opposing_core_to_the_trash(level):
    game = Scenario(Side(f"Pendocles lv{level}"), Side("Brontech 3")).play("end; attack Pendocles; take")
    assert (game["Brontech"].cores, game.p2.spent) == (2, 1)


def test_pendocles_attack_takes_no_core_at_level_1():
    game = Scenario(Side("Pendocles 2"), Side("Brontech 3")).play("end; attack Pendocles; take")
    assert game["Brontech"].cores == 3


def test_assassin_draws_when_it_attacks_at_level_3_with_the_soul_core():
    game = Scenario(Side("Assassin lv3 soul")).play("end; attack Assassin")
    assert (game.p1.hand, game["Assassin"].soul) == ([FILLER], True)


@pytest.mark.parametrize("assassin", ["Assassin lv3", "Assassin lv2 soul"])
def test_assassin_draws_nothing_short_of_either(assassin):
    assert Scenario(Side(assassin)).play("end; attack Assassin").p1.hand == []


@pytest.mark.parametrize("level", [1, 2])
def test_segro_snake_with_the_soul_core_slips_past_one_core_spirits(level):
    game = Scenario(Side(f"Segro Snake lv{level} soul"), Side("Brontech", "Dugong soul", "Demo Bones 3"))
    game.play("end; attack Segro Snake", until="block")
    game.refuses("block Brontech", "unblockable").refuses("block Dugong", "unblockable")
    assert game.play("block Demo Bones").p1.field == []


@pytest.mark.parametrize(
    ("snake", "attacker"), [("Segro Snake", "Segro Snake"), ("Segro Snake soul", "Dugong")]
)
def test_segro_snake_shields_neither_itself_without_the_soul_core_nor_others(snake, attacker):
    game = Scenario(Side(snake, "Dugong"), Side("Brontech")).play(f"end; attack {attacker}; block Brontech")
    assert game.p1.trash == names(attacker)


def test_mummirra_sends_an_opposing_core_to_the_reserve():
    game = Scenario(Side(hand=["Mummirra"]), Side("Brontech 3", "Dugong")).play(
        "play Mummirra; choose Brontech"
    )
    assert (game["Brontech"].cores, game["Brontech"].bp, game.p2.reserve) == (2, 5000, 11)


def test_mummirra_leaves_nexuses_and_its_own_side():
    game = Scenario(Side("Dugong 2", hand=["Mummirra"]), Side("Altar 2")).play("play Mummirra")
    assert game["Dugong"].cores == game["Altar"].cores == 2


def test_phasmobat_draws_one_card_if_any_opposing_spirit_has_a_single_core():
    game = Scenario(Side("Phasmobat lv2"), Side("Brontech", "Dugong soul", "Demo Bones 2"))
    assert game.play("end; attack Phasmobat; take").p1.hand == [FILLER]


@pytest.mark.parametrize(
    ("bat", "theirs"), [("Phasmobat 2", "Brontech"), ("Phasmobat lv3", "Brontech 2 soul")]
)
def test_phasmobat_draws_nothing_at_level_1_or_for_a_nexus_or_a_friend_with_one_core(bat, theirs):
    game = Scenario(Side(bat, "Dugong"), Side(theirs, "Altar 1"))
    assert game.play("end; attack Phasmobat; take").p1.hand == []


def test_stray_soul_takes_a_core_from_an_exhausted_spirit():
    game = Scenario(Side(hand=["Stray Soul"]), Side("Brontech 2 exhausted", "Dugong 2")).play(
        "play Stray Soul"
    )
    assert (game["Brontech"].cores, game["Dugong"].cores, game.p2.reserve) == (1, 2, 11)


def test_stray_soul_leaves_refreshed_spirits_nexuses_and_its_own_side():
    game = Scenario(Side("Dugong 2 exhausted", hand=["Stray Soul"]), Side("Brontech 2", "Altar 2 exhausted"))
    game.play("play Stray Soul")
    assert [game[name].cores for name in ("Dugong", "Brontech", "Altar")] == [2, 2, 2]


def test_grail_arrives_and_takes_a_core_from_a_spirit_that_has_two():
    game = Scenario(Side(hand=["Grail"]), Side("Brontech 2", "Dugong")).play("play Grail")
    assert (game["Brontech"].cores, game["Dugong"].cores, game.p2.reserve) == (1, 1, 11)


def test_grail_never_takes_a_last_core():
    game = Scenario(Side("Dugong 2", hand=["Grail"]), Side("Brontech", "Altar 2")).play("play Grail")
    assert [game[name].cores for name in ("Dugong", "Brontech", "Altar")] == [2, 1, 2]


def test_grail_draws_when_a_purple_attacker_falls():
    game = Scenario(Side("Grail lv2", "Demo Bones"), Side("Brontech"))
    assert game.play("end; attack Demo Bones; block Brontech").p1.hand == [FILLER]


@pytest.mark.parametrize(("grail", "spirit"), [("Grail 2", "Demo Bones"), ("Grail lv2", "Raineedle")])
def test_grail_draws_nothing_at_level_1_for_other_colours_or_in_the_opponents_attack_step(grail, spirit):
    game = Scenario(Side(grail, spirit), Side("Grail lv2", "Demo Bones"))
    game.play(f"end; attack {spirit}; block Demo Bones")
    assert (game.p1.trash, game.p2.trash) == ([spirit], ["Demo Bones"])
    assert game.p1.hand == game.p2.hand == []


@both_rules
def test_valley_draws_when_its_owners_effect_takes_a_last_core(rules):
    game = Scenario(Side("Valley", hand=["Mummirra"]), Side("Brontech"), rules=rules).play("play Mummirra")
    assert (game.p2.trash, game.p1.hand) == (["Brontech"], [FILLER])


@both_rules
def test_valley_draws_in_the_opponents_turn_too(rules):
    game = Scenario(Side("Valley", hand=["Poison Shot"]), Side("Brontech"), active=2, rules=rules)
    assert game.play("end; attack Brontech; play Poison Shot").p1.hand == [FILLER]


@both_rules
@pytest.mark.parametrize(
    ("active", "script"),
    [
        (1, "play Drowsy Fumes"),
        (1, "play Poison Shot; choose p1:Raineedle"),
        (2, "play Poison Shot; choose p2:Demo Bones"),
        (2, "play Poison Shot; choose p1:Raineedle"),
        (2, "move Demo Bones=1 to reserve"),
    ],
    ids=["0 BP", "its owner's spirit", "their effect on theirs", "their effect on ours", "their core move"],
)
def test_valley_draws_for_no_other_death(active, script, rules):
    mine = Side("Valley", "Raineedle", hand=["Drowsy Fumes", "Poison Shot"])
    game = Scenario(mine, Side("Demo Bones", hand=["Poison Shot"]), active=active, rules=rules).play(script)
    assert len(game.p1.field + game.p2.field) == 2
    assert FILLER not in game.p1.hand


def test_valley_lets_spirits_with_curse_slip_past_one_core_spirits():
    game = Scenario(Side("Valley lv2", "Okapandle"), Side("Brontech", "Dugong 2"))
    game.play("end; attack Okapandle", until="block").refuses("block Brontech", "unblockable")
    assert game.play("block Dugong").p2.field == ["Brontech"]


@pytest.mark.parametrize(("valley", "attacker"), [("Valley 1", "Okapandle"), ("Valley lv2", "Florence")])
def test_valley_shields_nothing_at_level_1_nor_a_spirit_below_its_curse_level(valley, attacker):
    game = Scenario(Side(valley, attacker), Side("Brontech")).play(f"end; attack {attacker}; block Brontech")
    assert game.p1.trash == names(attacker)


def test_poison_shot_bursts_for_a_card_and_may_then_be_paid_to_take_a_core():
    game = after_losing_a_spirit(Side(burst="Poison Shot"), "Brontech 2").play("burst; yes")
    assert (game.p1.hand, game["Brontech"].cores, game.p1.spent) == ([FILLER], 1, 5)


@pytest.mark.parametrize(("target", "reserves"), [("Dugong", (6, 10)), ("Brontech", (5, 11))])
def test_poison_shot_sends_a_core_from_either_side_to_its_owners_reserve(target, reserves):
    game = Scenario(Side("Dugong 2", hand=["Poison Shot"]), Side("Brontech 2"))
    game.play(f"play Poison Shot; choose {target}")
    assert (game[target].cores, (game.p1.reserve, game.p2.reserve)) == (1, reserves)


def test_poison_shot_from_the_hand_draws_nothing_and_leaves_nexuses():
    game = Scenario(Side(hand=["Poison Shot"]), Side("Altar 2")).play("play Poison Shot")
    assert (game.p1.hand, game["Altar"].cores) == ([], 2)


@pytest.mark.parametrize("amount", [0, 1, 2, 3])
def test_core_drain_takes_as_many_as_three_cores_from_an_exhausted_spirit(amount):
    game = Scenario(Side(hand=["Core Drain"]), Side("Brontech 5 exhausted"))
    game.play("play Core Drain effect 1", until="p1 amount").refuses("choose 4").play(f"choose {amount}")
    assert (game["Brontech"].cores, game.p2.reserve) == (5 - amount, 10 + amount)


def test_core_drains_user_picks_how_many_and_the_owner_picks_which():
    game = Scenario(Side(hand=["Core Drain"]), Side("Brontech 3 soul exhausted"))
    game.play("play Core Drain effect 1; p1 choose 2; p2 choose Brontech=1 soul")
    assert (game["Brontech"].cores, game.p2.soul) == (1, "reserve")


def test_core_drain_leaves_refreshed_spirits_and_its_own_side():
    game = Scenario(Side("Dugong 2 exhausted", hand=["Core Drain"]), Side("Brontech 2"))
    game.play("play Core Drain effect 1")
    assert game["Dugong"].cores == game["Brontech"].cores == 2


def test_bloody_rain_makes_every_later_attack_cost_a_core():
    game = after_losing_life(Side(burst="Bloody Rain"), "Brontech 3", "Dugong 2 soul").play("burst; no")
    game.play("attack Brontech; attack Dugong; p2 choose soul")
    assert (game["Brontech"].cores, game["Dugong"].cores, game.p2.reserve, game.p1.life) == (2, 1, 12, 2)


def test_a_spirit_that_pays_its_last_core_to_bloody_rain_fires_no_attack_effect():
    game = after_losing_life(Side(burst="Bloody Rain"), "Jason").play("burst; no; attack Jason")
    assert (game.p2.trash, game.p1.trash, game.p1.life) == (names("Jason"), ["Bloody Rain"], 4)


def test_bloody_rain_is_paid_before_attack_effects_look_at_the_level():
    game = after_losing_life(Side(burst="Bloody Rain"), "Aldeed lv2").play("burst; no; attack Aldeed")
    assert (game["Aldeed"].level, game.p2.reserve) == (1, 11)


def test_bloody_rain_costs_blockers_nothing_and_ends_with_the_turn():
    game = after_losing_life(Side("Brontech 2", burst="Bloody Rain"), "Dugong 2").play("burst; no")
    game.play("attack Dugong; block Brontech; end; end; attack Brontech; end; end; attack Mithril Golem")
    assert (game["Brontech"].cores, game["Mithril Golem"].cores, game.p1.life) == (2, 1, 3)
