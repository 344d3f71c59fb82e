from tests.audit.kit import (
    AMETHYST,
    BLUE3,
    BLUE6,
    DIAMOND,
    HERALD,
    NEXUS4,
    RAZE,
    RED1,
    RUBY,
    SAP,
    SHINJI,
    WALL,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    Table,
    ascends,
    defending,
    flash_gain,
    has_at_field,
)
from tests.scenario import Side

NERV = "CB01-025"  # a purple Golem of cost 1 without effects


def test_014_takes_spent_cores_on_thirteen_nerv_cards_and_empties_the_field():
    Table(Side(BLUE6, hand=["CB01-014"])).refuses("play CB01-014", "needs_ascend")
    assert Table(Side("CB01-014", hand=["CB01-014"])).play("play CB01-014").p1.trash == ["CB01-014"]
    for count, cores in [(12, 6), (11, 1)]:
        game = Table(Side("CB01-014", trash=[SHINJI, RED1, *[NERV] * count], spent=6))
        assert game.attack("CB01-014")["CB01-014"].cores == cores
    game = defending(Side("CB01-014 lv3", RED1, f"{RUBY} 2"), Side(f"{WHITE3} 3", f"{DIAMOND} 2")).play(
        "end; end"
    )
    assert (game.p1.field, game.p2.field, game.p2.reserve) == (["CB01-014", RUBY], [DIAMOND], 15)
    assert (game["CB01-014"].cores, game[RUBY].cores) == (6, 0)


def test_016_gives_up_shinji_to_destroy_all_others():
    assert ascends("CB01-016", "CB01-024", NERV)
    game = Table(Side("CB01-024", RED1, SHINJI, hand=["CB01-016"]), Side(WHITE8, RUBY)).play(
        "play CB01-016; yes"
    )
    assert (game.p1.field, game.p2.field, game.p1.deck[-1]) == (["CB01-016"], [RUBY], SHINJI)
    assert has_at_field("CB01-016")


def test_022_mills_one_to_come_back():
    for answer, hand, trash in [("yes", ["CB01-022"], [BLUE6]), ("no", [], ["CB01-022"])]:
        game = Table(Side("CB01-022"), Side(WHITE5)).attack("CB01-022", f"block {WHITE5}; {answer}")
        assert (game.p1.hand, game.p1.trash) == (hand, trash)


def test_024_has_an_at_field():
    assert has_at_field("CB01-024")


def test_030_draws_with_shinji():
    assert has_at_field("CB01-030")
    for level, nexus, drawn in [(2, SHINJI, 1), (1, SHINJI, 0), (2, RUBY, 0)]:
        assert len(Table(Side(f"CB01-030 lv{level}", nexus)).attack("CB01-030").p1.hand) == drawn


def test_037_has_gale_and_refreshes_an_eva_02_with_mari():
    assert has_at_field("CB01-037")
    for level, exhausted in [(2, True), (1, False)]:
        game = Table(Side(f"CB01-037 lv{level}"), Side(RED1, WHITE3))
        assert game.attack("CB01-037", f"block {RED1}")[WHITE3].exhausted == exhausted
    for nexus, exhausted in [("CB01-066", False), (RUBY, True)]:
        game = Table(Side("CB01-037 lv2", "CB01-008 exhausted", nexus)).attack("CB01-037")
        assert (game["CB01-008"].exhausted, game["CB01-037"].exhausted) == (exhausted, True)


def test_041_has_an_at_field():
    assert has_at_field("CB01-041")


def test_042_gives_another_spirit_a_core():
    assert has_at_field("CB01-042")
    assert [Table(Side(f"CB01-042 lv{n}", RED1)).attack("CB01-042")[RED1].cores for n in (1, 2)] == [1, 2]


def test_044_charges_for_summon_effects_and_destroys_the_cheapest():
    assert has_at_field("CB01-044")
    for nexus, answer, spent, drawn in [(RUBY, "yes", 5, 1), (RUBY, "no", 4, 0), ("CB01-067", "yes", 7, 1)]:
        game = defending(Side("CB01-044", nexus), Side(hand=[HERALD])).play(f"play {HERALD}; {answer}")
        assert (game.p2.spent, len(game.p2.hand)) == (spent, drawn)
    assert Table(Side("CB01-044", hand=[HERALD])).play(f"play {HERALD}; yes").p1.spent == 5
    game = Table(Side("CB01-044 lv2"), Side(WHITE5, WHITE4))
    assert game.attack("CB01-044", "take").p2.trash == [WHITE4]


