"""The unusual cards of BSS02, played. Expected values come from the printed cards."""

import pytest

from tests.scenario import Scenario, Side, names

WODEN = "Winged Godmech Grand Woden"
LAMORAK = "Dark Knight Lamorak"


def test_diraidalos_reaches_level_3_when_a_large_spirit_wins_a_battle():
    game = Scenario(Side("BSS02-009", "Tankmobile KV-2"), Side("Raineedle"))
    game.play("end; attack BSS02-043; no flash; block Raineedle; no flash; attack BSS02-009; no flash; take")
    assert (game["BSS02-009"].bp, game.p2.life) == (12000, 3)


def test_ira_must_take_your_own_weak_spirits_too():
    game = Scenario(Side("Raineedle", hand=["BSS02-016"]), Side("Demo Bones", "Greygarmr", "Brontech"))
    game.play("play BSS02-016")
    assert (game.p1.trash, game.p2.trash) == (["Raineedle"], ["Demo Bones"])


def test_avaritia_raises_an_undead_free_and_without_its_summon_effect():
    game = Scenario(Side(reserve=12, hand=["BSS02-020"], trash=["Mummirra"]), Side("Brontech"))
    game.play("play BSS02-020")
    assert (game.p1.field, game.p1.spent, game.p2.field) == (names("BSS02-020", "Mummirra"), 10, ["Brontech"])


def test_white_whale_drains_one_spirit_for_each_spirit_card_discarded():
    mine = Side("BSS02-022", top=["Raineedle", "Landmine", "Raineedle"])
    game = Scenario(mine, Side("Brontech 3", "Mantigore 3", "Demo Bones 3"))
    game.play("end; attack BSS02-022; choose Brontech, Mantigore", until="flash")
    assert [game[name].cores for name in game.p2.field] == [1, 1, 3]


def test_gravedigger_pays_for_the_spirit_that_it_raises_exhausted():
    game = Scenario(Side(hand=["BSS02-024"], trash=["Sword Angel"])).play("play BSS02-024; play Sword Angel")
    assert (game.p1.spent, game["Sword Angel"].exhausted) == (3 + 2, True)


def test_lamorak_returns_itself_as_the_turns_first_purple_loss():
    game = Scenario(Side(f"{LAMORAK} lv2"), Side("Brontech 2"))
    game.play(f"end; attack {LAMORAK}; no flash; block Brontech; no flash; choose {LAMORAK} effect 1")
    assert (game.p1.hand, game["Brontech"].cores) == ([LAMORAK], 1)


def test_chronos_boros_sends_an_ordinary_core_to_the_void():
    game = Scenario(Side(hand=["BSS02-031"]), Side("Brontech 2 soul"))
    game.play("play BSS02-031 pay reserve=5 soul with reserve=3")
    assert (game["Brontech"].cores, game["Brontech"].soul, game.p2.reserve) == (1, True, 10)


def test_loki_returns_a_nexus_to_refresh():
    game = Scenario(Side("BSS02-039 lv3", "Ruby Sanctuary"))
    game.play("end; attack BSS02-039; no flash; take; yes; choose Ruby Sanctuary")
    assert (game.p1.hand, game["BSS02-039"].exhausted) == (["Ruby Sanctuary"], False)


def test_woden_makes_magic_cost_another_card():
    game = Scenario(Side(hand=["Needle Shot", "Needle Shot", "Raineedle"]), Side(WODEN))
    game.play("play Needle Shot; choose Raineedle").refuses("play Needle Shot")
    assert (game.p1.hand, game[WODEN].exhausted) == (["Needle Shot"], True)


def test_woden_grows_when_the_refresh_step_refreshes_it():
    assert Scenario(Side(f"{WODEN} lv3 exhausted"), active=2).play("end; end")[WODEN].bp == 15000


def test_donar_takes_a_tokens_cores_to_draw_two():
    game = Scenario(Side("BSS02-041 lv2", hand=["Antman General"]))
    game.play("play Antman General; end; attack BSS02-041; yes", until="flash")
    assert (game["BSS02-041"].cores, len(game.p1.hand), len(game.p1.field)) == (4, 2, 2)


