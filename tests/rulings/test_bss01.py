"""The rulings on the cards of BSS01. Those that many cards share are in test_alike.py."""

import pytest

from tests.rulings.kit import PROOF_RED_PURPLE_WHITE, candidates, case, ruling
from tests.scenario import FILLER, Side, names


@pytest.mark.parametrize("used", [case("BSS01-001-q1", "ST01-003"), case("BSS01-001-q2", "BSS01-001")])
def test_nova_restores_life_to_five_over_any_siegwurm(used, table):
    assert table(Side(used, hand=["BSS01-001"], life=1)).play("play BSS01-001; yes").p1.life == 5


@ruling("BSS01-001-q3")
def test_nova_may_give_up_its_only_core_and_the_life_still_comes(table):
    game = table(Side("ST01-003", hand=["BSS01-001"], life=1)).play("play BSS01-001 with soul; yes")
    assert (game.p1.life, game.p1.trash) == (5, names("ST01-003", "BSS01-001"))


@ruling("BSS01-001-q5", "BSS01-001-q8")
def test_nova_sends_its_own_players_soul_core_to_the_void_for_good(table):
    game = table(Side("ST01-003", hand=["BSS01-001"], life=1)).play("play BSS01-001; yes")
    assert (game.p1.soul, game.p2.soul) == ("void", "reserve")
    game.play("end; end; end; end")
    assert (game.asked, game.p1.soul, game.p1.reserve) == ("p1 main", "void", 10)


@pytest.mark.parametrize(
    "chosen",
    [case("BSS01-001-q6", ["Mobile Golem", "Mithril Golem"]), case("BSS01-001-q7", ["Mobile Golem"])],
)
def test_nova_destroys_any_spirits_within_10000_bp_in_all(chosen, table):
    game = table(Side("BSS01-001 lv2"), Side("Mobile Golem", "Emerhydral", "Mithril Golem"))
    game.play("end; attack BSS01-001", until="targets").refuses(
        "choose Mobile Golem, Emerhydral, Mithril Golem"
    )
    assert sorted(game.play(f"choose {', '.join(chosen)}; take").p2.trash) == sorted(chosen)


@ruling("BSS01-002-q1")
@pytest.mark.parametrize(("attacker", "life"), [("Skull Fly", 5), ("Dugong", 4)])
def test_arc_stops_its_own_players_small_attackers_too(attacker, life, table):
    assert table(Side("BSS01-002", attacker)).play(f"end; attack {attacker}").p2.life == life


@ruling("BSS01-006-q1")
@pytest.mark.parametrize(("soul", "life"), [(" soul", 3), ("", 4)])
def test_nebula_dragon_takes_two_life_with_the_soul_core(soul, life, table):
    assert table(Side(f"BSS01-006 lv2{soul}")).play("end; attack BSS01-006").p2.life == life


@ruling("BSS01-007-q1", "BSS01-007-q3")
@pytest.mark.parametrize(("others", "bp"), [([], 10000), (["BSS01-022"], 10000), (["Raineedle"], 5000)])
def test_gigano_rex_is_level_3_on_one_core_among_terrasaurs_of_any_second_family(others, bp, table):
    assert table(Side("BSS01-007", *others))["BSS01-007"].bp == bp


@ruling("BSS01-021-q1")
def test_dragno_guard_destroys_a_nexus_though_it_dies_in_the_tie(table):
    game = table(Side("BSS01-021"), Side("BSS01-010", "Altar")).play("end; attack BSS01-021; block BSS01-010")
    assert (game.p1.field, game.p2.field) == ([], [])


@ruling("BSS01-022-q1", "BSS01-022-q3")
@pytest.mark.parametrize(("others", "bp"), [(1, 6000), (2, 2000)])
def test_tyrannoid_is_level_3_on_one_core_and_counts_itself_among_the_two(others, bp, table):
    assert table(Side("BSS01-022", *["Dugong"] * others))["BSS01-022"].bp == bp


