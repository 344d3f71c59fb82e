"""The unusual cards of BSS05, played. Each test is named by its card's number."""

import pytest

from tests.scenario import Scenario, Side, both_rules, names


def test_002_gives_skybinders_awaken():
    game = Scenario(Side("BSS05-002", "Toucan 3")).play(
        "end; attack BSS05-002; awaken BSS05-002 with p1:Toucan=2; no flash; take"
    )
    assert game["BSS05-002"].level == 2


def test_004_swallows_a_star_dragon_to_refresh():
    game = Scenario(Side("BSS05-004", "Raineedle 2")).play("end; attack BSS05-004; p1 use BSS05-004; take")
    assert (game["BSS05-004"].cores, game["BSS05-004"].exhausted, game.p1.trash) == (
        3,
        False,
        names("Raineedle"),
    )


def test_007_chains_even_if_its_first_part_is_declined():
    game = Scenario(Side("BSS05-007", "Mantigore", trash=["BSS04-105"]), Side("Brontech"))
    assert game.play("end; attack BSS05-007; block Brontech; no").p1.hand == names("BSS04-105")


def test_012_rises_from_the_trash_and_destroys_one_of_yours():
    game = Scenario(Side("Toucan", trash=["BSS05-012"])).play("end; yes; choose Toucan")
    assert (game.p1.field, game.p1.spent) == (names("BSS05-012"), 7)


def test_012_declined_destroys_nothing():
    assert Scenario(Side("Toucan", trash=["BSS05-012"])).play("end; no").p1.field == names("Toucan")


def test_012_takes_a_life_when_blocked_and_refreshes_once():
    game = Scenario(Side("BSS05-012 lv3"), Side("Toucan")).play(
        "end; attack BSS05-012; block Toucan; attack BSS05-012; take"
    )
    assert game["BSS05-012"].exhausted
    assert game.p2.life == 3


def test_014_returns_by_immortal_for_cost_3():
    game = Scenario(Side("Toucan", trash=["BSS05-014"]), Side("Brontech")).play(
        "end; attack Toucan; block Brontech; yes"
    )
    assert (game.p1.field, game.p1.spent) == (names("BSS05-014"), 6)


@pytest.mark.parametrize("script", ["play BSS06-021", "play BSS06-112; choose Toucan; yes"])
def test_016_sees_a_spirit_card_discarded_or_destroyed(script):
    game = Scenario(Side("BSS05-016", "Toucan", hand=["BSS06-021", "BSS06-112"])).play(script)
    assert game["BSS05-016"].bp == 6000


def test_030_takes_a_core_for_each_of_your_spirits():
    game = Scenario(Side("BSS05-030 lv2", "Axe Angel"), Side("Brontech 3")).play(
        "end; attack BSS05-030", until="block"
    )
    assert (game["Brontech"].cores, game["Brontech"].bp) == (1, 3000)


def test_035_limits_an_attack_to_one_life():
    assert Scenario(Side("BSS04-001"), Side("BSS05-035 lv2")).play("end; attack BSS04-001; take").p2.life == 4


def test_039_sorts_three_cards_and_is_safe_from_spirits_next_turn():
    game = Scenario(
        Side("BSS04-110", hand=["BSS05-039"], top=["Toucan", "Dugong", "Brontech"]), Side(hand=["BSS04-016"])
    )
    game.play("play BSS05-039; choose Toucan; choose Brontech, Dugong")
    assert game.p1.deck[:2] + game.p1.deck[-1:] == names("Brontech", "Dugong", "Toucan")
    assert game.play("end; end; play BSS04-016").p1.trash == []


@pytest.mark.parametrize(("cores", "life"), [("", 6), (" soul", 5)])
def test_042_never_moves_the_soul_core_to_life(cores, life):
    game = Scenario(Side("Brontech"), Side(f"BSS05-042 1{cores}", reserve=0))
    assert game.play("end; attack Brontech; block BSS05-042").p2.life == life


def test_043_returns_exhausted_when_bp_reaches_0():
    game = Scenario(Side("BSS04-045 lv2", trash=["BSS05-043"]), Side("Raineedle"))
    game.play("end; attack BSS04-045; play BSS05-043; take")
    assert (game["BSS05-043"].exhausted, game.p1.spent) == (True, 0)


def test_047_draws_for_magic_paid_with_the_soul_core():
    game = Scenario(Side("BSS05-047", hand=["BSS04-118"]))
    game.play("end; attack BSS05-047; play BSS04-118 pay reserve=2 soul; take")
    assert game.p1.hand == names("Mithril Golem")


