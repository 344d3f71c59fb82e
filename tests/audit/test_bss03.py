from tests.audit.kit import (
    AMETHYST,
    BLUE3,
    BLUE6,
    CURSED,
    DIAMOND,
    EMERALD,
    HYDRA,
    NEXUS4,
    PURPLE4,
    PURPLE7,
    RAZE,
    RED1,
    RED3,
    RUBY,
    SAP,
    TIRE,
    TOPAZ,
    WALL,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    Table,
    armor,
    blockers,
    confronts,
    curses,
    defending,
)
from tests.scenario import Side


def test_004_finds_a_ruby_sanctuary():
    game = Table(Side("BSS03-004", top=[RED1, RUBY, TOPAZ]))
    game.attack("BSS03-004", f"choose {RUBY}; choose {TOPAZ}, {RED1}")
    assert (game.p1.hand, game.p1.deck[-2:]) == ([RUBY], [TOPAZ, RED1])
    assert [confronts(f"BSS03-004 lv{level}") for level in (2, 3)] == [False, True]


def test_014_cannot_block_and_wards_off_weaker_spirits_while_exhausted():
    assert blockers(RED1, against=["BSS03-014"]) == set()
    for spirit, attacker, life in [
        ("3 exhausted", WHITE4, 5),
        ("3 exhausted", WHITE5, 4),
        ("3", WHITE4, 4),
        ("1 exhausted", RED1, 4),
    ]:
        assert defending(Side(f"BSS03-014 {spirit}"), Side(attacker)).attack(attacker).p1.life == life


def test_017_drains_two_when_it_dies_and_raises_a_curse_spirit():
    game = Table(Side("BSS03-017"), Side(WALL, RED1)).attack("BSS03-017", f"block {WHITE8}")
    assert (game.p2.trash, game.p1.reserve) == ([RED1, WHITE8], 12)
    game = Table(Side("BSS03-017 lv2", AMETHYST, trash=[CURSED, PURPLE4]))
    game.attack("BSS03-017", f"yes; play {CURSED}")
    assert (game[AMETHYST].exhausted, game.p1.trash, game.p1.spent) == (True, [PURPLE4], 2)
    assert Table(Side("BSS03-017 lv2", RUBY, trash=[CURSED])).attack("BSS03-017").p1.trash == [CURSED]


def test_020_curses():
    assert curses("BSS03-020")
    assert defending(Side("BSS03-020"), Side(WHITE5)).attack(WHITE5, "block BSS03-020").p2.field == [WHITE5]


def test_027_exhausts_thin_spirits_when_it_dies_and_refreshes_on_a_summon():
    game = Table(Side("BSS03-027"), Side(WHITE5, f"{RED1} 2", f"{WHITE3} 3"))
    game.attack("BSS03-027", f"block {WHITE5}")
    assert (game[RED1].exhausted, game[WHITE3].exhausted) == (True, False)
    for level, exhausted in [(2, False), (1, True)]:
        game = Table(Side(f"BSS03-027 lv{level}"), Side(hand=["ST05-006"]))
        assert game.attack("BSS03-027", "play ST05-006; take")["BSS03-027"].exhausted == exhausted


def test_028_mills_and_recovers_an_amethyst_sanctuary():
    game = Table(Side("BSS03-028", top=[RUBY, RED1, AMETHYST]), Side(WHITE5))
    game.attack("BSS03-028", f"block {WHITE5}")
    assert (game.p1.hand, len(game.p1.trash)) == ([AMETHYST], 3)
    assert (curses("BSS03-028 lv2"), curses("BSS03-028 lv3")) == (False, True)


def test_053_has_armor():
    assert armor("BSS03-053") == {"white", "green"}


def test_055_places_a_diamond_sanctuary_when_it_dies():
    game = Table(Side("BSS03-055", top=[*[RED1] * 4, DIAMOND, RED3]), Side(WHITE5))
    game.attack("BSS03-055", f"block {WHITE5}; play {DIAMOND}")
    assert (game.p1.field, game.p1.spent, game.p1.deck[0], game.p1.deck[-4:]) == (
        [DIAMOND],
        0,
        RED3,
        [RED1] * 4,
    )
    assert (armor("BSS03-055"), armor("BSS03-055 lv2")) == (set(), {"red"})


