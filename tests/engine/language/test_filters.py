"""docs/effects.md: filters, selections and names."""

import pytest

from tests.scenario import Scenario, Side, names


def returned(game):
    return " ".join(sorted(game.p1.hand + game.p2.hand))


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("either", "Ant Bee Cow Yak"),
        ("yours", "Ant Bee"),
        ("opposing", "Cow Yak"),
        ("{type: nexus}", "Hut"),
        ("{side: opposing, type: any}", "Cow Hut Yak"),
        ("{color: [red, blue]}", "Ant Yak"),
        ("{color: blue, side: yours}", ""),
        ("{family: Carapite}", "Ant Bee"),
        ("{cost: 2}", "Bee"),
        ("{cost: [1, 6]}", "Ant Yak"),
        ("{cost: 2-}", "Ant Bee"),
        ("{cost: 3+}", "Cow Yak"),
        ("{cost: {min: 2, max: 3}}", "Bee Cow"),
        ("{cost: {above: 2, below: 6}}", "Cow"),
        ("{cost: {max: {count: yours}}}", "Ant Bee"),
        ("{bp: 3000-}", "Ant Bee Cow"),
        ("{bp: 2999-}", "Ant"),
        ("{level: 2}", "Bee"),
        ("{cores: 1}", "Ant Cow Yak"),
        ("{exhausted: true}", "Cow"),
        ("{exhausted: false}", "Ant Bee Yak"),
        ("{soul: true}", "Bee"),
        ("{token: true}", ""),
        ("{shares: {family: {color: red}}}", "Ant Bee"),
        ("{shares: {color: {type: nexus}}}", "Yak"),
        ("{shares: {cost: {type: nexus}}}", "Bee"),
        ("{shares: {bp: {color: white}}}", "Bee Cow"),
        ("{any: [{color: red}, {type: nexus}]}", "Ant Hut"),
        ("{not: [{color: red}, {cost: 3}]}", "Bee Yak"),
        ("{lowest: cost}", "Ant"),
        ("{side: opposing, lowest: cost}", "Cow"),
        ("{cost: 3-, highest: bp}", "Bee Cow"),
    ],
)
def test_a_filter_on_the_field(make, cards, expected):
    make.spell(f"{{return: {cards}}}")
    game = Scenario(Side("Ant", "Bee 2 soul", hand=["Zap"]), Side("Cow exhausted", "Yak", "Hut"))
    assert returned(game.play("play Zap")) == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("{keyword: confront}", "Hero"),
        ("{keyword: curse}", ""),
        ("{has: when_summoned}", "Twin"),
        ("{has: when_blocks}", ""),
        ("{has: effects}", "Hero Twin"),
        ("{has: no_effects}", "Ant"),
        ("{colors: 2+}", "Twin"),
        ("{symbols: 1}", "Ant Hero"),
    ],
)
def test_a_filter_on_what_a_card_has_at_its_level(make, cards, expected):
    make("Hero", "{levels: 1, keyword: confront}", "{levels: 2, keyword: curse}")
    make(
        "Twin",
        "{when: summoned, do: {draw: 1}}",
        "{levels: 2, when: blocks, do: {draw: 1}}",
        colors=["red", "blue"],
    )
    make.spell(f"{{return: {cards}}}")
    assert returned(Scenario(Side(hand=["Zap"]), Side("Hero", "Twin", "Ant")).play("play Zap")) == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("{attacking: true}", "Ant"),
        ("{blocked: true}", "Ant"),
        ("{first_attacker: true}", "Ant"),
        ("{blocking: true}", "Cow"),
        ("{attacking: false, blocking: false}", "Bee Yak"),
        ("attacker", "Ant"),
        ("blocker", "Cow"),
        ("foe", "Cow"),
    ],
)
def test_a_filter_in_a_battle(make, cards, expected):
    make.spell(f"{{return: {cards}}}")
    game = Scenario(Side("Ant", "Bee", hand=["Zap"]), Side("Cow", "Yak"))
    game.play("end; attack Ant; no flash; block Cow; play Zap", until="flash")
    assert returned(game) == expected


