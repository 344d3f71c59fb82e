"""Rulings that give one answer about many cards, whatever their set."""

import pytest

from tests.rulings.kit import case, ruling
from tests.scenario import Side, names

PRESSURE = "BSS01-133"  # 3000 BP less


def dies_of_the_drain(game, script, rules):
    """Brontech dies in both rule sets, but only in `tournament` does its owner's burst see that."""
    game.play(f"{script}; p2 burst; no" if rules == "tournament" else script)
    assert "Brontech" in game.p2.trash
    assert game.p2.burst == (None if rules == "tournament" else "Blitz")


@pytest.mark.parametrize(
    ("mine", "script"),
    [
        case(
            "BSS01-038-q3",
            Side("BSS01-038", "Obero"),
            "end; attack BSS01-038; yes; choose Obero; choose 1; choose 1",
        ),
        case("BSS01-048-q1", Side("BSS01-048", "Florence"), "end; attack Florence"),
        case("BSS01-049-q1", Side("BSS01-049 1 soul"), "end; attack BSS01-049"),
        case("BSS01-107-q1", Side(hand=["BSS01-107"], top=["Landmine"]), "play BSS01-107"),
        case("BSS01-125-q1", Side(hand=["BSS01-125", "Obero"]), "play BSS01-125; choose Obero"),
        case("BSS02-020-q2", Side("BSS02-020 lv3"), "end; attack BSS02-020"),
        case("BSS02-022-q2", Side("BSS02-022 lv2", "Obero"), "end; attack Obero"),
        case("BSS02-103-q1", Side("BSS02-103", "Obero"), "end; attack Obero"),
        case("BSS02-104-q1", Side("BSS02-104", "BSS02-078", "Antman Soldier"), "end; attack BSS02-078; yes"),
        case("ST02-001-q1", Side("Pendocles lv2"), "end; attack Pendocles"),
        case("ST02-004-q1", Side(hand=["Mummirra"]), "play Mummirra"),
        case("ST02-011-q1", Side(hand=["Stray Soul"]), "play Stray Soul"),
        case("ST02-014-q1", Side(hand=["Poison Shot"]), "play Poison Shot"),
        case("ST02-015-q1", Side(hand=["Core Drain"]), "play Core Drain effect 1; choose 1"),
    ],
)
def test_a_spirit_dies_when_an_effect_takes_its_last_core(mine, script, table, rules):
    dies_of_the_drain(table(mine, Side("Brontech exhausted", burst="Blitz")), script, rules)


@pytest.mark.parametrize(
    ("spirit", "script"),
    [
        case("BSS01-028-q1", "BSS01-028 lv2", f"play {PRESSURE}; play {PRESSURE}; choose BSS01-028 effect 2"),
        case("BSS02-027-q1", "BSS02-027", f"play {PRESSURE}; play {PRESSURE}"),
        case("BSS02-028-q6", "BSS02-028", f"play {PRESSURE}"),
        case("BSS02-031-q2", "BSS02-031", f"play {PRESSURE}"),
    ],
)
def test_a_spirit_dies_when_a_dying_spirit_takes_its_last_core(spirit, script, table, rules):
    game = table(Side(spirit), Side("Brontech", hand=[PRESSURE] * 2, burst="Blitz"), active=2)
    dies_of_the_drain(game, script, rules)


@ruling("BSS02-121-q2")
def test_a_spirit_dies_when_the_hanged_man_takes_its_last_core(table, rules):
    game = table(Side("Obero", hand=["BSS02-121"]), Side("Brontech 4", burst="Blitz"))
    dies_of_the_drain(game, "play BSS02-121; end; attack Obero; block Brontech", rules)


@pytest.mark.parametrize(
    ("mine", "victim", "script"),
    [
        case("BSS01-091-q1", Side("BSS01-091 lv2"), "Raineedle", "end; attack BSS01-091"),
        case("BSS01-133-q1", Side(hand=["BSS01-133"]), "Dugong", "play BSS01-133"),
        case("BSS01-136-q2", Side(hand=["BSS01-136"]), "Dugong", "play BSS01-136"),
        case("BSS02-066-q1", Side(hand=["BSS02-066"]), "Skull Fly", "play BSS02-066"),
        case(
            "BSS02-068-q3",
            Side("BSS02-068", *["Obero"] * 4),
            "Dugong",
            "end; attack BSS02-068; choose BSS02-068 effect 2",
        ),
        case("BSS02-079-q1", Side(hand=["BSS02-079"]), "Skull Fly", "play BSS02-079"),
        case("ST04-016-q1", Side(hand=["Drowsy Fumes"]), "Skull Fly", "play Drowsy Fumes"),
    ],
)
def test_a_spirit_dies_at_0_bp(mine, victim, script, table):
    assert table(mine, Side(f"{victim} exhausted")).play(script).p2.trash == names(victim)


