"""docs/effects.md: events, and what narrows them."""

import pytest

from tests.scenario import Scenario, Side

BATTLE = "end; attack Bee; no flash; block Ant; no flash"
DAMAGE = "end; attack Bee; no flash; take"


@pytest.mark.parametrize(
    ("action", "seen", "unseen"),
    [
        ("play Cow", "{summoned: yours, from: hand}", "{summoned: yours, how: effect}"),
        ("play Cow pay soul reserve=2", "{summoned: yours, how: soul}", "summoned"),
        ("play Hut", "{placed: you}", "{summoned: you}"),
        ("{draw: 1}", "{used: {color: red}}", "{used: opponent}"),
        ("{draw: 2}", "{draws: you, how: effect}", "{draws: you, how: step}"),
        (
            "{destroy: opposing}",
            "{destroyed: opposing, by: you, how: destroy}",
            "{destroyed: any, how: battle}",
        ),
        ("{destroy: opposing}", "{destroyed: any, by: {type: magic}}", "{destroyed: any, by: yours}"),
        ("{bp: -1000, to: opposing}", "{destroyed: any, how: bp}", "{destroyed: any, how: destroy}"),
        ("{exhaust: opposing}", "{exhausted: opposing, how: effect}", "{exhausted: yours}"),
        ("[{exhaust: yours}, {refresh: yours}]", "{refreshed: yours}", "{refreshed: yours, how: step}"),
        ("{return: opposing}", "{returned: opposing}", "{destroyed: opposing}"),
        ("{move: opposing, to: top}", "{returned: opposing}", "{moved: opposing, to: hand}"),
        ("{mill: 2}", "{discarded: yours, at_least: 2}", "{discarded: yours, at_least: 3}"),
        ("{mill: 1}", "{discarded: yours, from: deck}", "{discarded: yours, from: hand}"),
        (
            "{cores: 2, from: void, to: life}",
            "{cores_placed: you, to: life}",
            "{cores_placed: you, to: reserve}",
        ),
        (
            "{cores: 2, from: void, to: opposing}",
            "{cores_placed: opposing}",
            "{cores_placed: any, from: spent}",
        ),
        (BATTLE, "{attacks: yours}", "attacks"),
        (BATTLE, "{blocks: opposing, by: {cost: 2}}", "{blocks: opposing, by: {cost: 1}}"),
        (BATTLE, "{blocked: yours, by: {cost: 1}}", "{blocked: opposing}"),
        (BATTLE, "{wins: yours}", "{wins: this}"),
        (BATTLE, "{destroyed: opposing, how: alone}", "{destroyed: opposing, how: effect}"),
        (BATTLE, "{battle_resolves: opposing}", "{life_lost: any}"),
        (BATTLE, "{battle_ends: yours}", "{battle_ends: opposing}"),
        (DAMAGE, "{life_lost: opponent, by: yours, how: attack}", "{life_lost: you}"),
    ],
)
def test_an_event_triggers_once_what_fits_it_and_nothing_else(make, action, seen, unseen):
    effects = [
        f"{{when: {event}, do: {{cores: 1, from: void, to: spent, of: opponent}}}}"
        for event in (seen, unseen)
    ]
    make("Hero", *effects)
    is_steps = action[0] in "{["
    make.spell(action if is_steps else "{draw: 1}")
    game = Scenario(Side("Hero exhausted", "Bee", hand=["Zap", "Cow", "Hut"]), Side("Ant"))
    game.play("play Zap" if is_steps else action)
    assert ([event.amount for event in game.events if event.kind == "triggered"], game.p2.spent) == ([1], 1)


@pytest.mark.parametrize(
    ("during", "life"), [("your_end_step", 6), ("either_end_step", 7), ("your_core_step", 6)]
)
def test_step_begins_at_the_step_that_during_names(make, during, life):
    make("Hero", f"{{during: {during}, when: step_begins, do: {{cores: 1, from: void, to: life}}}}")
    assert Scenario(Side("Hero")).play("end; end; end; end").p1.life == life


@pytest.mark.parametrize(("key", "drawn"), [("while", 1), ("if", 0)])
def test_while_is_read_at_the_event_and_if_on_resolution(make, key, drawn):
    make("Hero", f"{{when: {{used: you}}, {key}: {{exists: opposing}}, do: {{draw: 1}}}}")
    make.spell("{destroy: opposing}")
    assert len(Scenario(Side("Hero", hand=["Zap"]), Side("Ant")).play("play Zap").p1.hand) == drawn


@pytest.mark.parametrize(("keys", "drawn"), [("", 2), (", at: battle_end", 1)])
def test_a_trigger_may_wait_for_the_battles_end(make, keys, drawn):
    make("Hero", f"{{during: attacking, when: blocked, do: {{draw: {{count: opposing}}}}{keys}}}", bp=2000)
    game = Scenario(Side("Hero"), Side("Ant", "Bee")).play("end; attack Hero; no flash; block Ant; no flash")
    assert len(game.p1.hand) == drawn
