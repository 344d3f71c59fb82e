from tests.audit.kit import (
    ASCENDED,
    BLUE6,
    BOOST,
    CURSED,
    DRAW,
    FLOOD,
    GREEN0,
    GREEN2,
    GREEN3,
    PURPLE7,
    RED1,
    RED3,
    RED4,
    SAP,
    TIRE,
    TOPAZ,
    WHITE3,
    WHITE4,
    WHITE5,
    WHITE8,
    YELLOW2,
    YELLOW4,
    Table,
    armor,
    ascends,
    awakens,
    blockers,
    confronts,
    curses,
    defending,
    lusters,
)
from tests.scenario import Side


def test_002_spares_life_from_small_attackers_and_destroys_one():
    game = defending(Side("BSS01-002 exhausted"), Side(YELLOW2, WHITE3))
    assert game.attack(YELLOW2).p1.life == 5
    assert game.play(f"attack {WHITE3}").p1.life == 4
    assert Table(Side("BSS01-002", YELLOW2)).attack(YELLOW2).p2.life == 5
    for level, dead in [(1, []), (2, [YELLOW2])]:
        game = Table(Side(f"BSS01-002 lv{level}"), Side(YELLOW2, WHITE3))
        assert game.attack("BSS01-002", "take").p2.trash == dead


def test_003_refreshes_the_awaken_spirits_once_a_turn():
    assert awakens("BSS01-003")
    game = Table(Side("BSS01-003 lv3", "ST01-006 exhausted", f"{WHITE3} exhausted"))
    game.attack("BSS01-003", "no flash; yes")
    assert [game[each].exhausted for each in ("BSS01-003", "ST01-006", WHITE3)] == [False, False, True]
    assert game.play("attack BSS01-003; no flash")["BSS01-003"].exhausted
    assert Table(Side("BSS01-003 lv2")).attack("BSS01-003")["BSS01-003"].exhausted


def test_016_confronts_from_level_2():
    assert [confronts(f"BSS01-016 lv{level}") for level in (1, 2, 3)] == [False, True, True]


def test_017_draws_when_its_own_attack_takes_life():
    assert Table(Side("BSS01-017 lv2")).attack("BSS01-017").p1.hand == [BLUE6]
    assert Table(Side("BSS01-017")).attack("BSS01-017").p1.hand == []
    assert Table(Side("BSS01-017 lv2", WHITE3)).attack(WHITE3).p1.hand == []
    assert Table(Side("BSS01-017 lv2"), Side(RED1)).attack("BSS01-017", f"block {RED1}").p1.hand == []


def test_041_may_attack_an_exhausted_spirit():
    foes = Side(f"{WHITE3} exhausted", RED1)
    game = Table(Side("BSS01-041 lv2"), foes).attack("BSS01-041", "yes")
    assert (game.p2.trash, game.p2.life) == ([WHITE3], 5)
    assert Table(Side("BSS01-041 lv2"), foes).attack("BSS01-041", "no; take").p2.life == 4
    assert Table(Side("BSS01-041"), foes).attack("BSS01-041", "take").p2.trash == []


def test_044_draws_if_it_dies_with_the_soul_core_and_curses_at_level_2():
    for soul, hand in [(" soul", [BLUE6]), ("", [])]:
        game = Table(Side(f"BSS01-044 1{soul}"), Side(WHITE5))
        assert game.attack("BSS01-044", f"block {WHITE5}").p1.hand == hand
    assert (curses("BSS01-044"), curses("BSS01-044 lv2")) == (False, True)


def test_046_draws_when_summoned():
    assert Table(Side(hand=["BSS01-046"])).play("play BSS01-046").p1.hand == [BLUE6]


def test_057_keeps_a_mecha_exhausted_in_an_attack_step():
    def flooded(level, target, start):
        game = defending(Side(f"BSS01-057 lv{level} exhausted", target), Side(BLUE6, hand=[FLOOD]))
        return game.play(f"{start} play {FLOOD}; choose {target}")

    battle = f"end; attack {BLUE6};"
    assert flooded(2, WHITE4, battle)[WHITE4].exhausted
    assert flooded(1, WHITE4, battle).p1.trash == [WHITE4]
    assert flooded(2, WHITE5, battle).p1.trash == [WHITE5]
    assert flooded(2, WHITE4, "").p1.trash == [WHITE4]
    game = defending(Side("BSS01-057 lv2"), Side(BLUE6))
    assert game.attack(BLUE6, "block BSS01-057").p1.field == []


