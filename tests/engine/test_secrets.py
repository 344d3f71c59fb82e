"""Hidden cards reach nobody through views, events, prompts, refusals or samples."""

import random
from collections import Counter

import pytest

from battlespirits import Game, load_deck
from tests.engine.invariants import cards_of, sight, snapshot
from tests.engine.random_play import CARDS, STARTERS, mixed_deck
from tests.scenario import Scenario, Side, card

BURSTS = [number for number, found in CARDS.items() if found.burst]


def told(game, viewer):
    """All that has reached `viewer`, or that they can work out by asking."""
    view = game.game.view(viewer)
    refusals = [view.preview(move).reason for move in ("burst", "play Leafwolf", "set Blitz", "choose Blitz")]
    return sight(view), [e.seen_by(viewer) for e in game.events], refusals, snapshot(view.sample(1))


def assert_alike(games, moves, viewers=(1, "table")):
    """Make one move in each game at a time. A tuple gives each game its own."""
    for move in [*moves, None]:
        for viewer in viewers:
            first, *others = [told(game, viewer) for game in games]
            assert all(other == first for other in others), f"before {move!r}"
        for index, game in enumerate(games) if move else ():
            game.events += game.game.apply(move if isinstance(move, str) else move[index])


def test_a_battle_goes_alike_whatever_the_defender_holds():
    hands = [["Leafwolf", "Dream Bomb"], ["Boar", "Altar"], ["Blitz", "Blitz"]]
    games = [Scenario(Side("Raineedle"), Side("Antman", hand=hand, top=hand)) for hand in hands]
    assert_alike(
        games, ["end", "attack Raineedle", "pass", "pass", "block Antman Soldier", "pass", "pass", "end"]
    )


def test_every_set_burst_is_asked_about_at_the_same_moments():
    games = [Scenario(Side(hand=["Andromeda"]), Side("Raineedle", burst=burst)) for burst in BURSTS]
    assert_alike(
        games, ["play ST01-001", "pass", "end", "attack ST01-001", "pass", "pass", "take", "pass", "end"]
    )


def test_setting_a_burst_tells_nothing_of_which():
    games = [Scenario(Side(), Side(hand=["Blitz", "Fire Wall"]), active=2) for _ in range(2)]
    assert_alike(games, [("set Blitz", "set Fire Wall"), "end", "end"])


def test_declining_to_summon_from_the_hand_looks_like_having_nothing():
    games = [Scenario(Side(), Side(hand=["Tower", other]), active=2) for other in ("Axe Angel", "Boar")]
    assert_alike(games, ["play Spiral Tower", "no"])


def test_viewed_cards_and_their_order_stay_private():
    decks = [["Blitz", "Raineedle", "Raineedle", "Boar"], ["Altar", "Landmine", "Blitz", "Boar"]]
    games = [Scenario(Side(), Side(hand=["Grimoire"], deck=deck), active=2) for deck in decks]
    orders = ("choose Raineedle Blazing Boar Raineedle", "choose Landmine Star Altar Blazing Boar")
    assert_alike(games, ["play Grimoire Fairy", "choose Blitz", orders, "end", "end"])


def test_arranging_two_alike_looks_like_arranging_two_that_differ():
    games = [
        Scenario(Side(), Side(hand=["Mechatrice"], top=["Blitz", top]), active=2)
        for top in ("Blitz", "Landmine")
    ]
    assert_alike(games, ["play Mechatrice", "choose none", ("choose Blitz Blitz", "choose Landmine Blitz")])


def test_a_player_learns_nothing_of_their_own_deck():
    games = [Scenario(Side("Raineedle", hand=["Boar"], top=[top] * 3)) for top in ("Blitz", "Leafwolf")]
    assert_alike(games, ["play Blazing Boar", "end", "end"], viewers=(1, 2, "table"))


def test_the_opponents_own_list_is_not_known_unless_it_is_a_starter():
    games = [
        Game.new(STARTERS["ST01"], mixed_deck(random.Random(seed)), seed=1, first=1) for seed in range(40)
    ]
    alike = [game for game in games if len(game.view(1).to_dict()["p2"]["deck"]) == 50]
    assert len(alike) > 1
    assert all(snapshot(game.view(1).sample(1)) == snapshot(alike[0].view(1).sample(1)) for game in alike)


def samples(game, viewer, seat, count=30):
    return [game.view(viewer).sample(seed).view("all").to_dict()[seat] for seed in range(count)]


def test_a_sample_deals_any_unseen_card_of_a_starter_about_as_often_as_it_has_copies():
    game = Game.new(load_deck("ST01"), load_deck("ST05"), seed=1, first=1)
    dealt = samples(game, 1, "p2", 400)
    assert all(cards_of(side) == load_deck("ST05").cards for side in dealt)
    held = Counter(number for side in dealt for number in side["hand"])
    for number, copies in load_deck("ST05").cards.items():
        assert held[number] == pytest.approx(400 * 4 * copies / 50, rel=0.35)


def test_a_sample_deals_the_viewers_own_deck_afresh():
    game = Game.new(load_deck("ST01"), load_deck("ST05"), seed=1, first=1)
    assert len({tuple(side["deck"]) for side in samples(game, 1, "p1")}) == 30


def test_a_sample_keeps_a_card_that_was_seen_going_to_the_hand():
    game = Scenario(Side(hand=["Dream Bomb"]), Side("Elk", hand=["Boar", "Blitz"])).play("play Dream Bomb")
    assert all(card("Elk").id in side["hand"] for side in samples(game.game, 1, "p2"))


def test_a_sample_forgets_a_seen_card_once_a_copy_of_it_is_played():
    game = Scenario(Side(hand=["Dream Bomb"]), Side("Elk", hand=["Elk"])).play(
        "play Dream Bomb; end; end; play Elk"
    )
    assert not all(card("Elk").id in side["hand"] for side in samples(game.game, 1, "p2"))


def test_a_sample_keeps_viewed_cards_in_place_for_their_viewer_alone():
    game = Scenario(Side(hand=["Mechatrice"], top=["Blitz", "Landmine"])).play(
        "play Mechatrice; choose Blitz"
    )
    ends = [{(side["deck"][0], side["deck"][-1]) for side in samples(game.game, who, "p1")} for who in (1, 2)]
    assert ends[0] == {("ST01-015", "ST06-015")} and len(ends[1]) > 10


def test_a_sample_keeps_revealed_cards_in_place_for_everyone():
    game = Scenario(Side("Andrometeos lv2", top=["Blitz"] * 3)).play("end; attack Andrometeos")
    for who in (1, 2, "table"):
        assert {tuple(side["deck"][-3:]) for side in samples(game.game, who, "p1")} == {("ST06-015",) * 3}


def test_dealing_a_set_burst_leaves_the_other_bursts_evenly_spread():
    game = Game.new(load_deck("ST01"), load_deck("ST05"), seed=2, first=1)
    game.apply("keep")
    game.apply("keep")
    game.apply(next(option for option in game.decision.options if str(option).startswith("set")))
    bottoms = [side["deck"][-1] for side in samples(game, 2, "p1", 400)]
    assert sum(number in BURSTS for number in bottoms) == pytest.approx(400 * 6 / 49, rel=0.4)
