"""Positions with one right answer, which `normal` and `hard` must find at their real strength."""

from types import SimpleNamespace

import pytest

from battlespirits import Game, load_deck
from battlespirits.bots import make_bot
from battlespirits.coach.puzzles.book import book
from battlespirits.engine.actions import KEEP, MULLIGAN
from tests.bots.solver.odd_wins import ODD_WINS
from tests.scenario import Scenario, Side, card, names

both = pytest.mark.parametrize("name", ["normal", "hard"])


def finish_turn(scenario, name, player=1):
    """The bot plays one side to the end of this turn, against `normal`. Returns its moves but passes."""
    game, moves = scenario.game, []
    while game.decision:
        asked = game.decision.player
        action = make_bot(name if asked == player else "normal", 7).choose(game.view(asked))
        if asked == player and str(action) != "pass":
            moves.append(str(action))
        scenario.events += (events := game.apply(action))
        if any(event.kind == "turn" for event in events):
            break
    return moves


def hard_wins(game):
    finish_turn(SimpleNamespace(game=game, events=[]), "hard")
    return game.result and game.result.winner == 1


def answer(scenario, name):
    game = scenario.game
    return str(make_bot(name, 7).choose(game.view(game.decision.player)))


@both
def test_takes_the_lethal_attack_though_it_loses_a_spirit(name):
    game = Scenario(Side(*["Raineedle"] * 3, reserve=0, life=1), Side("Brontech lv2", life=2, reserve=0))
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_summons_the_attacker_that_makes_it_lethal(name):
    hand = ["Siegwurm", "Raineedle", "Raineedle"]
    game = Scenario(
        Side("Dragron Captain", reserve=4, hand=hand, life=1), Side("Brontech", life=2, reserve=0)
    )
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_removes_the_last_blocker_to_win(name):
    game = Scenario(
        Side("Antman", reserve=2, hand=["Needle Shot"], life=1), Side("Brontech", life=1, reserve=0)
    )
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_puts_the_soul_core_where_it_makes_an_attack_unblockable(name):
    game = Scenario(
        Side("Demo Bones 1 soul", "Segro Snake", reserve=1, life=1),
        Side("Brontech", "Mobile Golem", life=1, reserve=0),
    )
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_wins_through_raid(name):
    game = Scenario(
        Side("Nirvana lv2", "Colosseum", reserve=0, life=1), Side("Raineedle exhausted", life=2, reserve=0)
    )
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_crushes_the_last_cards_of_the_deck(name):
    p2 = Side("Brontech lv2", "Brontech lv2", reserve=0, deck=["Raineedle"] * 4)
    game = Scenario(Side("Jason", "Jason", reserve=0, life=1), p2)
    finish_turn(game, name)
    assert game.result == (1, "deck")


@pytest.mark.parametrize("idea", ODD_WINS)
def test_hard_takes_a_forced_win_that_needs_an_odd_move(idea):
    assert hard_wins(ODD_WINS[idea][1].game.copy())


@pytest.mark.parametrize("name", ["one-is-enough", "lay-the-trap", "the-early-price", "return-ticket"])
def test_hard_sees_a_short_win_where_the_count_gives_no_hope(name):
    assert hard_wins(next(puzzle for puzzle in book() if puzzle.name == name).game())


@both
def test_blocks_the_lethal_attack(name):
    game = Scenario(Side("Brontech", reserve=0), Side("Raineedle", life=1, reserve=0))
    game.play("end; attack Brontech", until="block")
    assert answer(game, name) == "block p2:ST01-004"


@both
def test_blocks_to_kill_and_does_not_throw_a_spirit_away_at_full_life(name):
    game = Scenario(Side("Dragron Captain", reserve=0), Side("Raineedle", "Brontech", reserve=0))
    assert answer(game.play("end; attack Dragron Captain", until="block"), name) == "block p2:ST03-007"
    game = Scenario(Side("Brontech", reserve=0), Side("Dragron Captain", reserve=0))
    assert answer(game.play("end; attack Brontech", until="block"), name) == "take"


@both
def test_swift_brings_a_blocker_against_the_lethal_attack(name):
    game = Scenario(Side("Brontech", reserve=0), Side(life=1, reserve=3, hand=["Leafwolf"]))
    finish_turn(game.play("end; attack Brontech", until="flash"), name, player=2)
    assert game.p2.life == 1


