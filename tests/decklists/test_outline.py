"""Gaps, counted headings and maybeboards."""

import json

import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.reading import parse_list
from battlespirits.files.problems import Problems
from tests.decklists.wings import WINGS, codes, sample


def written(pile):
    return "".join(f"{count} {catalogue().cards[number].name}\n" for number, count in pile.items())


def of_type(*types):
    return written({n: count for n, count in WINGS.cards.items() if catalogue().cards[n].type in types})


MAIN, SIDE = written(WINGS.cards), written(WINGS.sideboard)
SIZE, END = WINGS.size, len(WINGS.cards)


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        (f"{MAIN}\n{SIDE}", [(END + 2, "deck_gap_is_sideboard")]),
        (f"Wings\n\nMain\n\n{MAIN}\n \n,,\n{SIDE}\n", [(END + 8, "deck_gap_is_sideboard")]),
        (f"{MAIN}-----\n{SIDE}", [(END + 2, "deck_gap_is_sideboard")]),
        (f"// {SIZE} Maindeck\n{MAIN}// 5 Sideboard\n{SIDE}", []),
        (f"# Main deck ({SIZE} cards)\n{MAIN}\n# Sideboard (against red)\n{SIDE}", []),
        (f"{SIZE} Main\n{MAIN}5 Sideboard\n{SIDE}", []),
        (f"{SIZE}张主牌\n{MAIN}备牌（５）\n{SIDE}", []),
        (f"Deck 2\n{MAIN}Sideboard\n{SIDE}5 cards\n", []),
        (
            f"49 Main\n{MAIN}Sideboard (2)\n{SIDE}",
            [(1, "deck_heading_disagrees"), (END + 2, "deck_heading_disagrees")],
        ),
        (f"{MAIN}Sideboard\n{SIDE}// Maybeboard\n4 Leafwolf\n", [(END + 5, "deck_maybeboard")]),
        (f"{MAIN}Considering:\n2 BSS99-001\nsome dragon\nSB\n{SIDE}", [(END + 2, "deck_maybeboard")]),
        (
            f"{MAIN}\n{SIDE}\n备选\n1 叶狼\n",
            [(END + 2, "deck_gap_is_sideboard"), (END + 6, "deck_maybeboard")],
        ),
        (
            json.dumps({"cards": WINGS.cards, "sideboard": WINGS.sideboard, "maybeboard": {"Nobody": 1}}),
            [(1, "deck_maybeboard")],
        ),
    ],
    ids=range(13),
)
def test_the_deck_and_its_sideboard_are_found(text, notices):
    found = parse_list(text)
    assert (found.deck.cards, found.deck.sideboard, found.problems) == (WINGS.cards, WINGS.sideboard, ())
    assert codes(found.notices) == notices


def test_a_table_s_maybeboard_is_left_out():
    table = sample("companion.csv")
    found = parse_list(table.replace("sideboard", "Maybeboard"))
    assert (found.deck.cards, found.deck.sideboard) == (WINGS.cards, {})
    assert [(notice.code, notice.values) for notice in found.notices] == [("deck_maybeboard", {"count": 5})]


SPIRITS = "".join(
    f"4 {card.id}\n" for card in [c for c in catalogue().cards.values() if c.type == "spirit"][:13]
)


@pytest.mark.parametrize(
    ("text", "size", "notices"),
    [
        ("\n".join(map(of_type, ("spirit", "nexus", "magic"))), SIZE, []),
        (f"{SPIRITS}\n3 Landmine\n", 55, []),
        (f"{SPIRITS}\n2 Scorched Battlefield\n\n3 Landmine\n", 57, []),
        (f"{MAIN}\nMagic (5)\n{SIDE}", SIZE + 5, []),
        (f"Main ({SIZE + 5})\n{MAIN}\n{SIDE}", SIZE + 5, []),
        ((MAIN + SIDE).replace("\n", "\n\n"), SIZE + 5, []),
        (f"{MAIN}\n4 Landmine\n4 Raineedle\n3 Fire Wall\n", SIZE + 11, []),
        (
            f"{of_type('spirit')}\n{of_type('nexus', 'magic')}\n{SIDE}",
            SIZE + 5,
            ["deck_gap_is_not_sideboard"],
        ),
    ],
    ids=range(8),
)
def test_other_gaps_leave_one_deck(text, size, notices):
    found = parse_list(text)
    assert (found.deck.size, found.deck.sideboard) == (size, {})
    assert [notice.code for notice in found.notices] == notices


@pytest.mark.parametrize(
    "text", ["[ST01-099,ST01-099,ST01-099]", "ST01-099\n" * 3, "Rainedle\n" * 3 + "Blitz"]
)
def test_one_cause_gets_one_message(text):
    with pytest.raises(Problems) as caught:
        parse_list(text)
    assert [problem.line for problem in caught.value.problems] == [1]


def test_aliases_cannot_multiply_a_long_text():
    text = (
        f'format: 1\nx: &a "{"㍿" * 100_000}"\ncards: ['
        + "{name: Leafwolf, count: 1, section: *a}," * 90
        + "]"
    )
    with pytest.raises(Problems) as caught:
        parse_list(text)
    assert codes(caught.value.problems) == [(3, "file_alias_bomb")]
