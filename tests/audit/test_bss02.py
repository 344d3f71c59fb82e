from tests.audit.kit import (
    BLUE6,
    DRAIN,
    GREEN0,
    GREEN2,
    GREEN3,
    HERALD,
    NEXUS3,
    NEXUS4,
    PURPLE1,
    PURPLE4,
    RAZE,
    RED1,
    RED3,
    RED4,
    RUBY,
    SAP,
    TOPAZ,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    YELLOW2,
    Table,
    armor,
    awakens,
    confronts,
    defending,
    flash_gain,
    is_swift,
    lusters,
)
from tests.scenario import Side


def test_002_strengthens_other_dragonoids_in_its_turn():
    game = Table(Side("BSS02-002 lv2", RED3, RED4))
    assert game.bp("BSS02-002", RED3, RED4) == [6000, 5000, 3000]
    assert game.play("end; end").bp(RED3) == [3000]
    assert Table(Side("BSS02-002", RED3)).bp(RED3) == [3000]


def test_003_confronts_at_three_life():
    assert [confronts("BSS02-003", life=life) for life in (3, 4)] == [True, False]


def test_005_destroys_on_a_draw_and_draws_at_low_life():
    assert awakens("BSS02-005")
    for level, dead in [(2, [WHITE3]), (1, [])]:
        game = Table(Side(f"BSS02-005 lv{level}", hand=[HERALD]), Side(WHITE3, WHITE4))
        assert game.play(f"play {HERALD}").p2.trash == dead
    assert defending(Side("BSS02-005 lv2"), Side(WHITE3)).play("end; end").p2.trash == []
    for level, life, drawn in [(3, 3, 2), (3, 4, 0), (2, 3, 0)]:
        assert len(Table(Side(f"BSS02-005 lv{level}", life=life)).attack("BSS02-005").p1.hand) == drawn


def test_010_draws_when_the_soul_bearer_wins():
    for level, soul, drawn in [(2, " soul", 1), (2, "", 0), (1, " soul", 0)]:
        game = Table(Side(f"BSS02-010 lv{level}", f"{WHITE5} 1{soul}"), Side(RED1))
        assert len(game.attack(WHITE5, f"block {RED1}").p1.hand) == drawn


def test_012_has_the_opponent_give_up_a_nexus_and_confronts_heralds():
    game = Table(Side(hand=["BSS02-012"]), Side(NEXUS3, "BSS01-111", NEXUS4, RUBY))
    assert game.play("play BSS02-012", until="p2 targets").offered == {NEXUS3, "BSS01-111"}
    assert game.play(f"choose {NEXUS3}").p2.trash == [NEXUS3]
    assert (confronts("BSS02-012", foe=HERALD), confronts("BSS02-012", HERALD)) == (True, False)


def test_013_confronts_from_level_2():
    assert [confronts(f"BSS02-013 lv{level}") for level in (1, 2, 3)] == [False, True, True]


def test_022_strips_a_spirit_for_each_milled_and_drains_on_damage():
    game = Table(Side("BSS02-022", top=[RED1, SAP, RED3]), Side(f"{WHITE3} 3", f"{WHITE4} 4", f"{WHITE5} 2"))
    game.attack("BSS02-022", f"choose {WHITE3}, {WHITE4}; take")
    assert [game[each].cores for each in (WHITE3, WHITE4, WHITE5)] == [1, 1, 2]
    assert (len(game.p1.trash), game.p2.reserve) == (3, 16)
    game = Table(Side("BSS02-022 lv2", RED1), Side(f"{WHITE3} 3")).attack(RED1, "take")
    assert (game[WHITE3].cores, game.p2.reserve) == (2, 12)


def test_027_takes_seven_cores_when_it_dies_and_draws_after_a_loss():
    game = Table(Side("BSS02-027"), Side(f"{WHITE5} 9")).attack("BSS02-027", f"block {WHITE5}")
    assert (game[WHITE5].cores, game.p2.reserve) == (2, 17)
    for level, answer, drawn in [(3, f"block {WHITE5}", 2), (3, "take", 0), (2, f"block {WHITE5}", 0)]:
        game = Table(Side(f"BSS02-027 lv{level}", RED1), Side(WHITE5)).attack(RED1, f"{answer}; end")
        assert len(game.p1.hand) == drawn
    game = defending(Side("BSS02-027 lv3", RED1), Side(WHITE5)).attack(WHITE5, f"block {RED1}; end")
    assert len(game.p1.hand) == 3