def test_superbia_takes_three_spent_cores_as_the_turn_ends():
    game = Scenario(Side(reserve=11, hand=["BSS02-046"])).play("play BSS02-046; end; end")
    assert (game["BSS02-046"].cores, game.p1.spent) == (4, 7)


@pytest.mark.parametrize(("reserve", "drawn"), [(8, 2), (5, 1)])
def test_frig_charges_a_core_for_each_card_drawn(reserve, drawn):
    game = Scenario(Side(reserve=reserve, hand=["Starblessed Draw"]), Side("Ice Goddess Frig"))
    game.play("play Starblessed Draw", until="choice")
    while game.asked != "p1 main":
        game.play(game.options[0], until="choice")
    assert (len(game.p1.hand), game.p1.spent) == (drawn, 4 + drawn)


def test_clavis_recovers_yellow_magic_of_the_chosen_spirits_cost():
    mine = Side("Mantigore", hand=["BSS02-058"], trash=["BSS01-133", "BSS01-135", "Landmine", "Drowsy Fumes"])
    assert Scenario(mine).play("play BSS02-058; choose Mantigore").p1.hand == names("BSS01-133", "BSS01-135")


def test_acedia_is_blocked_only_by_spirits_at_least_as_strong():
    game = Scenario(Side("BSS02-059 lv2"), Side("Mithril Golem lv2", "BSS02-043 lv2"))
    game.play("end; attack BSS02-059; no flash", until="block")
    assert set(game.options) == {"block p2:BSS02-043", "take"}


@pytest.mark.parametrize(
    ("top", "summoned"), [("Brontech", True), ("Mantigore", False), ("Dream Bomb", False)]
)
def test_charles_summons_a_revealed_spirit_of_a_matching_cost(top, summoned):
    game = Scenario(Side(hand=["BSS02-062"], top=[top])).play("play BSS02-062")
    assert (top in game.p1.field, top in game.p1.trash, game.p1.spent) == (summoned, not summoned, 5)


def test_annes_effect_lasts_the_turn():
    game = Scenario(Side(hand=["BSS02-064"]), Side("Brontech"))
    game.play("play BSS02-064; end; attack BSS02-064; no flash; block Brontech; no flash")
    assert game["Brontech"].bp == 4000


def test_joker_uses_another_otherlanders_summon_effect():
    game = Scenario(Side("Arcana Joker lv2", "Arcana Beast Queen"), Side("Brontech"))
    assert game.play("end; attack Arcana Joker", until="flash")["Brontech"].bp == 3000


def test_raphael_sees_lost_life_reach_the_reserve():
    game = Scenario(Side("Brontech lv2"), Side("BSS02-068 lv2")).play("end; attack Brontech; no flash; take")
    assert game["Brontech"].level == 1


def test_crondale_switches_off_level_1_nexuses_in_the_attack_step():
    game = Scenario(Side("Raineedle", "Scorched Battlefield"), Side("Scout Crondale"))
    assert game.play("end")["Raineedle"].bp == 1000


def test_tokiwa_drops_to_three_cores_to_refresh():
    game = Scenario(Side("BSS02-077 lv3"))
    game.play("end; attack BSS02-077; choose BSS02-077 effect 3; yes", until="flash")
    assert (game["BSS02-077"].cores, game["BSS02-077"].exhausted) == (3, False)


def test_yatagloss_sees_the_core_that_takes_it_to_level_3():
    game = Scenario(Side("BSS02-078 7", "Antman Soldier"), Side("Brontech", "Raineedle"))
    game.play("end; attack BSS02-078; yes", until="flash")
    assert game["Brontech"].exhausted and game["Raineedle"].exhausted


def test_herak_dynas_gives_swift_in_the_hand():
    game = Scenario(Side("Raineedle"), Side("BSS02-087 lv2", hand=["Antman Soldier"]))
    game.play("end; attack Raineedle; play Antman Soldier; no flash; block Antman Soldier; no flash")
    assert game.p1.trash == ["Raineedle"]


