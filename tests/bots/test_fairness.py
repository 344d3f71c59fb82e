"""A bot's move depends on its seed and on what it may see, and on nothing else."""

import copy
import os
import subprocess
import sys
from collections import Counter

import pytest

from battlespirits import Game, load_deck
from battlespirits.bots import BOT_NAMES, make_bot
from battlespirits.coach.hint import hint
from tests.bots.games import game_of, hurried, moves_of, random_position


@pytest.mark.parametrize("name", BOT_NAMES)
def test_the_same_move_in_games_that_differ_only_in_hidden_cards(name):
    bot, kinds = make_bot(name, 5), Counter()
    for move in moves_of("normal"):
        kind = move.game.decision.kind
        if len(move.game.decision.options) > 1 and kinds[kind] < 6:
            kinds[kind] += 1
            twin = move.view.sample(kinds.total())
            assert twin.view("all").board() != move.game.view("all").board()
            with hurried():
                assert bot.choose(twin.view(move.player)) == bot.choose(move.view)
    assert {"mulligan", "main", "attack", "block", "flash", "burst", "targets"} <= set(kinds)
    assert kinds.keys() & {"cards", "order"}


@pytest.mark.parametrize("choose", [*(make_bot(name, 3).choose for name in BOT_NAMES), lambda v: hint(v, 3)])
def test_traps_and_deck_order_change_nothing(choose):
    """These twins are written out, so the test does not lean on the sampling that the bots use."""
    for seed in range(4):
        harmless = random_position(seed)
        harmless["p2"] |= {"hand": ["ST06-007"] * 3, "burst": "ST05-016", "reserve": 9}
        harmless["p1"]["deck"] = ["ST01-004"] * 5 + ["ST06-001"] * 5
        deadly = copy.deepcopy(harmless)
        deadly["p2"] |= {"hand": ["ST06-014", "ST03-015", "ST05-004"], "burst": "ST01-016"}
        deadly["p2"]["deck"] = ["ST04-016"] * len(harmless["p2"]["deck"])
        deadly["p1"]["deck"].reverse()
        games = Game.from_position(harmless, seed=1), Game.from_position(deadly, seed=2)
        with hurried():
            for _ in ("main", "attack"):
                assert choose(games[0].view(1)) == choose(games[1].view(1))
                for game in games:
                    game.apply("end")
                if (
                    games[0].decision is None
                    or games[0].decision.player != 1
                    or games[0].decision.kind != "attack"
                ):
                    break


@pytest.mark.parametrize("name", BOT_NAMES)
def test_choosing_changes_neither_the_game_nor_the_bot(name):
    bot, moves = make_bot(name, 1), moves_of("normal")[20:60:4]
    boards = [move.game.view("all").board() for move in moves]
    with hurried():
        forwards = [bot.choose(move.view) for move in moves]
        assert [bot.choose(move.view) for move in reversed(moves)] == forwards[::-1]
    assert [move.game.view("all").board() for move in moves] == boards


def test_the_same_games_in_another_process():
    program = "from tests.bots.games import *; print([str(m.action) for m in game_of('hard', 0)])"
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    ran = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=True
    )
    assert ran.stdout.strip() == str([str(move.action) for move in game_of("hard", 0)])


@pytest.mark.parametrize("viewer", [2, "table", "all"])
def test_a_bot_refuses_any_view_but_the_asked_players(viewer):
    game = Game.new(load_deck("red"), load_deck("blue"), seed=1, first=1)
    with pytest.raises(ValueError, match="player who is asked"):
        make_bot("normal").choose(game.view(viewer))


def test_a_finished_game_and_an_unknown_bot_are_named():
    game = Game.new(load_deck("red"), load_deck("blue"), seed=1, first=1)
    game.apply("concede")
    with pytest.raises(ValueError, match="over"):
        make_bot("easy").choose(game.view(1))
    with pytest.raises(ValueError, match=r"'normal'.*not 'expert'"):
        make_bot("expert")


def test_random_picks_uniformly():
    move = next(move for move in moves_of("normal") if len(move.game.decision.options) == 4)
    picks = Counter(make_bot("random", seed).choose(move.view) for seed in range(2000))
    assert set(picks) == set(move.game.decision.options)
    assert all(420 < count < 580 for count in picks.values())
