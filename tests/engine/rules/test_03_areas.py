"""docs/rules.md, section 3: areas, cores and levels."""

import pytest

from tests.scenario import FILLER, Scenario, Side, names


def test_3_1_decks_are_hidden_from_both_and_hands_and_bursts_from_the_opponent():
    side = Side(
        "Raineedle", hand=["Boar"], deck=["Landmine"] * 2, trash=["Blitz"], burst="Fire Wall", spent=2
    )
    game = Scenario(side).game
    own, other = game.view(1).to_dict()["p1"], game.view(2).to_dict()["p1"]
    assert (own["deck"], own["hand"], own["burst"]) == (["?", "?"], ["ST01-008"], "ST01-016")
    assert other == own | {"hand": ["?"], "burst": "?"} == game.view("table").to_dict()["p1"]
    assert (other["trash"], other["spent"], other["field"][0]["card"]) == (["ST06-015"], 2, "ST01-004")


def test_3_2_cores_pass_from_life_to_reserve_to_field_and_trash():
    game = Scenario(Side(reserve=3, hand=["Raineedle"]), Side(reserve=1))
    game.play("play Raineedle; end; attack Raineedle; take")
    assert (game.p1.reserve, game.p1.spent, game["Raineedle"].cores) == (1, 1, 1)
    assert (game.p2.life, game.p2.reserve) == (4, 2)


def test_3_2_the_void_never_runs_out():
    game = Scenario(Side(), Side(reserve=900)).play("end; end")
    assert game.p2.reserve == 901


def test_3_3_the_soul_core_counts_towards_a_level_and_pays_a_cost():
    game = Scenario(Side("Raineedle", reserve=1, hand=["Demo Bones"])).play("move soul to Raineedle")
    assert game["Raineedle"].level == 2
    game.play("play Demo Bones pay soul with Raineedle=1")
    assert (game.p1.soul, game.p1.spent) == ("spent", 1)


def test_3_3_the_soul_core_counts_as_a_spirits_one_core():
    game = Scenario(Side("Segro soul"), Side("Raineedle soul")).play("end; attack Segro", until="block")
    game.refuses("block Raineedle", "unblockable")


@pytest.mark.parametrize("where", ["life", "void"])
def test_3_3_the_soul_core_cannot_be_moved_to_life_or_the_void(where):
    Scenario().refuses(f"move soul to {where}", "unknown_word")


@pytest.mark.parametrize("field", ["Raineedle 2", "Raineedle 2 soul"], ids=["from reserve", "from field"])
def test_3_3_paying_a_soul_core_moves_it_to_the_trash(field):
    game = Scenario(Side(hand=["Charged Draw"]), Side("Castle", field)).play(
        "play Charged Draw effect 1; yes"
    )
    assert (game.p2.soul, game.p2.spent, game.p2.reserve + game["Raineedle"].cores) == ("spent", 1, 11)


def test_3_3_a_spent_soul_core_cannot_be_paid():
    game = Scenario(Side(hand=["Charged Draw"]), Side("Castle", soul="spent"))
    assert game.play("play Charged Draw effect 1").p2.hand == []


@pytest.mark.parametrize(("choice", "soul"), [("soul", "reserve"), ("Raineedle=1", "p2:ST01-004")])
def test_3_4_the_owner_picks_which_core_an_effect_removes(choice, soul):
    game = Scenario(Side(hand=["Mummirra"]), Side("Raineedle 2 soul", reserve=0))
    game.play(f"play Mummirra; p2 choose {choice}")
    assert (game.p2.soul, game.p2.reserve, game["Raineedle"].cores) == (soul, 1, 1)


@pytest.mark.parametrize(
    ("cores", "level", "bp"),
    [(1, 1, 3000), (3, 1, 3000), (4, 2, 6000), (6, 2, 6000), (7, 3, 8000), (20, 3, 8000)],
)
def test_3_5_the_level_is_the_highest_that_the_cores_meet(cores, level, bp):
    spirit = Scenario(Side(f"Moonbow {cores}"))["Moonbow"]
    assert (spirit.level, spirit.bp) == (level, bp)


@pytest.mark.parametrize(("level", "gained"), [(1, 0), (2, 1)])
def test_3_5_the_level_sets_which_effects_are_active(level, gained):
    assert Scenario(Side(f"Aldeed lv{level}")).play("end; attack Aldeed").p1.reserve == 10 + gained


def test_3_6_a_card_that_changes_area_is_new_and_its_cores_go_to_the_reserve():
    game = Scenario(
        Side("Raineedle", "Leafwolf 3 soul exhausted", hand=["Landmine"], reserve=9),
        Side(hand=["Dream Bomb"]),
    )
    game.play("play Landmine; choose Leafwolf")
    assert (game["Leafwolf"].bp, game.p1.reserve) == (4000, 7)
    game.play("end; attack Raineedle; play Dream Bomb; choose Leafwolf", until="p1 flash")
    assert (game.p1.reserve, game.p1.soul) == (10, "reserve")
    game.play("play Leafwolf")
    assert (game["Leafwolf"].bp, game["Leafwolf"].exhausted, game["Leafwolf"].cores) == (2000, False, 1)


def test_3_7_there_is_no_hand_limit():
    assert len(Scenario(Side(hand=[FILLER] * 30)).play("end; end; end; end").p1.hand) == 31


def test_3_7_there_is_no_field_limit():
    assert len(Scenario(Side(*["Raineedle"] * 30, hand=["Raineedle"])).play("play Raineedle").p1.field) == 31


def test_3_7_a_spirit_may_attack_in_the_turn_it_arrives():
    assert Scenario(Side(hand=["Raineedle"])).play("play Raineedle; end; attack Raineedle").p2.life == 4


def test_3_8_an_exhausted_card_keeps_its_effects():
    game = Scenario(Side("Raineedle", "Battlefield lv2 exhausted")).play("end; attack Raineedle")
    assert (game["Raineedle"].bp, game.p1.hand) == (2000, names(FILLER))


def test_3_8_an_exhausted_card_may_be_selected_to_be_exhausted():
    game = Scenario(Side(hand=["Needle Shot"]), Side("Raineedle exhausted", "Demo Bones"))
    assert not game.play("play Needle Shot; choose Raineedle")["Demo Bones"].exhausted


def test_3_8_an_exhausted_card_cannot_pay_an_exhaust_cost():
    game = Scenario(Side("Fort Golem lv2", "Colosseum exhausted"), Side("Raineedle"))
    assert game.play("end; attack Fort Golem; take").p2.field == ["Raineedle"]
