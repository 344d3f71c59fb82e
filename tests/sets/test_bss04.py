"""The unusual cards of BSS04, played. Each test is named by its card's number."""

import pytest

from tests.scenario import Scenario, Side, names


def test_001_ascended_from_cost_6_destroys_single_symbols_on_both_sides_and_draws():
    game = Scenario(
        Side("Mithril Golem", "Toucan", hand=["BSS04-001"], reserve=12), Side("Brontech", "BSS04-001")
    )
    game.play("play BSS04-001 ascend Mithril Golem")
    assert game.p1.field == game.p2.field == names("BSS04-001")
    assert len(game.p1.hand) == 2


def test_001_ascended_from_cost_5_does_nothing():
    game = Scenario(Side("Brontech", hand=["BSS04-001"], reserve=12), Side("Toucan")).play("play BSS04-001")
    assert game.p2.field == names("Toucan")


@pytest.mark.parametrize(("life", "paid"), [(3, 3), (4, 8)])
def test_002_has_every_reduction_at_low_life(life, paid):
    assert Scenario(Side(hand=["BSS04-002"], life=life)).play("play BSS04-002").p1.spent == paid


@pytest.mark.parametrize(("attacker", "cores"), [("BSS04-006", 3), ("Brontech", 4)])
def test_004_silences_the_blocker_of_an_ancient_dragon(attacker, cores):
    game = Scenario(Side("BSS04-004 lv2", attacker), Side("BSS06-055 lv2"))
    game.play(f"end; attack {attacker}; block BSS06-055")
    assert game["BSS06-055"].cores == cores


def test_005_makes_only_the_next_red_ascend_cost_your_life():
    game = Scenario(Side("Brontech", hand=["BSS04-005", "BSS04-009", "BSS04-009"], life=2, reserve=20))
    game.play("play BSS04-005 pay reserve=5 soul; play BSS04-009 ascend Brontech")
    assert game.p1.spent == 6 + 1
    game.play("play BSS04-009 ascend BSS04-005")
    assert game.p1.spent == 7 + 3


def test_007_keeps_exhausted_spirits_from_being_returned():
    game = Scenario(Side(hand=["BSS04-131"]), Side("BSS04-007 exhausted")).play("play BSS04-131 effect 1")
    assert game.p2.field == names("BSS04-007")


def test_018_takes_a_core_from_spirits_and_nexuses_when_020_counts_as_cost_6():
    game = Scenario(Side("BSS04-020", hand=["BSS04-018"]), Side("Brontech 2", "BSS04-105 2")).play(
        "play BSS04-018"
    )
    assert (game["Brontech"].cores, game["BSS04-105"].cores, game.p2.spent) == (1, 1, 2)


def test_018_summons_025_which_costs_5_in_the_trash():
    game = Scenario(Side("BSS04-018 lv2", trash=["BSS04-025"]), Side("Brontech 3 exhausted"))
    game.play("end; attack BSS04-018; play BSS04-025; take")
    assert (game.p1.spent, game["Brontech"].cores) == (0, 1)


def test_019_summons_020_exhausted_from_the_trash():
    game = Scenario(Side(hand=["BSS04-019"], trash=["BSS04-020"]), Side("Brontech 3"))
    game.play("play BSS04-019; yes; play BSS04-020")
    assert game["BSS04-020"].exhausted
    assert (game.p1.soul, game["Brontech"].cores) == ("spent", 1)


def test_025_takes_a_core_from_the_blocker_for_each_attacking_symbol():
    game = Scenario(Side("BSS04-025 lv2", "BSS04-001"), Side("Brontech 6"))
    game.play("end; attack BSS04-001; block Brontech")
    assert game["Brontech"].cores == 4


def test_035_counts_yellow_symbols_and_blesses_spirits_that_cost_your_life():
    game = Scenario(
        Side("BSS04-037", "Brontech", hand=["BSS04-035"], reserve=12), Side("Toucan", "Dugong", "Mantigore")
    )
    game.play("play BSS04-035 with reserve=3", until="targets").refuses("choose Toucan, Dugong, Mantigore")
    game.play("choose Toucan, Dugong; end; attack Brontech; take")
    assert (game.p2.field, game.p1.life) == (names("Mantigore"), 6)


