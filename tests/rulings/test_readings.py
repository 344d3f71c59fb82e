"""Our readings of single cards, where the printed text leaves a doubt."""

import pytest

from tests.rulings.kit import PROOF_RED_PURPLE_WHITE, candidates
from tests.scenario import FILLER, Side, names


def test_novas_cores_are_counted_before_ryute_diverts_them(table):
    game = table(Side("ST01-003", hand=["BSS01-001"], life=2), Side("BSS01-084")).play("play BSS01-001; yes")
    assert (game.p1.life, game["BSS01-084"].cores) == (2, 4)


def test_meduke_voids_life_that_was_bound_for_the_reserve(table):
    game = table(Side("BSS01-026", "Okapandle")).play("end; attack Okapandle")
    assert (game.p2.life, game.p2.reserve, game.p2.spent) == (4, 10, 0)


def test_meduke_leaves_bloodcurses_life_bound_for_the_trash(table):
    game = table(Side("BSS01-026 lv2"), Side("Mithril Golem lv2"))
    game.play("end; attack BSS01-026; block Mithril Golem; yes")
    assert (game.p2.life, game.p2.spent) == (4, 1)


def test_the_mirrors_player_selects_only_what_the_magics_user_could(table):
    theirs = Side("Dugong", "Toucan 2", PROOF_RED_PURPLE_WHITE, hand=["BSS02-130"])
    game = table(Side("Brontech", hand=["BSS01-125", "Obero"]), theirs)
    game.play("end; attack Brontech; p2 play BSS02-130; play BSS01-125", until="p2 targets")
    assert candidates(game) == names("Dugong", "Toucan")
    assert game.play("choose Toucan", until="choice").asked == "p1 cards"


@pytest.mark.parametrize(("bearer", "destroyed"), [("Brontech", []), ("Toucan", ["Toucan"])])
def test_under_skadi_nothing_is_selected_if_the_soul_bearer_does_not_fit(bearer, destroyed, table):
    game = table(Side(hand=["ST01-001"]), Side("BSS03-061", f"{bearer} 1 soul", "Dugong"))
    assert game.play("play ST01-001").p2.trash == names(*destroyed)


def test_eat_me_cake_draws_two_when_used_for_ascend(table):
    assert table(Side("BSS04-039", hand=["BSS04-074"])).play("play BSS04-074").p1.hand == [FILLER] * 2


def test_battery_bull_used_for_ascend_makes_when_blocks_effects_fire_on_attack_that_turn(table):
    game = table(Side("BSS04-053", "Glassbear 1 soul", hand=["BSS04-074"]))
    assert game.play("play BSS04-074; end; attack Glassbear")["Glassbear"].cores == 2
    assert game.play("end; end; end; end; attack Glassbear")["Glassbear"].cores == 2


def test_deepwalker_used_for_ascend_places_a_blue_nexus_from_the_trash_free(table):
    game = table(Side("BSS04-088", hand=["BSS04-074"], trash=["ST01-013", "ST06-013"]))
    game.play("play BSS04-074; play ST06-013")
    assert (game.p1.field, game.p1.spent) == (names("BSS04-074", "ST06-013"), 6)


def test_shisha_giganto_ascends_over_a_cost_of_4(table):
    game = table(Side("Dugong", "Mobile Golem", hand=["BSS05-100"]))
    game.refuses("play BSS05-100 ascend Dugong", "cannot_ascend")
    assert game.play("play BSS05-100").p1.trash == ["Mobile Golem"]


def test_tokiel_uses_a_main_effect_in_the_main_step(table):
    game = table(Side(hand=["BSS06-031"], top=["BSS06-107"])).play("play BSS06-031; play BSS06-107 effect 1")
    assert (game.p1.field, game.p1.spent) == ([*names("BSS06-031"), "Small Supsprite Token"], 6)


def test_tokiel_uses_only_a_flash_effect_in_a_battle(table):
    game = table(Side("BSS06-053", hand=["BSS06-031"], top=["BSS06-107"]), Side("Mithril Golem"))
    game.play("end; attack BSS06-053; block Mithril Golem; play BSS06-031; choose BSS06-031")
    assert (game.p1.field, game["BSS06-031"].bp) == (names("BSS06-031"), 5000)


@pytest.mark.parametrize(
    ("card", "field", "price"), [("BSS06-053", ["BSS06-003"] * 4, 3), ("BSS06-076", ["ST01-013"] * 2, 7)]
)
def test_symbols_may_take_the_colour_that_the_summoned_card_offers(card, field, price, table):
    assert table(Side(*field, hand=[card])).play(f"play {card}").p1.spent == price


def test_under_outraged_max_a_blocker_gains_by_link(table):
    game = table(Side("Mithril Golem"), Side("BSS06-054 lv2", "Brontech", "BSS06-047"))
    assert game.play("end; attack Mithril Golem; block Brontech; yes", until="flash")["Brontech"].bp == 9000


@pytest.mark.parametrize(("answer", "spent", "exhausted"), [("yes", 6, True), ("no", 5, False)])
def test_mark_06_asks_a_core_for_a_when_summoned_effect(answer, spent, exhausted, table):
    game = table(Side(hand=["ST05-002"]), Side("CB01-044")).play(f"play ST05-002; {answer}")
    assert (game.p1.spent, game["CB01-044"].exhausted) == (spent, exhausted)


def test_the_10th_angel_takes_an_opposing_spirit_as_an_opposing_effect(table, rules):
    game = table(Side(hand=["CB01-045"], reserve=11), Side("ST07-010 2", burst="Blitz"))
    game.play("play CB01-045" + "; p2 burst; no" * (rules == "tournament"))
    assert (game.p2.field, game.p2.reserve) == ([], 12)
    assert game.p2.burst == (None if rules == "tournament" else "Blitz")


def test_the_10th_angel_selects_the_spirit_that_it_takes(table):
    game = table(Side(hand=["CB01-045"], reserve=11), Side("ST07-010", "BSS03-061 1 soul"))
    game.refuses("play CB01-045", "needs_ascend")


@pytest.mark.parametrize(("mode", "cores"), [(1, 3), (2, 1)])
def test_ouroborsha_does_one_of_its_two_modes(mode, cores, table):
    game = table(Side("PR-070", hand=["Obero"]), Side("Brontech 4"))
    assert game.play(f"end; attack PR-070; yes; choose {mode}; take")["Brontech"].cores == cores
