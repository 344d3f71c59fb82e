"""The unusual cards of BSS01, played. Expected values come from the printed cards."""

import pytest

from tests.scenario import Scenario, Side, both_rules, names

NOVA = "Supernova Dragon Siegwurm Nova"
MEDUKE = "Grand Underworld Trio Queen Meduke"
DYNA = "Dualgun Mechlord Dirm Dyna"
RYUTE = "Heavenblade Dragon Ryute"


def test_nova_gives_up_the_soul_core_to_restore_life_to_five():
    game = Scenario(Side("ST01-003", life=1, hand=[NOVA])).play(f"play {NOVA}; yes")
    assert (game.p1.life, game.p1.soul, game.p1.field) == (5, "void", [NOVA])


def test_nova_restores_nothing_after_ascending_from_another_name():
    game = Scenario(Side("Mithril Golem", life=1, hand=[NOVA])).play(f"play {NOVA}")
    assert (game.p1.life, game.p1.field) == (1, [NOVA])


@pytest.mark.parametrize(("cores", "life"), [(1, 5), (2, 4)])
def test_arc_stops_damage_from_its_own_sides_weak_spirits_too(cores, life):
    game = Scenario(Side("Divine Halberd Dragon Arc", f"Raineedle {cores}"))
    assert game.play("end; attack Raineedle; no flash; take").p2.life == life


def test_white_hole_dragon_takes_down_a_spirit_no_stronger_than_it_was():
    game = Scenario(Side("White Hole Dragon lv3"), Side("Brontech lv2", "Mithril Golem"))
    game.play("end; attack White Hole Dragon; no flash; block Brontech; no flash")
    assert game.p2.field == ["Brontech"]


def test_nebula_dragon_with_the_soul_core_takes_two_life():
    game = Scenario(Side("BSS01-006 lv2 soul")).play("end; attack BSS01-006; no flash; take")
    assert game.p2.life == 3


@pytest.mark.parametrize(("friend", "spent", "level"), [("Pentaceratop", 6, 3), ("Raineedle", 7, 1)])
def test_gigano_rex_is_cheaper_and_stronger_among_its_kin(friend, spent, level):
    game = Scenario(Side(friend, hand=["BSS01-007"])).play("play BSS01-007")
    assert (game.p1.spent, game["BSS01-007"].level) == (spent, level)


def test_thunder_leon_destroys_through_armor_and_sets_nothing_off():
    foes = Side("Greygarmr", "Emerantman", burst="Landmine")
    game = Scenario(Side(hand=["BSS01-013"]), foes).play("play BSS01-013; p2 pass")
    assert (game.p2.field, game.p2.reserve) == ([], 12)


def test_meduke_sends_life_taken_by_a_curse_spirit_to_the_void():
    game = Scenario(Side(MEDUKE, "Okapandle")).play("end; attack Okapandle; no flash; take")
    assert (game.p2.life, game.p2.reserve) == (4, 10)


def test_meduke_lends_bloodcurse_whose_life_goes_to_the_spent_cores():
    game = Scenario(Side(f"{MEDUKE} lv3", "Okapandle 2"), Side("Brontech"))
    game.play("end; attack Okapandle; no flash; block Brontech; no flash; yes")
    assert (game["Okapandle"].cores, game["Okapandle"].exhausted) == (1, False)
    assert (game.p2.life, game.p2.spent, game.p2.field) == (4, 1, [])


@both_rules
def test_curse_dragon_gains_a_core_for_each_spirit_it_empties(rules):
    mine, theirs = Side("Raineedle", hand=["BSS01-034"]), Side("Greygarmr", "Brontech 2")
    game = Scenario(mine, theirs, rules=rules).play("play BSS01-034")
    assert (game["BSS01-034"].cores, game["Brontech"].cores, game.p2.trash) == (3, 1, ["Greygarmr"])


def test_nemesis_may_destroy_itself_to_draw():
    game = Scenario(Side("BSS01-038")).play("end; attack BSS01-038; yes; choose 2")
    assert (game.p1.field, len(game.p1.hand), game.p2.life) == ([], 2, 5)


def test_palomides_attacks_an_exhausted_spirit():
    game = Scenario(Side("BSS01-041 lv2"), Side("Raineedle exhausted", "Brontech"))
    assert game.play("end; attack BSS01-041; yes; no flash").p2.field == ["Brontech"]


