"""A new card cannot land without its scenarios."""

from importlib import import_module
from pathlib import Path

import pytest

from battlespirits.cards.catalogue import catalogue


@pytest.mark.parametrize("kind", ["works", "stays_out"])
def test_every_effect_of_every_card_has_a_scenario(kind):
    modules = [import_module(f"tests.decks.{path.stem}") for path in Path(__file__).parent.glob("test_*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    claimed = {claim[1:] for test in tests for claim in getattr(test, "claims", ()) if claim[0] == kind}
    effects = {(card.id, n + 1) for card in catalogue().cards.values() for n in range(len(card.effects))}
    assert sorted(effects - claimed) == [], f"these effects have no @{kind} scenario"
    assert sorted(claimed - effects) == [], "these claims name no effect"
