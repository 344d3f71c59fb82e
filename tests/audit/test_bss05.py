from tests.audit.kit import (
    ASTRAL,
    BLUE6,
    DIAMOND,
    GREEN0,
    GREEN2,
    GREEN3,
    NEXUS3,
    NEXUS4,
    PURPLE1,
    PURPLE7,
    RED1,
    RED3,
    RED4,
    RUBY,
    SAP,
    TIRE,
    TOPAZ,
    WALL,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    YELLOW2,
    Table,
    armor,
    blesses,
    blockers,
    curses,
    defending,
    flash_gain,
    is_swift,
    lusters,
    stops_astral,
)
from tests.scenario import Side


def test_024_curses():
    assert curses("BSS05-024")


def test_030_gives_yellow_curse_and_drains_by_its_sides_number():
    assert [curses(each, "BSS05-030") for each in (YELLOW2, RED1)] == [True, False]
    assert curses("BSS05-030")
    foes = Side(f"{PURPLE7} 5 exhausted", f"{WHITE8} exhausted")
    game = Table(Side("BSS05-030 lv2", RED1, RUBY), foes).attack("BSS05-030")
    assert (game[PURPLE7].cores, game.bp(PURPLE7, WHITE8)) == (3, [7000, 7000])
    game = Table(Side("BSS05-030 lv2", TOPAZ), foes).attack("BSS05-030", f"choose {WHITE8}")
    assert (game[PURPLE7].cores, game.bp(WHITE8)) == (4, [5000])


def test_036_gains_astral_and_bp_from_magic_in_an_attack_step():
    game = Table(Side("BSS05-036", hand=[SAP, SAP]), Side(WHITE8)).play(f"play {SAP}")
    assert game.bp("BSS05-036") == [3000]
    game.attack("BSS05-036", f"play {SAP}", until="block")
    assert (game.can("block"), game.bp("BSS05-036")) == (set(), [6000])
    assert (lusters("BSS05-036"), lusters("BSS05-036 lv2")) == (False, True)


def test_041_is_blessed_at_level_3():
    assert (blesses("BSS05-041 lv2"), blesses("BSS05-041 lv3")) == (False, True)


def test_051_gains_luster_or_blessed():
    for mode, hand, life in [(1, [TIRE], 5), (2, [], 6)]:
        game = Table(Side(hand=["BSS05-051", TIRE])).play(f"play BSS05-051; choose {mode}")
        game.attack("BSS05-051", f"play {TIRE}")
        assert (game.p1.hand, game.p1.life) == (hand, life)


def test_053_sinks_a_spirit_if_paid_with_the_soul_core_and_defends_with_astral():
    for pay, field, bottom in [("reserve=5 soul", [BLUE6], WHITE5), ("reserve=6", [WHITE5, BLUE6], BLUE6)]:
        game = Table(Side(hand=["BSS05-053"]), Side(WHITE5, BLUE6)).play(f"play BSS05-053 pay {pay}")
        assert (game.p2.field, game.p2.deck[-1]) == (field, bottom)
    assert (stops_astral("BSS05-053"), stops_astral("BSS05-053 lv2")) == (False, True)
    assert blockers("BSS05-053 lv2", against=[RED1]) == {RED1}


def test_058_has_armor():
    assert armor("BSS05-058") == {"purple", "yellow"}


def test_064_ascends_over_a_token_makes_two_and_avenges_them():
    token = "TOKEN-MECHA-LEAF-KINDRED"
    Table(Side(BLUE6, hand=["BSS05-064"])).refuses("play BSS05-064", "needs_ascend")
    game = Table(Side("TOKEN-GOLEM", hand=["BSS05-064"])).play("play BSS05-064")
    assert (game.p1.field, game[f"p1:{token}/2"].cores, game.p1.reserve) == (
        ["BSS05-064", token, token],
        1,
        2,
    )
    for attacker, hand in [(token, [BLUE6]), (RED1, [])]:
        game = Table(Side("BSS05-064 lv2", attacker), Side(BLUE6, PURPLE7))
        assert game.attack(attacker, f"block {PURPLE7}").p2.hand == hand


def test_071_is_swift_and_defends_with_astral():
    assert is_swift("BSS05-071")
    assert stops_astral("BSS05-071")
    assert blockers("BSS05-071", against=[RED1]) == {RED1}


