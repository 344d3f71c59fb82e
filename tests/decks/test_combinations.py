"""Cards from different decks in one battle: who may fight, with what BP, level and keywords."""

import pytest

from tests.scenario import FILLER, Side, both_rules, names

pytestmark = both_rules


class TestWhoMayAttackAndBlock:
    def test_confront_forces_a_spirit_with_red_armor_to_block(self, table):
        game = table(Side("Siegwurm"), Side("Greygarmr")).play("end; attack Siegwurm")
        assert (game.p2.trash, game.p2.life) == (["Greygarmr"], 5)

    def test_confront_forces_a_spirit_summoned_by_swift_to_block(self, table):
        game = table(Side("Siegwurm"), Side(hand=["Leafwolf"])).play("end; attack Siegwurm; play Leafwolf")
        assert game.p2.trash == ["Leafwolf"]

    def test_chain_angels_cannot_block_beats_confronts_must(self, table):
        game = table(Side("Siegwurm", "Chain Angel", hand=["Aura"]), Side("Dugong"))
        game.play("end; attack Siegwurm; play Aura pay reserve=3 soul")
        assert (game.p2.field, game.p2.life) == (names("Dugong"), 4)

    def test_chain_angel_comes_too_late_for_a_spirit_that_is_already_blocking(self, table):
        game = table(Side("Chain Angel", hand=["Aura"]), Side("Brontech"))
        game.play("end; attack Chain Angel; no flash; block Brontech; play Aura pay reserve=3 soul")
        assert (game.p1.field, game.p2.life) == ([], 5)

    def test_each_chain_angel_bars_a_spirit(self, table):
        game = table(Side("Chain Angel", "Chain Angel", hand=["Aura"]), Side("Dugong", "Brontech"))
        game.play("play Aura pay reserve=3 soul; choose Dugong; choose Brontech; end; attack Chain Angel")
        assert game.p2.life == 4

    def test_awaken_that_takes_siegwurm_off_level_3_gives_up_the_confront(self, table):
        game = table(Side("Siegwurm lv3", "Moonbow"), Side("Dugong"))
        game.play("end; attack Moonbow; awaken Moonbow with Siegwurm=1; no flash; take")
        assert game.p2.life == 4

    def test_draining_a_spirit_before_the_block_lets_segro_snake_past(self, table):
        game = table(Side("Segro Snake soul", hand=["Poison Shot"]), Side("Brontech 2"))
        assert game.play("end; attack Segro Snake; play Poison Shot; choose Brontech").p2.life == 4

    def test_awaken_onto_a_second_core_lets_a_spirit_block_segro_snake(self, table):
        game = table(Side("Segro Snake soul"), Side("Moonbow", "Dugong exhausted"))
        game.play("end; attack Segro Snake; awaken Moonbow with Dugong=1; block Moonbow")
        assert game.p1.field == []

    def test_segro_snake_counts_real_cores_and_not_a_borrowed_level(self, table):
        game = table(Side("Dugong", "Segro Snake soul"), Side("Brontech", burst="Flood Stream"))
        game.play("end; attack Dugong; take; burst; choose Brontech; no; attack Segro Snake")
        assert game.p2.life == 3

    @pytest.mark.parametrize("field", [["Trooper lv2"], ["Trooper lv2", "Battlefield"]])
    def test_fire_wall_does_not_count_bp_that_comes_only_with_attacking(self, table, field):
        game = table(Side("Brontech", *field), Side(hand=["Fire Wall"]))
        game.play("end; attack Brontech; play Fire Wall").refuses("attack Trooper", "bp_too_low")

    def test_fire_wall_counts_bp_that_the_attack_step_gives(self, table):
        game = table(Side("Dugong", "Raineedle lv3", "Battlefield"), Side(hand=["Fire Wall"]))
        assert game.play("end; attack Dugong; play Fire Wall; attack Raineedle").p2.life == 3

    def test_fire_wall_is_tested_before_bloody_rain_costs_the_attacker_a_level(self, table):
        game = table(Side("Brontech", "Dugong lv2"), Side(hand=["Fire Wall"], burst="Bloody Rain"))
        game.play("end; attack Brontech; play Fire Wall; burst; no; attack Dugong")
        assert (game["Dugong"].bp, game.p2.life) == (3000, 3)

    def test_a_blocker_refreshed_by_the_elixir_finishes_its_battle_and_blocks_again(self, table):
        game = table(Side("Raineedle", "Dugong"), Side("Brontech", hand=["Holy Elixir"]))
        game.play(
            "end; attack Raineedle; no flash; block Brontech; play Holy Elixir; attack Dugong; block Brontech"
        )
        assert game.p1.field == []

    def test_the_elixirs_ban_outlasts_a_later_refresh(self, table):
        game = table(Side("Obero", "Pegasoros lv3", hand=["Holy Elixir"]))
        game.play("end; attack Obero; play Holy Elixir; attack Pegasoros").refuses(
            "attack Obero", "cannot_attack"
        )

    def test_needle_shot_does_not_stop_an_attacker_that_the_altar_refreshed(self, table):
        game = table(Side("Altar lv2", "Siegwurm"), Side("Dugong", hand=["Needle Shot"]))
        game.play("end; attack Siegwurm; no flash; yes; play Needle Shot")
        assert (game.p2.field, game["Siegwurm"].exhausted) == ([], True)