def test_036_forbids_blocking():
    game = Scenario(Side("BSS04-036 lv2"), Side("Toucan")).play("end; attack BSS04-036", until="block")
    assert game.options == ["take"]


def test_039_draws_two_when_used_for_ascend():
    assert len(Scenario(Side("BSS04-039", hand=["BSS04-041"])).play("play BSS04-041").p1.hand) == 2


def test_043_pays_for_a_revealed_spirit_after_the_first_magic():
    game = Scenario(Side("BSS04-043", hand=["BSS04-118"] * 2, top=["BSS04-066"], reserve=12))
    game.play(
        "end; attack BSS04-043; play BSS04-118; yes; play BSS04-066; play BSS04-118; choose BSS04-066; take"
    )
    assert (game.p1.field, game.p1.spent) == (names("BSS04-043", "BSS04-066"), 8)
    assert len(game.p1.trash) == 5


def test_044_gives_luster_to_cheap_spirits_at_the_start_of_the_turn():
    game = Scenario(Side(), Side("BSS04-044", "Raineedle", hand=["BSS04-117"]))
    game.play("end; end; end; attack Raineedle; play BSS04-117; take")
    assert game.p2.hand == names("Mithril Golem", "BSS04-117")


def test_045_refreshes_cost_2_on_both_sides():
    game = Scenario(Side("Antman Soldier"), Side("BSS04-045", "Axe Angel exhausted"))
    game.play("end; attack Antman Soldier; block BSS04-045")
    assert not game["Antman Soldier"].exhausted and not game["Axe Angel"].exhausted


@pytest.mark.parametrize(("top", "hand", "cores"), [("Toucan", 1, 1), ("Landmine", 0, 2)])
def test_051_reads_the_discarded_card(top, hand, cores):
    game = Scenario(Side(hand=["BSS04-051"]), Side(top=[top])).play("play BSS04-051")
    assert (len(game.p1.hand), game["BSS04-051"].cores) == (hand, cores)


@pytest.mark.parametrize(("attack", "cores"), [("", 5), ("attack Toucan; take;", 4)])
def test_052_grows_after_a_turn_without_loss(attack, cores):
    game = Scenario(Side("Toucan"), Side("BSS04-052 lv2")).play(f"end; {attack} end")
    assert game["BSS04-052"].cores == cores


def test_053_used_for_ascend_lets_block_effects_work_on_attack():
    game = Scenario(Side("BSS04-053", "PR-061", hand=["BSS04-063"]), Side("Toucan"))
    game.play("play BSS04-063 ascend BSS04-053; end; attack PR-061; take")
    assert game.p2.trash == names("Toucan")


def test_055_gives_armor_after_a_return():
    game = Scenario(Side("BSS04-055 lv3"), Side("Toucan", hand=["BSS04-132", "BSS04-122"]))
    game.play("end; attack BSS04-055; play BSS04-122; no flash; take")
    assert (game["BSS04-055"].cores, game.p2.field) == (4, [])


def test_056_puts_its_blocker_under_the_deck():
    game = Scenario(Side("BSS04-056"), Side("Brontech")).play("end; attack BSS04-056; block Brontech")
    assert (game.p2.deck[-1:], game.p2.life) == (names("Brontech"), 5)


def test_062_cannot_be_blocked_by_the_colours_of_each_attackers_own_armor():
    game = Scenario(Side("BSS04-062 lv2", "BSS04-058 soul"), Side("Toucan", "Mantigore"))
    game.play("end; attack BSS04-062", until="block").refuses("block Mantigore")
    assert "block p2:ST05-003" in game.options
    game.play("take; attack BSS04-058", until="block").refuses("block Toucan")
    assert "block p2:ST06-009" in game.options


