"""Forbidden Magic. The plain BP boosts are in test_shared_effects.py."""

import pytest

from tests.decks.bursts import after_a_summon_effect, after_losing_a_spirit
from tests.scenario import FILLER, Scenario, Side, names


def charge(attacker, mine, **options):
    """The attacker has run into a Mithril Golem, and whatever that raises is still to be answered."""
    game = Scenario(mine, Side("Mithril Golem"), **options)
    return game.play(f"end; attack {attacker}; no flash; block Mithril Golem", until="flash")


def test_pegasoros_raises_spirits_of_cost_2_of_any_colour_in_its_owners_attack_step():
    game = Scenario(Side("Pegasoros lv2", "Axe Angel", "Skull Fly")).play("end")
    assert (game["Axe Angel"].bp, game["Skull Fly"].bp) == (3000, 4000)


def test_pegasoros_raises_no_other_cost_side_or_step():
    game = Scenario(Side("Pegasoros lv2", "Raineedle", "Dugong", "Obero"), Side("Pegasoros lv2", "Axe Angel"))
    assert game["Obero"].bp == 1000
    game.play("end")
    assert [game[name].bp for name in ("Raineedle", "Dugong", "Axe Angel")] == [1000, 3000, 1000]


def test_pegasoros_raises_nothing_at_level_1():
    assert Scenario(Side("Pegasoros", "Axe Angel")).play("end")["Axe Angel"].bp == 1000


def test_pegasoros_attacks_and_refreshes_two_spirits_of_cost_2_which_may_attack_again():
    game = Scenario(
        Side("Pegasoros lv3", "Axe Angel exhausted", "Obero exhausted", "Pentan exhausted"),
        Side("Skull Fly exhausted"),
    )
    game.play("end; attack Pegasoros", until="targets").refuses("choose Obero, p2:Skull Fly")
    game.play("choose Axe Angel, Pentan; attack Axe Angel; attack Pentan")
    assert (game.p2.life, game["Obero"].exhausted) == (2, True)


@pytest.mark.parametrize(("level", "other"), [(2, "Axe Angel"), (3, "Raineedle")])
def test_pegasoros_refreshes_nothing_at_level_2_nor_another_cost(level, other):
    game = Scenario(Side(f"Pegasoros lv{level}", f"{other} exhausted")).play("end; attack Pegasoros")
    assert game[other].exhausted


def test_cat_sith_takes_every_card_of_cost_2_from_the_top_two_magic_too():
    game = Scenario(Side(hand=["Cat-Sith"], top=["Obero", "Drowsy Fumes", "Axe Angel"])).play("play Cat-Sith")
    assert (game.p1.hand, game.p1.deck[0]) == (names("Obero", "Drowsy Fumes"), "Axe Angel")


def test_cat_sith_discards_other_costs():
    game = Scenario(Side(hand=["Cat-Sith"], top=["Raineedle", "Tower"])).play("play Cat-Sith")
    assert (game.p1.hand, game.p1.trash) == ([], names("Raineedle", "Tower"))


def test_airavatah_destroyed_summons_from_the_trash_with_reductions_and_summon_effects():
    game = charge("Airavatah", Side("Airavatah", "Obero", trash=["Pentan", "Axe Angel"], top=["Skull Fly"]))
    game.play("play Pentan")
    assert (game.p1.field, game.p1.spent, game.p1.hand) == (names("Obero", "Pentan"), 1, ["Skull Fly"])


def test_airavatah_summons_no_other_cost_no_magic_and_nothing_from_the_hand():
    mine = Side("Airavatah", trash=["Raineedle", "Dugong", "Drowsy Fumes"], hand=["Obero"])
    assert charge("Airavatah", mine).play().p1.field == []


def test_airavatahs_summon_may_be_declined():
    assert charge("Airavatah", Side("Airavatah", trash=["Obero"])).play("no").p1.field == []


def test_al_miraj_refreshes_when_a_friend_of_cost_2_is_blocked():
    game = charge("Obero", Side("Al-Mi'raj lv2 exhausted", "Obero"))
    assert not game["Al-Mi'raj"].exhausted


@pytest.mark.parametrize(
    ("level", "attacker", "answer"),
    [(1, "Obero", "block Brontech"), (2, "Raineedle", "block Brontech"), (2, "Obero", "take")],
)
def test_al_miraj_stays_exhausted_at_level_1_for_another_cost_or_without_a_block(level, attacker, answer):
    game = Scenario(Side(f"Al-Mi'raj lv{level} exhausted", attacker), Side("Brontech"))
    assert game.play(f"end; attack {attacker}; {answer}")["Al-Mi'raj"].exhausted


