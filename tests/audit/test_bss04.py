from tests.audit.kit import (
    ASCENDED,
    BLUE3,
    BLUE6,
    BOUNCE,
    CURSED,
    DIAMOND,
    FLOOD,
    GREEN2,
    HYDRA,
    NEXUS3,
    NEXUS4,
    PURPLE1,
    PURPLE4,
    RAZE,
    RED1,
    RED3,
    RUBY,
    SAP,
    TIRE,
    TOPAZ,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    Table,
    armor,
    ascends,
    blockers,
    confronts,
    defending,
    flash_gain,
    is_swift,
)
from tests.scenario import Side


def test_007_holds_exhausted_spirits_and_rises_with_few_friends():
    for state, hand in [(" exhausted", []), ("", [WHITE3])]:
        game = defending(Side("BSS04-007", f"{WHITE3}{state}"), Side(hand=[BOUNCE]))
        assert game.play(f"play {BOUNCE}; choose {WHITE3}").p1.hand == hand
        assert game["BSS04-007"].level == 1
    assert (confronts("BSS04-007", RED1, RUBY), confronts("BSS04-007", RED1, RED3)) == (True, False)


def test_008_cannot_block_and_confronts_at_level_3():
    assert blockers(RED1, against=["BSS04-008"]) == set()
    assert [confronts(f"BSS04-008 lv{level}") for level in (2, 3)] == [False, True]


def test_013_draws_beside_an_ascend_spirit():
    for level, friend, drawn in [(2, ASCENDED, 1), (1, ASCENDED, 0), (2, BLUE6, 0)]:
        assert len(Table(Side(f"BSS04-013 lv{level}", friend)).attack("BSS04-013").p1.hand) == drawn


def test_024_ascends_over_cost_4_and_takes_two_life():
    assert ascends("BSS04-024", WHITE4, WHITE3)
    assert Table(Side("BSS04-024")).attack("BSS04-024").p2.life == 3


def test_028_avenges_curse_spirits_and_strips_one():
    for blocker, cores in [(CURSED, 2), (PURPLE4, 3)]:
        game = defending(Side("BSS04-028", blocker), Side(f"{WHITE5} 3"))
        assert game.attack(WHITE5, f"block {blocker}")[WHITE5].cores == cores
    game = Table(Side("BSS04-028 lv2"), Side(f"{WHITE5} 4 exhausted")).attack("BSS04-028")
    assert (game[WHITE5].cores, game.p2.reserve) == (1, 14)


def test_039_finds_an_ascend_spirit_and_draws_when_used_for_it():
    game = Table(Side(hand=["BSS04-039"], top=[RED1, ASCENDED, RED1])).play("play BSS04-039")
    assert (game.p1.hand, game.p1.deck[-2:]) == ([ASCENDED], [RED1, RED1])
    assert game.play(f"play {ASCENDED}").p1.hand == [BLUE6, BLUE6]
    assert Table(Side("BSS04-039")).play("move p1:BSS04-039=1 to reserve").p1.hand == []


def test_041_ascends_over_cost_4_and_takes_two_life():
    assert ascends("BSS04-041", WHITE4, WHITE3)
    assert Table(Side("BSS04-041")).attack("BSS04-041").p2.life == 3


def test_044_gives_cheap_spirits_luster_and_trades_for_yellow_magic():
    for attacker, back in [(GREEN2, True), (WHITE3, False)]:
        game = defending(Side("BSS04-044", attacker, hand=[TIRE]), Side()).play("end; end")
        assert (TIRE in game.attack(attacker, f"play {TIRE}").p1.hand) == back
    game = Table(Side("BSS04-044 lv3", hand=[GREEN2, RED1], trash=[SAP, TIRE], reserve=1))
    game.attack("BSS04-044", f"yes; choose {GREEN2}; no flash")
    assert (game.p1.hand, game.p1.trash) == ([RED1, SAP], [TIRE, GREEN2])


def test_062_armors_valkyries_and_lets_armor_slip_past_its_colours():
    assert armor("BSS01-069", "BSS04-062") == armor("BSS04-062") == {"red", "white", "blue"}
    assert armor(WHITE3, "BSS04-062") == set()
    foes = [RED1, WHITE3, BLUE3, GREEN2, PURPLE1]
    assert blockers("BSS04-062 lv2", against=foes) == {GREEN2, PURPLE1}
    assert blockers("BSS04-062", against=foes) == set(foes)
    assert blockers("BSS03-053 1 soul", "BSS04-062 lv2", against=foes) == {RED1, BLUE3, PURPLE1}
    assert blockers("BSS03-053", "BSS04-062 lv2", against=foes) == set(foes)


