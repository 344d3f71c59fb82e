import os
from dataclasses import replace

import pytest

from battlespirits import DeckError, Game, load_deck
from battlespirits.cards.catalogue import catalogue, decks_folder
from battlespirits.cards.deck import Deck
from battlespirits.decklists.shelf import (
    NameTaken,
    find_deck,
    playable_list,
    save_deck,
    saved_decks,
    shelf_folder,
)
from battlespirits.files.problems import Problems
from tests.decklists.wings import SAMPLES, WINGS, codes, sample

SHORT = replace(WINGS, cards={"ST01-004": 4})


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESPIRITS_HOME", str(tmp_path / "home"))  # where an escape from it would show
    monkeypatch.chdir(tmp_path)


def problem_of(action, *args, **options):
    with pytest.raises(Problems) as caught:
        action(*args, **options)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(
    "name",
    [
        *("ST01", "st01", "ＳＴ０１", "RED", "红", "红色", " dragon  onslaught", "龙之猛攻"),
        *(decks_folder() / "ST01.yaml", str(decks_folder() / "ST01.yaml")),
    ],
)
def test_a_starter_by_any_of_its_names(name):
    assert find_deck(name) is catalogue().starters["ST01"]


def test_every_colour_in_chinese():
    assert [find_deck(color).code for color in "红紫白黄绿蓝"] == [f"ST0{n}" for n in range(1, 7)]


def test_a_name_means_the_shelf_and_a_path_the_file(tmp_path):
    for name in ("mine", "red", "mine.txt"):
        (tmp_path / name).write_text(sample("typed.txt"))
    assert find_deck("mine") == WINGS
    save_deck(replace(SHORT, name="mine"))
    save_deck(replace(SHORT, name="mine.txt"))
    assert [find_deck(name).size for name in ("MINE", "./mine", "mine.txt")] == [4, 50, 50]
    assert (find_deck("red").code, find_deck("./red")) == ("ST01", WINGS)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *[("gren", "deck_not_found"), ("", "deck_not_found"), ("a\0b", "deck_not_found")],
        *[("x" * 5000, "deck_not_found"), ("gone.txt", "file_missing"), ("~nobody-here/a", "file_missing")],
        (".", "file_is_folder"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_deck_that_is_not_there(name, code):
    assert problem_of(find_deck, name).code == code


def test_a_near_miss_is_suggested():
    save_deck(WINGS)
    assert problem_of(find_deck, "wing and whiskers").values["like"] == WINGS.name


def test_an_illegal_list_loads_but_does_not_play():
    path = save_deck(SHORT)
    assert load_deck(SHORT.name) == SHORT
    with pytest.raises(DeckError, match="has 4"):
        Game.new(load_deck(path), load_deck("red"))
    with pytest.raises(Problems) as caught:
        playable_list(SHORT.name)
    assert (caught.value.file, codes(caught.value.problems)) == (str(path), [(4, "deck_size")])
    assert playable_list(SAMPLES / "typed.txt").deck == WINGS


def test_no_name_leads_outside_the_folder_or_onto_another_deck(tmp_path):
    names = [
        "../../up",
        "/etc/up",
        "..\\up",
        "C:up",
        "..",
        ".",
        ".up",
        "up.",
        "CON",
        "nul.txt",
        "com1",
        "翼与须",
    ]
    names += ["龙" * 60, "?", "a/b", "a b", "a-b"]
    paths = [save_deck(replace(WINGS, name=name)) for name in names]
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == set(paths)
    assert {path.parent for path in paths} == {shelf_folder()}
    assert len({path.name.lower() for path in paths}) == len(names)
    assert not {path.name.partition(".")[0] for path in paths} & {"", "con", "nul", "com1"}
    assert [find_deck(name).name for name in names] == names


def test_saving_never_replaces_unasked():
    path = save_deck(WINGS)
    other = replace(SHORT, name="WINGS AND ｗhiskers")
    with pytest.raises(NameTaken):
        save_deck(other)
    assert find_deck(WINGS.name) == WINGS
    assert save_deck(other, replace=True) == path
    assert [saved.deck for saved in saved_decks()] == [other]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *[
            ("Red", "deck_name_of_starter"),
            ("苍翠之翼", "deck_name_of_starter"),
            ("st03", "deck_name_of_starter"),
        ],
        *[(" \x1b\n", "deck_name_empty"), ("x" * 61, "deck_name_too_long"), ("All", "deck_name_of_all")],
    ],
)
def test_names_that_cannot_be_used(name, code):
    assert problem_of(save_deck, replace(WINGS, name=name), replace=True).code == code
    assert saved_decks() == []


def test_a_failed_save_leaves_the_old_deck_and_no_litter(monkeypatch):
    path = save_deck(WINGS)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert problem_of(save_deck, SHORT, replace=True).values == {"cause": "No space left on device"}
    assert (list(shelf_folder().iterdir()), find_deck(WINGS.name)) == ([path], WINGS)


def test_saving_works_on_a_disk_without_links(monkeypatch):
    def unsupported(*_):
        raise OSError(95, "Operation not supported")

    monkeypatch.setattr(os, "link", unsupported)
    save_deck(replace(WINGS, name="a b"))
    save_deck(replace(SHORT, name="a/b"))
    assert [(saved.name, saved.deck.size) for saved in saved_decks()] == [("a b", 50), ("a/b", 4)]


def test_files_dropped_into_the_folder():
    save_deck(WINGS)
    for name, text in {"flock.csv": sample("companion.csv"), "bad.txt": "4 what", ".DS_Store": "?"}.items():
        (shelf_folder() / name).write_text(text)
    assert [(saved.name, bool(saved.deck), bool(saved.problems)) for saved in saved_decks()] == [
        ("bad", False, True),
        ("flock", True, False),
        (WINGS.name, True, False),
    ]
    assert problem_of(find_deck, "bad").code == "card_unknown_name"
    assert save_deck(replace(SHORT, name="flock"), replace=True).name == "flock.yaml"
    assert find_deck("flock").size == 4
    (shelf_folder() / "twin.txt").write_text(sample("typed.txt"))
    assert problem_of(find_deck, WINGS.name).code == "deck_name_ambiguous"


def test_a_deck_that_was_saved_as_plain_utf8_keeps_its_odd_name():
    shelf_folder().mkdir(parents=True)
    (shelf_folder() / "old.yaml").write_bytes('format: 1\nname: "ħŮ"\ncards: {}\n'.encode())
    assert load_deck("ħŮ") == Deck("ħŮ", {})