def test_051_chooses_blessed():
    assert (
        Scenario(Side(hand=["BSS05-051"]))
        .play("play BSS05-051; choose 2; end; attack BSS05-051; take")
        .p1.life
        == 6
    )


def test_052_returns_every_spirit_of_the_selected_cost():
    game = Scenario(Side("BSS05-052 lv3", "Toucan"), Side("BSS04-054", "Brontech", "BSS04-105"))
    game.play("end; attack BSS05-052; yes; choose Toucan; take")
    assert (game.p1.hand, game.p2.hand) == (names("Toucan"), names("BSS04-054"))


def test_056_blocks_exhausted_with_the_soul_core():
    game = Scenario(Side("Raineedle"), Side("BSS05-056 lv2 soul exhausted")).play(
        "end; attack Raineedle; block BSS05-056"
    )
    assert game.p1.field == []


def test_062_stops_weak_attackers_for_the_turn():
    game = Scenario(Side("Brontech", "Toucan"), Side("BSS05-062"))
    assert game.play("end; attack Brontech; block BSS05-062; attack Toucan; take").p2.life == 5


def test_064_ascends_from_a_token_and_makes_two_with_new_cores():
    game = Scenario(Side(hand=["BSS06-107", "BSS05-064"], reserve=14)).play(
        "play BSS06-107 effect 1; play BSS05-064"
    )
    assert game.p1.field == names("BSS05-064", *["TOKEN-MECHA-LEAF-KINDRED"] * 2)
    assert (game.p1.reserve, game.p1.trash) == (2, names("BSS06-107"))


def test_065_replaces_itself_when_it_held_the_soul_core():
    game = Scenario(Side("Brontech"), Side("BSS05-065 soul")).play(
        "end; attack Brontech; block BSS05-065; yes"
    )
    assert game.p2.field == names("TOKEN-MECHA-LEAF-KINDRED")


def test_066_trades_a_token_for_a_second_symbol():
    game = Scenario(Side("BSS05-066 lv3")).play("end; yes; attack BSS05-066; yes; take")
    assert (game.p1.field, game.p2.life) == (names("BSS05-066"), 3)


def test_072_makes_the_opponent_discard_for_ending_the_attack_step():
    game = Scenario(Side("BSS05-072 soul"), Side(hand=["BSS01-127", "Brontech"]))
    game.play("end; attack BSS05-072; play BSS01-127; take; choose Brontech")
    assert game.p2.trash == names("BSS01-127", "Brontech")


def test_081_destroys_when_its_own_cost_exhausts_a_nexus():
    game = Scenario(Side("BSS05-081 lv3", "BSS04-105"), Side("Toucan")).play(
        "end; attack BSS05-081; yes; take"
    )
    assert (game["BSS04-105"].cores, game.p2.field) == (1, [])


def test_082_turns_a_nexus_into_a_blocker():
    game = Scenario(Side("Toucan"), Side("BSS06-097 exhausted", hand=["BSS05-082"]))
    game.play("end; attack Toucan; play BSS05-082; block BSS06-097")
    assert (game.p1.field, game["BSS06-097"].bp) == ([], 5000)


def test_083_lets_a_nexus_with_cores_attack():
    game = Scenario(Side("BSS05-083 lv2", "BSS04-105 1"))
    game.play("end; attack BSS05-083; choose BSS04-105; take; attack BSS04-105; take")
    assert game.p2.life == 5 - 2 - 1


def test_084_feeds_a_green_and_a_blue_nexus():
    game = Scenario(Side("BSS04-113", "BSS06-097", hand=["BSS05-084"])).play("play BSS05-084")
    assert game["BSS04-113"].cores == game["BSS06-097"].cores == 1


def test_087_reaches_its_top_level_when_crush_finds_magic():
    game = Scenario(Side("BSS05-087 lv2"), Side(top=["Landmine"])).play("end; attack BSS05-087; take")
    assert game["BSS05-087"].bp == 8000


def test_088_discards_only_after_taking_a_nexus():
    game = Scenario(Side(hand=["BSS05-088", "Toucan"], top=["BSS04-105"])).play(
        "play BSS05-088; choose BSS04-105; choose Toucan"
    )
    assert (game.p1.hand, len(game.p1.trash)) == (names("BSS04-105"), 4)


def test_089_passes_the_soul_core_on():
    game = Scenario(Side("BSS05-089", "Toucan 2 soul")).play("end; attack Toucan; take; yes")
    assert (game["BSS05-089"].soul, game["Toucan"].cores) == (True, 1)


