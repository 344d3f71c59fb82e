"""The rulings on the cards of BSS02. Those that many cards share are in test_alike.py."""

import pytest

from tests.rulings.kit import PROOF_RED_PURPLE_WHITE, candidates, case, ruling
from tests.scenario import FILLER, Side, names

TIE = "end; attack Dugong; block Toucan"  # 3000 BP each


@ruling("BSS02-001-q1")
def test_dragno_king_destroys_a_spirit_after_the_soul_bearers_tie(table):
    game = table(Side("BSS02-001 lv2", "Dugong 1 soul"), Side("Toucan", "Mithril Golem")).play(TIE)
    assert (game.p1.trash, game.p2.field) == (names("Dugong"), [])


@ruling("BSS02-009-q2")
def test_diraidalos_takes_two_life_at_level_3(table):
    assert table(Side("BSS02-009 lv3")).play("end; attack BSS02-009").p2.life == 3


@ruling("BSS02-009-q3")
@pytest.mark.parametrize(
    ("card", "then", "level"),
    [("BSS02-001", "", 3), ("BSS02-116", "", 3), ("ST01-001", "", 1), ("Flood Stream", "choose Dugong", 1)],
    ids=["spirit of 8", "magic of 8", "spirit of 6", "magic of 5"],
)
def test_diraidalos_wants_a_cost_of_7_from_spirits_and_magic_alike(card, then, level, table):
    game = table(Side("BSS02-009", hand=[card]), Side("Dugong")).play(f"play {card}; {then}")
    assert (game.p2.field, game["BSS02-009"].level) == ([], level)


@ruling("BSS02-010-q1")
def test_edmontsaurd_draws_after_the_soul_bearers_tie(table):
    game = table(Side("BSS02-010 lv2", "Dugong 1 soul"), Side("Toucan")).play(TIE)
    assert (game.p1.trash, game.p1.hand) == (names("Dugong"), [FILLER])


@ruling("BSS02-016-q1")
def test_ira_must_make_up_its_ten_from_its_own_side(table):
    game = table(Side("Dugong", hand=["BSS02-016"], reserve=11), Side("Toucan", "Brontech")).play(
        "play BSS02-016"
    )
    assert (game.p1.trash, game.p2.trash) == (names("Dugong"), names("Toucan"))


@ruling("BSS02-016-q2")
def test_iras_own_summon_effect_counts_as_its_destroying(table):
    game = table(Side(hand=["BSS02-016"], reserve=17), Side("Toucan", "Altar"))
    assert game.play("play BSS02-016 with reserve=6").p2.trash == names("Toucan", "Altar")


@ruling("BSS02-022-q1")
def test_the_whale_leaves_one_core_on_each_spirit(table):
    game = table(Side("BSS02-022"), Side("Dugong 2", "Toucan 3", "Brontech 4")).play(
        "end; attack BSS02-022; take"
    )
    assert [game[spirit].cores for spirit in ("Dugong", "Toucan", "Brontech")] == [1, 1, 1]


@ruling("BSS02-028-q1", "BSS02-028-q4")
@pytest.mark.parametrize("first", [1, 2])
def test_lamorak_returns_itself_and_its_when_destroyed_effect_still_works(first, table):
    game = table(Side("BSS02-028 lv2"), Side("Brontech 2"))
    game.play(f"end; attack BSS02-028; block Brontech; choose BSS02-028 effect {first}")
    assert (game.p1.hand, game["Brontech"].cores) == (names("BSS02-028"), 1)


@ruling("BSS02-028-q2", "BSS02-028-q3")
def test_a_spirit_spent_on_a_price_is_not_returned_but_was_lamoraks_first(table):
    game = table(Side("BSS02-028 lv2", "Demo Bones", hand=["Raineedle"]), Side("Brontech 2"))
    assert game.play("play Raineedle pay Demo Bones=1").p1.trash == ["Demo Bones"]
    game.play("end; attack BSS02-028; block Brontech")
    assert (game.p1.hand, game.p1.trash) == ([], names("Demo Bones", "BSS02-028"))


@ruling("BSS02-028-q5")
@pytest.mark.parametrize("wanted", ["Demo Bones", "Skull Fly"])
def test_lamorak_returns_either_of_two_that_die_first_together(wanted, table):
    game = table(Side("BSS02-028 lv2", "Demo Bones", "Skull Fly"), Side(hand=["Flood Stream"]))
    game.play(f"end; attack Demo Bones; play Flood Stream; choose Demo Bones, Skull Fly; p1 choose {wanted}")
    assert game.p1.hand == [wanted]


