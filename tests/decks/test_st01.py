"""Dragon Onslaught. Confront, Awaken and the plain BP boosts are in test_shared_effects.py."""

import pytest

from tests.decks.bursts import after_losing_a_spirit, after_losing_life
from tests.scenario import FILLER, Scenario, Side, both_rules, names


@pytest.mark.parametrize(("target", "left"), [("Dugong", "Grail"), ("Grail", "Dugong")])
def test_andromeda_destroys_either_a_small_spirit_or_a_nexus(target, left):
    game = Scenario(Side(hand=["Andromeda"]), Side("Dugong", "Grail"))
    game.play("play Andromeda", until="targets").refuses("choose Dugong, Grail").refuses("choose none")
    game.play(f"choose {target}")
    assert (game.p2.trash, game.p2.field) == (names(target), names(left))


def test_andromeda_spares_4000_bp_and_its_own_side():
    game = Scenario(Side("Raineedle", "Altar", hand=["Andromeda"]), Side("Raineedle lv3"))
    game.play("play Andromeda")
    assert game.p1.trash == game.p2.trash == []


def test_andromeda_has_no_confront_below_level_3():
    game = Scenario(Side("Andromeda 4"), Side("Demo Bones")).play("end; attack Andromeda; take")
    assert game.p2.life == 4


@pytest.mark.parametrize(
    ("field", "cost"), [([], 4), (["Raineedle"], 3), (["Andrometeos"], 3), (["Demo Bones"], 4)]
)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_andrometeos_gives_two_reductions_to_a_star_dragon_up_to_the_cards_limit(level, field, cost):
    game = Scenario(Side(f"Andrometeos lv{level}", *field, hand=["Siegwurm"])).play("play Siegwurm")
    assert game.p1.spent == cost


@pytest.mark.parametrize(("other", "cost"), [("Dragron Captain", 2), ("Scorched Battlefield", 3)])
def test_andrometeos_gives_one_reduction_to_other_cards(other, cost):
    assert Scenario(Side("Andrometeos", hand=[other])).play(f"play {other}").p1.spent == cost


def test_andrometeos_doubles_no_symbol_from_the_hand_or_for_the_opponent():
    game = Scenario(Side("Raineedle", hand=["Andrometeos"]), Side("Andrometeos")).play("play Andrometeos")
    assert game.p1.spent == 3


def test_andrometeos_digs_for_a_star_dragon_and_its_owner_orders_the_rest():
    game = Scenario(Side("Andrometeos lv2", top=["Raineedle", "Trooper", "Quicksand", "Landmine"]))
    game.play("end; attack Andrometeos", until="cards").refuses("choose Trooper").refuses("choose none")
    game.play("choose Quicksand; choose Trooper, Raineedle")
    assert game.p1.hand == names("Quicksand")
    assert game.p1.deck == names("Landmine", *[FILLER] * 20, "Trooper", "Raineedle")


def test_andrometeos_buries_all_three_when_none_is_a_star_dragon():
    game = Scenario(Side("Andrometeos lv3", deck=["Altar", "Trooper", "Landmine", "Raineedle"]))
    game.play("end; attack Andrometeos; choose Landmine, Altar, Trooper")
    assert (game.p1.hand, game.p1.deck) == ([], names("Raineedle", "Landmine", "Altar", "Trooper"))


def test_andrometeos_does_not_dig_at_level_1():
    game = Scenario(Side("Andrometeos", top=["Raineedle"])).play("end; attack Andrometeos")
    assert (game.p1.hand, game.p1.deck[0]) == ([], "Raineedle")


def test_siegwurm_gives_confront_to_spirits_with_awaken():
    game = Scenario(Side("Siegwurm lv3", "Moonbow"), Side("Demo Bones"))
    game.play("end; attack Moonbow; no flash", until="block").refuses("take", "must_block")


@pytest.mark.parametrize(
    ("mine", "theirs", "attacker"),
    [
        ("Siegwurm lv2", "Raineedle", "Moonbow"),
        ("Siegwurm lv3", "Raineedle", "Quicksand"),
        ("Altar", "Siegwurm lv3", "Moonbow"),
    ],
    ids=["level 2", "no Awaken", "the opponent's"],
)
def test_siegwurm_gives_no_confront_otherwise(mine, theirs, attacker):
    game = Scenario(Side(mine, attacker), Side(theirs)).play(f"end; attack {attacker}; no flash; take")
    assert game.p2.life == 4


def test_parasaur_pays_its_soul_core_to_draw_though_that_costs_its_level():
    game = Scenario(Side("Parasaur lv2 soul")).play("end; attack Parasaur; yes")
    assert (game.p1.hand, game.p1.soul, game.p1.spent, game["Parasaur"].level) == ([FILLER], "spent", 1, 1)


@pytest.mark.parametrize(
    ("parasaur", "answer"), [("Parasaur lv2 soul", "no"), ("Parasaur lv2", ""), ("Parasaur 2 soul", "")]
)
def test_parasaur_draws_nothing_if_declined_without_the_soul_core_or_at_level_1(parasaur, answer):
    game = Scenario(Side(parasaur)).play(f"end; attack Parasaur; {answer}")
    assert (game.p1.hand, game.p1.spent) == ([], 0)