@pytest.mark.parametrize(("held", "hand"), [("Toucan", 3), ("Brontech", 0)])
def test_069_refills_the_hand_only_for_a_preybird(held, hand):
    game = Scenario(Side("BSS04-069 lv2", hand=[held]), Side(hand=["Brontech"] * 3))
    assert len(game.play("end; attack BSS04-069; yes; take").p1.hand) == hand


def test_071_counts_as_cost_7_for_the_ascend_of_069():
    game = Scenario(Side("BSS04-071", hand=["BSS04-069"]), Side("Toucan")).play("play BSS04-069")
    assert game["Toucan"].exhausted


def test_076_may_put_its_core_on_a_cheap_nexus():
    game = Scenario(Side("BSS04-076", "BSS04-105", "BSS04-109", "Toucan")).play("end; attack BSS04-076; take")
    assert game["BSS04-105"].cores == 1


@pytest.mark.parametrize(("blocker", "exhausted"), [("Toucan", False), ("Brontech", None)])
def test_078_refreshes_only_with_higher_bp(blocker, exhausted):
    game = Scenario(Side("BSS04-078"), Side(blocker)).play(f"end; attack BSS04-078; block {blocker}")
    assert (game["BSS04-078"].exhausted if game.p1.field else None) is exhausted


def test_086_discards_the_cost_of_the_opponents_choice():
    game = Scenario(Side("BSS04-086"), Side("Toucan", "Brontech")).play(
        "end; attack BSS04-086; p2 choose Brontech; take"
    )
    assert (len(game.p2.deck), game.p2.field) == (15, names("Toucan"))


def test_087_destroys_a_nexus_to_refresh_in_a_flash_window():
    game = Scenario(Side("Brontech"), Side("BSS04-087 exhausted", "BSS04-105"))
    game.play("end; attack Brontech; use BSS04-087; block BSS04-087")
    assert (game.p1.trash, game.p2.trash) == (names("Brontech"), names("BSS04-105"))


def test_088_places_a_blue_nexus_when_used_for_ascend():
    game = Scenario(Side("BSS04-088", hand=["BSS04-093"], trash=["BSS06-097"])).play(
        "play BSS04-093; play BSS06-097"
    )
    assert (game.p1.field, game.p1.spent) == (names("BSS04-093", "BSS06-097"), 5)


@pytest.mark.parametrize(("nexus", "exhausted"), [([], True), (["BSS04-105"], False)])
def test_090_always_resolves_and_exhausts_itself_without_a_nexus(nexus, exhausted):
    game = Scenario(Side(*nexus, hand=["BSS04-090"]), Side(burst="L01-010")).play("play BSS04-090; p2 pass")
    assert game["BSS04-090"].exhausted is exhausted


def test_098_gives_up_a_nexus_to_come_back_with_a_golem():
    game = Scenario(Side("Mithril Golem lv2"), Side("BSS04-098 lv2", "BSS04-105"))
    game.play("end; attack Mithril Golem; block BSS04-098; yes; play BSS04-098; play TOKEN-GOLEM")
    assert (game.p2.field, game.p2.spent) == (names("BSS04-098", "TOKEN-GOLEM"), 0)


def test_102_places_a_revealed_nexus_and_discards_the_rest():
    game = Scenario(Side(hand=["BSS04-102"], top=["Toucan", "BSS04-109"])).play(
        "play BSS04-102; play BSS04-109"
    )
    assert (game.p1.field[1:], len(game.p1.trash), game.p1.spent) == (names("BSS04-109"), 4, 4)


@pytest.mark.parametrize(("blocker", "exhausted"), [("Mithril Golem", False), ("BSS05-061", True)])
def test_104_refreshes_an_ancient_dragon_that_leads_by_5000(blocker, exhausted):
    game = Scenario(Side("BSS04-104 2", "BSS04-006 lv3"), Side(blocker))
    assert game.play(f"end; attack BSS04-006; block {blocker}")["BSS04-006"].exhausted is exhausted