@ruling("BSS02-031-q1")
def test_fulla_may_be_selected_for_chronos_boros_and_loses_nothing(table):
    game = table(Side("BSS02-031"), Side("BSS01-073", "Brontech"))
    game.play("end; attack BSS02-031; block Brontech; p2 choose BSS01-073")
    assert (game["BSS01-073"].cores, game["Brontech"].cores) == (1, 1)


@ruling("BSS02-039-q1")
def test_loki_may_return_itself(table):
    game = table(Side("BSS02-039 lv3")).play("end; attack BSS02-039; yes")
    assert (game.p1.hand, game.p1.field) == (names("BSS02-039"), [])


@ruling("BSS02-040-q1")
def test_woden_forbids_magic_to_a_player_with_nothing_to_discard(table):
    game = table(Side(hand=["Drowsy Fumes"] * 3), Side("BSS02-040")).play("play Drowsy Fumes")
    assert (game.p1.hand, game["BSS02-040"].bp) == (["Drowsy Fumes"], 6000)
    game.refuses("play Drowsy Fumes")


@ruling("BSS02-040-q2")
def test_woden_asks_no_discard_for_a_burst(table):
    game = table(Side("Dugong", hand=["Obero"], burst="Blitz"), Side("BSS02-040"))
    game.play("end; attack Dugong; block BSS02-040; burst; yes")
    assert (game.p1.hand, game["BSS02-040"].bp) == (names("Obero"), 10000)


@ruling("BSS02-040-q4")
def test_woden_asks_its_discard_for_free_magic_too(table):
    game = table(Side("BSS01-076 lv2 soul", hand=["Drowsy Fumes", "Obero"]), Side("BSS02-040"))
    game.play("end; attack BSS01-076; play Drowsy Fumes; take")
    assert (game.p1.spent, game.p1.hand, game["BSS02-040"].bp) == (0, [], 6000)


@ruling("BSS02-040-q5")
def test_woden_gains_bp_for_its_own_refresh_in_the_refresh_step(table):
    assert table(Side(), Side("BSS02-040 lv3 exhausted")).play("end; end")["BSS02-040"].bp == 15000


@ruling("BSS02-044-q1")
def test_mammoth_aegis_is_exhausted_by_its_own_block(table):
    game = table(Side("Brontech"), Side("BSS02-044 lv2")).play("end; attack Brontech; block BSS02-044")
    assert game.p1.hand == ["Brontech"]


@ruling("BSS02-045-q1")
def test_a_blocking_blizzaster_ignores_the_word_destroy(table):
    game = table(Side("Okapandle"), Side("BSS02-045 lv2")).play("end; attack Okapandle; block BSS02-045")
    assert game.p2.field == names("BSS02-045")


@ruling("BSS02-045-q1")
def test_a_blocking_blizzaster_still_dies_without_cores(table):
    game = table(Side("Obero"), Side("BSS02-045 lv2", hand=["Blitz"]))
    game.play("end; attack Obero; no flash; block BSS02-045; play Blitz pay BSS02-045=3")
    assert game.p2.field == []


@ruling("BSS02-045-q1")
def test_a_blocking_blizzaster_still_dies_without_bp(table):
    game = table(Side("Obero", hand=["BSS01-136"] * 3, reserve=20), Side("BSS02-045 lv2"))
    game.play("end; attack Obero; no flash; block BSS02-045; play BSS01-136; play BSS01-136; play BSS01-136")
    assert (game.p1.field, game.p2.field) == (names("Obero"), [])


@ruling("BSS02-046-q1")
@pytest.mark.parametrize(("script", "spent"), [("take", 7), ("block Mithril Golem", 10)])
def test_superbia_takes_no_cores_from_the_trash_once_it_is_gone(script, spent, table):
    game = table(Side(hand=["BSS02-046"], reserve=12), Side("Mithril Golem lv2"))
    assert game.play(f"play BSS02-046; end; attack BSS02-046; {script}; end").p1.spent == spent