def test_boar_brings_back_one_red_spirit():
    game = Scenario(Side(hand=["Boar"], trash=["Raineedle", "Siegwurm"])).play("play Boar; choose Siegwurm")
    assert (game.p1.hand, game.p1.trash) == (names("Siegwurm"), ["Raineedle"])


def test_boar_leaves_other_colours_other_types_and_the_opponents_trash():
    game = Scenario(Side(hand=["Boar"], trash=["Demo Bones", "Landmine", "Altar"]), Side(trash=["Raineedle"]))
    assert game.play("play Boar").p1.hand == game.p2.hand == []


@pytest.mark.parametrize(("level", "bp"), [(1, 1000), (2, 3000)])
def test_trooper_has_2000_more_bp_for_as_long_as_it_attacks(level, bp):
    game = Scenario(Side(f"Trooper lv{level}")).play("end; attack Trooper", until="block")
    assert game["Trooper"].bp == bp + 2000
    assert game.play("take")["Trooper"].bp == bp


def test_trooper_gains_nothing_as_a_blocker():
    game = Scenario(Side("Skull Fly"), Side("Trooper")).play("end; attack Skull Fly; block Trooper")
    assert (game.p1.field, game.p2.field) == (["Skull Fly"], [])


def test_troopers_bonus_goes_to_no_other_spirit():
    game = Scenario(Side("Trooper", "Raineedle")).play("end; attack Trooper", until="block")
    assert game["Raineedle"].bp == 1000


def test_battlefield_raises_red_spirits_throughout_its_owners_attack_step():
    game = Scenario(Side("Battlefield", "Raineedle", "Quicksand exhausted")).play("end")
    assert (game["Raineedle"].bp, game["Quicksand"].bp) == (2000, 3000)


def test_battlefield_raises_no_other_colour_side_or_step():
    game = Scenario(Side("Battlefield", "Raineedle", "Demo Bones"), Side("Quicksand"))
    assert game["Raineedle"].bp == 1000
    assert (game.play("end")["Demo Bones"].bp, game["Quicksand"].bp) == (1000, 2000)
    assert (game.play("end; end")["Raineedle"].bp, game["Quicksand"].bp) == (1000, 2000)


def test_battlefield_draws_for_each_attack_that_takes_life_whatever_its_colour():
    game = Scenario(Side("Battlefield lv2", "Raineedle", "Demo Bones"))
    assert game.play("end; attack Raineedle; attack Demo Bones").p1.hand == [FILLER] * 2


def test_battlefield_draws_nothing_at_level_1_or_for_its_owners_lost_life():
    game = Scenario(Side("Battlefield 1", "Raineedle"), Side("Battlefield lv2")).play("end; attack Raineedle")
    assert game.p1.hand == game.p2.hand == []


def test_battlefield_draws_nothing_for_a_blocked_attack():
    game = Scenario(Side("Battlefield lv2", "Brontech"), Side("Demo Bones"))
    assert game.play("end; attack Brontech; block Demo Bones").p1.hand == []


def test_altar_passes_all_the_cores_of_a_fallen_soul_bearer_to_a_chosen_spirit():
    game = Scenario(Side("Altar", "Raineedle 3 soul", "Quicksand", "Trooper"), Side("Brontech"))
    game.play("end; attack Raineedle; block Brontech; choose Quicksand")
    assert (game["Quicksand"].cores, game["Quicksand"].soul, game.p1.reserve) == (4, True, 10)


def test_two_altars_move_the_cores_once():
    game = Scenario(Side("Altar", "Altar", "Raineedle 3 soul", "Quicksand"), Side("Brontech"))
    game.play("end; attack Raineedle; block Brontech")
    assert (game["Quicksand"].cores, game.p1.reserve) == (4, 10)


def test_altar_moves_only_the_cores_that_are_still_in_the_reserve():
    mine = Side("Altar", "Airavatah 4 soul", "Quicksand", reserve=0, trash=["Axe Angel"])
    game = Scenario(mine, Side("Brontech")).play("end; attack Airavatah; block Brontech", until="trigger")
    game.play("choose Airavatah; play Axe Angel pay reserve=2 with reserve=1; choose Quicksand")
    assert (game["Quicksand"].cores, game["Quicksand"].soul, game.p1.reserve) == (2, True, 0)


@pytest.mark.parametrize(
    ("raineedle", "active", "battle"),
    [
        ("Raineedle 3", 1, "attack Raineedle; block Brontech"),
        ("Raineedle 3 soul", 2, "attack Brontech; block Raineedle"),
    ],
    ids=["no soul core", "the opponent's attack step"],
)
def test_altar_otherwise_lets_the_cores_go_to_the_reserve(raineedle, active, battle):
    game = Scenario(Side("Altar", raineedle, "Quicksand"), Side("Brontech"), active=active)
    game.play(f"end; {battle}")
    assert (game["Quicksand"].cores, game.p1.reserve) == (1, 13)


