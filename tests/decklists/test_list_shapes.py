"""Every shape of list, saved in every way that people save it, gives the same deck."""

import csv
import io
import json
import re

import pytest

from battlespirits.cards.catalogue import catalogue
from battlespirits.decklists.reading import parse_list, read_list
from battlespirits.files.problems import Problems
from battlespirits.files.textfile import decode
from tests.decklists.wings import SAMPLES, SHAPES, WINGS, sample

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def assert_wings(text):
    found = parse_list(decode(text if isinstance(text, bytes) else text.encode()))
    assert (found.deck.cards, found.deck.sideboard, found.problems) == (WINGS.cards, WINGS.sideboard, ())
    return found.deck


def in_chinese(text):
    for card in catalogue().cards.values():
        text = text.replace(card.name, card.name_zh)
    return text.replace(WINGS.name, "翼与须")


def rows():
    return list(csv.reader(io.StringIO(sample("companion.csv"))))


def table(cells, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(cells)
    return out.getvalue()


@pytest.mark.parametrize("shape", SHAPES)
def test_the_shape_is_told_from_the_content(shape, tmp_path):
    path = tmp_path / ("list.csv" if shape.endswith("json") else "list.json")
    path.write_bytes((SAMPLES / shape).read_bytes())
    found = read_list(path)
    nameless = shape.startswith("bssdb") or shape.endswith("csv")
    assert (found.deck.cards, found.deck.sideboard) == (WINGS.cards, WINGS.sideboard)
    assert (found.deck.name, found.problems, found.file) == (
        "list" if nameless else WINGS.name,
        (),
        str(path),
    )


VARIATIONS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: in_chinese(text).encode("utf-16"),
    "utf-16 without a mark": lambda text: in_chinese(text).encode("utf-16-le"),
    "utf-16 big end first": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "gb18030": lambda text: in_chinese(text).encode("gb18030"),
    "gb18030 with a mark": lambda text: f"\ufeff{text}".encode("gb18030"),
    "chinese names": in_chinese,
    "upper case": str.upper,
    "lower case": str.lower,
    "full-width digits": lambda text: text.translate(FULL_WIDTH),
    "full-width digits in gb18030": lambda text: text.translate(FULL_WIDTH).encode("gb18030"),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "curly apostrophes in gb18030": lambda text: text.replace("'", "’").encode("gb18030"),
    "curly apostrophes from Windows": lambda text: text.replace("'", "’").encode("cp1252"),
    "no apostrophes": lambda text: text.replace("'", ""),
    "en dashes": lambda text: text.replace("-", "–"),
    "blank rows": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "comments": lambda text: '# a "first" try\n' + text.replace("\n", '\n# 4 Leafwolf, "perhaps\n', 3),
    "slash comments": lambda text: f"// exported today\n{text}// the end\n",
    "copied from a chat": lambda text: f"```text\n{text}```\n",
}


@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize("shape", SHAPES)
def test_as_people_save_it(shape, variation):
    assert_wings(VARIATIONS[variation](sample(shape)))


@pytest.mark.parametrize(
    "form",
    [
        *("{n}x {name}", "x{n} {name}", "{n} x {name}", "{n}X {name}", "{n}× {name}", "{n}\t{name}"),
        *("{name} x{n}", "{name} {n}", "{name} {n}x", "{name} ({n})", "{name}: {n}", "{name} - {n}"),
        *("{n} {id}", "{n}x{id}", "{id}x{n}", "{id} {n}", "{id};{n}", "{id}\t{name}\t{n}", "{n},{id},{name}"),
        *("{n} {name} ({id})", "{n} {name} [{id}]", "{id} {name} x{n}", "{id} x{n} {name}", "{n} {id}_p1"),
        *("{n}{zh}", "{zh}×{n}", "{zh}x{n}", "{n}张{zh}", "{zh}　{n}张", "{n}ｘ {id}：{zh}"),
        *("- {n} {name}", "{n} {name}  # keep", "{n} {name} // keep", '"{n}";"{name}"', "  {n}   {name}"),
    ],
)
def test_ways_to_type_a_line(form):
    def lines(pile):
        cards = ((catalogue().cards[number], count) for number, count in pile.items())
        return "".join(
            form.format(n=n, id=card.id, name=card.name, zh=card.name_zh) + "\n" for card, n in cards
        )

    assert_wings(f"{lines(WINGS.cards)}Sideboard\n{lines(WINGS.sideboard)}")


