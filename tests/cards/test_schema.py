"""A mistake in a card file is reported with the file, the card, the field and the cause."""

import re
import shutil
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
import yaml

from battlespirits.cards.catalogue import Catalogue, catalogue, decks_folder
from battlespirits.cards.language.effects import Effect
from battlespirits.cards.language.events import HOW, EventName
from battlespirits.cards.language.filters import NAMES, Filter, Permit
from battlespirits.cards.language.parts import Modifier, Step
from battlespirits.cards.reading.checks import Glossary
from battlespirits.cards.reading.files import read_card
from battlespirits.cards.reading.keywords import keywords
from battlespirits.cards.reading.mistakes import CardFileError
from battlespirits.cards.reading.reader import words
from battlespirits.cards.reading.yamlfile import DATA
from battlespirits.cards.terms import BurstCondition
from battlespirits.text.faces import face_of

DOCS = Path(__file__).parents[2] / "docs"
GOOD = """\
cards:
  - id: XX01-001
    name: Fire Newt
    name_zh: 火蝾螈
    type: spirit
    colors: [red]
    cost: 3
    symbols: [red]
    families: [Terrasaur]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - levels: [1, 2]
        when: summoned
        do:
          - {destroy: {select: 1, side: opposing}}
          - {draw: 1}
      - keyword: swift
  - id: XX01-002
    name: Spark
    name_zh: 火花
    type: magic
    colors: [red]
    cost: 1
    effects:
      - {burst: life_lost, do: [{mill: 1}], then: flash}
      - {timing: [flash], do: [{draw: 2}]}
"""
STEP = "XX01-001: effects.1.do.1"
NEWT_LEVELS = "[{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]"


@pytest.fixture
def folder(tmp_path):
    """Card data with the glossary, the tokens and ST01, and beside it ST01's list."""
    for name in ("sets", "decks"):
        (tmp_path / name).mkdir()
    for name in ("glossary.yaml", "sets/TOKEN.yaml", "sets/ST01.yaml"):
        shutil.copy(DATA / name, tmp_path / name)
    shutil.copy(decks_folder() / "ST01.yaml", tmp_path / "decks")
    return tmp_path


