"""The unusual cards of BSS03, played. Expected values come from the printed cards."""

import pytest

from tests.scenario import Scenario, Side, both_rules, names

SANZOR = "Fantastical Monk Sanzor"
LIRICA = "Mermaid Princess Lirica"


def test_trident_dragon_takes_two_spent_cores_for_each_ruby_sanctuary():
    game = Scenario(Side("BSS03-001 lv2", "Ruby Sanctuary", "Ruby Sanctuary", spent=6, soul="spent"))
    assert (game.play("end")["BSS03-001"].cores, game.p1.soul) == (7, "spent")


def test_coalmane_fills_the_hand_to_three():
    assert len(Scenario(Side("BSS03-006 lv2", hand=["Raineedle"])).play("end; end").p1.hand) == 3


@pytest.mark.parametrize(("attacker", "life"), [("Mantigore", 5), ("Brontech", 4)])
def test_exhausted_chameleowhip_stops_weaker_spirits(attacker, life):
    game = Scenario(Side(attacker), Side("Chameleowhip lv2 exhausted"))
    assert game.play(f"end; attack {attacker}; no flash; take").p2.life == life


def test_nocturna_exhausts_a_sanctuary_to_summon_from_the_trash():
    game = Scenario(Side("BSS03-017 lv2", "Amethyst Sanctuary", trash=["Okapandle", "Demo Bones"]))
    game.play("end; attack BSS03-017; yes", until="flash")
    assert (game.p1.trash, game.p1.spent, game["Amethyst Sanctuary"].exhausted) == (["Demo Bones"], 2, True)


def test_red_queen_repeats_a_summon_effect():
    game = Scenario(Side("BSS03-033 lv2", "Topaz Sanctuary", hand=["BSS02-066"]), Side("Brontech"))
    assert game.play("play BSS02-066; choose BSS03-033 effect 2; yes")["Brontech"].bp == 1000


def test_cheshire_cat_discounts_the_next_yellow_magic_only():
    game = Scenario(Side(reserve=20, hand=["BSS03-036", "Needle Shot", "Royal Potion", "Royal Potion"]))
    assert game.play("play BSS03-036; play Needle Shot; play Royal Potion").p1.spent == 2 + 3 + 3
    assert game.play("play Royal Potion").p1.spent == 8 + 4


def test_impulsive_pilgrim_places_a_revealed_sanctuary_free():
    game = Scenario(Side("Brontech"), Side("Impulsive Pilgrim", top=["Raineedle", "Topaz Sanctuary"]))
    game.play("end; attack Brontech; no flash; block Impulsive Pilgrim; no flash")
    assert (game.p2.field, game.p2.spent, game.p2.deck[-1]) == (["Topaz Sanctuary"], 0, "Raineedle")


def test_genbu_lets_a_fabled_beast_pass_spirits_with_effects():
    game = Scenario(Side("BSS03-039", "Gale Yale"), Side("Okapandle", "Raineedle"))
    game.play("end; attack Gale Yale; no flash", until="block")
    assert set(game.options) == {"block p2:ST01-004", "take"}


def test_sheriff_eagles_block_destroys_neither_spirit():
    game = Scenario(Side("Mobile Golem"), Side("Sheriff Eagle"))
    game.play("end; attack Mobile Golem; no flash; block Sheriff Eagle; no flash")
    assert game.p1.trash == game.p2.trash == []


def test_baldr_punishes_a_draw_made_earlier_in_the_turn():
    game = Scenario(Side("Brontech", hand=["Starblessed Draw"]), Side("BSS03-056"))
    game.play("play Starblessed Draw; end; attack Brontech; no flash; block BSS03-056")
    assert "Brontech" in game.p1.hand


def test_njord_answers_three_discards_with_a_token():
    game = Scenario(Side(hand=["Break Burst"]), Side("BSS03-059 lv2")).play("play Break Burst effect 1; yes")
    assert game.p2.field == names("BSS03-059", "TOKEN-MECHA")


def test_skadi_draws_every_selection_to_the_soul_cores_holder():
    game = Scenario(Side(hand=["Needle Shot"]), Side("BSS03-061", "Raineedle soul", "Brontech"))
    game.play("play Needle Shot")
    assert [game[name].exhausted for name in game.p2.field] == [False, True, False]


def test_fenghuang_takes_a_second_life_once():
    game = Scenario(Side("BSS03-069 lv3"))
    assert game.play("end; attack BSS03-069; no flash; take; choose BSS03-069 effect 3").p2.life == 3


def test_swamurai_has_swift_beside_a_spirit_with_gale():
    game = Scenario(Side("Raineedle"), Side("BSS02-095", hand=["Swamurai"]))
    assert "Swamurai" in game.play("end; attack Raineedle; play Swamurai; no flash; take").p2.field


