"""The official rulings on these cards, as far as these cards can show them."""

import pytest

from tests.scenario import FILLER, Scenario, Side, both_rules, names

pytestmark = both_rules


def test_altar_moves_no_cores_of_a_spirit_that_died_beside_the_soul_bearer(rules):
    mine = Side("Altar", "Raineedle 2 soul", "Trooper 4", "Brontech")
    game = Scenario(mine, Side(hand=["Flood Stream"]), rules=rules)
    game.play("end; attack Brontech; play Flood Stream; choose Raineedle, Trooper")
    assert (game["Brontech"].cores, game.p1.reserve) == (3, 14)


@pytest.mark.parametrize(
    ("hand", "script"),
    [
        ([], "end; attack Pendocles"),
        (["Mummirra"], "play Mummirra"),
        (["Stray Soul"], "play Stray Soul"),
        (["Poison Shot"], "play Poison Shot; choose Brontech"),
        (["Core Drain"], "play Core Drain effect 1; choose 1"),
    ],
)
def test_a_drained_spirit_dies_and_only_in_tournament_did_the_opponent_destroy_it(hand, script, rules):
    mine = Side("Pendocles lv2", hand=hand)
    game = Scenario(mine, Side("Brontech exhausted", burst="Blitz"), rules=rules)
    game.play(f"{script}; p2 burst; no" if rules == "tournament" else script)
    assert (game.p2.field, game.p2.burst) == ([], None if rules == "tournament" else "Blitz")


@pytest.mark.parametrize(("removed", "soul_stays"), [("Brontech=1", True), ("soul", False)])
def test_grail_counts_the_soul_core_as_one_of_two_and_the_owner_picks_which_goes(removed, soul_stays, rules):
    game = Scenario(Side(hand=["Grail"]), Side("Brontech 2 soul"), rules=rules)
    game.play(f"play Grail; p2 choose {removed}")
    assert (game["Brontech"].cores, game["Brontech"].soul) == (1, soul_stays)


def test_a_block_stands_though_the_blocker_drops_to_one_core_under_the_valley(rules):
    game = Scenario(Side("Valley lv2", "Okapandle", hand=["Poison Shot"]), Side("Brontech 2"), rules=rules)
    game.play("end; attack Okapandle; no flash; block Brontech; play Poison Shot; choose Brontech")
    assert (game.p2.life, game.p1.field, game.p2.trash) == (5, names("Valley"), ["Brontech"])


def test_a_spirit_may_pay_its_only_core_to_bloody_rain_and_dies_of_its_own_payment(rules):
    game = Scenario(Side("Dugong", "Grun", burst="Blitz"), Side("Valley", burst="Bloody Rain"), rules=rules)
    game.play("end; attack Dugong; burst; no; attack Grun")
    assert (game.p1.trash, game.p1.reserve, game.p2.life, game.p2.hand) == (names("Grun"), 11, 4, [])


def test_armor_is_no_help_against_a_rule_that_selects_nothing(rules):
    """The ruling is on Bloody Rain and purple Armor, which no card here has. Fire Wall is its red twin."""
    game = Scenario(Side("Dugong", "Greygarmr"), Side(hand=["Fire Wall"]), rules=rules)
    game.play("end; attack Dugong; play Fire Wall").refuses("attack Greygarmr", "bp_too_low")


def test_elk_ignores_both_the_lower_bp_and_the_word_destroy(rules):
    mine = Side("Mithril Golem", "Dugong", hand=["Drowsy Fumes"], burst="Landmine")
    game = Scenario(mine, Side("Elk", "Brontech"), rules=rules)
    game.play("end; attack Mithril Golem; no flash; block Elk; play Drowsy Fumes; choose Elk")
    game.play("attack Dugong; block Brontech; burst; no")
    assert (game["Elk"].bp, game.p2.trash) == (2000, [])


def test_duck_gains_nothing_when_a_spirit_card_goes_from_the_trash_to_the_hand(rules):
    theirs = Side("Duck", "Airavatah", trash=["Pentan"])
    game = Scenario(Side("Brontech", burst="Gate", trash=["Obero"]), theirs, rules=rules)
    game.play("end; attack Brontech; block Airavatah; play Pentan; burst; choose Obero; no")
    assert (game.p1.hand, game["Duck"].cores) == (names("Obero"), 1)


def test_bill_does_not_double_an_attacks_or_blocks_effect(rules):
    game = Scenario(Side("Bill lv3", "Branboar lv2"), Side("Dugong"), rules=rules)
    game.play("end; attack Branboar; block Dugong")
    assert [event.cards for event in game.events if event.kind == "triggered"] == [("ST05-005",)]


def test_bill_must_be_at_level_3_when_it_attacks_and_not_get_there_by_the_castle(rules):
    game = Scenario(Side("Bill 2", "Castle lv2", spent=2), Side("Dugong"), rules=rules)
    game.play("end; attack Bill; yes with spent=2; take")
    assert (game["Bill"].level, game.p2.hand) == (3, [])


def test_a_spirit_that_brigid_froze_misses_one_refresh_step_only(rules):
    game = Scenario(Side("Mithril Golem"), Side("Brigid lv2"), rules=rules)
    assert game.play("end; attack Mithril Golem; block Brigid; end; end; end")["Mithril Golem"].exhausted
    assert not game.play("end; end; end; end")["Mithril Golem"].exhausted


@pytest.mark.parametrize(
    ("spirit", "cores", "gained"),
    [("Greygarmr", 1, 0), ("Greygarmr", 2, 1), ("Branboar", 3, 0), ("Branboar", 4, 1)],
)
def test_eir_goes_by_the_present_level_and_counts_attacks_or_blocks(spirit, cores, gained, rules):
    game = Scenario(Side(f"{spirit} {cores}", hand=["Eir"]), rules=rules).play("play Eir")
    assert game[spirit].cores == cores + gained


