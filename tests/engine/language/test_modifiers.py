"""docs/effects.md: modifiers, under `rule` and as steps."""

import pytest

from tests.scenario import Scenario, Side, notation

ATTACK = "end; attack Ant; no flash"


def price(game, name):
    return game.game.view(1).preview(notation(f"play {name}")).cost


@pytest.mark.parametrize(("until", "lasts"), [("battle", 0), ("step", 1), ("turn", 1), ("next_turn", 2)])
def test_how_long_a_modifier_lasts(make, until, lasts):
    make("Hero", f"{{when: attacks, do: {{bp: 2000, until: {until}}}}}")
    game = Scenario(Side("Hero")).play("end; attack Hero", until="block")
    assert game["Hero"].bp == 3000
    later = [game.play(script)["Hero"].bp for script in ("take", "end", "end; end")]
    assert later == [3000] * lasts + [1000] * (3 - lasts)


@pytest.mark.parametrize(("key", "ant", "bee"), [("to", 2000, 2000), ("who", 3000, 4000)])
def test_to_fixes_the_amount_and_the_cards_and_who_does_neither(make, key, ant, bee):
    make.spell(f"{{bp: 1000, per: yours, {key}: yours}}")
    game = Scenario(Side("Ant", hand=["Zap", "Bee"])).play("play Zap; play Bee")
    assert (game["Ant"].bp, game["Bee"].bp) == (ant, bee)


def test_each_is_the_card_whose_bp_changes(make):
    make("Hero", "{rule: {bp: 1000, per: {cost: each}, who: opposing}}")
    game = Scenario(Side("Hero"), Side("Ant", "Cow"))
    assert (game["Ant"].bp, game["Cow"].bp) == (2000, 6000)


@pytest.mark.parametrize(("cores", "bp"), [(1, 6000), (2, 7000), (3, 3000)])
def test_a_bonus_that_depends_on_bp_does_not_see_itself(make, cores, bp):
    make("Hero", "{if: {bp: this, is: 2000-}, rule: {bp: 5000}}")
    assert Scenario(Side(f"Hero {cores}"))["Hero"].bp == bp


@pytest.mark.parametrize(
    ("treat", "test"),
    [
        ("level: 2", "level: 2, bp: 2000"),
        ("level: highest", "level: 3"),
        ("bp: 9000", "bp: 9000"),
        ("cost: 9", "cost: 9"),
        ("colors: blue", "color: blue, colors: 2"),
        ("families: Mecha", "family: Mecha"),
        ("all_families: true", "family: Serpent"),
        ("symbols: [blue, blue]", "symbols: 2"),
        ("extra_symbol: blue, extra_symbols: 2", "symbols: 3"),
        ("symbols_times: 2", "symbols: 2"),
    ],
)
def test_what_a_card_is_treated_as_is_what_effects_read(make, treat, test):
    make("Hero", f"{{levels: 2, rule: {{treat: {{{treat}}}, who: opposing}}}}")
    make.spell(f"{{destroy: {{side: opposing, {test}}}}}")
    for hero, trash in (("Hero lv2", ["Ant"]), ("Hero", [])):
        assert Scenario(Side(hero, hand=["Zap"]), Side("Ant")).play("play Zap").p2.trash == trash


def test_a_cost_in_the_hand_follows_its_heading(make):
    make("Hero", "swift", "{from: hand, during: your_main_step, rule: {treat: {cost: 1}}}", cost=5)
    game = Scenario(Side("Bee", hand=["Hero"]))
    assert price(game, "Hero") == 1
    assert price(game.play("end; attack Bee", until="p1 flash"), "Hero") == 5


@pytest.mark.parametrize(("life", "swift"), [(2, True), (3, False)])
def test_a_conditional_swift(make, life, swift):
    make("Hero", "{from: hand, if: {life: you, is: 2-}, rule: {gain: swift}}")
    game = Scenario(Side("Ant", life=life, hand=["Hero"])).play("end; attack Ant", until="p1 flash")
    assert game.allows("play Hero") == swift


def test_a_gained_effect_belongs_to_the_card_that_gains_it(make):
    make(
        "Hero",
        "{rule: {gain: {when: attacks, do: {cores: 1, from: void, to: this}}, who: {color: red, cost: 1}}}",
    )
    game = Scenario(Side("Hero", "Ant", "Bee")).play(f"{ATTACK}; take; attack Bee; no flash; take")
    assert [game[name].cores for name in ("Hero", "Ant", "Bee")] == [1, 2, 1]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("cost: 4", 3),
        ("less: 2", 3),
        ("less: 9", 0),
        ("reductions: green", 4),
        ("all_reductions: true", 3),
        ("count_also: {in: trash}", 4),
        ("count_only: {color: green}", 6),
        ("free: true", 0),
    ],
)
def test_a_price_is_changed_only_for_the_cards_that_playing_names(make, change, expected):
    make("Hero", f"{{playing: {{cost: 6}}, rule: {{price: {{{change}}}}}}}", colors="white")
    make("Twin", cost=6, reductions=["red"] * 3)
    game = Scenario(Side("Hero", "Ant", "Bee", hand=["Twin", "Cow"], trash=["Ant"]))
    assert (price(game, "Twin"), price(game, "Cow")) == (expected, 3)


