import json
import random

import pytest

from battlespirits import Game, PositionError
from battlespirits.files.problems import Problems
from battlespirits.files.textfile import decode
from battlespirits.positions.reading import parse_position, read_position
from battlespirits.text.problems import word_problems
from tests.files.damage import BOMB, arbitrary, assert_clear

PUZZLE = """\
turn: 12
active: 2
p1:
  life: 3
  reserve: 0
  soul: p1:Leafwolf/2
  hand: [Al-Mi'raj, ST01-015]
  burst: Dream Bomb
  burst_set: true
  field:
    - {card: Leafwolf, cores: 1, exhausted: true}
    - card: ST05-006
      cores: 2
p2: {life: 1, reserve: 4, soul: reserve, deck: [Blitz]}
"""
EMPTY = {"spent": 0, "hand": [], "deck": [], "trash": [], "burst": None, "burst_set": False, "field": []}
EXPECTED = {
    "turn": 12,
    "active": 2,
    "step": "main",
    "p1": EMPTY
    | {"life": 3, "reserve": 0, "soul": "p1:ST05-006/2", "hand": ["ST04-004", "ST01-015"]}
    | {"burst": "ST03-015", "burst_set": True}
    | {
        "field": [
            {"card": "ST05-006", "cores": 1, "exhausted": True, "skip_refresh": False},
            {"card": "ST05-006", "cores": 2, "exhausted": False, "skip_refresh": False},
        ]
    },
    "p2": EMPTY | {"life": 1, "reserve": 4, "soul": "reserve", "deck": ["ST06-015"]},
}
CHINESE = PUZZLE.replace("Leafwolf", "叶狼").replace("Blitz", "闪电战")
VARIATIONS = {
    "clean": PUZZLE.encode(),
    "windows": PUZZLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": CHINESE.encode("utf-16"),
    "gb18030": CHINESE.encode("gb18030"),
    "upper case": PUZZLE.upper().encode(),
    "full-width digits": PUZZLE.translate(str.maketrans("0123456789", "０１２３４５６７８９")).encode(),
    "chinese punctuation": CHINESE.replace(": ", "：")
    .replace(", ", "，")
    .replace("p1:叶", "p1：叶")
    .encode(),
    "curly apostrophe": PUZZLE.replace("'", "’").encode("cp1252"),
    "tabs": PUZZLE.replace("  ", "\t").encode(),
    "comments": ("# Win this turn\n\n" + PUZZLE.replace("\n", "  # note\n")).encode(),
    "loose words": PUZZLE.replace("true", "Yes")
    .replace("burst_set", "burst set")
    .replace("e: 2", "e: p2")
    .encode(),
    "a title": ("Win this turn\n\n" + PUZZLE).encode(),
    "semicolons": PUZZLE.replace(", ", "; ").encode(),
    "no brackets": PUZZLE.replace("hand: [Al-Mi'raj, ST01-015]", "hand: Al-Mi'raj, ST01-015").encode(),
    "an empty step": PUZZLE.replace("turn: 12", "turn: 12\nstep:").encode(),
    "a leading zero": PUZZLE.replace("12", "012").encode(),
    "another printing": PUZZLE.replace("ST05-006", "ST05-006_p1").encode(),
    "json": json.dumps(EXPECTED, indent="\t").encode(),
    "json on one line": json.dumps(EXPECTED, separators=(",", ":")).upper().encode(),
}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_as_people_save_it(variation, tmp_path):
    (tmp_path / "puzzle").write_bytes(VARIATIONS[variation])
    assert read_position(tmp_path / "puzzle") == EXPECTED


def test_a_saved_board_reads_back():
    board = Game.from_position(EXPECTED).view("all").to_dict()
    assert parse_position(json.dumps(board)) == EXPECTED


def test_one_side_may_be_built_on_the_other():
    read = parse_position(
        "turn: 3\nactive: 1\np1: &a {life: 5, reserve: 4, soul: reserve}\np2: {<<: *a, life: 2}"
    )
    assert read["p2"] == read["p1"] | {"life": 2}