@pytest.mark.parametrize(("nexuses", "discarded"), [(2, 6), (5, 12)])
def test_mandala_discards_three_for_each_nexus_up_to_twelve(nexuses, discarded):
    game = Scenario(Side(*["Ruby Sanctuary"] * nexuses, hand=["BSS03-081"]))
    assert len(game.play("play BSS03-081 pay reserve=7 soul").p2.trash) == discarded


def test_attack_costs_of_gordon_and_the_arena_add_up():
    game = Scenario(Side("Raineedle"), Side("Warhammer Gordon lv2", "Enchained Arena lv2"))
    game.play("end; attack Raineedle", until="choice")
    while game.asked != "p1 attack":
        game.play(game.options[-1] if "take" in game.options else game.options[0], until="choice")
    assert game.p1.spent == 2


def test_oswald_grows_with_each_spirit_card_that_its_crush_discards():
    game = Scenario(Side("BSS03-085 lv3"), Side(top=["Raineedle", "Landmine", "Brontech"]))
    assert game.play("end; attack BSS03-085", until="flash")["BSS03-085"].bp == 7000


def test_dragolem_repeats_a_blocked_crush_at_the_top_level():
    game = Scenario(Side("Dragolem lv2", "Rudra", "Ruby Sanctuary 1 soul"), Side("Brontech"))
    game.play("end; attack Rudra; no flash; block Brontech", until="flash")
    assert (game["Rudra"].level, len(game.p2.trash)) == (3, 1 + 3)


def test_liricas_nexuses_keep_their_top_level_only_while_she_stays():
    game = Scenario(Side(f"{LIRICA} lv2", "Ruby Sanctuary"), Side("Mithril Golem"))
    assert game.play("end; choose Ruby Sanctuary")["Ruby Sanctuary"].level == 2
    assert game.play(f"attack {LIRICA}; no flash; block Mithril Golem; no flash")["Ruby Sanctuary"].level == 1


def test_cthulou_shark_costs_a_blue_nexus_and_spares_only_soul_core_holders():
    Scenario(Side("Ruby Sanctuary", hand=["Cthulou Shark"])).refuses("play Cthulou Shark")
    game = Scenario(
        Side("BSS03-119", "Raineedle", hand=["Cthulou Shark"]), Side("Brontech soul", "Mantigore")
    )
    game.play("play Cthulou Shark with soul")
    assert (game.p1.field, game.p2.field, game.p1.spent) == (["Cthulou Shark"], ["Brontech"], 5)


def test_sanzor_stops_draws_by_magic_and_a_second_small_summon():
    hand = ["Starblessed Draw", "BSS01-046", "Raineedle", "Brontech"]
    game = Scenario(Side(reserve=20, hand=hand), Side(f"{SANZOR} lv2"))
    game.play("play Starblessed Draw; play BSS01-046").refuses("play Raineedle")
    assert game.play("play Brontech").p1.hand == ["Raineedle", "Mithril Golem"]


@both_rules
def test_pyramid_triad_draws_when_the_opponent_empties_a_spirit(rules):
    game = Scenario(Side("BSS03-111 lv2", "Raineedle"), Side(hand=["Poison Shot"]), rules=rules)
    assert len(game.play("end; attack Raineedle; play Poison Shot; no flash").p1.hand) == 1


def test_hurricane_highlands_gives_cores_by_the_gale_number():
    game = Scenario(Side("Hurricane Highlands", hand=["BSS02-098"])).play("play BSS02-098")
    assert game["BSS02-098"].cores == 1 + 2


def test_whirlpool_strait_is_placed_from_the_burst_area_and_stays():
    game = Scenario(Side("Brontech"), Side("Raineedle", burst="Whirlpool Strait"))
    game.play("end; attack Brontech; no flash; block Raineedle; no flash; burst", until="choice")
    assert (game.p2.field, game.p2.trash, game.p2.burst) == (["Whirlpool Strait"], ["Raineedle"], None)


def test_seabed_lighthouse_allows_only_magic_of_a_symbols_colour():
    theirs = Side("Ruby Sanctuary", hand=["Needle Shot", "Landmine"])
    game = Scenario(Side("Seabed Lighthouse", "Brontech"), theirs)
    game.play("end; attack Brontech", until="flash").refuses("play Needle Shot")
    assert game.play("play Landmine; no flash; take").p2.hand == ["Needle Shot"]


def test_ritual_fires_burst_strengthens_a_family():
    game = Scenario(Side("Mantigore"), Side("Demo Bones", "Mummyphant", "Brontech", burst="Ritual Fire"))
    game.play("end; attack Mantigore; no flash; take; burst; choose Demo Bones; no")
    assert [game[name].bp for name in game.p2.field] == [3000, 5000, 5000]


