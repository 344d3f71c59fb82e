"""Aegis of the Machine."""

import pytest

from tests.decks.bursts import after_a_summon_effect, after_losing_life
from tests.scenario import FILLER, Scenario, Side, both_rules, names


def defending(mine, theirs, **options):
    """Player 2's attack step has begun."""
    return Scenario(mine, theirs, active=2, **options).play("end")


@pytest.mark.parametrize("attacker", ["Brontech", "Okapandle"])
def test_elk_survives_the_battle_and_the_curse_that_it_blocks(attacker):
    game = defending(Side("Elk"), Side(attacker)).play(f"attack {attacker}; block Elk")
    assert game.p1.field == names("Elk")


@both_rules
def test_elk_keeps_its_cores_for_the_rest_of_the_turn(rules):
    game = defending(Side("Elk"), Side("Raineedle", "Pendocles lv2"), rules=rules)
    game.play("attack Raineedle; block Elk; attack Pendocles")
    assert (game["Elk"].cores, game.p1.spent) == (1, 0)


def test_elk_shrugs_off_an_effect_that_says_destroy():
    game = defending(Side("Elk"), Side("Raineedle", hand=["Drowsy Fumes"], burst="Landmine"))
    game.play("attack Raineedle; no flash; block Elk; play Drowsy Fumes; burst; no")
    assert (game["Elk"].bp, game.p2.burst) == (2000, None)


@pytest.mark.parametrize(("magic", "area"), [(["Drowsy Fumes"] * 2, "trash"), (["Dream Bomb"], "hand")])
def test_elk_does_not_survive_0_bp_or_a_return_to_the_hand(magic, area):
    game = defending(Side("Elk"), Side("Brontech", hand=magic))
    game.play("attack Brontech; no flash; block Elk; " + "; ".join(f"play {name}" for name in magic))
    assert getattr(game.p1, area) == names("Elk")


def test_elk_is_unprotected_when_it_attacks_in_the_next_turn():
    game = defending(Side("Elk"), Side("Raineedle", "Brontech"))
    game.play("attack Raineedle; block Elk; end; end; attack Elk; block Brontech")
    assert game.p1.trash == names("Elk")


def test_elks_own_side_can_still_take_its_cores():
    game = defending(Side("Elk 2", hand=["Poison Shot"]), Side("Raineedle"))
    game.play("attack Raineedle; no flash; block Elk; play Poison Shot; choose Elk")
    assert game["Elk"].cores == 1


def test_elk_sends_a_life_to_the_trash_after_an_opposing_turn_without_damage():
    game = defending(Side("Elk lv2"), Side("Raineedle")).play("attack Raineedle; block Elk; end")
    assert (game.p2.life, game.p2.spent, game.p2.reserve) == (4, 1, 11)


def test_elk_can_win_the_game():
    assert defending(Side("Elk lv3"), Side(life=1)).play("end").result == (1, "life")


def test_elk_forgets_life_lost_in_an_earlier_turn():
    game = defending(Side("Elk lv2"), Side("Raineedle")).play("attack Raineedle; take; end")
    assert game.p2.life == 5
    assert game.play("end; end; end; end").p2.life == 4


@pytest.mark.parametrize(("elk", "active"), [("Elk 2", 2), ("Elk lv2", 1)])
def test_elk_takes_no_life_at_level_1_or_after_its_owners_turn(elk, active):
    game = Scenario(Side(elk), active=active).play("end; end")
    assert game.p1.life == game.p2.life == 5


@pytest.mark.parametrize("hostile", ["Andromeda", "Dream Bomb", "Landmine"])
def test_greygarmr_cannot_be_selected_by_opposing_red_or_white_cards(hostile):
    game = Scenario(Side(hand=[hostile]), Side("Greygarmr", "Raineedle", "Demo Bones"))
    game.play(f"play {hostile}", until="targets").refuses("choose p2:Greygarmr", "armor")