def test_once_ends_a_price_with_the_next_such_card(make):
    make.spell("{price: {less: 2}, playing: {cost: 3}, once: true}")
    game = Scenario(Side(hand=["Zap", "Cow", "Cow", "Ant"])).play("play Zap; play Ant")
    assert price(game, "Cow") == 1
    assert price(game.play("play Cow"), "Cow") == 3


@pytest.mark.parametrize(
    ("event", "script", "until", "refused", "allowed"),
    [
        ("{summoned: {cost: 3+}}", "", None, "play Cow", "play Bee"),
        ("{placed: any}", "", None, "play Hut", "play Bee"),
        ("{used: opponent}", "", None, "play Zap", "play Hut"),
        ("{attacks: {bp: 1000-}}", "end", None, "attack Ant", "attack Yak"),
        ("{blocks: this}", ATTACK, "block", "block Hero", "block p2:Bee"),
        ("{blocked: opposing, by: {cost: 2+}}", ATTACK, "block", "block p2:Bee", "block Hero"),
    ],
)
def test_a_forbidden_move(make, event, script, until, refused, allowed):
    make("Hero", f"{{rule: {{forbid: {event}}}}}")
    make.spell("{draw: 1}")
    game = Scenario(Side("Ant", "Yak", hand=["Bee", "Cow", "Hut", "Zap"]), Side("Hero", "Bee"))
    game.play(script, until=until)
    assert (game.allows(refused), game.allows(allowed)) == (False, True)


@pytest.mark.parametrize(
    ("event", "step"),
    [
        ("destroyed", "{destroy: opposing}"),
        ("moved", "{return: opposing}"),
        ("exhausted", "{exhaust: opposing}"),
        ("cores_removed", "{cores: 1, from: opposing, to: reserve}"),
    ],
)
def test_what_is_forbidden_does_not_happen_to_that_card(make, event, step):
    make("Hero", f"{{rule: {{forbid: {{{event}: this, by: opponent}}}}}}")
    make.spell(step)
    game = Scenario(Side(hand=["Zap"]), Side("Hero", "Ant"))
    hero, ant = game.position["p2"]["field"]
    field = game.play("play Zap").position["p2"]["field"]
    assert hero in field and ant not in field


@pytest.mark.parametrize(("milled", "lost"), [(1, 1), (2, 2), (3, 2)])
def test_a_cap_on_discards_from_a_deck(make, milled, lost):
    make("Hero", "{rule: {cap: {discarded: yours, from: deck}, at: 2}}")
    make.spell(f"{{mill: {milled}, of: opponent}}")
    assert len(Scenario(Side(hand=["Zap"]), Side("Hero")).play("play Zap").p2.trash) == lost


@pytest.mark.parametrize(("to", "cores"), [("void", 1), ("this", 2)])
def test_lost_life_is_diverted(make, to, cores):
    make("Hero", f"{{rule: {{divert: {{life_lost: you}}, to: {to}}}}}")
    game = Scenario(Side("Ant"), Side("Hero")).play(f"{ATTACK}; take")
    assert (game.p2.life, game.p2.reserve, game["Hero"].cores) == (4, 10, cores)


def test_a_selection_is_taken_over(make):
    make("Hero", "{rule: {take_over: {selected: any, by: {side: opposing, type: magic}}}}")
    make.spell("{destroy: {opposing: 1}}")
    assert Scenario(Side(hand=["Zap"]), Side("Hero", "Ant")).play("play Zap; p2 choose Ant").p2.trash == [
        "Ant"
    ]


def test_an_extra_core_comes_only_in_its_owners_turn(make):
    make("Hero", "{rule: {extra: core}}")
    game = Scenario(Side("Hero")).play("end; end; end; end")
    assert (game.p1.reserve, game.p2.reserve) == (12, 11)


def test_costs_are_compared_and_the_higher_is_destroyed(make):
    make("Hero", "{rule: {allow: compare_costs}}")
    game = Scenario(Side("Hero"), Side("Yak")).play("end; attack Hero; no flash; block Yak; no flash")
    assert (game.p1.trash, game.p2.trash) == ([], ["Yak"])


def test_when_blocks_effects_trigger_on_an_attack_only_where_allowed(make):
    make("Hero", "{when: blocks, do: {draw: 1}}", "{levels: 2, rule: {allow: block_effects_on_attack}}")
    for hero, drawn in (("Hero", 0), ("Hero lv2", 1)):
        assert len(Scenario(Side(hero)).play("end; attack Hero; no flash; take").p1.hand) == drawn
