"""A mistake in a card file is reported with the file, the card, the field and the cause."""

import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

from battlespirits.cards import effects, selectors, steps, terms
from battlespirits.cards.catalogue import decks_folder, load_catalogue
from battlespirits.cards.schema import CardEntry, CardFileError
from battlespirits.text.faces import face_of

HEAD = """\
code: XX01
name: Trial
name_zh: 试验
color: red
motto: Try it!
motto_zh: 试试看！
families_zh: {Newt: 蝾螈}
cards:
  - id: XX01-001
    name: Fire Newt
    name_zh: 火蝾螈
    copies: 4
    type: spirit
    colors: [red]
    cost: 3
    families: [Newt]
    levels: [{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]
    effects:
      - levels: [1, 2]
        when: summoned
        steps:
          - {do: destroy, target: {select: 1, side: opposing}}
      - keyword: swift
  - id: XX01-002
    name: Spark
    name_zh: 火花
    copies: 4
    type: magic
    colors: [red]
    cost: 1
    effects:
      - {burst: life_lost, steps: [{do: draw}], then: flash}
      - {timing: [flash], steps: [{do: draw, count: 2}]}
"""
FILLER = "".join(
    f"  - {{id: XX01-1{n:02}, name: F{n}, name_zh: 填{n}, copies: 4, type: magic, colors: [red], cost: 0}}\n"
    for n in range(11)
)
GOOD = HEAD + FILLER
STEP = "XX01-001: effects.1.steps.1"
NEWT_LEVELS = "[{cores: 1, bp: 1000}, {cores: 2, bp: 2000}]"


def complaint(folder, text):
    path = folder / "XX01.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(CardFileError) as caught:
        load_catalogue(folder)
    lines = str(caught.value).splitlines()
    assert all(line.startswith(f"{path}: ") for line in lines)
    return [line.removeprefix(f"{path}: ") for line in lines]


@pytest.mark.parametrize(
    "text", [GOOD, "\ufeff" + GOOD, GOOD.replace("\n", "\r\n")], ids=["LF", "BOM", "CRLF"]
)
def test_a_good_file_loads(tmp_path, text):
    (tmp_path / "XX01.yaml").write_bytes(text.encode())
    assert load_catalogue(tmp_path).starters["XX01"].size == 52


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("cost: 3", "cost: -1", "XX01-001: cost", "greater than or equal to 0 (found -1)"),
        ("cost: 3", "cost: three", "XX01-001: cost", "integer (found 'three')"),
        ("cost: 3", "cost: true", "XX01-001: cost", "integer (found True)"),
        ("cost: 3", "cost:", "XX01-001: cost", "integer (found nothing)"),
        ("    cost: 3\n", "", "XX01-001: cost", "missing"),
        ("cost: 3", "cost: 3\n    price: 3", "XX01-001: price", "unknown key"),
        ("copies: 4", "copies: 5", "XX01-001: copies", "less than or equal to 4"),
        ("type: spirit", "type: sprit", "XX01-001: type", "'spirit', 'nexus' or 'magic' (found 'sprit')"),
        ("[red]", "[pink]", "XX01-001: colors.1", "(found 'pink')"),
        ("[red]", "red", "XX01-001: colors", "should be a list"),
        ("[red]", "[]", "XX01-001: colors", "should not be empty"),
        ("id: XX01-001", "id: one", "one: id", "pattern"),
        ("- id: XX01-001\n    name", "- name", "card 1: id", "missing"),
        ("name: Fire Newt", 'name: " "', "XX01-001: name", "not blank"),
        ("name: Fire Newt", 'name: "Fire\\eNewt"', "XX01-001: name", "one line of text"),
        ("name: Spark", "name: FIRE NEWT", "XX01-002: name", "already used by XX01-001"),
        ("id: XX01-002", "id: XX01-001", "XX01-001: id", "already used by XX01-001"),
        ("[Newt]", "[Toad]", "XX01-001: families", "'Toad' is not listed in families_zh"),
        ("side: opposing", "families: [Toad]", "XX01-001: effects.1", "'Toad' is not listed in families_zh"),
        (NEWT_LEVELS, "[]", "XX01-001: levels", "needs levels"),
        ("cores: 2, bp: 2000", "cores: 2", "XX01-001: levels", "needs bp"),
        ("cores: 2,", "cores: 1,", "XX01-001: levels", "more cores than the one before"),
        ("levels: [1, 2]", "levels: [3]", "XX01-001: effects.1.levels", "no level 3"),
        ("levels: [1, 2]", "levels: [2, 1]", "XX01-001: effects.1.levels", "rising order"),
        ("when: summoned", "when: arrives", "XX01-001: effects.1.when", "(found 'arrives')"),
        ("when: summoned", "when: step_begins", "XX01-001: effects.1", "needs 'during'"),
        ("when: summoned", "whenever: summoned", "XX01-001: effects.1", "exactly one of the keys"),
        ("do: destroy", "do: destory", STEP, "unknown 'do' (found 'destory'); expected one of 'destroy'"),
        ("do: destroy, ", "", STEP, "needs a 'do'"),
        (", target: {select: 1, side: opposing}", "", f"{STEP}.target", "missing"),
        ("{select: 1, side: opposing}", "that", f"{STEP}.target", "'this' or 'it' (found 'that')"),
        ("{select: 1, side: opposing}", "3", f"{STEP}.target", "keys with values"),
        ("select: 1, ", "", f"{STEP}.target.select", "missing"),
        ("select: 1", "select: 0", f"{STEP}.target.select", "or should be 'any' or 'all'"),
        ("side: opposing", "sides: opposing", f"{STEP}.target.sides", "unknown key"),
        ("side: opposing", "total_cost: 3", f"{STEP}.target", "goes with 'select: any'"),
        ("keyword: swift", "keyword: crush", "XX01-001: effects.2", "need an amount"),
        ("- keyword: swift", "- swift", "XX01-001: effects.2", "exactly one of the keys"),
        (
            "- keyword: swift",
            "- keyword: swift\n      - keyword: swift",
            "XX01-001: effects.3",
            "already has swift",
        ),
        (
            "keyword: swift",
            "{timing: [main], steps: [{do: draw}]}",
            "XX01-001: effects.2",
            "spirit card cannot",
        ),
        ("then: flash", "then: main", "XX01-002: effects.1.then", "no main effect"),
        ("[{do: draw}]", "[]", "XX01-002: effects.1.steps", "should not be empty"),
        ("{do: draw}", "{do: destroy, target: it}", "XX01-002: effects.1.steps", "only a triggered effect"),
        ("copies: 4", "copies: 1", "cards", "add up to 49, not 50 to 60"),
        ("motto: Try it!\n", "", "motto", "missing"),
        # What YAML would let through, changed
        ("name: Spark", "name: No", "XX01-002: name: line 25", "bare 'No' is a boolean"),
        ("side: opposing", "soul: yes", f"{STEP}.target.soul: line 22", "write true or false"),
        ("when: summoned", "on: summoned", "XX01-001: effects.1.on: line 20", "bare 'on'"),
        (
            "cost: 3",
            "cost: 3\n    cost: 4",
            "XX01-001: cost: line 16",
            "duplicate key, first given on line 15",
        ),
        ("select: 1", "select: 1, select: 2", f"{STEP}.target.select: line 22", "duplicate key"),
        ("color: red", "color: red\ncolor: red", "color: line 5", "duplicate key"),
        # Broken YAML
        ("[Newt]", "[Newt", "XX01-001: line 17", "from line 16"),
        ("    cost: 1", "\tcost: 1", "XX01-002: line 30", "broken YAML"),
        ("name: Trial", "name: a: b", "line 2", "broken YAML"),
        ("cost: 3", "cost: *three", "XX01-001: line 15", "undefined alias"),
        ("cost: 3", "cost: !!python/name:len ''", "XX01-001: line 15", "broken YAML"),
        ("cost: 3", "cost: 2024-13-45", "broken YAML", "month"),
        ("Try it!", "Try\x00it", "broken YAML", "character"),
    ],
)
def test_a_mistake_is_placed_and_explained(tmp_path, old, new, place, cause):
    assert old in GOOD
    (line,) = complaint(tmp_path, GOOD.replace(old, new, 1))
    assert line.startswith(f"{place}: ")
    assert cause in line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "should be keys with values (found nothing)"),
        ("- a list", "should be keys with values"),
        ("&loop [*loop]", "should be keys with values"),
        (GOOD.encode("gbk"), "not UTF-8 text"),
    ],
    ids=["empty", "list", "loop", "GBK"],
)
def test_a_file_of_the_wrong_kind(tmp_path, text, cause):
    assert complaint(tmp_path, text) == [cause]


