"""The search's budget, and that the bots know cards by their data alone."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from unittest.mock import patch

import pytest

import battlespirits.bots
from battlespirits import Game
from battlespirits.bots import hard, make_bot, outlook, playout
from battlespirits.bots.search import alternatives
from battlespirits.bots.weights import WEIGHTS
from battlespirits.cards import steps
from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.effects import Magic
from battlespirits.cards.selectors import Selection
from battlespirits.engine.actions import PASS
from battlespirits.engine.machine import question
from battlespirits.engine.resolution.on_field import _destroy
from battlespirits.engine.resolution.runner import HANDLERS
from tests.bots.games import moves_of, random_position
from tests.scenario import Scenario, Side, card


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
    assert 0 < imagined_moves(Game.from_position(position)) < hard.EFFORT.work // 200


def test_a_search_that_cannot_finish_one_deal_follows_the_rules_of_thumb():
    game = Scenario(Side("Brontech", reserve=0), Side("Raineedle", life=1, reserve=0))
    game.play("end; attack Brontech", until="block")
    with patch.object(hard, "EFFORT", hard.EFFORT._replace(work=1)):
        assert str(make_bot("hard").choose(game.game.view(2))) == "block p2:ST01-004"


def test_magic_that_would_change_nothing_is_never_among_the_lines():
    def flashes(blocker):
        game = Scenario(Side("Mithril Golem"), Side(blocker, hand=["Holy Elixir"]))
        state = game.play("end; attack Mithril Golem", until="p2 flash").game.view(2).sample_state(0)
        return [str(line.start).split()[0] for line in alternatives(state, question(state), PASS)]

    assert flashes("Brontech") == ["pass"]
    assert flashes("Brontech exhausted") == ["pass", "play"]


def test_every_count_has_a_weight_and_every_weight_a_count():
    states = [m.view.sample_state(0) for m in moves_of("normal") if m.game.decision.kind == "main"]
    assert {name for state in states for counts in outlook.features(state) for name in counts} == set(WEIGHTS)


def test_more_life_and_more_spirits_look_better():
    def chances(p1):
        return outlook.chances(Scenario(p1, Side("Dragron Captain", life=3)).game.view(1).sample_state(0), 1)

    assert (
        chances(Side(life=1)) < chances(Side(life=4)) < chances(Side("Dragron Captain", "Brontech", life=4))
    )


def test_no_bot_names_a_card():
    for path in Path(battlespirits.bots.__file__).parent.glob("*.py"):
        assert not re.search(r"ST\d\d", path.read_text(encoding="utf-8")), path


@dataclass(frozen=True, slots=True, kw_only=True)
class Banish(steps.Targeted):
    do: str = "banish"


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_new_card_with_a_step_that_the_bots_never_heard_of_is_used_well(name):
    banish = Banish(target=Selection(select=1))
    new = replace(card("Needle Shot"), id="XX01-001", effects=(Magic(timing=("flash",), steps=(banish,)),))
    with patch.dict(HANDLERS, {Banish: _destroy}), patch.dict(catalogue().cards, {new.id: new}):
        position = Scenario(
            Side("Brontech", reserve=0), Side("Raineedle exhausted", life=1, reserve=3)
        ).position
        position["p2"]["hand"] = [new.id]
        with patch.dict(catalogue().names, {"xx01-001": new.id}):
            game = Game.from_position(position)
        game.apply("end")
        game.apply("attack p1:ST03-007")
        while game.decision and game.decision.kind != "main":
            game.apply(make_bot(name).choose(game.view(game.decision.player)))
        assert game.result is None
        assert game.view("all").to_dict()["p1"]["field"] == []