@both
def test_a_flash_stops_the_lethal_swarm(name):
    game = Scenario(Side(*["Raineedle"] * 3, reserve=0), Side(life=2, reserve=4, hand=["Fire Wall"]))
    finish_turn(game.play("end; attack Raineedle", until="p2 flash"), name, player=2)
    assert game.p2.life == 1


@both
def test_wins_a_battle_by_flash(name):
    game = Scenario(Side("Siegwurm", reserve=2, hand=["Landmine"]), Side("Brontech", reserve=0))
    finish_turn(game.play("end; attack Siegwurm; no flash; block Brontech", until="p1 flash"), name)
    assert (game.p1.field, game.p2.field) == (names("Siegwurm"), [])


@both
def test_keeps_its_flash_where_it_would_change_nothing(name):
    game = Scenario(Side("Siegwurm", reserve=2, hand=["Landmine"]), Side("Raineedle", reserve=0))
    assert (
        answer(game.play("end; attack Siegwurm; no flash; block Raineedle", until="p1 flash"), name) == "pass"
    )


@both
def test_wins_a_battle_by_awaken_and_kills_no_donor(name):
    game = Scenario(Side("Moonbow", "Dragron Captain 4 exhausted", reserve=0), Side("Brontech", reserve=0))
    finish_turn(game.play("end; attack Moonbow; no flash; block Brontech", until="p1 flash"), name)
    assert (game.p1.field, game.p2.field) == (names("Moonbow", "Dragron Captain"), [])


@both
def test_levels_up_before_attacking(name):
    game = Scenario(Side("Siegwurm", reserve=2), Side("Brontech", reserve=0))
    finish_turn(game, name)
    attack = next(event for event in game.events if event.kind == "attacked")
    assert (attack.level, game.p2.field) == (2, [])


@both
def test_keeps_a_blocker_against_the_lethal_return_attack(name):
    game = Scenario(Side("Brontech", life=1, reserve=0), Side("Raineedle exhausted", reserve=0))
    assert answer(game.play("end"), name) == "end"


@both
def test_plays_cards_in_the_one_order_whose_reductions_pay_for_a_win(name):
    game = Scenario(Side(reserve=7, hand=["Moonbow", "Shock Troop", "Raineedle"]), Side(life=3, reserve=0))
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_fires_a_burst_that_destroys_a_spirit(name):
    game = Scenario(
        Side("Siegwurm", "Dragron Captain", reserve=0), Side("Raineedle", reserve=0, burst="Landmine")
    )
    finish_turn(game.play("end; attack Siegwurm; block Raineedle", until="burst"), name, player=2)
    assert game.p1.field == names("Siegwurm")


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_harmful_magic_is_never_aimed_at_its_own_side(name):
    game = Scenario(Side("Demo Bones", hand=["Poison Shot"], burst_set=True), Side(reserve=0))
    assert not [move for move in finish_turn(game, name) if move.startswith("play")]


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
@pytest.mark.parametrize("distraction", ["Charged Draw", "Scorched Battlefield", "Poison Shot"])
def test_an_empty_field_gets_spirits_before_any_dearer_card(name, distraction):
    p1 = Side(life=2, reserve=5, hand=[distraction, "Raineedle", "Shock Troop"])
    game = Scenario(p1, Side(*["Mechawing Duck"] * 3, reserve=0))
    finish_turn(game, name)
    played = [event.kind for event in game.events if event.kind in ("summoned", "placed", "used")]
    assert played[:2] == ["summoned", "summoned"]


@both
def test_counts_the_level_that_a_cost_of_attacking_takes(name):
    p2 = Side("Demo Bones lv2", reserve=0, burst="Bloody Rain")
    game = Scenario(Side("Dragron Captain lv2", "Raineedle lv2", reserve=0), p2)
    game.play("end; attack Dragron Captain; no flash; take; burst; no", until="attack")
    assert answer(game, name) == "end"


@both
def test_mulligans_a_hand_with_no_spirit_and_keeps_a_cheap_one(name):
    decided = {}
    for seed in range(200):
        view = Game.new(load_deck("red"), load_deck("red"), seed=seed, first=1).view(1)
        costs = [card(n).cost for n in view.to_dict()["p1"]["hand"] if card(n).type == "spirit"]
        if not costs or min(costs) <= 2:
            decided.setdefault(bool(costs), set()).add(make_bot(name).choose(view))
    assert decided == {True: {KEEP}, False: {MULLIGAN}}
