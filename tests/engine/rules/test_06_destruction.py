"""docs/rules.md, section 6: the check, and the ways to be destroyed."""

import pytest

from tests.scenario import FILLER, Scenario, Side, both_rules, names


def test_6_1_the_check_runs_after_an_action():
    game = Scenario(Side("Raineedle", "Altar 1")).play("move Raineedle=1, Altar=1 to reserve")
    assert (game.p1.field, game.p1.trash) == (names("Altar"), ["Raineedle"])


@pytest.mark.parametrize(("spirit", "lives"), [("Raineedle", False), ("Leafwolf", False), ("Antman", True)])
def test_6_1_a_spirit_at_0_bp_or_less_dies_after_the_effect(spirit, lives):
    game = Scenario(Side(hand=["Drowsy Fumes"]), Side(spirit)).play("play Drowsy Fumes")
    assert (game.p2.field if lives else game.p2.trash) == names(spirit)


def test_6_1_the_check_runs_when_a_battles_bonus_expires():
    game = Scenario(Side("Trooper"), Side(hand=["Drowsy Fumes"]))
    game.play("end; attack Trooper; play Drowsy Fumes")
    assert (game.p2.life, game.p1.trash, game.asked) == (4, names("Trooper"), "p1 attack")


def test_6_1_the_check_runs_when_a_steps_bonus_expires():
    game = Scenario(Side("Boar", "Battlefield"), Side(hand=["Drowsy Fumes"]))
    assert game.play("end; attack Boar; play Drowsy Fumes")["Boar"].bp == 1000
    assert game.play("end").p1.trash == names("Boar")


def test_6_1_the_check_never_runs_inside_an_effect():
    game = Scenario(Side("Grun 2", "Raineedle"), Side(burst="Flood Stream"))
    game.play("end; attack Grun; burst; choose Grun; no; yes", until="targets")
    assert game["Grun"].cores == 0
    assert game.play("choose Raineedle").p1.trash == names("Grun")


def test_6_1_the_check_repeats_until_nothing_changes():
    game = Scenario(Side("Pegasoros lv2", "Axe Angel", "Raineedle"), Side(hand=["Drowsy Fumes"] * 4))
    game.play(
        "end; attack Raineedle; play Drowsy Fumes; choose Axe Angel"
        + "; play Drowsy Fumes; choose Pegasoros" * 3
    )
    assert game.p1.trash == names("Pegasoros", "Axe Angel")


def test_6_1_what_one_check_finds_dies_at_one_moment():
    game = Scenario(
        Side("Pegasoros lv2", "Axe Angel", "Sword Angel", "Soap Bubble"),
        Side(hand=["Drowsy Fumes", "Drowsy Fumes", "Dream Bomb"], reserve=12),
    )
    game.play(
        "end; attack Pegasoros; play Drowsy Fumes; choose Axe Angel; play Drowsy Fumes; choose Sword Angel;"
        "play Dream Bomb; choose Pegasoros"
    )
    assert game.p1.trash == names("Axe Angel", "Sword Angel", FILLER)  # one card revealed, not two


def test_6_1_magic_cannot_save_the_spirit_that_paid_for_it():
    game = Scenario(Side("Leafwolf", reserve=0, hand=["Multiple Cores"])).play("play Multiple Cores")
    assert (game.p1.field, game.p1.trash, game.p1.reserve) == ([], ["Leafwolf", "Multiple Cores"], 0)


def test_6_2_the_card_goes_to_the_trash_and_its_cores_to_the_reserve():
    game = Scenario(Side(hand=["Flood Stream"]), Side("Raineedle 3 soul", reserve=1))
    game.play("play Flood Stream; choose Raineedle")
    assert (game.p2.trash, game.p2.reserve, game.p2.soul, game.p2.spent) == (["Raineedle"], 4, "reserve", 0)


def test_6_2_a_spirit_sees_its_own_death_as_it_last_was():
    game = Scenario(Side("Raineedle", hand=["Flood Stream"]), Side("Brigid 2 soul"))
    assert game.play("play Flood Stream; choose Brigid").p1.hand == ["Raineedle"]


def test_6_2_a_destroyed_spirit_sees_what_else_happens_at_that_moment():
    game = Scenario(Side("Gale Phoenix"), Side("Mithril Golem", "Raineedle"))
    game.play("end; attack Gale Phoenix; block Mithril Golem")
    assert (game.p1.field, game["Raineedle"].exhausted) == ([], True)


