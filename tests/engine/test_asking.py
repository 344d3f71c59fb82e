"""When the engine asks, when it does not, and what it lists."""

import pytest

from tests.scenario import Scenario, Side, notation


def after(game, *moves):
    """Make just these moves, and no forced one. Returns who is asked what, and the options."""
    for move in moves:
        game.game.apply(notation(move))
    return game.asked, game.options


def test_the_main_and_attack_steps_ask_with_one_option():
    game = Scenario(Side(reserve=0))
    assert (after(game), after(game, "end")) == (("p1 main", ["end"]), ("p1 attack", ["end"]))


def test_a_flash_window_a_block_and_a_possible_burst_ask_with_one_option():
    game = Scenario(Side("Raineedle"), Side(reserve=0, burst="Blitz"))
    assert after(game, "end", "attack Raineedle") == ("p2 flash", ["pass"])
    assert after(game, "pass") == ("p1 flash", ["pass"])
    assert after(game, "pass") == ("p2 block", ["take"])
    assert after(game, "take") == ("p2 burst", ["pass"])


def test_a_forced_block_is_asked():
    game = Scenario(Side("Siegwurm"), Side("Raineedle"))
    assert after(game, "end", "attack Siegwurm", "pass", "pass") == ("p2 block", ["block p2:ST01-004"])


def test_no_burst_is_offered_to_a_player_with_none_set():
    game = Scenario(Side("Raineedle", burst="Fire Wall"))
    assert after(game, "end", "attack Raineedle", "pass", "pass", "take")[0] == "p1 attack"


@pytest.mark.parametrize("hand", [[], ["Boar"]])
def test_a_choice_from_the_hand_is_asked_when_nothing_qualifies(hand):
    assert after(Scenario(Side(hand=["Tower", *hand])), "play Tower") == ("p1 summon", ["no"])


def test_a_choice_among_viewed_cards_is_asked_when_nothing_qualifies_and_all_are_alike():
    game = Scenario(Side(hand=["Grimoire"]))
    assert after(game, "play Grimoire") == ("p1 cards", ["choose none"])
    assert after(game, "choose none") == ("p1 order", ["choose" + " ST06-007" * 4])


@pytest.mark.parametrize(
    ("own", "other", "move"),
    [
        (Side(hand=["Needle Shot"]), Side(), "play Needle Shot"),
        (Side(hand=["Needle Shot"]), Side("Raineedle"), "play Needle Shot"),
        (Side("Altar", "Grail", hand=["Blessed Cores"]), Side(), "play Blessed Cores effect 1"),
        (Side(hand=["Flood Stream"]), Side("Mithril Golem"), "play Flood Stream"),
        (Side(hand=["Boar"], trash=["Raineedle"] * 2), Side(), "play Boar"),
        (Side(hand=["Mummirra"]), Side("Raineedle 2"), "play Mummirra"),
        (Side(hand=["Mummirra"]), Side("Raineedle 1 soul"), "play Mummirra"),
    ],
    ids=["no target", "one target", "two of two", "none fits", "copies", "ordinary cores", "only the soul"],
)
def test_an_open_question_with_one_answer_is_not_asked(own, other, move):
    assert after(Scenario(own, other), move)[0] == "p1 main"


def test_revealed_cards_with_one_answer_are_not_asked_about():
    game = Scenario(Side("Andrometeos lv2", top=["Raineedle"]))
    assert (after(game, "end", "attack Andrometeos")[0], game.p1.hand) == ("p2 flash", ["Raineedle"])


def test_two_copies_on_the_field_are_two_answers():
    game = Scenario(Side(hand=["Needle Shot"]), Side("Raineedle", "Raineedle"))
    assert after(game, "play Needle Shot") == ("p1 targets", ["choose p2:ST01-004", "choose p2:ST01-004/2"])


@pytest.mark.parametrize(("reserve", "asked"), [(3, "p2 burst_cost"), (2, "p1 attack")])
def test_a_bursts_paid_effect_is_offered_only_if_it_can_be_paid(reserve, asked):
    game = Scenario(Side("Raineedle"), Side(reserve=reserve, burst="Fire Wall"))  # and one from life
    assert after(game, "end", "attack Raineedle", "pass", "pass", "take", "burst")[0] == asked


@pytest.mark.parametrize(("spirit", "asked"), [("Parasaur 3 soul", "p1 may"), ("Parasaur 3", "p2 flash")])
def test_yes_is_offered_only_where_it_can_be_carried_out(spirit, asked):
    assert after(Scenario(Side(spirit)), "end", "attack Parasaur")[0] == asked


def test_the_targets_of_a_paid_effect_are_asked_after_yes():
    game = Scenario(Side("Raineedle", "Boar"), Side(burst="Dream Bomb"))
    game.play("end; attack Raineedle; burst", until="burst_cost")
    assert after(game, "yes")[0] == "p2 targets"


def test_a_card_is_listed_once_and_whenever_some_payment_exists():
    hand = ["Quicksand", "Quicksand", "Boar", "Fort Golem"]
    game = Scenario(Side("Demo Bones 2", "Grail 1", reserve=1, hand=hand))
    assert [option.split()[1] for option in game.options if option.startswith("play")] == ["ST01-005"]
    game = Scenario(Side("Demo Bones 2", "Grail 2", reserve=1, hand=hand))
    listed = [option.split()[1] for option in game.options if option.startswith("play")]
    assert listed == ["ST01-005", "ST01-008", "ST06-005"]


def test_the_options_stay_short_on_a_large_board_and_reach_every_target():
    field = ["Raineedle 3"] * 8 + ["Demo Bones 2"] * 7
    game = Scenario(Side(*field, reserve=30, hand=["Flood Stream", "Elixir"]), Side(*field))
    assert len(game.options) < 60
    for magic, seat in (("Flood Stream", "p2"), ("Elixir", "p1")):
        scene = Scenario(Side(*field, hand=[magic]), Side(*field)).play(f"play {magic}", until="targets")
        named = {word for option in scene.options for word in option.split() if word.startswith(seat)}
        assert len(scene.options) < 40 and len(named) == 15


def test_a_subset_or_an_order_that_is_not_listed_is_legal():
    game = Scenario(Side(hand=["Flood Stream"]), Side(*["Raineedle"] * 9)).play(
        "play Flood Stream", until="targets"
    )
    move = "choose p2:ST01-004/5 p2:ST01-004/7 p2:ST01-004/9"
    assert move not in game.options and len(game.play(move).p2.field) == 6

    deck = ["ST01-004", "ST01-005", "ST01-006", "ST01-007"]
    game = Scenario(Side(hand=["Grimoire"], deck=deck)).play("play Grimoire", until="order")
    move = f"choose {' '.join(reversed(deck))}"
    assert move not in game.options and game.play(move.lower()).position["p1"]["deck"] == deck[::-1]
