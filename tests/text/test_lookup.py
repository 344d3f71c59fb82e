import pytest

from battlespirits.text.faces import faces
from battlespirits.text.lookup import search, suggest


def numbers(found):
    """Those from the first six starters, so that a new set changes no answer."""
    return [face.id for face in found if "ST01" <= face.set <= "ST06"]


@pytest.mark.parametrize(
    "query",
    [
        "ST01-015",
        " st01-015 ",
        "ST01-015-p1",
        "ST01-015_P2",
        "st01015",
        "st1-15",
        "ＳＴ０１－０１５",
        "LANDMINE",
    ],
)
def test_ways_to_write_one_card(query):
    assert numbers(search(query)) == ["ST01-015"]


def test_every_number_and_name_finds_its_card_alone():
    for face in faces().values():
        assert search(face.id) == search(face.name) == search(face.name_zh) == [face]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("al-mi’raj", ["ST04-004"]),
        ("wolf", ["ST05-006"]),
        ("齐格", ["ST01-003"]),
        ("ice princess", ["ST03-010", "ST03-011"]),
        ("冰姬", ["ST03-010", "ST03-011"]),
        ("top level", ["ST06-014"]),
        ("最高等级", ["ST06-014"]),
        ("siegwurm imperial", ["ST01-003"]),
        ("white nexus soul", ["ST03-013"]),
        # Those that have the keyword come before those that mention it.
        ("swift", ["ST05-004", "ST05-006", "ST05-001"]),
        ("神速", ["ST05-004", "ST05-006", "ST05-001"]),
        ("ST01-099", []),
        (".*", []),
        ("[", []),
    ],
)
def test_search(query, expected):
    assert numbers(search(query)) == expected


def test_a_name_comes_before_text():
    assert numbers(search("draw"))[0] == "ST01-014"  # Charged Draw


def test_an_empty_query_finds_all_and_a_deck_code_its_deck():
    assert search("") == search("  ") == list(faces().values())
    assert (
        numbers(search("st02"))
        == numbers(search("", color="purple"))
        == [f"ST02-{n:03}" for n in range(1, 17)]
    )


def test_filters():
    assert numbers(search("", color="red", type="nexus")) == ["ST01-012", "ST01-013"]
    assert {face.cost for face in search("", cost=0)} <= {0}
    assert {face.cost for face in search("golem", cost=6)} == {6}
    assert search("Landmine", color="blue") == []


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("lanmdine", "ST01-015"),
        ("Imperial Thunder Dragon Siegworm", "ST01-003"),
        ("Andromedda", "ST01-001"),
        ("雨真龙", "ST01-004"),
        ("地蕾", "ST01-015"),
        ("SR01-015", "ST01-015"),
    ],
)
def test_a_near_miss_is_suggested_first(query, expected):
    assert search(query) == []
    assert suggest(query)[0].id == expected


@pytest.mark.parametrize("query", ["", "qqqq", "hello world", "x" * 10_000], ids=len)
def test_nothing_near_suggests_nothing(query):
    assert suggest(query) == []