def test_089_asks_nothing_without_the_soul_core():
    assert Scenario(Side("BSS05-089", "Toucan 2")).play("end; attack Toucan; take")["Toucan"].cores == 2


def test_092_destroys_up_to_cost_3_in_all_and_discards_for_each():
    game = Scenario(Side("BSS05-092 lv2"), Side("Raineedle", "Axe Angel", "Toucan"))
    game.play("end; attack BSS05-092", until="targets").refuses("choose Raineedle, Toucan")
    assert len(game.play("choose Raineedle, Axe Angel; take").p2.deck) == 18


def test_099_places_nexuses_up_to_cost_6_in_all():
    game = Scenario(Side(hand=["BSS05-099", "BSS04-105"], trash=["BSS06-097", "BSS04-109"]))
    game.play("play BSS05-099; yes; choose BSS04-105; play BSS04-105; play BSS06-097")
    assert (game.p1.trash, game.p1.spent) == (names("BSS04-109"), 6)


def test_100_taxes_magic_from_the_hand():
    game = Scenario(Side("BSS05-100 lv2"), Side(hand=["BSS04-118"]))
    assert game.play("end; attack BSS05-100; play BSS04-118; choose reserve=3; take").p2.spent == 6


def test_100_and_115_answer_a_discard():
    game = Scenario(Side("BSS05-103", "BSS05-115 2", hand=["BSS05-100"]))
    game.play("end; attack BSS05-103; choose BSS05-100; choose BSS05-115 effect 2; take")
    assert (game["BSS05-103"].cores, game["BSS05-103"].bp) == (2, 5000)


def test_104_asks_once_and_moves_its_cores_to_the_blocked_spirit():
    game = Scenario(Side("BSS05-104 2", "Toucan"), Side("Brontech")).play(
        "end; attack Toucan; block Brontech; yes with p1:BSS05-104=2"
    )
    assert (game["Toucan"].bp, game.p2.field) == (7000, [])


def test_104_may_keep_its_cores():
    game = Scenario(Side("BSS05-104 2", "Toucan"), Side("Brontech")).play(
        "end; attack Toucan; block Brontech; no"
    )
    assert (game["BSS05-104"].cores, game.p1.trash) == (2, names("Toucan"))


def test_106_curses_only_the_first_attacker():
    game = Scenario(Side("BSS05-106", "Toucan", "Dugong"), Side("Brontech", "Mithril Golem"))
    game.play("end; attack Toucan; block Brontech; attack Dugong; block Mithril Golem")
    assert game.p2.field == names("Mithril Golem")


def test_109_counts_twice_for_magic_only():
    game = Scenario(Side("BSS05-109", hand=["BSS04-131", "BSS04-068"]))
    assert game.play("play BSS04-131 effect 1").p1.spent == 3
    assert game.play("play BSS04-068").p1.spent == 3 + 4


def test_109_returns_only_the_first_loss():
    game = Scenario(Side("BSS05-109 2", "Dugong", "Axe Angel"), Side("Brontech", "Mithril Golem"))
    game.play("end; attack Dugong; block Brontech; attack Axe Angel; block Mithril Golem")
    assert (game.p1.hand, game.p1.trash) == (names("Dugong"), names("Axe Angel"))


def test_109_counts_once_for_a_burst():
    game = Scenario(Side("Brontech"), Side("BSS05-109", burst="BSS04-125")).play(
        "end; attack Brontech; take; burst; yes"
    )
    assert game.p2.spent == 2


def test_110_protects_the_hand_from_opposing_effects():
    game = Scenario(Side("BSS05-110", hand=["BSS06-023"]), Side("BSS06-094 1")).play("play BSS06-023")
    assert game.p1.hand == names("Mithril Golem")


def test_110_refreshes_the_cheapest_spirit():
    game = Scenario(Side("Brontech"), Side("BSS05-110 2", "Toucan exhausted", "Mummyphant exhausted"))
    game.play("end; attack Brontech; yes; take")
    assert (game["Toucan"].exhausted, game["Mummyphant"].exhausted) == (False, True)


def test_111_copies_a_token_exhausted_with_a_spent_core():
    game = Scenario(Side("BSS05-111 3", hand=["BSS06-107"], reserve=4, soul="spent"))
    game.play("play BSS06-107 effect 1; play TOKEN-SUPSPRITE-SMALL; yes")
    assert game["TOKEN-SUPSPRITE-SMALL/2"].exhausted
    assert (game.p1.spent, game.p1.soul) == (3, "spent")