def test_greygarmr_can_be_selected_by_other_colours_and_by_its_owners_cards():
    game = Scenario(Side("Greygarmr", hand=["Landmine"]), Side(hand=["Drowsy Fumes"]))
    game.play("play Landmine; end; attack Greygarmr; play Drowsy Fumes")
    assert game["Greygarmr"].bp == 2000 + 2000 - 2000
    assert len(game.position["effects"]) == 2


def test_greygarmr_gains_3000_bp_for_the_turn_when_it_blocks():
    game = defending(Side("Greygarmr lv2"), Side("Brontech")).play("attack Brontech; block Greygarmr")
    assert (game.p2.field, game["Greygarmr"].bp) == ([], 6000)
    assert game.play("end")["Greygarmr"].bp == 3000


def test_greygarmr_gains_nothing_at_level_1_or_as_an_attacker():
    game = Scenario(Side("Greygarmr lv2"), Side("Greygarmr")).play("end; attack Greygarmr; block Greygarmr")
    assert (game.p2.field, game["Greygarmr"].bp) == ([], 3000)


@pytest.mark.parametrize(
    ("script", "deck"),
    [
        ("choose none; choose Dugong, Brontech", ["Dugong", "Brontech", "Elk"]),
        ("choose none; choose Brontech, Dugong", ["Brontech", "Dugong", "Elk"]),
        ("choose Brontech", ["Dugong", "Elk", "Brontech"]),
        ("choose Dugong, Brontech", ["Elk", "Dugong", "Brontech"]),
        ("choose Brontech, Dugong", ["Elk", "Brontech", "Dugong"]),
    ],
)
def test_mechatrice_puts_two_cards_on_top_or_underneath_in_any_order(script, deck):
    game = Scenario(Side(hand=["Mechatrice"], deck=["Brontech", "Dugong", "Elk"]))
    assert game.play(f"play Mechatrice; {script}").p1.deck == names(*deck)


def test_mechatrice_does_not_look_when_another_spirit_is_summoned():
    game = Scenario(Side("Mechatrice", hand=["Dugong"], deck=["Brontech", "Elk"])).play("play Dugong")
    assert game.p1.deck == names("Brontech", "Elk")


def test_mechatrice_blocks_and_bounces_a_spirit_of_cost_2():
    game = defending(Side("Mechatrice lv2"), Side("Dugong", "Skull Fly 2")).play(
        "attack Dugong; block Mechatrice"
    )
    assert (game.p2.hand, game.p2.trash, game.p2.reserve) == (["Skull Fly"], names("Dugong"), 13)


@pytest.mark.parametrize(("blocker", "attacker"), [("Mechatrice", "Raineedle"), ("Mechatrice lv2", "Dugong")])
def test_mechatrice_bounces_nothing_at_level_1_nor_cost_3_nor_a_friend(blocker, attacker):
    game = defending(Side(blocker, "Skull Fly"), Side(attacker)).play(f"attack {attacker}; block Mechatrice")
    assert game.p1.hand == game.p2.hand == []


def test_duck_gains_a_core_when_an_opposing_spirit_is_bounced_in_their_attack_step():
    game = defending(Side("Duck", hand=["Dream Bomb"]), Side("Brontech")).play(
        "attack Brontech; play Dream Bomb"
    )
    assert (game["Duck"].cores, game.p1.reserve + game.p1.spent) == (2, 10)


def test_duck_gains_a_core_when_an_opposing_spirit_goes_back_to_the_deck():
    game = defending(Side("Duck", "Liomail lv2"), Side("Raineedle")).play("attack Raineedle; block Liomail")
    assert (game.p2.deck[0], game["Duck"].cores) == ("Raineedle", 2)


