"""The unusual cards of CB01, played. Expected values come from the printed cards."""

import pytest

from tests.scenario import Scenario, Side, names

SHINJI, KAWORU, REI = "Shinji Ikari", "Kaworu Nagisa", "Rei Ayanami"
FOUR_ANGELS = ["Sword Angel", "Axe Angel", "CB01-049", "CB01-056"]


def test_the_paired_evas_gain_a_symbol_from_mari():
    game = Scenario(Side("CB01-002 lv2", "CB01-066")).play("end; attack CB01-002; no flash; take")
    assert game.p2.life == 3


def test_code_triple_seven_destroys_itself_despite_its_at_field():
    game = Scenario(Side("CB01-006 lv2 soul"), Side("Mithril Golem lv2"))
    game.play("end; attack CB01-006; no flash; take; yes")
    assert game.p1.field == game.p2.field == []


def test_spear_of_cassius_refreshes_when_an_eva_01_is_its_discard():
    game = Scenario(Side("CB01-012 lv3", hand=["CB01-024"]), Side("Brontech 3"))
    game.play("end; attack CB01-012; yes", until="flash")
    assert (game["CB01-012"].exhausted, game["Brontech"].cores) == (False, 1)


def test_spear_of_longinus_counts_nerv_symbols_in_the_trash():
    game = Scenario(Side(hand=["CB01-013"], trash=["CB01-025", "CB01-029", "Demo Bones"]))
    assert game.play("play CB01-013").p1.spent == 6


def test_eva_13s_third_phase_strips_every_other_card():
    game = Scenario(Side("CB01-014 lv3", "Raineedle"), Side("Brontech 3", "Ruby Sanctuary 2"), active=2)
    game.play("end; end")
    assert (game.p1.field, game.p2.field, game.p2.reserve) == (names("CB01-014"), ["Ruby Sanctuary"], 15)


@pytest.mark.parametrize(("golems", "life"), [(9, 3), (20, 1)])
def test_eva_01_and_13_gain_a_symbol_for_every_ten_golems(golems, life):
    game = Scenario(Side("CB01-015 lv3", trash=["Mithril Golem"] * golems))
    game.play("end; attack CB01-015", until="flash")
    assert game.play("no flash; take").p2.life == life


def test_the_second_phase_gives_up_shinji_to_destroy_all_but_at_fields():
    game = Scenario(
        Side("CB01-024", "Raineedle", SHINJI, hand=["CB01-016"]), Side("Brontech", "CB01-041 soul")
    )
    game.play("play CB01-016; yes")
    assert (game.p1.field, game.p2.field, game.p1.deck[-1]) == (names("CB01-016"), names("CB01-041"), SHINJI)


def test_first_adams_vessel_comes_back_for_a_card_of_the_deck():
    game = Scenario(Side("CB01-022"), Side("Brontech"))
    game.play("end; attack CB01-022; no flash; block Brontech; no flash; yes")
    assert (game.p1.hand, game.p1.trash) == (names("CB01-022"), ["Mithril Golem"])


def test_mark_04a_removes_the_soul_core():
    game = Scenario(Side("CB01-026 lv2"), Side("Brontech 3 soul")).play("end; attack CB01-026", until="flash")
    assert (game["Brontech"].cores, game.p2.soul) == (2, "reserve")


@pytest.mark.parametrize(
    ("nexus", "answer", "spent", "drawn"), [(REI, "yes", 5, 1), (KAWORU, "yes", 7, 1), (REI, "no", 4, 0)]
)
def test_mark_06_charges_for_summon_effects(nexus, answer, spent, drawn):
    game = Scenario(Side(hand=["BSS01-046"]), Side("CB01-044", nexus)).play(f"play BSS01-046; {answer}")
    assert (game.p1.spent, len(game.p1.hand)) == (spent, drawn)


def test_the_tenth_angel_ascends_from_an_opposing_eva_00():
    Scenario(Side(reserve=11, hand=["CB01-045"]), Side("Sword Angel")).refuses("play CB01-045")
    game = Scenario(Side(reserve=11, hand=["CB01-045"]), Side("ST07-010 2")).play("play CB01-045")
    assert (game.p1.field, game.p2.field, game.p2.reserve) == (names("CB01-045"), [], 12)


def test_the_tenth_angel_destroys_by_the_cost_of_any_discarded_card():
    game = Scenario(Side("CB01-045 lv2"), Side("Mantigore", "Brontech", top=["Landmine"]))
    assert game.play("end; attack CB01-045; choose Landmine", until="flash").p2.field == ["Brontech"]


def test_two_thirteenth_angels_give_one_core():
    game = Scenario(Side("CB01-046", "CB01-046", "CB01-048 soul"))
    assert game.play("end; attack CB01-048; choose CB01-048", until="flash")["CB01-048"].cores == 2


def test_the_fourth_angel_passes_the_soul_core_on():
    game = Scenario(Side("CB01-047 4 soul", "CB01-049"))
    assert game.play("end; attack CB01-047; no flash; take; yes; choose CB01-049")["CB01-049"].soul


@pytest.mark.parametrize(("answer", "field", "spent"), [("yes", ["Brontech"], 1), ("no", [], 0)])
def test_the_sixth_angel_makes_an_attacker_pay_or_gamble(answer, field, spent):
    game = Scenario(Side("Brontech", top=["Landmine"]), Side("CB01-051 lv2 soul"))
    game.play(f"end; attack Brontech; p1 {answer}", until="choice")
    assert (game.p1.field, game.p1.spent) == (field, spent)