class TestArmor:
    @pytest.mark.parametrize("blocker", ["Bill", "Brigid lv2"])
    def test_white_block_effects_cannot_touch_an_attacking_greygarmr(self, table, blocker):
        game = table(Side("Greygarmr lv3", "Greygarmr"), Side(blocker))
        game.play(f"end; attack Greygarmr; block {blocker.split()[0]}")
        assert game.p1.hand == [] and not game["Greygarmr"].skip_refresh

    def test_landmines_burst_finds_no_target_in_greygarmr(self, table):
        game = table(Side("Greygarmr"), Side("Raineedle", burst="Landmine"))
        assert game.play("end; attack Greygarmr; block Raineedle; burst; no").p1.field == ["Greygarmr"]

    def test_curse_destroys_greygarmr(self, table):
        game = table(Side("Okapandle"), Side("Greygarmr lv3")).play("end; attack Okapandle; block Greygarmr")
        assert game.p2.trash == ["Greygarmr"]


class TestCurseAndLuster:
    def test_curse_is_lost_with_the_level_before_the_comparison(self, table):
        game = table(Side("Assassin lv2"), Side("Brontech", hand=["Poison Shot"]))
        game.play("end; attack Assassin; no flash; block Brontech; play Poison Shot; choose Assassin")
        assert (game.p1.field, game.p2.field) == ([], ["Brontech"])

    def test_curse_gained_after_the_block_still_kills(self, table):
        game = table(Side("Altar", "Florence", "Obero 2 soul"), Side("Brontech", hand=["Drowsy Fumes"]))
        game.play("end; attack Florence; no flash; block Brontech; play Drowsy Fumes; choose Obero")
        assert game.p2.field == []

    def test_bill_escapes_curse_by_bouncing_its_bearer(self, table):
        game = table(Side("Okapandle"), Side("Bill")).play("end; attack Okapandle; block Bill")
        assert (game.p1.hand, game.p2.field) == (["Okapandle"], names("Bill"))

    def test_a_death_by_curse_is_by_the_opponent_and_not_in_battle(self, table):
        game = table(Side("Okapandle"), Side("Freezstal", "Obero lv2", burst="Blitz"))
        game.play("end; attack Okapandle; block Obero; burst; no")
        assert (game.p2.field, game.p2.hand, len(game.p1.deck)) == (["Freezstal"], [], 15)

    def test_branboar_refreshes_and_then_falls_to_curse(self, table):
        game = table(Side("Okapandle", burst="Blitz"), Side("Branboar lv2"))
        assert not game.play("end; attack Okapandle; block Branboar", until="p1 burst")["Branboar"].exhausted
        assert game.play("pass").p2.field == []

    def test_curse_does_not_follow_a_blocker_that_left_and_came_back(self, table):
        mine = Side("Okapandle", hand=["Dream Bomb"])
        game = table(mine, Side("Leafwolf"))
        game.play("end; attack Okapandle; no flash; block Leafwolf; play Dream Bomb; play Leafwolf")
        assert (game.p2.field, game.p2.life) == (["Leafwolf"], 5)

    def test_luster_works_for_an_angel_that_dies_in_the_comparison(self, table):
        game = table(Side("Chain Angel lv2", hand=["Aura", "Drowsy Fumes"]), Side("Brontech lv2"))
        game.play("end; attack Chain Angel; play Aura; no flash; block Brontech; play Drowsy Fumes")
        assert (sorted(game.p1.hand), game.p1.trash) == (names("Drowsy Fumes", "Aura"), ["Chain Angel"])

    def test_luster_is_lost_if_the_angel_is_bounced_first(self, table):
        game = table(Side("Chain Angel lv2", hand=["Aura"]), Side("Bill"))
        assert game.play("end; attack Chain Angel; play Aura; block Bill").p1.trash == names("Aura")

    def test_luster_is_lost_if_the_angel_pays_with_its_level(self, table):
        game = table(Side("Chain Angel lv2", hand=["Aura"]))
        assert game.play("end; attack Chain Angel; play Aura pay reserve=3 Chain Angel=1").p1.hand == []

    def test_luster_returns_the_copy_from_the_hand_and_not_the_burst(self, table):
        game = table(Side("Chain Angel lv2", hand=["Blitz"], burst="Blitz"), Side("Brontech lv2"))
        game.play("end; attack Chain Angel; play Blitz; choose Chain Angel; block Brontech; burst; yes")
        assert (game.p1.hand, game.p1.trash.count("Blitz")) == (["Blitz"], 1)


