"""A small book of puzzles, so that tests of the screens do not hang on the shipped ones."""

import pytest
import yaml

from battlespirits.coach.puzzles import book

DECK = ["ST01-005"] * 9
# One attacker would be blocked. Raineedle, summoned with a core of the Captain's, makes two.
TWO_ATTACKERS = {
    "turn": 5,
    "active": 1,
    "step": "main",
    "p1": {
        "life": 3,
        "reserve": 0,
        "soul": "p1:ST01-011",
        "hand": ["ST01-004"],
        "deck": DECK,
        "field": [{"card": "ST01-011", "cores": 2}],
    },
    "p2": {
        "life": 1,
        "reserve": 0,
        "spent": 1,
        "soul": "spent",
        "hand": ["ST05-007"],
        "burst": "ST05-016",
        "deck": DECK,
        "field": [{"card": "ST05-010", "cores": 1}],
    },
}
SOLUTION = [
    *("play ST01-004", "end", "attack p1:ST01-011", "pass", "pass", "block p2:ST05-010", "pass", "pass"),
    *("pass", "attack p1:ST01-004", "pass", "pass", "take"),
]
ENTRIES = [
    {
        "name": name,
        "title": {"en": f"Title {{{name}}}", "zh": f"题目{number}"},
        "grade": grade,
        "themes": ["cores", "swift"],
        "hint": {"en": "Count the attackers.", "zh": "数一数攻击者。"},
        "idea": {"en": "A spare core is a second spirit.", "zh": "多余的晶核就是第二只战魂。"},
        "position": TWO_ATTACKERS,
        "solution": SOLUTION,
    }
    for number, (name, grade) in enumerate({"spare-core": 1, "second": 1, "third": 2, "last": 3}.items(), 1)
]


def changed(seat, **changes):
    return TWO_ATTACKERS | {seat: TWO_ATTACKERS[seat] | changes}


def turned_round():
    """The same, with player 2 to win."""
    one, two = TWO_ATTACKERS["p1"], TWO_ATTACKERS["p2"]
    return TWO_ATTACKERS | {"active": 2, "p1": two, "p2": one | {"soul": "p2:ST01-011"}}


def written(folder, position):
    path = folder / "mine.yaml"
    path.write_text(yaml.safe_dump(position), "utf-8")
    return str(path)


@pytest.fixture
def small_book(monkeypatch):
    monkeypatch.setattr(book, "read_yaml", lambda _: ENTRIES)
    book.book.cache_clear()
    yield book.book()
    book.book.cache_clear()
