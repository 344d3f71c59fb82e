"""Every mistake in a list is reported, all at once, with its line."""

import random

import pytest
import yaml

from battlespirits.decklists.reading import parse_list, read_list
from battlespirits.files.problems import Problems
from battlespirits.files.textfile import MAX_BYTES, decode
from battlespirits.text.problems import word_problems
from tests.decklists.wings import SHAPES, codes, sample
from tests.files.damage import BOMB, arbitrary, assert_clear


def refusal(data):
    with pytest.raises(Problems) as caught:
        parse_list(decode(data if isinstance(data, bytes) else data.encode()))
    return caught.value


def test_all_at_once_with_file_line_and_cause(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(
        "4 Leafwolf\n2 Rainedle\n3x BSS07A-127: Absolute Ice Shield\n1x ST01-004: Landmine\n"
        "1 Leafwolf\n0 Blitz\n-2 Caprihorn\n2 ST01-099\n"
    )
    with pytest.raises(Problems) as caught:
        read_list(path)
    assert word_problems(caught.value, "en").splitlines() == [
        f"{path}: line {rest}"
        for rest in (
            "2: unknown card 'Rainedle'; did you mean ST01-004 Raineedle?",
            "3: BSS07A-127 is not in this game, which has the English Saga sets up to BSS06, "
            "and no Japanese ones",
            "4: the number and the name disagree: the number is ST01-004 Raineedle, "
            "but the name is ST01-015 Landmine",
            "5: ST05-006 Leafwolf: 5 copies, and the limit is 4 (deck and sideboard together)",
            "6: ST06-015 Blitz: the count is 0, and must be at least 1",
            "7: ST05-010 Caprihorn: the count is -2, and must be at least 1",
            "8: unknown card number ST01-099",
            "8: the deck needs 50 to 60 cards, and has 13",
        )
    ]


@pytest.mark.parametrize(
    ("shape", "old", "new", "line", "code"),
    [
        ("typed.txt", "4 Leafwolf", "4 Leafwulf", 10, "card_unknown_name"),
        ("typed.txt", "4 Leafwolf", "four Leafwolf", 10, "deck_line_not_understood"),
        ("typed.txt", "4 Leafwolf", "3.5 Leafwolf", 10, "deck_count_not_a_number"),
        ("typed.txt", "4 Leafwolf", "4", 10, "deck_line_not_understood"),
        ("typed.txt", "4 Leafwolf", "4,ST05-006,Leafwolf,SPIRIT,2", 10, "deck_row_without_header"),
        ("typed.txt", "Sideboard", "=== Extras ===", 18, "deck_unknown_section"),
        ("typed.txt", "# Wings and Whiskers", "Leafwulf", 1, "deck_line_not_understood"),
        ("typed.txt", "# Wings and Whiskers", "2 Black Lotus Petal", 1, "card_unknown_name"),
        ("typed.txt", "# Wings and Whiskers", "Side\n2 Black Lotus Petal\nMain", 2, "card_unknown_name"),
        ("bssdb-text.txt", "Leafwolf", "Leaf Fox", 10, "deck_name_disagrees"),
        ("bssdb-text.txt", "ST05-006", "BSS07B-006", 10, "card_from_other_set"),
        ("bssdb-text.txt", "ST05-006", "XY05-006", 10, "card_unknown_number"),
        ("bssdb-tts.txt", "[ST03-014", "[BS12-X01", 5, "card_from_other_set"),
        ("companion.csv", "4,ST05-006", ",ST05-006", 10, "deck_count_missing"),
        ("companion.csv", "4,ST05-006", "#REF!,ST05-006", 10, "deck_count_not_a_number"),
        ("companion.csv", 'ST05-006,"Leafwolf"', ",", 10, "deck_card_missing"),
        ("companion.csv", "4,ST05-006", "4,4,ST05-006", 10, "deck_row_too_long"),
        ("companion.csv", '"Leafwolf"', '"Leafwolf', 10, "deck_open_quote"),
        ("companion.csv", "sideboard", "extras", 17, "deck_unknown_section"),
        ("companion.csv", "Count,", "Stock,", 1, "deck_no_count_column"),
        ("companion.json", '"count": 3', '"count": 3, "side": 1', 7, "deck_sideboard_column"),
        ("companion.json", '"count": 3', '"count": true', 7, "deck_count_not_a_number"),
        ("companion.json", '"count": 3', '"cuont": 3', 7, "deck_count_missing"),
        ("companion.json", '"count": 3', '"count": 3, "qty": 2', 8, "deck_columns_disagree"),
        ("companion.json", '"count": 3', '"count": 3, "count": 3', 8, "file_duplicate_key"),
        ("companion.json", '"version": 2,', '"version": 2', 3, "file_broken"),
        ("format-1.yaml", "  ST05-007", "  st05-006: 1\n  ST05-007", 13, "file_duplicate_key"),
        ("format-1.yaml", "sideboard:", "cards:", 19, "file_duplicate_key"),
        ("format-1.yaml", "sideboard:", "sidebord:", 19, "deck_unknown_key"),
        ("format-1.yaml", "  ST06-015: 1", "ST06-015: 1", 18, "deck_card_outside_list"),
        ("format-1.yaml", "ST05-006: 4", "ST05-006: [4", 12, "file_broken"),
        ("format-1.yaml", "ST05-006: 4", "ST05-006: 4\x07", 12, "file_control_character"),
        ("format-1.yaml", "ST05-006: 4", "ST05-006: *four", 12, "file_unknown_alias"),
        ("format-1.yaml", "sideboard:", "---\nsideboard:", 20, "file_two_documents"),
        ("format-1.yaml", '"Wings and Whiskers"', "[Wings]", 2, "deck_name_not_text"),
        ("format-1.yaml", "format: 1", "format: 2", 1, "deck_format_newer"),
        ("format-1.yaml", "format: 1", "format: one", 1, "deck_format_unknown"),
    ],
)
def test_one_mistake_is_one_problem(shape, old, new, line, code):
    assert old in sample(shape)
    error = refusal(sample(shape).replace(old, new, 1))
    assert codes(error.problems) == [(line, code)]
    assert word_problems(error, "zh").startswith(f"第{line}行")


@pytest.mark.parametrize(
    ("written", "meant"), [("雨真龙", "ST01-004"), ("Andrometeos", "ST01-002"), ("Black Lotus Petal", None)]
)
def test_the_nearest_name(written, meant):
    assert refusal(f"4 {written}").problems[0].values["near"] == meant


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("4 Leafwolf", "3 Leafwolf", [(16, "deck_size")]),
        ("2 Blitz", "4 Blitz", [(20, "deck_too_many_copies")]),
        ("4 Leafwolf", "40 Leafwolf", [(10, "deck_too_many_copies"), (10, "deck_size")]),
        ("2 Blitz", "4 Raineedle\n4 Landmine\n1 Fire Wall", [(21, "deck_sideboard_size")]),
    ],
)
def test_an_illegal_list_reads_unclamped(old, new, expected):
    text = sample("typed.txt").replace(old, new)
    found = parse_list(text)
    assert codes(found.problems) == expected
    written = sum(int(line.split()[0]) for line in text.splitlines() if line[:1].isdigit())
    assert found.deck.size + sum(found.deck.sideboard.values()) == written