@pytest.mark.parametrize(
    ("mine", "theirs", "script", "level"),
    [
        case("BSS01-022-q2", Side("BSS01-022"), Side(), "", 3),
        case("BSS02-009-q1", Side("BSS02-009", hand=["BSS02-001"]), Side("Dugong"), "play BSS02-001", 3),
        case(
            "BSS01-134-q1",
            Side("Brontech lv2", hand=["Eir"]),
            Side(burst="BSS01-134"),
            "play Eir; burst; no",
            1,
        ),
        case(
            "BSS02-059-q1", Side("Brontech lv2", hand=["BSS02-059"], reserve=12), Side(), "play BSS02-059", 1
        ),
    ],
)
def test_a_spirit_treated_as_some_level_still_needs_a_core(mine, theirs, script, level, table):
    game, spirit = table(mine, theirs).play(script), mine.field[0].split()[0]
    assert game[spirit].level == level
    assert game.play(f"move {spirit}={game[spirit].cores} to reserve").p1.trash == names(spirit)


@pytest.mark.parametrize(
    ("mine", "script"),
    [
        case("BSS02-058-q1", Side("BSS02-058 lv3"), "end; attack BSS02-058; no flash; block Brontech"),
        case(
            "BSS02-111-q4",
            Side("BSS02-111", "BSS02-068"),
            "end; attack BSS02-068; choose BSS02-068 effect 1; no flash; block Brontech",
        ),
        case("BSS02-109-q1", Side("BSS02-109 lv2"), "end; end; end; attack Brontech; use BSS02-109"),
    ],
)
def test_a_battling_spirit_held_at_level_1_still_needs_a_core(mine, script, table):
    game = table(mine, Side("Brontech lv2", hand=["Blitz"])).play(script, until="p2 flash")
    assert game["Brontech"].level == 1
    assert "Brontech" in game.play("play Blitz pay Brontech=3").p2.trash


@pytest.mark.parametrize(
    ("mine", "script", "outcome"),
    [
        case("BSS01-013-q2", Side(hand=["BSS01-013"]), "play BSS01-013", "trash"),
        case("BSS01-053-q2", Side(hand=["BSS01-053"]), "play BSS01-053", "hand"),
    ],
)
def test_red_and_white_armor_is_no_help_against_an_effect_on_all_spirits(mine, script, outcome, table):
    assert getattr(table(mine, Side("Greygarmr")).play(script).p2, outcome) == ["Greygarmr"]


@pytest.mark.parametrize(
    ("mine", "script"),
    [
        case("BSS01-034-q3", Side(hand=["BSS01-034"]), "play BSS01-034"),
        case("BSS01-035-q2", Side(hand=["BSS01-035"]), "play BSS01-035"),
        case("BSS02-105-q1", Side("BSS02-105", "Obero 1 soul"), "end; attack Obero; block BSS02-045"),
        case(
            "ST02-016-q2",
            Side(burst="Bloody Rain"),
            "end; end; end; attack Dugong; burst; no; attack BSS02-045",
        ),
    ],
)
def test_purple_armor_is_no_help_against_a_drain_that_selects_nothing(mine, script, table):
    assert table(mine, Side("BSS02-045 2", "Dugong 2")).play(script)["BSS02-045"].cores == 1


@pytest.mark.parametrize(
    ("mine", "attacker", "lost"),
    [
        case("BSS01-047-q1", ["BSS01-047 lv2"], "BSS01-047", []),
        case("ST02-003-q1", ["Segro Snake 1 soul"], "Segro Snake", ["Segro Snake"]),
        case("ST02-013-q1", ["Valley lv2", "Okapandle"], "Okapandle", ["Okapandle"]),
    ],
)
def test_a_block_stands_though_the_blocker_could_no_longer_make_it(mine, attacker, lost, table):
    game = table(Side(*mine, hand=["Poison Shot"]), Side("BSS02-057 lv2"))
    game.play(f"end; attack {attacker}; no flash; block BSS02-057; play Poison Shot; choose BSS02-057")
    assert (game.p2.life, game.p1.trash) == (5, names("Poison Shot", *lost))


