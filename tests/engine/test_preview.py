"""A preview tells what a move would do, so that no screen repeats a rule."""

import random

import pytest

from battlespirits import IllegalAction
from tests.engine.random_play import RandomPlayer, field_names, fixture
from tests.scenario import Scenario, Side, notation

OWN_EVENTS = ("summoned", "placed", "used", "cores_moved", "awakened")


def preview(game, move):
    return game.game.view(game.game.decision.player).preview(notation(move))


def losses(shown):
    return [(str(card), before, after) for card, before, after in shown.losses]


def test_a_summon_shows_its_cost_cores_level_and_reserve_and_changes_nothing():
    game = Scenario(Side("Duck", "Dugong", reserve=7, hand=["Brontech"]))
    before, shown = game.position, preview(game, "play Brontech")
    assert (shown.legal, shown.base_cost, shown.cost, shown.level, shown.bp) == (True, 5, 3, 1, 5000)
    assert (str(shown.pay), str(shown.place), shown.losses) == ("reserve=3", "reserve=1", ())
    assert (shown.reserve_before, shown.reserve_after, game.position) == (7, 3, before)
    higher = preview(game, "play Brontech with reserve=3")
    assert (higher.level, higher.bp, higher.reserve_after) == (2, 8000, 1)


def test_a_summon_shows_the_bp_and_the_cost_that_effects_give():
    shown = preview(Scenario(Side("Colosseum", hand=["Rudra", "Fort Golem"])), "play Rudra")
    assert shown.bp == 4000
    shown = preview(Scenario(Side("Colosseum", hand=["Fort Golem"])), "play Fort Golem")
    assert (shown.base_cost, shown.cost) == (4, 3)


@pytest.mark.parametrize(
    "move", ["play Landmine pay Demo Bones=1, Segro=2", "move Demo Bones=1, Segro=2 to reserve"]
)
def test_lost_levels_and_spirits_are_named(move):
    shown = preview(Scenario(Side("Demo Bones", "Segro 3", "Grail 1", hand=["Landmine"])), move)
    assert losses(shown) == [("p1:ST02-005", 1, 0), ("p1:ST02-003", 2, 1)]


def test_awaken_shows_the_level_gained_and_the_spirit_lost():
    game = Scenario(Side("Moonbow", "Raineedle 3")).play("end; attack Moonbow", until="p1 flash")
    shown = preview(game, "awaken Moonbow with Raineedle=3")
    assert (shown.level, shown.bp, losses(shown)) == (2, 6000, [("p1:ST01-004", 3, 0)])


def test_a_bursts_paid_effect_shows_its_cost():
    game = Scenario(Side("Raineedle"), Side("Norn", burst="Dream Bomb"))
    shown = preview(game.play("end; attack Raineedle; burst", until="burst_cost"), "yes")
    assert (shown.base_cost, shown.cost, shown.reserve_before - shown.reserve_after) == (5, 4, 4)


def test_a_you_may_shows_the_level_that_it_costs():
    game = Scenario(Side("Parasaur 3 soul")).play("end; attack Parasaur", until="may")
    assert losses(preview(game, "yes")) == [("p1:ST01-007", 2, 1)]


def test_an_attack_shows_the_bp_while_attacking():
    assert preview(Scenario(Side("Trooper")).play("end"), "attack Trooper").bp == 3000


def test_an_attack_shows_what_its_cost_loses():
    game = Scenario(Side("Raineedle", "Demo Bones", "Skull Fly 2"), Side(burst="Bloody Rain"))
    game.play("end; attack Raineedle; burst; no")
    assert losses(preview(game, "attack Demo Bones")) == [("p1:ST02-005", 1, 0)]
    shown = preview(game, "attack Skull Fly")
    assert (shown.level, shown.bp, losses(shown)) == (1, 2000, [("p1:ST02-009", 2, 1)])


@pytest.mark.parametrize(
    ("blocker", "outcome", "cursed"),
    [("Raineedle", "loses", False), ("Antman", "both", False), ("Brontech", "wins", True)],
)
def test_a_block_shows_its_result_as_things_stand(blocker, outcome, cursed):
    game = Scenario(Side("Okapandle"), Side(blocker)).play("end; attack Okapandle", until="block")
    shown = preview(game, f"block {blocker}")
    assert (shown.opposing_bp, shown.outcome, shown.cursed) == (3000, outcome, cursed)
    assert preview(game, "take").life_after == 4


@pytest.mark.parametrize("move", ["play Mithril Golem", "play Raineedle", "attack Segro", "dance", ""])
def test_a_refusal_is_shown_with_the_reason_that_apply_gives(move):
    game = Scenario(Side("Segro", reserve=1, hand=["Mithril Golem"]))
    with pytest.raises(IllegalAction) as raised:
        game.game.apply(notation(move))
    shown = preview(game, move)
    assert (shown.legal, shown.reason) == (False, str(raised.value))


def test_a_card_that_is_too_expensive_still_shows_its_cost():
    shown = preview(Scenario(Side("Rammer", reserve=1, hand=["Mithril Golem"])), "play Mithril Golem")
    assert (shown.legal, shown.base_cost, shown.cost) == (False, 6, 5)


@pytest.mark.parametrize("number", random.Random(1).sample(range(1000), 12))
def test_in_random_games_a_play_or_a_core_move_does_what_its_preview_said(number):
    game, player, compared = fixture(number).start(), RandomPlayer(number), 0
    while game.decision:
        who, move = game.decision.player, player.choose(game)
        view, events = game.view(who), game.apply(move)
        if str(move).split()[0] not in ("play", "move", "awaken"):
            continue
        shown, compared = view.preview(move), compared + 1
        if game.decision and not any(event.kind in OWN_EVENTS for event in events):
            continue  # an additional cost is being asked for
        own = next(event for event in events if event.kind in OWN_EVENTS)
        assert (own.level, own.bp) == (shown.level or 0, shown.bp or 0)
        assert shown.cost in (None, own.amount)
        if all(event.kind not in ("triggered", "used", "replaced") for event in events) and (
            game.decision.kind != "may"
        ):
            levels = {name: entry["level"] for name, entry in field_names(view.to_dict(), who).items()}
            levels |= {str(card): after for card, _, after in shown.losses}
            levels[str(getattr(move, "to", None) or getattr(move, "spirit", "new"))] = shown.level
            field = game.view(who).to_dict()[f"p{who}"]["field"]
            assert [entry["level"] for entry in field] == [level for level in levels.values() if level]
    assert compared


@pytest.mark.parametrize(
    ("move", "opposing", "futile"),
    [
        ("play Dream Bomb", (), True),
        ("play Dream Bomb", ("Greygarmr",), True),  # Armor
        ("play Dream Bomb", ("Raineedle",), False),
        ("play Flood Stream", ("Mithril Golem",), True),  # over the cost limit
        ("play Core Drain effect 1", ("Raineedle",), True),  # it is not exhausted
        ("play Core Drain effect 2", ("Raineedle",), False),
        ("play Protection Aura", ("Raineedle",), True),  # not the opponent's turn
        ("play Charged Draw effect 1", (), False),
    ],
)
def test_magic_with_nothing_to_work_on_is_legal_but_futile(move, opposing, futile):
    hand = ["Dream Bomb", "Flood Stream", "Core Drain", "Protection Aura", "Charged Draw"]
    shown = preview(Scenario(Side("Duck", reserve=7, hand=hand), Side(*opposing)), move)
    assert (shown.legal, shown.futile) == (True, futile)
