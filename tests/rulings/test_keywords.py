"""The rulings on keywords, attacks on spirits, tokens and deck building."""

import pytest

from battlespirits import Deck, DeckError, Game, load_deck
from battlespirits.decklists.reading import parse_list
from tests.rulings.kit import PROOF_PURPLE_GREEN_YELLOW, case, ruling, triggered
from tests.scenario import FILLER, Side, card, names

# Ascend. BSS01-001 costs 8 and needs a spirit of cost 6 or more; BSS04-074 costs 6 and needs one of 4.


@ruling("Ascend-q1", "Ascend-q3")
@pytest.mark.parametrize("used", ["Mithril Golem", "BSS02-043"], ids=["cost 6", "cost 8"])
def test_ascend_moves_all_of_a_spirits_cores_to_the_reserve_on_top_of_the_price(used, table):
    game = table(Side(f"{used} 3", hand=["BSS01-001"])).play("play BSS01-001")
    assert (game.p1.field, game.p1.spent, game.p1.reserve) == (names("BSS01-001"), 8, 4)


@ruling("Ascend-q2")
def test_ascend_cannot_use_a_spirit_below_the_stated_cost(table):
    table(Side("Brontech", hand=["BSS01-001"])).refuses("play BSS01-001", "needs_ascend")


@ruling("Ascend-q4")
def test_a_free_summon_still_costs_the_ascend(table):
    game = table(Side(), Side("PR-070 lv2", trash=["BSS01-001"])).play("end; end; play BSS01-001")
    assert (game.p2.field, game.p2.trash) == (names("BSS01-001"), names("PR-070"))


@ruling("Ascend-q4")
def test_a_free_summon_does_not_happen_without_a_spirit_for_the_ascend(table):
    game = table(Side("BSS06-053", hand=["BSS04-074", "Dugong"]), Side("Mithril Golem"))
    game.play("end; attack BSS06-053; block Mithril Golem", until="summon")
    assert game.refuses("play BSS04-074").play("play Dugong").p1.field == names("Dugong")


@ruling("Ascend-q5")
def test_the_spirit_used_for_ascend_dies_without_its_when_destroyed_effect(table):
    game = table(Side("BSS02-027", hand=["BSS01-001"]), Side("Brontech")).play("play BSS01-001")
    assert (game.p1.trash, game.p2.field) == (names("BSS02-027"), ["Brontech"])


@ruling("Ascend-q6")
def test_a_spirit_emptied_by_the_price_cannot_be_used_for_ascend(table):
    game = table(Side("Brontech", hand=["BSS04-074"]))
    game.refuses("play BSS04-074 ascend Brontech pay reserve=5 Brontech=1", "cannot_ascend")


# Immortal. BSS01-039 costs 3, has one purple reduction, and answers a cost of 4 or 5.

MUMMYPHANT_DIES = "end; attack Mummyphant; block Mithril Golem"  # purple, of cost 4


@ruling("Immortal-q1", "Immortal-q2", "Immortal-q3")
def test_immortal_summons_from_the_trash_at_a_price_that_the_dead_spirit_does_not_reduce(table):
    game = table(Side("Mummyphant", trash=["BSS01-039"]), Side("Mithril Golem"))
    game.play(f"{MUMMYPHANT_DIES}; play BSS01-039")
    assert (game.p1.field, game.p1.spent) == (names("BSS01-039"), 3)


@ruling("Immortal-q4")
def test_one_death_brings_back_two_immortal_copies(table):
    game = table(Side("Mummyphant", trash=["BSS01-039"] * 2), Side("Mithril Golem"))
    assert game.play(f"{MUMMYPHANT_DIES}; play BSS01-039; play BSS01-039").p1.field == names("BSS01-039") * 2


@ruling("Immortal-q5")
def test_an_immortal_summon_has_its_when_summoned_effect(table):
    game = table(Side("Mummyphant", trash=["BSS01-039"]), Side("Mithril Golem", "Dugong exhausted"))
    assert game.play(f"{MUMMYPHANT_DIES}; play BSS01-039").p2.trash == names("Dugong")


@ruling("Immortal-q6")
def test_immortal_answers_a_drained_spirit_only_in_tournament(table, rules):
    game = table(Side("Mummyphant", trash=["BSS01-039"]), Side(hand=["Poison Shot"]))
    game.play("end; attack Mummyphant; play Poison Shot" + "; play BSS01-039" * (rules == "tournament"))
    assert game.p1.field == (names("BSS01-039") if rules == "tournament" else [])


@ruling("Immortal-q7")
def test_immortal_misses_a_death_at_the_moment_of_its_own(table):
    game = table(Side("BSS01-001 lv2"), Side("BSS01-039", "Mummyphant"))
    assert game.play("end; attack BSS01-001; choose BSS01-039, Mummyphant").p2.field == []


# Blessed


@pytest.mark.parametrize("life", [case("Blessed-q1", 2), case("Blessed-q2", 30)])
def test_blessed_adds_a_life_unasked_and_without_limit(life, table):
    assert table(Side("BSS01-089", life=life)).play("end; attack BSS01-089").p1.life == life + 1


# Attacking a spirit. BSS01-041, with 4000 BP, may attack an exhausted one.

HUNT = "end; attack BSS01-041; yes"


