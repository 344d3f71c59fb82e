import csv
import io
import random

import pytest
import yaml

from battlespirits.cards.catalogue import catalogue
from battlespirits.cards.deck import Deck
from battlespirits.decklists.reading import parse_list
from battlespirits.decklists.writing import FORMATS, write_list
from battlespirits.files.controls import one_line
from battlespirits.files.textfile import decode
from tests.decklists.wings import WINGS, sample

NAME_PARTS = (
    *"=+-@'\"#,;:：|\\/[]{}&*! 龙é🐦１",
    *(
        "Sideboard",
        "Main",
        "4 Raineedle",
        "ST01-004",
        "No",
        "null",
        "007",
        "cards: ",
        ": &a [",
        ",Count,Name",
    ),
)


@pytest.mark.parametrize("format", FORMATS)
def test_any_deck_reads_back_the_same(format):
    chance, numbers = random.Random(format), list(catalogue().cards)

    def pile(least, most):
        return {
            number: chance.randint(1, 5) for number in chance.sample(numbers, chance.randint(least, most))
        }

    for _ in range(200):
        name = one_line("".join(chance.choices(NAME_PARTS, k=chance.randint(1, 4)))) or "Wings"
        deck = Deck(name, pile(1, 16), pile(0, 3))
        assert parse_list(decode(write_list(deck, format))).deck == deck


@pytest.mark.parametrize("format", FORMATS)
def test_starters_and_an_empty_deck_read_back(format):
    for deck in (*catalogue().starters.values(), Deck("Empty", {})):
        assert parse_list(decode(write_list(deck, format)), "Empty").deck == deck


def test_our_own_format_is_plain_yaml():
    written = write_list(WINGS).decode()
    assert written == sample("format-1.yaml")
    assert yaml.safe_load(written) == {
        "format": 1,
        "name": WINGS.name,
        "cards": WINGS.cards,
        "sideboard": WINGS.sideboard,
    }


def test_bssdb_text_is_that_shape_and_a_comment():
    expected = sample("bssdb-text.txt").replace("-p1", "") + f"\n# Name: {WINGS.name}\n"
    assert write_list(WINGS, "bssdb").decode() == expected


@pytest.mark.parametrize(
    "name", ["=SUM(A1)", "+1", "-1", "@cmd", "＝1", "007", "1-2", "TRUE", "Mar 3", "'quoted"]
)
def test_a_spreadsheet_opens_text_as_text(name):
    written = write_list(Deck(name, WINGS.cards), "csv").decode("utf-8-sig")
    assert {row["Deck"] for row in csv.DictReader(io.StringIO(written))} == {f"'{name}"}


def test_csv_has_a_byte_order_mark_only_where_excel_needs_one():
    assert write_list(WINGS, "csv").startswith(b"Count,CardID,Name,")
    assert write_list(Deck("翼", WINGS.cards), "csv").startswith(b"\xef\xbb\xbfCount,")


@pytest.mark.parametrize("name", ["a;=1+1", "a; @x;", 'a;"=1', "a;'=1", "a,=1;-2"])
def test_no_way_of_splitting_a_row_gives_a_formula(name):
    deck = Deck(name, WINGS.cards)
    written = write_list(deck, "csv").decode()
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(written), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]
    assert written.endswith('"\r\n')
    assert parse_list(written).deck == deck


@pytest.mark.parametrize("format", FORMATS)
def test_a_name_that_looks_like_another_encoding_reads_back(format):
    assert parse_list(decode(write_list(Deck("ħŮ", WINGS.cards), format))).deck.name == "ħŮ"
