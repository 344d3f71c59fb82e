"""The search's budget, and that the bots know cards by their data alone."""

import re
from pathlib import Path
from unittest.mock import patch

import pytest

import battlespirits.bots
from battlespirits import Game
from battlespirits.bots import hard, make_bot, outlook, playout, search
from battlespirits.bots.counts import counts
from battlespirits.bots.trying import Budget
from battlespirits.cards.catalogue import catalogue
from tests.bots.games import moves_of, random_position
from tests.scenario import Scenario, Side


def imagined_moves(game):
    with patch.object(playout, "advance", wraps=playout.advance) as advance:
        game.exact(make_bot("hard").choose(game.view(1)))
    return advance.call_count


def test_a_huge_board_gets_fewer_imagined_moves_within_the_same_budget():
    spirits = [spirit.id for spirit in catalogue().cards.values() if spirit.type == "spirit"]
    position = random_position(1)
    for seat in ("p1", "p2"):
        field = [{"card": number, "cores": 2} for number in spirits[:30]]
        position[seat] |= {
            "life": 5,
            "field": field,
            "hand": spirits[30:45],
            "reserve": 20,
            "soul": "reserve",
        }
    assert imagined_moves(Game.from_position(position)) < hard.EFFORT.work // 200


def test_a_search_that_cannot_finish_one_deal_does_as_normal_would():
    game = Scenario(Side("Brontech", reserve=0), Side("Raineedle", life=1, reserve=0))
    game.play("end; attack Brontech", until="block")
    with patch.object(hard, "EFFORT", hard.EFFORT._replace(work=1)):
        assert str(make_bot("hard").choose(game.game.view(2))) == "block p2:ST01-004"


@pytest.mark.parametrize(("held", "life"), [("Raineedle", 5), ("Landmine", 4)])
def test_an_imagined_player_keeps_the_blocker_that_the_next_turn_needs(held, life):
    """Three Raineedles would come in for three lives. Three magics would not."""
    game = Scenario(Side("Raineedle", life=3, reserve=0), Side(reserve=6, hand=[held] * 3))
    state = game.game.view("all").sample_state(0)
    next(playout.play_out(state, None, Budget(10_000)))
    assert state.sides[2].life == life


def test_an_imagined_defender_uses_a_burst_that_only_hinders_later_attacks():
    game = Scenario(Side(*["Raineedle"] * 3, reserve=0), Side(life=3, reserve=0, burst="Bloody Rain"))
    state = game.game.view("all").sample_state(0)
    next(playout.play_out(state, None, Budget(10_000)), None)
    assert state.result is None and state.sides[2].burst is None


def test_an_imagined_player_summons_the_cheap_spirits_that_win():
    game = Scenario(Side(reserve=7, hand=["Brontech", *["Raineedle"] * 3]), Side(life=3, reserve=0))
    state = game.game.view("all").sample_state(0)
    next(playout.play_out(state, None, Budget(10_000)), None)
    assert state.result.winner == 1


def test_many_lines_leave_the_best_ones_enough_deals():
    def value(dealt, player, line, ahead, budget):
        budget.left -= 100
        return 500 + line % 7

    candidates = [search.Candidate(number, number) for number in range(20)]
    with patch.object(search, "value", value):
        best, *others = search.compare(int, 1, candidates, hard.EFFORT._replace(work=8000))
    assert best.candidate.line == 6 and len(best.values) >= 8
    assert min(len(each.values) for each in others) == 1


def test_every_count_has_a_weight_and_every_weight_a_count():
    states = [m.view.sample_state(0) for m in moves_of("normal") if m.game.decision.kind == "main"]
    for state in states[::10]:
        names = [f"{who}: {name}" for who in ("mover", "waiter") for name in counts(state, state.sides[1])]
        assert outlook.network().inputs[: len(names)] == names


def test_more_life_and_more_spirits_look_better():
    def chances(p1):
        return outlook.chances(Scenario(p1, Side("Dragron Captain", life=3)).game.view(1).sample_state(0), 1)

    assert (
        chances(Side(life=1)) < chances(Side(life=4)) < chances(Side("Dragron Captain", "Brontech", life=4))
    )


def test_no_bot_names_a_card():
    for path in Path(battlespirits.bots.__file__).parent.glob("*.py"):
        assert not re.search(r"[A-Z]\d\d-\d", path.read_text(encoding="utf-8")), path