@ruling("BSS01-026-q1")
def test_bloodcurse_keeps_a_spirit_refreshed_for_one_of_its_cores_and_an_opposing_life(table):
    game = table(Side("BSS01-026 lv2"), Side("Mithril Golem lv2"))
    game.play("end; attack BSS01-026; block Mithril Golem; yes")
    assert (game["BSS01-026"].cores, game["BSS01-026"].exhausted, game.p1.spent) == (2, False, 1)
    assert (game.p2.life, game.p2.spent, game.p2.reserve) == (4, 1, 10)


@ruling("BSS01-026-q3")
def test_meduke_gives_bloodcurse_to_a_spirit_that_is_not_attacking(table):
    game = table(Side("BSS01-026 lv3", "Okapandle 2", "Brontech"), Side(hand=["Flood Stream"]))
    game.play("end; attack Brontech; play Flood Stream; choose Okapandle; yes", until="flash")
    assert (game["Okapandle"].cores, game.p2.life) == (1, 4)


@ruling("BSS01-026-q4")
def test_bloodcurse_may_take_the_last_core_and_the_spirit_dies_all_the_same(table):
    game = table(Side("BSS01-026 lv3", "Okapandle"), Side("Brontech"))
    game.play("end; attack Okapandle; block Brontech; yes")
    assert (game.p1.trash, game.p1.spent, game.p2.life) == (["Okapandle"], 1, 4)


@ruling("BSS01-026-q5")
def test_bloodcurse_may_be_used_at_0_bp_and_the_spirit_dies_all_the_same(table):
    game = table(Side("BSS01-026 4"), Side(hand=["BSS01-133"] * 2), active=2)
    game.play("play BSS01-133; play BSS01-133; yes")
    assert (game.p1.trash, game.p1.spent, game.p2.life) == (names("BSS01-026"), 1, 4)


@ruling("BSS01-027-q1")
def test_quetzalcutl_passes_over_a_card_that_only_gains_curse_on_the_field(table):
    game = table(Side(hand=["BSS01-027"], trash=["BSS01-042", "Okapandle"])).play("play BSS01-027")
    assert game.p1.hand == ["Okapandle"]


@ruling("BSS01-034-q1")
def test_curse_dragon_drains_its_own_side_too(table):
    game = table(Side("Dugong 3", hand=["BSS01-034"]), Side("Brontech 3")).play("play BSS01-034")
    assert (game["Dugong"].cores, game["Brontech"].cores, game.p1.reserve, game.p2.reserve) == (2, 2, 2, 11)


@ruling("BSS01-035-q1")
@pytest.mark.parametrize(("removed", "soul_stays"), [("Brontech=1", True), ("soul", False)])
def test_the_owner_picks_which_core_baculus_removes(removed, soul_stays, table):
    game = table(Side(hand=["BSS01-035"]), Side("Brontech 2 soul")).play(
        f"play BSS01-035; p2 choose {removed}"
    )
    assert (game["Brontech"].cores, game["Brontech"].soul) == (1, soul_stays)


@ruling("BSS01-038-q1")
def test_nemesis_may_destroy_itself_to_draw(table):
    game = table(Side("BSS01-038")).play("end; attack BSS01-038; yes; choose 2")
    assert (game.p1.trash, game.p1.hand) == (names("BSS01-038"), [FILLER] * 2)


@ruling("BSS01-051-q1")
def test_dirm_dyna_may_pay_its_only_core_and_dies_of_it(table):
    game = table(Side("BSS01-051 1 soul", "Dugong", "Altar"), Side("Brontech"))
    game.play("end; attack BSS01-051; yes; choose Dugong; attack Dugong", until="block").refuses(
        "block Brontech"
    )
    assert (game.p1.trash, game.p1.soul) == (names("BSS01-051"), "spent")


@ruling("BSS01-051-q2")
def test_dirm_dyna_need_not_pay_and_can_then_be_blocked(table):
    game = table(Side("BSS01-051 1 soul", "Altar"), Side("Brontech"))
    game.play("end; attack BSS01-051; no; block Brontech")
    assert (game["BSS01-051"].soul, game.p2.trash) == (True, ["Brontech"])