def test_all_at_once_with_file_line_and_cause(tmp_path):
    path, text = tmp_path / "puzzle.yaml", PUZZLE
    for old, new in {
        "active: 2": "active: 3",
        "  life: 3": "  lif: 3",
        "Al-Mi'raj": "Al-Mirage",
        "burst: Dream Bomb": "burst: BS01-127",
        "burst_set: true": "Reserve: 1",
        "cores: 2": "cores: 0",
        "life: 1, reserve: 4": "reserve: 0",
    }.items():
        text = text.replace(old, new)
    path.write_text(text)
    with pytest.raises(Problems) as caught:
        read_position(path)
    assert word_problems(caught.value, "en").splitlines() == [
        f"{path}: line {rest}"
        for rest in (
            "2: active: must be at most 2",
            "4: p1.lif: unknown key; did you mean 'life'?",
            "6: p1.soul: the soul core cannot be in 'p1:Leafwolf/2', which has no cores (counts include it)",
            "7: p1.hand.1: unknown card 'Al-Mirage'; did you mean ST04-004 Al-Mi'raj?",
            "8: p1.burst: BS01-127 is not in this game, which has the English Saga sets up to BSS06, "
            "and no Japanese ones",
            "9: duplicate key 'Reserve', first given on line 5",
            "12: p1.field.2: ST05-006 Leafwolf needs cores for level 1: at least 1",
            "14: p2.life: this key is missing",
            "14: p2.soul: the soul core cannot be in 'reserve', which has no cores (counts include it)",
        )
    ]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("life: 3", "life: 0", "position_no_life"),
        ("life: 3", "life: -1", "position_too_small"),
        ("life: 3", "life: 2.5", "position_not_a_number"),
        ("life: 3", "life: true", "position_not_a_number"),
        ("burst_set: true", "burst_set: maybe", "position_not_a_flag"),
        ("[Blitz]", "{Blitz: 1}", "position_not_a_list"),
        ("[Blitz]", "[0 Blitz]", "card_unknown_name"),
        ("[Blitz]", "[999 Blitz, Blitz]", "position_too_many_cards"),
        ("[Blitz]", "[[Blitz]]", "position_not_text"),
        ("[Blitz]", "['?', '?']", "position_hidden_card"),
        ("Dream Bomb", "Leafwolf", "position_not_a_burst"),
        ("  field:", "  field:\n    - {card: Blitz}", "position_magic_on_field"),
        ("  field:", "  field:\n    - Leafwolf", "position_not_a_mapping"),
        ("p1:Leafwolf/2", "p2:Leafwolf", "position_soul_nowhere"),
        ("p1:Leafwolf/2", "p1:Leafwolf/3", "position_soul_nowhere"),
        ("turn: 12", "turn: 12\nstep: attack", "position_not_main"),
        ("turn: 12", "turn: 12\nBattle: {attacker: x}", "position_under_way"),
        pytest.param(PUZZLE, "", "file_empty", id="empty"),
        pytest.param(PUZZLE, "4 Leafwolf", "position_not_a_mapping", id="a deck"),
        pytest.param(PUZZLE, BOMB, "file_alias_bomb", id="bomb"),
        pytest.param(PUZZLE, "p1: " + "{a: " * 50_000, "file_too_deep", id="deep"),
    ],
)
def test_one_mistake_is_one_problem(old, new, code):
    with pytest.raises(Problems) as caught:
        parse_position(PUZZLE.replace(old, new))
    assert [problem.code for problem in caught.value.problems] == [code]


def test_a_mapping_from_python_is_checked_as_strictly():
    with pytest.raises(
        PositionError, match=r"p2\.life: expected a whole number\n.*p2\.deck\.1: expected a name"
    ):
        Game.from_position(EXPECTED | {"p2": EXPECTED["p2"] | {"life": True, "deck": [None]}})


def test_arbitrary_text_gives_a_game_or_a_clear_error():
    chance, originals, read = random.Random(7), [PUZZLE, json.dumps(EXPECTED, indent=1)], 0
    for _ in range(600):
        try:
            position = parse_position(decode(arbitrary(chance, originals)))
        except Problems as error:
            assert_clear(error)
        else:
            assert Game.from_position(json.loads(json.dumps(position))).decision
            read += 1
    assert read > 0


def test_a_pile_takes_counts_as_a_deck_list_does():
    position = parse_position(PUZZLE.replace("[Blitz]", "[2x Blitz, ST01-004 x3, Blitz, 2 叶狼]"))
    assert position["p2"]["deck"] == ["ST06-015"] * 2 + ["ST01-004"] * 3 + ["ST06-015"] + ["ST05-006"] * 2
