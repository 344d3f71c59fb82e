"""The unusual cards of L01, played. Each test is named by its card's number."""

import pytest

from tests.scenario import Scenario, Side, names


def test_001_returns_one_spirit_of_each_colour_but_red():
    five = ["Demo Bones", "Axe Angel", "Dugong", "Toucan", "Mantigore"]
    game = Scenario(Side(hand=["L01-001"], trash=[*five, "Raineedle"])).play("play L01-001")
    assert game.p1.hand == names(*five)


def test_001_destroys_one_for_each_colour_of_symbol():
    game = Scenario(Side("L01-001 lv3", "Raineedle", "Brontech"), Side("Toucan", "Dugong", "Mantigore"))
    assert game.play("end; attack L01-001; choose Toucan, Dugong; take").p2.field == names("Mantigore")


@pytest.mark.parametrize(("field", "life"), [([], 3), (["BSS04-109"], 4)])
def test_002_punishes_a_burst_of_a_foreign_colour(field, life):
    game = Scenario(Side("L01-002 lv3"), Side(*field, burst="BSS04-125")).play(
        "end; attack L01-002; take; burst; no"
    )
    assert game.p2.life == life


def test_003_destroys_what_004_made_a_voidlord():
    game = Scenario(Side(hand=["L01-004", "L01-003"], reserve=12), Side("Brontech")).play(
        "play L01-004; yes; play L01-003"
    )
    assert game.p2.field == []


def test_003_attacks_an_exhausted_spirit():
    game = Scenario(Side("L01-003 lv2"), Side("Brontech exhausted")).play("end; attack L01-003; yes")
    assert (game.p2.field, game.p2.life) == ([], 5)


def test_006_returns_from_the_trash_for_the_soul_core():
    game = Scenario(Side(hand=["Toucan"]), Side(trash=["L01-006"])).play("end; end; yes")
    assert game.p2.hand[:1] == names("L01-006")


def test_008_refreshes_the_winner_over_a_weak_spirit():
    game = Scenario(Side("L01-008 2", "Brontech"), Side("Toucan")).play(
        "end; attack Brontech; block Toucan; yes"
    )
    assert not game["Brontech"].exhausted


def test_010_compares_costs_in_one_battle():
    game = Scenario(Side("Toucan", "Dugong", hand=["L01-010"]), Side("Brontech", "Mithril Golem"))
    game.play("end; attack Toucan; play L01-010; block Brontech; attack Dugong; block Mithril Golem")
    assert (game.p1.field, game.p2.field) == (names("Toucan"), names("Mithril Golem"))


def test_010_as_a_burst_stops_cheap_spirits():
    game = Scenario(Side("Raineedle", hand=["BSS06-023"]), Side(burst="L01-010")).play(
        "play BSS06-023; burst; no; end"
    )
    assert game.refuses("attack Raineedle").play("attack BSS06-023; take").p2.life == 4


def test_010_is_spent_by_an_unblocked_battle():
    game = Scenario(Side("Toucan", "Dugong", hand=["L01-010"]), Side("Brontech"))
    game.play("end; attack Toucan; play L01-010; take; attack Dugong; block Brontech")
    assert game.p2.field == names("Brontech")
