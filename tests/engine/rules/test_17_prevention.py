"""docs/rules.md, section 17: prevention and replacement."""

import pytest

from tests.scenario import Scenario, Side

PROOF = "{rule: {forbid: {destroyed: this, how: effect}}}"
INSTEAD = "{would: {destroyed: this}, instead: {cores: 1, from: void, to: life}}"
WHEN_DESTROYED = "{when: destroyed, do: {draw: 1}}"


def zapped(make, steps, *effects, script="", **theirs):
    make("Hero", *effects)
    make.spell(steps)
    return Scenario(Side(hand=["Zap"]), Side("Hero", **theirs), rules="tournament").play(
        f"play Zap; {script}"
    )


def test_17_1_prevention_comes_before_a_replacement(make):
    game = zapped(make, "[{destroy: opposing}, {destroy: opposing}]", PROOF, INSTEAD)
    assert (game.p2.field, game.p2.life) == (["Hero"], 5)


def test_17_1_the_affected_player_chooses_one_replacement(make):
    other = "{would: {destroyed: this}, instead: {draw: 1}}"
    game = zapped(make, "{destroy: opposing}", INSTEAD, other, script="p2 choose p2:Hero effect 2")
    assert (game.p2.field, game.p2.life, len(game.p2.hand)) == (["Hero"], 5, 1)


@pytest.mark.parametrize("steps", ["{bp: -1000, to: opposing}", "{cores: 1, from: opposing, to: reserve}"])
def test_17_2_no_protection_stops_the_check(make, steps):
    assert zapped(make, steps, PROOF).p2.trash == ["Hero"]


def test_17_3_a_replaced_destruction_sets_nothing_off(make):
    make("Hero", INSTEAD, WHEN_DESTROYED)
    make.spell("{destroy: opposing}")
    game = Scenario(Side(hand=["Zap"]), Side("Hero", burst="Landmine")).play("play Zap", until="choice")
    assert (game.asked, game.p2.life, game.p2.hand) == ("p1 main", 6, [])


def test_17_3_a_spirit_that_still_fails_the_check_has_no_second_replacement(make):
    game = zapped(make, "{bp: -1000, to: opposing}", INSTEAD, WHEN_DESTROYED)
    assert (game.p2.trash, game.p2.life, len(game.p2.hand)) == (["Hero"], 6, 1)


def test_17_4_a_card_that_cannot_be_destroyed_may_be_selected(make):
    make("Hero", PROOF)
    make.spell("{destroy: {opposing: 1}}")
    assert Scenario(Side(hand=["Zap"]), Side("Hero", "Ant")).play("play Zap; choose Hero").p2.trash == []


def test_17_4_armor_applies_whoever_chooses(make):
    assert (
        zapped(make, "{destroy: {opposing: 1, by: opponent}}", "{keyword: armor, colors: red}").p2.trash == []
    )


def test_17_5_a_silent_destruction_is_seen_by_no_opposing_trigger_or_burst(make):
    make("Hero", WHEN_DESTROYED)
    make("Twin", "{when: {destroyed: any}, do: {draw: 1}}", type="nexus")
    make.spell("{destroy: opposing, silent: true}")
    game = Scenario(Side("Twin", hand=["Zap"]), Side("Hero", "Twin", burst="Landmine")).play("play Zap")
    assert (len(game.p1.hand), game.p2.hand, game.p2.trash) == (1, [], ["Hero"])
