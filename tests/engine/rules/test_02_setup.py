"""docs/rules.md, section 2: decks, the lot, the deal and the mulligan."""

from collections import Counter

import pytest

from battlespirits import Deck, DeckError, Game, load_deck
from tests.engine.random_play import CARDS

RED, BLUE = load_deck("ST01"), load_deck("ST06")


def deck(size, sideboard=None):
    """Four of each card from the first on, until there are `size`."""
    return Deck("Test", Counter([number for number in CARDS for _ in range(4)][:size]), sideboard or {})


def side(game, player):
    return game.view("all").to_dict()[f"p{player}"]


@pytest.mark.parametrize("size", [50, 60])
def test_2_1_a_deck_has_50_to_60_cards(size):
    assert len(side(Game.new(deck(size), RED, seed=1), 1)["deck"]) == size - 4


@pytest.mark.parametrize(
    ("illegal", "cause"),
    [
        (deck(49), "49"),
        (deck(61), "61"),
        (Deck("Test", {**RED.cards, "ST01-009": 5}), "limit is 4"),
        (deck(50, {"ST01-001": 1}), "limit is 4"),
        (deck(50, {"ST06-001": 4, "ST06-002": 4, "ST06-003": 3}), "sideboard.*11"),
    ],
    ids=["too few", "too many", "a fifth copy", "a fifth copy in the sideboard", "a large sideboard"],
)
def test_2_1_an_illegal_deck_is_refused(illegal, cause):
    for decks in ((illegal, RED), (RED, illegal)):
        with pytest.raises(DeckError, match=cause):
            Game.new(*decks, seed=1)


def test_2_1_the_sideboard_is_not_played():
    listed = deck(50, {"ST06-001": 4, "ST06-002": 4, "ST06-003": 2})
    dealt = side(Game.new(listed, RED, seed=1), 1)
    assert Counter(dealt["hand"] + dealt["deck"]) == listed.cards


def test_2_2_the_first_player_is_drawn_by_lot():
    firsts = Counter(Game.new(RED, BLUE, seed=seed).decision.player for seed in range(200))
    assert min(firsts[1], firsts[2]) > 75


def test_2_2_both_may_pick_the_same_deck_and_each_is_shuffled_apart():
    game = Game.new(RED, RED, seed=1)
    assert side(game, 1)["deck"] != side(game, 2)["deck"]


@pytest.mark.parametrize("player", [1, 2])
def test_2_3_five_life_three_cores_and_the_soul_core_and_four_cards(player):
    dealt = side(Game.new(RED, BLUE, seed=1), player)
    assert (dealt["life"], dealt["reserve"], dealt["soul"], dealt["spent"]) == (5, 4, "reserve", 0)
    assert (len(dealt["hand"]), len(dealt["deck"])) == (4, 46)


def test_2_3_the_shuffle_can_put_any_card_on_top():
    assert {side(Game.new(RED, BLUE, seed=seed), 1)["hand"][0] for seed in range(200)} == set(RED.cards)


@pytest.mark.parametrize("first", [1, 2])
def test_2_4_the_first_player_decides_first_and_then_begins(first):
    game, asked = Game.new(RED, BLUE, seed=1, first=first), []
    for _ in range(2):
        asked.append((game.decision.player, [str(option) for option in game.decision.options]))
        game.apply("keep")
    assert asked == [(first, ["keep", "mulligan"]), (3 - first, ["keep", "mulligan"])]
    assert (game.decision.player, game.decision.kind) == (first, "main")


def test_2_4_keeping_draws_a_fifth_card():
    game = Game.new(RED, BLUE, seed=1, first=1)
    before = side(game, 1)
    game.apply("keep")
    assert side(game, 1)["hand"] == before["hand"] + before["deck"][:1]
    assert side(game, 1)["deck"] == before["deck"][1:]


def test_2_4_a_mulligan_draws_four_before_the_old_hand_is_shuffled_in():
    game = Game.new(RED, BLUE, seed=1, first=1)
    before = side(game, 1)
    game.apply("mulligan")
    after, rest = side(game, 1), before["deck"][4:] + before["hand"]
    assert after["hand"] == before["deck"][:4]
    assert Counter(after["deck"]) == Counter(rest) and after["deck"][:42] != rest[:42]
    assert game.decision.player == 2
