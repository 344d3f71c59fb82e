"""The default payment, and that any other legal one is accepted."""

import random
from itertools import product

import pytest

from battlespirits import IllegalAction
from battlespirits.engine.cores import losses
from tests.engine.random_play import CARDS, state_of
from tests.scenario import Scenario, Side, notation


def default(side, move="play Quicksand"):
    """A red card among purple ones, so it costs 3 and takes 1 more to hold it."""
    action = Scenario(side).game.exact(notation(move))
    return str(action), [(str(card), before, after) for card, before, after in action.losses]


def with_quicksand(*field, **areas):
    return Side(*field, hand=["Quicksand"], **areas)


def test_ordinary_reserve_cores_come_first():
    side = with_quicksand("Segro 2", reserve=5)
    assert default(side) == ("play ST01-005 pay reserve=3 with reserve=1", [])


def test_then_field_cores_that_cost_no_level():
    action = Scenario(with_quicksand("Segro 4", "Grail 1", reserve=3)).game.exact("play ST01-005")
    assert not (action.losses or action.pay.soul or action.place.soul)
    assert action.pay.reserve + action.place.reserve == 2


def test_then_the_soul_core_which_is_placed_rather_than_paid():
    side = with_quicksand("Segro 3", reserve=4)
    assert default(side) == ("play ST01-005 pay reserve=3 with soul", [])


def test_the_soul_core_is_paid_where_nothing_is_placed():
    assert default(Side("Segro 3", reserve=3, hand=["Altar"]), "play Altar")[0].endswith("pay reserve=2 soul")


def test_a_spirit_gives_up_a_spare_ordinary_core_and_keeps_the_soul_core():
    game = Scenario(with_quicksand("Segro 2 soul", reserve=3)).play("play Quicksand")
    assert (game["Segro"].cores, game["Segro"].soul) == (1, True)


def test_then_cores_that_cost_a_level_and_the_action_names_it():
    assert default(with_quicksand("Demo Bones", "Segro 3", reserve=3))[1] == [("p1:ST02-003", 2, 1)]


def test_last_a_spirits_last_core_and_the_action_names_it():
    assert default(with_quicksand("Demo Bones", "Grail 1", reserve=2))[1] == [("p1:ST02-005", 1, 0)]


def test_a_nexus_loses_its_level_before_a_spirit_its_last_core():
    assert default(with_quicksand("Demo Bones", "Grail 3", reserve=1))[1] == [("p1:ST02-012", 2, 1)]


def test_a_part_left_out_gets_the_default_from_what_the_other_leaves():
    side = with_quicksand("Segro 2", reserve=4)
    assert default(side, "play Quicksand pay reserve=3")[0].endswith("with p1:ST02-003=1")
    assert default(side, "play Quicksand with reserve=1")[0].startswith(
        "play ST01-005 pay reserve=2 p1:ST02-003=1"
    )
    assert default(side, "play Quicksand with Segro=1 soul")[0].startswith("play ST01-005 pay reserve=3 with")


def test_an_option_names_a_spirit_that_it_would_leave_at_0_bp():
    game = Scenario(
        Side("Raineedle", "Sword Angel 3", reserve=1, hand=["Landmine"]), Side(hand=["Drowsy Fumes"])
    )
    game.play("end; attack Raineedle; play Drowsy Fumes; choose Sword Angel", until="p1 flash")
    option = game.game.decision.options[0]
    game.game.apply(option)
    assert "Sword Angel" in game.p1.trash
    assert [(str(card), after) for card, _, after in option.losses] == [("p1:ST04-006", 0)]


@pytest.mark.parametrize("seed", range(5))
def test_on_any_board_the_default_takes_from_a_source_only_when_the_better_ones_are_used_up(seed):
    rng = random.Random(seed)
    purple = [card for card in CARDS.values() if card.colors == ("purple",) and card.levels]
    for _ in range(60):
        field = [(card, rng.randint(card.min_cores, 5)) for card in rng.sample(purple, rng.randint(0, 3))]
        reserve, played = rng.randint(1, 4), rng.choice(["ST01-004", "ST01-005", "ST03-007", "ST06-007"])
        game = Scenario(
            Side(*(f"{card.id} {cores}" for card, cores in field), reserve=reserve, hand=[played])
        )
        needed = CARDS[played].cost + 1
        spare = sum(cores - max(n for n, _ in card.levels if n <= cores) for card, cores in field)
        lives, total = sum(card.min_cores for card, _ in field), reserve + sum(cores for _, cores in field)

        option = game.game.decision.options[0]
        assert str(option).startswith("play") == (needed <= total)
        if needed <= total:
            assert option.pay.reserve + option.place.reserve == min(needed, reserve - 1)
            assert (option.place.soul, option.pay.soul) == (needed >= reserve + spare, False)
            assert bool(option.losses) == (needed > reserve + spare)
            assert sum(loss.after == 0 for loss in option.losses) == max(0, needed - (total - lives))
            assert option.losses == losses(
                state_of(game.game), 1, option.pay, option.place
            )  # as a copy finds


@pytest.mark.parametrize("soul", ["reserve", "Segro", "spent"])
def test_of_all_ways_to_name_cores_just_the_legal_ones_are_accepted_and_do_what_they_say(soul):
    ordinary = {"reserve": 2, "Segro": 1, "Grail": 1}
    held = {place: count + (place == soul) for place, count in ordinary.items()}
    segro = f"Segro {held['Segro']}" + " soul" * (soul == "Segro")
    side = Side(
        segro, "Grail 1", reserve=held["reserve"], hand=["Trooper"], soul=soul.replace("Segro", "reserve")
    )
    start, accepted = Scenario(side), 0
    bundles = list(product(range(3), range(2), range(2), range(2)))
    for pay, place in product(bundles, bundles):
        taken = [paid + placed for paid, placed in zip(pay, place, strict=True)]
        enough = all(map(int.__le__, taken, [*ordinary.values(), soul != "spent"]))
        words = [
            "reserve={} ST02-003={} ST02-012={}".format(*part) + " soul" * part[3] for part in (pay, place)
        ]
        move, game = "play ST01-009 pay {} with {}".format(*words), start.game.copy()
        if not (enough and sum(pay) == 2 and sum(place) >= 1):
            with pytest.raises(IllegalAction):
                game.apply(move)
            continue
        game.apply(move)
        accepted += 1
        own = game.view(1).to_dict()["p1"]
        cores = {entry["card"]: entry["cores"] for entry in own["field"]}
        left = {p: held[p] - n - (taken[3] and p == soul) for p, n in zip(held, taken, strict=False)}
        assert (own["reserve"], cores.get("ST02-003", 0), cores["ST02-012"]) == tuple(left.values())
        assert (cores["ST01-009"], own["spent"]) == (sum(place), start.p1.spent + 2)
        assert own["soul"] == ("spent" if pay[3] else "p1:ST01-009" if place[3] else start.p1.soul)
    assert accepted >= 11
