"""Rules faults that other simulators of this game have shipped."""

import sys

import pytest

from tests.scenario import FILLER, Scenario, Side, both_rules, names


@both_rules
@pytest.mark.parametrize("removal", ["Dream Bomb", "Drowsy Fumes", "Poison Shot; choose Demo Bones"])
def test_removing_the_blocker_does_not_let_the_attack_through(removal, rules):
    game = Scenario(Side("Brontech", hand=[removal.split(";")[0]]), Side("Demo Bones"), rules=rules)
    game.play(f"end; attack Brontech; no flash; block Demo Bones; play {removal}")
    assert (game.p2.field, game.p2.life) == ([], 5)


def test_curse_does_not_kill_if_its_source_left_before_the_comparison():
    game = Scenario(Side("Okapandle"), Side("Brontech", hand=["Flood Stream"]))
    game.play("end; attack Okapandle; no flash; block Brontech; play Flood Stream; choose Okapandle")
    assert (game.p1.field, game.p2.field) == ([], ["Brontech"])


def test_a_destroyed_nexus_gives_no_bonus_trigger_or_symbol():
    game = Scenario(Side(hand=["Andromeda"]), Side("Battlefield lv2", "Mobile Golem", hand=["Raineedle"]))
    game.play("play Andromeda; end; end; play Raineedle; end; attack Raineedle; take")
    assert (game.p2.spent, game["Raineedle"].bp, game.p2.hand) == (1, 1000, [FILLER])


def test_neither_burst_is_lost_after_a_tie_that_raises_other_questions():
    side = Side("Bronze Golem", "Altar", "Grail", burst="Blitz")
    game = Scenario(side, side).play(
        "end; attack Bronze Golem; block Bronze Golem; choose Bronze Golem effect 1;"
        "p1 choose Altar; p2 choose Grail; p1 burst; no; p2 burst; no"
    )
    assert game.p1.trash.count(FILLER) == game.p2.trash.count(FILLER) == 5


def test_a_burst_does_not_come_before_the_when_summoned_effect():
    game = Scenario(Side(hand=["Matangole"]), Side(burst="Multiple Cores"))
    game.play("play Matangole; p1 yes; p2 burst; no")  # the other way round, it could not exhaust itself
    assert game["Matangole"].cores == 2


def test_a_bursts_cost_can_be_paid_from_the_field_alone():
    game = Scenario(Side(hand=["Boar"]), Side("Leafwolf 2", "Altar 1", reserve=0, burst="Multiple Cores"))
    game.play("play Boar; burst; yes pay Altar=1")
    assert (game["Altar"].cores, game["Leafwolf"].cores) == (0, 3)


@pytest.mark.parametrize(
    "payment",
    [
        "pay reserve=2",
        "pay reserve=2, Demo Bones=2",
        "pay reserve=3 with Demo Bones=3",
        "pay reserve=3 with reserve=1",
    ],
)
def test_a_refused_payment_spends_nothing(payment):
    game = Scenario(Side("Demo Bones 2", reserve=4, hand=["Quicksand"])).refuses(f"play Quicksand {payment}")
    assert (game.p1.reserve, game.p1.spent, game["Demo Bones"].cores, len(game.p1.hand)) == (4, 0, 2, 1)


def test_a_spirit_with_no_core_to_hold_it_is_not_playable():
    game = Scenario(Side(hand=["Quicksand"], reserve=3))
    assert game.options == ["end"]
    game.refuses("play Quicksand").refuses("play Quicksand pay reserve=2 soul with none")


def test_too_few_targets_are_not_accepted():
    game = Scenario(Side("Raineedle exhausted", "Boar exhausted", "Leafwolf exhausted", hand=["Elixir"]))
    game.play("play Elixir", until="targets")
    game.refuses("choose Boar", "wrong_count").refuses("choose none", "wrong_count")
    game.refuses("choose Boar, p1:Boar", "chosen_twice")


def test_two_deaths_at_once_do_not_trigger_an_effect_twice():
    game = Scenario(Side("Raineedle", "Axe Angel", "Soap Bubble"), Side(hand=["Flood Stream"]))
    game.play("end; attack Raineedle; play Flood Stream; choose Raineedle, Axe Angel")
    assert game.p1.trash == ["Raineedle", "Axe Angel", FILLER]


def test_every_effect_with_the_same_timing_fires():
    game = Scenario(Side("Crag lv2", "Duel lv2", "Raineedle soul exhausted", "Rudra exhausted"))
    game.play("end; end; choose Duel effect 2")
    assert not (game["Raineedle"].exhausted or game["Rudra"].exhausted)


def test_a_trigger_on_using_magic_waits_until_the_magic_has_resolved():
    game = Scenario(Side("Chain Angel", hand=["Dream Bomb"]), Side("Raineedle", "Boar", "Leafwolf"))
    game.play("play Dream Bomb pay reserve=4 soul; choose Boar", until="targets")
    assert (game.game.decision.card, game.p2.hand, game.p1.trash) == (
        "ST04-005",
        names("Boar"),
        ["Dream Bomb"],
    )


def test_destruction_that_causes_destruction_runs_to_its_end():
    own = Side("Pegasoros lv2", "Axe Angel", "Demo Bones", burst="Landmine")
    game = Scenario(own, Side("Brontech", "Raineedle", hand=["Drowsy Fumes"], burst="Landmine"))
    game.play("end; attack Pegasoros; play Drowsy Fumes; choose Axe Angel; block Brontech", until="burst")
    game.play("p1 burst; no; p2 burst; no")
    assert game.p1.trash == names("Pegasoros", "Axe Angel", "Landmine", "Demo Bones")
    assert game.p2.field == []


def test_a_chain_of_effects_longer_than_the_stack_does_not_overflow_it():
    """One death triggers every Grail, and each resolves with no decision in between."""
    count = sys.getrecursionlimit() // 2
    own = Side("Demo Bones", *["Grail lv2"] * count, deck=[FILLER] * count)
    game = Scenario(own, Side("Brontech")).play("end; attack Demo Bones; block Brontech")
    assert len(game.p1.hand) == count


def test_a_question_in_an_automatic_step_does_not_freeze_the_turn():
    other = Side("Norn", "Brontech exhausted", "Dugong exhausted")
    game = Scenario(Side("Duel lv2", "Rudra exhausted", "Jason exhausted"), other)
    game.play("end; p2 choose Dugong; end; p1 choose Jason")
    assert (game.asked, game["Jason"].exhausted) == ("p2 main", False)
