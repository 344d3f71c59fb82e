"""docs/rules.md, section 16: tokens."""

import pytest

from tests.scenario import Scenario, Side

TOKEN = "Mecha Token"
MAKE = "{token: TOKEN-MECHA, count: 2}"


def test_16_2_tokens_made_together_are_one_free_summon(make):
    make("Hero", "{when: {summoned: yours}, do: {draw: 1}}")
    make.spell(MAKE)
    game = Scenario(Side("Hero", hand=["Zap"])).play("play Zap")
    assert (game.p1.field, len(game.p1.hand), game.p1.reserve, game.p1.spent) == (
        ["Hero", TOKEN, TOKEN],
        1,
        8,
        0,
    )


@pytest.mark.parametrize("reserve", [0, 1, 2])
def test_16_2_a_token_takes_no_core_from_one_made_with_it(make, reserve):
    make.spell(MAKE)
    assert Scenario(Side(reserve=reserve, hand=["Zap"])).play("play Zap").p1.field == [TOKEN] * reserve


def test_16_2_a_core_that_the_text_supplies_serves(make):
    make.spell("{token: TOKEN-MECHA, from: void}")
    assert Scenario(Side(reserve=0, hand=["Zap"])).play("play Zap")["TOKEN-MECHA"].cores == 1


@pytest.mark.parametrize(
    ("step", "event"),
    [("{destroy: it}", "destroyed"), ("{return: it}", "returned"), ("{move: it, to: top}", "returned")],
)
def test_16_3_a_token_that_leaves_is_gone_and_triggers_see_it(make, step, event):
    gain = "{cores: 1, from: void, to: life}"
    make(
        "Hero",
        f"{{when: {{summoned: opposing}}, do: {step}}}",
        f"{{when: {{{event}: opposing}}, do: {gain}}}",
    )
    make.spell("{token: TOKEN-MECHA}")
    game = Scenario(Side(hand=["Zap"]), Side("Hero")).play("play Zap")
    assert (game.p1.field, game.p1.hand, game.p1.trash, len(game.p1.deck)) == ([], [], ["Zap"], 20)
    assert (game.p1.reserve, game.p2.life) == (10, 6)
