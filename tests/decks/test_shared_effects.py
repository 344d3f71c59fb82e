"""Effects that several cards have word for word, tried on each card that has them."""

import pytest

from tests.decks.bursts import after_a_summon_effect, after_losing_a_spirit, after_losing_life
from tests.scenario import Scenario, Side, card, names

# Magic that raises one spirit's BP

BOOST = dict.fromkeys(
    ["Charged Draw", "Landmine", "Core Drain", "Bloody Rain", "Imaginary Gate", "Savage Power", "Blitz"], 2000
) | {"Puppet Strings": 3000, "Blessed Cores": 3000}


def boost_in_the_main_step(name):
    return f"play {name}" if card(name).burst else f"play {name} effect 2"


@pytest.mark.parametrize("name", BOOST)
@pytest.mark.parametrize("target", ["p1:Raineedle", "p2:Raineedle"])
def test_a_boost_raises_a_spirit_on_either_side_in_the_main_step(name, target):
    game = Scenario(Side("Raineedle", hand=[name]), Side("Raineedle"), rules="tournament")
    game.play(f"{boost_in_the_main_step(name)}; choose {target}")
    assert game[target].bp == 1000 + BOOST[name]
    assert game["p1:Raineedle"].bp + game["p2:Raineedle"].bp == 2000 + BOOST[name]
    assert game.p1.trash == [name]


@pytest.mark.parametrize("name", BOOST)
def test_a_boost_wins_a_battle_from_a_flash_window(name):
    game = Scenario(Side("Raineedle"), Side("Demo Bones", hand=[name]))
    game.play(f"end; attack Raineedle; no flash; block Demo Bones; play {name}; choose Demo Bones")
    assert (game.p1.field, game["Demo Bones"].bp) == ([], 1000 + BOOST[name])


@pytest.mark.parametrize("name", BOOST)
def test_a_boost_passes_over_nexuses_and_ends_with_the_turn(name):
    game = Scenario(Side("Raineedle", "Star Altar", hand=[name])).play(f"{boost_in_the_main_step(name)}; end")
    assert game["Raineedle"].bp == 1000 + BOOST[name]
    assert game.play("end")["Raineedle"].bp == 1000


@pytest.mark.parametrize("name", ["Charged Draw", "Core Drain", "Blessed Cores", "Multiple Cores"])
def test_a_main_effect_cannot_be_used_in_a_flash_window(name):
    game = Scenario(Side("Raineedle", hand=[name])).play("end; attack Raineedle", until="p1 flash")
    game.refuses(f"play {name} effect 1", "main_step_only")


# Bursts and their conditions

CAUSE = {
    **dict.fromkeys(["Fire Wall", "Bloody Rain", "Dream Bomb", "Flood Stream"], after_losing_life),
    **dict.fromkeys(
        ["Landmine", "Poison Shot", "Puppet Strings", "Savage Power", "Blitz"], after_losing_a_spirit
    ),
    **dict.fromkeys(["Holy Elixir", "Imaginary Gate", "Multiple Cores"], after_a_summon_effect),
}


@pytest.mark.parametrize("name", CAUSE)
@pytest.mark.parametrize("cause", [after_losing_life, after_losing_a_spirit, after_a_summon_effect])
def test_a_burst_answers_its_own_condition_and_no_other(name, cause):
    game = cause(Side(burst=name))
    assert ("burst" in game.options) == (cause is CAUSE[name])
    assert game.play("pass").p1.burst == name


@pytest.mark.parametrize("name", CAUSE)
def test_a_burst_is_not_set_off_by_what_its_owner_does_to_the_opponent(name):
    game = Scenario(Side("Brontech", hand=["Pentan", "Drowsy Fumes"], burst=name), Side("Demo Bones"))
    game.play("play Pentan; play Drowsy Fumes; end; attack Brontech")
    assert (game.p2.field, game.p2.life, game.p1.burst) == ([], 4, name)


# Confront

CONFRONT_FROM = {"Andromeda": "lv3", "Siegwurm": "lv1", "Parasaur": "lv1"}


@pytest.mark.parametrize("name", CONFRONT_FROM)
def test_confront_forces_a_block_and_leaves_the_choice_of_blocker(name):
    game = Scenario(Side(f"{name} {CONFRONT_FROM[name]}"), Side("Demo Bones", "Raineedle"))
    game.play(f"end; attack {name}", until="block").refuses("take", "must_block").play("block Raineedle")
    assert (game.p2.field, game.p2.life) == (["Demo Bones"], 5)


@pytest.mark.parametrize("name", CONFRONT_FROM)
def test_confront_cannot_make_an_exhausted_spirit_block(name):
    game = Scenario(Side(f"{name} {CONFRONT_FROM[name]}"), Side("Demo Bones exhausted")).play(
        f"end; attack {name}"
    )
    assert (game.p2.field, game.p2.life) == (["Demo Bones"], 4)


