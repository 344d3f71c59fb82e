"""Cards from different decks setting each other off: deaths, bursts and draws."""

import pytest

from tests.scenario import FILLER, Side, both_rules, names

pytestmark = both_rules


class TestDrainedByTheOpponent:
    """Only in tournament is this a destruction that other cards see (docs/rules.md, section 1)."""

    def test_the_grail_draws(self, table, rules):
        game = table(Side("Grail lv2", "Demo Bones"), Side(hand=["Poison Shot"]))
        assert len(game.play("end; attack Demo Bones; play Poison Shot").p1.hand) == (rules == "tournament")

    def test_the_lakeside_reveals(self, table, rules):
        game = table(Side("Pendocles lv2"), Side("Lakeside", "Obero", top=["Pentan"]))
        assert len(game.play("end; attack Pendocles").p2.hand) == (rules == "tournament")

    def test_the_tower_saves(self, table, rules):
        game = table(Side("Tower lv2", "Obero"), Side(hand=["Poison Shot"]))
        game.play("end; attack Obero; play Poison Shot" + "; yes" * (rules == "tournament"))
        assert len(game.p1.hand) == (rules == "tournament")

    def test_the_altar_finds_no_soul_core_on_a_spirit_drained_of_it(self, table):
        game = table(Side("Altar", "Raineedle soul", "Dugong"), Side(hand=["Poison Shot"]))
        game.play("end; attack Dugong; play Poison Shot; choose Raineedle")
        assert (game["Dugong"].cores, game.p1.soul) == (1, "reserve")

    @pytest.mark.parametrize("spirit", ["Bronze Golem", "Brigid soul"])
    def test_the_spirits_own_levelled_effects_never_fire(self, table, spirit):
        game = table(Side(hand=["Mummirra"]), Side(spirit, "Duel")).play("play Mummirra")
        assert (game.p1.field, game["Duel"].cores) == (["Mummirra"], 0)

    def test_a_borrowed_top_level_neither_saves_a_spirit_nor_gives_it_effects(self, table):
        game = table(Side("Dugong", "Pendocles lv2"), Side("Bronze Golem", "Duel", burst="Flood Stream"))
        game.play("end; attack Dugong; take; burst; choose Bronze Golem; no; attack Pendocles")
        assert (game.p2.field, game["Duel"].cores) == (names("Duel"), 0)

    def test_each_valley_draws_and_the_opposing_castle_answers_each_draw(self, table):
        game = table(Side("Valley", "Valley", hand=["Mummirra"]), Side("Castle", "Dugong"))
        game.play("play Mummirra; no; yes")
        assert (len(game.p1.hand), len(game.p2.hand)) == (2, 1)