def test_dirm_dyna_counts_both_players_nexuses_for_unblockable_spirits():
    mine = Side(f"{DYNA} 2 soul", "Brontech", "Ruby Sanctuary")
    game = Scenario(mine, Side("Raineedle", "Topaz Sanctuary"))
    game.play(f"end; attack {DYNA}; yes; no flash; take; attack Brontech; no flash", until="block")
    assert (game.options, game.p1.soul) == (["take"], "spent")


def test_dirm_dyna_pays_a_core_to_survive_curse_refreshed():
    game = Scenario(Side("Okapandle"), Side(f"{DYNA} lv2"))
    game.play(f"end; attack Okapandle; no flash; block {DYNA}; no flash; yes")
    assert (game[DYNA].exhausted, game.p2.spent) == (False, 1)


def test_curiosity_keeps_a_mecha_exhausted_in_place_of_destruction():
    game = Scenario(Side("BSS01-009 lv3"), Side("Heavy Tank Curiosity lv2", "Mobile Golem"))
    game.play("end; attack BSS01-009; choose Mobile Golem", until="flash")
    assert game["Mobile Golem"].exhausted


def test_turborex_names_the_spirit_that_must_attack_first():
    game = Scenario(Side("Raineedle", "Brontech"), Side("BSS01-059"))
    game.play("end; yes; choose Raineedle").refuses("attack Brontech").refuses("end")
    assert "end" in game.play("attack Raineedle; no flash; take").options


@pytest.mark.parametrize(("cores", "blocks"), [(2, True), (3, False)])
def test_pegacyone_blocks_exhausted_against_few_cores(cores, blocks):
    game = Scenario(Side(f"Brontech {cores}"), Side("Pegacyone lv2 soul exhausted"))
    game.play("end; attack Brontech; no flash", until="block")
    assert ("block p2:BSS01-060" in game.options) == blocks


def test_naumanngard_refreshes_spirits_and_cores_after_the_attack_step():
    game = Scenario(Side("BSS01-061 lv2", spent=3)).play("end; attack BSS01-061; no flash; take; end")
    assert (game.asked, game["BSS01-061"].exhausted, game.p1.reserve) == ("p2 main", False, 13)


def test_saga_grows_when_it_takes_back_the_soul_core():
    game = Scenario(Side("BSS01-072", spent=1, soul="spent")).play("end; attack BSS01-072", until="flash")
    assert (game["BSS01-072"].bp, game.p1.soul) == (4000, "reserve")


def test_fulla_guards_its_cores_and_those_of_the_soul_cores_holder():
    theirs = Side("Head Icemaid Fulla 3", "Brontech 3 soul", "Raineedle 3")
    game = Scenario(Side(hand=["Dark Bishop Baculus"]), theirs).play("play Dark Bishop Baculus")
    assert [game[name].cores for name in game.p2.field] == [3, 3, 1]


def test_michaela_makes_magic_free_in_the_attack_step():
    game = Scenario(Side("BSS01-076 lv2 soul", reserve=0, hand=["Dream Bomb"]), Side("Brontech"))
    game.play("end; attack BSS01-076; p2 pass; play Dream Bomb; no flash; take")
    assert (game.p1.spent, game.p2.hand) == (0, ["Brontech"])


def test_spear_angel_switches_off_level_1_effects_at_any_level():
    game = Scenario(Side("Ancient Fault lv2", hand=["ST01-003"]), Side("Spear Angel"))
    assert game.play("play ST01-003").p1.spent == 5


def test_behemoth_counts_symbols_in_the_trash():
    game = Scenario(Side(hand=["BSS01-083"], trash=[*["Sword Angel"] * 4, "Gale Yale"]))
    assert game.play("play BSS01-083").p1.spent == 4


def test_ryute_takes_the_cores_bound_for_the_opponents_life():
    game = Scenario(Side("ST01-003", life=2, hand=[NOVA]), Side(RYUTE)).play(f"play {NOVA}; yes")
    assert (game.p1.life, game[RYUTE].cores) == (2, 4)


def test_alice_stays_when_all_three_spirits_are_destroyed_together():
    theirs = Side("Wonderland Alice lv3", "Raineedle", "Demo Bones")
    game = Scenario(Side(f"{NOVA} lv2"), theirs)
    game.play(f"end; attack {NOVA}; choose Wonderland Alice, Raineedle, Demo Bones; yes", until="flash")
    alice = game["Wonderland Alice"]
    assert (game.p2.field, alice.cores, alice.exhausted) == (["Wonderland Alice"], 4, True)


