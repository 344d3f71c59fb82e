"""docs/rules.md, section 7: triggers and their order, continuous effects, BP, and what a spirit has."""

import pytest

from tests.scenario import FILLER, Scenario, Side, card, names


def resolved(game):
    """The cards whose triggers have resolved, in order."""
    return [card(event.cards[0]).name for event in game.events if event.kind == "triggered"]


def test_7_1_a_trigger_needs_its_level_when_the_event_happens():
    game = Scenario(Side("Buffalong lv2", "Castle lv2", spent=2), Side("Raineedle"))
    game.play("end; attack Buffalong; yes; take")
    assert (game["Buffalong"].level, game.p2.field) == (3, ["Raineedle"])


def test_7_1_a_trigger_needs_its_headings_timing():
    game = Scenario(Side("Crag", hand=["Leafwolf", "Minoba"])).play(
        "play Leafwolf; end; attack Leafwolf; play Minoba"
    )
    assert (game["Leafwolf"].bp, game["Minoba"].bp) == (2000, 4000)


def test_7_1_a_trigger_resolves_though_its_level_has_been_lost():
    own = Side("Raineedle", "Demo Bones", "Airavatah", "Grail lv2", trash=["Axe Angel"])
    game = Scenario(own, Side(hand=["Flood Stream"]))
    game.play(
        "end; attack Raineedle; play Flood Stream; choose Demo Bones, Airavatah;"
        "choose Airavatah effect 1; play Axe Angel pay Grail=2"
    )
    assert (game["Grail"].level, game.p1.hand) == (1, [FILLER])


def test_7_1_a_trigger_resolves_though_its_card_has_left():
    game = Scenario(Side(hand=["Andromeda"]), Side("Colosseum lv2")).play(
        "play Andromeda; choose Andromeda effect 1"
    )
    assert (game.p2.trash, len(game.p1.trash)) == (names("Colosseum"), 4)


@pytest.mark.parametrize(("first", "cores"), [("Castle effect 2", 3), ("Glassbear effect 1", 2)])
def test_7_1_an_if_is_read_on_resolution(first, cores):
    game = Scenario(Side("Glassbear", "Buffalong lv3", "Castle lv2", soul="spent"))
    assert game.play(f"end; attack Glassbear; choose {first}; yes with soul")["Glassbear"].cores == cores


@pytest.mark.parametrize(("brigid", "returned"), [("Brigid soul", ["Raineedle"]), ("Brigid", [])])
def test_7_1_an_if_is_read_from_the_last_state_of_a_card_that_has_left(brigid, returned):
    game = Scenario(Side("Raineedle", hand=["Flood Stream"]), Side(brigid))
    assert game.play("play Flood Stream; choose Brigid").p1.hand == returned


def test_7_2_two_deaths_at_one_moment_trigger_once():
    game = Scenario(Side("Demo Bones", "Skull Fly", "Grail lv2"), Side(hand=["Flood Stream"]))
    game.play("end; attack Demo Bones; play Flood Stream; choose Demo Bones, Skull Fly")
    assert (len(game.p1.trash), len(game.p1.hand)) == (2, 1)


def test_7_2_two_deaths_one_after_the_other_trigger_twice():
    game = Scenario(Side("Demo Bones", "Skull Fly", "Grail lv2"), Side(hand=["Drowsy Fumes"] * 2))
    game.play("end; attack Demo Bones; play Drowsy Fumes; choose Skull Fly; play Drowsy Fumes")
    assert (len(game.p1.trash), len(game.p1.hand)) == (2, 2)


def test_7_2_two_cards_drawn_trigger_once():
    game = Scenario(Side(hand=["Charged Draw"]), Side("Castle")).play("play Charged Draw effect 1; no")
    assert resolved(game) == names("Castle")


