from tests.audit.kit import (
    ASTRAL,
    BLUE6,
    BOUNCE,
    DRAIN,
    GREEN0,
    GREEN2,
    GREEN3,
    NEXUS4,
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
    Table,
    armor,
    blesses,
    blockers,
    confronts,
    curses,
    defending,
    stops_astral,
)
from tests.scenario import Side


def test_001_destroys_a_small_spirit_and_a_cheap_nexus():
    game = defending(Side(burst="PR-001"), Side(WHITE3, WHITE4, NEXUS4, "BSS01-102"))
    assert game.attack(WHITE4, "burst; yes").p2.trash == [WHITE3, NEXUS4]


def test_004_curses_and_draws_two_if_summoned_at_level_2():
    assert curses("PR-004")
    for cores, drawn in [(3, 2), (2, 0)]:
        assert len(Table(Side(hand=["PR-004"])).play(f"play PR-004 with reserve={cores}").p1.hand) == drawn


def test_009_is_blessed_and_frees_the_blessed_from_level_1_blockers():
    assert (blesses("PR-009"), blesses("PR-009 lv2")) == (False, True)
    foes = [WHITE3, f"{WHITE4} 3"]
    assert blockers("BSS05-041 lv3", "PR-009 lv3", against=foes) == {WHITE4}
    assert blockers("BSS05-041 lv2", "PR-009 lv3", against=foes) == {WHITE3, WHITE4}
    assert blockers("PR-009 lv2", against=foes) == {WHITE3, WHITE4}


def test_012_with_the_soul_core_may_destroy_an_exhausted_spirit_of_either_side():
    foes = Side(f"{PURPLE7} exhausted", f"{WHITE8} exhausted", RED1)
    game = Table(Side("PR-012 3 soul"), foes).attack("PR-012", "yes", until="targets")
    assert game.offered == {"PR-012", PURPLE7}
    assert game.play(f"choose {PURPLE7}; take").p2.trash == [PURPLE7]
    assert Table(Side("PR-012 3"), foes).attack("PR-012", "take").p2.trash == []


def test_013_destroys_a_spirit_of_each_players_choice():
    game = Table(Side(RED1, hand=["PR-013"]), Side(WHITE3, WHITE5))
    game.play(f"play PR-013; p2 choose {WHITE3}; p1 choose {RED1}")
    assert (game.p1.trash, game.p2.trash) == ([RED1], [WHITE3])


def test_016_dies_after_its_attack_but_not_its_block():
    game = Table(Side("PR-016")).attack("PR-016")
    assert (game.p2.life, game.p1.trash) == (4, ["PR-016"])
    assert defending(Side("PR-016"), Side(RED1)).attack(RED1, "block PR-016").p1.field == ["PR-016"]


def test_019_exhausts_if_paid_with_the_soul_core_and_guards_other_carapites_cores():
    for pay, exhausted in [("reserve=4 soul", True), ("reserve=5", False)]:
        assert (
            Table(Side(hand=["PR-019"]), Side(RED1)).play(f"play PR-019 pay {pay}")[RED1].exhausted
            == exhausted
        )
    for soul, target, cores in [(" soul", GREEN2, 4), ("", GREEN2, 3), (" soul", GREEN3, 3)]:
        game = defending(Side(f"PR-019 4{soul}", f"{target} 4"), Side(hand=[DRAIN]))
        assert game.play(f"play {DRAIN}; choose {target}")[target].cores == cores
    game = defending(Side("PR-019 4 soul"), Side(hand=[DRAIN]))
    assert game.play(f"play {DRAIN}; choose reserve=0 p1:PR-019=1")["PR-019"].cores == 3


def test_029_follows_a_gale_with_one_more():
    for level, more in [(2, f"p1 choose {WHITE4}"), (1, "")]:
        game = Table(Side(f"PR-029 lv{level}"), Side(RED1, WHITE3, WHITE4, WHITE5))
        game.attack("PR-029", f"block {RED1}; p2 choose {WHITE3}; {more}")
        assert [game[each].exhausted for each in (WHITE3, WHITE4, WHITE5)] == [True, level == 2, False]


