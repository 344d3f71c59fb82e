"""docs/effects.md: values and conditions."""

import pytest

from tests.scenario import Scenario, Side


def drawn_by(make, steps, move="play Zap"):
    make.spell(steps, cost=1)
    mine = Side("Ant", "Ant", "Bee 2", "Hut", life=3, hand=["Zap"], trash=["Cow", "Yak"])
    return len(Scenario(mine, Side("Cow", "Yak 3", life=4, hand=["Ant"])).play(move).p1.hand)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("life", 3),
        ("opposing_life", 4),
        ("hand", 0),
        ("opposing_hand", 1),
        ("trash", 2),
        ("opposing_trash", 0),
        ("{count: yours}", 3),
        ("{count: yours, distinct: name}", 2),
        ("{count: {side: yours, type: any}, distinct: symbol}", 3),
        ("{cost: opposing}", 9),
        ("{cost: opposing, take: highest}", 6),
        ("{cost: opposing, take: lowest}", 3),
        ("{cost: {color: purple}, take: lowest}", 0),
        ("{level: opposing}", 4),
        ("{cores: yours}", 4),
        ("{symbols: {side: yours, type: any}}", 4),
        ("{symbols: {side: yours, type: any}, color: red}", 2),
        ("{sum: [life, 2, 1]}", 6),
        ("{times: [life, 2]}", 6),
        ("{minus: [opposing_life, life]}", 1),
        ("{sum: [{minus: [life, opposing_life]}, 2]}", 2),
        ("{divide: [{bp: opposing}, 4000]}", 2),
        ("{divide: [life, hand]}", 0),
        ("{least: [life, 2]}", 2),
        ("{least: [life, 4]}", 3),
        ("{happened: {used: you}}", 1),
        ("{happened: {used: opponent}}", 0),
    ],
)
def test_a_value(make, value, expected):
    assert drawn_by(make, f"{{draw: {value}}}") == expected


@pytest.mark.parametrize(("value", "expected"), [("life", 5), ("{life: you, at_start: true}", 3)])
def test_life_now_and_at_the_start_of_the_turn(make, value, expected):
    assert drawn_by(make, f"[{{cores: 2, from: void, to: life}}, {{draw: {value}}}]") == expected


@pytest.mark.parametrize(("asked", "moved"), [(2, 2), (3, 3), (4, 3)])
def test_an_amount_is_what_a_step_really_moved(make, asked, moved):
    steps = f"[{{cores: {asked}, from: {{cost: 6}}, to: reserve, as: taken}}, {{draw: {{amount: taken}}}}]"
    assert drawn_by(make, steps) == moved


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("your_turn", "opposing_turn"),
        ("either_main_step", "your_attack_step"),
        ("from_hand", "from_trash"),
        ("{exists: {color: green}}", "{exists: {color: purple}}"),
        ("{none: {color: purple}}", "{none: {color: green}}"),
        ("{count: yours, is: 3+}", "{count: yours, is: 4+}"),
        ("{life: you, is: 3-}", "{life: you, is: 2-}"),
        ("{value: hand, is: {below: opposing_hand}}", "{value: 1, is: {below: opposing_hand}}"),
        ("{not: opposing_turn}", "{not: your_turn}"),
        ("{any: [opposing_turn, your_turn]}", "{any: [opposing_turn, paid_soul]}"),
        ("[your_turn, from_hand]", "[your_turn, from_trash]"),
    ],
)
def test_a_condition(make, true, false):
    assert drawn_by(make, f"{{if: {true}, then: {{draw: 1}}, else: {{draw: 2}}}}") == 1
    assert drawn_by(make, f"{{if: {false}, then: {{draw: 1}}, else: {{draw: 2}}}}") == 2


@pytest.mark.parametrize(("pay", "drawn"), [("soul", 1), ("reserve=1", 0)])
def test_paid_soul(make, pay, drawn):
    assert drawn_by(make, "{if: paid_soul, then: {draw: 1}}", f"play Zap pay {pay}") == drawn


@pytest.mark.parametrize(("hero", "bp"), [("Hero soul", 3000), ("Hero", 1000)])
def test_holds_soul(make, hero, bp):
    make("Hero", "{if: holds_soul, rule: {bp: 2000}}")
    assert Scenario(Side(hero))["Hero"].bp == bp