def test_yaiba_no_kami_sets_the_level_1_bp_of_small_spirits():
    game = Scenario(Side("BSS02-093 lv2", "Raineedle", "Demo Bones lv2", "Mummyphant"))
    assert [game[name].bp for name in game.p1.field[1:]] == [4000, 2000, 3000]


def test_meteorite_impact_zone_is_given_up_in_a_flash_window():
    game = Scenario(Side("BSS02-100 lv2", "Raineedle"))
    game.play("end; attack Raineedle; p2 pass; use BSS02-100; no flash; take")
    assert (game.p1.trash, len(game.p1.hand)) == (names("BSS02-100"), 2)


def test_flame_crystal_pits_the_soul_cores_holders_against_each_other():
    game = Scenario(Side("Flame Crystal lv2", "Mantigore soul"), Side("Mummyphant soul exhausted"))
    game.play("end; attack Mantigore; no flash")
    assert (game.p1.trash, game.p2.trash) == ([], ["Mummyphant"])


def test_giant_beast_forest_answers_a_card_taken_from_the_trash():
    game = Scenario(Side(hand=["Blazing Boar"], trash=["Raineedle"]), Side("BSS02-107 lv2", "Brontech"))
    assert game.play("play Blazing Boar")["Brontech"].bp == 6000


def test_harpy_nest_palace_shares_out_the_reserve():
    game = Scenario(Side("Raineedle"), Side("BSS02-111 lv2", "Brontech", "Mantigore", soul="spent"))
    game.play(
        "end; attack Raineedle; no flash; take; yes; choose Brontech, Mantigore; "
        "yes with reserve=2; yes with reserve=4"
    )
    assert (game["Brontech"].cores, game["Mantigore"].cores, game.p2.reserve) == (3, 5, 5)


def test_ant_undercity_finds_a_token_its_core():
    game = Scenario(Side("BSS02-114", reserve=3, hand=["Antman General"])).play("play Antman General")
    assert (len(game.p1.field), game.p1.spent, game["Antman General"].cores) == (3, 1, 1)


def test_castle_keep_silences_spirits_but_not_immortal():
    theirs = Side("Hungertree", trash=["BSS01-039"])
    game = Scenario(Side("BSS02-115 lv2", "Brontech", hand=["Raineedle"]), theirs)
    game.play("end; attack Brontech; no flash; block Hungertree; no flash; play BSS01-039")
    assert (game.p1.hand, game.p2.field) == (["Raineedle"], names("BSS01-039"))


def test_nexus_hazard_doubles_terrasaur_symbols_and_draws_in_the_main_step():
    game = Scenario(Side(*["Oviraptodon"] * 3, hand=["Nexus Hazard"]), Side("Raineedle", "Ruby Sanctuary"))
    game.play("play Nexus Hazard")
    assert (game.p1.spent, game.p2.field, len(game.p1.hand)) == (2, [], 1)


def test_reanimates_burst_takes_only_from_the_three_discards():
    theirs = Side(burst="Reanimate", trash=["Mummyphant"], top=["Demo Bones", "Raineedle", "Poison Shot"])
    game = Scenario(Side(hand=["BSS01-046"]), theirs).play("play BSS01-046; burst; no")
    assert game.p2.hand == ["Demo Bones"]


def test_the_hanged_man_drains_its_spirit_when_it_blocks():
    game = Scenario(Side("Raineedle", hand=["The Hanged Man"]), Side("Brontech 4"))
    game.play("play The Hanged Man; end; attack Raineedle; no flash; block Brontech; no flash")
    assert (game.p1.field, game.p2.field, game.p2.life) == (["Raineedle"], [], 5)


def test_reboot_code_gives_white_spirits_a_block_effect():
    game = Scenario(Side("Mantigore", "Mithril Golem"), Side("Raineedle", "Brontech", burst="Reboot Code"))
    game.play("end; attack Mantigore; no flash; block Raineedle; no flash; burst; no")
    game.play("attack Mithril Golem; no flash; block Brontech; no flash")
    assert (game.p1.trash, game["Brontech"].bp) == (["Mithril Golem"], 5000)


def test_inescapable_avalanche_ignores_armor():
    game = Scenario(Side("Greygarmr"), Side(hand=["BSS02-127"]))
    assert game.play("end; attack Greygarmr; play BSS02-127; no flash").p1.hand == ["Greygarmr"]


