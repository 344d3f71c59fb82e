"""docs/rules.md, section 4: the seven steps, and how a game ends."""

import pytest

from battlespirits import Game, load_deck
from tests.scenario import FILLER, Scenario, Side, names


def steps(events):
    return [event.detail for event in events if event.kind == "step"]


def first_turn(first):
    game = Game.new(load_deck("ST01"), load_deck("ST02"), seed=3, first=first)
    return game, game.apply("keep") + game.apply("keep")


def test_4_the_steps_come_in_order_and_the_turn_passes():
    game = Scenario().play("end; end; end; end")
    assert steps(game.events)[2:9] == ["start", "core", "draw", "refresh", "main", "attack", "end"]
    assert (game.position["turn"], game.asked) == (7, "p1 main")


def test_4_start_a_player_whose_deck_is_empty_loses():
    game = Scenario(Side(), Side(deck=[], reserve=3)).play("end")
    assert game.result is None
    assert (game.play("end").result, game.p2.reserve) == ((1, "deck"), 3)


def test_4_start_only_the_turn_players_deck_counts():
    assert Scenario(Side(deck=[])).play("end; end").asked == "p2 main"


def test_4_core_one_core_comes_from_the_void_to_the_turn_player():
    game = Scenario(Side(reserve=3), Side(reserve=3)).play("end; end")
    assert (game.p1.reserve, game.p2.reserve) == (3, 4)


@pytest.mark.parametrize("first", [1, 2])
def test_4_core_and_attack_are_skipped_in_the_first_turn_only_and_draw_is_not(first):
    game, events = first_turn(first)
    own = game.view(first).to_dict()[f"p{first}"]
    assert (steps(events), own["reserve"], len(own["hand"])) == (["start", "draw", "refresh", "main"], 4, 6)
    assert steps(game.apply("end")) == ["end", "start", "core", "draw", "refresh", "main"]
    assert game.view("table").to_dict()[f"p{3 - first}"]["reserve"] == 5
    assert steps(game.apply("end")) == ["attack"]


def test_4_attack_triggers_do_not_fire_in_the_first_turn():
    sides = Side(), Side("Norn lv2", "Brontech exhausted", deck=[])
    assert Scenario(*sides, turn=1).play("end")["Brontech"].exhausted


def test_4_draw_takes_the_top_card():
    game = Scenario(Side(), Side(deck=["Raineedle", "Boar"])).play("end; end")
    assert (game.p2.hand, game.p2.deck, game.p1.hand) == (["Raineedle"], names("Boar"), [])


def test_4_refresh_readies_only_the_turn_players_cards_and_cores():
    side = Side("Raineedle exhausted", "Altar exhausted", reserve=1, spent=3, soul="spent")
    game = Scenario(side, side).play("end; end")
    assert [game[f"p2:{name}"].exhausted for name in ("Raineedle", "Altar")] == [False, False]
    assert (game.p2.reserve, game.p2.spent, game.p2.soul) == (5, 0, "reserve")
    assert (game["p1:Raineedle"].exhausted, game.p1.spent, game.p1.soul) == (True, 3, "spent")


def test_4_main_cards_and_core_moves_come_in_any_order_and_number():
    game = Scenario(Side(hand=["Raineedle", "Altar", "Landmine", "Fire Wall"]))
    game.play("play Raineedle; move reserve=3 to Raineedle; set Fire Wall; play Altar")
    game.play("move Raineedle=3 to Altar; play Landmine; move Altar=1 to reserve; move soul to Altar")
    assert (game["Raineedle"].cores, game["Altar"].cores, game.p1.hand, game.asked) == (1, 3, [], "p1 main")


def test_4_main_cores_move_only_among_your_own_reserve_and_field():
    game = Scenario(Side("Raineedle", spent=2), Side("Demo Bones 2"))
    game.refuses("move reserve=1 to p2:Demo Bones", "not_yours")
    game.refuses("move p2:Demo Bones=1 to reserve", "not_yours")
    game.refuses("move spent=1 to Raineedle", "cores_are_spent")


