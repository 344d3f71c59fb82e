import pytest

from tests.audit.kit import ASCENDED, BLUE6, RUBY, TOPAZ, WHITE5, YELLOW2, Table
from tests.scenario import Side


@pytest.mark.parametrize("elemental", ["EX01-003", "EX01-004"])
def test_an_elemental_attacks_and_draws_only_at_level_2(elemental):
    game = Table(Side(elemental), Side(WHITE5)).play("end")
    assert game.can("attack") == set()
    assert game.play("end").attack(WHITE5, f"block {elemental}").p1.hand == []
    assert Table(Side(f"{elemental} lv2"), Side(WHITE5)).attack(elemental, f"block {WHITE5}").p1.hand == [
        BLUE6
    ]


def test_009_gives_2000_and_draws_on_three_yellow_symbols():
    for nexus, drawn in [(TOPAZ, 1), (RUBY, 0)]:
        game = Table(Side(ASCENDED, nexus, hand=["EX01-009"]), Side(YELLOW2)).play("play EX01-009")
        assert (game.bp(ASCENDED), len(game.p1.hand)) == ([6000], drawn)
