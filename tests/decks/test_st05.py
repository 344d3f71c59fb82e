"""Verdant Wings. Swift and the plain BP boost are in test_shared_effects.py."""

import pytest

from tests.decks.bursts import after_a_summon_effect, after_losing_a_spirit
from tests.scenario import FILLER, Scenario, Side, both_rules


def battle(spirit, foe, active):
    """Player 1's spirit meets the foe, as the attacker if player 1 is `active` and else as the blocker."""
    attacker, blocker = (spirit, foe) if active == 1 else (foe, spirit)
    return f"end; attack {attacker}; block {blocker}"


either_turn = pytest.mark.parametrize("active", [1, 2])


@either_turn
@pytest.mark.parametrize("winner", ["Phoenix", "Leafwolf"])
def test_phoenix_exhausts_a_spirit_when_it_or_a_swift_friend_wins_a_comparison(winner, active):
    game = Scenario(Side("Phoenix", "Leafwolf"), Side("Raineedle", "Dugong", "Brontech"), active=active)
    game.play(f"{battle(winner, 'Raineedle', active)}; p1 choose Dugong")
    assert (game["Dugong"].exhausted, game["Brontech"].exhausted) == (True, False)


@pytest.mark.parametrize(("spirit", "foe"), [("Toucan", "Raineedle"), ("Leafwolf", "Brontech")])
def test_phoenix_exhausts_nothing_for_a_plain_winner_or_a_swift_loser(spirit, foe):
    game = Scenario(Side("Phoenix", spirit), Side(foe, "Dugong")).play(battle(spirit, foe, 1))
    assert not game["Dugong"].exhausted


def test_phoenix_exhausts_nothing_when_an_opposing_swift_spirit_wins():
    game = Scenario(Side("Phoenix", "Raineedle"), Side("Leafwolf", "Dugong"))
    game.play(battle("Raineedle", "Leafwolf", 1))
    assert not game["Dugong"].exhausted and not game["Phoenix"].exhausted


def test_phoenix_attacks_and_exhausts_the_would_be_blocker():
    game = Scenario(Side("Phoenix lv2"), Side("Brontech")).play("end; attack Phoenix")
    assert (game["Brontech"].exhausted, game.p2.life) == (True, 4)


def test_phoenix_exhausts_nothing_by_attacking_at_level_1():
    game = Scenario(Side("Phoenix 2"), Side("Brontech")).play("end; attack Phoenix; take")
    assert not game["Brontech"].exhausted


@pytest.mark.parametrize(("target", "exhausted"), [("Brontech", True), ("Dugong", False)])
def test_aldeed_arrives_and_exhausts_a_spirit_which_may_be_exhausted_already(target, exhausted):
    game = Scenario(Side(hand=["Aldeed"]), Side("Brontech", "Dugong exhausted"))
    assert game.play(f"play Aldeed; choose {target}")["Brontech"].exhausted == exhausted


def test_aldeed_exhausts_no_nexus_and_no_friend():
    game = Scenario(Side(hand=["Aldeed"]), Side("Altar")).play("play Aldeed")
    assert not game["Altar"].exhausted and not game["Aldeed"].exhausted


def test_aldeed_attacks_at_level_2_for_a_new_core_in_the_reserve():
    game = Scenario(Side("Aldeed lv2")).play("end; attack Aldeed")
    assert (game.p1.reserve, game["Aldeed"].cores) == (11, 3)


def test_aldeed_gains_no_core_at_level_1():
    assert Scenario(Side("Aldeed 2")).play("end; attack Aldeed").p1.reserve == 10


@pytest.mark.parametrize("level", [1, 2])
def test_branboar_gains_2000_bp_for_the_turn_with_each_summon_in_its_owners_attack_step(level):
    game = Scenario(Side(f"Branboar lv{level}", hand=["Leafwolf", "Minoba"]))
    game.play("end; attack Branboar; play Leafwolf; play Minoba")
    printed = {1: 5000, 2: 9000}[level]
    assert (game["Branboar"].bp, game["Leafwolf"].bp) == (printed + 4000, 2000)
    assert game.play("end")["Branboar"].bp == printed


