"""The kit is strict: a script that does not say exactly what happens fails."""

import pytest

from tests.scenario import Scenario, Side

FAILS = (AssertionError, pytest.fail.Exception)


def duel():
    return Scenario(Side("Dragron Trooper lv2", hand=["Landmine"]), Side("Demo Bones 3 soul"))


def test_a_script_plays_a_battle():
    game = duel().play("end; attack Trooper; no flash; block Demo Bones; no flash")
    assert game.p2.trash == ["Demo Bones"]
    assert game["Trooper"].exhausted
    assert game.asked == "p1 attack"


def test_a_side_becomes_a_position():
    game = Scenario(Side("Raineedle", "Raineedle lv3 soul exhausted", "Altar", top=["Elk"]), Side(reserve=0))
    assert [game[name].cores for name in ("Raineedle", "p1:Raineedle/2", "Altar")] == [1, 3, 0]
    assert game["Raineedle/2"].soul and game["Raineedle/2"].exhausted and not game["Raineedle"].soul
    assert game.p1.deck[0] == "Divine Moonsky Beast Fanatech Elk"
    assert (game.p2.soul, game.p2.spent) == ("spent", 1)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("end; attack Trooper", "no answer; at p1 flash"),
        ("end; attack Trooper; no flash", "no answer; at p2 block"),
        ("end; attack Trooper; take", "'take' cannot be used"),
        ("end; attack Trooper; no flash; take; yes", "'yes' cannot be used"),
        ("end; attack Trooper; no flash; take; no flash", "no flash decision came"),
        ("p2 end", "it is for p2"),
        ("concede; end", "unused"),
        ("play Dragon", "should name one card"),
    ],
)
def test_an_unscripted_choice_or_an_unused_move_fails(script, complaint):
    with pytest.raises(FAILS, match=complaint):
        duel().play(script)


@pytest.mark.parametrize(("move", "code"), [("end", None), ("take", None), ("set Landmine", "exhausted")])
def test_a_refusal_must_happen_and_for_a_rule(move, code):
    with pytest.raises(FAILS):
        duel().refuses(move, code)