def test_marigold_reveals_five_when_the_soul_core_paid():
    game = Scenario(Side(hand=["BSS01-094"], top=[*["Raineedle"] * 4, "Landmine"]))
    assert game.play("play BSS01-094 pay reserve=2 soul; yes").p1.hand == ["Landmine"]


def test_pentan_discounts_only_the_turns_first_magic():
    game = Scenario(Side("BSS01-099 lv2", hand=["Needle Shot"] * 2))
    assert game.play("play Needle Shot").p1.spent == 2
    assert game.play("play Needle Shot").p1.spent == 5


def test_pentan_chick_always_doubles_its_symbol_for_magic():
    game = Scenario(Side("Pentan Chick lv2", hand=["Angelic Pressure"]))
    game.refuses("play Angelic Pressure pay reserve=2")
    assert game.play("play Angelic Pressure").p1.spent == 1


def test_two_volcanic_canyons_draw_three_and_then_discard_two():
    mine = Side("Volcanic Canyon", "Volcanic Canyon", top=["Raineedle", "Brontech", "Landmine"])
    game = Scenario(mine, active=2).play("end; end", until="choice")
    assert len(game.p1.hand) == 3
    assert game.play("choose Raineedle; choose Brontech").p1.hand == ["Landmine"]


def test_ancient_fault_destroys_a_spirit_as_strong_as_the_beaten_one():
    game = Scenario(Side("Ancient Fault lv2", "Pentaceratop"), Side("Mantigore", "Mummyphant", "Raineedle"))
    game.play("end; attack Pentaceratop; no flash; block Mantigore; no flash")
    assert game.p2.field == ["Raineedle"]


def test_netherworld_depths_destroys_the_blocker_though_paying_cost_its_level():
    game = Scenario(Side("Netherworld Depths lv2", "Raineedle"), Side("Brontech"))
    game.play(
        "end; attack Raineedle; no flash; block Brontech; choose Netherworld Depths effect 2; yes; no flash"
    )
    assert (game.p2.field, len(game.p1.hand)) == ([], 1)


def test_rotting_swamp_saves_a_serpent_and_then_draws_nothing():
    game = Scenario(Side("Rotting Swamp lv2", "Chainviper", hand=["Raineedle"]), Side("Brontech"))
    game.play("end; attack Chainviper; no flash; block Brontech; no flash; yes")
    assert (game.p1.hand, game.p1.trash) == (["Chainviper"], ["Raineedle"])


def test_naumann_city_counts_three_symbols_for_a_large_machine_beast():
    assert Scenario(Side("BSS01-109", hand=["BSS01-061"])).play("play BSS01-061").p1.spent == 5


def test_two_infinity_motherships_still_give_two_cores():
    game = Scenario(Side("BSS01-110 lv2", "BSS01-110 lv2", "Mobile Golem"), active=2).play("end; end")
    assert game.p1.reserve == 12


@pytest.mark.parametrize(("burst", "left"), [("Landmine", 1), (None, 0)])
def test_forest_of_steel_leaves_resists_red_magic_while_a_burst_is_set(burst, left):
    game = Scenario(Side(hand=["Burning Force"]), Side("BSS01-112", burst=burst))
    assert len(game.play("play Burning Force effect 1").p2.field) == left


@pytest.mark.parametrize(
    ("spirits", "bp"),
    [((), 5000), (("Sword Angel", "Axe Angel"), 3000), (("Sword Angel", "Raineedle"), 5000)],
)
def test_green_field_needs_spirits_of_one_cost(spirits, bp):
    game = Scenario(Side("BSS01-116 lv2", *spirits), Side("Brontech"), active=2).play("end; end")
    assert game["Brontech"].bp == bp


def test_big_bang_energy_prices_star_dragons_at_your_life():
    game = Scenario(Side(life=2, hand=["Big Bang Energy", "Phobos Dragoon"]))
    assert game.play("play Big Bang Energy effect 1; play Phobos Dragoon").p1.spent == 4 + 2


def test_deadly_balance_lets_each_player_pick_their_own_loss():
    game = Scenario(Side("Raineedle", "Mantigore", hand=["Deadly Balance"]), Side("Brontech", "Demo Bones"))
    game.play("play Deadly Balance; p2 choose Demo Bones; p1 choose Raineedle")
    assert (game.p1.field, game.p2.field) == (["Mantigore"], ["Brontech"])


