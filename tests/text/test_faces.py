import json
from dataclasses import replace

import pytest

from battlespirits.cards.catalogue import Catalogue, catalogue, decks_folder
from battlespirits.cards.model import Level
from battlespirits.cards.reading.yamlfile import DATA
from battlespirits.text.faces import EffectText, Face, face_of, faces

# Game logs hold this form, so it must be read for ever.
STORED = {
    "id": "XX01-001",
    "name": "Fire Newt",
    "name_zh": "火蝾螈",
    "type": "spirit",
    "colors": ["red"],
    "cost": 0,
    "symbols": ["red"],
    "families": ["Newt"],
    "families_zh": ["蝾螈"],
    "levels": [[1, 1000], [3, 2000]],
    "effects": [[[], "Swift", "【神速】"], [[1, 2], "Curse", "【咒击】"]],
    "keywords": ["swift", "curse"],
}


def test_the_stored_form():
    face = Face.from_json(STORED)
    assert face.to_json() == STORED
    assert face.levels[1].bp == 2000
    assert (face.title("en"), face.title("zh")) == ("Fire Newt", "火蝾螈")
    assert (face.family_names("en"), face.family_names("zh")) == (("Newt",), ("蝾螈",))
    assert (face.text("en"), face.text("zh")) == ("Swift\nLv1-2 Curse", "【神速】\nLv1-2 【咒击】")


def test_every_face_survives_json():
    assert list(faces()) == list(catalogue().cards)
    for face in faces().values():
        assert Face.from_json(json.loads(json.dumps(face.to_json()))) == face


def test_a_face_has_the_card_s_facts():
    spirit, nexus, magic = (faces()[number] for number in ("ST01-003", "ST01-012", "ST01-016"))
    assert (spirit.cost, spirit.reductions, spirit.families_zh) == (6, ("red",) * 3, ("星龙", "古龙"))
    assert (spirit.keywords, spirit.has_burst, spirit.timings) == (("confront",), False, ())
    assert [effect.levels for effect in spirit.effects] == [(1, 2, 3), (3,)]
    assert nexus.levels == (Level(0), Level(2))
    assert (magic.has_burst, magic.timings) == (True, ("flash",))
    assert faces()["ST01-014"].timings == ("main", "flash")


def test_a_face_can_be_found_by_its_set_rarity_and_what_it_names():
    face = face_of(replace(catalogue().cards["ST01-003"], rarity="rare"))
    assert (face.set, face.rarity) == ("ST01", "rare")
    assert set(face.mentions) == {"awaken", "confront"}
    assert faces()["ST01-001"].mentions == ()  # it has Confront, but names nothing
    assert faces()["ST01-002"].mentions == ("Star Dragon",)
    assert faces()["ST01-008"].mentions == ("red",)
    assert faces()["ST06-011"].mentions == ("crush",)
    assert faces()["BSS02-082"].mentions == ("TOKEN-ANTMAN",)


def test_a_field_card_s_own_flash_effect_is_a_timing():
    assert faces()["BSS02-100"].timings == ("flash",)


def test_a_token_has_a_face_but_is_not_listed():
    assert faces()["TOKEN-GOLEM"].name == "Golem Token"
    assert "TOKEN-GOLEM" not in list(faces())


@pytest.mark.parametrize("number", ["ST01-999", "XX01-001", "TOKEN-NEWT", "", None])
def test_an_unknown_number_has_no_face(number):
    assert number not in faces()


def test_looking_up_a_face_reads_its_set_alone(monkeypatch):
    shelf, read = Catalogue(DATA, decks_folder()), set()
    whole = shelf.set
    monkeypatch.setattr(shelf, "set", lambda code: read.add(code) or whole(code))
    monkeypatch.setattr("battlespirits.text.faces.catalogue", lambda: shelf)
    fresh = faces.__wrapped__()
    assert fresh
    assert fresh["ST01-001"] is fresh["ST01-001"]
    assert read == {"ST01", "TOKEN"}


def test_effects_keep_their_numbers():
    for number, card in catalogue().cards.items():
        assert [each.levels for each in faces()[number].effects] == [each.levels for each in card.effects]


def test_a_card_without_effects_has_no_text():
    assert faces()["ST01-004"].text("en") == faces()["ST01-004"].text("zh") == ""


def test_a_card_from_outside_the_catalogue():
    card = replace(catalogue().cards["ST01-004"], families=("Newt",))
    assert face_of(card).families_zh == ("Newt",)
    assert face_of(card, {"Newt": "蝾螈"}).families_zh == ("蝾螈",)


@pytest.mark.parametrize(
    ("levels", "line"), [((), "x"), ((2,), "Lv2 x"), ((1, 2, 3), "Lv1-3 x"), ((1, 3), "Lv1,3 x")]
)
def test_level_prefix(levels, line):
    assert EffectText(levels, "x", "甲").line("en") == line


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", ""),
        ("name", 3),
        ("name", "\x1b[2J"),
        ("name_zh", "\ud800"),
        ("type", "trap"),
        ("colors", []),
        ("colors", "red"),
        ("cost", True),
        ("cost", "3"),
        ("cost", -1),
        ("families_zh", []),
        ("levels", []),
        ("levels", [[1]]),
        ("levels", [[1, None]]),
        ("effects", [[[1], "only English"]]),
        ("effects", [[[0], "x", "甲"]]),
        ("effects", [[[1], "two\nlines", "甲"]]),
        ("keywords", ["flying"]),
        ("has_burst", "no"),
        ("rarity", "rare"),
    ],
)
def test_a_damaged_field_is_named(field, value):
    with pytest.raises(ValueError, match=f"^card face: {field}"):
        Face.from_json(STORED | {field: value})


@pytest.mark.parametrize("data", [None, [], "ST01-001", {}, {"id": "ST01-001"}])
def test_what_is_no_face_is_refused(data):
    with pytest.raises(ValueError, match=r"^card face: "):
        Face.from_json(data)