@pytest.mark.parametrize(
    ("mine", "theirs", "charge"),
    [
        case("BSS02-054-q1", ["BSS02-054"], [], 2),
        case("BSS02-054-q2", [], ["BSS02-054"], 2),
        case("BSS02-054-q3", ["BSS02-054"], ["BSS02-054"], 4),
    ],
)
def test_each_frig_charges_the_drawing_player_a_core_a_card(mine, theirs, charge, table):
    game = table(Side(*mine, hand=["BSS01-118"], soul="spent"), Side(*theirs))
    game.play("play BSS01-118" + f"; choose reserve={charge}" * len(mine))
    assert (game.p1.hand, game.p1.reserve, game.p2.spent) == ([FILLER] * 2, 6 - charge, 0)


@ruling("BSS02-054-q4")
@pytest.mark.parametrize("left", [0, 1])
def test_frigs_charge_is_never_waived(left, table):
    game = table(Side(hand=["BSS01-118"], reserve=4 + left), Side("BSS02-054")).play("play BSS01-118")
    assert (game.p1.hand, game.p1.reserve) == ([FILLER] * left, 0)


@ruling("BSS02-064-q1", "BSS02-064-q2")
@pytest.mark.parametrize(("victim", "left"), [("Skull Fly", [1000]), ("Raineedle", [])])
def test_anne_takes_1000_bp_once_for_two_deaths_and_that_can_kill(victim, left, table):
    game = table(Side("Obero", "BSS01-093", hand=["BSS02-064"]), Side(victim, hand=["Flood Stream"]))
    game.play("play BSS02-064; end; attack Obero; play Flood Stream; choose Obero, BSS01-093")
    assert [game[name].bp for name in game.p2.field] == left


@ruling("BSS02-065-q2")
@pytest.mark.parametrize(("level", "drawn"), [(1, 0), (2, 2)])
def test_joker_cannot_borrow_an_effect_above_the_lenders_level(level, drawn, table):
    """No Otherlander has such an effect, so the burst of The Three Cards makes one of PR-004."""
    mine = Side("BSS02-065 lv2", f"PR-004 lv{level}", "Brontech", burst="BSS02-128")
    game = table(mine, Side("Mobile Golem", trash=["BSS01-039"]))
    game.play("end; attack Brontech; block Mobile Golem; play BSS01-039; burst; no")
    assert game.play("attack BSS02-065; choose PR-004; take").p1.hand == [FILLER] * drawn


@ruling("BSS02-068-q1")
def test_raphael_sees_a_destroyed_spirits_cores_reach_the_reserve(table):
    game = table(Side("BSS02-068 lv2", "Obero"), Side("Brontech lv2")).play(
        "end; attack Obero; block Brontech"
    )
    assert game["Brontech"].level == 1


@ruling("BSS02-068-q2", "BSS02-068-q4")
def test_raphael_sees_lost_life_reach_the_reserve_and_its_victim_still_needs_a_core(table):
    game = table(Side("Brontech lv2", "Dugong", hand=["Blitz"]), Side("BSS02-068 lv2"))
    assert game.play("end; attack Dugong; no flash; take; choose Brontech")["Brontech"].level == 1
    game.play("attack Brontech; play Blitz pay Brontech=3; choose Dugong")
    assert game.p1.field == names("Dugong")


@ruling("BSS02-076-q1")
@pytest.mark.parametrize(("others", "area"), [([], "trash"), (["Skull Fly"], "hand")])
def test_musashi_does_not_match_its_own_cost(others, area, table):
    game = table(Side("BSS02-076", *others, top=["Sword Angel"]), Side("Brontech"))
    assert "Sword Angel" in getattr(game.play("end; attack BSS02-076; block Brontech").p1, area)


@ruling("BSS02-078-q1")
def test_yatagloss_sees_the_core_that_brings_it_to_level_3(table):
    game = table(Side("BSS02-078 7", "Antman Soldier"), Side("Dugong", "Toucan")).play(
        "end; attack BSS02-078; yes"
    )
    assert (game["Dugong"].exhausted, game["Toucan"].exhausted) == (True, True)


@ruling("BSS02-082-q2")
def test_antraine_sees_its_own_death(table):
    game = table(Side("BSS02-082 lv2"), Side("BSS02-016 lv3", "Dugong"))
    game.play("end; attack BSS02-082; no flash; block BSS02-016; no flash; choose Dugong")
    assert (game.p1.field, game["Dugong"].exhausted) == ([], True)


