"""Bodies of Steel. Crush and the plain BP boosts are in test_shared_effects.py."""

import pytest

from tests.decks.bursts import after_losing_a_spirit, after_losing_life
from tests.scenario import FILLER, Scenario, Side, names

RAID = "attack Nirvana; choose Nirvana effect 2; yes"  # Raid first, then Crush


def test_nirvana_exhausts_a_nexus_of_any_colour_to_attack_a_second_time():
    game = Scenario(Side("Nirvana lv2", "Altar", "Crag")).play(f"end; {RAID}; choose Altar; attack Nirvana")
    assert (game.p2.life, len(game.p2.trash)) == (3, 8)
    assert [game[name].exhausted for name in ("Nirvana", "Altar", "Crag")] == [True, True, False]


def test_raid_can_be_used_again_next_turn():
    game = Scenario(Side("Nirvana lv2", "Altar")).play(f"end; {RAID}; end; end; end; end; {RAID}")
    assert not game["Nirvana"].exhausted


def test_raid_may_be_declined():
    game = Scenario(Side("Nirvana lv2", "Altar"))
    game.play("end; attack Nirvana; choose Nirvana effect 2; no")
    assert game["Nirvana"].exhausted and not game["Altar"].exhausted


def test_nirvana_has_no_raid_at_level_1():
    assert Scenario(Side("Nirvana 2", "Altar")).play("end; attack Nirvana")["Nirvana"].exhausted


def test_raid_cannot_use_an_exhausted_or_an_opposing_nexus():
    game = Scenario(Side("Nirvana lv2", "Altar exhausted"), Side("Crag"))
    assert game.play("end; attack Nirvana; choose Nirvana effect 1")["Nirvana"].exhausted


def test_francis_raids_once_a_turn_when_the_opposing_trash_holds_ten_cards():
    game = Scenario(Side("Francis lv2", "Altar", "Crag"), Side(trash=[FILLER] * 10))
    game.play("end; attack Francis; choose Francis effect 1; yes; choose Altar; attack Francis")
    assert (game.p2.life, game["Francis"].exhausted) == (3, True)


@pytest.mark.parametrize(("level", "trash"), [(2, 9), (1, 10)])
def test_francis_cannot_raid_on_its_own_crush_on_its_owners_trash_or_at_level_1(level, trash):
    game = Scenario(Side(f"Francis lv{level}", "Altar", trash=[FILLER] * 10), Side(trash=[FILLER] * trash))
    game.play("end; attack Francis")
    assert (len(game.p2.trash), game["Francis"].exhausted) == (12, True)


@pytest.mark.parametrize(("field", "cost"), [(["Altar"], 4), (["Duel"], 3), (["Duel exhausted", "Rudra"], 2)])
def test_fort_golem_costs_4_less_reductions_beside_any_nexus(field, cost):
    assert Scenario(Side(*field, hand=["Fort Golem"])).play("play Fort Golem").p1.spent == cost


def test_fort_golem_costs_6_beside_an_opposing_nexus():
    assert Scenario(Side(hand=["Fort Golem"]), Side("Duel")).play("play Fort Golem").p1.spent == 6


def test_fort_golem_costs_6_on_the_field():
    game = Scenario(Side("Duel", hand=["Flood Stream"]), Side("Fort Golem", "Duel", "Dugong"))
    game.play("play Flood Stream", until="targets").refuses("choose p2:Fort Golem")


def test_fort_golem_makes_no_other_card_cheaper():
    game = Scenario(Side("Altar", hand=["Fort Golem", "Mithril Golem"])).play("play Mithril Golem")
    assert game.p1.spent == 6


def test_fort_golem_attacks_and_exhausts_a_nexus_to_destroy_a_spirit_of_cost_3():
    game = Scenario(Side("Fort Golem lv2", "Altar"), Side("Dugong lv2", "Mummyphant"))
    game.play("end; attack Fort Golem; yes; take")
    assert (game.p2.field, game["Altar"].exhausted) == (["Mummyphant"], True)


@pytest.mark.parametrize(
    ("golem", "nexus", "answer"),
    [
        ("Fort Golem 3", "Altar", ""),
        ("Fort Golem lv2", "Altar exhausted", ""),
        ("Fort Golem lv2", "Altar", "no"),
    ],
)
def test_fort_golem_destroys_nothing_at_level_1_without_a_ready_nexus_or_if_declined(golem, nexus, answer):
    game = Scenario(Side(golem, nexus), Side("Dugong")).play(f"end; attack Fort Golem; {answer}; take")
    assert game.p2.trash == []


