"""Every phrase in the program is there in both languages."""

import importlib
import pkgutil
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from string import Formatter

import pytest

import battlespirits.text
from battlespirits.cards.catalogue import catalogue
from battlespirits.text.faces import faces
from battlespirits.text.phrase import Phrase

MODULES = [
    module.name for module in pkgutil.walk_packages(battlespirits.text.__path__, "battlespirits.text.")
]
CHINESE = re.compile("[\u4e00-\u9fff]")
LATIN_NAMES = re.compile(r"Mark\.\d+|EVA-\d+|NERV|WILLE|SEELE")
SAME_IN_BOTH = re.compile(r"\b(BP|Lv|battlespirits)\b")


def phrases(value, place, seen):
    """Each Phrase in `value`, at any depth, with the path to it."""
    if id(value) in seen:
        return
    seen[id(value)] = value
    if isinstance(value, Phrase):
        yield place, value
        return
    if isinstance(value, Mapping):
        inside = value.items()
    elif isinstance(value, tuple | list | set | frozenset):
        inside = enumerate(value)
    elif isinstance(value, Enum):
        inside = [("value", value.value)]
    elif isinstance(value, type):
        inside = vars(value).items() if value.__module__.startswith(("battlespirits.text", __name__)) else ()
    else:
        inside = (
            [(field.name, getattr(value, field.name)) for field in fields(value)]
            if is_dataclass(value)
            else ()
        )
    for key, item in list(inside):  # looking at a pydantic class can add to it
        yield from phrases(item, f"{place}.{key}", seen)


def fault(phrase):
    try:
        en, zh = (list(Formatter().parse(side)) for side in phrase)
    except ValueError:
        return "not a format template"
    if not (phrase.en and phrase.zh):
        return "an empty side"
    if {part[1] for part in en} - {None} != {part[1] for part in zh} - {None}:
        return "different fields"
    words = SAME_IN_BOTH.sub("", " ".join(part[0] for part in en))
    # A template of fields and punctuation can be Chinese without a character of its own.
    if re.search("[A-Za-z]{2}", words) and not CHINESE.search(phrase.zh):
        return "no Chinese"
    return None


@pytest.mark.parametrize("name", MODULES)
def test_every_phrase_is_translated(name):
    names = {
        key: value for key, value in vars(importlib.import_module(name)).items() if key != "__builtins__"
    }
    assert {place: fault(phrase) for place, phrase in phrases(names, name, {}) if fault(phrase)} == {}


def test_phrases_are_found_wherever_they_are_kept():
    class Menu:
        title = Phrase("a", "甲")

    kept = {"plain": Phrase("b", "乙"), "deep": [(1, {"key": Phrase("c", "丙")})], "class": Menu}
    assert [place for place, _ in phrases(kept, "m", {})] == ["m.plain", "m.deep.0.1.key", "m.class.title"]
    assert {"battlespirits.text.terms", "battlespirits.text.cardtext.effects"} <= set(MODULES)


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        (Phrase("Draw {count}", "抽{count}张"), None),
        (Phrase("{name}: {bp} BP", "{name}：{bp} BP"), None),
        (Phrase("Draw", ""), "an empty side"),
        (Phrase("", "抽牌"), "an empty side"),
        (Phrase("Draw", "Draw"), "no Chinese"),
        (Phrase("Draw {count}", "抽{n}张"), "different fields"),
        (Phrase("Draw {count", "抽牌"), "not a format template"),
    ],
)
def test_faults_are_noticed(phrase, expected):
    assert fault(phrase) == expected


def test_every_card_family_and_starter_has_chinese():
    words = list(catalogue().families_zh.values())
    for face in faces().values():
        words += [face.name_zh, *face.families_zh, *(effect.zh for effect in face.effects)]
    for starter in catalogue().starters.values():
        words += [starter.name_zh, starter.motto_zh]
    # Evangelion's units and organisations keep their Latin names in Chinese too.
    left = [LATIN_NAMES.sub("名", word) for word in words]
    assert [word for word in left if not CHINESE.search(word) or re.search("[a-z]", word)] == []
