from tests.audit.kit import BLUE6, RED1, WHITE3, WHITE4, WHITE5, Table, defending
from tests.scenario import Side


def test_006_returns_for_the_soul_core_when_behind_in_cards_and_has_gale_2():
    game = defending(Side(trash=["L01-006"]), Side(hand=[RED1])).play("end; end; yes")
    assert game.p1.hand == ["L01-006", BLUE6]
    assert defending(Side(trash=["L01-006"], hand=[RED1]), Side(hand=[RED1])).play("end; end").p1.trash == [
        "L01-006"
    ]
    game = Table(Side("L01-006 lv2"), Side(RED1, WHITE3, WHITE4, WHITE5))
    game.attack("L01-006", f"block {RED1}; p2 choose {WHITE3}, {WHITE4}")
    assert [game[each].exhausted for each in (WHITE3, WHITE4, WHITE5)] == [True, True, False]
