"""The unusual cards of BSS06, played. Each test is named by its card's number."""

import pytest

from tests.scenario import Scenario, Side, both_rules, card, names


@pytest.mark.parametrize(("others", "left"), [(9, 0), (8, 1)])
def test_001_needs_two_skybinders_and_ten_symbols(others, left):
    symbols = len(card("BSS06-001").symbols)
    game = Scenario(
        Side("BSS05-003", "BSS05-038", *["BSS06-097"] * (others + 1 - symbols), hand=["BSS06-001"]),
        Side("Toucan"),
    )
    game.play("play BSS06-001")
    assert (len(game.p1.trash), len(game.p2.field)) == (2, left)


def test_002_takes_two_links_and_refreshes_them():
    game = Scenario(Side("BSS06-002 lv2", "BSS06-047", "BSS06-061"))
    game.play("end; attack BSS06-002; choose BSS06-047 effect 1; yes; yes", until="block")
    assert game["BSS06-002"].bp == 17000
    game.play("take")
    assert (game.p2.life, game["BSS06-047"].exhausted, game["BSS06-061"].exhausted) == (2, False, False)


def test_004_destroys_a_spirit_and_a_nexus():
    assert (
        Scenario(Side(hand=["BSS06-004"]), Side("Toucan", "BSS04-105"))
        .play("play BSS06-004; choose 2")
        .p2.field
        == []
    )


def test_004_gives_confront_to_the_attacker():
    game = Scenario(Side("Brontech", "BSS06-004"), Side("Toucan")).play(
        "end; attack Brontech; yes", until="block"
    )
    assert game.options == ["block p2:ST05-003"]


def test_012_comes_in_by_agile():
    game = Scenario(Side("Dugong", hand=["BSS06-012"])).play("end; attack Dugong; take; use BSS06-012; yes")
    assert (game.p1.hand, game.p1.spent) == (names("Dugong"), 6)


def test_016_costs_2_less_for_each_astral_in_the_trash():
    game = Scenario(Side(hand=["BSS06-016"], trash=["BSS05-003", "BSS05-038", "BSS05-037"])).play(
        "play BSS06-016"
    )
    assert game.p1.spent == 9


def test_016_destroys_three_different_spirits():
    game = Scenario(Side("BSS06-016 lv2"), Side("Toucan 2 exhausted", "Dugong", "Brontech 2", "BSS06-029 2"))
    assert game.play("end; attack BSS06-016; take").p2.field == names("BSS06-029")


def test_017_lends_curse():
    game = Scenario(Side("Toucan", "BSS06-017"), Side("Mithril Golem lv2")).play(
        "end; attack Toucan; yes; block Mithril Golem"
    )
    assert (game.p1.field, game.p2.field) == (names("BSS06-017"), [])


def test_019_links_to_a_spirit_without_effects():
    game = Scenario(Side("Raineedle", "BSS06-019"), Side("Brontech exhausted")).play(
        "end; attack Raineedle; yes; take"
    )
    assert (game.p2.field, game.p2.life) == ([], 3)


def test_026_summons_a_link_that_it_has_just_discarded():
    game = Scenario(Side(hand=["BSS06-026"], top=["BSS06-061"])).play("play BSS06-026; play BSS06-061")
    assert (game.p1.field[1:], game.p1.spent) == (names("BSS06-061"), 6)


def test_030_feasts_only_after_a_kill():
    game = Scenario(Side(hand=["BSS06-030"] * 2, soul="spent", reserve=12), Side("Brontech")).play(
        "play BSS06-030"
    )
    assert len(game.p1.field) == 1
    game.play("play BSS06-030; play TOKEN-SUPSPRITE-SMALL")
    assert game.p1.field[-1:] == names("TOKEN-SUPSPRITE-SMALL")


def test_031_uses_a_discarded_cooking_card_free():
    game = Scenario(Side(hand=["BSS06-031"], top=["BSS06-114"], trash=["BSS06-107"]))
    game.play("play BSS06-031; play TOKEN-SUPSPRITE-SMALL")
    assert (game.p1.spent, len(game.p1.trash), len(game.p1.field)) == (6, 8, 2)


@pytest.mark.parametrize(("target", "exhausted"), [("Toucan", False), ("Mithril Golem", True)])
def test_032_refreshes_the_attacker_when_its_target_reaches_0(target, exhausted):
    game = Scenario(Side("Brontech", "BSS06-032"), Side(target)).play("end; attack Brontech; yes; take")
    assert game["Brontech"].exhausted is exhausted


