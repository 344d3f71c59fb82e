"""docs/rules.md, section 20: bursts."""

import pytest

from tests.scenario import Scenario, Side, names

SUMMON_BURST = "Counter Sword"


@pytest.mark.parametrize(
    ("effect", "theirs", "offered"),
    [
        ("{when: summoned, do: {draw: 1}}", "{rule: {bp: 1000}}", True),
        ("{when: summoned, if: opposing_turn, do: {draw: 1}}", "{rule: {bp: 1000}}", False),
        ("{when: summoned, do: {draw: 1}}", "{rule: {forbid: {triggers: opposing, how: summoned}}}", False),
        ("{when: summoned, do: {draw: 1}}", "{rule: {tax: {triggers: opposing}, pay: {pay: 20}}}", False),
    ],
    ids=["resolved", "its if failed", "silenced", "unpaid"],
)
def test_20_2_a_when_summoned_effect_must_resolve(make, effect, theirs, offered):
    make("Hero", effect)
    make("Twin", theirs)
    game = Scenario(Side(hand=["Hero"]), Side("Twin", burst=SUMMON_BURST)).play("play Hero", until="choice")
    assert (game.asked == "p2 burst") == offered


def test_20_2_one_that_another_effect_activates_counts(make):
    make("Hero", "{when: summoned, do: {draw: 1}}")
    make.spell("{activate: summoned, of: {yours: 1}}")
    game = Scenario(Side("Hero", hand=["Zap"]), Side(burst=SUMMON_BURST)).play("play Zap", until="p2 burst")
    assert game.allows("burst")


def test_20_3_a_nexus_is_set_and_its_burst_places_it(make):
    game = Scenario(Side("Ant", hand=["Whirlpool Strait"]), Side("Yak"))
    game.play("set Whirlpool Strait; end; attack Ant; no flash; block Yak; no flash; burst")
    assert (game.p1.field, game.p1.trash, game.p1.spent) == (names("Whirlpool Strait"), ["Ant"], 0)


def test_20_4_a_burst_and_its_paid_effect_are_not_a_use_of_magic(make):
    make("Hero", "{when: {used: any}, do: {draw: 1}}")
    make(
        "Zap", "{burst: life_lost, do: {mill: 1}, then: main}", "{timing: main, do: {mill: 2}}", type="magic"
    )
    game = Scenario(Side("Hero"), Side(burst="Zap")).play("end; attack Hero; no flash; take; burst; yes")
    assert (len(game.p2.deck), game.p1.hand) == (17, [])