def test_the_seventh_angel_spends_the_soul_core_to_stay():
    game = Scenario(Side("Brontech"), Side("CB01-052"))
    game.play("end; attack Brontech; no flash; block CB01-052; no flash; yes")
    assert (game["CB01-052"].exhausted, game.p2.soul, len(game.p1.trash)) == (True, "spent", 4)


def test_the_autonomous_eva_leaves_a_twelfth_angel_behind():
    game = Scenario(Side("Brontech"), Side("CB01-055", trash=["CB01-056"]))
    game.play("end; attack Brontech; no flash; block CB01-055; no flash; play CB01-056")
    assert (game.p2.field, game.p2.spent) == (names("CB01-056"), 0)


def test_wille_adds_a_green_symbol_for_its_own_cards():
    game = Scenario(Side("CB01-058", hand=["CB01-041"]))
    assert game.play("play CB01-041").p1.spent == 2


def test_infinite_synch_rate_places_one_copy_from_the_trash():
    game = Scenario(Side(hand=["CB01-024"], trash=["CB01-061"] * 2)).play("play CB01-024; play CB01-061")
    assert (game.p1.field, game.p1.spent) == (names("CB01-024", "CB01-061"), 3)


def test_infinite_synch_rate_is_placed_from_the_hand():
    game = Scenario(Side(hand=["CB01-024", "CB01-061"])).play("play CB01-024; use CB01-061; play CB01-061")
    assert (game.p1.field, game.p1.spent) == (names("CB01-024", "CB01-061"), 3)


@pytest.mark.parametrize(("trash", "spent"), [(9, 0), (10, 3)])
def test_weve_won_spends_the_blockers_cores_with_ten_cards_in_the_trash(trash, spent):
    game = Scenario(Side("CB01-025", hand=["CB01-072"], trash=["Raineedle"] * trash), Side("Brontech 3"))
    game.play("end; attack CB01-025; no flash; block Brontech; p2 pass; play CB01-072; no flash")
    assert (game.p2.field, game.p2.spent) == ([], spent)


@pytest.mark.parametrize(("mode", "life"), [(6, 1), (1, 0)])
def test_you_wont_die_keeps_the_last_life_from_one_colour(mode, life):
    game = Scenario(Side("Mantigore"), Side(REI, life=1, hand=["CB01-076"]))
    assert game.play(f"end; attack Mantigore; play CB01-076; choose {mode}; no flash; take").p2.life == life


def test_kaworus_burst_replaces_an_angel_with_a_blue_one():
    game = Scenario(Side("Brontech"), Side("Sword Angel", burst="CB01-079", hand=["CB01-054"]))
    game.play("end; attack Brontech; no flash; block Sword Angel; no flash; burst; play CB01-054; no")
    assert (game.p2.field, game.p2.spent) == (names("CB01-054"), 0)


def test_second_impact_returns_four_angels_and_spares_only_blue_ones():
    mine = Side("CB01-050", "Mantigore", hand=["Second Impact"], trash=[*FOUR_ANGELS, "Spear Angel"])
    game = Scenario(mine, Side("Sword Angel", "Ruby Sanctuary"))
    game.play("play Second Impact effect 1; choose " + ", ".join(FOUR_ANGELS))
    assert (game.p1.field, game.p2.field) == (names("CB01-050"), ["Ruby Sanctuary"])
    assert game.p1.deck[-4:] == names(*FOUR_ANGELS)


def test_second_impact_needs_four_names_for_its_main_effect_alone():
    game = Scenario(Side("Mantigore", hand=["Second Impact"], trash=[*FOUR_ANGELS[:3], "Sword Angel"]))
    game.refuses("play Second Impact effect 1")
    assert game.play("play Second Impact effect 2")["Mantigore"].bp == 8000


def test_the_tenth_angel_survives_battle_after_discarding_a_nexus():
    game = Scenario(Side("CB01-054 lv2 soul"), Side("BSS02-043 lv2", top=["Ruby Sanctuary"]))
    game.play("end; attack CB01-054; no flash; block BSS02-043; no flash")
    assert (game.p1.field, game.p2.field) == (names("CB01-054"), [])


@pytest.mark.parametrize(("block", "drawn"), [("take", 1), ("block Brontech; no flash", 2)])
def test_tentative_rei_draws_two_after_a_loss(block, drawn):
    game = Scenario(Side("CB01-064 lv2", "Raineedle", "Mantigore"), Side("Brontech"))
    game.play(
        f"end; attack Raineedle; no flash; {block}; attack Mantigore; p2 pass; use CB01-064", until="flash"
    )
    assert len(game.p1.hand) == drawn


@pytest.mark.parametrize(("cards", "life"), [(3, 5), (2, 4)])
def test_good_mornings_burst_needs_three_cards_to_discard(cards, life):
    game = Scenario(Side("Raineedle"), Side(burst="CB01-074", deck=["Raineedle"] * cards))
    assert game.play("end; attack Raineedle; no flash; take; burst; no").p2.life == life


def test_you_wont_die_stops_crush():
    game = Scenario(Side("Raineedle", "Nirvana"), Side(hand=["CB01-076"]))
    game.play("end; attack Raineedle; play CB01-076; no flash; take; attack Nirvana; no flash; take")
    assert game.p2.trash == names("CB01-076")


def test_eiffel_refreshes_its_golem_after_every_win():
    game = Scenario(Side("Mithril Golem", hand=["CB01-077"]), Side("Raineedle", "Demo Bones"))
    game.play("play CB01-077; end; attack Mithril Golem; no flash; block Raineedle; no flash")
    assert not game.play("attack Mithril Golem; no flash; block Demo Bones; no flash")[
        "Mithril Golem"
    ].exhausted