def test_magic_mirror_takes_both_selections_of_one_magic_card_and_no_more():
    mine = Side("Raineedle", "Mantigore", "Brontech", hand=["Magic Mirror"])
    game = Scenario(mine, Side("Demo Bones", "Mummyphant", hand=["Deadly Balance", "Needle Shot"]))
    game.play(
        "play Magic Mirror; end; attack Brontech; p2 play Deadly Balance; p1 choose Raineedle;"
        "p1 choose Mummyphant; p1 pass; p2 play Needle Shot; p2 choose Mantigore; no flash; take"
    )
    assert (game.p1.field, game.p2.field) == (["Mantigore", "Brontech"], ["Demo Bones"])


def test_the_ants_strike_back_is_free_as_a_burst():
    game = Scenario(Side("Brontech"), Side("Raineedle", burst="BSS02-132"))
    game.play("end; attack Brontech; no flash; block Raineedle; no flash; burst")
    assert ([card["exhausted"] for card in game.position["p2"]["field"]], game.p2.spent) == ([True, True], 0)


def test_ira_at_level_3_sees_its_own_summon_effect_destroy():
    game = Scenario(Side(reserve=16, hand=["BSS02-016"]), Side("Raineedle", "Ruby Sanctuary"))
    assert game.play("play BSS02-016 with reserve=5 soul").p2.field == []


def test_lamoraks_first_time_is_used_up_by_a_self_destruction():
    game = Scenario(Side(f"{LAMORAK} lv2", "Demo Bones"), Side("Brontech 2"))
    game.play(f"move Demo Bones=1 to reserve; end; attack {LAMORAK}; no flash; block Brontech; no flash")
    assert (game.p1.hand, game.p1.trash) == ([], ["Demo Bones", LAMORAK])


def test_woden_charges_its_discard_for_free_magic_too():
    game = Scenario(Side("BSS01-076 lv2 soul", hand=["Needle Shot"]), Side(WODEN))
    game.play("end; attack BSS01-076; p2 pass", until="p1 flash").refuses("play Needle Shot")


def test_mimes_token_takes_its_makers_last_core():
    game = Scenario(Side(reserve=5, hand=["Gunsmith Mime"]), Side("Raineedle")).play("play Gunsmith Mime")
    assert (game.p1.field, game.p1.trash) == (names("TOKEN-MECHA"), ["Gunsmith Mime"])


def test_glaceus_is_safe_from_spirits_but_not_from_magic():
    game = Scenario(Side(reserve=20, hand=["BSS01-035", "Poison Shot"]), Side("BSS02-050 3 soul"))
    assert game.play("play BSS01-035")["BSS02-050"].cores == 3
    assert game.play("play Poison Shot; choose BSS02-050; choose BSS02-050=1")["BSS02-050"].cores == 2


def test_joker_becomes_unblockable_by_another_jokers_effect():
    game = Scenario(Side("Arcana Joker lv2", "Arcana Joker"), Side("Brontech"))
    assert game.play("end; attack Arcana Joker; no flash", until="block").options == ["take"]


def test_impaler_forest_answers_a_spirit_that_you_destroy_yourself():
    game = Scenario(Side("Impaler Forest", "Costume Artist", "Raineedle"), Side("Brontech 2"))
    assert game.play("end; attack Costume Artist; yes", until="flash")["Brontech"].cores == 1


def test_ant_undercity_strengthens_each_plain_spirit_by_its_own_cores():
    game = Scenario(Side("BSS02-114 lv2", "Brontech 2", "Raineedle", "Okapandle")).play("end")
    assert [game[name].bp for name in game.p1.field[1:]] == [7000, 2000, 3000]


def test_the_three_cards_switches_off_the_nexuses_that_are_there():
    mine = Side(*["Obero"] * 3, hand=["The Three Cards"])
    game = Scenario(mine, Side("BSS01-109 lv2", "Brontech"))
    assert game["Brontech"].bp == 6000
    assert game.play("play The Three Cards")["Brontech"].bp == 5000