REFUSED = {
    "file_too_large": b"#" * (MAX_BYTES + 1),
    "file_empty": b" \n",
    "file_is_document": b"PK\x03\x04",
    "file_not_text": bytes(range(256)),
    "deck_no_cards": b"# nothing yet\n",
    "file_alias_bomb": BOMB,
    "file_alias_bomb, with cards": f"{BOMB}cards: *a11",
    "file_unknown_alias, to itself": "cards: &all [*all]",
    "file_too_deep": "[" * 200_000,
    "file_too_deep, in JSON": '{"cards":' * 30 + "1" + "}" * 30,
    "file_too_deep, in YAML": "cards: " + "[" * 200_000,
    "file_too_deep, by dashes": "cards:\n" + "- " * 200_000,
    "file_too_many_values": '{"cards": [' + "1," * 30_000 + "1]}",
    "file_too_many_problems": "".join(f"4 what{letter}{n}z\n" for n in range(200) for letter in "ab"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_files_that_are_refused_whole(case):
    assert refusal(REFUSED[case]).problems[-1].code == case.partition(",")[0]


def test_yaml_reads_the_same_without_its_c_parser(monkeypatch):
    with_c = parse_list(sample("format-1.yaml"))
    monkeypatch.delattr(yaml, "CSafeLoader", raising=False)
    assert parse_list(sample("format-1.yaml")) == with_c
    assert codes(refusal("cards:\n  ST01-004: \x07").problems) == [(2, "file_control_character")]
    assert codes(refusal('cards: {}\nname: "\\U99999999"').problems)[0][1] == "file_broken"


def test_arbitrary_text_gives_a_deck_or_a_clear_error():
    chance, originals, refused = random.Random(6), [sample(shape) for shape in SHAPES], 0
    for _ in range(1000):
        try:
            deck = parse_list(decode(arbitrary(chance, originals))).deck
        except Problems as error:
            assert_clear(error)
            refused += 1
        else:
            assert deck.name.isprintable()
            assert all(number.startswith("ST") and count > 0 for number, count in deck.cards.items())
    assert 300 < refused < 950


@pytest.mark.parametrize(
    ("opening", "unit"),
    [
        ("", "4 Blitz\n"),
        ("", "Sideboard\n"),
        ("", "Total 1\n"),
        ("[", "ST01-004,"),
        ("Count,Name\n", "1,Blitz\n"),
        ("cards:\n", "- Blitz\n"),
        ("", "\ufdfa"),  # eighteen letters, once folded
    ],
)
def test_reading_stops_once_a_file_holds_far_more_than_a_deck(opening, unit):
    (problem,) = refusal(
        opening + unit * min(160_000 // len(unit), 19_000 if "-" in unit else MAX_BYTES)
    ).problems
    assert problem.code == "deck_far_too_long"
    assert problem.line < 6000


@pytest.mark.parametrize("typed", ["ST01-4", "st01-04", "ST01-0004"])
def test_a_number_with_the_wrong_zeros_suggests_its_own_card(typed):
    assert "did you mean ST01-004 Raineedle?" in word_problems(refusal(f"4 Blitz\n4 {typed}"), "en")


def test_names_in_two_languages_must_be_one_card():
    assert codes(refusal("4 Leafwolf 闪电战").problems) == [(1, "card_unknown_name")]


def test_a_row_with_no_copies_in_either_pile_is_not_dropped():
    assert codes(refusal("Card,Main,Side\nBlitz,0,0").problems) == [(2, "deck_bad_count")]


@pytest.mark.parametrize("entry", ["4 BSS07A-001", "BSS07B-010 x2", "4x SD01-001: Raineedle", "BS52-RV001"])
def test_a_card_of_another_set_gets_one_message_and_no_guess(entry):
    with pytest.raises(Problems) as caught:
        parse_list(f"4 Leafwolf\n{entry}\n")
    (told,) = [line for line in word_problems(caught.value, "en").splitlines() if "needs 50" not in line]
    assert "is not in this game" in told and "did you mean" not in told
