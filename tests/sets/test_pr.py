"""The unusual cards of PR, played. Each test is named by its card's number."""

import pytest

from tests.scenario import Scenario, Side, names


def test_002_draws_when_awaken_empties_a_spirit():
    game = Scenario(Side("PR-002 lv2 soul", "BSS04-012", "Toucan")).play(
        "end; attack BSS04-012; awaken BSS04-012 with p1:Toucan=1; no flash; take"
    )
    assert len(game.p1.hand) == 1


def test_006_survives_battle_and_destruction():
    game = Scenario(Side("Mithril Golem", hand=["BSS05-117"]), Side("PR-006 lv2")).play(
        "play BSS05-117; end; attack Mithril Golem; block PR-006"
    )
    assert game.p2.field == names("PR-006")


def test_006_guards_a_white_nexus_with_the_soul_core():
    game = Scenario(Side(hand=["BSS05-118"]), Side("PR-006 lv2", "BSS04-110 1 soul")).play("play BSS05-118")
    assert game.p2.trash == []


def test_013_destroys_one_of_each_side():
    game = Scenario(Side("Toucan", hand=["PR-013"]), Side("Dugong", "Brontech")).play(
        "play PR-013; p2 choose Dugong; p1 choose Toucan"
    )
    assert game.p1.trash + game.p2.trash == names("Toucan", "Dugong")


def test_014_refreshes_when_the_opponent_gains_life():
    game = Scenario(Side("BSS06-038"), Side("PR-014 lv2 soul exhausted")).play("end; attack BSS06-038; take")
    assert not game["PR-014"].exhausted


def test_016_dies_after_its_attack_and_so_lets_035_attack():
    game = Scenario(Side("PR-016", "PR-035")).play("end").refuses("attack PR-035")
    game.play("attack PR-016; take; attack PR-035; take")
    assert (game.p1.trash, game.p2.life) == (names("PR-016"), 3)


def test_019_keeps_cores_on_other_carapites():
    game = Scenario(Side(hand=["BSS05-120"]), Side("PR-019 4 soul", "Antman Soldier")).play(
        "play BSS05-120; choose p2:PR-019=1"
    )
    assert (game["PR-019"].cores, game["Antman Soldier"].cores) == (3, 1)


def test_020_reaches_level_3_after_two_kills():
    game = Scenario(Side("PR-020", hand=["BSS04-136"]), Side("Toucan", "Dugong", "BSS04-105")).play(
        "play BSS04-136; end; attack PR-020; take"
    )
    assert (game["PR-020"].bp, game.p2.field) == (10000, [])


def test_022_answers_a_summon_from_the_trash():
    game = Scenario(Side("PR-022", hand=["BSS06-036"], trash=["Obero"]), Side("Brontech exhausted"))
    assert game.play("play BSS06-036").p2.field == []


def test_027_pays_the_soul_core_to_refresh():
    game = Scenario(Side("PR-027 exhausted", hand=["BSS04-131"]), Side("Toucan")).play(
        "play BSS04-131 effect 1; yes"
    )
    assert (game["PR-027"].exhausted, game.p1.soul) == (False, "spent")


def test_029_follows_gale_with_another_exhaust():
    game = Scenario(Side("PR-029 lv2"), Side("Toucan", "Dugong", "Brontech"))
    game.play("end; attack PR-029; block Toucan; p2 choose Dugong; p1 choose Brontech")
    assert game["Dugong"].exhausted and game["Brontech"].exhausted


def test_031_draws_when_crush_finds_magic():
    game = Scenario(Side("PR-031 lv2", hand=["Toucan"]), Side(top=["Landmine"] * 2)).play(
        "end; attack PR-031; choose Toucan; take"
    )
    assert game.p1.hand == names("Mithril Golem")


def test_042_gives_golem_tokens_raid():
    game = Scenario(Side("PR-042", "BSS04-105", hand=["BSS04-098"]))
    assert not game.play("play BSS04-098; end; attack TOKEN-GOLEM; yes; take")["TOKEN-GOLEM"].exhausted


def test_045_does_not_duplicate():
    game = Scenario(Side("PR-045", "PR-045", "Raineedle soul"), Side("Toucan", "Dugong"))
    game.play("end; attack Raineedle; yes; choose Toucan", until="block").refuses("block Toucan")
    assert "block p2:ST03-009" in game.options


