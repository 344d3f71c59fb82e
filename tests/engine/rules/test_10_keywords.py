"""docs/rules.md, section 10: the eight keywords."""

import pytest

from tests.scenario import Scenario, Side, names


def test_10_awaken_moves_any_cores_from_your_other_spirits_and_the_emptied_self_destruct():
    game = Scenario(Side("Moonbow", "Raineedle 2 soul", "Demo Bones 2", burst="Blitz"))
    game.play("end; attack Moonbow; awaken Moonbow with Raineedle=1, soul, Demo Bones=1; no flash")
    assert (game["Moonbow"].level, game["Moonbow"].soul, game["Demo Bones"].cores) == (2, True, 1)
    assert (game.p1.trash, game.p1.burst) == (["Raineedle"], "Blitz")


@pytest.mark.parametrize(
    ("cores", "why"),
    [
        ("reserve=1", "awaken_source"),
        ("soul", "awaken_source"),
        ("Altar=1", "awaken_source"),
        ("Moonbow=1", "awaken_source"),
        ("spent=1", "cores_are_spent"),
        ("p2:Demo Bones=1", "not_yours"),
        ("Raineedle=0", "no_cores_named"),
        ("Raineedle=3", "short_on_card"),
    ],
)
def test_10_awaken_takes_nothing_else(cores, why):
    game = Scenario(Side("Moonbow 2", "Raineedle 2", "Altar 1", spent=1), Side("Demo Bones"))
    game.play("end; attack Moonbow", until="p1 flash").refuses(f"awaken Moonbow with {cores}", why)


def test_10_awaken_needs_the_keyword_but_not_a_refreshed_or_battling_spirit():
    game = Scenario(Side("Demo Bones"), Side("Moonbow exhausted", "Raineedle 2"))
    game.play("end; attack Demo Bones", until="flash").refuses("awaken Raineedle with Moonbow=1", "no_awaken")
    assert game.play("awaken Moonbow with Raineedle=1", until="flash")["Moonbow"].cores == 2


def test_10_confront_the_defender_must_block_with_a_spirit_of_their_choice():
    game = Scenario(Side("Siegwurm"), Side("Raineedle", "Demo Bones")).play(
        "end; attack Siegwurm", until="block"
    )
    assert game.refuses("take", "must_block").options == ["block p2:ST01-004", "block p2:ST02-005"]


def test_10_confront_asks_nothing_of_a_defender_with_no_legal_blocker():
    game = Scenario(Side("Siegwurm"), Side("Raineedle exhausted", "Altar"))
    assert game.play("end; attack Siegwurm; take").p2.life == 4


def test_10_confront_is_tested_at_the_block():
    game = Scenario(Side("Andromeda lv3"), Side("Raineedle", hand=["Poison Shot"]))
    assert game.play("end; attack Andromeda; play Poison Shot; choose Andromeda; take").p2.life == 4
    game = Scenario(Side("Siegwurm"), Side(hand=["Leafwolf"]))
    game.play("end; attack Siegwurm; play Leafwolf", until="block").refuses("take", "must_block")


def test_10_confront_armor_is_no_defence():
    game = Scenario(Side("Siegwurm"), Side("Greygarmr")).play("end; attack Siegwurm", until="block")
    game.refuses("take", "must_block")


def test_10_curse_destroys_the_blocker_though_the_spirit_dies_in_the_comparison():
    game = Scenario(Side("Okapandle"), Side("Brontech")).play("end; attack Okapandle; block Brontech")
    deaths = [(event.cards, event.detail) for event in game.events if event.kind == "destroyed"]
    assert deaths == [(("ST02-007",), "battle"), (("ST03-007",), "effect")]


def test_10_curse_does_not_select_and_touches_only_the_blocker():
    game = Scenario(Side("Okapandle"), Side("Brontech", "Raineedle"))
    assert game.play("end; attack Okapandle; block Brontech").p2.field == ["Raineedle"]


