"""Thirty things that are easy to get wrong with the cards of all sets, and that another simulator did."""

import pytest

from tests.rulings.kit import PROOF_PURPLE_GREEN_YELLOW, candidates
from tests.scenario import FILLER, Side, names

LENDER = "BSS06-047"  # 4000 BP, one symbol, Link for a cost of 5 or more
LINK = "end; attack Brontech; yes"


def test_01_a_split_symbol_pays_one_reduction(table):
    assert table(Side("BSS06-054", hand=["BSS06-053"])).play("play BSS06-053").p1.spent == 6


def test_02_a_linked_attacker_follows_the_lenders_bp(table):
    game = table(Side("Brontech", LENDER), Side(hand=["Drowsy Fumes"]))
    assert game.play(LINK, until="flash")["Brontech"].bp == 9000
    assert game.play(f"play Drowsy Fumes; choose {LENDER}", until="flash")["Brontech"].bp == 7000


def test_03_the_lent_bp_and_symbols_leave_with_the_lender(table):
    game = table(Side("Brontech", LENDER), Side(hand=["Dream Bomb"]))
    assert game.play(f"{LINK}; play Dream Bomb; choose {LENDER}", until="flash")["Brontech"].bp == 5000
    assert game.play().p2.life == 4


def test_04_the_end_of_a_link_leaves_symbols_from_other_effects(table):
    game = table(Side("BSS01-006 lv2 soul", LENDER), Side(hand=["Dream Bomb"]))
    assert game.play(f"end; attack BSS01-006; yes; play Dream Bomb; choose {LENDER}").p2.life == 3


@pytest.mark.parametrize(("answer", "life", "exhausted"), [("yes", 3, True), ("no", 4, False)])
def test_05_linking_may_be_declined(answer, life, exhausted, table):
    game = table(Side("Brontech", LENDER)).play(f"end; attack Brontech; {answer}")
    assert (game.p2.life, game[LENDER].exhausted) == (life, exhausted)


def test_06_an_at_field_does_not_win_a_comparison(table):
    game = table(Side("Brontech"), Side("CB01-024 1 soul")).play("end; attack Brontech; block CB01-024")
    assert game.p2.trash == names("CB01-024")


@pytest.mark.parametrize("magic", ["Poison Shot", "Dream Bomb", "Landmine", "Blitz"])
def test_07_two_lines_of_armor_add_up(magic, table):
    game = table(Side(hand=[magic]), Side("BSS06-052 lv2", "Dugong", "Toucan"))
    assert candidates(game.play(f"play {magic}", until="targets")) == names("Dugong", "Toucan")


def test_08_both_of_pandemiums_when_destroyed_effects_trigger(table):
    game = table(Side("BSS01-028 lv2"), Side("Mithril Golem lv2", "Dugong 4"))
    game.play("end; attack BSS01-028; block Mithril Golem; choose BSS01-028 effect 1")
    assert (game.p2.trash, game["Dugong"].cores) == (["Mithril Golem"], 1)


def test_08_both_of_magnis_attack_effects_trigger(table):
    game = table(Side("BSS06-083 lv2", hand=["BSS06-107"]))
    game.play("play BSS06-107 effect 1; end; attack BSS06-083; choose BSS06-083 effect 2; yes")
    assert (len(game.p2.trash), game["BSS06-083"].exhausted) == (10, False)


def test_09_chains_follow_their_effect_in_printed_order_and_play_goes_on(table):
    game = table(Side("BSS06-010 3", "Toucan", "Mantigore"), Side("Dugong"))
    game.play("end; attack BSS06-010", until="cards")
    assert (game.p2.field, game["BSS06-010"].cores, game.p1.hand) == ([], 4, [FILLER] * 2)
    game.play("no flash")
    assert (game.p1.trash, game.p2.life) == ([FILLER] * 2, 4)


