"""What the tests of rulings share. A ruling's id is its card or keyword and the number of its question."""

import pytest

from tests.scenario import names

ruling = pytest.mark.ruling

# Spirits with Armor, and their BP at level 1.
PROOF_RED_PURPLE_WHITE = "BSS01-067"  # 6000
PROOF_PURPLE_GREEN_YELLOW = "BSS02-045"  # 4000


def case(ruling_id, *values):
    """One ruling among like ones."""
    return pytest.param(*values, id=ruling_id, marks=ruling(ruling_id))


def candidates(game):
    """The names of what the open decision chooses from."""
    return names(*(getattr(each, "card", each) for each in game.game.decision.candidates))


def triggered(game):
    """The names of the cards whose triggered effects have resolved, in order."""
    return names(*(event.cards[0] for event in game.events if event.kind == "triggered"))