def loaded(folder, text=GOOD):
    (folder / "sets" / "XX01.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    known = Catalogue(folder, folder / "decks")
    assert known.set("XX01") and known.names and known.starters
    return known


def complaint(folder, text=GOOD, file="sets/XX01.yaml"):
    with pytest.raises(CardFileError) as caught:
        loaded(folder, text)
    lines = str(caught.value).splitlines()
    assert all(line.startswith(f"{folder / file}: ") for line in lines)
    return [line.removeprefix(f"{folder / file}: ") for line in lines]


@pytest.mark.parametrize(
    "text", [GOOD, "\ufeff" + GOOD, GOOD.replace("\n", "\r\n")], ids=["LF", "BOM", "CRLF"]
)
def test_a_good_file_loads(folder, text):
    assert [card.name for card in loaded(folder, text).set("XX01").values()] == ["Fire Newt", "Spark"]


def test_the_hidden_files_that_macos_leaves_are_ignored(folder):
    for name in ("sets", "decks"):
        (folder / name / "._ST01.yaml").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff")
    known = loaded(folder)
    assert (known.sets, list(known.starters)) == (("ST01", "XX01"), ["ST01"])


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("cost: 3", "cost: -1", "XX01-001: cost", "cannot be below 0"),
        ("bp: 1000", "bp: -1", "XX01-001: levels", "cannot be below 0"),
        ("cost: 3", "cost: three", "XX01-001: cost", "whole number (found 'three')"),
        ("cost: 3", "cost: true", "XX01-001: cost", "whole number (found True)"),
        ("cost: 3", "cost:", "XX01-001: cost", "whole number (found nothing)"),
        ("    cost: 3\n", "", "XX01-001: cost", "missing"),
        ("cost: 3", "cost: 3\n    price: 3", "XX01-001: price", "unknown key"),
        ("type: spirit", "type: sprit", "XX01-001: type", "spirit, nexus, magic (found 'sprit')"),
        ("colors: [red]", "colors: [pink]", "XX01-001: colors.1", "(found 'pink')"),
        ("colors: [red]", "colors: []", "XX01-001: colors", "should not be empty"),
        ("symbols: [red]", "symbols: [red/pink]", "XX01-001: symbols", "such as red/purple"),
        ("id: XX01-001", "id: one", "one: id", "should begin with XX01-"),
        ("- id: XX01-001\n    name", "- name", "card 1: id", "missing"),
        ("name: Fire Newt", 'name: " "', "XX01-001: name", "one line of text"),
        ("name: Fire Newt", 'name: "Fire\\eNewt"', "XX01-001: name", "one line of text"),
        ("name: Spark", "name: FIRE NEWT", "XX01-002: name", "already used by XX01-001"),
        ("name: Spark", "name: Landmine", "XX01-002: name", "already used by ST01-015"),
        ("id: XX01-002", "id: XX01-001", "XX01-001: id", "already used"),
        ("[Terrasaur]", "[Toad]", "XX01-001: families", "'Toad' is not in the glossary"),
        ("side: opposing", "family: Toad", f"{STEP}.destroy.family", "'Toad' is not in the glossary"),
        (f"    levels: {NEWT_LEVELS}\n", "", "XX01-001: levels", "a spirit or nexus has them"),
        ("cores: 2, bp: 2000", "cores: 2", "XX01-001: levels", "have a BP"),
        ("cores: 2,", "cores: 1,", "XX01-001: levels", "more cores than the one before"),
        ("levels: [1, 2]", "levels: [3]", "XX01-001: effects.1.levels", "no such level"),
        ("levels: [1, 2]", "levels: [2, 1]", "XX01-001: effects.1.levels", "rising order"),
        ("when: summoned", "when: arrives", "XX01-001: effects.1.when.arrives", "not an event"),
        ("when: summoned", "when: step_begins", "XX01-001: effects.1", "needs `during`"),
        ("when: summoned", "whenever: summoned", "XX01-001: effects.1", "exactly one of the keys"),
        ("{destroy:", "{destory:", f"{STEP}.destory", "did you mean 'destroy'?"),
        ("{select: 1, side: opposing}", "that", f"{STEP}.destroy.in", "nothing before this has that name"),
        ("{select: 1, side: opposing}", "3", f"{STEP}.destroy", "keys with values (found 3)"),
        ("side: opposing", "sides: opposing", f"{STEP}.destroy.sides", "did you mean 'side'?"),
        ("select: 1", "up_to: true", f"{STEP}.destroy.up_to", "goes with `select`"),
        ("keyword: swift", "keyword: crush", "XX01-001: effects.2.amount", "missing"),
        ("keyword: swift", "{keyword: swift, amount: 1}", "XX01-001: effects.2.amount", "does not take"),
        ("keyword: swift", "quick", "XX01-001: effects.2.keyword", "(found 'quick')"),
        ("then: flash", "then: main", "XX01-002: effects.1.then", "no main effect"),
        ("[{mill: 1}]", "[]", "XX01-002: effects.1.do", "should not be empty"),
        ("{draw: 2}", "{destroy: it}", "XX01-002: effects.2.do.destroy.in", "'it' is no area"),
        # What YAML would let through, changed
        ("name: Spark", "name: No", "XX01-002: name: line 19", "bare 'No' is a boolean"),
        ("side: opposing", "soul: yes", f"{STEP}.destroy.soul: line 15", "write true or false"),
        ("when: summoned", "on: summoned", "XX01-001: effects.1.on: line 13", "bare 'on'"),
        ("cost: 3", "cost: 3\n    cost: 4", "XX01-001: cost: line 8", "duplicate key, first given on line 7"),
        ("select: 1", "select: 1, select: 2", f"{STEP}.destroy.select: line 15", "duplicate key"),
        # Broken YAML
        ("[Terrasaur]", "[Terrasaur", "XX01-001: line 10", "from line 9"),
        ("    cost: 1", "\tcost: 1", "XX01-002: line 23", "broken YAML"),
        ("cost: 3", "cost: *three", "XX01-001: line 7", "undefined alias"),
        ("cost: 3", "cost: !!python/name:len ''", "XX01-001: line 7", "broken YAML"),
        ("cost: 3", "cost: 2024-13-45", "broken YAML", "month"),
        ("Spark", "Sp\x00ark", "broken YAML", "character"),
    ],
)
def test_a_mistake_is_placed_and_explained(folder, old, new, place, cause):
    assert old in GOOD
    (line,) = complaint(folder, GOOD.replace(old, new, 1))
    assert line.startswith(f"{place}: ")
    assert cause in line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "should be keys with values"),
        ("- a list", "should be keys with values"),
        ("&loop [*loop]", "should be keys with values"),
        ("code: XX01", "should have the one key 'cards', with a list"),
        (GOOD.encode("gbk"), "not UTF-8 text"),
    ],
    ids=["empty", "list", "loop", "no cards", "GBK"],
)
def test_a_file_of_the_wrong_kind(folder, text, cause):
    assert complaint(folder, text) == [cause]


