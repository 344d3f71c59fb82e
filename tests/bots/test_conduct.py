"""What anyone who watches a bot would notice."""

from collections import Counter

import pytest

from battlespirits import Game
from battlespirits.bots import make_bot
from battlespirits.engine.actions import CONCEDE, Choose, MoveCores, Play
from tests.bots.games import THINKERS, games_of, hurried, moves_of, played, random_position

each_bot = pytest.mark.parametrize("name", THINKERS)


def assert_no_state_repeats(moves):
    """Only core moves and Awaken can be taken back, so those are the states to compare."""
    states = Counter(
        repr((move.player, move.game.view("all").to_dict()))
        for move in moves
        if str(move.action).startswith(("move", "awaken")) or move.game.decision.kind == "main"
    )
    assert max(states.values()) == 1


@each_bot
def test_moves_are_exact_and_never_concede(name):
    for move in moves_of(name):
        assert move.action != CONCEDE
        assert move.game.exact(move.action) == move.action


@each_bot
def test_no_state_repeats_in_a_game(name):
    for game in games_of(name):
        assert_no_state_repeats(game)


@pytest.mark.parametrize(("name", "positions"), [("easy", 40), ("normal", 50), ("hard", 12)])
def test_a_turn_from_any_position_is_short_and_no_core_move_loses_a_card(name, positions):
    for seed in range(positions):
        moves = []
        with hurried():
            for move in played(
                Game.from_position(random_position(seed)), dict.fromkeys((1, 2), make_bot(name))
            ):
                moves.append(move)
                assert move.game.exact(move.action) == move.action
                assert sum(isinstance(move.action, MoveCores) for move in moves) <= 12
                assert len(moves) < 200
                if isinstance(move.action, MoveCores):
                    assert all(loss.after for loss in move.view.preview(move.action).losses)
                if any(event.kind == "turn" for event in move.events):
                    break
        assert_no_state_repeats(moves)


@each_bot
def test_a_play_seldom_costs_a_card_on_the_field(name):
    plays = [m for m in moves_of(name) if m.game.decision.kind == "main" and isinstance(m.action, Play)]
    assert len(plays) > 20
    assert sum(not all(loss.after for loss in move.action.losses) for move in plays) <= len(plays) // 20


@each_bot
def test_it_levels_up_places_nexuses_blocks_and_uses_bursts(name):
    events = [event for move in moves_of(name) for event in move.events]
    kinds, games = Counter(event.kind for event in events), len(games_of(name))
    assert sum(event.kind in ("cores_moved", "summoned") and event.level > 1 for event in events) >= games / 2
    assert kinds["placed"] >= games / 3
    assert kinds["blocked"] >= games
    assert kinds["burst_set"] >= games
    assert kinds["burst"] >= games / 3


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_core_moves_are_few(name):
    moves = moves_of(name)
    turns = sum(event.kind == "turn" for move in moves for event in move.events)
    assert sum(isinstance(move.action, MoveCores) for move in moves) < 1.5 * turns


@each_bot
def test_harm_goes_to_the_opponent_and_help_to_itself(name):
    aimed = 0
    for move in moves_of(name):
        decision = move.game.decision
        sides = {ref.player for ref in decision.candidates} if decision.kind == "targets" else ()
        if len(sides) == 2 and isinstance(move.action, Choose):
            aimed += 1
            helpful = decision.prompt.purpose in ("change_bp", "top_level")
            assert {ref.player == move.player for ref in move.action.cards} == {helpful}
    assert aimed
