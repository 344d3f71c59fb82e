"""docs/rules.md, section 18: effects."""

import pytest

from tests.scenario import FILLER, Scenario, Side

pytestmark = pytest.mark.usefixtures("make")
TWO_ATTACKS = "end; attack Ant; no flash; take; attack Bee; no flash; take"


def test_18_1_a_discarded_cards_trigger_resolves_from_the_trash(make):
    make("Hero", "{from: trash, when: {discarded: this}, do: {return: this}}")
    make.spell("{mill: 1}")
    assert Scenario(Side(hand=["Zap"], top=["Hero"])).play("play Zap").p1.hand == ["Hero"]
    assert Scenario(Side(hand=["Zap"], top=["Ant", "Hero"], trash=["Hero"])).play("play Zap").p1.hand == []


def test_18_1_a_trigger_cannot_move_a_card_that_has_moved_again(make):
    make("Hero", "{when: destroyed, do: {return: this}}")
    make.spell("[{destroy: yours}, {move: trash, to: bottom}]")
    game = Scenario(Side("Hero", hand=["Zap"])).play("play Zap")
    assert (game.p1.hand, game.p1.deck[-1]) == ([], "Hero")


def test_18_2_off_the_field_a_card_has_the_keywords_of_every_level(make):
    make.spell("{return: {in: trash, keyword: astral}}")
    assert Scenario(Side(hand=["Zap"], trash=["Raptor Aether", "Ant"])).play("play Zap").p1.hand == [
        "Raptor Aether"
    ]


def test_18_3_a_resolved_effect_outlives_its_source_and_a_continuous_one_does_not(make):
    make("Hero", "{when: summoned, do: {bp: 2000, to: {cost: 1}}}", "{rule: {bp: 4000, who: {cost: 1}}}")
    make.spell("{destroy: {cost: 0}}")
    game = Scenario(Side("Ant", hand=["Hero", "Zap"]))
    assert [game.play(move)["Ant"].bp for move in ("play Hero", "play Zap")] == [7000, 3000]


def test_18_3_a_ban_that_selects_nothing_covers_later_arrivals(make):
    make.spell("{forbid: {attacks: yours}}")
    assert Scenario(Side(hand=["Zap", "Ant"])).play("play Zap; play Ant; end").options == ["end"]


def test_18_4_the_newer_level_wins_and_a_bonus_comes_after_a_stated_bp(make):
    make("Hero", "{rule: {treat: {level: 3}}}", "{levels: 2, rule: {treat: {bp: 7000}}}")
    make.spell("[{bp: 500, to: yours}, {treat: {level: 2}, to: yours}]")
    game = Scenario(Side("Hero", hand=["Zap"]))
    assert (game["Hero"].bp, game.play("play Zap")["Hero"].bp) == (3000, 7500)


@pytest.mark.parametrize(("lost", "kept"), [("all", []), ("level_1", ["curse"])])
def test_18_5_losing_level_1_effects_removes_all_that_list_it(make, lost, kept):
    make("Hero", "{levels: [1, 2], keyword: confront}", "{levels: 2, keyword: curse}")
    make.spell(f"{{lose: {lost}, to: yours}}")
    hero = Scenario(Side("Hero lv2", hand=["Zap"])).play("play Zap")["Hero"]
    assert (hero.keywords, hero.level) == (kept, 2)


def test_18_6_a_nexus_that_is_a_spirit_battles_and_needs_a_core(make):
    make.spell("{treat: {spirit: true, bp: 4000}, to: {type: nexus}}")
    assert Scenario(Side("Hut 0", hand=["Zap"])).play("play Zap").p1.field == []
    game = Scenario(Side("Hut 1", hand=["Zap"]), Side("Cow"))
    assert game.play("play Zap; end; attack Hut; no flash; block Cow; no flash").p2.trash == ["Cow"]


@pytest.mark.parametrize(("twin", "cores"), [("Twin lv2", 2), ("Twin", 1)])
def test_18_7_an_activated_effect_must_be_active_and_this_is_the_card_that_uses_it(make, twin, cores):
    make("Twin", "{levels: 2, when: summoned, do: {cores: 1, from: void, to: this}}")
    make("Hero", "{when: attacks, do: {activate: summoned, of: {yours: 1, other: true}, with_this: true}}")
    assert Scenario(Side("Hero", twin)).play("end; attack Hero; no flash; take")["Hero"].cores == cores


@pytest.mark.parametrize(("keys", "drawn"), [("", 4), (", limit: 1", 2), (", unique: true", 2)])
def test_18_8_once_per_turn_is_for_each_card_and_unique_for_each_event(make, keys, drawn):
    make("Hero", f"{{when: {{attacks: yours}}, do: {{draw: 1}}{keys}}}")
    assert len(Scenario(Side("Hero", "Hero", "Ant", "Bee")).play(TWO_ATTACKS).p1.hand) == drawn


def test_18_8_a_use_counts_only_when_it_is_taken(make):
    make("Hero", "{when: {attacks: yours}, limit: 1, do: {may: {draw: 1}}}")
    game = Scenario(Side("Hero", "Ant", "Bee"))
    game.play(
        "end; attack Ant; no; no flash; take; attack Bee; yes; no flash; take; attack Hero; no flash; take"
    )
    assert game.p1.hand == [FILLER]


@pytest.mark.parametrize(("order", "drawn"), [("Hero; play Ant", 1), ("Ant; play Hero", 0)])
def test_18_8_the_first_time_counts_from_the_turns_start(make, order, drawn):
    make("Hero", "{when: {summoned: {cost: 1+}, first: true}, do: {draw: 1}}")
    game = Scenario(Side(hand=["Hero", "Ant", "Bee"])).play(f"play {order}; play Bee")
    assert len(game.p1.hand) == drawn


@pytest.mark.parametrize(("instead", "drawn"), [("false", 3), ("true", 2)])
def test_18_9_extra_cards_join_the_one_draw(make, instead, drawn):
    make("Hero", f"{{rule: {{extra: draw, instead: {instead}}}}}")
    game = Scenario(Side(), Side("Hero", "Hero")).play("end; end")
    assert [len(event.cards) for event in game.events if event.kind == "drew"] == [drawn]


@pytest.mark.parametrize(("attacker", "usable"), [("Hero", True), ("Ant", False)])
def test_18_10_a_field_cards_flash_is_used_within_its_heading(make, attacker, usable):
    make("Hero", "{during: attacking, timing: flash, do: {may: {pay: 1}, then: {bp: 1000}}}")
    game = Scenario(Side("Hero", "Ant")).play(f"end; attack {attacker}", until="p1 flash")
    assert game.allows("use p1:Hero") == usable