def test_6_2_a_tower_is_asked_before_any_trigger_and_the_spirit_is_destroyed_not_returned():
    game = Scenario(Side("Freezstal", "Tower lv2"), Side("Brontech", "Duck exhausted"))
    game.play("end; attack Freezstal; block Brontech", until="may")
    assert game.p1.hand == []
    assert (game.play("yes").p1.hand, game["Duck"].cores) == (["Freezstal", FILLER], 1)


def test_6_2_one_tower_saves_one_spirit_though_the_check_finds_two_waves_of_deaths():
    own = Side("Pegasoros lv2", "Axe Angel", "Raineedle", "Tower lv2")
    game = Scenario(own, Side(hand=["Drowsy Fumes"] * 4))
    game.play(
        "end; attack Raineedle; play Drowsy Fumes; choose Axe Angel"
        + "; play Drowsy Fumes; choose Pegasoros" * 3
        + "; yes"
    )
    assert (game.p1.hand, game.p1.trash) == (names("Pegasoros"), ["Axe Angel"])


@both_rules
@pytest.mark.parametrize(
    "script",
    [
        "play Raineedle pay Bronze Golem=1",
        "play Raineedle with Bronze Golem=1",
        "move Bronze Golem=1 to reserve",
        "play Poison Shot",
    ],
    ids=["payment", "placement", "move", "effect"],
)
def test_6_3_self_destruction_triggers_nothing_and_wakes_no_burst(script, rules):
    side = Side("Bronze Golem", "Colosseum", hand=["Raineedle", "Poison Shot"], burst="Blitz")
    game = Scenario(side, rules=rules).play(script)
    assert "Bronze Golem" in game.p1.trash
    assert (game["Colosseum"].cores, game.p1.burst) == (0, "Blitz")


@both_rules
def test_6_3_other_cards_do_not_see_self_destruction(rules):
    game = Scenario(
        Side("Moonbow", "Demo Bones", "Grail lv2", "Soap Bubble"), Side("Smoke Valley"), rules=rules
    )
    game.play("end; attack Moonbow; awaken Moonbow with Demo Bones=1")
    assert (game.p1.trash, game.p1.hand, game.p2.hand) == (["Demo Bones"], [], [])


@both_rules
def test_6_3_a_spirit_with_no_cores_dies_of_that_and_not_of_its_bp(rules):
    game = Scenario(Side("Moonbow", "Grun", burst="Blitz"), Side(hand=["Drowsy Fumes"]), rules=rules)
    game.play("end; attack Moonbow; play Drowsy Fumes; choose Grun; awaken Moonbow with Grun=1")
    assert (game.p1.trash, game.p1.reserve, game.p1.burst) == (names("Grun"), 10, "Blitz")


# Each destroys the opponent's 4000 BP spirit, whose name fills the gap.
BY_COMPARISON = {
    "a lost comparison": (Side("Mithril Golem"), "end; attack Mithril Golem; block {}"),
    "a tie": (Side("Mobile Golem"), "end; attack Mobile Golem; block {}"),
}
OTHERWISE = {
    "an effect": (
        Side("Raineedle", hand=["Flood Stream"]),
        "end; attack Raineedle; play Flood Stream; choose {}",
    ),
    "Curse": (Side("Okapandle"), "end; attack Okapandle; block {}"),
    "0 BP": (
        Side("Raineedle", hand=["Drowsy Fumes"] * 2),
        "end; attack Raineedle" + "; play Drowsy Fumes" * 2,
    ),
}
WAYS = BY_COMPARISON | OTHERWISE


@both_rules
@pytest.mark.parametrize("way", WAYS)
def test_6_4_destroyed_by_the_opponent(way, rules):
    attacker, script = WAYS[way]
    game = Scenario(attacker, Side("Grun", reserve=1), rules=rules).play(script.format("Grun"))
    assert (game.p2.trash, game.p2.reserve) == (names("Grun"), 1 + 1 + 2 + (5 - game.p2.life))


@pytest.mark.parametrize("way", WAYS)
def test_6_4_destroyed_in_battle_means_by_comparison_only(way):
    attacker, script = WAYS[way]
    script = script.format("Axe Angel")
    game = Scenario(attacker, Side("Axe Angel lv3", "Freezstal exhausted"))
    if way == "0 BP":
        script = script.replace("Fumes", "Fumes; choose Axe Angel")
    game.play(script)
    assert (game.p2.trash, len(game.p2.hand)) == (["Axe Angel"], int(way in BY_COMPARISON))
