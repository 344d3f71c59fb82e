"""What each effect that selects one card may pick, when both players have the same crowd of cards."""

import pytest

from tests.decks.bursts import after_a_summon_effect, after_losing_a_spirit, after_losing_life
from tests.scenario import Scenario, Side, notation

SMALL = ["Obero", "Axe Angel"]  # yellow, cost 2, exhausted, two cores, 3000 BP at most
SPIRITS = [*SMALL, "Brontech"]  # white, cost 5, refreshed, one core, 5000 BP
NEXUSES = ["Crag", "Castle"]
CROWD = ["Obero 2 exhausted", "Axe Angel 2 exhausted", "Brontech", "Crag", "Castle exhausted"]


def asks_for_one_of(game, seat, cards):
    limits = game.game.decision.limits
    assert (game.asked, limits.least, limits.most) == ("p1 targets", 1, 1)
    assert sorted(map(str, limits.candidates)) == sorted(notation(f"{seat}:{name}") for name in cards)


@pytest.mark.parametrize(
    ("played", "seat", "cards"),
    [
        ("Andromeda", "p2", SMALL + NEXUSES),
        ("Pendocles", "p2", SPIRITS),
        ("Mummirra", "p2", SPIRITS),
        ("Stray Soul", "p2", SMALL),
        ("Grail", "p2", SMALL),
        ("Core Drain effect 1", "p2", SMALL),
        ("Dream Bomb", "p2", SPIRITS),
        ("Drowsy Fumes", "p2", SPIRITS),
        ("Aldeed", "p2", SPIRITS),
        ("Needle Shot", "p2", SPIRITS),
        ("Multiple Cores", "p1", SPIRITS),
    ],
)
def test_a_card_played_in_the_main_step(played, seat, cards):
    mine = Side(*CROWD, hand=[played.removesuffix(" effect 1")])
    game = Scenario(mine, Side(*CROWD), rules="tournament").play(f"play {played}", until="targets")
    asks_for_one_of(game, seat, cards)


@pytest.mark.parametrize(
    ("spirit", "active", "script", "seat", "cards"),
    [
        ("Pendocles lv2", 1, "attack Pendocles", "p2", SPIRITS),
        ("Phoenix lv2", 1, "attack Phoenix", "p2", SPIRITS),
        ("Phoenix", 1, "attack Phoenix; block Brontech", "p2", SMALL),
        ("Fort Golem lv2", 1, "attack Fort Golem; yes", "p2", SMALL),
        ("Grun lv2", 1, "attack Grun; take; yes", "p1", [*SPIRITS, "Grun"]),
        ("Bronze Golem", 1, "attack Bronze Golem; block Brontech", "p1", NEXUSES),
        ("Brigid soul", 1, "attack Brigid; block Brontech", "p2", SPIRITS),
        ("Brigid lv2", 2, "attack Brontech; block Brigid", "p2", SPIRITS),
        ("Mechatrice lv2", 2, "attack Brontech; block Mechatrice", "p2", SMALL),
        ("Bill", 2, "attack Brontech; block Bill", "p2", SPIRITS),
    ],
)
def test_a_spirit_in_battle(spirit, active, script, seat, cards):
    game = Scenario(Side(*CROWD, spirit), Side(*CROWD), active=active)
    asks_for_one_of(game.play(f"end; {script}", until="targets"), seat, cards)


@pytest.mark.parametrize(
    ("burst", "cause", "seat", "cards"),
    [
        ("Landmine", after_losing_a_spirit, "p2", SMALL),
        ("Fire Wall", after_losing_life, "p1", SPIRITS),
        ("Dream Bomb", after_losing_life, "p2", NEXUSES),
        ("Puppet Strings", after_losing_a_spirit, "p1", SMALL),
        ("Multiple Cores", after_a_summon_effect, "p2", [*SPIRITS, "Pentan"]),
    ],
)
def test_a_burst(burst, cause, seat, cards):
    asks_for_one_of(cause(Side(*CROWD, burst=burst), *CROWD).play("burst", until="targets"), seat, cards)