def test_altar_takes_no_cores_from_an_opposing_soul_bearer():
    game = Scenario(Side("Altar", "Brontech"), Side("Raineedle 3 soul"))
    assert game.play("end; attack Brontech; block Raineedle")["Brontech"].cores == 1


def test_altar_exhausts_to_refresh_a_blocked_star_dragon_which_still_fights():
    game = Scenario(Side("Altar lv2", "Quicksand"), Side("Demo Bones"))
    game.play("end; attack Quicksand; block Demo Bones; yes")
    assert (game["Altar"].exhausted, game["Quicksand"].exhausted, game.p2.field) == (True, False, [])


@pytest.mark.parametrize(
    ("altar", "attacker", "answer"),
    [
        ("Altar 2", "Quicksand", "block Demo Bones"),
        ("Altar lv2 exhausted", "Quicksand", "block Demo Bones"),
        ("Altar lv2", "Dragron Captain", "block Demo Bones"),
        ("Altar lv2", "Quicksand", "take"),
        ("Altar lv2", "Quicksand", "block Demo Bones; no"),
    ],
    ids=["level 1", "already exhausted", "not a Star Dragon", "not blocked", "declined"],
)
def test_altar_otherwise_refreshes_nothing(altar, attacker, answer):
    game = Scenario(Side(altar, attacker), Side("Demo Bones")).play(f"end; attack {attacker}; {answer}")
    assert game[attacker].exhausted


def test_charged_draw_draws_two_and_boosts_nothing():
    game = Scenario(Side("Raineedle", hand=["Charged Draw"], top=["Altar", "Trooper"]))
    game.play("play Charged Draw effect 1")
    assert (game.p1.hand, game["Raineedle"].bp, game.p1.spent) == (names("Altar", "Trooper"), 1000, 3)


def test_landmine_destroys_a_small_spirit_and_may_then_be_paid_for_its_boost():
    game = after_losing_a_spirit(Side("Quicksand", burst="Landmine"), "Dugong", "Skull Fly")
    game.play("burst; choose Dugong; yes; choose Quicksand")
    assert (game.p2.field, game["Quicksand"].bp, game.p1.spent) == (["Skull Fly"], 4000, 2)


def test_landmine_spares_4000_bp_nexuses_and_its_own_side():
    game = after_losing_a_spirit(Side("Raineedle", burst="Landmine"), "Mobile Golem", "Grail").play(
        "burst; no"
    )
    assert (game.p1.field, game.p2.field) == (["Raineedle"], names("Mobile Golem", "Grail"))


def test_fire_wall_gives_one_of_its_owners_spirits_4000_bp_for_the_turn():
    game = after_losing_life(Side("Raineedle", burst="Fire Wall"), "Demo Bones").play("burst; no")
    assert (game["Raineedle"].bp, game["Demo Bones"].bp) == (5000, 1000)
    assert game.play("attack Demo Bones; take; end")["Raineedle"].bp == 1000


def test_fire_wall_stops_attackers_of_4000_bp_or_less():
    game = after_losing_life(Side(burst="Fire Wall"), "Mobile Golem", "Brontech").play("burst; yes")
    game.refuses("attack Mobile Golem", "bp_too_low")
    assert game.play("attack Brontech").p1.life == 3


def test_fire_wall_is_a_rule_for_the_turn_and_not_a_mark_on_the_spirits_present():
    game = Scenario(Side("Brontech", "Mobile Golem", hand=["Fire Wall", "Leafwolf", "Landmine"], reserve=15))
    game.play("end; attack Brontech; play Fire Wall; play Leafwolf; play Landmine; choose Mobile Golem")
    game.refuses("attack Leafwolf", "bp_too_low")
    assert game.play("attack Mobile Golem").p2.life == 3


def test_fire_wall_stops_neither_the_attack_under_way_nor_blocks_nor_the_next_turn():
    game = Scenario(Side("Quicksand"), Side("Demo Bones", "Skull Fly", hand=["Fire Wall"]))
    game.play("end; attack Quicksand; play Fire Wall; block Demo Bones; end; end; attack Skull Fly")
    assert (game.p2.field, game.p1.life) == (["Skull Fly"], 4)


@both_rules
def test_fire_wall_is_usable_in_the_main_step_only_in_casual(rules):
    game = Scenario(Side("Raineedle", hand=["Fire Wall"]), rules=rules)
    if rules == "casual":
        game.play("play Fire Wall; end").refuses("attack Raineedle", "bp_too_low")
    else:
        game.refuses("play Fire Wall", "flash_only")


def test_a_second_altar_asks_for_no_target_once_the_cores_have_gone():
    game = Scenario(Side("Altar", "Altar", "Raineedle 3 soul", "Quicksand", "Trooper"), Side("Brontech"))
    game.play("end; attack Raineedle; block Brontech", until="targets").play("choose Trooper", until="choice")
    assert (game.asked, game["Trooper"].cores, game["Quicksand"].cores) == ("p1 attack", 4, 1)