class TestZeroBP:
    def test_a_fumed_trooper_dies_as_its_attack_ends_and_the_opponent_destroyed_it(self, table):
        game = table(Side("Trooper", burst="Blitz"), Side(hand=["Drowsy Fumes"]))
        game.play("end; attack Trooper; play Drowsy Fumes; burst; no")
        assert (game.p2.life, game.p1.field, len(game.p2.deck)) == (4, [], 15)

    def test_a_fumed_spirit_dies_as_the_battlefields_step_ends_too_late_for_the_lakeside(self, table):
        game = table(Side("Battlefield", "Lakeside", "Quicksand"), Side(hand=["Drowsy Fumes"]))
        assert game.play("end; attack Quicksand; play Drowsy Fumes")["Quicksand"].bp == 1000
        assert (game.play("end").p1.trash, len(game.p1.deck)) == (names("Quicksand"), 20)

    def test_a_boost_and_the_fumes_end_together(self, table):
        game = table(Side("Raineedle", hand=["Blitz"]), Side(hand=["Drowsy Fumes"]))
        assert game.play("play Blitz; end; attack Raineedle; play Drowsy Fumes; end")["Raineedle"].bp == 1000

    def test_bouncing_pegasoros_kills_the_fumed_spirit_that_it_held_up(self, table):
        game = table(Side("Pegasoros lv2", "Obero"), Side(hand=["Drowsy Fumes", "Dream Bomb"]))
        game.play("end; attack Obero; play Drowsy Fumes; choose Obero; play Dream Bomb; choose Pegasoros")
        assert (game.p1.trash, game.p2.life) == (names("Obero"), 5)

    @pytest.mark.parametrize(("cores", "destroyed"), [(1, True), (2, False)])
    def test_a_fumed_spirit_that_pays_dies_of_its_bp_unless_no_core_is_left(self, table, cores, destroyed):
        game = table(Side("Raineedle 2", "Moonbow", burst="Blitz"), Side(hand=["Drowsy Fumes"]))
        game.play(
            f"end; attack Moonbow; play Drowsy Fumes; choose Raineedle; awaken Moonbow with Raineedle={cores}"
            + "; burst; no" * destroyed
        )
        assert (game.p1.field, game.p1.burst is None) == (names("Moonbow"), destroyed)

    def test_the_citys_bonus_ends_before_a_second_attack_by_the_same_spirit(self, table):
        game = table(Side("Stump City", "Branboar lv2"), Side("Dugong"))
        assert (
            game.play("end; attack Branboar; block Dugong; attack Branboar", until="block")["Branboar"].bp
            == 9000
        )

    def test_the_aura_does_not_follow_a_spirit_through_the_hand(self, table):
        game = table(Side("Dugong", hand=["Dream Bomb"]), Side("Leafwolf", hand=["Aura"]))
        game.play("end; attack Dugong; play Aura; play Dream Bomb; play Leafwolf; take")
        assert game["Leafwolf"].bp == 2000


