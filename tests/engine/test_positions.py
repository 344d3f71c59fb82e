"""Positions: what is read, what is refused, and what `to_dict` writes."""

import copy
import json
import random

import pytest
import yaml

from battlespirits import Game, PositionError
from tests.engine.random_play import RandomPlayer, fixture
from tests.scenario import Scenario, Side

EXAMPLE = yaml.safe_load("""
turn: 5
active: 1
step: main
p1:
  life: 5
  reserve: 3
  spent: 0
  soul: p1:ST01-009
  hand: [ST01-015]
  deck: [ST01-004, ST01-005]
  trash: []
  burst: null
  field:
    - {card: ST01-009, cores: 2, exhausted: false}
p2: {life: 2, reserve: 4, soul: reserve, deck: [ST02-005]}
""")
MISSING = object()


def changed(path, value, position=EXAMPLE):
    """The position with one key, such as "p1.field.0.cores", set or removed."""
    position = place = copy.deepcopy(position)
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        place = place[key]
    if value is MISSING:
        del place[last]
    else:
        place[last] = value
    return position


def written(position, who="all"):
    return Game.from_position(position).view(who).to_dict()


def test_a_position_starts_in_the_active_players_main_step_with_nothing_drawn_or_gained():
    game = Game.from_position(changed("active", 2))
    assert (game.decision.player, game.decision.kind) == (2, "main")
    assert (game.view(2).to_dict()["p2"]["hand"], game.view(2).to_dict()["p2"]["reserve"]) == ([], 4)


def test_to_dict_writes_every_key_with_its_default_and_adds_level_and_bp():
    trooper = {
        "card": "ST01-009",
        "cores": 2,
        "exhausted": False,
        "skip_refresh": False,
        "level": 2,
        "bp": 3000,
    }
    defaults = {"spent": 0, "hand": [], "trash": [], "burst": None, "burst_set": False, "field": []}
    sides = {"p1": defaults | EXAMPLE["p1"] | {"field": [trooper]}, "p2": defaults | EXAMPLE["p2"]}
    assert written(EXAMPLE) == EXAMPLE | sides


def test_the_mapping_is_neither_changed_nor_kept():
    position = copy.deepcopy(EXAMPLE)
    game = Game.from_position(position)
    game.apply("set Landmine")
    assert position == EXAMPLE
    position["p1"]["deck"].clear()
    assert len(game.view(1).to_dict()["p1"]["deck"]) == 2


def test_level_and_bp_are_ignored_as_input():
    assert written(changed("p1.field.0.bp", 99, changed("p1.field.0.level", 7))) == written(EXAMPLE)


def test_cards_may_be_given_by_name_in_any_letter_case():
    position = changed("p1.soul", "P1:dragron trooper", changed("p1.hand", ["LANDMINE"]))
    assert written(position) == written(EXAMPLE)


def test_deck_building_limits_do_not_apply():
    assert len(written(changed("p1.hand", ["ST01-001"] * 70))["p1"]["hand"]) == 70


def test_the_soul_core_may_lie_on_a_second_copy():
    position = changed("p1.soul", "p1:ST01-009/2", changed("p1.field", EXAMPLE["p1"]["field"] * 2))
    assert written(position)["p1"]["soul"] == "p1:ST01-009/2"


def test_burst_set_uses_up_this_turns_setting():
    Scenario(Side(hand=["Landmine"], burst_set=True)).refuses("set Landmine", "burst_already_set")


def test_skip_refresh_holds_for_one_refresh_step():
    game = Scenario(Side(), Side("Raineedle exhausted skip_refresh"))
    assert game.play("end; end")["Raineedle"].exhausted
    assert not game.play("end; end; end; end")["Raineedle"].exhausted


def test_turn_1_has_no_attack_step():
    assert Scenario(turn=1).play("end").asked == "p2 main"


REFUSED = [
    ("turn", MISSING, "missing"),
    ("turn", 0, "at least 1"),
    ("active", 3, "at most 2"),
    ("active", True, "whole number"),
    ("step", "attack", "main step"),
    ("p2", MISSING, "missing"),
    ("p2", [], "keys with values"),
    ("p3", {}, "unknown key"),
    ("p1.lives", 3, "unknown key"),
    ("p1.life", 0, "already lost"),
    ("p1.life", "five", "whole number"),
    ("p1.reserve", -1, "at least 0"),
    ("p1.reserve", 2.5, "whole number"),
    ("p1.reserve", 10**30, "at most"),
    ("p1.soul", MISSING, "missing"),
    ("p1.soul", "life", "life"),
    ("p1.soul", "spent", "no cores"),
    ("p1.soul", "p2:ST01-009", "this player's field"),
    ("p1.soul", "p1:ST01-009/2", "this player's field"),
    ("p1.soul", "p1:ST01-004", "this player's field"),
    ("p1.hand", ["?"], "hidden"),
    ("p1.deck", ["ST01-004", "?"], "hidden"),
    ("p1.burst", "?", "hidden"),
    ("p1.hand", "ST01-015", "list"),
    ("p1.hand", [15], "card number"),
    ("p1.trash", ["ST01-099"], "ST01-099"),
    ("p1.burst", "ST01-014", "no burst"),
    ("p1.burst_set", "yes", "true or false"),
    ("p1.field", ["ST01-009"], "keys with values"),
    ("p1.field.0.cores", 0, "level 1"),
    ("p1.field.0.card", "ST01-015", "magic"),
    ("p1.field.0.tapped", True, "unknown key"),
]


