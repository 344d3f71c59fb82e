"""What a field card says at a glance: its keywords, its colours, and whether it is a token or linked."""

import re
from dataclasses import replace

import pytest

from battlespirits import Game
from battlespirits.text import badges, terms
from battlespirits.text.badges import MARKS, badge
from battlespirits.text.faces import faces
from battlespirits.text.words import Words
from battlespirits.ui.board import Mark, Scene, Spot, card_detail, draw_board
from tests.ui.table.seat import LARGE, SMALL, position, side

KEYWORDS = ["armor", "awaken", "confront", "crush", "curse", "luster", "raid", "swift", "agile", "ascend"]
KEYWORDS += ["astral", "at_field", "blessed", "bloodcurse", "feast", "gale", "immortal", "link", "chain"]
BRONTECH, CAPTAIN, RAINEEDLE = "ST03-007", "ST01-011", "ST01-004"
COLORS = ("red", "purple", "white", "yellow", "green", "blue")


def board_of(*field, **areas):
    return Game.from_position(position(side(field, **areas))).view(1).board()


def scene_of(board, lang="en", more_faces=(), **scene):
    return Scene(board, Words(lang, {**faces(), **{face.id: face for face in more_faces}}, {}), 1, **scene)


def drawn(scene, size):
    lines = draw_board(scene, *size)
    assert max(line.cell_len for line in lines) <= size[0]
    return "\n".join(line.plain for line in lines)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_keyword_has_a_mark_of_its_own(lang):
    assert len({MARKS[word](lang) for word in [*KEYWORDS, "token", "linked"]}) == 21


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_card_shows_its_keyword(size):
    assert ("Awk L1" if size == SMALL else "Awaken") in drawn(scene_of(board_of("ST01-006")), size)
    assert "觉醒" in drawn(scene_of(board_of("ST01-006"), "zh"), size)
    assert "Aw" not in drawn(scene_of(board_of(BRONTECH)), size)


@pytest.mark.parametrize("exhausted", [False, True])
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("size", [SMALL, (106, 35)])
def test_each_keyword_shows_in_the_least_room(size, lang, exhausted):
    for word in [*KEYWORDS, "not_yet_invented"]:
        board = board_of(("ST01-001", 9, exhausted), *[BRONTECH] * 12)
        board["p1"]["field"][0]["keywords"] = [word]
        scene = scene_of(board, lang, marks={Spot("p1", 0): Mark(tag="both die")})
        assert any(form in drawn(scene, size) for form in badge(word, lang)), word
        card = scene.fields["p1"][0]
        assert badge(word, lang).name in "".join(
            line.plain for line in card_detail(card.face, lang, 60, in_play=card)
        )


def test_threats_come_first_and_a_plus_stands_for_the_rest():
    board = board_of(BRONTECH, CAPTAIN)
    board["p1"]["field"][0]["keywords"] = ["swift", "armor", "confront"]
    board["p1"]["field"][1]["keywords"] = KEYWORDS
    text = drawn(scene_of(board), SMALL)
    assert "Cnf Arm Swf L1" in text and re.search(r"…\w+ +CnfCurAst\+ L1", text)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_tokens_links_and_unknown_effects(size):
    board = board_of(RAINEEDLE, BRONTECH, (BRONTECH, 1, True), CAPTAIN)
    token = replace(faces()[RAINEEDLE], id="TOKEN-1", name="Sprite")
    board["p1"]["field"][0]["card"] = token.id
    board["effects"] = [
        {"kind": "later", "source": CAPTAIN, "player": 1, "target": None, "amount": 0},
        {"kind": "link", "source": BRONTECH, "player": 1, "target": f"p1:{CAPTAIN}", "amount": 0},
    ]
    board["effects"][1]["lender"] = f"p1:{BRONTECH}/2"
    scene = scene_of(board, more_faces=[token])
    assert [card.badges for card in scene.fields["p1"]] == [("token",), (), ("linked",), ("linked",)]
    text = drawn(scene, size)
    assert "Token" in text and "Linked" in text
    assert "Dragron Captain: linked with Brontech #2" in text and "An effect of" in text


@pytest.mark.parametrize(
    ("lang", "split", "two", "many"), [("en", "R/P", "RP", "M"), ("zh", "红/紫", "红紫", "多")]
)
def test_split_symbols_and_several_colours(lang, split, two, many):
    both = replace(faces()[CAPTAIN], colors=COLORS[:2], symbols=("red/purple",), reductions=COLORS)
    rainbow = replace(faces()[BRONTECH], colors=COLORS, symbols=("red/purple", "red/purple", "white"))
    board = board_of(CAPTAIN, *[(BRONTECH, 1, True)] * 9, hand=[CAPTAIN] * 10)
    board["p1"]["symbols"] = {"red/purple": 1} | dict.fromkeys(COLORS, 12)
    scene = scene_of(board, lang, [both, rainbow], cursor=Spot("p1", 1))
    small, large = drawn(scene, SMALL), drawn(scene, (106, 35))
    assert f"{split}1" in small and f"{two} " in small and f"{many} " in small and "5 ■■■■■" in small
    assert f"{split}╮" in large
    assert len({line.cell_len for line in draw_board(scene, 106, 35)[10:17]} - {106}) <= 1


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_the_chinese_board_has_no_latin_signs(size):
    board = board_of((BRONTECH, 1, True), CAPTAIN, hand=[RAINEEDLE])
    text = drawn(scene_of(board, "zh"), size)
    assert "疲白" in text and "白1红1" in text and not re.search("[RPWYGBz]", text.replace("BP", ""))


def test_each_keyword_has_a_mark_of_its_own_taken_from_its_chinese_name():
    marks = {word: badges.MARKS[word] for word in terms.KEYWORDS}
    assert all(mark.zh in terms.KEYWORDS[word].zh for word, mark in marks.items())
    assert (
        len({mark.en for mark in marks.values()}) == len({mark.zh for mark in marks.values()}) == len(marks)
    )
