"""The Python interface: Game, View, and what they promise."""

import copy
import json
import os
import random
import subprocess
import sys

import pytest

import battlespirits
from battlespirits import DeckError, Game, IllegalAction, load_deck
from battlespirits.bots import make_bot
from tests.engine.invariants import play_on, snapshot
from tests.scenario import Scenario, Side


def new(seed=7, **options):
    return Game.new(load_deck("ST01"), load_deck("ST05"), seed=seed, **options)


def under_way(moves=60):
    game = new()
    play_on(game, random.Random(1), moves)
    assert game.decision is not None
    return game


def test_two_bots_play_a_game_to_its_result():
    game = new(first=1, rules="casual")
    bots = {1: make_bot("normal", seed=1), 2: make_bot("random", seed=2)}
    while game.decision is not None:
        assert game.result is None
        player = game.decision.player
        events = game.apply(bots[player].choose(game.view(player)))
    assert game.result.winner in (1, 2) and game.result.reason in ("life", "deck")
    assert (events[-1].kind, events[-1].player) == ("game_over", game.result.winner)


def test_every_public_name_can_be_imported():
    assert {"Game", "IllegalAction", "load_deck"} <= set(battlespirits.__all__)
    assert all(getattr(battlespirits, name) for name in battlespirits.__all__)
    assert not hasattr(battlespirits, "State")


@pytest.mark.parametrize("name", ["ST01", "st01", "red", "RED", "dragon onslaught", "红色"])
def test_load_deck_takes_a_starters_code_colour_or_name(name):
    assert (load_deck(name).name, load_deck(name).size) == ("Dragon Onslaught", 50)


def test_load_deck_names_a_deck_that_it_cannot_find(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path))
    with pytest.raises(DeckError, match="Nonesuch"):
        load_deck("Nonesuch")


def test_one_seed_is_one_game_and_another_seed_another():
    assert snapshot(new(7)) == snapshot(new(7)) != snapshot(new(8))
    assert snapshot(new(None)) != snapshot(new(None))


@pytest.mark.parametrize("seed", [0, -1, 2**80])
def test_any_integer_is_a_seed(seed):
    assert snapshot(new(seed)) == snapshot(new(seed)) != snapshot(new(seed + 1))


def test_naming_the_player_whom_the_lot_chose_gives_the_same_game():
    assert snapshot(new(first=new().decision.player)) == snapshot(new())


def test_options_and_events_are_the_same_in_every_process():
    script = """
import hashlib
from battlespirits import Game, load_deck
digest = hashlib.sha256()
for one, two in ("14", "26", "35"):
    game, count = Game.new(load_deck("ST0" + one), load_deck("ST0" + two), seed=5), 0
    while game.decision:
        options, count = game.decision.options, count + 1
        digest.update(repr((options, game.apply(options[count * count // 7 % len(options)]))).encode())
print(digest.hexdigest())
"""
    digests = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    }
    assert len(digests) == 1


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: new(first=3), "first"),
        (lambda: new(rules="official"), "rules"),
        (lambda: new(seed="7"), "seed"),
        (lambda: Game.new("ST01", load_deck("ST02")), "deck1"),
        (lambda: Game.from_position(Scenario().position, rules="Casual"), "rules"),
        (lambda: Game.from_position(Scenario().position, seed=None), "seed"),
        (lambda: new().view(0), "who"),
        (lambda: new().view("1"), "who"),
        (lambda: new().concede(3), "player"),
    ],
)
def test_a_wrong_argument_is_named(call, argument):
    with pytest.raises((TypeError, ValueError), match=argument):
        call()


def test_a_decision_says_who_what_which_card_and_its_candidates_and_limits():
    game = Scenario(Side(hand=["Flood Stream"]), Side("Raineedle", "Raineedle", "Mithril Golem", "Boar"))
    decision = game.play("play Flood Stream", until="targets").game.decision
    assert (decision.player, decision.kind, decision.card) == (1, "targets", "ST06-014")
    assert [str(card) for card in decision.candidates] == ["p2:ST01-004", "p2:ST01-004/2", "p2:ST01-008"]
    assert (decision.limits.least, decision.limits.most, decision.limits.total_cost) == (0, 3, 5)