def test_059_names_the_first_attacker_and_returns_a_spirit_without_ascend():
    assert ascends("BSS01-059", WHITE3, YELLOW2)
    game = defending(Side("BSS01-059"), Side(RED1, WHITE3)).play(f"end; yes; choose {RED1}")
    assert game.options == [f"attack p2:{RED1}"]
    assert "end" in game.play(f"attack {RED1}; take").options
    for level, hand in [(1, []), (2, [WHITE8])]:
        game = Table(Side(f"BSS01-059 lv{level}"), Side(ASCENDED, WHITE8))
        assert game.attack("BSS01-059", "take").p2.hand == hand


def test_060_blocks_spirits_of_two_cores_while_exhausted_with_the_soul_core():
    assert armor("BSS01-060") == {"red", "purple"}
    assert blockers(f"{RED1} 2", against=["BSS01-060 2 soul exhausted"]) == {"BSS01-060"}
    assert blockers(f"{RED1} 3", against=["BSS01-060 2 soul exhausted"]) == set()
    assert blockers(f"{RED1} 2", against=["BSS01-060 2 exhausted"]) == set()
    assert blockers(f"{RED1} 2", against=["BSS01-060 1 soul exhausted"]) == set()


def test_069_returns_a_spirit_of_cost_7_at_most():
    assert Table(Side(hand=["BSS01-069"]), Side(PURPLE7, WHITE8)).play("play BSS01-069").p2.hand == [PURPLE7]


def test_070_has_armor_at_level_2():
    assert (armor("BSS01-070"), armor("BSS01-070 lv2")) == (set(), {"purple", "yellow"})


def test_071_refreshes_when_a_spirit_with_armor_blocks():
    for blocker, exhausted in [("BSS03-053", False), (WHITE3, True)]:
        game = defending(Side("BSS01-071 exhausted", blocker), Side(RED1))
        assert game.attack(RED1, f"block {blocker}")["BSS01-071"].exhausted == exhausted


def test_076_digs_for_magic_and_makes_it_free_in_attack_steps():
    game = Table(Side(YELLOW2, TOPAZ, RED1, hand=["BSS01-076"], top=[SAP, WHITE3, TIRE, BOOST]))
    game.play("play BSS01-076")
    assert (sorted(game.p1.hand), game.p1.deck[0], game.p1.deck[-1]) == ([SAP, TIRE], BOOST, WHITE3)
    for spirit, spent in [("4 soul", 0), ("4", 3), ("1 soul", 3)]:
        game = defending(Side(f"BSS01-076 {spirit} exhausted", hand=[TIRE]), Side(RED1))
        assert game.attack(RED1, f"play {TIRE}").p1.spent == spent
    assert Table(Side("BSS01-076 4 soul", hand=[TIRE])).play(f"play {TIRE}").p1.spent == 3


def test_077_refreshes_once_a_turn_after_magic():
    assert lusters("BSS01-077")
    game = Table(Side("BSS01-077 lv3", hand=[TIRE])).attack("BSS01-077", f"play {TIRE}")
    assert not game["BSS01-077"].exhausted
    assert game.play(f"attack BSS01-077; play {TIRE}")["BSS01-077"].exhausted
    game = Table(Side("BSS01-077 lv2", hand=[TIRE])).attack("BSS01-077", f"play {TIRE}")
    assert game["BSS01-077"].exhausted


def test_080_cycles_two_cards_if_paid_with_the_soul_core():
    side = Side(hand=["BSS01-080", RED1], top=[RED3, RED4])
    game = Table(side).play(f"play BSS01-080 pay reserve=2 soul; choose {RED4}, {RED1}")
    assert (game.p1.hand, game.p1.deck[-2:]) == ([RED3], [RED4, RED1])
    assert Table(side).play("play BSS01-080 pay reserve=3 with soul").p1.hand == [RED1]


def test_083_is_reduced_by_the_trash_and_frees_spirits_of_cost_2():
    game = Table(Side(YELLOW4, hand=["BSS01-083"], trash=[YELLOW2, YELLOW2, YELLOW4, GREEN2, SAP, TOPAZ]))
    assert game.play("play BSS01-083").p1.spent == 5
    for level, able in [(2, {WHITE3}), (1, {WHITE3, WHITE5})]:
        game = Table(Side(f"BSS01-083 lv{level}", GREEN2), Side(WHITE3, f"{WHITE5} lv2"))
        assert game.attack("BSS01-083", until="block").can("block") == {WHITE3, WHITE5}
        assert game.play(f"take; attack {GREEN2}", until="block").can("block") == able