def test_mistakes_in_several_cards_are_all_listed(tmp_path):
    lines = complaint(tmp_path, GOOD.replace("cost: 3", "cost: x").replace("count: 2", "count: 0"))
    assert [line.split(": ")[:2] for line in lines] == [
        ["XX01-001", "cost"],
        ["XX01-002", "effects.2.steps.1.count"],
    ]


def test_quoted_words_and_true_booleans_are_fine(tmp_path):
    text = GOOD.replace("name: Spark", 'name: "No"').replace("side: opposing", "soul: true")
    (tmp_path / "XX01.yaml").write_bytes(text.encode())
    assert load_catalogue(tmp_path).find("no").id == "XX01-002"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("code: XX01", "code: ST01", "code: ST01 is already used by another file"),
        ("Newt: 蝾螈", "Newt: 蝾螈, Terrasaur: 恐龙", "families_zh.Terrasaur: another file calls it 地龙"),
        ("name: Spark", "name: Landmine", "XX01-002: name: already used by ST01-015"),
    ],
)
def test_files_must_agree_with_each_other(tmp_path, old, new, expected):
    (tmp_path / "ST01.yaml").write_bytes((decks_folder() / "ST01.yaml").read_bytes())
    assert complaint(tmp_path, GOOD.replace(old, new)) == [expected]


def test_nothing_to_read(tmp_path):
    with pytest.raises(CardFileError, match="no deck files here"):
        load_catalogue(tmp_path)
    (tmp_path / "XX01.yaml").mkdir()
    with pytest.raises(CardFileError, match=r"XX01\.yaml: cannot be read"):
        load_catalogue(tmp_path)


@pytest.fixture
def manual():
    return (Path(__file__).parents[2] / "docs" / "writing-cards.md").read_text(encoding="utf-8")


def test_the_manual_names_the_whole_vocabulary(manual):
    classes = [*get_args(steps.Step), *get_args(get_args(steps.Cost)[0]), *get_args(effects.Rule)]
    classes += [*get_args(effects.Effect), selectors.Selection, selectors.Condition]
    fields = [field for kind in classes for field in kind.__dataclass_fields__.values()]
    words = {field.default if field.name == "do" else field.name for field in fields}
    words |= set(CardEntry.model_fields)
    for literal in (terms.When, terms.During, terms.Keyword, terms.BurstCondition):
        words |= set(get_args(literal))
    assert words - set(re.findall(r"`(\w+)`", manual)) == set()


def test_the_manual_s_example_reads_as_it_says(manual):
    source, text = re.search(r"```yaml\n(.*?)```.*?```text\n(.*?)\n```", manual, re.DOTALL).groups()
    (entry,) = yaml.safe_load(source)
    assert face_of(CardEntry.model_validate(entry).card()).text("en") == text