def test_apply_takes_an_option_an_equal_one_from_a_copy_or_its_text():
    game = under_way()
    option, games = game.decision.options[0], [game, game.copy(), game.copy()]
    assert games[0].apply(option) == games[1].apply(option) == games[2].apply(str(option))
    assert snapshot(games[0]) == snapshot(games[1]) == snapshot(games[2])


def test_apply_returns_only_the_events_since_the_last_decision_and_leaves_them_alone():
    game = new(first=1)
    first = game.apply("keep")
    game.apply("mulligan")
    assert [event.kind for event in first] == ["kept", "drew"]


def test_an_option_of_an_earlier_decision_is_checked_again():
    game = Scenario(Side(hand=["Raineedle"])).game
    option = game.decision.options[0]
    game.apply(option)
    with pytest.raises(IllegalAction, match="Raineedle is not in your hand"):
        game.apply(option)


@pytest.mark.parametrize("action", [None, 0, ["keep"], b"keep"])
def test_what_is_not_a_move_is_refused(action):
    with pytest.raises(IllegalAction):
        new().apply(action)


def test_concede_is_legal_but_not_listed_and_ends_the_game():
    game = new(first=2)
    assert "concede" not in map(str, game.decision.options)
    game.apply("concede")
    assert (game.decision, game.result.winner, game.result.reason) == (None, 1, "concession")


def test_a_finished_game_refuses_moves_and_can_still_be_copied_viewed_and_sampled():
    game = under_way()
    game.apply("concede")
    for refused in (lambda: game.apply("concede"), lambda: game.apply("end"), lambda: game.concede(1)):
        with pytest.raises(IllegalAction, match="over"):
            refused()
    view = game.view(1)
    assert game.copy().result == view.result == view.sample(1).result == game.result
    assert (view.decision, view.prompt, view.preview("end").legal) == (None, None, False)
    assert view.to_dict()["result"]["reason"] == "concession"


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_in_the_middle_of_an_effect_goes_its_own_way(duplicate):
    game = Scenario(Side(hand=["Dream Bomb"]), Side("Raineedle", "Boar")).play(
        "play Dream Bomb", until="targets"
    )
    other = duplicate(game.game)
    other.apply("choose Raineedle")
    assert game.play("choose Boar").p2.field == ["Raineedle"]
    assert other.view("all").to_dict()["p2"]["hand"] == ["ST01-004"]


def test_a_copy_shuffles_as_its_game_does():
    game = new()
    other = game.copy()
    assert game.apply("mulligan") == other.apply("mulligan")
    assert snapshot(game) == snapshot(other)


def test_only_the_deciding_players_view_and_the_whole_view_hold_the_decision():
    game = new(first=2)
    assert [game.view(who).decision for who in (1, 2, "table", "all")] == [None, game.decision] * 2
    assert {game.view(who).prompt for who in (1, 2, "table", "all")} == {game.decision.prompt}


def test_changing_what_a_view_gives_does_not_change_the_game():
    game = under_way()
    before = snapshot(game)
    view = game.view(game.decision.player)
    view.decision.options.clear()
    view.to_dict()["p1"]["trash"].append("ST01-001")
    view.board()["p1"]["field"].clear()
    assert snapshot(game) == before


@pytest.mark.parametrize("who", [1, 2, "table", "all"])
def test_to_dict_is_plain_data(who):
    position = under_way().view(who).to_dict()
    assert json.loads(json.dumps(position)) == position


def test_a_sample_keeps_its_pending_effects():
    game = Scenario(Side("Nirvana lv2", "Altar", "Grail"))
    game.play("end; attack Nirvana; choose Nirvana effect 2; yes", until="targets")
    sample = game.game.view(2).sample(1)
    sample.apply("choose Dark Grail")
    position = sample.view("table").to_dict()
    assert (position["p1"]["field"][0]["exhausted"], len(position["p2"]["trash"])) == (False, 4)


def test_a_sample_is_one_game_for_each_seed_and_leaves_its_own_game_alone():
    game = under_way()
    before, view = snapshot(game), game.view(1)
    assert snapshot(view.sample(1)) == snapshot(view.sample(1)) != snapshot(view.sample(2))
    sample = view.sample(1)
    play_on(sample, random.Random(1), 5000)
    assert sample.result is not None and snapshot(game) == before