@pytest.mark.parametrize("script", ["play Dream Bomb", "end; attack Duck; play Dream Bomb"])
def test_duck_gains_nothing_in_its_owners_turn(script):
    game = Scenario(Side("Duck", hand=["Dream Bomb"]), Side("Brontech")).play(script)
    assert (game.p2.hand, game["Duck"].cores) == (["Brontech"], 1)


def test_duck_gains_nothing_for_a_bounced_friend():
    game = defending(Side("Duck", "Dugong"), Side("Brontech", hand=["Dream Bomb"]))
    assert game.play("attack Brontech; play Dream Bomb; choose Dugong; take")["Duck"].cores == 1


def test_duck_gains_nothing_for_a_bounced_nexus():
    game = after_losing_life(Side("Duck", burst="Dream Bomb"), "Altar").play("burst; no")
    assert (game.p2.hand, game["Duck"].cores) == (["Star Altar"], 1)


def test_glassbear_with_the_soul_core_gains_a_core_in_time_for_the_battle():
    game = defending(Side("Glassbear 2 soul"), Side("Dugong")).play("attack Dugong; block Glassbear")
    assert (game["Glassbear"].cores, game.p1.reserve, game.p2.field) == (3, 10, [])


def test_glassbear_gains_nothing_without_the_soul_core_or_as_an_attacker():
    game = Scenario(Side("Glassbear soul"), Side("Glassbear 3"))
    game.play("end; attack Glassbear; block Glassbear")
    assert (game["Glassbear"].cores, game.p1.reserve) == (3, 11)


def test_bill_blocks_and_bounces_the_attacker_which_deals_no_damage():
    game = defending(Side("Bill"), Side("Brontech", "Dugong")).play(
        "attack Brontech; block Bill; choose Brontech"
    )
    assert (game.p2.hand, game.p1.field, game.p1.life) == (["Brontech"], names("Bill"), 5)


def test_bill_cannot_bounce_cost_6_or_a_nexus():
    game = defending(Side("Bill"), Side("Mithril Golem", "Altar")).play("attack Mithril Golem; block Bill")
    assert (game.p2.hand, game.p1.field) == ([], [])


def test_bill_at_level_3_fires_its_own_and_its_friends_block_effects_on_attack():
    game = Scenario(Side("Bill lv3", "Greygarmr lv2"), Side("Brontech"))
    game.play("end; attack Bill; attack Greygarmr")
    assert (game.p2.hand, game["Greygarmr"].bp) == (["Brontech"], 6000)


@pytest.mark.parametrize(
    ("mine", "theirs", "greygarmr", "bp"),
    [
        ("Bill 3", "Dugong", "lv2", 3000),
        ("Dugong", "Bill lv3", "lv2", 3000),
        ("Bill lv3", "Dugong", "lv1", 2000),
    ],
    ids=["level 2", "the opponent's", "the effect's own level is not met"],
)
def test_bill_otherwise_fires_no_block_effect_on_attack(mine, theirs, greygarmr, bp):
    game = Scenario(Side(mine, f"Greygarmr {greygarmr}"), Side(theirs)).play("end; attack Greygarmr; take")
    assert game["Greygarmr"].bp == bp


def test_brigid_destroyed_with_the_soul_core_bounces_a_spirit_of_any_cost():
    game = Scenario(Side("Brigid soul"), Side("Brontech", "Nirvana"))
    assert game.play("end; attack Brigid; block Brontech; choose Nirvana").p2.hand == names("Nirvana")


def test_brigid_bounces_nothing_without_the_soul_core():
    game = Scenario(Side("Brigid"), Side("Brontech")).play("end; attack Brigid; block Brontech")
    assert (game.p1.field, game.p2.hand) == ([], [])


def test_brigid_blocks_and_freezes_a_spirit_that_exhausts_only_later():
    game = defending(Side("Brigid lv2"), Side("Raineedle", "Dugong", "Brontech"))
    game.play("attack Raineedle; block Brigid; choose Dugong; attack Dugong; attack Brontech; end; end; end")
    assert (game.asked, game["Dugong"].exhausted, game["Brontech"].exhausted) == ("p2 main", True, False)