def test_off_the_field_a_filter_means_any_type_and_your_own_pile(make):
    make.spell("{return: {in: trash, cost: 2}}")
    game = Scenario(Side(hand=["Zap"], trash=["Bee", "Hut", "Cow"]), Side(trash=["Bee"]))
    assert returned(game.play("play Zap")) == "Bee Hut"


@pytest.mark.parametrize(
    ("select", "allowed", "refused"),
    [
        ("opposing: 2", "Ant, Bee", ["Ant", "Ant, Bee, Cow"]),
        ("opposing: 2, up_to: true", "none", ["Ant, Bee, Cow"]),
        ("opposing: any", "Ant, Bee, Cow", ["p1:Yak"]),
        ("opposing: any, total: {cost: 4}", "Ant, Cow", ["Bee, Cow"]),
        ("opposing: any, total: {bp: 3000}", "Ant, Bee", ["Ant, Cow"]),
    ],
)
def test_how_many_may_be_selected(make, select, allowed, refused):
    make.spell(f"{{return: {{{select}}}}}")
    game = Scenario(Side("Yak", hand=["Zap"]), Side("Ant", "Bee", "Cow")).play("play Zap", until="p1 targets")
    for choice in refused:
        assert not game.allows(f"choose {choice}")
    assert returned(game.play(f"choose {allowed}")) == allowed.replace(",", "").replace("none", "")


def test_with_too_few_cards_all_are_selected(make):
    make.spell("{return: {opposing: 3}}")
    assert returned(Scenario(Side(hand=["Zap"]), Side("Ant", "Bee")).play("play Zap")) == "Ant Bee"


def test_the_opponent_selects_from_the_side_that_you_name(make):
    make.spell("{destroy: {opposing: 1, by: opponent}}")
    game = Scenario(Side("Cow", hand=["Zap"]), Side("Ant", "Bee")).play("play Zap; p2 choose Bee")
    assert (game.p1.field, game.p2.field) == (["Cow"], ["Ant"])


def test_distinct_cards_have_different_names(make):
    make.spell("{return: {in: trash, select: 2, distinct: true}}")
    game = Scenario(Side(hand=["Zap"], trash=["Ant", "Ant", "Bee", "Cow"])).play("play Zap", until="cards")
    assert not game.allows("choose Ant, Ant")
    assert returned(game.play("choose Ant, Bee")) == "Ant Bee"


@pytest.mark.parametrize(
    ("cards", "dies"), [("{opposing: 1}", False), ("opposing", True), ("{opposing: 1, pick: true}", True)]
)
def test_only_a_selection_is_stopped_by_armor(make, cards, dies):
    make.spell(f"{{destroy: {cards}}}")
    assert (
        Scenario(Side(hand=["Zap"]), Side("Greygarmr")).play("play Zap").p2.trash == names("Greygarmr") * dies
    )


@pytest.mark.parametrize(("name", "drawn"), [("aimed", 2), ("done", 1)])
def test_as_names_what_was_selected_or_what_was_really_done(make, name, drawn):
    make.spell(f"[{{exhaust: {{opposing: 2, as: aimed}}, as: done}}, {{draw: {{count: {name}}}}}]")
    assert len(Scenario(Side(hand=["Zap"]), Side("Ant", "Bee exhausted")).play("play Zap").p1.hand) == drawn


def test_it_is_the_card_of_the_event_and_cause_the_card_behind_it(make):
    make("Hero", "{when: {destroyed: {side: yours, other: true}}, do: [{draw: {cost: it}}, {return: cause}]}")
    game = Scenario(Side("Hero", "Bee"), Side("Cow")).play("end; attack Bee; no flash; block Cow; no flash")
    assert (len(game.p1.hand), game.p2.hand) == (2, ["Cow"])


def test_found_cards_are_acted_on_at_one_moment(make):
    make("Hero", "{when: {destroyed: opposing, at_least: 2}, do: {draw: 1}}")
    make.spell("[{select: 1, cost: 1, as: a}, {select: 1, cost: 2, as: b}, {destroy: [a, b]}]")
    assert len(Scenario(Side("Hero", hand=["Zap"]), Side("Ant", "Bee")).play("play Zap").p1.hand) == 1
    assert Scenario(Side("Hero", hand=["Zap"]), Side("Ant")).play("play Zap").p1.hand == []