def test_106_grows_with_the_opponents_cores_from_the_void():
    game = Scenario(Side("BSS05-072 lv2"), Side("BSS04-106")).play("end; attack BSS05-072; take")
    assert game["BSS04-106"].cores == 1


def test_107_takes_a_core_from_the_cheap_attacker():
    game = Scenario(Side("Toucan 2"), Side("BSS04-107")).play("end; attack Toucan; take")
    assert game["Toucan"].cores == 1


def test_108_grows_once_for_a_crush():
    game = Scenario(Side("BSS04-097"), Side("BSS04-108 2")).play("end; attack BSS04-097; take")
    assert game["BSS04-108"].cores == 3


def test_111_pays_its_own_cores_to_refresh():
    game = Scenario(Side("BSS04-111 3", "BSS04-063")).play("end; attack BSS04-063; take; yes")
    assert (game["BSS04-063"].exhausted, game["BSS04-111"].cores, game.p1.spent) == (False, 0, 3)


def test_112_summons_swift_in_the_opponents_end_step():
    game = Scenario(Side(), Side("BSS04-112", hand=["BSS04-082"])).play("end; end; play BSS04-082")
    assert game.p2.field[1:] == names("BSS04-082")


def test_113_takes_a_life_when_ascend_has_higher_bp():
    game = Scenario(Side("BSS04-113 2", "BSS04-063"), Side("Toucan")).play(
        "end; attack BSS04-063; block Toucan"
    )
    assert game.p2.life == 4


def test_114_is_exhausted_in_place_of_ascend():
    game = Scenario(Side("BSS04-114 2", hand=["BSS04-086"])).play("play BSS04-086")
    assert (game["BSS04-114"].exhausted, game["BSS04-114"].cores) == (True, 3)


def test_115_sees_an_aberration_destroy_by_effect():
    game = Scenario(Side("BSS04-115 2", hand=["BSS04-089"]), Side("Raineedle", "Axe Angel")).play(
        "play BSS04-089"
    )
    assert len(game.p2.deck) == 17


@pytest.mark.parametrize(("mine", "left"), [([], 2), (["Dugong"], 0)])
def test_120_needs_a_spirit_of_your_own(mine, left):
    game = Scenario(Side("Toucan", "Brontech"), Side(*mine, hand=["BSS04-120"]))
    assert len(game.play("end; attack Toucan; play BSS04-120" + ("" if mine else "; take")).p1.field) == left


def test_124_costs_4_in_the_main_step():
    game = Scenario(Side(hand=["BSS04-124"], top=["Axe Angel"])).play("play BSS04-124 effect 1")
    assert (game.p1.spent, game.p1.hand, len(game.p1.trash)) == (4, names("Axe Angel"), 4)


def test_128_leaves_the_last_life_against_cheap_spirits_but_not_tokens():
    game = Scenario(Side(hand=["BSS05-070"]), Side(life=1, hand=["BSS04-128"]))
    game.play("play BSS05-070; end; attack TOKEN-ANTMAN; play BSS04-128; take")
    assert game.result[0] == 1
    game = Scenario(Side("Toucan"), Side(life=1, hand=["BSS04-128"]))
    assert game.play("end; attack Toucan; play BSS04-128; take").p2.life == 1


def test_130_refreshes_at_the_end_of_the_turn():
    game = Scenario(Side("Toucan", hand=["BSS04-130"])).play(
        "play BSS04-130 effect 1; end; attack Toucan; take"
    )
    assert game["Toucan"].exhausted
    assert not game.play("end")["Toucan"].exhausted


def test_136_spares_tokens_and_counts_both_sides():
    game = Scenario(Side("Raineedle", hand=["BSS05-070", "BSS04-136"], reserve=14), Side("Dugong"))
    game.play("play BSS05-070; play BSS04-136")
    assert (game.p1.field, game.p2.field) == (names("BSS05-070", "TOKEN-ANTMAN"), [])
    assert game.p1.reserve == 14 - 7 - 5 + 1 + 1