def raid():
    """Nirvana attacks, and its Crush and Raid wait. Raid's cost will trigger Rammer Golem."""
    game = Scenario(Side("Nirvana lv2", "Rammer", "Colosseum"), Side("Raineedle", "Demo Bones"))
    return game.play("end; attack Nirvana; choose Nirvana effect 2; yes", until="targets")


def test_7_3_a_trigger_waits_until_the_current_effect_has_finished():
    game = raid()
    assert (game.game.decision.card, game["Nirvana"].exhausted) == (card("Rammer").id, False)


def test_7_3_the_newest_trigger_resolves_first():
    game = raid()
    assert game.p2.trash == []
    assert game.play("choose Raineedle; take").p2.trash == ["Raineedle", *[FILLER] * 4]


def test_7_3_a_death_that_the_check_finds_is_newer_than_the_death_that_caused_it():
    game = Scenario(
        Side("Pegasoros lv2", "Sword Angel", "Soap Bubble"), Side("Gale Phoenix", hand=["Drowsy Fumes"])
    )
    game.play("end; attack Pegasoros; play Drowsy Fumes; choose Sword Angel; block Gale Phoenix")
    assert resolved(game) == names("Soap Bubble", "Gale Phoenix")


@pytest.mark.parametrize("order", [("Freezstal", "Bronze Golem"), ("Bronze Golem", "Freezstal")])
@pytest.mark.parametrize("active", [1, 2])
def test_7_3_the_turn_player_orders_both_players_triggers(active, order):
    sides = [Side("Bronze Golem"), Side("Axe Angel lv2", "Freezstal exhausted")]
    game = Scenario(*sides[:: 1 if active == 1 else -1], active=active)
    game.play(f"end; attack Bronze Golem; block Axe Angel; p{active} choose {order[0]} effect 1")
    assert resolved(game) == names(*order)


def test_7_3_one_players_copies_of_an_effect_need_no_order():
    game = Scenario(Side("Raineedle", "Battlefield lv2", "Battlefield lv2")).play("end; attack Raineedle")
    assert len(game.p1.hand) == 2


@pytest.mark.parametrize(("name", "first"), [("Freezstal", 1), ("p2:Freezstal", 2)])
def test_7_3_the_two_players_copies_of_an_effect_are_ordered(name, first):
    game = Scenario(Side("Freezstal"), Side("Freezstal"))
    game.play(f"end; attack Freezstal; block Freezstal; p1 choose {name} effect 1")
    assert [event.player for event in game.events if event.kind == "drew"] == [first, 3 - first]


def test_7_4_a_continuous_effect_follows_the_state():
    game = Scenario(Side("Pegasoros 2", hand=["Leafwolf", "Landmine"]))
    game.play("end; attack Pegasoros; play Leafwolf", until="p1 flash")
    assert game["Leafwolf"].bp == 4000
    game.play("play Landmine pay reserve=2, Pegasoros=1; choose Pegasoros")
    assert game["Leafwolf"].bp == 2000


def test_7_4_a_resolved_bonus_touches_only_the_spirits_that_were_there():
    game = Scenario(Side("Raineedle"), Side("Demo Bones", hand=["Aura", "Leafwolf"]))
    game.play("end; attack Raineedle; play Aura; play Leafwolf; take")
    assert (game["Demo Bones"].bp, game["Leafwolf"].bp) == (4000, 2000)


def test_7_5_bp_is_the_levels_and_then_every_change():
    game = Scenario(Side("Trooper", "Battlefield", hand=["Landmine"]), Side(hand=["Drowsy Fumes"]))
    game.play(
        "play Landmine; move reserve=1 to Trooper; end; attack Trooper; play Drowsy Fumes", until="block"
    )
    assert game["Trooper"].bp == 3000 + 2000 + 1000 + 2000 - 2000


