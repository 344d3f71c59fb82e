"""docs/rules.md, section 13: the keywords of the later sets."""

import pytest

from tests.scenario import FILLER, Scenario, Side, names

pytestmark = pytest.mark.usefixtures("make")
SMALL, MEDIUM, LARGE = (f"{size} Supsprite Token" for size in ("Small", "Medium", "Large"))
SUSHI = "BSS06-107"


@pytest.mark.parametrize(("amounts", "milled"), [((1, 3), 4), ((0, 0), 1)])
def test_13_a_keyword_held_twice_works_once_with_its_highest_number(make, amounts, milled):
    make("Hero", *(f"{{keyword: crush, amount: {amount}}}" for amount in amounts))
    assert len(Scenario(Side("Hero")).play("end; attack Hero; no flash; take").p2.trash) == milled


def test_13_agile_takes_a_cheaper_spirit_back_and_then_may_be_summoned_at_its_price():
    game = Scenario(Side("Bee", hand=["Kingaroo"])).play("end; attack Bee; no flash; take", until="p1 hand")
    game.play("use Kingaroo; play Kingaroo")
    assert (game.p1.hand, game.p1.field, game.p1.spent) == (["Bee"], names("Kingaroo"), 3)


def test_13_agile_need_not_be_summoned_once_the_spirit_is_back():
    game = Scenario(Side("Bee", hand=["Kingaroo"])).play("end; attack Bee; no flash; take; use Kingaroo; no")
    assert (game.p1.hand, game.p1.field) == (names("Kingaroo", "Bee"), [])


@pytest.mark.parametrize(
    "battle", ["attack Cow; no flash; take", "attack Bee; no flash; block Yak; no flash"]
)
def test_13_agile_is_not_offered_for_an_equal_cost_or_a_dead_spirit(battle):
    game = Scenario(Side("Bee", "Cow", hand=["Kingaroo"]), Side("Yak")).play(f"end; {battle}")
    assert game.p1.hand == names("Kingaroo")


@pytest.mark.parametrize(("cost", "will_do"), [(3, False), (4, True)])
def test_13_ascend_needs_a_spirit_of_at_least_its_cost(make, cost, will_do):
    make("Hero", cost=cost)
    assert Scenario(Side("Hero", hand=["Taranduus"]), Side("Yak")).allows("play Taranduus") == will_do


def test_13_ascend_sends_the_cores_to_the_reserve_and_the_spirit_self_destructs(make):
    make("Hero", "{when: destroyed, do: {draw: 1}}", cost=4)
    game = Scenario(Side("Hero 3", hand=["Taranduus"])).play("play Taranduus")
    assert (game.p1.trash, game.p1.hand, game.p1.reserve) == (["Hero"], [], 10 - 6 + 3 - 1)


def test_13_ascend_is_a_cost_of_a_free_summon_too(make):
    make.spell("{play: {in: trash, type: spirit}, free: true}")
    assert Scenario(Side("Cow", hand=["Zap"], trash=["Taranduus"])).play("play Zap").p1.field == ["Cow"]
    game = Scenario(Side("Yak", hand=["Zap"], trash=["Taranduus"])).play("play Zap; play Taranduus")
    assert game.p1.field == ["Taranduus"]


@pytest.mark.parametrize("count", [1, 2])
def test_13_amaterasu_ascends_from_two_of_a_family(count):
    game = Scenario(Side("Yak", *["Raptor Aether"] * count, reserve=12, hand=["BSS06-001"]))
    assert game.allows("play BSS06-001") == (count == 2)


@pytest.mark.parametrize(
    ("attacker", "blocker", "blocks"),
    [
        ("Raptor Aether lv3", "Yak", False),
        ("Raptor Aether lv3", "Cheshire Soul", True),
        ("Raptor Aether lv2", "Yak", True),
        ("Cheshire Soul", "Yak", True),  # its heading is the opponent's turn
    ],
)
def test_13_astral(attacker, blocker, blocks):
    game = Scenario(Side(attacker), Side(blocker))
    game.play(f"end; attack {attacker.split(' lv')[0]}; no flash", until="block")
    assert game.allows(f"block {blocker}") == blocks


@pytest.mark.parametrize(
    ("kind", "soul", "survives"),
    [("spirit", " soul", True), ("spirit", "", False), ("nexus", " soul", False), ("magic", " soul", False)],
)
def test_13_at_field_stops_only_a_spirits_effect_and_only_with_the_soul_core(make, kind, soul, survives):
    heading = {"spirit": "when: summoned", "nexus": "when: placed", "magic": "timing: main"}[kind]
    make("Hero", f"{{{heading}, do: {{destroy: opposing}}}}", type=kind)
    assert bool(Scenario(Side(hand=["Hero"]), Side(f"CB01-043{soul}")).play("play Hero").p2.field) == survives


@pytest.mark.parametrize(("answer", "life"), [("take", 6), ("block Ant; no flash", 5)])
def test_13_blessed_gains_life_only_when_its_attack_takes_some(answer, life):
    game = Scenario(Side("Hippocampo"), Side("Ant")).play(f"end; attack Hippocampo; no flash; {answer}")
    assert (game.p1.life, game.p1.reserve) == (life, 10)