@ruling("Attacking-a-Spirit-q1", "Attacking-a-Spirit-q2", "Attacking-a-Spirit-q3", "Attacking-a-Spirit-q5")
def test_an_attacked_spirit_blocks_at_once_with_no_window_before_and_no_other_blocker(table):
    game = table(Side("BSS01-041 lv2"), Side("Dugong exhausted", "Brontech", hand=["Blitz"]))
    battle = game.play(HUNT, until="flash").position["battle"]
    assert (battle["blocked"], battle["blocker"]) == (True, "p2:ST03-009")
    game.play("no flash")
    assert (game.p2.life, game.p2.trash, game["Brontech"].exhausted) == (5, names("Dugong"), False)


@ruling("Attacking-a-Spirit-q4")
def test_an_attacked_spirits_when_blocks_effect_comes_before_the_other_attack_triggers(table):
    game = table(Side("BSS02-102 lv2", "BSS01-013 lv3 soul"), Side("Glassbear 1 soul"))
    game.play("end; attack BSS01-013; choose BSS02-102 effect 2")
    assert triggered(game) == names("BSS02-102", "Glassbear", "BSS01-013")


@ruling("Attacking-a-Spirit-q6")
def test_an_attack_on_a_spirit_that_cannot_block_goes_on_as_usual(table):
    game = table(Side("BSS01-041 lv2"), Side("BSS03-025 exhausted", "Dugong")).play(f"{HUNT}; block Dugong")
    assert game.p2.field == names("BSS03-025")


@ruling("Attacking-a-Spirit-q7")
def test_the_block_stands_when_the_attacked_spirit_leaves_during_the_declaration(table):
    game = table(
        Side("BSS02-102 lv2", "BSS01-002 lv2 soul"), Side("Obero 1 soul", "Brontech", hand=["Blitz"])
    )
    game.play("end; attack BSS01-002; choose BSS02-102 effect 2", until="flash")
    assert (game.p2.trash, game.position["battle"]["blocked"]) == (names("Obero"), True)
    assert game.play("no flash").p2.life == 5


# Swift and Gale


@ruling("Swift-q1")
def test_swift_summons_in_a_flash_window_from_the_reserve_alone(table):
    game = table(Side("Obero"), Side("Dugong 3", hand=["Leafwolf"])).play(
        "end; attack Obero", until="p2 flash"
    )
    game.refuses("play Leafwolf pay Dugong=2").refuses("play Leafwolf with Dugong=1")
    assert game.play("play Leafwolf; block Leafwolf").p2.reserve == 7


@ruling("Gale-q1", "Gale-q2")
def test_gale_has_the_defender_exhaust_its_number_of_refreshed_spirits(table):
    game = table(Side("BSS02-095"), Side("Brontech", "Dugong", "Toucan"))
    game.play("end; attack BSS02-095; block Brontech", until="p2 targets")
    game.refuses("choose Dugong, Toucan").refuses("choose Brontech").play("choose Toucan")
    assert (game["Dugong"].exhausted, game["Toucan"].exhausted) == (False, True)


@ruling("Gale-q3")
def test_green_armor_stops_gale(table):
    game = table(Side("BSS02-095"), Side("Brontech", PROOF_PURPLE_GREEN_YELLOW))
    assert not game.play("end; attack BSS02-095; block Brontech")[PROOF_PURPLE_GREEN_YELLOW].exhausted


# Tokens and decks


@ruling("Tokens-q1", "Tokens-q4", "Tokens-q5")
def test_a_token_is_an_undeclared_spirit_from_outside_the_deck_with_cores_and_a_posture(table):
    game = table(Side(hand=["BSS02-083"])).play("play BSS02-083; move reserve=2 to TOKEN-ANTMAN")
    assert (game["TOKEN-ANTMAN"].cores, game["TOKEN-ANTMAN"].exhausted, game.p1.deck) == (
        3,
        True,
        [FILLER] * 20,
    )


@ruling("Tokens-q3")
def test_a_destroyed_token_leaves_the_game_and_sets_off_effects_and_bursts(table):
    game = table(Side("BSS01-108", hand=["BSS02-042"], burst="Blitz"), Side("Brontech"))
    game.play("play BSS02-042; end; attack TOKEN-MECHA; block Brontech; burst; no")
    assert (game.p1.trash, game.p1.hand, len(game.p2.trash)) == (["Blitz"], [FILLER], 5)


@ruling("Tokens-q3")
def test_a_token_sent_to_the_hand_leaves_the_game(table):
    game = table(Side(hand=["BSS02-042"]), Side("Brontech", hand=["BSS02-127"]))
    game.play("play BSS02-042; end; attack TOKEN-MECHA; play BSS02-127")
    assert (game.p1.field, game.p1.hand, game.p1.trash) == (names("BSS02-042"), [], [])


@pytest.mark.parametrize(
    "extra",
    [
        case("Tokens-q2", {"TOKEN-ANTMAN": 1}),
        case("Matching-Cards-With-Differing-Names-q1", {"BSS01-005": 5}),
    ],
)
def test_a_deck_holds_no_token_and_no_fifth_card_of_a_number(extra, rules):
    starter = load_deck("ST01")
    Game.new(Deck("Legal", {**starter.cards, "BSS01-005": 4}), starter, rules=rules)
    with pytest.raises(DeckError):
        Game.new(Deck("Illegal", {**starter.cards, **extra}), starter, rules=rules)


@ruling("Matching-Cards-With-Differing-Names-q2")
def test_two_names_of_one_number_are_one_card():
    """The only second name that the catalogue has for a card is its Chinese one."""
    lines = [f"{count} {number}" for number, count in load_deck("ST01").cards.items()]
    lines += ["2 Phobos Dragoon", f"2 {card('BSS01-005').name_zh}"]
    assert parse_list("\n".join(lines)).deck.cards["BSS01-005"] == 4
