from tests.audit.kit import (
    ASTRAL,
    BLUE3,
    BLUE6,
    GREEN2,
    GREEN3,
    RED1,
    RED4,
    TIRE,
    WALL,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    YELLOW2,
    Table,
    blockers,
    confronts,
    curses,
    defending,
    flash_gain,
)
from tests.scenario import Side


def test_007_confronts_at_level_2():
    assert (confronts("BSS06-007"), confronts("BSS06-007 lv2")) == (False, True)


def test_014_replaces_a_cheaper_attacker():
    game = Table(Side(GREEN2, hand=["BSS06-014"])).attack(GREEN2, "use BSS06-014; play BSS06-014")
    assert (game.p1.field, game.p1.hand, game.p1.spent) == (["BSS06-014"], [GREEN2], 3)
    assert Table(Side(GREEN3, hand=["BSS06-014"])).attack(GREEN3).p1.field == [GREEN3]


def test_016_is_cheaper_for_astral_cards_and_destroys_three():
    game = Table(Side(hand=["BSS06-016"], trash=[ASTRAL, "BSS05-053", RED1])).play("play BSS06-016")
    assert game.p1.spent == 9
    assert blockers("BSS06-016", against=[RED1, ASTRAL]) == {ASTRAL}
    foes = Side("BSS05-017 2 exhausted", "BSS05-033", f"{WHITE3} 2", "BSS05-050 2")
    assert Table(Side("BSS06-016 lv2"), foes).attack("BSS06-016").p2.field == ["BSS05-050"]


def test_017_strips_a_spirit_and_lends_curse_by_link():
    assert Table(Side(hand=["BSS06-017"]), Side(f"{WHITE5} 4")).play("play BSS06-017")[WHITE5].cores == 1
    game = Table(Side("BSS06-017", GREEN2, WHITE3), Side(WALL)).attack(GREEN2, "take")
    assert game.play(f"attack {WHITE3}; yes", until="block").bp(WHITE3) == [7000]
    assert (game.play(f"block {WHITE8}").p2.field, game["BSS06-017"].exhausted) == ([], True)
    assert not curses("BSS06-017")


def test_039_recovers_magic_if_paid_with_the_soul_core():
    for pay, hand in [("reserve=5 soul", [TIRE]), ("reserve=6", [])]:
        assert (
            Table(Side(hand=["BSS06-039"], trash=[TIRE, RED1])).play(f"play BSS06-039 pay {pay}").p1.hand
            == hand
        )


def test_085_feasts_if_there_is_no_token():
    assert Table(Side(hand=["BSS06-085"])).play("play BSS06-085").p1.field == [
        "BSS06-085",
        "TOKEN-SUPSPRITE-SMALL",
    ]
    game = Table(Side("TOKEN-MECHA", hand=["BSS06-085"])).play("play BSS06-085")
    assert game.p1.field == ["TOKEN-MECHA", "BSS06-085"]


def test_091_recolours_for_surveyors_and_feeds_and_links_attackers():
    for friend, played, spent in [(BLUE3, "BSS05-098", 1), (BLUE6, "BSS05-098", 2), (BLUE3, RED4, 4)]:
        assert Table(Side("BSS06-091", friend, hand=[played])).play(f"play {played}").p1.spent == spent
    for attacker, cores in [(WHITE3, 2), (WHITE4, 1), (WHITE5, 2)]:
        assert Table(Side("BSS06-091 2", attacker)).attack(attacker)[attacker].cores == cores
    game = Table(Side("BSS06-091 2", "BSS05-098", "BSS06-047")).attack("BSS05-098", "yes")
    assert (game.p2.life, game["BSS05-098"].cores) == (3, 2)


def test_105_gives_2000_and_a_wanderfae_astral():
    assert flash_gain("BSS06-105") == 2000
    for spirit, able in [("BSS03-048", set()), (YELLOW2, {RED1})]:
        game = Table(Side(spirit, hand=["BSS06-105"]), Side(RED1)).play(f"play BSS06-105; choose {spirit}")
        assert game.attack(spirit, until="block").can("block") == able


def test_114_feasts_by_burst_and_again_for_its_cost():
    game = defending(Side(burst="BSS06-114"), Side(RED1)).attack(
        RED1, "burst; play TOKEN-SUPSPRITE-SMALL; yes"
    )
    assert (game.p1.field, game.p1.spent) == (["TOKEN-SUPSPRITE-MEDIUM"], 4)
    game = Table(Side("TOKEN-SUPSPRITE-MEDIUM", hand=["BSS06-114"])).play("play BSS06-114")
    assert game.p1.field == ["TOKEN-SUPSPRITE-LARGE"]