@pytest.mark.parametrize("level", [1, 2, 3])
def test_chain_angel_bars_a_blocker_after_magic_paid_with_the_soul_core_has_resolved(level):
    game = Scenario(Side(f"Chain Angel lv{level}", hand=["Drowsy Fumes"]), Side("Raineedle", "Brontech"))
    game.play("play Drowsy Fumes pay soul; choose Raineedle; end; attack Chain Angel", until="block")
    game.refuses("block Brontech", "cannot_block")
    game.play("take; end; end; end; end; attack Chain Angel; block Brontech")
    assert game.p1.field == []


def test_chain_angel_counts_the_paid_effect_of_a_burst():
    game = Scenario(Side("Chain Angel", "Obero", burst="Blitz"), Side("Brontech", "Dugong"))
    game.play(
        "end; attack Obero; block Brontech; burst; yes pay reserve=2 soul; choose Chain Angel; choose Dugong"
    )
    game.play("attack Chain Angel", until="block").refuses("block Dugong", "cannot_block")


@pytest.mark.parametrize(
    "move", ["play Drowsy Fumes pay reserve=1", "play Obero pay soul", "play Altar pay reserve=2 soul"]
)
def test_chain_angel_ignores_ordinary_cores_and_other_card_types(move):
    game = Scenario(Side("Chain Angel", hand=["Drowsy Fumes", "Obero", "Altar"]), Side("Mithril Golem"))
    game.play(f"{move}; end; attack Chain Angel; no flash; block Mithril Golem; no flash")
    assert "Chain Angel" in game.p1.trash


def test_chain_angel_ignores_the_opponents_turn_and_the_opponents_magic():
    game = Scenario(Side("Chain Angel", "Dugong", hand=["Aura"]), Side("Brontech", "Obero", hand=["Aura"]))
    game.play("end; attack Dugong; p2 play Aura pay reserve=2 soul; no flash; take; end")
    game.play("end; attack Obero; p1 play Aura pay reserve=2 soul; take")
    assert {effect["source"] for effect in game.position["effects"]} == {"ST03-016"}


def test_luster_returns_the_magic_that_its_owner_used_in_its_attack():
    game = Scenario(
        Side("Chain Angel lv2", hand=["Drowsy Fumes"], trash=["Landmine"]), Side("Brontech", hand=["Aura"])
    )
    game.play("end; attack Chain Angel; play Aura; play Drowsy Fumes; take")
    assert (game.p1.hand, game.p1.trash, game.p2.hand) == (["Drowsy Fumes"], ["Landmine"], [])


@pytest.mark.parametrize(
    ("level", "active", "script"),
    [
        (1, 1, "attack Chain Angel; play Aura; take"),
        (2, 1, "attack Obero; play Aura; take; attack Chain Angel; take"),
        (2, 2, "attack Raineedle; no flash; block Chain Angel; play Aura"),
    ],
    ids=["level 1", "an earlier battle", "blocking"],
)
def test_luster_otherwise_returns_nothing(level, active, script):
    game = Scenario(Side(f"Chain Angel lv{level}", "Obero", hand=["Aura"]), Side("Raineedle"), active=active)
    assert game.play(f"end; {script}").p1.trash == names("Aura")


def test_fairy_finds_one_magic_card_among_four_and_its_owner_orders_the_rest():
    game = Scenario(Side(hand=["Fairy"], deck=["Landmine", "Obero", "Tower", "Blitz", "Aura"]))
    game.play("play Fairy", until="cards").refuses("choose Aura").refuses("choose Tower")
    game.play("choose Blitz; choose Tower, Landmine, Obero")
    assert (game.p1.hand, game.p1.deck) == (["Blitz"], names("Aura", "Tower", "Landmine", "Obero"))


def test_fairy_takes_nothing_from_a_short_deck_without_magic():
    game = Scenario(Side(hand=["Fairy"], deck=["Obero", "Tower"])).play("play Fairy; choose Tower, Obero")
    assert (game.p1.hand, game.p1.deck) == ([], names("Tower", "Obero"))


def test_fairy_refreshes_when_a_friend_of_cost_2_loses_a_comparison():
    assert not charge("Obero", Side("Fairy lv3 exhausted", "Obero")).play()["Fairy"].exhausted