@pytest.mark.parametrize(
    ("field", "played", "price"),
    [
        case("BSS01-100-q1", ["BSS01-100 lv2"], "BSS01-133", 1),
        case("BSS01-102-q1", ["BSS01-102"], "ST01-003", 4),
        case("BSS01-109-q1", ["BSS01-109"], "BSS01-061", 5),
        case("BSS02-116-q1", ["BSS01-010"] * 3, "BSS02-116", 2),
        case("ST01-002-q1", ["ST01-002"], "ST01-001", 4),
    ],
)
def test_a_symbol_that_counts_as_several_gives_as_many_reductions(field, played, price, table):
    assert table(Side(*field, hand=[played])).play(f"play {played}").p1.spent == price


@pytest.mark.parametrize(
    "spirits",
    [case("BSS01-086-q1", ["BSS01-086"] * 3), case("BSS01-099-q1", ["BSS01-099 lv2"] * 3)],
)
def test_a_price_stops_falling_at_0(spirits, table):
    game = table(Side(*spirits, "Brontech", hand=["Drowsy Fumes"]))
    game.play("end; attack Brontech; play Drowsy Fumes")
    assert (game.p1.trash, game.p1.spent, game.p1.reserve) == (["Drowsy Fumes"], 0, 10)


@pytest.mark.parametrize("attacker", [case("BSS01-007-q4", "BSS01-007"), case("BSS01-009-q1", "BSS01-009")])
def test_confront_compels_a_block(attacker, table):
    game = table(Side(attacker), Side("Brontech", "Mithril Golem"))
    game.play(f"end; attack {attacker}", until="block").refuses("take")
    assert game.play("block Brontech").p2.trash == ["Brontech"]


@pytest.mark.parametrize(
    ("spirit", "cores"),
    [
        case("BSS01-052-q1", "BSS01-052", 3),
        case("BSS01-072-q1", "BSS01-072", 2),
    ],
)
def test_the_castle_counts_attacks_or_blocks_as_a_when_blocks_effect(spirit, cores, table):
    game = table(Side("ST03-013 lv2", f"{spirit} {cores}", spent=2))
    game.play(f"end; attack {spirit}; choose ST03-013 effect 2; yes with spent=2")
    assert game[spirit].cores == cores + 2


@pytest.mark.parametrize(
    ("magic", "script"),
    [
        case("BSS01-130-q1", "BSS01-130", "play BSS01-130 pay reserve=2 soul; choose Brontech"),
        case("BSS02-126-q1", "BSS02-126", "play BSS02-126"),
    ],
)
def test_a_spirit_that_can_block_while_exhausted_does_so_again_and_again(magic, script, table):
    game = table(Side("Dugong", "Toucan"), Side("Brontech exhausted", hand=[magic]))
    game.play(f"end; attack Dugong; {script}; block Brontech; attack Toucan; block Brontech")
    assert game.p1.trash == names("Dugong", "Toucan")


@pytest.mark.parametrize(
    ("maker", "price", "token"),
    [
        case("BSS02-042-q1", "BSS02-042", 4, "Mecha Token"),
        case("BSS02-083-q1", "BSS02-083", 3, "Antman Token"),
    ],
)
def test_a_token_takes_its_makers_last_core(maker, price, token, table):
    game = table(Side(hand=[maker], reserve=price + 1), Side("Dugong")).play(f"play {maker}")
    assert (game.p1.field, game.p1.trash) == ([token], names(maker))


@pytest.mark.parametrize(
    ("magic", "script"),
    [
        case("BSS01-122-q3", "BSS01-122", "play BSS01-122"),
        case("BSS02-122-q1", "BSS02-122", "play BSS02-122 effect 1"),
    ],
)
@pytest.mark.parametrize("others", [[], ["Brontech"]], ids=["alone", "with another"])
def test_armor_holds_when_its_own_player_selects(magic, script, others, table):
    theirs = Side("BSS02-045 exhausted", *(f"{other} exhausted" for other in others))
    game = table(Side(hand=[magic]), theirs).play(script)
    assert (game.p2.field, game.p2.trash) == (names("BSS02-045"), others)
