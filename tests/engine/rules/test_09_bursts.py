"""docs/rules.md, section 9: setting a burst, when it is offered, and its paid effect."""

import pytest

from tests.scenario import FILLER, Scenario, Side, both_rules, names


def test_9_1_setting_is_free_and_face_down():
    game = Scenario(Side(hand=["Landmine"], reserve=0)).play("set Landmine")
    assert (game.p1.burst, game.p1.hand, game.p1.spent) == ("Landmine", [], 1)
    assert game.game.view(2).to_dict()["p1"]["burst"] == "?"


@pytest.mark.parametrize("other", ["Charged Draw", "Raineedle"])
def test_9_1_only_a_card_with_a_burst_can_be_set(other):
    Scenario(Side(hand=[other])).refuses(f"set {other}", "no_burst_effect")


def test_9_1_a_card_already_set_is_turned_up_and_trashed():
    game = Scenario(Side(hand=["Landmine"], burst="Blitz")).play("set Landmine")
    assert (game.p1.burst, game.p1.trash, game.p2.trash) == ("Landmine", ["Blitz"], [])
    assert [event.seen_by(2).cards for event in game.events] == [("ST06-015",), ("?",)]


def test_9_1_a_burst_is_set_only_in_the_main_step():
    Scenario(Side(hand=["Landmine"])).play("end").refuses("set Landmine", "not_asked")


def test_9_2_a_burst_is_free_in_the_opponents_turn():
    game = Scenario(Side("Brontech"), Side("Raineedle", burst="Blitz"))
    game.play("end; attack Brontech; block Raineedle; p2 burst; no")
    assert (len(game.p1.trash), game.p2.spent, game.p2.burst) == (5, 0, None)


def test_9_2_a_burst_works_in_its_owners_turn_even_the_one_in_which_it_was_set():
    game = Scenario(Side("Raineedle", hand=["Blitz"]), Side("Brontech"))
    assert len(game.play("set Blitz; end; attack Raineedle; block Brontech; p1 burst; no").p2.trash) == 5


def test_9_2_a_declined_burst_stays_set_and_hidden_and_is_offered_next_time():
    game = Scenario(Side("Raineedle", "Demo Bones"), Side(burst="Fire Wall"))
    game.play("end; attack Raineedle; take; p2 pass")
    assert all("ST01-016" not in event.seen_by(1).cards for event in game.events)
    assert game.play("attack Demo Bones", until="burst").options == ["burst", "pass"]


def test_9_2_another_condition_does_not_let_it_be_activated():
    game = Scenario(Side("Raineedle"), Side(burst="Blitz")).play("end; attack Raineedle", until="burst")
    game.refuses("burst", "burst_not_due")


def test_9_3_a_burst_waits_for_every_trigger():
    game = Scenario(Side("Raineedle", "Battlefield lv2"), Side("Stump City lv2", burst="Dream Bomb"))
    game.play("end; attack Raineedle; choose Stump City effect 2", until="burst")
    assert game.p1.hand == game.p2.hand == [FILLER]


def test_9_3_a_burst_comes_before_play_moves_on():
    game = Scenario(Side("Raineedle", hand=["Drowsy Fumes"]), Side("Demo Bones", burst="Blitz"))
    game.play("end; attack Raineedle; p1 play Drowsy Fumes", until="burst")
    assert game.play("burst; no", until="flash").asked == "p2 flash"


def test_9_3_one_offer_covers_all_that_has_happened():
    game = Scenario(Side(hand=["Andromeda"]), Side("Raineedle", burst="Blitz"))
    game.play("play Andromeda", until="burst")
    assert set(game.game.decision.prompt.conditions) == {"spirit_destroyed", "summon_effect_resolved"}
    game.game.apply("pass")
    assert game.asked == "p1 main"


@pytest.mark.parametrize("active", [1, 2])
def test_9_3_the_turn_player_is_offered_first(active):
    side = Side("Raineedle", burst="Blitz")
    game = Scenario(side, side, active=active).play("end; attack Raineedle; block Raineedle", until="burst")
    assert game.asked == f"p{active} burst"
    assert game.play("burst; no", until="burst").asked == f"p{3 - active} burst"


def test_9_3_a_battle_deaths_burst_comes_before_the_end_of_the_battle():
    game = Scenario(Side("Grun lv2"), Side("Raineedle", burst="Blitz"))
    game.play("end; attack Grun; block Raineedle; p2 burst; no", until="may")
    assert (game.asked, len(game.p1.trash)) == ("p1 may", 5)