class TestDestructionTriggers:
    def test_a_protected_elk_gives_its_conquerors_nothing(self, table):
        mine = Side("Duel", "Phoenix", "Branboar lv2 soul")
        game = table(mine, Side("Elk", "Dugong", burst="Blitz")).play("end; attack Branboar; block Elk")
        assert (game.p2.trash, game["Branboar"].exhausted, game["Dugong"].exhausted) == ([], True, False)

    def test_elk_wins_a_tie(self, table):
        game = table(Side("Mobile Golem"), Side("Elk")).play("end; attack Mobile Golem; block Elk")
        assert (game.p1.field, game.p2.field) == ([], names("Elk"))

    def test_a_spirit_that_the_tower_saves_was_still_beaten_by_branboar(self, table):
        game = table(Side("Tower lv2", "Obero"), Side("Branboar lv2"))
        assert not game.play("end; attack Obero; block Branboar; yes")["Branboar"].exhausted

    def test_a_spirit_that_the_tower_saves_is_destroyed_and_not_bounced_for_the_duck(self, table):
        game = table(Side("Tower lv2", "Obero"), Side("Duck", "Brontech"))
        assert game.play("end; attack Obero; block Brontech; yes")["Duck"].cores == 1

    def test_one_tower_saves_one_spirit_when_one_death_causes_another(self, table):
        game = table(Side("Tower lv2", "Pegasoros lv2", "Obero"), Side(hand=["Drowsy Fumes"] * 4))
        game.play("end; attack Obero; play Drowsy Fumes; choose Obero", until="flash")
        game.play("play Drowsy Fumes; choose Pegasoros; " * 3 + "yes")
        assert (len(game.p1.hand), len(game.p1.trash)) == (1, 1)

    def test_the_lakeside_does_not_match_the_cost_of_a_dearer_spirit_that_died_too(self, table):
        game = table(Side("Lakeside", "Raineedle", "Mummyphant", top=["Fairy"]), Side(hand=["Flood Stream"]))
        game.play("end; attack Raineedle; play Flood Stream; choose Raineedle, Mummyphant")
        assert (game.p1.hand, game.p1.trash[-1]) == ([], "Grimoire Fairy")

    def test_the_altar_moves_the_cores_of_a_spirit_that_the_tower_saves(self, table):
        game = table(Side("Tower lv2", "Altar", "Obero 2 soul", "Dugong"), Side("Brontech"))
        game.play("end; attack Obero; block Brontech; yes")
        assert (game.p1.hand, game["Dugong"].cores) == (names("Obero"), 3)

    def test_brigid_remembers_the_soul_core_that_the_altar_has_moved_on(self, table):
        game = table(Side("Altar", "Brigid soul", "Dugong"), Side("Brontech"))
        game.play("end; attack Brigid; block Brontech; choose Altar")
        assert (game["Dugong"].soul, game.p2.hand) == (True, ["Brontech"])

    def test_the_altar_does_not_move_gruns_new_cores(self, table):
        game = table(Side("Altar", "Grun soul", "Dugong"), Side("Brontech"))
        game.play("end; attack Grun; block Brontech; choose Grun")
        assert (game["Dugong"].cores, game.p1.reserve) == (2, 12)

    def test_the_altar_can_feed_the_spirit_that_airavatah_brings_back(self, table):
        game = table(Side("Altar", "Airavatah 2 soul", trash=["Obero"]), Side("Brontech"))
        game.play("end; attack Airavatah; block Brontech; choose Airavatah; play Obero")
        assert (game["Obero"].cores, game["Obero"].soul) == (3, True)

    def test_airavatah_brings_back_the_spirit_that_died_beside_it_in_time_to_block(self, table):
        game = table(Side("Raineedle", hand=["Flood Stream"]), Side("Airavatah", "Skull Fly"))
        game.play("end; attack Raineedle; play Flood Stream; choose Airavatah, Skull Fly", until="summon")
        game.play("play Skull Fly; block Skull Fly")
        assert (game.p1.field, game.p2.life) == ([], 5)

    def test_the_grail_draws_once_for_two_spirits_destroyed_together(self, table):
        game = table(Side("Grail lv2", "Demo Bones", "Skull Fly"), Side(hand=["Flood Stream"]))
        game.play("end; attack Skull Fly; play Flood Stream; choose Demo Bones, Skull Fly")
        assert game.p1.hand == [FILLER]

    def test_each_grun_sees_only_its_own_death(self, table):
        game = table(Side(hand=["Flood Stream"] * 2), Side("Grun", "Grun"))
        game.play("play Flood Stream; choose p2:Grun/2; play Flood Stream; choose Grun")
        assert game.p2.reserve == 10 + 2 + 4

    def test_the_turn_player_orders_both_sides_freezstals_after_a_tie(self, table):
        game = table(Side("Freezstal"), Side("Freezstal"))
        game.play("end; attack Freezstal; block Freezstal; p1 choose p2:Freezstal")
        assert [event.player for event in game.events if event.kind == "drew"] == [2, 1]

    def test_a_death_by_awaken_sets_nothing_off(self, table):
        game = table(Side("Grail lv2", "Lakeside", "Altar", "Demo Bones soul", "Moonbow", burst="Blitz"))
        game.play("end; attack Demo Bones; awaken Moonbow with soul")
        assert (game.p1.trash, len(game.p1.deck), game.p2.life) == (["Demo Bones"], 20, 5)

    def test_a_nexus_that_andromeda_destroys_stops_working_and_is_no_spirit_for_a_burst(self, table):
        game = table(Side(hand=["Andromeda"]), Side("Colosseum", "Jason", burst="Blitz")).play(
            "play Andromeda"
        )
        assert (game["Jason"].bp, game.p2.burst) == (4000, "Blitz")

    def test_the_colosseum_discards_though_andromeda_destroys_it_first(self, table):
        game = table(Side(hand=["Andromeda"]), Side("Colosseum lv2")).play("play Andromeda; choose Andromeda")
        assert (game.p2.field, len(game.p1.trash)) == ([], 4)

    def test_fort_golem_finishes_before_each_rammer_picks_its_victim(self, table):
        game = table(
            Side("Fort Golem lv2", "Duel", "Rammer", "Rammer"), Side("Dugong", "Mummyphant", "Greygarmr")
        )
        game.play("end; attack Fort Golem; yes; choose Greygarmr")
        assert game.p2.trash == names("Dugong", "Greygarmr", "Mummyphant")