@pytest.mark.parametrize(
    "heading",
    ["Sideboard:", "SIDE DECK (5)", "// Sideboard", "# sideboard", "[Side]", "备牌：", "备牌（5张）"],
)
def test_ways_to_begin_the_sideboard(heading):
    assert_wings(sample("typed.txt").replace("Sideboard", heading))


def test_a_mark_on_each_sideboard_line():
    main, side = sample("typed.txt").split("Sideboard\n")
    assert_wings(re.sub(r"(?m)^(?=\d)", "SB: ", side) + main)


@pytest.mark.parametrize("title", ["My flock", "Flock 2026", "=== My flock ===", "翼与须"])
def test_a_title_names_the_deck(title):
    assert assert_wings(sample("typed.txt").replace(f"# {WINGS.name}", title)).name == title.strip("= ")


def test_captions_and_totals_hold_no_cards():
    text = sample("typed.txt").replace("3 Greygarmr", "Spirits (36)\n-----\n3 Greygarmr")
    assert_wings(text.replace("\nSideboard", "Total: 50\n50 cards\nSideboard"))


def test_repeated_lines_and_printings_add_up():
    text = "2 ST01-003\n1 ST01-003-p1\nImperial Thunder Dragon Siegwurm\nST01-004 ST01-004_p2\n"
    assert parse_list(text).deck.cards == {"ST01-003": 4, "ST01-004": 2}
    assert parse_list("cards: {ST01-003: 2, ST01-003-p1: 1}").deck.cards == {"ST01-003": 3}


TABLES = {
    "tabs": lambda: table(rows(), delimiter="\t"),
    "semicolons": lambda: table(rows(), delimiter=";"),
    "excel's hint": lambda: "sep=;\n" + table(rows(), delimiter=";"),
    "all quoted": lambda: table(rows(), quoting=csv.QUOTE_ALL),
    "spaces after commas": lambda: sample("companion.csv").replace(",", ", "),
    "reordered": lambda: table(row[::-1] for row in rows()),
    "a title above": lambda: table([["My flock", *[""] * 7], ["4 October"], [""] * 8, *rows()]),
    "empty cells": lambda: table(["", *row, ""] for pair in rows() for row in (pair, [""] * 8)),
    "names only": lambda: table([row[2], row[0], row[7]] for row in rows()),
    "row numbers": lambda: table([index or "No.", *row] for index, row in enumerate(rows())),
    "chinese header": lambda: table(
        [["数量", "编号", "名称", "类型", "颜色", "稀有度", "费用", "区域"], *rows()[1:]]
    ),
    "counts as decimals": lambda: re.sub(r"(?m)^(\d)", r"\1.0", sample("companion.csv")),
    "counts with an x": lambda: re.sub(r"(?m)^(\d)", r"x\1", sample("companion.csv")),
    "a total": lambda: table([*rows(), ["55", "Total"]]),
    "a note of two lines": lambda: table(
        [*row, "keep,\nor not" if i else "Note"] for i, row in enumerate(rows())
    ),
    "a row for the sideboard": lambda: table(
        row[:3] for row in [*rows()[:-2], ["Sideboard"], rows()[0], *rows()[-2:]]
    ),
    "a sideboard column": lambda: (
        sample("companion.csv")
        .replace("Section", "Sideboard")
        .replace(",main", ",no")
        .replace(",sideboard", ",TRUE")
    ),
    "no header": lambda: table([*row[:3], row[7]] for row in rows()[1:]),
    "markdown": lambda: "".join(f"| {' | '.join(row)} |\n" for row in [rows()[0], ["---"] * 8, *rows()[1:]]),
}


