import dataclasses
import gc
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from platformdirs import user_cache_path

from battlespirits.cache import Cache
from battlespirits.cards.catalogue import Catalogue, decks_folder
from battlespirits.cards.model import Card, Level
from battlespirits.cards.reading.mistakes import CardFileError
from battlespirits.cards.reading.yamlfile import DATA
from battlespirits.home import cache_folder, home
from battlespirits.text.faces import faces

ROOT = Path(__file__).parents[1]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESPIRITS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path):
    source = tmp_path / "program"
    (source / "data").mkdir(parents=True)
    (source / "code.py").write_text("x = 1")
    (source / "data" / "set.yaml").write_text("cost: 1")
    return source


@pytest.fixture
def start(source, folder, monkeypatch):
    """A new process's cache."""

    def start():
        monkeypatch.setattr("battlespirits.cache.LOADED_AT", time.time())
        return Cache(source)

    return start


def test_a_later_start_gets_what_the_first_made(start, folder):
    assert start().get("a", lambda: {"levels": Level(1, 2)}, Level) == {"levels": (1, 2)}
    assert start().get("b", lambda: "other") == "other"
    assert start().get("a", pytest.fail, Level)["levels"].bp == 2
    assert sorted(path.name for path in folder.iterdir()) == ["a.bin", "b.bin"]


def _same_size_and_time(path):
    before = path.stat()
    path.write_text(path.read_text().replace("1", "2"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "change",
    [
        lambda source: _same_size_and_time(source / "code.py"),
        lambda source: _same_size_and_time(source / "data" / "set.yaml"),
        lambda source: (source / "data" / "new.yaml").touch(),
        lambda source: (source / "weights.json").touch(),
        lambda source: (source / "data" / "set.yaml").unlink(),
        lambda source: (source / "data" / "set.yaml").rename(source / "data" / "set2.yaml"),
    ],
)
def test_any_change_to_the_code_or_the_data_makes_it_stale(change, start, source):
    start().get("a", lambda: "old")
    change(source)
    assert start().get("a", lambda: "new") == "new"
    assert start().get("a", pytest.fail) == "new"


def test_so_does_another_python(start, monkeypatch):
    start().get("a", lambda: "old")
    monkeypatch.setattr(sys, "version", "4.0")
    assert start().get("a", lambda: "new") == "new"


def test_a_program_upgraded_while_it_runs_keeps_nothing(start, source, folder):
    running = start()
    time.sleep(0.02)  # files are stamped by a coarser clock
    (source / "code.py").write_text("x = 2")
    assert running.get("a", lambda: "by the old code") == "by the old code"
    assert not list(folder.iterdir())


def test_files_dated_in_the_future_are_no_obstacle(start, source):
    os.utime(source / "code.py", (time.time() + 9_999,) * 2)
    start().get("a", lambda: "kept")
    assert start().get("a", pytest.fail) == "kept"


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-3], lambda data: data.replace(b"right", b"wrong")]
)
def test_a_damaged_file_is_made_again(damage, start, folder):
    start().get("a", lambda: "right")
    (folder / "a.bin").write_bytes(damage((folder / "a.bin").read_bytes()))
    assert start().get("a", lambda: "again") == "again"
    assert start().get("a", pytest.fail) == "again"


def test_one_file_cannot_stand_for_another(start, folder):
    start().get("a", lambda: "a")
    (folder / "a.bin").rename(folder / "b.bin")
    assert start().get("b", lambda: "b") == "b"


@pytest.mark.parametrize("in_the_way", [Path.touch, lambda folder: (folder / "a.bin").mkdir(parents=True)])
def test_a_place_that_cannot_be_written_costs_only_time(in_the_way, start, folder, capsys):
    in_the_way(folder)
    assert [start().get("a", lambda made=made: made) for made in (1, 2)] == [1, 2]
    assert not list(folder.parent.rglob("*.tmp"))
    assert capsys.readouterr() == ("", "")


def test_a_file_can_hold_only_the_classes_asked_for(start, tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    start().get("a", Call)
    start().get("b", lambda: Level(1))
    assert [start().get(name, lambda: "again", Card) for name in "ab"] == ["again", "again"]
    assert not (tmp_path / "ran").exists()


def test_a_mistake_in_the_data_is_reported_at_every_start(start, source):
    (source / "sets").mkdir()
    (source / "sets" / "TOKEN.yaml").write_text("cards: 3")
    (source / "glossary.yaml").write_text("{families: {}, names: {}}")
    for _ in range(2):
        with pytest.raises(CardFileError, match="with a list"):
            Catalogue(source, source, start()).set("TOKEN")
    assert gc.isenabled()


def test_where_it_is(monkeypatch):
    assert not cache_folder().is_relative_to(home())  # the suite's own
    monkeypatch.delenv("BATTLESPIRITS_CACHE")
    assert cache_folder() == home() / "cache"
    monkeypatch.delenv("BATTLESPIRITS_HOME")
    assert cache_folder() == user_cache_path("battlespirits", appauthor=False)


def _every_field(things):
    return [[getattr(each, field.name) for field in dataclasses.fields(each)] for each in things]


def test_the_whole_pool_comes_back_as_it_was_made(start, monkeypatch):
    """A class that the cache is not told of would quietly make every start a first one."""

    def everything(known):
        for module in ("faces", "cardtext.traits"):
            monkeypatch.setattr(f"battlespirits.text.{module}.catalogue", lambda: known)
        worded = faces.__wrapped__()
        cards = [*known.cards.values(), *known.tokens.values()]
        found = (cards, (worded[card.id] for card in cards), known.starters.values(), known.ready.values())
        return [*map(_every_field, found), known.names]

    made = everything(Catalogue(DATA, decks_folder(), start()))
    monkeypatch.setattr("battlespirits.cards.reading.files.read_mapping", pytest.fail)
    monkeypatch.setattr("battlespirits.text.faces.face_of", pytest.fail)
    assert everything(Catalogue(DATA, decks_folder(), start())) == made


def _sets_read(folder, *args, typed=""):
    """A first run leaves a file for each set that it read."""
    environment = os.environ | {"BATTLESPIRITS_CACHE": str(folder), "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "battlespirits", *map(str, args)]
    subprocess.run(command, input=typed.encode(), env=environment, cwd=ROOT, capture_output=True, check=True)
    return {path.stem.removeprefix("cards-") for path in folder.glob("cards-*")}


def test_a_game_between_published_lists_reads_their_sets_alone(tmp_path):
    log, needed = tmp_path / "game.jsonl", {"ST01", "ST05", "TOKEN"}
    play = ("play", "--deck1", "red", "--deck2", "ST05", "--p2", "normal", "--seed", 1, "--first", 2)
    assert _sets_read(tmp_path / "play", *play, "--log", log, typed="1\n" * 6) == needed
    assert _sets_read(tmp_path / "resume", "resume", log, typed="1\n" * 2) == needed
    assert _sets_read(tmp_path / "verify", "replay", log, "--verify") == needed
    assert _sets_read(tmp_path / "replay", "replay", log) == set()