def test_051_mills_an_attacker_that_does_not_pay():
    assert has_at_field("CB01-051")
    for top, answer, trash, spent in [
        (SAP, "no", [SAP, BLUE6, RED1], 0),
        (RUBY, "no", [RUBY, BLUE6], 0),
        (SAP, "yes", [], 1),
    ]:
        game = defending(Side("CB01-051 2 soul exhausted"), Side(RED1, top=[top])).attack(
            RED1, f"p2 {answer}"
        )
        assert (game.p2.trash, game.p2.spent) == (trash, spent)
    assert defending(Side("CB01-051 2 exhausted"), Side(RED1)).attack(RED1).p2.trash == []


def test_053_mills_five_and_destroys_unless_a_golem_falls():
    assert has_at_field("CB01-053")
    game = Table(Side("CB01-053 3 soul"), Side(WHITE3, WHITE5, top=[RED1] * 5))
    assert game.attack("CB01-053", f"p2 choose {WHITE3}; take").p2.trash == [RED1] * 5 + [WHITE3]
    for soul, milled in [(" soul", 5), ("", 0)]:
        game = Table(Side(f"CB01-053 3{soul}"), Side(WHITE3, top=[RED1] * 4)).attack("CB01-053", "take")
        assert (len(game.p2.trash), game.p2.field) == (milled, [WHITE3])


def test_054_mills_six_and_survives_battle_if_a_nexus_falls():
    assert has_at_field("CB01-054")
    for sixth, field in [(RUBY, ["CB01-054"]), (SAP, [])]:
        game = Table(Side("CB01-054 4 soul"), Side(WALL, top=[*[RED1] * 5, sixth]))
        assert (game.attack("CB01-054", f"block {WHITE8}").p1.field, len(game.p2.trash)) == (field, 6)
    assert Table(Side("CB01-054 4")).attack("CB01-054").p2.trash == []


def test_063_is_blue_for_nerv_cards_and_looks_ahead_when_one_dies():
    assert Table(Side("CB01-063", AMETHYST, hand=["CB01-067"])).play("play CB01-067").p1.spent == 3
    assert Table(Side("CB01-063", hand=[BLUE3])).play(f"play {BLUE3}").p1.spent == 3
    game = Table(Side("CB01-063 1", NERV, RED1, top=[SAP]), Side(WHITE3, WHITE5)).attack(
        RED1, f"block {WHITE3}"
    )
    assert game.play(f"attack {NERV}; block {WHITE5}; yes").p1.trash == [RED1, NERV, SAP]


def test_069_destroys_a_nexus_and_draws_with_asuka():
    for nexus, drawn in [("CB01-057", 1), (RUBY, 0)]:
        game = Table(Side(nexus, hand=[RAZE]), Side(NEXUS4)).play(f"play {RAZE} effect 1")
        assert (game.p2.field, len(game.p1.hand)) == ([], drawn)
    assert flash_gain(RAZE) == 3000


def test_070_grounds_small_spirits_and_destroys_one():
    game = defending(Side(burst="CB01-070"), Side(BLUE6, WHITE3, WHITE4, WHITE5)).attack(BLUE6, "burst; yes")
    assert (game.p2.trash, game.can("attack")) == ([WHITE3], {WHITE5})


def test_071_takes_the_soul_core_and_with_shinji_raises_an_eva_01():
    foes = Side(f"{WHITE3} 3 soul")
    game = Table(Side(SHINJI, hand=["CB01-071"], trash=["CB01-030", NERV]), foes)
    game.play("play CB01-071 effect 1; play CB01-030")
    assert (game.p2.soul, game[WHITE3].cores, game.p1.field, game.p1.spent) == (
        "reserve",
        2,
        [SHINJI, "CB01-030"],
        7,
    )
    game = Table(Side(hand=["CB01-071"], trash=["CB01-030"]), Side(f"{WHITE3} 3")).play(
        "play CB01-071 effect 1"
    )
    assert (game[WHITE3].cores, game.p1.field) == (3, [])
    assert flash_gain("CB01-071") == 2000


def test_078_summons_a_wille_spirit_free_and_exhausts():
    game = defending(Side(burst="CB01-078", hand=["CB01-037", RED1, "CB01-035"]), Side(hand=[HERALD]))
    assert game.play(f"play {HERALD}; burst", until="summon").can("play") == {"CB01-037"}
    game.play("play CB01-037; yes")
    assert (game.p1.field, game.p1.spent, game[HERALD].exhausted) == (["CB01-037"], 3, True)