def test_branboar_gains_nothing_in_the_main_step_or_in_the_opponents_turn_or_from_their_summons():
    game = Scenario(Side("Branboar", hand=["Leafwolf"]), Side("Branboar", hand=["Minoba"]))
    game.play("play Leafwolf; end; attack Branboar; play Minoba; take")
    assert game["p1:Branboar"].bp == game["p2:Branboar"].bp == 5000


@either_turn
def test_branboar_at_level_2_refreshes_when_it_wins_a_comparison(active):
    game = Scenario(Side("Branboar lv2"), Side("Brontech"), active=active)
    assert not game.play(battle("Branboar", "Brontech", active))["Branboar"].exhausted


def test_branboars_level_counts_at_the_comparison_and_not_at_the_attack():
    mine = Side("Branboar", "Altar", "Antman 3 soul")
    game = Scenario(mine, Side("Raineedle", hand=["Flood Stream"]))
    game.play("end; attack Branboar; no flash; block Raineedle; play Flood Stream; choose Antman")
    assert not game["Branboar"].exhausted


def test_branboar_that_drops_to_level_1_before_the_comparison_stays_exhausted():
    game = Scenario(Side("Branboar lv2"), Side("Raineedle", hand=["Poison Shot"]))
    game.play("end; attack Branboar; no flash; block Raineedle; play Poison Shot; choose Branboar")
    assert (game.p2.field, game["Branboar"].exhausted) == ([], True)


def test_branboar_stays_exhausted_when_magic_or_another_spirit_does_the_destroying():
    game = Scenario(Side("Branboar lv2", "Toucan", hand=["Drowsy Fumes"]), Side("Raineedle", "Demo Bones"))
    game.play("end; attack Branboar; no flash; block Raineedle; play Drowsy Fumes; choose Raineedle")
    game.play("attack Toucan; block Demo Bones")
    assert (game.p2.field, game["Branboar"].exhausted) == ([], True)


@either_turn
def test_grun_destroyed_in_battle_leaves_two_new_cores(active):
    game = Scenario(Side("Grun"), Side("Brontech"), active=active).play(battle("Grun", "Brontech", active))
    assert game.p1.reserve == 10 + 1 + 2


def test_grun_destroyed_by_magic_leaves_two_new_cores():
    game = Scenario(Side(hand=["Flood Stream"]), Side("Grun")).play("play Flood Stream; choose Grun")
    assert game.p2.reserve == 10 + 1 + 2


@pytest.mark.parametrize(("rules", "gained"), [("casual", 0), ("tournament", 2)])
def test_grun_drained_by_the_opponent_counts_as_destroyed_only_in_tournament(rules, gained):
    game = Scenario(Side(hand=["Mummirra"]), Side("Grun"), rules=rules).play("play Mummirra")
    assert game.p2.reserve == 10 + 1 + gained


@both_rules
@pytest.mark.parametrize("script", ["move Grun=1 to reserve", "play Poison Shot"])
def test_grun_emptied_by_its_owner_leaves_nothing_new(script, rules):
    game = Scenario(Side("Grun", hand=["Poison Shot"]), rules=rules).play(script)
    assert (game.p1.field, game.p1.reserve + game.p1.spent) == ([], 11)


def test_grun_gives_up_two_cores_after_its_attack_to_raise_a_friend():
    game = Scenario(Side("Grun lv2", "Toucan"), Side("Dugong")).play(
        "end; attack Grun; take; yes; choose Toucan"
    )
    assert (game["Grun"].cores, game.p1.reserve, game["Toucan"].bp) == (1, 12, 6000)
    assert game.play("end")["Toucan"].bp == 3000


