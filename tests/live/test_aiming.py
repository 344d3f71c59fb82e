import pytest

from battlespirits.live.aiming import aims
from tests.records.games import placed

CAPTAIN = "ST01-011"


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("play Core Drain effect 2", {"helps"}),
        ("play Dream Bomb", {"harms"}),
        ("play Needle Shot", {"harms", "wasted"}),  # it exhausts, and one is exhausted already
    ],
)
def test_what_an_effect_would_do_to_each_target(move, expected):
    hand = ["Core Drain", "Dream Bomb", "Needle Shot"]
    field = [{"card": CAPTAIN, "cores": 1}, {"card": CAPTAIN, "cores": 1, "exhausted": True}]
    game = placed({"hand": hand, "field": field}, {"field": field}).new_game()
    game.apply(move)
    found = aims(game)
    assert set(found) == set(game.decision.candidates) and set(found.values()) == expected
    assert all(ref.copy == 2 for ref, aim in found.items() if aim == "wasted")