def test_brigid_freezes_nothing_at_level_1():
    game = defending(Side("Brigid"), Side("Raineedle", "Dugong exhausted"))
    assert not game.play("attack Raineedle; block Brigid; end; end; end")["Dugong"].exhausted


def test_eir_gives_a_core_to_a_spirit_with_a_block_effect():
    game = Scenario(Side("Glassbear", "Bill", hand=["Eir"])).play("play Eir; choose Bill")
    assert (game["Bill"].cores, game["Glassbear"].cores, game.p1.reserve) == (2, 1, 7)


def test_eir_gives_nothing_to_other_spirits_or_to_the_opponent():
    game = Scenario(Side("Dugong", "Duck", hand=["Eir"]), Side("Bill")).play("play Eir")
    assert [game[name].cores for name in ("Dugong", "Duck", "Eir", "Bill")] == [1] * 4


def test_spring_at_level_1_refreshes_one_plain_spirit_as_the_opponents_attack_step_starts():
    game = Scenario(Side("Norn", "Dugong exhausted", "Brontech exhausted"), active=2).play(
        "end; p1 choose Dugong"
    )
    assert (game["Dugong"].exhausted, game["Brontech"].exhausted) == (False, True)


def test_spring_at_level_2_refreshes_them_all_without_selecting():
    game = defending(Side("Norn lv2", "Dugong exhausted", "Raineedle exhausted"), Side())
    assert (game["Dugong"].exhausted, game["Raineedle"].exhausted) == (False, False)


@pytest.mark.parametrize("spring", ["Norn", "Norn lv2"])
def test_spring_passes_over_spirits_with_effects_and_its_owners_attack_step(spring):
    game = Scenario(Side(spring, "Dugong exhausted"), Side(spring, "Leafwolf exhausted")).play("end")
    assert game["Dugong"].exhausted and game["Leafwolf"].exhausted


@pytest.mark.parametrize("spirit", ["Dugong 2", "Dugong 2 soul"])
def test_castle_pays_the_soul_core_to_draw_once_when_the_opponent_draws_extra(spirit):
    game = Scenario(Side("Castle", spirit), Side(hand=["Charged Draw"]), active=2)
    game.play("play Charged Draw effect 1; p1 yes")
    assert (game.p1.hand, game.p1.soul, game.p1.spent) == ([FILLER], "spent", 1)


def test_castle_ignores_the_draw_step_and_its_owners_draws():
    game = Scenario(Side("Castle", hand=["Charged Draw"])).play("play Charged Draw effect 1; end; end")
    assert (game.asked, game.p1.hand, game.p2.hand) == ("p2 main", [FILLER] * 2, [FILLER])


def test_castle_ignores_an_opposing_draw_in_its_owners_turn():
    game = Scenario(Side("Castle", "Dugong"), Side("Stump City lv2")).play("end; attack Dugong")
    assert (game.p1.hand, game.p2.hand) == ([], [FILLER])


def test_castle_draws_nothing_once_the_soul_core_is_spent():
    game = Scenario(Side("Castle", soul="spent"), Side(hand=["Charged Draw"]), active=2)
    assert game.play("play Charged Draw effect 1").p1.hand == []


@pytest.mark.parametrize(("answer", "moved"), [("yes with spent=2", 2), ("yes with spent=1", 1), ("no", 0)])
def test_castle_puts_as_many_as_two_spent_cores_on_an_attacker_with_a_block_effect(answer, moved):
    game = Scenario(Side("Castle lv2", "Glassbear", spent=3)).play(
        "end; attack Glassbear", until="place_cores"
    )
    game.refuses("yes with spent=3").refuses("yes with reserve=1").play(answer)
    assert (game["Glassbear"].cores, game.p1.spent) == (1 + moved, 3 - moved)