class TestBursts:
    def test_after_a_tie_the_turn_players_burst_comes_first_and_neither_is_lost(self, table):
        game = table(Side("Dugong", burst="Blitz"), Side("Toucan", burst="Poison Shot", top=["Altar"]))
        game.play("end; attack Dugong; block Toucan; p1 burst; no; p2 burst; no")
        assert game.p2.hand == [FILLER] and "Star Altar" in game.p2.trash

    def test_one_landmine_sets_off_another(self, table):
        game = table(Side("Dugong", burst="Landmine"), Side("Raineedle", "Obero", burst="Landmine"))
        game.play("end; attack Dugong; block Raineedle; p2 burst; no; p1 burst; no")
        assert game.p1.field == game.p2.field == []

    def test_landmine_sees_the_bp_of_a_trooper_that_is_still_attacking(self, table):
        game = table(Side("Trooper lv2"), Side("Raineedle", burst="Landmine"))
        assert game.play("end; attack Trooper; block Raineedle; burst; no").p1.field == names("Trooper")

    def test_the_battlefield_draws_before_dream_bomb_can_bounce_it(self, table):
        game = table(Side("Battlefield lv2", "Dugong"), Side(burst="Dream Bomb"))
        assert game.play("end; attack Dugong; burst; no").p1.hand == names(FILLER, "Battlefield")

    def test_the_last_life_ends_the_game_before_any_draw_or_burst(self, table):
        game = table(Side("Battlefield lv2", "Dugong"), Side("Stump City lv2", life=1, burst="Dream Bomb"))
        assert (game.play("end; attack Dugong").result, game.p1.hand, game.p2.hand) == ((1, "life"), [], [])

    def test_life_lost_to_elk_sets_off_a_burst_whose_boost_ends_with_that_turn(self, table):
        game = table(Side("Dugong", burst="Fire Wall"), Side("Elk lv2")).play("end; end; p1 burst; no")
        assert (game.asked, game.p1.life, game["Dugong"].bp) == ("p2 main", 4, 3000)

    def test_life_lost_to_elk_is_outside_the_attack_step_of_the_city_and_the_battlefield(self, table):
        game = table(Side("Stump City lv2"), Side("Elk lv2", "Elk lv2", "Battlefield lv2")).play("end; end")
        assert (game.p1.life, game.p1.hand, game.p2.hand) == (3, [], [FILLER])

    def test_a_second_elk_strikes_before_the_burst_that_the_first_set_off(self, table):
        game = table(Side(burst="Dream Bomb"), Side("Elk lv2", "Elk lv2"))
        assert game.play("end; end", until="p1 burst").p1.life == 3

    @pytest.mark.parametrize("played", ["Dugong", "Grail", "Leafwolf"])
    def test_no_summon_effect_no_burst(self, table, played):
        game = table(Side(hand=[played]), Side("Brontech 2", burst="Holy Elixir")).play(f"play {played}")
        assert game.p2.burst == "Holy Elixir"

    @pytest.mark.parametrize("script", ["play Matangole; no", "play Boar", "play Tower; play Pentan"])
    def test_a_summon_effect_declined_without_target_or_by_the_tower_sets_off_a_burst(self, table, script):
        game = table(Side(hand=["Matangole", "Boar", "Tower", "Pentan"]), Side(burst="Holy Elixir"))
        assert game.play(f"{script}; p2 burst; no").p2.spent == 2

    def test_savage_powers_summon_effect_waits_for_the_paid_boost_and_then_sets_off_a_burst(self, table):
        game = table(
            Side("Dugong", burst="Multiple Cores"),
            Side("Raineedle", hand=["Matangole"], burst="Savage Power"),
        )
        game.play("end; attack Dugong; block Raineedle; burst; play Matangole", until="p2 burst_cost")
        game.play("yes; choose Matangole; p2 no; p1 burst; no")
        assert (game["Matangole"].bp, game["Matangole"].exhausted) == (3000, True)

    def test_savage_powers_summon_feeds_the_crag_branboar_and_the_opposing_colosseum(self, table):
        mine = Side("Crag", "Branboar", "Obero", hand=["Aldeed"], burst="Savage Power")
        game = table(mine, Side("Colosseum lv2", "Brontech"))
        game.play("end; attack Obero; block Brontech; burst; play Aldeed; no", until="trigger")
        game.play("choose Crag; choose Branboar; choose Aldeed")
        assert (game["Aldeed"].bp, game["Branboar"].bp, len(game.p1.deck)) == (6000, 7000, 16)

    def test_the_elixirs_new_cores_cannot_pay_for_it(self, table):
        game = table(Side(hand=["Boar"]), Side(burst="Holy Elixir", reserve=3))
        assert game.play("play Boar; burst").p2.spent == 2

    def test_poison_shots_burst_in_its_owners_turn_is_a_draw_for_the_castle(self, table):
        game = table(Side("Raineedle", burst="Poison Shot"), Side("Castle", "Dugong"))
        game.play("end; attack Raineedle; block Dugong; burst; p1 no; p2 yes")
        assert game.p1.hand == game.p2.hand == [FILLER]

    def test_a_spirit_that_pays_its_last_core_for_a_burst_is_gone_before_the_boost(self, table):
        game = table(Side("Dugong"), Side("Raineedle", "Toucan", burst="Blitz"))
        game.play("end; attack Dugong; block Raineedle; burst; yes pay reserve=2 Toucan=1")
        assert (game.p2.field, game["Dugong"].bp) == ([], 5000)