def test_032_refreshes_the_attacker_when_another_card_finishes_the_target():
    game = Scenario(Side("Brontech", "BSS06-032", hand=["BSS04-127"]), Side("Mithril Golem"))
    assert not game.play("end; attack Brontech; yes; play BSS04-127; take")["Brontech"].exhausted


def test_036_must_summon_two():
    game = Scenario(Side(hand=["BSS06-036"], trash=["Axe Angel", "Obero"])).play(
        "play BSS06-036", until="summon"
    )
    assert "no" not in game.options
    assert game.play("play Obero; play Axe Angel").p1.trash == []


def test_040_destroys_up_to_its_tokens_bp():
    game = Scenario(Side("BSS06-040 lv2", hand=["BSS05-111"]), Side("Skull Fly", "Toucan"))
    assert game.play("play BSS05-111; end; attack BSS06-040; take").p2.trash == names("Skull Fly")


def test_041_avenges_a_supsprite_with_the_soul_core():
    game = Scenario(Side("BSS06-041", hand=["BSS06-114"]), Side("Brontech"))
    game.play("play BSS06-114; move soul to TOKEN-SUPSPRITE-SMALL; end")
    assert game.play("attack TOKEN-SUPSPRITE-SMALL; block Brontech").p2.field == []


def test_043_counts_only_wanderfae_and_supsprites():
    game = Scenario(Side("Axe Angel", "Mantigore", hand=["BSS06-114", "BSS06-043"], reserve=14))
    before = game.play("play BSS06-114").p1.spent
    assert game.play("play BSS06-043").p1.spent - before == 5


def test_045_waives_cost_conditions_for_an_ice_princess_only():
    game = Scenario(Side("BSS06-045", "Toucan", "BSS06-061", "BSS06-019 exhausted"), Side(life=9))
    assert game.play("end; attack Toucan; take; attack BSS06-045; yes; take").p2.life == 6


def test_045_does_not_waive_other_conditions():
    assert Scenario(Side("BSS06-045", "BSS06-019")).play("end; attack BSS06-045; take").p2.life == 4


def test_046_blocks_exhausted_unless_the_attacker_is_linked():
    game = Scenario(Side("Brontech", "BSS06-061", "Toucan"), Side("BSS06-046 exhausted"))
    game.play("end; attack Brontech; yes", until="block").refuses("block BSS06-046")
    assert game.play("take; attack Toucan; block BSS06-046").p1.trash == names("Toucan")


def test_047_refreshes_at_a_block_and_stays_linked():
    game = Scenario(Side("Brontech", "BSS06-047"), Side("Mithril Golem")).play(
        "end; attack Brontech; yes; block Mithril Golem"
    )
    assert (game["BSS06-047"].exhausted, game.p2.field) == (False, [])


def test_048_runs_both_chains():
    game = Scenario(Side("BSS06-048", "BSS05-033", "BSS05-050", "Demo Bones"), Side("Toucan", "Brontech lv2"))
    game.play("end; attack BSS06-048", until="block").refuses("block Toucan")
    assert game.play("block Brontech").p2.trash == names("Brontech")


def test_049_lends_white_armor():
    game = Scenario(Side("Mummyphant", "BSS06-049"), Side(hand=["BSS05-129"]))
    game.play("end; attack Mummyphant; yes; play BSS05-129; take")
    assert game.p1.field == names("Mummyphant")


def test_049_lends_armor_only_while_it_stays():
    game = Scenario(Side("Mummyphant", "BSS06-049"), Side(hand=["BSS05-129"] * 2))
    game.play("end; attack Mummyphant; yes; play BSS05-129; play BSS05-129")
    assert game.p1.field == []


def test_053_recolours_link_symbols_for_its_price():
    assert (
        Scenario(Side("BSS06-003", "BSS06-061", "Toucan", hand=["BSS06-053"])).play("play BSS06-053").p1.spent
        == 5
    )


def test_053_trades_a_spirit_for_one_no_dearer():
    game = Scenario(Side("Toucan", "Brontech"), Side("BSS06-053 lv3", "Dugong")).play(
        "end; yes; choose Dugong"
    )
    assert game.p1.hand == names("Toucan")


def test_054_costs_5_in_battle_and_links_as_it_blocks():
    game = Scenario(Side("Mithril Golem"), Side("BSS06-054 lv2", "BSS06-061")).play(
        "end; attack Mithril Golem; block BSS06-054; yes"
    )
    assert (game.p1.field, game.p1.life, game.p1.spent) == ([], 4, 1)