@pytest.mark.parametrize(
    ("level", "active", "script"),
    [
        (2, 1, "attack Obero; no flash; block Brontech; no flash"),
        (3, 1, "attack Raineedle; no flash; block Brontech; no flash"),
        (3, 1, "attack Obero; play Drowsy Fumes; choose Obero"),
        (3, 2, "attack Brontech; no flash; block Obero; no flash"),
    ],
    ids=["level 2", "cost 1", "destroyed by magic", "the opponent's attack step"],
)
def test_fairy_otherwise_stays_exhausted(level, active, script):
    mine = Side(f"Fairy lv{level} exhausted", "Obero", "Raineedle")
    game = Scenario(mine, Side("Brontech", hand=["Drowsy Fumes"]), active=active).play(f"end; {script}")
    assert (len(game.p1.trash), game["Fairy"].exhausted) == (1, True)


def test_fairy_stays_exhausted_when_an_opposing_spirit_of_cost_2_falls():
    game = Scenario(Side("Fairy lv3"), Side("Obero"))
    assert game.play("end; attack Fairy; block Obero")["Fairy"].exhausted


def test_pentan_takes_the_top_card_if_it_costs_2():
    game = Scenario(Side(hand=["Pentan"], top=["Multiple Cores", "Obero"])).play("play Pentan")
    assert (game.p1.hand, game.p1.deck[0]) == (["Multiple Cores"], *names("Obero"))


def test_pentan_discards_a_top_card_of_another_cost():
    game = Scenario(Side(hand=["Pentan"], top=["Raineedle"])).play("play Pentan")
    assert (game.p1.hand, game.p1.trash) == ([], ["Raineedle"])


@pytest.mark.parametrize(
    ("active", "battle"), [(1, "attack Obero; block Brontech"), (2, "attack Brontech; block Obero")]
)
def test_freezstal_draws_when_a_friend_of_cost_2_falls_in_either_players_battle(active, battle):
    game = Scenario(Side("Freezstal", "Obero"), Side("Brontech"), active=active).play(f"end; {battle}")
    assert game.p1.hand == [FILLER]


def test_freezstal_draws_nothing_for_another_cost_or_an_opposing_spirit():
    game = Scenario(Side("Freezstal", "Raineedle"), Side("Obero")).play("end; attack Raineedle; block Obero")
    assert (game.p1.trash, game.p2.field, game.p1.hand) == (["Raineedle"], [], [])


def test_tower_summons_a_spirit_of_cost_2_for_only_its_cores():
    game = Scenario(Side(hand=["Tower", "Skull Fly"])).play("play Tower; play Skull Fly with reserve=2")
    assert (game.p1.spent, game.p1.reserve, game["Skull Fly"].level) == (3, 5, 2)


def test_tower_summons_no_other_cost_no_magic_and_nothing_from_the_trash():
    game = Scenario(Side(hand=["Tower", "Raineedle", "Dugong", "Drowsy Fumes"], trash=["Obero"]))
    assert game.play("play Tower").p1.field == names("Tower")


def test_tower_summons_nothing_without_a_core_to_put_on_it():
    assert Scenario(Side(hand=["Tower", "Obero"], reserve=3)).play("play Tower").p1.field == names("Tower")


def test_tower_exhausts_to_send_a_destroyed_yellow_spirit_to_the_hand():
    game = charge("Obero", Side("Tower lv2", "Obero 2")).play("yes")
    assert (game.p1.hand, game.p1.trash, game.p1.reserve) == (names("Obero"), [], 12)
    assert game["Tower"].exhausted


@pytest.mark.parametrize(
    ("towers", "answers", "saved"),
    [(1, "yes; choose Axe Angel", ["Axe Angel"]), (2, "yes; choose Obero; yes", ["Obero", "Axe Angel"])],
)
def test_each_tower_saves_one_of_the_spirits_destroyed_together(towers, answers, saved):
    game = Scenario(Side(*["Tower lv2"] * towers, "Obero", "Axe Angel"), Side(hand=["Flood Stream"]))
    game.play(f"end; attack Obero; play Flood Stream; choose Obero, Axe Angel; {answers}")
    assert (game.p1.hand, len(game.p1.trash)) == (names(*saved), 2 - towers)


@pytest.mark.parametrize(
    ("tower", "spirit", "answer"),
    [
        ("Tower 1", "Obero", ""),
        ("Tower lv2 exhausted", "Obero", ""),
        ("Tower lv2", "Dugong", ""),
        ("Tower lv2", "Obero", "no"),
    ],
    ids=["level 1", "already exhausted", "not yellow", "declined"],
)
def test_tower_otherwise_saves_nothing(tower, spirit, answer):
    assert charge(spirit, Side(tower, spirit)).play(answer).p1.trash == names(spirit)