@ruling("BSS02-096-q1")
def test_an_exhausted_spirit_may_be_selected_for_higumaru(table):
    game = table(Side("BSS02-096", "Mobile Golem", "Emerhydral"), Side("Brontech", "Dugong", "Toucan"))
    game.play("end; attack BSS02-096; block Brontech; p2 choose Brontech, Dugong")
    assert (game["Dugong"].exhausted, game["Toucan"].exhausted) == (True, False)


@ruling("BSS02-102-q1")
def test_the_flame_crystals_block_stands_when_the_soul_core_is_removed(table):
    game = table(Side("BSS02-102 lv2", "BSS01-049 1 soul"), Side("Brontech 2 soul"))
    game.play("end; attack BSS01-049; choose BSS02-102 effect 2; p2 choose soul")
    assert (game["Brontech"].soul, game.p2.life, game.p1.trash) == (False, 5, names("BSS01-049"))


@ruling("BSS02-106-q1")
@pytest.mark.parametrize(("cores", "gained"), [(1, 0), (3, 1)])
def test_farflung_land_goes_by_the_level_that_a_spirit_enters_with(cores, gained, table):
    game = table(Side(hand=["BSS02-031"]), Side("BSS02-106 3"))
    game.play(f"play BSS02-031 pay reserve=6 with reserve={cores}" + "; choose BSS02-106 effect 2" * gained)
    assert game["BSS02-106"].cores == 3 + gained


@ruling("BSS02-110-q1")
def test_the_flower_garden_sees_its_own_destruction(table):
    game = table(Side(hand=["ST01-001"]), Side("BSS02-110")).play("play ST01-001")
    assert (game.p2.field, game.p2.life) == ([], 6)


@ruling("BSS02-111-q1")
def test_yellow_armor_is_no_help_against_the_harpy_nest(table):
    game = table(Side("BSS02-111", "BSS02-068 lv2"), Side("BSS02-045 lv2"))
    game.play("end; attack BSS02-068; choose BSS02-068 effect 1; block BSS02-045; choose BSS02-111 effect 1")
    assert game.p2.trash == names("BSS02-045")


@pytest.mark.parametrize("answer", [case("BSS02-111-q2", "block Obero"), case("BSS02-111-q3", "take")])
def test_the_harpy_nest_sees_cores_from_a_death_or_from_life(answer, table):
    game = table(Side("Brontech"), Side("BSS02-111 lv2", "Obero", "Dugong", soul="spent"))
    game.play(f"end; attack Brontech; {answer}; yes; choose Dugong; yes with reserve=2")
    assert (game["Dugong"].cores, game["BSS02-111"].exhausted) == (3, True)


@ruling("BSS02-113-q1")
def test_greattree_gate_gains_a_core_after_a_tie(table):
    game = table(Side("BSS02-113", "Dugong"), Side("Toucan")).play(TIE)
    assert (game.p1.trash, game["BSS02-113"].cores) == (names("Dugong"), 1)


@ruling("BSS02-115-q1")
def test_the_keep_refreshes_a_spirit_after_the_soul_bearers_tie(table):
    game = table(Side("Dugong"), Side("BSS02-115", "Toucan 1 soul", "Brontech exhausted")).play(TIE)
    assert (game.p2.trash, game["Brontech"].exhausted) == (names("Toucan"), False)


@ruling("BSS02-115-q2")
@pytest.mark.parametrize(("level", "drawn"), [(1, 1), (2, 0)])
@pytest.mark.parametrize(
    "theirs", [["BSS02-076", "Obero"], ["Obero", "Freezstal"]], ids=["its own", "another's"]
)
def test_the_keep_silences_every_spirits_effect_on_a_death(theirs, level, drawn, table):
    game = table(Side(f"BSS02-115 lv{level}", "Brontech"), Side(*theirs, top=["Sword Angel"]))
    assert len(game.play(f"end; attack Brontech; block {theirs[0]}").p2.hand) == drawn


@ruling("BSS02-115-q4")
def test_the_keep_does_not_silence_immortal(table):
    game = table(Side("BSS02-115 lv2", "Brontech"), Side("Mobile Golem", trash=["BSS01-039"]))
    assert game.play("end; attack Brontech; block Mobile Golem; play BSS01-039").p2.field == names(
        "BSS01-039"
    )


