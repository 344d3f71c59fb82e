"""Each effect at each level of its card, and whose deed sets it off. What it then does is tested by deck."""

import pytest

from tests.scenario import FILLER, Scenario, Side, card


def levels(name):
    return range(1, len(card(name).levels) + 1)


def fires(game, script, name, effect):
    """Whether the script leaves the effect begun, or waiting to be put in order."""
    number = card(name).id
    game.play(script, until="choice")
    begun = any((e.kind, e.cards, e.amount) == ("triggered", (number,), effect) for e in game.events)
    return begun or any(option.endswith(f"{number} effect {effect}") for option in game.options)


ARRIVALS = [
    *["Andromeda", "Boar", "Pendocles", "Mummirra", "Stray Soul", "Grail", "Mechatrice", "Eir"],
    *["Cat-Sith", "Fairy", "Pentan", "Tower", "Aldeed", "Matangole"],
]


@pytest.mark.parametrize("name", ARRIVALS)
def test_an_arrival_effect_fires_at_every_level(name):
    for level in card(name).levels:
        game = Scenario(Side(hand=[name], reserve=20))
        assert fires(game, f"play {name} with reserve={level.cores}", name, 1)


@pytest.mark.parametrize("name", ARRIVALS)
@pytest.mark.parametrize("other", ["Dugong", "Altar"])
def test_an_arrival_effect_does_not_fire_for_another_card(name, other):
    assert not fires(Scenario(Side(name, hand=[other]), Side(name)), f"play {other}", name, 1)


# How a spirit attacks, blocks or is destroyed: whose turn it is, and the script.
DEEDS = {
    "attacks": (1, "end; attack {}"),
    "blocks": (2, "end; attack Raineedle; no flash; block {}"),
    "falls": (1, "end; attack {}; block Nirvana"),
}
OWN_DEEDS = [
    ("Andrometeos", 2, "attacks", [2, 3]),
    ("Parasaur", 2, "attacks", [2]),
    ("Pendocles", 2, "attacks", [2, 3]),
    ("Assassin", 2, "attacks", [3]),
    ("Phasmobat", 1, "attacks", [2, 3]),
    ("Pegasoros", 2, "attacks", [3]),
    ("Phoenix", 2, "attacks", [2, 3]),
    ("Aldeed", 2, "attacks", [2]),
    ("Fort Golem", 2, "attacks", [2]),
    ("Elk", 1, "blocks", [1, 2, 3]),
    ("Greygarmr", 2, "blocks", [2, 3]),
    ("Mechatrice", 2, "blocks", [2]),
    ("Glassbear", 1, "blocks", [1, 2]),
    ("Bill", 1, "blocks", [1, 2, 3]),
    ("Brigid", 2, "blocks", [2]),
    ("Brigid", 1, "falls", [1, 2]),
    ("Airavatah", 1, "falls", [1, 2]),
    ("Grun", 1, "falls", [1, 2, 3]),
    ("Bronze Golem", 1, "falls", [1, 2, 3]),
]


@pytest.mark.parametrize(("name", "effect", "deed", "active_at"), OWN_DEEDS)
def test_a_spirits_own_trigger_fires_at_its_levels_and_not_for_a_friend(name, effect, deed, active_at):
    active, script = DEEDS[deed]

    def fires_when(doer, level):
        mine = Side(f"{name} lv{level} soul", "Dugong")
        game = Scenario(mine, Side("Raineedle", "Nirvana lv3"), active=active)
        return fires(game, script.format(doer), name, effect)

    assert [level for level in levels(name) if fires_when(name, level)] == active_at
    assert not fires_when("Dugong", active_at[-1])


# Effects that watch other cards: the rest of their side, the other side, whose turn it is, and the script.
WATCHERS = [
    ("Altar", 1, [1, 2], ["Dugong soul"], ["Brontech"], 1, "end; attack Dugong; block Brontech"),
    ("Valley", 1, [1, 2], ["Pendocles lv2"], ["Dugong"], 1, "end; attack Pendocles"),
    ("Duck", 1, [1, 2], ["Bill"], ["Dugong"], 2, "end; attack Dugong; block Bill"),
    ("Castle", 1, [1, 2], [], ["Assassin lv3 soul"], 2, "end; attack Assassin"),
    ("Al-Mi'raj", 1, [2, 3], ["Obero"], ["Dugong"], 1, "end; attack Obero; block Dugong"),
    ("Fairy", 2, [3], ["Obero"], ["Dugong"], 1, "end; attack Obero; block Dugong"),
    ("Freezstal", 1, [1, 2], ["Obero"], ["Dugong"], 1, "end; attack Obero; block Dugong"),
    ("Lakeside", 1, [1, 2], ["Raineedle"], ["Dugong"], 1, "end; attack Raineedle; block Dugong"),
    ("Phoenix", 1, [1, 2, 3], ["Leafwolf"], ["Obero"], 1, "end; attack Leafwolf; block Obero"),
    ("Bulltopdog", 1, [1, 2], ["Jason"], [], 1, "end; attack Jason"),
    ("Rammer", 1, [1, 2], ["Fort Golem lv2", "Duel"], [], 1, "end; attack Fort Golem; yes"),
    ("Duel", 1, [1, 2], ["Dugong soul"], ["Obero"], 1, "end; attack Dugong; block Obero"),
]


@pytest.mark.parametrize(("name", "effect", "active_at", "mine", "theirs", "active", "script"), WATCHERS)
def test_a_watching_effect_fires_at_its_levels_and_not_for_the_other_side(
    name, effect, active_at, mine, theirs, active, script
):
    def fires_with(own, opposing):
        game = Scenario(Side(*mine, *own), Side(*theirs, *opposing), active=active)
        return fires(game, script, name, effect)

    assert [level for level in levels(name) if fires_with([f"{name} lv{level}"], [])] == active_at
    assert not fires_with([], [f"{name} lv{active_at[-1]}"])


@pytest.mark.parametrize(
    ("name", "keyword", "active_at"),
    [
        ("Andromeda", "confront", [3]),
        ("Siegwurm", "confront", [1, 2, 3]),
        ("Parasaur", "confront", [1, 2]),
        ("Moonbow", "awaken", [1, 2, 3]),
        ("Shock Troop", "awaken", [1, 2, 3]),
        ("Assassin", "curse", [2, 3]),
        ("Okapandle", "curse", [1, 2]),
        ("Florence", "curse", [2]),
        ("Greygarmr", "armor", [1, 2, 3]),
        ("Chain Angel", "luster", [2, 3]),
        ("Nirvana", "raid", [2, 3]),
        ("Francis", "raid", [2, 3]),
    ],
)
def test_a_spirit_has_its_keyword_at_these_levels(name, keyword, active_at):
    games = {level: Scenario(Side(f"{name} lv{level}"), Side(trash=[FILLER] * 10)) for level in levels(name)}
    assert [level for level, game in games.items() if keyword in game[name].keywords] == active_at


@pytest.mark.parametrize(
    ("name", "attacker", "bp"),
    [
        ("Battlefield", "Raineedle", [2000, 2000]),
        ("Pegasoros", "Obero", [1000, 3000, 3000]),
        ("Stump City", "Antman", [4000, 4000]),
        ("Colosseum", "Rudra", [4000, 4000]),
    ],
)
def test_what_a_standing_bonus_gives_an_attacker_at_each_level(name, attacker, bp):
    games = [Scenario(Side(f"{name} lv{level}", attacker)) for level in levels(name)]
    assert [game.play(f"end; attack {attacker}", until="block")[attacker].bp for game in games] == bp