def test_bronze_golem_destroyed_gives_a_new_core_to_one_of_its_owners_nexuses():
    game = Scenario(Side("Bronze Golem", "Altar", "Duel"), Side("Brontech"))
    game.play("end; attack Bronze Golem; block Brontech; choose Duel")
    assert (game["Duel"].cores, game["Altar"].cores, game.p1.reserve) == (1, 0, 11)


def test_bronze_golem_gives_nothing_when_it_self_destructs_or_another_spirit_falls():
    game = Scenario(Side("Bronze Golem", "Bronze Golem", "Dugong", "Duel"), Side("Brontech"))
    game.play("move Bronze Golem=1 to reserve; end; attack Dugong; block Brontech")
    assert (len(game.p1.trash), game["Duel"].cores) == (2, 0)


def test_rammer_destroys_a_spirit_of_cost_4_when_a_blue_nexus_is_exhausted():
    game = Scenario(Side("Rammer", "Nirvana lv2", "Duel"), Side("Mummyphant", "Brontech"))
    assert game.play(f"end; {RAID}; take").p2.field == ["Brontech"]


def test_rammer_ignores_other_colours_of_nexus_and_exhausted_blue_spirits():
    game = Scenario(Side("Rammer", "Nirvana lv2", "Altar"), Side("Dugong"))
    assert game.play(f"end; {RAID}; take").p2.field == names("Dugong")


def test_rammer_ignores_the_opponents_nexus():
    game = Scenario(Side("Nirvana lv2", "Duel", "Dugong"), Side("Rammer"))
    assert game.play(f"end; {RAID}; take").p1.trash == []


def test_bulltopdog_gives_one_new_core_however_many_spirits_a_crush_discards():
    game = Scenario(Side("Bulltopdog", "Jason"), Side("Obero", top=["Raineedle", "Dugong"]))
    game.play("end; attack Jason", until="targets").refuses("choose p2:Obero").play("choose Jason; take")
    assert (game["Jason"].cores, game["Bulltopdog"].cores, game.p1.reserve) == (2, 1, 10)


def test_bulltopdog_ignores_a_crush_that_discards_no_spirit():
    game = Scenario(Side("Bulltopdog", "Jason"), Side(top=["Landmine", "Altar"])).play("end; attack Jason")
    assert game["Jason"].cores == game["Bulltopdog"].cores == 1


def test_bulltopdog_ignores_other_discards_and_the_opponents_crush():
    game = Scenario(Side("Bulltopdog", "Duel", "Mantigore soul"), Side("Raineedle", "Jason"))
    game.play("end; attack Mantigore; block Raineedle; end; end; attack Jason; take")
    assert (len(game.p2.trash), len(game.p1.trash)) == (4, 2)
    assert game["Mantigore"].cores == game["Bulltopdog"].cores == 1


@pytest.mark.parametrize("active", [1, 2])
def test_colosseum_raises_spirits_with_crush_at_all_times(active):
    game = Scenario(Side("Colosseum", "Rudra", "Jason"), active=active)
    assert (game["Rudra"].bp, game["Jason"].bp) == (4000, 5000)


def test_colosseum_raises_no_other_spirit():
    game = Scenario(Side("Colosseum", "Mantigore"), Side("Rudra"))
    assert game["Mantigore"].bp == game["Rudra"].bp == 3000


@pytest.mark.parametrize(("first", "hand"), [("Pentan", ["Obero"]), ("Colosseum", [])])
def test_colosseum_discards_four_for_a_summon_effect_in_the_order_the_summoner_picks(first, hand):
    game = Scenario(Side(hand=["Pentan"], top=["Obero"]), Side("Colosseum lv2"))
    game.play(f"play Pentan; p1 choose {first}")
    assert (game.p1.hand, len(game.p1.deck), len(game.p2.deck)) == (names(*hand), 16, 20)


@pytest.mark.parametrize(
    ("theirs", "played"), [("Colosseum 2", "Boar"), ("Colosseum lv2", "Trooper"), ("Colosseum lv2", "Grail")]
)
def test_colosseum_ignores_level_1_other_effects_nexuses_and_its_owners_summons(theirs, played):
    game = Scenario(Side("Colosseum lv2", hand=[played]), Side(theirs)).play(f"play {played}")
    assert game.p1.trash == game.p2.trash == []


@pytest.mark.parametrize("blocker", ["Raineedle", "Dugong"], ids=["a win", "a tie"])
def test_duel_discards_three_when_the_soul_bearer_destroys_its_blocker(blocker):
    game = Scenario(Side("Duel", "Mantigore soul"), Side(blocker)).play(
        f"end; attack Mantigore; block {blocker}"
    )
    assert game.p2.trash == names(blocker, *[FILLER] * 3)