class TestBorrowedLevelsAndEffects:
    def test_crush_counts_the_level_that_flood_stream_gives(self, table):
        game = table(Side("Dugong", "Jason"), Side(burst="Flood Stream"))
        game.play("end; attack Dugong; burst; choose Jason; no; attack Jason")
        assert len(game.p2.deck) == 20 - 4

    def test_grun_on_a_borrowed_level_cannot_give_up_cores_that_it_lacks(self, table):
        game = table(Side("Dugong", "Grun"), Side(burst="Flood Stream"))
        game.play("end; attack Dugong; burst; choose Grun; no; attack Grun")
        assert (game["Grun"].cores, game["Dugong"].bp) == (1, 3000)

    def test_grun_on_a_borrowed_level_may_give_up_its_last_two_cores(self, table):
        game = table(Side("Dugong", "Grun 2"), Side(burst="Flood Stream"))
        game.play("end; attack Dugong; burst; choose Grun; no; attack Grun; yes; choose Dugong")
        assert (game.p1.trash, game.p1.reserve, game["Dugong"].bp) == (names("Grun"), 12, 6000)

    def test_two_bills_fire_a_block_effect_once(self, table):
        game = table(Side("Bill lv3", "Bill lv3", "Glassbear soul")).play("end; attack Glassbear")
        assert game["Glassbear"].cores == 2

    def test_bill_protects_an_attacking_elk(self, table):
        game = table(Side("Bill lv3", "Elk"), Side("Brontech")).play("end; attack Elk; block Brontech")
        assert game.p1.trash == []

    def test_bill_lets_an_attacking_brigid_freeze_a_spirit_for_the_very_next_turn(self, table):
        game = table(Side("Bill lv3", "Brigid lv2"), Side("Dugong exhausted")).play("end; attack Brigid; end")
        assert (game.asked, game["Dugong"].exhausted) == ("p2 main", True)

    @pytest.mark.parametrize(("first", "cores"), [("Castle", 3), ("Glassbear", 2)])
    def test_glassbear_looks_for_the_soul_core_as_its_effect_resolves(self, table, first, cores):
        game = table(Side("Bill lv3", "Castle lv2", "Glassbear", soul="spent"))
        game.play(f"end; attack Glassbear; choose {first}; yes with soul")
        assert game["Glassbear"].cores == cores

    def test_brigids_frost_does_not_stop_a_refresh_by_an_effect(self, table):
        game = table(Side("Crag lv2", "Mithril Golem soul"), Side("Brigid lv2"))
        assert not game.play("end; attack Mithril Golem; block Brigid; end")["Mithril Golem"].exhausted

    def test_each_spirit_has_its_own_raid(self, table):
        game = table(Side("Nirvana lv2", "Francis lv2", "Duel", "Altar"), Side(trash=[FILLER] * 6))
        game.play("end; attack Nirvana; choose Nirvana effect 1; yes; choose Duel")
        game.play("attack Francis; choose Francis effect 2; yes")
        assert not game["Nirvana"].exhausted and not game["Francis"].exhausted

    def test_bulltopdogs_core_comes_too_late_to_deepen_the_crush(self, table):
        game = table(Side("Bulltopdog", "Rudra 3")).play("end; attack Rudra; choose Rudra")
        assert (game["Rudra"].level, len(game.p2.trash)) == (2, 1)

    def test_bulltopdogs_core_comes_too_late_to_give_raid(self, table):
        game = table(Side("Bulltopdog", "Nirvana 2", "Duel")).play("end; attack Nirvana; choose Nirvana")
        assert (game["Nirvana"].level, game["Nirvana"].exhausted) == (2, True)