def test_053_keeps_its_target_exhausted():
    game = Scenario(Side("Mantigore", hand=["PR-053"]), Side("Brontech")).play("play PR-053; end; end")
    assert game["Brontech"].exhausted


def test_055_answers_magic_and_chains():
    game = Scenario(Side("Toucan", hand=["BSS04-133"]), Side("PR-055", "Raineedle")).play(
        "play BSS04-133 effect 1"
    )
    assert (game.p2.reserve, game.p1.field) == (11, [])


def test_057_draws_for_the_next_kill_only():
    game = Scenario(Side(hand=["PR-057", "BSS04-117", "BSS04-117"], reserve=14), Side("Toucan", "Dugong"))
    assert len(game.play("play PR-057; play BSS04-117; choose Toucan; play BSS04-117").p1.hand) == 2


def test_057_counts_a_kill_in_battle():
    game = Scenario(Side(hand=["PR-057"]), Side("Toucan")).play(
        "play PR-057; end; attack PR-057; block Toucan"
    )
    assert len(game.p1.hand) == 2


def test_063_leaves_a_token_for_each_nexus():
    game = Scenario(Side("PR-063 lv2", "BSS04-105", "BSS06-097"), Side("BSS05-061 lv2"))
    game.play("end; attack PR-063; block BSS05-061" + "; play TOKEN-MECHA-LEAF-KINDRED" * 2)
    assert game.p1.field[2:] == names("TOKEN-MECHA-LEAF-KINDRED") * 2


def test_067_is_summoned_when_discarded():
    game = Scenario(Side("BSS05-103", hand=["PR-067"])).play(
        "end; attack BSS05-103; choose PR-067; play PR-067; take"
    )
    assert (game.p1.field[1:], game.p1.spent) == (names("PR-067"), 3)


def test_068_summons_a_link_and_grows_when_linked():
    game = Scenario(Side(hand=["PR-068", "BSS06-061"])).play(
        "play PR-068; play BSS06-061; end; attack PR-068; yes; take"
    )
    assert (len(game.p1.hand), game.p1.spent, game.p2.life) == (1, 6, 3)


def test_069_takes_a_life_for_the_right_discard():
    assert Scenario(Side("PR-069 lv2", top=["Raineedle"])).play("end; attack PR-069; yes; take").p2.life == 3


@pytest.mark.parametrize(("mode", "cores"), [(1, 3), (2, 1)])
def test_070_has_two_modes(mode, cores):
    game = Scenario(Side("PR-070", hand=["Toucan"]), Side("Brontech 4")).play(
        f"end; attack PR-070; yes; choose Toucan; choose {mode}; take"
    )
    assert game["Brontech"].cores == cores


def test_071_counts_itself_in_every_family_and_repeats_after_magic():
    game = Scenario(Side("Toucan", "Dugong", hand=["PR-071", "BSS04-118"], reserve=14), Side("Mithril Golem"))
    assert game.play("play PR-071 with reserve=3; choose Toucan")["Mithril Golem"].bp == 4000
    game.play("end; attack PR-071; play BSS04-118; choose Toucan; choose Dugong; take")
    assert game["Mithril Golem"].bp == 2000


@pytest.mark.parametrize(("fifth", "life"), [("Raineedle", 2), ("Toucan", 4)])
def test_072_has_three_symbols_for_five_different_names(fifth, life):
    game = Scenario(Side("PR-072 lv2", top=["Toucan", "Dugong", "Brontech", "Landmine", fifth]))
    assert game.play("end; attack PR-072; take").p2.life == life


def test_072_puts_the_rest_of_the_trash_under_the_deck():
    game = Scenario(Side("PR-072", trash=["Toucan"]), Side("Mithril Golem")).play(
        "end; attack PR-072; block Mithril Golem"
    )
    assert (game.p1.trash, game.p1.deck[-1:], game.p1.reserve) == (names("PR-072"), names("Toucan"), 14)


def test_073_may_go_home_after_its_battle():
    assert Scenario(Side("PR-073 lv2")).play("end; attack PR-073; take; yes").p1.hand == names("PR-073")


def test_074_discards_the_exhausted_cost_and_refreshes_for_magic():
    game = Scenario(Side("PR-074", "BSS04-109"), Side(top=["Landmine"])).play("end; attack PR-074; yes; take")
    assert (len(game.p2.trash), game["PR-074"].exhausted) == (4, False)
