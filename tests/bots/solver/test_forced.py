"""Wins that a player can be sure of, from their own view."""

import random
from collections import Counter

import pytest

from battlespirits import Game
from battlespirits.bots.solver import forced_win, keeps_win
from battlespirits.cards.catalogue import catalogue
from tests.bots.games import random_position
from tests.bots.solver import checks
from tests.bots.solver.brute import small_position
from tests.bots.solver.checks import WORK
from tests.bots.solver.odd_wins import ODD_WINS, against
from tests.scenario import FILLER, Side, notation


def move_for(scenario, work=WORK, *, tricks=True):
    return forced_win(scenario.game.view(1), 0, work, tricks=tricks)


def keeps(scenario, move, work=WORK, *, tricks=True):
    return keeps_win(scenario.game.view(1), scenario.game.exact(notation(move)), 0, work, tricks=tricks)


@pytest.mark.parametrize("idea", ODD_WINS)
def test_an_odd_win_is_found_and_finished(idea):
    _, winning, failing = ODD_WINS[idea]
    for seed in range(3):
        assert checks.follow(winning.game.copy(), random.Random(seed), tricks=False) == "finished"
    assert move_for(failing, tricks=False) is None


def test_a_win_that_is_followed_is_finished():
    seen = Counter(checks.followed_in_a_position(seed) for seed in range(30))
    assert seen["finished"] >= 6 and not seen["dropped"]


def test_neither_hidden_cards_nor_the_seed_change_the_answer():
    cards, found = list(catalogue().cards.values()), 0
    for seed in range(24):
        rng, position, answers = random.Random(seed), small_position(seed), set()
        for deal in range(3):
            answers.add(forced_win(Game.from_position(position, deal).view(1), deal, 1000, tricks=seed % 2))
            rng.shuffle(cards)
            for seat, pile in (("p1", "deck"), ("p2", "deck"), ("p2", "hand")):
                position[seat][pile] = [card.id for card in rng.sample(cards, len(position[seat][pile]))]
            position["p2"]["burst"] = position["p2"]["burst"] and next(c.id for c in cards if c.burst)
        assert len(answers) == 1
        found += None not in answers
    assert found >= 5


def test_a_win_does_not_rest_on_the_top_of_the_deck():
    game = against(Side(reserve=9, hand=["Charged Draw"], top=["Demo Bones"] * 2))
    assert move_for(game, tricks=False) is None


def test_a_hidden_card_is_feared_only_with_tricks():
    game = against(Side("Skull Fly"), hand=[FILLER], reserve=5)
    assert move_for(game) is None
    assert move_for(game, tricks=False) is not None
    assert move_for(against(Side("Skull Fly"), reserve=5)) is not None


def test_only_a_move_that_throws_the_win_away_is_said_to():
    game = against(Side("Skull Fly", "Demo Bones", "Axe Angel"), FILLER, life=2)
    assert keeps(game, "end") is True
    game.play("end")
    assert [keeps(game, move) for move in ("attack Skull Fly", "attack Axe Angel")] == [True, True]
    assert [keeps(game, move) for move in ("end", "concede")] == [False, False]


def test_a_move_is_not_blamed_for_turning_up_an_unseen_card():
    game = against(Side("Rudra", "Skull Fly"), FILLER).play("end")
    assert keeps(game, "attack Rudra", tricks=False) is True
    assert keeps(game, "attack Rudra") is not False


def test_too_little_work_gives_no_answer():
    game = ODD_WINS["a flash"][1]
    assert move_for(game, 5) is None
    assert keeps(game, "end", 5) is None


def test_it_answers_any_question_with_a_legal_move_or_none():
    kinds = set()
    for seed in range(16):
        rng, game = random.Random(seed), Game.from_position(random_position(seed))
        for number in range(30):
            if not (decision := game.decision):
                break
            view, played = game.view(decision.player), rng.choice(decision.options)
            if move := forced_win(view, seed, 40, tricks=number % 2):
                assert game.exact(move) == move
            assert keeps_win(view, played, seed, 10, tricks=number % 8 == 0) in (True, False, None)
            kinds.add(decision.kind)
            game.apply(played)
    assert len(kinds) >= 8


def test_it_needs_the_view_of_the_player_who_is_asked():
    with pytest.raises(ValueError, match="who is asked"):
        forced_win(against(Side()).game.view(2), 0, WORK)