def test_4_main_a_burst_is_set_once_a_turn():
    game = Scenario(Side(hand=["Landmine", "Fire Wall"])).play("set Landmine")
    game.refuses("set Fire Wall", "burst_already_set")
    assert game.play("end; end; end; end; set Fire Wall").p1.burst == "Fire Wall"


def test_4_attack_has_any_number_of_battles_one_at_a_time():
    game = Scenario(Side("Raineedle", "Demo Bones", "Skull Fly")).play(
        "end; attack Raineedle", until="p1 flash"
    )
    game.refuses("attack Demo Bones", "not_asked")
    assert game.play("attack Demo Bones; attack Skull Fly").p2.life == 2


def test_4_attack_begins_and_triggers_even_if_nothing_can_attack():
    game = Scenario(Side(), Side("Norn", "Brontech exhausted")).play("end")
    assert (game.asked, game["Brontech"].exhausted) == ("p1 attack", False)


def test_4_end_triggers_resolve_before_this_turn_effects_end():
    game = Scenario(Side("Duel lv2", "Mithril Golem exhausted", "Rudra exhausted", hand=["Blitz"]))
    game.play("play Blitz; choose Rudra; end; end", until="targets")
    assert (game.position["step"], game["Rudra"].bp) == ("end", 5000)
    game.play("choose Rudra")
    assert (game["Rudra"].bp, game["Rudra"].exhausted) == (3000, False)


def test_4_end_this_turn_effects_all_end_at_one_moment():
    game = Scenario(Side("Raineedle", hand=["Landmine"]), Side(hand=["Drowsy Fumes"]))
    game.play("play Landmine; end; attack Raineedle; play Drowsy Fumes; end")
    assert (game["Raineedle"].bp, game.asked) == (1000, "p2 main")


def test_4_drawing_from_a_short_deck_takes_what_there_is_and_loses_nothing():
    game = Scenario(Side(hand=["Charged Draw"] * 2, deck=["Raineedle"]))
    game.play("play Charged Draw effect 1; play Charged Draw effect 1")
    assert (game.p1.hand, game.result) == (["Raineedle"], None)


def test_4_discarding_from_a_short_deck_takes_what_there_is_and_loses_nothing():
    game = Scenario(Side("Jason"), Side(deck=[FILLER])).play("end; attack Jason")
    assert (game.p2.deck, game.p2.trash, game.result) == ([], [FILLER], None)


def test_4_no_life_loses_at_once_before_any_trigger_or_burst():
    game = Scenario(Side("Raineedle", "Battlefield lv2"), Side("Stump City lv2", life=1, burst="Dream Bomb"))
    game.play("end; attack Raineedle")
    assert (game.result, game.p1.hand, game.p2.hand, game.p2.burst) == ((1, "life"), [], [], "Dream Bomb")


def test_4_losing_the_last_life_to_an_effect_comes_before_the_opponents_empty_deck():
    game = Scenario(Side(life=1), Side("Elk lv2", deck=[])).play("end; end")
    assert game.result == (2, "life")


def test_4_if_both_lose_together_it_is_a_draw():
    game = Scenario(Side("Raineedle"), Side(life=1)).play("end; attack Raineedle", until="block")
    game.game._changing().sides[1].life = 0  # no starter card takes both players' life at once
    assert game.play("take").result == (None, "life")


@pytest.mark.parametrize("until", ["p2 flash", "p1 flash", "block", "burst", "attack"])
@pytest.mark.parametrize("player", [1, 2])
def test_4_either_player_may_concede_at_any_decision(until, player):
    game = Scenario(Side("Raineedle"), Side(burst="Blitz")).play("end; attack Raineedle", until=until)
    game.game.apply("concede") if player == game.game.decision.player else game.game.concede(player)
    assert (game.result, game.asked) == ((3 - player, "concession"), None)