@pytest.mark.parametrize(
    ("grun", "active", "script"),
    [
        ("Grun 2", 1, "end; attack Grun; take"),
        ("Grun lv2", 1, "end; attack Grun; take; no"),
        ("Grun lv2", 1, "end; attack Toucan; take"),
        ("Grun lv2", 1, battle("Grun", "Mithril Golem", 1)),
        ("Grun lv3", 2, battle("Grun", "Mithril Golem", 2)),
    ],
    ids=["level 1", "declined", "another attacker", "it fell", "blocking"],
)
def test_grun_otherwise_raises_nothing(grun, active, script):
    game = Scenario(Side(grun, "Toucan"), Side("Mithril Golem"), active=active).play(script)
    assert game["Toucan"].bp == 3000


@pytest.mark.parametrize("level", [1, 2])
def test_caprihorn_with_the_soul_core_recovers_a_spent_core_as_the_opponents_attack_step_starts(level):
    game = Scenario(Side(f"Caprihorn lv{level} soul", spent=3), active=2).play("end")
    assert (game.p1.reserve, game.p1.spent) == (11, 2)


@pytest.mark.parametrize(
    ("caprihorn", "active", "spent"),
    [("Caprihorn", 2, 3), ("Caprihorn soul", 1, 3), ("Caprihorn soul", 2, 0)],
)
def test_caprihorn_needs_the_soul_core_the_opponents_turn_and_a_spent_core(caprihorn, active, spent):
    assert Scenario(Side(caprihorn, spent=spent), active=active).play("end").p1.reserve == 10


def test_matangole_arrives_and_exhausts_itself_for_a_new_core():
    game = Scenario(Side(hand=["Matangole"])).play("play Matangole; yes")
    assert (game["Matangole"].cores, game["Matangole"].exhausted, game.p1.reserve) == (2, True, 6)


def test_matangole_may_stay_refreshed_instead():
    game = Scenario(Side(hand=["Matangole"])).play("play Matangole; no")
    assert (game["Matangole"].cores, game["Matangole"].exhausted) == (1, False)


def test_city_raises_the_first_attacker_of_any_colour_by_the_green_spirits_counted_afresh():
    game = Scenario(
        Side("Stump City", "Dugong", "Toucan", "Antman exhausted", hand=["Leafwolf"]), Side("Grun")
    )
    assert game.play("end; attack Dugong", until="flash")["Dugong"].bp == 5000
    assert game.play("play Leafwolf", until="block")["Dugong"].bp == 6000
    assert game["Toucan"].bp == 3000


def test_city_works_again_in_its_owners_next_turn():
    game = Scenario(Side("Stump City", "Toucan")).play("end; attack Toucan; end; end; end")
    assert game.play("end; attack Toucan", until="block")["Toucan"].bp == 4000


def test_city_raises_no_second_attacker_and_no_opposing_one():
    game = Scenario(Side("Stump City", "Toucan", "Antman"), Side("Porcu-Pine"))
    assert game.play("end; attack Toucan; take; attack Antman", until="block")["Antman"].bp == 3000
    assert game.play("take; end; end; attack Porcu-Pine", until="block")["Porcu-Pine"].bp == 5000


def test_city_draws_for_each_life_lost_to_an_attack():
    game = Scenario(Side("Raineedle", "Dugong"), Side("Stump City lv2"))
    assert game.play("end; attack Raineedle; attack Dugong").p2.hand == [FILLER] * 2


def test_city_draws_nothing_at_level_1_or_for_the_opponents_lost_life():
    game = Scenario(Side("Stump City lv2", "Dugong"), Side("Stump City 2")).play("end; attack Dugong")
    assert game.p1.hand == game.p2.hand == []


@either_turn
@pytest.mark.parametrize("level", [1, 2])
def test_crag_raises_a_spirit_summoned_in_either_attack_step_for_the_turn(level, active):
    game = Scenario(Side(f"Crag lv{level}", "Dugong", hand=["Leafwolf"]), Side("Dugong"), active=active)
    game.play("end; attack Dugong; play Leafwolf; take")
    assert (game["Leafwolf"].bp, game["p1:Dugong"].bp) == (4000, 3000)
    assert game.play("end")["Leafwolf"].bp == 2000