@ruling("BSS01-053-q1")
def test_platinum_returns_its_own_sides_small_spirits_too(table):
    game = table(Side("Dugong", "Obero", "Mobile Golem", hand=["BSS01-053"])).play("play BSS01-053")
    assert game.p1.hand == names("Dugong", "Obero")


@ruling("BSS01-059-q1")
@pytest.mark.parametrize("first", ["Dugong", "Toucan"])
def test_of_two_spirits_that_must_attack_first_one_is_enough(first, table):
    game = table(Side("Dugong", "Toucan", "Obero"), Side("BSS01-059", "BSS01-059"))
    game.play("end; yes; choose Dugong; yes; choose Toucan").refuses("end").refuses("attack Obero")
    assert game.play(f"attack {first}; take; end").asked == "p2 main"


@ruling("BSS01-061-q2")
def test_naumanngards_refresh_step_is_followed_by_the_end_step(table):
    game = table(Side("BSS01-061 lv2", spent=2)).play("end; attack BSS01-061; end")
    assert (game.asked, game["BSS01-061"].exhausted, game.p1.spent) == ("p2 main", False, 0)


@ruling("BSS01-067-q1")
def test_enterprise_adds_its_colours_to_a_spirit_that_has_armor(table):
    game = table(Side(hand=["Poison Shot"]), Side("BSS01-067 lv3", "Greygarmr")).play("play Poison Shot")
    assert (game["Greygarmr"].cores, game.p2.reserve) == (1, 10)


@ruling("BSS01-071-q1")
@pytest.mark.parametrize(("level", "exhausted"), [(3, False), (2, True)])
def test_harald_refreshes_after_its_own_block_once_it_has_gained_armor(level, exhausted, table):
    game = table(Side("Dugong"), Side("BSS01-071", f"BSS01-067 lv{level}"))
    assert game.play("end; attack Dugong; block BSS01-071")["BSS01-071"].exhausted == exhausted


@ruling("BSS01-073-q1")
def test_fulla_does_not_guard_the_opponents_own_soul_bearer(table):
    game = table(Side("Brontech 1 soul", hand=["Poison Shot"]), Side("BSS01-073"))
    assert game.play("play Poison Shot; choose Brontech").p1.field == []


@ruling("BSS01-073-q2")
def test_fulla_guards_itself_and_the_soul_bearer_at_once(table):
    game = table(Side(hand=["BSS01-035"]), Side("BSS01-073 2", "Brontech 2 soul", "Dugong 2")).play(
        "play BSS01-035"
    )
    assert [game[spirit].cores for spirit in ("BSS01-073", "Brontech", "Dugong")] == [2, 2, 1]


@ruling("BSS01-073-q3")
def test_fulla_also_keeps_cores_from_going_to_the_trash(table):
    game = table(Side(hand=["BSS01-125", "Obero"]), Side("BSS01-073 2")).play("play BSS01-125; choose Obero")
    assert (game["BSS01-073"].cores, game.p2.spent) == (2, 0)


@ruling("BSS01-076-q1", "BSS01-076-q2")
@pytest.mark.parametrize(("pay", "spent"), [("", 0), (" pay reserve=5", 5)])
def test_michaela_lets_magic_be_used_for_nothing_or_for_its_whole_price(pay, spent, table):
    game = table(Side("BSS01-076 lv2 soul", hand=["Dream Bomb"]), Side("Dugong"))
    game.play("end; attack BSS01-076", until="p1 flash").refuses("play Dream Bomb pay reserve=3")
    game.play(f"play Dream Bomb{pay}")
    assert (game.p1.spent, game.p2.hand) == (spent, names("Dugong"))


@pytest.mark.parametrize(
    ("field", "revealed"), [case("BSS01-076-q3", [], 1), case("BSS01-076-q4", ["Tower", "Altar"], 2)]
)
def test_michaela_counts_itself_and_only_yellow_nexuses(field, revealed, table):
    game = table(Side(*field, hand=["BSS01-076"], top=["Blitz"] * 4)).play("play BSS01-076")
    assert game.p1.hand == ["Blitz"] * revealed