@pytest.mark.parametrize(
    ("spirit", "active", "script"),
    [
        ("Mantigore", 1, "attack Mantigore; block Raineedle"),
        ("Mantigore soul", 1, "attack Mantigore; block Brontech"),
        ("Okapandle soul", 1, "attack Okapandle; block Brontech"),
        ("Mantigore soul", 2, "attack Raineedle; block Mantigore"),
    ],
    ids=["no soul core", "a loss", "Curse", "blocking"],
)
def test_duel_otherwise_discards_nothing(spirit, active, script):
    game = Scenario(Side("Duel", spirit), Side("Raineedle", "Brontech"), active=active).play(f"end; {script}")
    assert len(game.p2.deck) == 20


def test_duel_discards_nothing_when_the_opposing_soul_bearer_wins():
    game = Scenario(Side("Duel", "Mantigore"), Side("Brontech soul"))
    game.play("end; attack Mantigore; block Brontech")
    assert len(game.p1.deck) == len(game.p2.deck) == 20


@pytest.mark.parametrize(("chosen", "other"), [("Rudra", "Rammer"), ("Rammer", "Rudra")])
def test_duel_refreshes_one_golem_or_war_god_in_its_owners_end_step(chosen, other):
    game = Scenario(Side("Duel lv2", "Rudra exhausted", "Rammer exhausted")).play(
        f"end; end; choose {chosen}"
    )
    assert (game[chosen].exhausted, game[other].exhausted) == (False, True)


@pytest.mark.parametrize(("duel", "spirit"), [("Duel 1", "Rudra"), ("Duel lv2", "Mobile Golem")])
def test_duel_refreshes_nothing_at_level_1_nor_a_golem_in_name_only_nor_in_the_opponents_turn(duel, spirit):
    game = Scenario(Side(duel, f"{spirit} exhausted"), Side("Duel lv2", "Jason exhausted skip_refresh"))
    game.play("end; end")
    assert game[spirit].exhausted and game["Jason"].exhausted


def test_flood_stream_bursts_to_give_a_spirit_its_top_levels_bp_and_effects_for_the_turn():
    game = after_losing_life(Side("Greygarmr", burst="Flood Stream"), "Brontech")
    game.play("burst; choose Greygarmr; no; attack Brontech; block Greygarmr")
    assert (game["Greygarmr"].level, game["Greygarmr"].bp, game["Greygarmr"].cores) == (3, 8000, 1)
    assert game.play("end")["Greygarmr"].bp == 2000


def test_flood_streams_burst_may_pick_an_opposing_spirit():
    game = after_losing_life(Side("Dugong", burst="Flood Stream")).play("burst; choose Mithril Golem; no")
    assert game["Mithril Golem"].bp == 9000


@pytest.mark.parametrize("victims", [[], ["Raineedle"], ["Brontech"], ["Raineedle", "Skull Fly", "Obero"]])
def test_flood_stream_destroys_any_spirits_that_cost_5_or_less_together(victims):
    game = Scenario(Side(hand=["Flood Stream"]), Side("Raineedle", "Skull Fly", "Obero", "Brontech"))
    assert game.play(f"play Flood Stream; choose {', '.join(victims) or 'none'}").p2.trash == names(*victims)


def test_flood_stream_goes_by_printed_costs_and_leaves_nexuses_and_its_own_side():
    game = Scenario(Side("Obero", hand=["Flood Stream"]), Side("Dugong", "Glassbear", "Norn"))
    game.play("play Flood Stream", until="targets").refuses("choose Dugong, Glassbear", "over_total_cost")
    game.refuses("choose p2:Norn").refuses("choose p1:Obero")


def test_blitz_bursts_to_discard_five_opposing_cards():
    game = after_losing_a_spirit(Side("Rudra", burst="Blitz")).play("burst; yes")
    assert (len(game.p2.deck), len(game.p1.deck), game["Rudra"].bp) == (15, 20, 5000)


def test_blessed_cores_gives_a_new_core_each_to_two_different_nexuses():
    game = Scenario(Side("Duel", "Altar", "Crag", hand=["Blessed Cores"]))
    game.play("play Blessed Cores effect 1", until="targets").refuses("choose Duel").refuses(
        "choose Duel, Duel"
    )
    game.play("choose Duel, Crag")
    assert ([game[name].cores for name in ("Duel", "Altar", "Crag")], game.p1.reserve) == ([1, 0, 1], 7)


def test_blessed_cores_gives_a_lone_nexus_one_core_and_others_none():
    game = Scenario(Side("Duel", "Rudra", hand=["Blessed Cores"]), Side("Altar"))
    game.play("play Blessed Cores effect 1")
    assert [game[name].cores for name in ("Duel", "Rudra", "Altar")] == [1, 1, 0]