def test_073_makes_a_token_and_feeds_tokens_with_the_soul_core():
    assert is_swift("BSS04-073")
    assert Table(Side(hand=["BSS04-073"])).play("play BSS04-073").p1.field == ["BSS04-073", "TOKEN-ANTMAN"]
    for soul, cores in [(" soul", [2, 2, 1]), ("", [1, 1, 1])]:
        game = Table(Side(f"BSS04-073 2{soul}", "TOKEN-ANTMAN", "TOKEN-MECHA", RED1)).attack("BSS04-073")
        assert [game[each].cores for each in ("TOKEN-ANTMAN", "TOKEN-MECHA", RED1)] == cores


def test_082_is_swift():
    assert is_swift("BSS04-082")


def test_086_mills_by_its_victims_cost_and_raids_twice():
    assert ascends(HYDRA, BLUE3, BLUE6)
    game = Table(Side(HYDRA), Side(WHITE3, WHITE5)).attack(HYDRA, f"p2 choose {WHITE3}; take")
    assert (game.p2.trash, game.p2.life) == ([BLUE6] * 3 + [WHITE3], 3)
    game = Table(Side(f"{HYDRA} lv2", RUBY, TOPAZ, DIAMOND), Side(life=9)).play("end")
    for nexus in (RUBY, TOPAZ):
        assert not game.play(f"attack {HYDRA}; choose {HYDRA} effect 3; yes; choose {nexus}")[HYDRA].exhausted
    assert game.play(f"attack {HYDRA}")[HYDRA].exhausted


def test_107_drains_a_cheap_attacker_and_trades_a_card_for_a_core():
    for attacker, cores in [(WHITE4, 2), (WHITE5, 3)]:
        assert defending(Side("BSS04-107"), Side(f"{attacker} 3")).attack(attacker)[attacker].cores == cores
    game = Table(Side("BSS04-107 2", ASCENDED, BLUE6, hand=[RED1]), Side(f"{WHITE3} 3 exhausted"))
    assert game.attack(BLUE6).p1.hand == [RED1]
    assert (game.play(f"attack {ASCENDED}; yes")[WHITE3].cores, game.p1.trash) == (2, [RED1])


def test_108_draws_for_a_raised_spirit_lost_to_a_spirit_and_grows_when_milled():
    for cores, drawn in [(2, 1), (1, 0)]:
        game = Table(Side("BSS04-108", f"{RED1} {cores}"), Side(WHITE5))
        assert len(game.attack(RED1, f"block {WHITE5}").p1.hand) == drawn
    game = Table(Side("BSS04-108", f"{RED1} 2"), Side(hand=[FLOOD]))
    assert game.attack(RED1, f"play {FLOOD}; choose {RED1}").p1.hand == []
    for cores, after in [(2, 3), (1, 1)]:
        game = defending(Side(f"BSS04-108 {cores}"), Side("ST06-004"))
        assert game.attack("ST06-004")["BSS04-108"].cores == after


def test_111_strengthens_dear_defenders_and_refreshes_an_ascend_spirit():
    assert defending(Side("BSS04-111", BLUE6, WHITE5), Side()).bp(BLUE6, WHITE5) == [8000, 5000]
    game = Table(Side("BSS04-111 4", BLUE6, ASCENDED))
    assert (game.attack(BLUE6)[BLUE6].exhausted, game.bp(BLUE6)) == (True, [6000])
    game.play(f"attack {ASCENDED}; yes")
    assert (game[ASCENDED].exhausted, game["BSS04-111"].cores, game.p1.spent) == (False, 1, 3)


def test_115_recovers_a_dear_nexus_and_mills_for_aberrations():
    game = defending(Side("BSS04-115", trash=[NEXUS3, NEXUS4, WHITE5]), Side(hand=[RAZE]))
    assert game.play(f"play {RAZE} effect 1").p1.hand == [NEXUS4]
    for attacker, trash in [(BLUE3, 4), (WHITE3, 1)]:
        game = Table(Side("BSS04-115 2", attacker), Side(RED1))
        assert len(game.attack(attacker, f"block {RED1}").p2.trash) == trash
    assert len(Table(Side("BSS04-115 2", HYDRA), Side(RED1)).attack(HYDRA).p2.trash) == 5


def test_118_gives_4000():
    assert flash_gain("BSS04-118") == 4000


def test_123_destroys_an_exhausted_spirit():
    game = Table(Side(hand=["BSS04-123"]), Side(RED1, f"{WHITE8} exhausted"))
    assert game.play("play BSS04-123 effect 1").p2.trash == [WHITE8]
    assert flash_gain("BSS04-123") == 2000


def test_132_exhausts_a_spirit_of_one_symbol():
    game = Table(Side(hand=["BSS04-132"]), Side(ASCENDED, "BSS05-017", "BSS06-015")).play("play BSS04-132")
    assert [game[each].exhausted for each in (ASCENDED, "BSS05-017", "BSS06-015")] == [False, True, False]