def test_10_a_trigger_on_magic_waits_for_its_choices_and_chains(table):
    game = table(Side("Chain Angel", "Mantigore", hand=["BSS05-135"]), Side("Brontech", "Dugong", "Toucan"))
    game.play("play BSS05-135 pay reserve=4 soul; choose Brontech; choose Dugong", until="targets")
    assert (game.game.decision.card, game.p2.trash) == ("ST04-005", names("Dugong"))


@pytest.mark.parametrize("level", [1, 2], ids=["tie", "win"])
def test_11_dragno_guard_destroys_a_nexus_after_its_blocker(level, table):
    game = table(Side(f"BSS01-021 lv{level}"), Side("Obero", "ST01-013"))
    assert game.play("end; attack BSS01-021; block Obero").p2.trash == names("Obero", "ST01-013")


def test_12_a_spirit_at_0_bp_is_destroyed_once(table):
    game = table(Side("Brontech 3", hand=["Drowsy Fumes"]), Side("BSS02-028")).play("play Drowsy Fumes")
    assert (game.p2.trash, game["Brontech"].cores) == (names("BSS02-028"), 2)


@pytest.mark.parametrize("magic", ["Drowsy Fumes", "Poison Shot"])
def test_13_0_bp_sets_off_a_burst_and_so_does_a_drain_in_tournament(magic, table, rules):
    fires = magic == "Drowsy Fumes" or rules == "tournament"
    game = table(Side(hand=[magic]), Side("Skull Fly", burst="Blitz")).play(
        f"play {magic}" + "; burst; no" * fires
    )
    assert (game.p2.field, game.p2.burst) == ([], None if fires else "Blitz")


def test_14_a_tie_offers_both_bursts_whatever_else_is_asked(table):
    game = table(Side("BSS02-028", burst="Blitz"), Side("Skull Fly", "Dugong 2", "Toucan 2", burst="Blitz"))
    game.play("end; attack BSS02-028; block Skull Fly; choose Dugong; p1 burst; no; p2 burst; no")
    assert (len(game.p1.deck), len(game.p2.deck)) == (15, 15)


def test_15_the_burst_on_a_summon_comes_after_the_effects_choices(table):
    game = table(Side(hand=["ST05-002"]), Side("Dugong", "Toucan", burst="BSS01-118"))
    assert game.play("play ST05-002; choose Dugong; burst; no").p2.hand == [FILLER] * 2


@pytest.mark.parametrize(("symbols", "fires"), [(9, False), (10, True)])
def test_15_there_is_no_burst_on_a_summon_effect_whose_if_fails(symbols, fires, table):
    mine = Side("BSS05-003", "BSS05-003", *["Obero"] * (symbols - 3), hand=["BSS06-001"])
    game = table(mine, Side("Dugong", burst="BSS01-118")).play("play BSS06-001" + "; burst; no" * fires)
    assert (game.p2.field, len(game.p2.hand)) == (([], 2) if fires else (names("Dugong"), 0))


@pytest.mark.parametrize("used", ["Brontech", "Mobile Golem"])
def test_16_the_player_chooses_the_spirit_for_ascend(used, table):
    game = table(Side("Brontech", "Mobile Golem", hand=["BSS04-074"]))
    assert game.play(f"play BSS04-074 ascend {used}").p1.trash == [used]


def test_17_one_death_offers_every_fitting_immortal_card(table):
    game = table(Side("Mummyphant", trash=["BSS01-039", "BSS02-034", "BSS03-030"]), Side("Mithril Golem"))
    game.play("end; attack Mummyphant; block Mithril Golem", until="trigger")
    game.play("choose BSS02-034 effect 1; play BSS02-034; play BSS01-039")
    assert game.p1.field == names("BSS02-034", "BSS01-039")


def test_18_immortal_is_not_offered_without_its_first_core(table):
    game = table(Side("Mummyphant", trash=["BSS01-039"], reserve=2), Side("Mithril Golem"))
    game.play("end; attack Mummyphant; block Mithril Golem")
    assert (game.p1.field, game.p1.reserve) == ([], 3)


