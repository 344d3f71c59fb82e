import json

import pytest

from battlespirits.text.faces import faces
from tests.cli.running import run


def found(*arguments):
    return [card["id"] for card in json.loads(run("cards", *arguments, "--json").out)]


def test_json_has_the_printed_facts_and_the_text():
    cards = {card["id"]: card for card in json.loads(run("cards", "--json").out)}
    assert len(cards) == len(faces())
    assert cards["ST01-001"] == {
        "id": "ST01-001",
        "name": "Nebula Dragon Andromeda",
        "name_zh": "星云龙安德洛墨达",
        "type": "spirit",
        "colors": ["red"],
        "cost": 6,
        "reductions": ["red"] * 3,
        "symbols": ["red"],
        "families": ["Star Dragon"],
        "keywords": ["confront"],
        "set": "ST01",
        "rarity": faces()["ST01-001"].rarity,
        "text": faces()["ST01-001"].text("en"),
        "levels": [{"cores": 1, "bp": 4000}, {"cores": 3, "bp": 6000}, {"cores": 5, "bp": 10000}],
    }
    assert (cards["ST01-012"]["levels"], cards["ST01-014"]["levels"]) == ([{"cores": 0}, {"cores": 2}], [])


def test_in_chinese_json_changes_only_the_text():
    (english,), (chinese,) = (
        json.loads(run("cards", "地雷", "--json", "--lang", lang).out) for lang in ("en", "zh")
    )
    assert chinese == english | {"text": faces()["ST01-015"].text("zh")}


def test_search_and_filters():
    assert found("st01-003_p1") == found("thunder", "dragon", "--set", "st01") == ["ST01-003"]
    assert found("--color", "red", "--type", "magic", "--cost", "4", "--set", "ST01") == [
        "ST01-014",
        "ST01-016",
    ]
    assert found("curse", "st02", "--type", "spirit") == ["ST02-002", "ST02-007", "ST02-008"]


def test_filters_by_a_word_in_either_language_and_orders():
    for word in ("ice princess", "冰姬"):
        assert found("--family", word, "--set", "st03") == ["ST03-010", "ST03-011"]
    cursed = ("--keyword", "咒击", "--set", "ST02")
    assert found(*cursed, "--sort", "cost") == ["ST02-008", "ST02-002", "ST02-007"]
    assert found(*cursed, "--sort", "bp")[0] == "ST02-002"
    assert found("--keyword", "burst", "--set", "ST01") == ["ST01-015", "ST01-016"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--family", "star dargon"], "--family: no card has 'star dargon'. Try: Star Dragon"),
        (["--set", "ST99"], "ST01, ST02"),
        (["--with", "rainedel"], "ST01-004  Raineedle"),
        (["--with", "dragon"], "needs one card"),
    ],
)
def test_a_value_that_no_card_has_is_refused_with_some_that_do(arguments, told):
    status, out, err = run("cards", *arguments)
    assert (status, out) == (2, "") and told in err


def test_the_cards_that_go_with_one():
    assert found("--with", "ST03-010", "--set", "ST03", "--type", "spirit")[0] == "ST03-011"
    assert "Ice Princess" in run("cards", "--with", "ST03-010", "--set", "ST03").out


def test_a_few_cards_are_shown_whole_and_many_a_line_each():
    whole = run("cards", "siegwurm", "--set", "ST01", "--ascii")
    assert whole.status == 0 and whole.out.isascii()
    assert all(part in whole.out for part in ("Star Dragon", "9000 BP", "Confront: Its attack"))
    listed = run("cards", "--lang", "zh").out.splitlines()
    assert all(
        face.id in line and face.name_zh in line
        for face, line in zip(faces().values(), listed[1:], strict=False)
    )
    assert len(listed) == len(faces()) + 3


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["rainedel"], "Did you mean:\n  ST01-004  Raineedle"),
        (["raineedle", "--color", "blue"], "Without the filters, these match:\n  ST01-004  Raineedle"),
        (["--cost", "99"], "No card matches."),
        (["[/]\x1b{0}"], "No card matches '[/]{0}'."),
    ],
)
def test_no_match(arguments, told):
    status, out, err = run("cards", *arguments)
    assert (status, out) == (1, "") and told in err
    assert run("cards", *arguments, "--json") == (1, "[]\n", err)


def test_a_card_of_a_later_set_is_said_to_be_one():
    ran = run("cards", "bss07a-001")
    assert ran.status == 1
    assert "BSS07A-001 is not in this game" in ran.err and len(ran.err.splitlines()) == 1
