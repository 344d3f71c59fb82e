"""docs/rules.md, section 1: where the casual and tournament rules differ."""

import pytest

from battlespirits import Game, load_deck
from tests.scenario import Scenario, Side, both_rules, names


def drain(*field, rules, **areas):
    """Player 1's Mummirra is about to take the only core of one of these spirits."""
    return Scenario(Side(hand=["Mummirra"]), Side(*field, **areas), rules=rules).play("play Mummirra")


def test_1_casual_is_the_default():
    assert Game.new(load_deck("ST01"), load_deck("ST02"), seed=1).view("table").rules == "casual"
    assert Game.from_position(Scenario().position).view("table").rules == "casual"


@both_rules
def test_1_a_drained_spirit_goes_to_the_trash(rules):
    game = drain("Raineedle", rules=rules, reserve=1)
    assert (game.p2.field, game.p2.trash, game.p2.reserve) == ([], ["Raineedle"], 2)


@both_rules
def test_1_a_card_that_names_draining_sees_it(rules):
    game = Scenario(Side("Smoke Valley", hand=["Mummirra"]), Side("Raineedle"), rules=rules)
    assert len(game.play("play Mummirra").p1.hand) == 1


@pytest.mark.parametrize(("rules", "gained"), [("casual", 0), ("tournament", 2)])
def test_1_a_level_free_effect_sees_draining_only_in_tournament(rules, gained):
    assert drain("Grun", rules=rules, reserve=1).p2.reserve == 2 + gained


@pytest.mark.parametrize(("rules", "drawn"), [("casual", 0), ("tournament", 1)])
def test_1_other_cards_see_draining_only_in_tournament(rules, drawn):
    game = Scenario(Side("Raineedle", "Demo Bones", "Grail lv2"), Side(hand=["Poison Shot"]), rules=rules)
    game.play("end; attack Raineedle; play Poison Shot; choose Demo Bones")
    assert (game.p1.trash, len(game.p1.hand)) == (["Demo Bones"], drawn)


def test_1_draining_wakes_a_burst_only_in_tournament():
    sides = Side(hand=["Mummirra"]), Side("Raineedle", burst="Blitz")
    assert Scenario(*sides, rules="casual").play("play Mummirra").p2.burst == "Blitz"
    assert len(Scenario(*sides, rules="tournament").play("play Mummirra; burst; no").p1.trash) == 5


@both_rules
def test_1_a_drained_spirit_has_no_level_for_its_own_effects(rules):
    game = drain("Bronze Golem", "Colosseum", rules=rules)
    assert (game.p2.trash, game["Colosseum"].cores) == (["Bronze Golem"], 0)


@pytest.mark.parametrize("magic", ["Fire Wall", "Holy Elixir"])
def test_1_a_flash_only_effect_is_usable_in_the_main_step_only_in_casual(magic):
    assert Scenario(Side(hand=[magic]), rules="casual").play(f"play {magic}").p1.trash == [magic]
    game = Scenario(Side(hand=[magic]), rules="tournament").refuses(f"play {magic}", "flash_only")
    assert not any(option.startswith("play") for option in game.options)


@both_rules
def test_1_a_flash_only_effect_is_usable_in_a_flash_window(rules):
    game = Scenario(Side("Raineedle"), Side(hand=["Fire Wall"]), rules=rules)
    assert game.play("end; attack Raineedle; play Fire Wall").p2.trash == ["Fire Wall"]


@both_rules
def test_1_swift_in_the_main_step_is_an_ordinary_summon(rules):
    game = Scenario(Side("Raineedle 4", reserve=0, hand=["Leafwolf"]), rules=rules).play("play Leafwolf")
    assert (game.p1.field, game["Raineedle"].cores) == (names("Raineedle", "Leafwolf"), 1)


def test_1_awaken_in_the_main_step_is_an_ordinary_core_move_only_in_casual():
    side, move = Side("Moonbow", "Raineedle 3"), "awaken Moonbow with Raineedle=2"
    game = Scenario(side, rules="casual").play(move)
    assert (game["Moonbow"].cores, game.asked) == (3, "p1 main")
    Scenario(side, rules="tournament").refuses(move, "not_asked")