def test_039_refreshes_a_spirit_with_armor_when_it_dies():
    assert armor("PR-039") == {"red", "white"}
    for level, exhausted in [(2, False), (1, True)]:
        game = Table(Side(f"PR-039 lv{level}", "BSS03-053 exhausted", f"{RED1} exhausted"), Side(WHITE5))
        game.attack("PR-039", f"block {WHITE5}")
        assert (game["BSS03-053"].exhausted, game[RED1].exhausted) == (exhausted, True)


def test_050_gains_astral_when_a_spirit_is_returned_in_an_attack_step():
    assert (armor("PR-050"), armor("PR-050 lv2")) == (set(), {"white", "green", "blue"})
    bounce, attack = f"play {BOUNCE}; choose {RED1}", "end; attack PR-050"
    for script, able in [(f"{attack}; {bounce}", set()), (f"{bounce}; {attack}", {WHITE3})]:
        game = Table(Side("PR-050", hand=[BOUNCE]), Side(RED1, WHITE3))
        assert game.play(script, until="block").can("block") == able


def test_052_defends_with_astral_and_exhausts_when_a_skybinder_is_blocked():
    assert stops_astral("PR-052")
    for attacker, exhausted in [("PR-050", True), (WHITE4, False)]:
        game = Table(Side("PR-052 lv2", attacker), Side(RED1, WHITE3))
        game.attack(attacker, f"block {RED1}" + f"; choose {WHITE3}" * exhausted)
        assert game[WHITE3].exhausted == exhausted


def test_055_gains_a_core_from_opposing_magic_and_with_red_destroys():
    for nexus, dead in [(RUBY, [TIRE, WHITE3]), (TOPAZ, [TIRE])]:
        game = defending(Side("PR-055", nexus), Side(WHITE3, WHITE4, hand=[TIRE])).play(f"play {TIRE}")
        assert (game.p1.reserve, game.p2.trash) == (11, dead)
    game = Table(Side("PR-055", RED1), Side(burst="ST01-016")).attack(RED1, "burst; yes")
    assert game.p1.reserve == 10


def test_057_draws_two_for_the_turns_next_kill():
    game = Table(Side(WHITE5, hand=["PR-057"]), Side(RED1, GREEN0)).play("play PR-057")
    assert len(game.attack(WHITE5, f"block {RED1}").p1.hand) == 2
    assert len(game.play(f"attack PR-057; block {GREEN0}").p1.hand) == 2
    assert (confronts("PR-057"), confronts("PR-057 lv2")) == (False, True)


def test_065_trades_a_nexus_for_a_matching_hand_and_exhausts_when_it_dies():
    game = Table(Side(hand=["PR-065", RUBY, RED1]), Side(hand=[RED1] * 3)).play("play PR-065; yes")
    assert (game.p1.hand, game.p1.trash) == ([RED1, BLUE6, BLUE6], [RUBY])
    game = Table(Side("PR-065 lv2"), Side(WALL, RED1, RED3))
    assert game.attack("PR-065", f"block {WHITE8}; p2 choose {RED3}")[RED3].exhausted


def test_069_pays_the_soul_core_to_take_a_life_on_four_families():
    assert blockers(ASTRAL, against=[RED1]) == set()
    for top, life in [("PR-050", 3), (RED1, 3), (RED3, 3), ("BSS01-018", 3), (RED4, 4)]:
        game = Table(Side(f"{ASTRAL} lv2", top=[top])).attack(ASTRAL, "yes")
        assert (game.p2.life, game.p2.reserve, game.p1.soul, game.p1.trash) == (
            life,
            15 - life,
            "spent",
            [top],
        )


def test_072_recycles_the_trash_and_triples_on_five_names():
    game = Table(Side("PR-072", trash=[RED1, SAP]), Side(BLUE6))
    game.attack("PR-072", f"block {BLUE6}; choose {SAP}, {RED1}")
    assert (game.p1.reserve, game.p1.trash, game.p1.deck[-2:]) == (14, ["PR-072"], [SAP, RED1])
    for fifth, life in [(RUBY, 2), (RED1, 4)]:
        game = Table(Side("PR-072 lv2", top=[RED1, RED3, RED4, SAP, fifth])).attack("PR-072")
        assert (game.p2.life, len(game.p1.trash)) == (life, 5)
