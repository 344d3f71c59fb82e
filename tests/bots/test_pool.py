"""The bots use what the whole pool offers: each position has one sensible way to go."""

import pytest

from tests.bots.test_puzzles import answer, finish_turn
from tests.scenario import Scenario, Side, card, names

each_bot = pytest.mark.parametrize("name", ["easy", "normal", "hard"])
both = pytest.mark.parametrize("name", ["normal", "hard"])


@both
def test_ascends_for_the_two_symbols_that_win(name):
    game = Scenario(Side("BSS06-003", reserve=5, hand=["BSS04-009"], life=1), Side(life=2, reserve=0))
    assert "ascend p1:BSS06-003" in finish_turn(game, name)[0]
    assert game.result == (1, "life")


def test_links_to_win_a_battle_and_draw():
    game = Scenario(Side("Siegwurm", "BSS06-003", reserve=0), Side("Brontech", reserve=0))
    assert answer(game.play("end; attack Siegwurm", until="may"), "normal") == "yes"


@each_bot
def test_summons_an_immortal_from_the_trash(name):
    game = Scenario(Side("Brontech", reserve=0), Side("BSS06-003", reserve=8, trash=["BSS02-034"], life=2))
    finish_turn(game.play("end; attack Brontech; block BSS06-003", until="choice"), name, player=2)
    assert game.p2.field == names("BSS02-034")


@both
def test_wins_by_the_extra_attack_that_agile_gives(name):
    game = Scenario(Side("Raineedle", reserve=3, hand=["BSS06-014"], life=1), Side(life=2, reserve=0))
    finish_turn(game.play("end"), name)
    assert game.result == (1, "life")


@both
def test_counts_a_token_among_the_attackers_that_win(name):
    game = Scenario(Side(reserve=6, hand=["BSS06-085", "Dragron Captain"], life=1), Side(life=2, reserve=0))
    finish_turn(game, name)
    assert game.result == (1, "life")


@both
def test_uses_a_field_cards_flash_to_attack_again(name):
    game = Scenario(Side("BSS05-004", "Siegwurm exhausted", reserve=0, life=1), Side(life=2, reserve=0))
    assert any(move.startswith("use") for move in finish_turn(game, name))
    assert game.result == (1, "life")


def test_pays_with_the_soul_core_where_that_costs_the_opponent_a_card():
    game = Scenario(Side(hand=["BSS02-088"]), Side(hand=["Brontech"]))
    finish_turn(game, "normal")
    assert game.p2.trash == names("Brontech")


@each_bot
def test_discards_its_worst_card(name):
    p2 = Side("BSS01-101", hand=["Siegwurm"], top=["Scorched Battlefield", "Brontech"])
    game = Scenario(Side(), p2).play("end; end", until="cards")
    assert answer(game, name) == f"choose {card('Scorched Battlefield').id}"


@each_bot
def test_attacks_with_a_spirit_that_must_though_it_will_lose(name):
    game = Scenario(Side("ST07-005", reserve=0, life=1), Side("Brontech lv2", "Brontech lv2", reserve=0))
    assert answer(game.play("end", until="attack"), name) == "attack p1:ST07-005"


@both
def test_gives_up_a_spirit_to_pay_for_the_win(name):
    p1 = Side("Antman", "Raineedle exhausted", "Raineedle exhausted", reserve=1, hand=["Needle Shot"], life=1)
    game = Scenario(p1, Side("Brontech", life=1, reserve=0))
    finish_turn(game, name)
    assert game.result == (1, "life")
    assert len(game.p1.field) < 3


def test_keeps_a_magic_card_that_would_change_nothing():
    game = Scenario(Side("Mithril Golem"), Side("Brontech", hand=["Holy Elixir"]))
    assert answer(game.play("end; attack Mithril Golem", until="p2 flash"), "normal") == "pass"