@pytest.mark.parametrize(("answer", "field", "life"), [("yes", 1, 4), ("no", 0, 5)])
def test_13_bloodcurse_may_trade_a_core_for_a_life_and_stay_refreshed(make, answer, field, life):
    make.spell("{destroy: opposing}")
    game = Scenario(Side(hand=["Zap"]), Side("Meduke lv2 exhausted")).play(f"play Zap; p2 {answer}")
    assert (len(game.p2.field), game.p1.life, game.p1.spent, game.p2.spent) == (field, life, field, field)
    assert not any(entry["exhausted"] for entry in game.position["p2"]["field"])


def test_13_bloodcurse_is_no_help_against_your_own_effect(make):
    make.spell("{destroy: yours}")
    assert Scenario(Side("Meduke lv2", hand=["Zap"])).play("play Zap").p1.field == []


def test_13_feast_grows_a_supsprite_and_begins_again_beside_a_large_one():
    game, fields = Scenario(Side(reserve=20, hand=[SUSHI] * 4)), []
    for _ in range(4):
        fields.append(game.play(f"play {SUSHI} effect 1").p1.field)
    assert fields == [[SMALL], [MEDIUM], [LARGE], [LARGE, SMALL]]


def test_13_repeated_feasts_happen_one_by_one(make):
    make.spell("{activate: feast, times: 2}")
    assert Scenario(Side(hand=["Zap"])).play("play Zap").p1.field == [MEDIUM]


@pytest.mark.parametrize(
    ("others", "choice", "awake"),
    [(["Bee", "Cow", "Yak"], "p2 choose Bee, Yak", 1), (["Bee", "Cow exhausted"], "", 0)],
)
def test_13_gale_has_the_opponent_exhaust_so_many_or_all_there_are(others, choice, awake):
    game = Scenario(Side("Lemurite"), Side("Ant", *others))
    game.play(f"end; attack Lemurite; no flash; block Ant; {choice}; no flash")
    assert sum(not entry["exhausted"] for entry in game.position["p2"]["field"]) == awake


def test_13_gale_does_nothing_unblocked():
    assert (
        not Scenario(Side("Lemurite"), Side("Ant"))
        .play("end; attack Lemurite; no flash; take")["Ant"]
        .exhausted
    )


@pytest.mark.parametrize(
    ("dying", "answer", "field"), [("Ant", "play Cyclowinder", 1), ("Ant", "no", 0), ("Bee", "", 0)]
)
def test_13_immortal_answers_exactly_its_costs_and_is_paid_for(dying, answer, field):
    game = Scenario(Side(dying, trash=["Cyclowinder"]), Side("Yak"))
    game.play(f"end; attack {dying}; no flash; block Yak; no flash; {answer}")
    assert (len(game.p1.field), game.p1.spent) == (field, 6 * field)


def test_13_immortal_sleeps_outside_an_attack_step(make):
    make.spell("{destroy: yours}")
    assert Scenario(Side("Ant", hand=["Zap"], trash=["Cyclowinder"])).play("play Zap").p1.field == []


def test_13_immortal_does_not_answer_a_death_of_its_own_moment(make):
    make("Hero", "{keyword: immortal, costs: 0}")
    game = Scenario(Side("Hero"), Side("Yak")).play("end; attack Hero; no flash; block Yak; no flash")
    assert game.p1.trash == ["Hero"]


def test_13_link_lends_bp_and_symbols_until_the_battle_ends():
    game = Scenario(Side("Yak", "BSS06-047")).play("end; attack Yak; yes", until="block")
    assert (game["Yak"].bp, game["BSS06-047"].exhausted) == (10000, True)
    assert (game.play("take").p2.life, game["Yak"].bp) == (3, 6000)


@pytest.mark.parametrize(
    ("cost", "lender", "links"), [(5, "", True), (4, "", False), (5, " exhausted", False)]
)
def test_13_link_needs_its_cost_and_a_refreshed_lender(make, cost, lender, links):
    make("Hero", cost=cost)
    game = Scenario(Side("Hero", f"BSS06-047{lender}")).play("end; attack Hero", until="choice")
    assert (game.asked == "p1 may") == links


def test_13_a_spirit_takes_one_link():
    game = Scenario(Side("Yak", "BSS06-047", "BSS06-047")).play("end; attack Yak", until="choice")
    game.play("choose p1:BSS06-047 effect 1" * (game.asked == "p1 trigger") + "; yes; no flash; take")
    assert game.p2.life == 3


@pytest.mark.parametrize(
    ("mine", "theirs", "hand"),
    [("Hippocampo", "Ant", [FILLER]), ("Hippocampo", "Yak", [FILLER]), ("Cow", "Hippocampo", [])],
    ids=["a target", "none", "the opponent's symbol"],
)
def test_13_chain_needs_a_symbol_on_your_field_and_no_target(mine, theirs, hand):
    game = Scenario(Side(mine, "Bee", hand=["Whiteout"]), Side(theirs))
    assert game.play("end; attack Bee; play Whiteout; no flash; take").p1.hand == hand


def test_13_chain_is_skipped_with_its_effects_opening_if(make):
    make("Hero", "{when: summoned, if: {exists: opposing}, do: [draw: 1, {chain: red, then: {draw: 2}}]}")
    assert Scenario(Side(hand=["Hero"])).play("play Hero").p1.hand == []
    assert len(Scenario(Side(hand=["Hero"]), Side("Ant")).play("play Hero").p1.hand) == 3


def test_13_swift_gained_in_the_hand_is_lost_on_the_field():
    game = Scenario(Side("Lemurite", hand=["Swamurai"])).play(
        "end; attack Lemurite; play Swamurai; no flash; take"
    )
    assert game["Swamurai"].keywords == []