def test_18_a_refused_immortal_summon_moves_no_core(table):
    game = table(Side("Mummyphant", trash=["BSS01-039"], reserve=3), Side("Mithril Golem"))
    game.play("end; attack Mummyphant; block Mithril Golem", until="summon").refuses(
        "play BSS01-039 with reserve=2"
    )
    assert game.play("play BSS01-039").p1.field == names("BSS01-039")


def test_19_two_canyons_make_one_draw_of_three_and_then_two_discards(table):
    game = table(Side(), Side("BSS01-101", "BSS01-101")).play("end; end")
    assert [len(event.cards) for event in game.events if event.kind == "drew"] == [3]
    assert (game.p2.hand, game.p2.trash) == ([FILLER], [FILLER] * 2)


def test_20_a_blocker_that_leaves_and_comes_back_is_safe_from_curse(table):
    game = table(Side("Okapandle", hand=["Dream Bomb"]), Side("Leafwolf"))
    game.play("end; attack Okapandle; no flash; block Leafwolf; play Dream Bomb; play Leafwolf")
    assert (game.p2.life, game.p2.field) == (5, ["Leafwolf"])


def test_21_an_attack_on_a_spirit_skips_the_first_window_and_fires_when_blocks_and_curse(table):
    game = table(Side("BSS02-102 lv2", "Florence 3 soul"), Side("Glassbear 4 soul", hand=["Blitz"]))
    game.play("end; attack Florence", until="flash")
    assert (game.position["battle"]["blocked"], game["Glassbear"].cores) == (True, 5)
    game.play("play Blitz; choose Glassbear")
    assert (game.p1.trash, game.p2.trash) == (names("Florence"), names("Blitz", "Glassbear"))


def test_21_an_attack_on_a_spirit_fires_gale(table):
    game = table(Side("BSS02-102 lv2", "BSS02-095 1 soul"), Side("Brontech 1 soul", "Toucan"))
    assert game.play("end; attack BSS02-095")["Toucan"].exhausted


def test_21_an_attack_on_a_spirit_fires_is_blocked_triggers(table):
    game = table(Side("BSS02-102 lv2", "BSS02-105", "Obero 1 soul"), Side("Brontech 2 soul"))
    assert game.play("end; attack Obero; p2 choose soul")["Brontech"].cores == 1


@pytest.mark.parametrize(("answer", "life"), [("yes", 4), ("no", 5)])
def test_22_bloodcurse_is_a_choice_even_with_the_last_core(answer, life, table):
    game = table(Side("BSS01-026 lv3", "Okapandle"), Side("Brontech"))
    game.play(f"end; attack Okapandle; block Brontech; {answer}")
    assert (game.p1.trash, game.p2.life) == (["Okapandle"], life)


@pytest.mark.parametrize(("answer", "life"), [("yes", 4), ("no", 5)])
def test_22_bloodcurse_is_a_choice_at_0_bp(answer, life, table):
    game = table(Side("BSS01-026 4"), Side(hand=["BSS01-133"] * 2), active=2)
    game.play(f"play BSS01-133; play BSS01-133; {answer}")
    assert (game.p1.field, game.p2.life) == ([], life)


def test_23_gale_passes_over_armor_of_its_colour(table):
    game = table(Side("BSS02-095"), Side("Brontech", PROOF_PURPLE_GREEN_YELLOW, "Greygarmr"))
    game.play("end; attack BSS02-095; block Brontech")
    assert (game[PROOF_PURPLE_GREEN_YELLOW].exhausted, game["Greygarmr"].exhausted) == (False, True)


def test_24_ascends_cores_come_too_late_for_the_price_but_may_be_placed(table):
    table(Side("Brontech 3", hand=["BSS04-074"], reserve=3)).refuses("play BSS04-074", "too_expensive")
    game = table(Side("Brontech", hand=["BSS04-074"], reserve=6))
    game.refuses("play BSS04-074 pay reserve=5 Brontech=1")
    assert game.play("play BSS04-074").p1.field == names("BSS04-074")