def test_tower_saves_nothing_in_the_opponents_attack_step():
    game = Scenario(Side("Brontech"), Side("Tower lv2", "Obero")).play("end; attack Brontech; block Obero")
    assert game.p2.trash == names("Obero")


def test_tower_does_not_save_a_spirit_that_self_destructs():
    game = Scenario(Side("Tower lv2", "Obero", "Moonbow"))
    assert game.play("end; attack Moonbow; awaken Moonbow with Obero=1").p1.trash == names("Obero")


@pytest.mark.parametrize(
    ("active", "battle"), [(1, "attack Dugong; block Brontech"), (2, "attack Brontech; block Dugong")]
)
@pytest.mark.parametrize(("top", "area"), [("Tower", "hand"), ("Obero", "trash")])
def test_lakeside_keeps_the_top_card_only_if_it_costs_what_the_fallen_spirit_did(active, battle, top, area):
    game = Scenario(Side("Lakeside", "Dugong", top=[top]), Side("Brontech"), active=active)
    assert getattr(game.play(f"end; {battle}").p1, area)[-1:] == names(top)


def test_lakeside_reveals_nothing_for_cost_4():
    assert len(charge("Mummyphant", Side("Lakeside", "Mummyphant")).play().p1.deck) == 20


def test_lakeside_reveals_nothing_in_a_main_step():
    game = Scenario(Side(hand=["Drowsy Fumes"]), Side("Lakeside", "Obero")).play("play Drowsy Fumes")
    assert (game.p2.trash, len(game.p2.deck)) == (names("Obero"), 20)


def test_lakeside_lets_yellow_spirits_slip_past_spirits_with_block_effects():
    game = Scenario(Side("Lakeside lv2", "Chain Angel"), Side("Glassbear", "Branboar lv2", "Greygarmr"))
    game.play("end; attack Chain Angel", until="block")
    game.refuses("block Glassbear", "unblockable").refuses("block Branboar", "unblockable")
    assert game.play("block Greygarmr").p2.trash == ["Greygarmr"]


@pytest.mark.parametrize(
    ("lakeside", "attacker"), [("Lakeside 1", "Pegasoros"), ("Lakeside lv2", "Brontech")]
)
def test_lakeside_shields_nothing_at_level_1_nor_another_colour(lakeside, attacker):
    game = Scenario(Side(lakeside, attacker), Side("Glassbear"))
    assert game.play(f"end; attack {attacker}; block Glassbear").p2.field == []


@pytest.mark.parametrize("taken", [[], ["Obero"], ["Raineedle", "Obero"]])
def test_gate_discards_two_and_then_takes_back_as_many_as_two_cheap_spirits(taken):
    mine = Side(burst="Gate", top=["Obero", "Drowsy Fumes"], trash=["Raineedle", "Axe Angel", "Dugong"])
    game = after_a_summon_effect(mine).play("burst", until="cards")
    game.refuses("choose Dugong").refuses("choose Drowsy Fumes").refuses("choose Obero, Raineedle, Axe Angel")
    game.play(f"choose {', '.join(taken) or 'none'}; no")
    assert (game.p1.hand, len(game.p1.deck)) == (names(*taken), 20)


def test_puppet_strings_bursts_to_refresh_a_yellow_spirit_and_no_other():
    mine = Side("Obero exhausted", "Dugong exhausted", burst="Puppet Strings")
    game = after_losing_a_spirit(mine, "Axe Angel exhausted").play("burst; yes; choose Dugong")
    assert [game[name].exhausted for name in ("Obero", "Dugong", "Axe Angel")] == [False, True, True]
    assert game["Dugong"].bp == 6000


def test_fumes_lowers_a_spirit_by_2000_bp_for_the_turn():
    game = Scenario(Side(hand=["Drowsy Fumes"]), Side("Dugong")).play("play Drowsy Fumes")
    assert game["Dugong"].bp == 1000
    assert game.play("end; end")["Dugong"].bp == 3000


def test_fumes_leaves_its_own_side_and_nexuses():
    game = Scenario(Side("Obero", hand=["Drowsy Fumes"]), Side("Altar")).play("play Drowsy Fumes")
    assert (game["Obero"].bp, game.p2.field) == (1000, names("Altar"))
