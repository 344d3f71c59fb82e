import json
import os
import random
import shlex
from urllib.parse import quote

import pytest

from battlespirits import load_deck
from battlespirits.cards.deck import Deck
from battlespirits.decklists.given import read_given
from battlespirits.decklists.lzstring import compress, decompress
from battlespirits.decklists.reading import parse_list
from battlespirits.decklists.writing import write_list
from battlespirits.files.problems import Problems
from tests.decklists.wings import SHAPES, WINGS, codes, sample

# These three codes were made by lz-string itself, in JavaScript.
PAIRS = {"a" * 10: "IY1o", "翼 é😀 翼翼": "j-+AIJeLwbgAeyzEA"}
CODE = (
    "N4Ig5iBcIEYM5xAGhAOyiQP-4AIDqBLVMRFAQwwCEB7GZEAEylHoFMBjAayZAGUAVAAwBW"
    "ALQCBANigAWFP2FiBARhEAHJVABMAXxRx8rGFVIAnRpFDyJYpUKhLtjoA"
)
SMALL = Deck("翼 Wings", {"ST05-001": 2, "ST05-006": 4}, {"ST06-015": 1})
LINK = write_list(WINGS, "link").decode().strip()


def link(**parts):
    return "https://bssdb.dev/?" + compress(json.dumps({"g": "bss", "n": "Wings"} | parts))


def test_the_compression_is_that_of_lz_string():
    for text, code in PAIRS.items():
        assert (compress(text), decompress(code, 100)) == (code, text)
    chance = random.Random(1)
    for size in range(100):
        text = "".join(chance.choices('ab"魂😀', k=size))
        assert decompress(compress(text), 200) == text


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"https://bssdb.dev/?{CODE}",
        f"https://bssdb.dev/db/deckview?{CODE}",
        f"<http://www.bssdb.dev/db/deckview/?{CODE}=&utm_source=chat>",
        f"bssdb.dev?{quote(CODE, safe='')}",
        f"https://bssdb.dev/?{CODE.replace('+', ' ')}",
        f"https://bssdb.dev/?{CODE[:40]}\n{CODE[40:]}\n",
    ],
    ids=range(7),
)
def test_a_link_is_a_deck_wherever_one_goes(text, tmp_path):
    (tmp_path / "link.txt").write_text(text, "utf-16")
    assert load_deck(text) == load_deck(tmp_path / "link.txt") == read_given(text).deck == SMALL


def test_a_link_is_found_among_words_but_cards_come_first():
    for text in (f"Try my deck: {LINK} and enjoy", f"[InternetShortcut]\nURL={LINK}\n", f"[{LINK}]({LINK})"):
        assert parse_list(text).deck == WINGS
    assert parse_list(f"Mine\n# from {LINK}\n4 Leafwolf\n").deck == Deck("Mine", {"ST05-006": 4})


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (LINK[:-9], "deck_link_broken"),
        ("https://bssdb.dev/db/deckview", "deck_link_broken"),
        ("https://bssdb.dev/?hello", "deck_link_broken"),
        (link(d=[1]), "deck_link_broken"),
        (link(g="other", d={}), "deck_link_of_another_game"),
        (link(n="a" * 1_000_000, d={}), "deck_link_too_large"),
        (link(d={"deck": {"ST01-099": 4}}), "card_unknown_number"),
        (link(d={"deck": {"ST01-004": "many"}}), "deck_count_not_a_number"),
        (f"{LINK}\nhttps://bssdb.dev/?{CODE}", "deck_several_links"),
    ],
    ids=range(9),
)
def test_a_bad_link_names_its_cause(text, code):
    with pytest.raises(Problems) as caught:
        parse_list(text)
    assert codes(caught.value.problems) == [(None, code)]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pasted_list_is_read(shape):
    assert read_given(sample(shape).replace("\n", "\r"), WINGS.name).deck == WINGS


@pytest.mark.parametrize("name", ["牌组（1）.txt", "【红】牌组.txt", "Bob's  list #1 (50%).txt"])
def test_a_dropped_file_is_found(name, tmp_path):
    path = tmp_path / name
    path.write_text(sample("typed.txt"), "utf-8")
    escaped = "".join(char if char.isalnum() or char in "/." else f"\\{char}" for char in str(path))
    powershell = "& '{}'".format(str(path).replace("'", "''"))
    for given in (f"{path}\n", f'"{path}"', f"{shlex.quote(str(path))} ", escaped, powershell, path.as_uri()):
        assert read_given(given).deck == load_deck(given) == WINGS


def test_what_is_no_list_is_refused_without_waiting(tmp_path):
    refusals = dict.fromkeys(("", "hello", "ST01-004.txt", "file:///absent", "a\0b"), "deck_given_unknown")
    refusals[str(tmp_path)] = "file_is_folder"
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        refusals[str(tmp_path / "pipe")] = "file_not_text"
    for given, code in refusals.items():
        with pytest.raises(Problems) as caught:
            read_given(given)
        assert codes(caught.value.problems) == [(None, code)]