@ruling("BSS01-083-q1")
def test_behemoth_is_reduced_by_symbols_in_the_trash_alone(table):
    assert table(Side(hand=["BSS01-083"], trash=["Obero"] * 4)).play("play BSS01-083").p1.spent == 4


@ruling("BSS01-083-q2")
def test_behemoths_ban_on_blocks_outlives_it(table):
    game = table(Side("BSS01-083 lv2", "Obero"), Side("Mithril Golem lv2", "Brontech lv2", "Dugong"))
    game.play("end; attack BSS01-083; block Mithril Golem; attack Obero", until="block")
    assert game.p1.trash == names("BSS01-083")
    game.refuses("block Brontech").play("block Dugong")


@ruling("BSS01-089-q1")
def test_blessed_gives_nothing_for_an_attack_that_takes_no_life(table):
    game = table(Side("BSS01-089"), Side("BSS01-002")).play("end; attack BSS01-089; take")
    assert (game.p1.life, game.p2.life) == (5, 5)


@ruling("BSS01-091-q3")
def test_alice_counts_the_spirits_that_die_with_it(table):
    game = table(Side("BSS01-001 lv2"), Side("BSS01-091 lv3", "Obero", "Raineedle"))
    game.play("end; attack BSS01-001; choose BSS01-091, Obero, Raineedle; yes")
    assert (game.p2.field, game["BSS01-091"].cores, game["BSS01-091"].exhausted) == (
        names("BSS01-091"),
        4,
        True,
    )


@ruling("BSS01-101-q1")
def test_two_canyons_draw_three_cards_before_any_discard(table):
    game = table(Side(), Side("BSS01-101", "BSS01-101", top=["Obero", "Dugong", "Toucan"]))
    assert game.play("end; end", until="cards").p2.hand == names("Obero", "Dugong", "Toucan")
    assert game.play("choose Toucan; choose Dugong").p2.hand == names("Obero")


@ruling("BSS01-104-q1")
@pytest.mark.parametrize(("before", "exhausted"), [("", False), ("attack Dugong", True)])
def test_the_peaks_refresh_only_the_steps_very_first_attacker(before, exhausted, table):
    game = table(Side("BSS01-104 lv2", "Parasaur", "Dugong")).play(f"end; {before}; attack Parasaur")
    assert game["Parasaur"].exhausted == exhausted


@ruling("BSS01-106-q1", "BSS01-106-q2", "BSS01-106-q5")
@pytest.mark.parametrize("blocker", ["Brontech", PROOF_RED_PURPLE_WHITE])
def test_the_depths_destroy_any_blocker_after_the_comparison_though_paying_costs_the_level(blocker, table):
    game = table(Side("BSS01-106 3", "Obero"), Side(blocker))
    game.play(f"end; attack Obero; block {blocker}; choose BSS01-106 effect 2; yes", until="flash")
    assert (game["BSS01-106"].level, game.p2.field) == (1, names(blocker))
    game.play()
    assert (game.p1.trash, game.p2.trash) == (names("Obero"), names(blocker))


@ruling("BSS01-108-q1")
def test_the_swamp_draws_once_for_two_deaths(table):
    game = table(Side("BSS01-108", "Obero", "Dugong"), Side(hand=["Flood Stream"]))
    assert game.play("end; attack Obero; play Flood Stream; choose Obero, Dugong").p1.hand == [FILLER]


@ruling("BSS01-108-q2")
def test_the_swamp_draws_nothing_for_a_serpent_that_it_saves(table):
    game = table(Side("BSS01-108 lv2", "Segro Snake", hand=["Obero"]), Side("Brontech"))
    game.play("end; attack Segro Snake; block Brontech; yes")
    assert (game.p1.hand, game.p1.trash) == (["Segro Snake"], names("Obero"))


@ruling("BSS01-111-q1")
def test_rocket_city_asks_one_discard_for_two_cards_drawn(table):
    game = table(Side(hand=["Charged Draw"]), Side("BSS01-111 lv2")).play("play Charged Draw effect 1")
    assert game.p1.hand == [FILLER]