class TestDrawsAndDecks:
    def test_a_crushed_out_player_loses_only_as_their_turn_starts(self, table):
        game = table(Side("Jason"), Side("Stump City lv2", deck=[FILLER])).play("end; attack Jason")
        assert (game.result, game.p2.hand) == (None, [])
        assert game.play("end").result == (1, "deck")

    def test_drawing_from_an_empty_deck_is_no_draw_for_the_castle(self, table):
        game = table(Side(hand=["Charged Draw"], deck=[]), Side("Castle")).play("play Charged Draw effect 1")
        assert game.p1.hand == game.p2.hand == []

    def test_the_castle_draws_though_the_soul_core_was_a_spirits_last(self, table):
        game = table(Side("Parasaur lv2 soul"), Side("Castle", "Grun soul", burst="Blitz"))
        game.play("end; attack Parasaur; p1 yes; p2 yes")
        assert (game.p2.hand, game.p2.trash, game.p2.reserve + game.p2.life) == ([FILLER], names("Grun"), 15)

    def test_the_turn_player_orders_the_defenders_start_of_step_effects(self, table):
        game = table(Side(), Side("Norn", "Caprihorn soul", "Dugong exhausted", spent=1))
        game.play("end; p1 choose p2:Caprihorn")
        assert (game.p2.spent, game["Dugong"].exhausted) == (0, False)

    def test_caprihorns_core_can_pay_for_a_swift_blocker(self, table):
        game = table(Side("Raineedle"), Side("Caprihorn soul", hand=["Leafwolf"], reserve=1, spent=1))
        assert game.play("end; attack Raineedle; play Leafwolf; block Leafwolf").p1.field == []

    def test_andrometeos_reduces_a_summon_that_it_pays_for_with_its_life(self, table):
        game = table(Side("Andrometeos", hand=["Siegwurm"], reserve=4)).play("play Siegwurm")
        assert (game.p1.field, game.p1.spent) == (names("Siegwurm"), 4)