def test_7_5_a_spirit_treated_as_a_level_has_its_bp_and_effects():
    game = Scenario(Side("Raineedle", "Demo Bones"), Side("Greygarmr", burst="Flood Stream"))
    game.play("end; attack Raineedle; take; burst; choose Greygarmr; no")
    assert (game["Greygarmr"].level, game["Greygarmr"].bp) == (3, 5000)
    assert game.play("attack Demo Bones; block Greygarmr")["Greygarmr"].bp == 8000


def test_7_5_a_spirit_treated_as_a_level_still_needs_its_core():
    game = Scenario(Side("Raineedle"), Side("Greygarmr", burst="Flood Stream"))
    game.play(
        "end; attack Raineedle; take; burst; choose Greygarmr; yes pay reserve=4, Greygarmr=1; choose none"
    )
    assert game.p2.field == []


@pytest.mark.parametrize(
    ("spirit", "has"),
    [("Greygarmr lv1", False), ("Greygarmr lv2", True), ("Branboar lv1", False), ("Branboar lv2", True)],
)
def test_7_6_a_spirit_has_a_when_blocks_effect_by_its_level_even_out_of_battle(spirit, has):
    game, name = Scenario(Side(spirit, hand=["Eir"])), spirit.split()[0]
    cores = game[name].cores
    assert game.play("play Eir")[name].cores == cores + has


def test_7_6_a_spirit_has_a_keyword_by_its_level_even_out_of_battle():
    game = Scenario(Side("Rudra", "Colosseum", "Florence lv1", "Assassin lv2"))
    assert (game["Rudra"].bp, game["Florence"].keywords, game["Assassin"].keywords) == (4000, [], ["curse"])


def test_7_6_a_spirit_has_a_keyword_that_it_gained():
    game = Scenario(Side("Siegwurm lv3", "Moonbow"))
    assert game["Moonbow"].keywords == ["awaken"]
    assert game.play("end")["Moonbow"].keywords == ["awaken", "confront"]


def test_7_6_a_spirit_on_the_field_still_has_swift():
    game = Scenario(Side("Gale Phoenix", "Leafwolf"), Side("Raineedle", "Demo Bones"))
    assert game.play("end; attack Leafwolf; block Raineedle")["Demo Bones"].exhausted


def test_7_7_cannot_beats_must():
    game = Scenario(Side("Siegwurm", "Chain Angel", hand=["Blitz"]), Side("Raineedle"))
    game.play("play Blitz pay reserve=2 soul; choose Siegwurm; end; attack Siegwurm", until="block")
    assert game.refuses("block Raineedle", "cannot_block").play("take").p2.life == 4


@pytest.mark.parametrize("spirit", ["Pentan", "Boar"])
def test_7_7_adding_a_card_to_the_hand_is_not_a_draw(spirit):
    game = Scenario(Side(hand=[spirit], top=["Trooper"], trash=["Trooper"]), Side("Castle")).play(
        f"play {spirit}"
    )
    assert (game.p1.hand, resolved(game)) == (names("Trooper"), names(spirit))


def told(game, viewer):
    return {number for event in game.events for number in event.seen_by(viewer).cards}


def test_7_7_viewed_cards_stay_private():
    game = Scenario(Side(hand=["Grimoire"], deck=["Raineedle", "Blitz", "Boar"]))
    game.play("play Grimoire; choose Blitz; choose Boar, Raineedle")
    assert told(game, 2) == told(game, "table") == {"ST04-009", "ST06-015", "?"}
    assert told(game, 1) == {"ST04-009", "ST06-015", "ST01-004", "ST01-008"}


def test_7_7_revealed_cards_are_public_and_so_is_the_order_in_which_they_go_back():
    game = Scenario(Side("Andrometeos lv2", top=["Blitz", "Boar", "Tower"]))
    game.play("end; attack Andrometeos; choose Tower, Blitz, Boar")
    put_back = next(event for event in game.events if event.kind == "put_back").seen_by(2)
    assert names(*put_back.cards) == game.p1.deck[-3:] == names("Tower", "Blitz", "Boar")
