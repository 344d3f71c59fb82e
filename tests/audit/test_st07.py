from tests.audit.kit import RED1, RUBY, SHINJI, WHITE5, Table, has_at_field
from tests.scenario import Side


def test_004_recovers_a_nerv_card_and_shoots_for_five_cores():
    assert has_at_field("ST07-004")
    game = Table(Side(hand=["ST07-004"], trash=[SHINJI, "CB01-067", RED1])).play("play ST07-004")
    assert game.p1.hand == [SHINJI]
    for nexus, cores, field, life in [(SHINJI, 4, [], 3), (RUBY, 4, [], 4), (SHINJI, 5, [WHITE5], 4)]:
        game = Table(Side("ST07-004 lv3", nexus), Side(f"{WHITE5} {cores} exhausted")).attack(
            "ST07-004", "yes"
        )
        assert (game.p1.spent, game["ST07-004"].cores, game.p2.field, game.p2.life) == (5, 1, field, life)


def test_007_has_an_at_field():
    assert has_at_field("ST07-007")