def test_crag_raises_nothing_summoned_in_the_main_step_or_by_the_opponent():
    game = Scenario(Side("Crag", hand=["Leafwolf"]), Side(hand=["Minoba"]))
    game.play("play Leafwolf; end; attack Leafwolf; play Minoba; take")
    assert game["Leafwolf"].bp == game["Minoba"].bp == 2000


def test_crag_refreshes_the_soul_bearer_alone_in_its_owners_end_step():
    game = Scenario(
        Side("Crag lv2", "Toucan soul", "Antman"), Side("Dugong soul exhausted skip_refresh")
    ).play("end; attack Toucan; attack Antman; end")
    assert [game[name].exhausted for name in ("Toucan", "Antman", "Dugong")] == [False, True, True]


def test_crag_refreshes_nothing_at_level_1():
    assert Scenario(Side("Crag 1", "Toucan soul exhausted")).play("end; end")["Toucan"].exhausted


def test_crag_refreshes_nothing_in_the_opponents_end_step():
    game = Scenario(
        Side("Crag lv2", "Toucan soul exhausted skip_refresh"), Side("Dugong soul exhausted"), active=2
    )
    game.play("end; end")
    assert game["Toucan"].exhausted and game["Dugong"].exhausted


def test_savage_power_bursts_to_summon_a_green_spirit_with_reductions_from_the_reserve():
    game = after_losing_a_spirit(Side("Antman 3", hand=["Aldeed"], burst="Savage Power"), "Brontech")
    game.play("burst", until="summon")
    game.refuses("play Aldeed pay reserve=3 Antman=1").refuses("play Aldeed with Antman=1")
    game.play("play Aldeed with reserve=3; no")
    assert (game.p1.spent, game["Aldeed"].level, game["Brontech"].exhausted) == (4, 2, True)


def test_the_spirit_that_savage_power_summons_reduces_its_boost_and_can_take_it():
    game = after_losing_a_spirit(Side(hand=["Toucan"], burst="Savage Power")).play("burst; play Toucan; yes")
    assert (game.p1.spent, game["Toucan"].bp) == (3 + 2, 5000)


def test_savage_power_summons_no_other_colour_no_nexus_and_nothing_beyond_the_reserve():
    mine = Side(
        "Antman 9", hand=["Raineedle", "Crag", "Needle Shot", "Phoenix"], burst="Savage Power", reserve=5
    )
    assert after_losing_a_spirit(mine).play("burst", until="summon").options == ["no"]


def test_needle_shot_exhausts_a_would_be_blocker():
    game = Scenario(Side("Toucan", hand=["Needle Shot"]), Side("Brontech"))
    game.play("end; attack Toucan; play Needle Shot")
    assert (game["Brontech"].exhausted, game.p2.life) == (True, 4)


def test_needle_shot_exhausts_no_nexus_and_no_friend():
    game = Scenario(Side("Toucan", hand=["Needle Shot"]), Side("Altar")).play("play Needle Shot")
    assert not game["Toucan"].exhausted and not game["Altar"].exhausted


def test_multiple_cores_bursts_to_exhaust_and_its_main_effect_may_be_paid_in_the_opponents_turn():
    game = after_a_summon_effect(Side("Toucan", burst="Multiple Cores"), "Brontech")
    game.play("burst; choose Brontech; yes")
    assert (game["Brontech"].exhausted, game["Toucan"].cores, game.p1.spent) == (True, 2, 1)


def test_multiple_cores_gives_a_new_core_to_one_of_its_owners_spirits():
    game = Scenario(Side("Toucan", "Crag", hand=["Multiple Cores"]), Side("Dugong")).play(
        "play Multiple Cores"
    )
    assert (game["Toucan"].cores, game.p1.reserve, game["Dugong"].exhausted) == (2, 9, False)