def test_072_punishes_an_ended_attack_step_and_gains_a_core():
    assert [Table(Side(f"BSS05-072 lv{n}")).attack("BSS05-072").p1.reserve for n in (1, 2)] == [10, 11]
    for soul, kept in [(" soul", False), ("", True)]:
        game = Table(Side(f"BSS05-072 1{soul}"), Side(hand=["BSS01-127", RED1])).attack(
            "BSS05-072", "play BSS01-127"
        )
        assert (game.asked, RED1 in game.p2.hand) == ("p2 main", kept)


def test_095_mills_for_the_soul_bearer_and_grows_on_a_full_trash():
    for soul, milled in [(" soul", 2), ("", 0)]:
        assert len(Table(Side("BSS05-095", f"{RED1} 1{soul}")).attack(RED1).p2.trash) == milled
    for count, bp in [(10, 10000), (9, 5000)]:
        game = defending(Side("BSS05-095 lv2"), Side(trash=[RED1] * count))
        assert (game.bp("BSS05-095"), game.play("end").bp("BSS05-095")) == ([5000], [bp])


def test_098_raises_a_spirit_of_cost_3_when_a_surveyor_attacks():
    game = Table(Side("BSS05-098 lv2", RED3, RED4)).attack(RED4).play("attack BSS05-098", until="targets")
    assert game.offered == {"BSS05-098", RED3}
    assert game.play(f"choose {RED3}").bp(RED3) == [7000]


def test_103_draws_then_discards():
    game = Table(Side("BSS05-103", hand=[RED1], top=[RED3])).attack("BSS05-103", f"choose {RED3}")
    assert (game.p1.hand, game.p1.trash) == ([RED1], [RED3])


def test_106_gives_the_first_attacker_curse_and_avenges_undead():
    assert curses(RED1, "BSS05-106")
    game = Table(Side("BSS05-106 2", RED1, PURPLE1), Side(WALL, GREEN2, f"{WHITE3} 2")).attack(RED1, "take")
    assert game.play(f"attack {PURPLE1}; block {WHITE8}").p2.trash == [GREEN2]


def test_108_frees_yellow_from_cheap_blockers_and_pays_for_fabled_beasts():
    assert blockers(YELLOW2, "BSS05-108", against=[GREEN0, RED1, GREEN2]) == {GREEN2}
    assert blockers(WHITE3, "BSS05-108", against=[RED1]) == {RED1}
    for blocker, reserve in [(YELLOW2, 12), (GREEN2, 11)]:
        game = defending(Side("BSS05-108 2", blocker), Side(WHITE5))
        assert game.attack(WHITE5, f"block {blocker}").p1.reserve == reserve


def test_127_weakens_a_spirit_and_with_white_grounds_the_small():
    for nexus, able in [(DIAMOND, {ASTRAL}), (RUBY, {ASTRAL, WHITE4})]:
        game = defending(Side(nexus, hand=["BSS05-127"]), Side(RED1, WHITE4, ASTRAL))
        assert game.attack(RED1, "play BSS05-127", until="targets").offered == {RED1, WHITE4}
        assert (game.play(f"choose {WHITE4}").bp(WHITE4), game.can("attack")) == ([2000], able)


def test_132_exhausts_a_spirit_or_returns_an_astral_one():
    assert Table(Side(hand=["BSS05-132"]), Side(RED1)).play("play BSS05-132")[RED1].exhausted
    assert Table(Side(hand=["BSS05-132"]), Side(ASTRAL)).play("play BSS05-132").p2.hand == [ASTRAL]


def test_133_refreshes_at_the_end_or_strengthens_two_families():
    game = Table(Side(RED1, hand=["BSS05-133"])).play("play BSS05-133 effect 1").attack(RED1)
    assert (game[RED1].exhausted, game.play("end")[RED1].exhausted) == (True, False)
    game = Table(Side(GREEN3, "BSS03-068", GREEN2, hand=["BSS05-133"])).play("play BSS05-133 effect 2")
    assert game.bp(GREEN3, "BSS03-068", GREEN2) == [6000, 8000, 3000]


def test_137_destroys_a_spirit_of_cost_4():
    assert Table(Side(hand=["BSS05-137"]), Side(WHITE4, WHITE5)).play("play BSS05-137 effect 1").p2.trash == [
        WHITE4
    ]
    assert flash_gain("BSS05-137") == 3000


def test_139_destroys_the_cheapest_and_with_red_a_nexus():
    for nexus, dead in [(RUBY, [WHITE4, NEXUS3]), (TOPAZ, [WHITE4])]:
        game = Table(Side(nexus, hand=["BSS05-139"]), Side(WHITE5, WHITE4, NEXUS3, NEXUS4))
        assert game.play("play BSS05-139").p2.trash == dead