def test_mistakes_in_several_cards_are_all_listed(folder):
    lines = complaint(folder, GOOD.replace("cost: 3", "cost: x").replace("draw: 2", "draw: two"))
    assert [line.split(": ")[:2] for line in lines] == [
        ["XX01-001", "cost"],
        ["XX01-002", "effects.2.do.1.draw"],
    ]


def test_quoted_words_and_true_booleans_are_fine(folder):
    text = GOOD.replace("name: Spark", 'name: "No"').replace("side: opposing", "soul: true")
    assert loaded(folder, text).find("no").id == "XX01-002"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("motto: Crush", "moto: Crush", "moto: unknown key; did you mean 'motto'?"),
        ("ST01-001: 2", "ST01-001: two", "cards: should be copies by card number"),
        ("ST01-001: 2", "ST01-001: 1", "cards: add up to 49, not 50 to 60"),
    ],
)
def test_a_mistake_in_a_shipped_list(folder, old, new, expected):
    path = folder / "decks" / "ST01.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert complaint(folder, file="decks/ST01.yaml") == [expected]


def test_nothing_to_read(folder):
    (folder / "decks" / "ST01.yaml").unlink()
    assert complaint(folder, file="decks") == ["no deck files here"]
    (folder / "decks" / "ST01.yaml").mkdir()
    assert complaint(folder, file="decks/ST01.yaml")[0].startswith("cannot be read")


def test_the_manual_names_the_whole_vocabulary():
    known = {word for kind in (Effect, Step, Modifier) for word in words(kind)}
    known |= {field.name.removesuffix("_") for field in fields(Filter)} | {*NAMES, *keywords()}
    known |= {word for literal in (EventName, Permit, BurstCondition) for word in get_args(literal)}
    known |= {how for event, ways in HOW.items() for how in ways if event != "step_begins"}
    code = " ".join(re.findall(r"`([^`\n]+)`", (DOCS / "effects.md").read_text(encoding="utf-8")))
    assert known - set(re.findall(r"\w+", code)) == set()


def test_the_manual_s_example_reads_as_it_says():
    manual = (DOCS / "writing-cards.md").read_text(encoding="utf-8")
    source, text = re.search(r"```yaml\n(.*?)```.*?```text\n(.*?)\n```", manual, re.DOTALL).groups()
    (entry,), known = yaml.safe_load(source), catalogue()
    card = read_card(entry, Glossary(known.families_zh, known.names_zh, known.tokens))
    assert face_of(card).text("en") == text