def test_10_curse_does_nothing_when_blocking():
    game = Scenario(Side("Brontech"), Side("Okapandle")).play("end; attack Brontech; block Okapandle")
    assert game.p1.field == ["Brontech"]


@pytest.mark.parametrize(
    "magic", ["Dream Bomb", "Poison Shot; choose Florence"], ids=["left", "lost the level"]
)
def test_10_curse_needs_the_spirit_there_with_curse_at_the_comparison(magic):
    game = Scenario(Side("Florence lv2"), Side("Brontech", hand=[magic.split(";")[0]]))
    assert game.play(f"end; attack Florence; no flash; block Brontech; play {magic}").p2.field == ["Brontech"]


@pytest.mark.parametrize("magic", ["Landmine", "Dream Bomb"], ids=["red", "white"])
def test_10_armor_stops_opposing_cards_of_its_colours_from_selecting(magic):
    game = Scenario(Side(hand=[magic]), Side("Greygarmr", "Raineedle", "Demo Bones"))
    game.play(f"play {magic}", until="targets").refuses("choose Greygarmr", "armor")
    game.refuses("choose p2:Greygarmr", "armor")


def test_10_armor_does_not_stop_another_colour_or_its_owners_cards():
    game = Scenario(Side(hand=["Needle Shot"]), Side("Greygarmr")).play("play Needle Shot")
    assert game["Greygarmr"].exhausted
    assert Scenario(Side("Greygarmr", hand=["Landmine"])).play("play Landmine")["Greygarmr"].bp == 4000


def test_10_armor_does_not_stop_an_effect_that_does_not_select():
    game = Scenario(Side("Raineedle", "Greygarmr"), Side(hand=["Fire Wall"]))
    game.play("end; attack Raineedle; play Fire Wall").refuses("attack Greygarmr", "bp_too_low")


def test_10_armor_does_not_stop_battle():
    game = Scenario(Side("Brontech"), Side("Greygarmr")).play("end; attack Brontech; block Greygarmr")
    assert game.p2.trash == ["Greygarmr"]


def test_10_luster_returns_your_magic_of_that_battle_and_no_other():
    own = Side("Chain Angel lv2", hand=["Aura", "Needle Shot", "Elixir", "Aura"], reserve=20)
    game = Scenario(own, Side("Raineedle exhausted", hand=["Fire Wall"]))
    game.play("play Aura; end; attack Chain Angel; play Fire Wall; play Needle Shot; play Aura; no flash")
    assert (sorted(game.p1.hand), game.p1.trash) == (names("Elixir", "Needle Shot", "Aura"), names("Aura"))
    assert game.p2.trash == ["Fire Wall"]


def test_10_luster_forgets_an_earlier_battle_and_does_nothing_when_blocking():
    game = Scenario(
        Side("Raineedle", "Chain Angel lv2", hand=["Aura"]), Side("Chain Angel lv2", hand=["Aura"])
    )
    game.play("end; attack Raineedle; p2 play Aura; p1 play Aura; block Chain Angel; attack Chain Angel")
    assert game.p1.hand == game.p2.hand == []


def test_10_luster_works_though_the_spirit_dies_in_the_comparison():
    game = Scenario(Side("Chain Angel lv2", hand=["Aura"]), Side("Brontech"))
    game.play("end; attack Chain Angel; play Aura; block Brontech; no flash")
    assert (game.p1.hand, game.p1.trash) == (names("Aura"), ["Chain Angel"])


@pytest.mark.parametrize("magic", ["Dream Bomb", "Poison Shot"], ids=["left", "lost the level"])
def test_10_luster_needs_the_spirit_there_with_luster_at_the_resolution(magic):
    game = Scenario(Side("Chain Angel lv2", hand=["Aura"]), Side(hand=[magic]))
    assert game.play(f"end; attack Chain Angel; p2 pass; play Aura; play {magic}").p1.trash == names("Aura")