def test_085_lowers_a_spirit_for_each_fabled_beast_and_slips_past_effects():
    game = Table(Side(YELLOW2, RED1, hand=["BSS01-085"]), Side(f"{WHITE3} 3", f"{WHITE4} 3", f"{WHITE5} 3"))
    game.play(f"play BSS01-085; choose {WHITE3}, {WHITE4}")
    assert game.bp(WHITE3, WHITE4, WHITE5) == [3000, 4000, 8000]
    assert game.play("end; end").bp(WHITE3) == [6000]
    foes = [WHITE3, CURSED]
    assert blockers("BSS01-085 lv3", *[GREEN2] * 3, against=foes) == {WHITE3}
    assert blockers("BSS01-085 lv3", GREEN2, GREEN2, RED1, against=foes) == set(foes)
    assert blockers("BSS01-085 lv2", *[GREEN2] * 3, against=foes) == set(foes)


def test_095_lowers_the_blocker_of_a_luster_spirit_for_the_battle():
    for attacker, level in [("BSS01-077", 1), (WHITE3, 2)]:
        game = Table(Side("BSS01-095", attacker), Side(f"{WHITE5} 3"))
        assert game.attack(attacker, f"block {WHITE5}", until="flash")[WHITE5].level == level
        assert game.play()[WHITE5].level == 2


def test_099_takes_one_off_the_turns_first_magic():
    game = Table(Side("BSS01-099 lv2", hand=[TIRE, TIRE]))
    assert [game.play(f"play {TIRE}").p1.spent for _ in range(2)] == [2, 5]
    assert Table(Side("BSS01-099", hand=[TIRE])).play(f"play {TIRE}").p1.spent == 3
    game = defending(Side("BSS01-099 lv2 exhausted", hand=[TIRE]), Side(RED1))
    assert game.attack(RED1, f"play {TIRE}").p1.spent == 2


def test_100_doubles_lyric_bird_symbols_for_magic_in_its_own_turn():
    for level, played, spent in [(2, "BSS01-133", 1), (1, "BSS01-133", 2), (2, YELLOW4, 3)]:
        assert Table(Side(f"BSS01-100 lv{level}", hand=[played])).play(f"play {played}").p1.spent == spent
    game = defending(Side("BSS01-100 lv2 exhausted", hand=["BSS01-133"]), Side(BLUE6))
    assert game.attack(BLUE6, "play BSS01-133").p1.spent == 2


def test_102_counts_twice_and_destroys_a_second_spirit_of_the_same_bp():
    assert Table(Side("BSS01-102", hand=[RED4])).play(f"play {RED4}").p1.spent == 2
    game = defending(Side("BSS01-102", hand=["CB01-070"]), Side(BLUE6))
    assert game.attack(BLUE6, "play CB01-070").p1.spent == 4
    for cores, attacker, dead in [(1, RED4, [WHITE3, GREEN3]), (0, RED4, [WHITE3]), (1, WHITE5, [WHITE3])]:
        game = Table(Side(f"BSS01-102 {cores}", f"{attacker} 3"), Side(WHITE3, GREEN3, YELLOW2, WHITE4))
        assert game.attack(attacker, f"block {WHITE3}").p2.trash == dead


def test_103_digs_for_a_red_spirit_and_destroys_the_smallest():
    game = Table(Side(RED1, RED1, RED3, hand=["BSS01-103"], top=[BOOST, RED4, RED3])).play("play BSS01-103")
    assert (game.p1.hand, game.p1.deck[0], game.p1.deck[-1]) == ([RED4], RED3, BOOST)
    for cores, attacker, dead in [(2, RED4, [GREEN0]), (2, RED3, []), (1, RED4, [])]:
        game = Table(Side(f"BSS01-103 {cores}", attacker), Side(GREEN0, YELLOW2))
        assert game.attack(attacker, "take").p2.trash == dead


def test_111_strengthens_a_blocker_and_taxes_extra_draws():
    assert defending(Side("BSS01-111", WHITE3), Side(RED1)).attack(RED1, f"block {WHITE3}").bp(WHITE3) == [
        4000
    ]
    for cores, hand in [(2, 1), (1, 2)]:
        game = defending(Side(f"BSS01-111 {cores}"), Side(hand=[DRAW]))
        assert len(game.play(f"play {DRAW} effect 1").p2.hand) == hand
    assert Table(Side("BSS01-111 2")).play("end; end").p2.hand == [BLUE6]


def test_133_takes_3000_bp_for_the_turn():
    game = Table(Side(RED1, hand=["BSS01-133"]), Side(WHITE4)).play("play BSS01-133")
    assert (game.bp(WHITE4), game.play("end; end").bp(WHITE4)) == ([1000], [4000])
    assert defending(Side(hand=["BSS01-133"]), Side(WHITE3)).attack(WHITE3, "play BSS01-133").p2.field == []