def test_poison_mist_lets_a_curse_spirit_attack_an_exhausted_one():
    game = Scenario(Side("Okapandle", hand=["Poison Mist"]), Side("Brontech exhausted"))
    assert game.play("play Poison Mist effect 1; end; attack Okapandle; yes; no flash").p2.field == []


def test_core_theft_spends_a_core_for_each_discard():
    game = Scenario(Side(hand=["Core Theft", "Raineedle", "Landmine", "Elk"]), Side("Brontech 3"))
    game.play("play Core Theft; choose Raineedle, Landmine")
    assert (game["Brontech"].cores, game.p2.spent, game.p1.hand) == (1, 2, names("Elk"))


def test_absolute_ice_shield_restores_a_life_and_ends_the_attack_step():
    game = Scenario(Side("Raineedle", "Brontech"), Side(burst="Absolute Ice Shield"))
    game.play("end; attack Raineedle; no flash; take; burst; yes")
    assert (game.p2.life, game.asked) == (5, "p2 main")


def test_nova_may_give_up_the_soul_core_that_is_its_only_core():
    game = Scenario(Side("ST01-003", life=1, hand=[NOVA])).play(f"play {NOVA} with soul; yes")
    assert (game.p1.life, game.p1.field) == (5, [])


def test_pandemium_makes_both_players_discard_five():
    game = Scenario(
        Side("BSS01-028 lv3", hand=["Raineedle"] * 6), Side("BSS02-043 lv2", hand=["Raineedle"] * 2)
    )
    game.play("end; attack BSS01-028; no flash; block BSS02-043; no flash", until="trigger")
    game.play("choose BSS01-028 effect 3; choose BSS01-028 effect 1")
    assert (len(game.p1.hand), game.p2.hand, game.p2.field) == (1, [], [])


def test_two_turborexes_are_satisfied_by_one_first_attack():
    game = Scenario(Side("Raineedle", "Brontech", "Mantigore"), Side("BSS01-059", "BSS01-059"))
    game.play("end; yes; choose Raineedle; yes; choose Brontech").refuses("attack Mantigore")
    assert "end" in game.play("attack Brontech; no flash; take").options


def test_liin_passes_spirits_with_effects_beside_three_spirits_costing_2():
    game = Scenario(Side("BSS01-085 lv3", *["Sword Angel"] * 3), Side("Okapandle", "Raineedle"))
    game.play("end; attack BSS01-085; no flash", until="block")
    assert set(game.options) == {"block p2:ST01-004", "take"}


def test_iberix_adds_a_yellow_reduction_to_magic_of_any_colour():
    game = Scenario(Side("Sage Beast Iberix", hand=["Needle Shot"]))
    assert game.play("end; attack Sage Beast Iberix; p2 pass; play Needle Shot", until="flash").p1.spent == 2


def test_alice_cannot_be_kept_when_her_owner_takes_her_cores():
    game = Scenario(Side("Wonderland Alice lv3", "Raineedle", "Moonbow Dragoon"))
    game.play(
        "end; attack Raineedle; p2 pass; awaken Moonbow Dragoon with Wonderland Alice=3; no flash; take"
    )
    assert game.p1.trash == ["Wonderland Alice"]


def test_thundering_peaks_refreshes_only_the_first_attacker():
    game = Scenario(Side("BSS01-104 lv2", "Parasaur")).play("end; attack Parasaur; no flash; take")
    assert game.play("attack Parasaur; no flash; take")["Parasaur"].exhausted


def test_rocket_city_asks_one_discard_for_two_cards_drawn():
    game = Scenario(Side(hand=["Starblessed Draw"]), Side("Rocket City lv2"))
    assert len(game.play("play Starblessed Draw").p1.hand) == 1


def test_flying_ark_takes_back_a_spirit_with_luster():
    game = Scenario(Side("Brontech"), Side("Flying Ark lv2", "Mace Angel"))
    assert game.play("end; attack Brontech; no flash; block Mace Angel; no flash").p2.hand == ["Mace Angel"]


def test_exhaust_nexus_spares_later_arrivals():
    game = Scenario(Side("Raineedle", hand=["Exhaust Nexus"]), Side("Mantigore", hand=["Leafwolf"]))
    game.play("play Exhaust Nexus; end; attack Raineedle; play Leafwolf; no flash; take")
    assert (game.p2.field, game["Leafwolf"].bp) == (["Leafwolf"], 2000)