@ruling("BSS02-120-q1")
def test_reanimate_returns_only_a_card_that_it_discarded(table):
    theirs = Side(burst="BSS02-120", trash=["Okapandle"], top=["Demo Bones", "Dugong", "Skull Fly"])
    game = table(Side(hand=["Eir"]), theirs).play("play Eir; burst", until="cards")
    assert sorted(candidates(game)) == ["Demo Bones", "Skull Fly"]


@ruling("BSS02-124-q1")
def test_reboot_codes_gift_lasts_the_turn(table):
    game = table(Side("Brontech", "Mobile Golem", "Emerhydral"), Side("Obero", "Dugong", burst="BSS02-124"))
    game.play("end; attack Brontech; block Obero; burst; no; attack Mobile Golem; block Dugong")
    assert game.p1.trash == ["Mobile Golem"]
    game.play("end; end; end; end; attack Emerhydral; block Dugong")
    assert game.p2.field == []


@ruling("BSS02-127-q1")
def test_white_armor_is_no_help_against_the_avalanche(table):
    game = table(Side(PROOF_RED_PURPLE_WHITE), Side(hand=["BSS02-127"]))
    game.play(f"end; attack {PROOF_RED_PURPLE_WHITE}; play BSS02-127")
    assert game.p1.hand == names(PROOF_RED_PURPLE_WHITE)


@ruling("BSS02-128-q1")
@pytest.mark.parametrize(("otherlanders", "bp"), [(3, 5000), (2, 6000)])
def test_a_nexus_blanked_by_the_three_cards_gains_nothing_from_a_new_level(otherlanders, bp, table):
    mine = Side("BSS01-101", "Brontech", hand=["Eir"])
    game = table(mine, Side(*["Obero"] * otherlanders, burst="BSS02-128"))
    game.play("play Eir; burst; yes; move reserve=1 to BSS01-101; end")
    assert game["Brontech"].bp == bp


@ruling("BSS02-128-q2")
def test_the_three_cards_spares_a_nexus_placed_later(table):
    game = table(Side("Brontech", hand=["Eir", "BSS01-101"]), Side(*["Obero"] * 3, burst="BSS02-128"))
    game.play("play Eir; burst; yes; play BSS01-101 with reserve=1; end")
    assert game["Brontech"].bp == 6000


MIRROR = "end; attack Brontech; p2 play BSS02-130"


@ruling("BSS02-130-q1")
def test_the_mirrors_player_selects_among_what_the_magic_could_select(table):
    game = table(Side("Brontech", hand=["Dream Bomb"]), Side("Dugong", "Toucan", hand=["BSS02-130"]))
    game.play(f"{MIRROR}; play Dream Bomb", until="p2 targets")
    assert candidates(game) == names("Dugong", "Toucan")
    assert game.play("choose Toucan; take").p2.hand == names("Toucan")


@ruling("BSS02-130-q2")
def test_the_mirrors_player_makes_both_selections_of_deadly_balance(table):
    game = table(Side("Brontech", "Obero", hand=["BSS01-122"]), Side("Dugong", "Toucan", hand=["BSS02-130"]))
    game.play(f"{MIRROR}; play BSS01-122; p2 choose Toucan; p2 choose Brontech")
    assert (game.p1.field, game.p2.field) == (names("Obero"), names("Dugong"))


@ruling("BSS02-130-q3")
def test_the_mirror_leaves_core_thefts_discards_to_its_user(table):
    game = table(
        Side("Brontech", hand=["BSS01-125", "Obero"]), Side("Dugong", "Toucan 2", hand=["BSS02-130"])
    )
    game.play(f"{MIRROR}; play BSS01-125; p2 choose Toucan; p1 choose Obero; take")
    assert (game["Toucan"].cores, game.p1.hand) == (1, [])


@ruling("BSS02-132-q1")
def test_one_core_makes_one_of_two_tokens(table):
    game = table(Side(hand=["BSS02-132"], reserve=5)).play("play BSS02-132")
    assert (game.p1.field, game.p1.reserve) == (["Antman Token"], 0)


@ruling("BSS02-134-q1")
def test_carry_core_passes_over_a_spirit_whose_only_effect_is_at_a_higher_level(table):
    game = table(Side("Florence", "Dugong", hand=["BSS02-134"])).play("end; attack Dugong; play BSS02-134")
    assert (game["Florence"].cores, game["Dugong"].cores) == (1, 2)