def test_111_never_gives_the_copy_the_soul_core():
    game = Scenario(Side("BSS05-111 3", "Toucan", "BSS04-059 lv2", reserve=1), Side("Brontech"))
    game.play("end; attack BSS04-059; block Brontech; play TOKEN-MECHA; yes")
    assert (game["TOKEN-MECHA/2"].cores, game.p1.soul) == (1, "reserve")


def test_113_spends_a_core_for_good_to_wake_another_nexus():
    game = Scenario(Side("BSS05-113 2", "BSS04-105 1")).play("end; yes; attack BSS04-105; take")
    assert (game["BSS05-113"].cores, game.p1.spent, game.p2.life) == (1, 0, 4)


def test_114_grows_by_cheap_attackers_and_falls_to_its_own():
    game = Scenario(Side("Raineedle", "BSS05-114"), Side("BSS05-114"))
    game.play("end; attack Raineedle; choose p1:BSS05-114 effect 1; take")
    assert (game["p2:BSS05-114"].cores, game.p1.trash) == (1, names("BSS05-114"))


def test_115_comes_back_exhausted_for_a_core():
    game = Scenario(Side(hand=["BSS05-118"]), Side("BSS05-115", soul="spent")).play(
        "play BSS05-118; yes; play BSS05-115"
    )
    assert (game["BSS05-115"].exhausted, game.p2.spent) == (True, 2)


@both_rules
@pytest.mark.parametrize(("cores", "hand"), [(1, ["BSS05-121"]), (2, [])])
def test_121_returns_when_it_empties_a_spirit(rules, cores, hand):
    game = Scenario(Side(hand=["BSS05-121"]), Side(f"Toucan {cores}"), rules=rules).play(
        "play BSS05-121 effect 1"
    )
    assert game.p1.hand == names(*hand)


def test_123_summons_two_that_single_cores_cannot_block():
    game = Scenario(Side(hand=["BSS05-123"], trash=["Axe Angel", "Obero"]), Side("Toucan", "Dugong 2"))
    game.play(
        "play BSS05-123 effect 1; play Axe Angel; play Obero; end; attack Obero", until="block"
    ).refuses("block Toucan")
    assert "block p2:ST03-009" in game.options


def test_124_saves_both_spirits_of_a_tie():
    game = Scenario(Side("Toucan", hand=["BSS05-124"]), Side("Dugong")).play(
        "end; attack Toucan; play BSS05-124; block Dugong"
    )
    assert (game.p1.field, game.p2.field) == (names("Toucan"), names("Dugong"))


def test_126_keeps_cheap_blockers_away():
    game = Scenario(Side("Toucan", hand=["BSS05-126"]), Side("Brontech", "Mithril Golem"))
    game.play("play BSS05-126; choose Toucan; end; attack Toucan", until="block").refuses("block Brontech")
    assert "block p2:ST06-007" in game.options


def test_127_stops_weak_spirits_of_either_side():
    game = (
        Scenario(Side("BSS04-065", "Toucan", hand=["BSS05-127"]))
        .play("play BSS05-127; end")
        .refuses("attack BSS04-065")
    )
    assert game.play("attack Toucan; take").p2.life == 4


def test_128_stops_one_spirits_attacks():
    game = Scenario(Side("Toucan", "Dugong"), Side(hand=["BSS05-128"]))
    assert game.play("end; attack Toucan; play BSS05-128; choose Toucan; take").p2.life == 5
    assert game.play("attack Dugong; take").p2.life == 4


def test_130_lets_the_opponent_choose_the_end_of_the_deck():
    game = Scenario(Side(hand=["BSS05-130"]), Side("BSS04-105")).play("play BSS05-130 effect 1; p2 choose 2")
    assert game.p2.deck[-1:] == names("BSS04-105")


def test_132_returns_astral_instead():
    assert Scenario(Side(hand=["BSS05-132"]), Side("BSS05-055")).play("play BSS05-132").p2.hand == names(
        "BSS05-055"
    )


def test_136_discards_the_cost_of_the_burst():
    game = Scenario(Side(hand=["BSS05-136"]), Side(burst="BSS05-134")).play("play BSS05-136 effect 1")
    assert (len(game.p2.trash), [game.p2.burst]) == (5, names("BSS05-134"))


def test_139_cannot_reach_past_an_armored_cheapest_spirit():
    game = Scenario(Side(hand=["BSS05-139"]), Side("BSS05-059", "Brontech")).play("play BSS05-139")
    assert game.p2.trash == []