@pytest.mark.parametrize(
    ("path", "value", "cause"), REFUSED, ids=lambda value: str(value).split(" object")[0]
)
def test_an_unreadable_or_impossible_position_is_refused_with_the_place_and_the_cause(path, value, cause):
    with pytest.raises(PositionError, match=cause) as raised:
        Game.from_position(changed(path, value))
    place = ".".join(path.split(".")[:2])
    assert place in str(raised.value) and place in raised.value.word("zh") != str(raised.value)


@pytest.mark.parametrize(
    "position",
    [changed("p2.reserve", 0), changed("p1.soul", "ST01-013", changed("p1.field", [{"card": "ST01-013"}]))],
    ids=["reserve", "nexus"],
)
def test_the_soul_core_cannot_lie_where_there_is_no_core(position):
    with pytest.raises(PositionError, match="no cores"):
        Game.from_position(position)


def test_all_problems_are_given_at_once():
    with pytest.raises(PositionError) as raised:
        Game.from_position(changed("p2.life", 0, changed("p1.hand", ["Nobody"])))
    assert len(str(raised.value).splitlines()) == 2


@pytest.mark.parametrize("who", [1, 2, "table"])
def test_a_view_with_hidden_cards_is_refused(who):
    with pytest.raises(PositionError, match="hidden"):
        Game.from_position(written(EXAMPLE, who))


@pytest.mark.parametrize(
    ("script", "until", "key"),
    [
        ("end; attack Raineedle", "flash", "battle"),
        ("play Landmine", "targets", "pending"),
        ("play Landmine; choose Boar", None, "effects"),
        ("concede", None, "result"),
    ],
)
def test_a_game_in_mid_battle_or_mid_effect_is_written_as_such_and_refused(script, until, key):
    position = Scenario(Side("Raineedle", "Boar", hand=["Landmine"])).play(script, until=until).position
    assert position[key]
    with pytest.raises(PositionError, match="idle main step"):
        Game.from_position(position)


def test_to_dict_names_the_battling_spirits_and_the_running_effects():
    game = Scenario(Side("Raineedle", "Raineedle", hand=["Landmine"]), Side("Boar"))
    game.play("play Landmine; choose Raineedle/2; end; attack Raineedle/2; block Boar", until="flash")
    position = game.game.view("table").to_dict()
    assert (position["battle"]["attacker"], position["battle"]["blocker"]) == ("p1:ST01-004/2", "p2:ST01-008")
    assert [(e["source"], e["target"], e["amount"]) for e in position["effects"]] == [
        ("ST01-015", "p1:ST01-004/2", 2000)
    ]


@pytest.mark.parametrize("number", range(3, 160, 10))
def test_an_idle_main_step_of_a_real_game_reads_back_and_plays_on_the_same(number):
    game, player, again = fixture(number).start(), RandomPlayer(number), None
    while game.decision:
        if game.decision.kind == "main" and game.view("table").moves % 4 == 0:
            position = json.loads(json.dumps(game.view("all").to_dict()))
            if "effects" not in position:
                again = Game.from_position(position, rules=fixture(number).rules)
                assert again.view("all").to_dict() == position
        assert again is None or again.decision == game.decision
        move = player.choose(game)
        events = game.apply(move)
        assert again is None or again.apply(move) == events
    assert again.result == game.result


def test_any_data_is_a_position_or_gets_a_clear_refusal():
    rng = random.Random(1)
    values = [
        None,
        True,
        0,
        -1,
        2,
        1e9,
        float("nan"),
        "",
        "?",
        "{x}",
        "\x1b[2J",
        "p1:",
        "/",
        b"x",
        "ST01-013",
    ]
    values += [[value] for value in values] + [{value: value} for value in values] + [[], {}, (), object()]
    paths = [path for path, _, _ in REFUSED] + ["battle", "p1.field.0", "p1.field.0.exhausted"]
    for position in [*values, *(changed(rng.choice(paths), rng.choice(values)) for _ in range(1200))]:
        try:
            assert Game.from_position(position).decision.options
        except PositionError as error:
            assert all(line.isprintable() for lang in ("en", "zh") for line in error.word(lang).split("\n"))