def test_counter_curse_destroys_the_attacker_after_the_blocker_has_lost():
    game = Scenario(Side("Brontech"), Side("Okapandle", hand=["Counter Curse"]))
    game.play("end; attack Brontech; no flash; block Okapandle; play Counter Curse; no flash")
    assert game.p1.field == game.p2.field == []


def test_discontinue_comes_back_from_an_opposing_discard():
    game = Scenario(Side(hand=["Break Burst"]), Side(top=["Discontinue", "Discontinue"]))
    assert game.play("play Break Burst effect 1").p2.hand == ["Discontinue"] * 2


def test_eternal_shield_limits_each_discard_to_one_card():
    game = Scenario(Side("Raineedle", "Nirvana"), Side(hand=["Eternal Shield"]))
    game.play("end; attack Raineedle; play Eternal Shield; no flash; take; attack Nirvana; no flash; take")
    assert game.p2.trash == ["Eternal Shield", "Mithril Golem"]


@pytest.mark.parametrize(("state", "field"), [("", []), (" exhausted", ["Brontech"])])
def test_provocation_returns_a_spirit_that_ends_the_turn_refreshed(state, field):
    game = Scenario(Side(hand=["Provocation"]), Side(f"Brontech{state}"))
    assert game.play("play Provocation; end; end").p2.field == field


def test_whirlwind_lets_the_attacker_pick_gales_spirits():
    game = Scenario(Side("BSS02-095", hand=["Whirlwind"]), Side("Raineedle", "Brontech", "Mantigore"))
    game.play(
        "play Whirlwind effect 1; end; attack BSS02-095; no flash; block Raineedle;"
        "p1 choose Brontech; no flash"
    )
    assert game["Brontech"].exhausted


def test_forest_charge_refreshes_the_winner_for_one_battle():
    game = Scenario(Side("BSS02-097", hand=["Forest Charge"]), Side("Raineedle", "Demo Bones"))
    game.play("end; attack BSS02-097; p2 pass; play Forest Charge; no flash; block Raineedle; no flash")
    assert game.play("attack BSS02-097; no flash; block Demo Bones; no flash")["BSS02-097"].exhausted


def test_rapier_angel_keeps_its_gains_after_paying_away_its_level():
    game = Scenario(Side("Rapier Angel lv2", hand=["Needle Shot"]))
    game.play("end; attack Rapier Angel; yes; p2 pass; play Needle Shot; no flash; take")
    assert (game["Rapier Angel"].bp, game.p1.hand) == (5000, ["Needle Shot"])


def test_frost_tiger_blocks_again_and_again_and_grows_each_time():
    game = Scenario(Side("Raineedle", "Mantigore", "Brontech soul"), Side("BSS03-049"))
    game.play("end; attack Raineedle; no flash; block BSS03-049; no flash")
    game.play(
        "attack Mantigore; no flash; block BSS03-049; no flash; attack Brontech; no flash", until="block"
    )
    assert (game["BSS03-049"].bp, game.options) == (6000, ["take"])


def test_maus_gains_a_core_when_lost_life_was_regained():
    game = Scenario(Side("Raineedle"), Side("Tankmobile Maus lv2", burst="Absolute Ice Shield"))
    game.play("end; attack Raineedle; no flash; take; burst; no; end")
    assert game["Tankmobile Maus"].cores == 5


def test_godfrey_exhausts_a_nexus_to_refresh_in_a_flash_window():
    game = Scenario(Side("Raineedle"), Side("BSS03-082 lv2 exhausted", "Ruby Sanctuary"))
    game.play("end; attack Raineedle; use BSS03-082; no flash; block BSS03-082; no flash")
    assert (game.p1.field, game["Ruby Sanctuary"].exhausted) == ([], True)


def test_allegro_destroys_the_dearest_spirit():
    theirs = Side("Mithril Golem", "BSS03-051 lv2", "Raineedle", trash=["Raineedle"] * 10)
    game = Scenario(Side("BSS03-093 lv2"), theirs).play("end; attack BSS03-093", until="flash")
    assert game.p2.field == names("BSS03-051", "Raineedle")


def test_deep_sea_fanatic_leaves_a_nexus_on_top():
    game = Scenario(Side(hand=["Deep Sea Fanatic"], top=["Mithril Golem", "Ruby Sanctuary"]))
    assert game.play("play Deep Sea Fanatic; choose Ruby Sanctuary").p1.deck[0] == "Ruby Sanctuary"


def test_the_serpentine_palace_spends_a_core_of_the_opposing_reserve():
    game = Scenario(Side("BSS03-109 lv2", "Saber Snake"), Side("Brontech soul"))
    game.play("end; attack Saber Snake; no flash; block Brontech; no flash")
    assert (game.p2.reserve, game.p2.spent, game.p1.spent) == (9, 1, 0)