def test_041_takes_a_tokens_cores_to_draw_two():
    assert armor("BSS02-041") == {"red", "yellow"}
    game = Table(Side("BSS02-041 3", "TOKEN-MECHA 2", RED1)).attack("BSS02-041", "yes")
    assert (game["BSS02-041"].cores, len(game.p1.hand), game.p1.field) == (5, 2, ["BSS02-041", RED1])
    game = defending(Side("BSS02-041 3", "TOKEN-MECHA"), Side(RED1)).attack(RED1, "block BSS02-041; yes")
    assert len(game.p1.hand) == 2
    assert Table(Side("BSS02-041 3", RED1)).attack("BSS02-041").p1.hand == []


def test_042_makes_a_token_unless_ahead():
    for foes, tokens in [([RED1], 1), ([RUBY], 0)]:
        game = Table(Side(hand=["BSS02-042"]), Side(*foes)).play("play BSS02-042")
        assert game.p1.field.count("TOKEN-MECHA") == tokens


def test_064_avenges_otherlanders_for_the_turn():
    game = Table(Side("BSS01-093", RED1, hand=["BSS02-064"]), Side(WHITE5, f"{WHITE8} exhausted", BLUE6))
    game.play("play BSS02-064").attack(RED1, f"block {BLUE6}")
    game.play(f"attack BSS01-093; block {WHITE5}; choose {WHITE8}")
    assert game.bp(WHITE5, WHITE8) == [5000, 6000]
    assert game.play("end").attack(BLUE6, "block BSS02-064").bp(WHITE5, WHITE8) == [5000, 7000]
    assert (lusters("BSS02-064 lv2"), lusters("BSS02-064 lv3")) == (False, True)


def test_069_digs_for_birdfolk_and_silences_level_1_nexuses():
    game = Table(Side("BSS02-069", top=[RED1, "BSS03-046"]), Side(WHITE5))
    game.attack("BSS02-069", f"block {WHITE5}")
    assert (game.p1.hand, game.p1.trash) == (["BSS03-046"], ["BSS02-069", RED1])
    for cores, bp in [(0, 3000), (2, 4000)]:
        assert Table(Side("BSS02-069", RED3, f"ST01-012 {cores}")).play("end").bp(RED3) == [bp]
        assert defending(Side("BSS02-069"), Side(RED3, f"ST01-012 {cores}")).play("end").bp(RED3) == [bp]


def test_079_weakens_an_exhausted_spirit():
    assert is_swift("BSS02-079")
    game = Table(Side(hand=["BSS02-079"]), Side(WHITE3, f"{WHITE5} exhausted")).play("play BSS02-079")
    assert game.bp(WHITE3, WHITE5) == [3000, 3000]


def test_099_costs_its_destroyer_a_card():
    game = Table(Side("BSS02-099"), Side(WHITE5, hand=[RED1, RED3]))
    assert game.attack("BSS02-099", f"block {WHITE5}; p2 choose {RED3}").p2.hand == [RED1]
    game = Table(Side("BSS02-099"), Side(hand=[RED1])).play("move p1:BSS02-099=1 to reserve")
    assert game.p2.hand == [RED1]


def test_103_drains_on_damage_or_by_its_own_end():
    game = Table(Side("BSS02-103", RED1), Side(f"{WHITE3} 3 exhausted", f"{WHITE4} 3 exhausted", WHITE5))
    assert game.attack(RED1, "take", until="p2 targets").offered == {WHITE3, WHITE4}
    assert (game.play(f"choose {WHITE3}")[WHITE3].cores, game.p2.reserve) == (1, 13)
    game = defending(Side("BSS02-103 2"), Side(f"{WHITE3} 3")).attack(WHITE3, "use BSS02-103")
    assert (game.p1.trash, game[WHITE3].cores) == (["BSS02-103"], 2)
    assert defending(Side("BSS02-103 1"), Side(WHITE3)).attack(WHITE3).p1.life == 4


def test_104_drains_after_its_sides_own_destruction_and_restacks_a_spirit():
    game = Table(Side("BSS02-104", "PR-016"), Side(f"{WHITE3} 3", WHITE4))
    assert game.attack("PR-016", f"take; p2 choose {WHITE3}")[WHITE3].cores == 2
    game = Table(Side("BSS02-104", RED1), Side(f"{WHITE3} 3"))
    assert game.attack(RED1, f"block {WHITE3}")[WHITE3].cores == 3
    game = defending(Side("BSS02-104 3", top=[SAP], trash=[RED1]), Side()).play("end; end; yes")
    assert (game.p1.hand, game.p1.trash) == ([RED1], [SAP])
    assert Table(Side("BSS02-104 3", trash=[RED1])).play("end; end").p1.trash == [RED1]