@ruling("BSS01-112-q1")
@pytest.mark.parametrize("card", ["ST01-001", "BSS02-116"], ids=["spirit", "magic"])
@pytest.mark.parametrize("burst", ["Blitz", None])
def test_the_steel_forest_is_safe_from_red_spirits_and_red_magic_while_a_burst_is_set(card, burst, table):
    game = table(Side(hand=[card]), Side("BSS01-112", burst=burst)).play(f"play {card}")
    assert game.p2.field == (names("BSS01-112") if burst else [])


@ruling("BSS01-114-q1")
def test_the_cathedral_sees_a_drained_spirit_die_only_in_tournament(table, rules):
    game = table(Side("BSS01-114", "Obero", "Dugong"), Side(hand=["Poison Shot"]))
    game.play("end; attack Dugong; play Poison Shot; choose Obero")
    assert (game.p1.trash, game.p1.reserve) == (names("Obero"), 12 if rules == "tournament" else 11)


@ruling("BSS01-115-q1")
def test_a_spirit_that_the_ark_returns_was_still_destroyed(table):
    game = table(Side("Brontech"), Side("BSS01-115 lv2", "Chain Angel lv2", burst="Blitz"))
    game.play("end; attack Brontech; block Chain Angel; burst; no")
    assert (game.p2.hand, len(game.p1.trash)) == (["Chain Angel"], 5)


@ruling("BSS01-116-q1")
@pytest.mark.parametrize(("spirits", "bp"), [([], 5000), (["Obero"], 3000)])
def test_the_green_field_needs_a_spirit_to_compare(spirits, bp, table):
    assert table(Side("Brontech"), Side("BSS01-116 lv2", *spirits)).play("end; end")["Brontech"].bp == bp


@ruling("BSS01-118-q1")
def test_a_burst_and_its_paid_effect_draw_as_one_effect(table):
    """Rocket City answers each drawing effect with a discard. Immortal provides the summon."""
    theirs = Side("BSS01-111 lv2", "Mobile Golem", trash=["BSS01-039"])
    game = table(Side("Brontech", burst="BSS01-118"), theirs)
    game.play("end; attack Brontech; block Mobile Golem; play BSS01-039; burst; yes")
    assert (game.p1.hand, len(game.p1.deck)) == ([FILLER] * 3, 16)


@ruling("BSS01-122-q1", "BSS01-122-q2")
def test_deadly_balance_has_the_opponent_select_first_and_destroys_both_together(table):
    game = table(Side("Dugong", "Obero", hand=["BSS01-122"]), Side("Brontech", "Toucan"))
    game.play("play BSS01-122; p2 choose Toucan", until="p1 targets")
    assert (candidates(game), game.p2.trash) == (names("Dugong", "Obero"), [])
    game.play("choose Obero")
    assert (game.p1.field, game.p2.field) == (names("Dugong"), ["Brontech"])


@ruling("BSS01-127-q1")
def test_the_ice_shield_comes_too_late_for_the_last_life(table):
    game = table(Side("Dugong"), Side(life=1, burst="BSS01-127")).play("end; attack Dugong")
    assert game.result == (1, "life")


@ruling("BSS01-128-q1")
def test_regain_refreshes_a_blocker(table):
    game = table(Side("Dugong"), Side("Brontech", hand=["BSS01-128"]))
    game.play("end; attack Dugong; no flash; block Brontech; play BSS01-128")
    assert (game["Brontech"].exhausted, game.p1.trash) == (False, names("Dugong"))


@ruling("BSS01-136-q1")
def test_exhaust_nexus_spares_a_later_arrival(table):
    game = table(Side("Dugong", hand=["BSS01-136"]), Side("Brontech", hand=["Leafwolf"]))
    game.play("play BSS01-136; end; attack Dugong; play Leafwolf; take")
    assert (game["Brontech"].bp, game["Leafwolf"].bp) == (2000, 2000)