@pytest.mark.parametrize("spring", ["Norn", "Norn lv2"])
def test_spring_passes_over_a_spirit_whose_only_effect_is_at_a_higher_level(spring, rules):
    game = Scenario(Side(), Side(spring, "Florence exhausted"), rules=rules).play("end")
    assert game["Florence"].exhausted


def test_castle_does_not_take_the_fairys_find_for_a_draw(rules):
    game = Scenario(Side(hand=["Fairy"], deck=["Blitz"]), Side("Castle"), rules=rules)
    game.play("play Fairy")
    assert (game.p1.hand, game.p2.hand) == (["Blitz"], [])


def test_castle_may_bring_the_soul_core_back_from_the_trash(rules):
    game = Scenario(Side("Castle lv2", "Bill", spent=3, soul="spent"), rules=rules)
    game.play("end; attack Bill; yes with spent=1 soul")
    assert (game["Bill"].cores, game["Bill"].soul, game.p1.spent) == (3, True, 1)


@pytest.mark.parametrize(("active", "script"), [(1, "move Airavatah=1 to reserve"), (2, "play Mummirra")])
def test_airavatah_summons_nothing_when_it_dies_for_want_of_cores(active, script, rules):
    game = Scenario(Side("Airavatah", trash=["Obero"]), Side(hand=["Mummirra"]), active=active, rules=rules)
    assert game.play(script).p1.trash == names("Obero", "Airavatah")


def test_airavatahs_summon_is_paid_for_and_its_own_symbol_no_longer_reduces(rules):
    game = Scenario(Side("Airavatah", trash=["Sword Angel"]), Side("Brontech"), rules=rules)
    game.play("end; attack Airavatah; block Brontech; play Sword Angel")
    assert (game.p1.field, game.p1.spent) == (["Sword Angel"], 2)


def test_the_fairy_shows_the_opponent_only_the_card_that_it_takes(rules):
    game = Scenario(Side(hand=["Fairy"], deck=["Obero", "Blitz", "Landmine", "Tower"]), rules=rules)
    game.play("play Fairy", until="cards")
    assert game.game.view(2).decision is None
    game.play("choose Blitz; choose Tower, Obero, Landmine")
    seen = {number for event in game.events for number in event.seen_by(2).cards}
    assert names(*sorted(seen - {"?"})) == names("Fairy", "Blitz")


def test_freezstal_draws_for_its_own_death_in_battle(rules):
    game = Scenario(Side("Freezstal"), Side("Brontech"), rules=rules)
    assert game.play("end; attack Freezstal; block Brontech").p1.hand == [FILLER]


def test_freezstal_draws_nothing_for_a_battling_spirit_that_magic_destroys(rules):
    game = Scenario(Side("Freezstal", "Obero"), Side("Brontech", hand=["Drowsy Fumes"]), rules=rules)
    game.play("end; attack Obero; no flash; block Brontech; play Drowsy Fumes; choose Obero")
    assert (game.p1.trash, game.p1.hand) == (names("Obero"), [])


def test_a_spirit_that_the_tower_saves_still_sets_off_effects_and_bursts(rules):
    game = Scenario(
        Side("Tower lv2", "Airavatah", trash=["Obero"], burst="Blitz"), Side("Brontech"), rules=rules
    )
    game.play("end; attack Airavatah; block Brontech; yes; play Obero; burst; no")
    assert (game.p1.hand, game.p1.field, len(game.p2.trash)) == (["Airavatah"], names("Tower", "Obero"), 5)


@pytest.mark.parametrize("top", ["Axe Angel", "Toucan"])
def test_lakeside_reveals_once_for_two_deaths_and_either_cost_is_a_match(top, rules):
    mine = Side("Lakeside", "Obero", "Dugong", top=[top])
    game = Scenario(mine, Side(hand=["Flood Stream"]), rules=rules)
    game.play("end; attack Obero; play Flood Stream; choose Obero, Dugong")
    assert (game.p1.hand, len(game.p1.deck)) == (names(top), 20)


@pytest.mark.parametrize("victim", ["Skull Fly", "Raineedle"], ids=["0 BP", "below 0"])
def test_fumes_destroys_a_spirit_that_it_leaves_with_no_bp(victim, rules):
    game = Scenario(Side(hand=["Drowsy Fumes"]), Side(victim), rules=rules).play("play Drowsy Fumes")
    assert game.p2.trash == [victim]


def test_phoenix_exhausts_a_spirit_though_it_dies_in_the_tie(rules):
    game = Scenario(Side("Phoenix"), Side("Mithril Golem", "Dugong"), rules=rules)
    game.play("end; attack Phoenix; block Mithril Golem")
    assert (game.p1.field, game.p2.field, game["Dugong"].exhausted) == ([], names("Dugong"), True)


def test_the_citys_bonus_lasts_to_the_end_of_the_first_battle(rules):
    game = Scenario(Side("Stump City", "Toucan"), Side(burst="Dream Bomb"), rules=rules)
    assert game.play("end; attack Toucan", until="burst")["Toucan"].bp == 4000
    assert game.play("pass")["Toucan"].bp == 3000


def test_the_citys_bonus_shrinks_as_green_spirits_die_during_the_battle(rules):
    game = Scenario(
        Side("Stump City", "Porcu-Pine", "Antman", "Caprihorn"), Side(hand=["Flood Stream"]), rules=rules
    )
    assert game.play("end; attack Porcu-Pine", until="flash")["Porcu-Pine"].bp == 8000
    assert game.play("play Flood Stream; choose Antman, Caprihorn", until="flash")["Porcu-Pine"].bp == 6000