@pytest.mark.parametrize(("castle", "attacker"), [("Castle 1", "Glassbear"), ("Castle lv2", "Greygarmr")])
def test_castle_gives_nothing_at_level_1_or_to_a_spirit_below_its_block_effects_level(castle, attacker):
    game = Scenario(Side(castle, attacker, spent=3), Side("Castle lv2", spent=3)).play(
        f"end; attack {attacker}"
    )
    assert game[attacker].cores == 1


def test_elixir_bursts_for_two_new_spent_cores():
    game = after_a_summon_effect(Side("Dugong exhausted", burst="Holy Elixir")).play("burst; no")
    assert (game.p1.spent, game.p1.reserve, game["Dugong"].exhausted) == (2, 10, True)


def test_elixir_paid_after_its_burst_refreshes_two_spirits():
    mine = Side("Dugong exhausted", "Brontech exhausted", "Duck exhausted", burst="Holy Elixir")
    game = after_a_summon_effect(mine).play("burst; yes", until="targets").refuses("choose Duck")
    game.play("choose Dugong, Duck")
    assert [game[name].exhausted for name in ("Dugong", "Brontech", "Duck")] == [False, True, False]


def test_elixir_forbids_attacks_only_to_those_it_really_refreshed_and_only_this_turn():
    game = Scenario(Side("Dugong", "Brontech", "Duck exhausted", hand=["Holy Elixir"]))
    game.play("end; attack Dugong; play Holy Elixir; choose Dugong, Brontech")
    game.refuses("attack Dugong", "cannot_attack").play("attack Brontech; end; end; end; end; attack Dugong")
    assert game.p2.life == 2


@both_rules
def test_elixir_is_usable_in_the_main_step_only_in_casual(rules):
    game = Scenario(Side("Dugong exhausted", hand=["Holy Elixir"]), rules=rules)
    if rules == "casual":
        assert not game.play("play Holy Elixir")["Dugong"].exhausted
    else:
        game.refuses("play Holy Elixir", "flash_only")


def test_dream_bomb_bursts_to_bounce_a_nexus_and_may_then_be_paid_to_bounce_a_spirit():
    game = after_losing_life(Side("Castle", burst="Dream Bomb"), "Altar 2").play("burst; yes")
    assert (game.p2.hand, game.p2.reserve, game.p1.spent) == (names("Altar", "Mithril Golem"), 13, 4)


def test_dream_bomb_bounces_a_spirit_which_is_not_destroying_it():
    game = Scenario(Side(hand=["Dream Bomb"]), Side("Grun 3", "Dugong", burst="Blitz"))
    game.play("play Dream Bomb; choose Grun")
    assert (game.p2.hand, game.p2.reserve, game.p2.burst) == (names("Grun"), 13, "Blitz")


def test_dream_bomb_from_the_hand_bounces_no_nexus_and_no_friend():
    game = Scenario(Side("Dugong", hand=["Dream Bomb"]), Side("Altar")).play("play Dream Bomb")
    assert game.p1.hand == game.p2.hand == []


def test_aura_raises_the_spirits_present_for_the_rest_of_the_opponents_turn():
    game = defending(Side("Dugong", "Greygarmr", hand=["Aura", "Leafwolf"]), Side("Brontech"))
    game.play("attack Brontech; play Aura; play Leafwolf; take")
    bp = [game[name].bp for name in ("Dugong", "Greygarmr", "Leafwolf", "Brontech")]
    assert bp == [6000, 5000, 2000, 5000]
    assert game.play("end")["Dugong"].bp == 3000


@pytest.mark.parametrize("script", ["play Aura", "end; attack Dugong; play Aura"])
def test_aura_can_be_used_in_its_owners_turn_and_does_nothing(script):
    game = Scenario(Side("Dugong", hand=["Aura"])).play(script)
    assert (game["Dugong"].bp, game.p1.trash) == (3000, names("Aura"))
