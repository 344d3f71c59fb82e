"""Seeded random games keep every invariant, and the checks themselves can fail."""

import pytest

from battlespirits import Game, View
from battlespirits.engine import sampling
from tests.engine import invariants
from tests.engine.invariants import play_checked
from tests.engine.random_play import ROUND, STARTERS, fixture


def test_a_round_has_all_49_pairings_in_both_rule_sets():
    assert len({game for game in ROUND if game[0] in STARTERS}) == 98


@pytest.mark.parametrize("number", range(len(ROUND)), ids=["-".join(game) for game in ROUND])
def test_a_random_game_keeps_the_invariants(number):
    play_checked(fixture(number), share=0.055)


@pytest.mark.parametrize("number", [100, 113])
def test_a_game_audited_at_every_decision(number):
    decisions, audits = play_checked(fixture(number), share=1)
    assert audits == decisions > 20


# Each of these plants one fault in the engine, which the checks must find.


def _spoil_after_a_move(spoil):
    def plant(patch):
        apply = invariants.Audit.apply

        def spoilt(audit, game, move, history):
            events = apply(audit, game, move, history)
            if len(history) == 9:
                spoil(game._changing().sides[1])
            return events

        patch.setattr(invariants.Audit, "apply", spoilt)

    return plant


def _charge_for_refusals(patch):
    apply = Game.apply

    def spoilt(game, action):
        try:
            return apply(game, action)
        except ValueError:
            game._changing().sides[1].burst_set ^= True
            raise

    patch.setattr(Game, "apply", spoilt)


FAULTS = {
    "cards are not conserved": _spoil_after_a_move(lambda side: setattr(side, "deck", side.deck[1:])),
    "not through the void": _spoil_after_a_move(lambda side: setattr(side, "life", side.life + 1)),
    "soul core lies": _spoil_after_a_move(lambda side: setattr(side, "soul", 999)),
    "shows a secret": lambda patch: patch.setattr("battlespirits.game.hide", lambda whole, viewer: whole),
    "view depends on a secret": lambda patch: patch.setattr(
        View, "could_act", lambda view: view._state.sides[1].deck[0].cost
    ),
    "sample depends on a secret": lambda patch: patch.setattr(sampling, "_deal", lambda *_: None),
    "refused move changed": _charge_for_refusals,
    "does not end": lambda patch: patch.setattr(invariants, "MOST_DECISIONS", 5),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_the_checks_find_a_planted_fault(complaint, monkeypatch):
    FAULTS[complaint](monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        play_checked(fixture(1), share=1)