def test_065_grows_with_its_sanctuary_and_exhausts_two_small_or_one_large():
    game = Table(Side(EMERALD, RUBY, hand=["BSS03-065"])).play("play BSS03-065")
    assert [game[each].cores for each in ("BSS03-065", EMERALD, RUBY)] == [2, 1, 0]
    foes = [RED1, WHITE3, WHITE4, BLUE6, PURPLE7]
    game = Table(Side("BSS03-065 lv2"), Side(*foes)).attack("BSS03-065", "choose 1; take")
    assert [each for each in foes if game[each].exhausted] == [RED1, WHITE3]
    game = defending(Side("BSS03-065 lv2"), Side(*foes)).attack(
        RED1, "block BSS03-065; choose 2", until="targets"
    )
    assert game.offered == set(foes) - {PURPLE7}
    assert game.play(f"choose {BLUE6}")[BLUE6].exhausted


def test_092_places_a_nexus_free_and_raises_two_while_it_stays():
    game = Table(Side(hand=["BSS03-092", NEXUS4])).play(f"play BSS03-092; play {NEXUS4}")
    assert (game.p1.field, game.p1.spent) == (["BSS03-092", NEXUS4], 5)
    game = Table(Side("BSS03-092 lv2", RUBY, DIAMOND, NEXUS4), Side(BLUE6))
    game.play(f"end; choose {RUBY}, {DIAMOND}")
    assert [(game[each].level, game[each].exhausted) for each in (RUBY, DIAMOND, NEXUS4)] == [
        (2, True),
        (2, True),
        (1, False),
    ]
    assert game.play(f"attack BSS03-092; block {BLUE6}")[RUBY].level == 1


def test_094_rises_to_level_3_and_mills_after_a_kill():
    for foe, trash in [(WHITE3, 4), (WHITE4, 0)]:
        game = Table(Side("BSS03-094", RUBY), Side(f"{foe} exhausted")).play("end; yes; attack BSS03-094")
        assert (game.bp("BSS03-094"), game[RUBY].exhausted, len(game.p2.trash)) == ([6000], True, trash)
    assert defending(Side("BSS03-094", RUBY), Side()).play("end; yes")["BSS03-094"].level == 3


def test_106_draws_when_a_dear_spirits_effect_destroys():
    for cores, attacker, drawn in [(3, HYDRA, 1), (2, HYDRA, 0), (3, "BSS01-002", 0)]:
        game = Table(Side(f"{RUBY} {cores}", f"{attacker} {1 if attacker == HYDRA else 3}"), Side(RED1))
        assert (len(game.attack(attacker).p1.hand), game.p2.field) == (drawn, [])
    assert Table(Side(f"{RUBY} 3", BLUE6), Side(RED1)).attack(BLUE6, f"block {RED1}").p1.hand == []


def test_112_is_safe_from_magic_alone_at_level_2():
    for cores, played, field in [
        (2, f"{RAZE} effect 1", [DIAMOND]),
        (1, f"{RAZE} effect 1", []),
        (2, "ST01-001", []),
    ]:
        game = defending(Side(f"{DIAMOND} {cores}"), Side(hand=[RAZE, "ST01-001"]))
        assert game.play(f"play {played}").p1.field == field


def test_118_leaves_a_core_and_charges_cheap_attackers():
    assert defending(Side("BSS03-118"), Side(hand=[RAZE])).play(f"play {RAZE} effect 1").p1.reserve == 11
    game = defending(Side("BSS03-118 2"), Side(WHITE5, BLUE6))
    assert game.attack(BLUE6).p2.spent == 0
    assert game.play(f"attack {WHITE5}; choose reserve=1").p2.spent == 1


def test_137_strengthens_blue_and_mills_for_a_core():
    game = defending(Side(RED1, BLUE3, WHITE3, burst="BSS03-137"), Side(WHITE5))
    game.attack(WHITE5, f"block {RED1}; burst; yes")
    assert (game.bp(BLUE3, WHITE3), len(game.p2.trash), game[BLUE3].cores) == ([5000, 3000], 4, 1)
    game = Table(Side(RED1, hand=["BSS03-137"]), Side(top=[SAP, RED1, RED1, TIRE])).play("play BSS03-137")
    assert game[RED1].cores == 2
