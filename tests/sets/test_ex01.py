"""The unusual cards of EX01, played. Expected values come from the printed cards."""

import pytest

from tests.scenario import Scenario, Side

SMAGG = "Jewel Dragon Smagg"


def test_smagg_pays_one_reduction_of_any_colour():
    assert Scenario(Side(SMAGG, hand=["Brontech"])).play("play Brontech").p1.spent == 4


def test_smagg_sets_off_no_burst_when_its_condition_fails():
    game = Scenario(Side(hand=[SMAGG]), Side(burst="Starblessed Draw")).play(f"play {SMAGG}", until="choice")
    assert (game.asked, game.p1.hand) == ("p1 main", [])


@pytest.mark.parametrize(("third", "drawn"), [(SMAGG, 1), ("Raineedle", 0)])
def test_diamond_radiance_draws_with_three_white_symbols(third, drawn):
    game = Scenario(Side("Brontech", "Diamond Sanctuary", third, hand=["Diamond Radiance"]))
    assert len(game.play("play Diamond Radiance; choose Brontech").p1.hand) == drawn