def test_9_3_a_death_by_curse_gets_a_new_offer():
    game = Scenario(Side("Okapandle", hand=["Drowsy Fumes"]), Side("Brontech", "Raineedle", burst="Blitz"))
    game.play("end; attack Okapandle; play Drowsy Fumes; choose Raineedle", until="burst")
    game.play("pass; block Brontech", until="burst")
    assert (game.p2.field, game.options) == ([], ["burst", "pass"])


def test_9_3_a_burst_comes_after_the_when_summoned_effect_that_it_waits_on():
    game = Scenario(Side(hand=["Aldeed"]), Side("Raineedle", burst="Elixir")).play(
        "play Aldeed", until="burst"
    )
    assert game["Raineedle"].exhausted


@pytest.mark.parametrize("script", ["play Aldeed", "play Matangole; no"], ids=["no target", "declined"])
def test_9_3_a_when_summoned_effect_that_does_nothing_still_wakes_the_burst(script):
    game = Scenario(Side(hand=["Aldeed", "Matangole"]), Side(burst="Elixir"))
    assert game.play(f"{script}; burst; no").p2.spent == 2


@pytest.mark.parametrize("played", ["Raineedle", "Grail"], ids=["no effect", "When Placed"])
def test_9_3_without_a_when_summoned_effect_the_burst_is_not_offered(played):
    game = Scenario(Side(hand=[played]), Side(burst="Elixir"))
    game.game.apply(game.game.decision.options[0])
    assert (game.asked, game.p1.field) == ("p1 main", names(played))


def test_9_4_the_cost_is_reduced_and_paid_from_reserve_or_field():
    game = Scenario(Side("Raineedle"), Side("Brontech 2", "Norn 1", burst="Dream Bomb"))
    game.play("end; attack Raineedle; take; burst; yes pay reserve=1, Brontech=1, Norn=1")
    assert (game.p2.spent, game.p1.hand, game.p2.trash) == (3, ["Raineedle"], ["Dream Bomb"])


@both_rules
def test_9_4_the_named_effect_is_used_whatever_the_step(rules):
    game = Scenario(Side("Raineedle", hand=["Aldeed"]), Side("Leafwolf", burst="Multiple Cores"), rules=rules)
    assert game.play("play Aldeed; burst; choose Raineedle; yes")["Leafwolf"].cores == 2  # a Main effect
    game = Scenario(Side(hand=["Aldeed"]), Side("Leafwolf", burst="Elixir"), rules=rules)
    assert not game.play("play Aldeed; burst; yes")["Leafwolf"].exhausted  # a Flash effect


def test_9_4_no_trigger_resolves_between_the_two_effects_and_the_card_is_trashed_last():
    game = Scenario(Side("Raineedle", burst="Poison Shot"), Side("Brontech", "Castle"))
    game.play("end; attack Raineedle; block Brontech; burst", until="burst_cost")
    assert (game.p1.hand, game.p1.trash) == ([FILLER], ["Raineedle"])
    game.play("yes", until="p2 may")
    assert (game.p2.trash, game.p1.trash) == (["Brontech"], ["Raineedle", "Poison Shot"])


def test_9_5_a_set_card_cannot_be_played_as_from_the_hand():
    Scenario(Side("Raineedle", burst="Landmine")).refuses("play Landmine", "not_in_hand")


def test_9_5_luster_does_not_return_a_burst():
    game = Scenario(Side("Chain Angel lv2", "Raineedle", burst="Blitz"), Side(hand=["Drowsy Fumes"]))
    game.play("end; attack Chain Angel; play Drowsy Fumes; choose Raineedle; burst; yes")
    assert (game["Chain Angel"].bp, game.p1.hand, game.p1.trash) == (6000, [], ["Raineedle", "Blitz"])


def test_9_5_a_soul_core_paid_for_a_burst_counts_for_chain_angel():
    game = Scenario(Side("Chain Angel", "Raineedle", burst="Blitz"), Side("Brontech", hand=["Drowsy Fumes"]))
    game.play(
        "end; attack Chain Angel; play Drowsy Fumes; choose Raineedle; burst; yes pay reserve=2 soul;"
        "choose Chain Angel",
        until="block",
    )
    game.refuses("block Brontech", "cannot_block")


def test_9_6_life_lost_to_an_effect_wakes_a_burst():
    game = Scenario(Side(burst="Dream Bomb"), Side("Elk lv2", "Norn")).play("end; end; p1 burst; no")
    assert (game.p1.life, game.p2.hand) == (4, names("Norn", FILLER))