def test_25_the_gravedigger_pays_for_its_summon(table):
    game = table(Side(hand=["BSS02-024"], trash=["Obero"])).play("play BSS02-024; play Obero")
    assert (game["Obero"].exhausted, game.p1.spent) == (True, 3 + 2)


def test_25_florasera_pays_for_its_summon(table):
    game = table(Side("BSS04-043", hand=["Drowsy Fumes"], top=["Skull Fly"]))
    game.play("end; attack BSS04-043; play Drowsy Fumes; yes; play Skull Fly")
    assert (game.p1.field, game.p1.spent) == (names("BSS04-043", "Skull Fly"), 1 + 2)


@pytest.mark.parametrize(("immortal", "victim"), [("BSS02-023", "Mithril Golem"), ("BSS02-034", "Raineedle")])
def test_26_immortal_works_only_in_an_attack_step(immortal, victim, table):
    sides = Side("Dugong", hand=["BSS01-122"]), Side(victim, trash=[immortal])
    assert table(*sides).play("play BSS01-122").p2.field == []
    assert table(*sides).play(f"end; attack Dugong; play BSS01-122; play {immortal}").p2.field == names(
        immortal
    )


def test_27_confront_gained_in_the_first_window_counts(table):
    game = table(Side("BSS01-007 2", "Obero 2", hand=["BSS01-122"]), Side("Dugong", "Toucan"))
    game.play("end; attack BSS01-007; play BSS01-122; p2 choose Toucan; choose Obero", until="block")
    game.refuses("take")


def test_27_confront_lost_in_the_first_window_counts(table):
    game = table(Side("ST01-001 5"), Side("Dugong", hand=["Poison Shot"]))
    assert game.play("end; attack ST01-001; play Poison Shot; choose ST01-001; take").p2.life == 4


def test_28_a_token_takes_its_makers_last_core(table):
    game = table(Side(hand=["BSS02-083"], reserve=4)).play("play BSS02-083")
    assert game.p1.field == ["Antman Token"]


def test_28_a_token_is_not_summoned_without_any_core(table):
    game = table(Side(hand=["BSS02-132"], reserve=4)).play("play BSS02-132")
    assert (game.p1.field, game.p1.spent) == ([], 4)


@pytest.mark.parametrize(("grown", "left"), [("SMALL", ["Medium", "Medium"]), ("MEDIUM", ["Large", "Small"])])
def test_29_the_player_chooses_which_supsprite_feast_grows(grown, left, table):
    game = table(Side("Obero", hand=["BSS06-116", *["BSS06-107"] * 2], reserve=20))
    game.play("play BSS06-116; yes; play BSS06-107 effect 1; choose p1:TOKEN-SUPSPRITE-SMALL")
    game.play(f"play BSS06-107 effect 1; choose TOKEN-SUPSPRITE-{grown}")
    assert sorted(game.p1.field) == [f"{size} Supsprite Token" for size in left]


@pytest.mark.parametrize(
    ("script", "drawn"), [("move Obero=1 to reserve; end", 0), ("end; attack Obero; block Brontech", 2)]
)
def test_30_a_self_destruction_does_not_satisfy_avalo_paladion(script, drawn, table):
    assert (
        table(Side("BSS02-027 lv3", "Obero"), Side("Brontech")).play(f"{script}; end").p1.hand
        == [FILLER] * drawn
    )


@pytest.mark.parametrize(("before", "returned"), [("move Demo Bones=1 to reserve", []), ("", ["Skull Fly"])])
def test_30_a_self_destruction_uses_up_lamoraks_first_time(before, returned, table):
    game = table(Side("BSS02-028 lv2", "Demo Bones", "Skull Fly"), Side("Brontech"))
    assert game.play(f"{before}; end; attack Skull Fly; block Brontech").p1.hand == returned