# Awaken

AWAKEN = ["Moonbow Dragoon", "Dragno Shock Troop"]


@pytest.mark.parametrize("name", AWAKEN)
@pytest.mark.parametrize("active", [1, 2])
def test_awaken_takes_cores_from_other_spirits_in_either_players_battle(name, active):
    game = Scenario(Side(name, "Raineedle 3 soul", "Quicksand 2"), Side("Raineedle"), active=active)
    game.play(f"end; attack Raineedle; awaken {name} with Raineedle=1 Quicksand=1 soul", until="flash")
    assert (game[name].cores, game[name].soul) == (4, True)
    assert game[name].bp == {"Moonbow Dragoon": 6000, "Dragno Shock Troop": 5000}[name]
    assert (game["p1:Raineedle"].cores, game["Quicksand"].cores) == (1, 1)


@pytest.mark.parametrize("name", AWAKEN)
def test_awaken_takes_nothing_from_the_reserve_a_nexus_or_the_opponent(name):
    game = Scenario(Side(name, "Raineedle 2", "Altar 2"), Side("Demo Bones 2"))
    game.play(f"end; attack {name}", until="p1 flash")
    for cores in ("reserve=1", "soul", "Altar=1", "p2:Demo Bones=1", f"{name}=1"):
        game.refuses(f"awaken {name} with {cores}")
    game.refuses(f"awaken Raineedle with {name}=1", "no_awaken")


# Curse

CURSE_FROM = {"Assassin": "lv2", "Okapandle": "lv1", "Florence": "lv2"}


@pytest.mark.parametrize("name", CURSE_FROM)
def test_curse_takes_a_stronger_blocker_down_with_it(name):
    game = Scenario(Side(f"{name} {CURSE_FROM[name]}"), Side("Brontech"))
    game.play(f"end; attack {name}; block Brontech")
    assert (game.p1.trash, game.p2.trash) == (names(name), ["Brontech"])


@pytest.mark.parametrize("name", CURSE_FROM)
def test_curse_does_nothing_for_a_blocker(name):
    game = Scenario(Side(f"{name} {CURSE_FROM[name]}"), Side("Brontech"), active=2)
    game.play(f"end; attack Brontech; block {name}")
    assert (game.p1.field, game.p2.field) == ([], ["Brontech"])


@pytest.mark.parametrize("name", ["Assassin", "Florence"])
def test_curse_that_starts_at_level_2_is_missing_at_level_1(name):
    game = Scenario(Side(name), Side("Brontech")).play(f"end; attack {name}; block Brontech")
    assert (game.p1.field, game.p2.field) == ([], ["Brontech"])


# Swift

SWIFT = ["Viscount Minoba", "Leafwolf"]


@pytest.mark.parametrize("name", SWIFT)
def test_swift_summons_a_blocker_with_reductions(name):
    game = Scenario(Side("Toucan exhausted", hand=[name]), Side("Raineedle"), active=2)
    game.play(f"end; attack Raineedle; play {name}; block {name}")
    assert game.p1.spent == {"Viscount Minoba": 3, "Leafwolf": 1}[name]
    assert (game.p1.life, game.p2.trash) == (5, ["Raineedle"])


@pytest.mark.parametrize("name", SWIFT)
def test_swift_cannot_be_paid_from_the_field(name):
    game = Scenario(Side("Toucan 9", hand=[name], reserve=1), Side("Raineedle"), active=2)
    game.play("end; attack Raineedle", until="p1 flash")
    assert game.options == ["pass"]
    game.refuses(f"play {name}").refuses(f"play {name} with Toucan=1")


# Crush

CRUSH_BONUS = {"Nirvana": 2, "Francis": 1, "Rudra": 0, "Jason": 1}


@pytest.mark.parametrize("name", CRUSH_BONUS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_crush_discards_as_many_cards_as_level_and_bonus(name, level):
    before_raid = "choose Nirvana effect 1" if name == "Nirvana" and level > 1 else ""
    game = Scenario(Side(f"{name} lv{level}"), Side(top=["Raineedle"]))
    game.play(f"end; attack {name}; {before_raid}")
    assert len(game.p2.trash) == 21 - len(game.p2.deck) == level + CRUSH_BONUS[name]
    assert "Raineedle" in game.p2.trash and game.p1.trash == []


@pytest.mark.parametrize("name", CRUSH_BONUS)
def test_crush_does_nothing_when_blocking_or_when_another_spirit_attacks(name):
    game = Scenario(Side(name, "Raineedle"), Side("Demo Bones")).play("end; attack Raineedle; take; end")
    game.play(f"end; attack Demo Bones; block {name}")
    assert game.p2.trash == ["Demo Bones"]