def test_108_strengthens_blockers_and_shields_the_soul_bearer():
    game = defending(Side("BSS02-108", WHITE3), Side(RED1)).attack(RED1, f"block {WHITE3}", until="flash")
    assert (game.bp(WHITE3), game.play().bp(WHITE3)) == ([4000], [3000])
    for cores, mine, theirs, hit in [
        (1, " soul", " soul", 0),
        (1, "", " soul", 1),
        (1, " soul", "", 1),
        (0, " soul", " soul", 1),
    ]:
        game = defending(
            Side(f"BSS02-108 {cores}", f"{RED1} 1{mine} exhausted"), Side(f"BSS01-002 3{theirs}")
        )
        assert len(game.attack("BSS01-002").p1.trash) == hit


def test_109_strengthens_level_1_and_lowers_a_spirit_by_its_own_end():
    game = Table(Side("BSS02-109", WHITE3, f"{WHITE4} 3"), Side(RED1))
    assert (game.bp(WHITE3), game.play("end").bp(WHITE3, WHITE4, RED1)) == ([3000], [4000, 7000, 1000])
    game = defending(Side("BSS02-109 3"), Side(f"{WHITE3} 3")).attack(WHITE3, "use BSS02-109")
    assert (game.p1.trash, game.bp(WHITE3)) == (["BSS02-109"], [3000])
    assert Table(Side("BSS02-109 3", RED1)).attack(RED1, until="p1 flash").options == ["pass"]


def test_110_gives_life_for_a_yellow_nexus_and_strengthens_two_keywords():
    for target, life in [(TOPAZ, 6), ("BSS02-110", 6), (RUBY, 5)]:
        game = defending(Side("BSS02-110", TOPAZ, RUBY), Side(hand=[RAZE]))
        assert game.play(f"play {RAZE} effect 1; choose {target}").p1.life == life
    game = Table(Side("BSS02-110 1", "BSS01-077", "BSS05-041 lv3", YELLOW2)).play("end")
    assert game.bp("BSS01-077", "BSS05-041", YELLOW2) == [3000, 5000, 2000]


def test_113_gathers_a_core_for_a_win_and_exhausts_by_its_own_end():
    assert (
        Table(Side("BSS02-113", WHITE5), Side(RED1)).attack(WHITE5, f"block {RED1}")["BSS02-113"].cores == 1
    )
    game = defending(Side("BSS02-113", WHITE5), Side(RED1))
    assert game.attack(RED1, f"block {WHITE5}")["BSS02-113"].cores == 0
    game = defending(Side("BSS02-113 3"), Side(RED1, WHITE3)).attack(RED1, f"use BSS02-113; choose {WHITE3}")
    assert (game.p1.trash, game[WHITE3].exhausted) == (["BSS02-113"], True)


def test_119_draws_for_each_dragonoid_win():
    game = Table(Side(RED3, RED4, hand=["BSS02-119"]), Side(RED1, GREEN0)).play("play BSS02-119 effect 1")
    assert game.attack(RED4, f"block {RED1}").p1.hand == []
    assert game.play(f"attack {RED3}; block {GREEN0}").p1.hand == [BLUE6]
    assert flash_gain("BSS02-119") == 3000


def test_120_takes_a_milled_purple_spirit_and_raises_a_cheap_one():
    game = defending(
        Side(burst="BSS02-120", top=[PURPLE4, RED1, DRAIN], trash=[PURPLE1]), Side(hand=[HERALD])
    )
    assert game.play(f"play {HERALD}; burst; no").p1.hand == [PURPLE4]
    game = Table(Side(hand=["BSS02-120"], trash=[WHITE5, BLUE6])).play("play BSS02-120", until="summon")
    assert game.can("play") == {WHITE5}
    game.play(f"play {WHITE5}")
    assert (game.p1.field, game.p1.spent) == ([WHITE5], 5)


def test_136_gives_1000_for_each_insect():
    game = Table(Side(GREEN0, GREEN2, GREEN3, hand=["BSS02-136"]), Side("BSS02-085"))
    assert game.play(f"play BSS02-136; choose {GREEN3}").bp(GREEN3) == [5000]