@pytest.mark.parametrize("variation", TABLES)
def test_as_spreadsheets_save_it(variation):
    assert_wings(TABLES[variation]())


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace(": ", "："),
        lambda text: text.replace("  ST", "\tST"),
        lambda text: text.replace("  ST", "\tST", 1),
        lambda text: text.replace("  ST", "\u3000ST"),
        lambda text: text.replace(": ", ":\xa0"),
        lambda text: text.replace("format: 1\n", "---\n"),
        lambda text: re.sub(r"  (ST\S+): (\d)", r"  - \2x \1", text),
        lambda text: re.sub(r"  (ST\S+): (\d)  # (.*)", r"- \2x \1: \3", text),
        lambda text: re.sub(r"  (ST\S+): (\d)  # (.*)", r"  \3: \2", text),
        lambda text: re.sub(r"  (ST\S+): (\d)", r"  - {card: \1, count: \2}", text),
    ],
)
def test_yaml_as_people_type_it(change):
    assert assert_wings(change(sample("format-1.yaml"))).name == WINGS.name


@pytest.mark.parametrize("name", ["No", "010", "2026-01-02", "1e3", "龙：诅咒"])
def test_yaml_does_not_turn_a_name_into_something_else(name):
    assert parse_list(f"name: {name}\ncards: {{}}").deck.name == name


def test_the_shape_of_deck_show_json():
    shown = {"name": "Wings 🐦", "cards": WINGS.cards, "sideboard": WINGS.sideboard}
    assert assert_wings(json.dumps(shown, indent="\t")).name == "Wings 🐦"


def written(pattern, piles=("", "Sideboard\n")):
    """The deck with `pattern` for each card, and `piles` before the deck and before the sideboard."""
    text = ""
    for opening, pile, cards in zip(
        piles, ("main", "sideboard"), (WINGS.cards, WINGS.sideboard), strict=True
    ):
        text += opening
        for row, (number, count) in enumerate(cards.items(), 1):
            card = catalogue().cards[number]
            text += pattern.format(row=row, count=count, card=card, set=number[:4], pile=pile) + "\n"
    return text


@pytest.mark.parametrize(
    "pattern",
    [
        "{card.name}x{count}",
        "({count}) {card.name}",
        "{count} copies of {card.name}",
        "{row}. {card.name} x{count}",
        "{row}、{card.name_zh} {count}张",
        "{count}. {card.name}",
        "{count} {card.name_zh} {card.name}",
        "{count}x {card.id}: {card.name} ({card.name_zh})",
        "{count} {card.name} ({set})",
    ],
)
def test_more_ways_of_typing_a_line(pattern):
    assert_wings(written(pattern))


def test_a_title_may_begin_with_a_year():
    assert assert_wings("2026 Regionals\n" + written("{count} {card.name}")).name == "2026 Regionals"


def test_yaml_without_a_space_after_its_colons():
    assert (
        assert_wings(written("  {card.id}:{count}", ("name:Wings\ncards:\n", "sideboard:\n"))).name == "Wings"
    )


def test_the_sideboard_is_known_under_any_label():
    assert_wings(written("{count},{card.id},{pile}", ("Count,ID,Where it goes\n", "")))
    assert_wings(written("- {{id: {card.id}, count: {count}, location: {pile}}}", ("cards:\n", "")))


def test_a_table_with_a_column_of_counts_for_each_pile():
    numbers = WINGS.cards | WINGS.sideboard
    rows = [f"{number},{WINGS.cards.get(number, '')},{WINGS.sideboard.get(number, 0)}" for number in numbers]
    assert_wings("\n".join(["Card,Main,Side", *rows]))


def test_a_bare_sum_below_a_table_is_no_card_if_it_adds_up():
    table = written("{count},{card.id},{pile}", ("Count,ID,Section\n", ""))
    assert_wings(table + "55,,\n")
    with pytest.raises(Problems):
        parse_list(table + "4,,\n")


@pytest.mark.parametrize("padding", ["\n", ",,,\n", "# a remark\n"])
@pytest.mark.parametrize("shape", ["companion.csv", "typed.txt"])
def test_blank_rows_and_comments_never_make_a_list_too_long(shape, padding):
    assert_wings(sample(shape) + padding * 6000)


@pytest.mark.parametrize("line", ["3 {en}", "3x {zh}", "{en} x3", "3x {id}: {en}", "{en}\n{zh}\n{id}"])
def test_names_with_digits_and_punctuation_are_read_whole(line):
    awkward = [card for card in catalogue().cards.values() if not card.name.replace(" ", "").isalpha()]
    for card in awkward:
        text = "Main\n4 Leafwolf\n" + line.format(id=card.id, en=card.name, zh=card.name_zh)
        assert parse_list(text).deck.cards == {"ST05-006": 4, card.id: 3}, text
