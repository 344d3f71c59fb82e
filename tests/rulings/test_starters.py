"""The rulings on the starter decks' cards that test_alike.py does not show."""

import pytest

from tests.decks import test_rulings as among_starters
from tests.rulings.kit import case, ruling
from tests.scenario import FILLER, Side, names


@pytest.mark.parametrize(
    "name",
    [
        case("ST01-013-q1", "altar_moves_no_cores"),
        case("ST02-012-q1", "grail_counts_the_soul_core"),
        case("ST02-016-q1", "a_spirit_may_pay_its_only_core"),
        case("ST03-001-q1", "elk_ignores"),
        case("ST03-004-q1", "duck_gains_nothing"),
        case("ST03-008-q2", "bill_does_not_double"),
        case("ST03-008-q3", "bill_must_be_at_level_3"),
        case("ST03-010-q1", "a_spirit_that_brigid_froze"),
        case("ST03-011-q1", "eir_goes_by"),
        case("ST03-011-q2", "eir_goes_by"),
        case("ST03-012-q1", "spring_passes_over"),
        case("ST03-013-q1", "castle_does_not_take"),
        case("ST03-013-q2", "castle_may_bring"),
        case("ST04-003-q1", "airavatah_summons_nothing"),
        case("ST04-003-q2", "airavatahs_summon_is_paid"),
        case("ST04-003-q3", "airavatahs_summon_is_paid"),
        case("ST04-009-q1", "the_fairy_shows"),
        case("ST04-011-q1", "freezstal_draws_for"),
        case("ST04-011-q3", "freezstal_draws_nothing"),
        case("ST04-012-q1", "a_spirit_that_the_tower_saves"),
        case("ST04-013-q1", "lakeside_reveals_once"),
        case("ST05-001-q1", "phoenix_exhausts"),
        case("ST05-012-q1", "the_citys_bonus_lasts"),
        case("ST05-012-q3", "the_citys_bonus_shrinks"),
    ],
)
def test_the_starter_decks_own_tests_still_hold_the_ruling(name):
    assert any(each.startswith(f"test_{name}") for each in vars(among_starters))


@ruling("ST01-007-q1")
def test_parasaur_draws_though_the_soul_core_costs_it_the_level(table):
    game = table(Side("Parasaur 3 soul")).play("end; attack Parasaur; yes")
    assert (game["Parasaur"].level, game.p1.hand) == (1, [FILLER])


@ruling("ST01-009-q1")
def test_a_weakened_trooper_dies_when_its_attack_bonus_ends(table):
    game = table(Side("Dragron Trooper"), Side(hand=["Drowsy Fumes"])).play(
        "end; attack Dragron Trooper; play Drowsy Fumes"
    )
    assert (game.p2.life, game.p1.trash) == (4, ["Dragron Trooper"])


@ruling("ST01-012-q1")
def test_the_battlefield_draws_once_for_two_symbols(table):
    game = table(Side("ST01-012 lv2", "BSS04-074")).play("end; attack BSS04-074")
    assert (game.p2.life, game.p1.hand) == (3, [FILLER])


@ruling("ST01-014-q1")
def test_charged_draw_may_strengthen_an_opposing_spirit(table):
    game = table(Side("Obero", hand=["Charged Draw"]), Side("Dugong"))
    assert game.play("play Charged Draw effect 2; choose Dugong")["Dugong"].bp == 5000


@ruling("ST01-016-q1")
def test_fire_wall_goes_by_the_bp_before_the_attack(table):
    game = table(Side("Brontech", "Dragron Trooper lv2"), Side(hand=["Fire Wall"]))
    game.play("end; attack Brontech; play Fire Wall").refuses("attack Dragron Trooper", "bp_too_low")


@ruling("ST02-013-q2")
def test_the_valley_ignores_curse_at_a_level_not_reached(table):
    game = table(Side("ST02-013 lv2", "Florence"), Side("Dugong")).play("end; attack Florence; block Dugong")
    assert (game.p2.life, game.p1.trash) == (5, names("Florence"))


@ruling("ST03-001-q2")
@pytest.mark.parametrize(("answer", "life"), [("burst; no", 4), ("pass", 5)])
def test_life_regained_cancels_a_loss_for_elk(answer, life, table):
    game = table(Side("Dugong"), Side("Elk lv2", burst="BSS01-127", soul="spent"))
    assert game.play(f"end; attack Dugong; take; {answer}; end").p1.life == life


@ruling("ST03-002-q1")
def test_a_gain_and_a_loss_of_bp_end_at_the_same_moment(table):
    game = table(Side("Obero", hand=["BSS01-133"]), Side("Greygarmr lv2"))
    game.play("end; attack Obero; no flash; block Greygarmr; play BSS01-133; end")
    assert (game.asked, game["Greygarmr"].bp) == ("p2 main", 3000)


@ruling("ST03-012-q2")
@pytest.mark.parametrize(("level", "exhausted"), [(2, False), (3, True)])
def test_the_spring_passes_over_a_spirit_that_has_gained_armor(level, exhausted, table):
    game = table(Side(), Side("ST03-012", f"BSS01-067 lv{level}", "Dugong exhausted")).play("end")
    assert game["Dugong"].exhausted == exhausted


@ruling("ST04-011-q2")
def test_freezstal_draws_nothing_for_a_death_by_curse(table):
    game = table(Side("Okapandle"), Side("Freezstal", "Obero lv2")).play("end; attack Okapandle; block Obero")
    assert (game.p2.trash, game.p2.hand) == (names("Obero"), [])


@ruling("ST05-012-q2")
def test_the_citys_bonus_grows_with_a_swift_summon(table):
    game = table(Side("ST05-012", "Toucan", hand=["Leafwolf"]))
    assert game.play("end; attack Toucan", until="flash")["Toucan"].bp == 4000
    assert game.play("play Leafwolf", until="flash")["Toucan"].bp == 5000


@ruling("ST03-008-q1")
def test_bill_does_not_lend_a_while_blocks_effect_to_an_attack(table):
    game = table(Side("ST03-008 lv3", "BSS01-064 lv2")).play("end; attack BSS01-064", until="flash")
    assert game["BSS01-064"].bp == 3000


@ruling("ST03-011-q3")
def test_eir_passes_over_a_while_blocks_effect(table):
    assert table(Side("BSS01-064 2", hand=["Eir"])).play("play Eir")["BSS01-064"].cores == 2