def test_10_swift_summons_in_a_flash_window_with_reductions_and_the_spirit_can_block():
    game = Scenario(Side("Raineedle"), Side("Crag", hand=["Leafwolf"], reserve=2))
    game.play("end; attack Raineedle; play Leafwolf; block Leafwolf")
    assert (game.p2.spent, game.p2.reserve, game.p1.trash) == (1, 0, ["Raineedle"])


def test_10_swift_takes_its_cost_and_cores_from_the_reserve_only():
    game = Scenario(Side("Raineedle"), Side("Demo Bones 5 soul", hand=["Leafwolf", "Minoba"], reserve=3))
    game.play("end; attack Raineedle", until="flash").refuses("play Minoba", "too_expensive_from_reserve")
    for cores in ("pay reserve=1, Demo Bones=1", "with Demo Bones=1", "with soul"):
        game.refuses(f"play Leafwolf {cores}", "reserve_only")
    assert game.options == ["play ST05-006 pay reserve=2 with reserve=1", "pass"]


def test_10_swift_lets_the_attacking_player_bring_in_another_attacker():
    game = Scenario(Side("Raineedle", hand=["Leafwolf"]))
    assert game.play("end; attack Raineedle; play Leafwolf; attack Leafwolf").p2.life == 3


@pytest.mark.parametrize(
    ("spirit", "count"), [("Rudra lv1", 1), ("Rudra lv3", 3), ("Jason lv2", 3), ("Nirvana lv1", 3)]
)
def test_10_crush_discards_level_plus_n_from_the_top_of_the_opposing_deck(spirit, count):
    deck = names("Raineedle", "Boar", "Altar", "Landmine")
    game = Scenario(Side(spirit), Side(deck=deck)).play(f"end; attack {spirit.split()[0]}")
    assert (game.p2.trash, game.p2.deck, game.p1.trash) == (deck[:count], deck[count:], [])


def test_10_crush_does_nothing_when_blocking():
    assert Scenario(Side("Brontech"), Side("Rudra")).play("end; attack Brontech; block Rudra").p1.trash == []


RAID = "attack Nirvana; choose Nirvana effect 2"


def test_10_raid_exhausts_a_refreshed_nexus_to_refresh_the_attacker():
    game = Scenario(Side("Nirvana lv2", "Altar", "Grail", "Norn exhausted"), Side("Crag"))
    game.play(f"end; {RAID}; yes", until="targets")
    assert game.options == ["choose p1:ST01-013", "choose p1:ST02-012"]
    game.play("choose Grail")
    assert (game["Grail"].exhausted, game["Nirvana"].exhausted, game.p2.life) == (True, False, 4)


@pytest.mark.parametrize(("nexus", "answer"), [("Altar", "; no"), ("Altar exhausted", "")])
def test_10_raid_may_be_declined_and_needs_a_refreshed_nexus(nexus, answer):
    assert Scenario(Side("Nirvana lv2", nexus)).play(f"end; {RAID}{answer}")["Nirvana"].exhausted


def test_10_raid_stops_triggering_once_used_up_and_is_back_next_turn():
    game = Scenario(Side("Nirvana lv2", "Altar", "Grail")).play(
        f"end; {RAID}; yes; choose Altar; attack Nirvana"
    )
    assert (game["Nirvana"].exhausted, game["Grail"].exhausted) == (True, False)
    assert not game.play(f"end; end; end; end; {RAID}; yes; choose Altar")["Nirvana"].exhausted


def test_10_raid_is_counted_for_each_spirit():
    game = Scenario(Side("Nirvana lv2", "Nirvana lv2", "Altar", "Grail"))
    game.play(f"end; {RAID}; yes; choose Altar; attack Nirvana/2; choose Nirvana/2 effect 2; yes")
    assert not (game["p1:Nirvana"].exhausted or game["p1:Nirvana/2"].exhausted)