@both_rules
def test_055_draws_drains_and_gains_cores(rules):
    game = Scenario(Side("Mithril Golem lv2"), Side("BSS06-055", "Demo Bones"), rules=rules)
    game.play("end; attack Mithril Golem; block BSS06-055")
    assert (len(game.p2.hand), len(game.p2.trash), game.p1.field, game.p2.reserve) == (3, 4, [], 13)


def test_055_does_not_select_so_armor_is_no_help():
    game = Scenario(Side("BSS06-057 lv2", "BSS06-061 exhausted"), Side("BSS06-055", "Demo Bones"))
    game.play("end; attack BSS06-057; block BSS06-055; choose BSS06-057")
    assert game["BSS06-057"].cores == 1


def test_058_gains_astral_as_it_comes_in_by_agile():
    game = Scenario(Side("Dugong", hand=["BSS06-058"]), Side("Toucan")).play(
        "end; attack Dugong; take; use BSS06-058; yes"
    )
    game.play("attack BSS06-058", until="block").refuses("block Toucan")


def test_060_takes_any_link():
    game = Scenario(Side("BSS06-060", "BSS06-061")).play("end; attack BSS06-060; yes; take")
    assert game.p2.life == 3


def test_060_does_not_get_a_second_link():
    game = Scenario(Side("BSS06-060", "BSS06-061", "BSS06-047")).play(
        "end; attack BSS06-060; yes; choose BSS06-047; take"
    )
    assert (game["BSS06-061"].exhausted, game.p2.life) == (False, 3)


def test_065_swaps_its_hand_and_lends_gale():
    game = Scenario(
        Side("Brontech", hand=["BSS06-065", "Toucan"]), Side("Toucan", "Dugong", hand=["Toucan"] * 3)
    )
    assert len(game.play("play BSS06-065 pay reserve=4 soul; yes").p1.hand) == 3
    assert game.play("end; attack Brontech; yes; block Toucan")["Dugong"].exhausted


def test_067_summons_agile_in_a_flash_window():
    game = Scenario(Side("Raineedle"), Side("BSS06-067 lv2", hand=["BSS06-014"]))
    game.play("end; attack Raineedle; use BSS06-067; play BSS06-014; block BSS06-014")
    assert game.p1.field == []


def test_069_summons_up_to_three_revealed_agile_cards():
    game = Scenario(Side("Dugong", hand=["BSS06-069"], top=["BSS06-014"] * 4, reserve=14))
    game.play("play BSS06-069; yes; choose Dugong" + "; play BSS06-014" * 3)
    assert (len(game.p1.field), len(game.p1.trash), game.p1.spent) == (4, 2, 8)


@pytest.mark.parametrize(("field", "paid"), [([], 3), (["Toucan"], 6)])
def test_075_costs_3_on_an_empty_field(field, paid):
    assert Scenario(Side(*field, hand=["BSS06-075"])).play("play BSS06-075").p1.spent == paid


def test_076_counts_lightguiders_and_nexuses_as_blue():
    assert (
        Scenario(Side("BSS05-035", "BSS04-105", "Toucan", hand=["BSS06-076"])).play("play BSS06-076").p1.spent
        == 7
    )


def test_077_gives_two_cards_for_each_symbol():
    assert len(Scenario(Side(hand=["BSS06-077"]), Side("BSS04-001")).play("play BSS06-077").p2.hand) == 4


def test_082_feasts_for_each_spirit_that_the_opponent_keeps():
    game = Scenario(Side("BSS06-082 lv2"), Side("Toucan", "Dugong", "Brontech"))
    game.play("end; attack BSS06-082; p2 choose Toucan; take")
    assert game.p1.field == names("BSS06-082", "TOKEN-SUPSPRITE-MEDIUM")


def test_087_strengthens_both_linked_spirits():
    game = Scenario(Side("BSS06-087", "Brontech", "BSS06-061")).play(
        "end; attack Brontech; yes", until="block"
    )
    assert game["Brontech"].bp == 5000 + 2000 + 5000 + 2000


def test_088_adds_bp_for_each_colour():
    game = Scenario(Side("BSS06-088 2", "BSS06-014")).play("end")
    assert game["BSS06-014"].bp == 4000


def test_090_counts_as_two_white_symbols_for_a_summon():
    assert Scenario(Side("BSS06-090 2", hand=["BSS04-067"])).play("play BSS04-067").p1.spent == 4


def test_091_gives_every_colour_to_a_surveyors_price():
    assert (
        Scenario(Side("BSS06-091", "Toucan", "Brontech", hand=["BSS05-011"])).play("play BSS05-011").p1.spent
        == 0
    )


def test_091_links_a_surveyor_freely():
    game = Scenario(Side("BSS06-091 2", "BSS05-029", "BSS06-061")).play("end; attack BSS05-029; yes; take")
    assert (game["BSS05-029"].cores, game.p2.life) == (2, 3)


def test_091_gives_no_second_link():
    game = Scenario(Side("BSS06-091 2", "BSS05-029", "BSS06-017", "BSS06-061"))
    game.play("end; attack BSS05-029; choose BSS06-017 effect 2; yes; take")
    assert (game["BSS06-061"].exhausted, game.p2.life) == (False, 3)


def test_092_feasts_after_magic_and_draws_for_the_token():
    game = Scenario(Side("BSS06-092 2", hand=["BSS04-117"])).play(
        "play BSS04-117; yes; play TOKEN-SUPSPRITE-SMALL; yes"
    )
    assert (game["BSS06-092"].cores, len(game.p1.hand)) == (1, 1)


def test_094_makes_the_opponent_discard_after_a_draw():
    game = Scenario(Side(hand=["BSS06-023"]), Side("BSS06-094 1")).play("play BSS06-023")
    assert game.p1.trash == names("Mithril Golem")


def test_096_answers_the_attackers_death():
    game = Scenario(Side("BSS06-096 2", "Toucan"), Side("Brontech", "Dugong")).play(
        "end; attack Toucan; block Brontech"
    )
    assert game["Dugong"].exhausted


def test_098_grows_for_the_first_token_only():
    game = Scenario(Side("BSS06-098", hand=["BSS06-107"] * 2)).play(
        "play BSS06-107 effect 1; play BSS06-107 effect 1"
    )
    assert (game["BSS06-098"].cores, game.p1.field[1:]) == (1, names("TOKEN-SUPSPRITE-MEDIUM"))


def test_101_is_cheaper_at_low_life_and_empties_a_trash():
    game = Scenario(Side("BSS04-113", life=3, hand=["BSS06-101"]), Side("Toucan", trash=["Dugong"]))
    game.play("play BSS06-101; choose Toucan; p1 choose Toucan, Dugong; p2 choose Dugong, Toucan")
    assert (game.p1.spent, game.p2.deck[-2:]) == (3, names("Dugong", "Toucan"))


def test_102_gives_up_a_core_for_two_cards():
    game = Scenario(Side(hand=["BSS06-102"])).play("play BSS06-102 effect 1")
    assert (game.p1.reserve, game.p1.soul, len(game.p1.hand)) == (6, "reserve", 2)


def test_104_drains_one_spirit_for_each_discard():
    game = Scenario(Side(hand=["BSS06-104", "Toucan", "Dugong"]), Side("Toucan 2", "Dugong 2", "Brontech 2"))
    game.play("play BSS06-104; choose Toucan, Dugong; choose Toucan, Brontech")
    assert (game.p1.spent, game.p2.spent, game["Dugong"].cores) == (5, 2, 2)


def test_106_feasts_twice():
    game = Scenario(Side("Mantigore", hand=["BSS06-106"])).play("play BSS06-106")
    assert game.p1.field[1:] == names("TOKEN-SUPSPRITE-MEDIUM")


def test_108_refreshes_every_link_for_the_soul_core():
    game = Scenario(Side("BSS06-003 exhausted", "BSS06-061 exhausted", hand=["BSS06-108"])).play(
        "play BSS06-108 pay reserve=3 soul"
    )
    assert not game["BSS06-003"].exhausted and not game["BSS06-061"].exhausted


def test_109_makes_a_linked_spirit_unblockable():
    game = Scenario(Side("Brontech", "BSS06-061", hand=["BSS06-109"]), Side("Toucan"))
    game.play("end; attack Brontech; yes; play BSS06-109; choose Brontech", until="block").refuses(
        "block Toucan"
    )


def test_115_destroys_a_nexus_dearer_than_the_discard():
    game = Scenario(Side(hand=["BSS06-115", "Toucan"]), Side("BSS04-105", "BSS04-109")).play(
        "play BSS06-115 effect 1; choose Toucan"
    )
    assert game.p2.trash == names("BSS04-109")


def test_116_trades_a_spirit_for_two_supsprites():
    game = Scenario(Side("Axe Angel", hand=["BSS06-116"])).play(
        "play BSS06-116; yes" + "; play TOKEN-SUPSPRITE-SMALL" * 2
    )
    assert (game.p1.field, len(game.p2.trash)) == (names("TOKEN-SUPSPRITE-SMALL") * 2, 5)
